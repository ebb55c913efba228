"""Packages: so many rooms in which to improve each list of skills and items."""

from collections.abc import Iterator

from offseason_rules.livehack.specialties import broad
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import names_in
from offseason_templates.games.common.package_recruits import Recruiter, ScoreKind
from offseason_templates.games.common.packages import PackageSheet
from offseason_templates.games.livehack.characters import SKILL_LIST, SKILLS, Skills
from offseason_templates.games.livehack.check import check_routine
from offseason_templates.games.livehack.load import read_routine
from offseason_templates.games.livehack.rooms import ROOMS, Rooms
from offseason_templates.games.livehack.routines import Routines
from offseason_templates.games.livehack.settings import ROOM
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.tables import Cells

_RATING = ScoreKind(SKILLS, Skills.rating)


def _skills_taught(campaign: Campaign, step: Row) -> Iterator[tuple[ScoreKind, str]]:
    """A recruit has been taught each skill and specialty of their packages, since only what is known can improve."""
    for name in names_in(step, Routines.improve):
        if campaign.find(SKILL_LIST.name, broad(name)):
            yield _RATING, broad(name)
            yield _RATING, name


def _log_challenges(past: Campaign, rooms: int) -> None:
    for room in range(1, rooms + 1):
        cells: Cells = {Rooms.room: room, Rooms.challenge: YES}
        past.add(past.new_row(ROOMS.name, cells))


PACKAGES = PackageSheet(
    ROOM,
    (Routines.improve, Routines.least_chance, Routines.take_zero, Routines.craft_item, Routines.craft_feature),
    lambda campaign, rows: read_routine(rows[0]),
    check_routine,
)
RECRUITER = Recruiter(PACKAGES, (_RATING,), opens=_skills_taught, prepare=_log_challenges)
