"""The sheets that hold the rules themselves: packages, Abilities, Virtues and the aging tables."""

from collections.abc import Iterator
from fractions import Fraction

from offseason_rules.ars_magica.character.ability_list import ABILITIES, TYPES
from offseason_rules.ars_magica.character.aging import AGING_TABLE, CRISIS_TABLE
from offseason_rules.ars_magica.character.aging_chart import CHART
from offseason_rules.ars_magica.character.packages import CHILDHOOD, KINDS, standard_packages
from offseason_rules.ars_magica.character.virtues import CHOSEN, LANGUAGES, VIRTUES, Special, Way
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold, split_list
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import Raw
from offseason_templates.schema.columns import Names, Offer, calculated, optional, required, with_default
from offseason_templates.schema.formulas import equals
from offseason_templates.schema.kinds import FLAG, TEXT, YES, Choice, Number, Text, Whole, as_text
from offseason_templates.schema.tables import Cells, Table, columns_of

MODIFIER = Whole(-50, 50)
ABILITY_NAMES = Offer("Ability List", "Ability")
PACKAGE_NAMES = Offer("Packages", "Listed As", sparse=True)
PACKAGE_LABELS = Offer("Packages", "Label", sparse=True)

# The Virtues sheet's column for each numeric field of Effects.
_EFFECT_COLUMNS = {
    "taught": with_default("Taught", "Added when taught.", MODIFIER, default=0),
    "trained": with_default("Trained", "Added when trained.", MODIFIER, default=0),
    "reading": with_default("Reading", "Added when reading.", MODIFIER, default=0),
    "practice": with_default("Practice", "Added to practice.", MODIFIER, default=0),
    "teaching": with_default("Teaching", "Added to the Quality of classes given.", MODIFIER, default=0),
    "writing": with_default("Writing", "Added to the Quality of books written.", MODIFIER, default=0),
    "aging": with_default("Aging", "Added to aging totals.", MODIFIER, default=0),
    "living_conditions": with_default("Living Conditions", "Added to Living Conditions.", MODIFIER, default=0),
    "survival": with_default("Survival", "Added to the roll to survive a crisis.", MODIFIER, default=0),
    "aging_starts": with_default(
        "Aging Starts", "The age at which aging rolls start, if that is later than usual.", Whole(0, 999), default=0
    ),
    "story": with_default("Story", "Added to a story award.", MODIFIER, default=0, since=2),
}


def _flag(is_so: bool) -> Value:
    return YES if is_so else None


def _package_rows() -> Iterator[Cells]:
    for each in standard_packages():
        for ability, xp in each.lines:
            yield {
                Packages.package: each.name,
                Packages.years: each.years,
                Packages.ability: ability,
                Packages.xp: xp,
                Packages.kind: each.kind,
                Packages.requires: each.requires or None,
            }


def _first_rows(campaign: Campaign) -> dict[tuple[str, int | None], Row]:
    """The first row of each package, by its folded name and its Years. With None, the first of any length."""
    rows = reversed(campaign.rows(PACKAGES.name))
    return {(fold(row[Packages.package]), years): row for row in rows for years in (None, row[Packages.years])}


def _listed_as(campaign: Campaign, row: Row) -> str | None:
    name = row[Packages.package]
    is_first = campaign.derived(_first_rows)[fold(name), None] is row
    return name if is_first and row[Packages.kind] != CHILDHOOD else None


def _label(campaign: Campaign, row: Row) -> str | None:
    name, years = row[Packages.package], row[Packages.years]
    if campaign.derived(_first_rows)[fold(name), years] is not row:
        return None
    return name if row[Packages.kind] == CHILDHOOD else f"{name} {years}"


def _down_to_here(header: str) -> str:
    """A formula for a column of Packages, from its first row to the row that holds the formula."""
    column = f"Packages[{header}]"
    return f"INDEX({column},1):INDEX({column},ROW()-ROW(INDEX({column},1))+1)"


_SAME_NAME = f"{_down_to_here('Package')},{equals('[@Package]')}"


class Packages:
    package = required("Package", "The package's name, the same on each of its rows.", TEXT, width=26)
    years = required("Years", "How long it takes.", Whole(1, 50))
    ability = required(
        "Ability",
        "An Ability; A|B for a choice; or a slot such as Craft, Area Lore: <A> or <any Language>.",
        TEXT,
        names=Names("Ability", (ABILITY_NAMES,), open=True),
    )
    xp = required("XP", "The XP that it gets over those years.", Whole(0, 9999))
    kind = with_default(
        "Kind", "A childhood is only for new characters. Blank means a career.", Choice(KINDS), default="career"
    )
    requires = optional(
        "Requires",
        "If a new character needs a Virtue to take this package, the type of Ability that the Virtue must permit.",
        Choice(("Academic", "Arcane", "Martial"), {"none": None}),
    )
    listed_as = calculated(
        "Listed As",
        "What the Routine dropdown offers.",
        f'IF(OR([@Package]="",[@Kind]="{CHILDHOOD}"),"",IF(COUNTIFS({_SAME_NAME})=1,TRIM([@Package]),""))',
        _listed_as,
        width=26,
    )
    label = calculated(
        "Label",
        "What the Builder offers.",
        f'IF([@Package]="","",IF(COUNTIFS({_SAME_NAME},{_down_to_here("Years")},[@Years])=1,'
        f'TRIM([@Package])&IF([@Kind]="{CHILDHOOD}",""," "&[@Years]),""))',
        _label,
        width=28,
    )


PACKAGES = Table(
    "Packages",
    "Training packages, a row for each Ability. Add your own at the bottom.",
    columns_of(Packages),
    key=(Packages.package, Packages.years, Packages.ability),
    rows=_package_rows,
    reference=True,
)


class AbilityList:
    ability = required("Ability", "Its name.", TEXT, spellings=("Name",))
    type = with_default(
        "Type",
        "The type of Ability. Arts and Accelerated Abilities cost less XP than the others. Blank means General.",
        Choice(TYPES),
        default=TYPES[0],
    )
    parameter = optional(
        "Parameter", "Fill this in if there is a separate Ability for each area, craft, language or the like.", TEXT
    )
    other_spellings = optional(
        "Other Spellings",
        "Other names for it, with semicolons between them. If it has a Parameter, each of these is a separate "
        "Ability, such as one language.",
        TEXT,
    )


def _ability_rows() -> Iterator[Cells]:
    for each in ABILITIES:
        yield {
            AbilityList.ability: each.name,
            AbilityList.type: each.type,
            AbilityList.parameter: each.parameter or None,
            AbilityList.other_spellings: "; ".join(each.spellings) or None,
        }


ABILITY_LIST = Table(
    "Ability List",
    "The Abilities and Arts that may be named. Add your own here first.",
    columns_of(AbilityList),
    key=(AbilityList.ability,),
    rows=_ability_rows,
    reference=True,
)


_FACTOR = Number(0, 10)
_SPECIAL = Choice(tuple(special.value for special in Special))


class _Specials(Text):
    """Several phrases may share the cell, so it has no dropdown."""

    def read(self, raw: Raw) -> str | None:
        return "; ".join(_SPECIAL.read(phrase) or "" for phrase in split_list(as_text(raw))) or None

    def describe(self) -> str:
        return f"any of: {'; '.join(Special)}"


class Virtues:
    name = required("Name", "As it is written in a character's Virtues.", TEXT, spellings=("Virtue",))
    effects = _EFFECT_COLUMNS
    unaging = optional(
        "Unaging", "Type yes if aging points count only toward Decrepitude, and lower no Characteristic.", FLAG
    )
    permits = optional(
        "Permits",
        "The types of Ability, or the packages, that this permits a new character. Put semicolons between them, or "
        "type: any one.",
        TEXT,
    )
    xp = with_default("XP", "The extra XP that it gives a new character.", Whole(0, 9999), default=0)
    xp_in = optional("XP In", "The types or Abilities that the extra XP may go to.", TEXT)
    not_applied = optional(
        "Not Applied",
        "Type yes if it changes advancement in a way that you must apply by hand. A check then reminds you.",
        FLAG,
    )
    times = optional(
        "Times", "A number that multiplies XP, such as 1.25 or 0.5. Type 0 for no XP at all.", _FACTOR, since=2
    )
    for_ = optional(
        "For",
        f"What Times is for. Blank: everything. Abilities, types, {LANGUAGES}, or {CHOSEN} for what a character has "
        f"in brackets; and any of {', '.join(Way)}.",
        TEXT,
        width=22,
        since=2,
    )
    except_ = optional("Except", "What Times does not apply to. Use the same words as in For.", TEXT, width=22, since=2)
    linked = optional(
        "Linked",
        f"Abilities or Arts, or {CHOSEN}. Studying one gives each of the others half the Source Quality.",
        TEXT,
        width=22,
        since=2,
    )
    pupils_times = optional("Pupils Times", "Multiplies the XP of their pupils and readers.", _FACTOR, since=2)
    special = optional(
        "Special",
        "A rule that a number cannot state. Copy the words from other rows, with semicolons between them.",
        _Specials(),
        width=30,
        since=2,
    )


def _number(factor: Fraction | None) -> Value:
    return None if factor is None else _FACTOR.read(float(factor))


def _virtue_rows() -> Iterator[Cells]:
    for each in VIRTUES:
        yield {
            Virtues.name: each.name,
            **{column: getattr(each.effects, name) or None for name, column in Virtues.effects.items()},
            Virtues.unaging: _flag(each.effects.unaging),
            Virtues.permits: "; ".join(each.permits) or None,
            Virtues.xp: each.xp or None,
            Virtues.xp_in: "; ".join(each.xp_in) or None,
            Virtues.not_applied: _flag(each.not_applied),
            Virtues.times: _number(each.times),
            Virtues.for_: "; ".join(each.for_) or None,
            Virtues.except_: "; ".join(each.except_) or None,
            Virtues.linked: "; ".join(each.linked) or None,
            Virtues.pupils_times: _number(each.pupils_times),
            Virtues.special: "; ".join(each.specials) or None,
        }


VIRTUE_LIST = Table(
    "Virtues",
    "What each Virtue and Flaw does. One that is not listed has no effect.",
    columns_of(Virtues),
    key=(Virtues.name,),
    rows=_virtue_rows,
    reference=True,
)

_FROM = required(
    "From",
    "The lowest total for this row. The row applies up to the next row's total. The first row also covers any "
    "lower total.",
    Whole(-99, 999),
)


class AgingTable:
    from_ = _FROM
    looks_older = optional("Looks Older", "Type yes if Apparent Age rises by a year.", FLAG)
    points = optional(
        "Points", "The Characteristics that gain an aging point, such as Str; Sta, or: any.", TEXT, width=14
    )
    crisis = optional(
        "Crisis", "Type yes if they gain enough points for the next Decrepitude score, and have a crisis.", FLAG
    )


def _aging_rows() -> Iterator[Cells]:
    for total, result in AGING_TABLE:
        yield {
            AgingTable.from_: total,
            AgingTable.looks_older: _flag(result.looks_older),
            AgingTable.points: "; ".join(result.points) or None,
            AgingTable.crisis: _flag(result.crisis),
        }


AGING = Table(
    "Aging Table",
    "What each aging total does.",
    columns_of(AgingTable),
    key=(AgingTable.from_,),
    rows=_aging_rows,
    reference=True,
)


class CrisisTable:
    from_ = _FROM
    result = required("Result", "What the news calls it.", TEXT)
    ease_factor = optional(
        "Ease Factor",
        "What Stamina + a stress die must reach for them to survive. Blank means that there is no roll.",
        Whole(0, 99),
    )
    spell_level = optional(
        "Spell Level",
        "The level of Creo Corpus that cures it. If there is no Ease Factor, nothing else can.",
        Whole(0, 999),
    )


def _crisis_rows() -> Iterator[Cells]:
    for total, crisis in CRISIS_TABLE:
        yield {
            CrisisTable.from_: total,
            CrisisTable.result: crisis.name,
            CrisisTable.ease_factor: crisis.ease,
            CrisisTable.spell_level: crisis.spell_level,
        }


CRISES = Table(
    "Crisis Table",
    "What each crisis total does.",
    columns_of(CrisisTable),
    key=(CrisisTable.from_,),
    rows=_crisis_rows,
    reference=True,
)


class AgingChart:
    aging_score = required("Aging Score", "The aging total without its die.", Whole(-99, 99))
    points = tuple(required(name.title(), f"Points a decade when Aging is {name}.", Whole(0, 99)) for name in CHART)


def _chart_rows() -> Iterator[Cells]:
    for cells in zip(*CHART.values(), strict=True):
        yield {
            AgingChart.aging_score: cells[0][0],
            **{column: decade.points for column, (_, decade) in zip(AgingChart.points, cells, strict=True)},
        }


AGING_CHART = Table(
    "Aging Chart",
    "Aging points a decade, for when the Aging setting is mild, average or harsh.",
    columns_of(AgingChart),
    key=(AgingChart.aging_score,),
    rows=_chart_rows,
    reference=True,
)
