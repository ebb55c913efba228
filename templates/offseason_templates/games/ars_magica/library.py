"""The sheets of the library: its books, who has read them, and those that are being written."""

from collections.abc import Callable
from dataclasses import replace

from offseason_rules.ars_magica.character.sources import LAB_NOTES, LAB_TEXT, SUMMA, TRACTATUS
from offseason_rules.ars_magica.play.bulk_years import SAVED_FOR_SPELLS
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import lookups
from offseason_templates.games.ars_magica.sheets import POINTS, QUALITY, ability_names
from offseason_templates.schema import standard
from offseason_templates.schema.columns import (
    Names,
    Offer,
    optional,
    required,
    with_default,
)
from offseason_templates.schema.kinds import TEXT, Choice, Whole
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.tables import Table, columns_of

TITLES = Offer("Books", "Title")


def is_for_the_lab(book: Row) -> bool:
    return book.get(Books.kind) in (LAB_TEXT, LAB_NOTES)


def _ability_or_spells(campaign: Campaign) -> Callable[[str], str]:
    """A Lab Text's Subject is left as typed, and is checked with the magi's sheets."""
    spells = {row.get(Books.subject) for row in campaign.tables[BOOKS.name] if is_for_the_lab(row)}
    catalogue = campaign.derived(lookups.catalogue)
    return lambda text: text if text in spells else catalogue.name(text, guard_values=True)


_ABILITY = ability_names()


class Books:
    title = required(
        "Title",
        "The book's name. For a book with several topics, give each topic a row with the same Title.",
        TEXT,
        spellings=("Book",),
        width=34,
    )
    kind = required(
        "Kind",
        "A summa teaches up to its Level. A tractatus can be read only once. A lab text holds spells. Lab notes do "
        "too, but must be decoded first.",
        Choice((SUMMA, TRACTATUS, LAB_TEXT, LAB_NOTES), {"summae": SUMMA, "laboratory text": LAB_TEXT}),
        spellings=("Type",),
    )
    subject = required(
        "Subject",
        "The Ability or Art that it teaches. For a lab text: its spells, separated by semicolons.",
        TEXT,
        names=replace(
            _ABILITY,
            resolver=_ability_or_spells,
            also_known=f'{_ABILITY.also_known},COUNTIFS(Books[Subject],{{cell}},Books[Kind],"lab*")>0',
        ),
        width=26,
    )
    level = optional("Level", "The highest score that a summa can give, or the level of a General spell.", Whole(1, 99))
    quality = optional("Quality", "The XP for a season of reading. A lab text has none.", QUALITY)
    language = optional(
        "Language",
        "The book's language. A reader needs a score of 4 in it, and Artes Liberales. If this is blank, anyone can "
        "read it.",
        TEXT,
        names=ability_names(),
        width=14,
    )
    author = optional("Author", "Who wrote it. An author cannot learn from their own tractatus.", TEXT, width=22)
    copies = with_default(
        "Copies", "How many copies there are. Each serves one reader a season. Blank means 1.", Whole(0, 999), default=1
    )
    copy_of = optional(
        "Copy Of",
        "If this is a poorer copy of a tractatus, name the original. Nobody can then gain from both.",
        TEXT,
        width=22,
    )
    secret = standard.SECRET


BOOKS = Table(
    "Books",
    "The library. Books that characters write or copy join it.",
    columns_of(Books),
    key=(Books.title,),
    told_apart_by=Books.subject,
    private_to=lambda cells: cells.get(Books.author.header) if cells.get(Books.kind.header) == LAB_NOTES else None,
)


class BooksRead:
    character = standard.CHARACTER
    title = required("Title", "The tractatus.", TEXT, names=Names("book", (TITLES,), open=True), width=34)
    year = optional("Year", "When it was read.", WHEN)


BOOKS_READ = Table(
    "Books Read",
    "Who has read which tractatus. Runs fill it in; add what was read before.",
    columns_of(BooksRead),
    key=(BooksRead.character, BooksRead.title),
    owner=BooksRead.character,
)


def _work_in_words(title: str, points: int) -> str:
    if not points:
        return ""
    work = counted(points, "point")
    return f"has {work} saved toward a spell" if title == SAVED_FOR_SPELLS else f"the work so far comes to {work}"


class Drafts:
    character = standard.CHARACTER
    title = required("Title", "The book, spell or effect that they are working on.", TEXT, width=40)
    points = with_default(
        "Points",
        "The work done so far. It returns to 0 when the work is finished.",
        POINTS,
        default=0,
        told=_work_in_words,
    )
    subject = optional("Subject", "What it is about. Its points count toward no other work.", TEXT, width=22, since=2)
    level = optional("Level", "The Level that it will have.", Whole(1, 999), since=2)


DRAFTS = Table(
    "Drafts",
    "Unfinished work: summae, spells, enchantments and decoding. Runs fill it in.",
    columns_of(Drafts),
    key=(Drafts.character, Drafts.title),
    owner=Drafts.character,
)
