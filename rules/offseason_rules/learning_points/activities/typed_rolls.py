"""Training rolls that a player made at the table."""

from collections.abc import Iterator

from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.learning_points.activities.base import TypedRolls
from offseason_rules.learning_points.life import Life
from offseason_rules.learning_points.month import Month, Outcome, outcome_of
from offseason_rules.learning_points.training import read_dice
from offseason_rules.learning_points.world import Task


class TypedDice(TypedRolls):
    name = "dice"
    help = "Dice lists the d100s that a player rolled for a Skill, such as 7 45 00. Any that are missing are rolled."
    needs = ("Skill", "Dice")
    order = 50

    def objections(self, task: Task) -> Iterator[Objection]:
        try:
            read_dice(task.dice)
        except RuleError as error:
            yield Objection("Dice", str(error))

    def outcome(self, life: Life, task: Task, rolls: int, month: Month) -> Outcome:
        typed = read_dice(task.dice)
        given = len(typed)
        if given != rolls:
            rest = "the last were not used" if given > rolls else "the rest were rolled"
            life.warn(month.number, f"had {rolls} rolls in {task.skill} and {given} typed, so {rest}")
        faces = [*typed, *month.throw(life, task.skill, rolls)[given:]] if given < rolls else list(typed[:rolls])
        return outcome_of(life, faces, "typed dice" if given >= rolls else f"dice, the first {given} typed,")


class Successes(TypedRolls):
    name = "successes"
    help = (
        "For a player who rolled their own dice in a Skill. Put the number of successes under Amount. It cannot "
        "count for more than the rolls that they had."
    )
    needs = ("Skill", "Amount")
    least_amount = 0
    order = 60

    def outcome(self, life: Life, task: Task, rolls: int, month: Month) -> Outcome:
        claimed = task.amount or 0
        if claimed > rolls:
            text = f"had {rolls} rolls in {task.skill}, so the {claimed} typed successes count as {rolls}"
            life.warn(month.number, text)
        return Outcome(min(claimed, rolls), f"{claimed} typed as successes")
