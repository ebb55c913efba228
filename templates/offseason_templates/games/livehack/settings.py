"""The period, the house rules, and the kinds of value that several sheets take."""

from offseason_rules.livehack.crafting import Crafting
from offseason_rules.livehack.party import HouseRules
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.schema.columns import optional, with_default
from offseason_templates.schema.kinds import FLAG, Choice, Number, Whole
from offseason_templates.schema.period import Period
from offseason_templates.schema.tables import columns_of

ROOM = Period("Room", per_year=None)
BONUS = Whole(-999, 999)
CHANCE = Number(0, 1)
TAKE_ZERO = optional("Take Zero", "Type yes if the player takes zero in place of rolling dice.", FLAG)
CHALLENGE, QUIET = "challenge", "quiet"
_PRINTED = HouseRules()


class LiveHackSettings:
    gm_takes_zero = optional(
        "GM Takes Zero", "Type yes if the opposition takes zero in place of dice. Leave this blank if it rolls.", FLAG
    )
    least_chance = with_default(
        "Least Chance",
        "A Routine rolls or crafts only at this chance of success or better. A planned roll is always made.",
        CHANCE,
        default=_PRINTED.least_chance,
        number_format="0%",
    )
    most_breakage = with_default(
        "Most Breakage",
        "A Routine crafts only at this chance of breaking the item or less.",
        CHANCE,
        default=_PRINTED.most_breakage,
        number_format="0%",
    )
    crafting_step = with_default(
        "Crafting Step",
        "The opposition's bonus for each point of the rating aimed at.",
        Whole(0, 20),
        default=_PRINTED.crafting.step,
    )
    crafting_miss = with_default(
        "Crafting Miss",
        "A failed crafting roll costs the item a point each time that it misses by this much.",
        Whole(1, 20),
        default=_PRINTED.crafting.miss,
    )
    unlogged_rooms = with_default(
        "Unlogged Rooms",
        "What a room counts as if it is not on the Rooms sheet. A challenge allows an improvement roll, and a "
        "quiet room does not.",
        Choice((CHALLENGE, QUIET)),
        default=CHALLENGE,
    )
    retreat_every = with_default(
        "Retreat Every",
        "How often the party retreats, in rooms that are not on the Rooms sheet. With 5, it retreats after rooms "
        "5, 10, 15 and so on. With 0, it never does.",
        Whole(0, 999),
        default=0,
    )


HOUSE_RULES = columns_of(LiveHackSettings)


def house_rules(campaign: Campaign) -> HouseRules:
    setting = campaign.setting
    return HouseRules(
        gm_takes_zero=bool(setting(LiveHackSettings.gm_takes_zero)),
        least_chance=setting(LiveHackSettings.least_chance),
        most_breakage=setting(LiveHackSettings.most_breakage),
        crafting=Crafting(setting(LiveHackSettings.crafting_step), setting(LiveHackSettings.crafting_miss)),
    )
