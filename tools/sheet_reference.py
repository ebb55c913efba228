"""Write docs/sheets.md from the games' declarations.

python -m tools.sheet_reference
"""

from collections.abc import Iterable, Iterator

from offseason_rules.core.activities import Activity
from offseason_templates.games.registry import GAMES, find_game
from offseason_templates.schema.columns import Column
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import PLANS, SETTINGS
from tools.build_workbooks import ROOT

PAGE = ROOT / "docs" / "sheets.md"

_INTRODUCTION = """# Sheets and columns

This page is generated from the same declarations as the workbooks. **Bold** columns must be filled in, and *italic*
ones are formulas. Some sheets also have hidden columns at the right, which hold steps of those formulas. Unhide one and
click its header to see what it is for. [The workbook](workbook.md) says what you may change."""


def _line(column: Column, is_setting: bool) -> str:
    mark = "*" if column.formula else "**" if column.required else ""
    takes = "" if column.formula else column.kind.describe()
    if is_setting and column.default is not None:
        takes += f"; starts as {column.default}"
    also = f" Also read as {' or '.join(column.spellings)}." if column.spellings else ""
    cells = (f"{mark}{column.header}{mark}", takes, column.help + also)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _table(columns: Iterable[Column], is_setting: bool) -> str:
    header = f"| {'Setting' if is_setting else 'Column'} | Takes | Meaning |"
    return "\n".join((header, "|---|---|---|", *(_line(column, is_setting) for column in columns if not column.hidden)))


def _activities(activities: Iterable[Activity]) -> str:
    lines = ["| Activity | Cells | Meaning |", "|---|---|---|"]
    for activity in activities:
        cells = ", ".join([*(f"**{header}**" for header in activity.needs), *activity.takes])
        remarks = [activity.help]
        if activity.gm_only:
            remarks.append("Players cannot plan it.")
        if activity.spellings:
            remarks.append(f"Also read as {' or '.join(activity.spellings)}.")
        lines.append(f"| {activity.name} | {cells} | {' '.join(remarks)} |")
    return "\n".join(lines)


def _game(game: Game) -> Iterator[str]:
    yield f"## {game.title}"
    for table in game.tables.values():
        is_settings = table.name == SETTINGS
        yield f"### {table.name}"
        yield table.help
        yield _table(game.settings.values() if is_settings else table.columns, is_settings)
        if table.name == PLANS:
            yield _activities(game.activities)


def reference() -> str:
    games = [find_game(name) for name in GAMES]
    contents = " · ".join(f"[{game.title}](#{game.title.lower().replace(' ', '-')})" for game in games)
    return "\n\n".join((_INTRODUCTION, contents, *(block for game in games for block in _game(game)))) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
