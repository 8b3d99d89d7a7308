"""How banner houses regard their liege, and losing one that has turned against it."""

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import annals, houses
from gmscreen.campaign.relations import relations
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.house import House
from gmscreen.model.records import HOUSE, RELATION
from gmscreen.model.relation import DISPOSITIONS
from gmscreen.rules.chronicle.army.costs import banner_cost
from gmscreen.rules.chronicle.houses import points
from gmscreen.text import Message, UserError, labelled, msg

FRIENDLY, MALICIOUS = 2, 7


def loyalty(campaign: Campaign, banner: House) -> int:
    """Its disposition towards its liege, which is Friendly until something changes it."""
    return relations.disposition(campaign, (HOUSE, banner.id), (HOUSE, banner.liege)) or FRIENDLY


def set_loyalty(campaign: Campaign, banner_id: str, rating: int) -> Done:
    """Sets a banner house's disposition towards its liege. At Malicious, it is lost."""
    banner = houses.required(campaign, banner_id)
    if rating not in DISPOSITIONS:
        raise UserError(msg("A disposition goes from 1 to 7."))
    ledger, pair = Ledger(campaign, banner.liege), ((HOUSE, banner.id), (HOUSE, banner.liege))
    relation = next(iter(relations.between(campaign, *pair)), None) or relations.blank(*pair)
    relation = relation.evolve(first=relation.first.evolve(disposition=rating))
    saved = campaign.get(RELATION, relation.id) or relation
    ledger.records[RELATION, relation.id] = relation.seen_from(saved.first.who)
    text = msg("Disposition of {name}: {rating}", name=banner.name, rating=DISPOSITIONS[rating])
    ledger.note(text, is_secret=True)
    if rating == MALICIOUS:
        part_with(ledger, banner)
        free = banner.evolve(liege="")
        ledger.records[HOUSE, banner.id] = free
        ledger.records |= annals.written(campaign, free, renouncing(ledger.house))
    return ledger.commit(text)


def renouncing(liege: House) -> Message:
    return msg("It breaks its oath to {name}", name=liege.name)


def part_with(ledger: Ledger, banner: House) -> None:
    """The liege's side of losing a banner house: the Power that the last one cost."""
    count = ledger.books.banners
    poorer = points.shifted(ledger.house, {"power": banner_cost(count - 1) - banner_cost(count)})
    ledger.books = ledger.books._replace(banners=count - 1)
    ledger.note(text := msg("{name} is no longer its banner house", name=banner.name), poorer)
    ledger.warnings.append(labelled(ledger.house.name, text))
