"""What the list sheets say, as the rules' own values. Pass `catalogue`, `packages` or `virtues` to Campaign.derived."""

from fractions import Fraction

from offseason_rules.ars_magica.character.ability_list import SPELL_MASTERY, Listing
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.packages import Package
from offseason_rules.ars_magica.character.virtues import CHOSEN, Effects, Special, Virtue
from offseason_rules.core.arithmetic import exact
from offseason_rules.core.names import fold, split_list
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row, read_once
from offseason_templates.games.ars_magica.lists import (
    ABILITY_LIST,
    PACKAGES,
    VIRTUE_LIST,
    AbilityList,
    Packages,
    Virtues,
)


def catalogue(campaign: Campaign) -> Catalogue:
    """The Ability List, with the spellings that the Abilities sheet already uses."""
    listings = [_listing(row) for row in campaign.tables[ABILITY_LIST.name] if AbilityList.ability in row]
    # A Format 1 workbook's list lacks it.
    if not campaign.find(ABILITY_LIST.name, SPELL_MASTERY.name):
        listings.append(SPELL_MASTERY)
    # The Abilities sheet's columns are declared with this function, so they cannot be imported here.
    _, ability = campaign.game.tables["Abilities"].key
    return Catalogue(listings, (row.get(ability, "") for row in campaign.tables["Abilities"]))


@read_once(ABILITY_LIST)
def _listing(row: Row) -> Listing:
    return Listing(
        row[AbilityList.ability],
        row[AbilityList.type],
        fold(row.get(AbilityList.parameter, "")),
        tuple(split_list(row.get(AbilityList.other_spellings, ""))),
    )


def is_art(campaign: Campaign, name: str) -> bool:
    return campaign.derived(catalogue).is_art(name)


def is_priced_as_art(campaign: Campaign, name: str) -> bool:
    return campaign.derived(catalogue).is_priced_as_art(name)


def packages(campaign: Campaign) -> tuple[Package, ...]:
    """The packages. The rows with one name and one length make one, wherever they stand."""
    lines: dict[tuple[str, int], list[Row]] = {}
    for row in campaign.rows(PACKAGES.name):
        if Packages.package in row and Packages.years in row:
            lines.setdefault((fold(row[Packages.package]), row[Packages.years]), []).append(row)
    return tuple(
        Package(
            rows[0][Packages.package],
            rows[0][Packages.years],
            tuple((row[Packages.ability], row[Packages.xp]) for row in rows),
            rows[0][Packages.kind],
            rows[0].get(Packages.requires, ""),
        )
        for rows in lines.values()
    )


def virtues(campaign: Campaign) -> dict[str, Virtue]:
    """The Virtues sheet, by folded name."""
    return {fold(row[Virtues.name]): _virtue(row) for row in campaign.rows(VIRTUE_LIST.name)}


@read_once(VIRTUE_LIST)
def _virtue(row: Row) -> Virtue:
    return Virtue(
        row[Virtues.name],
        Effects(**{name: row[column] for name, column in Virtues.effects.items()}, unaging=Virtues.unaging in row),
        tuple(split_list(row.get(Virtues.permits, ""))),
        row[Virtues.xp],
        tuple(split_list(row.get(Virtues.xp_in, ""))),
        Virtues.not_applied in row,
        times=_factor(row[Virtues.times]),
        for_=_terms(row[Virtues.for_]),
        except_=_terms(row[Virtues.except_]),
        linked=_terms(row[Virtues.linked]),
        pupils_times=_factor(row[Virtues.pupils_times]),
        specials=tuple(map(Special, split_list(row.get(Virtues.special, "")))),
    )


def _factor(cell: float | None) -> Fraction | None:
    return None if cell is None else exact(cell)


def _terms(cell: str | None) -> tuple[str, ...]:
    return tuple(CHOSEN if fold(term) == CHOSEN else term for term in split_list(cell or ""))
