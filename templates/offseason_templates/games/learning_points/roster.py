"""The sheets that hold the characters, their skills and their instructors."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from offseason_rules.core.arithmetic import exact
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.odds import mean_gain
from offseason_rules.learning_points import levels, rewards, training
from offseason_rules.learning_points.house_rules import HouseRules
from offseason_rules.learning_points.training import Instructor
from offseason_rules.learning_points.world import TEACHING
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common import packages, skill_list
from offseason_templates.games.common.band_tables import band_formula
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.skill_list import (
    live_column,
    of_character,
    of_listing,
    of_skill,
    on_roster,
    row_named,
)
from offseason_templates.games.learning_points import lists
from offseason_templates.games.learning_points.lists import LEVEL, POINTS, TCH, XP, Rates, category_of, house_rules
from offseason_templates.schema import standard
from offseason_templates.schema.columns import (
    AnyColumn,
    Names,
    Offer,
    optional,
    required,
    with_default,
)
from offseason_templates.schema.formulas import quoted, setting
from offseason_templates.schema.kinds import TEXT, Number, Whole
from offseason_templates.schema.period import Period
from offseason_templates.schema.tables import Table, columns_of

MONTH = Period("Month", per_year=12)
INSTRUCTOR_NAMES = Offer("Instructors", "Instructor")


def chance_formula(mental_total: str) -> str:
    return f"MIN({mental_total}+0,{training.DIE})/{training.DIE}"


def category_formula(skill: str) -> str:
    """A formula for a skill's category, which is an error while it has none."""
    return f'VALUE({of_listing(lists.SkillList.category, skill)}&"")'


def modifier_formula(tch: str) -> str:
    """A formula for the rolls that a TCH adds, which is an error while its cell is blank."""
    return band_formula(lists.TCH_MODIFIERS, f'VALUE({tch}&"")')


def _rolls_alone(campaign: Campaign, row: Row) -> float:
    return float(training.full_month(row[Characters.reason], rules=campaign.derived(house_rules)))


def mean_points(rolls: float, mental_total: int) -> Fraction:
    """The mean LP from a month's rolls. A part of a roll counts, since it carries."""
    return exact(rolls) * mean_gain(training.month_of(1, mental_total))


_OWN_LEVEL = 'IF([@Level]="",1,[@Level]+0)'


class Characters:
    name = standard.NAME
    player = standard.PLAYER
    keeper = standard.KEEPER
    updated = standard.updated_column(MONTH)
    status = standard.STATUS
    routine = packages.ROUTINE_OR_PACKAGE
    reason = required("Reason", "It decides how many training rolls they get.", LEVEL, spellings=("REA",))
    mental_total = required(
        "Mental Total",
        "A d100 at or under this gives 1 LP. Type it in: the game's formula for it is not available.",
        Whole(0, 999),
    )
    tch = optional("TCH", "Their teaching characteristic. Only an instructor needs it.", TCH)
    level = with_default(
        "Level", "Their character level, or blank for 1. A run never changes it.", Whole(1, 99), default=1
    )
    xp = with_default("XP", "Experience points.", XP, default=0, spellings=("Experience", "Experience Points"))
    spare_xp = live_column(
        "Spare XP",
        "The XP that they may spend on Learning Points. They must keep the minimum for their Level.",
        name,
        f"MAX([@XP]-INDEX(ExperienceLevels[Minimum XP],MATCH({_OWN_LEVEL},ExperienceLevels[Level],0)),0)",
        lambda campaign, row: rewards.spendable(
            row[Characters.xp], row[Characters.level], campaign.derived(house_rules)
        ),
    )
    rolls_alone = live_column(
        "Rolls Alone",
        "The rolls for a whole month alone or on the job. A fraction carries to the next month.",
        reason,
        f"[@Reason]/{setting(Rates.practice_divisor.header)}",
        _rolls_alone,
    )
    lp_alone = live_column(
        "LP Alone",
        "The Learning Points that a month alone gives, on average.",
        mental_total,
        f"[@Rolls Alone]*{chance_formula('[@Mental Total]')}",
        lambda campaign, row: float(mean_points(_rolls_alone(campaign, row), row[Characters.mental_total])),
        "0.00",
    )
    secret = standard.SECRET
    notes = standard.NOTES
    gm_notes = standard.GM_NOTES
    package_began = packages.BEGAN


CHARACTERS = Table(
    standard.CHARACTERS,
    "One row for each character.",
    columns_of(Characters),
    key=(Characters.name,),
    owner=Characters.name,
)

_REACHED = 'COUNTIF(SkillLevels[LP],"<="&([@LP]+0))'


class Skills:
    character = standard.CHARACTER
    skill = skill_list.SKILL
    lp = with_default(
        "LP",
        "All its Learning Points. The Skill Levels sheet shows what each level takes.",
        POINTS,
        default=0,
        spellings=("Learning Points", "LPT"),
    )
    skill_level = replace(
        live_column(
            "Skill Level",
            "The level that those points reach.",
            skill,
            f"IF({_REACHED}=0,0,SMALL(SkillLevels[Skill Level],{_REACHED}))",
            lambda campaign, row: levels.skill_level(row[Skills.lp], campaign.derived(house_rules)),
        ),
        spellings=("Level", "SL"),
    )
    to_next = live_column(
        "To Next",
        "The LP still needed for the next level. It is blank at the highest level on Skill Levels.",
        skill,
        f"SMALL(SkillLevels[LP],{_REACHED}+1)-[@LP]",
        lambda campaign, row: levels.points_to_next(row[Skills.lp], campaign.derived(house_rules)),
    )
    category = live_column(
        "Category",
        "From the Skill List.",
        skill,
        category_formula("[@Skill]"),
        lambda campaign, row: category_of(campaign, row[skill_list.SKILL]),
    )
    carried = optional(
        "Carried",
        "Leave blank. Runs keep here the part of a roll that is left over for the next month.",
        Number(0, 1),
        number_format="0.00",
        since=2,
    )


SKILLS = Table(
    skill_list.SKILLS,
    "One row for each skill of each character. Runs add a row for a new skill.",
    columns_of(Skills),
    key=(Skills.character, Skills.skill),
    owner=Skills.character,
)


def level_in(campaign: Campaign, character: str, skill: str) -> int:
    row = skill_list.sound_row(campaign, SKILLS.name, character, skill)
    return levels.skill_level(row[Skills.lp] if row else 0, campaign.derived(house_rules))


def _level_now(campaign: Campaign, row: Row) -> int | None:
    name = row[Instructors.instructor]
    return (
        level_in(campaign, name, row[skill_list.SKILL]) if campaign.is_character(name) else row[Instructors.skill_level]
    )


def instructor_of(campaign: Campaign, row: Row) -> Instructor:
    """A row of Instructors as it stands now."""
    name = row[Instructors.instructor]
    level, tch, teaching = _level_now(campaign, row), row[Instructors.tch], row.get(Instructors.teaching, 0)
    if campaign.is_character(name):
        tch, teaching = row_named(campaign, CHARACTERS.name, name)[Characters.tch], level_in(campaign, name, TEACHING)
    if level is None or tch is None:
        raise RuleError(f"{name} needs a Skill Level and a TCH to instruct")
    return Instructor(level, tch, teaching)


_INSTRUCTOR = required(
    "Instructor",
    "The name of someone from outside the roster, or of one of your characters.",
    TEXT,
    spellings=("Name", "Teacher"),
    names=Names("instructor", (standard.CHARACTER_NAMES,), open=True),
    width=24,
)


def _live(
    header: str, help_text: str, formula: str, rule: Callable[[Instructor, int | None, HouseRules], Value]
) -> AnyColumn:
    """A grey column of Instructors. `rule` takes the instructor, the skill's category and the house rules."""

    def compute(campaign: Campaign, row: Row) -> Value:
        return rule(
            instructor_of(campaign, row), category_of(campaign, row[skill_list.SKILL]), campaign.derived(house_rules)
        )

    return live_column(header, help_text, _INSTRUCTOR, formula, compute)


def _theirs(on_the_roster: str, hired: str) -> str:
    return f"IF({on_roster('[@Instructor]')},{on_the_roster},{hired})"


_LEVEL = _theirs(of_skill(Skills.skill_level, "[@Instructor]", "[@Skill]"), 'VALUE([@Skill Level]&"")')
_TEACHING = _theirs(of_skill(Skills.skill_level, "[@Instructor]", quoted(TEACHING)), "[@Teaching]+0")
_CATEGORY = category_formula("[@Skill]")
_LIMITS = ",".join(f"{lists.CLASS_SIZES.code}[{each.header}]" for each in lists.ClassSizes.most_pupils)


class Instructors:
    instructor = _INSTRUCTOR
    skill = replace(skill_list.SKILL, help="What they teach. Add a row for each skill.")
    skill_level = optional(
        "Skill Level",
        "Their level in this skill. Leave this blank for one of your characters, whose own level is used.",
        LEVEL,
        spellings=("Level", "SL"),
    )
    tch = optional(
        "TCH", "Their teaching characteristic. Leave this blank for one of your characters, whose own is used.", TCH
    )
    teaching = optional(
        TEACHING,
        "Their level in Teaching, which matters only for the size of a class. Leave this blank for one of your "
        "characters.",
        LEVEL,
    )
    extra_rolls = _live(
        "Extra Rolls",
        "What their TCH adds to a pupil's Reason.",
        modifier_formula(_theirs(of_character(Characters.tch, "[@Instructor]"), "[@TCH]")),
        lambda instructor, category, rules: training.tch_modifier(instructor.tch, rules),
    )
    pupils_up_to = _live(
        "Pupils Up To",
        "The highest Skill Level at which a pupil can start a month with them.",
        f"[@Level Now]-{_CATEGORY}",
        lambda instructor, category, rules: category and training.highest_pupil(instructor.level, category),
    )
    effective_teaching = _live(
        "Effective Teaching",
        "Their Teaching plus a quarter of their level in the subject.",
        f"{_TEACHING}+INT([@Level Now]/{setting(Rates.subject_divisor.header)})",
        lambda instructor, _, rules: training.effective_teaching(instructor.teaching, instructor.level, rules),
    )
    class_limit = _live(
        "Class Limit",
        "The most pupils that they can take in a month. It is blank until you fill in Class Sizes.",
        band_formula(lists.CLASS_SIZES, "[@Effective Teaching]", f"CHOOSE({_CATEGORY},{_LIMITS})") + "+0",
        lambda them, category, rules: category and training.class_limit(them.teaching, them.level, category, rules),
    )
    secret = standard.SECRET
    notes = standard.NOTES
    level_now = hidden(
        live_column("Level Now", "Their Skill Level in what they teach.", _INSTRUCTOR, _LEVEL, _level_now)
    )


INSTRUCTORS = Table(
    INSTRUCTOR_NAMES.table,
    "Instructors for hire. Your own characters can instruct without a row here if they have a TCH, but a row "
    "shows you their limits.",
    with_keys(columns_of(Instructors), "Instructor", "Skill"),
    key=(Instructors.instructor, Instructors.skill),
)
