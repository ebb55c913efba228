"""What a workbook lacks. It is worked out as the workbook is opened, and written only if that is saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from offseason_batch.workbook.layout import Layout
from offseason_batch.workbook.own_names import (
    RECORD,
    RECORD_HELP,
    SETTING,
    OwnNames,
    clashes,
    free_name,
    qualified,
    yours,
)
from offseason_batch.workbook.upgrade.rows import Merged, add_row, merge_shipped_rows
from offseason_batch.workbook.upgrade.shipped import Shipped, shipped
from offseason_batch.workbook.upgrade.views import is_as_shipped
from offseason_batch.xlsx.archive import Archive
from offseason_rules.core.journal import Value
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.cells import column_letter
from offseason_templates.schema.game import Game
from offseason_templates.schema.standard import FORMAT, FORMAT_SETTING, SETTINGS, Settings
from offseason_templates.schema.view import LISTS, SHEET


def view_sheets(archive: Archive, game: Game, own_names: OwnNames) -> dict[str, str | None]:
    """The sheet that each of our views is on, or None where the workbook lacks it.

    An older Format's view is drawn afresh, unless the GM has changed it. Then it is theirs, and ours is lacking.
    """
    earlier = shipped(game.name, own_names.format) if own_names.format < FORMAT else None
    sheets = {}
    for name in (SHEET, *game.views, LISTS):
        since = own_names.format if earlier and name in earlier.sheets else FORMAT
        tab = own_names.find("", name, since, archive.sheets)
        is_theirs = tab and earlier and name in earlier.views and not is_as_shipped(archive, tab, earlier.views[name])
        sheets[name] = None if is_theirs else tab
    return sheets


def claim_settings(campaign: Campaign, own_names: OwnNames) -> dict[str, str]:
    """Have the rows of Settings read by their declared names. Returns the names of ours that have a stand-in."""
    rows = {name: row for row in campaign.tables[SETTINGS] if (name := row.get(Settings.setting))}
    renamed = {}
    for name, setting in campaign.game.settings.items():
        if setting.since > 1:
            ours = own_names.find(SETTING, name, setting.since, rows)
            for each in clashes(name, rows):
                rows[each][Settings.setting] = name if each == ours else yours(each)
            if ours and ours != name:
                renamed[name] = ours
    campaign.forget()
    return renamed


@dataclass
class Upgrade:
    """What an older workbook lacks.

    `taken` has the GM's names that clash with what is added, by what they are within, as in `qualified`.
    """

    earlier: Shipped | None
    taken: dict[str, list[str]] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    rows: dict[str, Merged] = field(default_factory=dict)


def is_needed(campaign: Campaign, layouts: Mapping[str, Layout], own_names: OwnNames) -> bool:
    """Whether a run could have something to write for which the workbook has no place."""
    return (
        own_names.format < FORMAT
        or any(not column.formula for layout in layouts.values() for column in layout.missing)
        or any(each.since > 1 and not campaign.find(SETTINGS, name) for name, each in campaign.game.settings.items())
    )


def plan_upgrade(
    archive: Archive,
    campaign: Campaign,
    layouts: Mapping[str, Layout],
    views: Mapping[str, str | None],
    own_names: OwnNames,
    restoring: bool,
) -> Upgrade:
    """Also puts the new rows and cells into the campaign. When `restoring`, a deleted house rule comes back too."""
    upgrade = Upgrade(shipped(campaign.game.name, own_names.format) if own_names.format < FORMAT else None)
    absent = [
        *(name for name, layout in layouts.items() if not layout.part),
        *(name for name in views if not views[name]),
    ]
    upgrade.taken[""] = [each for name in absent for each in clashes(name, archive.tabs)]
    for name, layout in layouts.items():
        if layout.part:
            upgrade.taken[name] = _taken_headers(layout)
            _expect_columns(layout)
        if name != SETTINGS:
            earlier = upgrade.earlier.table(name) if upgrade.earlier else None
            upgrade.rows[name] = merge_shipped_rows(campaign, layout, earlier)
    _add_settings(campaign, layouts[SETTINGS], upgrade, restoring)
    if upgrade.earlier:
        _renew_settings(campaign, layouts[SETTINGS], upgrade.earlier)
    _record(campaign, layouts[SETTINGS], own_names, upgrade.taken)
    campaign.forget()
    return upgrade


def _as_typed(names: Iterable[str]) -> list[str]:
    return [name.removesuffix(yours("")) for name in names]


def _taken_headers(layout: Layout) -> list[str]:
    """The GM's headers that would be read as one of the missing columns, if that were not there."""
    new = replace(layout.table, columns=tuple(layout.missing))
    own = _as_typed(text for at, text in layout.header.texts.items() if at not in layout.header.columns)
    return [text for text in own if new.match({1: text})]


def _expect_columns(layout: Layout) -> None:
    """Give the missing columns their likely letters, so that messages and exports have them."""
    letters = layout.place.letters
    assert isinstance(letters, dict)
    for at, column in enumerate(layout.missing, start=max(layout.header.texts) + 1):
        letters[column.header] = column_letter(at)


def _setting_row(name: str, value: Value, meaning: str) -> dict[str, Value]:
    return {Settings.setting.header: name, Settings.value.header: value, Settings.meaning.header: meaning}


def _add_settings(campaign: Campaign, layout: Layout, upgrade: Upgrade, restoring: bool) -> None:
    present = _as_typed(row.get(Settings.setting, "") for row in campaign.tables[SETTINGS])
    upgrade.taken[SETTING] = []
    for name, setting in campaign.game.settings.items():
        # The date and the Seed cannot be guessed.
        can_be_added = setting.since > 1 or (restoring and setting in campaign.game.house_rules)
        if can_be_added and not campaign.find(SETTINGS, name):
            taken = clashes(name, present) if setting.since > 1 else []
            upgrade.taken[SETTING] += taken
            upgrade.settings[name] = free_name(name, taken)
            add_row(campaign, layout, _setting_row(name, setting.default, setting.help))


def _renew_settings(campaign: Campaign, layout: Layout, earlier: Shipped) -> None:
    """Raise the Format, and reword each Meaning that is as shipped. No other Value is touched."""
    if version := campaign.find(SETTINGS, FORMAT_SETTING.header):
        campaign.set(version, Settings.value, FORMAT)
    for name, _, meaning in earlier.table(SETTINGS).rows:
        row, setting = campaign.find(SETTINGS, str(name)), campaign.game.settings.get(str(name))
        if row and setting and row.get(Settings.meaning) == meaning and not _has_formulas(layout, row):
            campaign.set(row, Settings.meaning, setting.help)


def _has_formulas(layout: Layout, row: Row) -> bool:
    return any(number == row.number for number, _ in layout.input_formulas)


def _record(campaign: Campaign, layout: Layout, own_names: OwnNames, taken: Mapping[str, list[str]]) -> None:
    new = [
        qualified(within, name)
        for within, names in taken.items()
        for name in names
        if not own_names.is_recorded(within, name)
    ]
    if new:
        row = campaign.find(SETTINGS, RECORD) or add_row(campaign, layout, _setting_row(RECORD, None, RECORD_HELP))
        campaign.set(row, Settings.value, "; ".join((*own_names.recorded, *new)))
