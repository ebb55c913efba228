"""`offseason replay`: take a campaign back, play it to the present with its corrections, and tell what differs."""

from collections.abc import Iterator
from pathlib import Path

from offseason_batch.commands.advance import Advanced, Progress
from offseason_batch.errors import OffseasonError
from offseason_batch.past.adopting import adopt, replace_lines
from offseason_batch.past.differences import Difference, differences
from offseason_batch.past.memory import remembered_tables
from offseason_batch.past.opening import Past
from offseason_batch.past.replaying import Replay
from offseason_batch.past.typed_whys import rows_with_typed_why
from offseason_batch.reports.news import News, Section, event_lines, some_of
from offseason_batch.reports.saving import with_reports
from offseason_batch.workbook import storage
from offseason_batch.workbook.workbook import Workbook
from offseason_rules.core.names import fold
from offseason_rules.core.wording import counted
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import address_of
from offseason_templates.campaign.event_effects import shown
from offseason_templates.campaign.problems import Problem


def replay(path: Path, start: int, *, dry_run: bool = False, progress: Progress | None = None) -> Advanced:
    """Play again every run from the one that played period `start`. It is saved once, at the end."""
    workbook = Workbook(path, with_ledger=True)
    workbook.require_campaign()
    past, period = Past(workbook), workbook.game.period
    if start < past.first_period:
        raise OffseasonError([Problem("--from", _too_far_back(past))])
    if not dry_run:
        storage.refuse_if_open(path)
    again = Replay(past, start)
    if not again.taken:
        return Advanced(
            News(f"Nothing to replay: no run has played {period.label(start)}."), [], lambda: workbook.archive
        )
    typed = rows_with_typed_why(past, again.taken)
    again.play(progress)
    told = _what_differs(workbook.campaign, past.copy)
    kept = adopt(workbook, past.copy, again.rewinder.unmade)
    left = replace_lines(workbook, again.taken, again.lines, typed)
    left += [f"{row.cell()}: no run makes this row now, but you have typed in it" for row in kept]
    warnings = event_lines(again.warnings, period)
    if again.unrecorded:
        runs = some_of([*map(str, again.unrecorded)])
        warnings.append(f"The workbook has no record of --who, --package or edits by hand for these runs: {runs}")
    runs = counted(len({line.run for line in again.taken if not line.is_by_hand}), "run")
    today = workbook.campaign.label(workbook.campaign.today)
    news = News(
        f"Replayed {runs}, to the end of {today}." + ("" if told else " Nothing differs."),
        (Section("What differs", told), Section("Warnings", warnings), Section("Left as it is", left)),
        most_lines=None,
        is_of_a_run=True,
    )
    if dry_run:
        edits = workbook.edits()
    else:
        edits, news = with_reports(workbook, news)
        workbook.save(edits)
    return Advanced(news, workbook.in_order(past.copy.warnings), lambda: workbook.revised(edits))


def _too_far_back(past: Past) -> str:
    if all(line.is_by_hand for line in past.lines):
        return "the Ledger holds no run, so there is nothing to replay"
    first = past.first_period
    return f"the Ledger goes back no further than {past.copy.game.period.label(first)}. Use --from {first} or later."


def _what_differs(old: Campaign, new: Campaign) -> list[str]:
    """One line for each character, and then one for each sheet of things that belong to nobody."""
    told: dict[tuple[bool, str], list[str]] = {}
    for table in remembered_tables(old.game):
        for difference in differences(old, new, table) if table.key else ():
            row = difference.new or difference.old
            assert row is not None
            told.setdefault((row.owner is None, row.owner or table.name), []).extend(_in_words(new, difference))
    return [
        f"{name}: {', '.join(told[last, name])}" for last, name in sorted(told, key=lambda key: (key[0], fold(key[1])))
    ]


def _in_words(campaign: Campaign, difference: Difference) -> Iterator[str]:
    old, new, column = difference
    row = new or old
    assert row is not None
    table = row.table
    tracks = {track.column: track for track in campaign.game.tracks if track.table == table.name}
    columns = [column] if column else [table.by_header[header] for header in tracks]
    if not column and all(row[each] == each.default for each in columns):
        yield f"{address_of(row, table.name).subject} is {'now' if new else 'no longer'} on {table.name}"
        return
    for each in columns:
        before, after = (side[each] if side else each.default for side in (old, new))
        subject = address_of(row, each.header).subject
        text = f"{subject if subject == each.header else f'{subject} {each.header}'} {shown(before)} → {shown(after)}"
        if track := tracks.get(each.header):
            was, now = (track.level(campaign, row.key, value) for value in (before, after))
            if was != now and now != after:
                text += f" (score {was} → {now})"
        yield text
