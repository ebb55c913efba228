"""YAGS, as the batch runner sees it."""

from functools import partial

from offseason_rules.core.journal import Value
from offseason_rules.yags.activities.registry import ACTIVITIES
from offseason_rules.yags.advance import advance
from offseason_rules.yags.attributes import AVERAGE
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.card_sheet import card_sheet
from offseason_templates.games.yags import handout, lists, plans, roster, sources
from offseason_templates.games.yags.card import CARD
from offseason_templates.games.yags.check import check
from offseason_templates.games.yags.choices import WeekChoices
from offseason_templates.games.yags.forecasting import FORECASTING
from offseason_templates.games.yags.importing import IMPORTING
from offseason_templates.games.yags.load import load
from offseason_templates.games.yags.roster import Skills
from offseason_templates.schema.game import Game, Track


def _level_or(average: int, campaign: Campaign, key: tuple[str, ...], level: Value) -> int:
    return average if level is None else int(level)


GAME = Game(
    name="yags",
    title="YAGS",
    credit="The rules of YAGS are by Samuel Penn. Offseason restates them in its own words, and adds its own rulings.",
    period=roster.WEEK,
    house_rules=lists.HOUSE_RULES,
    sheets=(
        roster.CHARACTERS,
        roster.SKILLS,
        plans.ROUTINES,
        plans.PLANS,
        sources.TEACHERS,
        sources.BOOKS,
        sources.DRAFTS,
        roster.TRAINING,
        lists.SKILL_LIST,
        lists.ATTRIBUTES,
        *lists.BAND_TABLES,
        lists.PACE_LIST,
    ),
    first_steps=(
        "On Skill List, add your campaign's skills, and mark the knowledges.",
        "On Characters, give each a Name and their attributes. On Skills, give each skill its Level.",
        "On Teachers and Books, list what there is to learn from. Characters can also teach each other.",
        "On Routines, list what to study in order, such as Melee until 4, then Ride until 2. Name one for each "
        "character on Characters.",
        "On Plans, note awards after each adventure, and any weeks that break the routine.",
    ),
    check=check,
    load=load,
    advance=advance,
    tracks=(
        Track(roster.SKILLS.name, Skills.level.header, skills=True),
        *(Track(roster.CHARACTERS.name, name, partial(_level_or, average)) for name, average in AVERAGE.items()),
    ),
    sheet=partial(card_sheet, CARD),
    other_deeds={"teaching others": "gave lessons"},
    describe=CARD.describe,
    plan_preview=handout.PLAN_PREVIEW,
    choices=WeekChoices,
    activities=ACTIVITIES,
    importing=IMPORTING,
    forecasting=FORECASTING,
)
