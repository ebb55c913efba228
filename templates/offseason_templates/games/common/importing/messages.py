"""What the readers of stat blocks say of the lines that they cannot place, in any game."""

from collections.abc import Sequence

from offseason_rules.core.markup import excerpt

ABOVE_THE_FIRST_NAME = "what stands above the first name was not imported"


def lacks_a_name(first_label: str) -> str:
    return f'"{first_label}" starts a character here, but no name stands above it'


def kept_in_notes(first: str, line_numbers: Sequence[int]) -> str:
    """One warning for all of a character's lines that could only be kept as notes, which quotes the first."""
    others = len(line_numbers) - 1
    more = f" and {others} more, down to line {line_numbers[-1]}" if others else ""
    return f'kept in Notes: "{excerpt(first)}"{more}'
