"""Reading a checked workbook into a World."""

from offseason_rules.srp.world import Ability, Character, ListedSkill, Routine, Source, World
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import names_in
from offseason_templates.games.common.plan_rows import member_fields
from offseason_templates.games.common.planning import coming_plans
from offseason_templates.games.common.skill_list import SKILL_LIST, SKILLS
from offseason_templates.games.srp.lists import ABILITY_LIST, RACES, SkillList, house_rules
from offseason_templates.games.srp.plans import read_plan
from offseason_templates.games.srp.sheets import (
    ABILITIES,
    SOURCES,
    Abilities,
    Characters,
    Routines,
    Skills,
    Sources,
    maximum_of,
)
from offseason_templates.schema.standard import CHARACTERS, ROUTINES


def load(campaign: Campaign) -> World:
    return World(
        characters=tuple(_character(campaign, row) for row in campaign.rows(CHARACTERS)),
        skills={row[SkillList.skill]: _listed_skill(row) for row in campaign.rows(SKILL_LIST)},
        routines={row[Routines.routine]: read_routine(row) for row in campaign.rows(ROUTINES)},
        sources={row[Sources.source]: _source(row) for row in campaign.rows(SOURCES.name)},
        plans=tuple(read_plan(row, campaign.ticket(row)) for row in coming_plans(campaign)),
        rules=campaign.derived(house_rules),
    )


def _character(campaign: Campaign, row: Row) -> Character:
    name = row[Characters.name]
    return Character(
        **member_fields(campaign, row),
        skills={each[Skills.skill]: each[Skills.score] for each in campaign.owned(SKILLS, name)},
        abilities=_abilities(campaign, row),
        saved=row[Characters.saved_er],
        spirit=row[Characters.spirit],
        spirit_rose=row[Characters.spirit_rose],
        faithful=Characters.faithful in row,
    )


def _abilities(campaign: Campaign, character: Row) -> dict[str, Ability]:
    """Those that they have a row for, and at 0 any other for which their race has a maximum."""
    name = character[Characters.name]
    modifiers = {row[Abilities.ability]: row[Abilities.modifier] for row in campaign.owned(ABILITIES.name, name)}
    race = character.get(Characters.race, "")
    racial = (row.key[0] for row in campaign.rows(ABILITY_LIST.name) if campaign.find(RACES.name, race, row.key[0]))
    return {each: Ability(modifiers.get(each, 0), maximum_of(campaign, name, each)) for each in (*modifiers, *racial)}


def _listed_skill(row: Row) -> ListedSkill:
    return ListedSkill(row[SkillList.ability], is_spell=SkillList.faithful_spell in row)


def read_routine(row: Row) -> Routine:
    return Routine(
        level=row[Routines.level],
        skills=names_in(row, Routines.skills),
        abilities=names_in(row, Routines.abilities),
        save=row[Routines.save],
        source=row[Routines.source],
    )


def _source(row: Row) -> Source:
    return Source(row[Sources.source], names_in(row, Sources.skills), row[Sources.limit])
