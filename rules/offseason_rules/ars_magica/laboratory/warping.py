"""Warping: the points that a year brings, and what the GM must then decide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from offseason_rules.ars_magica.character.scores import score_of
from offseason_rules.ars_magica.laboratory.aura import Aura, Realm
from offseason_rules.ars_magica.laboratory.lab_virtues import LabVirtue
from offseason_rules.ars_magica.laboratory.totals import Term, Total
from offseason_rules.core.arithmetic import band
from offseason_rules.core.names import split_list

AURA_WARPING = ((0, 0), (6, 1), (8, 2), (9, 4), (10, 12))
POWERFUL_LEVEL = 30
ATTUNED_SCORE = 5
_CONSTANT_EFFECT = re.compile(r"(.+?)(?: \(?(?:level )?([0-9]{1,3})\)?)?( \(own\))?", re.IGNORECASE)


class ConstantEffect(NamedTuple):
    """An effect borne all year. Parma Magica, the Aegis and a familiar's bond are not among them."""

    name: str
    level: int = 0
    made_for_bearer: bool = False  # Or by them.
    realm: Realm = Realm.MAGIC

    @property
    def points(self) -> int:
        return 5 if self.level >= POWERFUL_LEVEL and not self.made_for_bearer else 1


def read_constant_effects(text: str) -> tuple[ConstantEffect, ...]:
    """The effects in a list such as "Curse of Boils 35; Ward 40 (own)". One with no level is a weak one."""
    found = (_CONSTANT_EFFECT.fullmatch(item) for item in split_list(text))
    return tuple(ConstantEffect(each[1], int(each[2] or 0), bool(each[3])) for each in found if each)


@dataclass(frozen=True, slots=True)
class Warpable:
    """A character as Warping sees them. `realm` is that of their powers, if they are no magus and have any."""

    points: int = 0
    magus: bool = False
    realm: Realm | None = None
    has_might: bool = False
    virtues: tuple[LabVirtue, ...] = ()

    @property
    def never_warps(self) -> bool:
        return self.has_might or any(virtue.never_warps for virtue in self.virtues)

    def is_at_home_in(self, aura: Aura) -> bool:
        """Whether an aura leaves them alone. A mundane's Virtue at score 5 is taken to suit the aura they live in."""
        if self.magus:
            return aura.realm is Realm.MAGIC
        return aura.realm is self.realm or warping_score(self.points) >= ATTUNED_SCORE


def warping_score(points: int) -> int:
    return score_of(points)


def yearly_warping(
    who: Warpable,
    aura: Aura,
    longevity_ritual: bool = False,
    effects: Sequence[ConstantEffect] = (),
) -> Total:
    """The Warping Points of one year."""
    if who.never_warps:
        return Total(())
    sources = [(effect.realm, Term(effect.name, effect.points)) for effect in effects]
    if longevity_ritual:
        sources.append((Realm.MAGIC, Term("Longevity Ritual", 1)))
    if not who.is_at_home_in(aura) and (points := band(AURA_WARPING, aura.strength)):
        sources.append((aura.realm, Term(f"{aura.realm} aura", points)))
    realms = {realm for realm, _ in sources}
    flaws = [Term(virtue.name, virtue.warping + virtue.warping_per_realm * len(realms)) for virtue in who.virtues]
    return Total((*(term for _, term in sources), *(term for term in flaws if term.amount)))


def marks_of_warping(who: Warpable, gained: int) -> list[tuple[int, str]]:
    """Each new Warping Score that these points bring, with the Virtue or Flaw for the GM to choose."""
    if who.magus:
        return []
    scores = range(warping_score(who.points) + 1, warping_score(who.points + gained) + 1)
    marks = {1: "a Minor Flaw", 2: None, 3: "a Minor Flaw", 4: None, ATTUNED_SCORE: "a Minor Virtue"}
    return [(score, mark) for score in scores if (mark := marks.get(score, "a Major Flaw"))]


def risks_twilight(who: Warpable, points: int, botch: bool = False) -> bool:
    """Whether the points from one event call for a Twilight roll. A year's slow Warping is no event."""
    prone = botch and any(virtue.twilight_prone for virtue in who.virtues)
    return who.magus and points >= (1 if prone else 2)
