"""Every worksheet function at its limits, against a year's run of its game's sample.

A function's costliest call is searched for: each argument in turn takes whichever of its trial values costs most.
Every call is made in a fresh copy of this process, so that no cache helps it. Starting Python is not counted, since
Excel keeps it running.
"""

import multiprocessing
import time
from typing import Any, NamedTuple

from offseason_addin.functions import games
from offseason_addin.worksheet import Function
from offseason_addin.worksheet.declare import Parameter
from tools.benchmark.hardest_calls import hardest_calls
from tools.benchmark.measuring import OPTIONS, advancing, best, on_a_copy, part, print_row
from tools.build_workbooks import sample_path

_FUNCTIONS = {function.name: function for game in games() for function in game.functions}
# A cheaper call is not searched a second time, and has no row of its own.
_WORTH_NOTICE = 0.02
# As much text as a cell of Excel holds.
_FULL_CELL = ("Brawl 3, " * 4000)[:32_767]


class Call(NamedTuple):
    seconds: float
    cells: tuple[Any, ...]
    answer: Any

    @property
    def is_refused(self) -> bool:
        return isinstance(self.answer, str) and self.answer.startswith("#")


def _timed(name: str, cells: tuple[Any, ...]) -> Call:
    clock = time.process_time if OPTIONS.cpu else time.perf_counter
    start = clock()
    answer = _FUNCTIONS[name](*cells)
    return Call(clock() - start, cells, answer)


def _call(function: Function, cells: tuple[Any, ...]) -> Call:
    with multiprocessing.get_context("fork").Pool(1) as pool:
        call = pool.apply(_timed, (function.name, cells))
    if "a fault in Offseason" in str(call.answer):
        raise SystemExit(f"{_shown(function, cells)} gave {call.answer}")
    return call


def _trial_values(parameter: Parameter) -> list[Any]:
    return list(parameter.argument.limits or [_FULL_CELL])


def _searched(function: Function, start: tuple[Any, ...]) -> Call:
    """The costliest call that is found by changing one argument at a time."""
    worst = _call(function, (*start, *[None] * (len(function.parameters) - len(start))))
    for _ in range(2):
        for at, parameter in enumerate(function.parameters):
            for value in _trial_values(parameter):
                call = _call(function, (*worst.cells[:at], value, *worst.cells[at + 1 :]))
                worst = max(worst, call, key=lambda each: each.seconds)
        if worst.seconds < _WORTH_NOTICE:
            break
    return worst


def _costliest(function: Function) -> Call:
    calls = [_searched(function, function.examples[0].arguments)]
    for cells in hardest_calls().get(function.name, ()):
        if (call := _call(function, cells)).is_refused:
            raise SystemExit(f"{_shown(function, cells)} should be within the limits, but gave {call.answer}")
        calls.append(call)
    cells = max(calls, key=lambda call: call.seconds).cells
    return min((_call(function, cells) for _ in range(OPTIONS.repeats)), key=lambda call: call.seconds)


def _shown(function: Function, cells: tuple[Any, ...]) -> str:
    """The call, with all its tables as a count of their rows."""
    single = ["" if cell is None else str(cell)[:20] for cell in cells if not isinstance(cell, list)]
    arguments = ", ".join(single).rstrip(", ")
    if rows := sum(len(cell) for cell in cells if isinstance(cell, list)):
        arguments += f", {rows:,} rows"
    return f"`{function.name}({arguments.removeprefix(', ')})`"


@part
def functions() -> None:
    for game in games():
        book = sample_path(game.name)
        # LiveHack has no calendar, so ten rooms stand for its year.
        (year,) = best(on_a_copy("advance", book, "--rooms", 10) if game.name == "livehack" else advancing(book))
        calls = sorted(((_costliest(each), each) for each in game.functions), key=lambda pair: -pair[0].seconds)
        noticed = [pair for pair in calls if pair[0].seconds >= _WORTH_NOTICE]
        rows = [(_shown(function, call.cells), call) for call, function in noticed]
        if rest := calls[len(noticed) :]:
            rows.append((f"The slowest of the {len(rest)} other {game.title} functions", rest[0][0]))
        for case, call in rows:
            ratio = call.seconds / year.seconds
            shown = f"{ratio:.2f}, over 1" if ratio > 1 else f"{ratio:.2f}"
            print_row(case, f"A year for the {game.name} sample", shown, "", f"{call.seconds:.2f} s")
