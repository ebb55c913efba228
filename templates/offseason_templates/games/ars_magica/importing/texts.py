"""Telling what a text holds: stat blocks, a library, or actors from Foundry."""

from collections.abc import Iterator

from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.foundry_json import is_json
from offseason_rules.ars_magica.notation.labelled_lines import Line
from offseason_rules.ars_magica.notation.library import is_library
from offseason_rules.ars_magica.notation.page_markup import split_lines
from offseason_rules.core.markup import excerpt
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place
from offseason_templates.games.ars_magica.importing.ability_rows import has_had_enough
from offseason_templates.games.ars_magica.importing.foundry import actor_pieces
from offseason_templates.games.ars_magica.importing.library import book_pieces
from offseason_templates.games.ars_magica.importing.line_reader import LINES
from offseason_templates.games.ars_magica.importing.stat_blocks import character_pieces
from offseason_templates.games.ars_magica.sheets import Characters
from offseason_templates.schema.importing import Piece

MOST_LINES = 250_000
LONGEST_LINE = 50_000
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
    if problem := _past_a_limit(text, place):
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


def _past_a_limit(text: str, place: Place) -> Problem | None:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        return Problem(place.cell(0), f"has more than the limit of {MOST_LINES:,} lines")
    for number, line in enumerate(split_lines(text), start=1):
        if len(line) > LONGEST_LINE:
            cure = "Start each character, and each of their labels, on a new line."
            return Problem(
                place.cell(number), f'"{excerpt(line)}" is past the limit of {LONGEST_LINE:,} characters. {cure}'
            )
    return None
