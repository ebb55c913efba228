"""Look-up tables of a game's rules, in which each row holds from its own number up to the next row's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.tables import Table


def band_table(
    name: str, help_text: str, start: AnyColumn, result: AnyColumn, rows: Sequence[tuple[int, Value]]
) -> Table:
    """Declare a table of two columns, which a new workbook fills with `rows`."""
    return Table(
        name,
        help_text,
        (replace(start, required=True), replace(result, required=True)),
        key=(start,),
        rows=lambda: [{start: number, result: value} for number, value in rows],
        reference=True,
    )


def bands_of(campaign: Campaign, table: Table) -> tuple[tuple[int, Any], ...]:
    """A table's rows as arithmetic.band takes them.

    An empty table reads as it was shipped, so that other checks can go on. `require_rows` reports it.
    """
    start, result = table.columns[:2]
    rows = campaign.rows(table.name) or [campaign.new_row(table.name, cells) for cells in table.rows()]
    return tuple(sorted((row[start], row[result]) for row in rows))


def band_formula(table: Table, number: str, results: str | None = None) -> str:
    """A formula for what arithmetic.band gives, however the GM has sorted the table. `results` picks its column."""
    starts, usual = (f"{table.code}[{column.header}]" for column in table.columns[:2])
    row = f'SMALL({starts},MAX(COUNTIF({starts},"<="&({number})),1))'
    return f"INDEX({results or usual},MATCH({row},{starts},0))"


def require_rows(campaign: Campaign, tables: Iterable[Table]) -> None:
    """Report each of these tables that has no rows."""
    for table in tables:
        if not campaign.tables[table.name]:
            campaign.problems.append(Problem(table.name, "the table is empty. Copy its rows from a new workbook."))
