"""`offseason recruit`: adding characters who are built from packages."""

from collections.abc import Iterator
from dataclasses import replace

from offseason_rules.ars_magica.character.packages import NATIVE_LANGUAGE, read_choices
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.creation.build import Build, Recipe, build, granted_abilities
from offseason_rules.ars_magica.creation.career import read_career, write_career
from offseason_rules.ars_magica.creation.earlier_aging import EarlierAging, age_before_joining
from offseason_rules.ars_magica.notation.abilities import Unreadable, read_entries, understand
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import split_list
from offseason_rules.core.wording import counted, first_to_last
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica.importing.hooks import fill_from_virtues
from offseason_templates.games.ars_magica.load import character_of, house_rules
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.common.recruits import detail_column, free_names, model_row, split_detail
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.game import Recruitment
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.tables import Cells

# The columns that --set cannot fill, and what fills them.
_DECIDED_BY = {
    Characters.name.header: "NAME",
    Characters.born.header: "the packages",
    Characters.updated.header: "the Year in Settings",
    Characters.wealth.header: "--wealth",
    Characters.virtues.header: "--virtues",
}


def recruit(campaign: Campaign, order: Recruitment) -> list[str]:
    """Add the recruits to the campaign, and return the lines to print."""
    model = _model(campaign, order)
    recipe = _recipe(campaign, order, model)
    built = build(recipe, campaign.derived(lookups.catalogue))
    _write_history(campaign, model, recipe, built)
    character, rules = character_of(campaign, model), house_rules(campaign)
    pasts = {
        name: age_before_joining(
            replace(character, name=name), rules, campaign.dice, campaign.derived(lookups.catalogue)
        )
        for name in free_names(campaign, model[Characters.name], order.count)
    }
    rows = [_enlist(campaign, name, model, built, past) for name, past in pasts.items()]
    fill_from_virtues(campaign, rows)
    for warning in built.warnings:
        campaign.warn(model, None, warning)
    block = campaign.game.stat_block(campaign, rows[0])
    remarks = ["", *built.remarks] if built.remarks else []
    return [f"Recruited {first_to_last(list(pasts))}, aged {built.age} in {campaign.now}.", "", block, *remarks]


def _model(campaign: Campaign, order: Recruitment) -> Row:
    """The cells that all the recruits share."""
    cells: dict[AnyColumn, str | None] = {Characters.wealth: order.wealth, Characters.virtues: order.virtues}
    for typed, text in map(split_detail, order.details):
        cells[detail_column(campaign, typed, _DECIDED_BY, "For a language or another slot, use --choices.")] = text
    return model_row(campaign, order.name, cells)


def _recipe(campaign: Campaign, order: Recruitment, model: Row) -> Recipe:
    catalogue, virtues = campaign.derived(lookups.catalogue), roster.virtues_of(campaign, model)
    wealth = virtues.wealth_with(Wealth(model.get(Characters.wealth, "")))

    def named(lists: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(catalogue.name(name) for text in lists for name in split_list(text))

    return Recipe(
        career=read_career(order.packages, campaign.derived(lookups.packages)),
        wealth=wealth,
        affinities=named((*order.affinities, *virtues.affinities)),
        virtues=virtues.listed,
        choices=read_choices(order.choices or "", catalogue),
        loose_years=order.loose_years,
        spending=tuple(_spending(campaign, order.extra_xp or "")),
        excess_to=named(order.excess_to),
        supernatural=granted_abilities((*(each.name for each in virtues.listed), *virtues.unlisted), catalogue),
    )


def _spending(campaign: Campaign, text: str) -> Iterator[tuple[str, int]]:
    """The Abilities and XP that --xp lists. The notation reads "Bows 30", though here its number is not a score."""
    for entry in read_entries(text):
        if isinstance(entry, Unreadable) or entry.bonus or entry.points is not None or entry.specialty:
            raise RuleError(f'--xp takes Abilities and their XP, as in "Bows 30; Hunt 15", not "{text}"')
        yield understand(entry, campaign.derived(lookups.catalogue)).name, entry.score


def _write_history(campaign: Campaign, model: Row, recipe: Recipe, built: Build) -> None:
    model[Characters.born], model[Characters.updated] = campaign.now - built.age, campaign.now
    if recipe.wealth:
        model[Characters.wealth] = recipe.wealth.value
    career = f"Career: {write_career(recipe.career)}"
    if recipe.loose_years:
        career += f"; {counted(recipe.loose_years, 'loose year')}"
    model[Characters.notes] = "\n".join(filter(None, (career, model[Characters.notes])))
    # Someone who swapped Single Weapon for Great Weapon goes on doing so in the packages that they live in play.
    swaps = [str(each) for each in recipe.choices if each.instead_of and NATIVE_LANGUAGE not in each.instead_of]
    if swaps and Characters.choices not in model:
        model[Characters.choices] = "; ".join(swaps)


def _enlist(campaign: Campaign, name: str, model: Row, built: Build, past: EarlierAging) -> Row:
    """Add one recruit's rows, as their earlier years have aged them."""
    body = past.body
    aged = {
        **dict(zip(Characters.characteristics, body.scores, strict=True)),
        **dict(zip(Characters.aging_points, body.points, strict=True)),
        Characters.decrepitude_points: body.decrepitude_points,
    }
    cells: Cells = {
        Characters.apparent_age: past.apparent_age,
        **{column: model[column] for column in CHARACTERS.inputs if column in model},
        **{column: value for column, value in aged.items() if value != model[column]},
        Characters.name: name,
    }
    row = campaign.add(campaign.new_row(CHARACTERS.name, cells, Place(name)))
    for ability, standing in built.abilities.items():
        owned: Cells = {
            Abilities.character: name,
            Abilities.ability: ability,
            Abilities.xp: standing.xp,
            Abilities.affinity: YES if standing.affinity else None,
        }
        campaign.add(campaign.new_row(ABILITIES.name, owned, Place(name)))
    warn_if_spared(campaign, row, past.spared_at)
    return row


def warn_if_spared(campaign: Campaign, recruit: Row, age: int | None) -> None:
    """Warn if aging was stopped short.

    `age` is that at which the dice would have killed a recruit before they joined, if they would.
    """
    if age:
        campaign.warn(recruit, None, f"would have died of old age at {age}, so gained no aging points from then on")
