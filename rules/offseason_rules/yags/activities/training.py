"""Training an attribute: a check for 1 XP after each month."""

from collections.abc import Iterator

from offseason_rules.core.activities import Objection
from offseason_rules.core.odds import Odds
from offseason_rules.yags import attributes
from offseason_rules.yags.activities.base import Option, Outgrown, Pursuit
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.house_rules import HouseRules
from offseason_rules.yags.life import Life
from offseason_rules.yags.odds import training_chance
from offseason_rules.yags.study import DIE
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Plan, Task


class Training(Pursuit):
    name = "training"
    told = "trained {subject}"
    help = (
        "Training in the attribute under Subject. Each month of it earns a check for 1 XP. If Weeks is blank, it "
        "lasts a month."
    )
    needs = ("Subject",)
    takes = ("Weeks", "Modifier", "Equipped")
    order = 40

    def usual_weeks(self, rules: HouseRules) -> int:
        return rules.training_weeks

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        subject = plan.task.subject
        if not facts.is_attribute(subject):
            yield Objection("Subject", f"{subject} cannot be trained: training is for attributes. Use study or lesson.")
        elif not facts.can_be_trained(subject):
            yield Objection("Subject", f"{subject} cannot be trained")

    def option(self, life: Life, task: Task, week: Week) -> Option:
        level, tested = life.level(task.subject), attributes.tested_attribute(task.subject, life.level)
        best = attributes.check_total(life.level(tested), DIE, task.modifier)
        if best < attributes.training_target(level, week.world.rules):
            raise Outgrown(f"can never train {task.subject} past {level}")
        return Option(task)

    def spend(self, life: Life, option: Option, week: Week) -> str:
        subject, modifier, rules = option.task.subject, option.task.modifier, week.world.rules
        spent, month = life.training.get(subject, 0) + 1, rules.training_weeks
        why = f"trained {subject}: week {min(spent, month)} of {month}"
        life.training[subject] = spent if spent < month else 0
        life.record(week.number, "Training", subject, "Weeks", life.training[subject], why)
        if spent < month:
            return why
        tested = attributes.tested_attribute(subject, life.level)
        chance = training_chance(life.level(tested), life.level(subject), modifier, rules)
        life.journal.expect(lambda: Odds(subject, {1: chance, 0: 1 - chance}, "XP"))
        die, shown = week.roll(life, subject, modifier)
        total = attributes.check_total(life.level(tested), die, modifier)
        target = attributes.training_target(life.level(subject), rules)
        working = f"{tested} {life.level(tested)} × {attributes.CHECK_MULTIPLIER} + {shown} = {total} against {target}"
        if total < target:
            return f"{why}; {working}, no XP"
        life.gain(week.number, subject, 1, f"a month's training: {working}, 1 XP")
        return f"{subject}: 1 XP"
