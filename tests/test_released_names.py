"""Every function, argument, command and flag of release 1.0.0 is still there, and takes its arguments in that order.

released_names.json was read from that release's code, and is never to be rebuilt. A ? marks an optional argument.
"""

import inspect
import json
from importlib import import_module
from pathlib import Path

import typer

import offseason_batch
from offseason_addin.functions import all_functions

RELEASED = json.loads(Path(__file__).with_name("released_names.json").read_text(encoding="utf-8"))


def test_worksheet_functions_have_gained_only_optional_arguments_at_the_end():
    functions = {function.name: function for function in all_functions()}
    for name, arguments in RELEASED["functions"].items():
        released = arguments.split()
        now = [f"{each.name}?" if each.optional else each.name for each in functions[name].parameters]
        assert now[: len(released)] == released, name
        assert all(each.endswith("?") for each in now[len(released) :]), name


def test_the_python_functions_take_their_released_arguments():
    for name, arguments in RELEASED["python"].items():
        book, *keywords = arguments.split()
        signature = inspect.signature(getattr(offseason_batch, name))
        assert signature.bind("saga.xlsx", **dict.fromkeys(keywords)).arguments[book] == "saga.xlsx", name


def test_commands_take_their_released_arguments_and_flags():
    for line, words in RELEASED["commands"].items():
        package, name = line.split()
        command = typer.main.get_command(import_module(f"{package}.cli").app).commands[name]
        flags = {word for word in words.split() if word.startswith("-")}
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        assert flags <= {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}, line
        assert not any(each.required for each in arguments[len(words.split()) - len(flags) :]), line
        assert len(arguments) >= len(words.split()) - len(flags), line
