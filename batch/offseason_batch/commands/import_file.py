"""`offseason import`: add the rows of some files to the workbook, or refuse them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offseason_batch.commands.arguments import table_named
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.importing.additions import Additions
from offseason_batch.importing.file_rows import FileReader, ImportedRow
from offseason_batch.importing.leaving_out import Part, Sieve
from offseason_batch.importing.merging import Merger
from offseason_batch.importing.sources import Source, read_sources
from offseason_batch.importing.table_files import decoded_text
from offseason_batch.importing.undated import date_undated
from offseason_batch.importing.understood import understood
from offseason_batch.reports.news import News, Report, Section, some_of
from offseason_batch.reports.saving import save
from offseason_batch.sharing.plan_text import PAGE_MARK, holds_plans, read_plans
from offseason_batch.workbook.edits import report_disagreement
from offseason_batch.workbook.workbook import Workbook, is_handout
from offseason_rules.core.wording import counted
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.standard import PLANS

# Each attempt of --skip-bad may stop at its limit of problems, so this bounds the work for a text that is all wrong.
MOST_ATTEMPTS = 10
_MOST_REPEATS = 3
# A cell in one of these may quote a player's plans, but the file is still a table.
_TABLES = (".csv", ".tsv", ".json")


@dataclass(frozen=True)
class Options:
    sheet: str | None = None
    replace: bool = False
    add_unknown: bool = False
    encoding: str | None = None
    dry_run: bool = False
    skip_bad: bool = False


def import_files(path: Path, files: Sequence[Path], options: Options) -> Report:
    sources = read_sources(files)
    if any(_is_returned(source, options) for source in sources):
        return _take_back(path, sources, options)
    sieve = Sieve()
    attempts = 0
    while True:
        # Each attempt starts afresh, so that nothing is left of what was read for a character who is then left out.
        attempt = _Attempt(Workbook(path), options, sieve)
        attempts += 1
        try:
            attempt.add(sources)
        except WrongCall:
            raise
        except OffseasonError as error:
            if not (options.skip_bad and attempts < MOST_ATTEMPTS and sieve.leave_out(error.problems)):
                raise
        else:
            return attempt.finish(some_of([source.name for source in sources]))


def _is_returned(source: Source, options: Options) -> bool:
    """Whether a file comes from a player: their workbook, or the text of the plans that they picked on their page."""
    if source.is_workbook:
        return is_handout(source.archive())
    if PAGE_MARK.encode() in source.data:
        cure = "Ask them to press Copy or Save as a file under Send your plans, and to send you that."
        raise OffseasonError(f"{source.name} is a player's page itself, which never holds their plans. {cure}")
    if source.path.suffix.lower() in _TABLES:
        return False
    try:
        return holds_plans(decoded_text(source, options.encoding))
    except OffseasonError:
        # It is reported among the problems of the other files.
        return False


def _take_back(path: Path, sources: Sequence[Source], options: Options) -> Report:
    from offseason_batch.sharing.returning import take_back, take_sent

    if other := next((source for source in sources if not _is_returned(source, options)), None):
        raise WrongCall(f"{other.name} is no player's handout. Import handouts by themselves.")
    workbook = Workbook(path, with_ledger=True)
    workbook.require_campaign()
    before = _new_rows(workbook)
    reports = []
    for source in sources:
        if source.is_workbook:
            reports.append(take_back(workbook, source.archive()))
        else:
            sent = read_plans(source.name, decoded_text(source, options.encoding))
            reports += [take_sent(workbook, source.name, each) for each in sent]
    sections = tuple(section for news, _ in reports for section in news.sections)
    news = News("\n".join(news.headline for news, _ in reports), sections, most_lines=None)
    return Report(
        _saved(workbook, news, _new_rows(workbook) != before, options), [each for _, told in reports for each in told]
    )


def _new_rows(workbook: Workbook) -> Counter[str]:
    return Counter(row.table.name for rows in workbook.campaign.tables.values() for row in rows if not row.number)


def _saved(workbook: Workbook, news: News, has_changes: bool, options: Options) -> News:
    """Save the workbook. A dry run goes as far as working out the edits, since that may yet find a problem."""
    if options.dry_run:
        if has_changes:
            workbook.edits()
        return replace(news, headline=f"Dry run: nothing was written. {news.headline}", most_lines=None)
    return save(workbook, news) if has_changes else news


class _Attempt:
    """One try at adding the files to a workbook, without what the sieve holds back."""

    def __init__(self, workbook: Workbook, options: Options, sieve: Sieve) -> None:
        workbook.require_campaign()
        self._workbook, self._options, self._sieve = workbook, options, sieve
        self._merger = Merger(workbook.campaign, options.replace)
        self._additions = Additions(workbook)
        self._rows: list[ImportedRow] = []
        self._undated = 0

    def add(self, sources: Sequence[Source]) -> None:
        campaign, options = self._workbook.campaign, self._options
        wanted = table_named(campaign, options.sheet) if options.sheet else None
        reader = FileReader(self._workbook, wanted, options.add_unknown, self._sieve)
        with self._additions:
            for source in sources:
                self._rows += self._read(reader, source)
            self._undated = len(date_undated(campaign, (imported.row for imported in self._rows)))
            self._merger.merge(self._rows)
            if campaign.game.importing.complete:
                campaign.game.importing.complete(campaign, [imported.row for imported in self._rows])
            self._additions.check()
            for imported in self._rows:
                for header, value in imported.results.items():
                    # What a plan will give depends on other sheets, which may be imported later.
                    if value is not None and imported.row.table.name != PLANS:
                        report_disagreement(campaign, imported.row, imported.row.table.by_header[header], value)

    def _read(self, reader: FileReader, source: Source) -> list[ImportedRow]:
        """A file that cannot be read at all is one problem among those of the others."""
        problems, whole = self._workbook.campaign.problems, Part("", source.name)
        if not self._sieve.lets_through(whole):
            return []
        before = len(problems)
        try:
            rows = reader.read(source, self._options.encoding)
        except OffseasonError as error:
            rows = []
            problems[before:] = error.problems
        self._sieve.met_file(whole, problems[before:])
        return rows

    def finish(self, names: str) -> Report:
        workbook, sieve = self._workbook, self._sieve
        lines = [f"{name}: {counted(count, 'row')} added" for name, count in _new_rows(workbook).items()]
        lines += self._merger.lines_on_held_rows()
        if self._undated:
            coming = workbook.game.period.turn
            lines.append(f"{PLANS}: {counted(self._undated, 'row')} had no date, which means the coming {coming}")
        if sieve.problems and not lines:
            raise OffseasonError(sieve.problems)
        headline = f"{'Read' if self._options.dry_run else 'Imported'} {names}."
        shown = understood(workbook.campaign, [each.row for each in self._rows]) if self._options.dry_run else []
        sections = (*shown, Section("Changes", lines), self._merger.overwritten(), Section("Left out", sieve.names))
        news = News(headline if lines else f"{names} has no rows to import.", sections)
        if sieve.problems:
            news = replace(news, most_lines=None)
        warnings = [*_without_repeats(self._additions.warnings), *sieve.problems]
        return Report(_saved(workbook, news, bool(lines), self._options), warnings)


def _without_repeats(warnings: Sequence[Problem]) -> list[Problem]:
    """A guess that was made all through a file is told once."""
    times = Counter(each.text for each in warnings)
    first = {each.text: each for each in reversed(warnings)}
    return [
        each._replace(text=f"{each.text} (and in {times[each.text] - 1:,} more places)")
        if times[each.text] > _MOST_REPEATS
        else each
        for each in warnings
        if times[each.text] <= _MOST_REPEATS or first[each.text] is each
    ]
