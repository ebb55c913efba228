"""A printable character for any game: some facts from Characters, then their rows of other tables."""

from dataclasses import dataclass

from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import NAME, NOTES
from offseason_templates.schema.tables import Table


@dataclass(frozen=True)
class Listing:
    """Up to six columns of a character's rows. The sheet has room for `rows`, and says if there are more."""

    table: Table
    columns: tuple[AnyColumn, ...]
    rows: int = 20


@dataclass(frozen=True)
class Card:
    """What a printed character shows. `facts` are columns of `characters`."""

    characters: Table
    facts: tuple[AnyColumn, ...]
    listings: tuple[Listing, ...]

    def describe(self, campaign: Campaign, character: Row) -> list[tuple[str, str]]:
        """The same as the sheet shows, as labelled lines. Empty lines are left out."""
        lines = [(column.header, campaign.shown(character, column)) for column in self.facts]
        for listing in self.listings:
            rows = campaign.owned(listing.table.name, character[NAME])
            lines.append((listing.table.name, "; ".join(_describe_row(campaign, listing, row) for row in rows)))
        lines.append((NOTES.header, campaign.shown(character, NOTES)))
        return [(label, text) for label, text in lines if text]


def _describe_row(campaign: Campaign, listing: Listing, row: Row) -> str:
    """A row's first column, with the others in brackets: "Sword (Level 4, XP 2)"."""
    first, *others = listing.columns
    details = [f"{column.header} {text}" for column in others if (text := campaign.shown(row, column))]
    name = campaign.shown(row, first)
    return f"{name} ({', '.join(details)})" if details else name
