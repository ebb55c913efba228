"""What a game adds to `import`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from offseason_rules.core.journal import Value

if TYPE_CHECKING:
    from offseason_templates.campaign.campaign import Campaign
    from offseason_templates.campaign.rows import Place, Row


class Piece(NamedTuple):
    """A character or a book in a text. `read` gives its rows and reports its problems, so that it can be left out."""

    name: str
    where: str
    read: Callable[[], list[Row]]


@dataclass(frozen=True)
class Importing:
    """What a game adds to `import`. Each hook reports through Campaign.problem.

    `read_text` divides a text that is no table, and `widen` turns the columns of a row that no
    sheet has into further rows, returning the headers that it used; both take whether unknown skills
    may be added to the game's list; for rows of a table, `admit` does that. `infer` fills a row's
    inputs from calculated values that came in their place, and `complete` runs once all the rows are
    in the campaign. A row for which `is_placeholder` holds may be filled in without --replace.
    """

    read_text: Callable[[Campaign, str, Place, bool], Iterable[Piece]] | None = None
    widen: Callable[[Campaign, Row, bool], tuple[list[Row], set[str]]] | None = None
    infer: Callable[[Campaign, Row, dict[str, Value]], None] | None = None
    admit: Callable[[Campaign, Sequence[Row]], None] | None = None
    complete: Callable[[Campaign, Sequence[Row]], None] | None = None
    is_placeholder: Callable[[Row], bool] = lambda row: False
