"""The function reference. `python -m offseason_addin.reference docs/functions.md` writes it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from offseason_addin.functions import GameFunctions, games
from offseason_addin.worksheet import Example, Function

_INTRODUCTION = """\
# Worksheet functions

These work in any cell once [the add-in](excel-add-in.md) is set up. They use the same rules as
`offseason advance`, and change nothing in the workbook. This page is written from the code, by
`python -m offseason_addin.reference docs/functions.md`."""
_CONVENTIONS = """\
- An argument in [brackets] may be left out or blank.
- Where one value belongs, a column gives a column of answers. Functions that return a table are the
  exception: they take one value there.
- Give a table with its header row, as in `Settings[#All]`. Without the table, a function follows the
  printed rules and not your house rules.
- A table is read as the `offseason` command reads it. Columns are found by header, in any spelling that the
  command takes, such as Experience for XP. A column that may be blank may also be left out.
- A chance is a fraction from 0 to 1. What cannot happen is `never`.
- A bad argument gives one line that starts with `#` and names it, such as
  `#xp: needs a number, not "lots"`. That line is text: `ISERROR` does not see it, and `SUM` skips it.
  For a table it also gives the column, and the row counted from the top of the cells that you selected.
- In the examples, `{1, 2; 3, 4}` stands for a range of two rows. Where Excel writes decimals with a
  comma, type `;` between arguments."""


def _table(rows: Sequence[Iterable[object]]) -> str:
    lines = [[_shown(cell).replace("|", r"\|").replace("<", r"\<") for cell in row] for row in rows]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.6g}" if isinstance(cell, float) else str(cell)


def _example(function: Function, example: Example) -> str:
    call, note = f"`={example.formula(function.name)}`", f" {example.note}" if example.note else ""
    if function.gives_table and len(example.expected[0]) > 1:
        caption = f"{call}:{note}" if note else call
        return f"\n{caption}\n\n{_table(example.expected)}\n"
    answers = ", ".join(f"`{_shown(cell)}`" for row in example.expected for cell in row)
    return f"- {call} gives {answers}.{note}"


def _function(function: Function) -> Iterator[str]:
    yield f"### {function.name}"
    yield f"`{function.usage}`"
    yield function.summary
    yield from function.details
    if function.parameters:
        arguments = [(each.name, each.argument.help) for each in function.listed]
        yield _table([("Argument", "Meaning"), *arguments])
    examples = "\n".join(_example(function, example) for example in function.examples)
    yield examples.replace("\n\n\n", "\n\n").strip()


def _game(game: GameFunctions) -> Iterator[str]:
    yield f"## {game.title}"
    if game.introduction:
        yield game.introduction
    links = [(f"[{each.name}](#{each.name.lower()})", each.summary) for each in game.functions]
    yield _table([("Function", "Answer"), *links])
    for function in game.functions:
        yield from _function(function)


def guide() -> str:
    return "\n\n".join([_CONVENTIONS, *(block for game in games() for block in _game(game))])


def reference() -> str:
    return f"{_INTRODUCTION}\n\n{guide()}\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8", newline="\n")
