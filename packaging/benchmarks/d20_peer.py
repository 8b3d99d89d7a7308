"""Times gmscreen against `d20`, which needs an environment of its own: its parser breaks `lark`."""

import subprocess
import sys
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import process_time

D20 = "d20==1.1.2"
ENVIRONMENT = Path(__file__).resolve().parents[2] / ".benchmark-d20"
ROUNDS = 9
# Answers each line of expressions with the seconds that it takes to roll them all once.
_SERVER = """
import sys, time, d20
for line in sys.stdin:
    expressions = line.split()
    for expression in expressions:
        d20.roll(expression)
    start = time.process_time()
    for _ in range(2000):
        for expression in expressions:
            d20.roll(expression).total
    print((time.process_time() - start) / 2000, flush=True)
"""


@contextmanager
def d20_timer() -> Iterator[Callable[[str], float]]:
    pipe = subprocess.PIPE
    with subprocess.Popen([_python(), "-c", _SERVER], stdin=pipe, stdout=pipe, text=True) as peer:

        def seconds(expressions: str) -> float:
            assert peer.stdin
            assert peer.stdout
            print(expressions, file=peer.stdin, flush=True)
            return float(peer.stdout.readline())

        yield seconds


def seconds_for(work: Callable[[], object], repeats: int = 1) -> float:
    start = process_time()
    for _ in range(repeats):
        work()
    return (process_time() - start) / repeats


def by_turns(ours: Callable[[], float], theirs: Callable[[], float]) -> tuple[float, float]:
    """The median of each. They take turns, so that a slow spell of the machine hits both."""
    own, other = zip(*((ours(), theirs()) for _ in range(ROUNDS)), strict=True)
    return median(own), median(other)


def _python() -> Path:
    python = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = ENVIRONMENT / f"{D20}.installed"
    if not stamp.exists():
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", D20], check=True, stdout=sys.stderr
        )
        stamp.touch()
    return python
