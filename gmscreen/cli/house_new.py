"""`house new`."""

import random
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gmscreen.cli.flags import Subcommand, integer
from gmscreen.cli.output import report
from gmscreen.text import current_language, labelled, msg, pmsg, render, tr

if TYPE_CHECKING:
    from gmscreen.campaign.houses.whole_houses import Generated
    from gmscreen.model.calendar import Calendar
    from gmscreen.model.family import Kinship

_MOST = 5000


def register(subcommand: Subcommand) -> None:
    add = subcommand("house new", new, tr("Generates whole houses.")).add_argument
    add("--realm", metavar="R", help=tr("such as north or dorne; by default, it is rolled"))
    add("--banners", type=integer, default=0, metavar="N", help=tr("banner houses for each"))
    add("--count", type=integer, default=1, metavar="N", help=tr("how many"))


def new(options: Namespace) -> None:
    from gmscreen.campaign.houses import whole_houses
    from gmscreen.model.calendar import Calendar
    from gmscreen.model.family import Kinship
    from gmscreen.model.records import Settings, new_id
    from gmscreen.rules.chronicle.army.tables import realms
    from gmscreen.rules.fields import Choice, choose, whole_number

    count = whole_number(options.count, "--count", 1, _MOST)
    banners = whole_number(options.banners, "--banners", 0, whole_houses.MOST_BANNERS)
    choices = [Choice(key, realm.name) for key, realm in realms().items()]
    realm = "" if options.realm is None else choose(options.realm, choices, "--realm")
    chance, calendar = random.Random(options.seed), Calendar()
    founder, data = whole_houses.Founder(chance, calendar, Settings()), []
    for _ in range(count):
        made = founder.house(new_id(), realm, banners)
        for banner in made.banners:
            whole_houses.marry(made, banner, calendar, chance)
        kin = Kinship(person for each in made.with_banners() for person in each.people)
        data.append(_described(made, kin, calendar))
    report(options, data, "" if options.json else "\n\n".join("\n".join(_lines(h)) for h in data))


def _described(made: "Generated", kin: "Kinship", calendar: "Calendar") -> dict[str, Any]:
    from gmscreen.heraldry import write_blazon
    from gmscreen.model.family import Family
    from gmscreen.rules.chronicle.army.profile import name_of_unit
    from gmscreen.rules.chronicle.houses import creation, holdings

    house, books, family = made.house, made.books, Family(made.house, kin)
    return {
        "name": house.name,
        "realm": house.realm,
        "motto": house.motto,
        "blazon": write_blazon(made.shield.arms, current_language()),
        "resources": house.resources,
        "invested": holdings.invested(house, books),
        "founding": render(creation.foundings()[house.history.founding].name),
        "history": [
            {"event": e.event, "name": render(creation.event_name(e.event)), "changes": e.shift}
            for e in house.history.episodes
        ],
        "holdings": [
            {
                "id": each.id,
                "kind": each.kind,
                "name": render(holdings.name(each, books.catalogue)),
                "resource": books.catalogue[each.kind].resource,
                "cost": books.catalogue[each.kind].cost,
                "domain": each.domain or None,
            }
            for each in house.holdings
        ],
        "family": [
            {
                "name": each.name,
                "gender": each.gender,
                "standing": each.standing,
                "age": calendar.age(
                    each.born or 0, calendar.now if each.died is None else each.died
                ),
                "dead": each.is_dead,
                "status": each.status,
                "offices": [*each.titles_in(house.id), *["heir"] * (each is family.heir)],
                "parents": [parent.name for parent in kin.parents(each)],
                "spouses": [spouse.name for spouse in kin.spouses(each)],
            }
            for each in family.people
        ],
        "units": [
            {
                "name": render(name_of_unit(each)),
                "training": each.training,
                "types": each.types,
                "count": each.count,
                "power": holdings.unit_price(each.evolve(count=1), books.costs)["power"],
            }
            for each in made.units
        ],
        "banners": [_described(each, kin, calendar) for each in made.banners],
    }


def _lines(house: dict[str, Any]) -> Iterator[str]:
    from gmscreen.model.family import office_name
    from gmscreen.rules.chronicle.army.tables import realms, resources

    def person(each: dict[str, Any]) -> str:
        titles = (render(office_name(title, each["gender"])) for title in each["offices"])
        return f"{each['name']} ({', '.join(('†' * each['dead'] + str(each['age']), *titles))})"

    yield f"{house['name']} · {render(realms()[house['realm']].name)} · {house['motto']}"
    yield house["blazon"]
    for title, items in (
        (
            msg("Resources"),
            [f"{render(n)} {house['resources'][k]}" for k, n in resources().items()],
        ),
        (
            pmsg("house", "History"),
            [house["founding"], *(each["name"] for each in house["history"])],
        ),
        (msg("Holdings"), [each["name"] for each in house["holdings"]]),
        (msg("Family or household"), list(map(person, house["family"]))),
        (msg("Army"), [f"{each['count']} × {each['name']}" for each in house["units"]]),
    ):
        if items:
            yield render(labelled(title, tuple(items)))
    for banner in house["banners"]:
        yield ""
        yield from (f"    {line}" for line in _lines(banner))
