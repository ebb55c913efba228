"""What `import` reads in LiveHack."""

from offseason_templates.games.common.skill_columns import Scores, from_columns
from offseason_templates.games.livehack.characters import SKILLS, Skills, skill_name

IMPORTING = from_columns(Scores(SKILLS, Skills.rating, skill_name))
