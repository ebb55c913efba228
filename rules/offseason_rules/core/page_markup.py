"""The headings, lists and tables of forums, wikis and web pages, rewritten as Markdown's."""

import re
from collections.abc import Iterable, Iterator

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_STRUCTURE = r"table|tbody|thead|list|[uo]l|li|\*|tr|t[dh]|h[1-6]"
_TAG = re.compile(rf"[\[<](/?)({_STRUCTURE})(?:[= ][^\[\]<>]{{0,200}}+)?[\]>]", re.IGNORECASE)
_WIKIDOT_HEADING = re.compile(r"(\+{2,6})\*?\s")
_WIKIDOT_BLOCK = re.compile(r"\[\[/?(?:div|table|collapsible|size|tab|tabview|toc|image|[=<>])(?: [^\[\]]*+)?\]\]")
_MOST_LINES_IN_A_ROW = 30


def split_lines(text: str) -> list[str]:
    return _LINE_BREAK.split(text)


def as_markdown(lines: Iterable[str]) -> Iterator[str]:
    """The same number of lines. A table's row that was spread over several comes whole, on the first of them."""
    row: list[str] = []
    for line in lines:
        if not row and not _TAG.match(line.lstrip()):
            yield _from_wiki(line)
            continue
        row.append(line.strip())
        joined = " ".join(row)
        marks = [found[1] for found in _TAG.finditer(joined) if found[2].lower() == "tr"]
        if marks[-1:] != [""] or len(row) == _MOST_LINES_IN_A_ROW:
            yield _TAG.sub(_from_tag, joined).strip()
            # A blank line would end the table, and a bare bar does not.
            yield from ["|"] * (len(row) - 1)
            row = []
    yield from row


def _from_tag(found: re.Match[str]) -> str:
    is_closing, name = found[1], found[2].lower()
    if is_closing:
        return "|" if name == "tr" else ""
    if name in ("td", "th"):
        return "|"
    if name in ("li", "*"):
        return "• "
    return "#" * int(name[1]) + " " if name[0] == "h" else ""


def _from_wiki(line: str) -> str:
    """Wikidot's and DokuWiki's own marks."""
    text = line.strip()
    if found := _WIKIDOT_HEADING.match(text):
        return "#" * len(found[1]) + " " + text[found.end() :]
    if text.startswith("||") and text.endswith("||"):
        return re.sub(r"\|\|[~=<>]?", "|", text)
    if text.startswith("^") and text.endswith("^"):
        return text.replace("^", "|")
    return "" if _WIKIDOT_BLOCK.fullmatch(text) else line
