"""Making a character's rows of other sheets from a list, such as a stat block's Skills or Items."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import NONE_WORDS, fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.importing.limits import has_had_enough
from offseason_templates.games.common.importing.new_names import NewNames, leave_for_the_gm, list_of, spelling
from offseason_templates.games.common.notation.entries import (
    ListItem,
    name_column,
    read_details,
    read_entries,
    split_score,
    unquoted,
)
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.tables import Table

_TWO_NAMES = re.compile(r"[^\"(]*?(?:,| [-+]?\d+ )")


class ScoreSheet(NamedTuple):
    """A sheet of skills or the like. The 4 of "Melee 4", or of a roster's column Melee, belongs in `column`.

    A roster's column with a number past `highest` is taken for no new skill. With `zero_is_none`, a 0 there adds no
    row. If `column` is calculated, `convert` fills in the row from its value.
    """

    table: Table
    column: AnyColumn
    highest: int
    zero_is_none: bool = False
    convert: Callable[[Campaign, Row, Raw], None] | None = None

    def enter(self, campaign: Campaign, row: Row, score: Raw) -> None:
        """Read a score into a row that has all its other cells."""
        if self.convert:
            self.convert(campaign, row, score)
        else:
            campaign.enter(row, self.column, score)


class ListReader:
    """Makes rows of a list. `scores` are by the name of their sheet."""

    def __init__(self, scores: Mapping[str, ScoreSheet], new_names: NewNames) -> None:
        self._scores, self._new_names = scores, new_names

    def rows(self, campaign: Campaign, table: Table, text: str, row_at: Callable[[int], Row]) -> Iterator[Row]:
        """A row for each entry. `row_at` gives one with only its owner, placed where that offset of the text is."""
        entries = [] if fold(text) in NONE_WORDS else list(read_entries(text, table, table.name in self._scores))
        for entry, following in zip(entries, [*entries[1:], None], strict=False):
            row = row_at(entry.at)
            if has_had_enough(campaign, row.cell()):
                return
            try:
                self._fill(campaign, row, entry)
            except RuleError as error:
                campaign.problem(row, None, str(error))
                continue
            if table.name not in self._scores and not entry.details and following and following.details:
                cure = "If it is the start of the next name, put that whole name in quotation marks."
                campaign.warn(row, None, f'"{excerpt(entry.name)}" was read as a name by itself. {cure}')
            yield row

    def explain_skills(self, campaign: Campaign, table: Table, text: str, where: str) -> None:
        """Read a block's line of the Skill List."""
        for entry in read_entries(text, table, has_scores=False):
            if has_had_enough(campaign, where):
                return
            try:
                cells = {column.header: text for column, text in read_details(entry, table).items()}
                self._new_names.add(campaign, table, unquoted(entry.name), cells, where)
            except RuleError as error:
                campaign.problems.append(Problem(where, str(error)))

    def _fill(self, campaign: Campaign, row: Row, entry: ListItem) -> None:
        table, scores = row.table, self._scores.get(row.table.name)
        details = read_details(entry, table)
        name, score = entry.name, details.pop(scores.column, None) if scores else None
        if scores and score is None:
            name, score = split_score(name)
            if score is None and not details:
                example = f'Write it as "{excerpt(name)} 3", and put a comma or semicolon between one and the next.'
                raise RuleError(f'"{excerpt(name)}" has no {scores.column.header}. {example}')
        is_printed = any(column.formula for column in details)
        if _TWO_NAMES.match(name) and not is_printed:
            _doubt_one_name(campaign, row, name, is_scored=scores is not None)
        campaign.enter(row, name_column(table), unquoted(name))
        for column, text in details.items():
            if not column.formula:
                campaign.enter(row, column, text)
        # What was worked out from the rest is passed over, unless it came from the Skill List, as an Attribute does.
        self._add_names(campaign, row, {column.header: text for column, text in details.items() if column.formula})
        if scores and score is not None:
            scores.enter(campaign, row, score)
        lacking = next((column for column in table.inputs if column.required and column not in row), None)
        if lacking and not row.broken and not campaign.find(table.name, *row.key):
            text = f'"{excerpt(name)}" has no {lacking.header}'
            if lacking in table.key or not lacking.names or not is_printed:
                raise RuleError(f'{text}. Add it in the brackets, after the word "{lacking.header}".')
            # Release 1.0.0 printed a draft without its Subject.
            leave_for_the_gm(campaign, row, f"{text}. Fill it in on {table.name}")

    def _add_names(self, campaign: Campaign, row: Row, calculated: Mapping[str, str]) -> None:
        """Respell the skills that a row names, once they are on the Skill List. Raises RuleError for a slip."""
        for column in row.table.inputs:
            if column in row and self._new_names.may_add(column):
                self._new_names.refuse_slip(campaign, column, row[column], is_printed=bool(calculated))
                self._new_names.add(campaign, list_of(campaign, column), row[column], calculated, row.cell())
                row[column] = spelling(campaign, column, row[column]) or row[column]


def _doubt_one_name(campaign: Campaign, row: Row, name: str, is_scored: bool) -> None:
    """Speak up about a name that may be two, such as "Melee, Swim". Raises RuleError if it would make a new skill."""
    if not is_scored:
        campaign.warn(row, None, f'"{excerpt(name)}" was read as one name. If it is two, put a semicolon between them.')
    elif not spelling(campaign, name_column(row.table), name):
        raise RuleError(f'"{excerpt(name)}" looks like two names. Give each a score, as in "Melee 4, Swim 2".')
