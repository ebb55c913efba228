"""Playing a handout forward, to tell a player what their characters will do and could do."""

from functools import cached_property
from typing import NamedTuple

from offseason_batch import limits
from offseason_batch.reports.cast import Cast, rows_apart
from offseason_batch.reports.seasons_page import Grid, When, periods_shown
from offseason_batch.sharing.handout import Handout
from offseason_batch.workbook.ledger import LedgerLine, read_ledger
from offseason_rules.core.journal import ACTIVE, RuleError, Value
from offseason_templates.campaign.checks import check_campaign
from offseason_templates.campaign.options.choices import Choices
from offseason_templates.campaign.options.menu import Menu, menus, plans_in_the_way
from offseason_templates.campaign.options.turns import Turns
from offseason_templates.campaign.preview import Preview, preview
from offseason_templates.campaign.renaming import names_in
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.standard import (
    ACTIVITY,
    CHARACTER,
    CHARACTERS,
    LEDGER,
    NAME,
    PLANS,
    ROUTINE,
    ROUTINES,
    STATUS,
)
from offseason_templates.schema.tables import Record
from offseason_templates.schema.view import Look

# A player may date a plan up to so many seasons or other periods ahead.
TURNS_OFFERED = 8
_GAIN_FOLLOWS = " → "
_ASK = "ask your GM"


class Turn(NamedTuple):
    """A date that a plan may have. `cells` say it on Plans, and `taken` tells of any plan that is there already."""

    label: str
    cells: Record
    taken: str


class GridCell(NamedTuple):
    """One date of a character's grid. `look` is the class by which page.css colours it."""

    heading: str
    lines: list[str]
    look: str


class PlayedAhead:
    """The past and the future of the characters for whom a player may plan."""

    def __init__(self, handout: Handout) -> None:
        self._handout, names = handout, set(handout.may_plan_for)
        own_past = handout.campaign.without(())
        own_past.tables[LEDGER] = [row for name in handout.may_plan_for for row in handout.campaign.owned(LEDGER, name)]
        self.lines: list[LedgerLine] = read_ledger(own_past)
        whole = self._campaign = handout.campaign.copy()
        for begun in handout.begun:
            whole.add(begun.copy()).broken = begun.broken
        for line, plan in enumerate(whole.tables[PLANS], start=1):
            plan.line = line
        played = whole.without(rows_apart(whole, [row for row in whole.rows(CHARACTERS) if row[NAME] not in names]))
        check_campaign(played)
        # The GM's plans are sound, so one that fails here needs something hidden, such as a book still to be written.
        faulty = {problem.where for problem in played.problems}
        self._unplayable = [plan for plan in whole.tables[PLANS] if plan.broken or plan.cell() in faulty]
        excused = {plan.cell() for plan in self._unplayable}
        played.problems = [problem for problem in played.problems if problem.where not in excused]
        for campaign in (whole, played):
            campaign.remove(
                [*self._unplayable, *(row for rows in played.tables.values() for row in rows if row.broken)]
            )
        self._cast = Cast(played, [row for row in played.tables[CHARACTERS] if row[NAME] in names], frozenset())
        self._active = [row for row in self._cast.characters if row[STATUS] == ACTIVE]
        self._unseen_books = {name for sheet, name in handout.withheld if sheet != ROUTINES}

    def rests_on_a_secret(self, character: Row) -> bool:
        """Whether their Routine or a plan names someone or something hidden, so that what they will gain is unknown."""
        is_routine_unseen = (ROUTINES, character.get(ROUTINE, "")) in self._handout.withheld
        return is_routine_unseen or bool(self._unseen_plans(character))

    def condition_on(self, choices: Choices, source: str) -> str:
        """What must be added to the gain from a source, since the handout lacks something about it."""
        return f", {choices.unseen_author}" if choices.unseen_author and source in self._unseen_books else ""

    def _unseen_plans(self, character: Row) -> dict[tuple[int, str | None], str]:
        """What the character will do at each date whose plan the rules cannot play."""
        campaign = self._handout.campaign
        told: dict[tuple[int, str | None], str] = {}
        table, turns = campaign.game.tables[PLANS], Turns(campaign, campaign.reached(character))
        length = campaign.game.choices(campaign, character).length
        for plan in self._unplayable:
            if character[NAME] in names_in(plan, table.by_header[CHARACTER.header]):
                named = (plan[each] for each in table.inputs if each.names and each in plan and each is not table.owner)
                date, count = campaign.dated(plan), plan.get(length, 1) if length else 1
                later = (turns.date(turns.at(*date) + turn) for turn in range(1, count))
                told |= dict.fromkeys((date, *later), f"{plan[ACTIVITY]}: {', '.join(named)}")
        return {date: what for date, what in told.items() if campaign.end_of(*date) > campaign.reached(character)}

    @cached_property
    def _planned(self) -> Preview | None:
        campaign = self._cast.campaign
        if not (self._active and self._cast.is_sound):
            return None
        last = max(Turns(campaign, campaign.reached(row)).end(TURNS_OFFERED - 1) for row in self._active)
        try:
            return preview(campaign, last)
        except RuleError:
            return None

    @cached_property
    def menus(self) -> dict[str, Menu]:
        """What each could do next, by name.

        Empty if the handout lacks something without which the rules cannot play it.
        """
        names = [row[NAME] for row in self._active[: limits.PAGE_MENUS]]
        try:
            return menus(self._campaign, names, self._planned) if self._planned else {}
        except RuleError:
            return {}

    def turns(self, character: Row) -> list[Turn]:
        campaign = self._cast.campaign
        period, turns = campaign.game.period, Turns(campaign, campaign.reached(character))
        offered, unseen = [], self._unseen_plans(character)
        for turn in range(TURNS_OFFERED):
            number, season = turns.date(turn)
            steps = self._planned.of(character[NAME], number, season) if self._planned else []
            cells: dict[str, Value] = {period.name: number}
            if season:
                cells[period.season_column.header] = season
            taken = " and ".join(step.what for step in plans_in_the_way(campaign, steps))
            offered.append(Turn(turns.label(turn), cells, unseen.get((number, season), taken)))
        return offered

    def grid(self, choices: Choices) -> list[GridCell]:
        """A character's row of the Seasons report, without the dates of which it has nothing to tell."""
        campaign = self._cast.campaign
        character = next(row for row in self._cast.characters if row[NAME] == choices.name)
        unseen, is_unknown = self._unseen_plans(character), self.rests_on_a_secret(character)
        cells: list[GridCell] = []
        for period in periods_shown(campaign):
            label, before = campaign.game.period.label(period), len(cells)
            for season in (*campaign.seasons, None):
                cell = self._grid.cell(character, When(period, season))
                lines, look = str(cell.value or "").splitlines(), cell.look
                is_to_come = campaign.end_of(period, season) > campaign.reached(character)
                if (period, season) in unseen:
                    lines, look = [f"{unseen[period, season]}{_GAIN_FOLLOWS}{_ASK}"], Look.BOXED
                elif not season and any(period == other for other, _ in unseen):
                    # What is left of a year depends on how its seasons were spent.
                    lines, look = [_ASK], Look.BOXED
                elif is_to_come and is_unknown:
                    lines = [line.partition(_GAIN_FOLLOWS)[0] for line in lines]
                elif is_to_come:
                    lines = [self._with_condition(choices, line) for line in lines]
                heading = f"{season} {label}" if season else f"rest of {label}" if len(cells) > before else label
                if lines:
                    cells.append(GridCell(heading, lines, look.name.lower()))
        return cells

    def _with_condition(self, choices: Choices, line: str) -> str:
        book = next((title for title in self._unseen_books if f"({title}){_GAIN_FOLLOWS}" in line), "")
        return line + self.condition_on(choices, book)

    @cached_property
    def _grid(self) -> Grid:
        shown = periods_shown(self._cast.campaign)
        return Grid(self._cast, [line for line in self.lines if line.period in shown])
