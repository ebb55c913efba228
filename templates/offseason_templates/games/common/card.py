"""A printable character for any game: some facts from Characters, then their rows of other tables."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from offseason_rules.core.names import fold
from offseason_rules.core.page_markup import split_lines
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.notation.blocks import BlockReader
from offseason_templates.games.common.notation.entries import name_column, write_entry
from offseason_templates.games.common.packages import BEGAN
from offseason_templates.games.common.skill_list import ORIGIN, SKILL_NAMES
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
    `in_common` are sheets whose rows a character has by a fact, such as their Race. `bookkeeping` is never printed.
    """

    characters: Table
    facts: tuple[AnyColumn, ...]
    listings: tuple[Listing, ...]
    skill_list: Table
    listed_as: Callable[[str], str] = str
    in_common: tuple[Table, ...] = ()
    bookkeeping: tuple[AnyColumn, ...] = ()

    @cached_property
    def lists(self) -> dict[str, Table]:
        """By label, the sheets that a stat block has a list for."""
        tables = (self.skill_list, *(listing.table for listing in self.listings), *self.in_common)
        return {table.name: table for table in tables}

    @cached_property
    def reader(self) -> BlockReader:
        return BlockReader(self.characters, self.lists)

    def describe(self, campaign: Campaign, character: Row) -> list[tuple[str, str]]:
        """A stat block's labelled lines: what the sheet shows, and whatever else `import` needs to make the character.

        GM Notes are left out, since these lines go to players. Secret is not, or importing them would lose it.
        """
        name = character[NAME]
        lines = [] if self.reader.reads_as_name(name) else [(NAME.header, name)]
        lines += _shown(campaign, character, (*self.facts, *self._other_facts(campaign, character))).items()
        owned = [(each, campaign.owned(each.table.name, name)) for each in self.listings]
        common = [(Listing(table, ()), _rows_in_common(campaign, character, table)) for table in self.in_common]
        skills = (Listing(self.skill_list, ()), self._skills_to_explain(campaign, owned))
        for listing, rows in (*owned, *common, skills):
            if rows:
                lines.append((listing.table.name, "; ".join(self._entry(campaign, listing, row) for row in rows)))
        notes = split_lines(text) if (text := character[NOTES]) else []
        return lines + [(NOTES.header, line) for line in notes]

    def _filled(self, row: Row) -> list[AnyColumn]:
        """The typed cells that are worth printing, apart from those that name the row or its character."""
        unprinted = (row.table.key[0], NOTES, GM_NOTES, ORIGIN, BEGAN, *self.bookkeeping)
        return [column for column in row.table.inputs if column in row and column not in unprinted]

    def _other_facts(self, campaign: Campaign, character: Row) -> list[AnyColumn]:
        """Dates mean nothing in another workbook, so the only one printed is that of a character who is out of step."""
        filled = self._filled(character)
        facts = [column for column in filled if column.kind is not WHEN and character[column] != column.default]
        return facts if campaign.updated(character) == campaign.now else [*facts, UPDATED]

    def _entry(self, campaign: Campaign, listing: Listing, row: Row) -> str:
        """A row's name, with the listing's columns and its other filled cells in brackets: "Sword (Level 4, XP 2)"."""
        name = name_column(row.table)
        details = _shown(campaign, row, (name, *listing.columns, *self._filled(row)))
        return write_entry(details.pop(name.header), details)

    def _skills_to_explain(self, campaign: Campaign, owned: list[tuple[Listing, list[Row]]]) -> list[Row]:
        """The rows of the Skill List that say what neither the rest of the block nor every workbook does."""
        told: dict[Row, set[str]] = {}
        for listing, rows in owned:
            for skill in (skill for row in rows for skill in _skills_named(row)):
                if listed := campaign.find(self.skill_list.name, self.listed_as(skill)):
                    told.setdefault(listed, set()).update(each.header for each in listing.columns if each.formula)
        untold = (row for row, headers in told.items() if any(each.header not in headers for each in self._filled(row)))
        return [row for row in untold if not is_among(row, self._standard_skills)]

    @cached_property
    def _standard_skills(self) -> list[Record]:
        return [by_header(cells) for cells in self.skill_list.rows()]


def is_among(row: Row, records: Iterable[Record]) -> bool:
    """Whether a row of a list says just what one of these does, whatever its Origin."""
    headers = [column.header for column in row.table.inputs if column is not ORIGIN]
    return any(all(row.cells.get(header) == record.get(header) for header in headers) for record in records)


def _rows_in_common(campaign: Campaign, character: Row, table: Table) -> list[Row]:
    fact = fold(character.get(table.key[0], ""))
    return [row for row in campaign.rows(table.name) if fold(row.key[0]) == fact]


def _skills_named(row: Row) -> Iterator[str]:
    for column in row.table.inputs:
        if column in row and column.names and SKILL_NAMES in column.names.offers:
            yield row[column]


def _shown(campaign: Campaign, row: Row, columns: Iterable[AnyColumn]) -> dict[str, str]:
    return {column.header: text for column in columns if (text := campaign.shown(row, column))}
