"""What a forecast asks in SRP: when an ability can be bought, and when the skills of a Routine next rise."""

from collections.abc import Iterator

from offseason_rules.core.journal import Journal
from offseason_rules.srp.activities.fund import BuyAbility
from offseason_rules.srp.life import Life
from offseason_rules.srp.skills import ceiling, rises_automatically
from offseason_rules.srp.world import Ability, Routine, World
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.common.forecasting import routines_ahead
from offseason_templates.games.srp.sheets import ABILITIES, CHARACTERS, SKILLS, Abilities, Characters, Skills
from offseason_templates.schema.forecasting import CellKey, Forecasting, Milestone, Question, aims_question


def purchases(campaign: Campaign) -> Iterator[Milestone]:
    """The next point and the Maximum of each ability that a character wants, or else the price of one."""
    world: World = campaign.loaded
    plans = world.plans
    has_plans = {plan.who for plan in plans}
    planned: dict[str | None, list[str]] = {}
    for plan in plans:
        if plan.activity == BuyAbility.name:
            planned.setdefault(plan.who, []).append(plan.subject)
    for life, routines in campaign.derived(_lives):
        wanted = dict.fromkeys((*planned.get(life.name, ()), *planned.get(life.routine, ()), *life.usual.abilities))
        may_save = life.name in has_plans or life.routine in has_plans or any(_saves(life, each) for each in routines)
        barrier = None if may_save or not routines else "their Routine leaves no ER to save"
        for ability in wanted:
            yield from _rises(life, ability, barrier)
        cost = life.rules.ability_cost
        if life.saved < cost and not barrier and not any(map(life.can_raise, wanted)):
            fund = CellKey(CHARACTERS.name, (life.name,), Characters.saved_er.header)
            yield Milestone(life.name, f"{cost} ER saved, for any ability", (fund,), cost)


def _saves(life: Life, routine: Routine) -> bool:
    """Whether a Routine may ever leave an ER over. It will not if it has an endless skill to roll for each."""
    held = (skill for skill in routine.skills if skill in life.skills)
    rolled = (skill for skill in held if not (life.faithful and life.listed[skill].is_spell))
    endless = sum(ceiling(life.modifier(skill), life.rules) is None for skill in rolled)
    # Special training pays for one of those rolls.
    to_pay_for = endless - 1 if routine.source else endless
    return routine.save > 0 or to_pay_for < life.rules.levels[routine.level or life.rules.usual_level].rolls


def _rises(life: Life, ability: str, barrier: str | None) -> Iterator[Milestone]:
    modifier, maximum = life.abilities.get(ability, Ability())
    cells = (CellKey(ABILITIES.name, (life.name, ability), Abilities.modifier.header),)
    if maximum is None:
        yield Milestone(life.name, f"{ability} {modifier + 1:+}", cells, modifier + 1, "it has no racial maximum")
        return
    if modifier + 1 < maximum:
        yield Milestone(life.name, f"{ability} {modifier + 1:+}", cells, modifier + 1, barrier)
    if modifier < maximum and (ability in life.usual.abilities or modifier + 1 == maximum):
        yield Milestone(life.name, f"{ability} {maximum:+}, the maximum", cells, maximum, barrier)


def aims(campaign: Campaign) -> Iterator[Milestone]:
    """The next point in each skill of a Routine or package that the character holds."""
    for life, _ in campaign.derived(_lives):
        for skill in life.wanted:
            score = life.skills[skill]
            cell = CellKey(SKILLS.name, (life.name, skill), Skills.score.header)
            yield Milestone(life.name, f"{skill} {score + 1}", (cell,), score + 1, _barrier(life, skill))


def _barrier(life: Life, skill: str) -> str | None:
    score, ability = life.skills[skill], life.listed[skill].ability
    will_rise_with_ability = ability in life.usual.abilities and life.can_raise(ability)
    if life.can_gain(skill) or rises_automatically(score, life.rules) or will_rise_with_ability:
        return None
    return f"no die can beat {score} with {ability} {life.modifier(skill):+}"


def _lives(campaign: Campaign) -> list[tuple[Life, list[Routine]]]:
    """Each active character with the Routines ahead of them, and wanting the skills and abilities of them all."""
    world: World = campaign.loaded
    lives = []
    for character in (each for each in world.characters if each.active):
        life = Life(character, world, Journal())
        routines = routines_ahead(character.routine, world.routines, world.packages)
        skills = dict.fromkeys(skill for routine in routines for skill in routine.skills)
        abilities = dict.fromkeys(ability for routine in routines for ability in routine.abilities)
        life.follow(Routine(skills=tuple(skills), abilities=tuple(abilities)))
        lives.append((life, routines))
    return lives


FORECASTING = Forecasting(
    questions=(Question("When an ability can be bought", "Abilities", purchases), aims_question(aims)),
    idle_news=("had nothing to learn", "could pay for an ability", "only saved their ER", "could not improve"),
)
