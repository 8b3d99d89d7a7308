"""Who is whose kin, who holds a house's offices, and who inherits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from gmscreen.model.house import House
from gmscreen.model.relative import Relative
from gmscreen.text import Adjective, Gender, Text, msg, pmsg

HEAD, HEIR, STEWARD = "head", "heir", "steward"
OFFICES = {
    HEAD: Adjective(pmsg("masculine", "Head of the house"), pmsg("feminine", "Head of the house")),
    HEIR: Adjective(pmsg("masculine", "Heir"), pmsg("feminine", "Heir")),
    STEWARD: Adjective(pmsg("masculine", "Steward"), pmsg("feminine", "Steward")),
    "maester": Adjective(pmsg("masculine", "Maester"), pmsg("feminine", "Maester")),
    "master_at_arms": Adjective(
        pmsg("masculine", "Master-at-arms"), pmsg("feminine", "Master-at-arms")
    ),
    "septon": Adjective(pmsg("masculine", "Septon"), pmsg("feminine", "Septa")),
}
# Where the eldest child inherits. Elsewhere, sons come before daughters.
_EQUAL_REALMS = ("dorne",)


def office_name(title: str, gender: Gender = "masculine") -> Text:
    return OFFICES[title].of(gender) if title in OFFICES else title


def daughters_inherit_equally(realm: str) -> bool:
    return realm in _EQUAL_REALMS


def succession_custom(realm: str) -> Text:
    is_equal = daughters_inherit_equally(realm)
    return msg("Succession, eldest first") if is_equal else msg("Succession, sons first")


def by_age(person: Relative) -> tuple[bool, int, str, str]:
    """The eldest first, and last those of no known age."""
    return person.born is None, person.born or 0, person.name, person.id


class Kinship:
    """The ties between some people. A link to anyone else is passed over."""

    def __init__(self, people: Iterable[Relative]) -> None:
        self.people: Mapping[str, Relative] = {each.id: each for each in people}
        self._children: defaultdict[str, list[Relative]] = defaultdict(list)
        self._wed_to: defaultdict[str, list[str]] = defaultdict(list)
        self._in_house: defaultdict[str, list[Relative]] = defaultdict(list)
        for person in sorted(self.people.values(), key=by_age):
            for key in dict.fromkeys(person.parents):
                self._children[key].append(person)
            for key in person.spouses:
                self._wed_to[key].append(person.id)
            for key in {person.house, *(office.house for office in person.offices)}:
                self._in_house[key].append(person)

    def of_house(self, house_id: str) -> list[Relative]:
        """Those who belong to it or hold an office in it, the eldest first."""
        return self._in_house.get(house_id, [])

    def parents(self, person: Relative) -> list[Relative]:
        return self._found(person.parents, person)

    def children(self, person: Relative) -> list[Relative]:
        return self._children.get(person.id, [])

    def spouses(self, person: Relative) -> list[Relative]:
        """In the order of their weddings, the dead too."""
        return self._found((*person.spouses, *self._wed_to.get(person.id, ())), person)

    def is_married(self, person: Relative) -> bool:
        return any(not each.is_dead for each in self.spouses(person))

    def ancestors(self, person: Relative) -> set[str]:
        found: set[str] = set()
        waiting = [person]
        while waiting:
            fresh = [each for each in self.parents(waiting.pop()) if each.id not in found]
            found.update(each.id for each in fresh)
            waiting += fresh
        return found

    def _found(self, keys: Iterable[str], but: Relative) -> list[Relative]:
        return [self.people[k] for k in dict.fromkeys(keys) if k in self.people and k != but.id]


class Family:
    """One house's people."""

    def __init__(self, house: House, kin: Kinship) -> None:
        self.house, self.kin, self.people = house, kin, kin.of_house(house.id)

    def holders(self, title: str) -> list[Relative]:
        """Those who have that office, the dead too."""
        return [each for each in self.people if title in each.titles_in(self.house.id)]

    def holder(self, title: str) -> Relative | None:
        return next((each for each in self.holders(title) if not each.is_dead), None)

    @property
    def late_head(self) -> Relative | None:
        """The head who has died, for as long as nobody has succeeded them."""
        return None if self.holder(HEAD) else next(iter(self.holders(HEAD)), None)

    @property
    def heir(self) -> Relative | None:
        return next(iter(self.line), None)

    @cached_property
    def line(self) -> list[Relative]:
        """Who would inherit, in order: a named heir, the head's descendants, then those of each
        ancestor in turn. A bastard's line has no claim; the line of one who is barred does."""
        head = self.holder(HEAD) or self.late_head
        seen: set[str] = set()
        claimants = [each for root in self._forebears(head) for each in self._issue(root, seen)]
        able = (each for each in claimants if not (each.is_dead or each.is_barred))
        line = {each.id: each for each in filter(None, (self.holder(HEIR), *able))}
        return [each for each in line.values() if each is not head]

    def titles_of(self, person: Relative) -> list[Text]:
        """Their offices here, with that of heir for the first in line."""
        titles = [t for t in person.titles_in(self.house.id) if t != HEIR]
        titles += [HEIR] * (person is self.heir)
        return [office_name(title, person.gender) for title in titles]

    @cached_property
    def kindred(self) -> list[Relative]:
        """Those in its tree: its own, their spouses and children, and its children's parents."""
        kin, key = self.kin, self.house.id
        own = [
            each
            for each in self.people
            if (each.house == key and each.standing != "household")
            or not {HEAD, HEIR}.isdisjoint(each.titles_in(key))
        ]
        found = {each.id: each for each in own}
        for person in own:
            near = [*kin.spouses(person), *kin.children(person)]
            near += kin.parents(person) if person.house == key else []
            found |= {each.id: each for each in near}
        return sorted(found.values(), key=by_age)

    @property
    def household(self) -> list[Relative]:
        """Those who serve it and are not in its tree, the officers first."""
        related = {each.id for each in self.kindred}
        rest = (each for each in self.people if each.id not in related)
        return sorted(rest, key=lambda each: (each.is_dead, not each.offices))

    def _forebears(self, person: Relative | None) -> Iterator[Relative]:
        """Someone, and each ancestor through whom the house came to them."""
        seen = set()
        while person and person.id not in seen:
            seen.add(person.id)
            yield person
            parents = [each for each in self.kin.parents(person) if each.is_of_the_blood]
            own = (each for each in parents if each.house == self.house.id)
            # One who inherited through a mother or a grandmother is of another house.
            further = (p for p in parents if self._descends_from_the_house(p))
            person = next(own, None) or next(further, None)

    def _descends_from_the_house(self, person: Relative) -> bool:
        return any(self.kin.people[k].house == self.house.id for k in self.kin.ancestors(person))

    def _issue(self, root: Relative, seen: set[str]) -> Iterator[Relative]:
        """Each trueborn descendant, with all of one child's line before the next child."""
        is_equal = daughters_inherit_equally(self.house.realm)
        seen.add(root.id)
        waiting = [root]
        while waiting:
            person = waiting.pop()
            if person is not root:
                yield person
            children = self.kin.children(person)
            children = [c for c in children if c.standing == "trueborn" and c.id not in seen]
            children.sort(key=lambda child: not is_equal and child.gender == "feminine")
            seen.update(child.id for child in children)
            waiting += reversed(children)
