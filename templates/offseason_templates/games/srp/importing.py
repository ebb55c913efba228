"""What `import` reads in SRP."""

from offseason_templates.games.common.importing.hooks import card_importing
from offseason_templates.games.common.importing.list_rows import ScoreSheet
from offseason_templates.games.srp.card import CARD
from offseason_templates.games.srp.sheets import ABILITIES, SKILLS, Abilities, Skills

IMPORTING = card_importing(
    CARD, ScoreSheet(ABILITIES, Abilities.modifier, highest=20), ScoreSheet(SKILLS, Skills.score, highest=40)
)
