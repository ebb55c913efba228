"""The Gain column of Plans: the chance that a week's roll earns XP, or the XP of an award."""

from fractions import Fraction

from offseason_rules.yags import study
from offseason_rules.yags.activities.awards import Award, OpenAward, Spend
from offseason_rules.yags.activities.away import Away
from offseason_rules.yags.activities.lesson import Lesson
from offseason_rules.yags.activities.reading import Reading
from offseason_rules.yags.activities.study import Study
from offseason_rules.yags.attributes import INTELLIGENCE
from offseason_rules.yags.odds import Course
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.campaign.steps import percent as percent_text
from offseason_templates.games.common.gain_formula import percent
from offseason_templates.games.common.live_gain import (
    gain_column,
    gain_guards,
    hidden_step,
    is_doing,
    number,
    number_in,
    text_in,
    working_column,
)
from offseason_templates.games.common.plan_rows import by_activity
from offseason_templates.games.common.skill_list import of_skill, row_named, sound_row
from offseason_templates.games.yags import formulas
from offseason_templates.games.yags.lists import Rates, house_rules
from offseason_templates.games.yags.roster import CHARACTERS, Characters, Skills
from offseason_templates.games.yags.sources import BOOKS, TEACHERS, Books, Teachers, skill_level, teacher_of
from offseason_templates.schema.formulas import lookup, matching, setting
from offseason_templates.schema.standard import ACTIVITY, CHARACTER

_AWARDS = (Award, OpenAward, Spend)
_LESSON = matching("Teachers", Teacher="[@Source]", Skill="[@About]")


def _book(header: str) -> str:
    return lookup(f"Books[{header}]", "Books[Title]", "[@Source]")


def _about(campaign: Campaign, plan: Row) -> str | None:
    source = text_in(plan, "Source")
    if plan[ACTIVITY] == Reading.name:
        return row_named(campaign, BOOKS.name, source)[Books.subject]
    if plan[ACTIVITY] not in (Study.name, Lesson.name):
        return None
    taught = (row[Teachers.skill] for row in campaign.rows(TEACHERS.name) if row[Teachers.teacher] == source)
    return text_in(plan, "Subject") or next(taught, None)


def _level(campaign: Campaign, plan: Row) -> int | None:
    return skill_level(campaign, plan[CHARACTER], about) if (about := _about(campaign, plan)) else None


def _book_quality(campaign: Campaign, plan: Row) -> int | None:
    if plan[ACTIVITY] != Reading.name or (level := _level(campaign, plan)) is None:
        return None
    book = row_named(campaign, BOOKS.name, text_in(plan, "Source"))
    gap = book[Books.level] - level
    return book[Books.quality] - campaign.derived(house_rules).gap_penalty * gap if gap > 0 else None


def _teacher_quality(campaign: Campaign, plan: Row) -> int | None:
    if plan[ACTIVITY] != Lesson.name or (level := _level(campaign, plan)) is None:
        return None
    listed = sound_row(campaign, TEACHERS.name, text_in(plan, "Source"), _about(campaign, plan) or "")
    teacher = teacher_of(campaign, listed) if listed else None
    return teacher.quality if teacher and level < teacher.level else None


def _quality(campaign: Campaign, plan: Row) -> int | None:
    rules = campaign.derived(house_rules)
    if plan[ACTIVITY] == Study.name:
        return None if _level(campaign, plan) is None else rules.alone_quality
    own_quality = _teacher_quality(campaign, plan)
    return _book_quality(campaign, plan) if own_quality is None else study.class_quality(own_quality, 1, rules)


def _target(campaign: Campaign, plan: Row) -> int | None:
    return None if (level := _level(campaign, plan)) is None else study.target(level, campaign.derived(house_rules))


def _chance(campaign: Campaign, plan: Row) -> Fraction | None:
    quality, own = _quality(campaign, plan), row_named(campaign, CHARACTERS.name, plan[CHARACTER])
    if quality is None or quality < 0:
        return None
    modifier = own[Characters.study_modifier] + (number_in(plan, "Modifier") or 0)
    course = Course(
        own[Characters.attributes[INTELLIGENCE]], quality, False, modifier, rules=campaign.derived(house_rules)
    )
    return course.chance(_level(campaign, plan) or 0)


def _gain(campaign: Campaign, plan: Row) -> str | None:
    if plan[ACTIVITY] == Away.name:
        return ""
    if plan[ACTIVITY] in (each.name for each in _AWARDS):
        return f"{1 if (amount := number_in(plan, 'Amount')) is None else amount} XP"
    if (chance := _chance(campaign, plan)) is None:
        return None
    alone = f"XP at {percent_text(chance)}"
    return f"{alone}, or less in a class" if plan[ACTIVITY] == Lesson.name else alone


_MARGIN = formulas.margin("[@Character]", formulas.attribute(INTELLIGENCE, "[@Character]"), "[@Quality]", "[@Target]")
GAIN = gain_column(
    "The chance that a week's roll earns XP at today's level, or the XP of an award.",
    f'IF({is_doing(Away)},"",IF({is_doing(*_AWARDS)},IF([@Amount]="",1,[@Amount])&" XP",'
    f'"XP at "&{percent("[@Chance]")}&IF({is_doing(Lesson)},", or less in a class","")))',
    _gain,
    width=26,
)
WORKING = (
    working_column(
        "About",
        "The skill that is studied. If Subject is blank, it is that of the book or the teacher.",
        f"IF({is_doing(Reading)},{_book('Subject')},IF({is_doing(Study, Lesson)},"
        f'IF([@Subject]<>"",[@Subject],{lookup("Teachers[Skill]", "Teachers[Teacher]", "[@Source]")}),NA()))',
        _about,
        width=18,
    ),
    working_column(
        "Level",
        "Their level in it today.",
        f'IF([@About]="",NA(),{of_skill(Skills.level, "[@Character]", "[@About]")})',
        _level,
    ),
    working_column(
        "Quality",
        "The quality of the study, by which their Intelligence is multiplied. It is blank if the teacher has no "
        "row on Teachers.",
        'IF([@Level]="",NA(),'
        + by_activity(
            {
                Study: f"{setting(Rates.alone_quality.header)}+0",
                Reading: "[@Book Quality]",
                Lesson: formulas.class_quality("[@Teacher Quality]", 1),
            }
        )
        + ")",
        _quality,
    ),
    *gain_guards("Subject", "Source"),
    hidden_step(
        "Book Quality",
        "The book's Quality, less the gap between its level and theirs.",
        f"IF(AND({is_doing(Reading)},{number('[@Level]')}<{_book('Level')}+0),"
        f"{_book('Quality')}-{setting(Rates.gap_penalty.header)}*({_book('Level')}-[@Level]),NA())",
        _book_quality,
    ),
    hidden_step(
        "Teacher Quality",
        "The teacher's Own Quality, if they are far enough ahead.",
        f"IF(AND({is_doing(Lesson)},{number('[@Level]')}<SUMIFS(Teachers[Teaches To],{_LESSON})),"
        f"SUMIFS(Teachers[Own Quality],{_LESSON}),NA())",
        _teacher_quality,
    ),
    hidden_step(
        "Target",
        "The total that a week's study roll must reach to earn XP.",
        formulas.target(number("[@Level]")),
        _target,
    ),
    hidden_step(
        "Chance",
        "The chance that a week's roll earns XP.",
        f"IF([@Quality]+0<0,NA(),{formulas.chance(f'{_MARGIN}+[@Modifier]')})",
        lambda campaign, plan: None if (chance := _chance(campaign, plan)) is None else float(chance),
    ),
)
