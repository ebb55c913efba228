"""The YAGS rules that also stand in the workbook as native formulas."""

from offseason_rules.yags.attributes import AVERAGE, CHECK_MULTIPLIER, EMPATHY, INTELLIGENCE, WILL
from offseason_rules.yags.study import DIE
from offseason_templates.games.common.band_tables import band_formula
from offseason_templates.games.common.skill_list import of_character, of_character_among
from offseason_templates.games.yags import lists
from offseason_templates.games.yags.lists import Rates
from offseason_templates.schema.formulas import is_yes, lookup, quoted, setting, without_literals

# The attributes that may make the check after training.
TESTED = (WILL, EMPATHY, INTELLIGENCE)


def attribute(name: str, character: str) -> str:
    cell = of_character(lists.ATTRIBUTE_COLUMNS[name], character)
    return f'IF({cell}&""="",{AVERAGE[name]},{cell}+0)'


def attribute_number(name: str) -> str:
    """Which attribute a cell names, from 1."""
    return f"MATCH(TRIM({name}),{{{','.join(map(quoted, AVERAGE))}}},0)"


def any_attribute(number: str, character: str) -> str:
    """The level of the attribute with this `attribute_number`."""
    cell = of_character_among((lists.ATTRIBUTE_COLUMNS[each] for each in AVERAGE), number, character)
    return f'IFERROR(VALUE({cell}&""),CHOOSE({number},{",".join(map(str, AVERAGE.values()))}))'


def target(level: str) -> str:
    return band_formula(lists.TARGETS, level)


def source_quality(talent: str) -> str:
    """The quality of a teacher whose Empathy × Teach is `talent`."""
    return band_formula(lists.QUALITIES, talent)


def class_quality(quality: str, students: int) -> str:
    return f"{quality}-{band_formula(lists.CLASS_SIZES, str(students))}"


def margin(character: str, intelligence: str, quality: str, target: str) -> str:
    """How far a week's study is over its target before the die is added."""
    return f"{intelligence}*{quality}+{of_character(lists.STUDY_MODIFIER, character)}-{target}"


def trains(name: str) -> str:
    return is_yes(without_literals(lookup("Attributes[Trains]", "Attributes[Attribute]", name)))


def training_margin(trained: str, level: str) -> str:
    """How far the check after a month's training is over its target before the die is added.

    Its row has a column for each of TESTED, such as Own Will.
    """
    tested = f'IF(TRIM({trained})="{WILL}",MIN([@Own {EMPATHY}]+0,[@Own {INTELLIGENCE}]+0),[@Own {WILL}])'
    return f"{tested}*{CHECK_MULTIPLIER}-{setting(Rates.attribute_target.header)}*{level}"


def chance(margin: str) -> str:
    return f"MAX(MIN({DIE + 1}+{margin},{DIE}),0)/{DIE}"


def writing_weeks(level: str, pace: str) -> str:
    time = f'IF({pace}="",1,{lookup("Paces[Time]", "Paces[Pace]", pace)})'
    weeks = f"{band_formula(lists.WRITING_TIMES, level)}*{setting(Rates.writing_time.header)}*{time}"
    return f"IF({level}+0>MAX(WritingTimes[Level]),NA(),MAX(INT(ROUND({weeks},6)+0.5),1))"
