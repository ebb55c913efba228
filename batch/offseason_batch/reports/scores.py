"""A character's skills as scores, for the Roster and a player's page."""

from contextlib import suppress

from offseason_rules.core.journal import RuleError
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import address_of


def scores_of(campaign: Campaign, name: str) -> dict[str, int]:
    """The score in each skill that a character holds."""
    track, scores = campaign.game.skills, {}
    column = campaign.game.tables[track.table].by_header[track.column]
    for row in campaign.owned(track.table, name):
        # A skill that the game's list lacks has no score, and `check` says so.
        with suppress(RuleError):
            scores[address_of(row, column.header).subject] = track.level(campaign, row.key, row[column])
    return scores
