"""Carrying out a list of edits on a workbook's file, and copying every other part byte for byte."""

import copy
import io
import shutil
import zipfile
from collections.abc import Iterable
from functools import partial
from typing import IO

from lxml import etree

from offseason_batch.xlsx import frame
from offseason_batch.xlsx.archive import Archive, Element, SyntaxCheck, relationships_part, serialize
from offseason_batch.xlsx.edit_list import (
    AddSheet,
    Arrange,
    ClearSheet,
    DefineName,
    DropResults,
    Edit,
    FitPages,
    SetCells,
    SetFilter,
    SetGuards,
    SetTable,
)
from offseason_batch.xlsx.excel_table import add_table, change_table, tables_on
from offseason_batch.xlsx.package import CONTENT_TYPES, FILTERED, Package
from offseason_batch.xlsx.patch import SheetPatch, patched
from offseason_batch.xlsx.styles import Styles
from offseason_templates.schema.cells import fixed
from offseason_templates.schema.formulas import on_sheet

_BLOCK = 128 * 1024


class _Changes:
    """Edits sorted by the part that they change. Rows wait in `patches`, to be changed as they stream past."""

    def __init__(self, archive: Archive) -> None:
        self.package = Package(archive)
        self.patches: dict[str, SheetPatch] = {}
        self._styles = Styles(self.package)
        self._tables: dict[str, str] = {}

    def take(self, edit: Edit) -> None:
        match edit:
            case SetCells():
                self._patch(edit.sheet).take(edit)
            case DropResults():
                self._patch(edit.sheet).drop_results = True
            case ClearSheet():
                frame.clear(self._frame(edit.sheet))
                self._patch(edit.sheet).drop_rows = True
            case SetFilter():
                frame.set_filter(self._frame(edit.sheet), edit.area)
                self.package.define_name(FILTERED, on_sheet(edit.sheet, fixed(edit.area)), edit.sheet)
            case SetTable():
                change_table(self.package.edit(self._table_part(edit)), edit, self._styles)
            case AddSheet():
                frame.set_up(empty := self.package.add_sheet(edit.sheet, edit.after, edit.setup.hidden), edit.setup)
                self._patch(edit.sheet).frame = empty
            case Arrange():
                frame.set_columns(self._frame(edit.sheet), edit.columns, self._styles)
                frame.set_merged(self._frame(edit.sheet), edit.merged, edit.unmerged)
                self._patch(edit.sheet).heights.update(edit.heights)
            case SetGuards():
                frame.remove_guards(self._frame(edit.sheet), edit.removed)
                frame.add_guards(self._frame(edit.sheet), edit.added, self._styles)
            case FitPages():
                frame.fit_pages(self._frame(edit.sheet), edit.wide)
            case DefineName():
                self.package.define_name(edit.name, edit.formula, edit.sheet)

    def _patch(self, sheet: str) -> SheetPatch:
        return self.patches.setdefault(self.package.sheets[sheet], SheetPatch(self._styles))

    def _frame(self, sheet: str) -> Element:
        patch = self._patch(sheet)
        if patch.frame is None:
            patch.frame = frame.read_frame(self.package.archive, self.package.sheets[sheet])
        return patch.frame

    def _table_part(self, edit: SetTable) -> str:
        if edit.name not in self._tables:
            held = {each.name: each.part for each in tables_on(self.package.archive, self.package.sheets[edit.sheet])}
            self._tables[edit.name] = held.get(edit.name) or add_table(self.package, self._frame(edit.sheet), edit)
        return self._tables[edit.name]


def write_edits(archive: Archive, edits: Iterable[Edit], out: IO[bytes]) -> None:
    """Write the edited workbook, then read it back to be sure that it is whole."""
    with archive.reading(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as target:
        changes = _Changes(archive)
        for edit in edits:
            changes.take(edit)
        changes.package.ask_to_recalculate()
        parts = list(dict.fromkeys((*archive.zip.NameToInfo, *changes.package.changed)))
        chain = archive.related_part("calcChain")
        # Only once the sheets are written is it known whether they need a new style, or have lost a formula.
        last = {
            archive.related_part("styles"),
            *((chain, CONTENT_TYPES, relationships_part(archive.main)) if chain else ()),
        }
        for part in parts:
            if part not in last:
                _write_part(archive, changes, part, target)
        if chain and any(patch.removed_a_formula for patch in changes.patches.values()):
            changes.package.forget_chain(chain)
            parts.remove(chain)
        for part in parts:
            if part in last:
                _write_part(archive, changes, part, target)
    _verify(archive, out, parts, {*changes.patches, *changes.package.changed})


def _write_part(archive: Archive, changes: _Changes, part: str, target: zipfile.ZipFile) -> None:
    entry, root = archive.zip.NameToInfo.get(part), changes.package.changed.get(part)
    if patch := changes.patches.get(part):
        source = archive.zip.open(part) if root is None else io.BytesIO(serialize(root))
        with source, target.open(part, "w") as sink:
            for piece in patched(source, patch):
                sink.write(piece)
    elif root is not None:
        target.writestr(part, serialize(root))
    elif entry:
        same = copy.copy(entry)
        same.extra = b""
        # A part that is opened by its entry would be packed at the usual level, which takes three times as long.
        same._compresslevel = target.compresslevel  # type: ignore[attr-defined]
        with archive.zip.open(entry) as source, target.open(same, "w") as sink:
            shutil.copyfileobj(source, sink, _BLOCK)


def _verify(archive: Archive, out: IO[bytes], parts: Iterable[str], changed: set[str]) -> None:
    out.flush()
    check = SyntaxCheck()
    try:
        with zipfile.ZipFile(out) as written:
            for name in parts:
                with written.open(name) as part:
                    blocks = iter(partial(part.read, _BLOCK), b"")
                    if name in changed:
                        check.require_well_formed(blocks)
                        continue
                    # Reading a part to its end checks it against its checksum.
                    for _ in blocks:
                        pass
                if written.getinfo(name).CRC != archive.zip.getinfo(name).CRC:
                    raise zipfile.BadZipFile(f"{name} differs")
    except (zipfile.BadZipFile, etree.XMLSyntaxError, ValueError, KeyError) as error:
        raise OSError(0, f"the new file did not read back correctly ({error})") from None
