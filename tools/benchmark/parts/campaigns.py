"""Playing, checking, sharing and importing Ars Magica campaigns."""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.benchmark.measuring import (
    BARE,
    FOLDER,
    OFFSEASON,
    SAME,
    Cost,
    Run,
    advanced,
    advancing,
    bare,
    best,
    compare,
    measure,
    on_a_copy,
    part,
    print_ratios,
    print_row,
    roster_of,
)
from tools.benchmark.oversized import OVERSIZED, cap_memory
from tools.benchmark.pasted import PASTED
from tools.benchmark.rosters import large_workbook, magi_workbook
from tools.build_workbooks import ROOT, sample_path

_WITHOUT_REPORTS = (
    sys.executable,
    "-c",
    "from offseason_batch import cli; from offseason_batch.reports import saving; "
    "saving._add_reports = lambda *given: []; cli.main()",
)


@part
def year() -> None:
    book = roster_of(1_000)
    compare("A year for 1,000 characters", BARE, advancing(book), bare(book), 0.33)


@part
def large() -> None:
    book = roster_of(10_000)
    ours, yardstick, thousand = best(advancing(book), bare(book), advancing(roster_of(1_000)))
    print_ratios("A year for 10,000", BARE, ours, yardstick, 0.33, 0.5)
    print_ratios("A year for 10,000", "A year for 1,000", ours, thousand, 12, 12)


@part
def ledger() -> None:
    book = advanced(roster_of(1_000), 20)
    yardstick, a_year, check, undo = best(
        bare(book), advancing(book), on_a_copy("check", book), on_a_copy("undo", book, "--to", 1239)
    )
    print_ratios("A year for 1,000, behind twenty years of Ledger", BARE, a_year, yardstick, 0.14)
    print_ratios("`check` of that file", SAME, check, yardstick, 0.25)
    print_ratios("`undo` of its last year", SAME, undo, yardstick, 0.25)


@part
def handouts() -> None:
    book = advanced(large_workbook(FOLDER / "table.xlsx", 200, players=6), 10)

    def sharing() -> Cost:
        return measure(*OFFSEASON, "share", book, "--out", tempfile.mkdtemp(dir=FOLDER))

    compare("Six handouts from 200 characters with ten years of Ledger", BARE, sharing, bare(book), 2)


@part
def reports() -> None:
    book = advanced(roster_of(1_000), 1)

    def without_reports() -> Cost:
        return measure(*_WITHOUT_REPORTS, "advance", shutil.copy(book, FOLDER / "copy.xlsx"), "--years", 1)

    compare("A second year for 1,000", "The same with no reports", advancing(book), without_reports, 1.25)


@part
def decades() -> None:
    book = roster_of(1_000)
    compare("Twenty years for 1,000", "Two years", advancing(book, 20), advancing(book, 2), 12, 12)


@part
def saga() -> None:
    book = roster_of(200)

    def four_seasons() -> Cost:
        copy = shutil.copy(book, FOLDER / "copy.xlsx")
        costs = [measure(*OFFSEASON, "advance", copy, "--seasons", 1) for _ in range(4)]
        return Cost(sum(each.seconds for each in costs), max(each.megabytes for each in costs))

    compare("Four single seasons for 200", "A year", four_seasons, advancing(book), 5)
    replaying = on_a_copy("replay", advanced(book, 10), "--from", 1221)
    compare("Replaying ten years for 200", "Advancing them", replaying, advancing(book, 10), 2)


@part
def magi() -> None:
    hundred, ten = (advancing(magi_workbook(FOLDER / f"magi-{count}.xlsx", count), 50) for count in (100, 10))
    compare("Fifty years for 100 magi in bulk", "10 magi", hundred, ten, 12, 12)


@part
def sample() -> None:
    book = sample_path("ars-magica")
    a_year, forecast = best(advancing(book), on_a_copy("forecast", book, "--years", 20))
    print_row("A year for the sample", "", "", "", a_year)
    print_row("The sample's forecast: twenty years, 200 runs", "", "", "", forecast)


@part
def options() -> None:
    for game, who, subject, score in (("ars-magica", "Beatrix Thorn", "Brawl", 6), ("yags", "Jory Tull", "Sailing", 5)):
        book = sample_path(game)
        for case, goal in (("`options`", ()), ("The fastest way", ("--subject", subject, "--score", score))):
            asking = on_a_copy("options", book, "--who", who, *goal)
            compare(f"{case} in the {game} sample", "A year for it", asking, advancing(book), 2)


@part
def pasting() -> None:
    def importing(name: str, text: str) -> Run:
        file = FOLDER / name
        file.write_text(text, "utf-8")
        return on_a_copy("import", ROOT / "templates" / "ars-magica.xlsx", file)

    for kind, text_of in PASTED.items():
        many, few = (importing(f"{count}.txt", text_of(count)) for count in (1_000, 100))
        compare(f"Importing 1,000 {kind}", "100 of them", many, few, 12)


@part
def limits() -> None:
    costs = {}
    for name, spoil in OVERSIZED.items():
        arguments, _ = spoil(Path(shutil.copy(sample_path("ars-magica"), FOLDER / "spoilt.xlsx")))
        costs[name] = measure(*OFFSEASON, *arguments, expect=1, before=cap_memory)
    slowest = max(costs, key=costs.__getitem__)
    print_row(f"The slowest refusal past a limit ({slowest}), under a 1 GB memory cap", "", "", "", costs[slowest])
