"""The sheets that say how weeks are spent: Routines, and the Plans that break them."""

from collections.abc import Callable
from dataclasses import replace

from offseason_rules.yags.activities.registry import ACTIVITIES
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.common.activities import activity_column
from offseason_templates.games.common.packages import CHARACTER_OR_GROUP
from offseason_templates.games.common.skill_list import EQUIPPED, SKILL_NAMES
from offseason_templates.games.yags import live_gain
from offseason_templates.games.yags.lists import ATTRIBUTE_NAMES, LEVEL, MODIFIER
from offseason_templates.games.yags.roster import WEEK
from offseason_templates.games.yags.sources import DRAFTS, PACE, TEACHER_NAMES, TITLES, Drafts
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, Offer, optional, required, with_default
from offseason_templates.schema.kinds import FLAG, TEXT, Whole
from offseason_templates.schema.tables import Table, columns_of

_SUBJECTS = Names("skill", (SKILL_NAMES, ATTRIBUTE_NAMES))
_SOURCES = (TEACHER_NAMES, TITLES, standard.CHARACTER_NAMES)
_ROLL_MODIFIER = with_default("Modifier", "A bonus or penalty to the roll.", MODIFIER, default=0)


def is_writing(plan: Row) -> bool:
    """Whether a row of Plans, which may be a broken one, writes the book that its Source names."""
    activity = plan.get(Plans.activity)
    return activity is not None and ACTIVITIES[activity].writes_source


def teacher_or_book(campaign: Campaign) -> Callable[[str], str]:
    """A function that spells the name of a teacher or a book. A book may be named before it is written."""
    planned = (row.get(Plans.source, "") for row in campaign.tables[standard.PLANS] if is_writing(row))
    begun = (row.get(Drafts.title, "") for row in campaign.tables[DRAFTS.name] if Drafts.finished not in row)
    return offered_name(campaign, Names("teacher or book", _SOURCES, can_wait=True), (*planned, *begun))


class Routines:
    routine = required("Routine", "A name of your choice, repeated for each step.", TEXT, width=18)
    step = required("Step", "Number the steps 1, 2, 3 and so on, in the order in which they are taken.", Whole(1, 999))
    subject = required("Subject", "A skill or an attribute.", TEXT, spellings=("Skill",), names=_SUBJECTS, width=22)
    until = optional(
        "Until",
        "The level at which they move on to the next step. If you leave this blank, they stay until there is no "
        "more to gain.",
        LEVEL,
        spellings=("Target", "Target Level"),
    )
    source = optional(
        "Source",
        "The teacher, character or book that they learn from. Leave this blank if they study alone.",
        TEXT,
        names=Names(
            "teacher or book",
            _SOURCES,
            teacher_or_book,
            also_known="COUNTIF(Plans[Source],TRIM({cell}))>0,COUNTIF(Drafts[Title],TRIM({cell}))>0",
        ),
        width=30,
    )
    equipped = EQUIPPED
    modifier = _ROLL_MODIFIER


ROUTINES = Table(
    standard.ROUTINES,
    "Courses of study. Each week, a character takes the first Step that they can still gain from.",
    columns_of(Routines),
    key=(Routines.routine, Routines.step),
    used_by=Offer(standard.CHARACTERS, "Routine"),
)


class Plans:
    week = standard.period_column(WEEK, "The week in which it happens, or starts.")
    character = CHARACTER_OR_GROUP
    activity = activity_column(ACTIVITIES)
    subject = optional("Subject", "The skill or attribute.", TEXT, spellings=("Skill",), names=_SUBJECTS, width=20)
    source = optional(
        "Source",
        "The teacher or the book. If they are writing, give the title of the new book.",
        TEXT,
        names=Names("source", _SOURCES, open=True),
        width=30,
    )
    weeks = optional(
        "Weeks",
        "How many weeks it lasts. If you leave this blank, training lasts a month, writing lasts until the book is "
        "done, and anything else lasts a week.",
        Whole(1, 999),
    )
    amount = optional(
        "Amount",
        "For an award or for spending, the XP, which is 1 if you leave this blank. For writing, the level of the "
        "book. For a die, the number rolled.",
        LEVEL,
    )
    pace = PACE
    modifier = _ROLL_MODIFIER
    equipped = EQUIPPED
    stretched = optional(
        "Stretched",
        "Type yes if the character was stretched in using the skill. This matters only for an award to a skill "
        "above 5.",
        FLAG,
    )
    applied = standard.APPLIED
    gain = live_gain.GAIN
    notes = replace(standard.NOTES, since=2)
    working = live_gain.WORKING


PLANS = Table(
    standard.PLANS,
    "The exceptions: awards, weeks away, one-off study, writing, and dice that players rolled.",
    columns_of(Plans),
    owner=Plans.character,
)
