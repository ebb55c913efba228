"""`offseason undo --last`: take back the latest change, whichever command made it.

The Ledger does not hold what an import or a recruit added, so this goes back to the backup that the change left.
"""

from pathlib import Path

from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.reports.news import News, Section, some_of
from offseason_batch.workbook import storage
from offseason_batch.workbook.workbook import Workbook, open_archive
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.events import MEMORY
from offseason_templates.schema.standard import CHARACTERS


def undo_last(path: Path, to: int | None = None) -> News:
    """Refuses a workbook that has been saved by another program since, whose edits would be lost."""
    if to is not None:
        raise WrongCall("Give --last or --to, not both.")
    workbook = Workbook(path)
    workbook.require_campaign()
    backup = storage.backup_before(path, workbook.archive.data)
    if backup is None:
        folder = storage.backup_folder(path)
        if not folder.is_dir():
            raise OffseasonError(f"There is no change to take back: {path.name} has no backups beside it.")
        raise OffseasonError(
            f"No change can be taken back: {path.name} has been saved by another program since the last one, or "
            f"{folder.name} goes back no further. Plain `undo` takes back a run and keeps your edits. For an import "
            f"or a recruit, delete its rows, or open the newest file in {folder.name}, which lacks your later edits."
        )
    earlier = Workbook(backup, archive=open_archive(backup))
    storage.replace(
        path, lambda file: file.write(earlier.archive.data), read_as=workbook.archive.data, is_step_back=True
    )
    campaign = earlier.campaign
    headline = f"Took back the latest change. It is the end of {campaign.label(campaign.today)}."
    return News(headline, (Section("Changes", _differences(workbook.campaign, campaign)),))


def _differences(before: Campaign, after: Campaign) -> list[str]:
    lines = []
    for name, rows in before.tables.items():
        if name == MEMORY or [row.cells for row in rows] == [row.cells for row in after.tables[name]]:
            continue
        fewer = len(rows) - len(after.tables[name])
        what = f"{counted(abs(fewer), 'row')} {'removed' if fewer > 0 else 'put back'}" if fewer else "values put back"
        gone = [row.key[0] for row in rows if name == CHARACTERS and not after.is_character(row.key[0])]
        lines.append(f"{name}: {what}" + (f" ({some_of(gone)})" if gone else ""))
    return lines
