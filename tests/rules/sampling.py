"""Compares a count of seeded trials with an exact chance."""

import os
from math import sqrt

# GMSCREEN_LONG_TESTS=1 runs the samples at their full size.
IS_LONG = bool(os.environ.get("GMSCREEN_LONG_TESTS"))
STANDARD_ERRORS = 4


def is_likely(count, trials, chance):
    """A rare event is allowed one trial more, but an impossible one none."""
    if chance < 1e-12 or chance > 1 - 1e-12:
        return count == round(chance * trials)
    spread = sqrt(trials * chance * (1 - chance))
    return abs(count - trials * chance) <= STANDARD_ERRORS * spread + 1
