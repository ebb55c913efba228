"""Who helps whom in the laboratory, in the season that is being played."""

from collections import defaultdict

from offseason_rules.ars_magica.laboratory.magus import Magus

# A magus, and the Season of a plan. Plans with none pair off in order: a helper's first with the magus's first.
_Place = tuple[str, str | None]


class Helpers:
    """Helpers count as they stand when the season opens, whoever's season is played first."""

    def __init__(self) -> None:
        self._teams: dict[_Place, list[dict[str, Magus]]] = {}
        self._work: dict[_Place, int] = defaultdict(int)
        self._helped: dict[tuple[str, _Place], int] = defaultdict(int)

    def expect_work(self, magus: str, season: str | None) -> None:
        self._work[magus, season] += 1

    def offer(self, helper: Magus, magus: str, season: str | None) -> None:
        teams = self._teams.setdefault((magus, season), [])
        if not teams or helper.name in teams[-1]:
            teams.append({})
        next(team for team in teams if helper.name not in team)[helper.name] = helper

    def take(self, magus: str, season: str | None) -> tuple[Magus, ...]:
        """The helpers for one season of this magus's work."""
        teams = self._teams.get((magus, season))
        return tuple(teams.pop(0).values()) if teams else ()

    def finds_work(self, helper: str, magus: str, season: str | None) -> bool:
        """Whether the magus has work for one more season of this helper's."""
        self._helped[helper, (magus, season)] += 1
        return self._helped[helper, (magus, season)] <= self._work[magus, season]
