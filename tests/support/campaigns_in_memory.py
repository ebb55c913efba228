"""A campaign of any game that never touches a file, and pasting a text into it."""

from offseason_batch.importing.file_rows import ImportedRow
from offseason_batch.importing.merging import Merger
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.rows import Place
from offseason_templates.games.registry import find_game


def campaign_of(game, rows=None, settings=None):
    """What a new workbook holds, with these rows ({sheet: [{header: value}]}) after its own."""
    campaign = Campaign(find_game(game) if isinstance(game, str) else game)
    values = {name: each.default for name, each in campaign.game.settings.items()} | {"Seed": "1"} | (settings or {})
    typed = {"Settings": [{"Setting": name, "Value": value} for name, value in values.items()], **(rows or {})}
    for name, table in campaign.game.tables.items():
        for number, cells in enumerate([*table.rows(), *typed.get(name, ())], start=2):
            campaign.add(campaign.new_row(name, cells, line=number)).number = number
    check_campaign(campaign)
    assert campaign.problems == []
    return campaign


def paste(campaign, text, replace=False):
    """Import stat blocks as the command does. Returns the problems that would stop it, and the warnings."""
    hooks = campaign.game.importing
    campaign.warnings.clear()
    rows = [row for piece in hooks.read_text(campaign, text, Place("paste.txt"), False) for row in piece.read()]
    imported = [ImportedRow(row, list(row.cells)) for row in rows]
    Merger(campaign, replace).merge(imported)
    hooks.complete(campaign, [each.row for each in imported])
    campaign.forget()
    check_campaign(campaign)
    told = [*campaign.warnings, *(each for each in campaign.problems if each.pending)]
    return [str(each) for each in campaign.problems if not each.pending], [str(each) for each in told]


def shown(campaign):
    return "\n\n".join(campaign.game.stat_block(campaign, row) for row in campaign.tables["Characters"])


def cells_of(campaign):
    return {name: [dict(row.cells) for row in rows] for name, rows in campaign.tables.items()}
