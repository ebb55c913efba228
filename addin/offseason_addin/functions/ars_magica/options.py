"""What a character could do next."""

from offseason_addin.worksheet import example
from offseason_addin.worksheet.options import HEADER, options_function
from offseason_templates.games.ars_magica.game import GAME

ARM_OPTIONS = options_function(
    GAME,
    "ARM_OPTIONS",
    __name__,
    example(
        "Ada",
        [["Name", "Born"], ["Ada", 1200]],
        [["Character", "Ability", "XP"], ["Ada", "Swim", 5]],
        "Swim",
        2,
        [["Title", "Kind", "Subject", "Level", "Quality"], ["Tides", "summa", "Swim", 3, 6]],
        gives=[
            HEADER,
            ["Spring 1221", 2, "reading", "Swim", "Tides", 6, "Swim +12 XP"],
            ["In all", 2, "", "Swim", "", "", "Ada can reach Swim 2 in 2 seasons, by the end of Summer 1221."],
        ],
        note="Swim 2 is 10 XP away, and the book gives 6 a season.",
    ),
)
