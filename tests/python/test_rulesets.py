"""Rulesets that are Python classes."""
import itertools
import threading
from dataclasses import dataclass

import pytest

import onag
from support import Takeaway


@dataclass(frozen=True)
class Dominoes(onag.Ruleset):
    """Domineering on a set of cells, which falls apart into its connected regions."""

    cells: frozenset

    def moves(self, player):
        for row, column in self.cells:
            other = (row + 1, column) if player == "left" else (row, column + 1)
            if other in self.cells:
                yield Dominoes(self.cells - {(row, column), other})

    def parts(self):
        rest = set(self.cells)
        while rest:
            region = [rest.pop()]
            for row, column in region:
                near = {cell for cell in rest if abs(cell[0] - row) + abs(cell[1] - column) == 1}
                rest -= near
                region += near
            yield Dominoes(frozenset(region))


@dataclass(frozen=True)
class Scripted(onag.Ruleset):
    """A heap from which one is taken, and which calls `event` when it is down to 2."""

    size: int
    event: object

    def moves(self, player):
        if self.size == 2 and (instead := self.event()) is not None:
            return instead
        return [Scripted(self.size - 1, self.event)] * (self.size > 0)


def test_values_agree_with_the_built_in_rulesets():
    assert [onag.grundy(Takeaway(n)) for n in range(30)] == onag.nim_values([1, 3, 4], 29)
    assert onag.misere_outcome(Takeaway(9)) == onag.misere_outcome(onag.subtraction([1, 3, 4], 9))
    board = Dominoes(frozenset(itertools.product(range(3), range(4))))
    assert onag.value(board) == onag.domineering(3, 4)
    assert onag.outcome(board - onag.domineering(3, 4)) == "P"


def test_positions_share_what_their_searches_find(monkeypatch):
    onag.value(Takeaway(200))
    monkeypatch.setattr("onag._hooks.find_moves", None)
    assert onag.value(Takeaway(193)) == onag.subtraction([1, 3, 4], 193)


def test_states_are_numbered_afresh_after_collect():
    for sizes in (range(8), range(7, -1, -1)):
        onag.collect()
        found = {n: onag.grundy(Takeaway(n)) for n in sizes}
        assert found == dict(enumerate([0, 1, 0, 1, 2, 3, 2, 0]))


def test_moves_give_the_instances_back():
    assert [move.state for move in onag.winning_moves(Takeaway(12))] == [Takeaway(9)]
    total = Takeaway(3) - Takeaway(2) + onag.nim(1)
    assert repr(total) == "Takeaway(size=3) - Takeaway(size=2) + nim(1)"
    assert total.summands()[0].state == Takeaway(3) and not hasattr(total, "state")
    assert sum([Takeaway(3), Takeaway(4)]) == onag.nimber(3)


def test_play_may_return_to_a_position():
    @dataclass(frozen=True)
    class Vertex(onag.Ruleset):
        name: str

        def moves(self, player):
            arcs = {("a", "left"): "b", ("a", "right"): "a"}
            return map(Vertex, arcs.get((self.name, player), ""))

    assert onag.value(Vertex("a")) == onag.over


def test_callbacks_stay_on_the_calling_thread_beside_a_parallel_search():
    threads = set()
    position = Scripted(5, lambda: threads.add(threading.get_ident())) + onag.domineering(5, 5)
    with onag.settings(threads=4):
        assert onag.outcome(position) == "N" and position == onag.star
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize("question", [onag.value, onag.outcome, onag.misere, onag.winning_moves])
def test_an_exception_comes_through_and_spoils_nothing(question):
    failures = [KeyError("once")]

    def fail_once():
        if failures:
            raise failures.pop()

    position = onag.Position(Scripted(5, fail_once))
    with pytest.raises(KeyError, match="once"):
        question(position)
    assert position == onag.star


def test_mistakes_are_named():
    class Unhashed(onag.Ruleset):
        def moves(self, player):
            return []

    with pytest.raises(TypeError, match="frozen=True"):
        onag.value(Unhashed())
    for event, error, message in [
        (lambda: [1], TypeError, "instance of a Ruleset"),
        (lambda: onag.w + 1, RuntimeError, "while it computes"),
        (onag.collect, RuntimeError, "while it computes"),
        (lambda: itertools.repeat(Takeaway(0)), onag.LimitError, "moves"),
    ]:
        with pytest.raises(error, match=message):
            onag.value(Scripted(3, event))


def test_an_endless_game_meets_the_budget():
    @dataclass(frozen=True)
    class Upwards(onag.Ruleset):
        n: int

        def moves(self, player):
            return [Upwards(self.n + 1)]

    with onag.settings(timeout=0.2), pytest.raises(onag.LimitError):
        onag.value(Upwards(0))
    onag.collect()
