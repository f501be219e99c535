"""Times small operations in Python, beside C and Fraction: ./bootstrap bench python

Each figure is the least CPU time of seven rounds of 100,000.
"""
from __future__ import annotations

import subprocess
import sys
import time
import timeit
from fractions import Fraction

import onag

ROUNDS, REPEATS = 7, 100_000

# The right operand is an onag.Number, or else of the Python type that is given.
OPERATIONS: list[tuple[str, str, str, type]] = [
    ("3/7", "+", "5/11", onag.Number),
    ("3/7", "*", "5/11", onag.Number),
    ("3/7", "<", "5/11", onag.Number),
    ("3/7", "+", "5", int),
    ("3/7", "+", "5/11", Fraction),
    ("w + 1", "+", "w - 1", onag.Number),
    ("w + 1", "*", "w - 1", onag.Number),
]


def in_python(statement: str, **names: object) -> float:
    timer = timeit.Timer(statement, timer=time.process_time, globals=names)
    return min(timer.repeat(ROUNDS, REPEATS)) / REPEATS * 1e9


def main(c_program: str) -> None:
    print("| operation | right operand | C | Python | more than C | `Fraction` |")
    print("| --- | --- | --- | --- | --- | --- |")
    for x, sign, y, kind in OPERATIONS:
        in_c = float(subprocess.check_output([c_program, x, sign, y]))
        ours = in_python(f"x {sign} y", x=onag.Number(x), y=kind(y))
        peer = ""
        if "w" not in x:
            operand = int(y) if kind is int else Fraction(y)
            peer = f"{in_python(f'x {sign} y', x=Fraction(x), y=operand):.0f} ns"
        print(
            f"| `({x}) {sign} ({y})` | `{kind.__name__}` | {in_c:.0f} ns | {ours:.0f} ns "
            f"| {ours - in_c:.0f} ns | {peer} |"
        )
    for name in ("abs", "birthday"):
        ours = in_python("f(x)", f=getattr(onag, name), x=onag.Number("3/8"))
        print(f"| `onag.{name}(3/8)` | | | {ours:.0f} ns | | |")


if __name__ == "__main__":
    main(sys.argv[1])
