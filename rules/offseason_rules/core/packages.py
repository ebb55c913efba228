"""Packages, for a game in which one is a series of steps, each followed like a Routine for so many periods."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from offseason_rules.core.journal import Request, RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.core.walk import Living, PackageStart

# The column of Characters that says when a package began, so that a run can stop part of the way through it.
PACKAGE_BEGAN = "Package Began"

# What a game's rules take for a Routine.
R = TypeVar("R")


class PackageStep(NamedTuple, Generic[R]):
    periods: int
    routine: R


@dataclass(frozen=True)
class Package(Generic[R]):
    """A named stretch of training. `faults` say why it cannot be played, if it cannot."""

    name: str
    steps: tuple[PackageStep[R], ...]
    faults: tuple[str, ...] = ()

    @cached_property
    def length(self) -> int:
        return sum(step.periods for step in self.steps)

    def routine_after(self, periods: int) -> R:
        """What is followed once so many periods of it have gone by. After its last step it starts again."""
        left = periods % self.length
        for step in self.steps:
            if left < step.periods:
                break
            left -= step.periods
        return step.routine


def package_named(packages: Mapping[str, Package[R]], name: str) -> Package[R]:
    """Find a package in a mapping by folded name. Raises RuleError if it is unknown, or cannot be played."""
    package = packages.get(fold(name))
    if package is None:
        names = [each.name for each in packages.values()]
        cure = f"The packages are {', '.join(names)}." if names else "Add it on Packages."
        raise RuleError(unknown("package", name, nearest(name, names), cure))
    if package.faults:
        raise RuleError("\n".join(package.faults))
    return package


class Habits(Generic[R]):
    """Says what each character does unless a plan says otherwise: their Routine, or a step of a package."""

    def __init__(self, routines: Mapping[str, R], packages: Mapping[str, Package[R]], request: Request) -> None:
        self._routines, self._packages = routines, packages
        self._for_everyone = package_named(packages, request.package) if request.package else None

    def follow(self, life: Living, period: int) -> R | None:
        """What a character follows in the period that they are about to live. Notes it if a package begins or ends."""
        name, began = life.routine or "", life.package_start
        package = self._for_everyone or (None if name in self._routines else self._packages.get(fold(name)))
        if package is None:
            if began:
                life.package_start = None
                life.set(period, PACKAGE_BEGAN, None, f"left the package {began.package}")
            return self._routines.get(name)
        if not began or fold(began.package) != fold(package.name) or began.period > period:
            began = life.package_start = PackageStart(package.name, period)
            life.set(period, PACKAGE_BEGAN, str(began), f"began the package {package.name}")
        return package.routine_after(period - began.period)
