"""Dividing a pasted text into characters, and each character into labelled lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.core.markup import plain, unmarked
from offseason_rules.core.names import fold, tidy
from offseason_rules.core.page_markup import as_markdown, split_lines
from offseason_templates.schema.kinds import Number
from offseason_templates.schema.standard import GM_NOTES, NAME, NOTES
from offseason_templates.schema.tables import Table

NOTE_LABELS = (NOTES.header, GM_NOTES.header)

_RULE = re.compile(r"[-=_*~|+ ]*+|```\w*")
_MARK = re.compile(r"(?P<heading>#{1,6} |={2,6}(?=.*=$))|(?P<bullet>[-+*•·▪] )|> |(?=\*|__|''|\[b\]|<[a-z]+>)")
_LABEL = re.compile(r"([^\W\d_][^:]{0,40}+): ?(.*)", re.DOTALL)
_SCORE = re.compile(r"([^\W\d_][^\W\d_ ]*+(?: [^\W\d_]++)?):? ([-+−–]?\d++)(?:[,;]? |$)")
_HEADS_SCORES = re.compile(r"(?:attributes|characteristics|stats): ", re.IGNORECASE)
_HAS_DETAILS = re.compile(r"\(\w++ ")
# No character has more lines, so looking further ahead for the sake of one name would only be slow.
_MOST_LINES_AHEAD = 60


class Line(NamedTuple):
    """A line of a pasted text.

    `label` is one that the game knows, and `other_label` one that it does not. `text` is what follows either.
    """

    number: int
    raw: str
    text: str
    label: str = ""
    other_label: str = ""
    after_blank: bool = False
    is_heading: bool = False
    is_bullet: bool = False

    @property
    def whole(self) -> str:
        """The line without its markup."""
        return f"{self.other_label}: {self.text}".strip() if self.other_label else self.text


@dataclass
class Block:
    """One character. `fields` has the line of each label, and the further lines of a list.

    `loose` are the lines with no label that the game knows, and `doubtful` those that were taken to continue a note.
    """

    number: int
    name: str = ""
    fields: dict[str, list[Line]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    repeated: list[Line] = field(default_factory=list)
    loose: list[Line] = field(default_factory=list)
    doubtful: list[Line] = field(default_factory=list)


class BlockReader:
    """Its labels are the headers of `characters`, and the names of the sheets in `lists`."""

    def __init__(self, characters: Table, lists: Mapping[str, Table]) -> None:
        self._lists = lists
        columns = characters.columns
        self.labels = {fold(spelling): column.header for column in columns for spelling in column.spellings}
        self.labels |= {fold(label): label for label in (*characters.by_header, *lists)}
        self._numbers = {column.header for column in columns if isinstance(column.kind, Number)}

    def has_labels(self, text: str) -> bool:
        return any(line.label for line in self._lines(text))

    def reads_as_name(self, name: str) -> bool:
        """Whether this would be taken for a name, just as it is, with no label before it."""
        return list(self._lines(name)) == [Line(1, name, name, after_blank=True)]

    def read(self, text: str) -> Iterator[Block]:
        """Every block. The first has no name, and holds whatever stands above the first character."""
        lines = list(self._lines(text))
        block, label = Block(lines[0].number if lines else 1), ""
        for at, line in enumerate(lines):
            if any(_is_heading_of(line, following) for following in lines[at + 1 : at + 2]):
                continue
            if line.label == NAME.header or (not line.label and _starts_block(block, label, lines, at)):
                yield block
                block, label = Block(line.number, line.whole), ""
            else:
                label = self._add(block, label, line)
        yield block

    def _add(self, block: Block, open_label: str, line: Line) -> str:
        """Add a line that follows one with `open_label`. Returns the label that the next line may continue."""
        if line.label in NOTE_LABELS:
            block.notes.setdefault(line.label, []).append(line.text)
        elif line.label and line.label not in block.fields:
            block.fields[line.label] = [line]
        elif open_label in NOTE_LABELS:
            block.notes[open_label] += ["", line.raw] if line.after_blank else [line.raw]
            if line.label or line.other_label or line.after_blank:
                block.doubtful.append(line)
            return open_label
        elif line.label:
            block.repeated.append(line)
            return ""
        elif open_label in self._lists and _continues(block.fields[open_label][-1], line):
            block.fields[open_label].append(line)
            return open_label
        else:
            block.loose.append(line)
        return line.label

    def _lines(self, text: str) -> Iterator[Line]:
        raws = split_lines(text)
        after_blank = True
        rewritten = zip(raws, as_markdown(raws), [*raws[1:], ""], strict=True)
        for number, (raw, markdown, following) in enumerate(rewritten, start=1):
            # `show` repeats a name that might be misread, with a label.
            if _RULE.fullmatch(tidy(markdown)) or tidy(following) == tidy(f"{NAME.header}: {raw}"):
                after_blank = True
                continue
            yield from self._labelled(Line(number, raw, markdown, after_blank=after_blank))
            after_blank = False

    def _labelled(self, line: Line) -> Iterator[Line]:
        label, colon, exact = line.raw.partition(":")
        if colon and label in NOTE_LABELS:
            yield line._replace(label=label, text=exact.removeprefix(" "))
            return
        text = tidy(line.text)
        if mark := _MARK.match(text):
            text = plain(unmarked(text[mark.end() :])).rstrip("#= ")
            line = line._replace(is_heading=bool(mark["heading"]), is_bullet=bool(mark["bullet"]))
        if scores := self._scores(text):
            yield from (line._replace(label=label, text=score) for label, score in scores)
        elif found := _LABEL.fullmatch(text):
            label = self.labels.get(fold(found[1]), "")
            yield line._replace(label=label, other_label="" if label else found[1].strip(), text=found[2])
        elif self.labels.get(fold(text)) in self._lists:
            yield line._replace(label=self.labels[fold(text)], text="")
        elif text:
            yield line._replace(text=text)

    def _scores(self, text: str) -> list[tuple[str, str]]:
        """The labels and numbers of a line that has several and nothing else, such as "Str 3, Dex 1"."""
        start = heading.end() if (heading := _HEADS_SCORES.match(text)) else 0
        scores = []
        while (found := _SCORE.match(text, start)) and self.labels.get(fold(found[1])) in self._numbers:
            scores.append((self.labels[fold(found[1])], found[2]))
            start = found.end()
        return scores if start == len(text) and (heading or len(scores) > 1) else []


def _is_heading_of(line: Line, following: Line) -> bool:
    is_title = not line.label and (line.is_heading or fold(line.text) == fold(following.text))
    return is_title and following.label == NAME.header


def _starts_block(block: Block, open_label: str, lines: Sequence[Line], at: int) -> bool:
    """Whether a line with no known label is a name: it is set off from the block above, or that has had its labels."""
    line, below = lines[at], _labelled_lines_below(lines, at)
    labels = {each.label for each in below if each.label}
    if not labels or line.is_bullet:
        return False
    if block.name and not (block.fields or block.notes or line.is_heading):
        # This stands between a name and its lines.
        return False
    is_close = not lines[at + 1].after_blank
    has_had_them = not labels.isdisjoint(block.fields)
    if line.other_label:
        return line.after_blank and is_close and bool(below[0].label) and (has_had_them or not block.name)
    if not block.name or line.is_heading or (line.after_blank and is_close):
        return True
    return has_had_them and (is_close or bool(below[0].label) or open_label not in NOTE_LABELS) and line.text[0] != "("


def _labelled_lines_below(lines: Sequence[Line], at: int) -> list[Line]:
    """The labelled lines that would be this one's, if it were a name. A description may stand before them."""
    name, below = lines[at], list[Line]()
    for line in lines[at + 1 : at + _MOST_LINES_AHEAD]:
        is_set_off = name.is_heading or (name.after_blank and not name.other_label and not line.after_blank)
        if is_set_off and not (below or line.label or line.other_label or line.is_heading):
            continue
        is_next_paragraph = line.after_blank and line.other_label and below
        if not (line.label or line.other_label) or line.label == NAME.header or is_next_paragraph:
            break
        below.append(line)
    return below


def _is_complete(line: Line) -> bool:
    return line.text[-1:].isdigit() or line.text.endswith(")")


def _continues(above: Line, line: Line) -> bool:
    """Whether a line is more of a list. "Fight: Axes (Rating 1)" is, though it looks labelled."""
    if line.is_bullet or not above.text:
        return True
    is_labelled = line.other_label and _is_complete(above) and not _HAS_DETAILS.search(line.text)
    return not (line.after_blank or is_labelled)


def joined(lines: Sequence[Line]) -> tuple[str, list[int]]:
    """A list's lines as one, whether they were wrapped or had an entry each, and where each of them starts."""
    pieces, starts, length = [], [], 0
    for at, line in enumerate(lines):
        is_new_entry = line.is_bullet or (_is_complete(lines[at - 1]) and not line.whole.startswith("("))
        separator = "" if at == 0 else "; " if is_new_entry else " "
        pieces.append(separator + line.whole)
        starts.append(length)
        length += len(pieces[-1])
    return "".join(pieces), starts
