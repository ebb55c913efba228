"""Arguments that several YAGS functions take."""

from dataclasses import replace
from typing import Annotated

from offseason_addin.worksheet import Bands, alone, bands, flag, settings, whole
from offseason_rules.yags.house_rules import HouseRules
from offseason_templates.games.yags import lists
from offseason_templates.games.yags.game import GAME
from offseason_templates.schema.kinds import Whole

# Exact odds grow with the square of the level, and Excel waits for the answer.
HIGHEST = 40

Level = Annotated[int, whole("The skill's level.", least=0)]
FromLevel = Annotated[int, whole("The level now.", least=0, most=HIGHEST)]
ToLevel = Annotated[int, whole("The level wanted.", least=0, most=HIGHEST)]
SpareXp = Annotated[int, whole("The XP that they have already gathered toward the next level.", least=0)]
Intelligence = Annotated[int, whole("The student's Intelligence.", least=0, most=99)]
Empathy = Annotated[int, whole("Their Empathy.", least=0)]
Quality = Annotated[
    int, whole("The quality of the teacher or other source. Studying alone has quality 2.", least=0, most=99)
]
BookQuality = Annotated[int, whole("The book's own quality.", least=0, most=99)]
BookLevel = Annotated[int, whole("The book's level.", least=0, most=99)]
Knowledge = Annotated[bool, flag("TRUE for a knowledge learned from a teacher or a book.")]
Modifier = Annotated[int, whole("A number that is added to each roll.", least=-99, most=99)]

_PENALTY_OR_BONUS = replace(lists.CLASS_SIZES.columns[1], kind=Whole())
_SETTINGS = settings("The Settings table with its header row, for your house rules.", exactly=GAME.house_rules)
Settings = Annotated[HouseRules, alone(GAME, _SETTINGS, lists.house_rules)]
Targets = Annotated[
    Bands,
    bands(
        "The Targets table with its header row, if you have changed it.",
        GAME,
        lists.TARGETS,
        exactly=lists.TARGETS.columns[1:],
    ),
]
Qualities = Annotated[
    Bands, bands("The Qualities table with its header row, if you have changed it.", GAME, lists.QUALITIES)
]
ClassSizes = Annotated[
    Bands,
    bands(
        "The Class Sizes table with its header row, if you have changed it.",
        GAME,
        lists.CLASS_SIZES,
        exactly=[_PENALTY_OR_BONUS],
    ),
]
Times = Annotated[
    Bands, bands("The Writing Times table with its header row, if you have changed it.", GAME, lists.WRITING_TIMES)
]
