"""The Teachers sheet, with each teacher's live Source Quality and class limit."""

from collections.abc import Callable

from offseason_rules.ars_magica.character import sources
from offseason_rules.ars_magica.character.scores import PUISSANT_ABILITY
from offseason_rules.ars_magica.character.sources import Teacher
from offseason_rules.ars_magica.character.virtues import GOOD_TEACHER
from offseason_rules.ars_magica.covenant.teachers import SPECIALTY_BONUS, TEACHING, as_teacher
from offseason_rules.core.journal import Value
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.ars_magica import formulas, lookups, roster
from offseason_templates.games.ars_magica.lists import MODIFIER
from offseason_templates.games.ars_magica.sheets import ABILITIES, QUALITY, Abilities, ability_column
from offseason_templates.games.common.hidden_columns import hidden, with_keys
from offseason_templates.games.common.skill_list import live_column
from offseason_templates.schema import standard
from offseason_templates.schema.columns import AnyColumn, Names, calculated, optional, required, with_default
from offseason_templates.schema.formulas import equals, is_yes, lookup, quoted
from offseason_templates.schema.kinds import FLAG, TEXT, Whole
from offseason_templates.schema.tables import Table, columns_of


def teacher_of(campaign: Campaign, row: Row) -> Teacher:
    """A row of Teachers as it stands now. A character on the roster teaches with their own scores."""
    name, quality = row[Teachers.teacher], row[Teachers.quality]
    if character := campaign.find(standard.CHARACTERS, name):
        abilities, effects = roster.abilities_of(campaign, name), roster.effects_of(campaign, character)
        return as_teacher(abilities, row[Teachers.ability], character[roster.SCORE_COLUMNS["Com"]], effects, quality)
    return Teacher(
        row[Teachers.score], row[Teachers.com], row[Teachers.teaching], _outsider_bonus(campaign, row), quality
    )


def _outsider_bonus(campaign: Campaign, row: Row) -> int:
    virtue = campaign.derived(lookups.virtues).get(fold(GOOD_TEACHER.name))
    return virtue.effects.teaching if virtue and row[Teachers.good_teacher] else 0


def _virtue_bonus(campaign: Campaign, row: Row) -> int:
    character = campaign.find(standard.CHARACTERS, row[Teachers.teacher])
    return roster.effects_of(campaign, character).teaching if character else 0


def _puissance(campaign: Campaign, row: Row) -> int:
    teaching = campaign.find(ABILITIES.name, row[Teachers.teacher], TEACHING)
    return PUISSANT_ABILITY if teaching and Abilities.puissant in teaching else 0


def _live(header: str, help_text: str, formula: str, rule: Callable[[Teacher, bool], Value]) -> AnyColumn:
    """A grey column. `rule` gives its value from the teacher, and whether the subject is an Art."""
    return calculated(
        header,
        help_text,
        f'IF([@Teacher]="","",{formula})',
        lambda campaign, row: rule(teacher_of(campaign, row), lookups.is_art(campaign, row[Teachers.ability])),
        width=11,
    )


def _from_roster(header: str) -> str:
    return lookup(f"Characters[{header}]", "Characters[Name]", "[@Teacher]")


def _class_of(header: str, help_text: str, pupils: int) -> AnyColumn:
    small_class = sources.SMALL_CLASS_BONUS[pupils]
    formula = f'[@Class Quality]+IF([@Quality]="",{small_class},0)'
    return _live(header, help_text, formula, lambda teacher, art: sources.teaching_quality(teacher, pupils))


_ON_ROSTER = f"COUNTIF(Characters[Name],{equals('[@Teacher]')})>0"
_TEACHING = quoted(TEACHING)
_SPECIALTY = (
    f"{SPECIALTY_BONUS}*COUNTIFS(Abilities[Character],{equals('[@Teacher]')},Abilities[Ability],{_TEACHING},"
    f"Abilities[Specialty],{equals('[@Ability]')})"
)
_GOOD_TEACHER = f"IF({is_yes('[@Good Teacher]')},SUMIFS(Virtues[Teaching],Virtues[Name],{quoted(GOOD_TEACHER.name)}),0)"


class Teachers:
    teacher = required(
        "Teacher",
        "A character, or an outsider.",
        TEXT,
        spellings=("Name",),
        names=Names("teacher", (standard.CHARACTER_NAMES,), open=True),
        width=24,
    )
    ability = ability_column("Ability", "What they teach.")
    score = optional("Score", "An outsider's score in it, without Puissant.", Whole(0, 99))
    com = with_default("Com", "An outsider's Communication.", MODIFIER, default=0, spellings=("Communication",))
    teaching = optional("Teaching", "An outsider's Teaching, with any Puissant.", Whole(0, 99))
    good_teacher = optional("Good Teacher", "yes if an outsider has this Virtue.", FLAG)
    quality = optional("Quality", "A fixed Source Quality, in place of the one worked out.", QUALITY)
    gain_limit = _live(
        "Gain Limit",
        "The score that a pupil can reach.",
        f'IF({_ON_ROSTER},{formulas.owned("Score", "[@Teacher]", "[@Ability]")},IF([@Score]="","",[@Score]+0))',
        lambda teacher, art: teacher.score,
    )
    teaching_now = _live(
        "Teaching Now",
        "Their score in Teaching now, including Puissant.",
        f"IF({_ON_ROSTER},{formulas.owned('Score', '[@Teacher]', _TEACHING)}+[@Puissant Bonus],[@Teaching]+0)",
        lambda teacher, art: teacher.teaching or 0,
    )
    class_quality = _live(
        "Class Quality",
        "Source Quality for three pupils or more.",
        f'IF([@Quality]<>"",[@Quality]+0,[@Teaching Now]+{sources.LESSON_BASE}'
        f"+IF({_ON_ROSTER},{_from_roster('Com')}+[@Virtue Bonus]+{_SPECIALTY},[@Com]+[@Outsider Bonus]))",
        lambda teacher, art: sources.teaching_quality(teacher, 3),
    )
    two_pupils = _class_of("Two Pupils", "Source Quality for two pupils.", 2)
    one_pupil = _class_of("One Pupil", "Source Quality for one pupil.", 1)
    class_limit = _live(
        "Class Limit",
        "The most pupils that they can take in a season. Blank means that there is no limit.",
        f'IF({formulas.is_art("[@Ability]")},1,IF(AND([@Quality]<>"",[@Teaching]="",NOT({_ON_ROSTER})),"",'
        f"MAX({sources.PUPILS_PER_TEACHING}*[@Teaching Now],1)))",
        sources.class_limit,
    )
    training_quality = _live(
        "Training Quality",
        "Source Quality for one trainee. Arts cannot be trained.",
        f'IF({formulas.is_art("[@Ability]")},"",'
        f'IF([@Quality]<>"",[@Quality]+0,N([@Gain Limit])+{sources.LESSON_BASE}))',
        lambda teacher, art: None if art else sources.training_quality(teacher),
    )
    secret = standard.SECRET
    puissant_bonus = hidden(
        live_column(
            "Puissant Bonus",
            "What Puissant Teaching adds for a character.",
            teacher,
            f"IF({formulas.has_flag('Puissant', '[@Teacher]', _TEACHING)},{PUISSANT_ABILITY},0)",
            _puissance,
        )
    )
    virtue_bonus = hidden(
        live_column(
            "Virtue Bonus",
            "What a character's Virtues and Flaws add to their lessons.",
            teacher,
            f"IF({_ON_ROSTER},{formulas.virtue_bonus('Teaching', formulas.virtue_list('[@Teacher]'))},0)",
            _virtue_bonus,
        )
    )
    outsider_bonus = hidden(
        live_column(
            "Outsider Bonus", "What Good Teacher adds for an outsider.", teacher, _GOOD_TEACHER, _outsider_bonus
        )
    )


TEACHERS = Table(
    "Teachers",
    "Who teaches or trains what. Type scores only for outsiders. A character's own scores are looked up each season.",
    with_keys(columns_of(Teachers), "Teacher", "Ability"),
    key=(Teachers.teacher, Teachers.ability),
)
