"""The sheets that say what happened in each room: Rooms and Used."""

from offseason_rules.livehack.party import Dungeon, Room
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.rows import Row
from offseason_templates.games.common.planning import is_to_come
from offseason_templates.games.livehack.items import SKILLS_AND_ITEMS
from offseason_templates.games.livehack.settings import CHALLENGE, ROOM, LiveHackSettings
from offseason_templates.schema import standard
from offseason_templates.schema.columns import optional
from offseason_templates.schema.kinds import FLAG, TEXT
from offseason_templates.schema.tables import Table, columns_of


class Rooms:
    room = standard.period_column(ROOM, "Its number, counted in the order that the party goes through them.")
    description = optional("Description", "Anything.", TEXT, spellings=("Name",), width=34)
    challenge = optional(
        "Challenge", "Type yes if the party overcame a challenge here, with at least one roll that you called.", FLAG
    )
    retreat = optional(
        "Retreat", "Type yes if the party then retreats to safety, where they can teach and craft.", FLAG
    )
    gm_notes = standard.GM_NOTES


ROOMS = Table(
    "Rooms",
    "The room log. Only the GM sees it, so it may run ahead of play.",
    columns_of(Rooms),
    key=(Rooms.room,),
    shared=False,
)


class Used:
    room = standard.period_column(ROOM, "The room's number.")
    character = standard.CHARACTER
    used = optional(
        "Used",
        "The skills, specialties and items that they used, with semicolons between. Leave this blank if they used "
        "nothing.",
        TEXT,
        names=SKILLS_AND_ITEMS,
        width=48,
    )


USED = Table(
    "Used",
    "What each character used in a room, if you want to track it. Someone with no row here is taken to have "
    "used whatever their Routine or plan names.",
    columns_of(Used),
    key=(Used.character, Used.room),
    owner=Used.character,
    shared=False,
)


def dungeon(campaign: Campaign) -> Dungeon:
    return Dungeon(
        log={row[Rooms.room]: Room(Rooms.challenge in row, Rooms.retreat in row) for row in campaign.rows(ROOMS.name)},
        unlogged_challenge=campaign.setting(LiveHackSettings.unlogged_rooms) == CHALLENGE,
        retreat_every=campaign.setting(LiveHackSettings.retreat_every),
    )


def coming_uses(campaign: Campaign) -> list[Row]:
    """The rows of Used that a run may still need."""
    return [row for row in campaign.rows(USED.name) if is_to_come(campaign, row[Used.character], row[Used.room])]
