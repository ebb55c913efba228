"""Telling what a row of Plans says."""

from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.standard import ACTIVITY


def spelt_out(campaign: Campaign, plan: Row) -> str:
    """Such as "Winter 1222, Odo: training, Subject Bows, Source Wat". The row may be broken, or lack any cell."""
    period, owner = campaign.game.period, plan.table.owner
    cells = {column.header: campaign.shown(plan, column) for column in plan.table.inputs if column in plan}
    when = ""
    if cells.pop(period.name, None):
        when = period.label(*campaign.dated(plan))
        if period.seasons:
            cells.pop(period.season_column.header, None)
    who = cells.pop(owner.header, "") if owner else ""
    what = [cells.pop(ACTIVITY.header, ""), *(f"{header} {text}" for header, text in cells.items())]
    return ": ".join(filter(None, (", ".join(filter(None, (when, who))), ", ".join(filter(None, what)))))
