"""Importing characters from stat blocks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from offseason_rules.ars_magica.character.ability_list import SUPERNATURAL
from offseason_rules.ars_magica.character.aging import CHARACTERISTICS
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.abilities import Entry, read_entries, understand
from offseason_rules.ars_magica.notation.labelled_lines import Line
from offseason_rules.ars_magica.notation.library import lists_a_book
from offseason_rules.ars_magica.notation.magus_lines import read_longevity, read_vis, read_warping
from offseason_rules.ars_magica.notation.short_lines import (
    lists_characteristics,
    read_age_line,
    read_characteristics,
    read_decrepitude,
    read_descriptions,
    read_title,
)
from offseason_rules.ars_magica.notation.spell_lines import Unread, read_spells
from offseason_rules.ars_magica.notation.stat_blocks import Block, Section, read_blocks
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import decoded, excerpt, plain
from offseason_rules.core.names import NONE_WORDS, fold, nearest, split_list
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica.importing.ability_rows import (
    ability_rows,
    fill_ability,
    kind_under,
    listed_name,
)
from offseason_templates.games.ars_magica.importing.magic_rows import (
    fill_in_type,
    find_longevity,
    is_a_magus,
    mastery_of,
    owned_row,
    spell_row,
    vis_rows,
    warn_if_mortal,
)
from offseason_templates.games.ars_magica.magi.lookups import spell_list
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.common.importing.messages import ABOVE_THE_FIRST_NAME, kept_in_notes, lacks_a_name
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.importing import Piece
from offseason_templates.schema.kinds import YES

_MAIN_LABELS = (labels.CHARACTERISTICS, labels.DECREPITUDE, labels.VIRTUES, labels.ABILITIES)
_MAY_TELL_OF_A_RITUAL = ("longevity", "equipment", "aging", "lr", "possessions")
# What OCR leaves round the Ability in a Virtue: a footnote's mark, or the rest of "Puissant Art (Perdo)".
_ROUND_A_SUBJECT = re.compile(r"^(?:Art|Ability) |(?<=[a-z])[0-9A-Z)]$")


def character_pieces(campaign: Campaign, lines: Iterable[Line], place: Place, add_unknown: bool) -> Iterator[Piece]:
    """Each character in a text of stat blocks."""
    blocks = read_blocks(lines)
    preface = next(blocks)
    read: set[str] = set()
    is_empty = True
    for block in chain([preface], blocks) if preface.sections else blocks:
        is_empty = False
        reading = _Reading(campaign, block, place, add_unknown, read)
        yield Piece(reading.name, place.cell(block.number), reading.rows)
    if (preface.notes or preface.magic) and not preface.sections:
        where = place.cell(preface.number)
        if is_empty:
            cure = 'One has a name, then lines such as "Age: 25" and "Abilities: Brawl 3 (fist)".'
            cure += ' A book is a line such as "Creo summa, L12 Q9".'
            campaign.problems.append(Problem(where, f"no stat block was found. {cure}"))
        else:
            campaign.warnings.append(Problem(where, ABOVE_THE_FIRST_NAME))


def enter_characteristics(campaign: Campaign, row: Row, text: str) -> list[str]:
    """Fill in a row of Characters. Returns the Characteristics that the text leaves out."""
    read = read_characteristics(text)
    for name, (score, points) in read.items():
        column: AnyColumn = roster.SCORE_COLUMNS[name]
        row[column] = column.kind.read(score)
        if points or _roster_has(campaign, row, roster.POINT_COLUMNS[name]):
            row[roster.POINT_COLUMNS[name]] = points
    return [name for name in CHARACTERISTICS if name not in read]


def clear_what_is_replaced(campaign: Campaign, ability: Row) -> None:
    """Make a row clear the Specialty and Puissant of the row that it replaces, unless it has its own.

    --replace changes only the cells that a row brings, but the notation says "none" by leaving these out.
    """
    held = campaign.find(ABILITIES.name, *ability.key)
    for column in (Abilities.specialty, Abilities.puissant):
        if held and Abilities.xp in held and column in held and column not in ability:
            ability[column] = None


def on_roster(campaign: Campaign, character: Row) -> Row | None:
    """The row that this one may replace."""
    return campaign.find(CHARACTERS.name, character.get(Characters.name, ""))


def _roster_has(campaign: Campaign, character: Row, column: AnyColumn) -> bool:
    """Whether this cell is filled in on the row that `character` may replace."""
    held = on_roster(campaign, character)
    return held is not None and column in held


def _with_old_notes(held: Row | None, column: AnyColumn, paragraphs: list[str]) -> list[str]:
    """The paragraphs of a notes cell. Lines such as "Equipment: keys" replace only their like, not the GM's notes."""
    given = {paragraph.partition(": ")[0] for paragraph in paragraphs}
    if held is None or column not in held or not given <= set(labels.NOTE_LABELS):
        return paragraphs
    return [*(line for line in held[column].splitlines() if line.partition(": ")[0] not in given), *paragraphs]


def _with_subject_renamed(virtues: str, old: str, new: str) -> str:
    """A list of Virtues in which each Affinity and Puissant for one Ability names another."""
    pattern = rf"(?i)((?:affi ?nity|puissant)[^,;]{{0,20}}?){re.escape(old)}"
    return re.sub(pattern, lambda found: found[1] + new, unicodedata.normalize("NFKC", virtues))


class _Reading:
    """One stat block on its way to rows. `read` gathers the Abilities of all the text's blocks."""

    def __init__(self, campaign: Campaign, block: Block, place: Place, add_unknown: bool, read: set[str]) -> None:
        self._campaign, self._block, self._place, self._add_unknown = campaign, block, place, add_unknown
        self._already_read = read
        self._character = campaign.new_row(CHARACTERS.name, {}, place, block.number)
        self._abilities: list[Row] = []
        self._others: list[Row] = []
        self._remarks: list[str] = []
        self._age: int | None = None
        self._age_line = block.number
        self.name = block.name
        if not any(label in block.sections for label in (labels.AGE, Characters.born.header)):
            self._read_titles()

    def rows(self) -> list[Row]:
        campaign, block, character = self._campaign, self._block, self._character
        campaign.enter(character, Characters.name, self.name)
        if Characters.name not in character:
            label = next(iter(block.sections), labels.NAME)
            campaign.problem(character, None, lacks_a_name(label))
            return []
        found = len(campaign.problems)
        in_order = sorted(block.sections.values(), key=lambda section: section.label not in labels.ABILITY_LABELS)
        for section in (*in_order, *block.magic.values()):
            try:
                self._read(section)
            except RuleError as error:
                self._report(section.number, str(error))
        self._date(is_sound=len(campaign.problems) == found)
        with campaign.blaming(character, Characters.longevity):
            self._find_longevity()
        self._keep_notes()
        return [character, *self._abilities, *self._others] if len(campaign.problems) == found else []

    def _read_titles(self) -> None:
        """Take an age from "Abilities at age 28", or from a name such as "Tibby, Age 19 Goose Girl"."""
        name, self._age, description = read_title(self.name)
        if self._age is not None and name:
            self.name = name
            self._remarks += filter(None, [description])
        if (section := self._block.sections.get(labels.ABILITIES)) and section.lines[0].title:
            before, self._age, after = read_title(section.lines[0].title)
            self._remarks += [each for each in (before, after) if fold(each) not in ("", fold(labels.ABILITIES))]

    def _keep_notes(self) -> None:
        campaign, block, character = self._campaign, self._block, self._character
        notes = block.notes | {labels.NOTES: [*self._remarks, *block.notes.get(labels.NOTES, ())]}
        for header, paragraphs in notes.items():
            column = CHARACTERS.by_header[header]
            if paragraphs:
                text = "\n".join(_with_old_notes(on_roster(campaign, character), column, paragraphs))
                campaign.enter(character, column, text)
        told = {line.number for line in block.loose if self._check_loose(line)}
        if unread := [line for line in block.unread if line.number not in told and not read_longevity(line.text)]:
            self._warn(unread[0].number, kept_in_notes(plain(unread[0].text), [line.number for line in unread]))

    def _keep(self, number: int, text: str, why: str = "kept in Notes") -> None:
        self._remarks.append(text)
        self._warn(number, f'{why}: "{excerpt(text)}"')

    def _find_longevity(self) -> None:
        """What `show` printed has an Updated line. Its Notes may tell of a ritual that has since been spent."""
        campaign, character = self._campaign, self._character
        is_magus = is_a_magus(character, any(label in self._block.sections for label in labels.ART_LABELS))
        if Characters.updated.header not in self._block.sections:
            fill_in_type(campaign, character)
            notes = self._block.notes.get(labels.NOTES, ())
            remarks = [*self._remarks, *(each for each in notes if fold(each).startswith(_MAY_TELL_OF_A_RITUAL))]
            catalogue = campaign.derived(lookups.catalogue)
            types = {catalogue.listing(row[Abilities.ability]).type for row in self._abilities}
            find_longevity(campaign, character, remarks, is_mundane=not is_magus and SUPERNATURAL not in types)
        if is_magus:
            warn_if_mortal(campaign, character)

    def _report(self, number: int, text: str) -> None:
        self._campaign.problems.append(Problem(self._place.cell(number), text))

    def _warn(self, number: int, text: str) -> None:
        self._campaign.warnings.append(Problem(self._place.cell(number), text))

    def _put(self, column: AnyColumn, raw: str | int) -> None:
        try:
            value = column.kind.read(raw)
        except RuleError as error:
            raise RuleError(f"{column.header} {error}") from None
        if value is None:
            return
        if self._character.get(column, value) != value:
            raise RuleError(f"{column.header} is given twice, as {self._character[column]} and as {value}")
        self._character[column] = value

    def _read(self, section: Section) -> None:
        label, text, character = section.label, section.text, self._character
        is_ours = label in labels.BOOK_LABELS or label in labels.MAGUS_LABELS
        if not text.strip() or (is_ours and fold(plain(text)).rstrip(".") in NONE_WORDS):
            return
        if label in labels.ABILITY_LABELS:
            self._read_abilities(section)
        elif label in labels.VIRTUE_LABELS:
            self._read_virtues(section)
        elif label in labels.MAGUS_LABELS:
            readers = {labels.WARPING: self._read_warping, labels.SPELLS: self._read_spells, labels.VIS: self._read_vis}
            readers[label](section)
        elif label == labels.AFFINITIES:
            self._read_affinities(section)
        elif label == labels.CHARACTERISTICS:
            if missing := enter_characteristics(self._campaign, character, text):
                self._warn(section.number, f"Characteristics leaves out {', '.join(missing)}")
            if descriptions := read_descriptions(text):
                self._keep(section.number, descriptions)
        elif label == labels.AGE:
            self._read_age(section)
        elif label == labels.DECREPITUDE:
            self._put_points(Characters.decrepitude_points, read_decrepitude(text))
        elif label == Characters.longevity.header and not text.strip().isdigit() and read_longevity(f"{label}: {text}"):
            self._remarks.append(f"{label}: {text}")
        else:
            self._put(CHARACTERS.by_header[label], text)

    def _put_points(self, column: AnyColumn, points: int) -> None:
        if points or _roster_has(self._campaign, self._character, column):
            self._put(column, points)

    def _read_abilities(self, section: Section) -> None:
        text, row_at, kind = section.text, partial(self._row, section), kind_under(section.label)
        rows = ability_rows(self._campaign, text, row_at, self._add_unknown, kind, self._already_read)
        for row in rows:
            clear_what_is_replaced(self._campaign, row)
            self._already_read.add(row[Abilities.ability])
        self._abilities += rows
        for entry in read_entries(text) if "[" in text else ():
            if isinstance(entry, Entry) and entry.remark:
                self._keep(section.number_at(entry.at), f"{entry.name} [{entry.remark}]")

    def _read_age(self, section: Section) -> None:
        self._age, apparent_age, remarks = read_age_line(section.text)
        self._age_line = section.number
        self._remarks += filter(None, [remarks])
        column = Characters.apparent_age
        if apparent_age is not None:
            self._put(column, apparent_age)
        elif _roster_has(self._campaign, self._character, column) and column.header not in self._block.sections:
            self._character[column] = None

    def _read_warping(self, section: Section) -> None:
        points, is_all = read_warping(section.text)
        if points is not None and Characters.warping_points not in self._character:
            self._put_points(Characters.warping_points, points)
        if not is_all:
            why = "kept in Notes" if points is None else f"read as {points} Warping Points, and kept in Notes"
            self._keep(section.number, f"{section.label}: {plain(section.text)}", why)

    def _read_vis(self, section: Section) -> None:
        if (vis := read_vis(";".join(line.text for line in section.lines))) is None:
            why = 'kept in Notes, since it is no list such as "Creo 3, Vim 2"'
            self._keep(section.number, f"{section.label}: {plain(section.text)}", why)
        else:
            self._others += vis_rows(self._campaign, self._character, vis, section.number)

    def _read_spells(self, section: Section) -> None:
        campaign, character = self._campaign, self._character
        spells: set[Spell] = set()
        mastered = {fold(row[Abilities.ability]) for row in self._abilities}
        for found in read_spells([line.text for line in section.lines], campaign.derived(spell_list)):
            number = section.lines[found.line].number
            if isinstance(found, Unread):
                self._keep(number, found.text, "kept in Notes, since it is no spell with its Arts and level")
                continue
            if found.spell not in spells:
                spells.add(found.spell)
                self._others.append(spell_row(campaign, character, found.spell, number))
            if found.mastery and fold(name := mastery_of(found.spell)) not in mastered:
                mastered.add(fold(name))
                row = owned_row(campaign, character, ABILITIES, number)
                with campaign.blaming(row, Abilities.ability):
                    entry = found.mastery._replace(name=name)
                    fill_ability(campaign, row, understand(entry, campaign.derived(lookups.catalogue)))
                    clear_what_is_replaced(campaign, row)
                    self._abilities.append(row)

    def _row(self, section: Section, offset: int) -> Row:
        return owned_row(self._campaign, self._character, ABILITIES, section.number_at(offset))

    def _listed(self, typed: str, number: int) -> str:
        return listed_name(self._campaign, typed, self._place.cell(number), self._add_unknown)

    def _read_virtues(self, section: Section) -> None:
        campaign, character = self._campaign, self._character
        text = plain(section.text)
        # The check would find these too, but could only point at the name's line.
        virtues = roster.virtues_of(campaign, campaign.new_row(CHARACTERS.name, {Characters.virtues: text}))
        owned = {row[Abilities.ability] for row in self._abilities}
        for typed in dict.fromkeys((*virtues.affinities, *virtues.puissant)):
            catalogue = campaign.derived(lookups.catalogue)
            bare = _ROUND_A_SUBJECT.sub("", typed)
            name = self._listed(bare if catalogue.knows(bare) else typed, section.number)
            if name not in owned and (meant := next((each for each in owned if each.startswith(f"{name}: ")), None)):
                raise RuleError(f'a Virtue names only {name}. Write which one, such as "{meant}".')
            catalogue = campaign.derived(lookups.catalogue)
            if not catalogue.has(typed) or catalogue.name(typed) != name:
                text = _with_subject_renamed(text, typed, name)
                self._warn(section.number, f'among the Virtues, "{typed}" is now {name}')
        # Virtues and Flaws may each have a line of their own.
        earlier = character.cells.pop(Characters.virtues.header, "")
        self._put(Characters.virtues, "; ".join(filter(None, (earlier, text))))

    def _read_affinities(self, section: Section) -> None:
        rows = {row[Abilities.ability]: row for row in self._abilities}
        # A character code ends in a semicolon, which would end the item.
        for typed in split_list(re.sub(r"(&#\d+);", "\\1\0", plain(section.text, decode=False))):
            name = self._listed(decoded(typed.replace("\0", ";")), section.number)
            if name not in rows:
                rows[name] = self._row(section, 0)
                rows[name][Abilities.ability] = name
                self._abilities.append(rows[name])
            rows[name][Abilities.affinity] = YES

    def _date(self, is_sound: bool) -> None:
        """Fill in Updated and Born.

        A block is as of the workbook's Year, unless it says otherwise or has the age that the roster shows.
        """
        campaign, character, age = self._campaign, self._character, self._age
        if Characters.updated not in character:
            held = on_roster(campaign, character)
            if held and not held.broken and age in (None, campaign.value(held, Characters.age)):
                character[Characters.updated] = campaign.updated(held)
            else:
                character[Characters.updated] = campaign.now
        updated = campaign.updated(character)
        if age is not None and Characters.born not in character:
            character[Characters.born] = updated - age
        has_age_line = labels.AGE in self._block.sections or Characters.born.header in self._block.sections
        if age is not None and character[Characters.born] != updated - age:
            cure = f'If that is the age in an earlier year, add the line "Updated: {character[Characters.born] + age}".'
            text = f"someone born in {character[Characters.born]} is not {age} in {updated}. {cure}"
            self._report(self._age_line, text)
        elif Characters.born not in character and (is_sound or not has_age_line):
            self._report(self._block.number, f'"{excerpt(self.name)}" has no Age. Add a line such as "Age: 25".')

    def _check_loose(self, line: Line) -> bool:
        """Speak up if a line that goes to Notes looks as though it should have an effect. Returns whether it did."""
        if line.other_label and (slip := nearest(line.other_label, _MAIN_LABELS, 0.85)):
            self._report(line.number, f'unknown line "{line.other_label}". Did you mean "{slip}"?')
            return True
        if lists_a_book(line.text):
            self._warn(line.number, f'"{excerpt(line.text)}" went to Notes. A library needs a file of its own.')
            return True
        listed = self._campaign.derived(_listed_names)
        entries = (entry for entry in read_entries(line.text.replace("|", " ")) if isinstance(entry, Entry))
        if any(fold(entry.name.rpartition(": ")[2]) in listed for entry in entries):
            label = labels.ABILITIES
        elif lists_characteristics(line.text):
            label = labels.CHARACTERISTICS
        else:
            return False
        self._warn(line.number, f'"{excerpt(line.text)}" went to Notes. Should it be under {label}?')
        return True


def _listed_names(campaign: Campaign) -> set[str]:
    listings = campaign.derived(lookups.catalogue).listings
    return {fold(name) for each in listings for name in (each.name, *each.spellings)}
