"""Finding the proper spelling of the names that are typed in a column."""

from collections.abc import Callable, Iterable
from itertools import count

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, full_name, nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import NotYetThere
from offseason_templates.schema.columns import Names

# Finding the nearest name is slow on a large roster, and fifty hints are enough to start on.
MOST_SUGGESTIONS = 50


def speller(campaign: Campaign, names: Names) -> Callable[[str], str]:
    """A function that gives a name's proper spelling, or raises RuleError."""
    return names.resolver(campaign) if names.resolver else offered_name(campaign, names)


def offered_name(campaign: Campaign, names: Names, more: Iterable[str] = ()) -> Callable[[str], str]:
    """A function that finds a name among the offers that are typed in, and `more`."""
    columns = {offer.table: campaign.game.tables[offer.table].by_header[offer.column] for offer in names.offers}
    typed = (row.get(column) for table, column in columns.items() for row in campaign.tables[table])
    known = {fold(name): name for name in (*more, *typed) if name}
    sheets = " or ".join(columns)
    asked = count()
    # While the names' own sheet is empty, most unknown ones are still to be imported, and are no slips.
    likeness = 0.85 if names.can_wait and not campaign.tables[names.offers[0].table] else 0.75

    def resolve(text: str) -> str:
        if name := known.get(fold(text)):
            return name
        if names.open:
            return text
        candidates = known.values() if next(asked) < MOST_SUGGESTIONS else ()
        slip = nearest(text, candidates, likeness)
        cure = f"Add it on {sheets}; if it was renamed there, rename it here too."
        # A part of a name is no slip: Wat may yet be imported beside Wat the Forester.
        if whole := full_name(text, candidates):
            cure = f'Did you mean "{whole}"? If not, add it on {sheets}.'
        raise (NotYetThere if names.can_wait and not slip else RuleError)(unknown(names.noun, text, slip, cure))

    return resolve
