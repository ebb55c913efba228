"""LiveHack

These functions cover opposed rolls, improvement and crafting. The odds allow for a 12 being rolled again any number
of times.
"""

from fractions import Fraction
from typing import Annotated

from offseason_addin.worksheet import (
    alone,
    example,
    flag,
    function,
    items,
    or_never,
    settings,
    table_function,
    whole,
)
from offseason_addin.worksheet.advancing import AdvanceTable, advance_function
from offseason_addin.worksheet.options import HEADER, options_function
from offseason_rules.livehack import contest, improving
from offseason_rules.livehack.crafting import is_broken
from offseason_rules.livehack.party import HouseRules
from offseason_templates.games.livehack.game import GAME
from offseason_templates.games.livehack.items import ITEMS, Items
from offseason_templates.games.livehack.settings import LiveHackSettings, house_rules
from offseason_templates.schema.game import Track

_PRINTED = HouseRules()
_BROKEN = "broken"
_SETTINGS = settings(
    "The Settings table with its header row, for your house rules.",
    exactly=[
        LiveHackSettings.gm_takes_zero,
        LiveHackSettings.least_chance,
        LiveHackSettings.crafting_step,
        LiveHackSettings.crafting_miss,
    ],
)

Settings = Annotated[HouseRules, alone(GAME, _SETTINGS, house_rules)]
TakesZero = Annotated[bool, flag("TRUE if the player takes zero in place of dice.")]
Attribute = Annotated[int, whole("The skill's attribute.", least=-99, most=99)]
Rating = Annotated[int, whole("The present rating.", least=-999, most=999)]
Crafter = Annotated[int, whole("The crafter's bonus.", least=-999, most=999)]
ItemRating = Annotated[int, whole("The item's present rating. A new specialty is 0.", least=0, most=99)]
RollBonus = Annotated[
    int, whole("The skill's attribute. For familiarity, add the skill's rating to it.", least=-20, most=40)
]
FromRating = Annotated[int, whole("The present rating.", least=-20, most=40)]
ToRating = Annotated[int, whole("The rating wanted.", least=-20, most=40)]
_FACE = whole(least=1, most=contest.SIDES)
_GM_TAKES_ZERO = [["Setting", "Value"], ["GM Takes Zero", "yes"]]


def _rolling(takes_zero: bool, rules: HouseRules) -> int:
    return contest.sides_rolling(takes_zero, rules.gm_takes_zero)


@function(
    example(0, 0, gives=0.5234, places=4),
    example(2, 7, gives=0.3008, places=4),
    example(3, 3, True, gives=Fraction(7, 13), note="The GM takes zero."),
)
def LIVEHACK_CHANCE(
    bonus: Annotated[int, whole("The acting side's bonus.", least=-999, most=999)],
    opposition: Annotated[int, whole("The opposition's bonus.", least=-999, most=999)],
    gm_takes_zero: Annotated[bool, flag("TRUE if the opposition takes zero in place of dice.")] = False,
    takes_zero: TakesZero = False,
) -> Fraction:
    """The chance that the acting side wins an opposed roll. It wins a tie."""
    return contest.chance(bonus - opposition, contest.sides_rolling(takes_zero, gm_takes_zero))


@function(example([[12, 12, 3]], 7, gives=20), example(2, 9, gives=-7))
def LIVEHACK_ROLL(
    added: Annotated[int, items("The faces of the added die, in order.", _FACE).then(contest.die_total)],
    subtracted: Annotated[int, items("The faces of the subtracted die.", _FACE).then(contest.die_total)],
) -> int:
    """What one side's dice come to, for the Roll column of Plans."""
    return added - subtracted


@function(example(3, 2, gives=0.5234, places=4), example(3, 3, gives=0.4766, places=4))
def LIVEHACK_SKILL_CHANCE(
    attribute: Attribute, rating: Rating, takes_zero: TakesZero = False, settings: Settings = _PRINTED
) -> Fraction:
    """The chance that a skill or specialty gains 1 after a room. Otherwise it loses 1."""
    return improving.improvement_chance(attribute, rating, _rolling(takes_zero, settings))


@function(example(2, 2, 0, gives=0.6583, places=4))
def LIVEHACK_FAMILIARITY_CHANCE(
    skill: Annotated[int, whole("The rating of the item's skill, or 0 if it is not known.", least=-999, most=999)],
    attribute: Attribute,
    familiarity: Rating,
    takes_zero: TakesZero = False,
    settings: Settings = _PRINTED,
) -> Fraction:
    """The chance that familiarity with an item gains 1 after a room. Otherwise it loses 1."""
    bonus = improving.familiarity_bonus(skill, attribute)
    return improving.improvement_chance(bonus, familiarity, _rolling(takes_zero, settings))


@function(
    example(3, gives=3, note="From 2 to 3 the chance is 52%, and from 3 to 4 it is 48%."),
    example(3, False, [["Setting", "Value"], ["Least Chance", 0]], gives="never"),
)
def LIVEHACK_ROUTINE_STOPS(bonus: RollBonus, takes_zero: TakesZero = False, settings: Settings = _PRINTED) -> int | str:
    """The rating at which a Routine stops rolling, because the odds fall below the Least Chance."""
    if not settings.least_chance:
        return or_never(None)
    ceiling = improving.routine_ceiling(bonus, _rolling(takes_zero, settings), settings.least_chance)
    return "at once" if ceiling is None else ceiling


@function(
    example(3, 2, 3, 1, gives=0.5234, places=4),
    example(3, 2, 4, 2, gives=0.249, places=3, note="They need two successes in a row, which is 0.5234 × 0.4766."),
)
def LIVEHACK_REACH_CHANCE(
    bonus: RollBonus,
    from_rating: FromRating,
    to_rating: ToRating,
    rooms: Annotated[int, whole("The rooms in which a roll is made.", least=0, most=60)],
    takes_zero: TakesZero = False,
    settings: Settings = _PRINTED,
) -> Fraction:
    """The chance of reaching a rating within so many rooms, if they roll after every room whatever the odds."""
    return improving.chance_to_reach(bonus, from_rating, to_rating, rooms, _rolling(takes_zero, settings))


@function(
    example(3, 0, 3, True, _GM_TAKES_ZERO, gives=3, note="With no dice on either side, each roll up to 3 succeeds."),
    example(3, 0, 4, True, _GM_TAKES_ZERO, gives="never"),
)
def LIVEHACK_ROOMS_TO(
    bonus: RollBonus,
    from_rating: FromRating,
    to_rating: ToRating,
    takes_zero: TakesZero = False,
    settings: Settings = _PRINTED,
) -> Fraction | str:
    """The rooms that it takes on average to reach a rating, if they roll after every room whatever the odds.

    Each point that they lose on the way must be won back.
    """
    return or_never(improving.rooms_to_reach(bonus, from_rating, to_rating, _rolling(takes_zero, settings)))


@function(example(5, gives=30), example(0, gives=5))
def LIVEHACK_CRAFT_OPPOSITION(rating: ItemRating, settings: Settings = _PRINTED) -> int:
    """The opposition's bonus when a crafter tries to raise an item's rating by 1."""
    return settings.crafting.opposition(rating)


@function(example(5, 0, gives=0.5234, places=4), example(5, 1, gives=0.3008, places=4))
def LIVEHACK_CRAFT_CHANCE(
    bonus: Crafter, rating: ItemRating, takes_zero: TakesZero = False, settings: Settings = _PRINTED
) -> Fraction:
    """The chance that crafting raises an item's rating by 1."""
    return settings.crafting.success_chance(bonus, rating, _rolling(takes_zero, settings))


@function(example(5, 0, gives=0.3008, places=4), example(5, 5, gives=0.3008, places=4, note="The rating cancels out."))
def LIVEHACK_BREAK_CHANCE(
    bonus: Crafter, rating: ItemRating = 0, takes_zero: TakesZero = False, settings: Settings = _PRINTED
) -> Fraction:
    """The chance that crafting breaks the item."""
    return settings.crafting.break_chance(bonus, rating, _rolling(takes_zero, settings))


@function(
    example(5, 30, gives=6),
    example(5, 26, gives=5),
    example(5, 25, gives=4),
    example(5, 1, gives=0),
    example(5, 0, gives=_BROKEN),
    example(0, 9, 4, gives=1),
)
def LIVEHACK_CRAFT_RESULT(
    rating: ItemRating,
    total: Annotated[int, whole("The crafter's bonus and dice together.")],
    gm_roll: Annotated[int, whole("The opposition's dice, without its bonus. Leave it blank if the GM took zero.")] = 0,
    settings: Settings = _PRINTED,
) -> int | str:
    """An item's rating after a crafting roll, or "broken"."""
    after = settings.crafting.rating_after(rating, total - settings.crafting.opposition(rating) - gm_roll)
    return _BROKEN if is_broken(after) else after


@table_function(example(5, 0, gives=[["Result", "Chance"], [1, 0.5234], [0, 0.1758], [_BROKEN, 0.3008]], places=3))
def LIVEHACK_CRAFT_ODDS(
    bonus: Crafter, rating: ItemRating, takes_zero: TakesZero = False, settings: Settings = _PRINTED
) -> list[tuple[str | int, str | Fraction]]:
    """A table of every rating that one crafting attempt can leave, with its chance."""
    outcomes = settings.crafting.outcomes(bonus, rating, _rolling(takes_zero, settings))
    return [("Result", "Chance"), *((_BROKEN if is_broken(after) else after, odds) for after, odds in outcomes.items())]


LIVEHACK_OPTIONS = options_function(
    GAME,
    "LIVEHACK_OPTIONS",
    __name__,
    example(
        "Ada",
        [["Name", "Str"], ["Ada", 3]],
        [["Character", "Skill", "Rating"], ["Ada", "Fight", 2]],
        None,
        None,
        [["Skill", "Attribute"], ["Fight", "Str"]],
        gives=[HEADER, ["room 1", 1, "improve", "Fight", "", 0.05, "Fight +1 at 52%, else -1"]],
        places=2,
        note="This is an even contest, which the player wins on a tie.",
    ),
)

LIVEHACK_ADVANCE = advance_function(
    AdvanceTable(GAME, marks=(Track(ITEMS.name, Items.broken.header, label="{} broke in room"),)),
    "LIVEHACK_ADVANCE",
    __name__,
    """The answer has a row for each skill, with its gain or loss and its new rating. An item gets a row if its
    familiarity or one of its ratings changed. If it broke, a row gives the number of the room. A character whose Status
    changed gets a row too.""",
    example(
        5,
        [["Name", "Str", "Routine"], ["Ada", 3, "Fighter"]],
        [["Character", "Skill", "Rating"], ["Ada", "Fight", 1]],
        [["Routine", "Improve", "Take Zero"], ["Fighter", "Fight", "yes"]],
        [["Skill", "Attribute"], ["Fight", "Str"]],
        _GM_TAKES_ZERO,
        gives=[["Character", "Skill", "Gain", "Rating"], ["Ada", "Fight", 2, 3]],
        note="Neither side rolls dice, so Fight rises until it equals her Str. Then her Routine stops rolling.",
    ),
)
