"""The Seasons report: a row for each character, and a column for each period or season around the present."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from offseason_batch.reports.cast import Cast
from offseason_batch.reports.history import is_summary, past_steps
from offseason_batch.workbook.ledger import LedgerLine
from offseason_rules.core.journal import ACTIVE, RuleError
from offseason_rules.core.names import fold
from offseason_rules.core.wording import capitalised
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.event_effects import shown
from offseason_templates.campaign.preview import Preview, preview
from offseason_templates.campaign.renaming import names_in
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.events import EVENTS, Events
from offseason_templates.schema.page import SEASONS, Page, PageCell
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import ACTIVITY, APPLIED, CHARACTER, NAME, PLANS, PLAYER, ROUTINE, STATUS
from offseason_templates.schema.view import Look

# How many periods are shown before the present, and after it, in a game whose periods have no seasons.
_EACH_WAY = 4
_NARROWEST, _WIDEST, _WIDEST_FOR_A_YEAR = 12, 28, 46
_KEY = "Grey is past. Yellow is a gap. Red, with a !, will not go as planned, or did not. Enter plans on Plans."
GAP = "nothing planned"


class When(NamedTuple):
    period: int
    season: str | None = None


def periods_shown(campaign: Campaign) -> range:
    """The periods that the report has columns for.

    With seasons, two periods: the one under way, and the last until that is half over, and then the next.
    """
    if not campaign.seasons:
        return range(campaign.now + 1 - _EACH_WAY, campaign.now + 1 + _EACH_WAY)
    first = campaign.now + 1 if 2 * campaign.seasons_closed >= len(campaign.seasons) else campaign.now
    return range(first, first + 2)


def seasons_page(cast: Cast, grid: "Grid", written: str) -> Page:
    campaign, periods = cast.campaign, periods_shown(cast.campaign)
    dates = [When(period, season) for period in periods for season in (*campaign.seasons, None)]
    # A new campaign has no past to show.
    first = min((campaign.now + 1, *grid.periods))
    dates = [when for when in dates if when.period >= first]
    rows = []
    for row in sorted(cast.characters, key=lambda row: (row[STATUS] != ACTIVE, PLAYER not in row)):
        cells = [grid.cell(row, when) for when in dates]
        if row[STATUS] == ACTIVE or any(cell.value for cell in cells):
            rows.append([PageCell(row[NAME], Look.ROW), *cells])
    header = [PageCell(text, Look.COLUMN) for text in (NAME.header, *(_heading(campaign, when) for when in dates))]
    widest = [_WIDEST, *(_WIDEST_FOR_A_YEAR if campaign.seasons and not when.season else _WIDEST for when in dates)]
    widths: list[float] = [_width([row[at] for row in (header, *rows)], most) for at, most in enumerate(widest)]
    note = cast.limit_note + (grid.stop or _KEY)
    return Page(SEASONS, (written, note), header, rows, widths, has_filter=True)


def _look_ahead(cast: Cast, to: Date) -> tuple[Preview | None, str]:
    """The preview, or else why there is none."""
    if not cast.is_sound:
        return None, "Plans are shown without their gains until you mend the problems that `offseason check` lists."
    try:
        return preview(cast.campaign, to), ""
    except RuleError as error:
        return None, f"Plans are shown without their gains, since a run would stop: {' '.join(str(error).split())}"


def _heading(campaign: Campaign, when: When) -> str:
    period = campaign.game.period
    if campaign.seasons and not when.season:
        return f"Rest of {period.label(when.period)}"
    label = period.label(*when)
    is_next = campaign.start_of(*when) == campaign.today
    return capitalised(label) + (" (next)" if is_next else "")


def _width(cells: Sequence[PageCell], most: int) -> int:
    longest = max(len(line) for cell in cells for line in str(cell.value or "").split("\n"))
    return max(min(longest + 3, most), _NARROWEST)


class Grid:
    """The `past` and what lies `ahead`, for the periods shown. With no preview, `stop` says why there is none."""

    def __init__(self, cast: Cast, lines: Sequence[LedgerLine]) -> None:
        campaign = self._campaign = cast.campaign
        ahead, self.stop = _look_ahead(cast, Date(periods_shown(campaign)[-1]))
        self.ahead, self._seasons = ahead, campaign.seasons
        # A summary does not say in which period anything was gained.
        self.past = past_steps(campaign, [line for line in lines if not is_summary(line)])
        self._steps: dict[tuple[str, When], list[Step]] = defaultdict(list)
        for step in (*self.past, *_events(campaign), *(ahead.steps if ahead else _plans_as_typed(campaign))):
            self._steps[fold(step.character), When(step.period, step.season)].append(step)
        self.periods = {when.period for _, when in self._steps}
        self._has_events = {fold(step.character) for step in _events(campaign)}

    def cell(self, character: Row, when: When) -> PageCell:
        campaign, steps = self._campaign, self._of(character, when)
        is_past = campaign.end_of(*when) <= campaign.reached(character)
        lines = [line for step in steps for line in briefly(step)]
        if any(step.troubles for step in steps):
            return PageCell("\n".join(lines), Look.TROUBLE)
        if is_past or not self.ahead:
            return PageCell("\n".join(lines), Look.PAST if is_past else Look.BOXED)
        if (character[NAME], when.period) not in self.ahead.lived:
            is_waiting = character[STATUS] == ACTIVE and fold(character[NAME]) not in self._has_events
            if is_waiting and campaign.game.has_whole_packages and not (lines or when.season):
                return PageCell("waits until a whole package fits", Look.FAINT)
        elif self._is_gap(character, when):
            return PageCell("\n".join((*lines, GAP)), Look.GAP)
        elif not lines and when.season:
            return PageCell(ROUTINE.header if ROUTINE in character else f"see Rest of {when.period}", Look.FAINT)
        return PageCell("\n".join(lines), Look.BOXED)

    def _of(self, character: Row, when: When) -> list[Step]:
        """Without a preview, a Routine's plans have not been shared out among those who are on it."""
        names = [character[NAME]] if self.ahead else [character[NAME], character.get(ROUTINE, "")]
        return [step for name in names for step in self._steps.get((fold(name), when), ())]

    def _is_gap(self, character: Row, when: When) -> bool:
        """Whether they will live a time with nothing to do. A Routine fills a year's free seasons as it closes."""
        assert self.ahead is not None
        name, period = character[NAME], when.period
        if not self._seasons:
            # Where there is no calendar, a period such as a quiet room is no time lost.
            return self._campaign.game.period.per_year is not None and not self.ahead.of(name, period)
        rest = [step for step in self.ahead.of(name, period) if step.times]
        if any(step.plan is None or not step.subject for step in rest):
            return False
        reached = self._campaign.reached(character)
        coming = [each for each in self._seasons if self._campaign.end_of(period, each) > reached]
        free = [each for each in coming if not any(step.times for step in self.ahead.of(name, period, each))]
        return when.season in free[sum(step.times for step in rest) :]


def briefly(step: Step) -> list[str]:
    """Such as "practice: Bows → +4 XP (to 2)". A subject is named only once."""
    # The news says what came of a book or a spell better than the working does.
    gain = (replace(step, progress=[]) if step.news else step).gain
    for subject in {each.subject for each in (*step.rises, step.odds) if each and each.subject}:
        if subject in step.what:
            gain = "; ".join(part.removeprefix(f"{subject} ") for part in gain.split("; "))
    what = f"{step.what} ×{step.times}" if step.times > 1 and " and " not in step.what else step.what
    return ["; ".join((f"{what} → {gain}" if gain else what, *step.news)), *(f"! {each}" for each in step.troubles)]


def _events(campaign: Campaign) -> list[Step]:
    """The Events to come that name one character."""
    steps = []
    for event in campaign.rows(EVENTS):
        if APPLIED not in event and campaign.is_character(event[Events.name]):
            value = "" if event[Events.value] is None else f" {shown(event[Events.value])}"
            period, season = campaign.dated(event)
            first = campaign.seasons[0] if campaign.seasons else None
            steps.append(Step(event[Events.name], period, season or first, f"Event: {event[Events.column]}{value}"))
    return steps


def _plans_as_typed(campaign: Campaign) -> list[Step]:
    """The coming plans where they cannot be played, each with the problems that its row has."""
    table, problems = campaign.game.tables[PLANS], defaultdict(list)
    for problem in campaign.problems:
        problems[problem.where].append(problem.text)
    owner, steps = table.by_header[CHARACTER.header], []
    named = [column for column in table.inputs if column.names and column is not owner]
    for plan in campaign.tables[PLANS]:
        if APPLIED not in plan and campaign.game.period.column in plan:
            subject = ", ".join(plan[column] for column in named if column in plan)
            troubles = [text for column in table.inputs for text in problems.get(plan.cell(column), ())]
            if plan.broken and not troubles:
                troubles = [f"{plan.cell()} needs mending"]
            for name in names_in(plan, owner):
                steps.append(Step(name, *campaign.dated(plan), plan.get(ACTIVITY, ""), subject, troubles=troubles))
    return steps
