"""Raising attributes."""

from fractions import Fraction
from typing import Annotated

from offseason_addin.functions.yags.arguments import FromLevel, Modifier, Settings, SpareXp, ToLevel
from offseason_addin.worksheet import example, function, or_never, whole
from offseason_rules.yags import odds
from offseason_rules.yags.house_rules import STANDARD
from offseason_rules.yags.levels import Score

Will = Annotated[int, whole("Their Will. To train Will itself, give the lower of Empathy and Intelligence.", least=0)]


@function(example(4, 5, gives=15))
def YAGS_ATTRIBUTE_COST(
    from_level: FromLevel, to_level: ToLevel, xp: SpareXp = 0, settings: Settings = STANDARD
) -> int:
    """The XP needed to raise an attribute from one level to another."""
    return max(Score(from_level, xp).xp_to(to_level, settings.attribute_cost), 0)


@function(example(3, 4, gives=0.65))
def YAGS_TRAINING_CHANCE(
    will: Will,
    level: Annotated[int, whole("The attribute's level now.", least=0)],
    modifier: Modifier = 0,
    settings: Settings = STANDARD,
) -> Fraction:
    """The chance that a month's training earns an attribute 1 XP."""
    return odds.training_chance(will, level, modifier, settings)


@function(example(3, 4, 5, gives=23.08, places=2), example(3, 4, 8, gives="never"))
def YAGS_TRAINING_MONTHS(
    will: Will,
    from_level: FromLevel,
    to_level: ToLevel,
    modifier: Modifier = 0,
    xp: SpareXp = 0,
    settings: Settings = STANDARD,
) -> Fraction | str:
    """The months of training that it takes on average to raise an attribute to a level, or "never"."""
    score = Score(from_level).plus(xp, settings.attribute_cost)
    return or_never(odds.training_months(will, score, to_level, modifier, settings))
