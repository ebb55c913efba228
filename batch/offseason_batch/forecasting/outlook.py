"""What the trials say, in figures: when things happen, who is likely to be active, and how good they will be."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import NamedTuple

from offseason_batch.forecasting.tally import Complaint, Happening, Tally, level_today
from offseason_batch.forecasting.trials import ForecastJob, play_all
from offseason_batch.reports.news import name_order
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.forecasting import CellKey, Milestone, Question
from offseason_templates.schema.game import Track
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import NAME

MAIN_SKILLS = 3
_MOST_DATES = 60


def _ranks(runs: int) -> Iterator[int]:
    """Where the 10th, 50th and 90th percentiles stand among so many runs in order, counted from 0."""
    return (divide_up(runs * tenths, 10) - 1 for tenths in (1, 5, 9))


class Spread(NamedTuple):
    """The 10th, 50th and 90th percentiles."""

    low: int
    median: int
    high: int

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Spread":
        ranked = sorted(Counter(counts).elements())
        return cls(*(ranked[at] for at in _ranks(len(ranked))))

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.median)
        return f"{self.median} ({self.low}{' to ' if self.low < 0 else '–'}{self.high})"


class Timing(NamedTuple):
    """The chance that a thing happens within the forecast, and the dates by which it has in 10, 50 and 90% of runs.

    A date is None if it falls after the forecast's end. Runs in which the thing never happened count as later than
    any other, since leaving them out would make every date too early.
    """

    chance: float
    early: Date | None
    median: Date | None
    late: Date | None

    @classmethod
    def of(cls, dates: Mapping[Date, int], runs: int) -> "Timing":
        ranked = sorted(Counter(dates).elements())
        return cls(len(ranked) / runs, *(ranked[at] if at < len(ranked) else None for at in _ranks(runs)))


class Arrival(NamedTuple):
    """When a character comes to something, such as "Sword 5"."""

    character: str
    what: str
    timing: Timing


class Waste(NamedTuple):
    """A complaint, and its chance. `times` and `first` are the mean and the median of the runs that made it."""

    character: str
    text: str
    chance: float
    times: float
    first: Date


class Headcount(NamedTuple):
    """How many are active at the end of a period."""

    period: int
    mean: float
    spread: Spread


class Prospect(NamedTuple):
    skill: str
    now: int
    then: Spread
    chance_of_fall: float


class Future(NamedTuple):
    """One character's chance of being active at each date, and their skills in the runs that end so, best first."""

    name: str
    chances: list[float]
    skills: list[Prospect]

    @property
    def main_skills(self) -> list[Prospect]:
        return self.skills[:MAIN_SKILLS]


@dataclass(frozen=True)
class Outlook:
    """What a forecast found. `answers` are to the game's questions, apart from the milestones that are `barred`."""

    campaign: Campaign
    runs: int
    answers: dict[Question, list[Arrival]]
    barred: list[Milestone]
    next_levels: list[Arrival]
    waste: list[Waste]
    company: list[Headcount]
    futures: list[Future]

    @property
    def end(self) -> str:
        return self.campaign.game.period.label(self.company[-1].period)

    @property
    def shortest_step(self) -> float:
        """The part of a period that one date covers."""
        return 1 / max(len(self.campaign.seasons), 1)

    def periods_until(self, date: Date | None) -> float:
        """From today to a date, or with None to the forecast's end. A date that is past counts as today."""
        period, seasons = date or Date(self.company[-1].period)
        return max(period - self.campaign.now + (seasons - self.campaign.seasons_closed) * self.shortest_step, 0)

    @property
    def tells_of_survival(self) -> bool:
        """Whether anyone ages, or is taken away by an Event."""
        is_anyone_lost = any(future.chances[-1] < 1 for future in self.futures)
        return is_anyone_lost or self.campaign.game.forecasting.has_aging(self.campaign)

    @property
    def margin(self) -> int:
        """The margin of error in percentage points, at 95% confidence, for the worst case of an even chance."""
        return ceil(100 * 1.96 * sqrt(0.25 / self.runs))

    @property
    def method(self) -> str:
        runs = counted(self.runs, "run")
        return (
            f"From {runs} with other dice than the campaign's. A chance may be out by {self.margin} percentage points."
        )


def outlook_of(campaign: Campaign, to: int, runs: int, progress: Callable[[int, int], None] | None = None) -> Outlook:
    """Play a checked campaign so many times up to a period, and sum up. Raises RuleError if no run could get there."""
    active = campaign.active_characters()
    names = sorted((row[NAME] for row in active), key=name_order)
    asked = {
        question: sorted(dict.fromkeys(question.milestones(campaign)), key=lambda each: name_order(each.character))
        for question in campaign.game.forecasting.questions
    }
    milestones = dict.fromkeys(each for its_own in asked.values() for each in its_own)
    tally = play_all(
        ForecastJob.of(campaign, to, milestones), runs, campaign.periods_to_live(active, to) * runs, progress
    )
    firsts: dict[Happening, Counter[Date]] = defaultdict(Counter)
    for (what, date), count in tally.firsts.items():
        firsts[what][date] = count
    answers = {
        question: [
            Arrival(each.character, each.what, Timing.of(firsts[each], runs))
            for each in its_own
            if firsts[each] or not (each.barrier or question.mishaps)
        ]
        for question, its_own in asked.items()
    }
    today, dates = Headcount(campaign.now, len(names), Spread.of({len(names): 1})), _dates(campaign, to)
    return Outlook(
        campaign,
        runs,
        answers,
        barred=[each for each in milestones if each.barrier and not firsts[each]],
        next_levels=_next_levels(
            campaign, {cell: at for cell, at in firsts.items() if isinstance(cell, CellKey)}, runs
        ),
        waste=_waste(tally, firsts),
        company=[today, *(_company(date, len(names), tally) for date in dates)],
        futures=list(_futures(campaign, names, dates, tally)),
    )


def _dates(campaign: Campaign, to: int) -> list[int]:
    """The dates to report on: every period, or whole years, or as many as a chart can show."""
    periods, per_year = to - campaign.now, campaign.game.period.per_year or 1
    step = per_year if periods > _MOST_DATES else 1
    step *= divide_up(periods, step * _MOST_DATES)
    return [*range(campaign.now + step, to, step), to]


def _skill_name(track: Track, key: tuple[str, ...]) -> str:
    return track.label.format(" / ".join(filter(None, key[1:])) or track.column)


def _next_levels(campaign: Campaign, rises: Mapping[CellKey, Counter[Date]], runs: int) -> list[Arrival]:
    track, arrivals = campaign.game.skills, []
    for cell, dates in rises.items():
        what = f"{_skill_name(track, cell.key)} {level_today(campaign, track, cell.key) + 1}"
        arrivals.append(Arrival(cell.key[0], what, Timing.of(dates, runs)))
    return sorted(arrivals, key=lambda each: (name_order(each.character), fold(each.what)))


def _waste(tally: Tally, firsts: Mapping[Happening, Counter[Date]]) -> list[Waste]:
    """The complaints, each in its commonest wording, with those that cost most time first."""
    wordings: dict[Complaint, Counter[str]] = defaultdict(Counter)
    for (complaint, text), times in sorted(tally.complaints.items()):
        wordings[complaint][text] = times
    waste = []
    for complaint in sorted(
        wordings, key=lambda each: (-wordings[each].total(), name_order(each.character), each.gist)
    ):
        dates, texts = sorted(firsts[complaint].elements()), wordings[complaint]
        chance, mean, median = len(dates) / len(tally.ends), texts.total() / len(dates), dates[(len(dates) - 1) // 2]
        waste.append(Waste(complaint.character, texts.most_common(1)[0][0], chance, mean, median))
    return waste


def _company(date: int, at_first: int, tally: Tally) -> Headcount:
    counts = [at_first - sum(end <= date for end in ends.values()) for ends in tally.ends]
    return Headcount(date, sum(counts) / len(counts), Spread.of(Counter(counts)))


def _futures(campaign: Campaign, names: Sequence[str], dates: Sequence[int], tally: Tally) -> Iterator[Future]:
    runs = len(tally.ends)
    changed: dict[str, dict[CellKey, Counter[Value]]] = defaultdict(lambda: defaultdict(Counter))
    for (cell, value), count in tally.values.items():
        changed[cell.key[0]][cell][value] = count
    for name in names:
        stops = [ends[name] for ends in tally.ends if name in ends]
        chances = [(runs - sum(stop <= date for stop in stops)) / runs for date in dates]
        prospects = _prospects(campaign, name, changed[name], runs - len(stops)) if len(stops) < runs else iter(())
        skills = sorted(prospects, key=lambda each: (each.then.high == each.now, -each.then.median, each.skill))
        yield Future(name, chances, skills)


def _prospects(
    campaign: Campaign, name: str, changed: Mapping[CellKey, Counter[Value]], runs: int
) -> Iterator[Prospect]:
    track = campaign.game.skills
    held = (row.key for row in campaign.owned(track.table, name))
    gained = (cell.key for cell in changed if (cell.table, cell.column) == (track.table, track.column))
    for key in dict.fromkeys((*held, *gained)):
        now, last = level_today(campaign, track, key), changed.get(CellKey(track.table, key, track.column), Counter())
        levels = Counter({now: runs - last.total()})
        for value, count in last.items():
            levels[track.level(campaign, key, value)] += count
        falls = sum(count for level, count in levels.items() if level < now)
        yield Prospect(_skill_name(track, key), now, Spread.of(levels), falls / runs)
