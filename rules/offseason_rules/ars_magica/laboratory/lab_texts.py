"""Writing up, copying and decoding Lab Texts."""

from offseason_rules.ars_magica.laboratory.shortfall import require
from offseason_rules.core.arithmetic import divide_up

# The levels that a season gets through for each point of Latin, and for each point of Profession: Scribe.
LEVELS_WRITTEN_UP = 20
LEVELS_COPIED = 60


def check_writing_up(latin: int, levels: int) -> None:
    require("Latin", latin, divide_up(levels, LEVELS_WRITTEN_UP), f"to write up {levels} levels in a season")


def check_copying(scribe: int, levels: int) -> None:
    require("Profession: Scribe", scribe, divide_up(levels, LEVELS_COPIED), f"to copy {levels} levels in a season")


def points_after_decoding(lab_total: int, level: int, points: int = 0) -> int:
    """The points after a season on another magus's private notes, which are understood at their level.

    Work on a new text starts with `points` equal to the highest level of that author's already decoded.
    """
    require("Lab Total", lab_total, 1, "to decode a Lab Text")
    return min(points + lab_total, level)
