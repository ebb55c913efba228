"""Importing a roster that has one column for each Ability, or a column of Abilities in the books' notation."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from offseason_rules.ars_magica.character.ability_list import ART
from offseason_rules.ars_magica.character.catalogue import UnknownAbility
from offseason_rules.ars_magica.character.scores import score_of
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.abilities import Entry, read_entries, understand
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import NONE_WORDS, fold, tidy
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups
from offseason_templates.games.ars_magica.importing.ability_rows import (
    GENERAL,
    LOOKS_LIKE_XP,
    ability_rows,
    add_to_list,
    fill_ability,
    kind_under,
    understood,
)
from offseason_templates.games.ars_magica.importing.line_reader import LINES
from offseason_templates.games.ars_magica.importing.stat_blocks import (
    clear_what_is_replaced,
    enter_characteristics,
)
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.common.importing.limits import has_had_enough
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.kinds import Whole, as_text

_SCORE, _XP, _SPECIALTY = "score", "xp", "specialty"
_SUFFIXES = {"score": _SCORE, "xp": _XP, "exp": _XP, "specialty": _SPECIALTY, "speciality": _SPECIALTY}
_SUFFIX = re.compile(rf"(.+?)[ _(]+({'|'.join(_SUFFIXES)})\)?", re.IGNORECASE)
_LONGEST_HEADER = 200


def widen(campaign: Campaign, row: Row, add_unknown: bool) -> tuple[list[Row], set[str]]:
    """The rows of Abilities that a character's other columns give, and the headers of those that were used."""
    if row.table is not CHARACTERS or not row.own or Characters.name not in row:
        return [], set()
    if has_had_enough(campaign, row.cell()):
        return [], set(row.own)
    rows: list[Row] = []
    used: set[str] = set()
    # By folded Ability: its name as first typed, and the header that holds each of its score, XP and specialty.
    names: dict[str, str] = {}
    columns: dict[str, dict[str, str]] = {}
    for header, raw in row.own.items():
        label = LINES.labels.get(fold(header), "")
        if label in (*labels.ABILITY_LABELS, labels.CHARACTERISTICS):
            used.add(header)
            rows += _from_list(campaign, row, header, label, as_text(raw), add_unknown)
        elif label in labels.VIRTUE_LABELS:
            used.add(header)
            if fold(as_text(raw)) not in NONE_WORDS:
                row[Characters.virtues] = "; ".join(filter(None, (row[Characters.virtues], as_text(raw).strip())))
        elif not label and len(header) <= _LONGEST_HEADER:
            found = _SUFFIX.fullmatch(tidy(header))
            name, part = (found[1], _SUFFIXES[found[2].lower()]) if found else (tidy(header), _SCORE)
            names.setdefault(fold(name), name)
            columns.setdefault(fold(name), {})[part] = header
    for key, headers in columns.items():
        name = names[key]
        ability = _row(campaign, row, headers.get(_SCORE) or headers.get(_XP) or headers[_SPECIALTY])
        cells = {part: row.own[header] for part, header in headers.items()}
        used |= set(headers.values())
        with campaign.blaming(ability, Abilities.ability):
            if not _is_ability_column(campaign, name, cells, ability.cell(), add_unknown):
                used -= set(headers.values())
            elif _fill(campaign, ability, name, cells):
                rows.append(ability)
    return rows, used


def _row(campaign: Campaign, character: Row, header: str) -> Row:
    """An empty row of Abilities, whose problems name this cell of the roster."""
    place = Place(character.place.name, {header: character.place.letters[header]})
    return campaign.new_row(ABILITIES.name, {Abilities.character: character[Characters.name]}, place, character.line)


def _from_list(campaign: Campaign, row: Row, header: str, label: str, text: str, add_unknown: bool) -> list[Row]:
    if fold(text) in NONE_WORDS:
        return []
    if label == labels.CHARACTERISTICS:
        with campaign.blaming(_row(campaign, row, header), Abilities.ability):
            enter_characteristics(campaign, row, text)
        return []
    rows = ability_rows(campaign, text, lambda offset: _row(campaign, row, header), add_unknown, kind_under(label))
    for ability in rows:
        clear_what_is_replaced(campaign, ability)
    return rows


def _entry(name: str, cell: Raw) -> Entry | None:
    """A header and a cell, read together as the notation."""
    text = as_text(cell)
    with suppress(RuleError):
        text = str(Whole().read(cell)) if text.count("/") == 0 else text
    entries = list(read_entries(f"{name} {text}")) if text.strip()[:1].isdigit() else []
    return entries[0] if len(entries) == 1 and isinstance(entries[0], Entry) else None


def _header_reader(campaign: Campaign) -> Callable[[str], str | UnknownAbility | None]:
    @cache
    def read(name: str) -> str | UnknownAbility | None:
        try:
            return (entry := _entry(name, 0)) and understand(entry, campaign.derived(lookups.catalogue)).name
        except UnknownAbility as stranger:
            return stranger

    return read


def _is_ability_column(campaign: Campaign, name: str, cells: dict[str, Raw], where: str, add_unknown: bool) -> bool:
    """Whether a header names an Ability. Hair and Wage do not, and neither does Profession when it holds "smith"."""
    meaning = campaign.derived(_header_reader)(name)
    entry = _entry(name, cells.get(_SCORE, cells.get(_XP, "")))
    if isinstance(meaning, str):
        words = as_text(cells.get(_SCORE, "0"))
        is_family = bool(campaign.derived(lookups.catalogue).listing(meaning).parameter) and ":" not in meaning
        return not is_family or fold(words) in NONE_WORDS or any(map(str.isdigit, words))
    if not meaning or not entry or not (meaning.suggestion or add_unknown):
        return False
    if not meaning.suggestion and _SCORE in cells and entry.score >= LOOKS_LIKE_XP:
        return False
    add_to_list(campaign, meaning, where, add_unknown)
    return True


def _fill(campaign: Campaign, row: Row, name: str, cells: dict[str, Raw]) -> bool:
    """Fill in a row of Abilities, and return whether to keep it. In a grid, a 0 means that they lack the Ability."""
    cells = {part: cell for part, cell in cells.items() if fold(as_text(cell)) not in NONE_WORDS}
    art = lookups.is_priced_as_art(campaign, str(campaign.derived(_header_reader)(name)))
    try:
        xp = int(Abilities.xp.kind.read(cells[_XP]) or 0) if _XP in cells else None
    except RuleError as error:
        raise RuleError(f"{name} XP {error}") from None
    cell = cells.get(_SCORE, score_of(xp or 0, art))
    if not (entry := _entry(name, cell)):
        raise RuleError(f'{name} must be a score, such as 3 or 3+2 (5) (specialty), not "{excerpt(as_text(cell))}"')
    if xp is None and entry.points is None and entry.score >= LOOKS_LIKE_XP and not art:
        raise RuleError(f'{entry.score} is too high for a score. If this column holds XP, head it "{name} XP".')
    if xp is not None and entry.points is not None:
        raise RuleError(f"{name} has XP both in brackets and in a column of its own")
    specialty = as_text(cells.get(_SPECIALTY, entry.specialty))
    entry = entry._replace(points=entry.points if xp is None else xp, specialty=specialty)
    written = understood(campaign, entry, row.cell(), add_unknown=False, kind=ART if art else GENERAL)
    fill_ability(campaign, row, written)
    is_held = campaign.find(ABILITIES.name, *row.key) is not None
    return bool(written.ability.xp or written.ability.puissant or written.specialty or (cells and is_held))
