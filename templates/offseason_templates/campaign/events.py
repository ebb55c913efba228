"""Reading a row of Events: when it falls, which rows it names, and who is away because of it."""

from collections.abc import Iterator

from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.entries import further_name, namesakes
from offseason_templates.campaign.renaming import is_of_the_world
from offseason_templates.campaign.rows import Row
from offseason_templates.schema.events import BY_HAND, EVENTS, EVERYONE, NAME_JOINT, Events, Verb
from offseason_templates.schema.period import Date
from offseason_templates.schema.standard import APPLIED, CHARACTERS, NAME, ROUTINE, ROUTINES
from offseason_templates.schema.tables import Table

PRESENCE = (Verb.ARRIVES, Verb.LEAVES)
# "Gain" and "Gains" alike.
_VERBS = {word: verb for verb in Verb for word in (fold(verb), fold(verb).removesuffix("s"))}


def verb_of(event: Row) -> Verb | None:
    return _VERBS.get(fold(event[Events.column]))


def table_of(campaign: Campaign, event: Row) -> Table:
    return campaign.game.tables[event[Events.sheet]]


def start_of(campaign: Campaign, event: Row) -> Date:
    return campaign.start_of(*campaign.dated(event))


def is_by_hand(event: Row) -> bool:
    """Whether undo made this Event from an edit."""
    return event.get(Events.why, "").startswith(BY_HAND)


def pending_events(campaign: Campaign) -> list[Row]:
    """The Events that no run has applied, earliest first."""
    pending = (event for event in campaign.rows(EVENTS) if APPLIED not in event)
    return sorted(pending, key=lambda event: start_of(campaign, event))


def name_of(campaign: Campaign, row: Row) -> str:
    """What an Event calls this row."""
    name = NAME_JOINT.join(filter(None, row.key))
    return name + further_name(row) if row.table.told_apart_by and len(namesakes(campaign, row)) > 1 else name


def name_parts(table: Table, name: str) -> list[str]:
    """The parts of a key that an Event's Name gives. The spaces round a slash may be left out."""
    joint = NAME_JOINT if NAME_JOINT in name else NAME_JOINT.strip()
    return [part.strip() for part in name.split(joint, len(table.key) - 1)]


def rows_named(campaign: Campaign, table: Table, name: str) -> list[Row]:
    """The row with this whole name, or else all whose names begin with it."""
    parts = name_parts(table, name)
    if not table.told_apart_by:
        if len(parts) == len(table.key) and (row := campaign.find(table.name, *parts)):
            return [row]
        if len(table.key) == 1:
            return []
    wanted = _bare(name)
    return [
        row
        for row in campaign.tables[table.name]
        if f"{_bare(NAME_JOINT.join(row.key) + further_name(row))}/".startswith(f"{wanted}/")
    ]


def _bare(name: str) -> str:
    return "/".join(part.strip() for part in fold(name).split("/"))


def character_of(campaign: Campaign, event: Row) -> Row | None:
    """The one character whose cell, or whose row on another sheet, an Event names."""
    table = table_of(campaign, event)
    if table.owner is None:
        return None
    return campaign.find(CHARACTERS, name_parts(table, event[Events.name])[0])


def group_of(campaign: Campaign, event: Row) -> list[Row] | None:
    """The active characters whom an Event for a Routine, or for everyone, concerns. None for any other Event."""
    name = fold(event[Events.name])
    if event[Events.sheet] != CHARACTERS or campaign.is_character(name):
        return None
    routines = (row.get(ROUTINE, "") for sheet in (ROUTINES, CHARACTERS) for row in campaign.tables[sheet])
    if name in map(fold, routines):
        return [row for row in _active(campaign) if fold(row.get(ROUTINE, "")) == name]
    return list(_active(campaign)) if name == EVERYONE else None


def _active(campaign: Campaign) -> Iterator[Row]:
    absent = campaign.derived(absent_rows)
    return (row for row in campaign.active_characters() if row not in absent)


def is_past(campaign: Campaign, event: Row) -> bool:
    """Whether an Event's date has already been lived by someone whom it concerns."""
    start = start_of(campaign, event)
    if start >= campaign.today:
        return False
    character = character_of(campaign, event)
    concerned = [character] if character else group_of(campaign, event) or list(_active(campaign))
    return not concerned or any(campaign.reached(row) > start for row in concerned)


def absent_rows(campaign: Campaign) -> set[Row]:
    """The rows that have left or are yet to arrive, with all the rows of any character among them."""
    away: dict[Row, bool] = {}
    settled: set[Row] = set()
    moves = [event for event in campaign.rows(EVENTS) if verb_of(event) in PRESENCE]
    for event in sorted(moves, key=lambda event: start_of(campaign, event)):
        has_happened = APPLIED in event or start_of(campaign, event) < campaign.today
        for row in set(rows_named(campaign, table_of(campaign, event), event[Events.name])) - settled:
            if has_happened:
                away[row] = verb_of(event) is Verb.LEAVES
            else:
                away[row] = away.get(row, False) or verb_of(event) is Verb.ARRIVES
                settled.add(row)
    absent = {row for row, is_away in away.items() if is_away}
    return absent | set(rows_of(campaign, [row for row in absent if row.table.name == CHARACTERS]))


def rows_of(campaign: Campaign, characters: list[Row]) -> Iterator[Row]:
    """The rows on other sheets that belong to these characters, or that list them as teachers."""
    names = {fold(row[NAME]) for row in characters}
    for table in campaign.game.sheets if names else ():
        column = table.key[0] if is_of_the_world(table) and len(table.key) > 1 else table.owner
        if column and table.name != CHARACTERS:
            yield from (row for row in campaign.tables[table.name] if fold(row.get(column, "")) in names)


def as_it_stands(campaign: Campaign) -> Campaign:
    """The campaign without those who have left or are yet to arrive."""
    absent = campaign.derived(absent_rows)
    return campaign.without(absent) if absent else campaign
