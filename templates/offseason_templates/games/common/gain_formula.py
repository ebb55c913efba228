"""The formula of a Gain column and its value, made from the gains that each Activity declares."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from string import Formatter

from offseason_rules.core.activities import Gain
from offseason_templates.schema.formulas import quoted


def gain_formula(gains: Mapping[str, Sequence[Gain]], conditions: Mapping[str, str], figures: Mapping[str, str]) -> str:
    """A formula for the first gain of this row's Activity that applies. If it has gains and none does, an error.

    `gains` are by Activity. `conditions` and `figures` give a formula for each name that a gain uses.
    A condition needs none if the gain's figures are errors without it, and no other gain follows.
    """
    formula = '""'
    for activity, own in gains.items():
        if own:
            formula = f"IF(TRIM([@Activity])={quoted(activity)},{_first(own, conditions, figures)},{formula})"
    return formula


def gain_text(gains: Sequence[Gain], holds: Callable[[str], bool], figure: Callable[[str], object]) -> str | None:
    """What `gain_formula` comes to for a row whose Activity has these gains, or None for its error."""
    for gain in gains:
        if gain.when is None or holds(gain.when):
            names = (name for _, name, _, _ in Formatter().parse(gain.text) if name)
            return gain.text.format_map({name: figure(name) for name in names})
    return None if gains else ""


def percent_text(chance: float) -> str:
    return f"{int(round(100 * chance, 6) + 0.5)}%"


def percent(chance: str) -> str:
    """A formula that writes a chance as text, such as 25%."""
    return f'ROUND(100*{chance},0)&"%"'


def _first(gains: Sequence[Gain], conditions: Mapping[str, str], figures: Mapping[str, str]) -> str:
    formula = "NA()"
    for gain in reversed(gains):
        text = "&".join(_pieces(gain.text, figures)) or '""'
        formula = f"IF({conditions[gain.when]},{text},{formula})" if gain.when and gain.when in conditions else text
    return formula


def _pieces(text: str, figures: Mapping[str, str]) -> Iterator[str]:
    for words, figure, _, _ in Formatter().parse(text):
        if words:
            yield quoted(words)
        if figure:
            yield figures[figure]
