"""Checking each row of Plans against what its Activity declares."""

from collections.abc import Iterable
from functools import partial

from offseason_rules.core.names import fold
from offseason_rules.livehack.activities.base import RoomActivity, dice_objections
from offseason_rules.livehack.activities.registry import ACTIVITIES
from offseason_rules.livehack.facts import HeldItem
from offseason_rules.livehack.specialties import broad, spelled
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common.activities import has_its_cells, report
from offseason_templates.games.common.name_lists import Speller, names_in, respell_cells
from offseason_templates.games.common.plan_limits import refuse_over_limits
from offseason_templates.games.common.planning import warn_of_late_plans
from offseason_templates.games.common.skill_list import SKILL_LIST, SKILLS
from offseason_templates.games.livehack.characters import Characters, skill_name
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, SKILLS_AND_ITEMS, ItemRatings, Items
from offseason_templates.games.livehack.load import NOT_IN_SIGHT, due, waiting_plans
from offseason_templates.games.livehack.plans import Plans, read_plan
from offseason_templates.games.livehack.rooms import USED, Used
from offseason_templates.schema.columns import AnyColumn, Names
from offseason_templates.schema.standard import CHARACTER_NAMES, CHARACTERS


def skill_or_item(campaign: Campaign, can_wait: bool = False) -> Speller:
    """A function that spells a skill, a specialty or anybody's item."""
    either = offered_name(campaign, Names("skill or item", SKILLS_AND_ITEMS.offers, can_wait=can_wait))
    skill = skill_name(campaign)
    return lambda text: skill(text) if campaign.find(SKILL_LIST, broad(text)) else either(text)


def check_plans(campaign: Campaign) -> None:
    plans = waiting_plans(campaign)
    warn_of_late_plans(campaign, plans)
    spellers = {
        Plans.subject: skill_or_item(campaign),
        Plans.with_: offered_name(campaign, Names("character", (CHARACTER_NAMES,))),
        Plans.feature: spelled,
    }
    sound = [
        row for row in plans if has_its_cells(campaign, row, _activity(row)) and respell_cells(campaign, row, spellers)
    ]
    facts = _SheetFacts(campaign, sound)
    for row in sound:
        plan = read_plan(row)
        if due(campaign, row) == NOT_IN_SIGHT and plan.period <= campaign.now:
            campaign.warn(row, Plans.room, "this is still waiting for a retreat. Log one on Rooms.")
        report(campaign, row, [*dice_objections(plan, facts), *_activity(row).objections(plan, facts)])
    # Until a retreat is logged, nobody can tell which plans will share it.
    dated = [row for row in plans if due(campaign, row) != NOT_IN_SIGHT]
    refuse_over_limits(campaign, dated, partial(due, campaign))


def _activity(plan: Row) -> RoomActivity:
    return ACTIVITIES[plan[Plans.activity]]


class _SheetFacts:
    """The rules' Facts, answered from a campaign and those of its plans that have their cells."""

    def __init__(self, campaign: Campaign, plans: Iterable[Row]) -> None:
        self._campaign = campaign
        lessons = (row for row in plans if _activity(row).gives_skill)
        self._lessons = {(row[Plans.character], fold(row.get(Plans.subject, ""))) for row in lessons}

    def is_character(self, name: str) -> bool:
        return self._campaign.is_character(name)

    def is_skill(self, name: str) -> bool:
        return self._campaign.find(SKILL_LIST, broad(name)) is not None

    def knows(self, character: str, skill: str) -> bool:
        return self._campaign.find(SKILLS, character, skill) is not None

    def will_know(self, character: str, skill: str) -> bool:
        row = self._campaign.find(CHARACTERS, character)
        pupils = (character, row[Characters.routine] if row else None)
        return self.knows(character, skill) or any((who, fold(skill)) in self._lessons for who in pupils)

    def used(self, character: str, room: int) -> tuple[str, ...] | None:
        row = self._campaign.find(USED.name, character, str(room))
        return names_in(row, Used.used) if row else None

    def item(self, owner: str, name: str) -> HeldItem | None:
        row = self._campaign.find(ITEMS.name, owner, name)
        return HeldItem(Items.broken in row, _blank_cell(row, Items.skill), row.get(Items.craft_skill)) if row else None

    def has_feature(self, owner: str, item: str, feature: str) -> bool:
        return self._campaign.find(ITEM_RATINGS.name, owner, item, feature) is not None

    def features(self, owner: str, item: str) -> list[str]:
        rows = self._campaign.owned(ITEM_RATINGS.name, owner)
        return [row[ItemRatings.feature] for row in rows if fold(row[ItemRatings.item]) == fold(item)]

    def blank_crafting(self, character: str) -> str | None:
        row = self._campaign.find(CHARACTERS, character)
        return _blank_cell(row, Characters.crafting) if row else None


def _blank_cell(row: Row, column: AnyColumn) -> str | None:
    """The cell's address if it is blank. In a row that did not read cleanly, it may only seem to be."""
    return None if column in row or row.broken else row.cell(column)
