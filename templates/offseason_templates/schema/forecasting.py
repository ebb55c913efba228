"""What a game adds to `forecast`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Forecasting:
    """What a game adds to `forecast`."""

    has_aging: bool = False
