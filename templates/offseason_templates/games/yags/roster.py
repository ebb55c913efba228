"""The sheets that hold the characters: their attributes, skills and training."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from offseason_rules.core.journal import Value
from offseason_rules.yags import odds, study
from offseason_rules.yags.attributes import AVERAGE, INTELLIGENCE, tested_attribute
from offseason_rules.yags.levels import Score
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common import packages, skill_list
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.skill_list import live_column, row_named
from offseason_templates.games.yags import formulas
from offseason_templates.games.yags.lists import (
    ATTRIBUTE_COLUMNS,
    ATTRIBUTES,
    LEVEL,
    SMALL,
    STUDY_MODIFIER,
    Attributes,
    Rates,
    house_rules,
    says_yes,
)
from offseason_templates.schema import standard
from offseason_templates.schema.columns import required, with_default
from offseason_templates.schema.formulas import setting
from offseason_templates.schema.kinds import Choice, Whole
from offseason_templates.schema.period import Period
from offseason_templates.schema.tables import Table, columns_of

WEEK = Period("Week", per_year=52, longer={"months": 4})
NEVER = "never"
XP = Whole(0, 9999)


class Characters:
    name = standard.NAME
    player = standard.PLAYER
    keeper = standard.KEEPER
    updated = standard.updated_column(WEEK)
    status = standard.STATUS
    routine = packages.ROUTINE_OR_PACKAGE
    attributes = ATTRIBUTE_COLUMNS
    open_xp = with_default("Open XP", "Awarded XP that the player has yet to spend.", XP, default=0)
    study_modifier = STUDY_MODIFIER
    secret = standard.SECRET
    notes = standard.NOTES
    gm_notes = standard.GM_NOTES
    package_began = packages.BEGAN


CHARACTERS = Table(
    standard.CHARACTERS,
    "One row for each character, with their attributes.",
    columns_of(Characters),
    key=(Characters.name,),
    owner=Characters.name,
)


def skill_score(row: Row) -> Score:
    """The score that a row of Skills holds."""
    return Score(row[Skills.level], row[Skills.xp])


def _owner(campaign: Campaign, row: Row) -> Row:
    return row_named(campaign, standard.CHARACTERS, row[standard.CHARACTER])


def attribute_score(campaign: Campaign, row: Row) -> Score:
    """The score of the attribute that a row of Training is about."""
    return Score(_owner(campaign, row)[Characters.attributes[row[Training.attribute]]], row[Training.xp])


def _chances_alone(campaign: Campaign) -> Callable[[Row], Fraction]:
    rules = campaign.derived(house_rules)
    known: dict[tuple[int, int, int], Fraction] = {}

    def chance(row: Row) -> Fraction:
        owner = _owner(campaign, row)
        intelligence, modifier = owner[Characters.attributes[INTELLIGENCE]], owner[Characters.study_modifier]
        level = row[Skills.level]
        case = intelligence, modifier, level
        if case not in known:
            known[case] = odds.Course(intelligence, rules.alone_quality, modifier=modifier, rules=rules).chance(level)
        return known[case]

    return chance


def _to_next(campaign: Campaign, row: Row) -> int:
    return skill_score(row).xp_to(row[Skills.level] + 1)


def _weeks_alone(campaign: Campaign, row: Row) -> Value:
    chance = campaign.derived(_chances_alone)(row)
    return _to_next(campaign, row) / float(chance) if chance else NEVER


_INTELLIGENCE = formulas.attribute(INTELLIGENCE, "[@Character]")


class Skills:
    character = standard.CHARACTER
    skill = skill_list.SKILL
    level = with_default(
        "Level",
        "Their level in the skill, or blank for 0. A run raises it as soon as the XP pays for the next level.",
        LEVEL,
        default=0,
        spellings=("Score",),
    )
    xp = with_default(
        "XP",
        "The XP that they have toward the next level. A level costs its own number, so going from 3 to 4 takes 4 XP.",
        XP,
        default=0,
        spellings=("Experience",),
    )
    to_next = live_column("To Next", "XP still needed for the next level.", skill, "[@Level]+1-[@XP]", _to_next)
    target = live_column(
        "Target",
        "The total that a week's study roll must reach to earn XP.",
        skill,
        formulas.target("[@Level]+0"),
        lambda campaign, row: study.target(row[Skills.level], campaign.derived(house_rules)),
    )
    chance_alone = live_column(
        "Chance Alone",
        "The chance that a week of studying alone earns 1 XP, if they have whatever the skill Needs.",
        skill,
        formulas.chance(
            formulas.margin("[@Character]", _INTELLIGENCE, setting(Rates.alone_quality.header), "[@Target]")
        ),
        lambda campaign, row: float(campaign.derived(_chances_alone)(row)),
        "0%",
    )
    weeks_alone = live_column(
        "Weeks Alone",
        "How many weeks of studying alone the next level takes, on average.",
        skill,
        f'IF([@Chance Alone]=0,"{NEVER}",[@To Next]/[@Chance Alone])',
        _weeks_alone,
        "0.0",
    )


SKILLS = Table(
    skill_list.SKILLS,
    "One row for each skill of each character. Runs add a row for a new skill.",
    columns_of(Skills),
    key=(Skills.character, Skills.skill),
    owner=Skills.character,
)


def _attribute_to_next(campaign: Campaign, row: Row) -> int:
    score = attribute_score(campaign, row)
    return score.xp_to(score.level + 1, campaign.derived(house_rules).attribute_cost)


def _training_chance(campaign: Campaign, row: Row) -> float | None:
    if not says_yes(campaign, ATTRIBUTES, row[Training.attribute], Attributes.trains):
        return None
    owner = _owner(campaign, row)
    levels = {name: owner[column] for name, column in Characters.attributes.items()}
    trained = row[Training.attribute]
    tested = levels[tested_attribute(trained, levels.__getitem__)]
    return float(odds.training_chance(tested, levels[trained], rules=campaign.derived(house_rules)))


def _own_level(name: str, campaign: Campaign, row: Row) -> int:
    return _owner(campaign, row)[Characters.attributes[name]]


_TRAINING_MARGIN = formulas.training_margin("[@Attribute]", "[@Level]")


class Training:
    character = standard.CHARACTER
    attribute = required("Attribute", "The attribute being raised.", Choice(tuple(AVERAGE)))
    xp = with_default("XP", "XP toward the next level.", XP, default=0)
    weeks = with_default("Weeks", "Weeks of training since the last check.", SMALL, default=0)
    level = live_column(
        "Level",
        "The attribute's level, from the Characters sheet.",
        attribute,
        formulas.any_attribute("[@Attribute Number]", "[@Character]"),
        lambda campaign, row: attribute_score(campaign, row).level,
    )
    to_next = live_column(
        "To Next",
        "XP still needed for the next level.",
        attribute,
        f"{setting(Rates.attribute_cost.header)}*([@Level]+1)-[@XP]",
        _attribute_to_next,
    )
    chance = live_column(
        "Chance",
        "The chance that a month's training earns 1 XP. It is blank if the attribute cannot be trained.",
        attribute,
        f'IF({formulas.trains("[@Attribute]")},{formulas.chance(_TRAINING_MARGIN)},"")',
        _training_chance,
        "0%",
    )
    attribute_number = hidden(
        live_column(
            "Attribute Number",
            "Which of the attributes it is, in their order on Characters.",
            attribute,
            formulas.attribute_number("[@Attribute]"),
            lambda campaign, row: list(AVERAGE).index(row[Training.attribute]) + 1,
        )
    )
    tested = tuple(
        hidden(
            live_column(
                f"Own {name}",
                f"Their {name}, which may make the check.",
                standard.CHARACTER,
                formulas.attribute(name, "[@Character]"),
                partial(_own_level, name),
            )
        )
        for name in formulas.TESTED
    )


TRAINING = Table(
    "Training",
    "Progress toward each attribute's next level. Runs fill it in.",
    with_keys(columns_of(Training), "Character"),
    key=(Training.character, Training.attribute),
    owner=Training.character,
)
