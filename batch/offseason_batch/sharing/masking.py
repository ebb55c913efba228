"""Which cells of a handout lose a hidden name, and which keep a word that only looks like one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from offseason_batch.sharing.censor import Censor
from offseason_batch.sharing.safe_names import told_apart
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, split_list
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.renaming import naming_columns
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.campaign.unnamed import UNNAMED
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.events import NAME_JOINT
from offseason_templates.schema.kinds import LONGEST_TEXT
from offseason_templates.schema.standard import CHARACTERS, KEEPER, NAME, NOTES, PLAYER, ROUTINES
from offseason_templates.schema.tables import Table

# The names that a player may not see, by the sheet that gives them.
Hidden = Mapping[str, set[str]]


class Mask:
    """Takes the hidden names out of the cells of the rows that are `shown`.

    A term is a name that the rules read and that is nobody's secret: a skill in use, a visible character, or a name
    that Offseason ships. It stays whole, so that a hidden Cooper costs nobody their Craft: Cooper.
    Any other name, such as a book's title, is masked alike wherever it stands, and `real_names` leads back from that.
    """

    def __init__(self, whole: Campaign, hidden: Hidden, shown: Sequence[Row]) -> None:
        self._whole, game = whole, whole.game
        self._shipped = whole.derived(_shipped_texts)
        self._characters = [row[NAME] for row in shown if row.table.name == CHARACTERS]
        self._skills = _skills_in_use(whole, shown)
        names = {name for each in hidden.values() for name in each}
        people = {name for sheet, each in hidden.items() if _lists_people(game.tables[sheet]) for name in each}
        terms = {*self._characters, *self._skills, *whole.derived(_shipped_names), *_namesakes(hidden, shown)}
        self._terms = set(map(fold, terms))
        present = set(map(fold, self._characters))
        unlike_terms = {name for name in names if fold(name) not in self._terms}
        self._in_text = Censor(unlike_terms | {name for name in people if fold(name) not in present}, terms)
        # Even the name of a visible character goes from the history, if it is a secret that they teach.
        self._in_history = Censor(unlike_terms | people, terms)
        # Virtues and the like name skills as people type them: Affinity with Craft (Cooper).
        spellings = (term.replace(": ", joint) for term in terms for joint in (": ", " (", " "))
        self._in_traits = Censor(unlike_terms, spellings)
        self._hidden_in: dict[AnyColumn, set[str]] = defaultdict(set)
        for sheet, each in hidden.items():
            # Two characters may each have an item of one name, and only one of them be secret.
            seen = present | {fold(given_name(row)) for row in shown if row.table.name == sheet}
            for table in game.sheets:
                for column in naming_columns(game, game.tables[sheet], table):
                    if column.names:
                        self._hidden_in[column] |= set(map(fold, each)) - seen
        self._visible = {fold(given_name(row)) for row in shown}
        self._aliases: dict[str, str] = {}
        self.real_names: dict[str, str] = {}

    def names_the_hidden(self, column: AnyColumn, text: str) -> bool:
        """Whether a cell refers to someone or something hidden, as a Source may."""
        return column in self._hidden_in and fold(text) in self._hidden_in[column]

    def cell(self, table: Table, column: AnyColumn, text: str) -> str:
        if column.kind.options or column in (PLAYER, KEEPER) or (table.reference and text in self._shipped):
            return text
        if self.names_the_hidden(column, text):
            return self._alias(text, UNNAMED) if column in table.key else UNNAMED
        if table.name == CHARACTERS and column.header != NOTES.header and not self._whole.find(ROUTINES, text):
            return self._in_traits(text)[:LONGEST_TEXT]
        if column.names or column in table.key:
            return self.name(text)
        return self.text(text)

    def text(self, text: str) -> str:
        return self._in_text(text)[:LONGEST_TEXT]

    def history(self, text: str) -> str:
        return self._in_history(text)[:LONGEST_TEXT]

    def name(self, text: str) -> str:
        """Mask a cell that holds a name, or a list of them."""
        masked = self.text(text)
        if masked == text or fold(text) in self._terms:
            return text
        if all(fold(item) in self._terms for item in split_list(text.replace(NAME_JOINT, ";"))):
            return text
        if fold(text) not in self._visible:
            return self._alias(text, masked)
        # The mark alone would say that this is something hidden.
        alias = self._alias(text, masked, UNNAMED)
        self.real_names[fold(alias)] = text
        return alias

    def spared_skills(self, secrets: set[str]) -> Iterator[Problem]:
        """A warning for each skill whose name shows one of these secrets."""
        censor = Censor(secrets, self._characters)
        for skill, cell in self._skills.items():
            if skill not in self._shipped and censor(skill) != skill:
                text = f'"{skill}" has a Secret name in it. Handouts show skills as they are, so rename it if it tells.'
                yield Problem(cell, text)

    def _alias(self, text: str, masked: str, *taken: str) -> str:
        """Two names that are masked alike are numbered, so that formulas still tell them apart."""
        if fold(text) not in self._aliases:
            (self._aliases[fold(text)],) = told_apart([masked], (*taken, *self._aliases.values()))
        return self._aliases[fold(text)]


def given_name(row: Row) -> str:
    """The name that a row gives to a person or a thing, which other rows may mention. Blank if it gives none."""
    key, owner = row.table.key, row.table.owner
    if row.table.name == CHARACTERS or (key and key[0] != owner):
        return row.key[0]
    return row.key[-1] if len(key) > 1 else ""


def _lists_people(table: Table) -> bool:
    """Whether it is Characters, or a sheet of teachers, who may be characters."""
    return table.name == CHARACTERS or (table.owner is None and table.key[0].names is not None)


def _shipped_texts(campaign: Campaign) -> set[str]:
    records = (record for table in campaign.game.sheets for record in table.rows())
    return {value for record in records for value in record.values() if isinstance(value, str)}


def _shipped_names(campaign: Campaign) -> set[str]:
    """The names on the lists of rules that came with the workbook, and what dropdowns call them."""
    shipped, tables = campaign.derived(_shipped_texts), campaign.game.tables
    offers = {offer for table in tables.values() for each in table.inputs if each.names for offer in each.names.offers}
    names = set()
    for table in (table for table in campaign.game.sheets if table.reference and table.key):
        offered = [table.by_header[offer.column] for offer in offers if offer.table == table.name]
        for row in campaign.rows(table.name):
            if row.key[0] in shipped:
                names |= {row.key[0], *(campaign.shown(row, column) for column in offered)}
    return names


def _namesakes(hidden: Hidden, shown: Sequence[Row]) -> Iterator[str]:
    """The visible things that only happen to be called as something hidden is, such as a package called Cooper."""
    folded = {sheet: set(map(fold, names)) for sheet, names in hidden.items()}
    everything = set().union(*folded.values())
    for row in shown:
        is_a_rule = row.table.reference or row.table.used_by is not None
        alike = everything if is_a_rule else folded.get(row.table.name)
        if alike and fold(name := given_name(row)) in alike:
            yield name


def _skills_in_use(whole: Campaign, shown: Sequence[Row]) -> dict[str, str]:
    """Each skill that these rows name, with the first cell that does."""
    names = whole.game.tables[whole.game.skills.table].key[-1].names
    if names is None:
        return {}
    columns = {
        table.name: [each for each in table.inputs if each.names and names.offers[0] in each.names.offers]
        for table in whole.game.sheets
    }
    typed: dict[str, str] = {}
    for row in shown:
        for column in columns[row.table.name]:
            if column in row and row[column] not in typed:
                typed[row[column]] = row.cell(column)
    spell, skills = speller(whole, names), {}
    for text, cell in reversed(typed.items()):
        for item in {text, *split_list(text)}:
            with suppress(RuleError):
                skills[spell(item)] = cell
    return skills
