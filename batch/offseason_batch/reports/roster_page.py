"""The Roster report: a row for each character, and a column for each skill in use."""

from collections import Counter

from offseason_batch import limits
from offseason_batch.reports.cast import Cast
from offseason_batch.reports.scores import scores_of
from offseason_batch.workbook.edits import result_of
from offseason_rules.core.journal import ACTIVE
from offseason_rules.core.names import fold
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.page import ROSTER, Page, PageCell
from offseason_templates.schema.standard import CHARACTERS, NAME, PLAYER, ROUTINE, STATUS
from offseason_templates.schema.view import Look

_SCORE_WIDTH, _WIDEST = 3.7, 28
# A turned header's height for each letter, and the room below it for its filter button.
_POINTS_A_LETTER, _BUTTON = 5.4, 22


def roster_page(cast: Cast, written: str) -> Page:
    campaign = cast.campaign
    scores = {row[NAME]: scores_of(campaign, row[NAME]) for row in cast.characters}
    holders = Counter(skill for own in scores.values() for skill in own)
    skills = sorted((skill for skill, _ in holders.most_common(limits.REPORT_SKILLS)), key=fold)
    figures = campaign.game.tables[CHARACTERS].calculated[:1]
    labels: tuple[AnyColumn, ...] = NAME, PLAYER, STATUS, ROUTINE
    rows = [
        [
            PageCell(row[NAME], Look.ROW),
            *(PageCell(row[each], Look.BOXED if row[STATUS] == ACTIVE else Look.PAST) for each in labels[1:]),
            *(PageCell(result_of(campaign, row, each), Look.FIGURE) for each in figures),
            *(PageCell(scores[row[NAME]].get(skill), Look.FIGURE) for skill in skills),
        ]
        for row in sorted(cast.characters, key=lambda row: row[STATUS] != ACTIVE)
    ]
    turned = [*(column.header for column in figures), *skills]
    header = [
        *(PageCell(each.header, Look.COLUMN) for each in labels),
        *(PageCell(each, Look.TURNED) for each in turned),
    ]
    widths = [
        min(max(len(str(row[at].value or "")) for row in (header, *rows)) + 2, _WIDEST) for at in range(len(labels))
    ]
    note = cast.limit_note
    if len(holders) > len(skills):
        note += f"It holds the {len(skills)} commonest of {len(holders):,} skills. "
    return Page(
        ROSTER,
        (written, note or "Sort and filter with the buttons. A score typed here changes nothing."),
        header,
        rows,
        [*widths, *(_SCORE_WIDTH + 1.3 for _ in figures), *(_SCORE_WIDTH for _ in skills)],
        header_height=_BUTTON + _POINTS_A_LETTER * min(max(map(len, turned), default=0), _WIDEST),
        has_filter=True,
    )
