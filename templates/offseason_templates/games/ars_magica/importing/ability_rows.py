"""Making rows of Abilities from the books' notation, with the guesses and additions to the list that it takes."""

import re
from collections.abc import Callable, Container, Sequence
from contextlib import suppress

from offseason_rules.ars_magica.character.ability_list import ACCELERATED, ART, TYPES
from offseason_rules.ars_magica.character.catalogue import UnknownAbility
from offseason_rules.ars_magica.character.scores import xp_for
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.abilities import (
    Entry,
    Unreadable,
    Written,
    gives_totals,
    read_entries,
    unabbreviated,
    understand,
    with_score_first,
)
from offseason_rules.ars_magica.notation.ability_guesses import Guess, guess, takes_a_value
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import lookups
from offseason_templates.games.ars_magica.lists import ABILITY_LIST, AbilityList
from offseason_templates.games.ars_magica.sheets import ABILITIES, Abilities
from offseason_templates.games.common.importing.limits import MOST_ADDED, has_had_enough
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.kinds import YES

GENERAL = TYPES[0]
# No human has an Ability this high, so such a number is more likely XP, or the number of a page.
LOOKS_LIKE_XP = 15

_FIT_TO_LIST = re.compile(r"[^\W\d_](?:[^\W\d_]|[ :'’&/-]){2,59}")


def add_to_list(
    campaign: Campaign, stranger: UnknownAbility, where: str, add_unknown: bool, kind: str = GENERAL
) -> None:
    """Add an unknown Ability to the list, or raise RuleError. A near miss is never added: it is more likely a typo."""
    name = stranger.name
    if stranger.suggestion and add_unknown:
        raise RuleError(f"{stranger} If not, add it to the {ABILITY_LIST.name} sheet.")
    if stranger.suggestion or not _FIT_TO_LIST.fullmatch(name):
        raise RuleError(str(stranger))
    if not add_unknown:
        cure = f"If it is your own, use --add-abilities, or add it to the {ABILITY_LIST.name} sheet."
        raise RuleError(unknown("Ability", name, None, cure))
    if sum(not row.number for row in campaign.tables[ABILITY_LIST.name]) >= MOST_ADDED:
        raise RuleError(unknown("Ability", name, None, f"One import adds {MOST_ADDED} Abilities at most."))
    campaign.add(campaign.new_row(ABILITY_LIST.name, {AbilityList.ability: name, AbilityList.type: kind}))
    campaign.warnings.append(Problem(where, f'"{name}" was added to the {ABILITY_LIST.name}, with the Type {kind}'))


def guessed(campaign: Campaign, typed: str, where: str, add_unknown: bool) -> Guess:
    """What a name probably means, with a warning if that is a guess. Whoever adds unknown Abilities keeps theirs."""
    found = guess(typed, campaign.derived(lookups.catalogue), with_trades=not add_unknown)
    if found and found.listing:
        add_to_list(campaign, UnknownAbility(found.name, None), where, add_unknown=True, kind=found.listing.type)
    elif found:
        kept = f', with "{found.specialty}" in its Specialty' if found.specialty else ""
        campaign.warnings.append(Problem(where, f'"{typed}" was read as {found.name}{kept}'))
    return found or Guess(typed)


def listed_name(campaign: Campaign, typed: str, where: str, add_unknown: bool, kind: str = GENERAL) -> str:
    """An Ability's one spelling, once it has been guessed at or added to the list if need be."""
    name = guessed(campaign, typed, where, add_unknown).name
    try:
        return campaign.derived(lookups.catalogue).name(name)
    except UnknownAbility as stranger:
        add_to_list(campaign, stranger, where, add_unknown, kind)
    return campaign.derived(lookups.catalogue).name(name)


def accelerated_name(campaign: Campaign, typed: str, where: str, add_unknown: bool, read: Container[str]) -> str:
    """The name under which an Ability is priced as an Art. `read` are the Abilities of rows still to be added.

    A Type holds for the whole saga. So it is changed only if nobody has the Ability, which otherwise gets a twin.
    """
    is_twin = typed.startswith(f"{ACCELERATED} ") and not campaign.derived(lookups.catalogue).knows(typed)
    name = listed_name(
        campaign, typed.removeprefix(f"{ACCELERATED} ") if is_twin else typed, where, add_unknown, ACCELERATED
    )
    if campaign.derived(lookups.catalogue).is_priced_as_art(name) and not is_twin:
        return name
    listing = campaign.find(ABILITY_LIST.name, name)
    is_held = name in read or any(row.get(Abilities.ability) == name for row in campaign.tables[ABILITIES.name])
    if listing and AbilityList.parameter not in listing and not is_held and not is_twin:
        campaign.set(listing, AbilityList.type, ACCELERATED)
        campaign.warnings.append(Problem(where, f"{name} now has the Type {ACCELERATED} on the {ABILITY_LIST.name}"))
        return name
    twin = f"{ACCELERATED} {name}"
    if not campaign.find(ABILITY_LIST.name, twin):
        add_to_list(campaign, UnknownAbility(twin, None), where, add_unknown=True, kind=ACCELERATED)
    return twin


def understood(campaign: Campaign, entry: Entry, where: str, add_unknown: bool, kind: str = GENERAL) -> Written:
    """What an entry means, once its Ability has been guessed at or added to the list if need be."""
    typed = unabbreviated(entry.name)
    if entry.aside and (takes_a_value(typed) or (entry.specialty and fold(typed) == "heartbeast")):
        typed, entry = f"{typed}: {entry.aside}", entry._replace(aside="")
    name, detail, _ = guessed(campaign, typed, where, add_unknown)
    entry = entry._replace(name=name, specialty="; ".join(filter(None, (detail, entry.specialty))))
    if (turned := with_score_first(entry, kind == ART)) != entry:
        text = f"{name} {entry.score}+{entry.bonus} was read as a score of {turned.score}, which its XP fit"
        campaign.warnings.append(Problem(where, text))
    try:
        return understand(turned, campaign.derived(lookups.catalogue))
    except UnknownAbility as stranger:
        add_to_list(campaign, stranger, where, add_unknown, kind)
    return understand(turned, campaign.derived(lookups.catalogue))


def fill_ability(campaign: Campaign, row: Row, written: Written) -> None:
    """Fill in a row of Abilities, and warn of what looks like a slip."""
    row[Abilities.ability] = written.name
    cells: dict[AnyColumn, Raw] = {
        Abilities.xp: written.ability.xp,
        Abilities.specialty: written.specialty,
        Abilities.puissant: YES if written.ability.puissant else "",
    }
    for column, value in cells.items():
        if value != "":
            campaign.enter(row, column, value)
    if written.ability.score >= LOOKS_LIKE_XP and not written.ability.priced_as_art:
        campaign.warn(row, None, f"{written.name} {written.ability.score} was taken as a score, and is a very high one")
    if written.other_bonus:
        campaign.warn(row, None, f"{written.name} has +{written.other_bonus}, which is not Puissant's and was left out")


def kind_under(label: str) -> str:
    """The Type that a line's label gives its Abilities, where the Ability List has no say."""
    return ART if label in labels.ART_LABELS else ACCELERATED if label == labels.ACCELERATED else GENERAL


def ability_rows(
    campaign: Campaign,
    text: str,
    row_at: Callable[[int], Row],
    add_unknown: bool,
    kind: str,
    read: Container[str] = (),
) -> list[Row]:
    """A row for each Ability of a list. `row_at` gives an empty one, placed where that offset of the text is."""
    rows = []
    entries = list(read_entries(text))
    has_totals = gives_totals([each for each in entries if isinstance(each, Entry)], art=kind != GENERAL)
    for entry in entries:
        row = row_at(entry.at)
        if has_had_enough(campaign, row.cell()):
            break
        with campaign.blaming(row, Abilities.ability):
            if isinstance(entry, Unreadable):
                raise RuleError(entry.reason)
            if kind == ACCELERATED:
                entry = entry._replace(name=accelerated_name(campaign, entry.name, row.cell(), add_unknown, read))
            if has_totals and entry.score == 1 and entry.points and not entry.out_of:
                campaign.warn(
                    row, None, f"{entry.name} 1 ({entry.points}) was read as total XP, like the rest of its list"
                )
                entry = entry._replace(points=entry.points - xp_for(1, art=kind != GENERAL))
            written = understood(campaign, entry, row.cell(), add_unknown, kind)
            if written.ability.accelerated and kind != ACCELERATED:
                campaign.warn(row, None, f"{written.name} was priced as an Art, since its Type is {ACCELERATED}")
            fill_ability(campaign, row, written)
            rows.append(row)
    return rows


def admit(campaign: Campaign, rows: Sequence[Row]) -> None:
    """Add the unknown Abilities of an Abilities table. What cannot be added is left for the check to report."""
    named = [row for row in rows if row.table is ABILITIES and Abilities.ability in row]
    first_rows = {row[Abilities.ability]: row for row in reversed(named)}
    for name, row in reversed(first_rows.items()):
        try:
            campaign.derived(lookups.catalogue).name(name)
        except UnknownAbility as stranger:
            with suppress(RuleError):
                add_to_list(campaign, stranger, row.cell(Abilities.ability), add_unknown=True)
