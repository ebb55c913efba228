"""What can be wrong in a YAGS workbook, beyond what its columns declare."""

from offseason_rules.core.names import fold
from offseason_rules.yags.activities.writing import book_subject_objections
from offseason_rules.yags.facts import Facts
from offseason_rules.yags.levels import Score
from offseason_rules.yags.study import shortfall
from offseason_rules.yags.world import AUTHOR, TEACH
from offseason_rules.yags.writing import writing_weeks
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.activities import report
from offseason_templates.games.common.band_tables import require_rows
from offseason_templates.games.common.skill_list import check_hired, require_skills
from offseason_templates.games.yags import lists
from offseason_templates.games.yags.check_plans import check_plans, check_step
from offseason_templates.games.yags.facts import CampaignFacts
from offseason_templates.games.yags.lists import SkillList
from offseason_templates.games.yags.roster import (
    CHARACTERS,
    SKILLS,
    TRAINING,
    Characters,
    Skills,
    Training,
    attribute_score,
    skill_score,
)
from offseason_templates.games.yags.sources import BOOKS, DRAFTS, TEACHERS, Books, Drafts, Teachers, teacher_of
from offseason_templates.schema.columns import Column
from offseason_templates.schema.standard import ROUTINES


def check(campaign: Campaign) -> None:
    facts = CampaignFacts(campaign, [])
    _check_lists(campaign)
    _check_scores(campaign)
    for row in campaign.rows(TEACHERS.name):
        _check_teacher(campaign, row)
    for row in campaign.rows(BOOKS.name):
        _check_book(campaign, row, facts)
    for row in campaign.rows(DRAFTS.name):
        if Drafts.finished not in row:
            _check_draft(campaign, row, facts)
    for row in campaign.rows(ROUTINES):
        check_step(campaign, row)
    check_plans(campaign)


def _check_lists(campaign: Campaign) -> None:
    require_rows(campaign, (*lists.BAND_TABLES, lists.ATTRIBUTES))
    require_skills(campaign, TEACH, AUTHOR)
    for row in campaign.rows(lists.SKILL_LIST.name):
        if lists.is_attribute(skill := row[SkillList.skill]):
            campaign.problem(row, SkillList.skill, f"{skill} is an attribute, whose level goes on Characters")


def _check_scores(campaign: Campaign) -> None:
    """Report XP that would pay for a level, which a run would have bought."""
    for row in campaign.rows(SKILLS.name):
        if row[Skills.xp] > row[Skills.level]:
            _report_spare_xp(campaign, row, Skills.xp, skill_score(row).plus(0), Skills.level.header)
    cost = campaign.derived(lists.house_rules).attribute_cost
    readable = {row[Characters.name] for row in campaign.rows(CHARACTERS.name)}
    for row in campaign.rows(TRAINING.name):
        if row[Training.character] in readable:
            score = attribute_score(campaign, row)
            if (bought := score.plus(0, cost)) != score:
                _report_spare_xp(campaign, row, Training.xp, bought, f"{row[Training.attribute]} on Characters")


def _report_spare_xp(campaign: Campaign, row: Row, xp: Column[int], bought: Score, where: str) -> None:
    cure = f"To buy what it pays for, set {where} to {bought.level} and XP to {bought.xp}."
    campaign.problem(row, xp, f"XP holds only what is left toward the next level, and {row[xp]} is too much. {cure}")


def _check_teacher(campaign: Campaign, row: Row) -> None:
    before = len(campaign.problems)
    own = (Teachers.level, Teachers.empathy, Teachers.teach)
    check_hired(campaign, row, Teachers.teacher, own, (Teachers.level,) if Teachers.quality in row else own)
    name = row[Teachers.teacher]
    character = campaign.find(CHARACTERS.name, name)
    if len(campaign.problems) == before and not (character and character.broken):
        quality = teacher_of(campaign, row).quality
        if verdict := shortfall(quality, campaign.derived(lists.house_rules)):
            campaign.warn(row, Teachers.teacher, f"{name} has quality {quality}, which is {verdict}")


def _check_book(campaign: Campaign, row: Row, facts: Facts) -> None:
    """Check a row of Books or of Drafts, which head their Title and Subject alike."""
    report(campaign, row, book_subject_objections(row[Books.subject], facts))
    if facts.is_teacher(title := row[Books.title]):
        campaign.problem(row, Books.title, f'"{title}" is also a person, so a Source could mean either. Rename one.')


def _check_draft(campaign: Campaign, row: Row, facts: Facts) -> None:
    title = row[Drafts.title]
    _check_book(campaign, row, facts)
    with campaign.blaming(row, Drafts.level):
        writing_weeks(row[Drafts.level], rules=facts.rules)
    others = (each for each in campaign.rows(DRAFTS.name) if each is not row)
    rivals = (each for each in others if fold(each[Drafts.title]) == fold(title))
    if taken := campaign.find(BOOKS.name, title) or next(rivals, None):
        campaign.problem(row, Drafts.title, f'"{title}" is already at {taken.cell(Drafts.title)}. Rename one.')
