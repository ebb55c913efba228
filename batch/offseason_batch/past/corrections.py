"""Warning of Plans and Events that no longer agree with what was played, and naming the replay that would mend it."""

from collections.abc import Collection, Iterator

from offseason_batch.past.hand_edits import Noticed, notice
from offseason_batch.past.memory import Recollection
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.events import is_past
from offseason_templates.campaign.play import has_been_lived
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import EVENTS
from offseason_templates.schema.standard import APPLIED, LEDGER, PLANS

# How the games end their own warning of a plan that came too late.
_OLDER_CURE = " Undo first."


def added_in_the_past(campaign: Campaign) -> list[Row]:
    """The plans and Events that no run has seen, though their date is over."""
    unseen = (row for sheet in (PLANS, EVENTS) for row in campaign.rows(sheet) if not row.first_run)
    return [
        row
        for row in unseen
        if APPLIED not in row and (is_past if row.table.name == EVENTS else has_been_lived)(campaign, row)
    ]


def remind_to_replay(workbook: Workbook) -> None:
    """Add the warnings, for a command that plays nothing. Rows that have mistakes cannot be compared with the past."""
    campaign = workbook.campaign
    if not (campaign.problems or campaign.is_handout):
        noticed = notice(campaign, Recollection(campaign), run=0)
        warn_of_corrections(campaign, noticed, workbook.path.name, workbook.layouts[LEDGER].runs)


def warn_of_corrections(campaign: Campaign, noticed: Noticed, book: str, runs: Collection[int]) -> None:
    """Add the warnings. `runs` are those that the Ledger holds, since no other can be replayed."""
    found = dict(_corrections(campaign, noticed, f'"{book}"' if " " in book else book, runs))
    kept = []
    for warning in campaign.warnings:
        if warning.where in found and warning.text.endswith(_OLDER_CURE):
            cure = found.pop(warning.where).partition(". ")[2]
            kept.append(Problem(warning.where, f"{warning.text.removesuffix(_OLDER_CURE)} {cure}"))
        else:
            kept.append(warning)
    campaign.warnings = kept + [Problem(*each) for each in found.items()]


def _corrections(campaign: Campaign, noticed: Noticed, book: str, runs: Collection[int]) -> Iterator[tuple[str, str]]:
    period = campaign.game.period

    def replay(*rows: Row) -> str:
        return f"offseason replay {book} --from {min(row[period.column] for row in rows)}"

    def is_in_ledger(row: Row) -> bool:
        return row[APPLIED] in runs

    for row, was in noticed.edited.items():
        if is_in_ledger(was):
            cure = f"To play it as it now reads: {replay(row, was)}"
            yield row.cell(period.column), f"this has been edited since run {was[APPLIED]} applied it. {cure}"
    for sheet in (PLANS, EVENTS):
        deleted = [
            row
            for row in noticed.missing
            if row.table.name == sheet and is_in_ledger(row) and row not in noticed.edited.values()
        ]
        if deleted:
            first = min(deleted, key=lambda row: row[period.column])
            what = ", ".join(str(first[column]) for column in first.table.inputs if column in first and column.required)
            more = f" and {len(deleted) - 1:,} more have" if len(deleted) > 1 else " has"
            yield sheet, f"a row that was applied ({what}){more} been deleted. To play without: {replay(*deleted)}"
    for row in added_in_the_past(campaign):
        when = period.label(*campaign.dated(row))
        if runs and (row.table.name == EVENTS or noticed.has_memory):
            yield row.cell(period.column), f"{when} had begun before this was added. To play it then: {replay(row)}"
        elif row.table.name == EVENTS:
            yield row.cell(period.column), f"{when} has begun, and no run goes back so far. Give this a later date."
