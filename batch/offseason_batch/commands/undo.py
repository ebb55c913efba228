"""`offseason undo`: put back the Ledger's Before values, newest first."""

from collections.abc import Sequence
from pathlib import Path

from offseason_batch.past.adopting import adopt, replace_lines
from offseason_batch.past.edits_as_events import EventMaker
from offseason_batch.past.opening import Past
from offseason_batch.past.rewinding import last_run, lines_after
from offseason_batch.past.runs import dated_rows
from offseason_batch.past.typed_whys import rows_with_typed_why
from offseason_batch.reports.news import News, Section, laggards
from offseason_batch.reports.saving import save
from offseason_batch.workbook.ledger import LedgerLine
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import Action
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import Events
from offseason_templates.schema.standard import APPLIED, CHARACTERS, LEDGER


def undo(path: Path, to: int | None = None) -> News:
    """Take back the last run, or all after period `to`.

    Mistakes elsewhere in the workbook do not stop this: undoing may be how the GM mends them.
    """
    workbook = Workbook(path, with_ledger=True)
    workbook.require_campaign()
    campaign, period = workbook.campaign, workbook.game.period
    sheet = workbook.layouts[LEDGER].place.name
    campaign.problems = [problem for problem in campaign.problems if problem.where.startswith(f"{sheet}!")]
    past = Past(workbook)
    taken = last_run(past.lines) if to is None else lines_after(campaign, past.lines, to)
    if not taken:
        return News(
            "Nothing to undo: the Ledger holds no run." if to is None else f"Nothing to undo after {period.label(to)}."
        )
    typed = rows_with_typed_why(past, taken)
    rewinder = _go_back(past, taken, to)
    kept = adopt(workbook, past.copy, rewinder.unmade)
    left = [f"{row.cell()}: a run made this row, but you have typed in it since" for row in kept]
    left += replace_lines(workbook, taken, (), typed)
    if to is not None and campaign.now > to:
        left.append(f"the Ledger goes back no further than {campaign.label(campaign.today)}")
    runs = sorted({line.run for line in taken if not line.is_by_hand} or {line.run for line in taken})
    which = f"{'run' if len(runs) == 1 else 'runs'} {', '.join(map(str, runs))}"
    news = News(
        f"Undid {counted(len(taken), 'change')} of {which}. It is the end of {campaign.label(campaign.today)}.",
        (
            Section("Your later edits are now Events", [_told(campaign, event) for event in rewinder.made]),
            Section("Left as it is", left),
            laggards(campaign),
        ),
        is_of_a_run=True,
    )
    return save(workbook, news)


def _go_back(past: Past, taken: Sequence[LedgerLine], to: int | None) -> EventMaker:
    """Edits that no run has seen are lifted off meanwhile, so that the Memory is of what the runs left."""
    campaign, today, kept = past.copy, past.copy.today, past.kept(taken)
    rewinder = EventMaker(campaign)
    newcomers = [(line, row) for line in past.noticed.edits if _is_newcomer(line) for row in rewinder.rows_at(line)]
    unseen = [line for line in past.noticed.edits if not _is_newcomer(line)]
    _refuse_edited_cells(rewinder, unseen, taken)
    _refuse_renamed_rows(rewinder, unseen, taken)
    past.require_sound()
    rewinder.take_back(unseen)
    rewinder.follow_renames(kept, taken)
    rewinder.take_back(taken)
    past.require_sound()
    rewinder.free_strays(kept, to)
    for line, row in newcomers if campaign.today < today else ():
        rewinder.arrives(line, row)
    rewinder.pin_newcomers()
    rewinder.put_in_order()
    _remember(past, taken, kept, to)
    rewinder.edit_again(unseen)
    return rewinder


def _is_newcomer(line: LedgerLine) -> bool:
    return line.cell.action is Action.ADDED and line.cell.table.name == CHARACTERS


def _refuse_edited_cells(rewinder: EventMaker, unseen: Sequence[LedgerLine], taken: Sequence[LedgerLine]) -> None:
    """A score that is typed over a run's result cannot stay in its cell, or its gains would be given twice."""
    last = {(line.cell.table.name, line.cell.header, line.address): line for line in taken}
    for edit in unseen:
        line = last.get((edit.cell.table.name, edit.cell.header, edit.address))
        if line and edit.cell.action is Action.SET and not line.is_by_hand:
            for row in rewinder.rows_at(edit):
                rewinder.report_edit(line, row, edit.after, "Put that back to undo, or first date it with an advance.")


def _refuse_renamed_rows(rewinder: EventMaker, unseen: Sequence[LedgerLine], taken: Sequence[LedgerLine]) -> None:
    """A row that has gone may only be misspelt, or half renamed, and would then keep the gains that are taken back."""
    campaign = rewinder.campaign
    broken = (row for table in campaign.game.sheets if table.key for row in campaign.tables[table.name] if row.broken)
    added = (row for line in unseen if line.cell.action is Action.ADDED for row in rewinder.rows_at(line) if row.owner)
    suspects = {fold(part) for row in (*broken, *added) for part in row.key}
    played = {(line.cell.table.name, line.address.character): line for line in taken if not line.is_by_hand}
    touched = {(line.cell.table.name, line.address) for line in taken}
    for edit in unseen:
        table, (character, subject) = edit.cell.table, edit.address
        is_touched = table.name == CHARACTERS or (table.name, edit.address) in touched
        is_suspect = not suspects.isdisjoint(map(fold, (character or "", subject)))
        if edit.cell.action is Action.REMOVED and is_touched and is_suspect and (table.name, character) in played:
            rewinder.report_rows(played[table.name, character]._replace(address=edit.address), 0)


def _remember(past: Past, taken: Sequence[LedgerLine], kept: Sequence[LedgerLine], to: int | None) -> None:
    memory, period = past.memory, past.copy.game.period.column
    still_there = {line.run for line in kept if not line.is_by_hand}
    if not still_there:
        memory.forget_all()
        return
    undone = {line.run for line in taken if not line.is_by_hand}
    for run in undone:
        if run not in still_there:
            memory.forget_run(run)
        elif record := memory.run(run):
            memory.keep_run(run, record._replace(cut=to))
    last = max(line.run for line in kept)
    for row in dated_rows(past.copy):
        if row.first_run > last and APPLIED not in row:
            row.first_run = 0

    def is_still_applied(row: Row) -> bool:
        return row[APPLIED] not in undone or (row[APPLIED] in still_there and to is not None and row[period] <= to)

    if memory.has_sheets:
        memory.keep_sheets(filter(is_still_applied, past.noticed.missing))


def _told(campaign: Campaign, event: Row) -> str:
    value = event[Events.value]
    what = f"{event[Events.name]}: {event[Events.column]}" + ("" if value is None else f" {value}")
    return f"{what} ({campaign.game.period.label(*campaign.dated(event))})"
