"""Crafting one rating of one item on a retreat."""

from collections.abc import Iterator
from fractions import Fraction

from offseason_rules.core.activities import Gain, Limit, Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.core.odds import Odds
from offseason_rules.livehack.activities.base import DICE, RoomActivity, item_objections
from offseason_rules.livehack.crafting import is_broken
from offseason_rules.livehack.delver import Delver
from offseason_rules.livehack.facts import Facts
from offseason_rules.livehack.improving import worth_rolling
from offseason_rules.livehack.party import Item, Plan, Rating
from offseason_rules.livehack.specialties import broad, is_specialty
from offseason_rules.livehack.visit import Visit

# Specialties of one rating all begin alike, so only a very near name is taken for a slip.
_SLIP_LIKENESS = 0.88


class Craft(RoomActivity):
    name = "craft"
    told = "worked on {subject}[ with {source}]"
    help = (
        "On the next retreat, makes one attempt to raise a Feature of the item under Subject. "
        "With is the item's owner, if that is someone else."
    )
    order = 40
    needs = ("Subject", "Feature")
    takes = ("With", "Bonus", *DICE)
    waits_for_retreat = True
    limits = (Limit("a retreat allows one crafting attempt", "Room"),)
    gains = (Gain("+1 at {chance}, breaks at {break_chance}", when="has odds"),)
    attempt = "craft"

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        if plan.bonus is None and (cell := facts.blank_crafting(plan.who)):
            item = facts.item(plan.other or plan.who, plan.subject)
            if not (item and item.craft_skill):
                yield Objection("Bonus", f"crafting needs a bonus, here or in {cell}, or the item's Craft Skill")
            elif not facts.will_know(plan.who, item.craft_skill):
                text = f"{plan.who} does not know {item.craft_skill}, so crafting needs a bonus, here or in {cell}"
                yield Objection("Bonus", text, is_warning=True)
        # Under a Routine's plan with no owner, each crafts an item of their own, which some may lack.
        if plan.other or facts.is_character(plan.who):
            owner = plan.other or plan.who
            yield from item_objections(owner, plan.subject, facts)
            if facts.item(owner, plan.subject):
                yield from _feature_objections(owner, plan.subject, plan.feature, facts)

    def why_gm_only(self, plan: Plan) -> str | None:
        if plan.other and fold(plan.other) != fold(plan.who):
            return "only the GM lets one character risk another's item"
        return None

    def play(self, delver: Delver, plan: Plan, visit: Visit) -> str:
        owner = visit.delver(plan.other or delver.name)
        item = owner.item(plan.subject)
        bonus = delver.crafting_bonus(item) if plan.bonus is None else plan.bonus
        if bonus is None:
            lack = f", and do not know {item.craft_skill}" if item.craft_skill else ""
            raise RuleError(f"they have no Crafting bonus{lack}")
        return _craft(delver, visit.room, bonus, owner, item, _feature_of(item, plan.feature), plan)

    def play_unplanned(self, delver: Delver, visit: Visit) -> str | None:
        """Craft the item of their own that their Routine names, at good odds and with little risk of breaking it."""
        if not delver.usual.craft:
            return None
        item_name, feature_name = delver.usual.craft
        item, rules = delver.items.get(fold(item_name)), delver.rules
        if item is None or (bonus := delver.crafting_bonus(item)) is None:
            return None
        feature = _feature_of(item, feature_name)
        if not worth_rolling(bonus - rules.crafting.opposition(feature.value), delver.rolling, delver.least_chance):
            reason = "the odds of success are too poor"
        elif rules.crafting.break_chance(bonus, feature.value, delver.rolling) > Fraction(str(rules.most_breakage)):
            reason = "it might too easily break"
        else:
            return _craft(delver, visit.room, bonus, delver, item, feature, None)
        delver.tell(visit.room, f"left {item.name} alone: {reason}")
        return f"left {item.name} alone: {reason}"


def _feature_objections(owner: str, item: str, feature: str, facts: Facts) -> Iterator[Objection]:
    if facts.has_feature(owner, item, feature):
        return
    rated = facts.features(owner, item)
    if not facts.has_feature(owner, item, broad(feature)):
        cure = 'Add it on Item Ratings, or write a new specialty like so: "Damage: Sharpness".'
        yield Objection("Feature", unknown(f"feature of {item}", broad(feature), nearest(broad(feature), rated), cure))
    elif slip := nearest(feature, filter(is_specialty, rated), _SLIP_LIKENESS):
        text = f'"{feature}" is a new specialty, which starts at 0. Did you mean "{slip}"?'
        yield Objection("Feature", text, is_warning=True)


def _feature_of(item: Item, name: str) -> Rating:
    """The item's rating of this name. A new specialty of a rating that it has starts at 0."""
    if fold(broad(name)) not in item.features:
        raise RuleError(f"{item.name} has no {broad(name)}")
    return item.features.get(fold(name)) or Rating(name, 0)


def _craft(
    crafter: Delver, room: int, bonus: int, owner: Delver, item: Item, feature: Rating, plan: Plan | None
) -> str:
    crafting = crafter.rules.crafting

    def odds() -> Odds:
        typed, rolling = crafter.before_dice(plan)
        outcomes = crafting.outcomes(bonus + typed, feature.value, rolling)
        chances = {rating - feature.value: chance for rating, chance in outcomes.items()}
        return Odds(f"{item.name} {feature.name}", chances, breaks=outcomes[-1])

    crafter.journal.expect(odds)
    margin, working = crafter.contest(room, "crafting", bonus, crafting.opposition(feature.value), plan)
    rating = crafting.rating_after(feature.value, margin)
    by = "" if owner is crafter else f" by {crafter.name}"
    outcome = "success" if rating > feature.value else f"missed by {-margin}"
    why = f"crafting {feature.name}{by}: bonus {bonus} {working}: {outcome}"
    if rating == feature.value:
        crafter.tell(room, f"failed to improve {item.name}, but did it no harm")
        return f"{why}, no harm done"
    if is_broken(rating):
        owner.discard(room, item, f"{why}, which leaves {rating}")
        owner.tell(room, f"lost {item.name}, broken in crafting{by}")
    else:
        owner.set_feature(room, item, Rating(feature.name, rating), why)
    return f"crafted {item.name}" if owner is crafter else f"crafted for {owner.name}"
