"""What a character could do next, and what a whole roster would come to."""

from offseason_addin.worksheet import example
from offseason_addin.worksheet.advancing import AdvanceTable, advance_function
from offseason_addin.worksheet.options import HEADER, options_function
from offseason_templates.games.yags.game import GAME
from offseason_templates.games.yags.roster import TRAINING, Skills, Training
from offseason_templates.schema.game import Track

YAGS_OPTIONS = options_function(
    GAME,
    "YAGS_OPTIONS",
    __name__,
    example(
        "Ada",
        [["Name", "Intelligence"], ["Ada", 3]],
        [["Character", "Skill", "Level"], ["Ada", "Brawl", 3]],
        "Brawl",
        gives=[HEADER, ["week 1", 1, "study", "Brawl", "", 0.6, "Brawl +1 XP at 60%"]],
        note="Intelligence 3 × quality 2 needs a die of 9 to meet 15.",
    ),
)

_TABLE = AdvanceTable(GAME, spare=Skills.xp, also=(Track(TRAINING.name, Training.xp.header, label="{} XP"),))

YAGS_ADVANCE = advance_function(
    _TABLE,
    "YAGS_ADVANCE",
    __name__,
    """The answer has a row for each skill. Gain is the number of levels gained, and XP is what has been gathered
    toward the next level. An attribute, its XP or a Status gets a row if it changed, with its new value under
    Level.""",
    example(
        5,
        [["Name", "Intelligence", "Routine"], ["Ada", 7, "Drill"]],
        [["Character", "Skill", "Level"], ["Ada", "Brawl", 1]],
        [["Routine", "Step", "Subject"], ["Drill", 1, "Brawl"]],
        gives=[["Character", "Skill", "Gain", "Level", "XP"], ["Ada", "Brawl", 2, 3, 0]],
        note="With Intelligence 7, every week earns 1 XP. Level 2 costs 2, and level 3 costs 3.",
    ),
)
