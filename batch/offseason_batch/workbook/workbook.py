"""A GM's workbook: opened, checked, and saved by patching only what has changed."""

import io
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from offseason_batch import limits
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.workbook import storage
from offseason_batch.workbook.carriers import carrier_of
from offseason_batch.workbook.edits import Renewal, SheetEditor, report_typed_results
from offseason_batch.workbook.layout import RENAMED, Layout, absent_layout, read_sheet
from offseason_batch.workbook.own_names import OwnNames, clashes, free_name
from offseason_batch.workbook.upgrade.plan import claim_settings, is_needed, plan_upgrade, view_sheets
from offseason_batch.xlsx.archive import Archive, read_file
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.edit_list import DropResults, Edit, SetCells
from offseason_batch.xlsx.excel_table import all_tables
from offseason_batch.xlsx.rewrite import write_edits
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest
from offseason_templates.build.addresses import Addresses
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.grid import split_at_header
from offseason_templates.campaign.problems import Problem
from offseason_templates.games.registry import find_game
from offseason_templates.schema.cells import Unreadable, column_number
from offseason_templates.schema.game import Game
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.page import REPORTS
from offseason_templates.schema.standard import (
    CHARACTERS,
    FORMAT,
    GAME_SETTING,
    HANDOUT_FOR,
    LEDGER,
    SETTINGS,
    SETTINGS_TABLE,
    Settings,
)
from offseason_templates.schema.tables import Table
from offseason_templates.schema.view import SHEET, START


class Edits(NamedTuple):
    """All that a command changes, and what to tell the GM of the part of it that is an upgrade.

    Once that is done, `tabs` has each table's and view's tab by its declared name, and formulas use `addresses`.
    """

    steps: list[Edit]
    upgraded: list[str]
    tabs: dict[str, str]
    addresses: Addresses


class Workbook:
    """Opening raises OffseasonError if a sheet or a column is missing. Other problems wait in `campaign.problems`.

    The Ledger's rows are read only `with_ledger`: most commands just add to it. An older workbook reads as it will
    once it is upgraded, which saving does. When `restoring`, that also puts back whatever may stay empty.
    """

    def __init__(
        self, path: Path, *, with_ledger: bool = False, archive: Archive | None = None, restoring: bool = False
    ) -> None:
        self.path, self.has_ledger = path, with_ledger
        self.archive = archive or open_archive(path)
        with self.archive.reading():
            settings = read_settings(self.archive)
            self.game = _game_of(self.archive, settings)
            self.campaign = Campaign(self.game, is_handout=fold(HANDOUT_FOR) in settings)
            self.own_names = OwnNames.of(settings)
            self._views = view_sheets(self.archive, self.game, self.own_names)
            self.layouts = self._read_tables(with_ledger, restoring)
        if len(self.layouts) < len(self.game.tables):
            raise OffseasonError(self.campaign.problems)
        self._settings = claim_settings(self.campaign, self.own_names)
        self._upgrade = None
        if not self.campaign.is_handout and (restoring or is_needed(self.campaign, self.layouts, self.own_names)):
            self._upgrade = plan_upgrade(
                self.archive, self.campaign, self.layouts, self._views, self.own_names, restoring
            )
        check_campaign(self.campaign)
        for layout in self.layouts.values():
            report_typed_results(self.campaign, layout)
            self._warn_of_formulas(layout)

    def _read_tables(self, with_ledger: bool, restoring: bool) -> dict[str, Layout]:
        archive, campaign, layouts = self.archive, self.campaign, {}
        for name, table in self.game.tables.items():
            if sheet := self.own_names.find("", name, table.since, archive.sheets):
                skim = name == LEDGER and not with_ledger
                layout = read_sheet(archive, sheet, campaign, table, self.own_names, skim=skim, restoring=restoring)
            else:
                layout = self._absent(table, restoring)
            if layout:
                layouts[name] = layout
        return layouts

    def _absent(self, table: Table, restoring: bool) -> Layout | None:
        """The layout of a missing sheet. None, with a problem, if reading it as new could hide a loss."""
        can_be_added = table.name != CHARACTERS
        is_blank = table.since > 1 or (restoring and can_be_added)
        slip = self._renamed(table, RENAMED if is_blank else 0.6) if table.since <= self.own_names.format else None
        if is_blank and not slip:
            return absent_layout(table, free_name(table.name, self.archive.tabs))
        cure = (
            "Copy it from a backup, or have `offseason upgrade` add a new one."
            if can_be_added
            else "Copy it from a backup."
        )
        if slip:
            cure = f'If it is now "{slip}", rename it back.'
        self.campaign.problems.append(Problem(self.archive.name, f'the sheet "{table.name}" is missing. {cure}'))
        return None

    def _renamed(self, table: Table, likeness: float) -> str | None:
        """The sheet that one of ours has probably become: it holds our Excel table, or has much the same name."""
        ours = {*self.game.tables, *REPORTS, *self._views.values()}
        others = [each for each in self.archive.sheets if each not in ours and not self.own_names.is_recorded("", each)]
        for sheet, held in all_tables(self.archive).items():
            whole = (each for each in held if len(table.match(each.headers)) >= len(table.inputs))
            if sheet in others and any(table.code in each.name for each in whole):
                return sheet
        return nearest(table.name, others, likeness)

    def _warn_of_formulas(self, layout: Layout) -> None:
        first_in_column = {at: number for number, at in sorted(layout.input_formulas, reverse=True)}
        for at, number in first_in_column.items():
            text = "formulas in this column are read as last saved. If they may be stale, open the file and save it."
            self.campaign.warnings.append(Problem(layout.cell(number, at), text))

    def require_sound(self) -> None:
        if self.campaign.problems:
            raise OffseasonError(self.in_order(self.campaign.problems))

    def require_campaign(self) -> None:
        if self.campaign.is_handout:
            cure = "Send it to the GM, who takes its plans with: offseason import BOOK HANDOUT"
            raise OffseasonError(f"{self.path.name} is a player's handout. {cure}")

    def in_order(self, problems: list[Problem]) -> list[Problem]:
        """Sheet by sheet, and down each sheet."""
        sheets = {name: at for at, name in enumerate(self.archive.sheets)}

        def position(problem: Problem) -> tuple[int, int, int]:
            sheet, _, cell = problem.where.rpartition("!")
            parts = ["".join(run) for _, run in groupby(cell.partition(":")[0], str.isdigit)]
            letters, digits = parts if sheet and len(parts) == 2 else ("", "0")
            return sheets.get(sheet, -1), int(digits), column_number(letters)

        return sorted(dict.fromkeys(problems), key=position)

    def no_edits(self) -> Edits:
        """The list of a save that changes nothing, for more to be added to."""
        tabs = {name: tab for name, tab in self._views.items() if tab}
        tabs |= {name: layout.place.name for name, layout in self.layouts.items()}
        tables = {layout.table.code: layout.address for layout in self.layouts.values()}
        return Edits([], [], tabs, Addresses(tables, self._settings))

    def edits(self) -> Edits:
        """What saving would change, with any upgrade. Raises OffseasonError for whatever stands in its way."""
        edits, layouts = self.no_edits(), self.layouts
        drawing = None
        if self._upgrade:
            from offseason_batch.workbook.upgrade.drawing import Drawing

            with self.archive.reading():
                drawing = Drawing(self.archive, self.campaign, layouts, self._views, self._settings, self._upgrade)
            edits = Edits(drawing.edits, drawing.told, edits.tabs | drawing.view_tabs, drawing.addresses)
            layouts = drawing.layouts
        problems: list[Problem] = []
        for name, layout in layouts.items():
            renewal = drawing.renewals[name] if drawing else Renewal()
            edits.steps.extend(SheetEditor(self.campaign, layout, edits.addresses, renewal, problems).edits())
        if problems:
            raise OffseasonError(self.in_order(problems))
        edits.steps.extend(drawing.closing if drawing else ())
        with self.archive.reading():
            edits.steps.extend([DropResults(tab) for tab in self._sheets_of_formulas() if self._goes_stale(tab, edits)])
        return edits

    def _sheets_of_formulas(self) -> list[str]:
        """The views, whose results any edit may make stale. An older one that the GM made their own is one too."""
        kept = (each for name in (START, SHEET, *self.game.views) for each in clashes(name, self.archive.sheets))
        return list(dict.fromkeys(filter(None, (*self._views.values(), *kept))))

    def _goes_stale(self, tab: str, edits: Edits) -> bool:
        """Whether a sheet may read one that these edits write on. It errs toward yes."""
        changed = {edit.sheet for edit in edits.steps if isinstance(edit, SetCells)}
        tables = (each.name for each in edits.addresses.tables.values() if each.sheet in changed)
        # A quoted name may be spelt in several ways.
        signs = ("'!", "&apos;!", *(f"{sheet}!" for sheet in changed), *(f"{table}[" for table in tables))
        with self.archive.open(self.archive.sheets[tab]) as file:
            text = file.read()
        return bool(changed) and any(sign.encode() in text for sign in signs)

    def revised(self, edits: Edits) -> Archive:
        """What saving would write, in memory."""
        out = io.BytesIO()
        write_edits(self.archive, edits.steps, out)
        return Archive(self.archive.name, out.getvalue())

    def save(self, edits: Edits | None = None, out: Path | None = None) -> list[str]:
        """Returns what an upgrade added in the same save, which the command must pass on."""
        steps, upgraded, *_ = edits or self.edits()
        if out is None and (carrier := carrier_of(self.path)):
            carrier(steps)
            return upgraded
        in_place = out is None or (out.exists() and out.samefile(self.path))
        storage.replace(
            out or self.path,
            lambda file: write_edits(self.archive, steps, file),
            read_as=self.archive.data if in_place else None,
        )
        return upgraded

    def check_out(self, out: Path | None) -> None:
        """Excel will not open a file whose extension does not match what is in it."""
        if out and out.suffix.lower() != self.path.suffix.lower():
            raise WrongCall(f"--out must end in {self.path.suffix}, as the workbook does.")


def open_archive(path: Path) -> Archive:
    return Archive(path.name, read_file(path))


def is_handout(archive: Archive) -> bool:
    with archive.reading():
        return fold(HANDOUT_FOR) in read_settings(archive)


def find_sheet(archive: Archive, name: str) -> str | None:
    """A sheet that every Format has, in any letter case and spacing."""
    return OwnNames().find("", name, 1, archive.sheets)


def read_settings(archive: Archive) -> dict[str, str]:
    """Settings as text, by folded name. Empty for a workbook that is not one of ours."""
    if not (sheet := find_sheet(archive, SETTINGS)):
        return {}
    header, lines = split_at_header(SETTINGS_TABLE, SheetReader(archive, sheet, limits.ROWS).lines())
    at = {column: at for at, column in header.columns.items()} if header else {}
    names, values = at.get(Settings.setting, 0), at.get(Settings.value, 0)
    pairs = ((line.values.get(names, ""), line.values.get(values, "")) for line in lines)
    return {
        fold(name): value.shown if isinstance(value, Unreadable) else as_text(value)
        for name, value in pairs
        if isinstance(name, str)
    }


def _game_of(archive: Archive, settings: dict[str, str]) -> Game:
    if not (name := settings.get(fold(GAME_SETTING.header))):
        raise OffseasonError(
            f'{archive.name} has no "{SETTINGS}" sheet with the columns Setting and Value and a row Game. '
            "If it is an Offseason workbook, put that back. Otherwise make one with `offseason new` and import this."
        )
    if (version := OwnNames.of(settings).format) > FORMAT:
        raise OffseasonError(
            f"{archive.name} has Format {version}, and this Offseason reads up to Format {FORMAT}. Upgrade Offseason."
        )
    try:
        return find_game(name)
    except RuleError as error:
        raise OffseasonError([Problem(SETTINGS, str(error))]) from None
