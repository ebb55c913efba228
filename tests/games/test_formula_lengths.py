"""Every formula is short enough for a GM to read, counted as Excel shows it: [@XP], and not as the file stores it."""

import pytest

from offseason_templates.build.design import views_of
from offseason_templates.games.registry import GAMES, find_game

LONGEST = 410
# What a further step would not make plainer, with the length that it may reach.
EXCEPTIONS = {
    # The same count for each of the eight ways to say yes.
    ("ars-magica", "Teachers", "Puissant Bonus"): 920,
    ("ars-magica", "Handout", "Affinity Times"): 960,
    # Three look-ups of the character, on a sheet with too many rows for a hidden column.
    ("yags", "Skills", "Chance Alone"): 570,
    # They list the 36 numbers that give the exact odds of open-ended dice.
    **{("livehack", sheet, "Chance"): 710 for sheet in ("Skills", "Items", "Item Ratings", "Plans")},
    **{("livehack", sheet, "Break Chance"): 760 for sheet in ("Item Ratings", "Plans")},
}


def formulas_of(game):
    sheets = {name: table.calculated for name, table in game.tables.items()} | {"Handout": game.plan_preview}
    for sheet, columns in sheets.items():
        yield from (((game.name, sheet, column.header), column.formula) for column in columns)
    for sheet, draw in views_of(game).items():
        yield from (((game.name, sheet, at), cell.content) for at, cell in draw().cells.items() if cell.is_formula)


@pytest.mark.parametrize("name", GAMES)
def test_no_formula_of_a_template_or_a_handout_is_too_long_to_read(name):
    lengths = {where: len(formula) for where, formula in formulas_of(find_game(name))}
    assert lengths
    assert {where: length for where, length in lengths.items() if length > EXCEPTIONS.get(where, LONGEST)} == {}
