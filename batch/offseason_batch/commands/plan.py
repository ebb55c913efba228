"""`offseason plan` and `offseason award`: add rows to Plans as `import` would, and say what they would give."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.importing.additions import Additions
from offseason_batch.importing.file_rows import ImportedRow
from offseason_batch.importing.merging import Merger
from offseason_batch.importing.undated import date_undated
from offseason_batch.reports.news import News, Report, Section
from offseason_batch.reports.plan_gains import plan_gains
from offseason_batch.reports.plan_words import spelt_out
from offseason_batch.reports.saving import save
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.names import nearest, unknown
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import ACTIVITY, APPLIED, CHARACTER, PLANS, ROUTINES

# Cells of Plans as a command or a program gives them, by any spelling of their headers.
Typed = Mapping[str, str | int | float | bool | None]


class Typing(Place):
    """Rows that come from a command, which knows a cell by its option."""

    def cell(self, line: int, header: str | None = None) -> str:
        if header in (None, CHARACTER.header, ACTIVITY.header):
            return f"New plan {line}"
        return f"New plan {line}, {option_for(header or '')}"


def option_for(header: str) -> str:
    return "--" + header.lower().replace(" ", "-")


def plan(
    path: Path, who: Sequence[str], activity: str, cells: Typed, *, replace: bool = False, dry_run: bool = False
) -> Report:
    workbook = _open(path)
    return _enter(workbook, who, [{**cells, ACTIVITY.header: activity}], replace, dry_run)


def award(
    path: Path, who: Sequence[str], awards: Sequence[Typed], *, replace: bool = False, dry_run: bool = False
) -> Report:
    """Each of `awards` becomes a row for each character, with the game's usual Activity unless it names one."""
    workbook = _open(path)
    rows = [{ACTIVITY.header: _usual_award(workbook.game, cells), **cells} for cells in awards]
    return _enter(workbook, who, rows, replace, dry_run)


def add_plans(workbook: Workbook, rows: Sequence[Row], *, replace: bool = False, dry_run: bool = False) -> Report:
    """Check new rows of Plans, and save them all or none."""
    campaign = workbook.campaign
    imported = [ImportedRow(row, list(row.cells)) for row in rows]
    had_problems = {problem.where for problem in campaign.problems}
    with Additions(workbook) as additions:
        Merger(campaign, replace).merge(imported)
        additions.check()
        # An import lets a name wait for the file that brings its row. A command has no file to come.
        if new := [problem for problem in campaign.problems if problem.where not in had_problems]:
            raise OffseasonError(workbook.in_order(new))
    plans = [each.row for each in imported]
    if campaign.problems:
        gains = Section("What it would give", ["not known until the problems that `offseason check` lists are mended"])
    else:
        gains = plan_gains(campaign, plans)
    headline = f"{'Would enter' if dry_run else 'Entered'} {counted(len(plans), 'row')} on {PLANS}."
    if replaced := [str(row.number) for row in plans if row.number]:
        headline += f" That overwrites row {', '.join(replaced)}."
    news = News(headline, (Section("Planned", [spelt_out(campaign, row) for row in plans]), gains))
    return Report(news if dry_run else save(workbook, news), additions.warnings)


def _open(path: Path) -> Workbook:
    workbook = Workbook(path)
    workbook.require_campaign()
    return workbook


def _enter(workbook: Workbook, who: Sequence[str], plans: Sequence[Typed], replace: bool, dry_run: bool) -> Report:
    campaign = workbook.campaign
    names = list(dict.fromkeys(name for text in who for name in _names_in(campaign, text)))
    if not (names and plans):
        raise WrongCall("Name at least one character, and something to give them.")
    planned = [_by_column(campaign.game, cells) for cells in plans]
    owner = campaign.game.tables[PLANS].by_header[CHARACTER.header]
    rows: list[Row] = []
    known = len(campaign.problems)
    for name in names:
        for cells in planned:
            row = campaign.new_row(PLANS, {}, Typing(PLANS), len(rows) + 1)
            rows.append(row)
            for column, value in {**cells, owner: name}.items():
                campaign.enter(row, column, value)
    if unread := campaign.problems[known:]:
        raise OffseasonError(unread)
    date_undated(campaign, rows)
    return add_plans(workbook, rows, replace=replace, dry_run=dry_run)


def _names_in(campaign: Campaign, text: str) -> list[str]:
    """One name, or several with semicolons between them. Commas will do where the whole is not a name."""
    is_one = campaign.is_character(text) or any(row.key[0] == text for row in campaign.tables[ROUTINES])
    names = [text] if is_one else text.split(";" if ";" in text else ",")
    return [name.strip() for name in names if name.strip()]


def _by_column(game: Game, cells: Typed) -> dict[AnyColumn, str | int | float | bool]:
    table = game.tables[PLANS]
    offered = [column for column in table.inputs if column.header not in (CHARACTER.header, APPLIED.header)]
    by_column = {}
    for header, value in cells.items():
        column = table.match({1: header}).get(1)
        if column not in offered or column is None:
            options = [option_for(each.header) for each in offered if each.header != ACTIVITY.header]
            typed, cure = option_for(header), f"A plan in {game.title} takes {', '.join(options)}."
            raise WrongCall(unknown("option", typed, nearest(typed, options), cure))
        if column in by_column and column.header != ACTIVITY.header:
            raise WrongCall(f"{column.header} is given twice.")
        if value is not None and value != "":
            by_column[column] = value
    return by_column


def _usual_award(game: Game, cells: Typed) -> str:
    given = {column.header for column in _by_column(game, cells)} & game.activity_headers
    usual = [activity for activity in game.activities if activity.is_usual_award]
    fitting = (each for each in usual if {*each.needs} <= given <= {*each.needs, *each.takes})
    # If none fits, the first one's own checks say what is amiss.
    return next(fitting, usual[0]).name
