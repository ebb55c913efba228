"""Learning Points

These functions cover training rolls, instructors, risk and buying Learning Points (LP).
"""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from offseason_addin.worksheet import (
    Bands,
    alone,
    bands,
    blame,
    example,
    flag,
    function,
    is_key,
    number,
    or_never,
    settings,
    sheet,
    whole,
)
from offseason_addin.worksheet.advancing import AdvanceTable, advance_function
from offseason_addin.worksheet.options import HEADER, options_function
from offseason_rules.core.journal import RuleError
from offseason_rules.learning_points import levels, rewards, training
from offseason_rules.learning_points.house_rules import (
    CATEGORIES,
    MINIMUM_XP,
    SKILL_LEVELS,
    STANDARD,
    TCH_MODIFIERS,
    ClassSizes,
    HouseRules,
)
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.learning_points import lists
from offseason_templates.games.learning_points.game import GAME


def _class_sizes(campaign: Campaign) -> ClassSizes:
    if not (sizes := lists.house_rules(campaign).class_sizes):
        raise RuleError("has no rows under its header. The game's own table is not available, so fill in your own")
    return sizes


_SETTINGS = settings("The Settings table with its header row, for your house rules.", GAME.house_rules)
_SIZES = sheet("Your Class Sizes table with its header row.", lists.CLASS_SIZES, ignoring=[lists.ClassSizes.origin])
_SIZE_HEADERS = ["Teaching", "Category 1", "Category 2", "Category 3"]

Settings = Annotated[HouseRules, alone(GAME, _SETTINGS, lists.house_rules)]
Sizes = Annotated[ClassSizes, alone(GAME, _SIZES, _class_sizes, is_key)]
Modifiers = Annotated[
    Bands, bands("The TCH Modifiers table with its header row, if you have changed it.", GAME, lists.TCH_MODIFIERS)
]
Levels = Annotated[
    Bands, bands("The Skill Levels table with its header row, if you have changed it.", GAME, lists.SKILL_LEVELS)
]
Minimums = Annotated[
    Bands,
    bands("The Experience Levels table with its header row, if you have changed it.", GAME, lists.EXPERIENCE_LEVELS),
]
Category = Annotated[int, whole("The skill's category.", least=CATEGORIES[0], most=CATEGORIES[-1])]
InstructorLevel = Annotated[int, whole("The instructor's Skill Level in the subject.", least=0)]
Teaching = Annotated[int, whole("The instructor's Skill Level in Teaching.", least=0)]
Reason = Annotated[int, whole("The pupil's Reason.", least=0)]
InstructorsTch = Annotated[
    int | None, whole("The instructor's TCH. Leave it out for training alone.", least=3, most=18)
]
Share = Annotated[
    Fraction, number("The part of the month that goes to this skill. Blank is all of it.", least=0, most=1)
]
Instructing = Annotated[bool, flag("TRUE if they also instruct others that month.")]
Rolls = Annotated[Fraction, number("The rolls that each month earns, as LP_ROLL_RATE gives them.", least=0, most=30)]
MentalTotal = Annotated[int, whole("The character's Mental Total.", least=0)]
Wanted = Annotated[int, whole("The Learning Points still wanted.", least=0, most=2000)]
IsNew = Annotated[bool, flag("TRUE if they have no LP in the skill yet.")]


@function(
    example(12, 16, 0.5, gives=7.5),
    example(6, None, 0.5, gives=0.75, note="Reason 6 alone, split over two skills, has 9 rolls in each in a year."),
)
def LP_ROLL_RATE(
    reason: Reason,
    tch: InstructorsTch = None,
    share: Share = Fraction(1),
    instructing: Instructing = False,
    modifiers: Modifiers = TCH_MODIFIERS,
    settings: Settings = STANDARD,
) -> Fraction:
    """The training rolls that each month earns in one skill, with the fraction that carries to the next month.

    Give this answer to LP_PER_MONTH, LP_MONTHS_TO and LP_CHANCE.
    """
    rules = replace(settings, tch_modifiers=modifiers)
    return training.roll_rate(share * training.full_month(reason, tch, rules), instructing, rules)


@function(
    example(12, 16, 0.5, gives=7),
    example(12, 16, 0.5, None, None, None, 0.5, gives=8, note="Half a roll was left over from last month."),
    example(12, gives=3, note="This is for training alone, or on the job."),
    example(12, None, None, True, gives=1),
)
def LP_ROLLS(
    reason: Reason,
    tch: InstructorsTch = None,
    share: Share = Fraction(1),
    instructing: Instructing = False,
    modifiers: Modifiers = TCH_MODIFIERS,
    settings: Settings = STANDARD,
    carried: Annotated[
        Fraction, number("The fraction of a roll that is left over from last month.", least=0, most=1)
    ] = Fraction(0),
) -> int:
    """The number of dice to roll for one skill this month. Any fraction of a roll carries to the next month."""
    rate = LP_ROLL_RATE.body(reason, tch, share, instructing, modifiers, settings)
    return training.month_with_carry(rate, carried)[0]


@function(example([[3], [10], [16]], gives=[[-4], [0], [3]]))
def LP_TCH_MODIFIER(
    tch: Annotated[int, whole("The instructor's TCH.", least=3, most=18)], modifiers: Modifiers = TCH_MODIFIERS
) -> int:
    """The rolls that an instructor's TCH adds to a month. The values for 9 to 11 and for 18 are our inference."""
    return training.tch_modifier(tch, HouseRules(modifiers))


@function(example(6, 4, 2, gives=True), example(6, 4, 3, gives=False))
def LP_CAN_INSTRUCT(
    level: InstructorLevel, pupil_level: Annotated[int, whole("The pupil's Skill Level.", least=0)], category: Category
) -> bool:
    """Whether an instructor is far enough ahead of a pupil."""
    return pupil_level <= training.highest_pupil(level, category)


@function(example(3, 11, gives=5))
def LP_EFFECTIVE_TEACHING(teaching: Teaching, level: InstructorLevel, settings: Settings = STANDARD) -> int:
    """An instructor's effective Teaching, which decides how large their class may be."""
    return training.effective_teaching(teaching, level, settings)


@function(
    example(
        3, 11, 2, [_SIZE_HEADERS, [0, 3, 2, 1], [5, 6, 4, 2]], gives=4, note="This table is made up for the example."
    )
)
def LP_CLASS_LIMIT(
    teaching: Teaching,
    level: InstructorLevel,
    category: Category,
    sizes: Sizes,
    settings: Settings = STANDARD,
) -> int | None:
    """The most pupils that a class may have. The game's own table is not available, so this needs yours."""
    return training.class_limit(teaching, level, category, replace(settings, class_sizes=sizes))


@function(example([[1], [16], [55]], gives=[[0], [4], [5]]))
def LP_SKILL_LEVEL(
    lp: Annotated[int, whole("All their Learning Points.", least=0)], table: Levels = SKILL_LEVELS
) -> int:
    """The Skill Level that some Learning Points reach. The standard table is borrowed from Rhand."""
    return levels.skill_level(lp, HouseRules(skill_levels=table))


@function(example(6, gives=56), example(21, gives="#level: the Skill Levels table has no level 21"))
def LP_POINTS_FOR(level: Annotated[int, whole("The Skill Level.", least=0)], table: Levels = SKILL_LEVELS) -> int:
    """All the Learning Points that a Skill Level takes. The standard table is borrowed from Rhand."""
    with blame("level"):
        return levels.points_for(level, HouseRules(skill_levels=table))


@function(example(3, 45, gives=1.35), example(12, 45, gives=5.4), example(0.75, 40, gives=0.3))
def LP_PER_MONTH(rolls: Rolls, mental_total: MentalTotal) -> Fraction:
    """The Learning Points that a month gives on average."""
    return rolls * training.point_chance(mental_total)


@function(
    example(12, 45, 16, gives=3.42, places=2),
    example(0.75, 100, 9, gives=12, note="Every roll succeeds, and the ninth roll comes in the twelfth month."),
    example(0, 45, 16, gives="never"),
)
def LP_MONTHS_TO(rolls: Rolls, mental_total: MentalTotal, lp: Wanted) -> float | str:
    """The months that it takes on average to gain some Learning Points, or "never"."""
    return or_never(training.months_to(rolls, mental_total, lp))


@function(
    example(3, 50, 2, gives=0.5),
    example(1, 45, 2, 2, gives=0.2025),
    example(0.75, 50, 3, 4, gives=0.125, note="Four months give three rolls, and all three must succeed."),
)
def LP_CHANCE(
    rolls: Rolls,
    mental_total: MentalTotal,
    lp: Wanted,
    months: Annotated[int, whole("How many months they have. Blank is 1.", least=0, most=120)] = 1,
) -> Fraction:
    """The chance of gaining at least some Learning Points within so many months."""
    return training.chance_of_points(rolls, mental_total, lp, months)


@function(example(10, gives=0), example(11, gives=1), example(12, True, gives=2))
def LP_RISK(
    needed: Annotated[int, whole("The Base Odds minus the Effective Skill Level.")],
    critical: Annotated[bool, flag("TRUE for a critical success.")] = False,
    settings: Settings = STANDARD,
) -> int:
    """The Learning Points for a success in a crisis."""
    return rewards.risk_points(needed, critical, settings)


@function(example(4, True, gives=120), example(4, gives=20))
def LP_COST(
    lp: Annotated[int, whole("The Learning Points to buy.", least=0)],
    is_new: IsNew = False,
    settings: Settings = STANDARD,
) -> int:
    """The XP that it takes to buy Learning Points in one skill."""
    return rewards.price(lp, is_new, settings)


@function(example(620, 3, True, gives=4), example(620, 3, gives=24))
def LP_AFFORDABLE(
    xp: Annotated[int, whole("Their experience points.", least=0)],
    level: Annotated[int, whole("Their character level.", least=1)],
    is_new: IsNew = False,
    minimums: Minimums = MINIMUM_XP,
    settings: Settings = STANDARD,
) -> int:
    """The most Learning Points that a character can buy in one skill without losing their level."""
    with blame("level"):
        return rewards.affordable(xp, level, is_new, replace(settings, minimum_xp=minimums))


LP_OPTIONS = options_function(
    GAME,
    "LP_OPTIONS",
    __name__,
    example(
        "Ada",
        [["Name", "Reason", "Mental Total"], ["Ada", 12, 40]],
        [["Character", "Skill", "LP"], ["Ada", "Swimming", 3]],
        None,
        None,
        [["Skill", "Category"], ["Swimming", 1], ["Teaching", 2]],
        gives=[HEADER, ["month 1", 1, "practice", "Swimming", "", 1.2, "Swimming +1.2 LP on average"]],
        note="She has three rolls alone, at 40% each.",
    ),
)

LP_ADVANCE = advance_function(
    AdvanceTable(GAME, level="Skill Level"),
    "LP_ADVANCE",
    __name__,
    """The answer has a row for each skill, with the Learning Points gained, the new total and the Skill Level that it
    reaches. A character whose Status changed gets a row that says so.""",
    example(
        4,
        [["Name", "Reason", "Mental Total", "Routine"], ["Ada", 12, 100, "Diver"]],
        [["Character", "Skill", "LP"], ["Ada", "Swimming", 4]],
        [["Routine", "Skill"], ["Diver", "Swimming"]],
        [["Skill", "Category"], ["Swimming", 1], ["Teaching", 2]],
        gives=[["Character", "Skill", "Gain", "LP", "Skill Level"], ["Ada", "Swimming", 12, 16, 4]],
        note="She has three rolls a month, and with Mental Total 100 they all succeed.",
    ),
)
