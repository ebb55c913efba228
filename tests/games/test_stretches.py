"""A run is played in stretches, and the campaign is loaded afresh for each. Where it is cut must change nothing."""

import pytest

from offseason_templates.games.registry import find_game
from tests.support.playtest import Playtest
from tests.support.samples import sample_data


@pytest.mark.parametrize(("name", "length"), [("yags", 16), ("learning-points", 6), ("livehack", 9), ("srp", 9)])
@pytest.mark.parametrize("lag", [0, 3])
def test_a_run_split_at_any_period_equals_a_whole_one(name, length, lag):
    """With a `lag`, the first character starts that far behind the others."""
    rows, settings = sample_data(find_game(name))
    first_character = rows["Characters"][0]
    start = Playtest(name, rows, settings).campaign.now
    first_character["Updated"] = start - lag
    if lag:
        # SRP's sample dates this after the straggler's last season.
        first_character.pop("Spirit Rose", None)

    def played(*stops):
        playtest = Playtest(name, rows, settings)
        for periods in stops:
            playtest.advance_to(start + periods)
        return playtest.journal

    whole = played(length)
    assert all((whole.changes, whole.applied, whole.news))
    assert played(*range(-lag, length + 1)) == whole
    for first in range(-lag, length):
        assert played(first, length) == whole, first
