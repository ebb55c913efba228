"""What several characters could do next, as a player may plan it. The campaign is loaded once for them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from offseason_rules.core.dice import NoDice
from offseason_rules.core.journal import Request
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.advice import is_of_use, off_any_package, worth, would_give_way
from offseason_templates.campaign.options.choices import Choice, Choices
from offseason_templates.campaign.options.trials import Offer, Trials
from offseason_templates.campaign.options.turns import Turns
from offseason_templates.campaign.play import play
from offseason_templates.campaign.preview import Preview
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.standard import CHARACTERS, NAME, PLANS

# In a larger company, only the most promising of the other characters is tried as the teacher of each subject.
SMALL_COMPANY = 20
# If they fail, as when they share no language with the pupil, so many more are tried.
_RESERVES = 2


class Way(NamedTuple):
    """A choice, and what the rules make of it in the character's next turn."""

    choice: Choice
    step: Step


@dataclass(frozen=True)
class Menu:
    """What one character could do next.

    `ways` bring a gain, and the best is first. Those that are `closed` have a teacher or book, but would fail.
    """

    ways: list[Way]
    closed: list[Way]
    is_brief: bool


def menus(campaign: Campaign, names: Sequence[str], planned: Preview) -> dict[str, Menu]:
    """A menu for each of these active characters, in a campaign that has no Events to come.

    `planned` must cover them, and everyone who has a plan, a teacher or a book. Its plans are matched with the
    campaign's by their lines.
    """
    then = campaign.copy()
    for name in names:
        then = off_any_package(then, name)
    if not campaign.seasons:
        # An award that is due takes no time here, so every choice starts from after it.
        play(then, Request(then.now, NoDice()))
    rows = then.rows(CHARACTERS)
    offers = []
    for row in (row for row in rows if row[NAME] in names):
        choices, turns = campaign.game.choices(then, row), Turns(campaign, campaign.reached(row))
        choices.is_brief = len(rows) > SMALL_COMPANY
        offers.append(Offer(choices, turns, list(_open_to_players(choices, turns, choices.subjects()))))
    tried = _try(offers, planned)
    closed = {name: [way for way in ways if way.step.troubles and way.choice.source] for name, ways in tried.items()}
    latest = tried
    for _ in range(_RESERVES):
        reserves = [_reserves(offer, latest.get(offer.choices.name, []), tried[offer.choices.name]) for offer in offers]
        latest = _try([offer for offer in reserves if offer.offered], planned)
        tried = {name: [*ways, *latest.get(name, ())] for name, ways in tried.items()}
    is_brief = len(rows) > SMALL_COMPANY
    return {name: Menu(_best_first(ways), closed[name], is_brief) for name, ways in tried.items()}


def plans_in_the_way(campaign: Campaign, steps: Sequence[Step]) -> list[Step]:
    """Of a character's steps, those of their own plans, for which a new plan for that date would leave no room."""
    return [step for step in steps if step.plan and would_give_way(campaign, step.plan, step)]


def _open_to_players(choices: Choices, turns: Turns, subjects: Iterable[str]) -> Iterator[Choice]:
    """Each choice without the cells that only the GM may fill in, so that its gain is that of the player's plan."""
    campaign = choices.campaign
    for subject in sorted(set(subjects), key=fold):
        for choice in choices.for_subject(subject):
            if barred := campaign.game.activities[choice.activity].gm_only_cells:
                choice = replace(
                    choice, cells={at: cell for at, cell in choice.cells.items() if at.header not in barred}
                )
            if not campaign.game.why_gm_only(campaign.new_row(PLANS, turns.plans(choices, choice, 0, 1)[0])):
                yield choice


def _try(offers: Sequence[Offer], planned: Preview) -> dict[str, list[Way]]:
    if not offers:
        return {}
    coming = max(offer.turns.date(0)[0] for offer in offers)
    trials, tried = Trials(offers, [step for step in planned.steps if step.period <= coming]), {}
    for choices, turns, offered in offers:
        own = planned.of(choices.name, *turns.date(0))
        replaced = {step.plan.cell() for step in plans_in_the_way(choices.campaign, own) if step.plan}
        tried[choices.name] = [Way(each, step) for each in offered if (step := trials.as_things_stand(each, replaced))]
    return tried


def _reserves(offer: Offer, latest: Sequence[Way], tried: Sequence[Way]) -> Offer:
    """The lessons that another character could give, in place of the `latest` that failed."""
    choices = offer.choices
    failed = [each for each, step in latest if step.troubles and choices.campaign.is_character(each.source)]
    if not (failed and choices.is_brief):
        return offer._replace(offered=())
    choices.passed_over |= {each.source for each in failed}
    wanted = {(each.activity, each.subject) for each in failed}
    done = {(each.activity, each.subject, each.source) for each, _ in tried}
    others = _open_to_players(choices, offer.turns, (subject for _, subject in wanted))
    new = (each for each in others if (each.activity, each.subject, each.source) not in done)
    return offer._replace(offered=[each for each in new if (each.activity, each.subject) in wanted])


def _best_first(ways: Sequence[Way]) -> list[Way]:
    return sorted((way for way in ways if is_of_use(way.step)), key=lambda way: -(worth(*way) or 0))
