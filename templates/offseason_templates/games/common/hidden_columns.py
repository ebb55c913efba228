"""Hidden grey columns at the right of a table, whose steps keep its other formulas short enough to read.

Each costs a cell in every row, so the sheets with many rows for each character have none.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn, calculated
from offseason_templates.schema.formulas import literal


def hidden(column: AnyColumn) -> AnyColumn:
    return replace(column, hidden=True, since=2)


def with_keys(columns: Sequence[AnyColumn], *headers: str) -> tuple[AnyColumn, ...]:
    """These columns, and a Key column for each of `headers`, which their look-ups use in place of its `literal`."""

    def keyed(column: AnyColumn) -> AnyColumn:
        if not (formula := column.formula):
            return column
        for header in headers:
            formula = formula.replace(literal(f"[@{header}]"), f"[@{header} Key]")
        return replace(column, formula=formula)

    return (*map(keyed, columns), *map(_key_column, headers))


def _key_column(header: str) -> AnyColumn:
    help_text = f"{header}, ready to be looked up. A ~ goes before any * ? or ~, which would match other names."
    return hidden(calculated(f"{header} Key", help_text, literal(f"[@{header}]"), _key_of(header)))


def _key_of(header: str) -> Callable[[Campaign, Row], Value]:
    def key(campaign: Campaign, row: Row) -> str | None:
        name = campaign.value(row, row.table.by_header[header])
        return str(name).replace("~", "~~").replace("*", "~*").replace("?", "~?") if name else None

    return key
