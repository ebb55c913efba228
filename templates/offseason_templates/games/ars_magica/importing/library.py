"""Importing a covenant's library, as people list it, into Books."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from offseason_rules.ars_magica.character.sources import LAB_TEXT
from offseason_rules.ars_magica.notation.library import ListedBook, lab_text_of, read_book, shelved_lines
from offseason_rules.ars_magica.notation.spell_lines import Unread, read_spells
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups
from offseason_templates.games.ars_magica.library import BOOKS, Books
from offseason_templates.games.ars_magica.magi.lookups import spell_list
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.importing import Piece


def book_pieces(campaign: Campaign, text: str, place: Place) -> Iterator[Piece]:
    """Each book in a list. A book's piece has no name, since only characters are left out by name."""
    made_up: Counter[str] = Counter()
    for number, line, above in shelved_lines(text, campaign.derived(lookups.catalogue)):
        where = place.cell(number)
        if above is None:
            campaign.warnings.append(Problem(where, f'"{excerpt(line)}" lists no book, and was not imported'))
        else:
            yield Piece("", where, partial(_rows, campaign, line, above, place, number, made_up))


def _rows(
    campaign: Campaign, line: str, above: ListedBook, place: Place, number: int, made_up: Counter[str]
) -> list[Row]:
    try:
        spells = lab_text_of(line, above)
        if spells is None:
            books = [read_book(line, above, campaign.derived(lookups.catalogue))]
        else:
            books = list(_lab_texts(campaign, spells))
    except RuleError as error:
        campaign.problems.append(Problem(place.cell(number), str(error)))
        return []
    for book in books:
        if not book.title:
            book.title = _made_up_title(book, made_up)
            book.guesses.append("it had no title, and was given this one")
        if book.unread:
            book.guesses.append(f'"{excerpt(", ".join(book.unread))}" was not understood, and was left out')
        campaign.warnings += [Problem(place.cell(number), f'"{book.title}": {each}') for each in book.guesses]
    return [book_row(campaign, book, place, number) for book in books]


def _lab_texts(campaign: Campaign, text: str) -> Iterator[ListedBook]:
    for found in list(read_spells([text], campaign.derived(spell_list))) or [Unread(0, text)]:
        if isinstance(found, Unread):
            raise RuleError(f'"{excerpt(found.text)}" is no spell. Write it as "Lab Text: Pilum of Fire (CrIg 20)".')
        yield lab_text(str(found.spell))


def lab_text(spell: str) -> ListedBook:
    return ListedBook(f"Lab Text: {spell}", LAB_TEXT, spell)


def _made_up_title(book: ListedBook, made_up: Counter[str]) -> str:
    """A title from the book's own figures, so that importing the same list again finds the same books."""
    figures = f"L{book.level} Q{book.quality}" if book.level else f"Q{book.quality}"
    title = f"{book.kind.title()} on {book.subject} ({figures})"
    made_up[title] += 1
    return title if made_up[title] == 1 else f"{title} {made_up[title]}"


def book_row(campaign: Campaign, book: ListedBook, place: Place, number: int) -> Row:
    row = campaign.new_row(BOOKS.name, {}, place, number)
    cells: dict[AnyColumn, Raw | None] = {
        Books.title: book.title,
        Books.kind: book.kind,
        Books.subject: book.subject,
        Books.level: book.level,
        Books.quality: book.quality,
        Books.language: book.language,
        Books.author: book.author,
        Books.copies: book.copies,
    }
    for column, value in cells.items():
        if value is not None and value != "":
            campaign.enter(row, column, value)
    return row
