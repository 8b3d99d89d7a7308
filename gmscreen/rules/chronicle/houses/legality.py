"""The rules that a house's holdings break. None of them blocks anything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.chronicle.army.tables import realms, resources
from gmscreen.rules.chronicle.houses import bands, creation, holdings, points
from gmscreen.rules.chronicle.houses.catalogue import Catalogue, HoldingType
from gmscreen.rules.chronicle.houses.estate import Estate, Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.dice import HouseRules
from gmscreen.text import Message, labelled, msg

MOST_WEALTH_HOLDINGS = 2


class Fault(NamedTuple):
    """A broken rule. `holding` is the id of the one that breaks it, or 0 for the whole house."""

    code: str
    text: Message
    holding: int = 0


def faults(estate: Estate, books: Books) -> list[Fault]:
    found = [Fault("player_dice", text) for text in creation.faults(estate.history)]
    for key, tied in holdings.invested(estate, books).items():
        if tied > (total := points.total(estate, key)):
            text = msg(
                "{resource}: {invested} invested, of a total of {total}.",
                resource=resources()[key],
                invested=tied,
                total=total,
            )
            found.append(Fault(f"over_{key}", text))
    for holding in estate.holdings:
        name = holdings.name(holding, books.catalogue)
        broken = broken_by(estate, holding, books.catalogue)
        found += [Fault(code, labelled(name, rule), holding.id) for code, rule in broken]
    return found


def status_faults(estate: Estate, heads_status: int, rules: HouseRules) -> list[Fault]:
    most = bands.maximum_status(points.total(estate, "influence"), rules)
    text = msg(
        "The head has Status {status}, and this Influence allows {most}.",
        status=heads_status,
        most=most,
    )
    return [Fault("status", text)] if heads_status > most else []


def heir_faults(heirs_status: int, heads_status: int) -> list[Fault]:
    most = bands.heirs_status(heads_status)
    text = msg(
        "The heir has Status {status}, and the head's allows {most}.",
        status=heirs_status,
        most=most,
    )
    return [Fault("heirs_status", text)] if heirs_status > most else []


def banner_faults(banner: Estate, liege: Estate) -> list[Fault]:
    is_greater = points.total(banner, "influence") > points.total(liege, "influence")
    text = msg("A banner house has no more Influence than its liege.")
    return [Fault("outranks_liege", text)] if is_greater else []


def shortfalls(price: Counter[str], free: dict[str, int]) -> list[Message]:
    """Why a house can't pay a price out of its free points, if it can't."""
    return [
        msg(
            "It takes {amount} free {resource}, and there is {free}.",
            amount=amount,
            resource=resources()[key],
            free=max(free[key], 0),
        )
        for key, amount in price.items()
        if amount > max(free[key], 0)
    ]


def objections(estate: Estate, holding: Holding, books: Books) -> list[Message]:
    """The rules that the house would break by investing in a holding."""
    new = holding.evolve(id=holdings.next_id(estate))
    short = shortfalls(holdings.price(estate, new, books), holdings.free(estate, books))
    return [*short, *(rule for _, rule in broken_by(estate, new, books.catalogue))]


def broken_by(
    estate: Estate, holding: Holding, catalogue: Catalogue
) -> Iterator[tuple[str, Message]]:
    """The rules of place that one holding breaks. Of two that clash, the later is at fault."""
    if (row := catalogue.get(holding.kind)) is None:
        yield "unknown", msg("The catalogue has no such holding, so it counts for nothing.")
        return
    if row.realms and estate.realm in realms() and estate.realm not in row.realms:
        yield "realm", msg("It is not found in {realm}.", realm=realms()[estate.realm].name)
    if points.total(estate, "influence") < row.influence:
        yield "influence", msg("It needs Influence {least}.", least=row.influence)
    if row.group == "heir":
        alike = sum(h.kind == holding.kind and h.id < holding.id for h in estate.holdings)
        # Outside Dorne, the second son and the eldest daughter cost the same.
        places = {"first_heir": 1, "second_heir": 1 if estate.realm == "dorne" else 2}
        if alike >= places.get(row.id, alike + 1):
            yield "heir", msg("That place in the succession is taken.")
    if row.group in ("feature", "wealth"):
        yield from _broken_in_its_domain(estate, holding, catalogue)


def _broken_in_its_domain(
    estate: Estate, holding: Holding, catalogue: Catalogue
) -> Iterator[tuple[str, Message]]:
    row = catalogue[holding.kind]
    others = [(h, r) for h, r in holdings.known(estate, catalogue) if h.id != holding.id]
    earlier = [(h, r) for h, r in others if h.id < holding.id and h.id != holding.replaces]
    if not any(h.id == holding.domain and r.group == "terrain" for h, r in others):
        yield "no_domain", msg("It must stand in a domain.")
        return
    beside = [r for h, r in earlier if h.domain == holding.domain and r.group == row.group]
    if row.group == "feature":
        if twin := next((r for r in beside if (r.series or r.id) == (row.series or row.id)), None):
            yield "twice", msg("Its domain already has: {name}.", name=twin.name)
        return
    if len(beside) >= MOST_WEALTH_HOLDINGS:
        yield "crowded", msg("A domain holds two Wealth holdings at most.")
    if not row.repeats and any(h.kind == holding.kind for h, _ in earlier):
        yield "repeated", msg("Only artisans and mines can be repeated.")
    # A project does nothing until it is finished, so it meets no requirement.
    here = [r for h, r in others if holding.domain in (h.id, h.domain) and not h.months]
    needs = [catalogue[key] for key in row.needs]
    if needs and not any(_is_met(need, here) for need in needs):
        names = tuple(msg("{name} or better", name=n.name) if n.series else n.name for n in needs)
        yield "needs", msg("Its domain needs one of these: {names}.", names=names)


def _is_met(need: HoldingType, here: Sequence[HoldingType]) -> bool:
    return any(
        row.id == need.id or (need.series and row.series == need.series and row.cost >= need.cost)
        for row in here
    )
