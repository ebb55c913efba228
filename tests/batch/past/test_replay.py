"""Correcting the past. Odo's year gives 7 in Single Weapon, and a story takes the 2 that Athletics would get."""

import shutil

import pytest

import offseason_batch
from offseason_templates.games.registry import GAMES, find_game
from tests.support.books import ROOT, cell_in, editing, parts, type_rows, xp_in
from tests.support.commands import offseason, refused
from tests.support.reading import Saved
from tests.support.samples import now, state

GAME = find_game("ars-magica")
STORY = {"Year": 1221, "Character": "Odo", "Activity": "story", "Subject": "Ride", "Amount": 3}


@pytest.fixture(scope="module")
def three_years_original(small_original, tmp_path_factory):
    book = tmp_path_factory.mktemp("played") / "saga.xlsx"
    shutil.copy(small_original, book)
    type_rows(book, "Plans", STORY)
    type_rows(book, "Events", {"Year": 1222, "Name": "Zoë", "Column": "Status", "Value": "retired"})
    for _ in range(3):
        offseason("advance", book, "--years", 1)
    return book


@pytest.fixture
def played(three_years_original, tmp_path):
    """At the end of 1223. Odo had a story in 1221, and Zoë retired as 1222 began."""
    return tmp_path / shutil.copy(three_years_original, tmp_path)


def retype(book, sheet, row, **cells):
    with editing(book) as workbook:
        for header, value in cells.items():
            cell_in(workbook[sheet], header, row).value = value


def unchanged_by_replay(book, start):
    before = state(GAME, book, ledger=True)
    told = offseason("replay", book, "--from", start).out
    return "Nothing differs" in told and state(GAME, book, ledger=True) == before


def test_a_command_that_enters_something_in_the_past_says_to_replay(played, tmp_path):
    cure = "had begun before this was added. To play it then: offseason replay saga.xlsx --from"
    assert f"1222 {cure} 1222" in offseason("award", played, "--who", "Odo", "Swim", 5, "--year", 1222).err
    events = tmp_path / "events.csv"
    events.write_text("Year,Name,Column,Value\n1223,Odo,Wealth,Poor\n")
    assert f"events.csv!A2: 1223 {cure} 1223" in offseason("import", played, events).err


def test_an_edited_award_is_noticed_until_it_is_replayed(played):
    retype(played, "Plans", 2, Amount=5)
    cure = "To play it as it now reads: offseason replay saga.xlsx --from 1221"
    warning = f"Plans!A2: this has been edited since run 1 applied it. {cure}"
    offseason("report", played)
    saved = Saved(played)
    assert any(cure in str(saved.value(cell)) for cell in saved.cells("Start").values())
    assert warning in offseason("advance", played, "--years", 1).err
    assert warning in offseason("check", played).err
    before = played.read_bytes()
    dry = offseason("replay", played, "--from", 1221, "--dry-run").out
    assert ("\n  Odo: Ride XP 3 → 5 (score 0 → 1)\n" in dry, "Zoë" in dry, played.read_bytes()) == (True, False, before)
    assert offseason("replay", played, "--from", 1221).out in dry
    assert (xp_in(played)["Odo", "Ride"], offseason("check", played).err) == (5, "")
    offseason("undo", played)
    assert xp_in(played)["Odo", "Single Weapon"] == 70 + 3 * 7


def test_a_deleted_award_gives_its_season_back(played):
    retype(played, "Plans", 2, **dict.fromkeys([*STORY, "Applied"]))
    assert "Plans: a row that was applied (1221, Odo, story) has been deleted" in offseason("check", played).err
    outcome = offseason_batch.replay(played, start=1221)
    assert (("Odo", "Ride") in xp_in(played), xp_in(played)["Odo", "Athletics"]) == (False, 6)
    assert (outcome.sheets()["Plans"].empty, offseason_batch.check(played)) == (True, [])


def test_an_event_that_is_moved_or_added_in_the_past(played):
    retype(played, "Events", 2, Year=1223)
    type_rows(played, "Events", {"Year": 1223, "Name": "Odo", "Column": "Status", "Value": "dead"})
    said = offseason("check", played).err.splitlines()
    assert [line[-4:] for line in said if "replay" in line] == ["1222", "1223"]
    offseason("replay", played, "--from", 1222)
    assert (xp_in(played)["Zoë", "Single Weapon"], xp_in(played)["Odo", "Single Weapon"]) == (15 + 4 * 14, 70 + 2 * 7)


def test_a_late_award_goes_to_its_own_year_only_if_it_is_replayed_before_it_is_given(played, tmp_path):
    type_rows(played, "Plans", STORY | {"Year": 1222})
    assert "--from 1222" in offseason("check", played).err
    late = tmp_path / shutil.copy(played, tmp_path / "late.xlsx")
    offseason("replay", played, "--from", 1222)
    assert (xp_in(played)["Odo", "Ride"], xp_in(played)["Odo", "Athletics"]) == (6, 2)
    offseason("advance", late)
    assert unchanged_by_replay(late, 1221)
    assert (xp_in(late)["Odo", "Ride"], xp_in(late)["Odo", "Athletics"]) == (6, 4)


def test_runs_are_repeated_as_they_were_made(book):
    type_rows(book, "Plans", STORY | {"Year": 1226})
    offseason("advance", book, "--years", 3, "--who", "Odo", "--package", "Soldier")
    offseason("advance", book, "--years", 1, "--summary")
    offseason("advance", book, "--years", 5, "--package", "Soldier", "--who", "Zoë")
    offseason("undo", book, "--to", 1227)
    offseason("advance", book, "--seasons", 2)
    with editing(book) as workbook:
        cell_in(workbook["Ledger"], "Why", 3).value = "The year of the flood"
    type_rows(book, "Plans", STORY | {"Year": 1228})
    assert unchanged_by_replay(book, 1221)


def test_an_edit_that_hides_a_correction_is_a_warning(played):
    row = list(xp_in(played)).index(("Odo", "Ride")) + 2
    retype(played, "Abilities", row, XP=20)
    retype(played, "Plans", 2, Amount=5)
    told = offseason("replay", played, "--from", 1221).out
    assert "Odo / Ride: XP had come to 5, but your edit by hand sets it to 20" in told
    assert xp_in(played)["Odo", "Ride"] == 20


def test_a_replay_that_fails_part_of_the_way_writes_nothing(played):
    type_rows(played, "Characters", {"Name": "Ada", "Born": 1200})
    type_rows(played, "Events", {"Year": 1223, "Name": "Ada", "Column": "Status", "Value": "dead"})
    assert 'Events!C3: unknown character "Ada"' in refused("replay", played, "--from", 1221)


def test_a_date_within_a_summary_replays_the_whole_of_it(book):
    offseason("advance", book, "--years", 3, "--summary")
    type_rows(book, "Plans", STORY | {"Year": 1222})
    assert "Odo: " in offseason("replay", book, "--from", 1222).out
    assert xp_in(book)["Odo", "Ride"] == 3


def test_dates_out_of_reach(played):
    assert "no further than 1219. Use --from 1219" in refused("replay", played, "--from", 1200)
    assert "Nothing to replay" in offseason("replay", played, "--from", 1224).out


def test_events_are_imported_forecast_and_kept_from_players(tmp_path):
    book = tmp_path / shutil.copy(ROOT / "samples" / "covenant.xlsx", tmp_path)
    (tmp_path / "new.csv").write_text("Title,Kind,Subject,Quality\nThe Black Codex,tractatus,Vim,9\n")
    (tmp_path / "ahead.csv").write_text(
        "Year,Name,Column,Value,Sheet,Why\n"
        "1223,The Black Codex,Arrives,,Books,\n1222,Nicol Sedge,Status,dead,,Poisoned\n"
    )
    for file in ("new.csv", "ahead.csv"):
        offseason("import", book, tmp_path / file)
    assert "Nicol Sedge: 0%" in offseason("forecast", book, "--years", 2, "--runs", 2).out
    offseason("share", book, "--out", tmp_path / "out", "--player", "Maya")
    handout = tmp_path / "out" / "Maya.xlsx"
    everything = b"".join((*parts(handout).values(), handout.with_suffix(".html").read_bytes()))
    assert [word for word in (b"Black Codex", b"Poisoned", b"Nicol Sedge") if word in everything] == [b"Nicol Sedge"]


@pytest.mark.parametrize("game", GAMES)
def test_a_run_of_the_released_code_is_replayed_from_its_ledger_alone(game, tmp_path):
    book = tmp_path / shutil.copy(ROOT / "tests" / "frozen" / "format-1" / f"{game}.xlsx", tmp_path)
    told = offseason("replay", book, "--from", now(find_game(game), book), "--dry-run").out
    differing = told.partition("What differs\n")[2].partition("\n\n")[0].splitlines()
    # Writing and copying gave no exposure then, and a part of a roll was not carried to the next month.
    expected = {
        "ars-magica": ["  Isolde of Bonisagus", "  Osbert Quill"],
        "learning-points": ["  Kestrel", "  Nell Carter", "  Wat Miller", "  Ysmay Thorne"],
    }.get(game, [])
    assert "0 → 0" not in "".join(differing).replace("→ 0.", "")
    assert ([line.partition(":")[0] for line in differing], "no record of --who" in told) == (expected, True)
