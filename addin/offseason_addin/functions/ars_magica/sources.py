"""Teachers, masters and books."""

from typing import Annotated

from offseason_addin.functions.ars_magica.arguments import Art, Com
from offseason_addin.worksheet import blame, example, flag, function, whole
from offseason_rules.ars_magica.character import sources
from offseason_rules.ars_magica.character.virtues import GOOD_TEACHER, Effects
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.journal import RuleError

Teaching = Annotated[int, whole("The teacher's score in Teaching, with Puissant.", least=0)]
GoodTeacher = Annotated[bool, flag("TRUE if they have the Virtue Good Teacher.")]
Score = Annotated[int, whole("Their score in the subject, without Puissant.", least=0)]
Level = Annotated[int, whole("The summa's Level.", least=1)]


def _effects(good_teacher: bool) -> Effects:
    return GOOD_TEACHER.effects if good_teacher else Effects()


def _require_mastery(score: int, art: bool = False) -> None:
    with blame("score"):
        if score < (least := sources.score_to_pass_on(art)):
            raise RuleError(f"must be {least} or more to train someone or to write a book")


@function(
    example(1, 2, [[1], [2], [3]], gives=[[12], [9], [6]]),
    example(0, 5, 10, gives=8),
    example(1, 2, 11, gives="#pupils: Teaching 2 allows a class of 10 at most"),
)
def ARM_TEACHING_QUALITY(
    com: Com,
    teaching: Teaching,
    pupils: Annotated[int, whole("How many are in the class.", least=1)],
    good_teacher: GoodTeacher = False,
) -> int:
    """The Source Quality of a season in class."""
    teacher = sources.Teacher(None, com, teaching, _effects(good_teacher).teaching)
    with blame("pupils"):
        if (most := sources.class_limit(teacher)) and pupils > most:
            raise RuleError(f"Teaching {teaching} allows a class of {most} at most")
    return sources.teaching_quality(teacher, pupils)


@function(example(2, gives=10), example(0, gives=1), example(4, True, gives=1))
def ARM_CLASS_LIMIT(
    teaching: Teaching, art: Annotated[bool, flag("TRUE for a Hermetic Art, taught one to one.")] = False
) -> int | None:
    """The most pupils that a teacher can take at once."""
    return sources.class_limit(sources.Teacher(None, teaching=teaching), art)


@function(example(5, gives=8))
def ARM_TRAINING_QUALITY(score: Score) -> int:
    """The Source Quality of a season working beside a master."""
    _require_mastery(score)
    return sources.training_quality(sources.Teacher(score))


@function(
    example(-1, 24, 12, True, gives=5),
    example(-1, 24, 6, True, gives=10, note="A lower Level is clearer, up to twice the base Quality."),
    example(1, 6, 2, gives=10, note="The base is 7. Writing one level below the author's best adds 3."),
)
def ARM_SUMMA_QUALITY(com: Com, score: Score, level: Level, art: Art = False, good_teacher: GoodTeacher = False) -> int:
    """The Quality of a summa that an author writes."""
    _require_mastery(score, art)
    with blame("level"):
        return sources.summa_quality(com, score, level, art, _effects(good_teacher).writing)


@function(example(2, gives=8), example(2, True, gives=11))
def ARM_TRACTATUS_QUALITY(com: Com, good_teacher: GoodTeacher = False) -> int:
    """The Quality of a tractatus, which takes one season to write."""
    return sources.tractatus_quality(com, _effects(good_teacher).writing)


@function(example(-1, 5, 12, True, gives=3), example(1, 5, 3, gives=3, note="It takes 15 points, at 6 a season."))
def ARM_WRITING_SEASONS(
    com: Com,
    language: Annotated[int, whole("The author's score in the language.", least=sources.WRITING_LANGUAGE)],
    level: Level,
    art: Art = False,
) -> int:
    """The seasons that it takes to write a summa."""
    with blame("com"):
        return sources.writing_seasons(com, language, level, art)


@function(example(2, 4, gives=3, note="It takes 20 points, at 8 a season."), example(2, 4, False, True, gives=1))
def ARM_COPYING_SEASONS(
    scribe: Annotated[int, whole("The copyist's score in Profession: Scribe.", least=0)],
    level: Level,
    art: Art = False,
    quick: Annotated[bool, flag("TRUE to copy three times as fast, at Quality −1.")] = False,
) -> int:
    """The seasons that it takes to copy a summa."""
    return divide_up(sources.summa_points(level, art), sources.copying_speed(scribe, quick))
