"""The printable Sheet of a game that describes its characters with a Card."""

from offseason_templates.games.common.card import Card, Listing
from offseason_templates.games.common.character_form import FIRST_ROW, CharacterForm, Field, cell_at
from offseason_templates.schema.standard import NOTES
from offseason_templates.schema.view import Look, View

_WIDTHS = {"A": 26, "B": 18, "C": 16, "D": 18, "E": 16, "F": 18}
_FACT_COLUMNS = (("A", "B"), ("C", "D"), ("E", "F"))


def card_sheet(card: Card, name: str | None) -> View:
    """The Sheet view, with its picker set to this name."""
    form = CharacterForm(name, _WIDTHS)
    row = FIRST_ROW
    for at, column in enumerate(card.facts):
        down, across = divmod(at, len(_FACT_COLUMNS))
        row, (label, value) = FIRST_ROW + down, _FACT_COLUMNS[across]
        form.labelled(f"{label}{row}", f"{value}{row}", column)
    row += 2
    for listing in card.listings:
        row = _draw_listing(form, listing, row)
    row = form.recent(row, "Lately")
    return form.finish(form.paragraph(row + 1, NOTES.header, NOTES, lines=5) - 1)


def _draw_listing(form: CharacterForm, listing: Listing, top: int) -> int:
    """Draw a listing from row `top` down, and return the first row after it."""
    table, at = listing.table, form.owned(listing.table, range(top + 1, top + 1 + listing.rows))
    fields = [
        Field(letter, column.header, cell_at(table, column, at), Look.FIGURE, column.number_format)
        for letter, column in zip(_WIDTHS, listing.columns, strict=False)
    ]
    form.listing(at, [fields[0]._replace(heading=table.name, look=Look.ENTRY), *fields[1:]])
    # Spare columns are ruled too, so that every list is as wide as the page.
    for letter in list(_WIDTHS)[len(fields) :]:
        form.view.put(f"{letter}{top}", None, Look.COLUMN)
        for row in at.rows:
            form.view.put(f"{letter}{row}", None, Look.ENTRY)
    form.say_if_more(f"A{at.rows.stop}", f"{form.count_owned(table)}-{listing.rows}", table)
    return at.rows.stop + 1
