"""Inventing spells and being taught them. An effect is instilled in an item at the same pace."""

from collections.abc import Sequence
from typing import NamedTuple

from offseason_rules.ars_magica.laboratory.arts import Arts
from offseason_rules.ars_magica.laboratory.shortfall import require
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.journal import RuleError


def points_a_season(lab_total: int, level: int, from_text: bool = False) -> int:
    """The points that a season adds toward a level. With a Lab Text, one season does it all."""
    if from_text:
        require("Lab Total", lab_total, level, f"for level {level} from a Lab Text")
        return level
    require("Lab Total", lab_total, level + 1, f"to make progress on level {level}")
    return lab_total - level


def seasons_to_invent(lab_total: int, level: int, points: int = 0, from_text: bool = False) -> int:
    """The seasons still needed, with so many points gathered already."""
    if points >= level:
        return 0
    return divide_up(level - points, points_a_season(lab_total, level, from_text))


class Attempt(NamedTuple):
    """One of several spells or effects in a season, with the Lab Total that it would have alone."""

    arts: Arts
    level: int
    lab_total: int
    from_text: bool = False


def check_in_one_season(attempts: Sequence[Attempt]) -> None:
    """Refuse spells or effects that cannot all be finished in one season.

    They share a Technique and Form, and the lowest Lab Total. A level counts twice unless it has a Lab Text.
    """
    pairs = list(dict.fromkeys(str(attempt.arts.pair) for attempt in attempts))
    if len(pairs) > 1:
        raise RuleError(f"one season's work must share a Technique and Form, but this has {' and '.join(pairs)}")
    needed = sum(attempt.level if attempt.from_text else 2 * attempt.level for attempt in attempts)
    levels = " + ".join(str(attempt.level) for attempt in attempts)
    require("Lab Total", min(attempt.lab_total for attempt in attempts), needed, f"for level {levels} in one season")


def share_of_season(attempts: Sequence[Attempt]) -> int:
    """How many from the head of a queue a season takes on: all that it can finish together, or else the first."""
    for count in range(2, len(attempts) + 1):
        try:
            check_in_one_season(attempts[:count])
        except RuleError:
            return count - 1
    return len(attempts)


class Lesson(NamedTuple):
    """A spell to be taught, with the Lab Total that each party has for it."""

    spell: Spell
    pupil_total: int
    teacher_total: int


def check_lessons(lessons: Sequence[Lesson]) -> None:
    """Refuse spells that one teacher cannot teach one pupil in a season.

    Where requisites give the teacher several totals in one Technique and Form, the lowest holds.
    """
    by_pair: dict[Arts, list[Lesson]] = {}
    for lesson in lessons:
        require("the pupil's Lab Total", lesson.pupil_total, lesson.spell.level, f"to learn {lesson.spell.name}")
        by_pair.setdefault(lesson.spell.arts.pair, []).append(lesson)
    totals = []
    for pair, group in by_pair.items():
        totals.append(min(lesson.teacher_total for lesson in group))
        require("the teacher's Lab Total", totals[-1], _levels(group), f"to teach these {pair} spells")
    require("the teacher's highest Lab Total", max(totals), _levels(lessons), "to teach all these spells")


def _levels(lessons: Sequence[Lesson]) -> int:
    return sum(lesson.spell.level for lesson in lessons)
