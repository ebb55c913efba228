"""A handout's way out and back, in every game."""

import re
import shutil
from typing import NamedTuple

import pytest

from offseason_batch.sharing.handout import handout_for, players_of
from offseason_batch.sharing.player_workbook import player_workbook
from offseason_batch.workbook.edits import result_of
from offseason_batch.workbook.workbook import Workbook
from tests.support.books import make_book, parts, replace_in_part, sheet_part, values
from tests.support.commands import offseason
from tests.support.lint import lint
from tests.support.office import disagreements, recalculated
from tests.support.samples import sample_data


class Trip(NamedTuple):
    """`handout` holds `plan`, as if its player had typed it, and the GM's `book` does not.

    `returned` is the handout as LibreOffice has worked it out and saved it.
    """

    book: object
    handout: object
    returned: object
    plan: dict


@pytest.fixture(scope="module")
def trip(game, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trip")
    book = make_book(folder / f"gm-{game.name}.xlsx", game, *sample_data(game))
    before = Workbook(book).campaign
    gain = game.tables["Plans"].by_header["Gain"]
    player, plan = next(
        (player, row.cells)
        for player in players_of(before)
        for row in handout_for(before, player).campaign.rows("Plans")
        if re.search(r"\d", str(result_of(before, row, gain)))
    )
    offseason("advance", book, "--periods", 1)
    campaign = Workbook(book, with_ledger=True).campaign
    last = max(campaign.now, *(row[game.period.column] for row in campaign.rows("Plans")))
    plan = plan | {game.period.name: last + 1, "Notes": "typed by the player"}
    campaign.add(campaign.new_row("Plans", plan))
    (handout := folder / f"{game.name}.xlsx").write_bytes(player_workbook(handout_for(campaign, player)))
    return Trip(book, handout, recalculated(handout), plan)


def test_a_handout_has_values_that_libreoffice_agrees_with_and_no_macros_or_links(trip):
    compared, different = disagreements(trip.handout, trip.returned)
    assert (different, compared > 20, lint(trip.handout)) == ([], True, [])
    assert not [name for name in parts(trip.handout) if re.search("vba|external", name, re.IGNORECASE)]
    assert any("Gain" in row for row in values(trip.handout, "Plans")["Plans"])


def with_a_score_edited(game, handout, folder):
    """A copy in which the player has raised a skill, and the cell's address."""
    copy, track = folder / shutil.copy(handout, folder), next(track for track in game.tracks if track.skills)
    letter = "ABCDEFGH"[list(game.tables[track.table].by_header).index(track.column)]
    part = sheet_part(copy, track.table)
    cell = re.search(rf'(<c r="({letter}[2-9])" s="\d+"(?: t="n")?><v>)(\d+)', parts(copy)[part].decode())
    replace_in_part(copy, part, cell[0].encode(), f"{cell[1]}{int(cell[3]) + 2}".encode())
    return copy, track.table, f"{track.table}!{cell[2]}"


def test_a_plan_comes_back_once_from_libreoffice_and_an_edited_score_is_only_reported(game, trip, tmp_path):
    book = tmp_path / shutil.copy(trip.book, tmp_path)
    edited, skills, cell = with_a_score_edited(game, trip.returned, tmp_path)
    taken, _, refused = offseason("import", book, edited).out.partition("Not taken")
    assert ("Took 1 new plan " in taken, trip.plan["Character"] in taken) == (True, True)
    assert re.findall(r"\.xlsx\]([\w ]+!\w+)", refused) == [cell]
    assert trip.plan.items() <= values(book, "Plans")["Plans"][-1].items()
    assert values(book, skills) == values(trip.book, skills)
    offseason("advance", book, "--periods", 1)
    played = book.read_bytes()
    told = offseason("import", book, trip.returned).out
    assert ("Took 0 new plans" in told, "Not taken" in told, book.read_bytes() == played) == (True, False, True)
