"""Importing a roster that has a column for each skill, in games where a skill is one number."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import NONE_WORDS, fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.importing import Importing
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.standard import CHARACTERS, NAME
from offseason_templates.schema.tables import Table


class Scores(NamedTuple):
    """A table keyed by character and name, whose column `value` takes the roster's cell.

    `speller` gives a function that spells a header as the table would, or raises RuleError.
    """

    table: Table
    value: AnyColumn
    speller: Callable[[Campaign], Callable[[str], str]]


def _meaning(campaign: Campaign, header: str, tables: tuple[Scores, ...]) -> tuple[Scores, str] | None:
    """The first table that knows this header as a name, and how it spells that name."""
    for scores in tables:
        with suppress(RuleError):
            return scores, campaign.derived(scores.speller)(header)
    return None


def from_columns(*tables: Scores) -> Importing:
    """Each cell under a listed name becomes a row of the first of these tables that knows the name."""

    def widen(campaign: Campaign, character: Row, add_unknown: bool) -> tuple[list[Row], set[str]]:
        rows: list[Row] = []
        used: set[str] = set()
        if character.table.name != CHARACTERS or NAME not in character:
            return rows, used
        for header, cell in (character.own or {}).items():
            if not (meaning := _meaning(campaign, header, tables)):
                continue
            used.add(header)
            if fold(as_text(cell)) not in NONE_WORDS:
                (table, value, _), name = meaning
                place = Place(character.place.name, {value.header: character.place.letters[header]})
                key = dict(zip(table.key, (character[NAME], name), strict=True))
                rows.append(campaign.new_row(table.name, key, place, character.line))
                campaign.enter(rows[-1], value, cell)
        return rows, used

    return Importing(widen=widen)
