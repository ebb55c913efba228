"""Advancing a frozen workbook gives what release 1.0.0 gave. `tools/record_results.py` describes the record.

Only what the record holds is compared, so a later format may add sheets, columns, settings and kinds of Ledger row.
"""

import json
from difflib import SequenceMatcher
from itertools import zip_longest

import pytest

from tools.record_results import RECORDS, RUNS, play

SHOWN = 20
# These grey cells were rounded down in 1.0.0, and now show the fraction of a roll that carries.
UNROUNDED = {"Rolls Alone", "LP Alone"}


@pytest.fixture(params=RUNS, scope="module")
def played(request, tmp_path_factory):
    """The recorded columns, and each recorded run beside the sheets that the same run gives now."""
    record = json.loads((RECORDS / f"{request.param}.json").read_text(encoding="utf-8"))
    spans = [run["advance"] for run in record["runs"]]
    with pytest.MonkeyPatch.context() as patch:
        # The one corrected result: 1.0.0 lost each month's fraction of a Learning Points roll, which now carries.
        patch.setattr("offseason_rules.learning_points.life.Life.carry", lambda *_: None)
        _, *results = play(request.param, spans, tmp_path_factory.mktemp("released"))
    return record["columns"], list(zip(record["runs"], results, strict=True))


def cells(row, columns):
    return tuple(row.get(column, "<no such column>") for column in columns)


def differences(where, columns, released, now):
    if released is None:
        return [f"{where}: an extra row, {now}"]
    if now is None:
        return [f"{where}: a missing row, {released}"]
    label = ", ".join(str(value) for value in released[: 4 if columns[0] == "Run" else 2] if value is not None)
    return [
        f"{where} ({label}), {column}: released {old!r}, now {new!r}"
        for column, old, new in zip(columns, released, now, strict=True)
        if old != new and column not in UNROUNDED
    ]


def fail_on(found, run):
    if found:
        heading = f"Differences after advancing by {run['advance']}: {len(found)}"
        pytest.fail("\n".join([heading, *found[:SHOWN]]), pytrace=False)


def test_the_characters_values_are_as_released(played):
    columns, runs = played
    released = {}
    for count, (run, sheets) in enumerate(runs, 1):
        for name, rows in run["sheets"].items():
            released.setdefault(name, {}).update(rows)
        found = []
        for name, rows in released.items():
            now = [cells(row, columns[name]) for row in sheets.get(name, [])]
            if name == "Settings":
                by_name = {row[0]: row for row in now}
                now = [by_name.get(row[0]) for row in rows.values()]
            for number, (old, new) in enumerate(zip_longest(rows.values(), now), 1):
                found += differences(f"Step {count}, {name} row {number}", columns[name], old, new)
        fail_on(found, run)


def kind(row):
    """The column that a Ledger row changes, or the setting."""
    cell = (row["Cell"] or "").removesuffix(" (new row)")
    return (cell, row["Subject"]) if cell.startswith("Settings:") else cell


def test_the_ledgers_changes_and_wording_are_as_released(played):
    columns, runs = played
    columns = columns["Ledger"]
    kinds = {kind(dict(zip(columns, row, strict=True))) for run, _ in runs for row in run["ledger"]}
    for count, (run, sheets) in enumerate(runs, 1):
        released = [tuple(row) for row in run["ledger"]]
        now = [cells(row, columns) for row in sheets["Ledger"] if kind(row) in kinds]
        found = []
        # Lined up first, so that one missing row does not make every later row differ.
        for _, start, end, first, last in SequenceMatcher(None, released, now, autojunk=False).get_opcodes():
            for number, (old, new) in enumerate(zip_longest(released[start:end], now[first:last]), start + 1):
                found += differences(f"Step {count}, Ledger row {number}", columns, old, new)
        fail_on(found, run)
