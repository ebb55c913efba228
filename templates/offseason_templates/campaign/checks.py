"""The checks that follow from the declarations alone, then the game's own."""

from collections.abc import Iterable

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.event_effects import check_events
from offseason_templates.campaign.events import absent_rows
from offseason_templates.campaign.problems import NotYetThere, Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.campaign.unnamed import rests_on_a_secret
from offseason_templates.schema.columns import AnyColumn, Names, header_key
from offseason_templates.schema.events import EVENTS, MEMORY
from offseason_templates.schema.standard import (
    CHARACTERS,
    LEDGER,
    NAME,
    PLANS,
    ROUTINE,
    ROUTINES,
    SEASONS_LIVED,
    SETTINGS,
    UPDATED,
    Settings,
)
from offseason_templates.schema.tables import Table


def check_campaign(campaign: Campaign) -> None:
    """Give every name its proper spelling, and report all that is wrong."""
    _read_settings(campaign)
    tables = [table for table in campaign.game.tables.values() if table.name not in (LEDGER, MEMORY)]
    for table in tables:
        _refuse_totals(campaign, table)
        rows = campaign.tables[table.name]
        if campaign.is_handout:
            for row in rows:
                row.broken = row.broken or rests_on_a_secret(row)
            rows = [row for row in rows if not rests_on_a_secret(row)]
        settle_rows(campaign, rows, table.inputs)
    campaign.forget()
    for table in tables:
        _check_keys(campaign, table)
    for row in (*campaign.tables[PLANS], *campaign.tables[EVENTS]):
        row.typed = row.typed or dict(row.cells)
    _check_characters(campaign)
    if campaign.seasons:
        _check_seasons(campaign)
    campaign.forget()
    campaign.game.check(campaign)
    check_events(campaign)


def settle_rows(campaign: Campaign, rows: list[Row], columns: Iterable[AnyColumn]) -> None:
    """Check that rows have what they must, and respell the names in them."""
    unread = {problem.where for problem in campaign.problems}
    for column in columns:
        if column.required:
            for row in rows:
                if column not in row and row.cell(column) not in unread:
                    campaign.reject(row, column, f"{column.header} must be filled in")
        if column.names and rows:
            _respell(campaign, column, column.names, rows)


def _respell(campaign: Campaign, column: AnyColumn, names: Names, rows: list[Row]) -> None:
    resolve = speller(campaign, names)
    answers: dict[str, str | RuleError] = {}
    for row in rows:
        if (text := row.get(column)) is None:
            continue
        if text not in answers:
            try:
                answers[text] = resolve(text)
            except RuleError as error:
                answers[text] = error
        if isinstance(answer := answers[text], str):
            row[column] = answer
        else:
            campaign.problems.append(Problem(row.cell(column), str(answer), isinstance(answer, NotYetThere)))
            row.broken = True


def _read_settings(campaign: Campaign) -> None:
    for name, setting in campaign.game.settings.items():
        row = campaign.find(SETTINGS, name)
        if row is None:
            if setting.since == 1 and not (campaign.is_handout and setting.private):
                cure = f'Add a row "{name}"' + (f" with the value {setting.default}" if setting.default else "")
                campaign.problems.append(Problem(SETTINGS, f'the setting "{name}" is missing. {cure}.'))
        elif (typed := row[Settings.value]) is not None:
            try:
                row[Settings.value] = setting.kind.read(typed)
            except RuleError as error:
                campaign.reject(row, Settings.value, f"{name} {error}")
        elif not row.broken and (setting.required or setting.default is not None):
            campaign.reject(row, Settings.value, f"{name} must be filled in")


def _refuse_totals(campaign: Campaign, table: Table) -> None:
    """Refuse sums typed under a table, which under a roster would make a whole, if very old, character."""
    for row in campaign.tables[table.name][-1:]:
        for column in table.inputs:
            if column.required and header_key(str(row.get(column, ""))) in ("total", "totals", "grandtotal"):
                campaign.reject(row, column, "this looks like a totals row. Delete it, or give it another name.")


def _check_keys(campaign: Campaign, table: Table) -> None:
    if not table.key:
        return
    seen: dict[tuple[str, ...], Row] = {}
    for row in campaign.tables[table.name]:
        first = seen.setdefault(row.identity, row)
        if first is not row and all(row.get(key) is not None or not key.required for key in table.key):
            name = " / ".join(filter(None, row.key))
            where = first.cell(table.key[-1])
            campaign.reject(row, table.key[-1], f'"{name}" is a duplicate of {where}. Rename one, or merge the two.')


def _check_characters(campaign: Campaign) -> None:
    period, now = campaign.game.period, campaign.now
    routines = {fold(row.get(ROUTINE, "")) for row in campaign.tables.get(ROUTINES, ())}
    for row in campaign.rows(CHARACTERS):
        if fold(row[NAME]) in routines:
            campaign.problem(row, NAME, f'"{row[NAME]}" is also a Routine, so a plan could mean either. Rename one.')
        if campaign.updated(row) > now and row not in campaign.derived(absent_rows):
            campaign.warn(row, UPDATED, f"{row[NAME]} is ahead of the {period.name} in Settings, and waits for it")


def _check_seasons(campaign: Campaign) -> None:
    period, seasons = campaign.game.period, campaign.seasons
    setting = campaign.find(SETTINGS, period.season_setting.header)
    if setting and campaign.seasons_closed == len(seasons):
        cure = f"Clear this cell, and set {period.name} to {campaign.now + 1}."
        campaign.reject(setting, Settings.value, f"{seasons[-1]} closes the {period.unit}. {cure}")
    for row in campaign.rows(CHARACTERS):
        named = [fold(entry.partition(":")[0]) for entry in (row[SEASONS_LIVED] or "").split(";") if entry.strip()]
        if named != [fold(season) for season in seasons[:-1][: len(named)]]:
            example = f"{seasons[0]}: routine; {seasons[1]}: reading"
            cure = f"If First Season was changed in mid-{period.unit}, change it back."
            campaign.reject(row, SEASONS_LIVED, f'Seasons Lived must run from {seasons[0]}, as in "{example}". {cure}')
