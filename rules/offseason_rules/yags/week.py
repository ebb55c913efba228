"""One week of a run, as the Activities see it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from offseason_rules.core.dice import Dice
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.study import DIE
from offseason_rules.yags.world import World


@dataclass(slots=True)
class Week:
    """One week, as everyone in it finds it.

    `has_plans` says whether a character has a plan that takes this week. `classes` has each teacher's students.

    `typed_dice` holds the die that each player rolled, until a roll of their character's takes it.
    """

    number: int
    world: World
    dice: Dice
    library: Library
    lives: Mapping[str, Life]
    has_plans: Callable[[Life], bool]
    classes: Counter[str] = field(default_factory=Counter)
    typed_dice: dict[str, int] = field(default_factory=dict)

    def roll(self, life: Life, subject: str, modifier: int) -> tuple[int, str]:
        """A character's d20 for the week, and how the working shows it with its modifier."""
        typed = self.typed_dice.pop(life.name, None)
        die = typed or self.dice.roller(life.name, self.number, subject).roll(DIE)
        shown = f"typed die {die}" if typed else f"die {die}"
        if modifier > 0:
            shown += f" + {modifier}"
        elif modifier < 0:
            shown += f" − {-modifier}"
        return die, shown
