"""What a forecast asks in Learning Points: when each row of a Routine reaches its Skill Level."""

from collections.abc import Iterator, Sequence

from offseason_rules.learning_points.levels import skill_level
from offseason_rules.learning_points.world import Character, Task, World
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.forecasting import routines_ahead
from offseason_templates.games.learning_points.roster import SKILLS, Skills
from offseason_templates.schema.forecasting import CellKey, Forecasting, Milestone, aims_question


def aims(campaign: Campaign) -> Iterator[Milestone]:
    """For each skill of a Routine or package, its Until, or else the next Skill Level."""
    world: World = campaign.loaded
    planned = {(plan.who, plan.task.skill) for plan in world.plans}
    for character in (each for each in world.characters if each.active):
        name, routine = character.name, character.routine or ""
        ahead = routines_ahead(routine, world.routines, world.packages)
        tasks = [task for its_tasks in ahead for task in its_tasks if task.instructor != name]
        for skill in dict.fromkeys(task.skill for task in tasks):
            now = skill_level(character.points.get(skill, 0), world.rules)
            going_on = [task for task in tasks if task.skill == skill and (task.until is None or task.until > now)]
            is_planned = (name, skill) in planned or (routine, skill) in planned
            if going_on:
                for level in sorted({task.until for task in going_on if task.until}) or [now + 1]:
                    yield _aim(world, character, going_on, level, is_planned)


def _aim(world: World, character: Character, tasks: Sequence[Task], level: int, is_planned: bool) -> Milestone:
    skill, table = tasks[0].skill, world.rules.skill_levels
    what = f"{skill} {level}"
    points = next((points for listed, points in table if listed >= level), None)
    if points is None:
        return Milestone(character.name, what, (), 0, f"the Skill Levels table has no level {level}")
    barrier = None if is_planned else _barrier(character, [task for task in tasks if (task.until or level) >= level])
    cell = CellKey(SKILLS.name, (character.name, skill), Skills.lp.header)
    return Milestone(character.name, what, (cell,), points, barrier)


def _barrier(character: Character, tasks: Sequence[Task]) -> str | None:
    if character.mental_total < 1:
        return f"no roll can succeed with a Mental Total of {character.mental_total}"
    if all(task.lacks for task in tasks):
        return f"needs {tasks[0].lacks}: put yes in Equipped"
    return None


FORECASTING = Forecasting(questions=(aims_question(aims),), idle_news=("did not train",))
