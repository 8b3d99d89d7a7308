"""The five coins. Values are in copper pieces."""

from collections.abc import Mapping
from decimal import Decimal
from math import ceil
from typing import NamedTuple, TypeAlias

from gmscreen.text import Bilingual, Text, listing, msg

Coins: TypeAlias = Mapping[str, int]


class Coin(NamedTuple):
    name: Text
    short: Bilingual
    value: int


COINS = {
    "platinum": Coin(msg("Platinum pieces"), Bilingual("pp", "mpt"), 1000),
    "gold": Coin(msg("Gold pieces"), Bilingual("gp", "mo"), 100),
    "electrum": Coin(msg("Electrum pieces"), Bilingual("ep", "me"), 50),
    "silver": Coin(msg("Silver pieces"), Bilingual("sp", "mp"), 10),
    "copper": Coin(msg("Copper pieces"), Bilingual("cp", "mc"), 1),
}
OTHER_COINS = tuple(key for key in COINS if key != "gold")
GOLD = COINS["gold"].value
_SMALL_CHANGE = ("gold", "silver", "copper")


def value_of(coins: Coins) -> int:
    return sum(COINS[key].value * count for key, count in coins.items())


def in_copper(gold: Decimal) -> int:
    return ceil(gold * GOLD)


def change_for(value: int) -> dict[str, int]:
    coins = {}
    for key in _SMALL_CHANGE:
        coins[key], value = divmod(value, COINS[key].value)
    return coins


def added(coins: Coins, more: Coins) -> dict[str, int]:
    return {key: coins.get(key, 0) + more.get(key, 0) for key in COINS}


def after_paying(coins: Coins, cost: int) -> dict[str, int]:
    """Pays what it can exactly, and breaks its smallest coin for the rest. It must have enough."""
    left = added(coins, {})
    for key, coin in COINS.items():
        paid = min(max(left[key], 0), cost // coin.value)
        left[key], cost = left[key] - paid, cost - paid * coin.value
    if not cost:
        return left
    broken = next(key for key in reversed(COINS) if left[key] > 0)
    left[broken] -= 1
    return added(left, change_for(COINS[broken].value - cost))


def shares(coins: Coins, people: int) -> list[dict[str, int]]:
    """Equal shares. Each odd coin goes to whoever has had the least so far."""
    parts = [{key: count // people for key, count in coins.items()} for _ in range(people)]
    for key in COINS:
        for _ in range(coins.get(key, 0) % people):
            min(parts, key=value_of)[key] += 1
    return parts


def coins_text(coins: Coins) -> Text:
    held = [(coins[key], coin.short) for key, coin in COINS.items() if coins.get(key)]
    held = held or [(0, COINS["gold"].short)]
    return listing(*(Bilingual(f"{n} {short.en}", f"{n} {short.es}") for n, short in held))
