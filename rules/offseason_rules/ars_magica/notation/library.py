"""A covenant's library as people list it: "The Turning Wheel; Su L14 Q11", perhaps under the heading "Muto".

A line is cut at its punctuation. A piece that holds nothing but facts gives those, and the words left are the title.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from offseason_rules.ars_magica.character.catalogue import Catalogue, UnknownAbility
from offseason_rules.ars_magica.character.sources import LAB_TEXT, SUMMA, TRACTATUS
from offseason_rules.ars_magica.notation.abilities import unabbreviated
from offseason_rules.ars_magica.notation.ability_guesses import guess
from offseason_rules.ars_magica.notation.spell_lines import has_spell
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt, plain, unmarked
from offseason_rules.core.names import NONE_WORDS, fold, nearest, tidy
from offseason_rules.core.page_markup import as_markdown, split_lines

LONGEST_LINE = 1000

_SUMMA, _TRACTATUS = r"summa[es]?|summ?|su", r"tractat(?:us|i|es?)|tracts?|tr"
_LAB_TEXT = r"lab(?:oratory)? texts?"
_KIND = rf"\b(?:(?P<summa>{_SUMMA})|(?P<tractatus>{_TRACTATUS})|(?P<lab_text>{_LAB_TEXT}))\b\.?"
_LEVEL = r"(?<![^\W\d_])(?:level|lvl|lv|l)[.:= ]{0,2}(?P<level>[0-9]{1,3}+)"
_QUALITY = r"(?<![^\W\d_])(?:quality|qual|ql|q)[.:= ]{0,2}(?P<quality>[0-9]{1,3}+)"
_PAIR = r"(?<![\w/])(?P<first>[0-9]{1,2})/(?P<second>[0-9]{1,2})(?![\w/])"
_COPIES = r"(?<![^\W_])(?:[x×] ?(?P<times>[0-9]{1,2})\b|(?P<copies>[0-9]{1,2}) ?(?:copies|copy|[x×])(?![^\W_]))"
_FACT = re.compile("|".join((_KIND, _LEVEL, _QUALITY, _PAIR, _COPIES)), re.IGNORECASE)
_FIGURE = re.compile("|".join((_LEVEL, _QUALITY, _PAIR)), re.IGNORECASE)
_A_QUALITY = re.compile(_QUALITY, re.IGNORECASE)
_FIELDS = "title|type|kind|subject|topic|author|language|level|quality|copies"
_FIELD = re.compile(rf"(?i)\b({_FIELDS}) ?: ?")
_PIECE = re.compile(r'["“][^"“”]++["”]|(?:(?! - )(?:\b(?:St|[A-Z])\.|[^,;:()\[\]|\t.–—]|\.(?=\w)))++')
_BY_OR_IN = re.compile(r"(?i)(?:^| )(?:(?:written|copied) )?(by|in) ")
_FILLER = re.compile(r"(?i)^(?:(?:an?|on|of|in|about|for|and|with|the)\b ?|[/ -])++|(?:[/ -]|\b(?:of|and|at|with)$)++$")
_HEADING_WORDS = re.compile(r"(?i)\b(?:arts?|abilit(?:y|ies)|hermetic|mundane|books?|techniques?|forms?|library)\b")
_BULLET = re.compile(r"^(?:[#=>•·▪◦+ -]|[0-9]{1,3}[.)] )++")


@dataclass(slots=True)
class ListedBook:
    """One book as its line gives it. `guesses` say what was assumed, and `unread` are words that found no place."""

    title: str = ""
    kind: str = ""
    subject: str = ""
    level: int | None = None
    quality: int | None = None
    author: str = ""
    language: str = ""
    copies: int | None = None
    guesses: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


class Shelved(NamedTuple):
    """A line that lists a book, with what the headings above it say. A line that lists none has no `above`."""

    number: int
    text: str
    above: ListedBook | None


def lists_a_book(line: str) -> bool:
    """Whether a line gives a Quality, or a kind of book with figures."""
    facts = list(_FACT.finditer(line[:LONGEST_LINE]))
    is_named = any(each["summa"] or each["tractatus"] for each in facts)
    return any(each["quality"] or (is_named and (each["level"] or each["first"])) for each in facts)


def is_library(text: str) -> bool:
    """Whether any line lists a book or speaks of Lab Texts."""
    return any(lists_a_book(line) or re.search(rf"(?i)\b{_LAB_TEXT}\b", line) for _, line in _lines(text))


def shelved_lines(text: str, catalogue: Catalogue) -> Iterator[Shelved]:
    """Each book's text in turn, and each line that is neither a book nor a heading."""
    above = ListedBook()
    waiting: Shelved | None = None
    for number, line in _lines(text):
        heading = _heading(line, catalogue)
        if heading is None and not (_FIGURE.search(line) or _is_a_book_in_words(line, above)):
            # Other words head what follows, or are the title of the book on the next line.
            if waiting:
                yield waiting
                above = ListedBook()
            waiting = Shelved(number, line, None)
            continue
        title = ""
        if waiting and heading is None and _FACT.match(line) and not _slip(waiting.text, catalogue):
            title = waiting.text
        elif waiting:
            yield waiting
            above = ListedBook(unread=[waiting.text])
        waiting = None
        if heading is None:
            yield from _books_of(number, line, replace(above, title=title), catalogue)
        elif heading.kind or heading.subject:
            above = ListedBook(kind=heading.kind or above.kind, subject=heading.subject or above.subject)
        else:
            above = ListedBook()
    if waiting:
        yield waiting


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines without markup. A book that is given a field to a line, or is wrapped, comes as one."""
    start, parts, labels = 0, list[str](), set[str]()
    for number, raw in enumerate(as_markdown(split_lines(text)), start=1):
        line = _BULLET.sub("", plain(unmarked(raw).replace("\t", "|"))).strip("|=#: ")
        found = _FIELD.match(line)
        label = fold(found[1]) if found else ""
        is_open = bool(parts) and (parts[-1].endswith(",") or parts[-1].count("(") > parts[-1].count(")"))
        goes_on = label not in ("", "title", *labels) or (is_open and not _A_QUALITY.search(parts[-1]))
        if parts and not (goes_on and line and len(parts) < len(_FIELDS.split("|"))):
            yield start, "; ".join(parts)
            parts, labels = [], set()
        if fold(line).rstrip(".") not in NONE_WORDS and any(map(str.isalnum, line)):
            start = start if parts else number
            parts.append(line)
            labels.add(label)
    if parts:
        yield start, "; ".join(parts)


def _is_a_book_in_words(line: str, above: ListedBook) -> bool:
    """Whether a line with no figures is still meant as a book: a Lab Text, or one whose figures were left out."""
    if above.kind == LAB_TEXT:
        return has_spell(line)
    found = [each for each in _FACT.finditer(line) if each["lab_text"] or each["summa"] or each["tractatus"]]
    return any(each["lab_text"] or each.start() or re.match(r"[,;:]", line[each.end() :]) for each in found)


def _heading(line: str, catalogue: Catalogue) -> ListedBook | None:
    """What a line such as "Muto", "Art Summae" or "Herbam Tractatus" says of the books below it."""
    if _FIGURE.search(line):
        return None
    heading = ListedBook()
    rest = _trimmed(_FACT.sub(lambda found: _note(heading, found), line))
    if subject := _subject(rest, catalogue, heading):
        heading.subject = subject
    elif _HEADING_WORDS.sub("", rest).strip("&/ ") not in ("", "and"):
        return None
    return heading


def _books_of(number: int, line: str, above: ListedBook, catalogue: Catalogue) -> Iterator[Shelved]:
    """Divide a line that has several Qualities. Each later book takes what it lacks from the first."""
    start = 0
    qualities = list(_A_QUALITY.finditer(line)) if len(line) <= LONGEST_LINE else []
    for this, following in pairwise(qualities):
        between = line[this.end() : following.start()]
        if ";" not in between and not re.match(r"\)?,", between):
            continue
        end = this.end() + (between.rindex(";") if ";" in between else between.index(","))
        yield Shelved(number, line[start:end], above)
        first = _facts(line[start:end], catalogue, above)
        above = ListedBook(kind=first.kind or above.kind, subject=first.subject or above.subject)
        start = end + 1
    yield Shelved(number, line[start:].strip(), above)


def read_book(text: str, above: ListedBook, catalogue: Catalogue) -> ListedBook:
    """A summa or a tractatus. Raises RuleError for one that lacks what it needs."""
    example = 'Write it as "The Title (Creo summa, L12 Q9)" or "The Title (Creo tractatus, Q9)".'
    if len(text) > LONGEST_LINE:
        raise RuleError(f'"{excerpt(text)}" is past the limit of {LONGEST_LINE:,} characters. Give each book a line.')
    book = _facts(text, catalogue, above)
    for words in (*book.unread, book.title, *above.unread) if not book.subject else ():
        if meant := _slip(words, catalogue):
            raise UnknownAbility(words, meant)
    book.title, book.subject = book.title or above.title, book.subject or above.subject
    if not book.kind and not above.kind:
        book.guesses.append(f"it does not say what it is, and was taken for a {SUMMA if book.level else TRACTATUS}")
    book.kind = book.kind or above.kind or (SUMMA if book.level else TRACTATUS)
    faults = (
        (_is_repeated(text), "gives a Level or a Quality twice"),
        (not book.subject, "names no Ability or Art that is on the Ability List"),
        (book.quality is None, "has no Quality"),
        (book.kind == SUMMA and book.level is None, "is a summa with no Level"),
        (book.kind == TRACTATUS and book.level is not None, "is a tractatus, which has no Level"),
    )
    for is_so, fault in faults:
        if is_so:
            raise RuleError(f'"{excerpt(text)}" {fault}. {example}')
    return book


def lab_text_of(text: str, above: ListedBook) -> str | None:
    """The spells, if this line lists a Lab Text."""
    found = re.search(rf"(?i)\b(?:{_LAB_TEXT})\b(?: (?:for|of)\b)?", text)
    if not found:
        return text if above.kind == LAB_TEXT and has_spell(text) else None
    return (text[: found.start()] + text[found.end() :]).replace("()", "").strip(",;:–—- ")


def _is_repeated(text: str) -> bool:
    figures = list(_FIGURE.finditer(text))
    return any(sum(bool(each[name] or each["first"]) for each in figures) > 1 for name in ("level", "quality"))


def _facts(text: str, catalogue: Catalogue, above: ListedBook) -> ListedBook:
    book = ListedBook()
    text = _FIELD.sub(lambda found: f"{found[1]}= ", text)
    pieces = [found for found in _PIECE.finditer(text) if found[0].strip(" -")]
    title: list[tuple[int, int]] = []
    is_closed = False
    at = 0
    while at < len(pieces):
        piece, start = pieces[at][0].strip(), pieces[at].start()
        at += 1
        # The colon or bracket of "Area Lore: Kent" has cut it in two.
        if at < len(pieces) and text[pieces[at - 1].end()] in ":(" and _ends_in_family(piece, catalogue):
            piece, at = f"{piece}: {pieces[at][0].strip()}", at + 1
        could_be_title = not (title or is_closed) and _names_subject_later(pieces[at:], piece, catalogue, above)
        if piece[0] in '"“':
            book.title = piece.strip('"“” ')
        elif not could_be_title and _took(piece, book, catalogue):
            is_closed = bool(title)
        else:
            words = _without_last_facts(piece, book, catalogue)
            if is_closed or book.title:
                book.unread.append(words)
            else:
                title.append((start, text.index(words, start) + len(words) if words in text[start:] else start))
            is_closed = is_closed or words != piece
    if title and book.title:
        book.unread.append(text[title[0][0] : title[-1][1]].strip())
    elif title:
        book.title = _closed(text[title[0][0] : title[-1][1]].strip(" -"))
    return book


def _closed(title: str) -> str:
    return title + ")" * (title.count("(") - title.count(")"))


def _ends_in_family(piece: str, catalogue: Catalogue) -> bool:
    words = fold(_trimmed(_FACT.sub(" ", piece.rpartition("= ")[2])))
    return words == "theology" or any(each.parameter and fold(each.name) == words for each in catalogue.listings)


def _names_subject_later(later: list[re.Match[str]], piece: str, catalogue: Catalogue, above: ListedBook) -> bool:
    """Whether a first piece that would do for a subject is the title, as in "Forest Lore (Herbam summa, L5 Q9)"."""
    if _FIGURE.search(piece) or "= " in piece or not _subject(_trimmed(_FACT.sub(" ", piece)), catalogue, ListedBook()):
        return False
    for each in later:
        other = ListedBook()
        if _took(each[0].strip(), other, catalogue) and other.subject and not catalogue.is_language(other.subject):
            return True
    return bool(above.subject) and not _FACT.search(piece) and not catalogue.knows(unabbreviated(piece))


def _took(piece: str, book: ListedBook, catalogue: Catalogue) -> bool:
    """Enter a piece in the book, if it holds nothing but facts."""
    label, is_labelled, value = piece.partition("= ")
    if is_labelled and (name := fold(label)) in ("title", "author", "language", "copies", "subject", "topic"):
        return _took_field(name, value.strip(), book, catalogue)
    if is_labelled and fold(label) in ("type", "kind"):
        piece = value
    trial = replace(book, guesses=list(book.guesses))
    rest = tidy(_FACT.sub(lambda found: _note(trial, found), piece))
    words, *phrases = _BY_OR_IN.split(rest)
    parts = [("", _trimmed(words)), *zip(map(fold, phrases[::2]), map(_trimmed, phrases[1::2]), strict=True)]
    for word, value in parts:
        subject = _subject(value, catalogue, trial) if word != "by" else ""
        is_language = bool(subject) and catalogue.is_language(subject)
        if word == "by" and value:
            trial.author = value
        elif is_language and not trial.language and (trial.subject or (word and len(rest) == len(piece))):
            trial.language = subject
        elif subject and trial.subject and not trial.language and catalogue.is_language(trial.subject):
            trial.subject, trial.language = subject, trial.subject
        elif subject and not trial.subject:
            trial.subject = subject
        elif value:
            return False
    for name in ListedBook.__slots__:
        setattr(book, name, getattr(trial, name))
    return True


def _took_field(name: str, value: str, book: ListedBook, catalogue: Catalogue) -> bool:
    if name == "title":
        book.title = value.strip('"“” ')
    elif name == "author":
        book.author = value
    elif name == "copies" and re.fullmatch("[0-9]{1,3}", value):
        book.copies = int(value)
    elif name != "copies" and (subject := _subject(value, catalogue, book)):
        setattr(book, "language" if name == "language" else "subject", subject)
    else:
        return False
    return True


def _without_last_facts(piece: str, book: ListedBook, catalogue: Catalogue) -> str:
    """The words of a piece such as "The Turning Wheel Su L14 Q11", whose facts are entered in the book."""
    starts = [word.start() for word in re.finditer(r"(?<= )\S", piece)]
    for at in starts:
        tail = piece[at:]
        # "Notes on Muto Q9" is all title up to its Quality, but "Lux Perpetua Ignem summa" is not.
        opens = _FACT.match(tail) or (
            re.search(_KIND, tail, re.IGNORECASE) and not re.search(r"(?i)\b(?:on|of|de) $", piece[:at])
        )
        is_credit = re.match(r"by [A-Z]", tail)
        if ((opens and tail[0].isalnum() and _FIGURE.search(tail)) or is_credit) and _took(tail, book, catalogue):
            if is_credit:
                book.guesses.append(f'"{book.author}" was taken for its author')
            return piece[:at].strip()
    return piece.rpartition("= ")[2]


def _note(book: ListedBook, fact: re.Match[str]) -> str:
    """Enter one fact in the book. Returns what stands in for it in the text."""
    if fact["first"]:
        book.level, book.quality = int(fact["first"]), int(fact["second"])
        book.guesses.append(f"{fact[0]} was read as Level {book.level} and Quality {book.quality}")
    elif fact["level"]:
        book.level = int(fact["level"])
    elif fact["quality"]:
        book.quality = int(fact["quality"])
    elif copies := fact["times"] or fact["copies"]:
        book.copies = int(copies)
    else:
        book.kind = SUMMA if fact["summa"] else TRACTATUS if fact["tractatus"] else LAB_TEXT
    return " "


def _trimmed(words: str) -> str:
    return _FILLER.sub("", tidy(words))


def _subject(words: str, catalogue: Catalogue, book: ListedBook) -> str:
    """The Ability or Art that these words name, or blank."""
    words = unabbreviated(words)
    if catalogue.knows(words):
        return catalogue.name(words)
    if not (":" in words or fold(words).endswith(" lore") or " " not in words):
        return ""
    try:
        guessed = guess(words, catalogue, with_trades=False)
    except RuleError:
        return ""
    if guessed and not guessed.listing and not guessed.specialty:
        book.guesses.append(f'"{words}" was read as {guessed.name}')
        return guessed.name
    return catalogue.name(words) if ":" in words and catalogue.has(words) else ""


def _slip(words: str, catalogue: Catalogue) -> str | None:
    """The Ability or Art for which these words are probably a typing mistake."""
    return nearest(_trimmed(_FACT.sub(" ", words)), (each.name for each in catalogue.listings), 0.8)
