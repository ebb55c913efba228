"""What a forecast asks in LiveHack: how far a Routine takes each rating, what wears down, and what breaks."""

from collections.abc import Iterator

from offseason_rules.core.journal import Journal
from offseason_rules.core.names import fold
from offseason_rules.livehack.delver import Delver
from offseason_rules.livehack.improving import routine_ceiling
from offseason_rules.livehack.party import Party
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.forecasting import routines_ahead
from offseason_templates.games.common.skill_list import SKILLS
from offseason_templates.games.livehack.characters import Skills
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items
from offseason_templates.schema.forecasting import CellKey, Forecasting, Milestone, Question, aims_question
from offseason_templates.schema.period import WHEN


def aims(campaign: Campaign) -> Iterator[Milestone]:
    """For all that a Routine or package improves, the rating at which it stops. For what it crafts, the next point."""
    party: Party = campaign.loaded
    planned: dict[str | None, set[str]] = {}
    for plan in party.plans:
        planned.setdefault(plan.who, set()).add(fold(plan.subject))
    for character in (each for each in party.characters if each.active):
        delver = Delver(character, party, campaign.dice, Journal())
        routines = routines_ahead(character.routine, party.routines, party.packages)
        own_plans = planned.get(character.name, set()) | planned.get(character.routine, set())
        improved = own_plans | {fold(name) for routine in routines for name in routine.improve}
        found: list[Milestone] = []
        for routine in routines:
            delver.follow(routine)
            for name in routine.improve:
                # The bonus for an item grows with its skill.
                item = delver.items.get(fold(name))
                may_change = fold(name) in own_plans or bool(item and fold(item.skill or "") in improved)
                found += _improvement(delver, name, may_change)
            found += _crafting(delver)
        # One step of a package may roll at odds that another would not.
        rolled = {each.cells for each in found if not each.barrier}
        yield from (each for each in found if not (each.barrier and each.cells in rolled))


def _crafting(delver: Delver) -> Iterator[Milestone]:
    if delver.usual.craft and (item := delver.items.get(fold(delver.usual.craft[0]))):
        feature, rating = item.features.get(fold(delver.usual.craft[1])) or (delver.usual.craft[1], 0)
        cell = CellKey(ITEM_RATINGS.name, (delver.name, item.name, feature), ItemRatings.rating.header)
        yield Milestone(delver.name, f"{item.name} {feature} {rating + 1}", (cell,), rating + 1)


def _improvement(delver: Delver, name: str, may_change: bool) -> Iterator[Milestone]:
    if not (aim := delver.aim(name)):
        return
    if fold(name) in delver.skills:
        what, cell = aim.name, CellKey(SKILLS, (delver.name, aim.name), Skills.rating.header)
    else:
        what, cell = f"{aim.name} familiarity", CellKey(ITEMS.name, (delver.name, aim.name), Items.familiarity.header)
    # At a Least Chance of 0 a Routine never stops, so there is only the next point to aim for.
    stop = routine_ceiling(aim.bonus, delver.rolling, delver.least_chance) if delver.least_chance else aim.rating + 1
    if stop is not None and stop > aim.rating:
        yield Milestone(delver.name, f"{what} {stop}", (cell,), stop)
        return
    barrier = None if may_change else f"their Routine makes no roll at a chance under {delver.least_chance * 100:g}%"
    yield Milestone(delver.name, f"{what} {aim.rating + 1}", (cell,), aim.rating + 1, barrier)


def breakages(campaign: Campaign) -> Iterator[Milestone]:
    """Each whole item. Broken holds a room, so any value there means that it broke."""
    party: Party = campaign.loaded
    for character in party.characters:
        for item in character.items.values():
            cell = CellKey(ITEMS.name, (character.name, item.name), Items.broken.header)
            yield Milestone(character.name, item.name, (cell,), int(WHEN.low))


FORECASTING = Forecasting(
    questions=(
        aims_question(aims),
        Question("Items that may break", "Breakage", breakages, "No item broke in any run.", mishaps=True),
    ),
    idle_news=("made no roll", "left "),
    skills_wear_down=True,
)
