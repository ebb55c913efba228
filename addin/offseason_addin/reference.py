"""The function reference. `python -m offseason_addin.reference docs/functions.md` writes it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from offseason_addin.functions import GameFunctions, games
from offseason_addin.worksheet import Argument, Example, Function
from offseason_addin.worksheet.cells import LARGEST
from offseason_addin.worksheet.declare import MOST_ANSWERS, Parameter

_INTRODUCTION = """\
# Worksheet functions

Once you have [set up the add-in](excel-add-in.md), you can use these functions in any cell. They follow the same rules
as the `offseason` command, and they never change your workbook."""
_COLOPHON = "This page is written from the code, by `python -m offseason_addin.reference docs/functions.md`."
_CONVENTIONS = f"""\
| To find out | Type | You get |
|---|---|---|
| The score that 75 XP buys | `=ARM_SCORE(75)` | `5` |
| The score of every Ability in your workbook | `=ARM_SCORE(Abilities[XP])` | A column of scores |
| A year's XP under your house rules | `=ARM_YEAR_XP(, , Settings[#All])` | `15`, until you change Settings |

**Leaving an argument out.** You may leave out any argument that is shown in [brackets]. To skip one and give a later
one, keep its comma, as in the last example above. If your Excel writes decimals with a comma, type `;` between
arguments.

**Giving a table.** Give a table with its header row. `Settings[#All]` means the whole Settings table, header included.
If you leave a table out, the function follows the printed rules and not your house rules. A header may have any
spelling that the `offseason` command accepts, such as Experience for XP. You may leave out a column that is allowed to
be blank. In the examples, `{{1, 2; 3, 4}}` stands for a block of cells with two rows.

**Getting many answers at once.** If you give a column of cells in place of one value, you get a column of answers, up
to {MOST_ANSWERS:,} of them. This does not work in functions whose answer is a table.

**Reading the answer.** A chance is a number from 0 to 1, so format its cell as a percentage if you like. Chances and
averages are calculated, and not estimated from trial rolls. If something cannot happen, the answer is `never`.

**When something is wrong.** The cell shows a line that starts with `#` and names the argument, such as
`#xp: needs a number, not "lots"`. For a table, the line also gives the row and the column. Row 1 is the first row that
you selected. This line is ordinary text, so `ISERROR` does not notice it and `SUM` skips it. No number that you give
may be above {LARGEST:,} or below −{LARGEST:,}. Any tighter limit is listed with its argument."""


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


def _name(parameter: Parameter) -> str:
    if repeats := parameter.argument.repeats:
        return f"{parameter.name} to {parameter.name.removesuffix('1')}{repeats}"
    return parameter.name


def _meaning(parameter: Parameter) -> str:
    """An argument's help, and what a blank stands for where that is a number or a word."""
    help, default = parameter.argument.help, parameter.default
    if type(default) in (int, Fraction, str) and default != "" and "blank" not in help.lower():
        return f"{help} Blank is {default}."
    return help


def _limits(argument: Argument) -> str:
    least, most = argument.limits or (-LARGEST, LARGEST)
    if most < LARGEST:
        return f"{least:,} to {most:,}".replace("-", "−")
    return f"{least:,} or more" if least > -LARGEST else ""


def _function(function: Function) -> Iterator[str]:
    yield f"### {function.name}"
    yield f"`{function.usage}`"
    yield function.summary
    yield from function.details
    if function.parameters:
        arguments = [(_name(each), _meaning(each), _limits(each.argument)) for each in function.listed]
        yield _table([("Argument", "Meaning", "Limits"), *arguments])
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
    return f"{_INTRODUCTION}\n\n{guide()}\n\n{_COLOPHON}\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), encoding="utf-8", newline="\n")
