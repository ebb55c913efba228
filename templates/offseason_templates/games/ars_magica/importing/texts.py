"""Telling what a text holds: stat blocks, a library, or actors from Foundry."""

from collections.abc import Iterator

from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.foundry_json import is_json
from offseason_rules.ars_magica.notation.labelled_lines import Line
from offseason_rules.ars_magica.notation.library import is_library
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place
from offseason_templates.games.ars_magica.importing.foundry import actor_pieces
from offseason_templates.games.ars_magica.importing.library import book_pieces
from offseason_templates.games.ars_magica.importing.line_reader import LINES
from offseason_templates.games.ars_magica.importing.stat_blocks import character_pieces
from offseason_templates.games.ars_magica.sheets import Characters
from offseason_templates.games.common.importing.limits import has_had_enough, past_a_limit
from offseason_templates.schema.importing import Piece

_ONLY_A_CHARACTER_HAS = (labels.AGE, Characters.born.header, labels.CHARACTERISTICS, labels.VIRTUES)


def read_text(campaign: Campaign, text: str, place: Place, add_unknown: bool) -> Iterator[Piece]:
    """Each character or book in a text, until there are too many problems to read on."""
    for piece in _pieces(campaign, text, place, add_unknown):
        if has_had_enough(campaign, piece.where):
            return
        yield piece


def _pieces(campaign: Campaign, text: str, place: Place, add_unknown: bool) -> Iterator[Piece]:
    if is_json(text) or place.name.lower().endswith(".json"):
        return actor_pieces(campaign, text, place, add_unknown)
    if problem := past_a_limit(text, place):
        campaign.problems.append(problem)
        return iter(())
    lines = list(LINES.read(text))
    if not any(map(_is_a_characters, lines)) and is_library(text):
        return book_pieces(campaign, text, place)
    return character_pieces(campaign, lines, place, add_unknown)


def _is_a_characters(line: Line) -> bool:
    """A library may well have the headings Arts and Abilities, but with nothing after them on the line."""
    has_abilities = line.label == labels.ABILITIES and bool(line.text) and not is_library(line.text)
    return line.label in _ONLY_A_CHARACTER_HAS or has_abilities
