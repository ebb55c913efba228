"""The yearly aging roll, Decrepitude and crises."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from offseason_rules.ars_magica.character.scores import score_of, xp_to_next
from offseason_rules.core.arithmetic import band, divide_up
from offseason_rules.core.dice import Roller

CHARACTERISTICS = ("Int", "Per", "Pre", "Com", "Str", "Sta", "Dex", "Qik")
ANY = "any"
AGING_STARTS = 35
DEADLY_DECREPITUDE = 5
# The most that an aging total counts for when a Longevity Ritual makes someone young roll.
YOUNG_TOTAL = 9


@dataclass(frozen=True, slots=True)
class AgingResult:
    looks_older: bool = True
    points: tuple[str, ...] = ()
    crisis: bool = False

    def __str__(self) -> str:
        if self.crisis:
            return "crisis"
        if self.points == (ANY,):
            return "1 point in any Characteristic"
        if self.points:
            amount = "1 point each" if len(self.points) > 1 else "1 point"
            return f"{amount} in {' and '.join(self.points)}"
        return "looks a year older" if self.looks_older else "looks no older"


@dataclass(frozen=True, slots=True)
class Crisis:
    """With a spell level and no ease factor, there is no roll: only magic can help."""

    name: str
    ease: int | None = None
    spell_level: int | None = None


AgingTable = tuple[tuple[int, AgingResult], ...]
CrisisTable = tuple[tuple[int, Crisis], ...]

AGING_TABLE: AgingTable = (
    (2, AgingResult(looks_older=False)),
    (3, AgingResult()),
    (10, AgingResult(points=(ANY,))),
    (13, AgingResult(crisis=True)),
    (14, AgingResult(points=("Qik",))),
    (15, AgingResult(points=("Sta",))),
    (16, AgingResult(points=("Per",))),
    (17, AgingResult(points=("Pre",))),
    (18, AgingResult(points=("Str", "Sta"))),
    (19, AgingResult(points=("Dex", "Qik"))),
    (20, AgingResult(points=("Com", "Pre"))),
    (21, AgingResult(points=("Int", "Per"))),
    (22, AgingResult(crisis=True)),
)
CRISIS_TABLE: CrisisTable = (
    (8, Crisis("a week in bed")),
    (9, Crisis("a month in bed")),
    (15, Crisis("minor illness", 3, 20)),
    (16, Crisis("serious illness", 6, 25)),
    (17, Crisis("major illness", 9, 30)),
    (18, Crisis("critical illness", 12, 35)),
    (19, Crisis("terminal illness", None, 40)),
)


@dataclass(frozen=True, slots=True)
class Body:
    """Characteristics and their aging points, in the order of CHARACTERISTICS."""

    scores: tuple[int, ...] = (0,) * len(CHARACTERISTICS)
    points: tuple[int, ...] = (0,) * len(CHARACTERISTICS)
    decrepitude_points: int = 0

    @property
    def decrepitude(self) -> int:
        return score_of(self.decrepitude_points)

    def score(self, characteristic: str) -> int:
        return self.scores[CHARACTERISTICS.index(characteristic)]


def aging_score(age: int, living_conditions: int = 0, longevity: int = 0, modifier: int = 0) -> int:
    """The aging total without its die."""
    return divide_up(age, 10) - living_conditions - longevity + modifier


def aging_result(total: int, young: bool = False, table: AgingTable = AGING_TABLE) -> AgingResult:
    return band(table, min(total, YOUNG_TOTAL) if young else total)


def stress_die(roller: Roller) -> int:
    """0 to 9, where a 1 doubles the next roll, on which a 0 is 10."""
    face = roller.roll(10) % 10
    multiplier = 1
    while face == 1:
        multiplier *= 2
        face = roller.roll(10)
    return face * multiplier


def points_due(result: AgingResult, decrepitude_points: int) -> tuple[str, ...]:
    """Where a result's aging points go. A crisis brings enough for the next Decrepitude score."""
    return (ANY,) * xp_to_next(decrepitude_points) if result.crisis else result.points


def add_points(body: Body, targets: Iterable[str], unaging: bool = False) -> Body:
    """Add aging points one at a time. A free point goes where there is most room before a drop."""
    targets = tuple(targets)
    worn = body.decrepitude_points + len(targets)
    if unaging:
        return replace(body, decrepitude_points=worn)
    scores, points = list(body.scores), list(body.points)
    for target in targets:
        if target == ANY:
            # Among equals the highest score takes it, which spares what is already weak.
            ranks = [(abs(score) - held, score) for score, held in zip(scores, points, strict=True)]
            at = ranks.index(max(ranks))
        else:
            at = CHARACTERISTICS.index(target)
        points[at] += 1
        if points[at] > abs(scores[at]):
            scores[at] -= 1
            points[at] = 0
    return Body(tuple(scores), tuple(points), worn)


def crisis_score(age: int, decrepitude: int) -> int:
    """The crisis total without its simple die."""
    return divide_up(age, 10) + decrepitude


class CrisisOutcome(NamedTuple):
    crisis: Crisis
    survived: bool
    working: str


def face_crisis(age: int, body: Body, bonus: int, roller: Roller, table: CrisisTable = CRISIS_TABLE) -> CrisisOutcome:
    """Roll a crisis for a body that has already taken its new Decrepitude."""
    die, score = roller.roll(10), crisis_score(age, body.decrepitude)
    crisis = band(table, die + score)
    working = f"die {die} + {score} = {die + score}, {crisis.name}"
    if crisis.ease is None:
        return CrisisOutcome(crisis, crisis.spell_level is None, working)
    die = stress_die(roller)
    if die == 0 and roller.roll(10) == 10:
        return CrisisOutcome(crisis, False, f"{working}; the Stamina roll botched")
    total = die + body.score("Sta") + bonus
    return CrisisOutcome(crisis, total >= crisis.ease, f"{working}; Stamina roll {total} against {crisis.ease}")
