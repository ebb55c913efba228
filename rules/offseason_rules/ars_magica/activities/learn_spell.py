"""Being taught spells."""

from collections.abc import Iterator
from dataclasses import replace

from offseason_rules.ars_magica.activities.base import Holds, Meeting
from offseason_rules.ars_magica.activities.invent import work_on
from offseason_rules.ars_magica.activities.lab_work import IN_THE_LAB, Bench, LabSeason
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.directory import Directory
from offseason_rules.ars_magica.covenant.life import Life
from offseason_rules.ars_magica.covenant.saga import Plan
from offseason_rules.ars_magica.covenant.task import Task
from offseason_rules.ars_magica.covenant.teachers import TEACHING
from offseason_rules.ars_magica.laboratory.inventing import Lesson, check_lessons
from offseason_rules.ars_magica.laboratory.lab_total import Guide, Project, Work, lab_total
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.core.activities import Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold


class LearnSpell(LabSeason, Meeting):
    name = "learn spell"
    told = "was taught {subject}[ by {source}]"
    help = (
        "The magus in Source teaches the spell in Subject, or several with semicolons between them. "
        "With no Source, Amount is an outsider's Lab Total."
    )
    spellings = ("learn spells",)
    needs = ("Subject",)
    takes = ("Source", "Amount", *IN_THE_LAB)
    gm_only_cells = LabSeason.gm_only_cells | {"Amount": "only the GM sets a teacher's Lab Total"}
    order = 210
    subject_lists_spells = True
    source_holds = Holds.TEACHER_OR_BOOK
    hosting = "teaching spells"

    def objections(self, plan: Plan, directory: Directory) -> Iterator[Objection]:
        yield from super().objections(plan, directory)
        if plan.source and fold(plan.source) not in directory.roster:
            cure = "For a lab text, use invent. For an outsider, clear this cell and put their Lab Total in Amount."
            yield Objection("Source", f"learn spell needs a teacher from Characters. {cure}")
        elif not plan.source and plan.amount is None:
            yield Objection("Source", "learn spell needs a teacher in Source, or their Lab Total in Amount")
        elif plan.source in plan.who:
            yield Objection("Source", f"{plan.source} cannot be their own teacher")

    def admit(self, life: Life, task: Task, covenant: Covenant) -> None:
        _lessons(Bench(life, task, covenant))

    def perform(self, life: Life, task: Task, covenant: Covenant) -> None:
        bench = Bench(life, task, covenant)
        for spell, working in _lessons(bench).items():
            covenant.labs.learn(life, spell, f"taught by {task.source or 'an outsider'}: {working}")
            life.tell(f"was taught {spell}")
        covenant.labs.note_lesson(life, task.source)
        bench.warn_of_idle_terms()
        self.expose(life, task, covenant)

    def host(self, life: Life, task: Task, covenant: Covenant) -> None:
        covenant.expose(life, TEACHING, "exposure as a teacher")


def _lessons(bench: Bench) -> dict[Spell, str]:
    """The spells that are new to the pupil, each with its working. Raises RuleError if they cannot all be taught."""
    labs, task = bench.labs, bench.task
    named = labs.spell_list.spells(task.subject)
    spells = [spell for spell in named if spell not in bench.life.spells]
    if not spells:
        raise RuleError(f"already knows {task.subject}")
    teacher = bench.covenant.lives.get(task.source or "")
    if teacher and not teacher.active:
        raise RuleError(f"{teacher.name} no longer teaches")
    lessons, workings = [], {}
    for spell in spells:
        if teacher and spell not in teacher.spells:
            raise RuleError(f"{teacher.name} does not know {spell}")
        virtues = labs.standing(teacher).virtues if teacher else ()
        project = replace(bench.project(spell.arts, work_on(spell)), guide=Guide.TEACHER, others_virtues=virtues)
        total = bench.total(project)
        if teacher and task.amount is None:
            theirs = lab_total(
                labs.magus(teacher), labs.lab(teacher), Project(spell.arts, Work.TEACHING, Guide.OWN_TEXT)
            )
            teacher_total, teacher_working = theirs.value, f"{teacher.name}'s Lab Total {theirs.working}"
        else:
            teacher_total, teacher_working = task.amount or 0, f"the teacher's {task.amount}"
        lessons.append(Lesson(spell, total.value, teacher_total))
        workings[spell] = f"Lab Total {total.working}; {teacher_working}"
    check_lessons(lessons)
    return workings
