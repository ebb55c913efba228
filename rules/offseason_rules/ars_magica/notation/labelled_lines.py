"""Telling what each line of a pasted stat block is: a labelled line, a heading, or more of what came before."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from offseason_rules.ars_magica.laboratory.arts import ARTS as ART_NAMES
from offseason_rules.ars_magica.notation.pasted_tables import without_tables
from offseason_rules.ars_magica.notation.short_lines import read_title
from offseason_rules.core.markup import plain, unmarked
from offseason_rules.core.names import fold, tidy
from offseason_rules.core.page_markup import as_markdown, split_lines

NAME = "Name"
CHARACTERISTICS = "Characteristics"
AGE = "Age"
DECREPITUDE = "Decrepitude"
VIRTUES = "Virtues and Flaws"
AFFINITIES = "Affinities"
ABILITIES = "Abilities"
ARTS = "Arts"
ACCELERATED = "Accelerated Abilities"
WARPING = "Warping Score"
SPELLS = "Spells Known"
VIS = "Vis"
NOTES = "Notes"
GM_NOTES = "GM Notes"

VIRTUE_LABELS = (VIRTUES, "Virtues", "Flaws")
_TYPES = ("General", "Academic", "Arcane", "Martial", "Supernatural")
_HALVES_OF_ARTS = ("Techniques", "Forms")
ART_LABELS = (ARTS, *_HALVES_OF_ARTS)
ABILITY_LABELS = (ABILITIES, *ART_LABELS, ACCELERATED, "Languages", *(f"{each} Abilities" for each in _TYPES))
# These may come twice, and never show where a character ends.
MAGUS_LABELS = (WARPING, SPELLS, VIS)
BOOK_LABELS = (CHARACTERISTICS, AGE, DECREPITUDE, AFFINITIES, *VIRTUE_LABELS, *ABILITY_LABELS)
# Lines that the books print and we have no column for.
NOTE_LABELS = (
    *("Appearance", "Background", "Career", "Combat", "Confidence", "Confidence Score", "Customization Notes"),
    *("Description", "Encumbrance", "Equipment", "Fatigue Levels", "History", "Personality", "Personality Traits"),
    *("Powers", "Qualities", "Reputation", "Reputations", "Size", "Soak", "Twilight Scars", "Weapons"),
    "Wound Penalties",
)
_OTHER_SPELLINGS = {
    "virtues & flaws": VIRTUES,
    "virtues and flaw": VIRTUES,
    "virtues/flaws": VIRTUES,
    "virtues &amp; flaws": VIRTUES,
    "decrepitude score": DECREPITUDE,
    "affinity": AFFINITIES,
    "year born": "Born",
    "birth year": "Born",
    "year of birth": "Born",
    "skills": ABILITIES,
    "hermetic arts": ARTS,
    "magical arts": ARTS,
    "accelerated": ACCELERATED,
    "accelerated ability": ACCELERATED,
    "warping": WARPING,
    **dict.fromkeys(("spells", "known spells", "formulaic spells", "ritual spells", "spell list", "grimoire"), SPELLS),
    **dict.fromkeys(("raw vis", "personal vis", "vis stock", "vis stocks", "vis stores"), VIS),
}
# Headings that stand between a name and its lines, and say nothing.
_FILLERS = ("stats", "statistics", "stat block", "game statistics", "character sheet")

BOLD, UNHEADED = 7, 8
LONGEST_NAME = 80
_LONGEST_LABEL = 41

_RULE = re.compile(r"[-=_*~|:+ ]*+|```\w*")
_HEADING = re.compile(r"(#{1,6}|={1,6}) ?(?=[^#=])")
_BULLET = re.compile(r"(?:[-+](?! \d)|[•·▪;]|\*{1,3}) ")
_BOLD = re.compile(r"(\*\*|__|'''|\[b\]|<b>)[^*_<\[]++(\*\*|__|\[/b\]|</b>|(?<='''))")
_FOOTNOTE = re.compile(r"\\\*|[†‡]|\[\^|\*[^* ][^*]*+$")
_LABEL = re.compile(r"[*_| ]*+([^\W\d_][^:|\t*_]{0,60}+)[*_ ]*+(?:[:|\t]|$)[*_:| ]*+")
_MID_LINE = {*BOOK_LABELS, *NOTE_LABELS, *MAGUS_LABELS, "Apparent Age", "Spells", "Warping"} - {"Forms"}
_LATER_LABEL = re.compile(
    rf"[()]|(?<![^\W_])(?<!& )(?<!and )(?<!New )({'|'.join(sorted(_MID_LINE, reverse=True))})[*_]*+:"
    rf"|(?<![^\W_])(Forms)[*_]*+:(?=[*_ ]*+(?:{'|'.join(art[:2] for art in ART_NAMES)}))"
)
_GROUP = re.compile(
    rf"[*_ ]*+(?:{'|'.join(_TYPES)}|other|social|lores?|crafts|professions)(?: skills)?[*_ ]*+"
    r"(?::[*_ ]*+(?=$|.*[0-9])|$)",
    re.IGNORECASE,
)
_STARTS_WITH_ART = re.compile(
    rf"\W*+(?:{'|'.join((*ART_NAMES, *(art[:2] for art in ART_NAMES)))})\W*+\d", re.IGNORECASE
)
_SCORED_LIST = re.compile(r"[^\W\d][^:0-9]{1,60} [0-9]")
_NOT_A_NAME = re.compile(r"[:|]|[+−–-] ?\d|\d ?[(,]|[,;-]$|^\W*$|^[^(]*\)|\([^)]*$")


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a pasted text.

    `label` is one that we know, and `text` what follows it. `other_label` is one that we do not, left in `text`.

    `level` is a heading's: 1 for the largest. `title` stood in place of the label, and gives an age.
    """

    number: int
    text: str
    label: str = ""
    other_label: str = ""
    level: int = UNHEADED
    after_blank: bool = False
    is_bullet: bool = False
    is_footnote: bool = False
    title: str = ""

    @property
    def is_field(self) -> bool:
        """Whether a character has one such line at most."""
        return bool(self.label) and self.label not in (*NOTE_LABELS, *MAGUS_LABELS, NOTES, GM_NOTES)


def could_be_name(text: str) -> bool:
    if len(text) > LONGEST_NAME or _NOT_A_NAME.search(text) or not any(map(str.isalpha, text)):
        return False
    return text.istitle() or not text.endswith(".")


class LineReader:
    """Finds the labels in a stat block's lines.

    `columns` are further labels, whose text is taken exactly as it stands.
    """

    def __init__(self, columns: Iterable[str] = ()) -> None:
        self._exact = {NAME, NOTES, GM_NOTES, *columns} - set(BOOK_LABELS)
        known = (*self._exact, *BOOK_LABELS, *NOTE_LABELS, *MAGUS_LABELS)
        self.labels = {fold(label): label for label in known} | _OTHER_SPELLINGS

    def read(self, text: str) -> Iterator[Line]:
        """Every line that says something."""
        label = ""
        for line in self._lines(text):
            # Within a list, a heading such as "Academic" only sorts it. "Lore: Church 2" is no such heading.
            found = _GROUP.match(line.text) if label in ABILITY_LABELS and not line.label else None
            if not found or (fold(line.other_label) == "lore" and found.end() < len(line.text)):
                label = line.label or label
                yield line
            elif rest := line.text[found.end() :]:
                yield Line(line.number, rest, is_bullet=True)

    def _lines(self, text: str) -> Iterator[Line]:
        raws = list(without_tables(as_markdown(split_lines(text)), self.labels))
        after_blank = True
        for number, (raw, following) in enumerate(zip(raws, [*raws[1:], ""], strict=True), start=1):
            # `show` repeats a name that might be misread, with a label.
            if _RULE.fullmatch(tidy(raw)) or following == f"{NAME}: {raw}":
                after_blank = True
                continue
            label, colon, exact = raw.partition(":")
            if colon and label in self._exact:
                yield Line(number, exact.removeprefix(" "), label, after_blank=after_blank)
            else:
                yield from self._marked_up(Line(number, raw, after_blank=after_blank), following)
            after_blank = False

    def _marked_up(self, line: Line, following: str) -> Iterator[Line]:
        text = "\t".join(filter(None, map(tidy, line.text.split("\t")))).lstrip("> ")
        if heading := _HEADING.match(text):
            line, text = replace(line, level=len(heading[1])), text[heading.end() :].rstrip("#= ")
        elif bullet := _BULLET.match(text):
            line, text = replace(line, is_bullet=True), text[bullet.end() :]
        elif _FOOTNOTE.match(text):
            line = replace(line, is_footnote=True)
        is_underlined = line.after_blank and following.strip()[:3] in ("===", "---")
        is_set_off = line.level == UNHEADED and not line.is_bullet and (is_underlined or _BOLD.fullmatch(text))
        text = unmarked(text).rstrip("| ")
        if is_set_off and could_be_name(plain(text)):
            line = replace(line, level=BOLD)
        if fold(plain(text)) in ("", *_FILLERS):
            return
        for at, piece in enumerate(self._pieces(text)):
            yield self._labelled(Line(line.number, "") if at else line, piece, following)

    def _pieces(self, text: str) -> Iterator[str]:
        """Markdown runs short lines together, as in "Size: 0 Age: 20 (20)"."""
        start = depth = 0
        if (first := _LABEL.match(text)) and self.labels.get(fold(first[1])) in (NOTES, GM_NOTES):
            yield text
            return
        for found in _LATER_LABEL.finditer(text, first.end() if first and fold(first[1]) in self.labels else 0):
            depth = max(depth + {"(": 1, ")": -1}.get(found[0], 0), 0)
            before = text[start : found.start()] if found.lastindex and not depth else ""
            # In "Hermetic Age:" the word before is part of the label.
            if before.strip("*_| ") and (start or not first or found.start() >= first.end() or len(before.split()) > 1):
                yield before.rstrip("*_| ")
                start = found.start()
        yield text[start:]

    def _labelled(self, line: Line, text: str, following: str) -> Line:
        found = _LABEL.match(text)
        if not found or line.is_footnote:
            return replace(line, text=text)
        label = self.labels.get(fold(found[1]), "")
        is_alone = ":" not in found[0] and found.end() == len(text)
        rest = text[found.end() :]
        # A shapeshifter has Forms too.
        if label in _HALVES_OF_ARTS and not _STARTS_WITH_ART.match(rest or unmarked(following) or "Cr 0"):
            label = ""
        if not label and _heads_abilities(found[1], rest):
            return replace(line, label=ABILITIES, text=rest, level=UNHEADED, title=tidy(found[1]))
        # A wrapped line may be one word that happens to be a label.
        if label and not (is_alone and line.level == UNHEADED and (text[0].islower() or label in self._exact)):
            return replace(line, label=label, text=plain(rest) if label in self._exact else rest, level=UNHEADED)
        is_label = ":" in found[0] and len(found[1]) <= _LONGEST_LABEL
        return replace(line, text=text, other_label=tidy(found[1]) if is_label else "")


def _heads_abilities(title: str, rest: str) -> bool:
    """Whether a label is one such as "Abilities at age 28", or "Seasoned hand (age 33)" before a list."""
    before, age, _ = read_title(title)
    return age is not None and (fold(before) == fold(ABILITIES) or bool(before and _SCORED_LIST.match(plain(rest))))
