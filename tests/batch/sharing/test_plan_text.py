"""The text in which a player sends their plans: what it survives, and what `import` takes from it."""

import textwrap
import zlib

import pytest

from offseason_batch.errors import OffseasonError
from offseason_batch.sharing.plan_text import PAGE_MARK, holds_plans, read_plans
from tests.support.books import ROOT, make_book, values
from tests.support.commands import offseason, refused
from tests.support.manual import blocks
from tests.support.sagas_in_memory import GUARD, person


def message(*plans, player="Maya", game="Ars Magica"):
    parts = [f"Player: {player}; Game: {game}", *plans]
    check = zlib.crc32("\n".join(parts).encode())
    return "Offseason plans " + "".join(f"[{part}]\n" for part in parts) + f"End of plans [Check: {check:08x}]"


def practice(who, more="", year=1221):
    return f"Year: {year}; Season: Spring; Character: {who}; Activity: practice; Subject: Bows{more}"


TEXT = message(practice("Jean-Luc d'Arc", "; Notes: 彼は黒狐を見た彼は黒狐を見た彼は黒狐を見た彼は黒狐を見た 50%25"))


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(TEXT, id="as it was"),
        pytest.param(TEXT.replace("\n", " "), id="on one line"),
        pytest.param(f'[20:14] Maya: "{TEXT}" (edited)', id="among other words"),
        pytest.param(f"```\n{TEXT}\n```".replace("\n", "\r\n"), id="fenced"),
        pytest.param(TEXT.replace("'", "’").replace(" ", "\N{NO-BREAK SPACE}"), id="restyled"),
        pytest.param(TEXT.replace("[", "\\[").replace("]", "\\]"), id="escaped"),
        *(
            pytest.param(textwrap.indent(textwrap.fill(TEXT, width), "> > "), id=f"wrapped at {width} and quoted")
            for width in (14, 25, 72)
        ),
        pytest.param("\n".join(TEXT[at : at + 11] for at in range(0, len(TEXT), 11)).replace("\n\n", "\n"), id="cut"),
    ],
)
def test_it_survives_a_chat_program(sent):
    ((player, game, (plan,)),) = read_plans("a message", sent)
    assert (holds_plans(sent), player, game, plan["Character"]) == (True, "Maya", "Ars Magica", "Jean-Luc d'Arc")
    assert plan["Notes"] == "彼は黒狐を見た" * 4 + " 50%"


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        (TEXT[:-40], "cut short"),
        (TEXT[20:], "lost their start"),
        (f"{TEXT}\n{TEXT[20:]}", "lost their start"),
        (TEXT.replace("1221", "1222"), "changed on the way"),
        (TEXT.replace(" d'Arc", "d'Arc"), "changed on the way"),
        ("Offseason plans [Player: Maya] End of plans", "which Player and Game"),
        (message("Bows"), "not a column and its value"),
        (message(*["Year: 1"] * 3000), "over the limit of 2,000"),
    ],
    ids=range(8),
)
def test_damage_is_named(sent, told):
    assert holds_plans(sent)
    with pytest.raises(OffseasonError, match=told):
        read_plans("a message", sent)


def test_without_its_check_it_may_be_mended_by_hand():
    (sent,) = read_plans("a message", TEXT.replace("1221", "1222").rpartition(" [")[0])
    assert sent.plans[0]["Year"] == "1222"


def test_the_manuals_example_is_sound():
    example = next(text for _, text, _ in blocks(ROOT / "docs" / "sharing.md") if holds_plans(text))
    assert read_plans("the manual", example)[0].plans[0]["Subject"] == "Bows"


@pytest.fixture
def book(tmp_path):
    roster = [
        person("Odo Blackshield", Player="Maya", Routine="Odo Blackshields"),
        person("Ulf", Player="Tomas"),
        person("Hob", Keeper="Maya"),
        person("Wat"),
        person("Spy", Keeper="Maya", Secret="yes"),
    ]
    rows = {"Characters": roster, "Routines": [GUARD | {"Routine": "Odo Blackshields"}]}
    return make_book(tmp_path / "saga.xlsx", rows=rows, settings={"Year": 1220})


def sent_to(book, text, encoding="utf-8"):
    book.with_name("plans.txt").write_text(text, encoding)
    return book.with_name("plans.txt")


def test_a_player_may_plan_for_their_own_and_those_they_keep_and_nobody_else(book):
    others = ("Ulf", "Wat", "Spy", "Odo Blackshields", "Odo Blackshield%3B Ulf")
    mayas = message(
        practice("Hob", "; Notes: =1+1"),
        *map(practice, others),
        practice("Odo Blackshield", "; Amount: 50"),
        practice("Odo Blackshield", year=1220),
    )
    file = sent_to(book, f"{mayas}\nTomas said:\n{message(practice('Hob'), practice('Ulf'), player='tomas')}", "utf-16")
    told = offseason("import", book, file).out
    assert told.count("may plan only for their own") == len(others) + 1
    assert "only the GM" in told and "already lived Spring 1220" in told
    plans = [(plan["Character"], plan.get("Notes")) for plan in values(book, "Plans")["Plans"]]
    assert plans == [("Hob", "=1+1"), ("Ulf", None)]
    saved = book.read_bytes()
    offseason("import", book, file)
    assert book.read_bytes() == saved


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (message(practice("Hob"), practice("Hob").replace("Bows", "Bowz")), "Maya's plan 2: unknown Ability"),
        (message(practice("Hob", year="soon")), "Maya's plan 1: Year must be"),
        (message(practice("Hob", "; Sorce: Wat")), 'Did you mean "Source"?'),
        (message(practice("Hob"), game="YAGS"), "another game"),
        (message(practice("Hob"), player="Nobody"), 'unknown player "Nobody"'),
        (f"<html>{PAGE_MARK}", "a player's page itself"),
    ],
    ids=range(6),
)
def test_a_bad_plan_is_named_and_nothing_is_taken(book, text, told):
    assert told in str(refused("import", book, sent_to(book, text)))
