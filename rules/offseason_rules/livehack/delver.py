"""One character in the course of a run: their ratings as they now stand, and their rolls."""

from typing import NamedTuple

from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import Change, Journal, RuleError
from offseason_rules.core.names import fold
from offseason_rules.core.walk import Living
from offseason_rules.livehack.contest import sides_rolling, throw
from offseason_rules.livehack.crafting import crafting_bonus
from offseason_rules.livehack.improving import familiarity_bonus
from offseason_rules.livehack.party import Character, Item, Party, Plan, Rating, Routine
from offseason_rules.livehack.specialties import broad

_NO_ROUTINE = Routine()


class Aim(NamedTuple):
    """A skill, or a familiarity with an item, and the bonus to improve it."""

    name: str
    rating: int
    bonus: int
    working: str


class Delver(Living):
    def __init__(self, character: Character, party: Party, dice: Dice, journal: Journal) -> None:
        super().__init__(character, journal)
        self.character, self.rules = character, party.rules
        self.skills, self.items = dict(character.skills), dict(character.items)
        self._attributes, self._dice = party.attributes, dice
        self.follow(None)

    def follow(self, routine: Routine | None) -> None:
        """Take up a Routine, or a step of a package."""
        self.usual = routine or _NO_ROUTINE
        own = self.usual.least_chance
        self.least_chance = self.rules.least_chance if own is None else own
        self.rolling = sides_rolling(self.usual.takes_zero, self.rules.gm_takes_zero)

    def _attribute(self, skill: str) -> tuple[str, int]:
        name = self._attributes[fold(broad(skill))]
        return name, self.character.attributes[name]

    def aim(self, name: str) -> Aim | None:
        """What a roll for this name would improve. None for an unknown skill, or an item not held or with no skill."""
        if skill := self.skills.get(fold(name)):
            attribute, bonus = self._attribute(skill.name)
            return Aim(skill.name, skill.value, bonus, f"{attribute} {bonus}")
        item = self.items.get(fold(name))
        if not item or not item.skill:
            return None
        attribute, score = self._attribute(item.skill)
        known = self.skills.get(fold(item.skill))
        working = f"{item.skill} {known.value if known else 'unknown'} + {attribute} {score}"
        return Aim(item.name, item.familiarity, familiarity_bonus(known.value if known else None, score), working)

    def item(self, name: str) -> Item:
        """An item that they hold. Raises RuleError if they do not."""
        if fold(name) not in self.items:
            raise RuleError(f"{name} is broken or gone")
        return self.items[fold(name)]

    def crafting_bonus(self, item: Item) -> int | None:
        """Their bonus to craft this item, whoever owns it. None if they have none."""
        skill = self.skills.get(fold(item.craft_skill or ""))
        if skill is None:
            return self.character.crafting
        return crafting_bonus(self.character.crafting, skill.value, self._attribute(skill.name)[1])

    def contest(self, room: int, purpose: str, bonus: int, opposition: int, plan: Plan | None) -> tuple[int, str]:
        """The margin of an opposed roll, and its working."""
        takes_zero = plan.takes_zero if plan else self.usual.takes_zero
        typed, gm_typed = (plan.roll, plan.gm_roll) if plan else (None, None)
        own, shown = self._side(room, purpose, typed, takes_zero)
        other, gm_shown = self._side(room, f"against {purpose}", gm_typed, self.rules.gm_takes_zero)
        working = f"{shown} = {bonus + own}, against {opposition} {gm_shown} = {opposition + other}"
        return bonus + own - opposition - other, working

    def before_dice(self, plan: Plan | None) -> tuple[int, int]:
        """What typed dice add to the margin of an opposed roll, and how many of its sides have still to roll."""
        if plan is None:
            return 0, self.rolling
        is_settled = plan.takes_zero or plan.roll is not None
        gm_is_settled = self.rules.gm_takes_zero or plan.gm_roll is not None
        return (plan.roll or 0) - (plan.gm_roll or 0), sides_rolling(is_settled, gm_is_settled)

    def _side(self, room: int, purpose: str, typed: int | None, takes_zero: bool) -> tuple[int, str]:
        if typed is not None:
            return typed, f"+ typed roll {typed}"
        if takes_zero:
            return 0, "taking zero"
        roller = self._dice.roller(self.name, room, purpose)
        plus, minus = sum(throw(roller)), sum(throw(roller))
        return plus - minus, f"+ dice {plus}−{minus}"

    def set_skill(self, room: int, name: str, rating: int, why: str) -> None:
        self.skills[fold(name)] = Rating(name, rating)
        self.record(room, "Skills", name, "Rating", rating, why)

    def set_aim(self, room: int, aim: Aim, rating: int, why: str) -> None:
        if fold(aim.name) in self.skills:
            self.set_skill(room, aim.name, rating, why)
        else:
            self.items[fold(aim.name)] = self.item(aim.name)._replace(familiarity=rating)
            self.record(room, "Items", aim.name, "Familiarity", rating, why)

    def set_feature(self, room: int, item: Item, feature: Rating, why: str) -> None:
        self.items[fold(item.name)] = item._replace(features={**item.features, fold(feature.name): feature})
        key = self.name, item.name, feature.name
        self.journal.changes.append(Change(room, "Item Ratings", key, "Rating", feature.value, why))

    def discard(self, room: int, item: Item, why: str) -> None:
        """Lose a broken item. Its rows stay, emptied and marked, so that undo has somewhere to put it back."""
        del self.items[fold(item.name)]
        key, lost = (self.name, item.name), "lost when the item broke"
        self.journal.changes += [
            Change(room, "Items", key, "Broken", room, why),
            Change(room, "Items", key, "Familiarity", None, lost),
            *(
                Change(room, "Item Ratings", (*key, item.features[each].name), "Rating", None, lost)
                for each in sorted(item.features)
            ),
        ]
