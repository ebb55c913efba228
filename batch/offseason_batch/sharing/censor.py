"""Finding the names that a player may not see in a text, however they are typed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from offseason_rules.core.names import fold
from offseason_templates.campaign.unnamed import UNNAMED

# Latin, Greek, Cyrillic, Armenian and Georgian, in which a name is a word of its own. Other scripts have no spaces,
# or join particles to a name, so each of their letters counts as a word.
_ALPHABETS = "a-z\u00df-\u00f6\u00f8-\u02af\u0370-\u0556\u0560-\u0588\u10d0-\u10fa\u1e00-\u1fff"
# The voicing marks of kana and the later letters of a Korean syllable.
_ENDS_OF_A_LETTER = "\u3099\u309a\u1160-\u11ff"
_WORD = re.compile(rf"[{_ALPHABETS}]+|\d+|[^\s_\-\u00b7\u30fb][{_ENDS_OF_A_LETTER}]*")
# Accents, the vowel points of Hebrew and Arabic, and the selectors of a letter's variant shapes.
_OPTIONAL_MARKS = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_LOOK_ALIKES = str.maketrans("ıʼ`", "i''")


class _Words(NamedTuple):
    """A text's words in their plainest spelling, and where each stands in it."""

    words: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]


@cache
def _plain(letter: str, invisible: str) -> str:
    if unicodedata.category(letter) == "Cf":
        return invisible
    if letter.isspace():
        return " "
    plain = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", fold(letter))).translate(_LOOK_ALIKES)
    # A sign such as ™ comes to letters, which must not join the word before it.
    return f" {plain} " if len(plain) > 1 and not letter.isalpha() else plain


@lru_cache(maxsize=65536)
def _words(text: str, invisible: str = "") -> _Words:
    """`invisible` is what a character such as a zero-width space is read as."""
    if text.isascii():
        found = list(_WORD.finditer(text.lower().translate(_LOOK_ALIKES)))
        return _Words(tuple([each[0] for each in found]), tuple([each.span() for each in found]))
    pieces = [_plain(letter, invisible) for letter in text]
    origins = [*(at for at, piece in enumerate(pieces) for _ in piece), len(text)]
    found = list(_WORD.finditer("".join(pieces)))
    spans = ((origins[each.start()], max(origins[each.end()], origins[each.end() - 1] + 1)) for each in found)
    return _Words(tuple([each[0] for each in found]), tuple(spans))


class _Names:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {words for name in names if (words := _words(name).words)}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for words in self._names:
            self._lengths[words[0]].add(len(words))

    def found_in(self, words: tuple[str, ...]) -> Iterator[range]:
        """The places of the words of each name, even where names overlap."""
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                if at + length <= len(words) and words[at : at + length] in self._names:
                    yield range(at, at + length)


class Censor:
    """Replaces hidden names in a text, in any letter case, spacing and Unicode form, with or without accents.

    A hidden name is spared only inside a longer visible one, so that Odo does not spoil Odo the Younger.
    """

    def __init__(self, hidden: Iterable[str], visible: Iterable[str]) -> None:
        self._hidden = _Names(spelling for name in hidden for spelling in (name, name.replace(" ", "")))
        self._visible = _Names(visible)
        self._done: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        if text not in self._done:
            self._done[text] = self._censored(text)
        return self._done[text]

    def _censored(self, text: str) -> str:
        # What cannot be seen may stand inside a name, or part it from its neighbour.
        readings = [_words(text)] if text.isascii() else [_words(text), _words(text, " ")]
        pieces, copied = [], 0
        for start, end in sorted(span for reading in readings for span in self._spans(reading)):
            if start >= copied:
                pieces += [text[copied:start], UNNAMED]
            copied = max(copied, end)
        return "".join([*pieces, text[copied:]])

    def _spans(self, reading: _Words) -> Iterator[tuple[int, int]]:
        hidden = list(self._hidden.found_in(reading.words))
        around = defaultdict(list)
        for visible in self._visible.found_in(reading.words) if hidden else ():
            for at in visible:
                around[at].append(visible)
        for name in hidden:
            if not any(name.stop <= visible.stop and name != visible for visible in around[name.start]):
                yield reading.spans[name[0]][0], reading.spans[name[-1]][1]
