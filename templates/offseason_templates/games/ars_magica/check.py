"""What can be wrong in an Ars Magica workbook, beyond what its columns declare."""

from collections.abc import Callable
from functools import cache, partial

from offseason_rules.ars_magica.character.aging import DEADLY_DECREPITUDE
from offseason_rules.ars_magica.character.packages import read_choices, read_slot
from offseason_rules.ars_magica.character.scores import score_of
from offseason_rules.ars_magica.character.sources import SUMMA
from offseason_rules.ars_magica.character.virtues import Special, Wealth
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.core.journal import ACTIVE, RuleError
from offseason_rules.core.names import fold, nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import lists, lookups, roster
from offseason_templates.games.ars_magica.check_plans import check_plans
from offseason_templates.games.ars_magica.directory import directory, teacher_as_listed
from offseason_templates.games.ars_magica.library import BOOKS, BOOKS_READ, Books, BooksRead, is_for_the_lab
from offseason_templates.games.ars_magica.load import aging_result_of, routine_of
from offseason_templates.games.ars_magica.magi.check import check_magi
from offseason_templates.games.ars_magica.plans import ROUTINES, Routines
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.ars_magica.teachers import TEACHERS, Teachers
from offseason_templates.games.common.band_tables import require_rows


def check(campaign: Campaign) -> None:
    _check_lists(campaign)
    check_magi(campaign)
    near_virtue = cache(partial(_near_virtue, campaign))
    for row in campaign.rows(CHARACTERS.name):
        _check_character(campaign, row)
        if Characters.virtues in row:
            _check_virtues(campaign, row, near_virtue)
    for row in campaign.rows(TEACHERS.name):
        _check_teacher(campaign, row)
    for row in campaign.rows(BOOKS.name):
        _check_book(campaign, row)
    for row in campaign.rows(BOOKS_READ.name):
        _check_book_read(campaign, row)
    for row in campaign.rows(ROUTINES.name):
        _check_routine(campaign, row)
    check_plans(campaign)


def _near_virtue(campaign: Campaign, name: str) -> str | None:
    """The Virtue with an effect that an unlisted one may be a slip for."""
    first, _, subject = name.partition(" ")
    if subject and (slip := nearest(first, ("Affinity", "Puissant"), 0.8)):
        return f"{slip} {subject}"
    listed = (virtue.name for virtue in campaign.derived(lookups.virtues).values())
    return nearest(name, (Wealth.WEALTHY, *listed), 0.88)


def _check_lists(campaign: Campaign) -> None:
    understood = set()
    for row in campaign.rows(lists.PACKAGES.name):
        if (text := row[lists.Packages.ability]) not in understood:
            with campaign.blaming(row, lists.Packages.ability):
                read_slot(text, campaign.derived(lookups.catalogue))
                understood.add(text)
    for row in campaign.rows(lists.AGING.name):
        with campaign.blaming(row, lists.AgingTable.points):
            aging_result_of(row)
    require_rows(campaign, (lists.AGING, lists.CRISES, lists.AGING_CHART))


def _check_character(campaign: Campaign, row: Row) -> None:
    if (updated := campaign.updated(row)) < row[Characters.born]:
        campaign.problem(
            row,
            Characters.born,
            f"{row[Characters.name]} is born in {row[Characters.born]}, after their last year lived, {updated}",
        )
    is_worn_out = (
        row[Characters.status] == ACTIVE and score_of(row[Characters.decrepitude_points]) >= DEADLY_DECREPITUDE
    )
    if is_worn_out and Special.UNDYING not in roster.rules_of(campaign, row).specials:
        campaign.problem(
            row, Characters.status, f"Decrepitude {DEADLY_DECREPITUDE} is death. Set Status, or lower the points."
        )
    if choices := row[Characters.choices]:
        with campaign.blaming(row, Characters.choices):
            read_choices(choices, campaign.derived(lookups.catalogue))


def _check_virtues(campaign: Campaign, row: Row, near_virtue: Callable[[str], str | None]) -> None:
    virtues = roster.virtues_of(campaign, row)
    for wealth in virtues.wealth:
        if wealth != row[Characters.wealth]:
            campaign.problem(
                row, Characters.virtues, f"Virtues says {wealth}, but Wealth says {row[Characters.wealth] or 'nothing'}"
            )
    for column, names in ((Abilities.affinity, virtues.affinities), (Abilities.puissant, virtues.puissant)):
        header = column.header
        for name in names:
            try:
                name = campaign.derived(lookups.catalogue).name(name)
            except RuleError as error:
                campaign.problem(row, Characters.virtues, f"{header}: {error}")
                continue
            ability = campaign.find(ABILITIES.name, row[Characters.name], name)
            if ability is None or not (ability.broken or column in ability):
                cure = (
                    f"put yes in {ability.cell(column)}" if ability else f"add that row on Abilities, with {header} yes"
                )
                campaign.problem(
                    row, Characters.virtues, f"Virtues says {header} for {name}, but Abilities does not: {cure}"
                )
    rules = roster.rules_of(campaign, row)
    for text in rules.warnings:
        campaign.warn(row, Characters.virtues, text)
    if row[Characters.longevity] and (virtue := rules.specials.get(Special.NO_LONGEVITY)):
        campaign.warn(row, Characters.longevity, f"{virtue} allows no Longevity Ritual, so this is not counted")
    for name in virtues.unlisted:
        if slip := near_virtue(name):
            campaign.warn(row, Characters.virtues, f'"{name}" is not listed and has no effect. Did you mean "{slip}"?')


def _check_teacher(campaign: Campaign, row: Row) -> None:
    name = row[Teachers.teacher]
    if campaign.is_character(name):
        for column in (Teachers.score, Teachers.com, Teachers.teaching, Teachers.good_teacher):
            if column in row:
                text = f"{name} is on the roster, so their own {column.header} is used and this is not"
                campaign.warn(row, column, text)
    elif Teachers.score not in row and Teachers.quality not in row:
        slip = nearest(name, (each.get(Characters.name, "") for each in campaign.tables[CHARACTERS.name]))
        campaign.problem(row, Teachers.teacher, unknown("character", name, slip, "For an outsider, fill in Score."))


def _check_book(campaign: Campaign, row: Row) -> None:
    if not is_for_the_lab(row):
        with campaign.blaming(row, Books.subject):
            campaign.derived(lookups.catalogue).name(row[Books.subject])
        if Books.quality not in row:
            campaign.problem(row, Books.quality, "Quality must be filled in")
    if row[Books.kind] == SUMMA and Books.level not in row:
        campaign.problem(row, Books.level, "a summa needs a Level")
    if (language := row[Books.language]) and not campaign.derived(lookups.catalogue).is_language(language):
        campaign.problem(row, Books.language, f"{language} is not a language")
    if campaign.derived(directory).is_teacher(row[Books.title]):
        campaign.problem(
            row, Books.title, f'"{row[Books.title]}" is also a person, so a Source could mean either. Rename one.'
        )


def _check_book_read(campaign: Campaign, row: Row) -> None:
    title = row[BooksRead.title]
    if not (campaign.find(BOOKS.name, title) or campaign.find(BOOKS.name, title.rpartition(" (")[0])):
        campaign.warn(
            row,
            BooksRead.title,
            f'"{row[BooksRead.title]}" is not on Books. If it was renamed there, rename it here too.',
        )


def _check_routine(campaign: Campaign, row: Row) -> None:
    if lookups.is_art(campaign, row[Routines.practice]):
        campaign.problem(row, Routines.practice, f"{row[Routines.practice]} is an Art, and Arts cannot be practised")
    routine = routine_of(campaign, row)
    for column in (Routines.source, Routines.quality):
        if routine.in_bulk and column in row:
            campaign.problem(row, column, f"a Routine in bulk takes no {column.header}. Clear it, or the Method.")
    if routine.study and routine.source:
        row[Routines.source] = teacher_as_listed(campaign, routine.source, routine.vocational)
        as_plan = Plan(0, 0, (routine.name,), routine.study, routine.vocational, routine.source)
        for objection in routine.study.objections(as_plan, campaign.derived(directory)):
            campaign.problem(row, Routines.source, objection.text)
    if any(fold(each.name) == fold(row[Routines.routine]) for each in campaign.derived(lookups.packages)):
        campaign.warn(
            row,
            Routines.routine,
            f'"{row[Routines.routine]}" is also a package. Characters who name it get this Routine.',
        )
