"""A roster with a row for each character and a column for each skill."""

import re
import shlex

import pytest

from tests.support.books import ROOT, column, make_book, values
from tests.support.commands import offseason, refused
from tests.support.manual import blocks


@pytest.fixture
def files(tmp_path):
    def made(game, text, name="roster.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return make_book(tmp_path / "new.xlsx", game), tmp_path / name

    return made


def scores(book, header):
    return column(book, "Skills", header, "Character", "Skill")


def test_a_new_skill_is_listed_with_a_warning_and_other_columns_are_not(files):
    text = "Name,Intelligence,Will,Melee,Melee XP,swim,Falconry,Age,Purse,Hair\n"
    text += "Ann,4,3,4,2,0,1,19,250,red\nBo,3,2,,,2,-"
    book, roster = files("yags", text)
    warnings = offseason("import", book, roster).err
    assert scores(book, "Level") == {("Ann", "Melee"): 4, ("Ann", "Falconry"): 1, ("Bo", "Swim"): 2}
    assert scores(book, "XP")["Ann", "Melee"] == 2
    assert 'roster.csv!G1: "Falconry" was added to the Skill List' in warnings
    assert all(f'"{header}" was not imported' in warnings for header in ("Age", "Purse", "Hair"))


def test_misspelt_and_doubled_columns_are_refused_even_with_add_skills(files):
    book, roster = files("yags", "Name,Inteligence,Mellee,Swin,Hide,Ride,ride\nAnn,4,3,1,2,2,3\n")
    said = refused("import", book, roster, "--add-skills").splitlines()
    assert [line.partition(" If ")[0] for line in said] == [
        'roster.csv!B1: unknown column "Inteligence". Did you mean "Intelligence"?',
        'roster.csv!C1: unknown column "Mellee". Did you mean "Melee"?',
        'roster.csv!D1: unknown column "Swin". Did you mean "Swim"?',
        'roster.csv!G1: "ride" means the same as the column "Ride". Remove one.',
    ]


def test_copied_cells_give_the_points_of_each_level_and_skip_bad_leaves_one_out(files):
    text = "The watch\n\nName\tREA\tMental Total\tJuggling\nAnn\t9\t30\t6\n\nBo\t9\t30\tgood\n"
    book, roster = files("learning-points", text, "the clipboard.txt")
    assert "the clipboard.txt!D6: Skill Level must be" in offseason("import", book, roster, "--skip-bad").err
    assert scores(book, "LP") == {("Ann", "Juggling"): 56}


def test_an_attribute_comes_from_the_header_or_waits_for_the_gm(files):
    book, roster = files("livehack", "Name,Juggle (Dex),Juggle: Knives,Yodel\nAnn,2,1,0\n")
    assert '"Yodel" was added to the Skill List. Choose its Attribute there' in offseason("import", book, roster).err
    assert values(book)["Skill List"][-2:] == [{"Skill": "Juggle", "Attribute": "Dex"}, {"Skill": "Yodel"}]
    assert scores(book, "Rating") == {("Ann", "Juggle"): 2, ("Ann", "Juggle: Knives"): 1, ("Ann", "Yodel"): 0}
    assert "Attribute must be filled in" in refused("check", book)


def test_names_and_skills_alone_are_a_roster_and_its_skill_list_may_come_with_it(files, tmp_path):
    book, roster = files("srp", "Name;Juggle\nAnn;12\n", "party.txt")
    (skills := tmp_path / "Skill List.csv").write_text("Skill,Ability\nJuggle,Focus\n")
    assert "was added" not in offseason("import", book, roster, skills).err
    assert values(book)["Skill List"][-1] == {"Skill": "Juggle", "Ability": "Focus"}
    assert scores(book, "Score") == {("Ann", "Juggle"): 12}


def test_the_page_on_importing_runs_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text, before in blocks(ROOT / "docs" / "importing.md"):
        if language == "sh":
            printed = [offseason(*shlex.split(line)[1:]).out for line in text.splitlines()][-1]
        elif language == "text":
            assert text in printed
        else:
            (tmp_path / re.search(r"`(\S+)`:$", before)[1]).write_text(text)
    assert scores(tmp_path / "crew.xlsx", "Level")["Dunn", "Brawl"] == 3
