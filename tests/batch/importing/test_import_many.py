"""Importing a lot at once: several files, standard input, --dry-run and --skip-bad."""

import io
import shutil

import pytest

from tests.support.books import column, make_book, values
from tests.support.commands import offseason, refused
from tests.support.pasting import INPUTS, typed

GOOD = "Odo\nAge: 30\nAbilities: Brawl 3\n\n"
BAD = "Ann\nAge: 20\nAbilities: Climb 1, Single Wepon 2\n\n"


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    return make_book(tmp_path_factory.mktemp("many") / "blank.xlsx")


@pytest.fixture
def book(blank, tmp_path):
    return shutil.copy(blank, tmp_path / "saga.xlsx")


def saved(book, name, text, encoding="utf-8"):
    book.with_name(name).write_bytes(text.encode(encoding))
    return book.with_name(name)


def names(book):
    return list(column(book, "Characters", "Born", "Name"))


def test_files_of_every_kind_and_encoding_come_in_one_save(book, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(GOOD.encode())))
    files = (
        saved(book, "xp.csv", "Character,Ability,XP\nOdo,Swim,7\n"),
        saved(book, "actor.json", typed("foundry-actor.json").replace("\n", "\r\n"), "utf-16"),
        saved(book, "library.txt", typed("library-under-headings.txt"), "cp1252"),
        saved(book, "magus.md", typed("longevity-in-age.txt"), "utf-8-sig"),
    )
    offseason("import", book, *files, "-")
    assert column(book, "Characters", "Longevity", "Name") == {
        "Ysolde of Merinita": 7,
        "Barnabas of Jerbiton": 6,
        "Odo": None,
    }
    assert column(book, "Abilities", "XP", "Character", "Ability")["Odo", "Swim"] == 7
    assert list(column(book, "Books", "Quality", "Title").values()) == [13, 11, 9, 15]
    assert len(list(book.with_name("saga.xlsx.backups").iterdir())) == 1


def test_one_bad_file_stops_them_all_and_each_problem_is_named(book):
    files = saved(book, "a.txt", GOOD), saved(book, "b.txt", BAD), saved(book, "c.json", "{")
    assert [line.partition(": ")[0] for line in refused("import", book, *files).splitlines()[:2]] == [
        "b.txt, line 3",
        "c.json, line 1",
    ]


def test_skip_bad_takes_the_good_and_leaves_no_trace_of_the_others(book):
    files = (
        saved(book, "turb.txt", GOOD + BAD + "Hob\nAge: 20\nAbilities: Swim 1, Swimming 2\n"),
        saved(book, "xp.csv", "Character,Ability,XP\nOdo,Swim,7\nann,Swim,7\n"),
        saved(book, "books.txt", "Creo tractatus Q9\nIgnam tractatus Q8\n"),
        saved(book, "noise.txt", "\0\0\0"),
    )
    printed = offseason("import", book, *files, "--skip-bad")
    assert column(book, "Abilities", "XP", "Character", "Ability") == {("Odo", "Brawl"): 30, ("Odo", "Swim"): 7}
    assert (names(book), len(values(book, "Books")["Books"])) == (["Odo"], 1)
    assert "Climb" not in column(book, "Ability List", "Type", "Ability")
    left_out = printed.out.partition("Left out\n")[2].splitlines()
    assert sorted(map(str.strip, left_out)) == ["Ann", "Hob", "books.txt, line 2", "noise.txt"]
    assert 'turb.txt, line 7: unknown Ability "Single Wepon"' in printed.err


def test_skip_bad_with_nothing_good_is_a_refusal(book):
    assert "Single Wepon" in refused("import", book, saved(book, "b.txt", BAD), "--skip-bad")


def test_a_dry_run_shows_what_was_understood_and_writes_nothing(book):
    before = book.read_bytes()
    printed = offseason("import", book, INPUTS / "foundry-actor.json", "--dry-run")
    assert (book.read_bytes(), list(book.parent.iterdir())) == (before, [book])
    for line in (
        "nothing was written",
        "Age: 49 (41)",
        "Coat of Bark (MuHe 10/",
        "Title: The Willow Book; Kind: summa",
    ):
        assert line in printed.out


def test_a_library_may_be_a_table_in_a_text_file(book):
    table = "| Title | Kind | Subject | Level | Quality |\n|---|---|---|---|---|\n| Ash | summa | Ignem | 5 | 9 |\n"
    offseason("import", book, saved(book, "library.md", table))
    assert column(book, "Books", "Level", "Title") == {"Ash": 5}


def test_a_gms_skill_list_takes_the_place_of_our_examples_but_not_of_their_own_rows(tmp_path):
    book = tmp_path / "saga.xlsx"
    offseason("new", book, "--game", "srp")
    offseason("import", book, saved(book, "skills.csv", "Skill,Ability\nBargain,Learn\nKnots,Learn"))
    assert column(book, "Skill List", "Ability", "Skill")["Bargain"] == "Learn"
    assert not column(book, "Skill List", "Origin", "Skill").get("Bargain")
    assert "is already at" in refused("import", book, saved(book, "skills.csv", "Skill,Ability\nBargain,Appeal"))


def test_replacing_says_which_rows_are_the_same_as_before(book):
    offseason("import", book, saved(book, "turb.csv", "Name,Born\nOdo,1190\nAnn,1200"))
    told = offseason("import", book, saved(book, "turb.csv", "Name,Born\nOdo,1190\nAnn,1201"), "--replace").out
    assert "Characters: 1 row the same as before\n  Characters: 1 row filled in or replaced" in told
