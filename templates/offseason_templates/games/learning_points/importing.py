"""What `import` reads in Learning Points."""

from collections.abc import Mapping
from dataclasses import replace

from offseason_rules.core.journal import RuleError, Value
from offseason_rules.learning_points.levels import points_for, skill_level
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.importing.hooks import card_importing
from offseason_templates.games.common.importing.list_rows import ScoreSheet
from offseason_templates.games.learning_points import lists
from offseason_templates.games.learning_points.card import CARD
from offseason_templates.games.learning_points.roster import SKILLS, Skills
from offseason_templates.schema.cells import Raw


def _enter_level(campaign: Campaign, row: Row, typed: Raw) -> None:
    """Fill in a skill's LP from its Skill Level. Someone who has that level already keeps their LP toward the next."""
    rules, held = campaign.derived(lists.house_rules), campaign.find(SKILLS.name, *row.key)
    with campaign.blaming(row, Skills.skill_level):
        try:
            level = lists.LEVEL.read(typed)
        except RuleError as error:
            raise RuleError(f"{Skills.skill_level.header} {error}") from None
        if Skills.lp not in row:
            keeps = held and skill_level(held[Skills.lp], rules) == level
            row[Skills.lp] = held[Skills.lp] if held and keeps else points_for(level, rules)
        elif (reached := skill_level(row[Skills.lp], rules)) != level:
            text = f"{row[Skills.skill]} has {row[Skills.lp]} LP, which is Skill Level {reached} and not {level}"
            raise RuleError(f"{text}. Correct one of them, or leave it out.")


def _points_from_level(campaign: Campaign, row: Row, calculated: Mapping[str, Value]) -> None:
    """Fill in the LP of a table's row that came with its Skill Level instead."""
    level = calculated.get(Skills.skill_level.header)
    if row.table is SKILLS and Skills.lp not in row and isinstance(level, int):
        _enter_level(campaign, row, level)


_LEVELS = ScoreSheet(SKILLS, Skills.skill_level, highest=20, zero_is_none=True, convert=_enter_level)
IMPORTING = replace(card_importing(CARD, _LEVELS), infer=_points_from_level)
