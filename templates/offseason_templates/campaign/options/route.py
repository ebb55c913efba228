"""The fastest way to a score: searched with each source's gains, then tried on the whole campaign."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, inf

from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.campaign.options.search import Diary, Gains, Search, State
from offseason_templates.campaign.options.trials import Trials, gains_of
from offseason_templates.campaign.options.turns import Turns
from offseason_templates.campaign.options.yields import Yields
from offseason_templates.campaign.preview import Preview, preview
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import ACTIVITY, LEDGER, PLANS

# A longer way is given its time, but is not laid out.
MOST_TURNS = 520
_MOST_SEARCHES = 20


@dataclass
class Stage:
    """So many turns in a row on one choice, which start from `total`. `gains` has the mean of each time it pays."""

    choice: Choice
    first: int
    turns: int
    total: int
    gains: list[float]


@dataclass
class Route:
    """A way to a score.

    `turns` is a mean if dice decide, and infinite if there is no way. `end` is the total, where that is certain.
    """

    turns: float
    stages: list[Stage]
    is_left_to_dice: bool = False
    end: int | None = None


class RouteFinder:
    """Who is busy is never worked out here. A way is previewed, and whatever fails in it is searched round."""

    def __init__(
        self,
        campaign: Campaign,
        choices: Choices,
        offered: Sequence[Choice],
        trials: Trials,
        turns: Turns,
        planned: Preview,
    ) -> None:
        self._campaign, self._choices = campaign, choices
        booked = {step.source for step in planned.steps if step.plan and step.character == choices.name}
        self._offered = [choice for choice in offered if not (choice.is_once and choice.source in booked)]
        self._turns, self._planned = turns, planned
        yields = Yields(choices, trials)
        self._trial, self._gains_at = yields.step, cache(yields.gains)
        self._failing = {_identity(step) for step in planned.steps if step.plan and step.troubles}
        self._quiet_from = self._first_quiet_turn()

    def find(self, subject: str, goal: int) -> Route:
        start = self._choices.total(subject)
        diary = Diary(taken=self._taken(subject))
        diary.settled = max(diary.taken, default=-1) + 1
        probed: set[Choice] = set()
        for _ in range(_MOST_SEARCHES):
            route = self._lay_out(Search(self._offered, self._gains_at, goal, diary), start, goal)
            known = dict(diary.most)
            if route.is_left_to_dice:
                # The dice decide when each stage comes, so each source is tried at every date that is special.
                for choice in {stage.choice for stage in route.stages} - probed if self._quiet_from else ():
                    probed.add(choice)
                    self._probe(choice, start, diary)
            elif route.stages:
                self._confirm(route, subject, goal, diary)
            if diary.most == known:
                return route
        return Route(inf, [])

    def step_at(self, choice: Choice, total: int) -> Step | None:
        return self._trial(choice, total)

    def furthest_total(self, start: int, goal: int) -> int:
        """The first total on the way to a goal at which no choice that can be repeated gains anything."""
        lasting = [choice for choice in self._offered if not choice.is_once]
        stuck = (
            at for at in range(start, goal) if all(max(self._gains_at(each, at), default=0) < 1 for each in lasting)
        )
        return next(stuck, start)

    def plans(self, stages: Sequence[Stage]) -> list[dict[AnyColumn, Value]]:
        return [row for each in stages for row in self._turns.plans(self._choices, each.choice, each.first, each.turns)]

    def _first_quiet_turn(self) -> int:
        """The turn from which no plan, Event or other dated row makes one turn unlike the next."""
        period, last = self._campaign.game.period.column, self._planned.to.period
        sheets = (table for table in self._campaign.game.tables.values() if period.header in table.by_header)
        dates = [
            row.get(period, 0) for table in sheets if table.name != LEDGER for row in self._campaign.rows(table.name)
        ]
        dates += [step.period for step in self._planned.steps if step.plan]
        return max([0, *(self._turns.at(min(date, last)) + 1 for date in dates)])

    def _taken(self, subject: str) -> dict[int, Gains]:
        taken: dict[int, Gains] = {}
        for step in self._planned.steps:
            turn = self._turns.of(step)
            is_at_that_turn = turn >= 0 and self._turns.date(turn) == (step.period, step.season)
            if step.character != self._choices.name or not (step.plan and is_at_that_turn):
                continue
            # Where plans take no time, a subject still gets only one of them in a turn.
            if step.takes_time or (step.subject == subject and not is_award(self._campaign, step.plan)):
                taken[turn] = gains_of(step, subject) or taken.get(turn, {0: 1.0})
        return taken

    def _lay_out(self, search: Search, start: int, goal: int) -> Route:
        """Follow the best moves, as if each roll gave its mean."""
        state = State(0, start)
        time, first_move = search.best(state)
        in_hand = self._choices.periods_in_hand(first_move.choice) if first_move and first_move.choice else 0
        route = Route(time - in_hand, [])
        if time > MOST_TURNS:
            route.is_left_to_dice = first_move is not None and len(first_move.gains) > 1
            return route
        turn, reached = 0, float(start)
        while turn < ceil(round(route.turns, 6)):
            state = State(turn, min(max(int(reached), start), goal - 1), state.used)
            if (move := search.best(state)[1]) is None:
                break
            length = min(move.turns, ceil(round(route.turns, 6)) - turn)
            if choice := move.choice:
                step = self._trial(choice, state.total)
                route.is_left_to_dice |= step is not None and step.is_left_to_dice
                last = route.stages[-1] if route.stages else None
                if not (last and last.choice is choice and last.first + last.turns == turn):
                    route.stages.append(last := Stage(choice, turn, 0, state.total, []))
                last.turns += length
                last.gains.append(move.mean)
            route.is_left_to_dice |= len(move.gains) > 1
            state, turn, reached = search.after(state, move, 0), turn + length, reached + move.mean
        return route

    def _confirm(self, route: Route, subject: str, goal: int, diary: Diary) -> None:
        """Preview a certain way. Note each turn that gives less than was hoped, and put the true gains in the route."""
        ahead, steps = self._preview(route.stages, ceil(route.turns) - 1)
        spoilers = set(self._spoilers(ahead, steps))
        hoped = [(stage, stage.first + at, gain) for stage in route.stages for at, gain in enumerate(stage.gains)]
        rises = self._rises(ahead, subject)
        arrival, route.end = next((each for each in rises if each[1] >= goal), (ceil(route.turns) - 1, None))
        route.turns = max(arrival + 1, 0)
        for stage in route.stages:
            stage.turns, stage.gains = min(stage.turns, arrival + 1 - stage.first), []
        route.stages = [stage for stage in route.stages if stage.turns > 0]
        for stage, turn, gain in hoped:
            if turn <= arrival:
                true_gain = 0 if turn in spoilers else max(gains_of(steps.get(turn), subject), default=0)
                stage.gains.append(true_gain)
                if not true_gain or (true_gain < gain and route.end is None):
                    self._note(diary, stage.choice, turn, true_gain, is_lasting=turn not in steps)

    def _probe(self, choice: Choice, start: int, diary: Diary) -> None:
        free = [turn for turn in range(self._quiet_from + 1) if turn not in diary.taken]
        stages = [Stage(choice, turn, 1, start, []) for turn in free]
        ahead, steps = self._preview(stages, self._quiet_from)
        spoilers = set(self._spoilers(ahead, steps))
        rises = self._rises(ahead, choice.subject)
        for turn in free:
            # What would fail at that score on any date, such as a book that is too hard, is the search's business.
            usual = self._trial(choice, max([start, *(total for at, total in rises if at < turn)]))
            troubles = set(steps[turn].troubles) - set(usual.troubles if usual else ()) if turn in steps else True
            if troubles or turn in spoilers:
                self._note(diary, choice, turn, 0, is_lasting=True)

    def _rises(self, ahead: Preview, subject: str) -> list[tuple[int, int]]:
        """Each turn in which the character's total is sure to change, and the new total."""
        own = (step for step in ahead.steps if step.character == self._choices.name)
        rises = ((step, rise) for step in own for rise in step.rises)
        return [(self._turns.of(step), rise.after) for step, rise in rises if rise.subject == subject and rise.scores]

    def _note(self, diary: Diary, choice: Choice, turn: int, most: int, is_lasting: bool) -> None:
        """An obstacle that `is_lasting` holds for ever if it is still there once every dated row is past."""
        is_for_ever = is_lasting and turn >= self._quiet_from
        settled = max(diary.settled, turn if is_for_ever else turn + 1)
        for (each, at), limit in list(diary.most.items()):
            if at == diary.settled:
                diary.most |= {(each, later): limit for later in range(at, settled + 1)}
        diary.settled = settled
        diary.most |= {(choice, at): most for at in range(turn, settled + 1 if is_for_ever else turn + 1)}

    def _preview(self, stages: Sequence[Stage], last: int) -> tuple[Preview, dict[int, Step]]:
        """The whole campaign with these stages planned, and their own steps by turn."""
        copy = self._campaign.copy()
        rows = {copy.add(copy.new_row(PLANS, cells)) for cells in self.plans(stages)}
        ahead = preview(copy, Date(self._turns.date(last)[0]))
        return ahead, {self._turns.of(step): step for step in ahead.steps if step.plan in rows}

    def _spoilers(self, ahead: Preview, own: dict[int, Step]) -> Iterator[int]:
        """The turns in which the new plans would make another plan fail, such as by taking its book."""
        new_rows: set[Row | None] = {step.plan for step in own.values()}
        for spoilt in ahead.steps:
            is_spoilt = spoilt.troubles and _identity(spoilt) not in self._failing
            if spoilt.plan and spoilt.plan not in new_rows and is_spoilt and spoilt.period <= self._planned.to.period:
                concerned = {spoilt.character, spoilt.source} - {""}
                culprits = [
                    turn
                    for turn, step in own.items()
                    if step.period == spoilt.period
                    and spoilt.season in (None, step.season)
                    and concerned & {step.character, step.source}
                ]
                yield from culprits[-1:]


def is_award(campaign: Campaign, plan: Row) -> bool:
    return campaign.game.activities[plan[ACTIVITY]].is_award


def _identity(step: Step) -> tuple[object, ...]:
    return step.character, step.period, step.season, step.activity, step.subject, step.source
