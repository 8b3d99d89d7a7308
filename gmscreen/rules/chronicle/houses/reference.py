"""The Rules panel's tables for a house's history, holdings and months."""

from collections.abc import Iterable
from functools import cache

from gmscreen.rules.chronicle.army.tables import realms, resources
from gmscreen.rules.chronicle.houses import actions, bands, creation, fortune, points
from gmscreen.rules.chronicle.houses.catalogue import CRAFTS, HoldingType, standard
from gmscreen.rules.features import HOUSES
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, labelled, listing, msg, signed

_EFFECT = msg("Effect")


@cache
def house_tables() -> tuple[ReferenceTable, ...]:
    foundings = (
        (str(face), each.name, f"1d6{signed(each.events) if each.events else ''}")
        for face, each in creation.foundings().items()
    )
    events = (
        (str(n), e.name, _event(key)) for n, (key, e) in enumerate(creation.events().items(), 3)
    )
    holdings = (
        (row.name, line) for row in standard().values() if row.cost for line in _holding(row)
    )
    fortunes = ((each.name, _totals(each), each.effect) for each in fortune.results().values())
    exchanges = (
        (
            points.name_of(key),
            listing(*map(points.name_of, row["into"])),
            "{}:1 / {}:1".format(*row["rates"]),
        )
        for key, row in bands.table("exchanges").items()
    )
    law, people = resources()["law"], resources()["population"]
    return (
        _table(msg("Founding"), ("1d6", msg("Founding"), msg("Historical events")), foundings),
        _table(msg("Historical events"), ("3d6", msg("Historical event"), _EFFECT), events),
        _table(
            msg("Resources"), (msg("Total"), msg("Head's Status"), listing(law, people)), _bands()
        ),
        _table(msg("Holdings"), (msg("Holding"), _EFFECT), holdings),
        _table(msg("Fortune"), (msg("Result"), msg("Total"), _EFFECT), fortunes),
        _table(
            actions.NAMES[actions.EXCHANGE],
            (msg("Resource given up"), msg("Resource gained"), msg("Plain / rushed")),
            exchanges,
        ),
        _rules(),
    )


def _table(
    title: Text, columns: tuple[Text, ...], rows: Iterable[tuple[Text, ...]]
) -> ReferenceTable:
    marked = tuple(ReferenceRow(cells, "public") for cells in rows)
    return ReferenceTable(labelled(msg("Houses"), title), columns, marked)._replace(needs=HOUSES)


def _event(key: str) -> Text:
    if key == creation.MADNESS:
        return msg("6−2d6 to each resource")
    if key == creation.INFRASTRUCTURE:
        return msg("+1d6 to two resources")
    dice = creation.events()[key].dice.items()
    return listing(*(labelled(points.name_of(k), f"{signed(n)}d6") for k, n in dice))


def _bands() -> Iterable[tuple[Text, ...]]:
    for top in range(0, 90, 10):
        span = "0" if not top else "71+" if top > 70 else f"{top - 9}–{top}"
        modifiers = (signed(bands.fortune_modifier(key, top)) for key in ("law", "population"))
        yield span, str(bands.maximum_status(top)), listing(*modifiers)


def _months(row: HoldingType) -> str:
    return f"{row.months}+{row.dice}d6".removeprefix("0+")


def _holding(row: HoldingType) -> Iterable[Text]:
    needs: list[Text] = [standard()[key].name for key in row.needs]
    needs += [labelled(resources()["influence"], row.influence)] if row.influence else []
    absent = [realm.name for key, realm in realms().items() if row.realms and key not in row.realms]
    where = msg("not in {realms}", realms=tuple(absent))
    if len(absent) > len(row.realms):
        where = msg("only in {realms}", realms=tuple(realms()[key].name for key in row.realms))
    cost = labelled(points.name_of(row.resource), row.cost)
    parts = (
        listing(cost, labelled(msg("Months"), _months(row))) if row.dice else cost,
        *(CRAFTS.values() if row.id == "artisan" else [row.effect]),
        msg("needs one of: {names}", names=tuple(needs)) if needs else "",
        where if absent else "",
    )
    return filter(None, parts)


def _totals(result: fortune.Result) -> Text:
    known = [total for each in fortune.results().values() for total in each.totals]
    edges = {min(known): "≤", max(known): "≥"}
    return listing(*(f"{edges.get(total, '')}{total}" for total in result.totals))


def _rules() -> ReferenceTable:
    public = (
        msg("The steward tests Status (Stewardship), with +1D for each banner house."),
        msg("The roll is compulsory after two months without one."),
        msg("5 Influence adds 1d6 to a fortune roll, and 2 gives +1B in an intrigue."),
        msg("After a battle the loser loses 1d6 Law, and 1d6 Population if a domain is taken."),
        msg("Taking a community or stronghold: Wealth −2d6 to the loser, +1d6−1 to the victor."),
        msg("A victor who keeps the domain loses 1d6 Law and gains 1d6−1 Population."),
    )
    rulings = (
        msg("Only free points can be invested, spent or exchanged."),
        msg("A month has its projects, then its fortune, and then one action."),
        msg("A tournament costs 2, 5 or 10 Wealth, for 1d6, 1d6+3 or 1d6+6 Influence."),
        msg("A point of Glory raises any resource by 1, and 200 dragons raise Wealth by 1."),
    )
    own = msg("A unit takes 1d6 months to raise, mercenaries and levies 1, and a banner house 2d6.")
    table = _table(msg("Months"), (msg("Rule"),), ((rule,) for rule in public))
    rows = (
        *table.rows,
        *(ReferenceRow((r,), "ruling") for r in rulings),
        ReferenceRow((own,), "own"),
    )
    return table._replace(rows=rows)
