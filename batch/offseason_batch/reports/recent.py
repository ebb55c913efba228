"""The lines that a character sheet has for what its character has lately done."""

from collections.abc import Iterable

from offseason_batch.reports.seasons_page import briefly
from offseason_rules.core.wording import capitalised
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.view import MOST_RECENT_LINES, RecentLine

# What the narrowest Sheet shows in a row's two lines.
_LONGEST = 190


def recent_lines_of(campaign: Campaign, past: Iterable[Step]) -> list[RecentLine]:
    """Each character's last few periods or seasons, the latest first. `past` is in the order of time."""
    lived: dict[str, dict[str, list[str]]] = {}
    for step in past:
        when = campaign.game.period.label(step.period, step.season)
        if campaign.seasons and not step.season:
            when = f"rest of {when}"
        lived.setdefault(step.character, {}).setdefault(capitalised(when), []).extend(briefly(step))
    return [
        RecentLine(name, when, _cut_short(" · ".join(dates[when])))
        for name, dates in lived.items()
        for when in list(reversed(dates))[:MOST_RECENT_LINES]
    ]


def _cut_short(text: str) -> str:
    """Cut between words, since part of a number would be another number."""
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rsplit(maxsplit=1)[0]} …"
