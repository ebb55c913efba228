"""What can be wrong in an SRP workbook, beyond what its columns declare."""

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.srp.house_rules import NEVER_BOUGHT
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import Speller, names_in, respell_list
from offseason_templates.games.common.packages import steps_by_package
from offseason_templates.games.common.skill_list import SKILL_LIST, SKILLS
from offseason_templates.games.srp.check_plans import check_plans
from offseason_templates.games.srp.lists import (
    ABILITY_LIST,
    RACES,
    AbilityList,
    Races,
    SkillList,
    SrpSettings,
    ability_name,
    level_name,
    skill_name,
)
from offseason_templates.games.srp.sheets import (
    ABILITIES,
    GOD,
    SOURCES,
    TEXT_SOURCE,
    Abilities,
    Characters,
    Routines,
    Skills,
    Sources,
)
from offseason_templates.schema.standard import CHARACTERS, ROUTINES, SETTINGS, Settings


def check(campaign: Campaign) -> None:
    skill, level = skill_name(campaign), level_name(campaign)
    if (usual := campaign.find(SETTINGS, SrpSettings.usual_level.header)) and Settings.value in usual:
        with campaign.blaming(usual, Settings.value):
            level(str(usual[Settings.value]))
    for row in campaign.rows(ABILITY_LIST.name):
        with campaign.blaming(row, AbilityList.ability):
            _buyable(row[AbilityList.ability])
    for row in campaign.rows(SOURCES.name):
        _check_source(campaign, row, skill)
    for row in campaign.rows(ROUTINES):
        check_routine(campaign, row)
    for row in campaign.rows(CHARACTERS):
        _check_spirit(campaign, row)
        _warn_of_missing_abilities(campaign, row[Characters.name])
        _warn_of_missing_maxima(campaign, row)
    _warn_of_unknown_races(campaign)
    check_plans(campaign, {"level": level, "skill": skill, "ability": _buyable_ability(campaign)})


def check_routine(campaign: Campaign, row: Row) -> None:
    """Check a row of Routines, or a step of a package."""
    respell_list(campaign, row, Routines.skills, campaign.derived(skill_name))
    respell_list(campaign, row, Routines.abilities, campaign.derived(_buyable_ability))


def _buyable_ability(campaign: Campaign) -> Speller:
    listed = ability_name(campaign)
    return lambda name: listed(_buyable(name))


def _buyable(ability: str) -> str:
    """The same name. Raises RuleError if it is one that ER never raise."""
    if fold(ability) in map(fold, NEVER_BOUGHT):
        raise RuleError(f"ER never raise {ability}")
    return ability


def _check_source(campaign: Campaign, row: Row, skill: Speller) -> None:
    respell_list(campaign, row, Sources.skills, skill)
    if row[Sources.kind] == TEXT_SOURCE and Sources.limit not in row:
        campaign.problem(row, Sources.limit, "a text needs a Limit")
    elif row[Sources.kind] == GOD and Sources.limit in row:
        campaign.problem(row, Sources.limit, "only a text has a Limit. Clear it, or change the Kind.")


def _check_spirit(campaign: Campaign, row: Row) -> None:
    rose, updated = row[Characters.spirit_rose], campaign.updated(row)
    if rose is not None and rose > updated:
        text = f"this is a season's number, and {row[Characters.name]} has lived only to {updated}"
        campaign.problem(row, Characters.spirit_rose, text)


def _warn_of_missing_abilities(campaign: Campaign, name: str) -> None:
    """Warn once of each ability that one of their skills uses, but that they have no row for."""
    needed_by: dict[str, Row] = {}
    for skill in campaign.owned(SKILLS, name):
        listed = campaign.find(SKILL_LIST, skill[Skills.skill])
        if listed and not listed.broken:
            needed_by[listed[SkillList.ability]] = skill
    for ability, skill in needed_by.items():
        if not campaign.find(ABILITIES.name, name, ability):
            text = f"{name} has no {ability} on Abilities, so it counts as 0. Add that row, even if it is 0."
            campaign.warn(skill, Skills.skill, text)


def _warn_of_missing_maxima(campaign: Campaign, character: Row) -> None:
    name, race = character[Characters.name], character.get(Characters.race, "")
    routine = campaign.find(ROUTINES, followed := character.get(Characters.routine, ""))
    rows = [routine] if routine else campaign.derived(steps_by_package).get(fold(followed), [])
    for ability in dict.fromkeys(each for row in rows for each in names_in(row, Routines.abilities)):
        held = campaign.find(ABILITIES.name, name, ability)
        if held and Abilities.maximum not in held and not (held.broken or campaign.find(RACES.name, race, ability)):
            cure = "Give their race a Maximum on Races, or give them their own on Abilities."
            text = f"{name} is saving for {ability}, which cannot rise because it has no maximum. {cure}"
            campaign.warn(held, Abilities.maximum, text)


def _warn_of_unknown_races(campaign: Campaign) -> None:
    """A Race need not be on Races, but one that is nearly there is likely a slip."""
    races = {row[Races.race] for row in campaign.rows(RACES.name)}
    known = set(map(fold, races))
    for row in campaign.rows(CHARACTERS):
        if (race := row[Characters.race]) and fold(race) not in known and (slip := nearest(race, races)):
            campaign.warn(row, Characters.race, unknown("race", race, slip))
