"""The workbook in Excel's window. A command reads a copy of it, and its edits go to the workbook itself."""

import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from offseason_addin.excel.dialogs import temporary_file
from offseason_addin.excel.live.carrier import Writing, can_carry, refuse_protected
from offseason_addin.excel.live.looks import Painter
from offseason_addin.excel.live.settings import asking_excel, changed, excels_words, hushed, without_autosave
from offseason_addin.excel.problem import AddinProblem
from offseason_batch.workbook import storage
from offseason_batch.workbook.carriers import carried_by
from offseason_batch.workbook.workbook import open_archive, read_settings
from offseason_batch.xlsx.edit_list import Edit
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_templates.games.registry import find_game
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import GAME_SETTING, SETTINGS

Result = TypeVar("Result")

_MACROS_AS_THE_USER_SET = 2  # msoAutomationSecurityByUI


class NeedsTheFile(Exception):
    """The edits hold an upgrade, which only a closed file can take. Nothing has been changed."""


def open_in(excel: Any, path: Path) -> Any:
    # Opened by a program, a workbook would otherwise run its macros without asking.
    with (
        asking_excel(f"Open {path} yourself. Excel could not"),
        changed(excel, AutomationSecurity=_MACROS_AS_THE_USER_SET),
    ):
        return excel.Workbooks.Open(str(path))


def open_new(excel: Any, name: str, make: Callable[[Path], object]) -> Any:
    """Make a file and open it. Excel names a place on OneDrive by its web address, and only Excel can save there."""
    if "://" not in name:
        make(Path(name))
        return open_in(excel, Path(name))
    make(draft := temporary_file(f"Unsaved {name.rpartition('/')[2]}"))
    book = open_in(excel, draft)
    with asking_excel(f"Use Save As to keep {draft.name}. Excel could not"), changed(excel, DisplayAlerts=True):
        book.SaveAs(name)
    return book


@contextmanager
def active_workbook(excel: Any) -> Iterator["OpenWorkbook"]:
    """Raises AddinProblem unless the workbook in front is a campaign."""
    book = excel.ActiveWorkbook
    if book is None:
        raise AddinProblem("Open your campaign's workbook first. If it is open, click Enable Editing.")
    if not book.Path or not book.Name.lower().endswith((".xlsx", ".xlsm")):
        raise AddinProblem(f"Save {book.Name} as an .xlsx or .xlsm file first.")
    with TemporaryDirectory(prefix="offseason-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder, book.Name)
        with asking_excel(f"Excel could not make a copy of {book.Name}, so nothing was run"):
            # The GM may have set Excel to calculate only when asked.
            excel.Calculate()
            book.SaveCopyAs(str(copy))
        yield OpenWorkbook(excel, book, copy)


class OpenWorkbook:
    """A campaign that is open in Excel.

    `copy` is a file of the workbook as it stands, saved or not. `notes` are what the GM must be told.
    """

    def __init__(self, excel: Any, book: Any, copy: Path) -> None:
        self.excel, self.book, self.copy = excel, book, copy
        self.archive = open_archive(copy)
        self.game = self._find_game()
        self.notes: list[str] = []
        self.was_written = False

    def _find_game(self) -> Game:
        with self.archive.reading():
            name = read_settings(self.archive).get(fold(GAME_SETTING.header))
        if not name:
            raise AddinProblem(f"{self.copy.name} is not an Offseason workbook: it has no Game on a {SETTINGS} sheet.")
        try:
            return find_game(name)
        except RuleError as problem:
            raise AddinProblem(f"{SETTINGS}: {problem}") from None

    @property
    def path(self) -> Path | None:
        """None if Excel has the workbook from OneDrive or SharePoint, and knows it only by a web address."""
        return None if "://" in self.book.FullName else Path(self.book.FullName)

    def require_writable(self) -> None:
        if self.book.ReadOnly:
            raise AddinProblem(f"{self.copy.name} is read-only. Close it wherever else it is open, then open it again.")

    def change(self, command: Callable[[Path], Result]) -> Result:
        """Run a command that may write, and save the workbook if it does. Raises NeedsTheFile for an upgrade."""
        self.require_writable()
        with without_autosave(self.book), carried_by(self._back_up_and_carry_out, self.copy):
            result = command(self.copy)
        if self.was_written:
            try:
                self._save(f"All is written, but Excel could not save {self.copy.name}. Save it yourself")
            except AddinProblem as problem:
                self.notes.append(str(problem))
        return result

    def change_file(self, command: Callable[[Path], Result], path: Path) -> Result:
        """Save and close the workbook, run a command on its file, and open it again whatever happens."""
        self._save(f"Excel could not save {path.name}, so nothing was run")
        with asking_excel(f"Excel could not close {path.name}, so nothing was run"):
            self.book.Close(False)
        try:
            return command(path)
        finally:
            try:
                self.book, self.was_written = open_in(self.excel, path), True
            except AddinProblem as problem:
                self.notes.append(str(problem))

    def change_copy(self, command: Callable[[Path], Result], name: str) -> Result:
        """Run a command on a copy, which is then saved under this name and opened. The workbook stays as it is."""
        result = command(self.copy)
        self.book = open_new(self.excel, name, lambda path: storage.create(path, self.copy.read_bytes()))
        self.was_written = True
        self.notes.append(f"Go on with {self.book.Name}. {self.copy.name} is as it was.")
        return result

    def _save(self, failure: str) -> None:
        # Whatever Excel asks about a save, such as whether to drop macros, is for the GM to answer.
        with asking_excel(failure), changed(self.excel, DisplayAlerts=True):
            self.book.Save()
        if not self.book.Saved:
            raise AddinProblem(f"{failure}: the save was cancelled.")

    def _back_up_and_carry_out(self, edits: Sequence[Edit]) -> None:
        if not can_carry(edits, self.archive):
            raise NeedsTheFile
        refuse_protected(self.book, edits)
        backup = storage.back_up(self.path or self._stand_in_path(), self.archive.data)
        self.carry_out(edits, f"Close it without saving, and open {backup}, which is as it was before.")
        self.was_written = True

    def _stand_in_path(self) -> Path:
        """Where a workbook in the cloud has its backups: a folder for each web address, since names may repeat."""
        home = Path(os.environ["LOCALAPPDATA"], "Offseason", f"{zlib.crc32(self.book.FullName.encode()):08x}")
        storage.make_folder(home)
        return home / self.copy.name

    def carry_out(self, edits: Sequence[Edit], last_resort: str) -> None:
        """Write a command's edits to the open workbook.

        If a cell cannot be written, all are put back. `last_resort` says what to do if even that fails.
        """
        writing, in_front = Writing(self.book, self.archive), self.book.ActiveSheet
        with hushed(self.excel):
            # Sheets that are selected together would each take what is done to one.
            in_front.Select()
            try:
                writing.carry_out(edits)
            except Exception as error:
                failure = f"Excel could not write to {self.copy.name}: {excels_words(error).rstrip('.')}."
                if writing.take_back():
                    raise AddinProblem(f"{failure}\n\nThe workbook has been put back as it was.") from None
                raise AddinProblem(f"{failure}\n\nIt could not be put back either. {last_resort}") from None
            self._paint(edits)
        # The cells are written by now, and the GM must hear so whatever becomes of this.
        with suppress(Exception):
            self.excel.Calculate()
        if writing.unfiltered:
            self.notes.append(f"The filter on {', '.join(writing.unfiltered)} was cleared, to reach every row.")

    def _paint(self, edits: Sequence[Edit]) -> None:
        """A look that Excel refuses, as it does a page's setup when there is no printer, is no reason to lose a run."""
        painter, refused = Painter(self.excel, self.book, self.archive), {}
        for edit in edits:
            try:
                painter.paint(edit)
            except Exception as error:
                refused[edit.sheet] = excels_words(error)
        self.notes += [
            f"{sheet} is written, but Excel refused part of its layout: {why}" for sheet, why in refused.items()
        ]
