"""Packages: so many weeks of each subject. A week that its own step cannot use goes to the next that can."""

from offseason_templates.games.common.package_recruits import Recruiter, ScoreKind
from offseason_templates.games.common.packages import PackageSheet
from offseason_templates.games.yags.check_plans import check_step
from offseason_templates.games.yags.load import step_of
from offseason_templates.games.yags.plans import Routines
from offseason_templates.games.yags.roster import SKILLS, WEEK, Skills

PACKAGES = PackageSheet(
    WEEK,
    (Routines.subject, Routines.until, Routines.source, Routines.equipped, Routines.modifier),
    lambda campaign, rows: tuple(step_of(campaign, row) for row in rows),
    check_step,
)
RECRUITER = Recruiter(PACKAGES, (ScoreKind(SKILLS, Skills.level),))
