"""A week's study: alone, under a teacher or from a book."""

from offseason_rules.core.arithmetic import band
from offseason_rules.yags.house_rules import STANDARD, HouseRules

DIE = 20


def target(level: int, rules: HouseRules = STANDARD) -> int:
    return band(rules.targets, level)


def source_quality(empathy: int, skill: int, rules: HouseRules = STANDARD) -> int:
    """The quality of a teacher, given their Teach, or of an author, given their Author."""
    return band(rules.qualities, empathy * skill)


def class_quality(quality: int, students: int, rules: HouseRules = STANDARD) -> int:
    return quality - band(rules.class_penalties, students)


def book_quality(quality: int, book_level: int, skill: int, rules: HouseRules = STANDARD) -> int | None:
    """What a book is worth to this reader, or None if it is too easy or too hard to allow a roll."""
    left = quality - rules.gap_penalty * (book_level - skill)
    return left if skill < book_level and left >= 0 else None


def study_total(intelligence: int, quality: int, die: int, modifier: int = 0) -> int:
    return intelligence * quality + die + modifier


def study_xp(total: int, level: int, knowledge: bool = False, rules: HouseRules = STANDARD) -> int:
    """The XP that a roll earns. `knowledge` is for a knowledge learned from a teacher or a book."""
    over = total - target(level, rules)
    if over < 0:
        return 0
    return 1 + (over // rules.knowledge_margin if knowledge else 0)


def shortfall(quality: int, rules: HouseRules = STANDARD) -> str | None:
    """How a teacher's quality compares with studying alone, unless it is better."""
    if quality > rules.alone_quality:
        return None
    return "no better than studying alone" if quality == rules.alone_quality else "worse than studying alone"
