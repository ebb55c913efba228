"""Dividing pasted text into characters, and each character into labelled sections and notes."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise

from offseason_rules.ars_magica.character.ability_list import ABILITIES
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.labelled_lines import GM_NOTES, NAME, NOTES, UNHEADED, Line, could_be_name
from offseason_rules.ars_magica.notation.magus_lines import read_longevity, read_vis
from offseason_rules.ars_magica.notation.spell_lines import has_spell, is_subheading
from offseason_rules.core.markup import plain
from offseason_rules.core.names import fold

_LISTS = (labels.CHARACTERISTICS, labels.AFFINITIES, *labels.VIRTUE_LABELS, *labels.ABILITY_LABELS)
# What may stand before a colon in the middle of a list, as in "Craft: Smith".
_FAMILIES = {"lore", "language", "theology", *(fold(each.name).split()[-1] for each in ABILITIES if each.parameter)}
_SCORE = re.compile(r"[^\W\d][*_): ]*+[+−–-]?\d{1,2}(?: ?\+ ?\d)?[*\\_ ]*+(?:[(\[,;]|\.?$)")
_ASIDE = re.compile(r"\([^()]*+(?:\)|$)")
_WORDS_IN_A_SENTENCE = 4
# In the books these stand between a character's Virtues and Abilities.
_COMBAT_LABELS = ("Combat", "Soak", "Fatigue Levels", "Wound Penalties")
# Their lines name effects that the character cannot cast.
_EFFECT_LABELS = ("Equipment", "Powers", "Weapons", NOTES, GM_NOTES)
_THINGS = re.compile(r"(?i)\b(?:items?|talisman|devices?|enchantments?|familiar|powers|texts?|tablets?|effects)\b")


@dataclass
class Section:
    """A labelled line, with the lines that it wrapped onto."""

    label: str
    lines: list[Line]
    open_brackets: int = 0

    @property
    def number(self) -> int:
        return self.lines[0].number

    @cached_property
    def _parts(self) -> list[str]:
        texts = [line.text for line in self.lines]
        is_one_a_line = not texts[0] and not any("," in text or ";" in text for text in texts)
        parts = [texts[0]]
        for before, line in pairwise(self.lines):
            is_item = line.is_bullet or (is_one_a_line and self.label not in labels.ABILITY_LABELS)
            parts.append((";\n" if is_item and before.text[-1:] not in ",;" else "\n") + line.text)
        return parts

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._parts)))

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def number_at(self, offset: int) -> int:
        """The line on which this character of `text` stood."""
        return self.lines[bisect_right(self._ends, offset)].number

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.open_brackets += line.text.count("(") - line.text.count(")")

    def goes_on_with(self, line: Line) -> bool:
        """When in doubt it does: a stray line is then reported, where a lost one would not be."""
        last = self.lines[-1].text.rstrip("*_ ")
        if self.label == labels.SPELLS:
            return _is_among_spells(line)
        if line.level < labels.BOLD or (line.is_footnote and not _SCORE.search(line.text)):
            return False
        if self.label == labels.VIS and (last.endswith((",", ";")) or read_vis(line.text)):
            return True
        if self.label not in _LISTS:
            return not line.other_label and (not last or self.open_brackets > 0 or _is_number_in_brackets(line.text))
        if fold(plain(line.text)).startswith("longevity") and read_longevity(line.text):
            return False
        if self.open_brackets > 0 or last.endswith((",", ";", "-", ":")) or line.text.startswith((",", ";")):
            return True
        if line.other_label:
            is_an_entry = not last or self.label == labels.CHARACTERISTICS or line.is_bullet or self._is_column(line)
            return fold(line.other_label).split()[-1] in _FAMILIES or (is_an_entry and bool(_SCORE.search(line.text)))
        return not last or not _is_prose(line, last)

    def _is_column(self, line: Line) -> bool:
        """Whether "Brawl: 2" is the next of several Abilities that stand one a line, under their label."""
        is_scored = line.text.partition(":")[2].lstrip("*_ ")[:1].isdigit()
        return self.label in labels.ABILITY_LABELS and not self.lines[0].text and not line.after_blank and is_scored


def _is_among_spells(line: Line) -> bool:
    """A list of spells ends at a heading or a label, unless that sorts the spells or is part of one."""
    heading = line.other_label or plain(line.text)
    if len(heading.split()) <= _WORDS_IN_A_SENTENCE and _THINGS.search(heading) and not has_spell(heading):
        return False
    if (line.level == UNHEADED and not line.other_label) or has_spell(line.text):
        return True
    return is_subheading(line.text) or fold(line.other_label).endswith("mastery")


def _is_number_in_brackets(text: str) -> bool:
    return text.startswith("(") and text[1:2].isdigit()


def _is_prose(line: Line, before: str) -> bool:
    if _SCORE.search(line.text):
        return False
    words = _ASIDE.sub("", plain(line.text)).split()
    if sum(word[0].islower() for word in words) * 2 < len(words) or not words:
        return line.level != UNHEADED and line.after_blank
    is_long = len(words) >= _WORDS_IN_A_SENTENCE * (1 + line.text.count(",") // 2)
    signs = (line.after_blank, before.endswith((".", ")")) or before[-1].isdigit(), line.text.endswith("."), is_long)
    return words[0][0].isupper() and sum(signs) >= 2 and not re.match(r"Affinity|Puissant", words[0])


@dataclass
class Block:
    """One character's part of a pasted text.

    `name` is blank where none was found. `magic` are the sections of MAGUS_LABELS.

    `loose` are the lines of `notes` that had no label we know, and `unread` those of them that belong to nothing.
    """

    number: int
    name: str
    sections: dict[str, Section] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    magic: dict[str, Section] = field(default_factory=dict)
    loose: list[Line] = field(default_factory=list)
    unread: list[Line] = field(default_factory=list)


@dataclass
class _Draft:
    """A character's lines while it is not yet known where they end. `fields` gives each one's position."""

    name: Line | None = None
    lines: list[Line] = field(default_factory=list)
    fields: dict[str, int] = field(default_factory=dict)

    def add(self, line: Line) -> None:
        if line.is_field:
            self.fields[line.label] = len(self.lines)
        self.lines.append(line)

    def next_name(self, line: Line) -> int | None:
        """Where the next character's name stands, if this field belongs to them."""
        ends = [*self.fields.values(), len(self.lines)]
        gaps = [range(start + 1, end) for start, end in pairwise([-1, *ends])]
        if line.label in self.fields or not (self.name or self.fields):
            since = (gap for gap in reversed(gaps) if gap.start > self.fields.get(line.label, -1))
            return next((at for gap in since if (at := self._likeliest(gap)) is not None), None)
        if not self.fields or self._awaits(line) or (at := self._likeliest(gaps[-1])) is None:
            return None
        name = self.lines[at]
        if name.level != UNHEADED:
            return at if not self.name or name.level <= self.name.level else None
        return at if name.after_blank and name is self.lines[-1] and not line.after_blank else None

    def _awaits(self, line: Line) -> bool:
        """Whether these are the Abilities that a book's block must still have. A sidebar may have come between."""
        is_begun = labels.CHARACTERISTICS in self.fields and any(each.label in _COMBAT_LABELS for each in self.lines)
        return line.label == labels.ABILITIES and not line.title and is_begun

    def _likeliest(self, gap: range) -> int | None:
        names = [at for at in gap if self._could_be_name(at)]
        return max(names, key=lambda at: (*_standing(self.lines[at]), at), default=None)

    def _could_be_name(self, at: int) -> bool:
        line = self.lines[at]
        if line.label or line.is_footnote or line.level != UNHEADED:
            return line.level != UNHEADED
        before = self.lines[at - 1].text if at else "."
        is_wrapped = line.text[0].islower() or line.is_bullet or before[-1:] in ",;-"
        return (line.after_blank or not is_wrapped) and could_be_name(plain(line.text)) and not has_spell(line.text)

    def split(self, at: int) -> "_Draft":
        """Give up the lines from this name on."""
        following = _Draft(self.lines[at])
        for line in self.lines[at + 1 :]:
            following.add(line)
        del self.lines[at:]
        self.fields = {label: position for label, position in self.fields.items() if position < at}
        return following


def _standing(line: Line) -> tuple[bool, bool, bool]:
    return line.level < labels.BOLD, line.level == labels.BOLD, line.after_blank


def read_blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """A character begins under a name, or wherever a line comes a second time.

    Whatever stands before the first name comes as a block with no name and no sections.
    """
    draft = _Draft()
    for line in lines:
        if line.label == NAME:
            yield _block(draft)
            draft = _Draft(line)
            continue
        if line.is_field:
            if (at := draft.next_name(line)) is not None:
                following = draft.split(at)
                yield _block(draft)
                draft = following
            elif line.label in draft.fields:
                yield _block(draft)
                draft = _Draft()
        draft.add(line)
    yield _block(draft)


def _block(draft: _Draft) -> Block:
    name = draft.name
    if name:
        block = Block(name.number, name.text if name.label else plain(name.text))
    else:
        block = Block(draft.lines[min(draft.fields.values(), default=0)].number if draft.lines else 1, "")
    # After the last field, a heading larger than the name belongs to what follows the character.
    largest = name.level if name and name.level != UNHEADED else labels.BOLD
    last_field = max(draft.fields.values(), default=0)
    paragraphs: list[tuple[str, list[Line]]] = []
    section: Section | None = None
    column, above = NOTES, Line(0, "")
    for at, line in enumerate(draft.lines):
        if opened := _opened(block, line, section, above):
            section = opened
            section.add(line)
        elif section and not line.label and section.goes_on_with(line):
            section.add(line)
        elif line.level >= largest or at < last_field:
            if line.label:
                column = GM_NOTES if line.label == GM_NOTES else NOTES
            else:
                block.loose.append(line)
            if paragraphs and not section and _is_wrapped(line, paragraphs[-1][1]):
                paragraphs[-1][1].append(line)
            else:
                paragraphs.append((column, [line]))
                if not (line.label or line.is_footnote or _takes_lines(above)):
                    block.unread.append(line)
            section = None
        else:
            section = None
        if line.label or (_THINGS.search(line.other_label or line.text) and not section and not has_spell(line.text)):
            above = line
    for column, wrapped in paragraphs:
        block.notes.setdefault(column, []).append(_paragraph(wrapped))
    return block


def _opened(block: Block, line: Line, section: Section | None, above: Line) -> Section | None:
    """The section that a line starts or goes back to. `above` is the last line that said what follows it."""
    if line.is_field:
        block.sections[line.label] = Section(line.label, [])
        return block.sections[line.label]
    label = line.label
    is_free = above.label and above.label not in _EFFECT_LABELS and not (section and section.label == labels.SPELLS)
    if not label and is_free and not _THINGS.search(line.other_label):
        follows_arts = section is not None and section.label in labels.ART_LABELS
        label = labels.SPELLS if has_spell(line.text, with_total=not follows_arts) else ""
    if label == labels.SPELLS or (label in labels.MAGUS_LABELS and label not in block.magic):
        return block.magic.setdefault(label, Section(label, []))
    return None


def _takes_lines(above: Line) -> bool:
    """Whether the lines under this one are plainly its own, as attacks are under "Combat:"."""
    return above.label in ("Combat", NOTES, GM_NOTES) or (above.label in labels.NOTE_LABELS and not above.text)


def _is_wrapped(line: Line, paragraph: list[Line]) -> bool:
    stands_alone = line.label or line.other_label or line.is_bullet or line.is_footnote or line.level != UNHEADED
    # Some PDFs put a blank line between any two.
    stands_alone = stands_alone or (line.after_blank and line.text[0].isupper())
    return not stands_alone and paragraph[0].label not in (NOTES, GM_NOTES) and paragraph[0].level == UNHEADED


def _paragraph(lines: list[Line]) -> str:
    label = lines[0].label
    if label in (NOTES, GM_NOTES):
        return lines[0].text
    text = plain("\n".join(line.text for line in lines))
    return f"{label}: {text}".rstrip() if label else text
