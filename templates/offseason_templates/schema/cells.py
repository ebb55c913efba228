"""A cell as any grid gives it: where it is, what it holds, and how its text is stored."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

_UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)")

# How far down a header may stand.
HEADER_ROW = 50

Raw = str | int | float | bool
# A cell's row and column, counted from 1.
Position = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell that holds no plain value. `shown` is what the user sees there."""

    shown: str
    complaint: str
    is_date: bool = False


UNCALCULATED = Unreadable(
    "",
    "holds a formula that has never been calculated. Open the file in Excel or LibreOffice and save it, "
    "or type the value.",
)

Content = Raw | Unreadable


class Line(NamedTuple):
    """A row's cells that are not blank, and its formulas, by column number.

    A cell that shares another's formula has it as it reads in that other cell.
    """

    number: int
    values: dict[int, Content]
    formulas: dict[int, str]


@cache
def column_letter(number: int) -> str:
    """A for 1, AA for 27. openpyxl has this too, but takes longer to import than a run takes."""
    letters = ""
    while number:
        number, last = divmod(number - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


@cache
def column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


class Area(NamedTuple):
    """A rectangle of cells, by the numbers of its outermost columns and rows."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, reference: str) -> "Area":
        corners = _REFERENCE.findall(reference)
        (left, top), (right, bottom) = corners[0], corners[-1]
        return cls(column_number(left), int(top), column_number(right), int(bottom))

    def __str__(self) -> str:
        return f"{column_letter(self.left)}{self.top}:{column_letter(self.right)}{self.bottom}"

    def overlaps(self, other: "Area") -> bool:
        side_by_side = self.right < other.left or other.right < self.left
        return not (side_by_side or self.bottom < other.top or other.bottom < self.top)


def escape(text: str) -> str:
    """Text with _xHHHH_ in place of each character that XML cannot hold."""
    if text.isprintable() and "_x" not in text:
        return text
    return _UNSTORABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescape(text: str) -> str:
    if "_x" not in text:
        return text
    decoded = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    # A character beyond U+FFFF may be stored as two escapes.
    return decoded.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def fixed(area: Area) -> str:
    """A range as a defined name holds it, such as $A$1:$B$9."""
    return f"${column_letter(area.left)}${area.top}:${column_letter(area.right)}${area.bottom}"
