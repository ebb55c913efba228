"""Reading the arguments that say whom, and how far."""

from collections.abc import Iterable, Mapping

from offseason_batch import limits
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_rules.core.names import full_name, nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import header_key
from offseason_templates.schema.game import Game
from offseason_templates.schema.period import Date, Period
from offseason_templates.schema.standard import CHARACTERS, NAME
from offseason_templates.schema.tables import Table


def characters_named(campaign: Campaign, names: Iterable[str]) -> list[Row]:
    found = {name: campaign.find(CHARACTERS, name) for name in names}
    roster = [row.get(NAME, "") for row in campaign.tables[CHARACTERS]]
    if missing := [name for name, row in found.items() if row is None]:
        meant = {name: nearest(name, roster) or full_name(name, roster) for name in missing}
        raise OffseasonError(Problem("--who", unknown("character", name, meant[name])) for name in missing)
    return [row for row in found.values() if row is not None]


def one_span(spans: Mapping[str, int | None], to: int | None = None) -> tuple[str, int] | None:
    """The one span that was given, such as ("years", 5)."""
    given = [(unit, count) for unit, count in spans.items() if count is not None]
    if len(given) + (to is not None) > 1:
        flags = [f"--{unit}" for unit, count in {**spans, "to": to}.items() if count is not None]
        raise WrongCall(f"Give only one of {' and '.join(flags)}.")
    if given and given[0][1] < 0:
        raise WrongCall(f"--{given[0][0]} cannot be negative. To go back, use undo.")
    return given[0] if given else None


def periods_in(game: Game, span: tuple[str, int]) -> int:
    unit, count = span
    lengths = game.period.spans
    if unit not in lengths and unit != "periods":
        raise WrongCall(f"{game.title} has no --{unit}. Use {' or '.join(f'--{each}' for each in lengths)}.")
    return count * lengths.get(unit, 1)


def date_after(campaign: Campaign, span: tuple[str, int] | None) -> Date:
    """Where a span leads. A period that is part played counts as the first."""
    seasons, today = len(campaign.game.period.seasons), campaign.today
    if span and span[0] == "seasons" and seasons:
        periods, rest = divmod(today.seasons + span[1], seasons)
        return Date(today.period + periods, rest)
    periods = periods_in(campaign.game, span) if span else 0
    return Date(today.period + periods) if periods else today


def most_periods(period: Period) -> int:
    return min(limits.PERIODS, limits.YEARS * (period.per_year or limits.PERIODS))


def table_named(campaign: Campaign, name: str) -> Table:
    tables = campaign.game.tables
    for table in tables.values():
        if header_key(table.name) == header_key(name):
            return table
    cure = f"The sheets are {', '.join(tables)}."
    raise OffseasonError([Problem("--sheet", unknown("sheet", name, nearest(name, tables), cure))])
