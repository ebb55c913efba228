"""What a magus who is carried in bulk chooses to learn. The rules give only the points, so the weights are ours."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from offseason_rules.ars_magica.laboratory.arts import ARTS, FORMS, TECHNIQUES, Arts
from offseason_rules.ars_magica.laboratory.lab_total import Guide, Lab, Project, Work, lab_total
from offseason_rules.ars_magica.laboratory.magus import Magus
from offseason_rules.ars_magica.laboratory.spells import ANY_FORM, ListedSpell, Spell, SpellList
from offseason_rules.ars_magica.laboratory.totals import Total
from offseason_rules.core.dice import Dice, Roller
from offseason_rules.core.journal import RuleError

# Every magus needs these, for a Longevity Ritual.
_NEEDED_BY_ALL = ("Creo", "Corpus", "Vim")
_LOWEST_GENERAL, _LOWEST_RITUAL = 10, 20


def preferred_arts(magus: Magus, named: Sequence[str], dice: Dice) -> list[str]:
    """The Arts named, with their best Technique or Form if none is. Dice settle a tie, the same way every year."""
    preferred = [art for art in dict.fromkeys(named) if art in ARTS]
    for arts in (TECHNIQUES, FORMS):
        if not set(arts) & set(preferred):
            sound = [art for art in arts if art not in _deficient(magus)] or arts
            most = max(magus.ability(art).xp for art in sound)
            best = {art: 1 for art in sound if magus.ability(art).xp == most}
            preferred.append(dice.roller(magus.name, 0, f"preferred of {arts[0]} and its like").pick(best))
    return preferred


def art_weights(magus: Magus, preferred: Sequence[str], dice: Dice) -> dict[str, int]:
    """How likely each Art is to be studied. The preferred take about three fifths, and the first of them most.

    Each magus has lifelong tastes among the others, so that no two grow alike.
    """
    weights = _tastes(magus.name, dice) | dict.fromkeys(_deficient(magus), 1) | dict.fromkeys(preferred, 0)
    ranks = {art: max(5 - place, 2) for place, art in enumerate(preferred)}
    their_part = max(sum(weights.values()) * 3 // 2, 100)
    return weights | {art: their_part * rank // sum(ranks.values()) for art, rank in ranks.items()}


@lru_cache(maxsize=1024)
def _tastes(name: str, dice: Dice) -> dict[str, int]:
    roller = dice.roller(name, 0, "tastes")
    return {art: 10 * (roller.roll(3) ** 2 + (4 if art in _NEEDED_BY_ALL else 0)) for art in ARTS}


def _deficient(magus: Magus) -> list[str]:
    return [art for virtue in magus.virtues if virtue.deficient for art in virtue.arts]


def next_spell(
    magus: Magus, lab: Lab, spell_list: SpellList, known: Collection[Spell], roller: Roller, highest: int | None = None
) -> tuple[Spell, Total] | None:
    """A new spell within their Lab Total, and that total. Their best Arts and the higher levels are the likeliest."""
    score = {art: magus.ability(art).in_use + 1 for art in ARTS}
    pairs = {pair: (score[pair.technique] * score[pair.form]) ** 2 for pair in spell_list.by_pair}
    names = {spell.name for spell in known}
    while pairs:
        pair = roller.pick(pairs)
        unknown = [each for each in spell_list.by_pair[pair] if each.name not in names and ANY_FORM not in each.name]
        if totals := dict(_within_reach(magus, lab, unknown, highest)):
            spell = roller.pick({each: each.level**2 * (1 if each.ritual else 4) for each in totals})
            return spell, totals[spell]
        del pairs[pair]
    return None


def _within_reach(
    magus: Magus, lab: Lab, spells: Sequence[ListedSpell], highest: int | None
) -> Iterator[tuple[Spell, Total]]:
    """A General spell is taken at the highest whole magnitude that they can learn."""
    kinds = dict.fromkeys((listed.arts, listed.ritual) for listed in spells)
    totals = {kind: _total_to_learn(magus, lab, *kind) for kind in kinds}
    for listed in spells:
        if (total := totals[listed.arts, listed.ritual]) is None:
            continue
        reach = total.value if highest is None else min(total.value, highest)
        level = listed.level or max(reach - reach % 5, _LOWEST_RITUAL if listed.ritual else _LOWEST_GENERAL)
        if level <= reach:
            yield Spell(listed.name, listed.arts, level, listed.ritual), total


def _total_to_learn(magus: Magus, lab: Lab, arts: Arts, is_ritual: bool) -> Total | None:
    """Their Lab Total for any such spell, or None if a Flaw rules it out."""
    try:
        return lab_total(magus, lab, Project(arts, Work.RITUAL_SPELL if is_ritual else Work.SPELL, Guide.OWN_TEXT))
    except RuleError:
        return None
