"""The odds of LiveHack's rolls, as native formulas."""

from fractions import Fraction
from math import lcm

from offseason_rules.livehack import contest
from offseason_rules.livehack.contest import SIDES
from offseason_templates.games.livehack.settings import LiveHackSettings
from offseason_templates.schema.formulas import is_yes, setting

# Odds are rounded to this, so that a spreadsheet and a run leave the very same number in a cell.
PLACES = 10
GM_ROLLS = f"IF({is_yes(setting(LiveHackSettings.gm_takes_zero.header))},0,1)"
# How many sides roll, where the player does.
ROLLING = f"1+{GM_ROLLS}"


def _pick(index: str, numbers: list[Fraction], denominator: int) -> str:
    return f"CHOOSE({index},{','.join(str(each * denominator) for each in numbers)})"


def _upset(gap: str, rolling: int) -> str:
    """The chance that the dice come to more than `gap`.

    For a gap of 12a + b this is exactly (first[b] + a × growth[b]) / 12^a, so the rules' own odds for
    two rounds of twelve give a formula with no table and no limit.
    """
    first = [contest.chance(-1 - rest, rolling) for rest in range(SIDES)]
    growth = [SIDES * contest.chance(-1 - rest - SIDES, rolling) - first[rest] for rest in range(SIDES)]
    denominator = lcm(*(each.denominator for each in (*first, *growth)))
    # CHOOSE drops the fraction of its index, as INT does that of the twelves.
    index, twelves = f"MOD({gap},{SIDES})+1", f"INT({gap}/{SIDES})"
    ways = _pick(index, first, denominator)
    if any(growth):
        ways += f"+{twelves}*{_pick(index, growth, denominator)}"
    # A spreadsheet's numbers end a little past 12^280.
    return f"({ways})/{denominator}/{SIDES}^MIN({twelves},200)"


def chance(net: str, rolling: str) -> str:
    """A formula for contest.chance.

    The dice favour neither side, so a lead of n is lost as often as one of −n − 1 is made up.
    """
    gap = f"ABS({net}+0.5)"
    return f"ROUND(ABS(IF({net}<0,0,1)-CHOOSE(1+{rolling},0,{_upset(gap, 1)},{_upset(gap, 2)})),{PLACES})"


def break_net(net: str, rating: str) -> str:
    """The net bonus whose chance of success is that of breaking the item."""
    return f"0-{net}-{setting(LiveHackSettings.crafting_miss.header)}*({rating}+1)"


def crafting_opposition(rating: str) -> str:
    return f"{setting(LiveHackSettings.crafting_step.header)}*({rating}+1)"
