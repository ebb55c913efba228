"""Help, dropdowns and red cells: what a sheet does while the GM types in it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.dropdowns import LONGEST_LITERAL, Dropdowns, word_list
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.columns import Names, Offer
from offseason_templates.schema.formulas import equals, quoted, rewrite
from offseason_templates.schema.kinds import Choice, Kind, Number, Whole
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import View

LAST_ROW = 1_048_576


class Does(Enum):
    # A prompt shows while the cell is selected.
    HELP = auto()
    # It refuses nothing: other spellings are fine, and a wrong entry turns red instead.
    DROPDOWN = auto()
    RED = auto()
    # A data validation of any other kind, which only a GM makes.
    OTHER = auto()


class Guard(NamedTuple):
    """A cell's help, dropdown or red rule.

    `text` is the help, the dropdown's source, or the formula that turns the first cell of `where` red.
    """

    does: Does
    where: str
    text: str
    title: str = ""


def _between_bars(words: Iterable[str]) -> str:
    """A formula for the text |one|two|, in as many pieces as its length needs."""
    pieces = ["|"]
    for word in words:
        if len(pieces[-1]) + len(word) >= LONGEST_LITERAL:
            pieces.append("|")
        pieces[-1] += f"{word}|"
    return "&".join(map(quoted, pieces))


def kind_guards(where: str, kind: Kind[Value], dropdowns: Dropdowns) -> Iterator[Guard]:
    cell = where.partition(":")[0]
    if kind.options:
        yield Guard(Does.DROPDOWN, where, dropdowns.words(kind.options))
    if isinstance(kind, Choice):
        words = _between_bars(kind.meanings)
        faults = [f'TRIM({cell})<>""', f'ISERROR(FIND("|"&LOWER(TRIM({cell}))&"|",{words}))']
        if "true" in kind.meanings:
            # A tick box reads as another word in each of Excel's languages.
            faults.append(f"NOT(ISLOGICAL({cell}))")
        yield Guard(Does.RED, where, f"AND({','.join(faults)})")
    elif isinstance(kind, Number):
        faults = [f"{cell}+0<{kind.low:.15g}", f"{cell}+0>{kind.high:.15g}"]
        if isinstance(kind, Whole):
            faults.append(f"{cell}+0<>INT({cell}+0)")
        yield Guard(Does.RED, where, f'IF(TRIM({cell})="",FALSE,IFERROR(OR({",".join(faults)}),TRUE))')


def table_guards(table: Table, addresses: Addresses, dropdowns: Dropdowns) -> Iterator[Guard]:
    """Each rule covers its whole column, so that it is there for rows added by any program."""
    address = addresses.tables[table.code]
    letters = {header: column_letter(at) for header, at in address.positions.items()}
    top = address.area.top + 1
    required = [f"${letters[column.header]}{top}" for column in table.inputs if column.required]
    for column in table.columns:
        letter = letters[column.header]
        cell, where = f"{letter}{top}", f"{letter}{top}:{letter}{LAST_ROW}"
        help_text = f"Required. {column.help}" if column.required else column.help
        yield Guard(Does.HELP, f"{letter}{top - 1}", help_text, column.header[:32])
        if column.formula:
            continue
        yield from kind_guards(where, column.kind, dropdowns)
        if column.required and len(required) > 1:
            yield Guard(Does.RED, where, f'AND({cell}="",{"&".join(required)}<>"")')
        if column.names:
            yield Guard(Does.DROPDOWN, where, dropdowns.source(column.names.offers))
            if not column.names.open:
                yield Guard(Does.RED, where, _unknown_name(column.names, cell, table, addresses))
    if table.key:
        keys = [letters[key.header] for key in table.key]
        same = ",".join(f"${letter}:${letter},{equals(f'${letter}{top}')}" for letter in keys)
        cell = f"{keys[-1]}{top}"
        yield Guard(Does.RED, f"{cell}:{keys[-1]}{LAST_ROW}", f'IF({cell}="",FALSE,COUNTIFS({same})>1)')


def _unknown_name(names: Names, cell: str, table: Table, addresses: Addresses) -> str:
    found = [f"COUNTIF({offer.reference},{equals(cell)})>0" for offer in names.offers]
    known = ",".join((*found, names.also_known.format(cell=cell)))
    return rewrite(
        f'IF(TRIM({cell})="",FALSE,NOT(OR({known})))',
        lambda code, _, header: addresses.whole_column(code, header, table),
    )


def view_guards(view: View, dropdowns: Dropdowns | None) -> Iterator[Guard]:
    for where, entries in view.dropdowns.items():
        offers = tuple(each for each in entries if isinstance(each, Offer))
        if dropdowns:
            source = dropdowns.source(offers) if offers else dropdowns.words(tuple(map(str, entries)))
        else:
            source = word_list(map(str, entries))
        yield Guard(Does.DROPDOWN, where, source)
    for where, formula in view.red_when.items():
        yield Guard(Does.RED, where, formula)
