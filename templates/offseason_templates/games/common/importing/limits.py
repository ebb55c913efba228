"""How much of a pasted text is read, in any game."""

from offseason_rules.core.markup import excerpt
from offseason_rules.core.page_markup import split_lines
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place

MOST_LINES = 250_000
LONGEST_LINE = 50_000
MOST_ADDED = 200
MOST_PROBLEMS = 200


def has_had_enough(campaign: Campaign, where: str) -> bool:
    """Whether there are too many problems to read on. If so, the last problem says where reading stopped.

    Each suggestion takes a search, and a text that is wrong all through should be refused quickly.
    """
    if len(campaign.problems) < MOST_PROBLEMS:
        return False
    if not campaign.problems[-1].text.startswith("not read"):
        campaign.problems.append(Problem(where, f"not read from here on, after {MOST_PROBLEMS} problems"))
    return True


def past_a_limit(text: str, place: Place) -> Problem | None:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        return Problem(place.cell(0), f"has more than the limit of {MOST_LINES:,} lines")
    for number, line in enumerate(split_lines(text), start=1):
        if len(line) > LONGEST_LINE:
            cure = "Start each character, and each of their labels, on a new line."
            return Problem(
                place.cell(number), f'"{excerpt(line)}" is past the limit of {LONGEST_LINE:,} characters. {cure}'
            )
    return None
