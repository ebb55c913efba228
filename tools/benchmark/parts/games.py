"""How the cost of each game grows with its roster."""

from pathlib import Path

from offseason_batch.commands.new import new
from offseason_templates.games.registry import GAMES, find_game
from tools.benchmark.measuring import FOLDER, OFFSEASON, compare, measure, on_a_copy, part

FEW, MANY = 100, 1_000
# A game with no calendar counts this many periods as its year.
_PERIODS = 12
_OPTIONS = {
    "ars-magica": ("--packages", "Social Childhood; Soldier 5 x3", "--set", "Routine=Soldier"),
    "livehack": ("--packages", "Town Guard", "--set", "Routine=Town Guard", "--set", "Str=9"),
}
_USUAL = ("--packages", "Town Guard", "--set", "Routine=Town Guard")


def _order(game: str, count: int) -> tuple[object, ...]:
    return "Guard", "--count", count, *_OPTIONS.get(game, _USUAL)


def _workbook(game: str, recruits: int) -> Path:
    book = FOLDER / f"{game}-{recruits}.xlsx"
    new(book, game, seed="benchmark")
    if recruits:
        measure(*OFFSEASON, "recruit", book, *_order(game, recruits))
    return book


@part
def games() -> None:
    for game in map(find_game, GAMES):
        empty, few, many = (_workbook(game.name, recruits) for recruits in (0, FEW, MANY))
        larger, smaller = (on_a_copy("recruit", empty, *_order(game.name, count)) for count in (MANY, FEW))
        compare(f"{game.title}: recruiting {MANY:,}", f"Recruiting {FEW}", larger, smaller, 12, 12)
        periods = 5 if game.has_whole_packages else game.period.per_year or _PERIODS
        larger, smaller = (on_a_copy("advance", book, "--periods", periods) for book in (many, few))
        case = f"{game.title}: {periods} {game.period.unit}s on a package for {MANY:,}"
        compare(case, f"The same for {FEW}", larger, smaller, 12, 12)
