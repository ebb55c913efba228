"""The rows and cells that only magic brings to an imported character: spells, Mastery, vis and Longevity."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from offseason_rules.ars_magica.character.ability_list import SPELL_MASTERY
from offseason_rules.ars_magica.laboratory.longevity import longevity_bonus
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.ars_magica.notation.magus_lines import Pawns, mentions_bronze_cord, read_longevity
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica.magi.load import spell_of
from offseason_templates.games.ars_magica.magi.lookups import spell_list
from offseason_templates.games.ars_magica.magi.sheets import SPELLS, VIS, Spells, Vis
from offseason_templates.games.ars_magica.sheets import CHARACTERS, Characters, HouseRuleSettings
from offseason_templates.schema.tables import Cells, Table


def owned_row(campaign: Campaign, character: Row, table: Table, line: int = 0) -> Row:
    """An empty row that belongs to a character who is being read, and whose problems name the same file."""
    owner: Cells = {table.key[0]: character[Characters.name]}
    return campaign.new_row(table.name, owner, character.place, line or character.line)


def spell_row(campaign: Campaign, character: Row, spell: Spell, line: int = 0) -> Row:
    """A row of Spells. One that the magus already has keeps its wording, so that it is seen to be the same row."""
    row = owned_row(campaign, character, SPELLS, line)
    for held in campaign.owned(SPELLS.name, character[Characters.name]):
        with suppress(RuleError):
            if spell_of(campaign, held) == spell:
                row.cells = dict(held.cells)
                return row
    campaign.enter(row, Spells.spell, campaign.derived(spell_list).short_name(spell))
    campaign.enter(row, Spells.level, spell.level)
    return row


def mastery_of(spell: Spell) -> str:
    return f"{SPELL_MASTERY.name}: {spell.name}"


def vis_rows(campaign: Campaign, character: Row, vis: Mapping[str, Pawns], line: int = 0) -> list[Row]:
    rows = []
    for art, (held, yearly) in vis.items():
        row = owned_row(campaign, character, VIS, line)
        row[Vis.art] = art
        campaign.enter(row, Vis.pawns, held)
        if yearly:
            campaign.enter(row, Vis.yearly, yearly)
        rows.append(row)
    return rows


def _is_hermetic(character: Row) -> bool:
    return "hermetic mag" in fold(character.get(Characters.virtues, ""))


def is_a_magus(character: Row, has_arts: bool) -> bool:
    return has_arts or _is_hermetic(character) or fold(character.get(Characters.type, "")) in ("magus", "maga")


def fill_in_type(campaign: Campaign, character: Row) -> None:
    """The books print no Type, but the Lab finds a magus by it. Arts are no proof, since apprentices have them too."""
    held = campaign.find(CHARACTERS.name, character[Characters.name])
    if _is_hermetic(character) and not any(row and Characters.type in row for row in (character, held)):
        campaign.enter(character, Characters.type, "magus")


def find_longevity(campaign: Campaign, character: Row, remarks: Iterable[str], is_mundane: bool) -> None:
    """Fill in Longevity from the first remark that gives a ritual's bonus or Lab Total."""
    for text in remarks:
        if mentions_bronze_cord(text):
            cure = "For it to count, give the familiar a row on Familiars."
            campaign.warn(character, None, f"the Bronze Cord was not applied. {cure}")
        if Characters.longevity not in character and (ritual := read_longevity(text)):
            total = ritual.lab_total or 0
            bonus = longevity_bonus(total, mundane=is_mundane) if total else ritual.bonus or 0
            campaign.enter(character, Characters.longevity, bonus)
            source = f"a Lab Total of {total}" if total else f'"{excerpt(text)}"'
            campaign.warn(character, None, f"Longevity {bonus} was taken from {source}")


def warn_if_mortal(campaign: Campaign, character: Row) -> None:
    """The books seldom print a magus's ritual, and one who arrives without it dies young."""
    held = campaign.find(CHARACTERS.name, character[Characters.name])
    if Characters.born not in character or any(row and Characters.longevity in row for row in (character, held)):
        return
    age = campaign.updated(character) - character[Characters.born]
    if age >= campaign.setting(HouseRuleSettings.aging_starts):
        text = f"{character[Characters.name]} is a magus of {age} with no Longevity, and will age as a grog does."
        campaign.warn(character, None, f"{text} If they have a ritual, type its bonus under Longevity.")
