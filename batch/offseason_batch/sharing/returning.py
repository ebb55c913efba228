"""Taking a player's new plans from their workbook or their page's text, and nothing else."""

from collections.abc import Iterator
from contextlib import suppress

from offseason_batch.errors import OffseasonError
from offseason_batch.importing.additions import Additions
from offseason_batch.importing.repeats import gist, rows_repeated
from offseason_batch.reports.news import News, Report, Section
from offseason_batch.reports.plan_words import spelt_out
from offseason_batch.sharing.handout import Handout, handout_for, players_of
from offseason_batch.sharing.plan_text import SentPlans
from offseason_batch.workbook.layout import Layout, read_sheet
from offseason_batch.workbook.own_names import OwnNames
from offseason_batch.workbook.workbook import Workbook, read_settings
from offseason_batch.xlsx.archive import Archive
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import address_of
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.schema.columns import header_key
from offseason_templates.schema.kinds import as_text
from offseason_templates.schema.standard import (
    APPLIED,
    CHARACTERS,
    GAME_SETTING,
    HANDOUT_FOR,
    LEDGER,
    NAME,
    PLANS,
    ROUTINE,
    ROUTINES,
    Ledger,
)
from offseason_templates.schema.tables import Table


def take_back(workbook: Workbook, archive: Archive) -> Report:
    """Add a returned handout's new plans to a workbook that was read with its Ledger. The caller saves it."""
    workbook.require_sound()
    campaign = workbook.campaign
    handout = _handout_named_in(campaign, archive)
    returned, layouts = _read(campaign, archive, [table for table in campaign.game.sheets if not table.reference])
    if PLANS not in layouts:
        raise OffseasonError(returned.problems or f'{archive.name} has lost its "{PLANS}" sheet. Send a new handout.')
    return _take_plans(workbook, handout, returned, "handout", list(_edits(campaign, handout, returned, layouts)))


def take_sent(workbook: Workbook, file: str, sent: SentPlans) -> Report:
    """Add the new plans that a player sent from their page, as `take_back` would."""
    workbook.require_sound()
    campaign, table = workbook.campaign, workbook.game.tables[PLANS]
    handout = _handout_of(campaign, file, sent.game, sent.player)
    returned, columns = Campaign(campaign.game, is_handout=True), {each.header: each for each in table.inputs}
    for number, cells in enumerate(sent.plans, start=1):
        row = returned.add(returned.new_row(PLANS, {}, Place(f"{file}, {handout.player}'s plan {number}")))
        for header, text in cells.items():
            if header not in columns:
                raise OffseasonError([Problem(row.cell(), unknown("column", header, nearest(header, list(columns))))])
            if text.strip():
                returned.enter(row, columns[header], text)
    return _take_plans(workbook, handout, returned, "page", [])


def _take_plans(workbook: Workbook, handout: Handout, returned: Campaign, origin: str, refused: list[str]) -> Report:
    campaign, taken = workbook.campaign, []
    with Additions(workbook) as additions:
        new = list(_new_plans(campaign, handout.unmasked(returned.tables[PLANS])))
        for row in new:
            if reason := _objection(campaign, handout, row):
                refused.append(f"{row.cell()}: {spelt_out(campaign, row)}: {reason}")
            else:
                taken.append(campaign.add(row))
        cells = {row.cell(column) for row in taken for column in row.table.columns}
        campaign.problems += [problem for problem in returned.problems if problem.where in cells]
        additions.check()
        # In a handout, no name is still to be imported.
        campaign.problems = [problem._replace(pending=False) for problem in campaign.problems]
    headline = f"Took {counted(len(taken), 'new plan')} from {handout.player}'s {origin}."
    if returned.tables[PLANS] and not new:
        headline += " Every plan in it is in your workbook already."
    sections = Section("Plans", [spelt_out(campaign, row) for row in taken]), Section("Not taken", refused)
    news = News(headline, sections, most_lines=None)
    return Report(news, [*additions.warnings, *returned.warnings])


def holds_new_plans(workbook: Workbook, archive: Archive) -> bool:
    """Whether a handout has plans for a time still to come that the workbook lacks."""
    campaign = workbook.campaign
    returned, _ = _read(campaign, archive, [campaign.game.tables[PLANS]])
    plans = returned.tables[PLANS]
    # Its player may since have left the campaign.
    with suppress(OffseasonError):
        plans = _handout_named_in(campaign, archive).unmasked(plans)
    period = campaign.game.period.column
    return any(row.get(period, campaign.now + 1) > campaign.now for row in _new_plans(campaign, plans))


def _handout_named_in(campaign: Campaign, archive: Archive) -> Handout:
    with archive.reading():
        settings = read_settings(archive)
    return _handout_of(campaign, archive.name, settings.get(fold(GAME_SETTING.header), ""), settings[fold(HANDOUT_FOR)])


def _handout_of(campaign: Campaign, file: str, game: str, name: str) -> Handout:
    """What the player whom a file names would be given today."""
    if header_key(game) not in (header_key(campaign.game.name), header_key(campaign.game.title)):
        raise OffseasonError(f"{file} is a handout for another game than {campaign.game.title}.")
    players = players_of(campaign)
    for player in players:
        if fold(player) == fold(name):
            return handout_for(campaign, player)
    cure = f"It may be from another campaign; or, if the player was renamed on {CHARACTERS}, send a new handout."
    raise OffseasonError([Problem(file, unknown("player", name, nearest(name, players), cure))])


def _read(campaign: Campaign, archive: Archive, tables: list[Table]) -> tuple[Campaign, dict[str, Layout]]:
    returned, layouts = Campaign(campaign.game, is_handout=True), {}
    with archive.reading():
        own_names = OwnNames.of(read_settings(archive))
        for table in tables:
            sheet = own_names.find("", table.name, table.since, archive.sheets)
            if sheet and (layout := read_sheet(archive, sheet, returned, table, own_names)):
                layouts[table.name] = layout
                place = Place(f"[{archive.name}]{sheet}", layout.place.letters)
                for row in returned.tables[table.name]:
                    row.place, row.own = place, None
    for found in (returned.problems, returned.warnings):
        found[:] = [each._replace(where=f"[{archive.name}]{each.where}") for each in found]
    return returned, layouts


def _new_plans(campaign: Campaign, rows: list[Row]) -> Iterator[Row]:
    for row, (_, is_same) in zip(rows, rows_repeated(campaign, campaign.game.tables[PLANS], rows), strict=True):
        if not is_same:
            row.number = 0
            yield row


def _objection(campaign: Campaign, handout: Handout, plan: Row) -> str | None:
    """Why this plan is not taken, if it is not."""
    period, name = campaign.game.period, plan.owner or ""
    if name and _is_for_others(campaign, handout, name):
        return f"{handout.player} may plan only for their own characters" + (
            " and those whose Keeper they are" if handout.kept else ""
        )
    if APPLIED in plan:
        return f"only a run fills in {APPLIED.header}"
    if any(column.private and column in plan for column in plan.table.inputs):
        return "it fills in a column that is the GM's alone"
    character = campaign.find(CHARACTERS, name)
    if character and period.column in plan and campaign.end_of(*campaign.dated(plan)) <= campaign.reached(character):
        return f"{character[NAME]} has already lived {period.label(*campaign.dated(plan))}"
    is_whole = all(column in plan for column in plan.table.inputs if column.required)
    return campaign.game.why_gm_only(plan) if is_whole else None


def _is_for_others(campaign: Campaign, handout: Handout, name: str) -> bool:
    """Whether a plan's Character means anyone for whom the player may not plan.

    A slip for one of their own names is left for the checks, unless those would read it as a Routine or a list.
    """
    if character := campaign.find(CHARACTERS, name):
        return character[NAME] not in handout.may_plan_for
    routines = (row.get(ROUTINE, "") for sheet in (CHARACTERS, ROUTINES) for row in campaign.tables[sheet])
    if fold(name) in map(fold, routines):
        return True
    if (mark := ";" if ";" in name else ",") in name:
        parts = (part.strip() for part in name.split(mark))
        return any(_is_for_others(campaign, handout, part) for part in parts if part)
    return not nearest(name, handout.may_plan_for)


def _text(value: Value) -> str:
    return "blank" if value is None else as_text(value)


def _edits(campaign: Campaign, handout: Handout, returned: Campaign, layouts: dict[str, Layout]) -> Iterator[str]:
    """What the player has changed outside Plans. A value that a run has since moved on from is no edit."""
    earlier = {
        (
            fold(entry.get(Ledger.character, "")),
            fold(entry.get(Ledger.subject, "")),
            cell.partition(" (")[0],
            entry[Ledger.before],
        )
        for entry in campaign.rows(LEDGER)
        if (cell := entry.get(Ledger.cell))
    }
    for name, layout in layouts.items():
        for row in returned.tables[name] if name != PLANS else ():
            held = _counterpart(campaign, handout, row)
            if held is None:
                what = " / ".join(filter(None, row.key)) or spelt_out(campaign, row)
                yield f"{row.cell()}: {what} is not in your workbook"
                continue
            # A handout of an older Format lacks the newer columns.
            for column in (each for each in row.table.inputs if each.since == 1 or each not in layout.missing):
                header, (character, subject) = column.header, address_of(held, column.header)
                was = fold(character or ""), fold(subject), f"{name}: {header}", row.get(column)
                if row[column] != held[column] and was not in earlier:
                    what = " / ".join(filter(None, (*held.key, header)))
                    yield f"{row.cell(column)}: {what} is {_text(row[column])}, but {_text(held[column])} in yours"
            shown = layout.calculated.get(row.number, ())
            for at, (formula, value) in zip(layout.calculated_positions, shown, strict=False):
                if formula is None and isinstance(value, str | int | float):
                    column = layout.header.columns[at]
                    what = " / ".join((*held.key, column.header))
                    yield f"{row.cell(column)}: {_text(value)} was typed over {what}"


def _counterpart(campaign: Campaign, handout: Handout, row: Row) -> Row | None:
    if row.table.key:
        return handout.campaign.find(row.table.name, *row.key) or campaign.find(row.table.name, *row.key)
    return row if gist(row) in handout.campaign.derived(_keyless_rows) else None


def _keyless_rows(campaign: Campaign) -> set[tuple[str, ...]]:
    return {gist(row) for table in campaign.game.sheets if not table.key for row in campaign.tables[table.name]}
