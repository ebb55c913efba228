"""Packages: so many seasons at each level, with the skills that their ER go to."""

from collections.abc import Iterator

from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.name_lists import names_in
from offseason_templates.games.common.package_recruits import Recruiter, ScoreKind
from offseason_templates.games.common.packages import PackageSheet
from offseason_templates.games.common.skill_list import row_named
from offseason_templates.games.srp.check import check_routine
from offseason_templates.games.srp.lists import SKILL_LIST, SkillList
from offseason_templates.games.srp.load import read_routine
from offseason_templates.games.srp.sheets import ABILITIES, SEASON, SKILLS, Abilities, Characters, Routines, Skills

_SKILL, _ABILITY = ScoreKind(SKILLS, Skills.score), ScoreKind(ABILITIES, Abilities.modifier)


def _scores_needed(campaign: Campaign, step: Row) -> Iterator[tuple[ScoreKind, str]]:
    """A recruit holds each skill of their packages, since ER raise no other, and has their abilities."""
    for skill in names_in(step, Routines.skills):
        yield _SKILL, skill
        yield _ABILITY, row_named(campaign, SKILL_LIST.name, skill)[SkillList.ability]
    for ability in names_in(step, Routines.abilities):
        yield _ABILITY, ability


PACKAGES = PackageSheet(
    SEASON,
    (Routines.level, Routines.skills, Routines.save, Routines.abilities, Routines.source),
    lambda campaign, rows: read_routine(rows[0]),
    check_routine,
)
RECRUITER = Recruiter(PACKAGES, (_ABILITY, _SKILL), opens=_scores_needed, dated=(Characters.spirit_rose,))
