"""Aging rolls, their odds, and the quick chart."""

from fractions import Fraction
from typing import Annotated

from offseason_addin.functions.ars_magica.aging_tables import AgingChart, AgingTable, CrisisTable
from offseason_addin.functions.ars_magica.arguments import PRINTED_RULES, Age, Settings
from offseason_addin.worksheet import blame, choice, example, flag, function, whole
from offseason_rules.ars_magica.character import aging, aging_odds
from offseason_rules.ars_magica.character.aging_chart import CHART, chart_points
from offseason_rules.ars_magica.character.scores import score_of
from offseason_rules.core.arithmetic import band
from offseason_rules.core.journal import RuleError

# The work grows with every year, and Excel waits for the answer.
_LONGEST_LIFE = 200

Conditions = Annotated[int, whole("The Living Conditions modifier. Higher is healthier.", least=-99, most=99)]
Longevity = Annotated[int, whole("The Longevity Ritual's strength, as a positive number.", least=0, most=99)]


@function(example(40, gives=4), example(61, 2, 3, gives=2))
def ARM_AGING_SCORE(age: Age, living_conditions: Conditions = 0, longevity: Longevity = 0) -> int:
    """What is added to the die in an aging roll.

    In all the aging functions, count a Virtue's modifier as part of Living Conditions. For example, Faerie Blood
    takes 1 from the aging total, so add 1 to Living Conditions.
    """
    return aging.aging_score(age, living_conditions, longevity)


@function(
    example(40, 0, gives="looks a year older"),
    example(45, 8, gives="crisis", note="The total is 13."),
    example(52, 12, gives="1 point each in Str and Sta"),
    example(30, 8, gives="no roll before 35"),
)
def ARM_AGING_RESULT(
    age: Age,
    die: Annotated[int, whole("The stress die's value, after any doubling.", least=0)],
    living_conditions: Conditions = 0,
    longevity: Longevity = 0,
    settings: Settings = PRINTED_RULES,
    aging_table: AgingTable = aging.AGING_TABLE,
) -> str:
    """What a player's aging die does to their character."""
    young = age < settings.aging_starts
    if young and not longevity:
        return f"no roll before {settings.aging_starts}"
    return str(aging.aging_result(die + aging.aging_score(age, living_conditions, longevity), young, aging_table))


@function(
    example(45, 5, 2, gives="a week in bed", note="The total is 2 + 5 + 1."),
    example(60, 15, 8, gives="serious illness: Stamina roll against 6, or Creo Corpus 25"),
    example(80, 30, 10, gives="terminal illness: Creo Corpus 40"),
)
def ARM_CRISIS_RESULT(
    age: Age,
    decrepitude_points: Annotated[int, whole("Their Decrepitude Points, including those from this crisis.", least=0)],
    die: Annotated[int, whole("What the simple die showed.", least=1, most=10)],
    crisis_table: CrisisTable = aging.CRISIS_TABLE,
) -> str:
    """What a crisis is, and what it takes to survive it."""
    crisis = band(crisis_table, die + aging.crisis_score(age, score_of(decrepitude_points)))
    cures = [f"Stamina roll against {crisis.ease}"] if crisis.ease is not None else []
    cures += [f"Creo Corpus {crisis.spell_level}"] if crisis.spell_level is not None else []
    return f"{crisis.name}: {', or '.join(cures)}" if cures else crisis.name


@function(
    example(40, gives=0.1269, places=4),
    example(55, 1, 2, gives=0.0269, places=4, note="The Aging Score is 3."),
    example(30, gives=0, note="Nobody has a crisis before aging starts."),
)
def ARM_CRISIS_CHANCE(
    age: Age,
    living_conditions: Conditions = 0,
    longevity: Longevity = 0,
    settings: Settings = PRINTED_RULES,
    aging_table: AgingTable = aging.AGING_TABLE,
) -> Fraction:
    """The chance of an aging crisis in the year that a character reaches this age, if you roll for aging."""
    if age < settings.aging_starts:
        return Fraction(0)
    return aging_odds.crisis_chance(aging.aging_score(age, living_conditions, longevity), aging_table)


@function(
    example(20, 34, gives=1),
    example(
        39,
        40,
        gives=0.9975,
        places=4,
        note="The crisis chance is 0.1269; one crisis in ten needs a roll, and one roll in five fails.",
    ),
)
def ARM_LIVING_CHANCE(
    age: Annotated[int, whole("Their age at their last aging roll.", least=0, most=_LONGEST_LIFE)],
    to_age: Annotated[int, whole("The age whose aging roll they must survive.", least=0, most=_LONGEST_LIFE)],
    living_conditions: Conditions = 0,
    longevity: Longevity = 0,
    stamina: Annotated[int, whole("Stamina, with any bonus to survive a crisis.", least=-20, most=20)] = 0,
    decrepitude_points: Annotated[int, whole("The Decrepitude Points so far.", least=0)] = 0,
    settings: Settings = PRINTED_RULES,
    aging_table: AgingTable = aging.AGING_TABLE,
    crisis_table: CrisisTable = aging.CRISIS_TABLE,
) -> Fraction:
    """The chance that a character is neither dead nor dying of old age at a later age, if you roll for aging.

    It assumes that Stamina does not fall, that no magic heals a crisis, and that nobody renews a Longevity Ritual.
    """
    with blame("to_age"):
        if to_age < age:
            raise RuleError(f"must be {age} or more, because that is their age now")
    return aging_odds.chance_of_living(
        age,
        to_age,
        living_conditions=living_conditions,
        longevity=longevity,
        stamina=stamina,
        decrepitude_points=decrepitude_points,
        starts=settings.aging_starts,
        table=aging_table,
        crises=crisis_table,
    )


@function(example(45, gives=5), example(45, "harsh", gives=6), example(45, "harsh", 0, 0, True, gives=17))
def ARM_CHART_POINTS(
    age: Age,
    method: Annotated[
        str,
        choice(
            "The column of the chart: mild, average or harsh. Blank is the one in Settings, or else average.",
            list(CHART),
        ),
    ] = "",
    living_conditions: Conditions = 0,
    longevity: Longevity = 0,
    crises: Annotated[bool, flag("TRUE to count the chart's crises too.")] = False,
    settings: Settings = PRINTED_RULES,
    aging_chart: AgingChart = CHART,
) -> int:
    """The total aging points that the Aging Chart gives by an age, if you use it in place of dice."""
    modifier = aging.aging_score(0, living_conditions, longevity)
    column = aging_chart.get(method or settings.aging, aging_chart["average"])
    return chart_points(age, column, modifier, settings.aging_starts, crises)
