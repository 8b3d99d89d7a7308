"""A house's accounts in its campaign: what its army and banner houses tie up, and its faults."""

from collections import Counter
from collections.abc import Iterable

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.house import House
from gmscreen.model.records import HOUSE, UNIT
from gmscreen.rules.chronicle.houses import catalogue, holdings
from gmscreen.rules.chronicle.houses.holdings import Books


def catalogue_of(campaign: Campaign) -> catalogue.Catalogue:
    return catalogue.amended(campaign.settings.holdings)


def books_of(campaign: Campaign, house: House) -> Books:
    return books_of_all(campaign, [house.id])[house.id]


def books_of_all(campaign: Campaign, house_ids: Iterable[str]) -> dict[str, Books]:
    rows, costs = catalogue_of(campaign), campaign.settings.unit_costs
    units = {key: Counter[str]() for key in house_ids}
    for unit in campaign.all(UNIT).values():
        if unit.house in units and not unit.in_bin:
            units[unit.house].update(holdings.unit_price(unit, costs))
    banners = Counter(house.liege for house in campaign.all(HOUSE).values() if not house.in_bin)
    return {key: Books(rows, costs, tied, banners[key]) for key, tied in units.items()}
