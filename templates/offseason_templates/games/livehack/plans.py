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
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.live_gain import (
    Compute,
    gain_column,
    gain_guards,
    number,
    plan_step,
    yes_if,
)
from offseason_templates.games.common.packages import CHARACTER_OR_GROUP
from offseason_templates.games.common.skill_list import (
    SKILLS,
    of_character,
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
    spaced,
)
from offseason_templates.games.livehack.odds_columns import (
    break_column,
    break_net_column,
    chance_column,
    net_column,
    sides_of,
)
from offseason_templates.games.livehack.settings import BONUS, ROOM, TAKE_ZERO, house_rules
from offseason_templates.schema import standard
from offseason_templates.schema.columns import AnyColumn, Names, calculated, optional
from offseason_templates.schema.formulas import is_yes, literal, matching, only, quoted
from offseason_templates.schema.kinds import TEXT, YES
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


def _holder(campaign: Campaign, plan: Row) -> str | None:
    return (plan[Plans.with_] or plan[Plans.character]) if plan[Plans.activity] == Craft.name else None


def _is_whole(campaign: Campaign, plan: Row) -> str | None:
    owner = _holder(campaign, plan)
    return YES if owner and is_whole(campaign, owner, plan.get(Plans.subject, "")) else None


def _crafted(campaign: Campaign, plan: Row) -> int | None:
    """The rating that a plan to craft is for, which is 0 for a new specialty."""
    owner, item = _holder(campaign, plan) or "", plan.get(Plans.subject, "")
    feature = spelled(plan.get(Plans.feature, "")) if owner else ""
    if not _is_whole(campaign, plan) or not campaign.find(ITEM_RATINGS.name, owner, item, broad(feature)):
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
_HELD = matching("Items", Character="[@Holder]", Item="[@Subject]")
_RATED = matching("ItemRatings", Character="[@Holder]", Item="[@Subject]") + ",ItemRatings[Feature]"
_BROAD = f'"="&TRIM(LEFT({literal("[@Feature]")},FIND(":",{literal("[@Feature]")}&":")-1))'
_CRAFTED = f"IF(COUNTIFS({_RATED},{_BROAD}),SUMIFS(ItemRatings[Rating],{_RATED},{spaced('[@Feature]')}),NA())"
_CRAFTER = (
    f'IF([@With]="",{only("Items[Craft Bonus]", _ITEM)},'
    f'IF(COUNTIFS({_HELD},Items[Craft Skill],"?*")>0,"",{number(of_character(Characters.crafting, "[@Character]"))}))'
)

# What an Activity's gains may name.
_CONDITIONS = {"has subject": '[@Subject]<>""'}
_FIGURES = {"chance": percent("[@Chance]"), "break_chance": percent("[@Break Chance]")}
_GAIN = gain_formula({each.name: each.gains for each in ACTIVITIES}, _CONDITIONS, _FIGURES)


def _gain(campaign: Campaign, plan: Row) -> str | None:
    if Plans.roll in plan or Plans.gm_roll in plan:
        return None
    odds = {"chance": campaign.value(plan, Plans.chance), "break_chance": campaign.value(plan, Plans.break_chance)}
    holds = {"has subject": Plans.subject in plan, "has odds": odds["chance"] is not None}
    gains = ACTIVITIES[plan[Plans.activity]].gains
    return gain_text(gains, holds.__getitem__, lambda name: percent_text(odds[name] or 0))


def _step(header: str, help_text: str, formula: str, compute: Compute) -> AnyColumn:
    return hidden(plan_step(header, help_text, formula, compute))


class Plans:
    room = standard.period_column(ROOM, "The room that it follows. Learning and crafting wait for the next retreat.")
    character = CHARACTER_OR_GROUP
    activity = activity_column(ACTIVITIES)
    subject = optional("Subject", "The skill, specialty or item.", TEXT, names=SKILLS_AND_ITEMS, width=22)
    feature = optional(
        "Feature",
        "For crafting, the rating to raise, such as Damage. A new specialty, such as Damage: Sharpness, starts at 0.",
        TEXT,
        names=Names("feature", FEATURE_NAMES.offers, open=True),
        width=20,
    )
    with_ = optional(
        "With",
        "For learning, the teacher. For crafting someone else's item, its owner.",
        TEXT,
        spellings=("Teacher", "Owner"),
        names=Names("character", (standard.CHARACTER_NAMES,), open=True),
        width=18,
    )
    bonus = optional("Bonus", "For crafting, a bonus to use in place of the crafter's usual one.", BONUS)
    take_zero = TAKE_ZERO
    roll = optional("Roll", "The player's own dice: one d12 minus the other, without the bonus.", BONUS)
    gm_roll = optional(
        "GM Roll", "The opposition's dice, if you rolled them: one d12 minus the other, without the bonus.", BONUS
    )
    now = calculated(
        "Now",
        "The rating at stake, as it stands today.",
        f'IF(OR([@Subject]="",[@Applied]<>""),"",IF([@Roll Net]="",[@Item Rating],'
        f"SUMIFS(Skills[Rating],{_SKILL})+SUMIFS(Items[Familiarity],{_ITEM})))",
        _now,
    )
    net = net_column(
        f'IF([@Now]="","",IF({_IS_IMPROVE},[@Roll Net],'
        f'IFERROR(IF([@Bonus]="",[@Crafter Bonus],[@Bonus])-{formulas.crafting_opposition("[@Now]")},"")))',
        _net,
    )
    chance = chance_column("The chance of +1, before any dice are rolled.", net, "[@Sides Rolling]")
    break_chance = break_column("The chance that crafting breaks the item.", net, _crafted, "[@Sides Rolling]")
    applied = standard.APPLIED
    gain = gain_column(
        "What it would give at today's ratings, if the room allows it.",
        f'IF([@Roll]&[@GM Roll]<>"",NA(),{_GAIN})',
        _gain,
        width=26,
    )
    notes = replace(standard.NOTES, since=2)
    working = (
        *gain_guards(),
        _step(
            "Roll Net",
            "To improve: the Net of the skill or item.",
            f"IF({_IS_IMPROVE},IFERROR({only('Skills[Net]', _SKILL)},{only('Items[Net]', _ITEM)}),NA())",
            lambda campaign, plan: improved[1] if (improved := _improved(campaign, plan)) else None,
        ),
        hidden(
            calculated(
                "Holder",
                "To craft: the item's owner.",
                f'IF({_IS_CRAFT},IF([@With]="",[@Character],[@With]),"")',
                _holder,
            )
        ),
        _step(
            "Is Whole",
            "To craft: yes if the owner has the item, and it is not broken.",
            yes_if(f"AND({_IS_CRAFT},{is_whole_formula('[@Holder]', '[@Subject]')})"),
            _is_whole,
        ),
        hidden(
            calculated(
                "Item Rating",
                "To craft: the rating today, which is 0 for a new specialty.",
                f'IF([@Is Whole]="","",IFERROR({_CRAFTED},""))',
                lambda campaign, plan: _now(campaign, plan) if _holder(campaign, plan) else None,
            )
        ),
        _step(
            "Crafter Bonus",
            "To craft: their own bonus. Blank for another's item that has a Craft Skill.",
            f'IF([@Is Whole]="",NA(),{_CRAFTER})',
            lambda campaign, plan: _crafters_bonus(campaign, plan) if _is_whole(campaign, plan) else None,
        ),
        _step(
            "Sides Rolling",
            "How many sides roll dice, and do not take zero.",
            f"IF({is_yes('[@Take Zero]')},0,1)+{formulas.GM_ROLLS}",
            sides_of,
        ),
        break_net_column(net, f'IF({_IS_CRAFT},{formulas.break_net("[@Net]", "[@Now]")},"")', _crafted),
    )


PLANS = Table(
    standard.PLANS,
    "The exceptions: a roll whatever the odds, a lesson, crafting, and dice rolled at the table.",
    with_keys(columns_of(Plans), "Character", "Subject", "Feature", "Holder"),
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
