"""What several tests need."""
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import onag

ROOT = Path(__file__).resolve().parents[2]

# This would take weeks, in bounded memory.
ENDLESS = "check(value(a) + b + c + d + f > 0, [k*w for k in 1..200])"

# A value of each kind, as the language writes it.
SAMPLES = {
    "number": "sqrt(w + 1) + pi/3",
    "ordinal": "ord(epsilon(0) + w*2)",
    "game": "{2|{1|-1}} + ^",
    "mixed": "{w|sqrt(2)}",
    "form": "conway(1 - 1)",
    "cut": "conway(w + 1/3)",
    "position": 'domineering("..|.#") - nim(3)',
    "long_nim": "nim(w, 2)",
    "misere": "misere(nim(2, 2))",
    "loopy": "1 + over",
    "pass": "pass",
    "function": "k = w; f(x) := x + k; f",
    "picture": "draw(1/2)",
    "text": "thermograph(+-1)",
    "signs": "signs(w/2)",
    "list": "[1/2, [*, true], nim(2)]",
}


@dataclass(frozen=True)
class Takeaway(onag.Ruleset):
    """The subtraction game with the amounts 1, 3 and 4."""

    size: int

    def moves(self, player):
        return [Takeaway(self.size - k) for k in (1, 3, 4) if k <= self.size]


def run_python(script):
    """The output of a script in an interpreter of its own, which must end quietly."""
    preamble = (
        f"import onag, signal\nfrom onag import w\nENDLESS = {ENDLESS!r}\n"
        # A job in the background starts with Ctrl-C ignored.
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    )
    ended = subprocess.run(
        [sys.executable, "-X", "dev", "-W", "ignore", "-c", preamble + textwrap.dedent(script)],
        stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300,
    )
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout.split()
