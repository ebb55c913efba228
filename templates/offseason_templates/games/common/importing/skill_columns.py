"""Importing a roster that has a row for each character and a column for each skill."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import NONE_WORDS, fold, tidy, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.common.card import Card
from offseason_templates.games.common.importing.limits import has_had_enough
from offseason_templates.games.common.importing.list_rows import ListReader, ScoreSheet
from offseason_templates.games.common.importing.new_names import NewNames, list_of, slip_for, spelling
from offseason_templates.games.common.notation.entries import name_column
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn, header_key
from offseason_templates.schema.importing import OtherColumn
from offseason_templates.schema.kinds import Whole, as_text
from offseason_templates.schema.standard import CHARACTERS, NAME
from offseason_templates.schema.tables import Table

_LAST_WORD = re.compile(r"(.+?)(?:[ _]+(\w+)| ?\(([^()]+)\))")
_LONGEST_HEADER = 80
# What rosters often count, in numbers as small as a skill's.
_NO_SKILLS = (
    *("ac", "age", "armor", "armorclass", "armour", "armourclass", "born", "coins", "copper", "count", "exp"),
    *("experience", "gold", "gp", "height", "hitpoints", "hits", "hp", "id", "index", "init", "initiative", "level"),
    *("lp", "lvl", "money", "move", "no", "number", "pay", "rank", "row", "silver", "size", "speed", "total", "wage"),
    *("wages", "wealth", "weight", "wounds", "xp", "year"),
)


class Meaning(NamedTuple):
    """What a header stands for: "Melee XP" is the column XP of the row for Melee."""

    scores: ScoreSheet
    name: str
    column: AnyColumn


class SkillColumns:
    """A header is looked for on each of `scores` in turn. New names go to the last of them."""

    def __init__(self, card: Card, scores: Sequence[ScoreSheet], new_names: NewNames, lists: ListReader) -> None:
        self._card, self._scores, self._new_names, self._lists = card, scores, new_names, lists
        self._skills = scores[-1]
        self._list_headers = {fold(listing.table.name): listing.table for listing in card.listings}

    def meaning(self, campaign: Campaign, header: str) -> Meaning | None:
        return campaign.derived(self._meanings)(header)

    def _meanings(self, campaign: Campaign) -> Callable[[str], Meaning | None]:
        @cache
        def meaning(header: str) -> Meaning | None:
            for scores in self._scores:
                for name, column in ((header, scores.column), self._split(campaign, scores, header)[:2]):
                    if spelt := spelling(campaign, name_column(scores.table), name):
                        return Meaning(scores, spelt, column)
            return None

        return meaning

    def _split(self, campaign: Campaign, scores: ScoreSheet, header: str) -> tuple[str, AnyColumn, dict[str, str]]:
        """A header's name, its column as in "Melee XP", and its cell for the Skill List as in "Swim (Str)"."""
        if len(header) <= _LONGEST_HEADER and (found := _LAST_WORD.fullmatch(header)):
            column = scores.table.match({0: found[2] or found[3]}).get(0)
            if column and column not in scores.table.key and (column is scores.column or not column.formula):
                return found[1], column, {}
            for needed in list_of(campaign, name_column(scores.table)).inputs[1:]:
                if found[3] and needed.required and _is_value(campaign, needed, found[3]):
                    return found[1], scores.column, {needed.header: found[3]}
        return header, scores.column, {}

    def survey(self, campaign: Campaign, columns: Sequence[OtherColumn], add_unknown: bool) -> set[str]:
        """For Importing.survey: put each new skill on the Skill List, and refuse a header that looks misspelt."""
        known = [column.header for column in self._card.characters.columns]
        known += [each for column in self._card.characters.columns for each in column.spellings if len(each) > 3]
        for scores in self._scores:
            known += [row.key[0] for row in campaign.tables[list_of(campaign, name_column(scores.table)).name]]
        refused: set[str] = set()
        seen: dict[Meaning, str] = {}
        for column in columns:
            header = column.header
            if fold(header) in self._list_headers or has_had_enough(campaign, column.where):
                continue
            try:
                if reason := self._list_skill(campaign, column, known, add_unknown):
                    campaign.warnings.append(Problem(column.where, f'the column "{header}" was not imported. {reason}'))
                    refused.add(header)
                elif (meaning := self.meaning(campaign, header)) and seen.setdefault(meaning, header) != header:
                    raise RuleError(f'"{header}" means the same as the column "{seen[meaning]}". Remove one.')
            except RuleError as error:
                campaign.problems.append(Problem(column.where, str(error)))
                refused.add(header)
        return refused

    def _list_skill(self, campaign: Campaign, other: OtherColumn, known: list[str], add_unknown: bool) -> str | None:
        """List the skill that a column of numbers is for, or else say why not. Raises RuleError for a slip."""
        skill_list = self._card.skill_list
        name, column, details = self._split(campaign, self._skills, other.header)
        if self.meaning(campaign, other.header):
            if not (details and campaign.find(skill_list.name, self._new_names.listed_as(name))):
                return None
        elif not (numbers := _numbers(other.cells)) or len(name) > _LONGEST_HEADER or not name[:1].isalpha():
            return None
        elif not add_unknown and header_key(name) in _NO_SKILLS:
            return f"If it is a skill, add it on {skill_list.name}, or use --add-skills."
        elif slip := slip_for(self._new_names.listed_as(name), known):
            cure = f"If it is a skill of its own, first add it on {skill_list.name}."
            raise RuleError(f"{unknown('column', other.header, slip)} {cure}")
        elif not add_unknown and column is self._skills.column and max(numbers) > self._skills.highest:
            return f"{max(numbers)} is high for a skill. If it is one, add it on {skill_list.name} or use --add-skills."
        self._new_names.add(campaign, skill_list, name, details, other.where)
        return None

    def widen(self, campaign: Campaign, character: Row, add_unknown: bool) -> tuple[list[Row], set[str]]:
        """For Importing.widen: the rows that a character's other columns give, and the headers that were used."""
        own = character.own or {}
        if character.table.name != CHARACTERS:
            return [], set()
        if NAME not in character or has_had_enough(campaign, character.cell()):
            return [], set(own)
        rows: list[Row] = []
        used: set[str] = set()
        headers: dict[tuple[ScoreSheet, str], dict[AnyColumn, str]] = {}
        for header, cell in own.items():
            if table := self._list_headers.get(fold(header)):
                used.add(header)
                rows += self._from_list(campaign, _empty_row(campaign, character, table, {NAME: header}), cell)
            elif meaning := self.meaning(campaign, header):
                used.add(header)
                if not _says_none(cell):
                    headers.setdefault((meaning.scores, meaning.name), {})[meaning.column] = header
        for (scores, name), by_column in headers.items():
            row = _empty_row(campaign, character, scores.table, by_column)
            row[name_column(scores.table)] = name
            if _fill(campaign, row, scores, {column: own[header] for column, header in by_column.items()}):
                rows.append(row)
        return rows, used

    def _from_list(self, campaign: Campaign, empty: Row, cell: Raw) -> list[Row]:
        text = tidy(as_text(cell).replace("\n", "; "))
        return list(self._lists.rows(campaign, empty.table, text, lambda offset: empty.copy()))


def _empty_row(campaign: Campaign, character: Row, table: Table, headers: Mapping[AnyColumn, str]) -> Row:
    """A row of this character's, whose problems name the roster's cells under these headers."""
    letters = {column.header: character.place.letters[header] for column, header in headers.items()}
    place = Place(character.place.name, letters)
    return campaign.new_row(table.name, {table.key[0]: character[NAME]}, place, character.line)


def _fill(campaign: Campaign, row: Row, scores: ScoreSheet, cells: Mapping[AnyColumn, Raw]) -> bool:
    """Fill in a row, and return whether to keep it."""
    for column, cell in cells.items():
        if column is not scores.column:
            campaign.enter(row, column, cell)
    if scores.column in cells:
        scores.enter(campaign, row, cells[scores.column])
    is_none = scores.zero_is_none and all(_whole(cell) == 0 for cell in cells.values())
    return not is_none or campaign.find(row.table.name, *row.key) is not None


def _says_none(cell: Raw) -> bool:
    return fold(as_text(cell)) in NONE_WORDS


def _whole(cell: Raw) -> int | None:
    with suppress(RuleError):
        return Whole().read(cell)
    return None


def _is_value(campaign: Campaign, column: AnyColumn, text: str) -> bool:
    with suppress(RuleError):
        return column.kind.read(text) is not None and spelling(campaign, column, text) is not None
    return False


def _numbers(cells: Sequence[Raw]) -> list[int]:
    """A column's whole numbers, unless most of it is something else."""
    filled = [cell for cell in cells if not _says_none(cell)]
    numbers = [number for cell in filled if (number := _whole(cell)) is not None]
    return numbers if 2 * len(numbers) >= len(filled) else []
