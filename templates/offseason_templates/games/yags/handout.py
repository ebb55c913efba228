"""The columns of a handout's Plans that show what a roll would gain. They are blank for an Activity not named here."""

from offseason_rules.yags.activities.awards import Spend
from offseason_rules.yags.activities.lesson import Lesson
from offseason_rules.yags.activities.reading import Reading
from offseason_rules.yags.activities.study import Study
from offseason_rules.yags.activities.training import Training
from offseason_rules.yags.attributes import INTELLIGENCE
from offseason_rules.yags.study import DIE
from offseason_templates.games.common.hidden_columns import with_keys
from offseason_templates.games.common.live_gain import (
    is_doing,
)
from offseason_templates.games.common.plan_rows import by_activity, hidden_preview_step, preview_step
from offseason_templates.games.common.skill_list import of_listing, of_skill, on_roster
from offseason_templates.games.yags import formulas
from offseason_templates.games.yags.lists import Rates, SkillList
from offseason_templates.games.yags.roster import Skills
from offseason_templates.games.yags.sources import Books, Teachers, roster_talent
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import is_yes, lookup, matching, setting


def _book(column: AnyColumn) -> str:
    return lookup(f"Books[{column.header}]", "Books[Title]", "[@Source]")


def _teacher(column: AnyColumn, otherwise: str) -> str:
    unlisted = f"IF({on_roster('[@Source]')},{otherwise},NA())"
    return f"IF([@Teacher Rows]>0,SUMIFS(Teachers[{column.header}],{_LESSON}),{unlisted})"


def _faces(over: str) -> str:
    """The sum, over each XP that the roll could earn, of how far `over` is above what that XP needs."""
    count = f"MIN([@Most XP],ROUNDUP(MAX({over},0)/[@XP Step],0))"
    return f"{count}*({over}-[@XP Step]*({count}-1)/2)"


_ME = "[@Character]"
_LESSON = matching("Teachers", Teacher="[@Source]", Skill="[@About]")
_STUDIES = is_doing(Study, Lesson, Reading)
_BOOK_QUALITY = f"{_book(Books.quality)}-{setting(Rates.gap_penalty.header)}*([@Limit]-[@Level])"
_ROOM = f"([@Limit]*([@Limit]+1)-[@Level]*([@Level]+1))/2-{of_skill(Skills.xp, _ME, '[@About]')}"
_IS_KNOWLEDGE = is_yes(f'IFERROR({of_listing(SkillList.knowledge, "[@About]")},"")')
_FROM_SOURCE = "IF(OR([@Level]>=[@Limit],[@Quality]<0),0,[@Room])"
_STUDY = formulas.margin(_ME, f"[@Own {INTELLIGENCE}]", "[@Quality]", "[@Target]")
_TRAINING = formulas.training_margin("[@About]", "[@Level]")
_TRAINS = formulas.trains("[@About]")

_SHOWN = (
    preview_step(
        "About",
        "The Subject, or else that of the book or teacher.",
        """IF([@Subject]<>"",[@Subject],"""
        + by_activity(
            {Reading: _book(Books.subject), Lesson: lookup("Teachers[Skill]", "Teachers[Teacher]", "[@Source]")}
        )
        + ")",
        width=20,
    ),
    preview_step(
        "Level",
        "Your level in it today.",
        f"IF({_STUDIES},{of_skill(Skills.level, _ME, '[@About]')},{by_activity({Training: '[@Attribute Level]'})})",
    ),
    preview_step(
        "Limit",
        "The level at which this teacher or book stops.",
        by_activity(
            {
                Reading: f"{_book(Books.level)}+0",
                Lesson: "[@Teacher Limit]",
            }
        ),
    ),
    preview_step(
        "Quality",
        "What your Intelligence is multiplied by. A lesson is shown for one student; a class gets less.",
        by_activity(
            {
                Study: f"{setting(Rates.alone_quality.header)}+0",
                Reading: "[@Book Quality]",
                Lesson: formulas.class_quality("[@Teacher Quality]", 1),
            }
        ),
    ),
    preview_step(
        "Die Needed",
        "The least that the d20 must show.",
        f"-(IF({_STUDIES},[@Study Margin],{by_activity({Training: _TRAINING})})+[@Modifier])",
    ),
    preview_step(
        "Most XP",
        "The most that this source could still give in one roll.",
        f"IF({is_doing(Lesson, Reading)},{_FROM_SOURCE},{by_activity({Study: '1', Training: f'IF({_TRAINS},1,0)'})})",
    ),
    preview_step(
        "Gain",
        "The mean XP of one roll today: a week's study, if you have what the skill Needs, or a month's training. "
        "A lesson gives less if others share it.",
        f'IF({is_doing(Spend)},IF([@Amount]="",1,[@Amount]+0),([@Top Sum]-[@Bottom Sum])/{DIE})',
        "0.00",
    ),
)
_HIDDEN = (
    *(hidden_preview_step(f"Own {name}", f"Your {name}.", formulas.attribute(name, _ME)) for name in formulas.TESTED),
    hidden_preview_step("Attribute Number", "Which attribute it is about.", formulas.attribute_number("[@About]")),
    hidden_preview_step(
        "Attribute Level", "Your level in that attribute.", formulas.any_attribute("[@Attribute Number]", _ME)
    ),
    hidden_preview_step("Teacher Rows", "1 if the lesson has a row on Teachers.", f"COUNTIFS({_LESSON})"),
    hidden_preview_step(
        "Teacher Limit",
        "The teacher's own level.",
        _teacher(Teachers.teaches_to, of_skill(Skills.level, "[@Source]", "[@About]")),
    ),
    hidden_preview_step("Talent", "Empathy × Teach, for a character who teaches.", roster_talent("[@Source]")),
    hidden_preview_step(
        "Teacher Quality",
        "The quality before the class is counted.",
        _teacher(Teachers.own_quality, formulas.source_quality("[@Talent]+0")),
    ),
    hidden_preview_step("Book Quality", "The book's Quality, less the gap between its level and yours.", _BOOK_QUALITY),
    hidden_preview_step("Target", "What a week's study must roll.", formulas.target("[@Level]")),
    hidden_preview_step("Study Margin", "How far study is over the Target before the die and Modifier.", _STUDY),
    hidden_preview_step(
        "Room", "For a knowledge, the XP that is left below the Limit. Otherwise 1.", f"IF({_IS_KNOWLEDGE},{_ROOM},1)"
    ),
    hidden_preview_step(
        "XP Step", "How much more the roll needs for each further XP.", setting(Rates.knowledge_margin.header)
    ),
    hidden_preview_step(
        "Top Sum", f"The XP of every roll up to {DIE}, added together.", _faces(f"({DIE + 1}-[@Die Needed])")
    ),
    hidden_preview_step("Bottom Sum", "The part of that from rolls below 1.", _faces("(1-[@Die Needed])")),
)
PLAN_PREVIEW = with_keys((*_SHOWN, *_HIDDEN), "Character", "Source", "About")
