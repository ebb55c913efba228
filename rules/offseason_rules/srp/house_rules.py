"""The figures of the game, which a campaign may change, and its calendar."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

SEASONS = 7
ABILITIES = ("DAM", "Appeal", "Learn", "Study", "Focus")
NEVER_BOUGHT = ("Spirit", "Hits")


class Level(NamedTuple):
    """How busy a season was. A text or a god adds to it only where it has `special_training`."""

    name: str
    rolls: int
    special_training: bool = False


NORMAL = Level("normal", 2, special_training=True)
LEVELS = (Level("sequestered", 1), NORMAL, Level("trained", 3), Level("active", 4), Level("very active", 5))
# The game's own longer names for two of them, folded.
LEVEL_SPELLINGS = {"normal occupation": NORMAL.name, "trained during season": "trained"}


@dataclass(frozen=True, slots=True)
class HouseRules:
    levels: Mapping[str, Level] = field(default_factory=lambda: {level.name: level for level in LEVELS})
    usual_level: str = NORMAL.name
    sure_total: int = 20
    automatic_under: int = 10
    ability_cost: int = 15
    spirit_rise: int = 1


def year_of(season: int) -> int:
    """The year that a season falls in: 1 to 7 are year 1, and 8 opens year 2."""
    return (season - 1) // SEASONS + 1


def season_of_year(season: int) -> int:
    return (season - 1) % SEASONS + 1


def experience_rolls(level: Level, critical_skills: int = 0, has_training: bool = False) -> int:
    """All of a season's ER, tied ones included. One of the Faithful has as many spell rolls again."""
    from_training = 1 if has_training and level.special_training else 0
    return level.rolls + critical_skills + from_training
