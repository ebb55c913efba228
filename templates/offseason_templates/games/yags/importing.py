"""What `import` reads in YAGS."""

from offseason_templates.games.common.importing.hooks import card_importing
from offseason_templates.games.common.importing.list_rows import ScoreSheet
from offseason_templates.games.yags.card import CARD
from offseason_templates.games.yags.roster import SKILLS, Skills

IMPORTING = card_importing(CARD, ScoreSheet(SKILLS, Skills.level, highest=20, zero_is_none=True))
