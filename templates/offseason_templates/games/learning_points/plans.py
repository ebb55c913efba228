"""The sheets that say how months are spent: Routines, and the Plans that break them."""

from dataclasses import replace

from offseason_rules.learning_points.activities.registry import ACTIVITIES
from offseason_templates.games.common.activities import activity_column
from offseason_templates.games.common.packages import CHARACTER_OR_GROUP
from offseason_templates.games.common.skill_list import EQUIPPED, SKILL
from offseason_templates.games.learning_points import live_gain
from offseason_templates.games.learning_points.lists import LEVEL, XP
from offseason_templates.games.learning_points.roster import INSTRUCTOR_NAMES, MONTH
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, Offer, optional, required, with_default
from offseason_templates.schema.kinds import TEXT, Number, Whole
from offseason_templates.schema.tables import Table, columns_of

ANY_INSTRUCTOR = Names("instructor", (INSTRUCTOR_NAMES, standard.CHARACTER_NAMES), can_wait=True)
INSTRUCTOR = optional(
    "Instructor",
    "Someone from the Instructors sheet, or one of your characters.",
    TEXT,
    spellings=("Teacher", "Source"),
    names=ANY_INSTRUCTOR,
    width=24,
)
SHARE = optional(
    "Share",
    "The part of the month, such as 50% or =1/3. Rows that leave it blank divide the rest evenly.",
    Number(0.001, 1),
    number_format="0%",
)


class Routines:
    routine = required("Routine", "A name of your choice, repeated for each skill.", TEXT, width=18)
    skill = SKILL
    instructor = replace(INSTRUCTOR, help=f"{INSTRUCTOR.help} Leave this blank if they train alone or on the job.")
    share = SHARE
    until = optional(
        "Until",
        "The Skill Level at which they stop training this skill. If you leave this blank, they never stop.",
        LEVEL,
        spellings=("Target",),
    )
    equipped = EQUIPPED


ROUTINES = Table(
    standard.ROUTINES,
    "An ordinary month, with a row for each skill in it. It runs in whatever time a character's plans leave.",
    columns_of(Routines),
    key=(Routines.routine, Routines.skill),
    used_by=Offer(standard.CHARACTERS, "Routine"),
)


class Plans:
    month = standard.period_column(MONTH, "The month in which it happens, or starts.")
    character = CHARACTER_OR_GROUP
    activity = activity_column(ACTIVITIES)
    skill = optional(SKILL.header, SKILL.help, TEXT, spellings=SKILL.spellings, names=SKILL.names, width=SKILL.width)
    instructor = replace(INSTRUCTOR, names=replace(ANY_INSTRUCTOR, open=True))
    share = SHARE
    months = with_default("Months", "How long it lasts. Blank is 1.", Whole(1, 999), default=1)
    equipped = EQUIPPED
    amount = optional(
        "Amount",
        "For a risk or a critical, Base Odds less Effective Skill Level. For experience, the XP. To buy, the "
        "number of LP. For successes, how many rolls succeeded.",
        Whole(-99, XP.high),
    )
    dice = optional(
        "Dice",
        "If the Activity is dice, the d100s that the player rolled. Put spaces between them, as in 7 45 100.",
        TEXT,
        number_format="@",
        width=24,
    )
    applied = standard.APPLIED
    gain = live_gain.GAIN
    notes = replace(standard.NOTES, since=2)
    working = live_gain.WORKING


PLANS = Table(
    standard.PLANS,
    "The exceptions: time away, one-off training, risks taken, experience, purchases, and dice that players rolled.",
    columns_of(Plans),
    owner=Plans.character,
)
