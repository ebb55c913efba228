"""Putting the skills that an import brings on the Skill List, and refusing those that look like slips."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache

from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import fold, nearest, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.games.common.card import Card, is_among
from offseason_templates.games.common.importing.limits import MOST_ADDED
from offseason_templates.games.common.notation.entries import name_column
from offseason_templates.schema.columns import AnyColumn, Names
from offseason_templates.schema.tables import Table


def slip_for(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one may misspell. People seldom get the first letter wrong, so Hide is not Ride."""
    names = list(known)
    return nearest(name, (each for each in names if fold(each)[:1] == fold(name)[:1])) or nearest(name, names, 0.88)


def list_of(campaign: Campaign, column: AnyColumn) -> Table:
    """The sheet from which a column takes its names."""
    assert column.names
    return campaign.game.tables[column.names.offers[0].table]


def _spellers(campaign: Campaign) -> Callable[[Names], Callable[[str], str]]:
    return cache(lambda names: speller(campaign, names))


def spelling(campaign: Campaign, column: AnyColumn, name: str) -> str | None:
    """A name as this column spells it, or None if it is not on the column's list."""
    with suppress(RuleError):
        return campaign.derived(_spellers)(column.names)(name) if column.names else name
    return None


class NewNames:
    """Adds to the lists that these `columns` take their names from. `announce` tells the GM, once all is read."""

    def __init__(self, card: Card, columns: Iterable[AnyColumn]) -> None:
        self._card = card
        self._lists = {column.names.offers[0].table for column in columns if column.names}

    def may_add(self, column: AnyColumn) -> bool:
        names = column.names
        return names is not None and not names.open and names.offers[0].table in self._lists

    def listed_as(self, name: str) -> str:
        return self._card.listed_as(name)

    def refuse_slip(self, campaign: Campaign, column: AnyColumn, name: str, is_printed: bool = False) -> None:
        """Raise RuleError if a name is not on its list, but is close to one that is.

        A name that `show` printed was on some workbook's list. So here it is a slip only for one that is in use.
        """
        assert column.names
        table, name = list_of(campaign, column), self.listed_as(name)
        if campaign.find(table.name, name):
            return
        known = [row.key[0] for row in campaign.tables[table.name]]
        if is_printed:
            known = [each for each in known if each in campaign.derived(self._in_use)]
        if slip := slip_for(name, known):
            raise RuleError(f"{unknown(column.names.noun, excerpt(name), slip)} If not, first add it on {table.name}.")

    def _in_use(self, campaign: Campaign) -> set[str]:
        """The listed names that the workbook's characters have."""
        return {
            self.listed_as(row[column])
            for listing in self._card.listings
            for column in filter(self.may_add, listing.table.inputs)
            for row in campaign.tables[listing.table.name]
            if column in row
        }

    def _is_unused_example(self, campaign: Campaign, row: Row) -> bool:
        examples = campaign.game.starter_rows.get(row.table.name, ())
        return is_among(row, examples) and row.key[0] not in campaign.derived(self._in_use)

    def add(self, campaign: Campaign, table: Table, name: str, cells: Mapping[str, str], where: str) -> None:
        """Put a name on a list with these cells, by header.

        If it is there, the list has the last word on them, unless its row is an example of ours that nobody uses.
        """
        name = self.listed_as(name)
        given = campaign.new_row(table.name, {}, Place(where))
        for header, text in {name_column(table).header: name, **cells}.items():
            if column := table.by_header.get(header):
                campaign.enter(given, column, text)
        if given.broken or name_column(table) not in given:
            return
        listed = campaign.find(table.name, name)
        if listed is None:
            if sum(not row.number for row in campaign.tables[table.name]) >= MOST_ADDED:
                raise RuleError(f'"{excerpt(name)}" is not on {table.name}, and one import adds {MOST_ADDED} at most')
            listed = campaign.add(given)
        gives_way = False
        for column in (each for each in table.inputs[1:] if each in given):
            if column not in listed and not listed.number:
                listed[column] = given[column]
            elif fold(str(listed.get(column))) != fold(str(given[column])):
                if gives_way := gives_way or self._is_unused_example(campaign, listed):
                    campaign.set(listed, column, given[column])
                    campaign.warn(given, None, f"{name} now has {column.header} {given[column]} on {table.name}")
                else:
                    warn_of_difference(campaign, given, listed, column)
            if self.may_add(column) and not spelling(campaign, column, listed[column]):
                self.refuse_slip(campaign, column, listed[column])
                self.add(campaign, list_of(campaign, column), listed[column], {}, where)

    def admit(self, campaign: Campaign, rows: Sequence[Row]) -> None:
        """For Importing.admit: add every unknown name in the rows of a table."""
        for row in rows:
            for column in filter(self.may_add, row.table.inputs):
                if column in row and not spelling(campaign, column, row[column]):
                    with suppress(RuleError):
                        self.add(campaign, list_of(campaign, column), row[column], {}, row.cell(column))

    def is_new(self, row: Row) -> bool:
        """For Importing.is_placeholder: a list in another file of the same import may fill in what was added."""
        return row.table.name in self._lists and not row.number

    def announce(self, campaign: Campaign, imported: Sequence[Row]) -> None:
        """Warn of each name that was added. A cell that it needs is never guessed, and waits for the GM."""
        listed_by_the_gm = set(imported)
        for table in (campaign.game.tables[name] for name in sorted(self._lists)):
            rows = campaign.tables[table.name]
            earlier = [row.key[0] for row in rows if row.number]
            for row in (each for each in rows if self.is_new(each) and each not in listed_by_the_gm):
                text = f'"{row.key[0]}" was added to the {table.name}'
                if slip := slip_for(row.key[0], earlier):
                    text += f', which also has "{slip}"'
                if lacking := [column.header for column in table.inputs if column.required and column not in row]:
                    leave_for_the_gm(campaign, row, f"{text}. Choose its {' and '.join(lacking)} there")
                else:
                    campaign.warn(row, None, text)


def leave_for_the_gm(campaign: Campaign, row: Row, request: str) -> None:
    """Let a row in although it lacks a cell that it needs. The import warns, and no run starts until it is filled."""
    campaign.problems.append(Problem(row.cell(), f"{request} before you go on.", pending=True))
    row.broken = True


def warn_of_difference(campaign: Campaign, given: Row, listed: Row | None, column: AnyColumn) -> None:
    here, there = given[column], listed.get(column, "none") if listed else "none"
    text = f"{' '.join(given.key)} has {column.header} {here} here, but {there} on {given.table.name}"
    campaign.warn(given, None, f"{text}, which is what counts")
