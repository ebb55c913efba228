"""What `import` reads in LiveHack."""

from offseason_templates.games.common.importing.hooks import card_importing
from offseason_templates.games.common.importing.list_rows import ScoreSheet
from offseason_templates.games.livehack.card import CARD
from offseason_templates.games.livehack.characters import SKILLS, Skills

IMPORTING = card_importing(CARD, ScoreSheet(SKILLS, Skills.rating, highest=20))
