"""The Plans sheet, which shows each roll's odds and what a plan would gain."""

from dataclasses import replace

from offseason_rules.livehack.activities.craft import Craft
from offseason_rules.livehack.activities.improve import Improve
from offseason_rules.livehack.activities.registry import ACTIVITIES
from offseason_rules.livehack.party import Plan
from offseason_rules.livehack.specialties import broad, spelled
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.activities import activity_column
from offseason_templates.games.common.gain_formula import gain_formula, gain_text, percent, percent_text
from offseason_templates.games.common.live_gain import gain_column
from offseason_templates.games.common.packages import CHARACTER_OR_GROUP
from offseason_templates.games.common.skill_list import (
    SKILLS,
    of_character,
    on_roster,
    sound_row,
)
from offseason_templates.games.livehack import formulas
from offseason_templates.games.livehack.characters import Characters, Skills
from offseason_templates.games.livehack.items import (
    FEATURE_NAMES,
    ITEM_RATINGS,
    ITEMS,
    SKILLS_AND_ITEMS,
    ItemRatings,
    Items,
    bonus_to_craft,
    is_whole,
    is_whole_formula,
    owners_bonus_formula,
)
from offseason_templates.games.livehack.odds_columns import break_column, chance_column, net_column
from offseason_templates.games.livehack.settings import BONUS, ROOM, TAKE_ZERO, house_rules
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, calculated, optional
from offseason_templates.schema.formulas import is_yes, matching, quoted
from offseason_templates.schema.kinds import TEXT
from offseason_templates.schema.tables import Table, columns_of


def _improved(campaign: Campaign, plan: Row) -> tuple[int, int] | None:
    """The rating that a plan to improve is for, and the net bonus of its roll."""
    if plan[Plans.activity] != Improve.name:
        return None
    key = plan[Plans.character], plan.get(Plans.subject, "")
    for table, rating, net in ((SKILLS, Skills.rating, Skills.net), (ITEMS.name, Items.familiarity, Items.net)):
        if row := sound_row(campaign, table, *key):
            lead = campaign.value(row, net)
            return None if lead is None else (row[rating], lead)
    return None


def _crafted(campaign: Campaign, plan: Row) -> int | None:
    """The rating that a plan to craft is for, which is 0 for a new specialty."""
    if plan[Plans.activity] != Craft.name:
        return None
    owner, item = plan[Plans.with_] or plan[Plans.character], plan.get(Plans.subject, "")
    feature = spelled(plan.get(Plans.feature, ""))
    if not is_whole(campaign, owner, item) or not campaign.find(ITEM_RATINGS.name, owner, item, broad(feature)):
        return None
    row = sound_row(campaign, ITEM_RATINGS.name, owner, item, feature)
    return row[ItemRatings.rating] if row else 0


def _now(campaign: Campaign, plan: Row) -> int | None:
    if Plans.applied in plan or not campaign.is_character(plan[Plans.character]):
        return None
    improved = _improved(campaign, plan)
    return improved[0] if improved else _crafted(campaign, plan)


def _crafters_bonus(campaign: Campaign, plan: Row) -> int | None:
    """It is left unknown for another's item that has a Craft Skill, which no short formula can look up."""
    crafter, owner = plan[Plans.character], plan[Plans.with_]
    item = sound_row(campaign, ITEMS.name, owner or crafter, plan.get(Plans.subject, ""))
    return None if item is None or (owner and Items.craft_skill in item) else bonus_to_craft(campaign, crafter, item)


def _net(campaign: Campaign, plan: Row) -> int | None:
    if (now := _now(campaign, plan)) is None:
        return None
    if improved := _improved(campaign, plan):
        return improved[1]
    bonus = plan[Plans.bonus] if Plans.bonus in plan else _crafters_bonus(campaign, plan)
    return None if bonus is None else bonus - campaign.derived(house_rules).crafting.opposition(now)


_IS_IMPROVE = f"TRIM([@Activity])={quoted(Improve.name)}"
_IS_CRAFT = f"TRIM([@Activity])={quoted(Craft.name)}"
_SKILL = matching("Skills", Character="[@Character]", Skill="[@Subject]")
_ITEM = matching("Items", Character="[@Character]", Item="[@Subject]")
_OWNER = 'IF([@With]="",[@Character],[@With])'
_FEATURE = matching("ItemRatings", Character=_OWNER, Item="[@Subject]", Feature='SUBSTITUTE([@Feature],":",": ")')
_BROAD = matching(
    "ItemRatings", Character=_OWNER, Item="[@Subject]", Feature='LEFT([@Feature],FIND(":",[@Feature]&":")-1)'
)
_IMPROVED = (
    f'IF(COUNTIFS({_SKILL})+COUNTIFS({_ITEM},Items[Net],">-99999")=0,"",'
    f"SUMIFS(Skills[Rating],{_SKILL})+SUMIFS(Items[Familiarity],{_ITEM}))"
)
_CRAFTED = (
    f'IF(AND({is_whole_formula(_OWNER, "[@Subject]")},COUNTIFS({_BROAD})>0),SUMIFS(ItemRatings[Rating],{_FEATURE}),"")'
)
_ANOTHERS = matching("Items", Character="[@With]", Item="[@Subject]")
_CRAFTER = (
    f'IF([@Bonus]<>"",[@Bonus],IF([@With]="",{owners_bonus_formula(_ITEM)},'
    f'IF(COUNTIFS({_ANOTHERS},Items[Craft Skill],"?*")>0,"",{of_character(Characters.crafting, "[@Character]")})))'
)
_ROLLING = f"IF({is_yes('[@Take Zero]')},0,1)+{formulas.GM_ROLLS}"

# What an Activity's gains may name.
_CONDITIONS = {"has subject": '[@Subject]<>""', "has odds": '[@Chance]<>""'}
_FIGURES = {"chance": percent("[@Chance]"), "break_chance": percent("[@Break Chance]")}
_GAIN = gain_formula({each.name: each.gains for each in ACTIVITIES}, _CONDITIONS, _FIGURES)


def _gain(campaign: Campaign, plan: Row) -> str | None:
    if Plans.roll in plan or Plans.gm_roll in plan:
        return None
    odds = {"chance": campaign.value(plan, Plans.chance), "break_chance": campaign.value(plan, Plans.break_chance)}
    holds = {"has subject": Plans.subject in plan, "has odds": odds["chance"] is not None}
    gains = ACTIVITIES[plan[Plans.activity]].gains
    return gain_text(gains, holds.__getitem__, lambda name: percent_text(odds[name] or 0))


class Plans:
    room = standard.period_column(ROOM, "The room that it follows. Learning and crafting wait for the next retreat.")
    character = CHARACTER_OR_GROUP
    activity = activity_column(ACTIVITIES)
    subject = optional("Subject", "The skill, specialty or item.", TEXT, names=SKILLS_AND_ITEMS, width=22)
    feature = optional(
        "Feature",
        "To craft: the item's rating, such as Damage. A new specialty, such as Damage: Sharpness, starts at 0.",
        TEXT,
        names=Names("feature", FEATURE_NAMES.offers, open=True),
        width=20,
    )
    with_ = optional(
        "With",
        "To learn: the teacher. To craft another's item: its owner.",
        TEXT,
        spellings=("Teacher", "Owner"),
        names=Names("character", (standard.CHARACTER_NAMES,), open=True),
        width=18,
    )
    bonus = optional("Bonus", "To craft: the crafter's bonus, in place of their Crafting.", BONUS)
    take_zero = TAKE_ZERO
    roll = optional("Roll", "The player's own dice: one d12 minus the other, without the bonus.", BONUS)
    gm_roll = optional("GM Roll", "The opposition's dice, likewise.", BONUS)
    now = calculated(
        "Now",
        "The rating at stake, as it stands today.",
        f'IF(OR([@Subject]="",[@Applied]<>""),"",IF({on_roster("[@Character]")},'
        f'IF({_IS_IMPROVE},{_IMPROVED},IF({_IS_CRAFT},{_CRAFTED},"")),""))',
        _now,
    )
    net = net_column(
        f'IF([@Now]="","",IF({_IS_IMPROVE},SUMIFS(Skills[Net],{_SKILL})+SUMIFS(Items[Net],{_ITEM}),'
        f'IFERROR(VALUE({_CRAFTER}&"")-{formulas.crafting_opposition("[@Now]")},"")))',
        _net,
    )
    chance = chance_column("The chance of +1, before any dice are rolled.", net, _ROLLING)
    break_chance = break_column(
        "The chance that crafting breaks the item.",
        net,
        f'IF({_IS_CRAFT},{formulas.break_chance("[@Net]", "[@Now]", _ROLLING)},"")',
        _crafted,
    )
    applied = standard.APPLIED
    gain = gain_column(
        "What comes of it at today's ratings, if the room allows it.",
        f'IF([@Roll]&[@GM Roll]<>"",NA(),{_GAIN})',
        _gain,
        names=(),
        width=26,
    )
    notes = replace(standard.NOTES, since=2)


PLANS = Table(
    standard.PLANS,
    "The exceptions: a roll whatever the odds, a lesson, crafting, and dice rolled at the table.",
    columns_of(Plans),
    owner=Plans.character,
)


def read_plan(row: Row) -> Plan:
    """A row of Plans as it is typed: with its own Room, and without the number that a run gives it."""
    return Plan(
        number=0,
        period=row[Plans.room],
        who=row[Plans.character],
        applied=Plans.applied in row,
        activity=row[Plans.activity],
        subject=row.get(Plans.subject, ""),
        feature=row.get(Plans.feature, ""),
        other=row.get(Plans.with_, ""),
        bonus=row[Plans.bonus],
        takes_zero=Plans.take_zero in row,
        roll=row[Plans.roll],
        gm_roll=row[Plans.gm_roll],
    )


def gm_only(row: Row) -> str | None:
    return ACTIVITIES[row[Plans.activity]].why_gm_only(read_plan(row))
