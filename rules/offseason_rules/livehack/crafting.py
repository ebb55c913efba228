"""Crafting one rating of an item, and breaking it."""

from dataclasses import dataclass
from fractions import Fraction

from offseason_rules.livehack.contest import chance, succeeds


def is_broken(rating: int) -> bool:
    return rating < 0


@dataclass(frozen=True, slots=True)
class Crafting:
    """The figures of crafting: the opposition has `step` for each point aimed at, and each full `miss` loses one."""

    step: int = 5
    miss: int = 5

    def opposition(self, rating: int) -> int:
        return self.step * (rating + 1)

    def rating_after(self, rating: int, margin: int) -> int:
        if succeeds(margin):
            return rating + 1
        missed_by = -margin
        return rating - missed_by // self.miss

    def success_chance(self, bonus: int, rating: int, rolling: int = 2) -> Fraction:
        return chance(bonus - self.opposition(rating), rolling)

    def loss_chance(self, bonus: int, rating: int, points: int, rolling: int = 2) -> Fraction:
        """The chance of losing this many points or more."""
        return 1 - chance(bonus - self.opposition(rating) + self.miss * points - 1, rolling)

    def break_chance(self, bonus: int, rating: int, rolling: int = 2) -> Fraction:
        return self.loss_chance(bonus, rating, rating + 1, rolling)

    def outcomes(self, bonus: int, rating: int, rolling: int = 2) -> dict[int, Fraction]:
        """The chance of each rating afterwards, from the best down. −1 stands for every way of breaking."""
        losing = [self.loss_chance(bonus, rating, points, rolling) for points in range(1, rating + 2)]
        at_most = [Fraction(1), 1 - self.success_chance(bonus, rating, rolling), *losing, Fraction(0)]
        return {rating + 1 - step: at_most[step] - at_most[step + 1] for step in range(rating + 3)}


def crafting_bonus(general: int | None, skill: int | None, attribute: int) -> int | None:
    """The better of a crafter's bonus for any item, and their rating in this item's craft skill plus its attribute.

    Either is None if they lack it. With neither they cannot craft.
    """
    from_skill = None if skill is None else skill + attribute
    return max((bonus for bonus in (general, from_skill) if bonus is not None), default=None)
