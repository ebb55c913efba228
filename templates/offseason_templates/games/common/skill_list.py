"""For games whose characters have rows on Skills, named from the campaign's own Skill List."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import (
    AnyColumn,
    Column,
    Names,
    Offer,
    calculated,
    optional,
    required,
)
from offseason_templates.schema.formulas import equals, lookup, matching
from offseason_templates.schema.kinds import FLAG, PROSE, TEXT
from offseason_templates.schema.standard import CHARACTERS, NAME

T = TypeVar("T", bound=Value)

SKILLS = "Skills"
SKILL_LIST = "Skill List"
SKILL_NAMES = Offer(SKILL_LIST, "Skill")

LISTED_SKILL = required("Skill", "Its name. Add as many as you like.", TEXT, spellings=("Name",), width=24)
SKILL = required(
    "Skill",
    "A name from the Skill List.",
    TEXT,
    spellings=("Ability", "Subject"),
    names=Names("skill", (SKILL_NAMES,)),
    width=22,
)
ORIGIN = optional("Origin", "Where this row came from. It changes no rule.", PROSE, width=44, since=2)
EQUIPPED = optional(
    "Equipped",
    "Type yes if they have what the skill needs, such as tools. The Skill List shows that under Needs. Only "
    "the GM fills this in.",
    FLAG,
)


def require_skills(campaign: Campaign, *names: str) -> None:
    """Report any of the skills that the rules themselves name which has gone from the list."""
    for name in names:
        if not campaign.find(SKILL_LIST, name):
            campaign.problems.append(Problem(SKILL_LIST, f'the rules need the skill "{name}". Add it again.'))


def row_named(campaign: Campaign, table: str, name: str) -> Row:
    """The row with this name. Raises RuleError if it is missing or broken, which leaves a calculated cell blank."""
    row = campaign.find(table, name)
    if row is None or row.broken:
        raise RuleError(f'"{name}" cannot be read on {table}')
    return row


def sound_row(campaign: Campaign, table: str, *key: str) -> Row | None:
    """The row with this key, or None if there is none. Raises RuleError if it is there but broken."""
    row = campaign.find(table, *key)
    if row and row.broken:
        raise RuleError(f"{row.cell()} cannot be read")
    return row


def live_column(
    header: str,
    help_text: str,
    filled: AnyColumn,
    formula: str,
    compute: Callable[[Campaign, Row], T],
    number_format: str | None = None,
) -> Column[T]:
    """A calculated column that is blank until the row has its `filled` cell, and while a name in it is unknown."""
    guarded = f'IF([@{filled.header}]="","",IFERROR({formula},""))'
    return calculated(header, help_text, guarded, compute, number_format=number_format)


def on_roster(name: str) -> str:
    """A formula for whether a name is on Characters."""
    return f"COUNTIF({CHARACTERS}[Name],{equals(name)})>0"


def of_character(column: AnyColumn, name: str) -> str:
    """A formula for a character's cell."""
    return lookup(f"{CHARACTERS}[{column.header}]", f"{CHARACTERS}[Name]", name)


def of_character_among(columns: Iterable[AnyColumn], position: str, name: str) -> str:
    """A formula for a character's cell in the column at this position, from 1."""
    choices = ",".join(f"{CHARACTERS}[{column.header}]" for column in columns)
    return lookup(f"CHOOSE({position},{choices})", f"{CHARACTERS}[Name]", name)


def of_listing(column: AnyColumn, skill: str) -> str:
    """A formula for a skill's cell on the Skill List."""
    return lookup(f"SkillList[{column.header}]", "SkillList[Skill]", skill)


def of_skill(column: AnyColumn, character: str, skill: str) -> str:
    """A formula for a number in a character's row of Skills, or 0 if they have none."""
    return f"SUMIFS(Skills[{column.header}],{matching(SKILLS, Character=character, Skill=skill)})"


def check_hired(
    campaign: Campaign,
    row: Row,
    teacher: AnyColumn,
    own_values: Sequence[AnyColumn],
    needed: Sequence[AnyColumn],
) -> None:
    """Check a row about the teacher named in the column `teacher`, and give a character's name its proper spelling.

    `own_values` are the cells that only an outsider uses, and `needed` those that an outsider must have.
    """
    name = row[teacher]
    if character := campaign.find(CHARACTERS, name):
        row[teacher] = character[NAME]
        for column in own_values:
            if column in row:
                text = f"{name} is on the roster, so their own {column.header} is used and this is not"
                campaign.warn(row, column, text)
    elif not any(column in row for column in own_values):
        slip = nearest(name, (each.get(NAME, "") for each in campaign.tables[CHARACTERS]))
        cure = f"For an outsider, fill in {', '.join(column.header for column in needed)}."
        campaign.problem(row, teacher, unknown("character", name, slip, cure))
    else:
        for column in needed:
            if column not in row:
                text = f"{column.header} must be filled in, since {name} is not on the roster"
                campaign.problem(row, column, text)
