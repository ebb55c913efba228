"""What a game adds to `import`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from offseason_rules.core.journal import Value
from offseason_templates.schema.cells import Raw

if TYPE_CHECKING:
    from offseason_templates.campaign.campaign import Campaign
    from offseason_templates.campaign.rows import Place, Row


class Piece(NamedTuple):
    """A character or a book in a text. `read` gives its rows and reports its problems, so that it can be left out."""

    name: str
    where: str
    read: Callable[[], list[Row]]


class OtherColumn(NamedTuple):
    """A column of a roster that Characters does not have. `where` is its header's cell."""

    header: str
    where: str
    cells: list[Raw]


@dataclass(frozen=True)
class Importing:
    """What a game adds to `import`. Each hook reports through Campaign.problem.

    For a text: `read_text` divides one that is no table, unless `may_be_text` finds nothing of its kind there.
    For a table: `survey` sees a roster's other columns before any row is read, and returns the headers that it refused.
    `widen` turns a row's other columns into further rows, and returns the headers that it used. `infer` fills a row's
    inputs from calculated values that came in their place. `admit` adds the rows' unknown skills to the game's list.
    A hook's last argument, if it is a bool, is whether --add-skills was given; `admit` runs only then.

    `complete` runs once all the rows are in the campaign. A row for which `is_placeholder` holds may be filled in
    without --replace.
    """

    read_text: Callable[[Campaign, str, Place, bool], Iterable[Piece]] | None = None
    may_be_text: Callable[[str], bool] = lambda text: True
    survey: Callable[[Campaign, Sequence[OtherColumn], bool], set[str]] | None = None
    widen: Callable[[Campaign, Row, bool], tuple[list[Row], set[str]]] | None = None
    infer: Callable[[Campaign, Row, dict[str, Value]], None] | None = None
    admit: Callable[[Campaign, Sequence[Row]], None] | None = None
    complete: Callable[[Campaign, Sequence[Row]], None] | None = None
    is_placeholder: Callable[[Row], bool] = lambda row: False
