"""What can be wrong in a LiveHack workbook, beyond what its columns declare."""

from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.livehack.crafting import is_broken
from offseason_rules.livehack.specialties import broad, is_specialty
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import Speller, names_in, respell_list
from offseason_templates.games.common.skill_list import SKILL_LIST, SKILLS
from offseason_templates.games.livehack.characters import SkillList, Skills
from offseason_templates.games.livehack.check_plans import check_plans, skill_or_item
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items
from offseason_templates.games.livehack.rooms import Used, coming_uses
from offseason_templates.games.livehack.routines import Routines
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.standard import ROUTINES


def check(campaign: Campaign) -> None:
    for row in campaign.rows(SKILL_LIST):
        if is_specialty(skill := row[SkillList.skill]):
            text = f"list only {broad(skill)} here. Its specialties go straight on Skills."
            campaign.problem(row, SkillList.skill, text)
    for row in campaign.rows(SKILLS):
        name, skill = row[Skills.character], broad(row[Skills.skill])
        if not campaign.find(SKILLS, name, skill):
            campaign.warn(row, Skills.skill, f"{name} has this specialty, but not {skill} itself")
    for row in campaign.rows(ITEMS.name):
        if campaign.find(SKILL_LIST, broad(item := row[Items.item])):
            campaign.problem(row, Items.item, f'"{item}" also names a skill, so a roll could mean either. Rename one.')
    for row in campaign.rows(ITEM_RATINGS.name):
        _check_rating(campaign, row)
    for row in campaign.rows(ROUTINES):
        check_routine(campaign, row)
    for row in coming_uses(campaign):
        _check_list(campaign, row, Used.used, campaign.derived(_speller))
    check_plans(campaign)


def _speller(campaign: Campaign) -> Speller:
    return skill_or_item(campaign, can_wait=True)


def check_routine(campaign: Campaign, row: Row) -> None:
    """Check a row of Routines, or a step of a package."""
    spell = campaign.derived(_speller)
    _check_list(campaign, row, Routines.improve, spell)
    _check_routine_craft(campaign, row, spell)


def _check_rating(campaign: Campaign, row: Row) -> None:
    owner, name, feature = row[ItemRatings.character], row[ItemRatings.item], broad(row[ItemRatings.feature])
    item = campaign.find(ITEMS.name, owner, name)
    if item is None:
        text = f"{owner} has no {name} on Items. If it changed hands, change Character here too."
        campaign.problem(row, ItemRatings.item, text)
    elif not campaign.find(ITEM_RATINGS.name, owner, name, feature):
        text = f"this is a specialty of {feature}, which {name} lacks. Add that row."
        campaign.problem(row, ItemRatings.feature, text)
    elif is_broken(row[ItemRatings.rating]) and Items.broken not in item and not item.broken:
        text = f"below 0, {name} is broken. Put the room in {item.cell(Items.broken)}, or raise this."
        campaign.problem(row, ItemRatings.rating, text)


def _check_list(campaign: Campaign, row: Row, column: AnyColumn, spell: Speller) -> None:
    """Check a list of skills and items. A misspelt specialty is on no list, and would just never be rolled."""
    respell_list(campaign, row, column, spell)
    for specialty in filter(is_specialty, names_in(row, column)):
        known = campaign.derived(_skills_known)
        if fold(specialty) not in known and campaign.find(SKILL_LIST, broad(specialty)):
            slip = nearest(specialty, known.values())
            campaign.warn(row, column, unknown("specialty", specialty, slip, "Nobody knows it."))


def _skills_known(campaign: Campaign) -> dict[str, str]:
    return {fold(row[Skills.skill]): row[Skills.skill] for row in campaign.rows(SKILLS)}


def _features(campaign: Campaign) -> set[tuple[str, str]]:
    rows = campaign.tables[ITEM_RATINGS.name]
    return {(fold(row.get(ItemRatings.item, "")), fold(row.get(ItemRatings.feature, ""))) for row in rows}


def _check_routine_craft(campaign: Campaign, row: Row, spell: Speller) -> None:
    item, feature = row[Routines.craft_item], row[Routines.craft_feature]
    if item and feature:
        with campaign.blaming(row, Routines.craft_item):
            item, feature = spell(item), broad(feature)
            if (fold(item), fold(feature)) not in campaign.derived(_features):
                campaign.problem(row, Routines.craft_feature, f"nobody's {item} has {feature} on Item Ratings")
    elif item or feature:
        blank = Routines.craft_feature if item else Routines.craft_item
        campaign.problem(row, blank, "fill in both Craft Item and Craft Feature, or neither")
