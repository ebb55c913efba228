"""Teaching, training and the library."""

from dataclasses import replace

import pytest

from offseason_rules.ars_magica.activities.lessons import Teaching
from offseason_rules.ars_magica.character import sources
from offseason_rules.ars_magica.character.aging import Body
from offseason_rules.ars_magica.character.sources import Book, Teacher
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.covenant.saga import Draft, Routine
from tests.support.saga import Played, grog, plan

DRILL = Routine("Drill", "Bows", "Brawl", "Awareness", "Athletics", "Gwilym", Teaching())
LITERATE = {"Latin": 75, "Artes Liberales": 5}
SUMMA = Book("Roots", "summa", "Medicine", 9, 3, "Latin")
TRACT = Book("Leaves", "tractatus", "Medicine", 8, None, "Latin", "Ansa")


def com(score):
    return Body((0, 0, 0, score, 0, 0, 0, 0))


def pupils(count, **more):
    return [grog(f"Pupil {at:02}", routine="Drill", **more) for at in range(count)]


def taught(*characters, teacher=Teacher(6, 1, 2), **more):
    return Played(*characters, routines=[DRILL], teachers={("Gwilym", "Bows"): teacher}, **more)


@pytest.mark.parametrize(("count", "quality"), [(1, 12), (2, 9), (3, 6), (10, 6)])
def test_com_1_and_teaching_2_by_class_size(count, quality):
    assert taught(*pupils(count)).gains("Pupil 00")["Bows"] == quality


def test_puissant_teaching_counts_and_the_teacher_spends_the_season():
    teacher = grog("Gwilym", {"Bows": 105, "Teaching": 30}, puissant=["Teaching"], routine="Drill")
    played = taught(teacher, *pupils(10))
    assert played.gains("Pupil 09")["Bows"] == 8
    assert played.gains("Gwilym") == {"Teaching": 2, "Brawl": 4, "Awareness": 2, "Athletics": 2}


def test_a_master_at_5_plus_2_trains_at_8_to_a_limit_of_5():
    master = grog("Gwilym", {"Bows": 75}, puissant=["Bows"])
    for xp, gain in ((0, 8), (70, 5)):
        played = Played(master, grog(xp={"Bows": xp}), plans=[plan("training", "Bows", "Gwilym")])
        assert (played.gains(), played.gains("Gwilym")) == ({"Bows": gain}, {"Bows": 2})
    assert "Odo caught up with Gwilym" in played.news


@pytest.mark.parametrize(("teaching", "seats", "quality"), [(0, 1, 10), (1, 5, 5)])
def test_seats_go_by_name_and_the_rest_practise(teaching, seats, quality):
    played = taught(*reversed(pupils(7)), teacher=Teacher(6, 1, teaching))
    assert [played.gains(f"Pupil {at:02}")["Bows"] for at in range(7)] == [quality] * seats + [4] * (7 - seats)
    assert "no seat" in played.warnings


def test_arts_are_taught_one_to_one_from_a_score_of_5():
    plans = [plan("teaching", "Vim", "Ansa", who=name) for name in ("Odo", "Wat")]
    played = Played(
        grog("Ansa", {"Vim": 15, "Teaching": 30}), grog(xp={"Vim": 0}), grog("Wat", {"Vim": 0}), plans=plans
    )
    assert (played.gains(), played.gains("Wat")) == ({"Vim": 12}, {"Vim": 2})
    assert "needs Vim 5" in Played(grog("Ansa", {"Vim": 14}), grog(), plans=plans[:1]).warnings


@pytest.mark.parametrize(
    ("virtue", "teacher", "gain"),
    [
        ("Apt Student", Teacher(6, 1, 2), 17),
        ("Poor Student", Teacher(6, 1, 2), 9),
        ("Poor Student", Teacher(6, quality=2), 1),
    ],
)
def test_a_pupils_virtues(virtue, teacher, gain):
    assert taught(*pupils(1, virtues=[virtue]), teacher=teacher).gains("Pupil 00")["Bows"] == gain


def test_a_roster_teacher_is_read_at_the_start_of_each_year():
    teacher = grog("Gwilym", {"Bows": 275, "Teaching": 14}, virtues=["Good Teacher"])
    assert taught(teacher, *pupils(3), to=1222).gains("Pupil 00")["Bows"] == (1 + 3 + 5) + (2 + 3 + 5)


def test_in_twenty_years_no_pupil_passes_the_teacher_and_spare_seasons_go_to_their_usual_practice():
    played = taught(*pupils(3, born=1210), teacher=Teacher(4, 2, 5), to=1240)
    # Five years at Quality 10 reach score 4. The other fifteen each have a second season of Brawl.
    assert played.gains("Pupil 02") == {"Bows": 50, "Brawl": (20 + 15) * 4, "Awareness": 40, "Athletics": 40}
    assert "has caught up with Gwilym in Bows, so the season became practice in Brawl" in played.warnings


def test_a_pupil_with_no_routine_who_has_caught_up_practises_the_subject():
    assert taught(grog(xp={"Bows": 105}), plans=[plan("teaching", "Bows", "Gwilym")]).gains() == {"Bows": 4}


def test_in_a_twenty_year_class_nobody_is_taught_past_the_teacher_and_the_run_outlives_him():
    teacher = grog("Gwilym", {"Bows": 75, "Teaching": 75}, born=1150, body=Body((1,) * 8, decrepitude_points=5))
    deaths = [plan("aging die", amount=2 if year < 1232 else 40, who="Gwilym", year=year) for year in range(1221, 1241)]
    played = taught(teacher, *pupils(4, affinity=["Bows"], born=1210), plans=deaths, to=1240)
    lessons = [change for change in played.journal.changes if change.why.startswith("taught")]
    assert max(change.value for change in lessons) == 75
    assert played.body("Gwilym")["Status"] in ("dead", "dying")
    assert "Gwilym no longer teaches" in played.warnings
    assert played.body("Pupil 03")["Updated"] == 1240


def reading(*readers, book=SUMMA, times=1, **more):
    plans = [plan("reading", book.subject, book.title, who=each.name, **more) for each in readers for _ in range(times)]
    return Played(*readers, plans=plans, books=(book,))


def test_a_book_of_quality_9_with_book_learner_and_affinity_gives_18():
    assert reading(grog(xp=LITERATE, affinity=["Medicine"], virtues=["Book Learner"])).gains() == {"Medicine": 18}


def test_a_summa_stops_at_its_level():
    assert reading(grog(xp=LITERATE | {"Medicine": 25})).gains() == {"Medicine": 5}


@pytest.mark.parametrize("xp", [{"Latin": 49, "Artes Liberales": 5}, {"Latin": 50, "Artes Liberales": 4}])
def test_the_unlettered_practise_instead(xp):
    played = reading(grog(xp=xp))
    assert (played.gains(), "needs Latin 4" in played.warnings) == ({"Medicine": 4}, True)


def test_a_book_with_no_language_is_not_checked():
    assert reading(grog(), book=Book("Roots", "summa", "Medicine", 9, 3)).gains() == {"Medicine": 9}


def test_a_tractatus_is_read_once_and_never_by_its_author():
    played = reading(grog(xp=LITERATE), grog("Ansa", LITERATE), book=TRACT, times=2)
    assert (played.gains(), played.gains("Ansa")) == ({"Medicine": 8 + 4}, {"Medicine": 4 + 4})


def test_a_copy_serves_one_reader_a_season():
    played = reading(grog(xp=LITERATE), grog("Wat", LITERATE), season="Spring")
    assert (played.gains(), played.gains("Wat"), "in use" in played.warnings) == (
        {"Medicine": 9},
        {"Medicine": 4},
        True,
    )


@pytest.mark.parametrize(("level", "quality", "seasons"), [(12, 5, 3), (6, 10, 2)])
def test_art_24_com_minus_1_and_language_5_writes_a_summa(level, quality, seasons):
    def after(count):
        plans = [plan("writing", "Vim", "Well", level, year=1221 + at) for at in range(count)]
        return Played(grog(xp={"Vim": 300, "Latin": 75}, body=com(-1)), plans=plans, to=1224).last["Books", "Well"]

    assert after(seasons - 1) == {}
    assert after(seasons).items() >= {"Level": level, "Quality": quality, "Author": "Odo", "Language": "Latin"}.items()


def test_a_summa_on_an_ability():
    assert [sources.summa_quality(1, 8, level) for level in (4, 3, 1)] == [7, 10, 14]
    assert sources.writing_seasons(1, 5, 4) == 4


def test_a_score_of_3_allows_two_tractatus_and_good_teacher_adds_3():
    author = grog(xp={"Medicine": 30, "Latin": 75}, body=com(1), virtues=["Good Teacher"])
    played = Played(author, plans=[plan("writing", "Medicine") for _ in range(3)])
    assert [fields["Quality"] for key, fields in played.last.items() if key[0] == "Books"] == [10, 10]
    assert "all the tractatus" in played.warnings


def test_careful_copying_takes_6_plus_scribe_points_a_season():
    def after(count):
        plans = [plan("copying", "Medicine", "Roots") for _ in range(count)]
        return Played(grog(xp={"Profession: Scribe": 5}), plans=plans, books=(SUMMA,)).last

    assert after(2)["Drafts", "Odo", "Copy of Roots"] == {"Points": 14, "Subject": "Medicine", "Level": 3}
    assert after(2)["Books", "Roots"] == {}
    assert after(3)["Books", "Roots"] == {"Copies": 2}


def test_quick_copying_makes_three_at_quality_less_1():
    copy = Played(grog(), plans=[plan("quick copying", "Medicine", "Leaves")], books=(TRACT,)).last
    assert copy["Books", "Leaves (quick copy)"].items() >= {"Quality": 7, "Copies": 3, "Copy Of": "Leaves"}.items()


def test_the_news_says_that_a_teacher_with_no_routine_did_nothing_else():
    played = taught(grog("Gwilym", {"Bows": 105}), *pupils(1))
    assert played.gains("Gwilym") == {"Teaching": 2}
    assert "Gwilym only aged, apart from teaching: no Routine and no Plans" in played.news


@pytest.mark.parametrize(
    ("activity", "gain", "why"), [("teaching", 12, "taught"), ("training", 12, "trained"), ("reading", 10, "reading")]
)
def test_a_source_quality_may_stand_in_for_a_source(activity, gain, why):
    played = Played(grog(virtues=["Apt Student", "Book Learner"]), plans=[plan(activity, "Hunt", amount=7)])
    assert (played.gains(), played.journal.changes[0].why.split(":")[0]) == ({"Hunt": gain}, why)


def test_a_typed_quality_replaces_the_sources_and_keeps_its_limit():
    assert reading(grog(xp=LITERATE), amount=20, times=2).gains() == {"Medicine": 30}
    assert taught(grog(), plans=[plan("teaching", "Bows", "Gwilym", amount=3)]).gains() == {"Bows": 3}


def test_someone_at_a_summas_level_practises_instead():
    played = reading(grog(xp=LITERATE | {"Medicine": 30}))
    assert (played.gains(), 'has reached the Level of "Roots"' in played.warnings) == ({"Medicine": 4}, True)


def test_a_tractatus_that_is_read_is_noted_with_its_year():
    assert reading(grog(xp=LITERATE), book=TRACT).last["Books Read", "Odo", "Leaves"] == {"Year": 1221}


def test_a_wealthy_pupil_who_catches_up_in_one_lesson_practises_in_the_second():
    played = taught(grog(xp={"Bows": 100}, routine="Drill", wealth=Wealth.WEALTHY))
    assert played.gains() == {"Bows": 5, "Brawl": 8, "Awareness": 2}


@pytest.mark.parametrize(
    ("xp", "language"),
    [
        ({"Latin": 75, "Greek": 105}, "Latin"),
        ({"Latin": 74, "French": 75, "Greek": 76}, "Greek"),
        ({"Latin": 74}, None),
    ],
)
def test_an_author_writes_in_latin_or_else_their_best_language_at_5(xp, language):
    played = Played(grog(xp={"Hunt": 140, **xp}), plans=[plan("writing", "Hunt", "Snares")])
    assert played.last["Books", "Snares"].get("Language") == language
    assert played.gains() == ({language: 2} if language else {"Hunt": 4})


@pytest.mark.parametrize(
    ("subject", "xp", "can_write"), [("Hunt", 14, False), ("Hunt", 15, True), ("Vim", 14, False), ("Vim", 15, True)]
)
def test_writing_needs_a_score_of_2_or_5_in_an_art(subject, xp, can_write):
    played = Played(grog(xp={subject: xp, "Latin": 75}), plans=[plan("writing", subject, "Opus")])
    assert bool(played.last["Books", "Opus"]) is can_write


def test_only_an_authors_own_tractatus_on_that_subject_count_against_them():
    books = (
        Book("A", "summa", "Hunt", 9, 1, author="Odo"),
        Book("B", "tractatus", "Ride", 9, author="Odo"),
        Book("C", "tractatus", "Hunt", 9, author="Odo", copy_of="Elsewhere"),
        Book("Tractatus on Hunt", "tractatus", "Hunt", 9, author="Ada"),
    )
    played = Played(grog(xp={"Hunt": 15, "Latin": 75}, secret=True), plans=[plan("writing", "Hunt")], books=books)
    assert played.last["Books", "Tractatus on Hunt (2)"] == {
        "Kind": "tractatus",
        "Subject": "Hunt",
        "Quality": 6,
        "Language": "Latin",
        "Author": "Odo",
        "Copies": 1,
        "Secret": "yes",
    }


def test_a_title_is_written_once():
    played = Played(grog(xp={"Hunt": 140, "Latin": 75}), plans=[plan("writing", "Hunt", "Snares") for _ in range(2)])
    assert played.warnings.startswith('Odo found "Snares" already finished')


@pytest.mark.parametrize(("communication", "points"), [(-5, None), (-4, 1)])
def test_com_and_language_must_come_to_more_than_0(communication, points):
    author = grog(xp={"Hunt": 15, "Latin": 75}, body=com(communication))
    played = Played(author, plans=[plan("writing", "Hunt", "Snares", 1)])
    assert (played.last["Drafts", "Odo", "Snares"].get("Points"), "no headway" in played.warnings) == (
        points,
        not points,
    )


def test_each_careful_copy_of_a_tractatus_adds_to_its_copies():
    played = Played(grog(xp=LITERATE), plans=[plan("copying", "Medicine", "Leaves") for _ in range(2)], books=(TRACT,))
    assert (played.last["Books", "Leaves"], played.news.count('made a copy of "Leaves"')) == ({"Copies": 3}, 2)


def test_a_book_that_is_read_in_one_season_has_three_left():
    readers = [grog(name, LITERATE) for name in ("Ada", "Bet", "Col", "Dun", "Eva", "Fay")]
    plans = [
        plan("reading", "Medicine", "Roots", who=each.name, season="Spring" if at < 2 else None)
        for at, each in enumerate(readers)
    ]
    played = Played(*readers, plans=plans, books=(SUMMA,))
    assert [played.gains(each.name)["Medicine"] for each in readers] == [9, 4, 9, 9, 9, 4]


def test_a_lesson_in_a_named_season_does_not_part_a_pupil_from_the_class_that_names_none():
    lessons = [
        plan("teaching", "Bows", "Gwilym", season="Winter"),
        plan("teaching", "Bows", "Gwilym"),
        plan("teaching", "Bows", "Gwilym", who="Wat"),
    ]
    played = taught(grog(), grog("Wat"), plans=lessons)
    # Com 1 and Teaching 2 give one pupil 12, and two pupils 9.
    assert (played.gains(), played.gains("Wat")) == ({"Bows": 12 + 9}, {"Bows": 9})


def test_the_ledger_says_when_a_summa_is_finished():
    # Level 1 takes 5 points, and Com 0 with Latin 5 writes 5 a season.
    author, begun = grog(xp={"Medicine": 15, "Latin": 75}), {("Odo", "Herbs"): Draft(1, "Medicine", 1)}
    played = Played(author, plans=[plan("writing", "Medicine", "Herbs", 1)], drafts=begun)
    (why,) = {change.why for change in played.journal.changes if change.records == "Drafts"}
    assert "1 + 5 of 5 points, finished" in why


def test_having_read_a_book_of_several_topics_counts_for_each_tractatus_in_it():
    topics = tuple(replace(TRACT, subject=subject, is_part=True) for subject in ("Medicine", "Chirurgy"))
    reading = [plan("reading", "Chirurgy", "Leaves")]
    assert Played(grog(xp=LITERATE), plans=reading, books=topics).gains() == {"Chirurgy": 8}
    # The season becomes practice.
    again = Played(grog(xp=LITERATE), plans=reading, books=topics, read=frozenset({("Odo", "Leaves")}))
    assert again.gains() == {"Chirurgy": 4}
