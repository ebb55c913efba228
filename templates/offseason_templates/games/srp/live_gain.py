"""The Gain column of Plans: the conditions and figures that an Activity's gains may name."""

from collections.abc import Collection
from dataclasses import replace

from offseason_rules.core.journal import RuleError
from offseason_rules.srp.activities.critical import Critical
from offseason_rules.srp.activities.fund import BuyAbility
from offseason_rules.srp.activities.registry import ACTIVITIES
from offseason_rules.srp.activities.roll import Roll
from offseason_rules.srp.activities.training import Training
from offseason_rules.srp.skills import rises_automatically
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.gain_formula import gain_formula, gain_text, percent, percent_text
from offseason_templates.games.common.live_gain import (
    CANNOT_TELL,
    gain_column,
    gain_guards,
    hidden_step,
    number,
    number_in,
    text_in,
    working_column,
)
from offseason_templates.games.common.skill_list import of_character, of_skill, row_named, sound_row
from offseason_templates.games.srp.lists import SrpSettings, house_rules
from offseason_templates.games.srp.sheets import (
    ABILITIES,
    CHARACTERS,
    SKILLS,
    SOURCES,
    Abilities,
    Characters,
    Skills,
    Sources,
    maximum_of,
    racial_maximum_formula,
)
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import lookup, matching, only, setting
from offseason_templates.schema.standard import ACTIVITY, CHARACTER

_HELD = f"COUNTIFS({matching('Skills', Character='[@Character]', Skill='[@Subject]')})>0"
_OWN_ABILITY = matching("Abilities", Character="[@Character]", Ability="[@Subject]")
_LIMIT = lookup("Sources[Limit]", "Sources[Source]", "[@Source]")
_TO_SAVE = of_character(Characters.to_save, "[@Character]")

_CONDITIONS = {
    "no subject": '[@Subject]=""',
    "no ER": '[@ER]=""',
    "skill not held": '[@Now]=""',
    "low enough to rise": f"[@Now]<{setting(SrpSettings.automatic_under.header)}+0",
    "source can teach": f'IF({_LIMIT}&""="",TRUE,[@Now]<{_LIMIT}+0)',
    "ability cannot rise": "N([@Headroom])<1",
    "fund is short": f"{_TO_SAVE}>0",
}
_FIGURES = {"chance": percent("[@Chance]"), "er": "[@ER]", "to_save": _TO_SAVE}


def _skill(campaign: Campaign, plan: Row) -> Row | None:
    return sound_row(campaign, SKILLS.name, plan[CHARACTER], text_in(plan, "Subject"))


def _now(campaign: Campaign, plan: Row) -> int | None:
    return skill[Skills.score] if (skill := _skill(campaign, plan)) else None


def _chance(campaign: Campaign, plan: Row) -> float | None:
    return campaign.value(skill, Skills.chance) if (skill := _skill(campaign, plan)) else None


def _maximum(campaign: Campaign, plan: Row) -> int | None:
    return maximum_of(campaign, plan[CHARACTER], text_in(plan, "Subject"))


def _headroom(campaign: Campaign, plan: Row) -> int | None:
    ability = sound_row(campaign, ABILITIES.name, plan[CHARACTER], text_in(plan, "Subject"))
    maximum = _maximum(campaign, plan)
    return None if maximum is None else maximum - (ability[Abilities.modifier] if ability else 0)


def _gain(campaign: Campaign, plan: Row) -> str | None:
    now = _now(campaign, plan)
    to_save = campaign.value(row_named(campaign, CHARACTERS.name, plan[CHARACTER]), Characters.to_save)

    def holds(condition: str) -> bool:
        if condition == "source can teach":
            limit = row_named(campaign, SOURCES.name, text_in(plan, "Source"))[Sources.limit]
            return limit is None or (now or 0) < limit
        return {
            "no subject": not text_in(plan, "Subject"),
            "no ER": number_in(plan, "ER") is None,
            "skill not held": now is None,
            "low enough to rise": rises_automatically(now or 0, campaign.derived(house_rules)),
            "ability cannot rise": (_headroom(campaign, plan) or 0) < 1,
            "fund is short": bool(to_save),
        }[condition]

    figures = {"chance": percent_text(_chance(campaign, plan) or 0), "er": number_in(plan, "ER"), "to_save": to_save}
    return gain_text(ACTIVITIES[plan[ACTIVITY]].gains, holds, figures.__getitem__)


def _gain_of(header: str, activities: Collection[str]) -> AnyColumn:
    """The part of Gain that is for these Activities. It is blank for any other."""

    def part(campaign: Campaign, plan: Row) -> str | None:
        if plan[ACTIVITY] not in activities:
            return None
        try:
            return _gain(campaign, plan) or None
        except RuleError:
            return CANNOT_TELL

    formula = gain_formula({name: ACTIVITIES[name].gains for name in activities}, _CONDITIONS, _FIGURES)
    return hidden_step(header, f"The Gain of {', '.join(activities)}.", f'IFERROR({formula},"{CANNOT_TELL}")', part)


_PARTS = {"Roll Gain": [Roll.name, Critical.name], "Training Gain": [Training.name], "Ability Gain": [BuyAbility.name]}
_PARTS["Other Gain"] = [
    each.name for each in ACTIVITIES if each.gains and not any(each.name in names for names in _PARTS.values())
]
GAIN = gain_column(
    "What it would give at today's scores. The season must have enough ER, and must allow any special training.",
    f'IF([@Die]<>"",NA(),{"&".join(f"[@{header}]" for header in _PARTS)})',
    lambda campaign, plan: None if number_in(plan, "Die") else _gain(campaign, plan),
    width=34,
)
WORKING = (
    working_column(
        "Now", "The skill's Score.", f"IF({_HELD},{of_skill(Skills.score, '[@Character]', '[@Subject]')},NA())", _now
    ),
    replace(
        working_column(
            "Chance",
            "The chance that a roll in that skill gains 1.",
            f'IF([@Now]="",NA(),{of_skill(Skills.chance, "[@Character]", "[@Subject]")})',
            _chance,
        ),
        number_format="0%",
    ),
    working_column(
        "Headroom",
        "How far the ability is under its Maximum.",
        f"{number('[@Maximum]')}-SUMIFS(Abilities[Modifier],{_OWN_ABILITY})",
        _headroom,
    ),
    *gain_guards("Subject", "Source"),
    hidden_step(
        "Maximum",
        "Their own Maximum in the ability, or else their race's.",
        f"IFERROR({only('Abilities[Maximum]', _OWN_ABILITY)},{racial_maximum_formula('[@Subject]')})",
        _maximum,
    ),
    *(_gain_of(header, activities) for header, activities in _PARTS.items()),
)
