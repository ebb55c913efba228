"""What a character of SRP shows, on the Sheet and in `show`."""

from offseason_templates.games.common.card import Card, Listing
from offseason_templates.games.srp import lists, sheets
from offseason_templates.games.srp.sheets import Abilities, Characters, Skills

CARD = Card(
    sheets.CHARACTERS,
    (
        Characters.player,
        Characters.race,
        Characters.routine,
        Characters.spirit,
        Characters.saved_er,
        Characters.faithful,
    ),
    (
        Listing(
            sheets.ABILITIES, (Abilities.ability, Abilities.modifier, Abilities.limit, Abilities.temporary), rows=10
        ),
        Listing(sheets.SKILLS, (Skills.skill, Skills.score, Skills.ability, Skills.chance), rows=32),
    ),
    lists.SKILL_LIST,
    in_common=(lists.RACES,),
)
