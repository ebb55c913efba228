"""`offseason report`: write the reports afresh, and play nothing."""

from pathlib import Path

from offseason_batch.past.corrections import remind_to_replay
from offseason_batch.reports.news import News
from offseason_batch.reports.saving import save
from offseason_batch.workbook.workbook import Workbook


def report(path: Path) -> News:
    """Mistakes in the cells do not stop this: Seasons shows those that are in plans."""
    workbook = Workbook(path)
    workbook.require_campaign()
    remind_to_replay(workbook)
    return save(workbook, News("The reports are up to date."))
