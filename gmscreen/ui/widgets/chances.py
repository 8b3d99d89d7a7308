"""Chances and means, short enough to read at a glance."""

from gmscreen.text.language import decimal, percent


def rough_percent(chance: float) -> str:
    """A chance in whole percent, never rounded to certain or impossible when it is neither."""
    if 1e-12 < chance < 0.005:
        return f"< {percent(0.01)}"
    if 0.995 <= chance < 1 - 1e-12:
        return f"> {percent(0.99)}"
    return percent(round(round(chance, 9), 2))  # so that two sums of one chance round alike


def rough_mean(mean: float) -> str:
    return decimal(round(mean, 1 if abs(mean) < 100 else 0))
