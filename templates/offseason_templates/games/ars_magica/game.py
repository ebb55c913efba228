"""Ars Magica, as the batch runner sees it.

Describing and recruiting need the notation of stat blocks, which is slow to load. So they are imported when called.
"""

from offseason_rules.ars_magica.activities.registry import ACTIVITIES
from offseason_rules.ars_magica.character.aging import CHARACTERISTICS
from offseason_rules.ars_magica.character.scores import score_of
from offseason_rules.ars_magica.laboratory.bulk import BULK
from offseason_rules.ars_magica.laboratory.warping import warping_score
from offseason_rules.ars_magica.play import magi_winter
from offseason_rules.ars_magica.play.advance import advance
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import handout, library, lists, lookups, plans, sheets
from offseason_templates.games.ars_magica.check import check
from offseason_templates.games.ars_magica.choices import SeasonChoices
from offseason_templates.games.ars_magica.forecasting import FORECASTING
from offseason_templates.games.ars_magica.importing.hooks import IMPORTING
from offseason_templates.games.ars_magica.load import load
from offseason_templates.games.ars_magica.magi.lists import LAB_VIRTUE_LIST, SPELL_LIST
from offseason_templates.games.ars_magica.magi.sheets import MAGI_SHEETS
from offseason_templates.games.ars_magica.teachers import TEACHERS
from offseason_templates.games.ars_magica.views.builder import builder
from offseason_templates.games.ars_magica.views.character_sheet import sheet
from offseason_templates.games.ars_magica.views.lab import lab, lab_for_players
from offseason_templates.games.ars_magica.virtue_events import change_virtue
from offseason_templates.schema.game import Game, Recruitment, Track
from offseason_templates.schema.view import BUILDER, LAB


def _describe(campaign: Campaign, character: Row) -> list[tuple[str, str]]:
    from offseason_templates.games.ars_magica.describe import describe

    return describe(campaign, character)


def _recruit(campaign: Campaign, order: Recruitment) -> list[str]:
    from offseason_templates.games.ars_magica.recruit_magus import recruit

    return recruit(campaign, order)


GAME = Game(
    name="ars-magica",
    title="Ars Magica",
    credit="Figures from Grogs and Ars Magica Definitive Edition, © 1993–2024 Trident, Inc. d/b/a Atlas Games, "
    "rearranged as tables, under CC BY-SA 4.0. Ars Magica is a trademark of Trident, Inc.",
    period=sheets.YEAR,
    house_rules=sheets.HOUSE_RULES,
    sheets=(
        sheets.CHARACTERS,
        sheets.ABILITIES,
        plans.ROUTINES,
        plans.PLANS,
        TEACHERS,
        library.BOOKS,
        library.BOOKS_READ,
        library.DRAFTS,
        *MAGI_SHEETS,
        lists.PACKAGES,
        lists.ABILITY_LIST,
        lists.VIRTUE_LIST,
        lists.AGING,
        lists.CRISES,
        lists.AGING_CHART,
        SPELL_LIST,
        LAB_VIRTUE_LIST,
    ),
    first_steps=(
        "On Settings, set Year to the last year that your saga has finished.",
        "On Routines, describe an ordinary year, such as Guard: Single Weapon, Brawl, Awareness, Athletics.",
        "On Characters, give each a Name, the year Born, and a Routine or a package. Fill in Updated for anyone "
        "who is behind.",
        "On Abilities, give each Ability its XP. Or let offseason import read stat blocks, or try the Builder.",
        "On Plans, note story awards as they happen, and any season that breaks the routine.",
    ),
    check=check,
    load=load,
    advance=advance,
    tracks=(
        Track(
            "Abilities",
            "XP",
            lambda campaign, key, xp: score_of(xp or 0, lookups.is_priced_as_art(campaign, key[1])),
            skills=True,
        ),
        *(Track("Characters", name) for name in CHARACTERISTICS),
        Track(
            "Characters",
            "Decrepitude Points",
            lambda campaign, key, points: score_of(points or 0),
            label="Decrepitude",
            higher_is_worse=True,
        ),
        Track(
            "Characters",
            "Warping Points",
            lambda campaign, key, points: warping_score(points or 0),
            label="Warping",
            higher_is_worse=True,
        ),
    ),
    sheet=sheet,
    other_deeds={
        BULK: "studied and worked in bulk",
        magi_winter.DEED: "saw the year out",
        "vocational": "worked at {subject}",
        "teaching others": "taught {subject}",
        "training another": "trained another in {subject}",
        "teaching spells": "taught spells",
        "being opened": "had their Arts opened",
        "receiving a ritual": "was given a Longevity Ritual",
    },
    describe=_describe,
    plan_preview=handout.PLAN_PREVIEW,
    choices=SeasonChoices,
    activities=ACTIVITIES,
    views={BUILDER: builder, LAB: lab},
    handout_views=lab_for_players,
    needless_in_handout=handout.needless_sheets,
    recruit=_recruit,
    change_virtue=change_virtue,
    importing=IMPORTING,
    forecasting=FORECASTING,
    list_packages=handout.list_packages,
)
