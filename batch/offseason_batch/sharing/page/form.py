"""What the page's script must know to let a player fill in any plan that is open to them."""

from typing import Any

from offseason_rules.core.activities import Activity
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.kinds import Whole
from offseason_templates.schema.standard import NOTES, PLANS


def plan_form(campaign: Campaign) -> dict[str, Any]:
    """The Activities with the headers of their cells, and for each header its help and the names that it offers."""
    columns = campaign.game.tables[PLANS].by_header
    activities = {each.name: _activity(each) for each in campaign.game.activities if not each.gm_only}
    headers = dict.fromkeys(header for activity in activities.values() for header in activity["cells"])
    return {
        "activities": [{"name": name, **activity} for name, activity in activities.items()],
        "columns": {header: _column(campaign, columns[header]) for header in headers},
    }


def _activity(activity: Activity) -> dict[str, Any]:
    cells = [header for header in (*activity.needs, *activity.takes) if header not in activity.gm_only_cells]
    return {
        "help": activity.help,
        "needs": activity.needs,
        "cells": [*cells, NOTES.header],
        "takesTime": activity.takes_time,
    }


def _column(campaign: Campaign, column: AnyColumn) -> dict[str, Any]:
    names: set[str] = set()
    for offer in column.names.offers if column.names else ():
        offered = campaign.game.tables[offer.table].by_header[offer.column]
        names |= {str(row[offered]) for row in campaign.rows(offer.table) if offered in row}
    return {
        "help": "Anything that your GM should know." if column.header == NOTES.header else column.help,
        "names": list(column.kind.options) or sorted(names, key=lambda name: (fold(name), name)),
        "isNumber": isinstance(column.kind, Whole),
    }
