"""Running the real rules again and again on other dice, on every core."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from typing import ClassVar

from offseason_batch.errors import OffseasonError
from offseason_batch.forecasting.tally import Tallier, Tally
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.dice import Dice
from offseason_rules.core.journal import Request, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place
from offseason_templates.games.registry import find_game
from offseason_templates.schema.events import MEMORY
from offseason_templates.schema.forecasting import Milestone
from offseason_templates.schema.standard import LEDGER

# Below this many character-periods, starting other processes costs more than it saves.
_WORTH_SHARING = 20_000
_BATCHES = 50
# Windows cannot wait on many more.
_MOST_WORKERS = 32


@dataclass(frozen=True)
class ForecastJob:
    """A checked campaign, how far to play it and what to watch, as plain values that can go to another process."""

    game: str
    sheets: dict[str, list[tuple[dict[str, Value], Place, int]]]
    to: int
    milestones: tuple[Milestone, ...]

    @classmethod
    def of(cls, campaign: Campaign, to: int, milestones: Iterable[Milestone]) -> "ForecastJob":
        tables = ((name, rows) for name, rows in campaign.tables.items() if name not in (LEDGER, MEMORY))
        sheets = {name: [(row.cells, row.place, row.line) for row in rows] for name, rows in tables}
        return cls(campaign.game.name, sheets, to, tuple(milestones))

    def campaign(self) -> Campaign:
        campaign = Campaign(find_game(self.game))
        for name, rows in self.sheets.items():
            for cells, place, line in rows:
                row = campaign.add(campaign.new_row(name, {}, place, line))
                row.cells = dict(cells)
        return campaign


class _BatchRunner:
    """Plays batches of runs. A process makes one, so that it builds and loads the campaign only once."""

    of_this_worker: ClassVar["_BatchRunner"]

    def __init__(self, job: ForecastJob) -> None:
        self._job, self._campaign = job, job.campaign()

    def play(self, runs: range) -> Tally:
        tallier = Tallier(self._campaign, self._job.milestones)
        for run in runs:
            # A Seed that is typed cannot start with a space, so these are never the campaign's dice.
            tallier.play(Request(self._job.to, Dice(f" forecast {run}")))
        return tallier.tally


def _start_worker(job: ForecastJob) -> None:
    # Ctrl-C goes to every process, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _BatchRunner.of_this_worker = _BatchRunner(job)


def _play_in_worker(runs: range) -> Tally:
    return _BatchRunner.of_this_worker.play(runs)


def play_all(job: ForecastJob, runs: int, work: int, progress: Callable[[int, int], None] | None = None) -> Tally:
    """Play every run. Each has its own dice, so the result does not depend on the number of cores."""
    size = divide_up(runs, _BATCHES)
    batches = [range(start, min(start + size, runs)) for start in range(0, runs, size)]
    total = Tally()
    for tally in _in_parallel(job, batches) if work > _WORTH_SHARING else map(_BatchRunner(job).play, batches):
        total.add(tally)
        if progress:
            progress(len(total.ends), runs)
    return total


def _in_parallel(job: ForecastJob, batches: list[range]) -> Iterator[Tally]:
    workers = min(os.cpu_count() or 1, len(batches), _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job,))
    try:
        yield from pool.map(_play_in_worker, batches)
    except BrokenExecutor:
        raise OffseasonError("The system stopped part of the forecast, perhaps for lack of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)
