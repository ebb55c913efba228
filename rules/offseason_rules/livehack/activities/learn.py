"""Being taught a skill on a retreat."""

from collections.abc import Iterator, Sequence

from offseason_rules.core.activities import Gain, Limit, Objection
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold
from offseason_rules.livehack.activities.base import RoomActivity
from offseason_rules.livehack.delver import Delver
from offseason_rules.livehack.facts import Facts
from offseason_rules.livehack.party import Plan
from offseason_rules.livehack.specialties import broad, is_specialty
from offseason_rules.livehack.visit import Visit


class Learn(RoomActivity):
    name = "learn"
    told = "was taught {subject} by {source}"
    help = "On the next retreat, the skill or specialty under Subject becomes known at 0. With is the teacher."
    order = 30
    needs = ("Subject", "With")
    waits_for_retreat = True
    gives_skill = True
    limits = (Limit("one lesson is enough", "Subject", for_each="Subject"),)
    gains = (Gain("known at 0", when="has subject"),)
    attempt = "learn"

    def objections(self, plan: Plan, facts: Facts) -> Iterator[Objection]:
        pupil, skill, teacher = plan.who, plan.subject, plan.other
        if not facts.is_skill(skill):
            yield Objection("Subject", f"{skill} is an item, and only skills are taught")
        elif teacher == pupil:
            yield Objection("With", "nobody can teach themselves")
        elif facts.knows(pupil, skill):
            yield Objection("Subject", f"{pupil} knows {skill} already", is_warning=True)
        elif not facts.will_know(teacher, skill):
            yield Objection("With", f"{teacher} does not know {skill}", is_warning=True)

    def choose(self, plans: Sequence[Plan]) -> Sequence[Plan]:
        """Every lesson. A skill sorts before its specialties, so both can be learned on one retreat."""
        return sorted(plans, key=lambda plan: fold(plan.subject))

    def play(self, delver: Delver, plan: Plan, visit: Visit) -> None:
        skill = plan.subject
        if fold(skill) in delver.skills:
            if plan.who == delver.name:
                raise RuleError(f"they know {skill} already")
            # A Routine's lesson is meant for those on it who lack the skill.
            return
        teacher = visit.delver(plan.other)
        if not teacher.active:
            raise RuleError(f"their teacher of {skill} is no longer with the party")
        # Nobody passes on what they were just taught, so it does not matter who goes first.
        if fold(skill) not in teacher.skills or (teacher.name, fold(skill)) in visit.just_learned:
            raise RuleError(f"their teacher did not know {skill} when the retreat began")
        if is_specialty(skill) and fold(broad(skill)) not in delver.skills:
            raise RuleError(f"they must know {broad(skill)} before {skill}")
        name = teacher.skills[fold(skill)].name
        delver.set_skill(visit.room, name, 0, f"taught by {teacher.name}: known at 0")
        delver.tell(visit.room, f"learned {name} from {teacher.name}")
        visit.just_learned.add((delver.name, fold(skill)))
