"""A character as labelled lines, in the form that the books print and `import` reads."""

import re
from collections.abc import Mapping
from functools import lru_cache

from offseason_rules.ars_magica.character.scores import Ability
from offseason_rules.ars_magica.laboratory.arts import ARTS
from offseason_rules.ars_magica.notation import labelled_lines as labels
from offseason_rules.ars_magica.notation.abilities import write_ability
from offseason_rules.ars_magica.notation.labelled_lines import Line, could_be_name
from offseason_rules.ars_magica.notation.short_lines import write_age, write_characteristics, write_decrepitude
from offseason_rules.core.markup import coded, plain, protected
from offseason_rules.core.names import fold, tidy
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica.importing.line_reader import LINES
from offseason_templates.games.ars_magica.load import character_of
from offseason_templates.games.ars_magica.magi import describe as magi
from offseason_templates.games.ars_magica.sheets import Characters
from offseason_templates.schema.columns import AnyColumn

# The columns of Characters that the books have no line for. Each is printed if it is filled in.
# Routine is not: it names a row that another workbook would not have.
DETAILS: tuple[AnyColumn, ...] = (
    Characters.player,
    Characters.type,
    Characters.status,
    Characters.wealth,
    Characters.living_conditions,
    Characters.longevity,
    Characters.extra_years,
    Characters.choices,
    Characters.constant_effects,
    Characters.lab_bonus,
    Characters.aura,
    Characters.aura_realm,
)
# Each handout describes the same shared characters again.
_REMEMBERED = 20_000
_written = lru_cache(_REMEMBERED)(write_ability)


def describe(campaign: Campaign, row: Row) -> list[tuple[str, str]]:
    """A character's stat block, as labels and their texts.

    GM Notes are left out, since these lines go to players. Secret is not, or importing them would lose it.
    """
    character = character_of(campaign, row)
    owned = character.abilities
    spells, masteries = magi.spell_lines(campaign, row)
    abilities = sorted((name for name in owned if not owned[name].art and name not in masteries), key=fold)
    affinities = sorted((name for name in owned if owned[name].affinity), key=lambda name: _rank(name, owned[name]))
    warping = row[Characters.warping_points]
    lines = [
        (labels.NAME, "" if _reads_as_name(character.name) else character.name),
        (labels.CHARACTERISTICS, write_characteristics(character.body)),
        (labels.AGE, write_age(character.updated - character.born, character.apparent_age)),
        (labels.DECREPITUDE, write_decrepitude(character.body.decrepitude_points)),
        # Warping Points make a score just as aging points do.
        (labels.WARPING, write_decrepitude(warping) if warping else ""),
        (labels.VIRTUES, _virtues(row.get(Characters.virtues, ""))),
        (labels.ABILITIES, _listed([name for name in abilities if not owned[name].accelerated], owned)),
        (labels.ACCELERATED, _listed([name for name in abilities if owned[name].accelerated], owned)),
        (labels.ARTS, magi.arts_line(owned)),
        (labels.AFFINITIES, ", ".join(map(_as_list_item, affinities))),
        (labels.SPELLS, "".join(f"\n{line}" for line in spells)),
        (labels.VIS, magi.vis_line(campaign, row)),
        *((column.header, str(row.get(column, ""))) for column in (*DETAILS, Characters.keeper, Characters.secret)),
        (Characters.updated.header, str(character.updated)),
    ]
    notes = re.split(r"\r\n?|\n", text) if (text := row[Characters.notes]) else []
    return [(label, _without_labels(label, text)) for label, text in lines if text] + [_note(line) for line in notes]


def _listed(names: list[str], owned: Mapping[str, Ability]) -> str:
    return ", ".join(_written(name, owned[name], owned[name].specialty) for name in names)


def _rank(name: str, ability: Ability) -> tuple[int, str]:
    """Abilities in alphabetical order, then Arts in the books' order."""
    if not ability.art:
        return -1, fold(name)
    return ARTS.index(name) if name in ARTS else len(ARTS), fold(name)


@lru_cache(_REMEMBERED)
def _reads_as_name(name: str) -> bool:
    """Whether `import` would take this for a name, with no label before it."""
    return could_be_name(name) and plain(name) == name and list(LINES.read(name)) == [Line(1, name, after_blank=True)]


def _virtues(cell: str) -> str:
    lines = "\n".join(filter(None, map(tidy, cell.splitlines())))
    return protected(re.sub("[,;]?\n", "; ", lines))


@lru_cache(_REMEMBERED)
def _without_labels(label: str, text: str) -> str:
    """The text, with its colons coded if need be: a label such as "Size:" starts a new line wherever it stands."""
    lines = (
        line if len(list(LINES.read(f"{label}: {line}"))) == 1 else line.replace(":", coded(":"))
        for line in text.split("\n")
    )
    return "\n".join(lines)


def _as_list_item(name: str) -> str:
    return coded(name) if any(mark in name for mark in ",;()") else protected(name)


def _note(line: str) -> tuple[str, str]:
    """A line of Notes with its label. One such as "Equipment: a spear" keeps the label that the books give it."""
    label, _, text = line.partition(": ")
    is_book_line = label in labels.NOTE_LABELS and text and plain(text) == text
    if is_book_line and list(LINES.read(line)) == [Line(1, text, label, after_blank=True)]:
        return label, text
    return labels.NOTES, line
