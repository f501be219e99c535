"""Counting positions by the answer to a question."""
from __future__ import annotations

import itertools
import operator
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, Callable

from .. import _core, display
from ..errors import Error, LimitError
from ..values import Game, Position
from .jobs import Guard, Job
from .runs import Path, results
from .watch import Watch

Question = Callable[[Any], object]

MOST_BOARDS = 2**40
MOST_LISTED = 2**25


@dataclass(frozen=True)
class Boards(Sequence[Any]):
    """Each board is made when it is asked for, so a shard travels as a range of numbers."""

    ruleset: Callable[[str], object]
    rows: int
    columns: int
    squares: str
    numbers: range

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return replace(self, numbers=self.numbers[place])
        number = self.numbers[place]
        letters = ""
        for _ in range(self.rows * self.columns):
            number, digit = divmod(number, len(self.squares))
            letters = self.squares[digit] + letters
        starts = range(0, len(letters), self.columns)
        return self.ruleset("|".join(letters[start:start + self.columns] for start in starts))


def boards(ruleset: Callable[[str], object], rows: int, columns: int, squares: str) -> Boards:
    """Every board of one size whose squares are among these letters, the last changing fastest.

    >>> list(onag.boards(onag.domineering, 1, 2, ".#"))[:2]
    [domineering(".."), domineering(".#")]
    """
    if not callable(ruleset) or not isinstance(squares, str):
        raise TypeError('boards needs a function, a size and letters: (onag.clobber, 2, 3, "xo.")')
    rows, columns = operator.index(rows), operator.index(columns)
    if min(rows, columns) < 1 or len(set(squares)) != len(squares) or len(squares) < 2:
        raise ValueError("boards needs a row, a column, and two or more letters that all differ")
    if rows * columns >= MOST_BOARDS.bit_length() or len(squares) ** (rows * columns) > MOST_BOARDS:
        raise LimitError("past the limit of 2^40 boards")
    return Boards(ruleset, rows, columns, squares, range(len(squares) ** (rows * columns)))


class Census(Counter[Any]):
    """How many positions gave each answer. `first` has the first position that gave it."""

    __module__ = "onag"

    def __init__(self, counts: Any = None, first: dict[Any, Any] | None = None) -> None:
        super().__init__(counts)
        self.first = first or {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Census, (dict(self), self.first)

    def _repr_html_(self) -> str | None:
        rows = [(answer, count, self.first.get(answer, "")) for answer, count in self.most_common()]
        return display.table(("answer", "positions", "first"), rows)


def _as_key(answer: Any) -> Any:
    if isinstance(answer, list):
        return tuple(map(_as_key, answer))
    return Game(answer) if isinstance(answer, Position) else answer


def _count_shard(question: Question, positions: Iterable[Any], guard: Guard) -> object:
    """For each answer: its exact text, its count, and where in the shard it first occurs."""
    counts: Counter[Any] = Counter()
    first: dict[Any, int] = {}
    for place, position in enumerate(positions):
        guard()
        try:
            answer = _as_key(_core.query(question(position), "value"))
            counts[answer] += 1
        except Error as error:
            raise type(error)(f"{error} (in the case {position!r})") from None
        first.setdefault(answer, place)
    return [[_core.query(answer, "exact"), counts[answer], first[answer]] for answer in counts]


def _as_sequence(positions: Iterable[Any]) -> Sequence[Any]:
    if isinstance(positions, (range, Boards)):
        return positions
    listed = list(itertools.islice(positions, MOST_LISTED + 1))
    if len(listed) > MOST_LISTED:
        raise LimitError(
            f"past the limit of {MOST_LISTED} listed positions: pass onag.boards(...), or a range "
            "and a question that makes the position of each number"
        )
    return listed


def census(
    question: Question,
    positions: Iterable[Any],
    /,
    *,
    client: object = None,
    record: Path | None = None,
    shards: int | None = None,
) -> Census:
    """Counts positions by their answers to a question, such as onag.outcome or onag.value.

    >>> onag.census(onag.outcome, onag.boards(onag.domineering, 2, 2, ".#"))
    Census({'P': 7, 'N': 5, 'R': 2, 'L': 2})

    client  a distributed.Client, whose workers do the counting
    record  a file that keeps the finished shards, from which the same call resumes
    shards  into how many pieces the work is cut
    """
    if not callable(question):
        raise TypeError("census needs a function and then the positions, as in (onag.outcome, P)")
    watch = Watch()
    items = _as_sequence(positions)
    size = len(items)
    job = Job(
        title=f"a census of {getattr(question, '__name__', 'a function')} on {size} positions",
        identity=["census", question, items],
        unit="positions",
        size=size,
        most_in_shard=2**14,
        shared=question,
        part=lambda index, count: items[size * index // count:size * (index + 1) // count],
        work=_count_shard,
    )
    found = Census()
    start = 0
    with closing(results(job, watch, client, record, shards)) as finished:
        for answers in finished:
            for exact_text, count, place in answers:
                answer = _as_key(_core.read(exact_text))
                if answer not in found:
                    found.first[answer] = items[start + place]
                found[answer] += count
            start += sum(count for _, count, _ in answers)
    return found
