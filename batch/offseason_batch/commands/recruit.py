"""`offseason recruit`: build new characters from packages."""

from pathlib import Path

from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.importing.additions import Additions
from offseason_batch.importing.recruit_table import read_orders
from offseason_batch.reports.news import News, Report
from offseason_batch.reports.saving import save
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.journal import RuleError
from offseason_templates.schema.game import Recruitment


def recruit(path: Path, order: Recruitment | Path) -> Report:
    """Carry out one order, or each of those in a table. If any is refused, none is saved."""
    workbook = Workbook(path)
    workbook.require_campaign()
    if not workbook.game.recruit:
        raise WrongCall(f"{workbook.game.title} has no packages to recruit from.")
    workbook.require_sound()
    orders = read_orders(order, workbook.campaign) if isinstance(order, Path) else [("", order)]
    told = []
    with Additions(workbook) as additions:
        for place, each in orders:
            try:
                told.append("\n".join(workbook.game.recruit(workbook.campaign, each)))
            except RuleError as error:
                raise OffseasonError(f"{place}: {error}" if place else str(error)) from None
        additions.check()
    return Report(save(workbook, News("\n\n".join(told))), additions.warnings)
