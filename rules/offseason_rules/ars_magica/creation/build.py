"""Building a new character from packages: age, Affinity, the cap, and where spare XP goes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

from offseason_rules.ars_magica.character.ability_list import SUPERNATURAL
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.packages import (
    NATIVE_LANGUAGE,
    WEALTH_PACE,
    XP_A_YEAR,
    Choice,
    Package,
    read_slot,
    shares_of,
)
from offseason_rules.ars_magica.character.scores import Ability, with_affinity, xp_for
from offseason_rules.ars_magica.character.virtues import Virtue, Wealth
from offseason_rules.ars_magica.creation.career import career_warnings, years_after_childhood
from offseason_rules.core.arithmetic import band
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold

CHILDHOOD_YEARS = 5
MOST_LOOSE_YEARS = 2
OLDEST_BUILD = 200
# The highest starting score, from each age.
CAPS = ((0, 5), (30, 6), (36, 7), (41, 8), (46, 9))
AFFINITY_RAISES_CAP = 2
FREE_SUPERNATURAL_XP = 5
SHARE = 5


def starting_age(package_years: int, wealth: Wealth = Wealth.ORDINARY) -> int:
    """`package_years` are those after childhood."""
    return CHILDHOOD_YEARS + ceil(package_years / WEALTH_PACE[wealth])


def score_cap(age: int, affinity: bool = False) -> int:
    """The highest score that a new character can have in an Ability."""
    return band(CAPS, age) + (AFFINITY_RAISES_CAP if affinity else 0)


@dataclass(frozen=True, slots=True)
class Recipe:
    """What a player asks for. Abilities are named as the catalogue spells them.

    `spending` places the XP of loose years and Virtues. `supernatural` are the Abilities that the
    character's Virtues grant.
    """

    career: tuple[Package, ...]
    wealth: Wealth = Wealth.ORDINARY
    affinities: tuple[str, ...] = ()
    virtues: tuple[Virtue, ...] = ()
    choices: tuple[Choice, ...] = ()
    loose_years: int = 0
    spending: tuple[tuple[str, int], ...] = ()
    excess_to: tuple[str, ...] = ()
    supernatural: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Build:
    """`abilities` are in alphabetical order. `over_cap` is the XP that had to move, by where it came from."""

    age: int
    abilities: dict[str, Ability]
    over_cap: dict[str, int]
    remarks: tuple[str, ...]
    warnings: tuple[str, ...]


def build(recipe: Recipe, catalogue: Catalogue) -> Build:
    """Raises RuleError for a build that the rules do not allow."""
    if not 0 <= recipe.loose_years <= MOST_LOOSE_YEARS:
        raise RuleError(f"a build can have 0 to {MOST_LOOSE_YEARS} loose years, not {recipe.loose_years}")
    age = starting_age(years_after_childhood(recipe.career) + recipe.loose_years, recipe.wealth)
    if age > OLDEST_BUILD:
        raise RuleError(f"these packages come to age {age}, and a new character can be {OLDEST_BUILD} at most")
    draft = _Draft(recipe, catalogue, age)
    draft.live_packages()
    draft.spend_free_xp()
    over_cap = draft.move_excess()
    names = sorted({*draft.placed, *recipe.affinities}, key=fold)
    abilities = {name: catalogue.ability(name, draft.xp(name), name in recipe.affinities) for name in names}
    warnings = career_warnings(recipe.career, recipe.virtues)
    warnings += [
        f"{name} needs the Virtue of that name"
        for name in sorted(draft.placed)
        if catalogue.listing(name).type == SUPERNATURAL and name not in recipe.supernatural
    ]
    warnings += [
        f"{virtue.name} counts from now on, and is not applied to a new character's XP from packages"
        for virtue in recipe.virtues
        if virtue.times is not None
    ]
    return Build(age, abilities, over_cap, tuple(draft.remarks), tuple(warnings))


def granted_abilities(virtue_names: Iterable[str], catalogue: Catalogue) -> tuple[str, ...]:
    """The Supernatural Abilities among a character's Virtues."""
    granted = []
    for virtue in virtue_names:
        with suppress(RuleError):
            if catalogue.listing(name := catalogue.name(virtue)).type == SUPERNATURAL:
                granted.append(name)
    return tuple(granted)


def _with_native_language(recipe: Recipe, catalogue: Catalogue) -> list[Choice]:
    """The first living language chosen is the native one, and is not offered to other slots."""
    choices = list(recipe.choices)
    slots = (read_slot(text, catalogue) for package in dict.fromkeys(recipe.career) for text, _ in package.lines)
    native = next((slot for slot in slots if slot.default == NATIVE_LANGUAGE), None)
    if native and not any(fold(NATIVE_LANGUAGE) in fold(each.instead_of) and not each.xp for each in choices):
        for at, choice in enumerate(choices):
            if not choice.instead_of and native.accepts(choice.ability, catalogue):
                choices[at] = Choice(NATIVE_LANGUAGE, choice.ability)
                break
    return choices


class _Draft:
    """`placed` is XP before Affinity. `moved` is XP after it, to or from an Ability because of the cap."""

    def __init__(self, recipe: Recipe, catalogue: Catalogue, age: int) -> None:
        self.recipe, self.catalogue, self.age = recipe, catalogue, age
        self.placed: Counter[str] = Counter(dict.fromkeys(recipe.supernatural, 0))
        self.moved: Counter[str] = Counter()
        self.remarks: list[str] = []

    def xp(self, name: str) -> int:
        xp = with_affinity(self.placed[name]) if name in self.recipe.affinities else self.placed[name]
        if name in self.placed and self.catalogue.listing(name).type == SUPERNATURAL:
            xp += FREE_SUPERNATURAL_XP
        return xp + self.moved[name]

    def live_packages(self) -> None:
        choices = _with_native_language(self.recipe, self.catalogue)
        chosen, defaults = set(), set()
        for package, times in Counter(self.recipe.career).items():
            # A swap takes every line of its Ability. A new character has no best Ability yet for a slot
            # to take, so the order of the packages changes nothing.
            offered = [each for each in choices for _ in (package.lines if each.instead_of else [each])]
            for (name, remark), xp in shares_of(package, {}, offered, self.catalogue):
                self.placed[name] += xp * times
                if remark.startswith("chosen"):
                    chosen.add(name)
                elif remark:
                    defaults.add(name)
        for choice in choices:
            if choice.ability not in chosen:
                place = f'line "{choice.instead_of}"' if choice.instead_of else "open slot"
                raise RuleError(
                    f'these packages have no {place} left for "{choice.ability}". '
                    'To swap an Ability, write the old and the new, as in "Single Weapon=Great Weapon".'
                )
            if choice.xp and choice.xp > (most := self._largest_line(choice)):
                raise RuleError(f'"{choice}" moves more than the {most} XP that any of these packages gives')
        if defaults:
            self.remarks.append(f"No choice was given, so the packages gave: {', '.join(sorted(defaults))}")

    def _largest_line(self, choice: Choice) -> int:
        lines = (line for package in self.recipe.career for line in package.lines)
        return max((xp for text, xp in lines if choice.replaces(text, read_slot(text, self.catalogue))), default=0)

    def spend_free_xp(self) -> None:
        """Typed XP is paid by a Virtue where one can pay, then by the loose years. The rest is shared out."""
        purses = [(each.name, each.xp, self._allowed(each)) for each in self.recipe.virtues if each.xp]
        # The choosiest Virtue pays first, so that it is not left with XP that it cannot place.
        purses.sort(key=lambda purse: len(purse[2]) or len(self.catalogue.listings))
        purses.append(("Loose years", XP_A_YEAR * self.recipe.loose_years, []))
        unpaid: Counter[str] = Counter()
        for name, xp in self.recipe.spending:
            unpaid[name] += xp
            self.placed[name] += xp
        paid: list[Counter[str]] = []
        for _, xp, allowed in purses:
            paid.append(Counter())
            for name in unpaid:
                if not allowed or name in allowed:
                    paid[-1][name] = min(unpaid[name], xp - paid[-1].total())
            unpaid -= paid[-1]
        for name, xp in unpaid.items():
            raise RuleError(f"{xp} XP in {name} is more than the loose years and Virtues of this build can pay for")
        for (payer, xp, allowed), shares in zip(purses, paid, strict=True):
            named = [name for name in allowed if name in self.placed or self._is_named_by_virtue(name)]
            ranks = [named, *([name] for name in allowed)] if allowed else [self._abilities()]
            shares += self._share(xp - shares.total(), ranks, self.placed)
            if shares:
                self.remarks.append(f"{payer}: {_listed(shares)}")

    def move_excess(self) -> dict[str, int]:
        over = {name: -self._room(name) for name in self._abilities() if self._room(name) < 0}
        self.moved.subtract(over)
        for name, excess in over.items():
            shares = self._share(excess, [self.recipe.excess_to, self._abilities()], self.moved)
            cap = score_cap(self.age, name in self.recipe.affinities)
            self.remarks.append(f"{name} was {excess} XP over the cap of {cap}, moved to {_listed(shares)}")
        return over

    def _abilities(self) -> list[str]:
        return sorted((name for name in self.placed if not self.catalogue.is_priced_as_art(name)), key=fold)

    def _is_named_by_virtue(self, name: str) -> bool:
        return any(fold(name) == fold(each) for virtue in self.recipe.virtues for each in virtue.xp_in)

    def _allowed(self, virtue: Virtue) -> list[str]:
        """The Abilities that a Virtue's XP can go to. None at all means any."""
        listed = [listing.name for listing in self.catalogue.listings]
        known = dict.fromkeys([*self.placed, *(name for name, _ in self.recipe.spending), *listed])
        allowed = []
        for entry in virtue.xp_in:
            of_type = [name for name in known if fold(self.catalogue.listing(name).type) == fold(entry)]
            allowed += of_type or [self.catalogue.name(entry)]
        return allowed

    def _room(self, name: str) -> int:
        if self.catalogue.is_priced_as_art(name):
            return SHARE
        return xp_for(score_cap(self.age, name in self.recipe.affinities)) - self.xp(name)

    def _share(self, xp: int, ranks: Sequence[Iterable[str]], account: Counter[str]) -> Counter[str]:
        """Hand out XP five points at a time, to the lowest Ability of the first rank that has room."""
        shares: Counter[str] = Counter()
        for rank in ranks:
            while xp and (open_to := [name for name in rank if self._room(name) > 0]):
                name = min(open_to, key=lambda name: (self.xp(name), fold(name)))
                self.placed.setdefault(name, 0)
                share = min(SHARE, xp, self._room(name))
                account[name] += share
                shares[name] += share
                xp -= share
        if xp:
            raise RuleError(f"every Ability that could take {xp} spare XP is at its cap. Name another for it to go to.")
        return shares


def _listed(shares: Counter[str]) -> str:
    return ", ".join(f"{name} +{xp}" for name, xp in sorted(shares.items()))
