"""Packages: so many whole months of each skill."""

from offseason_rules.learning_points.levels import points_for
from offseason_templates.games.common.package_recruits import Recruiter, ScoreKind
from offseason_templates.games.common.packages import PackageSheet
from offseason_templates.games.learning_points.check_plans import check_step
from offseason_templates.games.learning_points.lists import Rates, house_rules
from offseason_templates.games.learning_points.load import routine_task
from offseason_templates.games.learning_points.plans import Routines
from offseason_templates.games.learning_points.roster import MONTH, SKILLS, Characters, Skills

PACKAGES = PackageSheet(
    MONTH,
    (Routines.skill, Routines.instructor, Routines.equipped),
    lambda campaign, rows: (routine_task(campaign, rows[0]),),
    check_step,
)
RECRUITER = Recruiter(
    PACKAGES,
    (ScoreKind(SKILLS, Skills.lp, lambda campaign, level: points_for(level, campaign.derived(house_rules))),),
    stand_ins={Characters.reason: Rates.recruit_reason, Characters.mental_total: Rates.recruit_mental_total},
)
