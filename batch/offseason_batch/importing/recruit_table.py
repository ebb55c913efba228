"""Reading the table that `offseason recruit --table` is given: one recruit to a row."""

from pathlib import Path

from offseason_batch import limits
from offseason_batch.errors import OffseasonError
from offseason_batch.importing.sources import read_sources
from offseason_batch.importing.table_files import decoded_text, text_grid, workbook_grids
from offseason_batch.workbook.workbook import open_archive
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import nearest, split_list, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.cells import Line, Unreadable, column_letter
from offseason_templates.schema.columns import AnyColumn, optional
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.kinds import TEXT, Whole, as_text
from offseason_templates.schema.standard import CHARACTERS, NAME, NOTES
from offseason_templates.schema.tables import Table, columns_of


class _Options:
    """The columns that stand for an option of the command. Any other is a --set."""

    name = NAME
    packages = optional("Packages", "", TEXT, spellings=("Career",))
    count = optional("Count", "", Whole(1, limits.RECRUITS))
    past_gauntlet = optional(
        "Past Gauntlet", "", Whole(0, 999), spellings=("Years", "Years Past Gauntlet", "Hermetic Age")
    )
    arts = optional("Arts", "", TEXT, spellings=("Preferred Arts",))
    wealth = optional("Wealth", "", TEXT)
    virtues = optional("Virtues", "", TEXT, spellings=("Virtues and Flaws", "Virtues & Flaws"))
    affinity = optional("Affinity", "", TEXT, spellings=("Affinities",))
    choices = optional("Choices", "", TEXT, spellings=("Language",))


_OPTIONS = Table("Recruits", "", columns_of(_Options))


def read_orders(path: Path, campaign: Campaign) -> list[tuple[str, Recruitment]]:
    """Each row's order, with its place for messages. A column that Characters lacks, such as House, goes to Notes."""
    game = campaign.game
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        grid, _ = next(workbook_grids(open_archive(path)))
    else:
        source = read_sources([path])[0]
        grid = text_grid(source, decoded_text(source, None), game)
    header, *lines = [line for line in grid.lines if line.values] or [Line(1, {}, {})]
    headers = {at: _text(grid.name, header, at) for at in header.values}
    columns = game.tables[CHARACTERS].match(headers) | _OPTIONS.match(headers)
    columns = _score_columns(campaign, headers) | columns
    if NAME not in columns.values() or not lines:
        example = "Name, Packages, Count" if game.has_package_steps else "Name, Past Gauntlet, Arts"
        raise OffseasonError(f"{grid.name} needs a first row such as {example}, and recruits below it.")
    if len(lines) > limits.RECRUITS:
        raise OffseasonError(f"{grid.name} has more than the limit of {limits.RECRUITS:,} recruits.")
    for at, text in headers.items():
        if at not in columns and (
            slip := nearest(text, [*_OPTIONS.by_header, *game.tables[CHARACTERS].by_header], 0.8)
        ):
            raise OffseasonError([Problem(_cell(grid.name, header, at), unknown("column", text, slip))])
        if at in columns and list(columns.values()).count(columns[at]) > 1:
            raise OffseasonError([Problem(_cell(grid.name, header, at), f"{columns[at].header} is given twice")])
    orders = [(f"{grid.name}, row {line.number}", _order(grid.name, line, headers, columns)) for line in lines]
    if sum(order.count for _, order in orders) > limits.RECRUITS:
        raise OffseasonError(f"{grid.name} has more than the limit of {limits.RECRUITS:,} recruits.")
    return orders


def _score_columns(campaign: Campaign, headers: dict[int, str]) -> dict[int, AnyColumn]:
    """A column for each header that names a skill or an ability, in a game whose --set takes those."""
    game = campaign.game
    if not game.has_package_steps:
        return {}
    subjects = (game.tables[track.table].key[1].names for track in game.tracks if track.table != CHARACTERS)
    lists = {offer.table for names in subjects if names for offer in names.offers if game.tables[offer.table].reference}
    return {
        at: optional(text, "", TEXT)
        for at, text in headers.items()
        if any(campaign.find(table, text.partition(":")[0]) for table in lists)
    }


def _cell(file: str, line: Line, at: int) -> str:
    return f"{file}!{column_letter(at)}{line.number}"


def _text(file: str, line: Line, at: int) -> str:
    content = line.values[at]
    if isinstance(content, Unreadable):
        raise OffseasonError([Problem(_cell(file, line, at), "cannot be read. Type the value.")])
    return as_text(content).strip()


def _order(file: str, line: Line, headers: dict[int, str], columns: dict[int, AnyColumn]) -> Recruitment:
    typed: dict[AnyColumn, str] = {}
    numbers: dict[AnyColumn, int] = {}
    notes = []
    for at in line.values:
        text = _text(file, line, at)
        if at not in headers:
            cure = "Put a list in quotation marks, or divide it with spaces."
            raise OffseasonError([Problem(_cell(file, line, at), f'"{text}" is under no header. {cure}')])
        if at not in columns or columns[at] == NOTES:
            notes.append(text if at in columns else f"{headers[at]}: {text}")
        elif columns[at] in (_Options.past_gauntlet, _Options.count):
            try:
                numbers[columns[at]] = int(columns[at].kind.read(text) or 0)
            except RuleError as error:
                raise OffseasonError([Problem(_cell(file, line, at), f"{headers[at]} {error}")]) from None
        else:
            typed[columns[at]] = text
    typed[NOTES] = "\n".join(notes)
    return Recruitment(
        name=typed.get(NAME, ""),
        packages=typed.get(_Options.packages, ""),
        count=numbers.get(_Options.count) or 1,
        wealth=typed.get(_Options.wealth),
        affinities=tuple(split_list(typed.get(_Options.affinity, ""))),
        virtues=typed.get(_Options.virtues),
        choices=typed.get(_Options.choices),
        details=tuple(f"{column.header}={text}" for column, text in typed.items() if column not in _OPTIONS.columns),
        past_gauntlet=numbers.get(_Options.past_gauntlet),
        arts=typed.get(_Options.arts),
    )
