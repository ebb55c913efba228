"""The sheets of teachers, books, and books being written."""

from dataclasses import replace
from functools import partial

from offseason_rules.yags import study
from offseason_rules.yags.attributes import EMPATHY
from offseason_rules.yags.world import TEACH, Teacher
from offseason_rules.yags.writing import Draft, writing_weeks
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.skill_list import SKILL, SKILLS, live_column, of_skill, on_roster, row_named
from offseason_templates.games.yags import formulas
from offseason_templates.games.yags.lists import LEVEL, PACE_LIST, SMALL, Rates, house_rules, pace_named
from offseason_templates.games.yags.roster import Characters, Skills
from offseason_templates.schema import standard
from offseason_templates.schema.columns import Column, Names, Offer, optional, required, with_default
from offseason_templates.schema.formulas import quoted, setting
from offseason_templates.schema.kinds import TEXT, Whole
from offseason_templates.schema.period import WHEN
from offseason_templates.schema.tables import Table, columns_of

TEACHER_NAMES = Offer("Teachers", "Teacher")
TITLES = Offer("Books", "Title")
SUBJECT = replace(SKILL, header="Subject", help="A knowledge from the Skill List.", spellings=("Skill",))
PACE = optional(
    "Pace",
    "If the book is written in a hurry, choose a pace from the Paces sheet.",
    TEXT,
    names=Names("pace", (Offer(PACE_LIST.name, "Pace"),)),
    width=13,
)


def skill_level(campaign: Campaign, character: str, skill: str) -> int:
    row = campaign.find(SKILLS, character, skill)
    return row[Skills.level] if row else 0


def _scores(campaign: Campaign, row: Row) -> tuple[int, int, int]:
    """A teacher's level in the skill, their Empathy and their Teach."""
    name = row[Teachers.teacher]
    if not campaign.is_character(name):
        return row.get(Teachers.level, 0), row.get(Teachers.empathy, 0), row.get(Teachers.teach, 0)
    empathy = row_named(campaign, standard.CHARACTERS, name)[Characters.attributes[EMPATHY]]
    return skill_level(campaign, name, row[Teachers.skill]), empathy, skill_level(campaign, name, TEACH)


def teacher_of(campaign: Campaign, row: Row) -> Teacher:
    """A row of Teachers as it stands now."""
    level, empathy, teach = _scores(campaign, row)
    quality = study.source_quality(empathy, teach, campaign.derived(house_rules))
    return Teacher(level, row.get(Teachers.quality, quality))


def _talent(campaign: Campaign, row: Row) -> int:
    _, empathy, teach = _scores(campaign, row)
    return empathy * teach


def roster_talent(name: str) -> str:
    """A formula for a character's Empathy × Teach."""
    return f"{formulas.attribute(EMPATHY, name)}*{of_skill(Skills.level, name, quoted(TEACH))}"


def _class_quality(students: int, campaign: Campaign, row: Row) -> int:
    return study.class_quality(teacher_of(campaign, row).quality, students, campaign.derived(house_rules))


def _class_columns(teacher: Column[str]) -> tuple[Column[int], ...]:
    return tuple(
        live_column(
            f"Class of {students}",
            f"The quality with {students} students.",
            teacher,
            formulas.class_quality("[@Own Quality]", students),
            partial(_class_quality, students),
        )
        for students in (2, 4, 8)
    )


_ON_ROSTER = on_roster("[@Teacher]")


class Teachers:
    teacher = required(
        "Teacher",
        "The name of someone from outside the roster, or of one of your characters.",
        TEXT,
        spellings=("Name",),
        names=Names("teacher", (standard.CHARACTER_NAMES,), open=True),
        width=24,
    )
    skill = replace(SKILL, help="What they teach. Add a row for each skill.")
    level = optional(
        "Level",
        "Their level in this skill. Leave this blank for one of your characters, whose own level is used.",
        LEVEL,
    )
    empathy = optional(
        EMPATHY,
        "Their Empathy. Leave this blank for one of your characters, whose own is used.",
        SMALL,
        spellings=("Cha",),
    )
    teach = optional(
        TEACH, "Their level in Teach. Leave this blank for one of your characters, whose own level is used.", SMALL
    )
    quality = optional(
        "Quality", "Fill this in only to set the quality yourself. Otherwise it comes from Empathy × Teach.", SMALL
    )
    teaches_to = live_column(
        "Teaches To",
        "The level that a student can reach.",
        teacher,
        f"IF({_ON_ROSTER},{of_skill(Skills.level, '[@Teacher]', '[@Skill]')},[@Level]+0)",
        lambda campaign, row: teacher_of(campaign, row).level,
    )
    own_quality = live_column(
        "Own Quality",
        "The quality with a single student.",
        teacher,
        f'IF([@Quality]<>"",[@Quality]+0,{formulas.source_quality("[@Talent]+0")})',
        lambda campaign, row: teacher_of(campaign, row).quality,
    )
    class_qualities = _class_columns(teacher)
    secret = standard.SECRET
    notes = standard.NOTES
    talent = hidden(
        live_column(
            "Talent",
            "Empathy × Teach.",
            teacher,
            f"IF({_ON_ROSTER},{roster_talent('[@Teacher]')},[@Empathy]*[@Teach])",
            _talent,
        )
    )


TEACHERS = Table(
    "Teachers",
    "Teachers for hire. Your own characters can teach without a row here, but a row shows you their quality.",
    with_keys(columns_of(Teachers), "Teacher"),
    key=(Teachers.teacher, Teachers.skill),
)


def _readable_from(campaign: Campaign, row: Row) -> int | None:
    rules, top = campaign.derived(house_rules), row[Books.level]
    return next((at for at in range(top) if study.book_quality(row[Books.quality], top, at, rules) is not None), None)


_GAP = setting(Rates.gap_penalty.header)


class Books:
    title = required("Title", "Its name, which no other book may share.", TEXT, spellings=("Book",), width=34)
    subject = SUBJECT
    level = required("Level", "The highest level that it can give.", SMALL)
    quality = required(
        "Quality", "The book's own quality. A reader gets less, the further they are below the book's level.", SMALL
    )
    readable_from = live_column(
        "Readable From",
        "The lowest level at which a reader can learn from it. If this is blank, nobody can.",
        title,
        f'IF(OR([@Level]+0=0,[@Quality]+0<{_GAP}+0),"",IF({_GAP}+0=0,0,MAX([@Level]-INT([@Quality]/{_GAP}),0)))',
        _readable_from,
    )
    author = optional("Author", "It changes no rule.", TEXT, width=22)
    secret = standard.SECRET
    notes = standard.NOTES


BOOKS = Table("Books", "The library. Books that characters write join it.", columns_of(Books), key=(Books.title,))


def draft_of(campaign: Campaign, row: Row) -> Draft:
    pace = pace_named(campaign, row[Drafts.pace])
    return Draft(
        row[Drafts.title], row[Drafts.subject], row[Drafts.level], pace, row[Drafts.weeks], Drafts.finished in row
    )


def _weeks_needed(campaign: Campaign, row: Row) -> int:
    return writing_weeks(row[Drafts.level], pace_named(campaign, row[Drafts.pace]), campaign.derived(house_rules))


class Drafts:
    character = standard.CHARACTER
    title = required("Title", "The title of the book that is being written.", TEXT, width=34)
    subject = SUBJECT
    level = required("Level", "The level that was planned.", SMALL)
    pace = PACE
    weeks = with_default("Weeks", "The weeks spent on it.", Whole(0, 99999), default=0)
    needed = live_column(
        "Needed",
        "The weeks that it takes in all.",
        title,
        formulas.writing_weeks("[@Level]", "[@Pace]"),
        _weeks_needed,
    )
    finished = optional("Finished", "The week in which it joined Books.", WHEN)


DRAFTS = Table(
    "Drafts",
    "Books that characters have begun. Runs fill it in.",
    with_keys(columns_of(Drafts), "Pace"),
    key=(Drafts.character, Drafts.title),
    owner=Drafts.character,
)
