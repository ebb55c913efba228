"""In every game, `import` reads back what `show` prints."""

import random
from collections import Counter

import pytest

from offseason_templates.games.ars_magica.magi.load import spell_of
from tests.support.books import make_book, values
from tests.support.campaigns_in_memory import campaign_of, cells_of, paste, shown
from tests.support.commands import offseason
from tests.support.samples import sample_data

# The sheets that make up a character. A Routine and a date belong to the campaign, and GM Notes are never printed.
SHEETS = ("Characters", "Skills", "Abilities", "Spells", "Training", "Drafts", "Items", "Item Ratings")
NOT_CARRIED = ("Routine", "Updated", "Spirit Rose", "Package Began", "Carried", "GM Notes")
PIECES = (
    *("(", ")", "(old)", "[x]", ";", "; ", ",", ", ", ": ", '"', '"Red"', "'", "=", "+1", "-", "# ", "**", "_", "|"),
    *(" ", " ", "3", " 12", "é", "雪", "&amp;", "<b>", "\\"),
    *("Skills: ", "Name: ", "Notes: ", "(Level 3)", ", Rating 2"),
)


def awkward(dice, stem):
    before, after = ("".join(dice.choices(PIECES, k=dice.randint(0, 3))) for _ in range(2))
    return " ".join(f"{before}{stem}{after}".split())


def awkward_sample(game, seed):
    """The sample's characters, with names, players, notes, items and drafts that a reader could trip over."""
    dice = random.Random(seed)
    rows, settings = sample_data(game)
    rows = {name: held for name, held in rows.items() if name in (*SHEETS, "Races") or game.tables[name].reference}
    if game.name == "yags":
        draft = {"Title": "Tides", "Subject": "Navigation", "Level": 3, "Weeks": 2}
        rows["Drafts"] = [{"Character": rows["Characters"][0]["Name"], **draft}]
    renamed = {}
    for sheet in (each for each in SHEETS if each in rows):
        for row in rows[sheet]:
            for header in (each for each in ("Name", "Character", "Player", "Item", "Title") if row.get(each)):
                row[header] = renamed.setdefault(row[header], awkward(dice, f"Q{len(renamed)}q"))
    for row in rows["Characters"]:
        row["Routine"] = None
        lines = [dice.choice(("", awkward(dice, ""), "Player: Bo", "Odo")) for _ in range(dice.randint(0, 4))]
        row["Notes"] = "\n".join([awkward(dice, "first"), *lines, f"  {awkward(dice, 'last')}"])
        row["Keeper"] = awkward(dice, "Kim")
    return rows, settings


def characters(campaign):
    """All that is held of the characters, in any order. A blank cell is the same as the value that it stands for."""
    held = Counter()
    for table in (campaign.game.tables[name] for name in SHEETS if name in campaign.tables):
        columns = [column for column in table.inputs if column.header not in NOT_CARRIED]
        if table.name == "Spells":
            held.update((row.owner, spell_of(campaign, row)) for row in campaign.tables[table.name])
        elif (campaign.game.name, table.name) != ("ars-magica", "Items"):
            held.update((table.name, *(row[each] or None for each in columns)) for row in campaign.tables[table.name])
    return held


def lines_about_characters(text):
    return [line for line in text.splitlines() if not line.startswith("Routine: ")]


@pytest.mark.parametrize("seed", range(3))
def test_awkward_text_changes_nothing_at_home_and_arrives_whole_elsewhere(game, seed):
    rows, settings = awkward_sample(game, seed)
    home, elsewhere = campaign_of(game, rows, settings), campaign_of(game, game.starter_rows, settings)
    text, before, expected = shown(home), characters(home), cells_of(home)
    assert paste(elsewhere, text)[0] == elsewhere.problems == []
    assert characters(elsewhere) == before
    assert lines_about_characters(shown(elsewhere)) == lines_about_characters(text)
    assert paste(home, text.replace("\n", "\r\n"), replace=True)[0] == []
    assert characters(home) == before
    if game.name != "ars-magica":
        assert cells_of(home) == expected


def test_the_sample_goes_through_the_commands(game, book, tmp_path):
    text, before = offseason("show", book).out, values(book)
    (blocks := tmp_path / "blocks.txt").write_text(text, encoding="utf-8")
    assert "Overwritten" not in offseason("import", book, blocks, "--replace").out
    assert values(book) == before

    date = {row["Setting"]: row["Value"] for row in before["Settings"] if row["Setting"] == game.period.name}
    new = make_book(tmp_path / "new.xlsx", game.name, settings=date)
    offseason("import", new, blocks)
    assert lines_about_characters(offseason("show", new).out) == lines_about_characters(text)
    if game.name == "ars-magica":
        assert values(new, "Spells")["Spells"] and "\nArts: " in text
