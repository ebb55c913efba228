"""`offseason show`: print characters as the game's books do."""

from collections.abc import Sequence
from pathlib import Path

from offseason_batch.commands.arguments import characters_named
from offseason_batch.errors import OffseasonError
from offseason_batch.past.opening import campaign_at
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.standard import CHARACTERS, NAME


def show(path: Path, who: Sequence[str] = (), at: int | None = None) -> str:
    """The characters named, or everyone, as they are or as they were at the end of period `at`."""
    workbook = Workbook(path, with_ledger=at is not None)
    workbook.require_sound()
    campaign = workbook.campaign if at is None else campaign_at(workbook, at)
    rows = [_character(workbook.campaign, campaign, name) for name in who] or campaign.rows(CHARACTERS)
    return "\n\n".join(campaign.game.stat_block(campaign, row) for row in rows)


def _character(today: Campaign, then: Campaign, name: str) -> Row:
    """A character as they were, by the name that they had then or have now."""
    if row := then.find(CHARACTERS, name):
        return row
    (now,) = characters_named(today, [name])
    if row := next((each for each in then.rows(CHARACTERS) if each.number == now.number), None):
        return row
    raise OffseasonError([Problem("--who", f"{now[NAME]} was not here at the end of {then.label(then.today)}")])
