"""The least mean time from one total to another, and what to do at each turn to achieve it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from offseason_templates.campaign.options.choices import Choice

# The chance of each gain. It is empty for a choice that is of no use.
Gains = Mapping[int, float]

_NO_GAIN: Gains = {0: 1.0}
# A rating that falls must be won back. Falls further than this add less to the mean than a float can show.
_DEEPEST_FALL = 60


@dataclass
class Diary:
    """What is known of particular turns. Every turn from `settled` on is like that one.

    In a `taken` turn the character has a plan already, with these gains. `most` is the most that a choice can give
    in a turn, which is 0 if it cannot be had.
    """

    settled: int = 0
    taken: dict[int, Gains] = field(default_factory=dict)
    most: dict[tuple[Choice, int], int] = field(default_factory=dict)


class State(NamedTuple):
    """Where the search has got to. `used` are the choices that cannot be had again."""

    turn: int
    total: int
    used: frozenset[Choice] = frozenset()


class Move(NamedTuple):
    """One step of a route. With no choice, the turn goes by on whatever was planned."""

    choice: Choice | None
    gains: Gains

    @property
    def turns(self) -> int:
        return self.choice.periods if self.choice else 1

    @property
    def mean(self) -> float:
        return sum(gain * chance for gain, chance in self.gains.items())


class Search:
    """Works back from the goal over every state that can be reached, so the answer is the best and not just greedy.

    For instance, a summa is read up to its Level before a better tractatus, which has no limit, is used up.
    """

    def __init__(
        self, choices: Sequence[Choice], gains_at: Callable[[Choice, int], Gains], goal: int, diary: Diary
    ) -> None:
        self._choices, self._gains_at, self._goal, self._diary = choices, gains_at, goal, diary
        self._best: dict[State, tuple[float, Move | None]] = {}

    def best(self, state: State) -> tuple[float, Move | None]:
        """The mean turns that are left, which are infinite if the goal may never come, and the move to make."""
        state = state._replace(turn=min(state.turn, self._diary.settled))
        moves = self._explore(state)
        for each in sorted(moves, key=lambda each: each[:2], reverse=True):
            # Of two equally quick ways, the one that gains more now is better if plans change.
            ranked = [(self._time(each, move), move) for move in moves[each]]
            self._best[each] = min(ranked, key=lambda pair: (round(pair[0], 9), -pair[1].mean), default=(inf, None))
        return self._best.get(state, (0.0, None))

    def after(self, state: State, move: Move, gain: int) -> State:
        used = state.used | {move.choice} if move.choice and move.choice.is_once else state.used
        return State(min(state.turn + move.turns, self._diary.settled), state.total + gain, used)

    def _explore(self, start: State) -> dict[State, list[Move]]:
        moves: dict[State, list[Move]] = {}
        waiting = [start]
        while waiting:
            state = waiting.pop()
            if state.total < self._goal and state not in moves and state not in self._best:
                moves[state] = list(self._moves(state))
                for move in moves[state]:
                    is_settled = state.turn == self._diary.settled
                    waiting += [self.after(state, move, gain) for gain in move.gains if gain > 0 or not is_settled]
        return moves

    def _moves(self, state: State) -> Iterator[Move]:
        if state.turn in self._diary.taken:
            yield Move(None, self._diary.taken[state.turn])
            return
        usable = [Move(choice, self._gains(choice, state)) for choice in self._choices if choice not in state.used]
        usable = [move for move in usable if any(gain > 0 for gain in move.gains)]
        # Of the things that can be done only once, a weaker is never worth taking before a stronger.
        once = [move for move in usable if move.choice and move.choice.is_once]
        strongest = max(once, key=lambda move: move.mean, default=None)
        yield from (move for move in usable if move is strongest or move not in once)
        if state.turn < self._diary.settled:
            yield Move(None, _NO_GAIN)

    def _gains(self, choice: Choice, state: State) -> Gains:
        turns = [min(state.turn + each, self._diary.settled) for each in range(choice.periods)]
        most = min(self._diary.most.get((choice, turn), inf) for turn in turns)
        if not most or any(turn in self._diary.taken for turn in turns):
            return {}
        gains = self._gains_at(choice, state.total)
        return {int(most): 1.0} if len(gains) == 1 and max(gains) > most else gains

    def _time(self, state: State, move: Move) -> float:
        def left_after(gain: int) -> float:
            after = self.after(state, move, gain)
            return 0.0 if after.total >= self._goal else self._best[after][0]

        if state.turn < self._diary.settled:
            return move.turns + sum(chance * left_after(gain) for gain, chance in move.gains.items())
        if move.choice and min(move.gains) < 0:
            return self._time_to_rise(move.choice, state.total) + left_after(1)
        # A turn with no gain leaves things as they were, so the same move is made until it gains.
        onward = sum(chance * left_after(gain) for gain, chance in move.gains.items() if gain)
        return (move.turns + onward) / sum(chance for gain, chance in move.gains.items() if gain)

    def _time_to_rise(self, choice: Choice, total: int) -> float:
        """The mean turns to gain 1 by a roll that can lose 1, which must then be won back."""
        time = 0.0
        for each in range(total - _DEEPEST_FALL, total + 1):
            gains = self._gains_at(choice, each)
            time = (1 + gains.get(-1, 0) * time) / gains[1] if gains.get(1) else inf
        return time
