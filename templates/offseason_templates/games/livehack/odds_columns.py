"""The calculated columns that show a roll's odds before it is made."""

from collections.abc import Callable
from fractions import Fraction

from offseason_rules.livehack.contest import chance, sides_rolling
from offseason_rules.livehack.improving import opposition
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.hidden_columns import hidden
from offseason_templates.games.livehack import formulas
from offseason_templates.games.livehack.settings import TAKE_ZERO, house_rules
from offseason_templates.schema.columns import Column, calculated

# Works out a whole number for a row, or None if the row has none.
Figure = Callable[[Campaign, Row], int | None]


def net_column(formula: str, compute: Figure) -> Column[int | None]:
    return calculated("Net", "The bonus less the opposition's.", formula, compute)


def improvement_net_column(bonus: Column[int | None], rating: Column[int]) -> Column[int | None]:
    """Net, for the roll after a room."""

    def net(campaign: Campaign, row: Row) -> int | None:
        own = campaign.value(row, bonus)
        return None if own is None else own - opposition(row[rating])

    return net_column(f'IF([@Bonus]="","",[@Bonus]-[@{rating.header}]-1)', net)


def improvement_chance_column(net: Column[int | None]) -> Column[float | None]:
    return chance_column("The chance that a roll after a room gains 1. Otherwise it loses 1.", net)


def chance_column(help_text: str, net: Column[int | None], rolling: str = formulas.ROLLING) -> Column[float | None]:
    """Chance, of success at this net bonus. `rolling` is a formula for the number of sides that roll."""

    def odds(campaign: Campaign, row: Row) -> Fraction | None:
        lead = campaign.value(row, net)
        return None if lead is None else chance(lead, sides_of(campaign, row))

    return _odds_column("Chance", help_text, "[@Net]", rolling, odds)


def break_net_column(net: Column[int | None], formula: str, crafted: Figure) -> Column[int | None]:
    """The hidden step of a `break_column`."""

    def lead_to_break(campaign: Campaign, row: Row) -> int | None:
        lead = campaign.value(row, net)
        if lead is None or (rating := crafted(campaign, row)) is None:
            return None
        return -lead - campaign.derived(house_rules).crafting.miss * (rating + 1)

    help_text = "The item breaks as often as a roll at this net bonus succeeds."
    return hidden(calculated("Break Net", help_text, f'IF([@Net]="","",{formula})', lead_to_break))


def break_column(
    help_text: str, net: Column[int | None], crafted: Figure, rolling: str = formulas.ROLLING
) -> Column[float | None]:
    """Break Chance. `crafted` gives the item's rating that is at stake, or None in a row that is not about crafting."""

    def odds(campaign: Campaign, row: Row) -> Fraction | None:
        lead = campaign.value(row, net)
        if lead is None or (rating := crafted(campaign, row)) is None:
            return None
        crafting = campaign.derived(house_rules).crafting
        return crafting.break_chance(lead + crafting.opposition(rating), rating, sides_of(campaign, row))

    return _odds_column("Break Chance", help_text, "[@Break Net]", rolling, odds)


def _odds_column(
    header: str, help_text: str, net: str, rolling: str, odds: Callable[[Campaign, Row], Fraction | None]
) -> Column[float | None]:
    def compute(campaign: Campaign, row: Row) -> float | None:
        exact = odds(campaign, row)
        return None if exact is None else float(round(exact, formulas.PLACES))

    return calculated(
        header, help_text, f'IF({net}="","",{formulas.chance(net, rolling)})', compute, number_format="0.0%"
    )


def sides_of(campaign: Campaign, row: Row) -> int:
    """How many sides roll dice for this row."""
    return sides_rolling(TAKE_ZERO in row, campaign.derived(house_rules).gm_takes_zero)
