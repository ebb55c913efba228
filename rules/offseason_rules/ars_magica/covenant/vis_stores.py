"""The covenant's raw vis while a run is under way. Every pawn that comes or goes is written to the journal."""

from collections.abc import Mapping, Sequence

from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.magi import COVENANT, Store
from offseason_rules.ars_magica.laboratory.arts import ARTS
from offseason_rules.ars_magica.laboratory.vis import Stock, draw
from offseason_rules.core.journal import Change, Journal
from offseason_rules.core.wording import counted


def in_pawns(pawns: int) -> str:
    return counted(pawns, "pawn")


class VisStores:
    def __init__(self, stores: Mapping[Stock, Store], journal: Journal) -> None:
        self._journal = journal
        self._pawns = {stock: store.pawns for stock, store in stores.items()}
        self._sources = {stock: store for stock, store in sorted(stores.items()) if store.yearly}

    @property
    def is_kept(self) -> bool:
        """Whether the saga counts its vis at all."""
        return bool(self._pawns)

    def pay_sources(self, year: int, season: str, lives: Mapping[str, Life]) -> None:
        """Add each yearly source that has not yet paid in this year. A character's stops when they do."""
        for stock, source in self._sources.items():
            is_kept_up = stock.owner == COVENANT or (stock.owner in lives and lives[stock.owner].active)
            if source.paid < year and is_kept_up:
                self._sources[stock] = source._replace(paid=year)
                self._pawns[stock] += source.yearly
                why = f"gathered {in_pawns(source.yearly)} of {stock.art}: yearly source"
                for field, value in (("Pawns", self._pawns[stock]), ("Paid", year)):
                    self._journal.changes.append(Change(year, "Vis", stock, field, value, why, season=season))

    def find(
        self, magus: str, arts: Sequence[str], pawns: int, most_of_art: Mapping[str, int] | None = None
    ) -> dict[Stock, int]:
        """Where these pawns would come from: their own vis, then the covenant's. Raises RuleError if it is short.

        The commonest vis goes first: Vim, then another Form, and a Technique last.
        """
        return draw(self._pawns, (magus, COVENANT), sorted(arts, key=ARTS.index, reverse=True), pawns, most_of_art)

    def spend(self, life: Life, found: Mapping[Stock, int], why: str) -> None:
        for stock, pawns in found.items():
            self._change(life, stock, -pawns, why)

    def add(self, life: Life, art: str, pawns: int, why: str) -> None:
        self._change(life, Stock(life.name, art), pawns, why)

    def _change(self, life: Life, stock: Stock, pawns: int, why: str) -> None:
        self._pawns[stock] = self._pawns.get(stock, 0) + pawns
        life.record("Vis", stock, "Pawns", self._pawns[stock], f"{stock.art} {pawns:+}: {why}")
