"""What the template of an earlier Format held, by which an upgrade tells our cells from those that a GM changed.

The records beside this module are written by tools/record_shipped.py when a Format is released.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from offseason_rules.core.journal import Value


class ShippedTable(NamedTuple):
    """A table as a released Format had it.

    `formulas` are by header, and each of `guards` is what it does and its text.
    """

    headers: Sequence[str] = ()
    rows: Sequence[Sequence[Value]] = ()
    formulas: Mapping[str, str] = {}
    guards: Sequence[Sequence[str]] = ()


class ShippedView(NamedTuple):
    """A view as a released Format had it.

    `inputs` are the cells to type in, and `checksum` is that of all the others.
    """

    inputs: Sequence[str]
    checksum: int


class Shipped(NamedTuple):
    """A template as a released Format had it.

    `start` holds columns A and B of each row of Start, with = before a formula.
    """

    sheets: Sequence[str]
    start: Sequence[Sequence[str]]
    tables: Mapping[str, ShippedTable]
    views: Mapping[str, ShippedView]

    def table(self, name: str) -> ShippedTable:
        return self.tables.get(name, ShippedTable())


@cache
def shipped(game: str, version: int) -> Shipped:
    record = json.loads((Path(__file__).parent / f"format_{version}" / f"{game}.json").read_bytes())
    tables = {name: ShippedTable(**table) for name, table in record["tables"].items()}
    views = {name: ShippedView(**view) for name, view in record["views"].items()}
    return Shipped(record["sheets"], record["start"], tables, views)
