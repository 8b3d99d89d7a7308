"""A house's holdings: what they tie up of each resource, and adding and removing them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.costs import Costs, banner_cost
from gmscreen.rules.chronicle.army.profile import name_of_unit, profile
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses import points
from gmscreen.rules.chronicle.houses.catalogue import (
    ARTISAN,
    BANNER,
    CRAFTS,
    RECRUITS,
    Catalogue,
    HoldingType,
)
from gmscreen.rules.chronicle.houses.estate import MAX_HOLDINGS, E, Estate, Holding
from gmscreen.rules.chronicle.houses.settings import Group
from gmscreen.text import Text, UserError, msg


class Books(NamedTuple):
    """What a house's accounts need from outside it: prices, its `units`' costs and its banners."""

    catalogue: Catalogue
    costs: Costs
    units: Mapping[str, int] = MappingProxyType({})
    banners: int = 0


def unit_price(unit: Unit, costs: Costs) -> Counter[str]:
    """What a line of the roster ties up, by resource."""
    each = profile(unit, costs)
    price = {"power": each.power.total, "wealth": each.wealth, "population": each.population}
    return Counter({key: amount * unit.count for key, amount in price.items() if amount})


def recruits(holding: Holding, unit_id: str = "") -> Unit:
    """The unit that a project is raising."""
    return Unit(id=unit_id, name=holding.name, training=holding.training, types=(holding.option,))


def price(estate: Estate, holding: Holding, books: Books) -> Counter[str]:
    """What a holding ties up, by resource. An enlargement costs only the difference."""
    row = books.catalogue.get(holding.kind)
    if holding.kind == RECRUITS:
        return unit_price(recruits(holding), books.costs)
    if holding.kind == BANNER:
        earlier = books.banners + sum(
            h.kind == BANNER and h.id < holding.id for h in estate.holdings
        )
        return Counter(power=banner_cost(earlier + 1) - banner_cost(earlier))
    if row is None:
        return Counter()
    old = find(estate, holding.replaces) if holding.replaces else None
    paid = books.catalogue[old.kind].cost if old and old.kind in books.catalogue else 0
    return Counter({row.resource: max(row.cost - paid, 0)})


def in_holdings(estate: Estate, books: Books) -> Counter[str]:
    """The points that its holdings and projects tie up, apart from its army and banner houses."""
    tied: Counter[str] = Counter()
    for holding in estate.holdings:
        tied.update(price(estate, holding, books))
    return tied


def invested(estate: Estate, books: Books) -> dict[str, int]:
    tied = in_holdings(estate, books)
    tied.update(books.units)
    tied[tables.POWER] += banner_cost(books.banners)
    return {key: tied[key] for key in tables.resources()}


def free(estate: Estate, books: Books) -> dict[str, int]:
    """The points that can be invested, spent or exchanged. Below 0, too many are invested."""
    return {k: points.total(estate, k) - tied for k, tied in invested(estate, books).items()}


def find(estate: Estate, holding_id: int) -> Holding | None:
    return next((each for each in estate.holdings if each.id == holding_id), None)


def known(estate: Estate, catalogue: Catalogue) -> Iterator[tuple[Holding, HoldingType]]:
    """Each holding that the catalogue has, with its row."""
    return ((h, catalogue[h.kind]) for h in estate.holdings if h.kind in catalogue)


def of_group(estate: Estate, catalogue: Catalogue, group: Group) -> list[Holding]:
    return [holding for holding, row in known(estate, catalogue) if row.group == group]


def standing(estate: Estate) -> list[Holding]:
    """The holdings that are finished, and so have their effects."""
    return [each for each in estate.holdings if not each.months]


def crafts(estate: Estate) -> set[str]:
    """What its artisans give it."""
    return {each.option for each in standing(estate) if each.kind == ARTISAN}


def seat(estate: Estate, catalogue: Catalogue) -> Holding | None:
    """Its greatest finished stronghold."""
    built = (h for h in of_group(estate, catalogue, "stronghold") if not h.months)
    return max(built, key=lambda holding: catalogue[holding.kind].cost, default=None)


def waters(estate: Estate) -> tuple[str, ...]:
    """The waters that can float warships: those around its seat, and those of its domains."""
    found = {*estate.waters, *(holding.kind for holding in standing(estate))}
    return tuple(key for key in tables.waters() if key in found)


def name(holding: Holding, catalogue: Catalogue) -> Text:
    """“Hall”, or “Greywatch (Hall)”."""
    if holding.kind == RECRUITS:
        return name_of_unit(recruits(holding))
    kind = catalogue[holding.kind].name if holding.kind in catalogue else holding.kind
    return msg("{name} ({detail})", name=holding.name, detail=kind) if holding.name else kind


def domain_name(estate: Estate, domain: Holding, catalogue: Catalogue) -> Text:
    """Its own name, or else its terrain, with a number if another domain would read the same."""
    alike = [h.id for h in estate.holdings if h.kind == domain.kind and not h.name]
    if domain.name or len(alike) < 2 or domain.id not in alike:
        return domain.name or name(domain, catalogue)
    return msg("{name} {n}", name=name(domain, catalogue), n=alike.index(domain.id) + 1)


def effect(holding: Holding, catalogue: Catalogue) -> Text:
    row = catalogue.get(holding.kind)
    return CRAFTS.get(holding.option) or (row.effect if row else "")


def next_id(estate: Estate) -> int:
    return max((each.id for each in estate.holdings), default=0) + 1


def added(estate: E, holding: Holding) -> E:
    """The house with one more holding, its last, under an id of its own.

    One that is finished takes the place of what it `replaces` at once.
    """
    if len(estate.holdings) >= MAX_HOLDINGS:
        raise UserError(msg("A house has up to {limit} holdings.", limit=MAX_HOLDINGS))
    new = holding.evolve(id=next_id(estate))
    estate = estate.evolve(holdings=(*estate.holdings, new))
    return finished(estate, new) if new.replaces and not new.months else estate


def enlarged_by(estate: Estate, row: HoldingType, domain: int, catalogue: Catalogue) -> int:
    """The id of the lesser stronghold, woods or community that one would replace there, or 0."""
    taken = {each.replaces for each in estate.holdings}
    for holding, old in known(estate, catalogue):
        is_lesser = row.series and old.series == row.series and old.cost < row.cost
        if (
            is_lesser
            and holding.domain == domain
            and not holding.months
            and holding.id not in taken
        ):
            return holding.id
    return 0


def finished(estate: E, project: Holding) -> E:
    """The house with a project done. An enlargement takes the old holding's place and name."""
    old = find(estate, project.replaces)
    done = project.evolve(months=0, replaces=0, name=project.name or (old.name if old else ""))
    kept = (done if h.id == done.id else h for h in estate.holdings if h is not old)
    heirs = (h.evolve(replaces=done.id) if old and h.replaces == old.id else h for h in kept)
    return estate.evolve(holdings=tuple(heirs))


def going_with(estate: Estate, holding_id: int, catalogue: Catalogue) -> list[Holding]:
    """A holding and what can't outlast it: a domain's features, and any enlargement."""
    features = {h.id for h in of_group(estate, catalogue, "feature") if h.domain == holding_id}
    gone = {holding_id, *features}
    return [h for h in estate.holdings if h.id in gone or h.replaces in gone]


def removed(estate: E, holding_id: int, books: Books, *, is_destroyed: bool = False) -> E:
    """The house without a holding. Its points are freed, or lost if it `is_destroyed`."""
    gone = going_with(estate, holding_id, books.catalogue)
    lost: Counter[str] = Counter()
    for holding in gone if is_destroyed else ():
        lost.subtract(price(estate, holding, books))
    kept = (h for h in estate.holdings if h not in gone)
    left = tuple(h.evolve(domain=0) if h.domain == holding_id else h for h in kept)
    return points.shifted(estate, lost).evolve(holdings=left)
