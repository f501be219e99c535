"""A check in shards, which the library's check_shard cuts."""
from __future__ import annotations

import textwrap
from contextlib import closing
from typing import Any, NamedTuple

from .. import sessions
from ..errors import DomainError, Error
from ..texts import Verdict
from .jobs import Guard, Job, Refuted
from .runs import Path, results
from .watch import Watch

_MOST_NOTES = 20  # as in one statement


class Check(NamedTuple):
    text: str  # check(...)
    names: dict[str, Any]
    is_ordinal: bool

    def ask(self, function: str = "", *arguments: int) -> tuple[Any, tuple[str, ...]]:
        """The value and the notes of function(check, arguments), or of the check itself."""
        calls = ["ord"] * self.is_ordinal + [function] * bool(function)
        before = "".join(f"{name}(" for name in calls)
        after = "".join(f", {argument}" for argument in arguments) + ")" * len(calls)
        try:
            return sessions.evaluate_quietly(before + self.text + after, self.names, {}, True)
        except Error as error:
            if error.line == 1 and error.column is not None:
                error.column = max(error.column - len(before), 1)
            raise


def _try_shard(check: Check, shard: tuple[int, int], guard: Guard) -> object:
    guard()
    index, count = shard
    answer, notes = check.ask("check_shard", index + 1, count)
    if isinstance(answer, Verdict):
        raise Refuted(answer)
    return [int(answer), notes]


def _joined(notes: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(notes))
    return distinct[:_MOST_NOTES] + ["further notes are left out"] * (len(distinct) > _MOST_NOTES)


def run(
    check: Check, client: object = None, record: Path | None = None, shards: int | None = None
) -> Any:
    if client is None and record is None and shards is None:
        return check.ask()[0]
    watch = Watch()
    job = Job(
        title=textwrap.shorten(check.text, 200),
        identity=["check", check.text, sorted(check.names.items()), check.is_ordinal],
        unit="cases",
        size=int(check.ask("check_size")[0]),
        most_in_shard=2**24,
        shared=check,
        part=lambda index, count: (index, count),
        work=_try_shard,
    )
    cases = 0
    notes: list[str] = []
    try:
        with closing(results(job, watch, client, record, shards)) as finished:
            for more_cases, more_notes in finished:
                cases += more_cases
                notes = _joined([*notes, *more_notes])
    except Refuted as refuted:
        found = refuted.verdict
        return Verdict(found, found.counterexample, tuple(_joined([*notes, *found.notes])))
    if cases == 0:
        error = DomainError("there is no case to check")
        error.line = error.column = 1
        raise error
    return Verdict(sessions.eval("text", text=f"holds: {cases} cases"), None, tuple(notes))
