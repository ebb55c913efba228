"""A new magus's past: fifteen years of apprenticeship, and then so many years in bulk."""

from dataclasses import replace
from typing import NamedTuple

from offseason_rules.ars_magica.character.aging import CHARACTERISTICS, DEADLY_DECREPITUDE
from offseason_rules.ars_magica.character.scores import xp_for
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Routine, Saga
from offseason_rules.ars_magica.laboratory.bulk import apprenticeship
from offseason_rules.ars_magica.laboratory.bulk_choices import next_spell
from offseason_rules.ars_magica.laboratory.magus import MAGIC_THEORY
from offseason_rules.ars_magica.play import magi_winter
from offseason_rules.ars_magica.play.bulk_years import (
    SAVED_FOR_SPELLS,
    bulk_lab,
    give_xp,
    live_in_bulk,
    spread,
    weights_of_arts,
)
from offseason_rules.ars_magica.play.winter import grow_older
from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import Change, Request

APPRENTICE_YEARS = 15
MOST_YEARS_PAST_GAUNTLET = 150
USUAL_ROUTINE = Routine("Magus in Bulk", MAGIC_THEORY, "Parma Magica", "Penetration", "Finesse", in_bulk=True)

# The scores that every master teaches, and the Abilities of which each teaches a few.
_SCHOOLING = {
    "Latin": 4,
    "Artes Liberales": 1,
    MAGIC_THEORY: 3,
    "Parma Magica": 1,
    "Organization Lore: Order of Hermes": 1,
}
_BREADTH = (
    *("Code of Hermes", "Concentration", "Finesse", "Penetration"),
    *("Magic Lore", "Philosophiae", "Profession: Scribe", "Intrigue", "Teaching", "Leadership", "Faerie Lore"),
)
_BREADTH_TAUGHT = 4
_XP_A_LOT = 5
# Each costs the usual seven points, and starts with Intelligence.
_CHARACTERISTIC_SETS = ((3, 1, 1, 1, 0, 0, -1, -1), (2, 2, 1, 1, 0, 0, 0, -1), (3, 2, 1, 0, 0, 0, 0, -2))
_WHY = "apprenticeship"


class Past(NamedTuple):
    """What a new magus lived through before joining.

    `spared_at` is the age at which aging would have killed them, and so was stopped.
    """

    changes: list[Change]
    spared_at: int | None


def usual_characteristics(name: str, dice: Dice) -> dict[str, int]:
    """A high Intelligence, and the other scores as they fall."""
    roller = dice.roller(name, 0, "characteristics")
    intelligence, *others = roller.pick(dict.fromkeys(_CHARACTERISTIC_SETS, 1))
    scores = [intelligence, *(others.pop(roller.roll(len(others)) - 1) for _ in CHARACTERISTICS[1:])]
    return dict(zip(CHARACTERISTICS, scores, strict=True))


def live_past(saga: Saga, gauntlet: int, dice: Dice) -> Past:
    """Take the saga's one character from the start of their apprenticeship up to the saga's year.

    They live by their Routine if it is in bulk. They are here, so they survived each crisis.
    """
    (character,) = saga.characters
    routine = saga.routines.get(character.routine or "")
    routine = routine if routine and routine.in_bulk else USUAL_ROUTINE
    saga = replace(saga, characters=(replace(character, routine=routine.name),), routines={routine.name: routine})
    covenant = Covenant(saga, Request(saga.year, dice))
    life, spared_at = covenant.lives[character.name], None
    for year in range(gauntlet - APPRENTICE_YEARS + 1, saga.year + 1):
        life.year = year
        if year == gauntlet:
            _pass_gauntlet(life, routine, covenant)
        elif year > gauntlet:
            live_in_bulk(life, routine, 0, covenant)
            magi_winter.before_aging(life, covenant)
        if spared_at is None and not _lives_through_winter(life, covenant):
            spared_at = life.age
    if spared_at and life.apparent_age:
        life.set("Apparent Age", life.apparent_age + life.age - spared_at, "aged as others do")
    saved = covenant.library.draft(life, SAVED_FOR_SPELLS).points
    spread(life, weights_of_arts(life, routine, covenant), saved, "left over from spells", covenant)
    kept = (change for change in covenant.journal.changes if change.records != "Drafts" and change.field != "Status")
    return Past(list(kept), spared_at)


def _lives_through_winter(life: Life, covenant: Covenant) -> bool:
    """Age them, unless that would kill them."""
    body, longevity = life.body, life.longevity
    grow_older(life, covenant.saga.rules, covenant.dice)
    life.active = True
    magi_winter.after_aging(life, longevity, covenant)
    if life.body.decrepitude < DEADLY_DECREPITUDE:
        return True
    life.wear(body, "spared")
    return False


def _pass_gauntlet(life: Life, routine: Routine, covenant: Covenant) -> None:
    labs, roller = covenant.labs, covenant.dice.roller(life.name, life.year, _WHY)
    xp, levels = apprenticeship(labs.standing(life).virtues)
    scores = dict(_SCHOOLING)
    for _ in range(_BREADTH_TAUGHT):
        scores[roller.pick({name: 1 for name in _BREADTH if name not in scores})] = 1
    for name, score in scores.items():
        if life.catalogue.has(name):
            points = max(min(xp_for(score) - life.ability(name).xp, xp), 0)
            give_xp(life, life.catalogue.name(name), points, _WHY)
            xp -= points
    spread(life, weights_of_arts(life, routine, covenant), xp, _WHY, covenant, lots=max(xp // _XP_A_LOT, 1))
    magus, lab = labs.magus(life), bulk_lab(life, covenant)
    while wanted := next_spell(magus, lab, labs.spell_list, life.spells, roller, levels):
        labs.learn(life, wanted[0], _WHY)
        levels -= wanted[0].level
