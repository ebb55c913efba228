"""Declaring an Activity once: what a row of Plans can say that a character does.

Each game has a folder `activities`, with a base class that says how its Activities are checked and played.
A new Activity is one module in that folder. The dropdown, the help, `check`, handouts and the reference find it there.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import ClassVar, Generic, NamedTuple, TypeVar


class Objection(NamedTuple):
    """What is wrong in one column of a plan. A warning lets the run go on.

    One that `can_wait` does not stop an import, since the row that it misses may be imported next.
    """

    column: str
    text: str
    is_warning: bool = False
    can_wait: bool = False


class Limit(NamedTuple):
    """Allows a character one plan a period among those that have this limit, or one `for_each` value of a column.

    A second is refused in its `column`, with the words of `rule`. A plan that leaves `column` blank does not count.
    """

    rule: str
    column: str
    for_each: str | None = None


class Gain(NamedTuple):
    """What the Gain column says that a plan will bring. `when` names a condition, and {chance} in `text` a figure.

    Each game's Plans sheet lists the conditions and figures that it can work out.
    """

    text: str
    when: str | None = None


class Activity:
    """An Activity has no state, so any two of one class are equal."""

    name: ClassVar[str]
    # One or two sentences for the GM, which say what its cells mean.
    help: ClassVar[str]
    # How a history tells of it, such as "read {source}[ on {subject}]". A part in brackets needs its cell.
    told: ClassVar[str] = ""
    # Other words that are read as its name.
    spellings: ClassVar[tuple[str, ...]] = ()
    # The headers of the cells on Plans that must be filled in, and of those that may be.
    needs: ClassVar[tuple[str, ...]] = ()
    takes: ClassVar[tuple[str, ...]] = ()
    # How often it may be planned.
    limits: ClassVar[tuple[Limit, ...]] = ()
    # Why a player may not plan it, or fill in one of its cells.
    gm_only: ClassVar[str | None] = None
    gm_only_cells: ClassVar[dict[str, str]] = {}
    takes_time: ClassVar[bool] = True
    # An award is given as soon as it falls due, which is before its period is played.
    is_award: ClassVar[bool] = False
    # `offseason award` enters the first such Activity that has a place for the cells that it was given.
    is_usual_award: ClassVar[bool] = False
    # Its place in the dropdown, and among those that fall due together.
    order: ClassVar[int] = 1000

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name


A = TypeVar("A", bound=Activity, covariant=True)


class Activities(Generic[A]):
    """A game's Activities: every subclass of `base` that a module of `folder` declares with a name of its own."""

    def __init__(self, base: type[A], folder: str) -> None:
        modules = [f"{folder}.{module.name}" for module in pkgutil.iter_modules(import_module(folder).__path__)]
        declared = [
            each
            for module in modules
            for each in vars(import_module(module)).values()
            if isinstance(each, type) and issubclass(each, base) and each.__module__ == module and "name" in vars(each)
        ]
        self._by_name = {each.name: each() for each in sorted(declared, key=lambda each: (each.order, each.name))}
        if len(self._by_name) < len(declared):
            raise ValueError(f"two Activities in {folder} have the same name")

    def __getitem__(self, name: str) -> A:
        return self._by_name[name]

    def __iter__(self) -> Iterator[A]:
        return iter(self._by_name.values())
