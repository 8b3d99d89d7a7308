"""The knockout draw."""

import random
from collections.abc import Mapping

from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant
from gmscreen.text import Text, msg


def drawn(statuses: Mapping[str, int], chance: random.Random) -> tuple[str, ...]:
    """The first round's places, for two knights or more. Those of highest Status get the byes.

    The byes are spread over the bracket, and everyone else is paired by lot.
    """
    size = 1 << (len(statuses) - 1).bit_length()
    by_lot = chance.sample(list(statuses), len(statuses))
    resting = sorted(by_lot, key=lambda key: -statuses[key])[: size - len(statuses)]
    riding = [key for key in statuses if key not in resting]
    chance.shuffle(riding)
    pairs = [(key, "") for key in resting] + list(zip(riding[::2], riding[1::2], strict=True))
    order = [0]
    while len(order) < len(pairs):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return tuple(key for seed in order for key in pairs[seed])


def round_name(match: int, size: int) -> Text:
    """The name of a match's round, in a bracket of `size` places."""
    names = {1: msg("Final"), 2: msg("Semi-finals"), 3: msg("Quarter-finals")}
    number = size.bit_length() - match.bit_length()
    return names.get(match.bit_length()) or msg("Round {number}", number=number)


def status(knight: Combatant) -> int:
    return sheet_of(knight).rank("status")
