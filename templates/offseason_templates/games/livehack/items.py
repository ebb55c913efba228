"""The sheets that hold the party's gear: Items and Item Ratings."""

from dataclasses import replace

from offseason_rules.livehack.crafting import crafting_bonus
from offseason_rules.livehack.improving import familiarity_bonus
from offseason_rules.livehack.specialties import spelled
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common import skill_list
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.skill_list import (
    SKILL_NAMES,
    of_character,
    of_skill,
    row_named,
    sound_row,
)
from offseason_templates.games.livehack import formulas
from offseason_templates.games.livehack.characters import (
    ATTRIBUTE_SCORE,
    Characters,
    Skills,
    attribute_column,
    attribute_score,
)
from offseason_templates.games.livehack.odds_columns import (
    break_column,
    break_net_column,
    chance_column,
    improvement_chance_column,
    improvement_net_column,
    net_column,
)
from offseason_templates.games.livehack.settings import BONUS, house_rules
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, Offer, calculated, optional, required, with_default
from offseason_templates.schema.formulas import literal, matching, only
from offseason_templates.schema.kinds import TEXT
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.tables import Table, columns_of

ITEM_NAMES = Offer("Items", "Item")
FEATURE_NAMES = Names("feature", (Offer("Item Ratings", "Feature"),), lambda campaign: spelled, open=True)
SKILLS_AND_ITEMS = Names("skill or item", (SKILL_NAMES, ITEM_NAMES), open=True)
_IS_BROKEN = 'Items[Broken],">-99999"'


def _familiarity_bonus(campaign: Campaign, item: Row) -> int | None:
    owner, skill = item[Items.character], item[Items.skill]
    if skill is None or Items.broken in item:
        return None
    known = sound_row(campaign, skill_list.SKILLS, owner, skill)
    return familiarity_bonus(known[Skills.rating] if known else None, attribute_score(campaign, owner, skill))


def bonus_to_craft(campaign: Campaign, crafter: str, item: Row) -> int | None:
    """A character's bonus to craft the item of a row of Items."""
    general = row_named(campaign, standard.CHARACTERS, crafter)[Characters.crafting]
    known = sound_row(campaign, skill_list.SKILLS, crafter, item.get(Items.craft_skill, ""))
    if known is None:
        return general
    return crafting_bonus(general, known[Skills.rating], attribute_score(campaign, crafter, known[Skills.skill]))


def _skill_bonus_to_craft(campaign: Campaign, item: Row) -> int | None:
    owner = item[Items.character]
    known = sound_row(campaign, skill_list.SKILLS, owner, item.get(Items.craft_skill, ""))
    return known[Skills.rating] + attribute_score(campaign, owner, known[Skills.skill]) if known else None


def spaced(name: str) -> str:
    """A criterion for a name, with or without a space after the colon of a specialty."""
    return f'"="&TRIM(SUBSTITUTE({literal(name)},":",": "))'


_CRAFTING = of_character(Characters.crafting, "[@Character]")
_CRAFT_SKILL = f"{matching('Skills', Character='[@Character]')},Skills[Skill],{spaced('[@Craft Skill]')}"
_CRAFT_BONUS = (
    f'IF([@From Skill]="",VALUE({_CRAFTING}&""),'
    f'MAX([@From Skill],IF({_CRAFTING}&""="",{BONUS.low * 2:g},{_CRAFTING}+0)))'
)


class Items:
    character = standard.CHARACTER
    item = required("Item", "Its name. No two of a character's items may share one.", TEXT, width=22)
    skill = optional(
        "Skill",
        "The skill with which the item is used. If you leave this blank, its Familiarity cannot be improved.",
        TEXT,
        spellings=skill_list.SKILL.spellings,
        names=skill_list.SKILL.names,
        width=22,
    )
    familiarity = with_default(
        "Familiarity",
        "How well they know this item, or blank for 0. It starts again at 0 with each new owner.",
        BONUS,
        default=0,
    )
    broken = optional("Broken", "The room after which it broke. Runs fill it in, and empty the item's ratings.", WHEN)
    attribute = attribute_column("The attribute of the item's Skill.")
    bonus = calculated(
        "Bonus",
        "Their bonus on a roll to improve Familiarity: the Skill plus its attribute. If they do not know the "
        "Skill, only the attribute counts.",
        'IF(OR([@Attribute]="",[@Broken]<>""),"",'
        f'IFERROR({of_skill(Skills.rating, "[@Character]", "[@Skill]")}+{ATTRIBUTE_SCORE},""))',
        _familiarity_bonus,
    )
    net = improvement_net_column(bonus, familiarity)
    chance = improvement_chance_column(net)
    craft_skill = optional(
        "Craft Skill",
        "The skill that crafts it, such as Smith. Whoever knows that skill crafts with its rating and attribute.",
        TEXT,
        names=Skills.skill.names,
        width=18,
        since=2,
    )
    craft_bonus = replace(
        skill_list.live_column(
            "Craft Bonus",
            "Its owner's bonus to craft it. This comes from the Craft Skill or from Crafting on Characters, whichever "
            "gives more.",
            item,
            _CRAFT_BONUS,
            lambda campaign, row: bonus_to_craft(campaign, row[standard.CHARACTER], row),
        ),
        since=2,
    )
    from_skill = hidden(
        skill_list.live_column(
            "From Skill",
            "Its owner's rating and attribute in the Craft Skill, if they know it.",
            craft_skill,
            f"SUMIFS(Skills[Rating],{_CRAFT_SKILL})+{only('Skills[Bonus]', _CRAFT_SKILL)}",
            _skill_bonus_to_craft,
        )
    )


ITEMS = Table(
    ITEM_NAMES.table,
    "One row for each item that a character holds, with their familiarity.",
    with_keys(columns_of(Items), "Character", "Skill", "Craft Skill"),
    key=(Items.character, Items.item),
    owner=Items.character,
)


def is_whole(campaign: Campaign, owner: str, item: str) -> bool:
    """Whether a character holds an item that is not broken."""
    row = sound_row(campaign, ITEMS.name, owner, item)
    return row is not None and Items.broken not in row


def is_whole_formula(owner: str, item: str) -> str:
    held = matching("Items", Character=owner, Item=item)
    return f"COUNTIFS({held})>COUNTIFS({held},{_IS_BROKEN})"


def _rating(campaign: Campaign, row: Row) -> int:
    return row[ItemRatings.rating]


def _crafting_opposition(campaign: Campaign, row: Row) -> int | None:
    if not is_whole(campaign, row[ItemRatings.character], row[ItemRatings.item]):
        return None
    return campaign.derived(house_rules).crafting.opposition(row[ItemRatings.rating])


def _crafting_net(campaign: Campaign, row: Row) -> int | None:
    item = sound_row(campaign, ITEMS.name, row[ItemRatings.character], row[ItemRatings.item])
    bonus = bonus_to_craft(campaign, row[ItemRatings.character], item) if item else None
    against = _crafting_opposition(campaign, row)
    return None if bonus is None or against is None else bonus - against


def _broken_in(campaign: Campaign, row: Row) -> int | None:
    item = sound_row(campaign, ITEMS.name, row[ItemRatings.character], row[ItemRatings.item])
    return item[Items.broken] if item else None


_ITEM = matching("Items", Character="[@Character]", Item="[@Item]")


class ItemRatings:
    character = standard.CHARACTER
    item = required("Item", "One of their Items.", TEXT, names=Names("item", (ITEM_NAMES,)), width=22)
    feature = required(
        "Feature",
        "What is rated, such as Damage. For a specialty, add a colon and its name, as in Damage: Sharpness.",
        TEXT,
        names=FEATURE_NAMES,
        width=22,
    )
    rating = with_default(
        "Rating", "The rating, or blank for 0. If it falls below 0, the item is broken.", BONUS, default=0
    )
    opposition = calculated(
        "Opposition",
        "The opposition's bonus when someone tries to raise this rating by 1.",
        f'IF([@Feature]="","",IF(AND(COUNTIFS({_ITEM})>0,[@Broken]=""),'
        f'{formulas.crafting_opposition("[@Rating]")},""))',
        _crafting_opposition,
    )
    net = net_column(
        f'IF([@Opposition]="","",IFERROR({only("Items[Craft Bonus]", _ITEM)}-[@Opposition],""))', _crafting_net
    )
    chance = chance_column("The chance that its owner, with their Craft Bonus, raises it by 1.", net)
    break_chance = break_column(
        "The chance that its owner breaks the item by trying.",
        net,
        _rating,
    )
    broken = calculated(
        "Broken",
        "The room after which the item broke and lost this rating. It comes from the Items sheet.",
        f'IF([@Feature]="","",IFERROR({only("Items[Broken]", _ITEM)},""))',
        _broken_in,
    )
    break_net = break_net_column(net, formulas.break_net("[@Net]", "[@Rating]"), _rating)


ITEM_RATINGS = Table(
    "Item Ratings",
    "One row for each rating of each item, with the odds if its owner crafts it.",
    columns_of(ItemRatings),
    key=(ItemRatings.character, ItemRatings.item, ItemRatings.feature),
    owner=ItemRatings.character,
)
