"""Each game's OPTIONS function, which answers as `offseason options` does from the tables that it is given."""

from collections.abc import Sequence
from math import inf
from typing import Annotated

from offseason_addin.worksheet.campaigns import (
    MOST_ROWS,
    checked_campaign,
    numbered,
    other_table_names,
    other_tables,
    tables_in_a_formula,
    whole_table,
)
from offseason_addin.worksheet.cells import text, whole
from offseason_addin.worksheet.declare import NEVER, Function, blame
from offseason_addin.worksheet.examples import Example
from offseason_addin.worksheet.sheets import blame_ranges
from offseason_rules.core.journal import RuleError, Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.options.advice import fastest_way, next_options
from offseason_templates.campaign.ranges import Range
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.schema.columns import Names
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import CHARACTER_NAMES, CHARACTERS

HEADER = ("When", "Periods", "Activity", "Subject", "Source", "Gain", "Outcome")

# Each way is tried out on the whole roster, for as long as it takes.
MOST_CHARACTERS = 60
MOST_TO_GAIN = 200
_CURE = "Use the Options button, or offseason options"

_HELP = """A table of what a character could do next, best first. With a score, it gives their fastest way to it.

Type this in an empty corner of your workbook, with your character's name in place of Ada:
`={name}("Ada", Characters[#All], {skills}[#All], , , {tables})`.

After the score, give your other tables in any order. A table that you leave out counts as it is in a new workbook,
apart from any example skills and packages.

Gain is for one {turn}, and is an average where dice decide. A way to a score ends with a row that gives the whole time,
or "never".

The tables may have {characters} characters and {rows:,} rows in all, and the score may be up to {gain} points away.
Beyond that, use the Options button or `offseason options`.
"""


def options_function(game: Game, name: str, module: str, *examples: Example) -> Function:
    """Declare a game's OPTIONS function."""
    skills = game.skills.table
    named = CHARACTERS, skills

    def body(
        who: Annotated[str, text("The character's name.")],
        characters: Annotated[Range, whole_table(game, CHARACTERS)],
        scores: Annotated[Range, whole_table(game, skills)],
        subject: Annotated[str | None, text("A subject, if you want only the ways to gain in that.")] = None,
        score: Annotated[int | None, whole("The score to reach in the subject.", least=-99, most=99)] = None,
        *table: Annotated[Range | None, other_tables(game, named)],
    ) -> list[Sequence[Value]]:
        with blame_ranges(characters=characters, scores=scores, **numbered(table)) as given:
            campaign = checked_campaign(game, given)
        return _table(campaign, who, subject, score)

    body.__name__, body.__module__ = name, module
    body.__doc__ = _HELP.format(
        name=name,
        skills=skills,
        tables=tables_in_a_formula(game, other_table_names(game, named)),
        characters=MOST_CHARACTERS,
        rows=MOST_ROWS,
        gain=MOST_TO_GAIN,
        turn=game.period.turn,
    )
    return Function(body, examples, gives_table=True)


def _table(campaign: Campaign, who: str, subject: str | None, score: int | None) -> list[Sequence[Value]]:
    with blame("characters"):
        if (count := len(campaign.rows(CHARACTERS))) > MOST_CHARACTERS:
            raise RuleError(f"{count:,} characters are more than the limit of {MOST_CHARACTERS}. {_CURE}")
    with blame("who"):
        character = campaign.find(CHARACTERS, offered_name(campaign, Names("character", (CHARACTER_NAMES,)))(who))
    assert character
    if subject:
        with blame("subject"):
            subject = campaign.game.choices(campaign, character).subject_named(subject)
    if score is None:
        return [HEADER, *next_options(campaign, character, subject).options]
    with blame("score"):
        if not subject:
            raise RuleError("needs a subject as well. Give one in the argument before it")
        choices = campaign.game.choices(campaign, character)
        if (gain := choices.total_for(subject, score) - choices.total(subject)) > MOST_TO_GAIN:
            raise RuleError(f"is {gain:,} points away, which is more than the limit of {MOST_TO_GAIN}. {_CURE}")
        advice = fastest_way(campaign, character, subject, score)
    time = NEVER if advice.periods == inf else advice.periods
    return [HEADER, *advice.options, ("In all", time, "", subject, "", "", advice.headline)]
