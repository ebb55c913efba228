"""What several characters could do next, as a player may plan it. The campaign is loaded once for them all."""

from collections.abc import Iterator, Sequence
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


class Way(NamedTuple):
    """A choice, and what the rules make of it in the character's next turn."""

    choice: Choice
    step: Step


@dataclass(frozen=True)
class Menu:
    """`ways` bring a gain, and the best is first. Those that are `closed` have a teacher or book, but would fail."""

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
        offers.append(Offer(choices, turns, list(_open_to_players(choices, turns))))
    coming = max(offer.turns.date(0)[0] for offer in offers)
    trials = Trials(offers, [step for step in planned.steps if step.period <= coming])
    return {offer.choices.name: _menu(offer, trials, planned) for offer in offers}


def plans_in_the_way(campaign: Campaign, steps: Sequence[Step]) -> list[Step]:
    """Of a character's steps, those of their own plans, for which a new plan for that date would leave no room."""
    return [step for step in steps if step.plan and would_give_way(campaign, step.plan, step)]


def _open_to_players(choices: Choices, turns: Turns) -> Iterator[Choice]:
    """Each choice without the cells that only the GM may fill in, so that its gain is that of the player's plan."""
    campaign = choices.campaign
    for subject in sorted(set(choices.subjects()), key=fold):
        for choice in choices.for_subject(subject):
            if barred := campaign.game.activities[choice.activity].gm_only_cells:
                choice = replace(
                    choice, cells={at: cell for at, cell in choice.cells.items() if at.header not in barred}
                )
            if not campaign.game.why_gm_only(campaign.new_row(PLANS, turns.plans(choices, choice, 0, 1)[0])):
                yield choice


def _menu(offer: Offer, trials: Trials, planned: Preview) -> Menu:
    choices, turns, offered = offer
    own = planned.of(choices.name, *turns.date(0))
    replaced = {step.plan.cell() for step in plans_in_the_way(choices.campaign, own) if step.plan}
    tried = [Way(choice, step) for choice in offered if (step := trials.as_things_stand(choice, replaced))]
    return Menu(
        sorted((way for way in tried if is_of_use(way.step)), key=lambda way: -(worth(*way) or 0)),
        [way for way in tried if way.step.troubles and way.choice.source],
        choices.is_brief,
    )
