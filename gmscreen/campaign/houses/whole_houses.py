"""Generating whole houses, which needs no campaign: history, holdings, family, arms and army."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from gmscreen.campaign.houses import new_families
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.generator.rolling import banner_arms, likeness, random_arms
from gmscreen.model.calendar import Calendar
from gmscreen.model.family import HEAD, Family, Kinship, daughters_inherit_equally
from gmscreen.model.house import House
from gmscreen.model.records import Settings, new_id
from gmscreen.model.relative import Relative
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.army import generator, tables
from gmscreen.rules.chronicle.army.costs import banner_cost
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses import bands, catalogue, choosing, creation, holdings, points
from gmscreen.rules.chronicle.houses.estate import History, Holding
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.chronicle.houses.settings import LONGEST_NAME
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.npcs import naming
from gmscreen.rules.values import game_table
from gmscreen.text import fold, tr

MOST_BANNERS = 20
_TRIES = 30
# What is enough for a tower, a domain and a unit. A poorer history is rolled again.
_LEAST = {"defence": 10, "influence": 1, "lands": 7, "law": 1, "population": 1, "power": 4}
# The offices that come with a holding.
_OFFICE_OF = {"maester": "maester", "sept": "septon"}


class Generated(NamedTuple):
    house: House
    shield: Shield
    units: Sequence[Unit]
    people: list[Relative]
    books: Books
    banners: Sequence["Generated"] = ()

    @property
    def family(self) -> Family:
        return Family(self.house, Kinship(self.people))

    def with_banners(self) -> Iterator["Generated"]:
        yield self
        yield from self.banners


def look_of(arms: Arms) -> int:
    """The same for arms that look alike."""
    return hash(likeness(arms.field))


class Founder:
    """Makes houses that share no name and no arms, with each other or with those that are taken."""

    def __init__(
        self,
        chance: random.Random,
        calendar: Calendar,
        settings: Settings,
        houses: Iterable[House] = (),
        looks: Iterable[int] = (),
    ) -> None:
        self._chance, self._calendar, self._settings = chance, calendar, settings
        self._catalogue, self._looks = catalogue.amended(settings.holdings), set(looks)
        self._surnames: set[str] = set()
        self._mottos: set[str] = set()
        for house in houses:
            self._surnames.add(fold(new_families.surname_of(house)))
            self._mottos.add(house.motto)

    def house(
        self,
        key: str,
        realm: str = "",
        banners: int = 0,
        liege: House | None = None,
        lieges_arms: Arms | None = None,
    ) -> Generated:
        """A house, with so many banner houses. One with a `liege` lies in its realm, if any."""
        chance, costs = self._chance, self._settings.unit_costs
        realm = liege.realm if liege else realm
        if realm not in tables.realms():
            realm = creation.roll_realm(RandomDice(chance))[0]
        self._mottos.add(motto := generator.motto(chance, self._mottos))
        name, arms = self.name(realm), self.arms(lieges_arms).evolve(motto=motto)
        shield = Shield(id=new_id(), name=name, arms=arms)
        house = House(id=key, name=name, motto=motto, realm=realm, shield=shield.id)
        history = self._sworn_history(realm, liege) if liege else self._history(realm, banners)
        house = creation.with_history(house, history).evolve(liege=liege.id if liege else "")
        books = Books(self._catalogue, costs, {}, banners)
        house = choosing.furnished(self._on_the_water(house, books), books, chance)
        people = self.family(house)
        house = _with_heirs(Family(house, Kinship(people)), books)
        free, is_wet = holdings.free(house, books), bool(holdings.waters(house))
        units = [u.evolve(house=key) for u in generator.army(free, is_wet, costs, chance, new_id)]
        tied = sum((holdings.unit_price(unit, costs) for unit in units), Counter[str]())
        sworn = [self.house(new_id(), liege=house, lieges_arms=arms) for _ in range(banners)]
        return Generated(house, shield, units, people, books._replace(units=tied), sworn)

    def family(self, house: House) -> list[Relative]:
        influence, rules = points.total(house, "influence"), frozenset(self._settings.house_rules)
        kinds = {each.kind for each in holdings.standing(house)}
        offices = [office for kind, office in _OFFICE_OF.items() if kind in kinds]
        status = bands.maximum_status(influence, rules)
        return new_families.family(house, status, offices, self._calendar, self._chance, new_id)

    def arms(self, lieges: Arms | None) -> Arms:
        """Those of a banner house echo its liege's, for as long as new ones can be found."""
        for tries in count():
            is_sworn = lieges is not None and tries < _TRIES
            arms = (
                banner_arms(lieges, self._chance)
                if lieges and is_sworn
                else random_arms(self._chance)
            )
            if (look := look_of(arms)) not in self._looks:
                break
        self._looks.add(look)
        return arms

    def name(self, realm: str) -> str:
        """A name of that realm or, when they run out, two of them joined."""
        surnames = naming.surnames(realm)
        for tries in count():
            surname = "-".join(self._chance.sample(surnames, 1 + tries // _TRIES))
            if fold(surname) not in self._surnames:
                break
        self._surnames.add(fold(surname))
        return tr("House {name}", name=surname)

    def _history(self, realm: str, banners: int) -> History:
        """One that leaves Power for its banner houses, which it is given if no roll does."""
        least = _LEAST | {"power": banner_cost(banners) + _LEAST["power"]}
        for _ in range(_TRIES):
            history = creation.random_history(realm, self._chance)
            totals = creation.running_totals(history)
            if not (short := {k: n - totals[k] for k, n in least.items() if totals[k] < n}):
                break
        return _with_scores_moved(history, short)

    def _sworn_history(self, realm: str, liege: House) -> History:
        """One with less Influence and Power than the liege's, and less in all.

        A liege whose resources are still blank sets no limit.
        """
        whole, most = sum(liege.resources.values()), points.total(liege, "influence")
        lieges = liege.history
        for tries in range(_TRIES):
            history = creation.random_history(realm, self._chance, lieges, most if whole else None)
            totals = creation.starting_resources(history)
            is_weaker = sum(totals.values()) < whole and all(
                totals[key] < points.total(liege, key) for key in ("influence", "power")
            )
            is_viable = tries > _TRIES / 2 or all(totals[k] >= n for k, n in _LEAST.items())
            if (is_weaker or not whole) and is_viable:
                return history
        if not whole:
            return history
        # No roll was low enough for so poor a liege, so it gets two thirds of each resource.
        totals = creation.running_totals(history)
        cut = {k: min(points.total(liege, k) * 2 // 3 - n, 0) for k, n in totals.items()}
        return _with_scores_moved(history, cut)

    def _on_the_water(self, house: House, books: Books) -> House:
        """With a first domain on the coast or the river, in the realms that are known for those."""
        water = game_table(generator.TABLE)["always_wet"].get(house.realm)
        if water and (domain := choosing.pick(house, books, self._chance, "terrain")):
            house = holdings.added(house, domain)
            if found := [h for h in choosing.options(house, books, "feature") if h.kind == water]:
                return holdings.added(house, found[0])
        return house


def marry(
    one: Generated, other: Generated, calendar: Calendar, chance: random.Random
) -> Sequence[Relative]:
    """Marries two of their people, if any suit each other, and returns the couple."""
    couple = new_families.wedding(one.family, other.family, calendar, chance)
    for each, wed in zip((one, other), couple, strict=False):
        each.people[:] = [wed if person.id == wed.id else person for person in each.people]
    return couple


def _with_scores_moved(history: History, shift: dict[str, int]) -> History:
    return history.evolve(scores={k: n + shift.get(k, 0) for k, n in history.scores.items()})


def _with_heirs(family: Family, books: Books) -> House:
    """The house with Influence invested in each of its head's children whom it can afford."""
    house, head = family.house, family.holder(HEAD)
    assert head
    children = [each for each in family.kin.children(head) if each.standing == "trueborn"]
    if daughters_inherit_equally(house.realm):
        first, second = children[:1], children[1:2]
    else:
        sons = [each for each in children if each.gender == "masculine"]
        first, second = sons[:1], sons[1:2] + [each for each in children if each not in sons][:1]
    for child in sorted(children, key=lambda each: (each not in first, each not in second)):
        kind = (
            "first_heir" if child in first else "second_heir" if child in second else "other_heir"
        )
        if books.catalogue[kind].cost <= holdings.free(house, books)["influence"]:
            house = holdings.added(house, Holding(id=0, kind=kind, name=child.name[:LONGEST_NAME]))
    return house
