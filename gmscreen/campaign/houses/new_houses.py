"""New houses: blank, generated whole, or a whole region with its alliances and feuds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.houses import (
    accounts,
    annals,
    families,
    houses,
    new_families,
    saved_shields,
    whole_houses,
)
from gmscreen.campaign.houses.whole_houses import Founder, Generated
from gmscreen.heraldry.arms import Arms
from gmscreen.model.family import Family, Kinship
from gmscreen.model.house import House, followed
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import HOUSE, RELATION, RELATIVE, SHIELD, UNIT, new_id
from gmscreen.model.relation import End, Relation
from gmscreen.model.relative import Relative
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.costs import banner_cost
from gmscreen.rules.chronicle.houses import holdings, legality
from gmscreen.rules.combat.roster import free_names
from gmscreen.rules.features import INVESTING
from gmscreen.rules.fields import whole_number
from gmscreen.rules.values import Value
from gmscreen.text import UserError, labelled, msg, nmsg, tr

MOST_LIEGES = 30
# The dispositions that two houses may start with, by the word for their relation.
_FEELINGS = {"ally": (2, 3), "rival": (5, 6)}
_SWORN = 2
# How each shield looks, by id, with the arms that this was worked out from.
_looks: WeakKeyDictionary[Campaign, dict[str, tuple[Arms, int]]] = WeakKeyDictionary()


def fresh_arms(campaign: Campaign, liege: House | None) -> Arms:
    """Random arms that no other shield has. Those of a banner house echo its liege's."""
    return _founder(campaign).arms(houses.arms_of(campaign, liege) if liege else None)


def found(campaign: Campaign, house_id: str) -> Done:
    """Adds a blank house for the GM to fill in. Its shield is plain.

    In a CHFJR campaign whose players have no house yet, it is theirs.
    """
    (name,) = free_names(tr("New house"), 1, (house.name for house in houses.houses(campaign)))
    shield = saved_shields.fresh(campaign, name, Arms())
    resources = dict.fromkeys(tables.resources(), 0)
    house = House(id=house_id, name=name, resources=resources, shield=shield.id)
    others = houses.houses(campaign)
    if campaign.scope.has(INVESTING) and not any(
        families.is_the_players(campaign, h) for h in others
    ):
        house = followed(house.evolve(part="own"), campaign.calendar.now)
    changes: Changes = {(SHIELD, shield.id): shield, (HOUSE, house.id): house}
    return campaign.commit(msg("Found {house}", house=name), changes)


def generate(
    campaign: Campaign, house_id: str, liege: House | None = None, rival: House | None = None
) -> Done:
    """Adds a whole house: a banner house, or one with a rival and an ally among the others.

    A `rival` that is given has it in its own realm. It marries into its ally, if anyone suits.
    """
    if liege:
        changes = banner_for(campaign, liege, house_id)
        books = accounts.books_of(campaign, liege)
        price = Counter(power=banner_cost(books.banners + 1) - banner_cost(books.banners))
        short = legality.shortfalls(price, holdings.free(liege, books))
        warnings = tuple(labelled(liege.name, each) for each in short)
    else:
        made, warnings = _founder(campaign).house(house_id, rival.realm if rival else ""), ()
        changes = _records(campaign, made)
        others = [each for each in _neighbours(campaign, made.house) if each != rival]
        for word, other in zip(("rival", "ally"), filter(None, (rival, *others)), strict=False):
            changes |= (relation := _relation(campaign, made.house, other, word))
            if word == "ally" and (couple := _match(campaign, made, other)):
                changes |= {(RELATIVE, each.id): each for each in couple} | _kin(relation, couple)
    name = HOUSE.name_of(changes[HOUSE, house_id])  # type: ignore[arg-type]
    done = campaign.commit(msg("Found {house}", house=name), changes)
    return done._replace(warnings=(*done.warnings, *warnings))


def banner_for(campaign: Campaign, liege: House, house_id: str) -> dict[Key, Value | None]:
    """The records of a whole banner house, for an operation to commit with its own."""
    arms = houses.arms_of(campaign, liege)
    made = _founder(campaign).house(house_id, liege=liege, lieges_arms=arms)
    return _records(campaign, made) | _relation(campaign, made.house, liege, "")


def region(campaign: Campaign, realm: str, count: int, banners: int) -> Iterator[Generated]:
    """Houses of one realm, each with its banner houses, one at a time and not saved yet."""
    count = whole_number(count, msg("The number of houses"), 1, MOST_LIEGES)
    banners = whole_number(banners, msg("Banner houses"), 0, whole_houses.MOST_BANNERS)
    founder = _founder(campaign)
    for _ in range(count):
        made = founder.house(new_id(), realm, banners)
        realm = made.house.realm
        yield made


def settle(campaign: Campaign, lieges: Sequence[Generated]) -> Done:
    """Saves a region. Its great houses are rivals and allies by turns, and friends marry."""
    ties: dict[Key, Value | None] = {}

    def relate(one: Generated, other: Generated, word: str) -> None:
        ties.update(relation := _relation(campaign, one.house, other.house, word))
        if word != "rival" and (
            couple := whole_houses.marry(one, other, campaign.calendar, campaign.chance)
        ):
            ties.update(_kin(relation, couple))

    ring = [*lieges, lieges[0]] if len(lieges) > 2 else lieges
    for number, (one, other) in enumerate(pairwise(ring)):
        relate(one, other, "ally" if number % 2 else "rival")
    for liege in lieges:
        for banner in liege.banners:
            relate(banner, liege, "")
        for number, (one, other) in enumerate(pairwise(liege.banners)):
            relate(one, other, "ally" if number % 2 else "rival")
    everyone = [each for liege in lieges for each in liege.with_banners()]
    changes = {key: new for each in everyone for key, new in _records(campaign, each).items()}
    label = nmsg("Found {n} house", "Found {n} houses", len(everyone))
    return campaign.commit(label, changes | ties)


def give_family(campaign: Campaign, house_id: str) -> Done:
    """Generates the family of a house that has none, and fills its empty offices."""
    house = houses.required(campaign, house_id)
    family = families.family_of(campaign, house)
    if family.kindred:
        raise UserError(msg("{house} has a family already.", house=house.name))
    people = Founder(campaign.chance, campaign.calendar, campaign.settings).family(house)
    wanted = (p for p in people if not any(map(family.holder, p.titles_in(house.id))) or p.parents)
    label = msg("Generate the family of {house}", house=house.name)
    return campaign.commit(label, {(RELATIVE, each.id): each for each in wanted})


def _founder(campaign: Campaign) -> Founder:
    known = _looks.setdefault(campaign, {})
    for key, shield in campaign.all(SHIELD).items():
        if key not in known or known[key][0] is not shield.arms:
            known[key] = shield.arms, whole_houses.look_of(shield.arms)
    looks = (known[key][1] for key in campaign.all(SHIELD))
    taken = campaign.all(HOUSE).values()
    return Founder(campaign.chance, campaign.calendar, campaign.settings, taken, looks)


def _records(campaign: Campaign, made: Generated) -> dict[Key, Value | None]:
    return {
        (SHIELD, made.shield.id): made.shield,
        (HOUSE, made.house.id): made.house,
        **{(UNIT, unit.id): unit for unit in made.units},
        **{(RELATIVE, person.id): person for person in made.people},
        **annals.written(campaign, made.house, msg("The chronicle begins")),
    }


def _neighbours(campaign: Campaign, house: House) -> list[House]:
    """Two houses at most that have no liege and no players, from its own realm if there are any."""
    kept = (each for each in campaign.all(HOUSE).values() if not (each.in_bin or each.liege))
    free = [each for each in kept if not families.is_the_players(campaign, each)]
    free.sort(key=lambda each: each.name)  # so that a seed gives the same, whatever their ids
    campaign.chance.shuffle(free)
    return sorted(free, key=lambda each: each.realm != house.realm)[:2]


def _match(campaign: Campaign, made: Generated, ally: House) -> Sequence[Relative]:
    """A couple from a new house and an old one. Nobody in whom the GM has a hand is married off."""
    found = (
        campaign.get(RELATIVE, key)
        for kind, key in campaign.backlinks({(HOUSE, ally.id)}, "owner")
        if kind is RELATIVE
    )
    untouched = [
        each
        for each in found
        if each
        and each.born is not None
        and not (
            ally.part
            or each.character
            or each.notes
            or each.is_secret
            or each.is_barred
            or each.in_bin
        )
    ]
    theirs = Family(ally, Kinship(sorted(untouched, key=lambda each: (each.born, each.name))))
    return new_families.wedding(made.family, theirs, campaign.calendar, campaign.chance)


def _kin(relation: dict[Key, Relation], couple: Sequence[Relative]) -> dict[Key, Relation]:
    """The kinship of a marriage, beside the houses' relation or in place of a wordless one."""
    (known,) = relation.values()
    kin = known.evolve(
        id=new_id() if known.first.word else known.id,
        note=tr("{one} is married to {other}", one=couple[0].name, other=couple[1].name),
        first=known.first.evolve(word="kin"),
        second=known.second.evolve(word="kin"),
    )
    return {(RELATION, kin.id): kin}


def _relation(campaign: Campaign, one: House, other: House, word: str) -> dict[Key, Relation]:
    """With no word, it is a banner house's to its liege, which starts friendly."""
    feelings = [campaign.chance.choice(_FEELINGS[word]) for _ in "ab"] if word else [_SWORN, None]
    first, second = (
        End(house=house.id, word=word, disposition=feeling)
        for house, feeling in zip((one, other), feelings, strict=True)
    )
    relation = Relation(id=new_id(), first=first, second=second)
    return {(RELATION, relation.id): relation}
