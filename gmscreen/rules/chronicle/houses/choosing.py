"""What a house that nobody plays invests in and does, drawn by chance within the rules."""

import random
from collections.abc import Iterator
from functools import lru_cache

from gmscreen.rules.chronicle.houses import holdings, legality, points
from gmscreen.rules.chronicle.houses.catalogue import ARTISAN, CRAFTS, HoldingType
from gmscreen.rules.chronicle.houses.estate import E, Estate, Holding
from gmscreen.rules.chronicle.houses.fortune import MOST_MONTHS_UNROLLED, FortuneRoll
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.chronicle.houses.settings import Group
from gmscreen.rules.dice import Expression
from gmscreen.rules.dice.odds import distribution

_DOMAINS_PER_POINT, _MOST_FEATURES = 1 / 22, 4
_CHANCE_TO_ACT, _LAWLESS, _POOR_ROLL = 1 / 6, 20, 10


def options(estate: Estate, books: Books, *groups: Group) -> Iterator[Holding]:
    """Each holding of those groups that the house can pay for, wherever it breaks no rule."""
    free, key = holdings.free(estate, books), holdings.next_id(estate)
    domains = [each.id for each in holdings.of_group(estate, books.catalogue, "terrain")]
    for row in books.catalogue.values():
        if row.group in groups and 0 < row.cost <= free[row.resource]:
            for domain in _places(estate, books, row, domains):
                holding = Holding(id=key, kind=row.id, domain=domain)
                if not any(legality.broken_by(estate, holding, books.catalogue)):
                    yield holding


def pick(estate: Estate, books: Books, chance: random.Random, *groups: Group) -> Holding | None:
    """One of the `options`. The dearer it is, the likelier."""
    if not (found := list(options(estate, books, *groups))):
        return None
    (holding,) = chance.choices(found, [books.catalogue[each.kind].cost ** 0.5 for each in found])
    return (
        holding.evolve(option=chance.choice(list(CRAFTS))) if holding.kind == ARTISAN else holding
    )


def furnished(estate: E, books: Books, chance: random.Random) -> E:
    """The house with its free points in domains, strongholds and Wealth holdings."""
    for _ in range(max(round(holdings.free(estate, books)["lands"] * _DOMAINS_PER_POINT), 1)):
        if domain := pick(estate, books, chance, "terrain"):
            estate = holdings.added(estate, domain)
    while holding := pick(estate, books, chance, "feature"):
        estate = holdings.added(estate, holding)
    while found := list(options(estate, books, "stronghold")):
        greatest = max(found, key=lambda each: books.catalogue[each.kind].cost)
        estate = holdings.added(estate, greatest)
    while holding := pick(estate, books, chance, "wealth"):
        estate = holdings.added(estate, holding)
    return estate


def quiet_month(estate: Estate, test: FortuneRoll) -> str:
    """The resource that takes a sure point, if the roll promises badly and may be skipped."""
    if estate.turn.unrolled >= MOST_MONTHS_UNROLLED or _mean(test.attempt.expression) >= _POOR_ROLL:
        return ""
    return (
        "population"
        if points.total(estate, "population") <= 10 < points.total(estate, "law")
        else "law"
    )


@lru_cache(maxsize=512)
def _mean(expression: Expression) -> float:
    return distribution(expression).mean


def project(estate: Estate, books: Books, chance: random.Random) -> Holding | None:
    """What it begins this month, if anything. It has one project at a time."""
    if chance.random() >= _CHANCE_TO_ACT or any(each.months for each in estate.holdings):
        return None
    groups: tuple[Group, ...] = ("stronghold", "terrain", "feature", "wealth")
    return pick(estate, books, chance, *groups)


def exchange(estate: Estate, books: Books, chance: random.Random) -> tuple[str, str, int] | None:
    """What it gives up this month for some points of Law, if its lands are lawless."""
    if points.total(estate, "law") > _LAWLESS or chance.random() >= _CHANCE_TO_ACT:
        return None
    free = holdings.free(estate, books)
    given = max(("influence", "power"), key=lambda key: free[key])
    return (given, "law", min(free[given] // 3, 3)) if free[given] >= 3 else None


def _places(estate: Estate, books: Books, row: HoldingType, domains: list[int]) -> list[int]:
    """The domains worth trying: one stronghold to each, and no more features than can be drawn."""
    if not row.stands_in_a_domain:
        return [0]
    used = [each.domain for each in holdings.of_group(estate, books.catalogue, row.group)]
    if row.group == "stronghold":
        return [key for key in domains or [0] if key not in used]
    return [key for key in domains if used.count(key) < _MOST_FEATURES]
