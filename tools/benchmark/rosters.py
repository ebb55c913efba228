"""Large Ars Magica workbooks: the sample's Routines, and any number of characters with twelve Abilities each."""

import random
from pathlib import Path

from offseason_batch.commands.new import new
from offseason_batch.workbook.workbook import Workbook
from offseason_templates.games.ars_magica.recruit_magus import recruit
from offseason_templates.schema.game import Recruitment
from tools.samples.ars_magica import ROWS

_ABILITIES = (
    *("English", "Athletics", "Awareness", "Bargain", "Bows", "Brawl", "Carouse", "Charm", "Chirurgy", "Etiquette"),
    *("Folk Ken", "Great Weapon", "Guile", "Hunt", "Leadership", "Ride", "Single Weapon", "Stealth", "Survival"),
)
_SEASONS = ("Vocational", "Practice", "Exposure 1", "Exposure 2")
_EACH = 12


def large_workbook(path: Path, characters: int, players: int = 0) -> Path:
    """Everyone is 18 to 50 in 1220, so that about half roll for aging. One in ten is Wealthy or Poor.

    Each player has three characters, and the rest are common to all.
    """
    new(path, "ars-magica", 1220, "benchmark")
    workbook, chance = Workbook(path), random.Random(characters)
    campaign = workbook.campaign
    routines = [{header: each[header] for header in ("Routine", *_SEASONS)} for each in ROWS["Routines"][:6]]
    for routine in routines:
        campaign.add(campaign.new_row("Routines", routine))
    for number in range(1, characters + 1):
        name, routine = f"Grog {number}", chance.choice(routines)
        cells = {
            "Name": name,
            "Player": f"Player {number % players + 1}" if number <= 3 * players else None,
            "Born": 1220 - chance.randint(18, 50),
            "Updated": 1220,
            "Routine": routine["Routine"],
            "Wealth": chance.choices((None, "Wealthy", "Poor"), (18, 1, 1))[0],
            **{each: chance.randint(-2, 2) for each in ("Int", "Per", "Pre", "Com", "Str", "Sta", "Dex", "Qik")},
        }
        campaign.add(campaign.new_row("Characters", cells))
        held = dict.fromkeys((*(routine[each] for each in _SEASONS), *chance.sample(_ABILITIES, _EACH)))
        for ability in list(held)[:_EACH]:
            affinity = "yes" if chance.random() < 0.02 else None
            skill = {"Character": name, "Ability": ability, "XP": chance.randint(5, 100), "Affinity": affinity}
            campaign.add(campaign.new_row("Abilities", skill))
    workbook.save()
    return path


def magi_workbook(path: Path, magi: int) -> Path:
    """Recruits up to thirty years past the Gauntlet, in bulk. Each extracts and studies vis for a while."""
    new(path, "ars-magica", 1220, "benchmark")
    workbook = Workbook(path)
    campaign = workbook.campaign
    for number in range(1, magi + 1):
        name = f"Magus {number}"
        recruit(campaign, Recruitment(name, past_gauntlet=number * 3 % 30))
        for year, activity, subject in ((1221, "extract vis", None), (1231, "vis study", "Vim")):
            plan = {"Year": year, "Character": name, "Activity": activity, "Subject": subject, "Seasons": 8}
            campaign.add(campaign.new_row("Plans", plan))
    workbook.save()
    return path
