"""What a character of Learning Points shows, on the Sheet and in `show`."""

from offseason_templates.games.common.card import Card, Listing
from offseason_templates.games.learning_points import lists, roster
from offseason_templates.games.learning_points.roster import Characters, Skills

CARD = Card(
    roster.CHARACTERS,
    (
        Characters.player,
        Characters.routine,
        Characters.level,
        Characters.reason,
        Characters.mental_total,
        Characters.tch,
        Characters.xp,
        Characters.spare_xp,
        Characters.rolls_alone,
    ),
    (Listing(roster.SKILLS, (Skills.skill, Skills.skill_level, Skills.lp, Skills.to_next, Skills.category), rows=34),),
    lists.SKILL_LIST,
    bookkeeping=(Skills.carried,),
)
