"""Exact odds for any total that only rises, by a chance amount each period."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

# The number of equally likely ways to gain each amount, 0 included.
Ways = Mapping[int, int]


class Odds(NamedTuple):
    """What a roll may add to a subject, as the chance of each amount. `breaks` is the chance of losing the item."""

    subject: str
    chances: Mapping[int, Fraction]
    unit: str = ""
    breaks: Fraction | None = None

    @classmethod
    def from_ways(cls, subject: str, ways: Ways, unit: str = "") -> "Odds":
        total = sum(ways.values())
        return cls(subject, {gain: Fraction(count, total) for gain, count in ways.items()}, unit)

    @property
    def mean(self) -> Fraction:
        return sum((gain * chance for gain, chance in self.chances.items()), Fraction(0))

    @property
    def of_gain(self) -> Fraction:
        return sum((chance for gain, chance in self.chances.items() if gain > 0), Fraction(0))


def successes(rolls: int, chance: Fraction) -> Ways:
    """How many of some rolls succeed."""
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    if not miss:
        return {**dict.fromkeys(range(rolls), 0), rolls: 1}
    # Each count follows from the one before, which is far quicker than working out its powers afresh.
    ways = {0: miss**rolls}
    for count in range(rolls):
        ways[count + 1] = ways[count] * (rolls - count) * hit // ((count + 1) * miss)
    return ways


def mean_gain(ways: Ways) -> Fraction:
    return Fraction(sum(gain * count for gain, count in ways.items()), sum(ways.values()))


def chance_of_gain(ways: Ways) -> Fraction:
    return 1 - Fraction(ways.get(0, 0), sum(ways.values()))


def mean_periods(start: int, goal: int, ways_at: Callable[[int], Ways]) -> Fraction | None:
    """The mean periods until the total reaches `goal`, or None if it can stall for ever on the way."""
    ways: dict[int, Ways] = {}
    reached = {start}
    for total in range(start, goal):
        if total in reached:
            ways[total] = {gain: count for gain, count in ways_at(total).items() if count}
            if not any(ways[total]):
                return None
            reached.update(total + gain for gain in ways[total])
    # Reducing each step's fraction would take far longer than all the rest. So the mean from a total is
    # kept as a numerator over the product of the `moving` ways from that total up to the goal.
    numerators: dict[int, int] = {}
    moving: dict[int, int] = {}
    denominator = 1
    for total, here in reversed(ways.items()):
        onward = 0
        for gain in range(min(max(here), goal - 1 - total), 0, -1):
            onward = onward * moving.get(total + gain, 1) + here.get(gain, 0) * numerators.get(total + gain, 0)
        numerators[total] = sum(here.values()) * denominator + onward
        moving[total] = sum(here.values()) - here.get(0, 0)
        denominator *= moving[total]
    return Fraction(numerators.get(start, 0), denominator)


def chance_within(periods: int, start: int, goal: int, ways_at: Callable[[int], Ways]) -> Fraction:
    """The chance of reaching `goal` in so many periods. The ways must add up to the same at every total."""
    ways = [ways_at(total) for total in range(start, goal)]
    if not ways:
        return Fraction(1)
    # The paths to each total short of the goal, counted from the start. Neighbouring gains mostly come in as many ways
    # as each other, so a period notes only where that number steps up or down, and then adds the steps up.
    steps = [[(at + gain, by) for gain, by in _steps(each) if at + gain < len(ways)] for at, each in enumerate(ways)]
    short = [1] + [0] * (len(ways) - 1)
    for _ in range(periods):
        changes = [0] * len(ways)
        for paths, onward in zip(short, steps, strict=True):
            if paths:
                for at, by in onward:
                    changes[at] += paths * by
        short = list(accumulate(changes))
    return 1 - Fraction(sum(short), sum(ways[0].values()) ** periods)


def _steps(ways: Ways) -> list[tuple[int, int]]:
    """Each gain whose number of ways differs from that of one less, and by how much."""
    differences = ((gain, ways.get(gain, 0) - ways.get(gain - 1, 0)) for gain in range(max(ways) + 2))
    return [(gain, by) for gain, by in differences if by]
