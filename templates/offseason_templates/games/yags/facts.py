"""Answering the questions that Activities ask while a campaign is checked."""

from offseason_rules.core.names import fold
from offseason_rules.yags.attributes import EMPATHY
from offseason_rules.yags.facts import TitleUse
from offseason_rules.yags.study import source_quality
from offseason_rules.yags.world import TEACH, Plan
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.yags import lists
from offseason_templates.games.yags.lists import ATTRIBUTES, SKILL_LIST, Attributes, SkillList, says_yes
from offseason_templates.games.yags.load import is_teacher
from offseason_templates.games.yags.plans import PLANS, Plans, is_writing
from offseason_templates.games.yags.roster import CHARACTERS, Characters
from offseason_templates.games.yags.sources import BOOKS, DRAFTS, TEACHERS, Books, Drafts, Teachers, skill_level
from offseason_templates.schema.columns import AnyColumn


class CampaignFacts:
    """The Facts of a campaign that may have mistakes in it. `plans` are the rows still to come, earliest first."""

    def __init__(self, campaign: Campaign, plans: list[Row]) -> None:
        self._campaign = campaign
        self.rules = campaign.derived(lists.house_rules)
        self._first_writing = {fold(row.get(Plans.source, "")): row for row in reversed(plans) if is_writing(row)}

    def is_character(self, name: str) -> bool:
        return self._campaign.is_character(name)

    def is_teacher(self, name: str) -> bool:
        return is_teacher(self._campaign, name)

    def is_hired_for(self, teacher: str, skill: str) -> bool:
        return self._campaign.find(TEACHERS.name, teacher, skill) is not None

    def unlisted_quality(self, teacher: str, skill: str) -> int | None:
        row = self._campaign.find(CHARACTERS.name, teacher)
        if row is None or row.broken or self.is_hired_for(teacher, skill):
            return None
        return source_quality(row[Characters.attributes[EMPATHY]], self.level(teacher, TEACH), self.rules)

    def is_knowledge(self, skill: str) -> bool:
        return says_yes(self._campaign, SKILL_LIST, skill, SkillList.knowledge)

    def is_simple(self, skill: str) -> bool:
        return says_yes(self._campaign, SKILL_LIST, skill, SkillList.simple)

    def is_attribute(self, name: str) -> bool:
        return lists.is_attribute(name)

    def can_be_trained(self, attribute: str) -> bool:
        return says_yes(self._campaign, ATTRIBUTES, attribute, Attributes.trains)

    def takes_xp(self, attribute: str) -> bool:
        return says_yes(self._campaign, ATTRIBUTES, attribute, Attributes.takes_xp)

    def level(self, who: str, skill: str) -> int:
        names = [who] if self.is_character(who) else self._campaign.derived(_members).get(who, [])
        return max((skill_level(self._campaign, name, skill) for name in names), default=0)

    def subjects_of(self, source: str) -> set[str]:
        return self._campaign.derived(_subjects).get(fold(source), set())

    def drafts_of(self, character: str) -> list[str]:
        rows = self._campaign.tables[DRAFTS.name]
        return [row.get(Drafts.title, "") for row in rows if row.owner == character]

    def uses_of_title(self, plan: Plan) -> list[TitleUse]:
        campaign, title = self._campaign, fold(plan.task.source)
        uses = []
        if book := campaign.find(BOOKS.name, title):
            uses.append(TitleUse(None, "", None, None, {"Title": book.cell(Books.title)}))
        for draft in campaign.tables[DRAFTS.name]:
            if fold(draft.get(Drafts.title, "")) == title:
                uses.append(_use(draft, Drafts.title, Drafts.level))
        first = self._first_writing.get(title)
        if first and first is not campaign.ticketed(plan.number):
            uses.append(_use(first, Plans.source, Plans.amount))
        return uses

    def is_planned_title(self, title: str) -> bool:
        return fold(title) in self._first_writing


def _use(row: Row, title: AnyColumn, level: AnyColumn) -> TitleUse:
    """A row of Drafts or of Plans. The two head their Subject and Pace alike."""
    columns = {"Title": title, "Subject": Drafts.subject, "Level": level, "Pace": Drafts.pace}
    cells = {detail: row.cell(column) for detail, column in columns.items()}
    return TitleUse(row.owner, row.get(Drafts.subject, ""), row.get(level), row.get(Drafts.pace), cells)


def _members(campaign: Campaign) -> dict[str | None, list[str]]:
    """The characters on each Routine."""
    members: dict[str | None, list[str]] = {}
    for row in campaign.rows(CHARACTERS.name):
        members.setdefault(row[Characters.routine], []).append(row[Characters.name])
    return members


def _subjects(campaign: Campaign) -> dict[str, set[str]]:
    """What each title and each teacher offers, by folded name. A book outranks a draft, and a draft a plan."""
    about: dict[str, set[str]] = {}
    for row in filter(is_writing, campaign.rows(PLANS.name)):
        if (title := row[Plans.source]) and (subject := row[Plans.subject]):
            about[fold(title)] = {subject}
    about |= {fold(row[Drafts.title]): {row[Drafts.subject]} for row in campaign.rows(DRAFTS.name)}
    about |= {fold(row[Books.title]): {row[Books.subject]} for row in campaign.rows(BOOKS.name)}
    for row in campaign.rows(TEACHERS.name):
        about.setdefault(fold(row[Teachers.teacher]), set()).add(row[Teachers.skill])
    return about
