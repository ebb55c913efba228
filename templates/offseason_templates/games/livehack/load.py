"""Reading a checked workbook into a Party."""

from dataclasses import replace
from functools import partial

from offseason_rules.core.names import fold
from offseason_rules.livehack.activities.registry import ACTIVITIES
from offseason_rules.livehack.party import Character, Item, Party, Plan, Rating, Routine
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import names_in
from offseason_templates.games.common.plan_rows import member_fields
from offseason_templates.games.common.planning import coming_plans, is_anyone_active
from offseason_templates.games.common.skill_list import SKILL_LIST, SKILLS
from offseason_templates.games.livehack.characters import Characters, SkillList, Skills
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items
from offseason_templates.games.livehack.plans import Plans, read_plan
from offseason_templates.games.livehack.rooms import Used, coming_uses, dungeon
from offseason_templates.games.livehack.routines import Routines
from offseason_templates.games.livehack.settings import house_rules
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.standard import CHARACTERS, ROUTINES

# When a plan falls due that waits for a retreat which is not yet logged.
NOT_IN_SIGHT = int(WHEN.high) + 1


def load(campaign: Campaign) -> Party:
    return Party(
        characters=tuple(_character(campaign, row) for row in campaign.rows(CHARACTERS)),
        attributes={fold(row[SkillList.skill]): row[SkillList.attribute] for row in campaign.rows(SKILL_LIST)},
        routines={row[Routines.routine]: read_routine(row) for row in campaign.rows(ROUTINES)},
        plans=tuple(_plan(campaign, row) for row in waiting_plans(campaign)),
        dungeon=campaign.derived(dungeon),
        used={(row[Used.character], row[Used.room]): names_in(row, Used.used) for row in coming_uses(campaign)},
        rules=campaign.derived(house_rules),
    )


def due(campaign: Campaign, plan: Row) -> int:
    """The room after which a plan is carried out: its own, or the next retreat if it still waits for one."""
    room, who = plan[Plans.room], plan[Plans.character]
    if not ACTIVITIES[plan[Plans.activity]].waits_for_retreat:
        return room
    # With nobody left to wait, an old plan is history, whose teacher or item may be gone.
    if room <= campaign.now and not is_anyone_active(campaign, who):
        return room
    retreat = campaign.derived(dungeon).next_retreat(room)
    retreat = NOT_IN_SIGHT if retreat is None else retreat
    # Its own retreat may since have been tidied out of the log, and it must not be carried out at another.
    is_done = Plans.applied in plan and (retreat > campaign.now or campaign.is_character(who))
    return room if is_done else retreat


def waiting_plans(campaign: Campaign) -> list[Row]:
    """The plans that a run may still need."""
    return coming_plans(campaign, partial(due, campaign))


def _plan(campaign: Campaign, row: Row) -> Plan:
    return replace(read_plan(row), number=campaign.ticket(row), period=due(campaign, row))


def _character(campaign: Campaign, row: Row) -> Character:
    name = row[Characters.name]
    skills = (Rating(each[Skills.skill], each[Skills.rating]) for each in campaign.owned(SKILLS, name))
    return Character(
        **member_fields(campaign, row),
        attributes={attribute: row[column] for attribute, column in Characters.attributes.items()},
        skills={fold(skill.name): skill for skill in skills},
        items=_whole_items(campaign, name),
        crafting=row[Characters.crafting],
    )


def _whole_items(campaign: Campaign, owner: str) -> dict[str, Item]:
    features: dict[str, dict[str, Rating]] = {}
    for row in campaign.owned(ITEM_RATINGS.name, owner):
        feature = Rating(row[ItemRatings.feature], row[ItemRatings.rating])
        features.setdefault(fold(row[ItemRatings.item]), {})[fold(feature.name)] = feature
    items = {}
    for row in campaign.owned(ITEMS.name, owner):
        if Items.broken not in row:
            name = row[Items.item]
            rated = features.get(fold(name), {})
            items[fold(name)] = Item(name, row[Items.skill], row[Items.familiarity], rated, row[Items.craft_skill])
    return items


def read_routine(row: Row) -> Routine:
    item, feature = row[Routines.craft_item], row[Routines.craft_feature]
    return Routine(
        improve=names_in(row, Routines.improve),
        least_chance=row[Routines.least_chance],
        takes_zero=Routines.take_zero in row,
        craft=(item, feature) if item and feature else None,
    )
