"""One character's state while a run is under way. Each change to it is written to the journal."""

from collections.abc import Sequence

from offseason_rules.ars_magica.character.aging import CHARACTERISTICS, Body
from offseason_rules.ars_magica.character.catalogue import Catalogue
from offseason_rules.ars_magica.character.scores import UNLEARNED, Ability, Factor, Gain, season_gain
from offseason_rules.ars_magica.character.virtue_rules import NO_RULES
from offseason_rules.ars_magica.character.virtues import Special, Way
from offseason_rules.ars_magica.covenant import learning
from offseason_rules.ars_magica.covenant.magi import arts_are_open, has_the_gift
from offseason_rules.ars_magica.covenant.saga import Character, Plan
from offseason_rules.ars_magica.covenant.task import Share
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.core.journal import Applied, Change, Journal, NewsItem, Value


class Life:
    """All that it records is dated by `year` and `season`, which the run sets. No season means the year's close."""

    def __init__(self, character: Character, catalogue: Catalogue, journal: Journal) -> None:
        self.character = character
        self.name = character.name
        self.effects = character.effects
        self.virtue_rules = character.virtue_rules
        self.last_gains = dict(character.last_gains)
        self.extra_years = character.extra_years
        self.abilities = dict(character.abilities)
        self.body = character.body
        self.apparent_age = character.apparent_age
        self.longevity = character.longevity
        # Laboratories fills these in. Each spell has the text of its cell on Spells.
        self.bronze_cord = 0
        self.spells: dict[Spell, str] = {}
        self.active = character.active
        self.updated = character.updated
        self.lived = list(character.lived)
        self.catalogue = catalogue
        self.journal = journal
        self.year = character.updated + 1
        self.season: str | None = None
        # The last year of the package now being lived, if there is one.
        self.through: int | None = None
        # The plan whose season is being spent, if there is one.
        self.plan: Plan | None = None

    @property
    def age(self) -> int:
        """Their age as their body counts it."""
        return self.year - self.character.born + self.extra_years

    @property
    def arts_are_open(self) -> bool:
        return arts_are_open(self.character.type, self.abilities)

    @property
    def is_gifted(self) -> bool:
        return self.arts_are_open or has_the_gift(self.character.type, self.character.virtues)

    def ability(self, name: str) -> Ability:
        return self.abilities.get(name) or self.catalogue.ability(name)

    def held(self, name: str) -> Ability:
        """An Ability that the rules name. Unlike `ability`, this works in a saga whose list has dropped it."""
        return self.abilities.get(name, UNLEARNED)

    def has(self, special: Special) -> bool:
        return special in self.virtue_rules.specials

    @property
    def is_near_art(self) -> bool:
        return bool(self.plan and self.plan.near_art)

    @property
    def months_lost(self) -> int:
        return self.plan.months_lost if self.plan else 0

    def gain(
        self,
        name: str,
        way: Way,
        quality: int,
        limit: int | None = None,
        share: Share = Share(),
        source_factors: Sequence[Factor] = (),
        bonus: int = 0,
    ) -> Gain:
        """What a season would give. `source_factors` come from the Flaws of the teacher or author."""
        bonus, factors = bonus + self.effects.bonus(way), source_factors
        if self.virtue_rules is not NO_RULES:
            bonus += learning.special_bonus(self, name, way)
            factors = [*self.virtue_rules.factors(name, way, self.catalogue), *source_factors]
        return season_gain(
            self.ability(name), quality, share.of(bonus) if bonus else 0, limit, factors, self.months_lost
        )

    def study(
        self,
        name: str,
        way: Way,
        quality: int,
        how: str = "",
        limit: int | None = None,
        share: Share = Share(),
        source_factors: Sequence[Factor] = (),
        bonus: int = 0,
    ) -> None:
        """Gain a season's XP. `how` says more than `way` does, for the Ledger."""
        gain = self.gain(name, way, quality, limit, share, source_factors, bonus)
        why = f"{how or way}: {gain.working}"
        if self.virtue_rules is NO_RULES:
            self.add_xp(name, gain.xp, why)
        else:
            learning.learn(self, name, way, quality, Gain(gain.xp, why))

    def add_xp(self, name: str, xp: int, why: str) -> None:
        if xp:
            was = self.ability(name)
            total = was.xp + xp
            self.abilities[name] = Ability(total, was.art, was.affinity, was.puissant, was.specialty, was.accelerated)
            self.record("Abilities", (self.name, name), "XP", total, why)

    def set(self, field: str, value: Value, why: str) -> None:
        self.record("Characters", (self.name,), field, value, why)

    def wear(self, body: Body, why: str) -> None:
        for at, characteristic in enumerate(CHARACTERISTICS):
            if body.scores[at] != self.body.scores[at]:
                self.set(characteristic, body.scores[at], why)
            if body.points[at] != self.body.points[at]:
                self.set(f"{characteristic} Points", body.points[at], why)
        self.set("Decrepitude Points", body.decrepitude_points, why)
        self.body = body

    def stop(self, status: str, why: str) -> None:
        self.active = False
        self.set("Status", status, why)

    def record(self, records: str, key: tuple[str, ...], field: str, value: Value, why: str) -> None:
        self.journal.changes.append(Change(self.year, records, key, field, value, why, self.through, self.season))

    def carry_out(self, plan: int) -> None:
        self.journal.applied.append(Applied(self.year, plan, self.through, self.season))

    def tell(self, text: str) -> None:
        self.journal.news.append(NewsItem(self.year, self.name, text, self.season))

    def warn(self, text: str) -> None:
        self.journal.warnings.append(NewsItem(self.year, self.name, text, self.season))
