"""What a forecast asks in YAGS: when each step of a Routine reaches its level, or why it never will."""

from collections.abc import Iterator, Sequence

from offseason_rules.core.journal import Journal, RuleError
from offseason_rules.yags.activities.registry import PURSUITS
from offseason_rules.yags.attributes import EMPATHY, INTELLIGENCE, WILL
from offseason_rules.yags.levels import Score
from offseason_rules.yags.library import Library
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week
from offseason_rules.yags.world import Task, World
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.forecasting import routines_ahead
from offseason_templates.games.yags.roster import CHARACTERS, SKILLS, Skills
from offseason_templates.schema.forecasting import CellKey, Forecasting, Milestone, aims_question


def aims(campaign: Campaign) -> Iterator[Milestone]:
    """For each subject of a Routine or package, the level of each step that is still to be finished."""
    today = _Today(campaign)
    for life in today.active:
        steps = [step for step in today.steps(life) if not PURSUITS[step.activity].is_over(life, step)]
        for subject in dict.fromkeys(step.subject for step in steps):
            own = [step for step in steps if step.subject == subject]
            levels = {level for step in own if (level := step.until or today.limit(life, step))}
            if subject in life.attributes:
                cell = CellKey(CHARACTERS.name, (life.name,), subject)
            else:
                cell = CellKey(SKILLS.name, (life.name, subject), Skills.level.header)
            for level in sorted(levels) or [life.level(subject) + 1]:
                yield Milestone(life.name, f"{subject} {level}", (cell,), level, today.barrier(life, own, level))


class _Today:
    """The campaign as it stands, on which the rules are asked what a step would allow. No die is thrown."""

    def __init__(self, campaign: Campaign) -> None:
        world: World = campaign.loaded
        lives = {each.name: Life(each, world.rules, Journal()) for each in world.characters}
        self.active = [life for life in lives.values() if life.active]
        self._week = Week(campaign.now + 1, world, campaign.dice, Library(world), lives, lambda life: False)
        self._planned: dict[str | None, set[str]] = {}
        for plan in world.plans:
            self._planned.setdefault(plan.who, set()).add(plan.task.subject)
        self._unwritten = {plan.task.source for plan in world.plans} - {book.title for book in world.books}
        self._unwritten -= {*lives, *(teacher for teacher, _ in world.hired)}

    def steps(self, life: Life) -> Sequence[Task]:
        world = self._week.world
        ahead = routines_ahead(life.routine, world.routines, world.packages)
        return list(dict.fromkeys(step for routine in ahead for step in routine))

    def limit(self, life: Life, step: Task) -> int | None:
        """The level of a step's teacher or book, if they can learn from it now."""
        try:
            return PURSUITS[step.activity].option(life, step, self._week).limit
        except RuleError:
            return None

    def barrier(self, life: Life, steps: Sequence[Task], aim: int) -> str | None:
        """Why these steps, which share a subject, stall on the way to a level."""
        if self._may_change(life, steps):
            return None
        subject = steps[0].subject
        scores = life.attributes if subject in life.attributes else life.skills
        today = life.score(subject)
        try:
            for level in range(today.level, aim):
                scores[subject] = Score(level)
                obstacles = [self._obstacle(life, step) for step in steps if step.until is None or level < step.until]
                if obstacles and all(obstacles):
                    return obstacles[-1]
            return None
        finally:
            scores[subject] = today

    def _obstacle(self, life: Life, step: Task) -> str | None:
        try:
            PURSUITS[step.activity].option(life, step, self._week)
        except RuleError as obstacle:
            return str(obstacle)
        return None

    def _may_change(self, life: Life, steps: Sequence[Task]) -> bool:
        """Whether something that is already entered may lift a barrier: a plan, a better mind, or a better source."""
        subject = steps[0].subject
        helpful = {WILL, EMPATHY, INTELLIGENCE} if subject in life.attributes else {INTELLIGENCE}
        if subject in self._plans_of(life) or (helpful - {subject}) & self._subjects_of(life):
            return True
        teachers = (self._week.lives[step.source] for step in steps if step.source in self._week.lives)
        improves_lessons = {subject, EMPATHY, self._week.world.teach}
        if any(teacher.active and improves_lessons & self._subjects_of(teacher) for teacher in teachers):
            return True
        return any(step.source and step.source in self._unwritten for step in steps)

    def _plans_of(self, life: Life) -> set[str]:
        return self._planned.get(life.name, set()) | self._planned.get(life.routine, set())

    def _subjects_of(self, life: Life) -> set[str]:
        """All that they will work on, by plan or by Routine. Teaching a class is not work on its subject."""
        return self._plans_of(life) | {step.subject for step in self.steps(life) if step.source != life.name}


FORECASTING = Forecasting(
    questions=(aims_question(aims),),
    idle_news=("had nothing left to study", "did not study"),
)
