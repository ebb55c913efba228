"""The two questions that `options` answers, for a checked campaign. Each raises RuleError for a bad question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from offseason_rules.core.dice import NoDice
from offseason_rules.core.journal import ACTIVE, Request, RuleError
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.campaign.options.route import MOST_TURNS, Route, RouteFinder, Stage
from offseason_templates.campaign.options.trials import Offer, Trials
from offseason_templates.campaign.options.turns import Turns
from offseason_templates.campaign.play import play
from offseason_templates.campaign.preview import Preview, as_it_will_be, preview, preview_of_plans
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import ACTIVITY, CHARACTERS, NAME, ROUTINE, ROUTINES, STATUS
from offseason_templates.schema.tables import Cells

# The search tries every total on the way, so it refuses a goal that is further off than this.
MOST_TO_GAIN = 1_000


class Option(NamedTuple):
    """A way to spend `periods` seasons or other periods, starting `when`.

    `gain` is that of one of them, or its mean if dice decide, or None if that is not known. `outcome` is in words.
    """

    when: str
    periods: int
    activity: str
    subject: str
    source: str
    gain: float | None
    outcome: str


@dataclass
class Advice:
    """The answer of `options`.

    `plans` are the rows that would follow it. `periods` is the time to a goal: its mean, or infinity for never.
    """

    headline: str
    options: list[Option] = field(default_factory=list)
    plans: Sequence[Cells] = ()
    periods: float | None = None
    # What is already planned, and why the other ways to a subject are closed.
    planned: list[str] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)


def next_options(campaign: Campaign, character: Row, subject: str | None = None) -> Advice:
    """What a character could do in the next season or period that they live, best first."""
    desk = _Desk(campaign, character, subject, looks_far=False)
    own = desk.planned.of(desk.name, *desk.turns.date(0))
    replaced = {step.plan.cell() for step in own if step.plan and would_give_way(campaign, step.plan, step)}
    tried = {choice: desk.trials.as_things_stand(choice, replaced) for choice in desk.offered}
    open_ways = [(choice, step) for choice, step in tried.items() if step and is_of_use(step)]
    open_ways.sort(key=lambda way: -(worth(*way) or 0))
    when = desk.turns.label(0)
    about = f" for {desk.subject}" if desk.subject else ""
    return Advice(
        f"What {desk.name} could do{about} in {when}, best first."
        if open_ways
        else f"{desk.name} can do nothing{about} in {when} that would bring a gain.",
        [Option(when, each.periods, *_named(each), worth(each, step), step.gain) for each, step in open_ways],
        desk.turns.plans(desk.choices, open_ways[0][0], 0, open_ways[0][0].periods) if open_ways else (),
        planned=[
            f"{step.what}, at {step.plan.cell()}"
            for step in own
            if step.plan and (step.takes_time or step.plan.cell() in replaced)
        ],
        obstacles=_obstacles(tried) if subject else [],
    )


def fastest_way(campaign: Campaign, character: Row, subject: str, score: int) -> Advice:
    """The quickest plans that bring a subject to a score, round the plans and Events that there are."""
    desk = _Desk(campaign, character, subject, looks_far=True)
    choices, subject = desk.choices, desk.subject or subject
    start, goal = choices.total(subject), choices.total_for(subject, score)
    if start >= goal:
        return Advice(f"{desk.name} has {subject} {choices.score_of(subject, start)} already.", periods=0)
    if goal - start > MOST_TO_GAIN:
        far = f"{goal - start:,} {choices.unit}".strip()
        raise RuleError(f"{subject} {score} is {far} away, past the limit of {MOST_TO_GAIN:,}. Try a lower score")
    finder = RouteFinder(desk.campaign, choices, desk.offered, desk.trials, desk.turns, desk.planned)
    route = finder.find(subject, goal)
    advice = Advice(_headline(desk, route, f"{subject} {score}"), periods=route.turns)
    advice.options = [_stage_option(desk, finder, route, stage) for stage in route.stages]
    advice.plans = finder.plans(route.stages)
    unknown = (finder.step_at(choice, start) for choice in desk.offered)
    advice.obstacles = [
        f"{step.what}: its odds are not worked out"
        for step in unknown
        if step and step.is_left_to_dice and not step.odds
    ]
    if route.turns == inf:
        stalled = finder.furthest_total(start, goal)
        advice.headline += f" Nothing at hand goes beyond {choices.score_of(subject, stalled)}."
        advice.obstacles += _obstacles({choice: finder.step_at(choice, stalled) for choice in desk.offered})
    return advice


class _Desk:
    """All that both questions need."""

    def __init__(self, campaign: Campaign, character: Row, subject: str | None, looks_far: bool) -> None:
        self.name = character[NAME]
        if character[STATUS] != ACTIVE:
            raise RuleError(f"{self.name} is {character[STATUS]}, and only the active have options")
        self.campaign = off_any_package(campaign, self.name)
        self.turns = Turns(campaign, campaign.reached(character))
        then = as_it_will_be(self.campaign, self.turns.end(0))
        if (row := then.find(CHARACTERS, self.name)) is None or row[STATUS] != ACTIVE:
            raise RuleError(f"an Event keeps {self.name} out of {self.turns.label(0)}")
        if not campaign.seasons:
            # An award that is due takes no time here, so every option starts from after it.
            play(then, Request(then.now, NoDice()))
        self.choices: Choices = campaign.game.choices(then, row)
        self.subject = self.choices.subject_named(subject) if subject else None
        subjects = [self.subject] if self.subject else sorted(set(self.choices.subjects()), key=fold)
        self.offered = [choice for each in subjects for choice in self.choices.for_subject(each)]
        coming = Date(self.turns.date(0)[0])
        self.planned: Preview = (preview_of_plans if looks_far else preview)(self.campaign, coming)
        soon = [step for step in self.planned.steps if step.period <= coming.period]
        self.trials = Trials([Offer(self.choices, self.turns, self.offered)], soon)


def off_any_package(campaign: Campaign, name: str) -> Campaign:
    """A character on a package waits until all its years are played, so their seasons are tried without it."""
    if not campaign.game.has_whole_packages:
        return campaign
    routine = (campaign.find(CHARACTERS, name) or campaign.new_row(CHARACTERS, {})).get(ROUTINE)
    if not routine or any(fold(row.key[0]) == fold(routine) for row in campaign.rows(ROUTINES)):
        return campaign
    copy = campaign.copy()
    for row in copy.rows(CHARACTERS):
        if row[NAME] == name:
            copy.set(row, ROUTINE, None)
    return copy


def would_give_way(campaign: Campaign, plan: Row, step: Step) -> bool:
    """Whether an option would stand in place of one of the character's plans, rather than beside it."""
    activity = campaign.game.activities[plan[ACTIVITY]]
    is_the_gms = activity.is_award or (activity.gm_only is not None and not step.takes_time)
    return plan.owner == step.character and not is_the_gms


def is_of_use(step: Step) -> bool:
    """Whether a step goes as planned, and has some chance of a gain."""
    if step.troubles:
        return False
    return step.odds.of_gain > 0 if step.odds and step.is_left_to_dice else step.is_left_to_dice or bool(step.rises)


def worth(choice: Choice, step: Step) -> float | None:
    """The mean gain in one period. None if dice decide it by odds that are not worked out."""
    if step.is_left_to_dice:
        return float(step.odds.mean) / choice.periods if step.odds else None
    return sum(rise.amount for rise in step.rises if rise.subject == choice.subject) / choice.periods


def _named(choice: Choice) -> tuple[str, str, str]:
    return choice.activity, choice.subject, choice.source


def _obstacles(tried: dict[Choice, Step | None]) -> list[str]:
    return [f"{step.what}: {step.troubles[0]}" for step in tried.values() if step and step.troubles]


def _headline(desk: _Desk, route: Route, goal: str) -> str:
    unit = desk.turns.unit
    if route.turns == inf:
        return f"{desk.name} can never reach {goal}."
    time = f"{route.turns:,.1f}".removesuffix(".0")
    time += f" {unit}" if time == "1" else f" {unit}s"
    if route.turns > MOST_TURNS:
        return f"{desk.name} would need {'about ' if route.is_left_to_dice else ''}{time} to reach {goal}."
    if route.is_left_to_dice:
        return f"{desk.name} can reach {goal} in {time} on average. The dice may make it sooner or later."
    ending = f"by the end of {desk.turns.label(round(route.turns) - 1)}"
    if not route.stages:
        return f"{desk.name} will reach {goal} {ending}, with the plans that there are."
    return f"{desk.name} can reach {goal} in {time}, {ending}."


def _stage_option(desk: _Desk, finder: RouteFinder, route: Route, stage: Stage) -> Option:
    choice, gained = stage.choice, sum(stage.gains)
    step = finder.step_at(choice, stage.total)
    if route.is_left_to_dice and step and step.is_left_to_dice:
        outcome = f"from {desk.choices.score_of(choice.subject, stage.total)}: {step.gain}"
    else:
        outcome = f"{choice.subject} +{gained:g} {desk.choices.unit}".strip()
    return Option(desk.turns.label(stage.first), stage.turns, *_named(choice), gained / stage.turns, outcome)
