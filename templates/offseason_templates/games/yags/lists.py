"""The rules as cells: Settings, the look-up tables and the lists of skills and attributes."""

from collections.abc import Iterator

from offseason_rules.core.arithmetic import exact
from offseason_rules.core.names import fold
from offseason_rules.yags import attributes
from offseason_rules.yags.house_rules import PACES, RATE_NAMES, STANDARD, STEADY, HouseRules, Pace
from offseason_rules.yags.world import AUTHOR, TEACH
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common import skill_list
from offseason_templates.games.common.band_tables import band_table, bands_of
from offseason_templates.schema.columns import Column, Offer, optional, required, with_default
from offseason_templates.schema.kinds import FLAG, TEXT, YES, Choice, Number, Whole
from offseason_templates.schema.tables import Cells, Table, columns_of

LEVEL = Whole(0, 999)
SMALL = Whole(0, 99)
MODIFIER = Whole(-99, 99)
A_SOURCE = "a source"


def _rate(field: str, help_text: str, kind: Whole) -> Column[int]:
    standard_rate: int = getattr(STANDARD, field)
    return with_default(RATE_NAMES[field], help_text, kind, default=standard_rate)


class Rates:
    """The rows of Settings that hold house rules."""

    alone_quality = _rate("alone_quality", "The quality of study with no teacher and no book.", SMALL)
    knowledge_margin = _rate(
        "knowledge_margin",
        "When a knowledge is learned from a teacher or a book, it gains 1 more XP each time that the roll beats "
        "the target by this much.",
        Whole(1, 99),
    )
    gap_penalty = _rate(
        "gap_penalty", "The quality that a book loses for each level that it is above its reader.", SMALL
    )
    author_margin = _rate("author_margin", "How far a book's level must be below its author's in the subject.", SMALL)
    attribute_cost = _rate(
        "attribute_cost", "An attribute's level costs this many times its number in XP.", Whole(1, 99)
    )
    attribute_target = _rate(
        "attribute_target",
        "The check after training must reach the attribute's level multiplied by this number.",
        SMALL,
    )
    training_weeks = _rate("training_weeks", "The weeks of training that earn one check.", Whole(1, 99))
    writing_time = with_default(
        RATE_NAMES["writing_time"],
        "The share of the usual time that books take. Lower it for typewriters or computers.",
        Number(0.01, 10),
        default=float(STANDARD.writing_time),
        number_format="0%",
    )


HOUSE_RULES = columns_of(Rates)

# Columns of Characters, which formulas on several sheets read.
ATTRIBUTE_COLUMNS = {
    name: with_default(name, f"Their {name}, or blank for {average}.", SMALL, default=average, spellings=(name[:3],))
    for name, average in attributes.AVERAGE.items()
}
STUDY_MODIFIER = with_default(
    "Study Modifier",
    "A bonus or penalty to all their study rolls, such as one from an advantage or a disadvantage.",
    MODIFIER,
    default=0,
)

TARGETS = band_table(
    "Targets",
    "What a week's study must roll, by the skill's level.",
    optional("Level", "The lowest level that this row holds for. It holds until the next row begins.", LEVEL),
    optional("Target", "The total that earns XP.", LEVEL),
    STANDARD.targets,
)
QUALITIES = band_table(
    "Qualities",
    "A teacher's quality from Empathy × Teach, and an author's from Empathy × Author.",
    optional("Product", "The lowest product that this row holds for. It holds until the next row begins.", LEVEL),
    optional("Quality", "What the student's Intelligence is multiplied by.", SMALL),
    STANDARD.qualities,
)
CLASS_SIZES = band_table(
    "Class Sizes",
    "The quality that a teacher loses to a class.",
    optional(
        "Students", "The smallest class that this row holds for. It holds until the next row begins.", Whole(1, 99999)
    ),
    optional("Penalty", "Taken off the teacher's quality.", SMALL),
    STANDARD.class_penalties,
)
WRITING_TIMES = band_table(
    "Writing Times",
    "How long a book takes to write. None can be above the last row's level.",
    optional("Level", "The book's level.", SMALL),
    optional("Weeks", "The weeks that it takes at a steady pace, with pen and ink.", Whole(1, 9999)),
    STANDARD.writing_times,
)
BAND_TABLES = (TARGETS, QUALITIES, CLASS_SIZES, WRITING_TIMES)


class Paces:
    pace = required("Pace", "Its name on Plans.", TEXT, width=16)
    time = required("Time", "The share of the usual time.", Number(0.01, 10), number_format="0%")
    penalty = required("Penalty", "Taken off the book's quality.", SMALL)


def _pace_cells(pace: Pace) -> Cells:
    return {Paces.pace: pace.name, Paces.time: float(pace.time), Paces.penalty: pace.penalty}


PACE_LIST = Table(
    "Paces",
    "How an author may hurry. A plan with no Pace takes the usual time and loses nothing.",
    columns_of(Paces),
    key=(Paces.pace,),
    rows=lambda: map(_pace_cells, PACES[1:]),
    reference=True,
)


class Attributes:
    attribute = required("Attribute", "A column of Characters.", Choice(tuple(attributes.AVERAGE)))
    trains = optional("Trains", "Type yes if training can raise it.", FLAG)
    takes_xp = optional("Takes XP", "Type yes if awarded XP can raise it.", FLAG)


def _attribute_cells(name: str) -> Cells:
    return {
        Attributes.attribute: name,
        Attributes.trains: YES if name in attributes.TRAINED else None,
        Attributes.takes_xp: YES if name in attributes.BOUGHT else None,
    }


ATTRIBUTES = Table(
    "Attributes",
    "How each attribute may rise.",
    columns_of(Attributes),
    key=(Attributes.attribute,),
    rows=lambda: map(_attribute_cells, attributes.AVERAGE),
    reference=True,
)
ATTRIBUTE_NAMES = Offer(ATTRIBUTES.name, Attributes.attribute.header)


class SkillList:
    skill = skill_list.LISTED_SKILL
    knowledge = optional(
        "Knowledge",
        "Type yes if it is a knowledge. A knowledge can be learned from books, and is learned faster from a teacher.",
        FLAG,
    )
    simple = optional("Simple", "Type yes if its first level can be picked up in a day.", FLAG)
    needs = optional(
        "Needs",
        "Anything that it takes to study this alone, such as tools. A Routine or plan for it must then have yes "
        f"under Equipped. A knowledge always needs {A_SOURCE}.",
        TEXT,
        width=18,
    )


_STARTERS: tuple[tuple[Cells, tuple[str, ...]], ...] = (
    ({}, ("Athletics", "Awareness", "Brawl", "Charm", "Guile", "Sleight", "Stealth", "Survival", TEACH, AUTHOR)),
    ({SkillList.simple: YES}, ("Bow", "Melee", "Ride", "Throw")),
    ({SkillList.simple: YES, SkillList.needs: "water"}, ("Swim",)),
    ({SkillList.needs: "tools"}, ("Blacksmith", "Carpentry")),
    ({SkillList.knowledge: YES}, ("Ancient History", "Law", "Medicine", "Navigation")),
)


def _starter_skills() -> Iterator[Cells]:
    rows = {name: cells for cells, names in _STARTERS for name in names}
    return ({SkillList.skill: name, **rows[name]} for name in sorted(rows))


SKILL_LIST = Table(
    skill_list.SKILL_LIST,
    "Your campaign's skills. These few are only a start: change them and add your own.",
    columns_of(SkillList),
    key=(SkillList.skill,),
    rows=_starter_skills,
    reference=True,
)


def house_rules(campaign: Campaign) -> HouseRules:
    """The campaign's own tables and rates. Ask through Campaign.derived, so that they are read once."""
    return HouseRules(
        targets=bands_of(campaign, TARGETS),
        qualities=bands_of(campaign, QUALITIES),
        class_penalties=bands_of(campaign, CLASS_SIZES),
        writing_times=bands_of(campaign, WRITING_TIMES),
        alone_quality=campaign.setting(Rates.alone_quality),
        knowledge_margin=campaign.setting(Rates.knowledge_margin),
        gap_penalty=campaign.setting(Rates.gap_penalty),
        author_margin=campaign.setting(Rates.author_margin),
        writing_time=exact(campaign.setting(Rates.writing_time)),
        attribute_cost=campaign.setting(Rates.attribute_cost),
        attribute_target=campaign.setting(Rates.attribute_target),
        training_weeks=campaign.setting(Rates.training_weeks),
    )


def pace_of(row: Row) -> Pace:
    return Pace(row[Paces.pace], exact(row[Paces.time]), row[Paces.penalty])


def pace_named(campaign: Campaign, name: str | None) -> Pace:
    return STEADY if name is None else pace_of(skill_list.row_named(campaign, PACE_LIST.name, name))


def is_attribute(name: str) -> bool:
    return fold(name) in map(fold, attributes.AVERAGE)


def says_yes(campaign: Campaign, table: Table, name: str, column: Column[str | None]) -> bool:
    """Whether a list has a row with this name that says yes in this column."""
    row = campaign.find(table.name, name)
    return row is not None and column in row


def needs(campaign: Campaign, skill: str) -> str | None:
    """What studying a skill alone takes, if anything."""
    row = campaign.find(SKILL_LIST.name, skill)
    if row is None:
        return None
    return row.get(SkillList.needs, A_SOURCE if SkillList.knowledge in row else None)
