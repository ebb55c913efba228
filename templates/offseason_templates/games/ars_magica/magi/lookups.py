"""What the magi's list sheets say, as the rules' own values. Pass `spell_list` or `lab_virtues` to Campaign.derived."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from offseason_rules.ars_magica.laboratory.arts import Arts
from offseason_rules.ars_magica.laboratory.lab_virtues import LAB_VIRTUES, LabVirtue
from offseason_rules.ars_magica.laboratory.spells import ListedSpell, SpellList, core_spells, split_spells
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import split_list
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row, read_once
from offseason_templates.games.ars_magica.library import BOOKS, Books, is_for_the_lab
from offseason_templates.games.ars_magica.magi.lists import LAB_VIRTUE_LIST, SPELL_LIST, LabVirtues, ListedSpells
from offseason_templates.games.ars_magica.magi.sheets import ITEMS, SPELLS, Items, Spells
from offseason_templates.games.ars_magica.plans import PLANS, Plans


@read_once(SPELL_LIST)
def listed_spell(row: Row) -> ListedSpell:
    """Raises RuleError for a requisite that is no Art."""
    requisites = tuple(split_list(row.get(ListedSpells.requisites, "")))
    arts = Arts(row[ListedSpells.technique], row[ListedSpells.form], requisites)
    return ListedSpell(row[ListedSpells.spell], arts, row[ListedSpells.level], ListedSpells.ritual in row)


def listed_spells(campaign: Campaign) -> Iterator[ListedSpell]:
    """The Spell List, or the core spells in a workbook that has none yet."""
    if not campaign.tables[SPELL_LIST.name]:
        yield from core_spells()
    for row in campaign.rows(SPELL_LIST.name):
        with suppress(RuleError):
            yield listed_spell(row)


def spell_list(campaign: Campaign) -> SpellList:
    """The Spell List, with the magi's own spells wherever a sheet spells one out."""
    tables = campaign.tables
    texts = {
        *(_with_level(row) for row in tables[SPELLS.name]),
        *(row.get(Books.subject, "") for row in tables[BOOKS.name] if is_for_the_lab(row)),
        *(row.get(column, "") for row in tables[ITEMS.name] for column in (Items.effects, Items.begun)),
        *(row.get(Plans.subject, "") for row in tables[PLANS.name]),
    }
    own = [item for text in texts if "(" in text for item in split_spells(text)]
    return SpellList(listed_spells(campaign), own)


def _with_level(row: Row) -> str:
    text = row.get(Spells.spell, "")
    is_bare = Spells.level in row and not any(map(str.isdigit, text))
    return f"{text.removesuffix(')')} {row[Spells.level]})" if is_bare and text.endswith(")") else text


def lab_virtues(campaign: Campaign) -> tuple[LabVirtue, ...]:
    """The Lab Virtues sheet, or the standard rows in a workbook that has none yet."""
    if not campaign.tables[LAB_VIRTUE_LIST.name]:
        return LAB_VIRTUES
    return tuple(map(_lab_virtue, campaign.rows(LAB_VIRTUE_LIST.name)))


@read_once(LAB_VIRTUE_LIST)
def _lab_virtue(row: Row) -> LabVirtue:
    fields: dict[str, Any] = {field: row[column] for field, column in LabVirtues.numbers.items()}
    fields |= {field: column in row for field, column in LabVirtues.flags.items()}
    return LabVirtue(row[LabVirtues.name], **fields)
