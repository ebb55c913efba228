"""The sheets that hold a saga: its house rules, its characters and their Abilities."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from offseason_rules.ars_magica.character.aging import AGING_STARTS, CHARACTERISTICS
from offseason_rules.ars_magica.character.routine_year import SEASONS, Rates
from offseason_rules.ars_magica.character.scores import score_of, spare_xp, xp_to_next
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.covenant.package_years import playable_packages
from offseason_rules.ars_magica.covenant.saga import AGING_METHODS, ROLLED
from offseason_rules.ars_magica.laboratory.aura import Realm
from offseason_rules.ars_magica.laboratory.bulk import ASSUMED_AURA, ASSUMED_WARPING_A_YEAR
from offseason_rules.ars_magica.laboratory.warping import warping_score
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.ars_magica import formulas, lookups
from offseason_templates.games.ars_magica.lists import ABILITY_NAMES, MODIFIER, PACKAGE_NAMES
from offseason_templates.schema import standard
from offseason_templates.schema.columns import (
    Column,
    Names,
    calculated,
    optional,
    required,
    with_default,
)
from offseason_templates.schema.formulas import setting
from offseason_templates.schema.kinds import FLAG, PROSE, TEXT, Choice, Whole
from offseason_templates.schema.period import WHEN, Period
from offseason_templates.schema.standard import ROUTINE_NAMES
from offseason_templates.schema.tables import Table, columns_of

YEAR = Period("Year", per_year=1, starts_at=1220, seasons=SEASONS)
QUALITY = Whole(0, 99)
POINTS = Whole(0, 999)
AURA = Whole(0, 10)
REALM = Choice(tuple(realm.value for realm in Realm), {"magical": Realm.MAGIC.value, "dominion": Realm.DIVINE.value})
LONG_NAMES = (
    "Intelligence",
    "Perception",
    "Presence",
    "Communication",
    "Strength",
    "Stamina",
    "Dexterity",
    "Quickness",
)


class HouseRuleSettings:
    vocational_xp = with_default(
        "Vocational XP",
        "The XP for a vocational season, if the Routine has no Quality and no Source.",
        QUALITY,
        default=Rates().vocational,
    )
    practice_xp = with_default("Practice XP", "A season of practice.", QUALITY, default=Rates().practice)
    exposure_xp = with_default("Exposure XP", "A season of exposure.", QUALITY, default=Rates().exposure)
    aging = with_default(
        "Aging",
        "With rolled, dice decide. With mild, average or harsh, the Aging Chart decides. With off, nobody ages.",
        Choice(AGING_METHODS),
        default=ROLLED,
    )
    aging_starts = with_default(
        "Aging Starts", "The age of the first aging roll. The books also support 36.", POINTS, default=AGING_STARTS
    )
    aura = with_default(
        "Aura",
        "The covenant's aura. It is added to Lab Totals. An aura of 6 or more also causes Warping.",
        AURA,
        default=ASSUMED_AURA.strength,
        since=2,
    )
    aura_realm = with_default(
        "Aura Realm", "Magic, Faerie, Infernal or Divine.", REALM, default=Realm.MAGIC.value, since=2
    )
    bulk_warping = with_default(
        "Bulk Warping",
        "The Warping Points that a magus gains each year, if their Routine is in bulk.",
        QUALITY,
        default=ASSUMED_WARPING_A_YEAR,
        since=2,
    )
    worship_xp = with_default(
        "Worship XP",
        "The Divine aura where people worship, unless a plan gives another.",
        QUALITY,
        default=Rates().worship,
        since=2,
    )


HOUSE_RULES = columns_of(HouseRuleSettings)


def ability_names(guard_values: bool = True) -> Names:
    return Names(
        "Ability",
        (ABILITY_NAMES,),
        lambda campaign: partial(campaign.derived(lookups.catalogue).name, guard_values=guard_values),
        also_known='COUNTIF(AbilityList[Other Spellings],"*"&TRIM({cell}))>0,'
        'COUNTIF(AbilityList[Other Spellings],"*"&TRIM({cell})&";*")>0,'
        'AND(RIGHT(TRIM({cell}),5)=" Lore",COUNTIF(Abilities[Ability],TRIM({cell}))>0),'
        'COUNTIF(AbilityList[Ability],TRIM(LEFT({cell},FIND(":",SUBSTITUTE({cell},"(",":")&":")-1)))>0',
    )


def ability_column(header: str, help_text: str, *, guard_values: bool = True) -> Column[str]:
    return required(header, help_text, TEXT, names=ability_names(guard_values), width=26)


def package_names(campaign: Campaign) -> list[str]:
    packages = campaign.derived(lookups.packages)
    return [name for each in packages for name in (each.name, f"{each.name} {each.years}")]


def _routine_or_package(campaign: Campaign) -> Callable[[str], str]:
    find = offered_name(
        campaign, Names("Routine or package", (ROUTINE_NAMES, PACKAGE_NAMES), can_wait=True), package_names(campaign)
    )

    def resolve(text: str) -> str:
        name = find(text)
        if not campaign.find(standard.ROUTINES, name):
            playable_packages(name, campaign.derived(lookups.packages))
        return name

    return resolve


def _age(campaign: Campaign, row: Row) -> int:
    return campaign.updated(row) - row[Characters.born]


def _decrepitude(campaign: Campaign, row: Row) -> int:
    return score_of(row[Characters.decrepitude_points])


def _warping(campaign: Campaign, row: Row) -> int:
    return warping_score(row[Characters.warping_points])


class Characters:
    name = standard.NAME
    player = standard.PLAYER
    keeper = standard.KEEPER
    type = optional(
        "Type",
        "Grog, companion, magus, or any word you like. A magus counts as having their Arts opened.",
        TEXT,
        width=12,
    )
    born = required("Born", "The year of birth.", WHEN, spellings=("Birth Year", "Year Born", "Birth"))
    updated = standard.updated_column(YEAR)
    age = calculated(
        "Age", "Updated less Born.", f'IF([@Born]="","",IF([@Updated]="",{setting("Year")},[@Updated])-[@Born])', _age
    )
    status = standard.STATUS
    routine = replace(
        standard.ROUTINE,
        help="How they spend an ordinary year: a row of Routines. You can also name a package, which is played "
        "three or five years at a time.",
        names=Names(
            "Routine",
            (ROUTINE_NAMES, PACKAGE_NAMES),
            _routine_or_package,
            also_known="COUNTIF(Packages[Label],TRIM({cell}))>0",
        ),
    )
    wealth = optional(
        "Wealth",
        "Wealthy, Poor or blank.",
        Choice((Wealth.WEALTHY.value, Wealth.POOR.value), dict.fromkeys(("ordinary", "normal", "none", "-"))),
    )
    virtues = optional(
        "Virtues",
        "Virtues and Flaws, separated by semicolons. Those on the Virtues sheet take effect.",
        PROSE,
        spellings=("Virtues and Flaws", "Virtues & Flaws"),
        width=36,
    )
    characteristics = tuple(
        (
            with_default(
                short,
                f"{long}. Blank is 0.",
                MODIFIER,
                default=0,
                spellings=(long, "Prs") if short == "Pre" else (long,),
            )
            for short, long in zip(CHARACTERISTICS, LONG_NAMES, strict=True)
        )
    )
    aging_points = tuple(
        with_default(f"{short} Points", f"Aging points in {short}.", POINTS, default=0) for short in CHARACTERISTICS
    )
    decrepitude_points = with_default("Decrepitude Points", "Every aging point ever gained.", POINTS, default=0)
    decrepitude = calculated(
        "Decrepitude",
        "The score that those points make. At 5 the character dies.",
        f'IF([@Name]="","",{formulas.score("[@Decrepitude Points]")})',
        _decrepitude,
    )
    apparent_age = optional("Apparent Age", "How old they look. Leave this blank if they look their age.", POINTS)
    living_conditions = with_default(
        "Living Conditions",
        "This is subtracted from their aging totals. Leave out Virtues and Flaws, which are counted for you.",
        MODIFIER,
        default=0,
    )
    longevity = with_default(
        "Longevity", "The bonus from their Longevity Ritual. A crisis sets it to 0.", Whole(0, 99), default=0
    )
    choices = optional(
        "Choices",
        "Their choices and swaps in packages, such as Craft: Smith; Single Weapon=Great Weapon. For a magus in "
        "bulk, list the Arts that they prefer.",
        TEXT,
        width=20,
    )
    secret = standard.SECRET
    notes = standard.NOTES
    gm_notes = standard.GM_NOTES
    seasons_lived = standard.SEASONS_LIVED
    warping_points = with_default(
        "Warping Points", "Every Warping Point ever gained.", Whole(0, 9999), default=0, since=2
    )
    warping = calculated(
        "Warping",
        "The score that those points make.",
        f'IF([@Name]="","",{formulas.score("[@Warping Points]")})',
        _warping,
        since=2,
    )
    constant_effects = optional(
        "Constant Effects",
        "Magic that is on them all year, and so causes Warping. Give each effect with its level: Curse of Boils "
        "35; Ward against Heat 30 (own)",
        TEXT,
        width=20,
        since=2,
    )
    lab_bonus = with_default("Lab Bonus", "Added to each of their Lab Totals.", MODIFIER, default=0, since=2)
    aura = optional("Aura", "The aura where they live and work. Leave this blank to use the covenant's.", AURA, since=2)
    aura_realm = optional(
        "Aura Realm", "The realm of that aura. Leave this blank to use the covenant's.", REALM, since=2
    )
    extra_years = with_default(
        "Extra Years",
        "Years that they have aged beyond the calendar's, such as from Age Quickly. Runs add to this.",
        POINTS,
        default=0,
        since=2,
    )


CHARACTERS = Table(
    standard.CHARACTERS,
    "One row for each grog, companion or magus.",
    columns_of(Characters),
    key=(Characters.name,),
    owner=Characters.name,
)


def _from_xp(header: str, help_text: str, formula: str, rule: Callable[[int, bool], int]) -> Column[int]:
    return calculated(
        header,
        help_text,
        f'IF([@Ability]="","",{formula})',
        lambda campaign, row: rule(row[Abilities.xp], lookups.is_priced_as_art(campaign, row[Abilities.ability])),
    )


_COST = formulas.cost("[@Ability]")


class Abilities:
    character = standard.CHARACTER
    ability = replace(
        ability_column(
            "Ability",
            "A name from the Ability List. For a craft, an area or the like, say which one after a colon, as in Craft: "
            "Smith.",
            guard_values=False,
        ),
        spellings=("Skill", "Art"),
    )
    xp = with_default(
        "XP",
        "The total XP in it, including what Affinity has added. Scores 1 to 7 cost 5, 15, 30, 50, 75, 105 and 140.",
        Whole(0, 99999),
        default=0,
        spellings=("Experience", "Total XP", "Exp"),
    )
    score = _from_xp("Score", "The score that the XP buys.", formulas.score("[@XP]", _COST), score_of)
    spare = _from_xp("Spare", "XP toward the next score.", formulas.spare_xp("[@XP]", "[@Score]"), spare_xp)
    to_next = _from_xp("To Next", "XP still needed for the next score.", f"{_COST}*([@Score]+1)-[@Spare]", xp_to_next)
    specialty = optional(
        "Specialty",
        "Their specialty. A specialty in Teaching adds 1 to lessons in the subject that it names.",
        TEXT,
        spellings=("Speciality", "Specialization"),
        width=20,
    )
    affinity = optional(
        "Affinity", "Type yes if they have an Affinity with it. Every gain is then half as much again.", FLAG
    )
    puissant = optional(
        "Puissant",
        "Type yes if it is Puissant. That adds 2 when it is used, or 3 for an Art. It never changes XP.",
        FLAG,
    )
    last_gain = optional(
        "Last Gain",
        "Leave blank. For a Master of None, runs note here the year in which this last rose.",
        WHEN,
        since=2,
    )


ABILITIES = Table(
    "Abilities",
    "One row for each Ability or Art of each character.",
    columns_of(Abilities),
    key=(Abilities.character, Abilities.ability),
    owner=Abilities.character,
)
