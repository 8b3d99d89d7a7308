"""What a battle does to the houses that fought it."""

from collections import Counter
from typing import Generic, NamedTuple

from gmscreen.rules.chronicle.houses import holdings, points
from gmscreen.rules.chronicle.houses.catalogue import COMMUNITY, STRONGHOLD
from gmscreen.rules.chronicle.houses.estate import E, Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.dice import DiceSource
from gmscreen.rules.events import Working
from gmscreen.text import Text, UserError, labelled, msg, pmsg

# How long the victor must keep units in a domain that it has taken.
MONTHS_OF_OCCUPATION = 3
_LOSER, _VICTOR = msg("Loser"), pmsg("battle", "Victor")


class Spoils(NamedTuple):
    """The id of the loser's `domain` that was taken, if any, and what becomes of it."""

    domain: int = 0
    is_kept: bool = True
    stronghold_stands: bool = True


class Aftermath(NamedTuple, Generic[E]):
    loser: E
    victor: E
    losers_rolls: list[Working]
    victors_rolls: list[Working]


def after_battle(
    loser: E,
    victor: E,
    books: Books,
    spoils: Spoils,
    dice: DiceSource,
    lost_power: tuple[int, int] = (0, 0),
) -> Aftermath[E]:
    """Rolls the table for after a battle, row by row, the loser first.

    `books` are the loser's, and `lost_power` is that of each side's lost units.
    """
    rows = books.catalogue
    if spoils.domain and spoils.domain not in (
        h.id for h in holdings.of_group(loser, rows, "terrain")
    ):
        raise UserError(msg("That domain is not the loser's."))
    lost = [h for h in loser.holdings if spoils.domain and spoils.domain in (h.id, h.domain)]
    series = {h.id: rows[h.kind].series for h in lost if h.kind in rows}
    is_kept = bool(lost) and spoils.is_kept
    is_rich = any(series.get(h.id) in (COMMUNITY, STRONGHOLD) and not h.months for h in lost)
    won = [
        h for h in lost if is_kept and (spoils.stronghold_stands or series.get(h.id) != STRONGHOLD)
    ]
    losses, gains = Counter(power=-lost_power[0]), Counter(power=-lost_power[1])
    rolls: dict[Text, list[Working]] = {_LOSER: [], _VICTOR: []}
    for applies, side, resource, notation, sign in (
        (True, _LOSER, "law", "1d6", -1),
        (is_kept, _VICTOR, "law", "1d6", -1),
        (bool(lost), _LOSER, "population", "1d6", -1),
        (is_kept, _VICTOR, "population", "1d6-1", 1),
        (is_rich, _LOSER, "wealth", "2d6", -1),
        (is_rich, _VICTOR, "wealth", "1d6-1", 1),
    ):
        if applies:
            rolled = points.roll(dice, notation, labelled(side, points.name_of(resource)), resource)
            rolls[side].append(rolled)
            (losses if side is _LOSER else gains)[resource] += sign * rolled.total
    for holding in lost:
        price = holdings.price(loser, holding, books)
        losses.subtract(price)
        gains.update(price if holding in won else {})
    left = tuple(each for each in loser.holdings if each not in lost)
    return Aftermath(
        points.shifted(loser, losses).evolve(holdings=left),
        _with_holdings(points.shifted(victor, gains), won),
        rolls[_LOSER],
        rolls[_VICTOR],
    )


def _with_holdings(estate: E, won: list[Holding]) -> E:
    ids = {each.id: new for new, each in enumerate(won, holdings.next_id(estate))}
    moved = (
        h.evolve(id=ids[h.id], domain=ids.get(h.domain, 0), replaces=ids.get(h.replaces, 0))
        for h in won
    )
    return estate.evolve(holdings=(*estate.holdings, *moved))
