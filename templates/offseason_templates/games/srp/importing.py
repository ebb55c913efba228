"""What `import` reads in SRP."""

from offseason_templates.games.common.skill_columns import Scores, from_columns
from offseason_templates.games.srp import lists, sheets
from offseason_templates.games.srp.sheets import Abilities, Skills

IMPORTING = from_columns(
    Scores(sheets.ABILITIES, Abilities.modifier, lists.ability_name),
    Scores(sheets.SKILLS, Skills.score, lists.skill_name),
)
