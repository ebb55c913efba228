"""`offseason share`: a workbook and a web page for each player."""

from collections.abc import Callable, Sequence
from pathlib import Path

from offseason_batch.errors import OffseasonError
from offseason_batch.reports.news import News, Report, Section
from offseason_batch.sharing.handout import Handout, handout_for, players_of
from offseason_batch.sharing.player_page import player_page
from offseason_batch.sharing.player_workbook import player_workbook
from offseason_batch.sharing.returning import holds_new_plans
from offseason_batch.sharing.safe_names import file_stem, told_apart
from offseason_batch.workbook import storage
from offseason_batch.workbook.outputs import is_untouched, refuse_campaign, write_output
from offseason_batch.workbook.workbook import Workbook, is_handout, open_archive
from offseason_rules.core.names import fold, nearest, unknown
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.schema.standard import CHARACTERS, READY_MADE_SEED, SEED, SETTINGS, Settings

# Past rolls stand in the history, so a seed this short could be found by trying them all.
_SHORTEST_SAFE_SEED = 8


def share(
    path: Path, folder: Path, only: Sequence[str] = (), progress: Callable[[int, int], None] | None = None
) -> Report:
    """Write each player's two files into a folder, or those of `only` some players."""
    workbook = Workbook(path, with_ledger=True)
    workbook.require_campaign()
    workbook.require_sound()
    campaign = workbook.campaign
    players = players_of(campaign)
    stems = dict(zip(players, told_apart(map(file_stem, players)), strict=True))
    chosen = _chosen(players, only)
    files = {player: folder / f"{stems[player]}.xlsx" for player in chosen}
    returned = [file for file in files.values() if _has_come_back_with_plans(workbook, file)]
    lines, made = [], {}
    warnings = _seed_warnings(campaign)
    for done, (player, file) in enumerate(files.items(), start=1):
        handout = handout_for(campaign, player)
        made[file], made[file.with_suffix(".html")] = player_workbook(handout), player_page(handout)
        lines.append(f"{file.name} and .html: {_contents(handout)}")
        warnings += [warning for warning in handout.warnings if warning not in warnings]
        if progress:
            progress(done, len(files))
    for file in made:
        storage.refuse_if_open(file)
        refuse_campaign(file)
    storage.make_folder(folder)
    kept = [Problem(file.name, "held plans that you have not imported.") for file in returned]
    for file, data in made.items():
        kept += write_output(file, data, "share")
    news = News(f"Wrote handouts for {counted(len(files), 'player')} in {folder}.", (Section("Files", lines),))
    return Report(news, [*warnings, *kept])


def _contents(handout: Handout) -> str:
    shared = len(handout.campaign.tables[CHARACTERS]) - len(handout.own)
    text = f"{counted(len(handout.own), 'character')} of their own, {shared:,} shared"
    return f"{text}, of whom they keep {len(handout.kept):,}" if handout.kept else text


def _chosen(players: list[str], only: Sequence[str]) -> list[str]:
    if not players:
        raise OffseasonError([Problem(CHARACTERS, "nobody has a Player. Fill in that column for each player's own.")])
    known = {fold(player): player for player in players}
    cure = f"The players are {', '.join(players)}."
    if missing := [name for name in only if fold(name) not in known]:
        raise OffseasonError(
            Problem("--player", unknown("player", name, nearest(name, players), cure)) for name in missing
        )
    return [known[fold(name)] for name in only] or players


def _has_come_back_with_plans(workbook: Workbook, file: Path) -> bool:
    """Whether this is an older handout with new plans in it. Raises OffseasonError for any other workbook."""
    if not file.exists():
        return False
    archive = open_archive(file)
    if not is_handout(archive):
        raise OffseasonError(f"{file} is not a handout, and is never overwritten. Choose another folder.")
    return not is_untouched(archive.data, "share") and holds_new_plans(workbook, archive)


def _seed_warnings(campaign: Campaign) -> list[Problem]:
    seed, row = campaign.dice.seed, campaign.find(SETTINGS, SEED.header)
    if row and (len(seed) < _SHORTEST_SAFE_SEED or seed == READY_MADE_SEED):
        text = "this Seed is easy to guess, and with it every future die. Type a long phrase of your own."
        return [Problem(row.cell(Settings.value), text)]
    return []
