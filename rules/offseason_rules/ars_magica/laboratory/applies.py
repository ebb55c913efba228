"""Reading what the GM judges to count in a season's Lab Total: "focus; similar 15; Potent Magic; +3"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from offseason_rules.ars_magica.laboratory.lab_virtues import LabVirtue, lab_virtue_named
from offseason_rules.ars_magica.laboratory.spells import Spell, SpellList
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, split_list, unknown

_FLAGS = {"focus": r"(?:(?:major|minor) )?(?:magical )?focus", "specialty": r"speciali?ty"}
_NUMBERS = {
    "similar_level": r"similar(?: spell)?:? ([0-9]{1,3})",
    "shape_bonus": r"(?:shape|material|shape (?:and|&) material)(?: bonus)?:? \+?([0-9]{1,2})",
    "craft": r"craft:? ([0-9]{1,2})",
    "days_lost": r"days lost:? ([0-9]{1,2})|([0-9]{1,2}) days(?: lost)?",
    "bonus": r"(?:bonus:? )?([+-]?[0-9]{1,3})",
}
_SIMILAR_SPELL = re.compile(r"similar(?: spell)?(?: to)?:? (.+)", re.IGNORECASE)
_EXAMPLES = ("focus", "specialty", "similar 15", "shape 4", "craft 5", "days lost 12", "bonus 3")


@dataclass(frozen=True, slots=True)
class Applies:
    """A similar spell is given by its level, or by name, in which case the magus must know it."""

    focus: bool
    specialty: bool
    similar_level: int
    similar_spells: tuple[Spell, ...]
    shape_bonus: int
    craft: int | None
    days_lost: int
    bonus: int
    virtues: tuple[str, ...]


def read_applies(text: str, spells: SpellList, virtues: Sequence[LabVirtue]) -> Applies:
    """Read a plan's Applies cell.

    Raises RuleError for an unknown term. Numbers add up, but only the best similar spell counts.
    """
    flags: set[str] = set()
    numbers: dict[str, list[int]] = {name: [] for name in _NUMBERS}
    similar: list[Spell] = []
    judged: list[str] = []
    for item in split_list(text):
        if flag := next((name for name, words in _FLAGS.items() if re.fullmatch(words, fold(item))), None):
            flags.add(flag)
        elif number := _number_in(item):
            numbers[number[0]].append(number[1])
        elif found := _SIMILAR_SPELL.fullmatch(item):
            similar.append(spells.spell(found[1]))
        else:
            judged.append(_judged_virtue(item, virtues))
    return Applies(
        focus="focus" in flags,
        specialty="specialty" in flags,
        similar_level=max(numbers["similar_level"], default=0),
        similar_spells=tuple(similar),
        shape_bonus=sum(numbers["shape_bonus"]),
        craft=max(numbers["craft"], default=None),
        days_lost=sum(numbers["days_lost"]),
        bonus=sum(numbers["bonus"]),
        virtues=tuple(judged),
    )


def _number_in(item: str) -> tuple[str, int] | None:
    for name, words in _NUMBERS.items():
        if found := re.fullmatch(words, fold(item)):
            return name, int("".join(found.groups(default="")))
    return None


def _judged_virtue(item: str, virtues: Sequence[LabVirtue]) -> str:
    virtue = lab_virtue_named(item, virtues)
    if virtue is None:
        slip = nearest(item, (*_EXAMPLES, *(each.name for each in virtues if each.judged)), 0.7)
        cure = f"Use {', '.join(_EXAMPLES)}, or a Virtue that is Judged on Lab Virtues."
        raise RuleError(unknown("term", item[:40], slip, cure))
    if not virtue.judged:
        raise RuleError(f"{virtue.name} counts by itself, from the character's Virtues. Take it out of this cell.")
    return virtue.name
