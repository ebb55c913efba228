"""The Sheet: one character as the books print one, in native formulas.

A spreadsheet does not make a row taller when a formula's text grows. So the hidden columns join
the character's lines into one text, and each row of the page takes the next line's worth of it.
"""

from offseason_rules.ars_magica.character.aging import CHARACTERISTICS
from offseason_rules.ars_magica.character.scores import PUISSANT_ABILITY, PUISSANT_ART
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_templates.games.ars_magica import formulas, roster
from offseason_templates.games.ars_magica.describe import DETAILS
from offseason_templates.games.ars_magica.magi.sheets import SPELLS
from offseason_templates.games.ars_magica.sheets import ABILITIES, Abilities, Characters
from offseason_templates.games.common.card_sheet import POSITION, fact, next_owned, start_sheet
from offseason_templates.games.common.working import Step, Working, on_row
from offseason_templates.schema.formulas import is_yes, literal, setting
from offseason_templates.schema.view import Look, View

MOST_ABILITIES = 70
MOST_SPELLS = 60
PAGE_LINES = 48
LETTERS_A_LINE = 84
# A cell holds 32,767 characters, and a page far fewer than this.
_LONGEST_SECTION = 5000

_FIRST_WORKING_COLUMN = 11
_PAGE = range(3, 3 + PAGE_LINES)
_NEW_LINE = "CHAR(10)"


def sheet(name: str | None) -> View:
    view = start_sheet(name, "D")
    view.widths = {"A": 19, "B": 16, "C": 16, "D": 50}
    working = Working(view, _FIRST_WORKING_COLUMN)
    position = working.reserve(range(2, 2 + MOST_ABILITIES))
    view.put(f"{position.letter}1", 0)
    working.fill(position, next_owned(ABILITIES, position.above))
    spell_at = working.reserve(range(2, 2 + MOST_SPELLS))
    view.put(f"{spell_at.letter}1", 0)
    working.fill(spell_at, next_owned(SPELLS, spell_at.above))
    sections = _sections(_lists(working, position) | {labels.SPELLS: _spells(working, spell_at)})

    rows = range(2, 2 + len(sections))
    label, text, whole = (working.reserve(rows) for _ in range(3))
    for row, (heading, formula) in zip(rows, sections.items(), strict=True):
        view.put(f"{label.letter}{row}", f"{heading}:")
        view.formula(f"{text.letter}{row}", f'IF({POSITION}="","",LEFT({formula}&"",{_LONGEST_SECTION}))')
    working.fill(whole, f'{whole.above}&IF({text}="","",{text}&{_NEW_LINE})')
    section_start = working.then(text, f"LEN({whole.above})+1")

    start, length = _wrapped(working, whole.last)
    for row in _PAGE:
        heading = label.at(f"MATCH({start},{section_start.whole},0)")
        view.formula(f"A{row}", on_row(f'IFERROR({heading},"")', row), Look.LABEL)
        view.formula(f"B{row}", on_row(f'SUBSTITUTE(MID({whole.last},{start},{length}),{_NEW_LINE},"")', row))
    left_out = f"{next_owned(ABILITIES, position.last)}&{next_owned(SPELLS, spell_at.last)}"
    is_cut = f'OR({start.last}+{length.last}<=LEN({whole.last}),{left_out}<>"")'
    more = f'IF({is_cut},"There is more than fits here: see the Characters, Abilities and Spells sheets.","")'
    view.formula(f"B{_PAGE.stop}", more, Look.NOTE)
    view.print_area = f"A2:D{_PAGE.stop}"
    return view


def _lists(working: Working, position: Step) -> dict[str, str]:
    """The Abilities in alphabetical order, the Arts in the order of the Ability List, and the Affinities."""
    cell = {column: f"INDEX(Abilities[{column.header}],{position})" for column in ABILITIES.columns}
    name = working.then(position, f'TRIM({cell[Abilities.ability]}&"")')
    art = working.then(name, formulas.is_art(str(name)))
    listed = f"MATCH({literal(str(name))},AbilityList[Ability],0)"
    rank = working.ranked(working.then(name, f'IF({art},"b"&(1000+{listed}),"a"&LOWER({name}))'))
    bonus = f'IF({is_yes(cell[Abilities.puissant])},"+"&IF({art},{PUISSANT_ART},{PUISSANT_ABILITY}),"")'
    specialty = _bracketed(f'TRIM({cell[Abilities.specialty]}&"")', '""')
    # XP that is not a number has no score, and must not blank the whole page.
    standing = f'IFERROR({cell[Abilities.score]}&{bonus}&{_bracketed(cell[Abilities.spare])},"?")'
    written = working.then(name, f'{name}&" "&{standing}&{specialty}')
    at = working.step(position.rows, f'IFERROR(MATCH({position.count},{rank.whole},0),"")')
    entries = {
        labels.ABILITIES: f'IF({art.at(at)},"",", "&{written.at(at)})',
        labels.ARTS: f'IF({art.at(at)},", "&{written.at(at)},"")',
        labels.AFFINITIES: f'IF({is_yes(f"INDEX(Abilities[Affinity],{position.at(at)})")},", "&{name.at(at)},"")',
    }
    joined = {label: working.joined(at.rows, f'IF({at}="","",{entry})') for label, entry in entries.items()}
    return {label: f"MID({step.last},3,{_LONGEST_SECTION})" for label, step in joined.items()}


def _spells(working: Working, position: Step) -> str:
    """The spells in the order of their rows. A listed one gets its Technique, Form and level from the Spell List."""
    name = working.then(position, f'TRIM(INDEX(Spells[Spell],{position})&"")')
    at = working.then(name, f'IFERROR(MATCH({literal(str(name))},SpellList[Spell],0),"")')
    typed, usual = f'INDEX(Spells[Level],{position})&""', f"INDEX(SpellList[Level],{at})"
    arts = f"LEFT(INDEX(SpellList[Technique],{at}),2)&LEFT(INDEX(SpellList[Form],{at}),2)"
    listed = f'" ("&{arts}&" "&IF({typed}="",{usual},{typed})&")"'
    unlisted = f'IF(OR({typed}="",ISNUMBER(FIND({typed},{name}))),""," "&{typed})'
    joined = working.joined(name.rows, f'IF({name}="","","; "&{name}&IF({at}="",{unlisted},{listed}))')
    return f"MID({joined.last},3,{_LONGEST_SECTION})"


def _bracketed(value: str, nothing: str = "0") -> str:
    return f'IF({value}={nothing},""," ("&{value}&")")'


def _characteristic(name: str) -> str:
    score, points = f"({fact(roster.SCORE_COLUMNS[name])}+0)", f"({fact(roster.POINT_COLUMNS[name])}+0)"
    signed = f'IFERROR(IF({score}>0,"+","")&{score},{fact(roster.SCORE_COLUMNS[name])})'
    return f'"{name} "&{signed}&IFERROR({_bracketed(points)}," (?)")'


def _sections(lists: dict[str, str]) -> dict[str, str]:
    spare = f"({fact(Characters.decrepitude_points)}-{formulas.xp_for(fact(Characters.decrepitude))})"
    warping = fact(Characters.warping_points)
    spare_warping = f"({warping}-{formulas.xp_for(fact(Characters.warping))})"
    return {
        labels.CHARACTERISTICS: '&", "&'.join(map(_characteristic, CHARACTERISTICS)),
        labels.AGE: f'IFERROR({fact(Characters.age)},"?")&' + _bracketed(fact(Characters.apparent_age) + '&""', '""'),
        labels.DECREPITUDE: f'IFERROR({fact(Characters.decrepitude)}&{_bracketed(spare)},"?")',
        labels.WARPING: f'IFERROR(IF({warping}+0=0,"",{fact(Characters.warping)}&{_bracketed(spare_warping)}),"?")',
        labels.VIRTUES: fact(Characters.virtues),
        **lists,
        **{column.header: fact(column) for column in (*DETAILS, Characters.routine)},
        Characters.updated.header: f'IF({fact(Characters.updated)}="",{setting("Year")},{fact(Characters.updated)})',
        labels.NOTES: fact(Characters.notes),
    }


def _wrapped(working: Working, text: str) -> tuple[Step, Step]:
    """Where each line of the page starts in the text, and its length: up to a line break, or else the last space."""
    start, length = working.reserve(_PAGE), working.reserve(_PAGE)
    working.fill(start, f"MAX(1,{start.above}+{length.above})")
    window = f"MID({text},{start},{LETTERS_A_LINE})"
    spaces = f'LEN({window})-LEN(SUBSTITUTE({window}," ",""))'
    last_space = f'IF({spaces}=0,LEN({window}),FIND({_NEW_LINE},SUBSTITUTE({window}," ",{_NEW_LINE},{spaces})))'
    working.fill(length, f"IFERROR(FIND({_NEW_LINE},{window}),{last_space})")
    return start, length
