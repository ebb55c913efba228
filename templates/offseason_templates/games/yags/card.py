"""What a character of YAGS shows, on the Sheet and in `show`."""

from offseason_templates.games.common.card import Card, Listing
from offseason_templates.games.yags import lists, roster, sources
from offseason_templates.games.yags.roster import Characters, Skills, Training
from offseason_templates.games.yags.sources import Drafts

CARD = Card(
    roster.CHARACTERS,
    (
        Characters.player,
        Characters.routine,
        Characters.open_xp,
        *Characters.attributes.values(),
        Characters.study_modifier,
    ),
    (
        Listing(roster.SKILLS, (Skills.skill, Skills.level, Skills.xp, Skills.to_next, Skills.target), rows=26),
        Listing(roster.TRAINING, (Training.attribute, Training.xp, Training.to_next, Training.weeks), rows=4),
        Listing(sources.DRAFTS, (Drafts.title, Drafts.level, Drafts.weeks, Drafts.needed, Drafts.finished), rows=3),
    ),
    lists.SKILL_LIST,
)
