"""Adding imported rows to a campaign, or folding each into the row that is already there."""

from collections import Counter

from offseason_batch.importing.file_rows import ImportedRow
from offseason_batch.importing.repeats import rows_repeated
from offseason_batch.reports.news import Section
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import settle_rows
from offseason_templates.campaign.entries import address_of
from offseason_templates.campaign.rows import Row, folded
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.standard import (
    APPLIED,
    FORMAT_SETTING,
    GAME_SETTING,
    SETTINGS,
    Settings,
)
from offseason_templates.schema.tables import Table

_FIXED_SETTINGS = (fold(GAME_SETTING.header), fold(FORMAT_SETTING.header))
_USE_REPLACE = "Use --replace to overwrite it."


class Merger:
    """Merges a file's rows into a campaign."""

    def __init__(self, campaign: Campaign, replace: bool) -> None:
        self._campaign, self._replace = campaign, replace
        # What each row that was already there held before. None if the file brought cells of the GM's own for it.
        self._held_before: dict[Row, dict[str, Value] | None] = {}
        self._old_values: list[tuple[Row, AnyColumn, Value]] = []

    def merge(self, imported_rows: list[ImportedRow]) -> None:
        for table in self._campaign.game.tables.values():
            coming = [imported for imported in imported_rows if imported.row.table is table]
            (self._by_key if table.key else self._by_likeness)(table, coming)

    def lines_on_held_rows(self) -> list[str]:
        """For each sheet, how many of its rows were replaced, and how many are the same as before."""
        kinds = Counter(
            (row.table.name, "the same as before" if row.cells == before else "filled in or replaced")
            for row, before in self._held_before.items()
        )
        return [f"{sheet}: {counted(count, 'row')} {kind}" for (sheet, kind), count in kinds.items()]

    def overwritten(self) -> Section:
        """Every value that was replaced, since the Ledger does not hold imports. Call it once the names are respelt."""
        lines = []
        for row, column, old in self._old_values:
            if (new := row.get(column)) != old:
                what = " / ".join(dict.fromkeys(filter(None, (*address_of(row, column.header), column.header))))
                lines.append(f"{what}: {as_text(old or 0)} → {'blank' if new is None else as_text(new)}")
        return Section("Overwritten", lines)

    def _by_key(self, table: Table, coming: list[ImportedRow]) -> None:
        campaign = self._campaign
        settle_rows(campaign, [each.row for each in coming], table.key)
        seen: set[tuple[str, ...]] = set()
        there = {row.identity: row for row in campaign.tables[table.name]} if table.told_apart_by else {}
        sharing = Counter(identity[:-1] for identity in there) | Counter(folded(each.row.key) for each in coming)
        for imported in coming:
            row = imported.row
            key = folded(row.key)
            held = campaign.find(table.name, *key) if key not in seen and not row.broken else None
            if table.told_apart_by and sharing[key] > 1 and not row.broken:
                held = there.pop(row.identity, None)
            seen.add(key)
            if held is None:
                campaign.add(row)
            elif self._is_our_example(held):
                self._overwrite(held, imported)
                for column in table.inputs:
                    if column not in row and column not in table.key:
                        campaign.set(held, column, None)
            elif self._replace or campaign.game.importing.is_placeholder(held):
                self._overwrite(held, imported)
            else:
                name = " / ".join(filter(None, row.key))
                self._refuse(imported, table.key[-1], f'"{name}" is already at {held.cell()}. {_USE_REPLACE}')

    def _is_our_example(self, row: Row) -> bool:
        """Whether a row of a list is still as a new workbook had it. The GM's own row then takes its place."""
        examples = self._campaign.game.starter_rows.get(row.table.name, ()) if row.table.reference else ()
        return any(row.cells == {key: cell for key, cell in each.items() if cell is not None} for each in examples)

    def _by_likeness(self, table: Table, coming: list[ImportedRow]) -> None:
        """Merge rows that have no key. A file of plans that is imported twice must not give its awards twice."""
        repeated = rows_repeated(self._campaign, table, [imported.row for imported in coming])
        for imported, (held, is_same) in zip(coming, repeated, strict=True):
            if held is None:
                self._campaign.add(imported.row)
            elif not self._replace and not is_same:
                cure = "Both now count. If it was a correction, delete the older row."
                self._campaign.warn(imported.row, None, f"this differs only in a number from {held.cell()}. {cure}")
                self._campaign.add(imported.row)
            elif not self._replace:
                cure = f"{_USE_REPLACE} If you mean it twice, type the second on the sheet."
                self._refuse(imported, None, f"this row is already at {held.cell()}. {cure}")
            elif APPLIED in held and not is_same:
                self._refuse(imported, None, f"run {held[APPLIED]} has carried out {held.cell()}. Undo that first.")
            else:
                imported.headers = [header for header in imported.headers if header != APPLIED.header]
                self._overwrite(held, imported)

    def _refuse(self, imported: ImportedRow, column: AnyColumn | None, text: str) -> None:
        self._campaign.problem(imported.row, column, text)
        imported.results.clear()

    def _overwrite(self, held: Row, imported: ImportedRow) -> None:
        """Copy the file's own columns into a row. Problems from here on name the file's cell."""
        campaign, row = self._campaign, imported.row
        is_fixed = held.table.name == SETTINGS and fold(held[Settings.setting]) in _FIXED_SETTINGS
        if is_fixed and str(row[Settings.value]) != str(held[Settings.value]):
            campaign.problem(row, Settings.value, f"{held[Settings.setting]} cannot be changed")
        self._held_before.setdefault(held, None if row.own else dict(held.cells))
        for header in imported.headers:
            column = held.table.by_header[header]
            # A stat block prints what a blank cell stands for, which is no reason to fill that cell in.
            stays_blank = self._replace and column not in held and row.get(column) == column.default
            if column not in held.table.key and (column in row or self._replace) and not stays_blank:
                if column in held:
                    self._old_values.append((held, column, held[column]))
                campaign.set(held, column, row.get(column))
        if row.own:
            held.own = row.own
            held.changed += tuple(row.own)
        held.place, held.line, held.broken = row.place, row.line, False
        imported.row = held
