"""XP from an adventure."""

from collections.abc import Iterator, Sequence

from offseason_rules.ars_magica.activities.base import Activity
from offseason_rules.ars_magica.character.virtues import Way
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.legal_study import why_illegal
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.core.activities import Objection

MOST_ON_ONE_SUBJECT = 5


class Story(Activity):
    name = "story"
    told = "adventured[ ({source})]"
    help = "Amount XP in the Subject, from an adventure. It costs a season. Source may name the story."
    spellings = ("adventure",)
    needs = ("Subject",)
    takes = ("Amount", "Source")
    gm_only = "only the GM gives story awards"
    order = 10
    rows_a_season = 99
    is_award = True
    is_usual_award = True

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        if plan.amount is None:
            yield Objection("Amount", "story needs its XP in Amount")

    def season_objections(self, plans: Sequence[Plan], directory: Directory) -> Iterator[Objection]:
        for subject in dict.fromkeys(plan.subject for plan in plans if not plan.applied):
            xp = sum(plan.amount or 0 for plan in plans if plan.subject == subject)
            if xp > MOST_ON_ONE_SUBJECT:
                text = (
                    f"a story should put at most {MOST_ON_ONE_SUBJECT} points on {subject}, not {xp}. Given as typed."
                )
                yield Objection("Amount", text, is_warning=True)

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        year = task.plan.year if task.plan else life.year
        if reason := why_illegal(life, task.subject, Way.STORY):
            life.warn(f"{reason}, but the story award was given as typed")
        life.study(task.subject, Way.STORY, task.amount or 0, f"story of {year}", share=task.share)
        if year <= life.character.updated:
            life.warn(f"got a story award of {year} after that year had closed, so it cost no season")
