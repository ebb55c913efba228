"""What each button does: it asks what its command needs, runs it, and returns what to tell the GM."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from offseason_addin.excel import desktop, dialogs
from offseason_addin.excel.buttons import CHECK, TURN
from offseason_addin.excel.live.open_workbook import NeedsTheFile, OpenWorkbook, open_in, open_new
from offseason_addin.excel.live.problems_sheet import clear_problems, list_problems
from offseason_addin.excel.live.settings import asking_excel, status_bar
from offseason_addin.excel.problem import AddinProblem
from offseason_addin.worksheet.ranges import as_grid
from offseason_batch import limits
from offseason_batch.commands.advance import Progress, advance
from offseason_batch.commands.check import check
from offseason_batch.commands.forecast import forecast
from offseason_batch.commands.import_file import Options, import_files
from offseason_batch.commands.new import new
from offseason_batch.commands.options import options
from offseason_batch.commands.recruit import recruit
from offseason_batch.commands.replay import replay
from offseason_batch.commands.report import report
from offseason_batch.commands.share import share
from offseason_batch.commands.undo import undo
from offseason_batch.errors import OffseasonError
from offseason_batch.reports.news import News, Report
from offseason_batch.workbook.pages import find_page
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.games.registry import DEFAULT_GAME, GAMES, find_game
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.page import NEWS
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import CHARACTERS, NAME
from offseason_templates.schema.view import Look

_FORECAST_RUNS, _FORECAST_PERIODS = 200, 10
# How far along the selected row a character's name is looked for.
_NAME_COLUMNS = "A{0}:F{0}"


def _told(news: News | str, warnings: Iterable[Problem] = (), notes: Iterable[str] = ()) -> str:
    whole = replace(news, most_lines=None) if isinstance(news, News) else news
    parts = (*notes, str(whole), "\n".join(f"Warning: {each}" for each in warnings))
    return "\n\n".join(filter(None, parts))


def _write(workbook: OpenWorkbook, title: str, command: Callable[[Path, Progress], Report]) -> str:
    """Run a command that changes the workbook, and turn to News."""
    with status_bar(workbook.excel, title) as progress:

        def run(path: Path) -> Report:
            return command(path, progress)

        try:
            news, warnings = workbook.change(run)
        except NeedsTheFile:
            news, warnings = _upgrading(workbook, run)
            _show_news(workbook)
            return _told(news, warnings, workbook.notes)
    return _told(news.headline if _show_news(workbook) else news, warnings, workbook.notes)


def _upgrading(workbook: OpenWorkbook, run: Callable[[Path], Report]) -> Report:
    if path := workbook.path:
        return workbook.change_file(run, path)
    name = workbook.copy
    reason = f"{name.name} must be upgraded, which cannot be done while it is on OneDrive or SharePoint."
    dialogs.confirm(workbook.excel, reason, "Go on in an upgraded copy, and leave this one as it is?")
    suggestion = f"{name.stem} upgraded{name.suffix}"
    return workbook.change_copy(run, dialogs.ask_new_file(workbook.excel, "Save the upgraded copy", suggestion))


def _show_news(workbook: OpenWorkbook) -> bool:
    """Returns whether News is in front, and up to date."""
    with workbook.archive.reading():
        news = find_page(workbook.archive, NEWS)
    if workbook.was_written and not news.obstacle:
        # The run is over, and the GM must hear of it even if News is hidden.
        with suppress(AddinProblem), asking_excel(NEWS):
            workbook.excel.Goto(workbook.book.Worksheets(news.tab).Range("A1"), True)
            return True
    return False


def _campaign(workbook: OpenWorkbook) -> Campaign:
    return Workbook(workbook.copy, archive=workbook.archive).campaign


def new_campaign(excel: Any) -> str:
    name = dialogs.ask(excel, f"Which game? One of: {', '.join(GAMES)}.", DEFAULT_GAME)
    try:
        game = find_game(name)
    except RuleError as problem:
        raise AddinProblem(str(problem)) from None
    file = dialogs.ask_new_file(excel, "Save the new campaign", f"{game.title} campaign.xlsx")
    open_new(excel, file, lambda path: new(path, game.name))
    return ""


def check_workbook(workbook: OpenWorkbook) -> str:
    with status_bar(workbook.excel, "checking"):
        try:
            found, look = check(workbook.copy), Look.GAP
            headline = f"{workbook.copy.name} has no problems" + (
                f", but {counted(len(found), 'warning')}." if found else "."
            )
        except OffseasonError as error:
            found, look = error.problems, Look.TROUBLE
            headline = f"{workbook.copy.name} has {counted(len(found), 'problem')}."
        try:
            if found:
                list_problems(workbook, headline, found, look)
            else:
                clear_problems(workbook)
        except AddinProblem:
            # A workbook that is read-only or protected can be checked all the same.
            return "\n".join((headline, "", *map(str, found))).strip()
    return headline


def preview(workbook: OpenWorkbook) -> str:
    with status_bar(workbook.excel, "looking ahead") as progress:
        news, warnings, _ = advance(workbook.copy, {"periods": 1}, dry_run=True, progress=progress)
    return _told(news, warnings, ["This is a preview. Nothing was changed."])


def _advance(workbook: OpenWorkbook, spans: dict[str, int], to: int | None = None) -> str:
    return _write(
        workbook, "advancing", lambda path, progress: Report(*advance(path, spans, to, progress=progress)[:2])
    )


def advance_a_turn(workbook: OpenWorkbook) -> str:
    return _advance(workbook, {"periods": 1})


def advance_a_year(workbook: OpenWorkbook) -> str:
    game = workbook.game
    if game.period.per_year is None:
        raise AddinProblem(f"{game.title} has no calendar. {TURN.label} plays one {game.period.unit}.")
    return _advance(workbook, {"years": 1})


def advance_to_date(workbook: OpenWorkbook) -> str:
    workbook.require_writable()
    campaign, period = _campaign(workbook), workbook.game.period
    today, seasons = campaign.today, campaign.seasons
    question = f"It is the end of {campaign.label(today)}. Play to the end of which {period.unit}"
    if seasons:
        coming = period.label(today.period + 1, seasons[today.seasons])
        answer = dialogs.ask(workbook.excel, f"{question} or season?", coming)
    else:
        answer = dialogs.ask(workbook.excel, f"{question}?", today.period + 1)
    word, _, number = answer.rpartition(" ")
    last = dialogs.whole_number(number)
    if fold(word) in ("", period.unit):
        return _advance(workbook, {}, last)
    try:
        end = Date(last - 1, seasons.index(str(period.season_kind.read(word))) + 1)
    except (RuleError, ValueError):
        raise AddinProblem(f'"{answer}" is not a date of this game. Nothing was changed.') from None
    count = (end.period - today.period) * len(seasons) + end.seasons - today.seasons
    if count <= 0:
        raise AddinProblem(f"{answer} is over: it is the end of {campaign.label(today)}. To go back, use Undo.")
    return _advance(workbook, {"seasons": count})


def undo_last_run(workbook: OpenWorkbook) -> str:
    return _write(workbook, "undoing", lambda path, _: Report(undo(path), []))


def replay_the_past(workbook: OpenWorkbook) -> str:
    workbook.require_writable()
    question = f"Replay from which {workbook.game.period.unit}? Give the first that you have corrected."
    start = dialogs.ask_number(workbook.excel, question, _campaign(workbook).now)
    with status_bar(workbook.excel, "trying the replay") as progress:
        news, warnings, _ = replay(workbook.copy, start, dry_run=True, progress=progress)
    if not news.is_of_a_run:
        return _told(news)
    dialogs.confirm(workbook.excel, _told(news, warnings), "Nothing is written yet. Keep this replay?")
    return _write(workbook, "replaying", lambda path, progress: Report(*replay(path, start, progress=progress)[:2]))


def _import(workbook: OpenWorkbook, files: list[Path]) -> str:
    chosen = Options()
    while True:
        try:
            with status_bar(workbook.excel, "reading"):
                news, warnings = import_files(workbook.copy, files, replace(chosen, dry_run=True))
            break
        except OffseasonError as error:
            chosen = _with_flag(workbook.excel, chosen, error)
    dialogs.confirm(workbook.excel, _told(news, warnings), "Import this?")
    return _write(workbook, "importing", lambda path, _: import_files(path, files, chosen))


def _with_flag(excel: Any, chosen: Options, refusal: OffseasonError) -> Options:
    """Ask for the flag that would get past a refusal, since a button has none. Any other refusal is raised again."""
    advice = str(refusal)
    if "--sheet" in advice and chosen.sheet is None:
        return replace(chosen, sheet=dialogs.ask(excel, "On which sheet do these rows go?", CHARACTERS))
    if " List sheet" in advice and not chosen.add_unknown:
        dialogs.confirm(excel, advice, "Add the unknown names to the game's list?")
        return replace(chosen, add_unknown=True)
    if "--replace" in advice and not chosen.replace:
        dialogs.confirm(excel, advice, "Overwrite the rows that are already there?")
        return replace(chosen, replace=True)
    raise refusal


def import_from_files(workbook: OpenWorkbook) -> str:
    workbook.require_writable()
    return _import(workbook, dialogs.ask_files(workbook.excel, "Choose the files to import"))


def import_from_clipboard(workbook: OpenWorkbook, text: str) -> str:
    workbook.require_writable()
    pasted = workbook.copy.with_name("the clipboard.txt")
    pasted.write_bytes(text.encode("utf-8-sig", "replace"))
    return _import(workbook, [pasted])


def copied_text() -> str:
    with asking_excel("The clipboard could not be read"):
        text = desktop.clipboard_text()
    if not text.strip():
        raise AddinProblem("The clipboard holds no text. Copy a stat block, a table or a player's plans first.")
    return text


def recruit_a_character(workbook: OpenWorkbook) -> str:
    excel, game = workbook.excel, workbook.game
    if not game.recruit:
        raise AddinProblem(f"{game.title} has no packages to recruit from. Type the character on {CHARACTERS}.")
    workbook.require_writable()
    name = dialogs.ask(excel, "What is the recruit's name?")
    question = 'Which packages? Such as "Social Childhood; Rider 3 x2; Soldier 5". For a magus, leave this blank.'
    if game.has_package_steps:
        packages = dialogs.ask(excel, 'Which packages? Such as "Town Guard x2; Hunter".')
        order = Recruitment(name, packages=packages, count=_how_many(excel))
    elif packages := dialogs.ask(excel, question):
        order = Recruitment(name, packages=packages, count=_how_many(excel))
    else:
        years = dialogs.ask_number(excel, "How many years past Gauntlet?", 0)
        order = Recruitment(name, past_gauntlet=years, arts=dialogs.ask(excel, 'Which Arts? Such as "Creo Ignem".'))
    return _write(workbook, "recruiting", lambda path, _: recruit(path, order))


def _how_many(excel: Any) -> int:
    count = dialogs.ask_number(excel, "How many? If there are several, each gets a number after the name.", 1)
    if not 1 <= count <= limits.RECRUITS:
        raise AddinProblem(f"You can recruit from 1 to {limits.RECRUITS:,} at a time. Nothing was changed.")
    return count


def _selected_character(workbook: OpenWorkbook) -> str:
    """Whoever is named in the selected cell, or else near the start of its row. Failing that, the GM is asked."""
    names = {fold(name): name for row in _campaign(workbook).tables[CHARACTERS] if (name := row.get(NAME))}
    # On a chart's tab there is no cell.
    if (cell := workbook.excel.ActiveCell) is not None:
        (row,) = as_grid(cell.Worksheet.Range(_NAME_COLUMNS.format(cell.Row)).Value2)
        for value in (cell.Value2, *row):
            if isinstance(value, str) and fold(value) in names:
                return names[fold(value)]
    return dialogs.ask(workbook.excel, "Options for whom? Next time, you can select their row first.")


def show_options(workbook: OpenWorkbook) -> str:
    who = _selected_character(workbook)
    question = (
        f'Leave this blank for all that {who[:60]} could do next. Or name a skill, and a score to reach: "Brawl 5".'
    )
    answer = dialogs.ask(workbook.excel, question)
    start, _, end = answer.rpartition(" ")
    subject, score = (start, int(end)) if start and end.isdecimal() else (answer or None, None)
    with status_bar(workbook.excel, "weighing the options"):
        advice, news, warnings = options(workbook.copy, who, subject, score)
    if score is None or not advice.plans or workbook.book.ReadOnly:
        return _told(news, warnings)
    dialogs.confirm(workbook.excel, _told(news, warnings), "Write this on Plans?")
    return _write(workbook, "planning", lambda path, _: Report(*options(path, who, subject, score, plan=True)[1:]))


def update_reports(workbook: OpenWorkbook) -> str:
    return _write(workbook, "writing the reports", lambda path, _: Report(report(path), []))


def share_with_players(workbook: OpenWorkbook) -> str:
    folder = dialogs.ask_folder(workbook.excel, "Choose a folder for the handouts")
    with status_bar(workbook.excel, "writing handouts") as progress:
        return _told(*share(workbook.copy, folder, (), progress))


def show_forecast(workbook: OpenWorkbook) -> str:
    periods = dialogs.ask_number(workbook.excel, f"How many {workbook.game.period.unit}s ahead?", _FORECAST_PERIODS)
    if periods < 1:
        raise AddinProblem(f"Look at least one {workbook.game.period.unit} ahead.")
    # Excel cannot have two workbooks of one name open.
    out = dialogs.temporary_file(f"Forecast for {workbook.copy.stem} {datetime.now():%H.%M.%S}.xlsx")
    with status_bar(workbook.excel, "forecasting") as progress:
        news, warnings = forecast(workbook.copy, {"periods": periods}, _FORECAST_RUNS, out, progress)
    open_in(workbook.excel, out)
    return _told(f"{news.headline}\n\nTo keep the forecast that has opened, use Save As.", warnings)


def stopped(error: OffseasonError) -> str:
    has_cells = any("!" in problem.where for problem in error.problems)
    advice = f" {CHECK.label} links each problem in this workbook to its cell." if has_cells else ""
    return f"Offseason stopped, and nothing was changed.{advice}\n\n{error}"
