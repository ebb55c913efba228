"""Where the ribbon's VBA calls Python. `excel` is Excel's Application object, reached through COM."""

from collections.abc import Callable
from typing import Any

from offseason_addin.excel import actions, buttons, dialogs
from offseason_addin.excel.help_page import help_page
from offseason_addin.excel.live.open_workbook import OpenWorkbook, active_workbook
from offseason_addin.excel.live.settings import asking_excel, require_ready
from offseason_addin.excel.problem import AddinProblem
from offseason_batch.errors import OffseasonError, plain_errors

_ON_THE_WORKBOOK: dict[str, Callable[[OpenWorkbook], str]] = {
    buttons.CHECK.id: actions.check_workbook,
    buttons.PREVIEW.id: actions.preview,
    buttons.TURN.id: actions.advance_a_turn,
    buttons.YEAR.id: actions.advance_a_year,
    buttons.DATE.id: actions.advance_to_date,
    buttons.UNDO.id: actions.undo_last_run,
    buttons.REPLAY.id: actions.replay_the_past,
    buttons.IMPORT.id: actions.import_from_files,
    buttons.RECRUIT.id: actions.recruit_a_character,
    buttons.OPTIONS.id: actions.show_options,
    buttons.REPORT.id: actions.update_reports,
    buttons.SHARE.id: actions.share_with_players,
    buttons.FORECAST.id: actions.show_forecast,
}


def press(button: str, excel: Any) -> str:
    """Carry out a button, and return what to tell the user."""
    try:
        with asking_excel("Offseason met an error"), plain_errors():
            told = _carry_out(button, excel)
    except dialogs.Cancelled:
        return ""
    except AddinProblem as problem:
        told = str(problem)
    except OffseasonError as error:
        told = actions.stopped(error)
    return dialogs.fit_to_box(told)


def _carry_out(button: str, excel: Any) -> str:
    if button == buttons.HELP.id:
        dialogs.open_page("Offseason help.html", help_page())
        return ""
    if button == buttons.PASTE.id:
        # Excel empties the clipboard of copied cells as soon as it does anything else.
        text = actions.copied_text()
        return _on_the_workbook(excel, lambda workbook: actions.import_from_clipboard(workbook, text))
    if button == buttons.NEW.id:
        require_ready(excel)
        return actions.new_campaign(excel)
    return _on_the_workbook(excel, _ON_THE_WORKBOOK[button])


def _on_the_workbook(excel: Any, action: Callable[[OpenWorkbook], str]) -> str:
    require_ready(excel)
    with active_workbook(excel) as workbook:
        return action(workbook)
