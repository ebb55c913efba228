"""Refusing plans that go over the limits that their Activities declare."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from offseason_rules.core.activities import Limit
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.planning import refuse_repeats
from offseason_templates.schema.standard import ACTIVITY, PLANS


def refuse_over_limits(campaign: Campaign, plans: Iterable[Row], due: Callable[[Row], int] | None = None) -> None:
    """Report each plan that shares a limit with an earlier one.

    `due` gives the period in which a plan is played, where that is not the one typed.
    """
    columns = campaign.game.tables[PLANS].by_header
    limited: dict[Limit, list[Row]] = {}
    for row in plans:
        for limit in campaign.game.activities[row[ACTIVITY]].limits:
            if columns[limit.column] in row:
                limited.setdefault(limit, []).append(row)

    def slot(limit: Limit, row: Row) -> Hashable:
        period = due(row) if due else row[campaign.game.period.column]
        return period, fold(str(row[columns[limit.for_each]])) if limit.for_each else None

    for limit, rows in limited.items():
        refuse_repeats(campaign, rows, columns[limit.column], partial(slot, limit), limit.rule)
