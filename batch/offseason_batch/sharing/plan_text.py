"""Reading the short text in which a player's page sends their plans. page/page.js writes it:

    Offseason plans [Player: Maya; Game: Ars Magica]
    [Year: 1221; Season: Spring; Character: Odo; Activity: practice; Subject: Bows]
    End of plans [Check: 1a2b3c4d]

It travels through mail and chat programs, which wrap it, quote it and restyle it. So line breaks mean nothing, and
within a value every character that such a program might act on is coded as in a web address. The Check is the CRC-32
of what stands within the other brackets, with a line feed between them. It tells of accidents, and proves nothing.
"""

import re
import zlib
from typing import NamedTuple
from unicodedata import east_asian_width
from urllib.parse import unquote

from offseason_batch import limits
from offseason_batch.errors import OffseasonError

# This stands in the head of every player's page.
PAGE_MARK = '<meta name="generator" content="Offseason: a page for a player">'

_GAP = r"[\s>\\]*"
# A line may have been broken anywhere, even within these words.
_START = re.compile(_GAP.join(map(re.escape, "Offseasonplans")) + f"(?={_GAP}\\[)")
_END = re.compile(_GAP.join("Endofplans") + f"(?:{_GAP}\\[(?P<check>[^\\[\\]]{{0,80}})\\])?")
_QUOTE_MARKS = re.compile(r"^[ \t]*(?:> ?)+", re.MULTILINE)
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
# The page codes each of these, so any that is found was put there on the way.
_RESTYLED = str.maketrans({"‘": "'", "’": "'", "\N{NO-BREAK SPACE}": " ", "\N{ZERO WIDTH SPACE}": None, "\\": None})
_SEND_AGAIN = "Ask the player to send it again, or to press Save as a file on their page and send that."


class SentPlans(NamedTuple):
    """Each plan is its cells as text, by header."""

    player: str
    game: str
    plans: list[dict[str, str]]


def holds_plans(text: str) -> bool:
    """Whether a text has a player's plans in it, or what is left of them."""
    return bool(_START.search(text) or any(end["check"] for end in _END.finditer(text)))


def read_plans(file: str, text: str) -> list[SentPlans]:
    """Every player's plans in a text, whatever stands around them. Raises OffseasonError if any are damaged."""
    before, *parts = _START.split(_QUOTE_MARKS.sub("", text.translate(_RESTYLED)))
    if not parts or _checks_in(before) or any(_checks_in(part) > 1 for part in parts):
        raise OffseasonError(f'The plans in {file} have lost their start. Copy them from the words "Offseason plans".')
    if text.count("[") > limits.SENT_PLANS:
        raise OffseasonError(f"{file} holds over the limit of {limits.SENT_PLANS:,} plans.")
    return [_read_one(file, part) for part in parts]


def _checks_in(text: str) -> int:
    return sum(bool(end["check"]) for end in _END.finditer(text))


def _read_one(file: str, text: str) -> SentPlans:
    # A player's own note may say "End of plans", but only within brackets.
    ends = (end for end in _END.finditer(text) if text.rfind("[", 0, end.start()) < text.rfind("]", 0, end.start()))
    if (end := next(ends, None)) is None:
        raise OffseasonError(f'The plans in {file} are cut short, before the words "End of plans". {_SEND_AGAIN}')
    wrapped = _BRACKETS.findall(text[: end.start()])
    readings = [[unwrap(each) for each in wrapped] for unwrap in (_as_prose, _at_spaces, _anywhere)]
    if check := "".join((end["check"] or "").split()).rpartition(":")[2].lower():
        readings = [each for each in readings if _check_of(each) == check]
    if not readings:
        cure = "If you changed it yourself, delete the Check and its brackets from the last line."
        raise OffseasonError(f"The text of the plans in {file} was changed on the way. {_SEND_AGAIN} {cure}")
    heading, *plans = [_cells(file, each) for each in readings[0]] or [{}]
    if not (heading.get("Player") and heading.get("Game")):
        raise OffseasonError(f"The plans in {file} do not say which Player and Game they are for. {_SEND_AGAIN}")
    return SentPlans(heading["Player"], heading["Game"], plans)


def _check_of(contents: list[str]) -> str:
    joined = "\n".join(contents)
    return f"{zlib.crc32(joined.encode('utf-8', 'replace')):08x}"


def _as_prose(text: str) -> str:
    """Undo wrapping that breaks at a space, after a hyphen, or within a script that has no spaces."""
    whole, *lines = (line.strip() for line in text.splitlines() or [""])
    for line in filter(None, lines):
        is_one_word = whole.endswith("-") or any(east_asian_width(each) in "WF" for each in whole[-1:] + line[0])
        whole += line if is_one_word or not whole else f" {line}"
    return whole


def _at_spaces(text: str) -> str:
    return " ".join(text.split())


def _anywhere(text: str) -> str:
    return "".join(text.splitlines())


def _cells(file: str, text: str) -> dict[str, str]:
    cells = {}
    for pair in filter(str.strip, text.split(";")):
        header, colon, value = pair.partition(":")
        if not colon:
            raise OffseasonError(
                f'In {file}, "{pair.strip()[:40]}" is not a column and its value, as in "Subject: Law".'
            )
        cells[header.strip()] = unquote(value.strip())
    return cells
