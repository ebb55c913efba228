"""A season's meetings, such as classes: who gets a seat, and what it costs the host."""

from collections.abc import Mapping
from typing import NamedTuple

from offseason_rules.ars_magica.activities.base import Meeting
from offseason_rules.ars_magica.covenant.covenant import Covenant
from offseason_rules.ars_magica.covenant.task import Lesson, Task
from offseason_rules.ars_magica.play.timetable import Timetable
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold


class Class(NamedTuple):
    """Guests who name no season meet together: all for their first lesson of the year, then for their second."""

    host: str
    subject: str
    activity: str
    season: str
    turn: int


# A guest, and the position of the meeting among their tasks.
Seat = tuple[str, int]


def seated_tasks(covenant: Covenant, timetables: Mapping[str, Timetable]) -> dict[str, list[Task]]:
    """Everyone's tasks, with the duties of hosts added and the seats of guests filled in."""
    return _Seating(covenant, timetables).deal()


class _Seating:
    def __init__(self, covenant: Covenant, timetables: Mapping[str, Timetable]) -> None:
        self._covenant, self._timetables = covenant, timetables
        self._tasks = {name: timetable.tasks() for name, timetable in timetables.items()}
        self._guests = dict.fromkeys(name for name, tasks in self._tasks.items() for task in tasks if task.source)
        self._seats: dict[Seat, Lesson | RuleError] = {}
        self._cancelled: set[Class] = set()

    def deal(self) -> dict[str, list[Task]]:
        if not self._guests:
            return self._tasks
        classes = self._enrol()
        wanted = {each: self._task(classes[each][0]) for each in sorted(classes)}
        # Hosting can cost someone the season in which they were to be a guest. If that empties a
        # class, its own host gets the season back, and the seats are dealt again.
        while hosts := self._assign_duties(wanted):
            if not hosts.isdisjoint(self._guests):
                classes = self._enrol()
            empty = [each for each in wanted if each not in classes and each not in self._cancelled]
            if not empty:
                break
            del wanted[empty[0]]
        for each, guests in classes.items():
            is_held = each not in self._cancelled and (each in wanted or each.host not in self._timetables)
            self._seat(each, guests, is_held)
        for (name, at), seat in self._seats.items():
            self._tasks[name][at] = self._tasks[name][at]._replace(seat=seat)
        return self._tasks

    def _task(self, seat: Seat) -> Task:
        return self._tasks[seat[0]][seat[1]]

    def _enrol(self) -> dict[Class, list[Seat]]:
        classes: dict[Class, list[Seat]] = {}
        self._seats.clear()
        for name in self._guests:
            turns: dict[tuple[str, str, str], int] = {}
            for at, task in enumerate(self._tasks[name]):
                if not (task.source and isinstance(task.activity, Meeting)):
                    continue
                try:
                    task.activity.admit(self._covenant.lives[name], task, self._covenant)
                except RuleError as refusal:
                    # Its traceback would keep the whole run in memory, in a cycle, long after it is over.
                    self._seats[name, at] = refusal.with_traceback(None)
                    continue
                course = task.source, task.subject, task.activity.name
                if not task.season:
                    turns[course] = turns.get(course, 0) + 1
                when = (task.season, 0) if task.season else ("", turns[course])
                classes.setdefault(Class(*course, *when), []).append((name, at))
        return classes

    def _assign_duties(self, wanted: Mapping[Class, Task]) -> set[str]:
        """Book the hosts' seasons afresh, and return those whose tasks that may have changed."""
        self._cancelled.clear()
        hosts = {name for name, timetable in self._timetables.items() if timetable.duties}
        for name in hosts:
            self._timetables[name].duties.clear()
        for each, task in wanted.items():
            if not (timetable := self._timetables.get(each.host)):
                continue
            if timetable.is_free(task.season):
                timetable.duties.append(Task(task.activity, task.subject, season=task.season, is_hosting=True))
                hosts.add(each.host)
            else:
                self._cancelled.add(each)
        for name in hosts:
            self._tasks[name] = self._timetables[name].tasks()
        return hosts

    def _seat(self, course: Class, guests: list[Seat], is_held: bool) -> None:
        if not is_held:
            self._seats.update(dict.fromkeys(guests, RuleError(f"{course.host} had no season free")))
            return
        task = self._task(guests[0])
        assert isinstance(task.activity, Meeting)
        room = task.activity.room(task, self._covenant)
        seated = sorted(guests, key=lambda seat: fold(seat[0]))[:room]
        no_seat = RuleError(f"found no seat with {course.host}, who takes {room} at a time")
        self._seats.update(dict.fromkeys(guests, no_seat))
        self._seats.update(dict.fromkeys(seated, task.activity.offer(task, len(seated), self._covenant)))
