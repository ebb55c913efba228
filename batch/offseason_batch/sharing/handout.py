"""What one player may see: a new campaign, filled from an allow-list. Both kinds of handout are made from it alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from offseason_batch import limits
from offseason_batch.errors import OffseasonError
from offseason_batch.sharing.censor import UNNAMED, Censor
from offseason_batch.workbook.ledger import cell_of, in_order_of_time
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.events import absent_rows, as_it_stands
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import (
    APPLIED,
    CHARACTERS,
    DID,
    HANDOUT_FOR,
    KEEPER,
    LEDGER,
    NAME,
    PLANS,
    PLAYER,
    SECRET,
    SETTINGS,
    Ledger,
    Settings,
)
from offseason_templates.schema.tables import Cells, Table

# History goes back this many periods, or a year if that is longer.
RECENT_PERIODS = 5


@dataclass(frozen=True)
class Handout:
    """One player's part of a campaign.

    `own` are the characters whose Player they are, and `kept` the shared ones whose Keeper they are.
    Its campaign lists those first, in that order, and then the other shared characters.
    """

    player: str
    own: tuple[str, ...]
    kept: tuple[str, ...]
    campaign: Campaign

    @property
    def may_plan_for(self) -> tuple[str, ...]:
        return (*self.own, *self.kept)


def players_of(campaign: Campaign) -> list[str]:
    """Every Player and Keeper, in alphabetical order.

    Names that differ only in case may be two people, so they are refused.
    """
    first: dict[str, tuple[str, str]] = {}
    problems = []
    for row in campaign.rows(CHARACTERS):
        column = PLAYER if PLAYER in row else KEEPER
        if player := row.get(column):
            spelling, cell = first.setdefault(fold(player), (player, row.cell(column)))
            if spelling != player:
                cure = "If they are one player, spell them alike; if two, tell them apart by more than that."
                text = f'"{player}" differs only in letter case from "{spelling}" at {cell}. {cure}'
                problems.append(Problem(row.cell(column), text))
    if problems:
        raise OffseasonError(problems)
    return sorted((spelling for spelling, _ in first.values()), key=fold)


def handout_for(whole: Campaign, player: str) -> Handout:
    return _Selection(whole, player).handout()


class _Selection:
    def __init__(self, whole: Campaign, player: str) -> None:
        # Whatever has left, or has yet to arrive, is kept secret.
        away = [row.key[0] for row in absent_rows(whole) if _is_named_by_key(row.table)]
        whole = as_it_stands(whole)
        here = {fold(row.key[0]) for table in whole.game.sheets if table.key for row in whole.tables[table.name]}
        self._whole, self._player, self._game = whole, player, whole.game
        self._campaign = Campaign(whole.game, is_handout=True)
        unconcealed = [row for row in whole.rows(CHARACTERS) if SECRET not in row]
        self._own = [row[NAME] for row in unconcealed if row[PLAYER] == player]
        common = [row[NAME] for row in unconcealed if PLAYER not in row]
        self._kept = [row[NAME] for row in unconcealed if PLAYER not in row and row[KEEPER] == player]
        in_order = dict.fromkeys((*self._own, *self._kept, *common))
        self._rank = {fold(name): at for at, name in enumerate(in_order)}
        if len(self._rank) > limits.HANDOUT_CHARACTERS:
            most = f"{limits.HANDOUT_CHARACTERS:,}"
            raise OffseasonError(f"A handout holds at most {most} characters. Make some of the common ones Secret.")
        rows = [row for table in self._game.sheets for row in whole.tables[table.name]]
        secret = [row.key[0 if _is_named_by_key(row.table) else -1] for row in rows if SECRET in row and _has_name(row)]
        others = [row[NAME] for row in whole.rows(CHARACTERS) if fold(row[NAME]) not in self._rank]
        keepers = (row.owner for row in rows if SECRET in row or row.table.private_to)
        # What they did with their seasons would tell of what they keep hidden.
        self._guarded = {name for name in keepers if name and name not in self._own}
        defaults = (value for table in self._game.sheets for record in table.rows() for value in record.values())
        self._published = {value for value in defaults if isinstance(value, str)}
        self._censor = Censor(
            (*secret, *others, *(name for name in away if fold(name) not in here)), (*self._own, *common)
        )

    def handout(self) -> Handout:
        # Those chosen by what other tables name come last.
        for table in sorted(self._game.sheets, key=lambda table: table.used_by is not None):
            self._take(table, [row for row in self._whole.rows(table.name) if self._is_allowed(row)])
        self._take(self._game.tables[LEDGER], list(self._history()))
        for record in self._settings():
            self._campaign.add(self._campaign.new_row(SETTINGS, record))
        return Handout(self._player, tuple(self._own), tuple(self._kept), self._campaign)

    def _is_allowed(self, row: Row) -> bool:
        table = row.table
        if not table.shared or SECRET in row:
            return False
        if table.name == PLANS:
            is_theirs = row.owner in self._own or row.owner in self._kept
            return is_theirs and APPLIED not in row and not self._game.why_gm_only(row)
        if APPLIED.header in table.by_header and APPLIED not in row:
            return False
        if table.private_to:
            keeper = self._whole.find(CHARACTERS, str(table.private_to(row.cells) or ""))
            return keeper is None or keeper[NAME] in self._own
        if table.used_by:
            return fold(row.key[0]) in self._campaign.derived(_names_in)[table.used_by.table, table.used_by.column]
        return not table.owner or fold(row.owner or "") in self._rank

    def _history(self) -> Iterator[Row]:
        period = self._game.period
        since = self._whole.now - max(RECENT_PERIODS, period.per_year or 0)
        for entry in in_order_of_time(self._whole, [row for row in self._whole.rows(LEDGER) if _is_whole(row)]):
            cell = cell_of(self._whole, entry[Ledger.cell])
            is_public = cell and cell.table.shared and not cell.table.by_header[cell.header].private
            is_recent = max(entry[period.column], entry.get(Ledger.through, since)) > since
            is_news = cell and cell.is_a_value and cell.header != APPLIED.header
            if cell and is_public and is_recent and is_news and self._may_follow(entry, cell.table):
                yield entry

    def _may_follow(self, entry: Row, table: Table) -> bool:
        """Whether the row that a line of the Ledger changed is one that they may see."""
        character, subject = entry.get(Ledger.character, ""), entry.get(Ledger.subject, "")
        if table.private_to:
            return character in self._own
        return fold(character) in self._rank and self._censor(subject) == subject

    def _settings(self) -> Iterator[Cells]:
        for name, setting in self._game.settings.items():
            if not setting.private:
                yield _setting_row(name, self._whole.setting(setting), setting.help)
        yield _setting_row(HANDOUT_FOR, self._player, "Whose handout this is. Do not change it.")

    def _take(self, table: Table, rows: list[Row]) -> None:
        if (owner := table.owner) and table.name != LEDGER:
            rows.sort(key=lambda row: self._rank.get(fold(row[owner]), len(self._rank)))
        for row in rows:
            if (record := self._public_cells(row)) is not None:
                self._campaign.add(self._campaign.new_row(table.name, record))

    def _public_cells(self, row: Row) -> Cells | None:
        """A row's cells without what is private or hidden. None for a row that makes no sense without a hidden name."""
        table = row.table
        record: dict[AnyColumn, Value] = {}
        for column in table.inputs:
            value = row.get(column)
            if column.private or value is None or (column == DID and row[Ledger.character] in self._guarded):
                continue
            is_fixed = (
                column == table.owner
                or column.header in (PLAYER.header, KEEPER.header, Ledger.cell.header)
                or column.kind.options
                or value in self._published
            )
            if is_fixed or not isinstance(value, str) or self._censor(value) == value:
                record[column] = value
            elif column in table.key or table.name == PLANS or (column.names and column.required):
                return None
            elif not column.names:
                text = self._censor(value)
                record[column] = _without_hidden_sums(text) if column == Ledger.why else text
        return record


def _without_hidden_sums(why: str) -> str:
    """Leave out each clause such as "(unnamed)'s Lab Total Creo 19 + ...", which would give away their scores."""
    return "; ".join(clause for clause in why.split("; ") if not clause.startswith(f"{UNNAMED}'s "))


def _setting_row(name: str, value: Value, meaning: str) -> Cells:
    return {Settings.setting: name, Settings.value: value, Settings.meaning: meaning}


def _is_named_by_key(table: Table) -> bool:
    """Whether a row's key is its own name. A secret possession does not make its owner secret."""
    return bool(table.key) and (table.name == CHARACTERS or table.key[0] != table.owner)


def _has_name(row: Row) -> bool:
    """Whether a row stands for a person or a thing, such as an item, that other rows may mention."""
    return row.table.name == CHARACTERS or row.table.key not in ((), (row.table.owner,))


def _is_whole(entry: Row) -> bool:
    return all(column in entry for column in entry.table.inputs if column.required)


def _names_in(campaign: Campaign) -> dict[tuple[str, str], set[str]]:
    """The names in each column that decides which rows of another table go out."""
    names = {}
    for offer in (table.used_by for table in campaign.game.sheets if table.used_by):
        column = campaign.game.tables[offer.table].by_header[offer.column]
        names[offer.table, offer.column] = {fold(row.get(column, "")) for row in campaign.tables[offer.table]}
    return names
