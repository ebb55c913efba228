"""The rules as cells: Settings, the look-up tables and the list of skills."""

from collections.abc import Callable
from dataclasses import replace

from offseason_rules.core.arithmetic import exact
from offseason_rules.learning_points.house_rules import (
    CATEGORIES,
    INFERRED_TCH,
    RATE_NAMES,
    STANDARD,
    Bands,
    HouseRules,
)
from offseason_rules.learning_points.world import TEACHING
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common import skill_list
from offseason_templates.games.common.band_tables import band_table, bands_of
from offseason_templates.schema.columns import Column, optional, required, with_default
from offseason_templates.schema.kinds import PROSE, TEXT, Number, Whole
from offseason_templates.schema.tables import Cells, Table, columns_of

LEVEL = Whole(0, 99)
POINTS = Whole(0, 999_999)
XP = Whole(0, 9_999_999)
TCH = Whole(3, 18)


def _rate(field: str, help_text: str, kind: Whole) -> Column[int]:
    standard_rate: int = getattr(STANDARD, field)
    return with_default(RATE_NAMES[field], help_text, kind, default=standard_rate)


class Rates:
    """The rows of Settings that hold house rules."""

    practice_divisor = _rate(
        "practice_divisor",
        "Reason is divided by this number to give the rolls for a month alone or on the job.",
        Whole(1, 99),
    )
    subject_divisor = _rate(
        "subject_divisor",
        "An instructor's level in the subject is divided by this number, and added to their Teaching.",
        Whole(1, 99),
    )
    risk_threshold = _rate(
        "risk_threshold", "A success in a crisis gives 1 LP if the roll needed was over this.", LEVEL
    )
    point_cost = _rate("point_cost", "The XP that one Learning Point costs.", Whole(1, 9999))
    new_skill_cost = _rate("new_skill_cost", "The further XP that it costs to buy into a new skill.", Whole(0, 9999))
    instructor_share = with_default(
        RATE_NAMES["instructor_share"],
        "The share of their own rolls that is left to whoever instructs that month.",
        Number(0, 1),
        default=float(STANDARD.instructor_share),
        number_format="0%",
    )
    recruit_reason = with_default(
        "Recruit Reason", "A recruit's Reason, unless you give one. This figure is not the game's.", LEVEL, 10, since=2
    )
    recruit_mental_total = with_default(
        "Recruit Mental Total",
        "A recruit's Mental Total, unless you give one. This figure is not the game's.",
        Whole(0, 999),
        40,
        since=2,
    )


HOUSE_RULES = columns_of(Rates)

_ORIGIN = optional("Origin", "Where a row came from, if it is not the game's own. It changes no rule.", PROSE, width=44)


def _with_origins(table: Table, bands: Bands, origin: Callable[[int], str | None]) -> Table:
    """A band table that says where each of its rows came from, given the number at which the row starts."""
    start, result = table.columns
    rows: list[Cells] = [{start: number, result: value, _ORIGIN: origin(number)} for number, value in bands]
    return replace(table, columns=(start, result, _ORIGIN), rows=lambda: rows)


class SkillLevels:
    skill_level = required("Skill Level", "The level reached.", Whole(1, 99))
    lp = required("LP", "All the Learning Points that it takes.", Whole(1, 999_999))


SKILL_LEVELS = _with_origins(
    band_table(
        "Skill Levels",
        "The LP for each Skill Level. The game's own table is not available, so this one is borrowed from Rhand: "
        "Morningstar Missions.",
        SkillLevels.skill_level,
        SkillLevels.lp,
        STANDARD.skill_levels,
    ),
    STANDARD.skill_levels,
    lambda level: "Borrowed from Rhand: Morningstar Missions",
)
TCH_MODIFIERS = _with_origins(
    band_table(
        "TCH Modifiers",
        "The rolls that an instructor's teaching characteristic adds to a month.",
        optional("TCH", "The lowest TCH that this row holds for. It holds until the next row begins.", TCH),
        optional("Modifier", "Added to the pupil's Reason.", Whole(-99, 99)),
        STANDARD.tch_modifiers,
    ),
    STANDARD.tch_modifiers,
    lambda tch: "Inferred from the rows around it" if tch in INFERRED_TCH else None,
)
EXPERIENCE_LEVELS = band_table(
    "Experience Levels",
    "The least XP for each character level. Buying Learning Points may not go below it.",
    optional("Level", "The character's level.", Whole(1, 99)),
    optional("Minimum XP", "What a character of this level must keep.", XP),
    STANDARD.minimum_xp,
)
BAND_TABLES = (TCH_MODIFIERS, SKILL_LEVELS, EXPERIENCE_LEVELS)


class ClassSizes:
    teaching = required(
        "Teaching",
        "The lowest effective Teaching that this row holds for. It holds until the next row begins. Start the "
        "first row at 0.",
        LEVEL,
    )
    most_pupils = tuple(
        required(f"Category {category}", f"The most pupils in a skill of category {category}.", Whole(0, 9999))
        for category in CATEGORIES
    )
    origin = _ORIGIN


CLASS_SIZES = Table(
    "Class Sizes",
    "The most pupils in a class. The game's table is not available: until you fill this in, size is not checked.",
    columns_of(ClassSizes),
    key=(ClassSizes.teaching,),
    reference=True,
)


class SkillList:
    skill = skill_list.LISTED_SKILL
    category = optional(
        "Category",
        "How many levels an instructor must be ahead of the pupil: 1, 2 or 3. It matters only if someone instructs "
        "in this skill.",
        Whole(CATEGORIES[0], CATEGORIES[-1]),
    )
    needs = optional(
        "Needs",
        "Any equipment that is not always at hand, such as a horse. A Routine or plan for this skill must then "
        "have yes under Equipped.",
        TEXT,
        spellings=("Equipment",),
        width=22,
    )
    origin = skill_list.ORIGIN


SKILL_LIST = Table(
    skill_list.SKILL_LIST,
    "Your campaign's skills. The game's own list is not available, so change ours and add your own.",
    columns_of(SkillList),
    key=(SkillList.skill,),
    rows=lambda: [{SkillList.skill: TEACHING}],
    reference=True,
)


def house_rules(campaign: Campaign) -> HouseRules:
    """The campaign's own tables and rates. Ask through Campaign.derived, so that they are read once."""
    sizes = (
        (row[ClassSizes.teaching], tuple(row[column] for column in ClassSizes.most_pupils))
        for row in campaign.rows(CLASS_SIZES.name)
    )
    return HouseRules(
        tch_modifiers=bands_of(campaign, TCH_MODIFIERS),
        skill_levels=bands_of(campaign, SKILL_LEVELS),
        minimum_xp=bands_of(campaign, EXPERIENCE_LEVELS),
        class_sizes=tuple(sorted(sizes)),
        practice_divisor=campaign.setting(Rates.practice_divisor),
        subject_divisor=campaign.setting(Rates.subject_divisor),
        instructor_share=exact(campaign.setting(Rates.instructor_share)),
        risk_threshold=campaign.setting(Rates.risk_threshold),
        point_cost=campaign.setting(Rates.point_cost),
        new_skill_cost=campaign.setting(Rates.new_skill_cost),
    )


def category_of(campaign: Campaign, skill: str) -> int | None:
    return skill_list.row_named(campaign, SKILL_LIST.name, skill)[SkillList.category]
