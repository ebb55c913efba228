"""`offseason plan`, `award` and `options`, and plans that come in without a date."""

import shutil

import pytest

import offseason_batch
from tests.support.books import values, xp_in
from tests.support.commands import offseason, refused
from tools.build_workbooks import sample_path


def plans(book):
    headers = ("Year", "Season", "Character", "Activity", "Subject", "Amount", "Until")
    return [tuple(row[each] for each in headers if each in row) for row in values(book, "Plans")["Plans"]]


def test_a_plan_with_no_date_is_for_the_coming_season_and_says_what_it_gives(book):
    offseason("advance", book, "--seasons", 1)
    said = offseason("plan", book, "odo", "practice", "brawl", "--until", 4).out
    assert plans(book) == [(1221, "Summer", "Odo", "practice", "Brawl", 4)]
    # 4 with Affinity is 6.
    assert "Odo, each time from Summer 1221 to Winter 1221: Brawl +6 XP" in said
    offseason("plan", book, "Odo", "exposure", "Hunt", "--season=spring")
    assert plans(book)[1] == (1222, "Spring", "Odo", "exposure", "Hunt")


def test_one_award_reaches_several_characters_in_several_subjects(book):
    offseason("award", book, "--who", "Odo", "--who", "zoë", "Hunt", 3, "Swim=2")
    offseason("advance", book, "--seasons", 1)
    assert [xp_in(book)[name, subject] for name in ("Odo", "Zoë") for subject in ("Hunt", "Swim")] == [3, 2, 3, 2]


@pytest.mark.parametrize(
    ("game", "who", "given", "activity", "gain"),
    [
        ("yags", "Pip", ["2"], "open award", "+2 Open XP"),
        ("yags", "Pip", ["Ancient History"], "award", "Ancient History +1"),
        ("learning-points", "Kestrel", ["50"], "experience", "+50 XP"),
        ("srp", "Orsola Venn", ["Swim", "--die", "20"], "critical", "Swim +1 (to 7)"),
        ("livehack", "Brannoch Tull", ["Fight"], "improve", "Fight +1 at 52%, else -1"),
    ],
)
def test_each_game_has_its_usual_award(tmp_path, game, who, given, activity, gain):
    book = shutil.copy(sample_path(game), tmp_path)
    said = offseason("award", book, "--who", who, *given, "--dry-run").out
    assert (f"{who}: {activity}" in said, gain in said) == (True, True)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["Odo; Otto", "practice", "Swim"], 1, 'New plan 2: unknown character "Otto"'),
        (["Odo", "teaching", "Swim", "--source", "Nobody"], 1, '--source: unknown teacher or book "Nobody"'),
        (["Odo", "practice", "Swim", "--amount", "lots"], 1, "--amount: Amount must be"),
        (["Odo", "practice", "Swim", "--untill", "3"], 2, 'Did you mean "--until"?'),
        (["Odo", "practice", "Single", "Weapon"], 2, "quotation marks"),
        (["Odo", "practice", "Swim", "--applied", "1"], 2, "unknown option"),
    ],
)
def test_a_bad_plan_is_refused_and_nothing_is_written(book, arguments, code, message):
    assert message in refused("plan", book, *arguments, expect=code)


def test_a_part_of_a_name_is_answered_with_the_whole(book):
    offseason("recruit", book, "Darius of Flambeau", "--packages", "Social Childhood")
    for command in (("plan", book, "darius", "practice", "Swim"), ("show", book, "--who", "Darius")):
        assert 'Did you mean "Darius of Flambeau"?' in refused(*command)
    assert "Did you mean" not in refused("show", book, "--who", "Flam")


def test_the_season_that_finishes_a_spell_gives_its_lab_total_once(book):
    offseason("recruit", book, "Mari", "--past-gauntlet", 0, "--arts", "Creo Ignem", "--set", "Lab Bonus=25")
    said = offseason("plan", book, "Mari", "invent", "Aegis of the Hearth 25", "--until", "done", "--dry-run").out
    (last,) = (line for line in said.splitlines() if "finished" in line)
    assert (last.count("Lab Total"), "invented Aegis of the Hearth" in last) == (1, True)


def test_an_award_that_is_typed_twice_is_not_given_twice(book):
    offseason_batch.award(book, ["Odo"], subject="Hunt", amount=3)
    assert "already at Plans!" in refused("award", book, "--who", "Odo", "Hunt", 3)
    offseason_batch.award(book, "Odo", subject="Hunt", amount=4, replace=True)
    assert plans(book) == [(1221, "Spring", "Odo", "story", "Hunt", 4)]


@pytest.mark.parametrize(
    "text", ["Character,Activity,Subject\nOdo,practice,Swim", "Year,Who,Activity,Subject\n,Odo,practice,Swim"]
)
def test_an_imported_plan_with_no_date_is_for_the_coming_season(book, tmp_path, text):
    (tmp_path / "new.csv").write_text(text, encoding="utf-8")
    assert "1 row had no date" in offseason("import", book, tmp_path / "new.csv").out
    assert plans(book) == [(1221, "Spring", "Odo", "practice", "Swim")]


def test_check_warns_of_a_plan_that_will_fall_back(book):
    said = offseason_batch.plan(book, "Odo", "teaching", subject="Single Weapon", source="Zoë")
    assert "NOT AS PLANNED: has caught up with Zoë" in said
    (warning,) = offseason_batch.check(book)
    assert warning.startswith('Plans!D2: when Spring 1221 is played, the news will say "Odo has caught up with Zoë')


def test_options_writes_only_when_asked_and_its_plans_reach_the_score(book):
    before = book.read_bytes()
    found = offseason_batch.options(book, "Odo", subject="Brawl", score=4)
    assert (found.periods, found.options[0].gain, book.read_bytes()) == (4, 6, before)
    offseason("options", book, "--who", "Odo", "--subject", "Brawl", "--score", 4, "--plan")
    assert "with the plans that there are" in offseason_batch.options(book, "Odo", subject="Brawl", score=4).news
    offseason("advance", book, "--seasons", 4)
    assert xp_in(book)["Odo", "Brawl"] == 54


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--who", "Oddo"], 1, 'Did you mean "Odo"?'),
        (["--who", "Odo", "--score", 3], 2, "--score needs --subject"),
        (["--who", "Odo", "--subject", "Brawll"], 1, 'Did you mean "Brawl"?'),
        (["--who", "Odo", "--subject", "Brawl", "--score", 10**9], 1, "past the limit of 1,000"),
    ],
)
def test_a_bad_question_is_refused(book, arguments, code, message):
    assert message in refused("options", book, *arguments, expect=code)
