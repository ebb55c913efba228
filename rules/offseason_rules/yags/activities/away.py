"""Weeks in which a character learns nothing."""

from offseason_rules.yags.activities.base import Option, Pursuit
from offseason_rules.yags.life import Life
from offseason_rules.yags.week import Week


class Away(Pursuit):
    name = "away"
    told = "was away"
    help = "No study, because of an adventure, a journey or a sickbed. Weeks says for how long."
    spellings = ("adventure",)
    takes = ("Weeks",)
    order = 60

    def spend(self, life: Life, option: Option, week: Week) -> str:
        return "away"
