"""Making rows of whatever file is imported, and working out which sheet they are for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from offseason_batch.errors import OffseasonError
from offseason_batch.importing.leaving_out import Part, Sieve
from offseason_batch.importing.sources import Source
from offseason_batch.importing.table_files import SEPARATORS, Grid, decoded_text, text_grid, workbook_grids
from offseason_batch.workbook.workbook import Workbook
from offseason_batch.xlsx.archive import Archive
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold, nearest, tidy
from offseason_rules.core.page_markup import split_lines
from offseason_templates.campaign.grid import Header, RowReader, best_header
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.cells import HEADER_ROW, UNCALCULATED, Line, Unreadable, column_letter
from offseason_templates.schema.columns import header_key
from offseason_templates.schema.events import MEMORY
from offseason_templates.schema.importing import OtherColumn, Piece
from offseason_templates.schema.kinds import Number
from offseason_templates.schema.standard import (
    ACTIVITY,
    CHARACTERS,
    LEDGER,
    NAME,
    NOTES,
    PLANS,
)
from offseason_templates.schema.tables import Table

_PROSE = (".txt", ".md", ".markdown", ".text", ".json", ".jsonl", ".db")
# How many characters of a text show what kind it is.
_START = 10_000


@dataclass
class ImportedRow:
    """A row from the file. `headers` are the columns that it came with, and `results` its calculated values."""

    row: Row
    headers: Sequence[str]
    results: dict[str, Value] = field(default_factory=dict)


def _has_key(table: Table, header: Header) -> bool:
    """Whether the headers are enough to say which of a sheet's rows is meant."""
    present = {column.header for column in header.columns.values()}
    return bool(table.key) and all(column.header in present for column in table.key if column.required)


class FileReader:
    """Reads a file's rows for the sheet `wanted`, or for whichever sheets they fit."""

    def __init__(self, workbook: Workbook, wanted: Table | None, add_unknown: bool, sieve: Sieve) -> None:
        self._workbook, self._campaign = workbook, workbook.campaign
        self._wanted, self._add_unknown, self._sieve = wanted, add_unknown, sieve
        self._hooks = workbook.game.importing

    def read(self, source: Source, encoding: str | None) -> list[ImportedRow]:
        if source.is_workbook:
            return self._from_workbook(source.archive())
        text = decoded_text(source, encoding)
        read_prose = self._hooks.read_text if source.path.suffix.lower() in _PROSE else None
        if read_prose and not self._starts_as_table(text) and self._hooks.may_be_text(text[:_START]):
            return self._from_pieces(read_prose(self._campaign, text, Place(source.name), self._add_unknown))
        grid = text_grid(source, text, self._campaign.game)
        return self._imported_rows(grid, *self._table_of(grid))

    def _from_pieces(self, pieces: Iterable[Piece]) -> list[ImportedRow]:
        imported_rows = []
        for name, where, read in pieces:
            if self._sieve.lets_through(part := Part(name, where)):
                before = len(self._campaign.problems)
                rows = read()
                self._sieve.met(part, self._campaign.problems[before:], rows)
                imported_rows += [ImportedRow(row, list(row.cells)) for row in rows]
        return imported_rows

    def _starts_as_table(self, text: str) -> bool:
        """Whether a text has a header row. Excel's Unicode Text and Tab Delimited files end in .txt too."""
        top = [line for line in split_lines(text[:_START])[:HEADER_ROW] if not line.startswith(f"{NOTES.header}: ")]
        for table in self._campaign.game.tables.values():
            separators = "\t,;" if table.owner else SEPARATORS
            lines = [Line(0, dict(enumerate(line.split(each))), {}) for line in top for each in separators]
            columns = list(header.columns.values()) if (header := best_header(table, lines)) else []
            needed = [table.owner] if table.owner else [each for each in table.inputs if each.required]
            if len(columns) > (1 if table.owner else 2) and all(each in columns for each in needed):
                return not text.lstrip().startswith(("{", "[{"))
        return False

    def _from_workbook(self, archive: Archive) -> list[ImportedRow]:
        grids = [(grid, reader) for grid, reader in workbook_grids(archive) if grid.lines]
        every = self._campaign.game.tables.values()
        tables = (
            [self._wanted] if self._wanted else [each for each in every if not each.reference and each.name != LEDGER]
        )
        named = [pair for pair in grids for table in tables if header_key(pair[0].title) == header_key(table.name)]
        usable = named or [pair for pair in grids if self._candidates(pair[0])] or grids[:1]
        if not named and len(usable) > 1:
            names = " and ".join(f'"{grid.title}"' for grid, _ in usable)
            raise OffseasonError(
                f"{archive.name}: {names} could each be meant. Name each sheet after the one it goes to."
            )
        imported_rows = []
        for grid, reader in usable:
            table, header = self._table_of(grid)
            for area in reader.merged:
                if area.bottom > header.row:
                    self._campaign.problems.append(
                        Problem(f"{grid.name}!{area}", "these cells are merged. Unmerge them.")
                    )
            imported_rows += self._imported_rows(grid, table, header)
        left = [f'"{grid.title}"' for grid, reader in grids if (grid, reader) not in usable]
        if left and not self._wanted:
            self._campaign.warnings.append(
                Problem(archive.name, f"not imported: {', '.join(left)}. Use --sheet for one.")
            )
        return imported_rows

    def _candidates(self, grid: Grid) -> list[tuple[Table, Header]]:
        top = [line for line in grid.lines[:HEADER_ROW] if line.number <= HEADER_ROW]
        tables = [self._wanted] if self._wanted else self._campaign.game.tables.values()
        return [(table, header) for table in tables if (header := best_header(table, top))]

    def _table_of(self, grid: Grid) -> tuple[Table, Header]:
        """The sheet that a grid is named after, or else the one whose columns it has."""

        def fit(candidate: tuple[Table, Header]) -> tuple[bool, bool, bool, int, bool]:
            table, header = candidate
            present = {column.header for column in header.columns.values()}
            if table.name == PLANS and ACTIVITY.header in present:
                # A plan may leave its date to be understood.
                present |= {self._campaign.game.period.name}
            lacking = sum(column.required and column.header not in present for column in table.inputs)
            is_usable = lacking <= any(column.formula for column in header.columns.values())
            is_named = is_usable and header_key(table.name) == header_key(grid.title)
            return (
                is_named,
                is_usable,
                is_usable or _has_key(table, header),
                len(present) - lacking,
                not table.reference,
            )

        # A lone column of names fits every sheet that has a row for each character, but says most of Characters.
        found = self._candidates(grid)
        candidates = [pair for pair in found if pair[0].since == 1 or len(pair[1].columns) > 1] or found
        # A table that updates a few cells may lack required columns. It belongs to the sheet that knows its headers.
        keyed = [header.columns.keys() for table, header in candidates if _has_key(table, header)]
        candidates = [
            pair for pair in candidates if fit(pair)[0] or not any(pair[1].columns.keys() < known for known in keyed)
        ]
        candidates.sort(key=fit, reverse=True)
        if not candidates:
            table = self._wanted or self._campaign.game.sheets[0]
            example = ", ".join(column.header for column in table.inputs if column.required)
            raise OffseasonError(f"{grid.name}: no header row was found. One for {table.name} has at least: {example}.")
        is_named, _, _, columns_known, _ = fit(candidates[0])
        for table, header in candidates:
            # Names beside columns that no sheet has, such as Melee and Swim, are a roster.
            is_roster = table.name == CHARACTERS and NAME in header.columns.values() and header.own
            if is_roster and not is_named and columns_known <= 1:
                return table, header
        if len(candidates) > 1 and fit(candidates[0]) == fit(candidates[1]):
            names = " or ".join(table.name for table, _ in candidates[:2])
            raise OffseasonError(f"{grid.name}: these columns could be for {names}. Say which with --sheet.")
        if (name := candidates[0][0].name) in (LEDGER, MEMORY):
            raise OffseasonError(f"{grid.name}: only runs write the {name}, or undo could not trust it.")
        return candidates[0]

    def _imported_rows(self, grid: Grid, table: Table, header: Header) -> list[ImportedRow]:
        campaign = self._campaign
        reader = RowReader(campaign, table, header, grid.name)
        headers = [column.header for column in reader.inputs.values()]
        theirs = {fold(text) for text in self._workbook.layouts[table.name].header.own.values()}
        owner_at = next((at for at, column in header.columns.items() if column is table.owner), 0)
        parts = []
        for line in grid.lines:
            owner = line.values.get(owner_at)
            part = Part(tidy(owner) if isinstance(owner, str) else "", reader.place.cell(line.number))
            if line.number > header.row and line.values != header.texts and self._sieve.lets_through(part):
                parts.append((part, line))
        others = {at: text for at, text in header.own.items() if fold(text) not in theirs and table.name == CHARACTERS}
        refused = self._survey(grid, header, others, [line for _, line in parts])
        imported_rows, extras, unused, taken = [], [], set(), set()
        for part, line in parts:
            before = len(campaign.problems)
            self._check_width(grid, header, line)
            if (row := reader.read(line)) is None:
                if not others.keys().isdisjoint(line.values):
                    campaign.warnings.append(Problem(part.where, "this row has no Name, and was not imported"))
                self._sieve.met(part, campaign.problems[before:])
                continue
            results = self._results(row, header, line)
            if self._hooks.infer:
                self._hooks.infer(campaign, row, results)
            kept = {name: value for name, value in (row.own or {}).items() if fold(name) in theirs}
            row.own = {name: value for name, value in (row.own or {}).items() if name not in kept}
            more, used = self._hooks.widen(campaign, row, self._add_unknown) if self._hooks.widen else ([], set())
            for at, content in line.values.items():
                if content is UNCALCULATED and others.get(at) in used:
                    where = reader.place.cell(line.number, others[at])
                    campaign.problems.append(Problem(where, f"{others[at]} {UNCALCULATED.complaint}"))
            unused |= row.own.keys() - used - refused
            taken |= used | kept.keys()
            row.own = kept or None
            imported_rows.append(
                ImportedRow(row, [*headers, *(each for each in row.cells if each not in headers)], results)
            )
            self._sieve.met(part, campaign.problems[before:], [row, *more])
            extras += [ImportedRow(each, list(each.cells)) for each in more]
        campaign.problems += header.duplicates(grid.name, taken)
        self._report_columns(table, header, reader.place, unused, [imported.row for imported in imported_rows])
        if self._add_unknown and self._hooks.admit:
            self._hooks.admit(campaign, [imported.row for imported in imported_rows])
        return imported_rows + extras

    def _survey(self, grid: Grid, header: Header, others: dict[int, str], lines: list[Line]) -> set[str]:
        """Show the game a roster's other columns, and return the headers that it refused."""
        if not self._hooks.survey:
            return set()
        columns = {
            at: OtherColumn(text, f"{grid.name}!{column_letter(at)}{header.row}", []) for at, text in others.items()
        }
        for line in lines:
            for at, content in line.values.items():
                if at in columns:
                    columns[at].cells.append(content.shown if isinstance(content, Unreadable) else content)
        return self._hooks.survey(self._campaign, [each for each in columns.values() if each.cells], self._add_unknown)

    def _check_width(self, grid: Grid, header: Header, line: Line) -> None:
        if (at := max(line.values, default=0)) > max(header.texts):
            where = f"{grid.name}!{column_letter(at)}{line.number}"
            cure = "Give its column a header; or, if a cell holds the separator, put that cell in quotation marks."
            self._campaign.problems.append(Problem(where, f"this stands beyond the last header. {cure}"))

    def _results(self, row: Row, header: Header, line: Line) -> dict[str, Value]:
        """What the file gives for calculated columns, where it is typed and not itself a formula."""
        results: dict[str, Value] = {}
        for at, column in header.columns.items():
            content = line.values.get(at)
            if column.formula and content is not None and not isinstance(content, Unreadable):
                try:
                    results[column.header] = Number().read(content)
                except RuleError:
                    results[column.header] = str(content)
        return results

    def _report_columns(self, table: Table, header: Header, place: Place, unused: set[str], rows: list[Row]) -> None:
        absent = [column for column in table.inputs if column not in header.columns.values()]
        for name in sorted(unused):
            where = place.cell(header.row, name)
            if slip := nearest(name, (column.header for column in absent), 0.8):
                self._campaign.problems.append(Problem(where, f'unknown column "{name}". Did you mean "{slip}"?'))
            else:
                cure = f"To keep it, first add a column of that name to {table.name}."
                self._campaign.warnings.append(Problem(where, f'the column "{name}" was not imported. {cure}'))
        for column in absent:
            if column in table.key and column.required:
                self._campaign.problems.append(
                    Problem(place.cell(header.row), f'the column "{column.header}" is missing')
                )
                raise OffseasonError(self._campaign.problems[-1:])
