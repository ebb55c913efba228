"""`offseason forecast`: what the years ahead are likely to bring. It changes nothing."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from offseason_batch import limits
from offseason_batch.commands.advance import Progress, first_period
from offseason_batch.commands.arguments import one_span, periods_in
from offseason_batch.errors import OffseasonError, WrongCall
from offseason_batch.forecasting.findings import Finding, findings
from offseason_batch.forecasting.outlook import Outlook, outlook_of
from offseason_batch.reports.news import News, Report, Section
from offseason_batch.workbook.outputs import refuse_campaign, write_output
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.journal import RuleError
from offseason_rules.core.wording import counted


def forecast(
    path: Path, spans: Mapping[str, int | None], runs: int, out: Path | None = None, progress: Progress | None = None
) -> Report:
    """Sum up many runs of the roster, and write the tables and charts to `out` if it is given."""
    span = one_span(spans)
    if out and out.suffix.lower() != ".xlsx":
        raise WrongCall("--out must end in .xlsx.")
    workbook = Workbook(path)
    campaign, game = workbook.campaign, workbook.game
    if not span or not span[1]:
        raise WrongCall(f"Say how far to look, such as --{game.period.unit}s 10.")
    to = campaign.now + periods_in(game, span)
    workbook.require_campaign()
    workbook.require_sound()
    if out:
        refuse_campaign(out)
    active = campaign.active_characters()
    if not active:
        raise OffseasonError(f"{path.name} has no active character to forecast.")
    first_period(campaign, active, to)
    _refuse_too_much(campaign.periods_to_live(active, to), runs, game.period.unit)
    try:
        outlook = outlook_of(campaign, to, runs, progress)
    except RuleError as error:
        raise OffseasonError(str(error)) from None
    found = findings(outlook)
    if out:
        from offseason_batch.forecasting.workbook import forecast_workbook

        return Report(_summary(outlook, found), write_output(out, forecast_workbook(outlook, found), "forecast"))
    return Report(_summary(outlook, found), [])


def _refuse_too_much(work: int, runs: int, unit: str) -> None:
    if runs > limits.FORECAST_RUNS:
        raise OffseasonError(f"{runs:,} runs is past the limit of {limits.FORECAST_RUNS:,}.")
    if work > limits.CHARACTER_PERIODS or work * runs > limits.FORECAST_CHARACTER_PERIODS:
        raise OffseasonError(
            f"{counted(runs, 'run')} of {work:,} character-{unit}s is past the limit of {limits.CHARACTER_PERIODS:,} "
            f"a run or {limits.FORECAST_CHARACTER_PERIODS:,} in all. Use fewer --runs, or look less far."
        )


def _summary(outlook: Outlook, found: Sequence[Finding]) -> News:
    characters = counted(len(outlook.futures), "character")
    return News(
        f"Forecast for {characters}, to the end of {outlook.end}. Nothing was changed.\n{outlook.method}",
        tuple(Section(each.heading, [*map(str, each.lines)]) for each in found),
    )
