"""Aging a new character through the years before they join the saga."""

from dataclasses import replace
from typing import NamedTuple

from offseason_rules.ars_magica.character.aging import DEADLY_DECREPITUDE, Body
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.virtues import Special
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Character, HouseRules
from offseason_rules.ars_magica.play.winter import grow_older
from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import Journal


class EarlierAging(NamedTuple):
    """How a recruit aged before joining.

    `spared_at` is the age at which aging would have killed them, and so was stopped.
    """

    body: Body
    apparent_age: int | None
    spared_at: int | None = None


def age_before_joining(character: Character, rules: HouseRules, dice: Dice, catalogue: Catalogue) -> EarlierAging:
    """Every winter up to `character.updated`, with the dice that play would have given.

    They are here, so they survived each crisis. A Longevity Ritual counts only from now on, as does aging twice.
    """
    specials = dict(character.virtue_rules.specials)
    specials.pop(Special.AGES_TWICE, None)
    earlier_rules = replace(character.virtue_rules, specials=specials)
    life = Life(replace(character, longevity=0, apparent_age=None, virtue_rules=earlier_rules), catalogue, Journal())
    for year in range(character.born + 1, character.updated + 1):
        life.year, body = year, life.body
        grow_older(life, rules, dice)
        if life.body.decrepitude >= DEADLY_DECREPITUDE:
            looks = life.apparent_age and life.apparent_age + character.updated - year
            return EarlierAging(body, looks, year - character.born)
    return EarlierAging(life.body, life.apparent_age)
