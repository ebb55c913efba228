"""Writing books."""

from dataclasses import replace
from typing import Annotated

from offseason_addin.functions.yags.arguments import BookLevel, Empathy, Qualities, Settings, Times
from offseason_addin.worksheet import blame, choice, example, function, or_never, whole
from offseason_rules.yags import study, writing
from offseason_rules.yags.house_rules import PACES, QUALITIES, STANDARD, STEADY, WRITING_TIMES, HouseRules, Pace

Hurry = Annotated[
    Pace,
    choice("The pace: steady, rushed (3/4 of the time) or very rushed (half).", {pace.name: pace for pace in PACES}),
]


@function(example(8, gives=5), example(2, gives="never"))
def YAGS_WRITABLE_LEVEL(
    skill: Annotated[int, whole("The author's level in the subject.", least=0)], settings: Settings = STANDARD
) -> int | str:
    """The highest level of book that an author can write, or "never" if they know too little."""
    level = writing.highest_level(skill, settings)
    return or_never(level if level >= 0 else None)


@function(example(5, gives=15), example(3, "rushed", gives=5, note="4½ rounds up."), example(1, "very rushed", gives=1))
def YAGS_WRITING_WEEKS(
    level: BookLevel, pace: Hurry = STEADY, times: Times = WRITING_TIMES, settings: Settings = STANDARD
) -> int:
    """The weeks that a book takes to write."""
    with blame("level"):
        return writing.writing_weeks(level, pace, replace(settings, writing_times=times))


@function(example(5, 4, gives=2))
def YAGS_UNFINISHED_LEVEL(
    level: Annotated[int, whole("The level that was planned.", least=0, most=99)],
    weeks: Annotated[int, whole("The weeks that the author spent on it.", least=0)],
    pace: Hurry = STEADY,
    times: Times = WRITING_TIMES,
    settings: Settings = STANDARD,
) -> int | str:
    """The level of a book whose author stops early, or "never" if there is too little for a book."""
    with blame("level"):
        return or_never(writing.level_reached(level, weeks, pace, replace(settings, writing_times=times)))


@function(example(3, 10, gives=5), example(3, 10, 3, gives=3), example(3, 10, 0, "very rushed", gives=3))
def YAGS_WRITTEN_QUALITY(
    empathy: Empathy,
    author: Annotated[int, whole("Their level in Author.", least=0)],
    levels_short: Annotated[
        int, whole("For an unfinished book, how many levels it falls short of the plan.", least=0)
    ] = 0,
    pace: Hurry = STEADY,
    qualities: Qualities = QUALITIES,
) -> int:
    """The quality of a book that a character writes."""
    own = study.source_quality(empathy, author, HouseRules(qualities=qualities))
    return writing.written_quality(own, levels_short, pace)
