"""Comparing names the way people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# What people type, folded, for yes, for no, and for "has none of this".
YES_WORDS = ("yes", "y", "true", "x", "1", "✓", "✔")
NO_WORDS = ("no", "n", "false", "0", "-")
NONE_WORDS = ("", "-", "n/a", "none")

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
_PLAIN_PUNCTUATION = str.maketrans("‘’“”‐‑–—−", "''\"\"-----")
_LIST_ITEM = re.compile(r"(?:\([^()]*\)|[^;,\n])+")


def tidy(text: str) -> str:
    """The text on one line, without stray, doubled or non-breaking spaces."""
    return " ".join((text if text.isascii() else text.translate(_INVISIBLE)).split())


@lru_cache(maxsize=65536)
def fold(name: str) -> str:
    """What is left of a name when letter case, spacing and typography are ignored.

    Dice are keyed by this, so changing it would change every campaign's future rolls.
    """
    return tidy(unicodedata.normalize("NFKC", name).translate(_PLAIN_PUNCTUATION)).casefold()


def split_list(text: str) -> list[str]:
    """The items of a list typed with semicolons, commas or line breaks. Brackets stay whole."""
    return [item for found in _LIST_ITEM.findall(text) if (item := tidy(found))]


def nearest(name: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """The known name that this one is probably a slip for."""
    spellings = {fold(each): each for each in known}
    found = difflib.get_close_matches(fold(name)[:100], spellings, n=1, cutoff=likeness)
    return spellings[found[0]] if found else None


def full_name(part: str, known: Iterable[str]) -> str | None:
    """The only known name that has these words in it, as "Darius of Flambeau" has "Darius"."""
    words = re.compile(rf"(?<!\w){re.escape(fold(part))}(?!\w)")
    found = {each for each in known if words.search(fold(each))}
    return found.pop() if len(found) == 1 else None


def unknown(noun: str, name: str, suggestion: str | None, cure: str = "") -> str:
    """The message for a name that matches nothing."""
    hint = f'Did you mean "{suggestion}"?' if suggestion else cure
    return f'unknown {noun} "{name}". {hint}'.rstrip()
