"""The edits that add what a workbook lacks, and the words that tell the GM of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from offseason_batch.workbook.edits import Renewal
from offseason_batch.workbook.layout import Layout
from offseason_batch.workbook.own_names import SETTING, clashes, free_name
from offseason_batch.workbook.upgrade import views as drawn_views
from offseason_batch.workbook.upgrade.columns import Widened, with_new_columns, with_new_sheet
from offseason_batch.workbook.upgrade.guards import reconcile
from offseason_batch.workbook.upgrade.plan import Upgrade
from offseason_batch.xlsx.archive import Archive
from offseason_batch.xlsx.cells import SheetReader
from offseason_batch.xlsx.edit_list import (
    AddSheet,
    Arrange,
    CellEdit,
    DefineName,
    Edit,
    FitPages,
    SetCells,
    SetGuards,
    SetTable,
    TableColumn,
    WholeColumn,
)
from offseason_batch.xlsx.excel_table import all_tables
from offseason_batch.xlsx.frame import guards_in, pages_wide, read_frame
from offseason_templates.build import design, looks
from offseason_templates.build.addresses import Addresses
from offseason_templates.build.design import PRINT_AREA, PRINT_TITLES
from offseason_templates.build.dropdowns import Dropdowns, word_list
from offseason_templates.build.guards import Guard, kind_guards, table_guards, view_guards
from offseason_templates.build.looks import Format
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.formulas import bare
from offseason_templates.schema.page import REPORTS
from offseason_templates.schema.standard import SETTINGS, Settings
from offseason_templates.schema.view import LISTS, View

_MOST_NAMED = 6


class Drawing:
    """The edits that bring a workbook up to this Format.

    `edits` go before those of the rows, which are then worked out from `layouts`, `addresses` and `renewals`.

    `closing` goes after them, and `told` says what it all comes to.
    """

    def __init__(
        self,
        archive: Archive,
        campaign: Campaign,
        layouts: Mapping[str, Layout],
        views: Mapping[str, str | None],
        settings: Mapping[str, str],
        upgrade: Upgrade,
    ) -> None:
        self._archive, self._campaign, self._upgrade = archive, campaign, upgrade
        self.edits: list[Edit] = []
        self.closing: list[Edit] = []
        self.told: list[str] = []
        self.renewals: dict[str, Renewal] = {}
        defined = archive.defined_names()
        # Tables and defined names share one set of names.
        names = defined | {table.name: "" for tables in all_tables(archive).values() for table in tables}
        widened = {name: self._widen(layout, names) for name, layout in layouts.items()}
        self.layouts = {name: each.layout for name, each in widened.items()}
        tables = {layout.table.code: layout.address for layout in self.layouts.values()}
        self.addresses = Addresses(tables, {**settings, **upgrade.settings}, dict(names))
        self._dropdowns = self._read_lists(views[LISTS])

        drawers = design.views_of(campaign.game)
        self.view_tabs = {name: views[name] or self._free_tab(name) for name in drawers}
        pages = {name: replace(draw(), name=self.view_tabs[name]) for name, draw in drawers.items()}
        self._add_sheets(pages)
        for each in widened.values():
            self._draw_table(each)
        self._finish_settings()
        self._draw_views(pages, views)
        self._guard_tables(widened.values())
        self._draw_lists(views[LISTS])
        self._define(name for name in self.addresses.names if name not in names)
        self._tell_of_rows()

    def _free_tab(self, name: str) -> str:
        return free_name(name, self._archive.tabs)

    def _widen(self, layout: Layout, names: dict[str, str]) -> Widened:
        if layout.part:
            return with_new_columns(self._archive, layout, self._upgrade.taken[layout.table.name])
        code, taken = layout.table.code, {name.lower() for name in names}
        candidates = (code if number == 0 else f"Offseason{code}{number if number > 1 else ''}" for number in count())
        name = next(each for each in candidates if each.lower() not in taken)
        if name != code:
            self.told.append(f"You use the name {code} in formulas, so the table on {layout.place.name} is {name}.")
        names[name] = ""
        return with_new_sheet(layout, name)

    def _read_lists(self, sheet: str | None) -> Dropdowns:
        words: dict[int, list[str]] = {}
        formulas: dict[int, str] = {}
        for line in SheetReader(self._archive, sheet).lines() if sheet else ():
            for at in line.values.keys() | line.formulas.keys():
                words.setdefault(at, []).append(str(line.values.get(at)))
            if line.number == 2:
                formulas = line.formulas
        drawn = {at: word_list(each) for at, each in words.items()} | formulas
        return Dropdowns(self.addresses, sheet or self._free_tab(LISTS), drawn)

    def _add_sheets(self, pages: Mapping[str, View]) -> None:
        """Each new tab follows the one that it follows in a new workbook."""
        tabs = [(name, view.name, design.view_setup(view)) for name, view in pages.items()]
        tabs += [(name, each.place.name, self._setup(each)) for name, each in self.layouts.items()]
        reports = [tab for name in REPORTS for tab in clashes(name, self._archive.sheets)]
        previous, added = reports[-1] if reports else None, []
        for name, tab, setup in tabs:
            if tab not in self._archive.sheets:
                self.edits.append(AddSheet(tab, previous, setup))
                added.append(tab)
                self._tell_of_stand_in("sheet", name, tab)
            previous = tab
        if added:
            self.told.insert(0, f"Added {_listed('sheet', added, None)}.")

    def _tell_of_stand_in(self, noun: str, name: str, given: str, where: str = "") -> None:
        if given != name:
            self.told.append(f'{where}Your own {noun} "{name}" is left as it is. Ours is called "{given}".')

    def _draw_table(self, widened: Widened) -> None:
        layout, added, passed = widened
        sheet, top, table = layout.place.name, layout.header.row, layout.excel_table
        rows = self._campaign.tables[layout.table.name]
        new = {at: layout.header.columns[at] for at in added}
        outdated = self._outdated(layout)
        self.renewals[layout.table.name] = Renewal(frozenset(added), outdated)
        if added:
            made_up = {at: text for at, text in passed.items() if at not in layout.header.texts}
            headers: dict[int, CellEdit] = {**made_up, **{at: layout.header.texts[at] for at in added}}
            formats = {(top, at): design.header_format(column) for at, column in new.items()}
            whole = {
                at: WholeColumn(
                    design.width_of(column, layout.header.texts[at], (row.get(column) for row in rows)),
                    None if column.formula else design.body_format(column),
                    column.hidden,
                )
                for at, column in new.items()
            }
            heights = {} if layout.part else {top: design.HEADER_HEIGHT}
            self.edits += [SetCells(sheet, {top: headers}, formats), Arrange(sheet, whole, heights)]
        if table:
            columns = {at: TableColumn(text) for at, text in passed.items()}
            if self._upgrade.earlier:
                ours = {at: column for at, column in layout.header.columns.items() if at in table.headers}
                columns |= {
                    at: TableColumn(table.headers[at], None, design.body_format(each)) for at, each in ours.items()
                }
            renewed = [at for at, old in outdated.items() if at in table.formulas and table.formulas[at].text in old]
            for at in (at for at in (*added, *renewed) if at <= table.area.right):
                column = layout.header.columns[at]
                formula = column.formula and self.addresses.column_formula(layout.table, column.formula)
                columns[at] = TableColumn(layout.header.texts[at], formula, design.body_format(column))
            if columns:
                self.edits.append(SetTable(sheet, table.name, table.area, columns))
        self._fit_for_printing(layout)
        if layout.part:
            self._tell_of_columns(widened, outdated)

    def _setup(self, layout: Layout) -> design.Setup:
        records = [row.cells for row in self._campaign.tables[layout.table.name]]
        return design.table_setup(layout.table, design.table_widths(layout.table, records))

    def _fit_for_printing(self, layout: Layout) -> None:
        """Format 1 squeezed every table onto one page's width. A sheet that the GM has set up otherwise stays so."""
        sheet, table = layout.place.name, layout.table
        if layout.part and not (self._upgrade.earlier and self._prints_as_shipped(sheet, layout.part)):
            return
        wide = self._setup(layout).pages_wide
        if layout.part and wide > 1:
            self.edits.append(FitPages(sheet, wide))
        if wide > 1 or not layout.part:
            titles = design.table_print_titles(table, sheet, layout.header.row, wide)
            self.edits.append(DefineName(PRINT_TITLES, titles, sheet))
        if area := design.print_area(table, sheet, max(layout.header.texts)):
            self.edits.append(DefineName(PRINT_AREA, area, sheet))

    def _prints_as_shipped(self, sheet: str, part: str) -> bool:
        archive = self._archive
        names = archive.xml(archive.main).iter("{*}definedName")
        with_areas = {each.get("localSheetId") for each in names if each.get("name") == PRINT_AREA}
        return str(list(archive.tabs).index(sheet)) not in with_areas and pages_wide(read_frame(archive, part)) == 1

    def _outdated(self, layout: Layout) -> dict[int, frozenset[str]]:
        """The formulas in each grey column that are as an earlier Format had them, or ours with a reference lost."""
        earlier = self._upgrade.earlier.table(layout.table.name).formulas if self._upgrade.earlier else {}
        shown, filled = set(layout.calculated.values()), layout.excel_table.formulas if layout.excel_table else {}
        outdated = {}
        for position, at in enumerate(layout.calculated_positions):
            column = layout.header.columns[at]
            ours = bare(self.addresses.column_formula(layout.table, column.formula or "") or "")
            was = bare(earlier.get(column.header, ours))
            held = {cells[position][0] for cells in shown if position < len(cells)}
            held |= {text for (_, each), text in layout.other_formulas.items() if each == at}
            held |= {filled[at].text} if at in filled else set()
            patterns = {text: ".+".join(map(re.escape, bare(text).split("#REF!"))) for text in held if text}
            old = {
                text
                for text, pattern in patterns.items()
                if bare(text) != ours and any(re.fullmatch(pattern, each) for each in (ours, was))
            }
            if old and ours:
                outdated[at] = frozenset(old)
        return outdated

    def _tell_of_columns(self, widened: Widened, outdated: Iterable[int]) -> None:
        layout, added, passed = widened
        sheet, texts = layout.place.name, layout.header.texts
        if shown := [texts[at] for at in added if not layout.header.columns[at].hidden]:
            self.told.append(f"{sheet}: added {_listed('column', shown, None)}.")
        if len(shown) < len(added):
            self.told.append(f"{sheet}: added hidden working for its formulas, at the right.")
        for at in added:
            self._tell_of_stand_in("column", layout.header.columns[at].header, texts[at], f"{sheet}: ")
        if passed:
            cells = f"your cells in {_listed('column', list(map(column_letter, passed)))}"
            self.told.append(f"{sheet}: {cells} have not moved, but are now in the table, so sorting it moves them.")
        if layout.excel_table and (outside := [texts[at] for at in added if at > layout.excel_table.area.right]):
            reason = "since the table cannot grow over what you have beside it"
            self.told.append(f"{sheet}: sorting would leave behind {_listed('column', outside, None)}, {reason}.")
        if outdated:
            self.told.append(f"{sheet}: renewed the formula of {_listed('column', [texts[at] for at in outdated])}.")

    def _finish_settings(self) -> None:
        """Each added row is written under its stand-in, if it has one, and with its own number format."""
        layout, added = self.layouts[SETTINGS], self._upgrade.settings
        name_at, value_at = layout.positions[Settings.setting.header], layout.positions[Settings.value.header]
        for name, given in added.items():
            row, setting = self._campaign.find(SETTINGS, name), self._campaign.game.settings[name]
            assert row is not None
            cells = {row.number: {name_at: given, value_at: row.get(Settings.value)}}
            formats = {(row.number, value_at): Format(looks.TEXT, setting.number_format)}
            self.closing.append(SetCells(layout.place.name, cells, formats))
        if added:
            self.told.append(f"{layout.place.name}: added {', '.join(added.values())}.")
        for name, given in added.items():
            self._tell_of_stand_in(SETTING, name, given, f"{layout.place.name}: ")

    def _draw_views(self, pages: Mapping[str, View], views: Mapping[str, str | None]) -> None:
        earlier = self._upgrade.earlier.views if self._upgrade.earlier else {}
        for name, view in pages.items():
            if not views[name]:
                self.edits += drawn_views.draw(view, self.addresses)
            elif name in earlier:
                self.edits += drawn_views.redraw(self._archive, view, self.addresses, earlier[name])
                self.told.append(f"{view.name}: drawn afresh, with what you had picked or typed in its boxes.")
            else:
                continue
            self.edits.append(SetGuards(view.name, list(view_guards(view, self._dropdowns))))

    def _guard_tables(self, tables: Iterable[Widened]) -> None:
        changed = []
        for layout, added, _ in tables:
            wanted = list(table_guards(layout.table, self.addresses, self._dropdowns))
            if layout.table.name == SETTINGS:
                wanted += self._settings_guards(layout)
            held = guards_in(read_frame(self._archive, layout.part)) if layout.part else []
            earlier = self._upgrade.earlier.table(layout.table.name) if self._upgrade.earlier else None
            edit = reconcile(
                layout.place.name, held, wanted, layout.header.columns, earlier, self._dropdowns.word_ranges()
            )
            if edit.added or edit.removed:
                self.edits.append(edit)
                if layout.part and (edit.removed or not added):
                    changed.append(layout.place.name)
        if changed:
            self.told.append(f"Brought up to date the help, dropdowns and red cells of {_listed('sheet', changed)}.")

    def _settings_guards(self, layout: Layout) -> list[Guard]:
        letter = column_letter(layout.positions[Settings.value.header])
        rows = ((self._campaign.find(SETTINGS, name), each) for name, each in self._campaign.game.settings.items())
        cells = ((f"{letter}{row.number}", each.kind) for row, each in rows if row)
        return [guard for where, kind in cells for guard in kind_guards(where, kind, self._dropdowns)]

    def _draw_lists(self, sheet: str | None) -> None:
        view = self._dropdowns.view
        if not view.cells:
            return
        if not sheet:
            # It goes with the other new sheets, since their dropdowns name it.
            self.edits.insert(0, AddSheet(view.name, list(self._archive.tabs)[-1], design.view_setup(view)))
            self.told.append(f"Added the hidden sheet {view.name}, which feeds the dropdowns.")
        self.edits += drawn_views.draw(view, self.addresses)

    def _define(self, names: Iterable[str]) -> None:
        """Define the names that the new guards use, once the sheets are there and before the guards are."""
        guards = [guard.text for edit in self.edits if isinstance(edit, SetGuards) for guard in edit.added]
        used = [name for name in names if any(name in text for text in guards)]
        position = sum(isinstance(edit, AddSheet) for edit in self.edits)
        self.edits[position:position] = [DefineName(name, self.addresses.names[name]) for name in used]

    def _tell_of_rows(self) -> None:
        for name, (added, changed) in self._upgrade.rows.items():
            layout = self.layouts[name]
            if added and layout.part:
                self.told.append(f"{layout.place.name}: added {_listed('row', added)}.")
            if changed:
                rows = _listed("row", changed)
                self.told.append(f"{layout.place.name}: brought up to date what you had left as shipped in {rows}.")


def _listed(noun: str, names: Sequence[str], most: int | None = _MOST_NAMED) -> str:
    """Such as: the columns Season, Notes."""
    more = f" and {len(names) - most:,} more" if most and len(names) > most else ""
    return f"the {noun}{'s' if len(names) > 1 else ''} {', '.join(names[:most])}{more}"
