"""What `offseason recruit` does in every game: reading the cells that recruits share, and naming them."""

from collections.abc import Mapping
from itertools import count, islice

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import nearest, tidy, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import settle_rows
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import CHARACTERS, NAME


def split_detail(detail: str) -> tuple[str, str]:
    """The column and the value of one --set."""
    typed, equals, text = detail.partition("=")
    if not equals:
        raise RuleError(f'--set needs a column and a value, as in "Routine=Guard", not "{detail}"')
    return tidy(typed), text


def detail_column(campaign: Campaign, typed: str, decided_by: Mapping[str, str], cure: str) -> AnyColumn:
    """The column of Characters that a --set names. `decided_by` says, by header, what fills those that it may not."""
    table = campaign.game.tables[CHARACTERS]
    column = table.match({0: typed}).get(0)
    if not column:
        raise RuleError(unknown("column", typed, nearest(typed, table.by_header), cure))
    if column.formula or column.header in decided_by:
        raise RuleError(f"--set cannot fill {column.header}: {decided_by.get(column.header, 'a formula')} does")
    return column


def model_row(campaign: Campaign, name: str, cells: Mapping[AnyColumn, str | None]) -> Row:
    """A row of Characters with these cells as typed, which is not in the campaign. Raises RuleError for a bad one."""
    if not tidy(name):
        raise RuleError("a recruit needs a name")
    row = campaign.new_row(CHARACTERS, {}, Place(tidy(name)))
    for column, text in {NAME: name, **cells}.items():
        if text and text.strip():
            campaign.enter(row, column, text)
    settle_rows(campaign, [row], (column for column in row.table.inputs if column in row))
    if campaign.problems:
        raise RuleError("\n".join(problem.text for problem in campaign.problems))
    return row


def free_names(campaign: Campaign, name: str, how_many: int) -> list[str]:
    """The recruits' names. Several are numbered, passing over the numbers that are taken."""
    if how_many > 1:
        numbered = (f"{name} {number}" for number in count(1))
        return list(islice((each for each in numbered if not campaign.is_character(each)), how_many))
    if held := campaign.find(CHARACTERS, name):
        raise RuleError(f'"{name}" is already at {held.cell()}. Choose another name.')
    return [name]
