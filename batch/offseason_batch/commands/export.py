"""`offseason export`, and the sheets as DataFrames."""

import io
from pathlib import Path

import pandas as pd

from offseason_batch.commands.arguments import table_named
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.importing.table_files import RISKY_TEXT
from offseason_batch.workbook.edits import result_of
from offseason_batch.workbook.outputs import write_output
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.journal import Value
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import escape
from offseason_templates.schema.columns import header_key
from offseason_templates.schema.standard import LEDGER
from offseason_templates.schema.tables import Table

_SEPARATORS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}


def frame_of(workbook: Workbook, table: Table) -> pd.DataFrame:
    """A sheet with its columns as they stand, the GM's own among them, and every value as a Python object."""
    campaign, layout = workbook.campaign, workbook.layouts[table.name]
    # A cell that could not be read would come out blank.
    if unread := [each for each in campaign.problems if each.where.startswith(f"{layout.place.name}!")]:
        raise OffseasonError(workbook.in_order(unread))

    def cell(row: Row, header: str) -> Value:
        if column := table.by_header.get(header):
            result = result_of(campaign, row, column) if column.formula else row.get(column)
            return None if result == "" else result
        return (row.own or {}).get(header)

    working = {column.header for column in table.columns if column.hidden}
    headers = [header for header in layout.place.letters if header not in working]
    rows = [[cell(row, header) for header in headers] for row in campaign.tables[table.name]]
    return pd.DataFrame(rows, columns=headers, dtype=object)


def frames(workbook: Workbook) -> dict[str, pd.DataFrame]:
    return {name: frame_of(workbook, table).convert_dtypes() for name, table in workbook.game.tables.items()}


def export(path: Path, sheet: str, out: Path) -> list[Problem]:
    """Write a sheet to a file, in the format that its name asks for. Returns the warnings."""
    suffix = out.suffix.lower()
    if suffix not in (*_SEPARATORS, ".xlsx"):
        raise WrongCall("--out must end in .csv, .tsv or .xlsx.")
    table, frame = _read(path, sheet)
    if suffix == ".xlsx":
        return write_output(out, _as_workbook(frame, table.name), "export")
    # Without the byte order mark, Excel garbles accents in a file that is double-clicked.
    return write_output(out, _as_text(frame, _SEPARATORS[suffix]).encode("utf-8-sig"), "export")


def as_csv(path: Path, sheet: str) -> str:
    """A sheet as CSV."""
    _, frame = _read(path, sheet)
    return _as_text(frame, ",")


def _read(path: Path, sheet: str) -> tuple[Table, pd.DataFrame]:
    workbook = Workbook(path, with_ledger=header_key(sheet) == header_key(LEDGER))
    table = table_named(workbook.campaign, sheet)
    return table, frame_of(workbook, table)


def _as_text(frame: pd.DataFrame, separator: str) -> str:
    rows = [list(map(_inert, row)) for row in frame.to_numpy()]
    inert = pd.DataFrame(rows, columns=frame.columns.map(_inert), dtype=object)
    return inert.to_csv(index=False, sep=separator, lineterminator="\n")


def _inert(value: object) -> object:
    """A value, with an apostrophe before any text that a spreadsheet would run."""
    return f"'{value}" if isinstance(value, str) and RISKY_TEXT.match(value) else value


def _as_workbook(frame: pd.DataFrame, name: str) -> bytes:
    def storable(value: object) -> object:
        return escape(value) if isinstance(value, str) else value

    out = io.BytesIO()
    with pd.ExcelWriter(out, engine="openpyxl") as writer:
        frame.map(storable).to_excel(writer, sheet_name=name, index=False, freeze_panes=(1, 0))
        for row in writer.sheets[name].iter_rows():
            for cell in row:
                if isinstance(cell.value, str):
                    cell.data_type = "s"
    return out.getvalue()
