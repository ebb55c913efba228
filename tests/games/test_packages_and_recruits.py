"""What must hold of packages and recruits in every game."""

import random
import shlex

import pytest

from offseason_rules.core.journal import Request
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.play import play
from offseason_templates.campaign.preview import preview
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.period import Date
from tests.support.books import ROOT, make_book, mundane_saga, values
from tests.support.campaigns_in_memory import campaign_of
from tests.support.commands import offseason
from tests.support.manual import blocks
from tests.support.samples import now, state
from tools.build_workbooks import sample_path

# A career, a package to go on with, and cells that let its rolls be made.
ORDERS = {
    "ars-magica": ("Social Childhood; Soldier 5", "Soldier 5", ()),
    "yags": ("Town Guard; Hunter", "Militia Drill", ()),
    "learning-points": ("Town Guard; Hunter", "Courier", ("Reason=7",)),
    "livehack": ("Town Guard; Hunter", "Hunter", ("Str=4", "Dex=9")),
    "srp": ("Town Guard; Hunter", "Hunter", ()),
}
PERIODS = 15


def recruited(game, count=3, on_package=False, seed="1", rows=None):
    career, package, details = ORDERS[game.name]
    campaign = campaign_of(game, rows or game.starter_rows, {"Seed": seed})
    details = (*details, f"Routine={package}") if on_package else details
    game.recruit(campaign, Recruitment("Guard", career, count, details=details))
    campaign.forget()
    check_campaign(campaign)
    assert campaign.problems == []
    return campaign


def advanced(campaign, *runs, package=None):
    for periods in runs:
        play(campaign, Request(campaign.now + periods, campaign.dice, package=package))
    return campaign


def rows_of(campaign, name=None):
    """The characters' own cells, in no order and without their Routines."""
    owned = (table.name for table in campaign.game.sheets if table.owner and table.key)
    rows = (row for sheet in owned for row in campaign.tables[sheet] if name in (None, row.owner))
    return {(row.table.name, row.key): {at: cell for at, cell in row.cells.items() if at != "Routine"} for row in rows}


def skills_of(campaign):
    sheets = {track.table for track in campaign.game.tracks if track.skills}
    return {key: cells for key, cells in rows_of(campaign).items() if key[0] in sheets}


def test_a_recruit_is_the_same_however_many_come_with_them(game):
    few, many = recruited(game, 2), recruited(game, 20)
    assert [row.key[0] for row in many.tables["Characters"]] == [f"Guard {number}" for number in range(1, 21)]
    assert rows_of(few, "Guard 2") == rows_of(many, "Guard 2")
    assert skills_of(few)
    assert {many.updated(row) for row in many.tables["Characters"]} == {many.now}


def test_giving_a_package_to_a_run_is_the_same_as_naming_it_as_the_routine(game):
    given = advanced(recruited(game), PERIODS, package=ORDERS[game.name][1])
    named = advanced(recruited(game, on_package=True), PERIODS)
    assert skills_of(given) == skills_of(named) != skills_of(advanced(recruited(game), PERIODS))


def test_runs_on_a_package_add_up(game):
    # A package that is lived whole must fit each run.
    runs = (5, 10) if game.has_whole_packages else (1, 4, 3, 7)
    once, stepped = (advanced(recruited(game, on_package=True), *each) for each in ((PERIODS,), runs))
    assert rows_of(once) == rows_of(stepped)


def test_a_preview_follows_a_package_and_changes_nothing(game):
    campaign = recruited(game, on_package=True)
    before = rows_of(campaign)
    steps = preview(campaign, Date(campaign.now + 5)).steps
    assert {step.character for step in steps if step.gain} == {"Guard 1", "Guard 2", "Guard 3"}
    assert rows_of(campaign) == before


def test_every_package_is_listed_for_handouts(game):
    listed = dict(game.list_packages(recruited(game)))
    assert listed[ORDERS[game.name][1]]


def test_undo_and_replay_retrace_a_package(game, tmp_path):
    campaign = recruited(game, 2)
    sheets = [*game.starter_rows, *(table.name for table in game.sheets if table.owner)]
    rows = {sheet: [row.cells for row in campaign.tables[sheet]] for sheet in sheets} | game.starter_rows
    book = make_book(tmp_path / "levy.xlsx", mundane_saga() if game.name == "ars-magica" else game, rows)
    before, start = state(game, book), now(game, book)
    offseason("advance", book, "--periods", 10, "--package", ORDERS[game.name][1])
    after = state(game, book)
    offseason("replay", book, "--from", start + 6)
    assert state(game, book) == after != before
    offseason("undo", book, "--to", start)
    assert state(game, book) == before


@pytest.mark.parametrize("game", [name for name in ORDERS if name != "ars-magica"], indirect=True)
class TestPackagesOfSteps:
    def test_each_recruit_has_dice_of_their_own_from_the_seed(self, game):
        assert skills_of(recruited(game)) != skills_of(recruited(game, seed="2"))

    def test_the_order_of_the_rows_changes_nothing(self, game):
        shuffled = {sheet: random.Random(5).sample(rows, len(rows)) for sheet, rows in game.starter_rows.items()}
        assert rows_of(recruited(game, rows=shuffled)) == rows_of(recruited(game))

    def test_every_example_is_labelled_and_makes_a_sound_recruit(self, game):
        campaign = campaign_of(game, game.starter_rows)
        assert {row["Origin"] for row in game.starter_rows["Packages"]} == {"Offseason's example, not the game's"}
        for name, _ in game.list_packages(campaign):
            game.recruit(campaign, Recruitment(f"A {name}", name, details=(f"Routine={name}",)))
        check_campaign(campaign)
        assert (campaign.problems, campaign.warnings) == ([], [])

    def test_the_walk_through_that_opens_the_games_page_runs_as_written(self, game, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        language, text, _ = next(blocks(ROOT / "docs" / f"{game.name}.md"))
        commands = [shlex.split(line)[1:] for line in text.splitlines()]
        assert [each[0] for each in commands] == ["new", "recruit", "recruit", "advance", "share", "forecast"]
        printed = [offseason(*each) for each in commands]
        assert (language, [each.err for each in printed if "Warning" in each.err]) == ("sh", [])
        roster = values(tmp_path / commands[0][1], "Characters")["Characters"]
        assert [row["Updated"] for row in roster] == [game.period.per_year or 12] * 21
        assert "Gains" in printed[3].out
        assert "Town Guard" in (tmp_path / "handouts" / "Maya.html").read_text(encoding="utf-8")
        assert "Ada" in printed[5].out


@pytest.mark.parametrize("game", [name for name in ORDERS if name != "ars-magica"], indirect=True)
def test_a_campaign_under_way_recruits_from_each_of_its_packages(game):
    """The samples have characters on their sheets of teachers, who are no part of a recruit's past."""
    rows = {name: rows for name, rows in values(sample_path(game.name)).items() if name not in ("Ledger", "Memory")}
    campaign = Campaign(game)
    for sheet, records in rows.items():
        for cells in records:
            campaign.add(campaign.new_row(sheet, cells))
    check_campaign(campaign)
    for name, _ in game.list_packages(campaign):
        assert game.recruit(campaign, Recruitment(f"A {name}", name))[0].startswith(f"Recruited A {name}")


def test_a_recruit_passes_over_an_item_that_their_package_names():
    rows = {
        "Characters": [{"Name": "Ada"}],
        "Skill List": [{"Skill": "Fight", "Attribute": "Str"}],
        "Items": [{"Character": "Ada", "Item": "Axe", "Skill": "Fight"}],
        "Packages": [{"Package": "Raider", "Step": 1, "Rooms": 3, "Improve": "Axe; Fight", "Take Zero": "yes"}],
    }
    campaign = campaign_of("livehack", rows, {"GM Takes Zero": "yes"})
    # Nobody rolls dice, so Str 9 wins all three rooms.
    campaign.game.recruit(campaign, Recruitment("Bram", "Raider", details=("Str=9",)))
    assert campaign.find("Skills", "Bram", "Fight").cells["Rating"] == 3
