"""What a preview says of one thing that a character will do, and the words for it."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from offseason_rules.core.odds import Odds
from offseason_templates.campaign.rows import Row

DICE_DECIDE = "dice decide"


class Rise(NamedTuple):
    """A number that will change for certain, such as the XP of Bows. `scores` are before and after, if it has one."""

    subject: str
    column: str
    before: int
    after: int
    scores: tuple[int, int] | None = None

    @property
    def amount(self) -> int:
        return self.after - self.before

    @property
    def counted(self) -> str:
        """Such as "+4 XP" or "+1 Warping Point"."""
        is_one_point = abs(self.amount) == 1 and self.column.endswith("Points")
        return f"{self.amount:+} {self.column.removesuffix('s') if is_one_point else self.column}"

    def __str__(self) -> str:
        if self.scores == (self.before, self.after):
            name = self.subject or self.column
            return f"{name} {self.amount:+} (to {self.after})" if self.amount else f"{name} at {self.after}"
        text = f"{self.subject} {self.counted}".strip()
        if self.scores and self.scores[0] != self.scores[1]:
            text += f" (to {self.scores[1]})"
        return text


@dataclass
class Step:
    """`plan` is the row of Plans that asks for it, or None if it is routine. With no `season`, the period's close.

    `rises` and `progress`, such as that on a book, are certain. If it `is_left_to_dice` there may be `odds`.
    `troubles` say what will not go as planned. A step that `follows_dice` is worked out as if the character's
    earlier rolls had changed nothing.
    """

    character: str
    period: int
    season: str | None
    activity: str
    subject: str = ""
    source: str = ""
    plan: Row | None = None
    takes_time: bool = False
    rises: list[Rise] = field(default_factory=list)
    progress: list[str] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)
    is_refused: bool = False
    is_left_to_dice: bool = False
    odds: Odds | None = None
    follows_dice: bool = False
    # How many seasons or other periods it takes up.
    times: int = 0

    @property
    def what(self) -> str:
        """Such as "teaching: Latin (Brother Anselm)"."""
        text = f"{self.activity}: {self.subject}" if self.subject else self.activity
        return f"{text} ({self.source})" if self.source else text

    @property
    def gain(self) -> str:
        """Such as "Latin +11 XP (to 2)" or "Sword +1 XP at 45%". Empty if it gains nothing by itself."""
        parts = [*map(str, self.rises), *self.progress]
        if self.is_left_to_dice:
            parts.append(odds_text(self.odds) if self.odds else DICE_DECIDE)
        return "; ".join(parts)


def odds_text(odds: Odds) -> str:
    if not odds.of_gain:
        outlook = "no chance of a gain"
    elif max(gain for gain, chance in odds.chances.items() if chance) > 1:
        outlook = f"+{tenths(odds.mean)} {odds.unit} on average"
    else:
        outlook = f"+1 {odds.unit}".strip() + f" at {percent(odds.of_gain)}"
    if odds.breaks is not None:
        outlook += f", breaks at {percent(odds.breaks)}"
    elif odds.chances.get(-1):
        outlook += ", else -1"
    return f"{odds.subject} {outlook}"


def percent(chance: Fraction) -> str:
    """Halves are rounded up, as a spreadsheet rounds them."""
    return f"{int(100 * chance + Fraction(1, 2))}%"


def tenths(number: Fraction) -> str:
    return f"{int(10 * number + Fraction(1, 2)) / 10:g}"
