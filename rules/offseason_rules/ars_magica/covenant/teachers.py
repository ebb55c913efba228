"""Someone on the roster as a teacher."""

from collections.abc import Mapping

from offseason_rules.ars_magica.character.scores import UNLEARNED, Ability
from offseason_rules.ars_magica.character.sources import Teacher
from offseason_rules.ars_magica.character.virtues import Effects
from offseason_rules.core.names import fold

TEACHING = "Teaching"
SPECIALTY_BONUS = 1


def as_teacher(
    abilities: Mapping[str, Ability], subject: str, communication: int, effects: Effects, quality: int | None
) -> Teacher:
    """A character on the roster, read from their own scores."""
    score, teaching = abilities.get(subject, UNLEARNED).score, abilities.get(TEACHING, UNLEARNED)
    bonus = effects.teaching + (SPECIALTY_BONUS if fold(teaching.specialty) == fold(subject) else 0)
    return Teacher(score, communication, teaching.in_use, bonus, quality)
