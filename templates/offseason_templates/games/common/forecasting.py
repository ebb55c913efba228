"""What the games' forecasts share."""

from collections.abc import Mapping
from typing import TypeVar

from offseason_rules.core.names import fold
from offseason_rules.core.packages import Package

R = TypeVar("R")


def routines_ahead(name: str | None, routines: Mapping[str, R], packages: Mapping[str, Package[R]]) -> list[R]:
    """All that a Routine cell has a character follow in time: that Routine, or each step of that package."""
    if not name:
        return []
    if name in routines:
        return [routines[name]]
    package = packages.get(fold(name))
    return [step.routine for step in package.steps] if package else []
