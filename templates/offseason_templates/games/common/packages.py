"""The Packages sheet of a game whose packages are steps: rows like those of Routines, each with a length.

A step has the same headers as a row of Routines, so the game's own code reads and checks it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic

from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_rules.core.packages import PACKAGE_BEGAN, Package, PackageStep, R
from offseason_rules.core.walk import PackageStart
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import settle_rows
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common.skill_list import ORIGIN
from offseason_templates.schema import standard
from offseason_templates.schema.columns import AnyColumn, Column, Names, Offer, optional, required
from offseason_templates.schema.kinds import TEXT, YES, Whole
from offseason_templates.schema.period import Period
from offseason_templates.schema.standard import CHARACTERS, NAME, PACKAGES, ROUTINES
from offseason_templates.schema.tables import Record, Table

OUR_EXAMPLE = "Offseason's example, not the game's"

PACKAGE = required("Package", "A name of your choice, repeated for each step.", TEXT, width=20)
STEP = required("Step", "Number the steps 1, 2, 3 and so on, in the order in which they are taken.", Whole(1, 999))
BEGAN = optional(
    PACKAGE_BEGAN,
    "Leave blank. Runs note here when a package began, so that the next run goes on from the right step.",
    TEXT,
    width=24,
    since=2,
)


def _or_a_package(column: AnyColumn, offers: tuple[Offer, ...]) -> AnyColumn:
    """A column that also takes a package's name. Where a name means two things, the package gives way."""
    names = column.names
    assert names is not None

    def resolver(campaign: Campaign) -> Callable[[str], str]:
        return offered_name(campaign, names, (row.get(PACKAGE, "") for row in campaign.tables[PACKAGES]))

    also_known = "COUNTIF(Packages[Package],TRIM({cell}))>0"
    return replace(
        column, names=Names(names.noun, (*names.offers, *offers), resolver, also_known, False, names.can_wait)
    )


ROUTINE_OR_PACKAGE: Column[str | None] = replace(
    _or_a_package(standard.ROUTINE, (Offer(PACKAGES, PACKAGE.header),)),
    help="A Routine or a package: what this character does unless a plan says otherwise.",
)
CHARACTER_OR_GROUP: Column[str] = _or_a_package(standard.CHARACTER_OR_ROUTINE, ())


def _checked_later(column: AnyColumn) -> AnyColumn:
    """A column whose unknown names turn red, but do not stop a run by themselves."""
    if column.names is None:
        return column
    return replace(column, names=replace(column.names, resolver=lambda campaign: str))


@dataclass(frozen=True)
class PackageSheet(Generic[R]):
    """Declares, reads and checks a game's Packages sheet.

    `columns` are those of Routines that a step has. `check_step` reports what is wrong with one, as for a Routine.

    `read_step` is given a package's rows from the step to be read onward, and then round to the ones before it.
    """

    period: Period
    columns: tuple[AnyColumn, ...]
    read_step: Callable[[Campaign, Sequence[Row]], R]
    check_step: Callable[[Campaign, Row], None]

    @cached_property
    def length(self) -> Column[int]:
        return required(f"{self.period.name}s", "How long this step lasts.", Whole(1, 999))

    @cached_property
    def table(self) -> Table:
        return Table(
            PACKAGES,
            "Named stretches of training, with a row for each step. Name one as a Routine, or recruit from it.",
            (PACKAGE, STEP, self.length, *map(_checked_later, self.columns), replace(ORIGIN, since=1)),
            key=(PACKAGE, STEP),
            used_by=Offer(CHARACTERS, standard.ROUTINE.header),
            since=2,
        )

    def examples(self, name: str, *steps: tuple[Value, ...]) -> Iterator[Record]:
        """The rows of one of our own packages. A step is its length, and then its cells in the order of `columns`."""
        headers = [column.header for column in (self.length, *self.columns)]
        for number, step in enumerate(steps, start=1):
            cells = dict(zip(headers, step, strict=False))
            yield {PACKAGE.header: name, STEP.header: number, **cells, ORIGIN.header: OUR_EXAMPLE}

    def loading(self, load: Callable[[Campaign], Any]) -> Callable[[Campaign], Any]:
        """For Game.load: the game's own, with its `packages` filled in."""
        return lambda campaign: replace(load(campaign), packages=self.load(campaign))

    def checking(self, check: Callable[[Campaign], None]) -> Callable[[Campaign], None]:
        """For Game.check: the game's own, and then that of its packages."""

        def check_both(campaign: Campaign) -> None:
            check(campaign)
            self._check(campaign)

        return check_both

    def load(self, campaign: Campaign) -> dict[str, Package[R]]:
        """Every package, by folded name."""
        packages = {}
        for key, rows in steps_by_package(campaign).items():
            faults = tuple(map(str, self._inspect(campaign, rows)[0]))
            turns = ([*rows[at:], *rows[:at]] for at in range(len(rows)))
            steps = tuple(PackageStep(turn[0][self.length], self.read_step(campaign, turn)) for turn in turns)
            packages[key] = Package(rows[0][PACKAGE], steps, faults)
        return packages

    def _check(self, campaign: Campaign) -> None:
        """Report what is wrong. Only a package that someone is on can stop a run.

        Our examples are not even warned of until then, since a GM may well delete the skills that they name.
        """
        followed = {fold(row.get(standard.ROUTINE, "")) for row in campaign.rows(CHARACTERS)}
        routines = {fold(row.get(standard.ROUTINE, "")) for row in campaign.tables[ROUTINES]}
        for key, rows in steps_by_package(campaign).items():
            problems, warnings = self._inspect(campaign, rows)
            name, is_ours = rows[0][PACKAGE], all(row[ORIGIN] == OUR_EXAMPLE for row in rows)
            if key in followed and key not in routines:
                campaign.problems += problems
                campaign.warnings += warnings
                if namesake := campaign.find(CHARACTERS, name):
                    text = f'"{name}" is also a package that someone is on, so a plan could mean either. Rename one.'
                    campaign.problem(namesake, NAME, text)
            elif not is_ours:
                campaign.warnings += [*problems, *warnings]
                if key in routines:
                    campaign.warn(rows[0], PACKAGE, f'"{name}" is also a Routine, which those who name it will follow')
        for row in campaign.rows(CHARACTERS):
            if (began := row[BEGAN]) and not PackageStart.read(began):
                cure = "Clear it, and name the package under Routine."
                campaign.problem(row, BEGAN, f'"{began}" is not what a run writes here. {cure}')

    def _inspect(self, campaign: Campaign, rows: list[Row]) -> tuple[list[Problem], list[Problem]]:
        """The problems and warnings of one package, which are not reported. Its names get their proper spelling."""
        problems, warnings = campaign.problems, campaign.warnings
        found: tuple[list[Problem], list[Problem]] = [], []
        campaign.problems, campaign.warnings = found
        settle_rows(campaign, rows, (column for column in self.columns if any(column in row for row in rows)))
        for row in rows:
            if not row.broken:
                self.check_step(campaign, row)
            row.broken = False
        campaign.problems, campaign.warnings = problems, warnings
        return found

    def describe(self, campaign: Campaign) -> list[tuple[str, str]]:
        """For Game.list_packages: each package, with its steps in words."""
        lines, unit = [], self.period.unit
        for rows in steps_by_package(campaign).values():
            steps = (f"{counted(row[self.length], unit)}: {', '.join(self._cells(campaign, row))}" for row in rows)
            lines.append((rows[0][PACKAGE], ". ".join(step.removesuffix(": ") for step in steps)))
        return lines

    def _cells(self, campaign: Campaign, row: Row) -> Iterable[str]:
        for column in (each for each in self.columns if each in row):
            if column is self.columns[0]:
                yield campaign.shown(row, column)
            elif row[column] == YES:
                yield column.header.lower()
            else:
                yield f"{column.header.lower()} {campaign.shown(row, column)}"


def steps_by_package(campaign: Campaign) -> dict[str, list[Row]]:
    """The rows of each package in order, by its folded name."""
    packages: dict[str, list[Row]] = {}
    for row in sorted(campaign.rows(PACKAGES), key=lambda row: (fold(row[PACKAGE]), row[STEP])):
        packages.setdefault(fold(row[PACKAGE]), []).append(row)
    return packages
