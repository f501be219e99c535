"""Rulesets written in Python, and the table through which the library searches them."""
from __future__ import annotations

import abc
import itertools
from collections.abc import Iterable
from typing import Any

from . import _core
from .errors import LimitError

MOST_MOVES = 2**20


class Ruleset(abc.ABC):
    """Derive from this to define a game. An instance is a position, and goes wherever one does.

    Instances must be immutable, and equal when they are the same position, as those of a frozen
    dataclass are. Their methods cannot use onag.
    """

    __slots__ = ()

    @abc.abstractmethod
    def moves(self, player: str) -> Iterable[Ruleset]:
        """The positions that "left" or "right" can move to. Play may return to a position."""

    def parts(self) -> Iterable[Ruleset]:
        """Optional: independent positions whose sum has the same moves, and which do not split."""
        return [self]

    def __neg__(self) -> Any:
        return -_core.position(self)

    def __add__(self, other: object) -> Any:
        return _core.position(self) + other

    def __sub__(self, other: object) -> Any:
        return _core.position(self) - other

    def __radd__(self, other: Any) -> Any:
        return other + _core.position(self)

    def __rsub__(self, other: Any) -> Any:
        return other - _core.position(self)


class StateTable:
    """Numbers the states. It keeps each answer, since the library relies on getting it again."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._states: list[Ruleset] = []
        self._numbers: dict[tuple[type, Ruleset], int] = {}
        self._answers: dict[tuple[int, str], tuple[int, ...]] = {}
        self._descriptions: dict[int, str] = {}

    def _number(self, state: Ruleset) -> int:
        key = type(state), state
        if not isinstance(state, Ruleset):
            raise TypeError(f"a move or a part must be an instance of a Ruleset, not {state!r}")
        if type(state).__hash__ in (None, object.__hash__):
            raise TypeError(
                f"{type(state).__name__} needs __eq__ and __hash__, to tell when two positions are "
                "the same: @dataclass(frozen=True) gives both"
            )
        number = self._numbers.get(key)
        if number is None:
            self._states.append(state)
            number = self._numbers[key] = len(self._states) - 1
        return number

    def enter(self, state: Ruleset) -> tuple[int, bool]:
        """Its number, and whether its ruleset splits positions."""
        return self._number(state), type(state).parts is not Ruleset.parts

    def state_at(self, number: int) -> Ruleset:
        return self._states[number]

    def find_moves(self, number: int, player: str) -> tuple[int, ...]:
        if (number, player) not in self._answers:
            self._keep(number, player, self._states[number].moves(player))
        return self._answers[number, player]

    def find_parts(self, number: int) -> tuple[int, ...]:
        if (number, "parts") not in self._answers:
            self._keep(number, "parts", self._states[number].parts())
        return self._answers[number, "parts"]

    def _keep(self, number: int, question: str, states: Iterable[Ruleset]) -> None:
        numbers = tuple(map(self._number, itertools.islice(states, MOST_MOVES + 1)))
        if len(numbers) > MOST_MOVES:
            raise LimitError(f"past the limit of {MOST_MOVES} moves or parts of one position")
        self._answers[number, question] = numbers

    def describe(self, number: int) -> str:
        return self._descriptions.setdefault(number, repr(self._states[number]))
