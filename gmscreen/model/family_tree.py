"""A family as a tree, with all that the screen or a page shows of each person."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.model.family import Family, Kinship, by_age
from gmscreen.model.relative import Relative
from gmscreen.text import Text

# Deeper generations start a tree of their own, which keeps a long dynasty readable.
_DEEPEST = 5


class Card(NamedTuple):
    """`about` are their age, offices and so on. `place` is in the line of succession, or 0."""

    name: str
    about: tuple[Text, ...] = ()
    arms: Arms | None = None
    portrait: str = ""
    place: int = 0
    is_head: bool = False
    is_dead: bool = False
    is_bastard: bool = False
    is_secret: bool = False


class Union(NamedTuple):
    """Someone's children by one partner, who is "" if unknown. A marriage may have none."""

    partner: str
    is_marriage: bool
    children: tuple["Branch", ...]


class Branch(NamedTuple):
    person: str
    unions: tuple[Union, ...] = ()

    @property
    def generations(self) -> int:
        below = (child.generations for union in self.unions for child in union.children)
        return 1 + max(below, default=0)


class Chart(NamedTuple):
    """A house's trees and its household, which name people by the keys of `cards`."""

    trees: Sequence[Branch] = ()
    household: Sequence[str] = ()
    cards: Mapping[str, Card] = {}


def trees_of(family: Family) -> list[Branch]:
    """Everyone is in one, under a parent or beside a partner. A wedded cousin is in both places."""
    kin = Kinship(family.kindred)
    grown: set[str] = set()
    shown: set[str] = set()
    cut_short: list[Relative] = []

    def grow(person: Relative, depth: int) -> Branch:
        shown.add(person.id)
        children = [child for child in kin.children(person) if child.id not in grown]
        if depth == _DEEPEST and children:
            cut_short.append(person)
            return Branch(person.id)
        grown.update((person.id, *(child.id for child in children)))
        spouses = [each.id for each in kin.spouses(person)]
        broods: dict[str, list[Branch]] = {key: [] for key in spouses}
        for child in children:
            other = next((p.id for p in kin.parents(child) if p.id != person.id), "")
            broods.setdefault(other, []).append(grow(child, depth + 1))
        shown.update(broods)
        unions = (Union(key, key in spouses, tuple(each)) for key, each in broods.items())
        return Branch(person.id, tuple(unions))

    def precedence(person: Relative) -> tuple[object, ...]:
        is_own = person.house == family.house.id and person.is_of_the_blood
        return bool(kin.parents(person)) and is_own, not is_own, by_age(person)

    def is_first_of_a_line(person: Relative) -> bool:
        partners = kin.spouses(person) + [p for c in kin.children(person) for p in kin.parents(c)]
        return not any(map(kin.parents, (person, *partners)))

    everyone = sorted(kin.people.values(), key=precedence)
    trees = []
    for person in (*filter(is_first_of_a_line, everyone), *everyone):
        if person.id not in shown or any(c.id not in shown for c in kin.children(person)):
            trees.append(grow(person, 1))
            while cut_short:
                trees.append(grow(cut_short.pop(0), 1))
    return trees
