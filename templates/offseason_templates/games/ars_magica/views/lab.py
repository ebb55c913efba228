"""The Lab: one magus's Lab Totals, and how long a spell would take, in native formulas.

laboratory/lab_total.py is the rule. What a formula cannot read or judge is named on the page, and left out of the sums.
"""

from collections.abc import Sequence
from typing import NamedTuple

from offseason_rules.ars_magica.character.scores import PUISSANT_ABILITY, PUISSANT_ART
from offseason_rules.ars_magica.covenant.magi import arts_are_open
from offseason_rules.ars_magica.laboratory.arts import ARTS, FORMS, TECHNIQUES
from offseason_rules.ars_magica.laboratory.magus import MAGIC_THEORY
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.ars_magica import roster
from offseason_templates.games.ars_magica.magi.lists import SPELL_NAMES, LabVirtues, ListedSpells
from offseason_templates.games.ars_magica.sheets import CHARACTERS, Characters, HouseRuleSettings
from offseason_templates.games.common.working import Step, Working
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import equals, first_true, is_yes, literal, quoted, setting, yes_counts
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.standard import CHARACTER_NAMES
from offseason_templates.schema.view import LAB, Look, View

# The cells to type in.
MAGUS, EXTRA = "B3", "G6"
SPELL, TECHNIQUE, FORM, REQUISITE, LEVEL, FOCUS, POINTS = (f"B{row}" for row in range(18, 25))
# The results. GRID has a row for each Technique, and a column for each Form from C.
STATUS, CAVEAT = "A2", "A15"
GRID = range(10, 15)
CHOSEN, INVENTING, SEASONS, FROM_TEXT, WITH_TEXT = (f"I{row}" for row in range(18, 23))

_TERMS = "$B$6:$G$6"
_FIRST_WORKING_COLUMN = 14
_POSITION, _NAME, _CRITERION = "$M$1", "$M$2", "$M$3"
_ART_ROWS = range(2, 2 + len(ARTS))
_VIRTUE_ROWS = range(2, 52)
_MOST_DEFICIENCIES = 4
# How it starts, so that maga counts too.
_TYPE_OF_A_MAGUS = "mag"
# The flags on Lab Virtues whose effect depends on more than this page knows.
_NOT_COUNTED = ("judged", "halves", "bars_rituals", "bars_laboratory", "incompatible")


class _Arts(NamedTuple):
    """A row for each Art. `deficient` is 1 or 0."""

    name: Step
    score: Step
    deficient: Step


class _Virtues(NamedTuple):
    """What the magus's Virtues add: always, with no Lab Text, and with another's. `uncounted` lists the rest."""

    always: str
    unguided: str
    anothers_text: str
    uncounted: str


def lab_for_players(campaign: Campaign, own: Sequence[str]) -> list[View]:
    """The Lab, set to a player's first magus, if they have one."""
    rows = (row for row in campaign.rows(CHARACTERS.name) if row[Characters.name] in own)
    for row in rows:
        if arts_are_open(row.get(Characters.type, ""), roster.abilities_of(campaign, row[Characters.name])):
            return [lab(row[Characters.name])]
    return []


def lab(magus: str | None = None) -> View:
    view = _form()
    view.put(f"{MAGUS}:D3", magus, Look.INPUT)
    view.picker = MAGUS
    view.is_usual = lambda cells: str(cells.get(Characters.type.header)).lower().startswith(_TYPE_OF_A_MAGUS)
    view.formula("M1", _position())
    view.formula("M2", f'IF({_POSITION}="","",{_fact(Characters.name)})')
    view.formula("M3", equals(_NAME))
    view.formula("A1:L1", f'IF({_NAME}="","Laboratory","The laboratory of "&{_NAME})', Look.TITLE)
    working = Working(view, _FIRST_WORKING_COLUMN)
    typed = f'SUBSTITUTE(SUBSTITUTE(LOWER({_fact(Characters.virtues)}&""),",",";"),CHAR(10),";")'
    listed = working.cell(f'IF({_POSITION}="","",SUBSTITUTE({typed}," lab "," laboratory "))&";"')
    deficiencies = _deficiencies(working, listed)
    arts, virtues = _arts(view, working, deficiencies), _virtues(working, listed)
    _draw_terms(view, working, virtues)
    _draw_status(view, working, listed, deficiencies, arts)
    view.formula(
        f"{CAVEAT}:L15",
        f'IF({virtues.uncounted}="","","Not counted here, though a run applies them: "&{virtues.uncounted}&".")',
        Look.LABEL,
    )
    _draw_grid(view, arts)
    _draw_spell(view, working, arts, virtues)
    return view


def _form() -> View:
    view = View(LAB, heights={1: 34}, print_area="A1:L26", landscape=True, hidden_columns=["M"])
    view.widths = {"A": 16} | {column_letter(at): 13.5 for at in range(2, 13)}
    view.put("A3", "Magus", Look.LABEL)
    view.put("E3:L3", "Blank: the first whose Type is magus.", Look.NOTE)
    for letter, text in zip(
        "ABCDEFG", ("In every total", "Int", "Magic Theory", "Aura", "Lab Bonus", "Virtues", "Other"), strict=True
    ):
        view.put(f"{letter}5", text, Look.HEADING)
    view.put(EXTRA, None, Look.INPUT)
    view.put("H6:L6", "Other is for helpers, a specialty or a similar spell.", Look.NOTE)
    view.put("A17:E17", "A spell", Look.HEADING)
    view.put("G17:L17", "What it takes", Look.HEADING)
    inputs = {
        SPELL: "Spell",
        TECHNIQUE: "Technique",
        FORM: "Form",
        REQUISITE: "Requisite",
        LEVEL: "Level",
        FOCUS: "In their Focus",
        POINTS: "Points so far",
    }
    for cell, label in inputs.items():
        view.put(f"A{cell[1:]}", label, Look.LABEL)
        view.put(f"{cell}:E{cell[1:]}" if cell == SPELL else cell, None, Look.INPUT)
    view.put("A26:L26", "Pick a spell, or for one of their own fill in its Technique, Form and Level.", Look.NOTE)
    view.dropdowns = {
        MAGUS: (CHARACTER_NAMES,),
        SPELL: (SPELL_NAMES,),
        TECHNIQUE: TECHNIQUES,
        FORM: FORMS,
        REQUISITE: ARTS,
        FOCUS: (YES,),
    }
    return view


def _position() -> str:
    first_magus = f'MATCH("{_TYPE_OF_A_MAGUS}*",Characters[Type],0)'
    picked = f"MATCH({literal(MAGUS)},Characters[Name],0)"
    return f'IFERROR(IF(TRIM({MAGUS})="",{first_magus},{picked}),"")'


def _fact(column: AnyColumn) -> str:
    return f"INDEX(Characters[{column.header}],{_POSITION})"


def _number(cell: str) -> str:
    """A cell's number, even if it is stored as text, and 0 if it is blank."""
    return f'IF(TRIM({cell}&"")="",0,{cell}+0)'


def _in_use(working: Working, rows: range, ability: str, puissance: int) -> Step:
    """The magus's score in Magic Theory or each Art, whose names hold no wildcard."""
    theirs = f"Abilities[Character],{_CRITERION},Abilities[Ability],{ability}"
    counts = yes_counts(theirs, "Abilities[Puissant]")
    half = len(counts) // 2
    puissant = "+".join(str(working.step(rows, "+".join(part))) for part in (counts[:half], counts[half:]))
    return working.step(rows, f"SUMIFS(Abilities[Score],{theirs})+IF({puissant}>0,{puissance},0)")


def _deficiencies(working: Working, listed: str) -> Step:
    """The text of each Flaw that starts with "Deficien", or blank."""
    start = working.reserve(range(2, 2 + _MOST_DEFICIENCIES))
    working.fill(start, f'IFERROR(FIND("deficien",{listed},{start.above}+1),LEN({listed}))')
    return working.step(start.rows, f'MID({listed},{start},FIND(";",{listed},{start})-{start})')


def _arts(view: View, working: Working, deficiencies: Step) -> _Arts:
    name = working.reserve(_ART_ROWS)
    for row, art in zip(_ART_ROWS, ARTS, strict=True):
        view.put(f"{name.letter}{row}", art)
    all_deficiencies = working.cell("&".join(f"{deficiencies.letter}{row}" for row in deficiencies.rows))
    return _Arts(
        name,
        _in_use(working, _ART_ROWS, str(name), PUISSANT_ART),
        working.step(_ART_ROWS, f"IF(ISNUMBER(SEARCH({name},{all_deficiencies})),1,0)"),
    )


def _virtues(working: Working, listed: str) -> _Virtues:
    row = working.reserve(_VIRTUE_ROWS)
    columns: dict[str, AnyColumn] = {"name": LabVirtues.name, **LabVirtues.numbers, **LabVirtues.flags}
    cell = {field: f"INDEX(LabVirtues[{column.header}],{row.count})" for field, column in columns.items()}
    working.fill(row, f'IF({row.count}>ROWS(LabVirtues[Name]),"",{cell["name"]}&"")')
    name = working.then(row, f'TRIM(LEFT({row},FIND("(",{row}&"(")-1))')
    held = working.then(name, f'IF(ISNUMBER(FIND(LOWER({name}),{listed})),{name},"")')
    flags = "&".join(cell[field] for field in _NOT_COUNTED)
    is_counted = working.then(held, f'IF({flags}="",1,0)')
    always, unguided, anothers_text = (
        f"SUM({working.then(held, f'{is_counted}*{_number(cell[field])}').whole})"
        for field in ("lab_total", "unguided", "anothers_text")
    )
    names = working.reserve(_VIRTUE_ROWS)
    is_told = f'OR({held}="",{is_counted}=1,ISNUMBER(FIND({held},{names.above}&"")))'
    working.fill(names, f'{names.above}&IF({is_told},"",", "&{held})')
    return _Virtues(always, unguided, anothers_text, working.cell(f"MID({names.last},3,999)"))


def _own_or_covenants(column: AnyColumn, covenants: AnyColumn) -> str:
    usual = setting(covenants.header)
    default = quoted(covenants.default) if isinstance(covenants.default, str) else covenants.default
    return f'IF(TRIM({_fact(column)}&"")<>"",{_fact(column)},IF(TRIM({usual}&"")<>"",{usual},{default}))'


def _draw_terms(view: View, working: Working, virtues: _Virtues) -> None:
    strength = working.cell(f'IFERROR({_own_or_covenants(Characters.aura, HouseRuleSettings.aura)}+0,"?")')
    realm = _own_or_covenants(Characters.aura_realm, HouseRuleSettings.aura_realm)
    initial = working.cell(f'IFERROR(LOWER(LEFT(TRIM({realm}),1)),"?")')
    by_realm = f'CHOOSE(FIND({initial},"mfid"),{strength}+0,INT({strength}/2),0-{strength},0-3*{strength})'
    terms = {
        "B6": _number(_fact(Characters.characteristics[0])),
        "C6": _in_use(working, range(1, 2), working.cell(quoted(MAGIC_THEORY)), PUISSANT_ABILITY).last,
        "D6": by_realm,
        "E6": _number(_fact(Characters.lab_bonus)),
        "F6": virtues.always,
    }
    for cell, formula in terms.items():
        view.formula(cell, f'IF({_POSITION}="","",IFERROR({formula},"?"))', Look.RESULT)


def _draw_status(view: View, working: Working, listed: str, deficiencies: Step, arts: _Arts) -> None:
    """Say why there are no totals. Any that were shown could be wrong."""
    techniques, forms = (
        working.then(deficiencies, "+".join(f"ISNUMBER(SEARCH({quoted(art)},{deficiencies}))" for art in names))
        for names in (TECHNIQUES, FORMS)
    )
    is_cut = f'AND(ISNUMBER(FIND("(",{deficiencies})),ISERROR(FIND(")",{deficiencies})))'
    unread = working.then(deficiencies, f"IF(OR({techniques}+{forms}=0,{is_cut}),1,0)")
    too_many = f'LEN({listed})-LEN(SUBSTITUTE({listed},"deficien","eficien"))>{_MOST_DEFICIENCIES}'
    unreadable = working.cell(f'IFERROR(COUNT({_TERMS})+IF({EXTRA}&""="",1,0)<6,TRUE)+ISERROR(SUM({arts.score.whole}))')
    cases = (
        (f'AND({_POSITION}="",TRIM({MAGUS})="")', "Pick a magus. A saga with none has no need of this sheet."),
        (f'{_POSITION}=""', "That name is not on Characters."),
        (f"{unreadable}>0", "Something in row 6, or their XP, is not a number. offseason check finds the cell."),
    )
    limits = (
        (
            f"OR(SUM({unread.whole})>0,{too_many})",
            f"This sheet reads up to {_MOST_DEFICIENCIES} Deficiencies, each written in full: Deficient Ignem.",
        ),
        (
            f"COUNTA(LabVirtues[Name])>{len(_VIRTUE_ROWS)}",
            f"This sheet reads up to {len(_VIRTUE_ROWS)} rows of Lab Virtues.",
        ),
    )
    past_a_limit = working.cell(first_true(*((condition, quoted(text)) for condition, text in limits)))
    status = first_true(*((condition, quoted(text)) for condition, text in cases), otherwise=past_a_limit)
    view.formula(f"{STATUS}:L2", status, Look.LABEL)
    view.red_when[STATUS] = f'AND({STATUS}<>"",{_POSITION}&{MAGUS}<>"")'


def _draw_grid(view: View, arts: _Arts) -> None:
    def of(step: Step, art: str) -> str:
        return f"${step.letter}${_ART_ROWS[ARTS.index(art)]}"

    view.put("A8", "Lab Total", Look.HEADING)
    view.put("B8", None, Look.HEADING)
    view.put("B9", "Score", Look.NOTE)
    for row, technique in zip(GRID, TECHNIQUES, strict=True):
        view.put(f"A{row}", technique, Look.LABEL)
        view.formula(f"B{row}", f'IF($A$2="",{of(arts.score, technique)},"")', Look.NOTE)
    for letter, form in zip("CDEFGHIJKL", FORMS, strict=True):
        view.put(f"{letter}8", form, Look.HEADING)
        view.formula(f"{letter}9", f'IF($A$2="",{of(arts.score, form)},"")', Look.NOTE)
        for row, technique in zip(GRID, TECHNIQUES, strict=True):
            halvings = f"2^({of(arts.deficient, technique)}+{of(arts.deficient, form)})"
            total = f"INT(($B{row}+{letter}$9+SUM({_TERMS}))/{halvings})"
            view.formula(f"{letter}{row}", f'IF($A$2="",{total},"")', Look.RESULT)


def _draw_spell(view: View, working: Working, arts: _Arts, virtues: _Virtues) -> None:
    found = working.cell(f'IF(TRIM({SPELL})="","",IFERROR(MATCH({literal(SPELL)},SpellList[Spell],0),""))')

    def listed(column: AnyColumn) -> str:
        return f'IF({found}="","",INDEX(SpellList[{column.header}],{found})&"")'

    def typed_or_listed(cell: str, column: AnyColumn) -> str:
        return working.cell(f'TRIM(IF(TRIM({cell})="",{listed(column)},{cell}))')

    technique, form = typed_or_listed(TECHNIQUE, ListedSpells.technique), typed_or_listed(FORM, ListedSpells.form)
    level = working.cell(f'IFERROR({typed_or_listed(LEVEL, ListedSpells.level)}+0,"")')
    requisites = working.cell(
        f'TRIM(SUBSTITUTE(SUBSTITUTE({listed(ListedSpells.requisites)},";"," "),","," ")&" "&{REQUISITE})'
    )
    # Two letters tell the Arts apart, whether they are written in full or not.
    is_used = f'ISNUMBER(SEARCH(" "&LEFT({arts.name},2)," "&{technique}&" "&{form}&" "&{requisites}))'
    score = working.step(_ART_ROWS, f'IF({is_used},{arts.score},"")')
    halvings = working.then(score, str(arts.deficient))
    techniques, forms = (Step(score.letter, rows).whole for rows in (_ART_ROWS[:5], _ART_ROWS[5:]))
    focus = f"IF({is_yes(FOCUS)},MIN({score.whole}),0)"
    unhalved = working.cell(f"MIN({techniques})+MIN({forms})+{focus}+SUM({_TERMS})")
    points = working.cell(f'IFERROR({_number(POINTS)},"")')
    lacking = working.cell(
        first_true(
            (f'{STATUS}<>""', '" "'),
            (
                f'OR({technique}="",{form}="",COUNT({techniques})=0,COUNT({forms})=0)',
                '"Needs a spell, or a Technique and Form."',
            ),
            (f"N({level})<1", '"Needs a Level."'),
            (f'{points}=""', '"Points so far must be a number."'),
        )
    )
    also = f'IF({requisites}="",""," ("&{requisites}&")")'
    view.put("G18:H18", "Arts and level", Look.LABEL)
    view.formula(
        f"{CHOSEN}:L18", f'IF({lacking}="",{technique}&" "&{form}&{also}&" "&{level},TRIM({lacking}))', Look.RESULT
    )
    seasons = f"MAX(ROUNDUP(({level}-{points})/({INVENTING}-{level}),0),0)"
    results = {
        INVENTING: ("Lab Total to invent it", f"INT(({unhalved}+{virtues.unguided})/2^SUM({halvings.whole}))"),
        SEASONS: ("Seasons", f'IF({INVENTING}>{level},{seasons},"Out of reach, by "&({level}+1-{INVENTING}))'),
        FROM_TEXT: ("With another's Lab Text", f"INT(({unhalved}+{virtues.anothers_text})/2^SUM({halvings.whole}))"),
        WITH_TEXT: ("Seasons", f'IF({FROM_TEXT}>={level},1,"Out of reach, by "&({level}-{FROM_TEXT}))'),
    }
    for cell, (label, formula) in results.items():
        view.put(f"G{cell[1:]}:H{cell[1:]}", label, Look.LABEL)
        view.formula(f"{cell}:L{cell[1:]}", f'IF({lacking}="",{formula},"")', Look.RESULT)
