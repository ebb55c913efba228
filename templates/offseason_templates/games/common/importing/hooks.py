"""All that `import` does for a game with a Card."""

from collections.abc import Sequence

from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.card import Card
from offseason_templates.games.common.importing.block_rows import StatBlocks, drop_foreign_routines
from offseason_templates.games.common.importing.list_rows import ListReader, ScoreSheet
from offseason_templates.games.common.importing.new_names import NewNames
from offseason_templates.games.common.importing.skill_columns import SkillColumns
from offseason_templates.games.common.notation.entries import name_column
from offseason_templates.schema.importing import Importing


def card_importing(card: Card, *scores: ScoreSheet) -> Importing:
    """Reads rosters with a column for each skill, and stat blocks. The last of `scores` is the sheet of skills."""
    new_names = NewNames(card, [name_column(each.table) for each in scores])
    lists = ListReader({each.table.name: each for each in scores}, new_names)
    columns = SkillColumns(card, scores, new_names, lists)

    def complete(campaign: Campaign, rows: Sequence[Row]) -> None:
        new_names.announce(campaign, rows)
        drop_foreign_routines(campaign, rows)

    return Importing(
        read_text=StatBlocks(card, lists, columns).pieces,
        may_be_text=card.reader.has_labels,
        survey=columns.survey,
        widen=columns.widen,
        admit=new_names.admit,
        complete=complete,
        is_placeholder=new_names.is_new,
    )
