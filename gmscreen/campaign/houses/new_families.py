"""Random families and households, as names without sheets."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from gmscreen.model.calendar import Calendar
from gmscreen.model.family import HEAD, STEWARD, Family
from gmscreen.model.house import House
from gmscreen.model.relative import Office, Relative, Standing
from gmscreen.rules.chronicle.houses.bands import heirs_status
from gmscreen.rules.npcs import naming
from gmscreen.text import Gender, fold, tr

# Ages in years: of a bride or groom, of the last birth, and the most between a couple.
OF_AGE, _LAST_BIRTH, _WIDEST_GAP = 16, 41, 14
_OTHER: dict[Gender, Gender] = {"masculine": "feminine", "feminine": "masculine"}


def surname_of(house: House) -> str:
    first, _, rest = house.name.partition(" ")
    return rest if rest and fold(first) in ("house", "casa") else house.name


class Names:
    """Deals the names of a house's people, with no given name twice while others are left."""

    def __init__(self, house: House, taken: Iterable[str], chance: random.Random) -> None:
        self._realm = house.realm if house.realm in naming.realms() else naming.CASTILIAN
        self._surname, self._chance = surname_of(house)[:100], chance
        self._taken = {word for name in taken for word in name.split()[:2]}

    def draw(self, gender: Gender, standing: Standing = "trueborn", office: str = "") -> str:
        names = naming.given_names(self._realm, gender)
        given = self._chance.choice([each for each in names if each not in self._taken] or names)
        self._taken.add(given)
        if office == "maester":
            return tr("Maester {name}", name=given)
        if office == "septon":
            is_septa = gender == "feminine"
            return tr("Septa {name}", name=given) if is_septa else tr("Septon {name}", name=given)
        if standing == "trueborn":
            return f"{given} {self._surname}"
        of_a_bastard = naming.bastard_surname(self._realm) if standing == "bastard" else ""
        return f"{given} {of_a_bastard or self._chance.choice(naming.surnames(self._realm))}"


class _Lineage:
    """A family in the making. Times are in years before now."""

    def __init__(
        self,
        house: House,
        status: int,
        calendar: Calendar,
        chance: random.Random,
        new_id: Callable[[], str],
    ) -> None:
        self.people: dict[str, Relative] = {}
        self.born: dict[str, float] = {}
        self._died: dict[str, float] = {}
        self._house, self._calendar, self._chance, self._new_id = house, calendar, chance, new_id
        self._names, self._status = Names(house, (), chance), heirs_status(status)

    def add(
        self,
        gender: Gender,
        born: float,
        standing: Standing = "trueborn",
        office: str = "",
        **more: Any,
    ) -> str:
        key = self._new_id()
        self.born[key] = born
        self.people[key] = Relative(
            id=key,
            house=self._house.id,
            name=self._names.draw(gender, standing, office),
            gender=gender,
            standing=standing,
            born=self._moment(born),
            offices=(Office(house=self._house.id, title=office),) if office else (),
            **{"status": min(self._status, 2) if standing == "bastard" else self._status} | more,
        )
        return key

    def bury(self, key: str, ago: float) -> None:
        self._died[key] = ago
        self.people[key] = self.people[key].evolve(died=self._moment(ago))

    def wed(self, key: str, ago: float) -> str:
        """A spouse who was of age then, and young enough for children."""
        person, age = self.people[key], self.born[key] - ago
        is_bride = person.gender == "masculine"
        theirs = (
            self._chance.uniform(17, min(age + 2, 27))
            if is_bride
            else age + self._chance.uniform(0, 8)
        )
        spouse = self.add(_OTHER[person.gender], ago + theirs, "wed", spouses=(key,))
        self.people[key] = person.evolve(spouses=(*person.spouses, spouse))
        return spouse

    def breed(self, couple: tuple[str, str], after: float, count: int) -> list[str]:
        """Up to so many children, while both live and the mother can bear them."""
        mother = next(key for key in couple if self.people[key].gender == "feminine")
        last = max(self.born[mother] - _LAST_BIRTH, 0, *(self._died.get(k, 0) for k in couple))
        children: list[str] = []
        while len(children) < count and (after := after - self._chance.uniform(1.1, 3.6)) > last:
            children.append(self.add(self._chance.choice(naming.GENDERS), after, parents=couple))
        return children

    def _moment(self, ago: float) -> int:
        return self._calendar.birth(0, self._calendar.now, round(ago * self._calendar.days_a_year))


def family(
    house: House,
    status: int,
    offices: Sequence[str],
    calendar: Calendar,
    chance: random.Random,
    new_id: Callable[[], str],
) -> list[Relative]:
    """The late lord, the head of that Status who inherited from him, their issue, and a household
    with a steward, a master-at-arms and the other `offices`."""
    made, between = _Lineage(house, status, calendar, chance, new_id), chance.uniform
    age = between(30, 56)
    # A woman rules where she is the eldest in Dorne, and elsewhere where she has no brother.
    is_dorne = house.realm == "dorne"
    gender: Gender = "feminine" if chance.random() < (0.5 if is_dorne else 0.15) else "masculine"
    late = made.add("masculine", age + between(21, 32), status=status)
    dowager = made.wed(late, age + 1)
    made.bury(late, between(max(made.born[late] - 76, 0.5), age - 14))
    if made.born[dowager] > between(55, 85):
        made.bury(dowager, between(max(made.born[dowager] - 80, 0.3), made.born[dowager] - 48))
    head = made.add(gender, age, office=HEAD, parents=(late, dowager), status=status)
    born = age
    for _ in range(chance.randint(1, 3)):
        is_free = is_dorne or gender == "masculine"
        sex = chance.choice(naming.GENDERS) if is_free else "feminine"
        made.add(sex, born := born - between(1.2, 4), parents=(late, dowager))
    wedding = age - between(18, 24)
    spouse = made.wed(head, wedding)
    is_widowed = wedding > 13 and chance.random() < 0.3
    if is_widowed:
        made.bury(spouse, wedding - between(5, 9))
    children = made.breed((head, spouse), wedding, chance.randint(2, 4))
    if is_widowed and chance.random() < 0.7:
        second = wedding - between(10, 12)
        children += made.breed((head, made.wed(head, second)), second, chance.randint(1, 2))
    if gender == "masculine" and chance.random() < 0.35:
        made.add(chance.choice(naming.GENDERS), between(2, age - 18), "bastard", parents=(head,))
    if (grown := made.born[children[0]] - 19) > 0 and chance.random() < 0.6:
        wedding = between(0, min(grown, 8))
        made.breed((children[0], made.wed(children[0], wedding)), wedding, chance.randint(1, 2))
    _add_household(made, offices, min(status, 3), chance)
    return list(made.people.values())


def _add_household(
    made: _Lineage, offices: Sequence[str], status: int, chance: random.Random
) -> None:
    for office in (STEWARD, "master_at_arms", *offices):
        is_woman = office in (STEWARD, "septon") and chance.random() < 0.3
        made.add(
            "feminine" if is_woman else "masculine",
            chance.uniform(30, 55 if office == "master_at_arms" else 66),
            "household",
            office,
            status=status,
            stewardship=chance.randint(1, 2) if office == STEWARD else 0,
        )


def wedding(
    one: Family, other: Family, calendar: Calendar, chance: random.Random
) -> tuple[Relative, ...]:
    """Two unmarried people of these houses who suit each other, now married. Or nobody."""

    def age(person: Relative) -> int:
        return calendar.age(person.born or 0, calendar.now)

    def free(each: Family) -> list[Relative]:
        trueborn = (p for p in each.people if p.standing == "trueborn" and not p.is_dead)
        return [p for p in trueborn if age(p) >= OF_AGE and not p.spouses]

    couples = [
        (a, b)
        for a in free(one)
        for b in free(other)
        if a.gender != b.gender and abs(age(a) - age(b)) <= _WIDEST_GAP
    ]
    if not couples:
        return ()
    a, b = chance.choice(couples)
    return a.evolve(spouses=(b.id,)), b.evolve(spouses=(a.id,))
