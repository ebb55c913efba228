"""The sheets and columns that every game has."""

from dataclasses import replace

from offseason_rules.core.journal import ACTIVE
from offseason_templates.schema.columns import AnyColumn, Column, Names, Offer, optional, required, with_default
from offseason_templates.schema.kinds import ANYTHING, FLAG, PROSE, TEXT, Choice, Whole
from offseason_templates.schema.period import WHEN, Period
from offseason_templates.schema.tables import Table, columns_of

# The version of the workbook's layout.
FORMAT = 2

CHARACTERS = "Characters"
ROUTINES = "Routines"
PACKAGES = "Packages"
PLANS = "Plans"
LEDGER = "Ledger"
SETTINGS = "Settings"
# The Settings row that marks a workbook as a player's handout.
HANDOUT_FOR = "Handout For"
# Everyone who downloads a ready-made template shares its dice until they change this.
READY_MADE_SEED = "change me"
# Stands between the names in a cell that has several.
BETWEEN_NAMES = "; "

CHARACTER_NAMES = Offer(CHARACTERS, "Name")
ROUTINE_NAMES = Offer(ROUTINES, "Routine")

NAME = required(
    "Name",
    "The character's name. Their dice depend on it, so a new name brings new rolls.",
    TEXT,
    spellings=("Character",),
    width=24,
)
PLAYER = optional(
    "Player", "The player who gets this character in their handout. If it is blank, every player does.", TEXT, width=12
)
KEEPER = optional(
    "Keeper", "For a character with no Player: the player who may plan for them in a handout.", TEXT, width=12, since=2
)
STATUS = with_default(
    "Status",
    "Only active characters advance. Blank means active.",
    Choice((ACTIVE, "dying", "dead", "retired"), {"alive": ACTIVE}),
    default=ACTIVE,
)
ROUTINE = optional(
    "Routine",
    "What this character does unless a plan says otherwise.",
    TEXT,
    names=Names("Routine", (ROUTINE_NAMES,), can_wait=True),
    width=18,
)
SECRET = optional("Secret", "Type yes to keep this row, and its name, out of every handout.", FLAG, private=True)
NOTES = optional("Notes", "Notes of any kind. Players see them in their handouts.", PROSE, width=44)
GM_NOTES = optional("GM Notes", "Notes for you alone. They never go into a handout.", PROSE, private=True, width=36)
CHARACTER = required(
    "Character",
    "A name from the Characters sheet.",
    TEXT,
    spellings=("Name",),
    names=Names("character", (CHARACTER_NAMES,)),
    width=24,
)
CHARACTER_OR_ROUTINE = required(
    "Character",
    "A character, or a Routine to mean everyone on it.",
    TEXT,
    spellings=("Name", "Who"),
    names=Names("character", (ROUTINE_NAMES, CHARACTER_NAMES)),
    width=24,
)
ACTIVITY = required("Activity", "What the character does. Start explains each Activity.", TEXT)
APPLIED = optional("Applied", "Leave blank. The run that carries this row out writes its number here.", Whole(1))
UPDATED = optional(
    "Updated", "The last period that this character has lived through.", WHEN, spellings=("Last Updated",)
)
SEASONS_LIVED = optional(
    "Seasons Lived",
    "Leave blank. Runs note here each season lived since Updated, and clear it when the year closes.",
    TEXT,
    width=30,
    since=2,
)


def updated_column(period: Period) -> Column[int | None]:
    """UPDATED, with its help in this game's words."""
    help_text = f"The last {period.unit} this character has lived through. Blank means the {period.name} on Settings."
    return replace(UPDATED, help=help_text)


def period_column(period: Period, help_text: str) -> Column[int]:
    return replace(period.column, help=help_text)


class Ledger:
    """Its period column, which differs by game, comes after Run."""

    run = required("Run", "The number of the run that made this change.", Whole(1))
    character = optional("Character", "Whose value it is.", TEXT, width=24)
    subject = optional("Subject", "What changed.", TEXT, width=28)
    before = optional("Before", "The value that undo puts back.", ANYTHING)
    after = optional("After", "The value that the run wrote.", ANYTHING)
    why = optional("Why", "The working.", PROSE, width=80)
    cell = required("Cell", "The sheet and column that changed. Undo needs this, so do not edit it.", TEXT, width=30)
    through = optional("Through", "The last period of the package or summary that this is part of.", WHEN)


DID = optional("Did", "What the character was doing, as `offseason history` tells it.", PROSE, width=44, since=2)


def ledger_table(period: Period) -> Table:
    run, *others = columns_of(Ledger)
    help_text = "Every change that a run has made, and why. Undo reads it."
    if period.seasons:
        # Last, where an older workbook gains it, so that every Ledger has the same letters.
        others.append(replace(period.season_column, since=2))
    return Table(LEDGER, help_text, (run, period.column, *others, DID), owner=Ledger.character)


class Settings:
    setting = required("Setting", "Do not rename these.", TEXT, width=24)
    value = optional("Value", "Formulas and the offseason command both read this cell.", ANYTHING, width=20)
    meaning = optional("Meaning", "What the setting does.", PROSE, width=90)


SETTINGS_TABLE = Table(
    SETTINGS, "The date, the dice and your house rules.", columns_of(Settings), key=(Settings.setting,), reference=True
)

GAME_SETTING = required("Game", "The rules that this workbook follows. Do not change it.", TEXT)
FORMAT_SETTING = with_default("Format", "The version of this workbook's layout. Do not change it.", Whole(1), FORMAT)
SEED = required(
    "Seed", "Any phrase or number. It decides every future die, so keep it from your players.", TEXT, private=True
)


def standard_settings(game: str, period: Period) -> tuple[AnyColumn, ...]:
    calendar = (*period.date_settings, period.first_season_setting) if period.seasons else period.date_settings
    return replace(GAME_SETTING, required=False, default=game), FORMAT_SETTING, *calendar, SEED
