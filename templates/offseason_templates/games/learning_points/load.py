"""Reading a checked campaign into a World."""

from fractions import Fraction

from offseason_rules.core.arithmetic import exact
from offseason_rules.core.names import fold
from offseason_rules.learning_points.activities.instruction import Instruction
from offseason_rules.learning_points.activities.practice import Practice
from offseason_rules.learning_points.activities.registry import DEEDS
from offseason_rules.learning_points.world import TEACHING, Character, Plan, Task, World
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.plan_rows import member_fields, open_plans, planned_fields, routine_rows
from offseason_templates.games.common.skill_list import EQUIPPED, row_named
from offseason_templates.games.learning_points.lists import SKILL_LIST, SkillList, house_rules
from offseason_templates.games.learning_points.plans import SHARE, Plans, Routines
from offseason_templates.games.learning_points.roster import (
    CHARACTERS,
    INSTRUCTORS,
    SKILLS,
    Characters,
    Instructors,
    Skills,
    instructor_of,
)


def load(campaign: Campaign) -> World:
    return World(
        characters=tuple(_character(campaign, row) for row in campaign.rows(CHARACTERS.name)),
        routines={
            name: tuple(sorted((routine_task(campaign, row) for row in rows), key=lambda task: fold(task.skill)))
            for name, rows in routine_rows(campaign).items()
        },
        plans=tuple(
            Plan(**planned_fields(campaign, row), length=row[Plans.months], task=planned_task(campaign, row))
            for row in live_plans(campaign)
        ),
        hired={
            (row[Instructors.instructor], row[Instructors.skill]): instructor_of(campaign, row)
            for row in campaign.rows(INSTRUCTORS.name)
            if not campaign.is_character(row[Instructors.instructor])
        },
        categories={
            row[SkillList.skill]: category
            for row in campaign.rows(SKILL_LIST.name)
            if (category := row[SkillList.category])
        },
        teaching=row_named(campaign, SKILL_LIST.name, TEACHING)[SkillList.skill],
        rules=campaign.derived(house_rules),
    )


def _character(campaign: Campaign, row: Row) -> Character:
    skills = campaign.owned(SKILLS.name, row[Characters.name])
    return Character(
        **member_fields(campaign, row),
        reason=row[Characters.reason],
        mental_total=row[Characters.mental_total],
        tch=row[Characters.tch],
        xp=row[Characters.xp],
        level=row[Characters.level],
        points={each[Skills.skill]: each[Skills.lp] for each in skills},
        carried={each[Skills.skill]: exact(part) for each in skills if (part := each[Skills.carried])},
    )


def routine_task(campaign: Campaign, row: Row) -> Task:
    """The task of a row of Routines or Packages. With an Instructor it is instruction, and else practice."""
    skill, instructor = row[Routines.skill], row.get(Routines.instructor, "")
    activity = Instruction.name if instructor else Practice.name
    return Task(activity, skill, instructor, share_of(row), _lacks(campaign, row, skill), row.get(Routines.until))


def planned_task(campaign: Campaign, row: Row) -> Task:
    skill = row.get(Plans.skill, "")
    return Task(
        activity=row[Plans.activity],
        skill=skill,
        instructor=row.get(Plans.instructor, ""),
        share=share_of(row),
        lacks=_lacks(campaign, row, skill),
        amount=row[Plans.amount],
        dice=row.get(Plans.dice, ""),
    )


def share_of(row: Row) -> Fraction | None:
    share = row.get(SHARE)
    return None if share is None else exact(share)


def _lacks(campaign: Campaign, row: Row, skill: str) -> str | None:
    """What a skill Needs, unless this row says that it is at hand."""
    listed = campaign.find(SKILL_LIST.name, skill)
    return listed.get(SkillList.needs) if listed and EQUIPPED not in row else None


def live_plans(campaign: Campaign) -> list[Row]:
    """The plans that a run may still carry out."""
    return open_plans(campaign, DEEDS, lambda row: row[Plans.months])
