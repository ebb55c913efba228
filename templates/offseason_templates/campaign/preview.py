"""What the coming plans would give: the one answer, found by playing them through the real rules with no dice.

ahead = preview(campaign, Date(campaign.now + 1))
for step in ahead.of("Odo", 1221, "Spring"):
    print(step.what, step.gain, step.troubles)
"""

from collections.abc import Collection, Iterator

from offseason_rules.core.dice import NoDice
from offseason_rules.core.journal import Journal, Request, RuleError
from offseason_rules.core.wording import first_and_more
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.play import has_one_stretch, watch
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.step_reader import StepReader
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.events import EVENTS
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import ACTIVITY, CHARACTERS, NAME, PLANS

# A preview looks this many periods ahead at most, or a year if that is longer.
REACH = 10
# Anyone further behind than this is left out, or one slip in Updated would make every command slow.
_MOST_BEHIND = 200


class Preview:
    """What the coming plans would bring.

    `steps` are in the order in which they will happen, up to the date `to`.

    `lived` has each character with each period that they will have lived by then.
    """

    def __init__(self, steps: list[Step], to: Date, lived: Collection[tuple[str, int]] = ()) -> None:
        self.steps, self.to, self.lived = steps, to, lived
        self._by_date: dict[tuple[str, int, str | None], list[Step]] = {}
        self._by_plan: dict[Row | None, list[Step]] = {}
        for step in steps:
            self._by_date.setdefault((step.character, step.period, step.season), []).append(step)
            self._by_plan.setdefault(step.plan, []).append(step)

    def of(self, character: str, period: int, season: str | None = None) -> list[Step]:
        """What a character will do then. With no season: in a game that has them, what is played as the year closes."""
        return self._by_date.get((character, period, season), [])

    def for_plan(self, plan: Row) -> list[Step]:
        """What a row of Plans will bring about, for each character and period that it covers."""
        return self._by_plan.get(plan, [])


def preview(campaign: Campaign, to: Date, who: Collection[str] | None = None, package: str | None = None) -> Preview:
    """Play a checked campaign up to a date, Events and all, and leave it as it is.

    `who` and `package` are as for a run. Characters go by today's names. Raises RuleError if no run could get there.
    """
    reader = StepReader()
    names_by_line = {row.line: row[NAME] for row in campaign.rows(CHARACTERS) if row.line}

    def read(view: Campaign, journal: Journal) -> None:
        renamed = () if view is campaign else view.rows(CHARACTERS)
        reader.read(view, journal, {row[NAME]: names_by_line.get(row.line, row[NAME]) for row in renamed})

    own_plans, passed_over = watch(campaign, _request(campaign, to, who, package), read)
    steps = reader.steps()
    for step in steps if own_plans else ():
        step.plan = own_plans.get(step.plan, step.plan) if step.plan else None
    for plan, why in passed_over.items():
        steps.append(Step(plan.owner or "", *campaign.dated(plan), plan[ACTIVITY], plan=plan, troubles=[why]))
    return Preview(steps, to, reader.lived)


def as_it_will_be(campaign: Campaign, to: Date) -> Campaign:
    """A copy with the Events before a date applied, and without anyone or anything that is then away."""
    if has_one_stretch(campaign):
        return campaign.copy()
    seen: list[Campaign] = []
    watch(campaign, _request(campaign, to), lambda view, journal: seen.append(view.copy()))
    return seen[-1]


def _request(campaign: Campaign, to: Date, who: Collection[str] | None = None, package: str | None = None) -> Request:
    active = campaign.active_characters()
    in_reach = [row[NAME] for row in active if campaign.updated(row) >= campaign.now - _MOST_BEHIND]
    if who is None and len(in_reach) < len(active):
        who = in_reach
    return Request(to.period, NoDice(), None if who is None else frozenset(who), package, seasons=to.seasons)


def furthest(campaign: Campaign) -> Date:
    return Date(campaign.now + max(REACH, campaign.game.period.per_year or 0))


def preview_of_plans(campaign: Campaign, at_least: Date) -> Preview:
    """A preview that goes one period past the last plan or Event, so far as that is in reach."""
    period, limit = campaign.game.period.column, max(furthest(campaign), at_least)
    dated = (table.name for table in campaign.game.sheets if period.header in table.by_header)
    last = max((row.get(period, 0) for sheet in (*dated, EVENTS) for row in campaign.rows(sheet)), default=0)
    ahead = preview(campaign, min(max(Date(last + 1), Date(campaign.now + 1), at_least), limit))
    goes_on = any(step.plan and step.period == ahead.to.period for step in ahead.steps)
    return preview(campaign, limit) if goes_on and ahead.to < limit else ahead


def plan_warnings(campaign: Campaign) -> list[Problem]:
    """A warning for each coming plan that will not go as planned, unless its row has one already."""
    if not campaign.tables[PLANS]:
        return []
    try:
        ahead = preview_of_plans(campaign, Date(campaign.now + 1))
    except RuleError as error:
        return [Problem("", f"A run through the coming plans would stop: {error}")]
    warned = {warning.where for warning in campaign.warnings}
    failing = dict.fromkeys(step.plan for step in ahead.steps if step.plan and step.troubles)
    return [
        Problem(plan.cell(ACTIVITY), text)
        for plan in failing
        if warned.isdisjoint(plan.cell(column) for column in plan.table.inputs)
        for text in _troubles(campaign, ahead.for_plan(plan))
    ]


def _troubles(campaign: Campaign, steps: list[Step]) -> Iterator[str]:
    """Each thing that goes wrong with one plan, told once with the first date and everyone whom it then befalls."""
    befallen: dict[str, list[Step]] = {}
    for step in steps:
        for trouble in step.troubles:
            befallen.setdefault(trouble, []).append(step)
    for trouble, (first, *others) in befallen.items():
        who = first_and_more(list(dict.fromkeys(step.character for step in (first, *others))))
        if first.is_refused and not first.follows_dice:
            yield f"{who} {trouble}, so the next run will refuse this"
        else:
            when = campaign.game.period.label(first.period, first.season)
            unless = ", unless earlier dice change things" if first.follows_dice else ""
            yield f'when {when} is played, the news will say "{who} {trouble}"{unless}'
