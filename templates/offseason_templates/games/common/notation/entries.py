"""Writing and reading a stat block's lists, such as "Melee (Level 4, XP 2); Swim (Level 1)" or "Melee 4, Swim 1"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import fold, nearest, split_list, unknown
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.kinds import Text
from offseason_templates.schema.tables import Table

_NEEDS_NO_QUOTES = re.compile(r'(?:[^;,()"]|\([^;,()"]*+\)|(?<!\S)"[^;,()"]++"(?!"))*+')
_QUOTED = r'"(?:[^"]|"")*+"'
_BRACKET = r"\([^()]*+\)"
_BETWEEN_DETAILS = re.compile(rf"(?:(?<= ){_QUOTED}|[^,])++")
_NUMBER = r"[-+−–]?\d++(?:\.\d++)?"
_NAME_AND_SCORE = re.compile(rf"(.*[^\s:]):? (?:({_NUMBER})|\(({_NUMBER})\))")
_LAST_BRACKET = re.compile(r"\(([^\W\d]++)[^()]*+\)$")
_LONGEST_DETAILS = 2000


class ListItem(NamedTuple):
    """One item of a list. `at` is where it starts in the text, and `details` is what stands in its brackets."""

    at: int
    name: str
    details: str


def write_entry(name: str, details: Mapping[str, str]) -> str:
    listed = ", ".join(f"{header} {_quoted(text)}" for header, text in details.items())
    return f"{_quoted(name)} ({listed})" if details else _quoted(name)


def _quoted(text: str) -> str:
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    """Without the quotation marks that `write_entry` adds. Those round a name that needs none are part of it."""
    inner = text[1:-1].replace('""', '"')
    return inner if _quoted(inner) == text else text


def name_column(table: Table) -> AnyColumn:
    """The column that an entry is named by: Skill, Item or Title."""
    return table.key[-1]


@cache
def _detail_columns(table: Table) -> dict[str, AnyColumn]:
    """By folded header or other spelling, the columns that may stand in an entry's brackets."""
    columns = [column for column in table.columns if column not in (table.owner, name_column(table))]
    spellings = {fold(spelling): column for column in columns for spelling in column.spellings}
    return spellings | {fold(column.header): column for column in columns}


@cache
def _header_pattern(table: Table) -> re.Pattern[str]:
    headers = "|".join(map(re.escape, sorted(_detail_columns(table), key=len, reverse=True)))
    return re.compile(rf"({headers}):? ", re.IGNORECASE)


@cache
def _entry_pattern(table: Table, has_scores: bool) -> re.Pattern[str]:
    """A semicolon always ends an entry. A comma ends only one that is complete, since names may hold commas."""
    inside = rf"(?:(?<= ){_QUOTED}|{_BRACKET}|[^()]){{1,{_LONGEST_DETAILS}}}+"
    details = rf" ?\((?P<details>(?={_header_pattern(table).pattern}){inside})\) ?(?:[;,]|\.?$)"
    after_score = r"|(?<=[\d)])(?:,(?!\d)|\.$)" if has_scores else ""
    name = rf"(?P<name>(?:{_QUOTED})?(?:(?>{_BRACKET}|[^;]))*?)"
    return re.compile(rf"[\s;,]*+(?!$){name}(?:{details}| ?;|${after_score})", re.IGNORECASE)


def read_entries(text: str, table: Table, has_scores: bool) -> Iterator[ListItem]:
    """The entries of a list that is on one line. Their names keep any quotation marks, and any score."""
    start = 0
    while found := _entry_pattern(table, has_scores).match(text, start):
        name, start = found["name"].strip(), found.end()
        is_plain_list = not (has_scores or found["details"] or name.startswith('"'))
        for each in split_list(name) if is_plain_list else [name]:
            yield ListItem(found.start("name"), each, found["details"] or "")


def split_score(name: str) -> tuple[str, str | None]:
    """The name and the score of "Melee 4", "Melee: 4" or "Melee (4)"."""
    found = _NAME_AND_SCORE.fullmatch(name)
    return (found[1], found[2] or found[3]) if found else (name, None)


def read_details(entry: ListItem, table: Table) -> dict[AnyColumn, str]:
    """What an entry's brackets give for each column. Raises RuleError for what is no column's."""
    columns = _detail_columns(table)
    headers = [column.header for column in dict.fromkeys(columns.values())]
    bracket = None if entry.details else _LAST_BRACKET.search(entry.name)
    if bracket and (slip := nearest(bracket[1], headers)):
        raise RuleError(f'"{excerpt(bracket[0])}" cannot be read. Did you mean "{slip}" and then its value?')
    details: dict[AnyColumn, str] = {}
    last = None
    for piece in _BETWEEN_DETAILS.findall(entry.details):
        found = _header_pattern(table).match(text := piece.strip())
        if found and (column := columns.get(fold(found[1]))):
            if column in details:
                raise RuleError(f"{excerpt(entry.name)} has {column.header} twice")
            details[last := column] = text[found.end() :]
        elif last and isinstance(last.kind, Text) and not last.formula and not _is_slip(text, headers):
            details[last] += f",{piece}"
        else:
            slip = nearest(split_score(text)[0], headers)
            raise RuleError(unknown("detail", excerpt(text), slip, f"The brackets may hold {', '.join(headers)}."))
    return {column: unquoted(text) for column, text in details.items()}


def _is_slip(text: str, headers: list[str]) -> bool:
    label, score = split_score(text)
    return score is not None and nearest(label, headers) is not None
