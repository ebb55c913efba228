"""The sheets of what magi have: spells, vis, items, Longevity Rituals, familiars and apprentices. All may be empty."""

from collections.abc import Callable
from dataclasses import replace

from offseason_rules.ars_magica.covenant.magi import COVENANT, ITEM_KINDS
from offseason_rules.ars_magica.covenant.vis_stores import in_pawns
from offseason_rules.ars_magica.laboratory import items
from offseason_rules.ars_magica.laboratory.arts import ARTS
from offseason_rules.ars_magica.laboratory.familiars import STRONGEST_CORD, Cords
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.spelling import offered_name
from offseason_templates.games.ars_magica.lists import MODIFIER
from offseason_templates.games.ars_magica.magi.lists import SPELL_LEVEL, SPELL_NAMES, art_choice
from offseason_templates.games.ars_magica.sheets import POINTS
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Names, optional, required, with_default
from offseason_templates.schema.kinds import TEXT, Choice, Whole
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.standard import CHARACTER_NAMES
from offseason_templates.schema.tables import Table, columns_of

_ON_ROSTER = Names("character", (CHARACTER_NAMES,))


class Spells:
    character = standard.CHARACTER
    spell = required(
        "Spell",
        "A name from the Spell List. For a spell of their own, add its Arts and level: Ember Ward (ReIg 10).",
        TEXT,
        names=Names("spell", (SPELL_NAMES,), open=True),
        width=42,
    )
    level = optional(
        "Level", "Leave this blank to use the level in the spell's name, or the one on the Spell List.", SPELL_LEVEL
    )


SPELLS = Table(
    "Spells",
    "The spells that each magus knows. Mastery is on Abilities, as Spell Mastery: Pilum of Fire.",
    columns_of(Spells),
    key=(Spells.character, Spells.spell),
    owner=Spells.character,
    since=2,
    told_apart_by=Spells.level,
)


def _owner(campaign: Campaign) -> Callable[[str], str]:
    return offered_name(campaign, Names("owner", (CHARACTER_NAMES,)), (COVENANT,))


class Vis:
    owner = required(
        "Owner",
        f"A character, or {COVENANT}. A magus draws on their own vis first.",
        TEXT,
        spellings=("Character",),
        names=Names("owner", (CHARACTER_NAMES,), _owner, also_known=f'TRIM({{cell}})="{COVENANT}"'),
        width=24,
    )
    art = required("Art", "The Art of the vis.", art_choice(ARTS), width=12)
    pawns = with_default(
        "Pawns",
        "How much there is now.",
        Whole(0, 999_999),
        default=0,
        told=lambda art, pawns: f"now has {in_pawns(pawns)} of {art} vis",
        is_stock=True,
    )
    yearly = with_default("Yearly", "What its sources add at the start of each year.", POINTS, default=0)
    paid = optional("Paid", "Leave blank. Runs note here the last year whose Yearly pawns were added.", WHEN)


VIS = Table(
    "Vis",
    "Raw vis, by owner and Art, and what each year adds.",
    columns_of(Vis),
    key=(Vis.owner, Vis.art),
    owner=Vis.owner,
    private_to=lambda cells: cells.get(Vis.owner.header),
    since=2,
)


class Items:
    character = replace(standard.CHARACTER, help="The magus who enchants it.")
    item = required("Item", "A name of your choice, which Plans then uses.", TEXT, width=26)
    kind = required(
        "Kind",
        "A charged item needs no vis. A lesser item holds one effect. An invested item is opened first, and holds "
        "several.",
        Choice(ITEM_KINDS, {"greater": ITEM_KINDS[-1]}),
    )
    material = optional(
        "Material",
        "Material and Size together give the item's capacity in pawns. A charged item needs neither.",
        Choice(tuple(items.MATERIALS), items.other_words(items.MATERIALS)),
        width=16,
    )
    size = optional(
        "Size",
        "Tiny is a ring, small a wand, medium a sword, large a staff and huge a boat.",
        Choice(tuple(items.SIZES), items.other_words(items.SIZES)),
    )
    opened = optional("Opened", "The year in which an invested item was opened. Runs fill it in.", WHEN)
    effects = optional("Effects", "Its finished effects, separated by semicolons. Runs fill it in.", TEXT, width=44)
    begun = optional(
        "Begun", "The effect being instilled, whose vis is paid. Its points are on Drafts.", TEXT, width=26
    )
    charges = with_default(
        "Charges", "The charges that a charged item has left. Runs add to this.", Whole(0, 99_999), default=0
    )
    secret = standard.SECRET


ITEMS = Table(
    "Items",
    "What has been or is to be enchanted. Describe the thing here, then plan the work.",
    columns_of(Items),
    key=(Items.character, Items.item),
    owner=Items.character,
    since=2,
)


class Rituals:
    character = replace(standard.CHARACTER, help="Whom it was made for.")
    maker = optional(
        "Maker",
        "If the character is no magus, the magus who repeats the ritual for them.",
        TEXT,
        names=_ON_ROSTER,
        width=24,
    )
    bonus = with_default(
        "Bonus", "The Longevity that they get back when the ritual is repeated.", Whole(0, 99), default=0
    )
    extra_vis = with_default("Extra Vis", "The extra pawns that were used, and are needed again.", POINTS, default=0)
    spent = optional(
        "Spent",
        "The year in which a crisis spent the ritual, if it is still waiting for vis to be repeated. Runs fill it in.",
        WHEN,
    )


RITUALS = Table(
    "Rituals",
    "Each character's last Longevity Ritual, so that it can be repeated. Runs fill it in.",
    columns_of(Rituals),
    key=(Rituals.character,),
    owner=Rituals.character,
    since=2,
)


class Familiars:
    character = replace(standard.CHARACTER, help="The magus.")
    familiar = required("Familiar", "Its name. To help in the lab, it needs a row on Characters too.", TEXT, width=24)
    might = with_default("Might", "Its Magic Might.", Whole(0, 99), default=0)
    size = with_default("Size", "Its Size.", MODIFIER, default=0)
    cords = tuple(
        optional(
            cord.title(), f"The {cord} cord. With all three blank, binding makes them even.", Whole(0, STRONGEST_CORD)
        )
        for cord in Cords._fields
    )
    bound = optional("Bound", "The year of the binding. Runs fill it in.", WHEN)


FAMILIARS = Table(
    "Familiars",
    "Familiars, bound or still to be. Describe the creature here, then plan the binding.",
    columns_of(Familiars),
    key=(Familiars.character, Familiars.familiar),
    owner=Familiars.character,
    since=2,
)


class Apprentices:
    character = replace(standard.CHARACTER, help="The apprentice.", spellings=("Name", "Apprentice"))
    master = required(
        "Master", "Their master, who owes them a season of teaching each year.", TEXT, names=_ON_ROSTER, width=24
    )
    opened = required(
        "Opened", "The year in which their Arts were opened. It is the first of their fifteen years.", WHEN
    )
    last_taught = optional("Last Taught", "The last year in which the master taught them.", WHEN)


APPRENTICES = Table(
    "Apprentices",
    "Apprentices whose Arts are open. Runs fill it in; add those from before.",
    columns_of(Apprentices),
    key=(Apprentices.character,),
    owner=Apprentices.character,
    since=2,
)

MAGI_SHEETS = (SPELLS, VIS, ITEMS, RITUALS, FAMILIARS, APPRENTICES)
