"""A printable character for any game: some facts from Characters, then their rows of other tables."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from offseason_rules.core.page_markup import split_lines
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.notation.blocks import BlockReader
from offseason_templates.games.common.notation.entries import name_column, write_entry
from offseason_templates.games.common.skill_list import SKILL_NAMES
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.standard import GM_NOTES, NAME, NOTES, UPDATED
from offseason_templates.schema.tables import Record, Table, by_header


@dataclass(frozen=True)
class Listing:
    """Up to six columns of a character's rows. The sheet has room for `rows`, and says if there are more."""

    table: Table
    columns: tuple[AnyColumn, ...]
    rows: int = 20


@dataclass(frozen=True)
class Card:
    """What a printed character shows. `facts` are columns of `characters`.

    `listed_as` gives the name under which a skill stands on `skill_list`, which for a specialty is its skill's.
    """

    characters: Table
    facts: tuple[AnyColumn, ...]
    listings: tuple[Listing, ...]
    skill_list: Table
    listed_as: Callable[[str], str] = str

    @cached_property
    def lists(self) -> dict[str, Table]:
        """By label, the sheets that a stat block has a list for."""
        return {table.name: table for table in (self.skill_list, *(listing.table for listing in self.listings))}

    @cached_property
    def reader(self) -> BlockReader:
        return BlockReader(self.characters, self.lists)

    def describe(self, campaign: Campaign, character: Row) -> list[tuple[str, str]]:
        """A stat block's labelled lines: what the sheet shows, and whatever else `import` needs to make the character.

        GM Notes are left out, since these lines go to players. Secret is not, or importing them would lose it.
        """
        name = character[NAME]
        lines = [] if self.reader.reads_as_name(name) else [(NAME.header, name)]
        lines += _shown(campaign, character, (*self.facts, *_other_facts(campaign, character))).items()
        written = [(character, self.facts)]
        for listing in self.listings:
            if rows := campaign.owned(listing.table.name, name):
                lines.append((listing.table.name, "; ".join(_entry(campaign, row, listing.columns) for row in rows)))
                written += [(row, listing.columns) for row in rows]
        if listed := [_entry(campaign, row, ()) for row in self._skills_to_explain(campaign, written)]:
            lines.append((self.skill_list.name, "; ".join(listed)))
        notes = split_lines(text) if (text := character[NOTES]) else []
        return lines + [(NOTES.header, line) for line in notes]

    def _skills_to_explain(self, campaign: Campaign, written: list[tuple[Row, tuple[AnyColumn, ...]]]) -> list[Row]:
        """The rows of the Skill List that say what neither the block nor a new workbook does."""
        untold: dict[Row, set[str]] = {}
        for row, columns in written:
            for skill in _skills_named(row):
                if listed := campaign.find(self.skill_list.name, self.listed_as(skill)):
                    headers = untold.setdefault(listed, set(listed.cells) - {name_column(self.skill_list).header})
                    headers -= {column.header for column in columns if column.formula}
        return [row for row, headers in untold.items() if headers and row.cells not in _starters(self.skill_list)]


@cache
def _starters(table: Table) -> list[Record]:
    return [{header: value for header, value in by_header(row).items() if value is not None} for row in table.rows()]


def _skills_named(row: Row) -> Iterator[str]:
    for column in row.table.inputs:
        if column in row and column.names and SKILL_NAMES in column.names.offers:
            yield row[column]


def _other_facts(campaign: Campaign, character: Row) -> Iterator[AnyColumn]:
    """The filled cells of a character's row. Dates mean nothing elsewhere, but being out of step is worth telling."""
    for column in character.table.inputs:
        if column.header == UPDATED.header:
            if campaign.updated(character) != campaign.now:
                yield column
        elif character[column] != column.default and column not in (NAME, NOTES, GM_NOTES) and column.kind is not WHEN:
            yield column


def _shown(campaign: Campaign, row: Row, columns: Iterable[AnyColumn]) -> dict[str, str]:
    return {column.header: text for column in columns if (text := campaign.shown(row, column))}


def _entry(campaign: Campaign, row: Row, columns: tuple[AnyColumn, ...]) -> str:
    """A row's name, with these columns and its other filled cells in brackets: "Sword (Level 4, XP 2)"."""
    filled = (each for each in row.table.inputs if each in row and not each.private and each is not row.table.owner)
    details = _shown(campaign, row, (*columns, *filled))
    return write_entry(details.pop(name_column(row.table).header), details)
