"""The sheets that say how seasons are spent: Routines, and the Plans that break them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from offseason_rules.ars_magica.activities.base import MONTHS_LOST, NEAR_ART
from offseason_rules.ars_magica.activities.lessons import Teaching, Training
from offseason_rules.ars_magica.activities.registry import ACTIVITIES
from offseason_rules.ars_magica.activities.write_lab_text import WriteLabText
from offseason_rules.ars_magica.activities.writing import Writing
from offseason_rules.ars_magica.character.scores import MONTHS_A_SEASON
from offseason_rules.ars_magica.covenant.saga import DONE
from offseason_rules.ars_magica.laboratory.bulk import BULK
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.ars_magica import live_gain
from offseason_templates.games.ars_magica.library import TITLES
from offseason_templates.games.ars_magica.lists import ABILITY_NAMES, PACKAGE_NAMES
from offseason_templates.games.ars_magica.sheets import QUALITY, YEAR, ability_column, package_names
from offseason_templates.games.common.activities import activity_column
from offseason_templates.schema import standard
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import (
    Names,
    Offer,
    optional,
    required,
    with_default,
)
from offseason_templates.schema.kinds import FLAG, TEXT, Anything, Choice, Whole, as_text
from offseason_templates.schema.standard import CHARACTER_NAMES, ROUTINE_NAMES
from offseason_templates.schema.tables import Table, columns_of

TEACHER_NAMES = Offer("Teachers", "Teacher")
# What divides the names of a plan that is for several characters, once they have been respelled.


def _future_titles(campaign: Campaign) -> list[str]:
    """Books that a plan is to write, which later plans may already name."""
    writes = (Writing.name, WriteLabText.name)
    writing = (row for row in campaign.tables[standard.PLANS] if row.get(Plans.activity) in writes)
    return [title for row in writing if (title := row[Plans.source])]


_TEACHER_OR_BOOK = Names("teacher or book", (TEACHER_NAMES, TITLES), can_wait=True)


def teacher_or_book(campaign: Campaign) -> Callable[[str], str]:
    """Anyone on the roster can teach without a row on Teachers."""
    roster = (row.get(standard.NAME, "") for row in campaign.tables[standard.CHARACTERS])
    return offered_name(campaign, _TEACHER_OR_BOOK, (*_future_titles(campaign), *roster))


class Routines:
    routine = required("Routine", "A name of your choice, such as Guard.", TEXT, spellings=("Name",), width=18)
    vocational = ability_column(
        "Vocational",
        "The Ability of their trade, which gets 7 XP. The Wealthy get that twice. The Poor get only exposure.",
    )
    practice = ability_column("Practice", "The Ability that they practise, which gets 4 XP.")
    exposure_1 = ability_column("Exposure 1", "An Ability that gets 2 XP.")
    exposure_2 = ability_column(
        "Exposure 2", "An Ability that gets 2 XP. The Wealthy do not have this season, and a story takes it first."
    )
    source = optional(
        "Source",
        "A teacher or book for the vocational season. Their Quality then replaces the usual 7 XP.",
        TEXT,
        names=replace(
            _TEACHER_OR_BOOK,
            resolver=teacher_or_book,
            also_known="COUNTIF(Characters[Name],TRIM({cell}))>0",
        ),
        width=24,
    )
    quality = optional(
        "Quality",
        "A Source Quality for the vocational season. It replaces the usual 7 XP, or the Source's own Quality.",
        QUALITY,
    )
    method = with_default(
        "Method",
        "Whether the teacher in Source teaches or trains. Blank means teaching. For magi whose seasons nobody "
        "plans, type bulk and leave Source blank.",
        Choice((Teaching.name, Training.name, BULK)),
        default=Teaching.name,
    )


ROUTINES = Table(
    standard.ROUTINES,
    "An ordinary year: where its four seasons go.",
    columns_of(Routines),
    key=(Routines.routine,),
    used_by=Offer(standard.CHARACTERS, "Routine"),
)


def _character_or_routine(campaign: Campaign) -> Callable[[str], str]:
    in_use = {fold(row.get(standard.ROUTINE, "")) for row in campaign.tables[standard.CHARACTERS]}
    packages = (name for name in package_names(campaign) if fold(name) in in_use)
    find = offered_name(campaign, Names("character", (ROUTINE_NAMES, CHARACTER_NAMES)), packages)
    find_character = offered_name(campaign, Names("character", (CHARACTER_NAMES,)))

    def resolve(text: str) -> str:
        try:
            return find(text)
        except RuleError:
            # A name may hold a comma itself, so semicolons alone divide a list that has any.
            names = [name.strip() for name in text.split(";" if ";" in text else ",") if name.strip()]
            if len(names) < 2:
                raise
            return standard.BETWEEN_NAMES.join(dict.fromkeys(map(find_character, names)))

    return resolve


@dataclass(frozen=True)
class _ScoreOrDone(Anything):
    def read(self, raw: Raw) -> int | str:
        if fold(as_text(raw)) in (DONE, "it is done", "finished"):
            return DONE
        try:
            return Whole(1, 99).read(raw)
        except RuleError:
            raise RuleError(f'must be {self.describe()}, not "{as_text(raw)[:40]}"') from None

    def describe(self) -> str:
        return f"a score from 1 to 99, or {DONE}"


class Plans:
    year = standard.period_column(YEAR, "The year in which it happens, or in which a package starts.")
    season = replace(
        YEAR.season_column,
        help="The season in which it happens. A character's rows for the same Season share that season. If this is "
        "blank, the plan is played when the year closes.",
    )
    character = replace(
        standard.CHARACTER_OR_ROUTINE,
        help="A character, several with semicolons between them, or a Routine to mean everyone on it.",
        names=Names(
            "character",
            (ROUTINE_NAMES, CHARACTER_NAMES),
            _character_or_routine,
            also_known='COUNTIF(Characters[Routine],TRIM({cell}))>0,ISNUMBER(FIND(";",SUBSTITUTE({cell},",",";")))',
        ),
    )
    activity = activity_column(ACTIVITIES)
    subject = optional(
        "Subject",
        "The Ability, Art or spell. For a package, put any choices or swaps here.",
        TEXT,
        spellings=("Ability",),
        names=Names("Ability", (ABILITY_NAMES, Offer("Spell List", "Spell")), open=True),
        width=26,
    )
    source = optional(
        "Source",
        "The teacher, book or package. In the laboratory, this is the other person or the Lab Text. For writing, "
        "it is the new book's title.",
        TEXT,
        names=Names("source", (TEACHER_NAMES, TITLES, PACKAGE_NAMES), open=True),
        width=28,
    )
    amount = optional(
        "Amount",
        "For a story, the XP. For study, a Source Quality of your own. For a package, its years. For writing, the "
        "summa's Level, or blank for a tractatus. For an aging die, the number rolled.",
        Whole(0, 999),
    )
    applied = standard.APPLIED
    gain = live_gain.GAIN
    seasons = optional("Seasons", "How many seasons in a row the plan lasts. Blank means one.", Whole(1, 999), since=2)
    until = optional(
        "Until",
        "Type a score to go on each season until the Subject reaches it. Type done to go on until the work is "
        "finished.",
        _ScoreOrDone(),
        since=2,
    )
    notes = replace(standard.NOTES, since=2)
    months_lost = optional(
        MONTHS_LOST,
        "Full months that they lose from this season. Each takes a third off its study or writing.",
        Whole(0, MONTHS_A_SEASON),
        since=2,
    )
    near_art = optional(
        NEAR_ART,
        "Type yes if they study with an example of the Art at hand. This matters only for Study Bonus and Study "
        "Requirement.",
        FLAG,
        since=2,
    )
    item = optional(
        "Item",
        "The item to enchant or open. Describe it on the Items sheet first.",
        TEXT,
        names=Names("item", (Offer("Items", "Item"),), open=True),
        width=20,
        since=2,
    )
    applies = optional(
        "Applies",
        "Bonuses to the Lab Total that the GM must judge, with semicolons between them. For example: focus; "
        "specialty; similar 15; Potent Magic; bonus 3",
        TEXT,
        width=24,
        since=2,
    )
    exposure = optional(
        "Exposure",
        "The Art that gets the exposure from a laboratory season. If this is blank, Magic Theory gets it.",
        TEXT,
        names=Names("Ability", (ABILITY_NAMES,), open=True),
        width=14,
        since=2,
    )
    working = live_gain.WORKING


PLANS = Table(
    standard.PLANS,
    "The exceptions: story awards, one-off seasons and packages, and dice that players rolled.",
    columns_of(Plans),
    owner=Plans.character,
)
