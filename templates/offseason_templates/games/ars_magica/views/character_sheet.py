"""The Sheet: one character on one page, to hand across the table."""

from offseason_rules.ars_magica.character.scores import PUISSANT_ABILITY, PUISSANT_ART
from offseason_rules.ars_magica.laboratory.arts import ARTS
from offseason_templates.games.ars_magica import formulas
from offseason_templates.games.ars_magica.magi.lists import ListedSpells
from offseason_templates.games.ars_magica.magi.sheets import SPELLS, Spells
from offseason_templates.games.ars_magica.sheets import ABILITIES, LONG_NAMES, YEAR, Abilities, Characters
from offseason_templates.games.common.character_form import FIRST_ROW, CharacterForm, Field, cell_at, or_default
from offseason_templates.games.common.working import Step
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import is_yes, literal, setting
from offseason_templates.schema.view import Look, View

ABILITY_ROWS, ART_ROWS, SPELL_ROWS = range(18, 58), range(18, 18 + len(ARTS)), range(35, 58)

_WIDTHS = {"A": 30, "B": 24, "C": 9, "D": 9, "E": 9, "F": 2, "G": 36, "H": 10, "I": 10, "J": 8}
_VIRTUES_ROW = 14
_AFFINITY_MARK = "†"
_KEY = f"{_AFFINITY_MARK} Affinity. 5+2: Puissant. To Next: XP for the next point."
_DETAILS: tuple[AnyColumn, ...] = (
    Characters.player,
    Characters.type,
    Characters.status,
    Characters.routine,
    Characters.wealth,
    Characters.choices,
    Characters.constant_effects,
    Characters.lab_bonus,
)
_AGING: tuple[AnyColumn, ...] = (
    Characters.age,
    Characters.apparent_age,
    Characters.living_conditions,
    Characters.longevity,
    Characters.decrepitude,
    Characters.decrepitude_points,
    Characters.warping,
    Characters.warping_points,
)


def sheet(name: str | None) -> View:
    form = CharacterForm(name, _WIDTHS)
    _draw_facts(form)
    _draw_characteristics(form)
    form.paragraph(_VIRTUES_ROW, "Virtues and Flaws", Characters.virtues, lines=3)
    _draw_abilities_and_arts(form)
    without_spells = set(form.view.cells)
    _draw_spells(form)
    form.view.parts[SPELLS.name] = form.view.cells.keys() - without_spells
    row = form.recent(ABILITY_ROWS.stop + 1, "Recent seasons")
    return form.finish(form.paragraph(row + 1, "Notes", Characters.notes, lines=5) - 1)


def _draw_facts(form: CharacterForm) -> None:
    updated = form.fact(Characters.updated)
    year = f'IF({updated}="",{setting(YEAR.name)},{updated})'
    form.show("A3:E3", f'"Born in "&{form.fact(Characters.born)}&". Age is as at the end of "&{year}&"."', Look.NOTE)
    form.view.put(f"A{FIRST_ROW}:B{FIRST_ROW}", "Character", Look.COLUMN)
    form.view.put(f"C{FIRST_ROW}:E{FIRST_ROW}", "Aging and Warping", Look.COLUMN)
    for row, (detail, aging) in enumerate(zip(_DETAILS, _AGING, strict=True), start=FIRST_ROW + 1):
        form.labelled(f"A{row}", f"B{row}", detail)
        form.labelled(f"C{row}:D{row}", f"E{row}", aging, Look.FIGURE)


def _draw_characteristics(form: CharacterForm) -> None:
    form.view.put(f"G{FIRST_ROW}", "Characteristic", Look.COLUMN)
    form.view.put(f"H{FIRST_ROW}", "Score", Look.OVER_FIGURES)
    form.view.put(f"I{FIRST_ROW}:J{FIRST_ROW}", "Aging Points", Look.OVER_FIGURES)
    each = zip(LONG_NAMES, Characters.characteristics, Characters.aging_points, strict=True)
    for row, (label, score, points) in enumerate(each, start=FIRST_ROW + 1):
        form.view.put(f"G{row}", label, Look.ROW)
        form.show(f"H{row}", or_default(form.fact(score), score), number_format="+0;-0;0")
        form.show(f"I{row}:J{row}", or_default(form.fact(points), points), number_format="0;-0;")


def _draw_abilities_and_arts(form: CharacterForm) -> None:
    """The fifteen Arts have their own rows. All else, even an Art that the GM has added, is in alphabetical order."""
    working = form.working
    position = form.owned(ABILITIES, range(2, 2 + len(ABILITY_ROWS) + len(ARTS)))
    name = working.then(position, f'TRIM(INDEX(Abilities[Ability],{position})&"")')
    arts = working.reserve(ART_ROWS)
    for row, art in zip(ART_ROWS, ARTS, strict=True):
        form.view.put(f"{arts.letter}{row}", art)
    rank = working.ranked(working.then(name, f'IF(COUNTIF({arts.whole},{name})>0,"",LOWER({name}))'))

    at = working.reserve(ABILITY_ROWS)
    working.fill(at, f'IFERROR({position.at(f"MATCH({at.count},{rank.whole},0)")},"")')
    ability = f"INDEX(Abilities[Ability],{at})"
    bonus = working.then(at, _if_puissant(at, f'"+"&IF({formulas.is_art(ability)},{PUISSANT_ART},{PUISSANT_ABILITY})'))
    named = [
        Field("A", Abilities.ability.header, f"{ability}&{_affinity(at)}", Look.ENTRY),
        Field("B", Abilities.specialty.header, cell_at(ABILITIES, Abilities.specialty, at), Look.ENTRY),
    ]
    form.listing(at, [*named, *_standing("CDE", at, bonus)])

    art_at = working.then(arts, f'IFERROR({position.at(f"MATCH({arts},{name.whole},0)")},"")')
    art_bonus = working.then(art_at, _if_puissant(art_at, f'"+{PUISSANT_ART}"'))
    art_name = Field("G", "Art", f"{arts}&{_affinity(art_at)}", Look.ENTRY)
    form.listing(art_at, [art_name, *_standing("HIJ", art_at, art_bonus)])

    below = ABILITY_ROWS.stop
    form.say_if_more(f"A{below}", f"{form.count_owned(ABILITIES)}-COUNT({at.whole},{art_at.whole})", ABILITIES)
    form.view.put(f"B{below}", _KEY, Look.NOTE)


def _if_puissant(at: Step, bonus: str) -> str:
    return f'IF({is_yes(f"INDEX(Abilities[Puissant],{at})")},{bonus},"")'


def _affinity(at: Step) -> str:
    return f'IF({is_yes(f"INDEX(Abilities[Affinity],{at})")}," {_AFFINITY_MARK}","")'


def _standing(letters: str, at: Step, bonus: Step) -> list[Field]:
    """Score, XP and the cost of the next point. XP that is not a number has neither score nor cost."""
    formulas_by_column = {
        Abilities.score: f'IFERROR(INDEX(Abilities[Score],{at})&{bonus},"?")',
        Abilities.xp: cell_at(ABILITIES, Abilities.xp, at),
        Abilities.to_next: f'IFERROR(INDEX(Abilities[To Next],{at}),"?")',
    }
    each = zip(letters, formulas_by_column.items(), strict=True)
    return [Field(letter, column.header, formula) for letter, (column, formula) in each]


def _draw_spells(form: CharacterForm) -> None:
    """In the order of their rows. A spell that is not on the Spell List has its Arts and level in its name."""
    at = form.owned(SPELLS, SPELL_ROWS)
    name, level = f"INDEX(Spells[Spell],{at})", f"INDEX(Spells[Level],{at})"
    found = form.working.then(at, f'IFERROR(MATCH({literal(name)},SpellList[Spell],0),"")')
    technique, spell_form, usual_level = (
        f'IF({found}="","",INDEX(SpellList[{column.header}],{found}))'
        for column in (ListedSpells.technique, ListedSpells.form, ListedSpells.level)
    )
    fields = [
        Field("G", Spells.spell.header, f'{name}&""', Look.ENTRY),
        Field("H", "Technique", technique),
        Field("I", "Form", spell_form),
        Field("J", Spells.level.header, f'IF({level}&""="",{usual_level},{level})'),
    ]
    form.listing(at, fields)
    form.say_if_more(f"G{SPELL_ROWS.stop}", f"{form.count_owned(SPELLS)}-{len(SPELL_ROWS)}", SPELLS)
