"""Playing a campaign forward, everyone in step, a season at a time."""

from collections.abc import Sequence

from offseason_rules.core.journal import Journal, Request
from offseason_rules.core.packages import Habits
from offseason_rules.core.walk import Company
from offseason_rules.srp.activities.base import SeasonActivity, Stage
from offseason_rules.srp.activities.registry import ACTIVITIES
from offseason_rules.srp.life import Life
from offseason_rules.srp.season import Season
from offseason_rules.srp.world import World

_EARNING, _SPENDING, _CLOSING = ([each for each in ACTIVITIES if each.stage is stage] for stage in Stage)


def advance(world: World, request: Request) -> Journal:
    """Every change that living up to `request.to` brings, each with its reason."""
    journal = request.new_journal()
    habits = Habits(world.routines, world.packages, request)
    company = Company((Life(each, world, journal) for each in world.characters), request, world.plans, ())

    def live(number: int, lives: Sequence[Life]) -> None:
        for life in lives:
            usual = habits.follow(life, number)
            life.follow(usual)
            plans = company.plans(life, number)
            season = Season(life, number, plans, world.sources, request.dice)
            _play_season(season)
            for plan in plans:
                company.carry_out(life, number, plan)
            if not usual and not plans:
                life.tell(number, "only saved their ER: no Routine and no Plans")
            if life.package_start and (lacking := [each for each in life.usual.skills if each not in life.skills]):
                life.tell(number, f"could not improve {', '.join(lacking)}: ER raise only skills that are held")
            life.close(number, "; ".join(season.working))

    company.play(live)
    return journal


def _play_season(season: Season) -> None:
    _play_stage(season, _EARNING)
    season.count_rolls()
    _play_stage(season, _SPENDING)
    for activity in _SPENDING:
        with season.doing(activity.name):
            activity.spend_what_is_left(season)
    _play_stage(season, _CLOSING)


def _play_stage(season: Season, activities: Sequence[SeasonActivity]) -> None:
    for activity in activities:
        plans = season.plans(activity.name)
        with season.doing(activity.name, plans[0] if plans else None):
            if plans:
                activity.play(season, plans)
            else:
                activity.play_unplanned(season)
