"""Whom the reports show, and the part of a large campaign that must be played to say what they will do."""

from typing import NamedTuple

from offseason_batch import limits
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.names import fold
from offseason_rules.core.packages import PACKAGE_BEGAN
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.renaming import is_of_the_world, naming_columns
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import NAME_JOINT
from offseason_templates.schema.kinds import TEXT
from offseason_templates.schema.standard import (
    APPLIED,
    BETWEEN_NAMES,
    CHARACTERS,
    LEDGER,
    NAME,
    PACKAGES,
    PLANS,
    PLAYER,
    ROUTINE,
    ROUTINES,
    STATUS,
)


class Cast(NamedTuple):
    """Whom the reports show.

    `campaign` is a checked copy of what the command leaves, and `characters` are its rows of those shown.
    """

    campaign: Campaign
    characters: list[Row]
    left_out: frozenset[str]

    @property
    def is_sound(self) -> bool:
        tables = self.campaign.tables.values()
        return not (self.campaign.problems or any(row.broken for rows in tables for row in rows))

    @property
    def limit_note(self) -> str:
        if not self.left_out:
            return ""
        shown, everyone = len(self.characters), len(self.characters) + len(self.left_out)
        return f"A report holds {shown} characters at most, of your {everyone:,}: first those with a Player or a plan. "


def cast_of(campaign: Campaign) -> Cast:
    roster = campaign.rows(CHARACTERS)
    planned = {name for row in campaign.rows(PLANS) if APPLIED not in row for name in _names(row.owner or "")}
    ranked = sorted(roster, key=lambda row: (row[STATUS] != ACTIVE, PLAYER not in row, fold(row[NAME]) not in planned))
    rest = ranked[limits.REPORT_CHARACTERS :]
    copy = (campaign.without(rows_apart(campaign, rest)) if rest else campaign).copy()
    # A preview follows a character by their line, and one who was just imported has the line of another file.
    for line, row in enumerate(copy.tables[CHARACTERS], start=2):
        row.line = line
    check_campaign(copy)
    left_out = frozenset(row[NAME] for row in rest)
    return Cast(copy, [row for row in copy.rows(CHARACTERS) if row[NAME] not in left_out], left_out)


def _names(text: str) -> list[str]:
    return [fold(name) for name in (text, *text.replace(NAME_JOINT, BETWEEN_NAMES).split(BETWEEN_NAMES))]


def rows_apart(campaign: Campaign, characters: list[Row]) -> set[Row]:
    """All the rows of those of these characters who can make no difference to anyone else.

    That is anyone whom no cell names but their own, and whose Routine or package has no plan, Event, teacher or
    book.
    """
    game = campaign.game
    regimes = [game.tables[name] for name in ((ROUTINES, PACKAGES) if game.has_package_steps else (ROUTINES,))]
    own: dict[str, tuple[str, ...]] = {CHARACTERS: (NAME.header, ROUTINE.header, PACKAGE_BEGAN)}
    texts: set[str] = set()
    for regime in regimes:
        name = regime.columns[0]
        own[regime.name] = (name.header,)
        world = filter(is_of_the_world, game.sheets)
        sources = {each for table in world for each in naming_columns(game, table, regime)} - {name}
        texts |= {row.get(name, "") for row in campaign.tables[regime.name] if any(each in row for each in sources)}
    skills = game.skills.table
    for table in game.tables.values():
        if table.name in own or (table.name not in (skills, LEDGER) and not table.reference):
            columns = [
                each for each in table.inputs if each.kind is TEXT and each.header not in own.get(table.name, ())
            ]
            texts |= {row.get(column, "") for row in campaign.tables[table.name] for column in columns}
    named = {name for text in texts for name in _names(text)} - {""}
    apart = {row[NAME] for row in characters if named.isdisjoint((fold(row[NAME]), fold(row.get(ROUTINE, ""))))}
    return {row for sheet in (CHARACTERS, skills) for row in campaign.tables[sheet] if row.owner in apart}
