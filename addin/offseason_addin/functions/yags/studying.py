"""Skills: what they cost, a week's roll, and how long they take."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from offseason_addin.functions.yags.arguments import (
    BookLevel,
    BookQuality,
    ClassSizes,
    Empathy,
    FromLevel,
    Intelligence,
    Knowledge,
    Level,
    Modifier,
    Qualities,
    Quality,
    Settings,
    SpareXp,
    Targets,
    ToLevel,
)
from offseason_addin.worksheet import example, function, or_never, whole
from offseason_rules.yags import study
from offseason_rules.yags.house_rules import CLASS_PENALTIES, QUALITIES, STANDARD, TARGETS, HouseRules
from offseason_rules.yags.levels import Score
from offseason_rules.yags.odds import Course


@function(example(0, 4, gives=10), example(3, 5, 2, gives=7))
def YAGS_SKILL_COST(from_level: FromLevel, to_level: ToLevel, xp: SpareXp = 0) -> int:
    """The XP needed to raise a skill from one level to another."""
    return max(Score(from_level, xp).xp_to(to_level), 0)


@function(example(10, gives=4), example(9, 3, gives=5))
def YAGS_LEVEL(xp: Annotated[int, whole("The XP to spend.", least=0)], from_level: FromLevel = 0) -> int:
    """The level of a skill that some XP buys."""
    return Score(from_level).plus(xp).level


@function(example(3, gives=15), example([[0], [8], [18]], gives=[[10], [25], [50]]))
def YAGS_TARGET(level: Level, targets: Targets = TARGETS) -> int:
    """The total that a week's study roll must reach to earn XP."""
    return study.target(level, HouseRules(targets))


@function(example(4, 7, gives=4), example(4, 7, [[2], [4], [8]], gives=[[3], [2], [1]]))
def YAGS_TEACHER_QUALITY(
    empathy: Empathy,
    teach: Annotated[int, whole("Their level in Teach.", least=0)],
    students: Annotated[int, whole("How many are in the class.", least=1)] = 1,
    qualities: Qualities = QUALITIES,
    class_sizes: ClassSizes = CLASS_PENALTIES,
) -> int:
    """The quality of a teacher's lessons. Below 2 is worse than studying alone, and below 0 allows no roll."""
    rules = HouseRules(qualities=qualities, class_penalties=class_sizes)
    return study.class_quality(study.source_quality(empathy, teach, rules), students, rules)


@function(
    example(6, 5, 3, gives=2),
    example(6, 5, 5, gives="never", note="The reader has reached the book's level."),
    example(6, 5, 1, gives="never", note="The book is too hard, because its quality would be below 0."),
)
def YAGS_BOOK_QUALITY(
    quality: BookQuality, book_level: BookLevel, skill: Level, settings: Settings = STANDARD
) -> int | str:
    """A book's quality for one reader, or "never" if it allows them no roll."""
    return or_never(study.book_quality(quality, book_level, skill, settings))


@function(example(3, 2, 3, 9, gives=1), example(3, 2, 3, 8, gives=0), example(4, 5, 2, 15, True, gives=3))
def YAGS_STUDY_XP(
    intelligence: Intelligence,
    quality: Quality,
    level: Level,
    die: Annotated[int, whole("What the d20 showed.", least=1, most=study.DIE)],
    knowledge: Knowledge = False,
    modifier: Modifier = 0,
    targets: Targets = TARGETS,
    settings: Settings = STANDARD,
) -> int:
    """The XP that a week's roll earns. It does not apply the limit of a teacher's or a book's level."""
    total = study.study_total(intelligence, quality, die, modifier)
    return study.study_xp(total, level, knowledge, replace(settings, targets=targets))


@function(example(3, 2, 3, gives=0.6), example(3, 2, 9, gives=0))
def YAGS_CHANCE(
    intelligence: Intelligence, quality: Quality, level: Level, modifier: Modifier = 0, targets: Targets = TARGETS
) -> Fraction:
    """The chance that a week's study earns XP."""
    return Course(intelligence, quality, modifier=modifier, rules=HouseRules(targets)).chance(level)


@function(
    example(3, 2, 3, 5, gives=Fraction(440, 21)),
    example(3, 4, 3, 5, gives=Fraction(1420, 117)),
    example(3, 4, 3, 5, True, gives=9.42, places=2),
    example(3, 2, 3, 10, gives="never"),
)
def YAGS_WEEKS_TO(
    intelligence: Intelligence,
    quality: Quality,
    from_level: FromLevel,
    to_level: ToLevel,
    knowledge: Knowledge = False,
    modifier: Modifier = 0,
    xp: SpareXp = 0,
    targets: Targets = TARGETS,
    settings: Settings = STANDARD,
) -> Fraction | str:
    """The weeks of study that it takes on average to reach a level, alone or with a teacher, or "never"."""
    course = Course(intelligence, quality, knowledge, modifier, rules=replace(settings, targets=targets))
    return or_never(course.weeks_to(Score(from_level, xp), to_level))


@function(
    example(
        3,
        2,
        1,
        0,
        1,
        gives=Fraction(20, 11),
        note="The book has quality 0 for this reader, who needs a die of 10 or more.",
    ),
    example(3, 6, 5, 3, 6, gives="never", note="The book stops at level 5."),
)
def YAGS_READING_WEEKS(
    intelligence: Intelligence,
    quality: BookQuality,
    book_level: BookLevel,
    from_level: FromLevel,
    to_level: ToLevel,
    modifier: Modifier = 0,
    xp: SpareXp = 0,
    targets: Targets = TARGETS,
    settings: Settings = STANDARD,
) -> Fraction | str:
    """The weeks that it takes on average to reach a level by reading one book, or "never".

    The book's quality rises as its reader comes closer to its level.
    """
    course = Course(intelligence, quality, True, modifier, book_level, replace(settings, targets=targets))
    return or_never(course.weeks_to(Score(from_level, xp), to_level))


@function(example(3, 2, 3, 4, 4, gives=0.1296, note="They need four successes in four weeks, at 60% each."))
def YAGS_CHANCE_BY(
    intelligence: Intelligence,
    quality: Quality,
    from_level: FromLevel,
    to_level: ToLevel,
    weeks: Annotated[int, whole("How many weeks they have.", least=0, most=520)],
    knowledge: Knowledge = False,
    modifier: Modifier = 0,
    xp: SpareXp = 0,
    targets: Targets = TARGETS,
    settings: Settings = STANDARD,
) -> Fraction:
    """The chance of reaching a level within so many weeks of study."""
    course = Course(intelligence, quality, knowledge, modifier, rules=replace(settings, targets=targets))
    return course.chance_by(weeks, Score(from_level, xp), to_level)


@function(
    example(3, 2, gives=9), example(5, 6, gives="never", note="5 × 6 and a die of 20 reach even the highest target.")
)
def YAGS_STALLS_AT(
    intelligence: Intelligence, quality: Quality, modifier: Modifier = 0, targets: Targets = TARGETS
) -> int | str:
    """The level at which no die can earn any more XP from this source, or "never" if there is no such level."""
    return or_never(Course(intelligence, quality, modifier=modifier, rules=HouseRules(targets)).ceiling())
