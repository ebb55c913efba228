"""Importing characters from stat blocks."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import NONE_WORDS, fold, tidy, unknown
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import NotYetThere, Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.campaign.spelling import speller
from offseason_templates.games.common.card import Card
from offseason_templates.games.common.importing.limits import has_had_enough, past_a_limit
from offseason_templates.games.common.importing.list_rows import ListReader
from offseason_templates.games.common.importing.messages import ABOVE_THE_FIRST_NAME, kept_in_notes, lacks_a_name
from offseason_templates.games.common.importing.new_names import slip_for, warn_of_difference
from offseason_templates.games.common.importing.skill_columns import SkillColumns
from offseason_templates.games.common.notation.blocks import Block, Line, joined
from offseason_templates.games.common.notation.entries import name_column, split_score
from offseason_templates.schema.importing import Piece
from offseason_templates.schema.kinds import Number
from offseason_templates.schema.standard import CHARACTERS, NAME, NOTES, ROUTINE
from offseason_templates.schema.tables import Table

# Each such line is searched for slips, and more would hardly fit in Notes.
_MOST_LOOSE_LINES = 1000


class StatBlocks:
    """Reads what Card.describe prints, and the shorter forms that people type."""

    def __init__(self, card: Card, lists: ListReader, columns: SkillColumns) -> None:
        self._card, self._lists, self._columns = card, lists, columns

    def pieces(self, campaign: Campaign, text: str, place: Place, add_unknown: bool) -> Iterator[Piece]:
        """For Importing.read_text: each character in a text, until there are too many problems to read on."""
        if problem := past_a_limit(text, place):
            campaign.problems.append(problem)
            return
        for block in self._card.reader.read(text):
            where = place.cell(block.number)
            if has_had_enough(campaign, where):
                return
            if block.name or block.fields or block.notes:
                yield Piece(tidy(block.name), where, partial(self._rows, campaign, block, place))
            elif block.loose:
                campaign.warnings.append(Problem(where, ABOVE_THE_FIRST_NAME))

    def _rows(self, campaign: Campaign, block: Block, place: Place) -> list[Row]:
        found = len(campaign.problems)
        character = campaign.new_row(CHARACTERS, {}, place, block.number)
        campaign.enter(character, NAME, block.name)
        if NAME not in character:
            label = next(iter(block.fields | block.notes), NAME.header)
            campaign.problem(character, None, lacks_a_name(label))
            return []
        if len(block.loose) > _MOST_LOOSE_LINES:
            cure = "Take out what is not part of a stat block."
            campaign.problem(character, None, f"over {_MOST_LOOSE_LINES:,} lines here cannot be read. {cure}")
            return []
        rows = [character]
        for label, (line, *_) in block.fields.items():
            if label not in self._card.lists:
                _enter_fact(campaign, character, line)
        for label, table in self._card.lists.items():
            if label in block.fields:
                rows += self._read_list(campaign, character, table, block.fields[label])
        for line in block.repeated:
            cure = "If another character starts here, put their name above it."
            campaign.problems.append(Problem(place.cell(line.number), f"{line.label} is given twice. {cure}"))
        kept: list[Line] = []
        for line in block.loose:
            if not has_had_enough(campaign, place.cell(line.number)):
                rows += self._read_loose(campaign, character, line, kept)
        _enter_notes(campaign, character, block, kept)
        return rows if all(problem.pending for problem in campaign.problems[found:]) else []

    def _read_list(self, campaign: Campaign, character: Row, table: Table, lines: Sequence[Line]) -> list[Row]:
        text, starts = joined(lines)
        if table is self._card.skill_list:
            self._lists.explain_skills(campaign, table, text, character.place.cell(lines[0].number))
            return []

        def row_at(offset: int) -> Row:
            return _owned_row(campaign, character, table, lines[bisect_right(starts, offset) - 1])

        if table not in self._card.in_common:
            return list(self._lists.rows(campaign, table, text, row_at))
        if table.key[0] in character:
            _add_in_common(campaign, list(self._lists.rows(campaign, table, text, row_at)))
        else:
            text = f'{table.name} needs a line "{table.key[0].header}:" to say whose these are'
            campaign.problems.append(Problem(character.place.cell(lines[0].number), text))
        return []

    def _read_loose(self, campaign: Campaign, character: Row, line: Line, kept: list[Line]) -> list[Row]:
        """Read a line such as "Melee: 4", refuse one whose label looks misspelt, or else add it to `kept`."""
        name, score = split_score(line.whole)
        label = line.other_label or (name if score else "")
        if score and (meaning := self._columns.meaning(campaign, name)) and meaning.column is meaning.scores.column:
            row = _owned_row(campaign, character, meaning.scores.table, line)
            row[name_column(row.table)] = meaning.name
            meaning.scores.enter(campaign, row, score)
            return [row]
        skills = [row.key[0] for row in campaign.tables[self._card.skill_list.name]] if score else []
        if label and (slip := slip_for(label, (*self._card.reader.labels.values(), *skills))):
            text = unknown("line", excerpt(label), slip)
            cure = f'To keep it as a note, put "{NOTES.header}:" before it.'
            campaign.problems.append(Problem(character.place.cell(line.number), f"{text} {cure}"))
        else:
            kept.append(line)
        return []


def _owned_row(campaign: Campaign, character: Row, table: Table, line: Line) -> Row:
    owner = character[NAME if table.owner else table.key[0]]
    return campaign.new_row(table.name, {table.key[0]: owner}, character.place, line.number)


def _enter_fact(campaign: Campaign, character: Row, line: Line) -> None:
    column = character.table.by_header[line.label]
    is_none = fold(line.text) in NONE_WORDS and isinstance(column.kind, Number)
    if line.text and not is_none and not column.formula:
        # A row of its own, so that a problem names this line and not the name's.
        fact = campaign.new_row(CHARACTERS, {}, character.place, line.number)
        campaign.enter(fact, column, line.text)
        character.cells |= fact.cells


def _add_in_common(campaign: Campaign, rows: Sequence[Row]) -> None:
    """Add the rows of a Race, or the like, that the workbook lacks. One that it has is never changed by a character."""
    for row in rows:
        held = campaign.find(row.table.name, *row.key)
        known = {fold(each.key[0]) for each in campaign.tables[row.table.name] if each.number}
        if not held and fold(row.key[0]) not in known:
            campaign.add(row)
            continue
        for column in row.table.inputs:
            if column in row and column not in row.table.key and not (held and held.get(column) == row[column]):
                warn_of_difference(campaign, row, held, column)


def _enter_notes(campaign: Campaign, character: Row, block: Block, kept: list[Line]) -> None:
    """Fill in the notes. Lines that were only kept are added to the character's old Notes, and never replace them."""
    held = campaign.find(CHARACTERS, character[NAME])
    notes = dict(block.notes)
    if kept:
        old = held.get(NOTES, "").splitlines() if held else []
        lines = notes.get(NOTES.header, old)
        notes[NOTES.header] = [*(line.whole for line in kept if line.whole not in lines), *lines]
    for header, lines in notes.items():
        column, text = character.table.by_header[header], "\n".join(lines)
        # Pasting may change a line ending or trim a space, which is no reason to rewrite the cell.
        if text.strip() and not (held and _words(held.get(column, "")) == _words(text)):
            campaign.enter(character, column, text)
    if told := sorted((*kept, *block.doubtful)):
        where = character.place.cell(told[0].number)
        campaign.warnings.append(Problem(where, kept_in_notes(told[0].raw, [line.number for line in told])))


def _words(text: str) -> list[str]:
    return [tidy(line) for line in text.strip().splitlines()]


def drop_foreign_routines(campaign: Campaign, rows: Sequence[Row]) -> None:
    """Clear the Routine of a new character from a stat block, if this workbook has no such Routine.

    Such a block comes from another campaign. Keeping the name would stop every run.
    """
    column = campaign.game.tables[CHARACTERS].by_header[ROUTINE.header]
    assert column.names
    spell = speller(campaign, column.names)
    for row in rows:
        if row.table.name == CHARACTERS and column in row and not row.number and not row.place.letters:
            try:
                spell(row[column])
            except NotYetThere:
                campaign.warn(row, None, f'this workbook has no Routine "{row[column]}", so that was left blank')
                campaign.set(row, column, None)
            except RuleError:
                # A slip for a known Routine, which the check reports.
                continue
