"""One character in the course of a run: their skills, abilities and Spirit as they now stand."""

from offseason_rules.core.journal import Journal
from offseason_rules.core.names import fold
from offseason_rules.core.walk import Living
from offseason_rules.srp.skills import gaining_faces
from offseason_rules.srp.world import Ability, Character, Routine, World

_NO_ROUTINE, _NO_ABILITY = Routine(), Ability()


class Life(Living):
    def __init__(self, character: Character, world: World, journal: Journal) -> None:
        super().__init__(character, journal)
        self.listed, self.rules = world.skills, world.rules
        self.skills = {name: character.skills[name] for name in sorted(character.skills, key=fold)}
        self.abilities = dict(character.abilities)
        self.saved, self.spirit, self.spirit_rose = character.saved, character.spirit, character.spirit_rose
        self.faithful = character.faithful
        self.follow(None)

    def follow(self, routine: Routine | None) -> None:
        """Take up a Routine, or a step of a package."""
        self.usual = routine or _NO_ROUTINE
        self.wanted = [name for name in self.usual.skills if name in self.skills]
        # Spell rolls would lapse, so after the Routine's spells they go to all the others.
        self.spells = [name for name in dict.fromkeys((*self.wanted, *self.skills)) if self.listed[name].is_spell]

    def modifier(self, skill: str) -> int:
        return self.abilities.get(self.listed[skill].ability, _NO_ABILITY).modifier

    def can_gain(self, skill: str) -> bool:
        return gaining_faces(self.skills[skill], self.modifier(skill), self.rules.sure_total) > 0

    def raise_skill(self, season: int, skill: str, why: str) -> None:
        self.skills[skill] += 1
        self.record(season, "Skills", skill, "Score", self.skills[skill], why)

    def can_raise(self, ability: str) -> bool:
        modifier, maximum = self.abilities.get(ability, _NO_ABILITY)
        return maximum is not None and modifier < maximum

    def raise_ability(self, season: int, ability: str) -> None:
        """Raise an ability by 1, and each of its skills with it."""
        modifier, maximum = self.abilities[ability]
        self.abilities[ability] = Ability(modifier + 1, maximum)
        self.record(season, "Abilities", ability, "Modifier", modifier + 1, f"bought for {self.rules.ability_cost} ER")
        for skill in self.skills:
            if self.listed[skill].ability == ability:
                self.raise_skill(season, skill, f"rose with {ability}")
        if not self.can_raise(ability):
            self.tell(season, f"reached the racial maximum in {ability}")
