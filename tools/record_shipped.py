"""Record what the templates of a released Format hold, so that an upgrade can tell our cells from the GM's.

Run it once for each Format, on the templates of its last release:

    git worktree add ../released 3ea35d8
    python -m tools.record_shipped 1 ../released/templates
"""

import json
import re
import sys
from pathlib import Path

import openpyxl
from openpyxl.worksheet.worksheet import Worksheet

from offseason_batch.workbook import upgrade
from offseason_batch.workbook.upgrade.views import checksum
from offseason_batch.workbook.workbook import open_archive
from offseason_templates.build.guards import Does
from offseason_templates.build.looks import LOOKS
from offseason_templates.schema.view import PURPOSES, START, Look


def table_record(sheet: Worksheet) -> dict[str, object]:
    headers, *rows = sheet.iter_rows(values_only=True)
    formulas = {header: str(cell)[1:] for header, cell in zip(headers, rows[0], strict=True) if str(cell)[0] == "="}
    typed = [at for at, header in enumerate(headers) if header not in formulas]
    validations = sheet.data_validations.dataValidation
    guards = [
        (Does.DROPDOWN.name, each.formula1) if each.type else (Does.HELP.name, each.prompt) for each in validations
    ]
    guards += [(Does.RED.name, rule.formula[0]) for each in sheet.conditional_formatting for rule in each.rules]
    return {
        "headers": [headers[at] for at in typed],
        "rows": [cells for row in rows if any(cells := [row[at] for at in typed])],
        "formulas": formulas,
        "guards": list(dict.fromkeys(guards)),
    }


def view_record(template: Path, sheet: Worksheet) -> dict[str, object]:
    inputs = [cell.coordinate for row in sheet.iter_rows() for cell in row if cell.style == LOOKS[Look.INPUT].name]
    return {"inputs": inputs, "checksum": checksum(open_archive(template), sheet.title, inputs)}


def record(template: Path) -> str:
    """As JSON, with a line for each row."""
    workbook = openpyxl.load_workbook(template)
    contents = {
        "sheets": workbook.sheetnames,
        "start": [[cell or "" for cell in row] for row in workbook[START].iter_rows(max_col=2, values_only=True)],
        "tables": {sheet.title: table_record(sheet) for sheet in workbook.worksheets if sheet.tables},
        "views": {name: view_record(template, workbook[name]) for name in PURPOSES if name in workbook},
    }
    return re.sub(r"\], (?=[\[\"])", "],\n", json.dumps(contents, ensure_ascii=False)) + "\n"


def main(version: str, templates: str) -> None:
    folder = Path(upgrade.__file__).with_name(f"format_{version}")
    folder.mkdir(exist_ok=True)
    for template in Path(templates).glob("*.xlsx"):
        (folder / f"{template.stem}.json").write_text(record(template), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
