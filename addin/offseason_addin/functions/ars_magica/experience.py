"""Scores, and the XP of a season or a year."""

from typing import Annotated

from offseason_addin.functions.ars_magica.arguments import (
    PRINTED_RULES,
    Affinity,
    Art,
    Settings,
    WealthArgument,
    Xp,
)
from offseason_addin.worksheet import NEVER, example, function, whole
from offseason_rules.ars_magica.character import scores
from offseason_rules.ars_magica.character.routine_year import SEASONS, year_xp
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.core.arithmetic import divide_up

Quality = Annotated[int, whole("The Source Quality.", least=0)]
Bonus = Annotated[int, whole("The XP that Virtues add to the season, such as 3 for Book Learner.")]
Limit = Annotated[int | None, whole("The teacher's score or the summa's Level, which the pupil cannot pass.", least=0)]


@function(
    example(75, gives=5),
    example(56, True, gives=10),
    example([[4], [5], [140]], gives=[[0], [1], [7]]),
    example("lots", gives='#xp: needs a number, not "lots"'),
)
def ARM_SCORE(xp: Xp, art: Art = False) -> int:
    """The score that this much XP buys. Decrepitude points use the same scale as an Ability."""
    return scores.score_of(xp, art)


@function(example(5, gives=75), example(10, True, gives=55))
def ARM_XP(score: Annotated[int, whole("The score, without Puissant.", least=0)], art: Art = False) -> int:
    """The total XP that a score costs, counted from 0."""
    return scores.xp_for(score, art)


@function(example(79, gives=4), example(56, True, gives=1))
def ARM_SPARE(xp: Xp, art: Art = False) -> int:
    """The XP left over after the score, which the books print in brackets."""
    return scores.spare_xp(xp, art)


@function(example(79, gives=26), example(56, True, gives=10))
def ARM_TO_NEXT(xp: Xp, art: Art = False) -> int:
    """The XP still needed for the next score."""
    return scores.xp_to_next(xp, art)


@function(example(7, gives=11), example(93, gives=140))
def ARM_AFFINITY(xp: Annotated[int, whole("The XP before Affinity.", least=0)]) -> int:
    """What some XP become with an Affinity, which adds half as much again and rounds up."""
    return scores.with_affinity(xp)


@function(
    example(gives=15),
    example("Wealthy", 2, gives=11),
    example("Poor", [[0], [1], [2], [3], [4]], gives=[[10], [8], [6], [2], [0]]),
    example(None, None, [["Setting", "Value"], ["Vocational XP", 9]], gives=17, note="That is 9 + 4 + 2 + 2."),
)
def ARM_YEAR_XP(
    wealth: WealthArgument = Wealth.ORDINARY,
    story_awards: Annotated[int, whole("How many seasons went on stories.", least=0, most=len(SEASONS))] = 0,
    settings: Settings = PRINTED_RULES,
) -> int:
    """The XP that a Routine gives in a year, before any Affinity. Seasons spent on stories do not count."""
    return year_xp(wealth, story_awards, settings.rates)


@function(
    example(0, 9, 3, True, gives=18, note="The book has Quality 9, and its reader has Book Learner and an Affinity."),
    example(65, 9, 0, True, 5, gives=10, note="The pupil stops at 75 XP, the teacher's score of 5."),
)
def ARM_GAIN(
    xp: Xp,
    quality: Quality,
    bonus: Bonus = 0,
    affinity: Affinity = False,
    limit: Limit = None,
    art: Art = False,
) -> int:
    """The XP gained in one season. Bonuses are added to the Source Quality, then Affinity and the limit apply."""
    return scores.season_gain(scores.Ability(xp, art, affinity), quality, bonus, limit).xp


@function(
    example(30, 5, 7, gives=7, note="They need 45 XP, and gain 7 a season."),
    example(30, 5, 7, 0, True, gives=5, note="With an Affinity they gain 11 a season."),
    example(30, 6, 12, 0, False, 5, gives=NEVER),
)
def ARM_SEASONS_TO(
    xp: Xp,
    score: Annotated[int, whole("The score to reach.", least=0)],
    quality: Quality,
    bonus: Bonus = 0,
    affinity: Affinity = False,
    limit: Limit = None,
    art: Art = False,
) -> int | str:
    """How many seasons it takes to reach a score by studying from one source, or "never"."""
    needed = scores.xp_for(score, art) - xp
    if needed <= 0:
        return 0
    gain = scores.season_gain(scores.Ability(xp, art, affinity), quality, bonus, limit).xp
    return divide_up(needed, gain) if gain and (limit is None or score <= limit) else NEVER
