"""Adding, editing and removing a house's holdings, and editing their catalogue."""

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import accounts, annals, families, houses
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.family import HEAD
from gmscreen.model.house import House
from gmscreen.model.records import HOUSE, ONLY, SETTINGS
from gmscreen.rules.chronicle.houses import catalogue, choosing, holdings, legality
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.chronicle.houses.settings import Amendment
from gmscreen.text import Message, UserError, msg


def faults(campaign: Campaign, house: House, books: Books) -> list[legality.Fault]:
    """Every rule that the house breaks, with those about its head, heir and liege."""
    found = legality.faults(house, books)
    family = families.family_of(campaign, house)
    if head := family.holder(HEAD):
        status, _ = families.standing_of(campaign, head)
        found += legality.status_faults(house, status, campaign.house_rules)
        if family.heir:
            found += legality.heir_faults(families.standing_of(campaign, family.heir)[0], status)
    if liege := houses.liege_of(campaign, house):
        found += legality.banner_faults(house, liege)
    return found


def add(campaign: Campaign, house_id: str, holding: Holding) -> Done:
    """Invests in a holding that is complete from the start."""
    ledger = Ledger(campaign, house_id)
    rows = ledger.books.catalogue
    if holding.kind not in rows:
        raise UserError(msg("That holding is no longer in the catalogue."))
    if rows[holding.kind].group == "power":
        raise UserError(msg("A unit or a banner house is added here only as a project."))
    ledger.warnings += legality.objections(ledger.house, holding, ledger.books)
    text = msg("New holding: {name}", name=holdings.name(holding, rows))
    return _save(ledger, text, holdings.added(ledger.house, holding.evolve(months=0)))


def furnish(campaign: Campaign, house_id: str) -> Done:
    """Invests the free points in legal holdings, drawn by chance."""
    ledger = Ledger(campaign, house_id)
    house = choosing.furnished(ledger.house, ledger.books, campaign.chance)
    if house == ledger.house:
        raise UserError(msg("The free points buy nothing more."))
    return _save(ledger, msg("Invest the free points"), house)


def edit(campaign: Campaign, house_id: str, holding_id: int, /, **changes: object) -> Done:
    """Changes a holding's name or domain, or the months that a project has left."""
    house = houses.required(campaign, house_id)
    old = _required(house, holding_id)
    new = old.checked_copy(**changes)
    if bool(new.months) != bool(old.months):
        raise UserError(msg("A project has at least a month left, and a finished holding none."))
    house = house.evolve(holdings=tuple(new if each is old else each for each in house.holdings))
    label = msg("Edit {names}", names=holdings.name(new, accounts.catalogue_of(campaign)))
    return campaign.commit(label, {(HOUSE, house.id): house})


def remove(campaign: Campaign, house_id: str, holding_id: int, *, is_destroyed: bool) -> Done:
    """Gives up a holding or a project, which frees its points. A destroyed one takes them along."""
    ledger = Ledger(campaign, house_id)
    name = holdings.name(_required(ledger.house, holding_id), ledger.books.catalogue)
    house = holdings.removed(ledger.house, holding_id, ledger.books, is_destroyed=is_destroyed)
    if not is_destroyed:
        return _save(ledger, msg("Given up: {name}", name=name), house)
    ledger.note(text := msg("Destroyed: {name}", name=name), house)
    return ledger.commit(text)


def amend(campaign: Campaign, key: str, row: Amendment | None) -> Done:
    """Changes a row of the catalogue or adds one. With none, the game's row is back."""
    rows = {k: each for k, each in campaign.settings.holdings.items() if k != key}
    usual = catalogue.standard().get(key)
    if row is None and usual is None:
        for house in campaign.all(HOUSE).values():
            if any(holding.kind == key for holding in house.holdings):
                raise UserError(msg("{name} still has that holding.", name=house.name))
    elif row and usual is None and not row.name.strip():
        raise UserError(msg("A holding of your own needs a name."))
    elif row and (usual is None or row != usual.amendment):
        rows = campaign.settings.holdings | {key: row}
    settings = campaign.settings.evolve(holdings=rows)
    return campaign.commit(msg("Edit the catalogue of holdings"), {(SETTINGS, ONLY): settings})


def _save(ledger: Ledger, text: Message, house: House) -> Done:
    """What a house starts with is no news: its chronicle tells of holdings once it has begun."""
    if annals.has_begun(ledger.campaign, house.id):
        ledger.note(text, house)
    ledger.house = house
    return ledger.commit(text)


def _required(house: House, holding_id: int) -> Holding:
    if holding := holdings.find(house, holding_id):
        return holding
    raise UserError(msg("The house no longer has that holding."))
