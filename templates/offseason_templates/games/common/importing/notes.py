"""Telling the GM of the lines of a stat block that could only be kept as notes, in any game."""

from collections.abc import Sequence

from offseason_rules.core.markup import excerpt


def kept_in_notes(first: str, line_numbers: Sequence[int]) -> str:
    """One warning for all such lines of a character, which quotes the first."""
    others = len(line_numbers) - 1
    more = f" and {others} more, down to line {line_numbers[-1]}" if others else ""
    return f'kept in Notes: "{excerpt(first)}"{more}'
