"""What `import` reads in YAGS."""

from offseason_templates.games.common.skill_list import admit_skills
from offseason_templates.schema.importing import Importing

IMPORTING = Importing(admit=admit_skills)
