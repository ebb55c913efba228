"""Taking the Ledger's changes back in a copy of a campaign, and making edits by hand again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from offseason_batch.errors import OffseasonError
from offseason_batch.past.differences import same
from offseason_batch.past.memory import telling_columns
from offseason_batch.workbook.ledger import SUMMARY, LedgerLine, LedgerTargets
from offseason_rules.core.journal import AWAY, RuleError, Value
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action, Address, address_of, counterpart, unpacked
from offseason_templates.campaign.events import is_by_hand, pending_events, rows_named, rows_of, verb_of
from offseason_templates.campaign.play import seasons_lived_text
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.renaming import rename
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import EVENTS, NAME_JOINT, Events, Verb
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import (
    APPLIED,
    CHARACTERS,
    PLANS,
    SEASONS_LIVED,
    SETTINGS,
    UPDATED,
    Ledger,
    Settings,
)

_PUT_BACK = "To undo or replay that run, put its value back first, and type yours again afterwards."


def last_run(lines: Sequence[LedgerLine]) -> list[LedgerLine]:
    """The last run that played anything, and the edits since. Those that it started from stay."""
    last = max((line.run for line in lines if not line.is_by_hand), default=None)
    return [] if last is None else [line for line in lines if line.run >= last + line.is_by_hand]


def lines_after(campaign: Campaign, lines: Sequence[LedgerLine], to: int) -> list[LedgerLine]:
    """All that happened after a period, and the whole of any package that ran past it.

    An edit that was made just as that period ended stays, unless it came after something that goes.
    """
    played = [line for line in lines if not line.is_by_hand and max(line.period, line.through or to) > to]
    first_run = min((line.run for line in played), default=None)
    summaries = {line.run for line in played if line.why.startswith(SUMMARY)}
    cut = (line for line in lines if line.run in summaries and line.period <= to and not line.is_by_hand)
    if first := min(cut, key=lambda line: line.period, default=None):
        text = (
            f"run {first.run} is a summary, and is undone only whole. Undo to {first.period - 1}, then advance to {to}."
        )
        raise OffseasonError([Problem(first.row.cell(Ledger.run) if first.row else "", text)])

    def goes(line: LedgerLine) -> bool:
        if not line.is_by_hand:
            return max(line.period, line.through or to) > to
        made = campaign.start_of(line.period, line.season)
        return made > Date(to) or (made == Date(to) and first_run is not None and line.run > first_run)

    return list(filter(goes, lines))


class Rewinder:
    """Works on a copy, since it changes the campaign before it knows that all will go well.

    What stands in its way goes into the campaign's problems. `unmade` are the rows that runs had made, and `freed`
    has the run that had applied each plan or Event.
    """

    # Whether an edit is kept even in a row that lacks cells which it needs.
    keeps_stubs = False

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.unmade: list[Row] = []
        self.freed: dict[Row, int] = {}
        self._targets = LedgerTargets(campaign)
        self._to_unmake: list[Row] = []
        self._taken_out: dict[tuple[int, str, Address], list[Row]] = {}
        self._former_names: dict[str, str] = {}
        self._reported: set[tuple[object, ...]] = set()
        self._strays: Counter[int] = Counter()
        # The date that each blank Updated stood for.
        self._joined = {row: campaign.today for row in campaign.tables[CHARACTERS] if UPDATED not in row}

    def follow_renames(self, kept: Iterable[LedgerLine], taken: Sequence[LedgerLine]) -> None:
        """Learn the renames that stay, though they came after a line that goes.

        One for a character who is behind is dated where they stand, which may be before an award that they have had.
        """
        first_run = min((line.run for line in taken), default=0)
        for line in kept if taken else ():
            if line.cell.action is Action.RENAMED and line.run > first_run:
                self._former_names[fold(str(line.before))] = str(line.after)

    def take_back(self, lines: Sequence[LedgerLine]) -> None:
        """Undo these lines, which are in the order of time."""
        for (_, action), together in groupby(reversed(lines), key=lambda line: (line.run, line.cell.action)):
            if action in (Action.SET, Action.NEW_ROW):
                for line in together:
                    self._put_back(line)
                continue
            self._unmake()
            {Action.RENAMED: self._unname, Action.ADDED: self._unadd, Action.REMOVED: self._restore}[action](
                [*together]
            )
            self._targets = LedgerTargets(self.campaign)
        self._unmake()

    def free_strays(self, kept: Iterable[LedgerLine], to: int | None = None) -> None:
        """Clear Applied in rows that were edited after they were applied, so that no line of the Ledger found them."""
        period = self.campaign.game.period.column
        still_there = {line.run for line in kept if not line.is_by_hand}
        for row in (*self.campaign.tables[PLANS], *self.campaign.tables[EVENTS]):
            run = row.get(APPLIED, 0)
            if self._strays[run] and (run not in still_there or (to is not None and row.get(period, to) > to)):
                self._free(row, None)

    def pin_newcomers(self) -> None:
        """Write in the date at which each newcomer joined, since a blank Updated would now mean an earlier one."""
        campaign = self.campaign
        typed = (each for each in pending_events(campaign) if verb_of(each) is Verb.ARRIVES and not is_by_hand(each))
        table = campaign.game.tables[CHARACTERS]
        expected = {row for event in typed for row in rows_named(campaign, table, event[Events.name])}
        for row, date in self._joined.items():
            is_here = campaign.find(CHARACTERS, *row.key) is row
            if is_here and date > campaign.today and UPDATED not in row and row not in expected:
                campaign.set(row, UPDATED, date.period)
                if date.seasons and SEASONS_LIVED not in row:
                    campaign.set(row, SEASONS_LIVED, seasons_lived_text(campaign, [AWAY] * date.seasons))

    def edit_again(self, lines: Sequence[LedgerLine]) -> list[tuple[LedgerLine, Row | None, Value]]:
        """Make edits that were taken back. Returns each with its row, or None if that is gone, and what it held."""
        done = []
        for action, together in groupby(lines, key=lambda line: line.cell.action):
            self._targets = LedgerTargets(self.campaign)
            found = [(line, *self._redo(line)) for line in together]
            if action is Action.REMOVED:
                self.campaign.remove(row for _, row, _ in found if row)
            done += found
        self._targets = LedgerTargets(self.campaign)
        return done

    def rows_at(self, line: LedgerLine) -> list[Row]:
        """The rows that a line speaks of. The GM may have carried a new name back through the Ledger."""
        address, table = line.address, line.cell.table
        for _ in self._former_names:
            if self._targets.at(address, table):
                break
            subject = NAME_JOINT.join(map(self._former_name, address.subject.split(NAME_JOINT)))
            address = Address(address.character and self._former_name(address.character), subject)
        return self._targets.at(address, table)

    def _former_name(self, name: str) -> str:
        return self._former_names.get(fold(name), name)

    def _put_back(self, line: LedgerLine) -> Row | None:
        table, header, action, _ = line.cell
        column, rows = table.by_header[header], self.rows_at(line)
        before, after = _as_read(line, line.before), _as_read(line, line.after)
        if not table.key:
            if plan := next((row for row in rows if row.get(APPLIED) == after), None):
                self._free(plan, before)
            else:
                self._strays[line.run] += 1
            return None
        if table.name == SETTINGS and not rows:
            rows = [self._add(self.campaign.new_row(SETTINGS, {Settings.setting: line.address.subject}))]
            self.campaign.set(rows[0], column, after)
        if len(rows) != 1:
            self.report_rows(line, len(rows))
            return None
        row = rows[0]
        is_as_left = same(row.get(column), after) or (same(row[column], after) and not row.broken)
        if line.row and not is_as_left and column in telling_columns(table):
            self.report_edit(line, row, row.get(column))
            return None
        self.campaign.set(row, column, before)
        if header == UPDATED.header and before is None and not line.is_by_hand:
            self._joined[row] = self.campaign.start_of(line.period, line.season)
        if action is Action.NEW_ROW and table.name != SETTINGS:
            self._to_unmake.append(row)
        return row

    def report_rows(self, line: LedgerLine, count: int) -> None:
        named = " / ".join(filter(None, line.address))
        cure = "If a name was changed, change it back, or on every sheet."
        text = f"{line.cell.table.name} has {counted(count, 'row')} for {named}. {cure}"
        self._report(line, line.row, Ledger.subject.header, text)

    def report_edit(self, line: LedgerLine, row: Row, holds: Value, cure: str = _PUT_BACK) -> None:
        held, wrote = (as_text("nothing" if each is None else each) for each in (holds, line.after))
        where = line.row.cell(Ledger.after) if line.row else ""
        self._report(line, row, line.cell.header, f"holds {held}, but run {line.run} left {wrote} ({where}). {cure}")

    def _report(self, line: LedgerLine, row: Row | None, header: str, text: str) -> None:
        if (cell := (line.address, line.cell.table.name, line.cell.header)) not in self._reported:
            self._reported.add(cell)
            self.campaign.problems.append(Problem(row.cell(row.table.by_header[header]) if row else "", text))

    def _free(self, row: Row, before: Value) -> None:
        self.freed[row] = row.get(APPLIED, 0)
        self.campaign.set(row, APPLIED, before if isinstance(before, int) else None)

    def _add(self, row: Row) -> Row:
        self.campaign.add(row)
        self._targets = LedgerTargets(self.campaign)
        return row

    def _unmake(self) -> None:
        if self._to_unmake:
            self.campaign.remove(self._to_unmake)
            self.unmade += self._to_unmake
            self._to_unmake, self._targets = [], LedgerTargets(self.campaign)

    def _unname(self, lines: list[LedgerLine]) -> None:
        for line in lines:
            old, new = str(line.before), str(line.after)
            rename(self.campaign, line.cell.table, new, old)
            self._former_names[fold(new)] = old

    def _unadd(self, lines: list[LedgerLine]) -> None:
        added = {line: self.rows_at(line) for line in lines}
        theirs: dict[str, list[Row]] = {}
        characters = [row for rows in added.values() for row in rows if row.table.name == CHARACTERS]
        for row in rows_of(self.campaign, characters):
            if row.owner and row.table.key:
                theirs.setdefault(fold(row.owner), []).append(row)
        taken = []
        for line, rows in added.items():
            own = theirs.get(fold(line.address.character or ""), []) if line.cell.table.name == CHARACTERS else []
            self._taken_out[line.run, line.cell.table.name, line.address] = [*rows, *own]
            taken += [*rows, *own]
        self.campaign.remove(taken)

    def _restore(self, lines: list[LedgerLine]) -> None:
        for line in lines:
            if row := self._removed_row(line):
                self.campaign.add(row)

    def _removed_row(self, line: LedgerLine) -> Row | None:
        try:
            return unpacked(self.campaign, line.cell.table, str(line.before))
        except ValueError:
            self._report(line, line.row, Ledger.before.header, "this held a row that was removed. Put it back to undo.")
            return None

    def _redo(self, line: LedgerLine) -> tuple[Row | None, Value]:
        campaign, (table, header, action, _) = self.campaign, line.cell
        if action is Action.RENAMED:
            rename(campaign, table, str(line.before), str(line.after))
            return next(iter(rows_named(campaign, table, str(line.after))), None), line.before
        if action is Action.ADDED:
            rows = self._taken_out.get((line.run, table.name, line.address), [])
            for row in rows:
                if row.owner and table.name != CHARACTERS and not campaign.is_character(row.owner):
                    campaign.set(row, table.key[0], self._former_name(row.owner))
                if made_meanwhile := counterpart(campaign, row):
                    campaign.remove([made_meanwhile])
                campaign.add(row)
            return next(iter(rows), None), None
        rows = self.rows_at(line)
        if action is Action.REMOVED:
            # Plans can share an address, so each removal takes another of them.
            return rows.pop() if rows else None, line.before
        if not (found := rows[0] if rows else self._row_for(line)):
            return None, None
        held = found.get(table.by_header[header])
        campaign.set(found, table.by_header[header], _as_read(line, line.after))
        return found, held

    def _row_for(self, line: LedgerLine) -> Row | None:
        """A row to bear an edit, where the run that made it has been taken back."""
        table = line.cell.table
        address = Address(line.address.character and self._former_name(line.address.character), line.address.subject)
        for row in self.unmade:
            if row.table is table and address_of(row, "") in (line.address, address):
                is_whole = all(column in row for column in table.inputs if column.required)
                return self._add(row) if is_whole or self.keeps_stubs else None
        return None


def _as_read(line: LedgerLine, value: Value) -> Value:
    try:
        return None if value is None else line.cell.table.by_header[line.cell.header].kind.read(value)
    except RuleError:
        return value
