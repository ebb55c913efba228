"""Calls of worksheet functions that are costly only if several arguments are at their limits together."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from offseason_addin.worksheet.advancing import MOST_EVENT_DATES, MOST_PERIODS, MOST_WORK
from offseason_addin.worksheet.campaigns import MOST_ROWS
from offseason_addin.worksheet.declare import MOST_ANSWERS
from offseason_addin.worksheet.options import MOST_CHARACTERS, MOST_TO_GAIN
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.events import EVENTS, MEMORY
from offseason_templates.schema.standard import CHARACTERS, LEDGER, NAME, NOTES
from tools.build_workbooks import sample_path

Cells = tuple[Any, ...]
Tables = dict[str, list[list[Any]]]

_PREFIXES = {"ars-magica": "ARM", "yags": "YAGS", "learning-points": "LP", "livehack": "LIVEHACK", "srp": "SRP"}
_ARM_ADVANCE_TABLES = ("Routines", "Packages", "Settings", "Teachers", "Books", "Ability List", "Virtues")


def _settings(*rows: list[Any]) -> list[list[Any]]:
    return [["Setting", "Value"], *rows]


_FINE_MARGIN = _settings(["Knowledge Margin", 1])
_FINE_MISSES = _settings(["Crafting Step", 20], ["Crafting Miss", 1])
_EARLY_AGING = _settings(["Aging Starts", 0])
_ODDS: dict[str, list[Cells]] = {
    "ARM_SCORE": [([[float(xp)] for xp in range(MOST_ANSWERS)],)],
    "ARM_LIVING_CHANCE": [(0, 200, conditions, 3, 3, 0, _EARLY_AGING) for conditions in (0, 10, 20, 99)],
    "ARM_BUILD": [("Social Childhood; Soldier 5 x6; Courtier 3 x3; Rider 3 x3", None, None, None, "French")],
    "YAGS_WEEKS_TO": [(each, each, 0, 40, True, 0, 0, None, _FINE_MARGIN) for each in (6, 7, 8)],
    "YAGS_READING_WEEKS": [(1, 99, 40, 0, 40, 0, 0, None, _FINE_MARGIN)],
    "YAGS_CHANCE_BY": [(each, each, 0, 40, 520, True, 0, 0, None, _FINE_MARGIN) for each in (4, 5, 6, 7)],
    "YAGS_TRAINING_MONTHS": [(100, 0, 40)],
    "LP_MONTHS_TO": [(rolls, total, 2000) for rolls in (30, 0.37) for total in (1, 47, 99)],
    "LP_CHANCE": [(30, 47, wanted, 120) for wanted in (1, 1700, 2000)],
    "LIVEHACK_REACH_CHANCE": [(bonus, 10, rating, 60) for bonus in (-20, 40) for rating in (11, 20, 40)],
    "LIVEHACK_ROOMS_TO": [(bonus, -20, 40) for bonus in (-20, 40)],
    "LIVEHACK_CRAFT_ODDS": [(bonus, 99, False, _FINE_MISSES) for bonus in (-999, 999)],
    "SRP_SEASONS_TO": [(-99, 999, 3)],
    "SRP_REACH_CHANCE": [(-99, target, 3, 350) for target in (100, 250, 999)],
}


@cache
def hardest_calls() -> dict[str, list[Cells]]:
    calls = dict(_ODDS)
    for game, prefix in _PREFIXES.items():
        workbook = Workbook(sample_path(game))
        workbook.require_sound()
        campaign = workbook.campaign
        calls[f"{prefix}_ADVANCE"] = list(_advancing(campaign))
        calls[f"{prefix}_OPTIONS"] = list(_options(campaign))
        if game == "ars-magica":
            # These released forms take a roster of any size, so they are given the sample's.
            characters, abilities, routines, packages, *others = _in_order(campaign, _tables(campaign))
            calls["ARM_ADVANCE"].append((100, characters, abilities, routines, packages, *others[:5]))
            calls["ARM_APPLY_PACKAGE"] = [("Soldier", characters, abilities, packages, None, *others[3:5])]
    return calls


def _skills(campaign: Campaign) -> str:
    return campaign.game.skills.table


def _tables(campaign: Campaign) -> Tables:
    tables = {name: table for name, table in campaign.game.tables.items() if name not in (LEDGER, MEMORY)}
    return {
        name: [
            [column.header for column in table.inputs],
            *([(row.typed or row.cells).get(column.header) for column in table.inputs] for row in campaign.rows(name)),
        ]
        for name, table in tables.items()
    }


def _in_order(campaign: Campaign, tables: Tables) -> list[list[list[Any]]]:
    first = [CHARACTERS, _skills(campaign), *(_ARM_ADVANCE_TABLES if campaign.seasons else ())]
    return [tables[name] for name in dict.fromkeys([*first, *tables])]


def _crowded(campaign: Campaign, most_characters: int = MOST_ROWS) -> Tables:
    """The sample's tables, with copies of its characters and their skills until no more are allowed."""
    tables, skills = _tables(campaign), _skills(campaign)
    room = MOST_ROWS - MOST_EVENT_DATES - sum(map(len, tables.values()))
    originals = tables[CHARACTERS][1:]
    for number in range(most_characters - len(originals)):
        name, *cells = originals[number % len(originals)]
        own = [row for row in tables[skills] if row[0] == name]
        if (room := room - 1 - len(own)) < 0:
            break
        tables[CHARACTERS].append([f"Copy {number}", *cells])
        tables[skills] += [[f"Copy {number}", *row[1:]] for row in own]
    return tables


def _advancing(campaign: Campaign) -> Iterator[Cells]:
    """The sample for as long as is allowed, and the largest roster, each with Events on as many dates as may be."""
    for tables in (_tables(campaign), _crowded(campaign)):
        headers = tables[EVENTS][0]
        name = campaign.rows(CHARACTERS)[0][NAME]
        tables[EVENTS] = [headers]
        for later in range(1, MOST_EVENT_DATES + 1):
            event = {headers[0]: campaign.now + later, "Name": name, "Column": NOTES.header, "Value": f"Note {later}"}
            tables[EVENTS].append([event.get(header) for header in headers])
        longest = 100 if campaign.seasons else MOST_PERIODS
        yield min(MOST_WORK // len(tables[CHARACTERS]) - 1, longest), *_in_order(campaign, tables)


def _options(campaign: Campaign) -> Iterator[Cells]:
    """All the options of the character with the most skills, and their way to the furthest score that is allowed."""
    active = campaign.active_characters()
    character = max(active, key=lambda row: len(campaign.owned(_skills(campaign), row[NAME])))
    choices = campaign.game.choices(campaign, character)
    characters, skills, *others = _in_order(campaign, _crowded(campaign, MOST_CHARACTERS))
    yield character[NAME], characters, skills, None, None, *others
    for row in campaign.owned(_skills(campaign), character[NAME])[:3]:
        subject = row.key[-1]
        furthest = min(choices.score_of(subject, choices.total(subject) + MOST_TO_GAIN), 99)
        for score in (furthest, furthest // 2):
            yield character[NAME], characters, skills, subject, score, *others
