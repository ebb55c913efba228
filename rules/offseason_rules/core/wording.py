"""Small pieces of English that messages and news share."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """Such as "1 pawn" or "1,200 rows"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def capitalised(text: str) -> str:
    """With a capital first letter. Unlike str.capitalize, it leaves alone the names that follow."""
    return text[:1].upper() + text[1:]


def first_to_last(names: Sequence[str]) -> str:
    """Such as "Guard 1 to Guard 6", or the only name."""
    return f"{names[0]} to {names[-1]}" if len(names) > 1 else names[0]


def first_and_more(names: Sequence[str]) -> str:
    """Such as "Odo (and 2 more)", or the only name."""
    return f"{names[0]} (and {len(names) - 1:,} more)" if len(names) > 1 else names[0]
