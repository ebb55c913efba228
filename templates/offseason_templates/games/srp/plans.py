"""The Plans sheet."""

from dataclasses import replace

from offseason_rules.srp.activities.registry import ACTIVITIES
from offseason_rules.srp.skills import DIE
from offseason_rules.srp.world import Plan
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.activities import activity_column
from offseason_templates.games.common.packages import CHARACTER_OR_GROUP
from offseason_templates.games.common.skill_list import SKILL_NAMES
from offseason_templates.games.srp import live_gain, sheets
from offseason_templates.games.srp.lists import ABILITY_NAMES, LEVEL_NAMES, ROLLS
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, optional
from offseason_templates.schema.kinds import TEXT, Whole
from offseason_templates.schema.tables import Table, columns_of


class Plans:
    season = standard.period_column(
        sheets.SEASON,
        "The season in which it happens. Seasons 1 to 7 are the first year, and season 8 opens the second.",
    )
    character = CHARACTER_OR_GROUP
    activity = activity_column(ACTIVITIES)
    subject = optional(
        "Subject",
        "The level, skill or ability.",
        TEXT,
        names=Names("subject", (*LEVEL_NAMES.offers, *ABILITY_NAMES.offers, SKILL_NAMES), open=True),
        width=22,
    )
    source = optional(
        "Source",
        "If the Activity is training, the text or the god that gives it.",
        TEXT,
        names=replace(sheets.SOURCE_NAMES, open=True),
        width=28,
    )
    er = optional(
        "ER",
        "If the Activity is save, how many ER to save. Leave this blank to save all that no other plan spends.",
        ROLLS,
    )
    die = optional("Die", "The d20 that a player rolled for this skill, without the modifier.", Whole(1, DIE))
    applied = standard.APPLIED
    gain = live_gain.GAIN
    notes = replace(standard.NOTES, since=2)
    working = live_gain.WORKING


PLANS = Table(
    standard.PLANS,
    "The exceptions: a busier or quieter season, criticals, choices of what to raise, and dice rolled at the table.",
    columns_of(Plans),
    owner=Plans.character,
)


def read_plan(row: Row, number: int = 0) -> Plan:
    """A row of Plans as the rules take it. `number` is its ticket, which only a run needs."""
    return Plan(
        number=number,
        period=row[Plans.season],
        who=row[Plans.character],
        applied=Plans.applied in row,
        activity=row[Plans.activity],
        subject=row.get(Plans.subject, ""),
        source=row.get(Plans.source, ""),
        rolls=row[Plans.er],
        die=row[Plans.die],
    )
