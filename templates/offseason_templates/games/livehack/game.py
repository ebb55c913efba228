"""LiveHack, as the batch runner sees it."""

from functools import partial

from offseason_rules.livehack.activities.registry import ACTIVITIES
from offseason_rules.livehack.advance import advance
from offseason_templates.games.common.card_sheet import card_sheet
from offseason_templates.games.livehack import plans
from offseason_templates.games.livehack.card import CARD
from offseason_templates.games.livehack.characters import CHARACTERS, SKILL_LIST, SKILLS, Skills
from offseason_templates.games.livehack.check import check
from offseason_templates.games.livehack.choices import RoomChoices
from offseason_templates.games.livehack.forecasting import FORECASTING
from offseason_templates.games.livehack.importing import IMPORTING
from offseason_templates.games.livehack.items import ITEM_RATINGS, ITEMS, ItemRatings, Items
from offseason_templates.games.livehack.load import load
from offseason_templates.games.livehack.packages import PACKAGES, RECRUITER
from offseason_templates.games.livehack.rooms import ROOMS, USED
from offseason_templates.games.livehack.routines import ROUTINES
from offseason_templates.games.livehack.settings import HOUSE_RULES, ROOM
from offseason_templates.games.livehack.starters import STARTER_ROWS
from offseason_templates.schema.game import Game, Track

GAME = Game(
    name="livehack",
    title="LiveHack",
    credit="LiveHack is at wiki.wishray.com, where Mike Holmes signs its revisions. "
    "Its rules of improvement are restated here in our own words.",
    period=ROOM,
    house_rules=HOUSE_RULES,
    sheets=(CHARACTERS, SKILLS, ITEMS, ITEM_RATINGS, ROUTINES, PACKAGES.table, ROOMS, USED, plans.PLANS, SKILL_LIST),
    first_steps=(
        "On Characters, type a Name and attributes, and choose a package, such as Town Guard, as their Routine. "
        "On Skills, add a skill that they know, such as Fight. That is enough to advance.",
        "Skill List and Packages start with our examples. Change them, and add your own.",
        "On Items, list their gear. On Item Ratings, give it the ratings that can be crafted.",
        "On Routines, list what to improve in order, such as Fight; Longsword.",
        "On Rooms, log each room as it is played: was a challenge overcome, and did the party then retreat?",
        "On Plans, note lessons, crafting, and any roll that a player chooses or makes for themselves.",
    ),
    check=PACKAGES.checking(check),
    load=PACKAGES.loading(load),
    advance=advance,
    tracks=(
        Track(SKILLS.name, Skills.rating.header, skills=True),
        Track(ITEMS.name, Items.familiarity.header, label="{} familiarity"),
        Track(ITEM_RATINGS.name, ItemRatings.rating.header),
    ),
    sheet=partial(card_sheet, CARD),
    describe=CARD.describe,
    choices=RoomChoices,
    activities=ACTIVITIES,
    gm_only=plans.gm_only,
    list_packages=PACKAGES.describe,
    has_package_steps=True,
    starter_rows=STARTER_ROWS,
    recruit=RECRUITER,
    importing=IMPORTING,
    forecasting=FORECASTING,
)
