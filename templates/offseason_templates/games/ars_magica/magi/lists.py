"""The sheets that hold the magi's rules: the Spell List, and the Virtues of the laboratory."""

from collections.abc import Iterator

from offseason_rules.ars_magica.laboratory.arts import FORMS, TECHNIQUES
from offseason_rules.ars_magica.laboratory.lab_virtues import LAB_VIRTUES
from offseason_rules.ars_magica.laboratory.spells import core_spells
from offseason_templates.schema.columns import Offer, optional, required, with_default
from offseason_templates.schema.kinds import FLAG, TEXT, YES, Choice, Whole
from offseason_templates.schema.tables import Cells, Table, columns_of

SPELL_NAMES = Offer("Spell List", "Spell")
SPELL_LEVEL = Whole(1, 999)


def art_choice(arts: tuple[str, ...]) -> Choice:
    """One of these Arts, in full or as two letters."""
    return Choice(arts, {art[:2]: art for art in arts})


class ListedSpells:
    spell = required("Spell", "Its name. (Form) stands for any one Form.", TEXT, spellings=("Name",), width=42)
    technique = required("Technique", "Its Technique.", art_choice(TECHNIQUES), width=12)
    form = required("Form", "Its Form.", art_choice(FORMS), width=12)
    level = optional("Level", "Blank for a General spell.", SPELL_LEVEL)
    requisites = optional("Requisites", "Any other Arts that it needs, separated by semicolons.", TEXT, width=20)
    ritual = optional("Ritual", "Type yes if it is a Ritual.", FLAG)


def _spell_rows() -> Iterator[Cells]:
    for each in core_spells():
        yield {
            ListedSpells.spell: each.name,
            ListedSpells.technique: each.arts.technique,
            ListedSpells.form: each.arts.form,
            ListedSpells.level: each.level,
            ListedSpells.requisites: "; ".join(each.arts.requisites) or None,
            ListedSpells.ritual: YES if each.ritual else None,
        }


SPELL_LIST = Table(
    "Spell List",
    "The spells that may be named without their Arts. Add your own at the bottom.",
    columns_of(ListedSpells),
    key=(ListedSpells.spell,),
    rows=_spell_rows,
    reference=True,
    since=2,
)

# The header and help for each field of LabVirtue.
_NUMBERS = {
    "lab_total": ("Lab Total", "Added to Lab Totals."),
    "unguided": ("Unguided", "Added to their Lab Total when they work with no Lab Text or teacher."),
    "anothers_text": ("From Text", "Added to their Lab Total when they work from someone else's Lab Text."),
    "vis_study": ("Vis Study", "Added to the study of vis."),
    "apprentice_xp": ("Apprentice XP", "The extra XP that a new magus gets from apprenticeship."),
    "apprentice_spell_levels": (
        "Apprentice Spells",
        "The extra levels of spells that a new magus gets from apprenticeship.",
    ),
    "warping": ("Warping", "Warping Points a year."),
    "warping_per_realm": ("Warping a Realm", "Warping Points a year for each realm that gave any."),
}
_FLAGS = {
    "judged": ("Judged", "it changes a Lab Total only where Applies, on Plans, names it."),
    "halves": ("Halves", "it halves Lab Totals."),
    "halves_items": ("Halves Items", "it halves Lab Totals for enchantments."),
    "halves_own_longevity": ("Halves Longevity", "it halves anyone's Lab Total for this character's Longevity Ritual."),
    "halves_teaching": ("Halves Teaching", "it halves their Lab Total as a teacher, and their pupils' and readers'."),
    "no_similar_bonus": ("No Similar", "similar spells and effects add nothing."),
    "verditius": ("Verditius", "Craft and Philosophiae help with items of their own making."),
    "bars_rituals": ("No Rituals", "they cannot learn Ritual spells."),
    "bars_laboratory": ("No Lab", "they cannot work in a laboratory."),
    "wastes_vis": ("Wastes Vis", "vis costs a third more."),
    "never_warps": ("Never Warps", "they gain no Warping Points."),
    "twilight_prone": ("Twilight Prone", "one botch die of 0 risks Twilight."),
    "masters_spells": ("Masters Spells", "each new spell starts at Mastery 1."),
    "deficient": ("Deficient", "it halves Lab Totals in the Art that the character's Virtues name."),
    "incompatible": ("Incompatible", "it bars the two pairs of Arts that the character's Virtues name."),
    "extractor": ("Extractor", "they may extract the Form that their Virtues name."),
    "hungry": ("Hungry", "they eat a pawn a season, of the Form that their Virtues name."),
}


class LabVirtues:
    name = required("Name", "As it is written in a character's Virtues.", TEXT, spellings=("Virtue",), width=32)
    numbers = {  # noqa: RUF012
        field: with_default(header, text, Whole(-999, 999), default=0) for field, (header, text) in _NUMBERS.items()
    }
    flags = {field: optional(header, f"yes: {text}", FLAG) for field, (header, text) in _FLAGS.items()}  # noqa: RUF012


def _virtue_rows() -> Iterator[Cells]:
    for each in LAB_VIRTUES:
        yield {
            LabVirtues.name: each.name,
            **{column: getattr(each, field) or None for field, column in LabVirtues.numbers.items()},
            **{column: YES if getattr(each, field) else None for field, column in LabVirtues.flags.items()},
        }


LAB_VIRTUE_LIST = Table(
    "Lab Virtues",
    "What each Virtue and Flaw does in the laboratory, to vis and to Warping.",
    columns_of(LabVirtues),
    key=(LabVirtues.name,),
    rows=_virtue_rows,
    reference=True,
    since=2,
)
