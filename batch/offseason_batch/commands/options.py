"""`offseason options`: what a character could do next, or their fastest way to a score."""

from pathlib import Path
from typing import NamedTuple

from offseason_batch.commands.arguments import characters_named
from offseason_batch.commands.plan import Typing, add_plans
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.reports.news import News, Section
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.journal import RuleError
from offseason_rules.core.wording import counted
from offseason_templates.campaign.options.advice import Advice, Option, fastest_way, next_options
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.standard import PLANS


class Advised(NamedTuple):
    advice: Advice
    news: News
    warnings: list[Problem]


def options(path: Path, who: str, subject: str | None = None, score: int | None = None, plan: bool = False) -> Advised:
    """Advise on one character's next turn, or on their fastest way to a score.

    With `plan`, the way to the score is written on Plans, or with no score the best option.
    """
    if score is not None and not subject:
        raise WrongCall("--score needs --subject, to say in what.")
    workbook = Workbook(path)
    workbook.require_campaign()
    workbook.require_sound()
    campaign = workbook.campaign
    (character,) = characters_named(campaign, [who])
    try:
        if subject and score is not None:
            advice = fastest_way(campaign, character, subject, score)
        else:
            advice = next_options(campaign, character, subject)
    except RuleError as error:
        raise OffseasonError(str(error)) from None
    unit = campaign.game.period.turn
    sections = (
        Section(
            "Options" if score is None else "The way", [_line(each, unit, score is not None) for each in advice.options]
        ),
        Section("Planned already, which an option may have to replace", advice.planned),
        Section("Ruled out", advice.obstacles),
    )
    if not plan:
        return Advised(advice, News(advice.headline, sections), [])
    if not advice.plans:
        return Advised(advice, News(f"{advice.headline} Nothing was written on {PLANS}.", sections), [])
    rows = [campaign.new_row(PLANS, cells, Typing(PLANS), line) for line, cells in enumerate(advice.plans, start=1)]
    written, warnings = add_plans(workbook, rows)
    planned, _, *upgrade = written.sections
    told = (*sections, Section(written.headline, planned.lines), *upgrade)
    return Advised(advice, News(advice.headline, told), warnings)


def _line(option: Option, unit: str, is_dated: bool) -> str:
    what = f"{option.activity} ({option.source})" if option.source else option.activity
    if is_dated:
        return f"From {option.when}, for {counted(option.periods, unit)}: {what}: {option.outcome}"
    length = f", for {counted(option.periods, unit)}" if option.periods > 1 else ""
    about = "" if option.subject in option.outcome else f"{option.subject}: "
    return f"{about}{option.outcome}, by {what}{length}"
