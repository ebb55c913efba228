"""The Gain column of Plans: the XP of a season of study, with Affinity and the source's limit.

It cannot tell where a Virtue or Flaw has a say, where rows split a season, or for any other kind of season.
"""

from collections.abc import Collection

from offseason_rules.ars_magica.activities.base import Activity
from offseason_rules.ars_magica.activities.exposure import Exposure
from offseason_rules.ars_magica.activities.lessons import Teaching, Training
from offseason_rules.ars_magica.activities.practice import Practice
from offseason_rules.ars_magica.activities.reading import Reading
from offseason_rules.ars_magica.activities.story import Story
from offseason_rules.ars_magica.character.ability_list import SUPERNATURAL
from offseason_rules.ars_magica.character.scores import ABILITY_COST, ART_COST, with_affinity, xp_for
from offseason_rules.ars_magica.character.sources import SUMMA
from offseason_rules.core.journal import RuleError, Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import formulas, lookups
from offseason_templates.games.ars_magica.library import BOOKS, Books
from offseason_templates.games.ars_magica.lists import ABILITY_LIST, VIRTUE_LIST, AbilityList, Virtues
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters, HouseRuleSettings
from offseason_templates.games.ars_magica.teachers import TEACHERS, Teachers
from offseason_templates.games.common.live_gain import (
    gain_column,
    gain_guards,
    hidden_step,
    is_doing,
    number,
    number_in,
    text_in,
    working_column,
    yes_if,
)
from offseason_templates.games.common.plan_rows import by_activity
from offseason_templates.games.common.skill_list import row_named, sound_row
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.formulas import equals, lookup, matching, only, setting
from offseason_templates.schema.kinds import YES
from offseason_templates.schema.standard import ACTIVITY, CHARACTER, PLANS

# The column of Virtues that adds to each Activity, and the columns that may change any.
_BONUSES: dict[type[Activity], AnyColumn] = {
    Story: Virtues.effects["story"],
    Practice: Virtues.effects["practice"],
    Reading: Virtues.effects["reading"],
    Training: Virtues.effects["trained"],
    Teaching: Virtues.effects["taught"],
}
_ALONE: tuple[type[Activity], ...] = (Story, Practice, Reading)
_RULES: tuple[AnyColumn, ...] = (Virtues.times, Virtues.special)
_STUDIES: tuple[type[Activity], ...] = (Exposure, *_BONUSES)
_RATES: dict[type[Activity], AnyColumn] = {
    Exposure: HouseRuleSettings.exposure_xp,
    Practice: HouseRuleSettings.practice_xp,
}
_LESSONS: dict[type[Activity], AnyColumn] = {Training: Teachers.training_quality, Teaching: Teachers.one_pupil}


def _for_activity(plan: Row, columns: dict[type[Activity], AnyColumn]) -> AnyColumn | None:
    return next((column for activity, column in columns.items() if activity.name == plan[ACTIVITY]), None)


def _book_of(campaign: Campaign, plan: Row) -> Row | None:
    """The book that a plan reads. Raises RuleError if it is not there; one with several topics cannot be told."""
    if plan[ACTIVITY] != Reading.name or not (title := text_in(plan, "Source")):
        return None
    if len(campaign.derived(_by_title).get(fold(title), ())) > 1:
        raise RuleError(f'"{title}" has several topics')
    return row_named(campaign, BOOKS.name, title)


def _by_title(campaign: Campaign) -> dict[str, list[Row]]:
    books: dict[str, list[Row]] = {}
    for row in campaign.rows(BOOKS.name):
        books.setdefault(fold(row[Books.title]), []).append(row)
    return books


def _subject(campaign: Campaign, plan: Row) -> str:
    book = _book_of(campaign, plan)
    return book[Books.subject] if book else text_in(plan, "Subject")


def _about(campaign: Campaign, plan: Row) -> str | None:
    is_study = plan[ACTIVITY] in (each.name for each in _STUDIES)
    return (_subject(campaign, plan) or None) if is_study else None


def _teacher(campaign: Campaign, plan: Row) -> Row | None:
    return sound_row(campaign, TEACHERS.name, text_in(plan, "Source"), _subject(campaign, plan))


def _rate(campaign: Campaign, plan: Row) -> int | None:
    if not (rate := _for_activity(plan, _RATES)):
        return None
    others = campaign.owned(PLANS, plan[CHARACTER]) if text_in(plan, "Season") else ()
    is_split = sum(campaign.dated(each) == campaign.dated(plan) for each in others) > 1
    return None if is_split else int(campaign.setting(rate))


def _lesson_quality(campaign: Campaign, plan: Row) -> Value:
    column = _for_activity(plan, _LESSONS)
    return campaign.value(teacher, column) if column and (teacher := _teacher(campaign, plan)) else None


def _quality(campaign: Campaign, plan: Row) -> Value:
    if not _about(campaign, plan):
        return None
    if (amount := number_in(plan, "Amount")) is not None:
        return amount
    if book := _book_of(campaign, plan):
        return book[Books.quality]
    return _rate(campaign, plan) if _for_activity(plan, _RATES) else _lesson_quality(campaign, plan)


def _held(campaign: Campaign, plan: Row) -> Row | None:
    return sound_row(campaign, ABILITIES.name, plan[CHARACTER], _subject(campaign, plan))


def _affinity(campaign: Campaign, plan: Row) -> float | None:
    if not _about(campaign, plan):
        return None
    return 1.5 if (held := _held(campaign, plan)) and Abilities.affinity in held else 1


def _first_point(campaign: Campaign, plan: Row) -> int | None:
    if _limit(campaign, plan) is None:
        return None
    return ART_COST if lookups.is_priced_as_art(campaign, _subject(campaign, plan)) else ABILITY_COST


def _limit(campaign: Campaign, plan: Row) -> int | None:
    if book := _book_of(campaign, plan):
        return book[Books.level] if book[Books.kind] == SUMMA else None
    teacher = _teacher(campaign, plan) if _for_activity(plan, _LESSONS) else None
    return campaign.value(teacher, Teachers.gain_limit) if teacher else None


def _most_xp(campaign: Campaign, plan: Row) -> int | None:
    if not isinstance(quality := _quality(campaign, plan), int):
        return None
    about, limit = _subject(campaign, plan), _limit(campaign, plan)
    held = _held(campaign, plan)
    xp = with_affinity(quality) if held and Abilities.affinity in held else quality
    if limit is None:
        return xp
    return min(xp, xp_for(limit, lookups.is_priced_as_art(campaign, about)) - (held[Abilities.xp] if held else 0))


def _typed_virtues(campaign: Campaign, name: str) -> str | None:
    character = campaign.find(CHARACTERS.name, name)
    return character[Characters.virtues] if character else None


def _source_virtues(campaign: Campaign, plan: Row) -> str | None:
    if not _about(campaign, plan):
        return None
    book = _book_of(campaign, plan)
    return _typed_virtues(campaign, book.get(Books.author, "") if book else text_in(plan, "Source"))


def _may_have(campaign: Campaign, typed: str | None, columns: tuple[AnyColumn | None, ...]) -> bool:
    listed = fold(typed or "")
    rows = (row for row in campaign.rows(VIRTUE_LIST.name) if listed and fold(row[Virtues.name]) in listed)
    return any(each in row for row in rows for each in columns if each)


def _virtues(campaign: Campaign, plan: Row) -> str | None:
    if not _about(campaign, plan):
        return None
    own = _may_have(campaign, _typed_virtues(campaign, plan[CHARACTER]), (*_RULES, _for_activity(plan, _BONUSES)))
    return YES if own or _may_have(campaign, _source_virtues(campaign, plan), (Virtues.pupils_times,)) else None


def _is_open(campaign: Campaign, plan: Row) -> str | None:
    if not (about := _about(campaign, plan)):
        return None
    held, listed = campaign.find(ABILITIES.name, plan[CHARACTER], about), campaign.find(ABILITY_LIST.name, about)
    is_open = (held and campaign.value(held, Abilities.score)) or (listed and listed[AbilityList.type] != SUPERNATURAL)
    return YES if is_open else None


def _gain(campaign: Campaign, plan: Row) -> Value:
    xp = _most_xp(campaign, plan)
    if xp is None or xp < 1 or _virtues(campaign, plan) or number_in(plan, "Months Lost"):
        return None
    has_no_row = _for_activity(plan, _LESSONS) and text_in(plan, "Source") and not _teacher(campaign, plan)
    if not _is_open(campaign, plan) or has_no_row:
        return None
    return f"up to {xp}" if plan[ACTIVITY] == Teaching.name else xp


def _book(header: str) -> str:
    return lookup(f"Books[{header}]", "Books[Title]", "[@Source]")


def _if_about(formula: str) -> str:
    return f'IF([@About]="",NA(),{formula})'


def _own_virtues_with(column: AnyColumn) -> str:
    return formulas.count_virtues_with(column.header, "[@Own Virtues]")


def _bonus_step(header: str, help_text: str, activities: Collection[type[Activity]]) -> AnyColumn:
    bonuses = {each: _BONUSES[each] for each in activities}

    def may_add(campaign: Campaign, plan: Row) -> str | None:
        typed = _typed_virtues(campaign, plan[CHARACTER])
        return YES if _may_have(campaign, typed, (_for_activity(plan, bonuses),)) else None

    counted = by_activity({each: _own_virtues_with(column) for each, column in bonuses.items()})
    return hidden_step(header, help_text, yes_if(f"{counted}>0"), may_add)


_READS = f'AND({is_doing(Reading)},[@Source]<>"")'
_LESSON = matching("Teachers", Teacher="[@Source]", Ability="[@About]")
_OWNED = matching("Abilities", Character="[@Character]", Ability="[@About]")
_ROWS_IN_SEASON = f"COUNTIFS(Plans[Character],{equals('[@Character]')},Plans[Year],[@Year],Plans[Season],[@Season])"
_LIMIT = (
    f'IF({_READS},IF({_book("Kind")}="{SUMMA}",{_book("Level")}+0,NA()),'
    f"IF({is_doing(*_LESSONS)},{only('Teachers[Gain Limit]', _LESSON)},NA()))"
)
_ROOM = f"{formulas.xp_for('[@Limit]', '[@First Point]')}-SUMIFS(Abilities[XP],{_OWNED})"
# The reader takes other words for yes and no, which a short formula cannot tell apart.
_AFFINITY = (
    f'IF(COUNTIFS({_OWNED},Abilities[Affinity],"yes")>0,1.5,IF(COUNTIFS({_OWNED},Abilities[Affinity],"<>")>0,NA(),1))'
)
_RULE_VIRTUES = "+".join(
    (*map(_own_virtues_with, _RULES), formulas.count_virtues_with(Virtues.pupils_times.header, "[@Source Virtues]"))
)
_LEARNS_FROM = f'IF({_READS},{_book("Author")}&"",[@Source]&"")'
_IS_OPEN = (
    f'COUNTIFS({_OWNED},Abilities[Score],">0")'
    f'+COUNTIFS(AbilityList[Ability],TRIM([@About]),AbilityList[Type],"<>{SUPERNATURAL}")>0'
)
_HAS_NO_ROW = f'AND({is_doing(*_LESSONS)},[@Source]<>"",COUNTIFS({_LESSON})=0)'

GAIN = gain_column(
    "The XP of one season at today's scores. Teaching is shown for one pupil.",
    f'IF(OR([@Virtues]<>"",N([@Months Lost])>0,[@Is Open]="",{_HAS_NO_ROW},N([@Most XP])<1),NA(),'
    f'IF({is_doing(Teaching)},"up to "&[@Most XP],[@Most XP]))',
    _gain,
    width=12,
)
WORKING = (
    working_column(
        "About",
        "What is studied: the Subject, or that of the book.",
        f"IF({_READS},IF(COUNTIF(Books[Title],{equals('[@Source]')})=1,{_book('Subject')},NA()),"
        f'IF({is_doing(*_STUDIES)},[@Subject]&"",NA()))',
        _about,
        width=18,
    ),
    working_column(
        "Quality",
        "The Source Quality. Blank where rows split a season, or a teacher has no row on Teachers.",
        _if_about(
            f'IF([@Amount]<>"",[@Amount]+0,'
            f"IF({is_doing(Reading)},{number(_book('Quality'))},VALUE([@Season Rate]&[@Lesson Quality])))"
        ),
        _quality,
    ),
    working_column("Limit", "The score at which the source stops.", _if_about(_LIMIT), _limit),
    working_column(
        "Most XP",
        "The Quality with any Affinity, or the XP that is left below the Limit if that is less.",
        f'MIN(ROUNDUP({number("[@Quality]")}*[@Affinity Times],0),IF([@Limit]="",999,{_ROOM}))',
        _most_xp,
    ),
    working_column(
        "Virtues",
        "yes if a Virtue or Flaw may change the gain, be it theirs or their teacher's or author's.",
        _if_about(yes_if(f'OR([@Study Virtue]&[@Lesson Virtue]<>"",{_RULE_VIRTUES}>0)')),
        _virtues,
    ),
    *gain_guards("Subject", "Source"),
    hidden_step(
        "Season Rate",
        "The XP on Settings for exposure or practice. Blank where rows split a season.",
        f'IF(AND([@Season]<>"",{_ROWS_IN_SEASON}>1),NA(),'
        + by_activity({each: f"{setting(rate.header)}+0" for each, rate in _RATES.items()})
        + ")",
        _rate,
    ),
    hidden_step(
        "Lesson Quality",
        "The Source Quality on Teachers, for one pupil or trainee.",
        by_activity({each: only(f"Teachers[{column.header}]", _LESSON) for each, column in _LESSONS.items()}),
        _lesson_quality,
    ),
    hidden_step("Affinity Times", "1.5 with an Affinity, or else 1.", _if_about(_AFFINITY), _affinity),
    hidden_step(
        "First Point",
        "The XP for a score of 1, if there is a Limit.",
        f'IF([@Limit]="",NA(),{formulas.cost("[@About]")})',
        _first_point,
    ),
    hidden_step(
        "Is Open", "yes if it is not Supernatural, or they have a score in it.", _if_about(yes_if(_IS_OPEN)), _is_open
    ),
    hidden_step(
        "Own Virtues",
        "Their Virtues, from Characters.",
        formulas.virtues_of("[@Character]"),
        lambda campaign, plan: _typed_virtues(campaign, plan[CHARACTER]),
    ),
    hidden_step(
        "Source Virtues",
        "The Virtues of their teacher or author, from Characters.",
        _if_about(formulas.virtues_of(_LEARNS_FROM)),
        _source_virtues,
    ),
    _bonus_step("Study Virtue", "yes if a Virtue or Flaw may add to this story, practice or reading.", _ALONE),
    _bonus_step("Lesson Virtue", "yes if a Virtue or Flaw may add to this teaching or training.", _LESSONS),
)
