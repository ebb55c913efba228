"""What a saga's sheets say of magic, as frozen values. A saga of grogs has next to none of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from offseason_rules.ars_magica.character.scores import Ability
from offseason_rules.ars_magica.laboratory.aura import Aura
from offseason_rules.ars_magica.laboratory.bulk import ASSUMED_AURA, ASSUMED_WARPING_A_YEAR
from offseason_rules.ars_magica.laboratory.familiars import Cords
from offseason_rules.ars_magica.laboratory.lab_virtues import LAB_VIRTUES, LabVirtue
from offseason_rules.ars_magica.laboratory.spells import Spell, SpellList
from offseason_rules.ars_magica.laboratory.vis import Stock
from offseason_rules.ars_magica.laboratory.warping import ConstantEffect
from offseason_rules.core.names import fold

# The Owner of the vis that any magus may draw on.
COVENANT = "covenant"
CHARGED, INVESTED = "charged", "invested"
ITEM_KINDS = (CHARGED, "lesser", INVESTED)

_MAGUS = re.compile(r"(?!.*apprentice)(?:.*\W)?(?:arch)?mag(?:us|a|e|i)\b")
_GIFT = re.compile(r"(?:^|[;,\n])\W*(?:the |gentle |blatant |suppressed )*gift(?:ed)? *(?:$|[;,.(\n])", re.IGNORECASE)


@lru_cache(maxsize=1024)
def is_magus_type(character_type: str) -> bool:
    """Whether a Type such as "magus" or "Maga of Bonisagus" is a magus's."""
    return bool(_MAGUS.match(fold(character_type)))


def arts_are_open(character_type: str, abilities: Mapping[str, Ability]) -> bool:
    return is_magus_type(character_type) or any(ability.art for ability in abilities.values())


@lru_cache(maxsize=1024)
def has_the_gift(character_type: str, virtues: str) -> bool:
    """Whether their Type or Virtues say so. Anyone whose Arts are open has it too."""
    return fold(character_type) == "apprentice" or bool(_GIFT.search(virtues))


@dataclass(frozen=True, slots=True)
class Standing:
    """The cells of one row of Characters that bear on magic. `aura` is None where it is the covenant's."""

    virtues: tuple[LabVirtue, ...] = ()
    lab_bonus: int = 0
    aura: Aura | None = None
    warping_points: int = 0
    constant_effects: tuple[ConstantEffect, ...] = ()


class Store(NamedTuple):
    """A row of Vis. `paid` is the last year whose `yearly` pawns have been added."""

    pawns: int
    yearly: int
    paid: int


@dataclass(frozen=True, slots=True)
class Item:
    """`begun` is the effect whose vis is paid, but whose points are still being gathered."""

    maker: str
    name: str
    kind: str
    capacity: int | None
    is_open: bool
    effects: tuple[Spell, ...]
    begun: Spell | None
    charges: int


class Ritual(NamedTuple):
    """A character's last Longevity Ritual. `is_spent` while it waits to be repeated."""

    maker: str | None
    bonus: int
    extra_vis: int = 0
    is_spent: bool = False


@dataclass(frozen=True, slots=True)
class Familiar:
    """`cords` is None if the player has chosen none."""

    master: str
    name: str
    might: int
    size: int
    cords: Cords | None
    is_bound: bool


class Apprentice(NamedTuple):
    master: str
    opened: int
    last_taught: int


@dataclass(frozen=True, slots=True)
class Magi:
    """Keys are characters' names; those of `items` and `familiars` add the folded name of the thing.

    `standings` leaves out everyone whose cells are all blank. `spells` gives the text in each spell's Spell cell.
    """

    aura: Aura = ASSUMED_AURA
    bulk_warping: int = ASSUMED_WARPING_A_YEAR
    spell_list: SpellList = field(default_factory=lambda: SpellList(()))
    lab_virtues: tuple[LabVirtue, ...] = LAB_VIRTUES
    standings: Mapping[str, Standing] = field(default_factory=dict)
    spells: Mapping[str, Mapping[Spell, str]] = field(default_factory=dict)
    vis: Mapping[Stock, Store] = field(default_factory=dict)
    items: Mapping[tuple[str, str], Item] = field(default_factory=dict)
    rituals: Mapping[str, Ritual] = field(default_factory=dict)
    familiars: Mapping[tuple[str, str], Familiar] = field(default_factory=dict)
    apprentices: Mapping[str, Apprentice] = field(default_factory=dict)
