"""`offseason recruit` for a magus: a child is built from packages, and then lives the years since."""

from collections.abc import Iterable
from dataclasses import replace

from offseason_rules.ars_magica.character.packages import CHILDHOOD, NATIVE_LANGUAGE
from offseason_rules.ars_magica.covenant.magi import Magi
from offseason_rules.ars_magica.covenant.saga import Saga
from offseason_rules.ars_magica.creation import magus
from offseason_rules.ars_magica.creation.build import MOST_LOOSE_YEARS
from offseason_rules.ars_magica.laboratory.arts import ARTS, art_named, arts_among
from offseason_rules.ars_magica.laboratory.bulk import ASSUMED_LIVING_CONDITIONS, BULK
from offseason_rules.ars_magica.laboratory.bulk_choices import preferred_arts
from offseason_rules.core.journal import Change, RuleError
from offseason_rules.core.names import split_list, tidy
from offseason_rules.core.wording import first_to_last
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica import recruit as from_packages
from offseason_templates.games.ars_magica.load import bulk_routines, character_of, house_rules, routine_of
from offseason_templates.games.ars_magica.magi.load import magus_and_lab, standing_of
from offseason_templates.games.ars_magica.magi.lookups import spell_list
from offseason_templates.games.ars_magica.plans import ROUTINES, Routines
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Characters, HouseRuleSettings
from offseason_templates.games.common.recruits import free_names
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.tables import Cells


def recruit(campaign: Campaign, order: Recruitment) -> list[str]:
    """Add the recruits, whether magi or not, and return the lines to print."""
    if not order.is_for_a_magus:
        return from_packages.recruit(campaign, order)
    years = order.past_gauntlet or 0
    if not 0 <= years <= magus.MOST_YEARS_PAST_GAUNTLET:
        raise RuleError(
            f"a new magus can be 0 to {magus.MOST_YEARS_PAST_GAUNTLET} years past the Gauntlet, not {years}"
        )
    arts = _read_arts(order.arts or "")
    names = free_names(campaign, tidy(order.name), order.count)
    first, *_ = [_enlist(campaign, replace(order, name=name, count=1), arts, years) for name in names]
    headline = f"Recruited {first_to_last(names)}, aged {campaign.value(first, Characters.age)} in {campaign.now}."
    return [headline, "", campaign.game.stat_block(campaign, first)]


def _read_arts(text: str) -> list[str]:
    """The Arts in "Creo; Ignem", "Creo Ignem" or "CrIg". Any other word is refused."""
    words = (word for item in split_list(text.replace("/", " ")) for word in item.split() if word != "and")
    return [art for word in words for art in arts_among(word) or (art_named(word),)]


def _enlist(campaign: Campaign, order: Recruitment, arts: list[str], years: int) -> Row:
    from_packages.recruit(campaign, order if order.packages else _with_a_childhood(campaign, order))
    row = campaign.find(CHARACTERS.name, order.name)
    assert row
    gauntlet = campaign.now - years
    _fill_in(campaign, row, arts, gauntlet)
    character = character_of(campaign, row)
    saga = Saga(
        campaign.now,
        (character,),
        {each[Routines.routine]: routine_of(campaign, each) for each in campaign.rows(ROUTINES.name)},
        catalogue=campaign.derived(lookups.catalogue),
        rules=house_rules(campaign),
        magi=Magi(
            bulk_warping=campaign.setting(HouseRuleSettings.bulk_warping),
            spell_list=campaign.derived(spell_list),
            standings={character.name: standing_of(campaign, row)},
        ),
    )
    past = magus.live_past(saga, gauntlet, campaign.dice)
    _write(campaign, past.changes)
    from_packages.warn_if_spared(campaign, row, past.spared_at)
    return row


def _with_a_childhood(campaign: Campaign, order: Recruitment) -> Recruitment:
    """Dice pick one in which they learned to speak, and they are apprenticed at seven."""
    childhoods = sorted(
        package.label
        for package in campaign.derived(lookups.packages)
        if package.kind == CHILDHOOD and any(NATIVE_LANGUAGE in text for text, _ in package.lines)
    )
    if not childhoods:
        raise RuleError("Packages has no childhood with a Native Language. Name one with --packages.")
    childhood = campaign.dice.roller(order.name, 0, CHILDHOOD).pick(dict.fromkeys(childhoods, 1))
    return replace(order, packages=childhood, loose_years=order.loose_years or MOST_LOOSE_YEARS)


def _fill_in(campaign: Campaign, row: Row, arts: list[str], gauntlet: int) -> None:
    """Make the child's row that of a magus who has still to live their years."""
    name = row[Characters.name]
    campaign.set(row, Characters.born, gauntlet - magus.APPRENTICE_YEARS - campaign.value(row, Characters.age))
    career, _, notes = row.get(Characters.notes, "").partition("\n")
    campaign.set(row, Characters.notes, f"{career}; Gauntlet in {gauntlet}\n{notes}".strip())
    scores = magus.usual_characteristics(name, campaign.dice)
    usual: Cells = {
        Characters.type: "magus",
        Characters.routine: row[Characters.routine] or _usual_routine(campaign),
        Characters.living_conditions: ASSUMED_LIVING_CONDITIONS,
        **{column: scores[short] for short, column in roster.SCORE_COLUMNS.items()},
    }
    for column, value in usual.items():
        if column not in row:
            campaign.set(row, column, value)
    preferred = preferred_arts(magus_and_lab(campaign, row)[0], arts, campaign.dice)
    campaign.set(row, Characters.choices, "; ".join(filter(None, (*preferred, row[Characters.choices]))))
    for art in filter(campaign.derived(lookups.catalogue).has, ARTS):
        _row_of(campaign, ABILITIES.name, (name, art))


def _usual_routine(campaign: Campaign) -> str:
    """The saga's only Routine in bulk, or else ours, which is added if it is not there."""
    in_bulk, usual = campaign.derived(bulk_routines), magus.USUAL_ROUTINE
    if len(in_bulk) == 1:
        return min(in_bulk)
    if held := campaign.find(ROUTINES.name, usual.name):
        return held[Routines.routine]
    cells: Cells = {
        Routines.routine: usual.name,
        Routines.vocational: usual.vocational,
        Routines.practice: usual.practice,
        Routines.exposure_1: usual.exposure_1,
        Routines.exposure_2: usual.exposure_2,
        Routines.method: BULK,
    }
    campaign.add(campaign.new_row(ROUTINES.name, cells, Place(usual.name)))
    return usual.name


def _row_of(campaign: Campaign, sheet: str, key: tuple[str, ...]) -> Row:
    cells: Cells = dict(zip(campaign.game.tables[sheet].key, key, strict=True))
    return campaign.find(sheet, *key) or campaign.add(campaign.new_row(sheet, cells, Place(key[0])))


def _write(campaign: Campaign, changes: Iterable[Change]) -> None:
    """A recruit's past comes before the Ledger, as any recruit's does."""
    for change in changes:
        row = _row_of(campaign, change.records, change.key)
        campaign.set(row, row.table.by_header[change.field], change.value)
