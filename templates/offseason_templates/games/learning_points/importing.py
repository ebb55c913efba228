"""What `import` reads in Learning Points."""

from collections.abc import Mapping

from offseason_rules.core.journal import Value
from offseason_rules.learning_points.levels import points_for
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.skill_list import admit_skills
from offseason_templates.games.learning_points import lists, roster
from offseason_templates.games.learning_points.roster import Skills
from offseason_templates.schema.importing import Importing


def _points_from_level(campaign: Campaign, row: Row, calculated: Mapping[str, Value]) -> None:
    """Fill in the LP of an imported skill that came with its Skill Level instead."""
    level = calculated.get(Skills.skill_level.header)
    if row.table is roster.SKILLS and Skills.lp not in row and isinstance(level, int):
        with campaign.blaming(row, Skills.skill_level):
            row[Skills.lp] = points_for(level, campaign.derived(lists.house_rules))


IMPORTING = Importing(infer=_points_from_level, admit=admit_skills)
