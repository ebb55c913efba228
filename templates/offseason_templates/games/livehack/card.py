"""What a character of LiveHack shows, on the Sheet and in `show`."""

from offseason_rules.livehack.specialties import broad
from offseason_templates.games.common.card import Card, Listing
from offseason_templates.games.livehack.characters import CHARACTERS, SKILL_LIST, SKILLS, Characters, Skills
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items

CARD = Card(
    CHARACTERS,
    (*Characters.attributes.values(), Characters.player, Characters.routine, Characters.crafting),
    (
        Listing(SKILLS, (Skills.skill, Skills.rating, Skills.attribute, Skills.chance), rows=14),
        Listing(ITEMS, (Items.item, Items.skill, Items.familiarity, Items.chance, Items.broken), rows=10),
        Listing(
            ITEM_RATINGS,
            (
                ItemRatings.feature,
                ItemRatings.item,
                ItemRatings.rating,
                ItemRatings.chance,
                ItemRatings.break_chance,
                ItemRatings.broken,
            ),
            rows=14,
        ),
    ),
    SKILL_LIST,
    listed_as=broad,
)
