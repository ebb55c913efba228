"""A saga made from ranges, in which everyone starts level and nobody ages."""

from collections.abc import Iterable
from functools import partial

from offseason_addin.worksheet import is_key
from offseason_rules.ars_magica.covenant.saga import OFF
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.ranges import Range, RowTest, check_ranges, read_ranges
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import roster
from offseason_templates.games.ars_magica.game import GAME
from offseason_templates.games.ars_magica.library import BOOKS, Books
from offseason_templates.games.ars_magica.lists import ABILITY_LIST, PACKAGES, VIRTUE_LIST, Packages
from offseason_templates.games.ars_magica.plans import ROUTINES, Routines
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters, HouseRuleSettings
from offseason_templates.games.ars_magica.teachers import TEACHERS, Teachers
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import SETTINGS, Settings


def ageless_saga(ranges: Iterable[Range], package: str | None = None) -> Campaign:
    """The checked campaign. With a `package`, which everyone is to take, nobody's Routine counts."""
    campaign = read_ranges(GAME, ranges)
    for row in campaign.tables[CHARACTERS.name]:
        row[Characters.born] = campaign.now
        if package or row[Characters.status] != ACTIVE:
            campaign.set(row, Characters.routine, None)
        _drop_puissant(campaign, row)
    check_ranges(campaign, _unused_rows(campaign, package), partial(_is_harmless, campaign))
    if aging := campaign.find(SETTINGS, HouseRuleSettings.aging.header):
        campaign.set(aging, Settings.value, OFF)
    return campaign


def _drop_puissant(campaign: Campaign, character: Row) -> None:
    """Take Puissant out of Virtues, so that the Abilities range need not have that column to agree with it."""
    virtues = roster.virtues_of(campaign, character)
    if virtues.puissant:
        affinities = (f"Affinity with {name}" for name in virtues.affinities)
        others = [*virtues.wealth, *affinities, *map(str, virtues.listed), *virtues.unlisted]
        character[Characters.virtues] = "; ".join(others)


def _unused_rows(campaign: Campaign, package: str | None) -> RowTest:
    """A test for rows that no character draws on. They may name teachers, books or Abilities that were not given."""
    characters = campaign.tables[CHARACTERS.name]
    lived = {fold(row.get(Characters.routine, package or "")) for row in characters}
    routines = [row for row in campaign.tables[ROUTINES.name] if fold(row.get(Routines.routine, "")) in lived]
    sources = {fold(row.get(Routines.source, "")) for row in routines}

    def is_outside(row: Row, column: AnyColumn, used: set[str]) -> bool:
        return column in row and fold(row[column]) not in used

    def is_unused(row: Row) -> bool:
        match row.table.name:
            case ABILITIES.name:
                return Abilities.character in row and not campaign.is_character(row[Abilities.character])
            case ROUTINES.name:
                return is_outside(row, Routines.routine, lived)
            case PACKAGES.name:
                label = f"{row.get(Packages.package)} {row.get(Packages.years)}"
                return is_outside(row, Packages.package, lived) and fold(label) not in lived
            case TEACHERS.name:
                subjects = {fold(each.get(Routines.vocational, "")) for each in routines}
                is_other_subject = not row.broken and is_outside(row, Teachers.ability, subjects)
                return is_outside(row, Teachers.teacher, sources) or is_other_subject
            case BOOKS.name:
                return is_outside(row, Books.title, sources)
        return False

    return is_unused


def _is_harmless(campaign: Campaign, row: Row, column: AnyColumn) -> bool:
    """Whether a cell that the command refuses can still be read in only one way here."""
    is_repeat = campaign.find(row.table.name, *row.key) is not row
    if column in (Characters.name, Books.title):
        # A name that is also on another sheet confuses only Plans.
        return not is_repeat
    if row.table in (TEACHERS, PACKAGES, ABILITY_LIST, VIRTUE_LIST):
        # The later of two rows holds, and two lines of a package add up.
        return is_repeat and is_key(row, column)
    return column is Books.language and not row.broken
