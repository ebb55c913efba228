"""Characters and libraries in each way that people write them. The files are in inputs/."""

import json
import random
import re
from collections import Counter

import pytest

from tests.support.books import shared_file
from tests.support.pasting import INPUTS, Pasted, typed

FILES = sorted(each.name for each in INPUTS.iterdir())
LATIN = {"Latin": 50}
# For each file: its XP, and then some cells of its one character.
EXPECTED = {
    "abilities-at-age.md": ({"Bargain": 30, "Carouse": 20, "French": 75}, {"Born": 1192}),
    "age-then-gauntlet.txt": (
        LATIN | {"Magic Theory": 30, "Parma Magica": 15},
        {"Born": 1189, "Notes": "Gauntleted in 1213"},
    ),
    "longevity-in-age.txt": ({"Latin": 75, "Magic Theory": 105}, {"Born": 1149, "Apparent Age": 52, "Longevity": 6}),
    "longevity-in-equipment.txt": (
        {"Latin": 75, "Parma Magica": 50},
        {"Born": 1154, "Apparent Age": 48, "Longevity": 8},
    ),
    "longevity-unstated.txt": ({"Latin": 75, "Magic Theory": 225, "Creo": 105, "Corpus": 78}, {"Longevity": None}),
    "lore-of-a-group.txt": (
        {"Organization Lore: House Tremere": 30, "Organization Lore: Order of the Grey Lamp": 15}
        | {"Mystery Cult Lore: Cult of the Ninth Well": 5, "Area Lore: Gascony": 15},
        {},
    ),
    "lore-of-a-realm.txt": ({"Faerie Lore": 30, "Infernal Lore": 5, "Area Lore: Kent": 15}, {}),
    "lettered-areas.txt": ({"Area Lore: Area A": 30, "Area Lore: Area B": 5, "English": 75}, {}),
    "unlisted-languages.txt": ({"Magyar": 75, "Norman French": 15, "South Slavonic": 5, "Bargain": 30}, {}),
    "ability-with-a-value.txt": (LATIN | {"Heartbeast": 15, "Theology: Bogomil": 5}, {}),
    "bonus-first.txt": (LATIN | {"Magic Theory": 105}, {}),
    "accelerated-ability.txt": ({"English": 75, "Dowsing": 23}, {}),
    "one-per-line-in-groups.txt": (
        LATIN | {"Awareness": 15, "Swim": 5, "Magic Theory": 30, "Creo": 28, "Aquam": 45},
        {"Notes": None},
    ),
    "family-then-dash.txt": ({"Welsh": 75, "Organization Lore: Church": 15, "Profession: Scribe": 30}, {}),
    "bbcode-table.txt": (LATIN | {"Faerie Lore": 30, "Charm": 5}, {"Name": "Sidonia of Merinita", "Notes": None}),
    "wikidot-table.txt": ({"Hunt": 56, "Bows": 30}, {"Name": "Emeric the Huntsman"}),
    "arts-two-labels.txt": (LATIN | {"Creo": 17, "Intellego": 6, "Rego": 40, "Herbam": 3, "Terram": 73}, {}),
    "xp-toward-next.txt": ({"Brawl": 35, "Athletics": 15, "English": 75}, {}),
    "xp-in-square-brackets.txt": (
        {"Greek": 75, "Latin": 52, "Magic Theory": 30, "Intellego": 47, "Vim": 21},
        {"Notes": "Greek [native]"},
    ),
    "spells-after-arts.txt": (LATIN | {"Creo": 36, "Ignem": 55, "Spell Mastery: Hedge of Embers": 10}, {}),
    "characteristics-described.txt": (
        {"Carouse": 50},
        {"Int": 1, "Per": 0, "Pre": 0, "Com": 2, "Str": 2, "Sta": 1, "Dex": 0, "Qik": -1, "Int Points": None},
    ),
    "foundry-actor.json": (
        {"Latin": 75, "Magic Theory": 93, "Parma Magica": 30, "Second Sight": 15, "Craft: Basketry": 18}
        | {"Thrown Weapon": 5, "Creo": 17, "Muto": 68, "Herbam": 28, "Imaginem": 10, "Spell Mastery: Coat of Bark": 5},
        {"Name": "Ysolde of Merinita", "Type": "magus", "Born": 1171, "Apparent Age": 41, "Longevity": 7}
        | {"Int": 4, "Per": 1, "Pre": 0, "Com": 1, "Str": -1, "Sta": 2, "Dex": 0, "Qik": -2}
        | {"Sta Points": 1, "Qik Points": 2, "Decrepitude Points": 3, "Warping Points": 17},
    ),
}
BOOKS = {
    "library-commas.txt": [
        ("Summa on Creo (L12 Q9)", "summa", "Creo", 12, 9),
        ("Summa on Parma Magica (L4 Q10)", "summa", "Parma Magica", 4, 10),
        ("Tractatus on Magic Theory (Q11)", "tractatus", "Magic Theory", None, 11),
        ("Tractatus on Magic Theory (Q8)", "tractatus", "Magic Theory", None, 8),
    ],
    "library-under-headings.txt": [
        ("The Turning Wheel", "summa", "Muto", 14, 11),
        ("Notes on Moulting", "tractatus", "Muto", None, 9),
        ("Of Roots and Galls", "summa", "Herbam", 8, 15, "Sabina of Merinita"),
    ],
    "library-in-words.txt": [
        ("Lux Perpetua", "summa", "Ignem", 16, 10),
        ("Summa on Terram (L6 Q21)", "summa", "Terram", 6, 21),
        ("A Leech's Daybook", "tractatus", "Medicine", None, 7, "Greek"),
    ],
    "foundry-actor.json": [("The Willow Book", "summa", "Herbam", 9, 13, "Latin", "Sabina")],
}


@pytest.fixture(scope="module")
def imported():
    return {name: Pasted(typed(name)) for name in FILES}


def test_every_file_has_its_expected_result():
    assert {*EXPECTED, *BOOKS, "age-in-a-title.md"} == set(FILES)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_character_arrives_with_the_right_numbers(imported, name):
    xp, cells = EXPECTED[name]
    assert imported[name].xp() == xp
    assert {header: imported[name].person.get(header) for header in cells} == cells


@pytest.mark.parametrize("name", BOOKS)
def test_a_library_arrives_on_books(imported, name):
    assert imported[name].books == BOOKS[name]


def test_an_age_may_stand_in_a_title(imported):
    both = imported["age-in-a-title.md"]
    assert {row["Name"]: row["Born"] for row in both.rows("Characters")} == {"Hamo the Carter": 1187, "Tibby": 1201}
    assert both.xp("Hamo the Carter") == {"Animal Handling": 50, "English": 75, "Ride": 15}
    assert both.xp("Tibby") == {"Animal Handling": 30, "English": 75, "Swim": 5}


@pytest.mark.parametrize(
    ("name", "header", "cells"),
    [
        ("ability-with-a-value.txt", "Specialty", {"Heartbeast": "Otter; diving"}),
        ("bonus-first.txt", "Puissant", {"Magic Theory": "yes"}),
        ("bbcode-table.txt", "Specialty", {"Faerie Lore": "wells", "Latin": "riddles"}),
        ("xp-in-square-brackets.txt", "Specialty", {"Greek": "prayers", "Latin": "glosses", "Magic Theory": "Vim"}),
        ("foundry-actor.json", "Affinity", {"Magic Theory": "yes", "Muto": "yes"}),
        ("foundry-actor.json", "Puissant", {"Herbam": "yes"}),
    ],
)
def test_specialties_and_virtues_are_kept(imported, name, header, cells):
    assert imported[name].having(header) == cells


def test_spells_go_to_spells(imported):
    assert imported["spells-after-arts.txt"].spells == {
        "Light the Wet Log (CrIg 5)": 5,
        "Hedge of Embers (CrIg 20)": 20,
    }
    # Base 3, with Touch and Sun: 4, 5, 10.
    assert imported["foundry-actor.json"].spells == {"Coat of Bark (MuHe 10)": 10}


def test_an_accelerated_ability_is_priced_as_an_art(imported):
    assert "Accelerated Abilities: Dowsing 6 (2)" in imported["accelerated-ability.txt"].shown()


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("longevity-in-age.txt", "the Bronze Cord was not applied"),
        ("longevity-in-equipment.txt", "Longevity 8 was taken from"),
        ("longevity-unstated.txt", "is a magus of 94 with no Longevity, and will age as a grog does"),
        ("lore-of-a-group.txt", 'line 4: "Tremere Lore" was read as Organization Lore: House Tremere'),
        ("lore-of-a-realm.txt", '"Kent Lore" was read as Area Lore: Kent'),
        ("ability-with-a-value.txt", '"Theology: Bogomil" was added to the Ability List'),
        ("bonus-first.txt", "2+6 was read as a score of 6"),
        ("accelerated-ability.txt", "Dowsing now has the Type Accelerated"),
        ("library-commas.txt", "it had no title"),
        ("foundry-actor.json", "The stored age of 25 was passed over"),
    ],
)
def test_each_guess_is_reported(imported, name, warning):
    assert warning in imported[name].warnings


@pytest.mark.parametrize("name", [*EXPECTED, "age-in-a-title.md"])
def test_what_show_prints_imports_to_the_same_character(imported, name):
    assert Pasted(imported[name].shown()).characters() == imported[name].characters()


@pytest.mark.parametrize("name", [name for name in FILES if not name.endswith(".json")])
def test_other_line_ends_dashes_and_spaces_change_nothing(imported, name):
    text = re.sub(r"(?<= )[-–](?=\d)", "−", typed(name)).replace("—", " – ")
    for changed in (
        text.replace("\n", " \r\n").replace(", ", ",\u00a0 "),
        text.replace("\n", "\r").replace(" ", "\u00a0"),
    ):
        again = Pasted(changed)
        assert (again.xp(), again.books, again.spells) == (
            imported[name].xp(),
            imported[name].books,
            imported[name].spells,
        )
        for header in ("Name", "Born", "Longevity", "Qik"):
            both = (again, imported[name])
            assert len({tuple(row.get(header) for row in each.rows("Characters")) for each in both}) == 1


SCRAPS = [
    *"()[]{}*_#|:;,.+-–/\\'\"\n\t 019aZ²٣é",
    *(
        "[tr]",
        "[/tr]",
        "[td]",
        "||",
        "++ ",
        " Lore ",
        "Q9",
        "L3",
        " by ",
        " in ",
        "Summa",
        "= ",
        "Title: ",
        "Lab Text ",
    ),
    *(
        "(CrIg 5)",
        "Mastery 1",
        "\nSpells:",
        "\nVis: ",
        "\nWarping: ",
        " Age 9",
        "Longevity Ritual level 0",
        "null",
        "1e999",
    ),
]


def mangled(text, dice):
    for _ in range(dice.randint(1, 6)):
        at = dice.randrange(len(text) + 1)
        text = text[:at] + dice.choice(["", *SCRAPS]) + text[at + dice.choice([0, 0, 1, 9]) :]
    return text


def assert_answered(text):
    result = Pasted(text, check=False)
    assert result.problems or result.warnings or result.rows("Characters") or result.rows("Books")


@pytest.mark.parametrize("name", FILES)
def test_a_mangled_file_gets_rows_or_a_message(name):
    dice = random.Random(name)
    for _ in range(8):
        assert_answered(mangled(typed(name), dice))


def test_published_blocks_import_and_show_again():
    lines = shared_file("data/published-blocks.jsonl").read_text("utf-8").splitlines()
    taken = Counter()
    for block in map(json.loads, lines):
        first = Pasted(block["text"], check=False)
        if not first.problems:
            taken[block["book"]] += 1
            assert Pasted(first.shown(), check=False).characters() == first.characters(), block["name"]
    # The other four have lost their Age or a Characteristic, or have another column of the page run into them.
    assert taken == {"Core": 12, "Grogs": 27, "Magi of Hermes": 36, "Through the Aegis": 24}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Virtues and Flaws: The Gift; Hermetic Magus", "magus"),
        ("Virtues and Flaws: Hermetic Maga\nType: maga", "maga"),
        ("Virtues and Flaws: The Gift\nArts: Cr 1", None),
        ("Virtues and Flaws: Hermetic Magus\nUpdated: 1220", None),
    ],
)
def test_a_printed_magus_gets_that_type(lines, expected):
    assert Pasted(f"Darius\nAge: 30\n{lines}\nAbilities: Latin 4").person.get("Type") == expected
