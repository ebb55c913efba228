"""An outlook in words and tables. The terminal and the workbook tell the same findings in the same order."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from offseason_batch.forecasting.outlook import Arrival, Outlook, Timing, Waste
from offseason_rules.core.arithmetic import divide_up
from offseason_rules.core.journal import Value
from offseason_templates.schema.columns import AnyColumn, Column
from offseason_templates.schema.kinds import TEXT, Number
from offseason_templates.schema.period import Date

_MOST_DATES = 10


class Picture(Enum):
    """A kind of chart. Its value names the figures that each of its lines gives."""

    TIMELINE = ("Wait", "If lucky", "If unlucky")
    CHANCES = ("Chance",)
    SKILLS = ("Now", "Median", "Down to 10%", "Up to 90%")
    # This one is drawn from its sheet.
    COMPANY = ()


class Answer(NamedTuple):
    """One answer, such as Odo, "Sword 5", "week 60 (week 52 to week 71)". `figures` are what a chart shows of it."""

    who: str
    what: str
    answer: str
    figures: tuple[float, ...] = ()

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.who, self.what)))

    def __str__(self) -> str:
        return f"{self.label}: {self.answer}" if self.label else self.answer


class Finding(NamedTuple):
    """A part of a forecast: `lines` to read, and `rows` of figures for its sheet."""

    heading: str
    lines: list[Answer]
    sheet: str
    columns: Sequence[AnyColumn]
    rows: Sequence[Sequence[Value]]
    picture: Picture | None = None


def findings(outlook: Outlook) -> list[Finding]:
    """The game's own questions first, then what goes to waste, and last how things stand at the end."""
    found = []
    for question, arrivals in outlook.answers.items():
        finding = _arrivals(outlook, question.heading, question.sheet, arrivals, question.mishaps)
        found.append(finding if arrivals or not question.if_none else _none(finding, question.if_none))
    if outlook.campaign.game.forecasting.skills_wear_down:
        found.append(_wear(outlook))
    found.append(_barred(outlook))
    found.append(_waste(outlook))
    found.append(_arrivals(outlook, "When other skills next rise", "Next Levels", outlook.next_levels))
    if outlook.tells_of_survival:
        found += [_company(outlook), _survival(outlook)]
    found.append(_skills(outlook))
    return [finding for finding in found if finding.lines]


def percent(chance: float) -> str:
    """A chance, which reads as 0% or 100% only if every run agreed."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def text_column(header: str) -> AnyColumn:
    return Column(header, "", TEXT, width=16)


def number_column(header: str, number_format: str | None = None) -> AnyColumn:
    return Column(header, "", Number(), number_format=number_format)


_SCORE_COLUMNS = tuple(map(number_column, ("Now", "10%", "Median", "90%")))


def _none(finding: Finding, text: str) -> Finding:
    return finding._replace(lines=[Answer("", "", text)])


def _date_cell(outlook: Outlook, date: Date | None) -> Value:
    """A period as a number, so that its column sorts. Only a season needs words."""
    if date is None:
        return "later"
    return outlook.campaign.label(date) if date.seasons else date.period


def _arrivals(outlook: Outlook, heading: str, sheet: str, arrivals: list[Arrival], mishaps: bool = False) -> Finding:
    if mishaps:
        arrivals = sorted(arrivals, key=lambda each: -each.timing.chance)
        lines = [Answer(who, what, _risk(outlook, timing), (timing.chance,)) for who, what, timing in arrivals]
    else:
        lines = [Answer(who, what, _when(outlook, timing), _span(outlook, timing)) for who, what, timing in arrivals]
    period = outlook.campaign.game.period.name
    dates = (number_column(f"{each} {period}") for each in ("Early", "Likely", "Late"))
    columns = [text_column("Character"), text_column("What"), number_column("Chance", "0%"), *dates]
    rows = [(who, what, when.chance, *(_date_cell(outlook, at) for at in when[1:])) for who, what, when in arrivals]
    return Finding(heading, lines, sheet, columns, rows, Picture.CHANCES if mishaps else Picture.TIMELINE)


def _when(outlook: Outlook, timing: Timing) -> str:
    label = outlook.campaign.label
    chance, early, median, late = timing
    if not (early and median):
        return f"probably later: {_within(outlook, timing)}" if chance else f"not by {outlook.end}"
    if not late:
        return f"{label(median)} ({label(early)} or later; {_within(outlook, timing)})"
    return label(median) if early == late else f"{label(median)} ({label(early)} to {label(late)})"


def _risk(outlook: Outlook, timing: Timing) -> str:
    likely = f", and likely by {outlook.campaign.label(timing.median)}" if timing.median else ""
    return _within(outlook, timing) + likely


def _within(outlook: Outlook, timing: Timing) -> str:
    return f"{percent(timing.chance)} by {outlook.end}"


def _span(outlook: Outlook, timing: Timing) -> tuple[float, ...]:
    """The periods until the early date begins, from then to the median, and on to the late date or the end."""
    if not timing.early:
        return ()
    early, median, late = map(outlook.periods_until, (timing.early, timing.median, timing.late))
    wait = max(early - outlook.shortest_step, 0)
    return wait, median - wait, late - median


def _barred(outlook: Outlook) -> Finding:
    rows = [(each.character, each.what, each.barrier or "") for each in outlook.barred]
    columns = [*map(text_column, ("Character", "What", "Why"))]
    return Finding("What can never succeed, as things stand", [Answer(*row) for row in rows], "Never", columns, rows)


def _waste(outlook: Outlook) -> Finding:
    def how_often(waste: Waste) -> str:
        times, first = round(waste.times), outlook.campaign.label(waste.first)
        told = f"once, in {first}" if times == 1 else f"{times:,} times from {first}"
        return told if waste.chance == 1 else f"{told}, in {percent(waste.chance)} of runs"

    lines = [Answer(each.character, "", f"{each.text} ({how_often(each)})") for each in outlook.waste]
    columns = [text_column("Character"), text_column("What"), number_column("Chance", "0%")]
    columns += [number_column("Times", "0.0"), number_column(f"From {outlook.campaign.game.period.name}")]
    rows = [(who, text, chance, times, _date_cell(outlook, first)) for who, text, chance, times, first in outlook.waste]
    return Finding("Wasted training, and other warnings", lines, "Waste", columns, rows)


def _wear(outlook: Outlook) -> Finding:
    worn = [(future.name, each) for future in outlook.futures for each in future.skills if each.chance_of_fall]
    worn.sort(key=lambda pair: -pair[1].chance_of_fall)
    lines = [
        Answer(name, skill, f"{percent(chance)} to end lower; {now} → {then}", (chance,))
        for name, (skill, now, then, chance) in worn
    ]
    columns = [text_column("Character"), text_column("Skill"), number_column("Chance", "0%"), *_SCORE_COLUMNS]
    rows = [(name, skill, chance, now, *then) for name, (skill, now, then, chance) in worn]
    finding = Finding("Skills that may wear down", lines, "Wear", columns, rows, Picture.CHANCES)
    return finding if worn else _none(finding, "No skill ended lower in any run.")


def _company(outlook: Outlook) -> Finding:
    period, ahead = outlook.campaign.game.period, outlook.company[1:]
    step = divide_up(len(ahead), _MOST_DATES)
    lines = [Answer(period.label(each.period), "", str(each.spread)) for each in ahead[::-step][::-1]]
    if all(future.chances[-1] == 1 for future in outlook.futures):
        lines = [Answer("", "", "everyone, in every run")]
    columns = [number_column(period.name), number_column("Mean", "0.0"), *map(number_column, ("10%", "Median", "90%"))]
    rows = [(each.period, each.mean, *each.spread) for each in outlook.company]
    return Finding("Still active: the likely number, and its range", lines, "Active", columns, rows, Picture.COMPANY)


def _survival(outlook: Outlook) -> Finding:
    label, futures = outlook.campaign.game.period.label, sorted(outlook.futures, key=lambda each: each.chances[-1])
    lines = [Answer(each.name, "", percent(each.chances[-1]), (each.chances[-1],)) for each in futures]
    columns = [text_column("Character"), *(number_column(label(each.period), "0%") for each in outlook.company[1:])]
    rows: list[tuple[Value, ...]] = [(each.name, *each.chances) for each in futures]
    heading = f"Chance of being active at the end of {outlook.end}"
    return Finding(heading, lines, "Chances", columns, rows, Picture.CHANCES)


def _skills(outlook: Outlook) -> Finding:
    def lines() -> Iterator[Answer]:
        skilled = [future for future in outlook.futures if future.skills]
        for future in sorted(skilled, key=lambda future: -future.skills[0].then.median):
            told = "; ".join(f"{each.skill} {each.now} → {each.then}" for each in future.main_skills)
            _, now, (low, median, high), _ = future.skills[0]
            yield Answer(future.name, "", told, (now, median, median - low, high - median))

    rows = [(one.name, each.skill, each.now, *each.then) for one in outlook.futures for each in one.main_skills]
    heading = f"Main skills at the end of {outlook.end}"
    if outlook.tells_of_survival:
        heading += ", if still active"
    columns = [text_column("Character"), text_column("Skill"), *_SCORE_COLUMNS]
    return Finding(heading, list(lines()), "Skills", columns, rows, Picture.SKILLS)
