"""Births, weddings, deaths and successions, which go into the log and the house's chronicle."""

from collections.abc import Iterator, Sequence

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.families import charts
from gmscreen.campaign.houses import families, houses, saved_shields
from gmscreen.campaign.houses.new_families import OF_AGE
from gmscreen.campaign.relations import relations
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.marshalling import marshalled
from gmscreen.model import chronicling
from gmscreen.model.family import HEAD, HEIR, Family
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import CHARACTER, HOUSE, RELATION, RELATIVE, SHIELD
from gmscreen.model.relative import Office, Relative
from gmscreen.rules.events import Event
from gmscreen.rules.values import Value
from gmscreen.text import Message, UserError, msg, render, tr


def impaled(campaign: Campaign, one: Relative, other: Relative) -> Arms | None:
    """The arms of a couple from two houses, the husband's first."""
    couple = sorted((one, other), key=lambda each: each.gender == "feminine")
    arms = [charts.arms_of(campaign, each.evolve(shield="")) for each in couple]
    if one.house == other.house or not (arms[0] and arms[1]):
        return None
    return marshalled("per_pale", [arms[0], arms[1]]).evolve(motto="")


def impediments(campaign: Campaign, one: Relative, other: Relative) -> Iterator[Message]:
    """What custom holds against a marriage. The GM may go ahead all the same."""
    kin = families.kinship(campaign)
    for each in (one, other):
        if kin.is_married(each):
            yield msg("{name} has a living spouse.", name=each.name)
        if (age := charts.age_of(campaign, each)) is not None and age < OF_AGE:
            yield msg("{name} is not of age yet.", name=each.name)
    are_in_line = one.id in kin.ancestors(other) or other.id in kin.ancestors(one)
    if are_in_line or set(one.parents) & set(other.parents):
        yield msg("They are close kin.")


def marry(campaign: Campaign, one_id: str, other_id: str, *, with_arms: bool = False) -> Done:
    """Marries two people. Their houses become kin, and the bride may take the impaled arms."""
    one, other = (_living(campaign, key) for key in (one_id, other_id))
    if one_id == other_id:
        raise UserError(msg("A marriage needs two people."))
    if other in families.kinship(campaign).spouses(one):
        raise UserError(msg("They are married already."))
    warnings = tuple(impediments(campaign, one, other))
    news = msg("{one} marries {other}", one=one.name, other=other.name)
    couple = [a.evolve(spouses=(*a.spouses, b.id)) for a, b in ((one, other), (other, one))]
    changes: dict[Key, Value | None] = {}
    if with_arms and (arms := impaled(campaign, one, other)):
        name = tr("{one} and {other}", one=one.name, other=other.name)
        shield = saved_shields.fresh(campaign, name, arms)
        changes[SHIELD, shield.id] = shield
        bride = int(one.gender != "feminine")
        couple[bride] = couple[bride].evolve(shield=shield.id)
    changes |= {(RELATIVE, each.id): each for each in couple}
    if one.is_of_the_blood and other.is_of_the_blood:
        changes |= _related(campaign, (HOUSE, one.house), (HOUSE, other.house), "kin", news)
    changes |= _related(
        campaign, (CHARACTER, one.character), (CHARACTER, other.character), "spouse"
    )
    return _commit(campaign, news, couple, changes)._replace(warnings=warnings)


def annul(campaign: Campaign, one_id: str, other_id: str) -> Done:
    """Ends a marriage as if it had never been. Its children keep their parents."""
    couple = [families.person(campaign, key) for key in (one_id, other_id)]
    changes: dict[Key, Value | None] = {
        (RELATIVE, p.id): p.evolve(
            spouses=tuple(k for k in p.spouses if k not in (one_id, other_id))
        )
        for p in couple
    }
    if all(each.character for each in couple):
        wed = relations.between(campaign, *((CHARACTER, each.character) for each in couple))
        changes |= {(RELATION, r.id): r.evolve(in_bin=True) for r in wed if r.word == "spouse"}
    label = msg("Annul the marriage of {one} and {other}", one=couple[0].name, other=couple[1].name)
    return campaign.commit(label, changes)


def die(campaign: Campaign, key: str) -> Done:
    """Someone dies today. The chronicle follows by itself, as it does when a character is slain."""
    person = _living(campaign, key)
    news = msg("{name} dies", name=person.name)
    changes = {(RELATIVE, key): person.evolve(died=campaign.calendar.now)}
    done = campaign.commit(news, changes, [Event(news, tone="grave", secret=True)])
    ruled = (houses.present(campaign, each.house) for each in person.offices if each.title == HEAD)
    heirs = (families.family_of(campaign, house).heir for house in ruled if house)
    offers = (msg("{name} is first in line.", name=heir.name) for heir in heirs if heir)
    return done._replace(warnings=(*done.warnings, *offers))


def succession(family: Family, heir: Relative) -> tuple[Message, Changes]:
    """The news and the changes of someone taking the head's place, with the head's Status."""
    house = family.house
    changes = without_offices(family, (HEAD, HEIR))
    others = (o for o in heir.offices if o.house != house.id or o.title not in (HEAD, HEIR))
    status = max((each.status for each in family.holders(HEAD)), default=1)
    changes[RELATIVE, heir.id] = heir.evolve(
        offices=(Office(house=house.id, title=HEAD), *others), status=max(heir.status, status)
    )
    return msg("{name} succeeds as head of {house}", name=heir.name, house=house.name), changes


def succeed(campaign: Campaign, house_id: str, key: str) -> Done:
    family = families.family_of(campaign, houses.required(campaign, house_id))
    heir = _living(campaign, key)
    if heir is family.holder(HEAD):
        raise UserError(msg("{name} is the head of the house already.", name=heir.name))
    news, changes = succession(family, heir)
    return _commit(campaign, news, [heir.evolve(house=house_id)], changes)


def chronicled(
    campaign: Campaign, house_id: str, news: Message, about: Sequence[Relative], at: int
) -> Changes:
    if (house := campaign.get(HOUSE, house_id)) is None:
        return {}
    entry = chronicling.entry(house, at, news, about=about)
    return chronicling.adding(campaign, house_id, [entry])


def without_offices(family: Family, titles: Sequence[str]) -> dict[Key, Value | None]:
    """The changes that leave these offices of a house empty."""
    gone = {Office(house=family.house.id, title=title) for title in titles}
    holders = (each for title in titles for each in family.holders(title))
    return {
        (RELATIVE, each.id): each.evolve(offices=tuple(o for o in each.offices if o not in gone))
        for each in holders
    }


def _living(campaign: Campaign, key: str) -> Relative:
    if (person := families.person(campaign, key)).is_dead:
        raise UserError(msg("{name} is no longer alive.", name=person.name))
    return person


def _related(
    campaign: Campaign, one: Key, other: Key, word: str, note: Message | str = ""
) -> Changes:
    """A relation of that word between two records, unless they have one or either is missing."""
    if one == other or not (campaign.get(*one) and campaign.get(*other)):
        return {}
    if any(each.word == word for each in relations.between(campaign, one, other)):
        return {}
    relation = relations.blank(one, other)
    known = next(iter(relations.between(campaign, one, other)), relation)
    first, second = (end.evolve(word=word) for end in (known.first, known.second))
    return {(RELATION, relation.id): relation.evolve(first=first, second=second, note=render(note))}


def _commit(campaign: Campaign, news: Message, about: Sequence[Relative], changes: Changes) -> Done:
    """Saves a step, with its news in the chronicle of each house that it concerns."""
    for key in dict.fromkeys(each.house for each in about):
        changes = {**changes, **chronicled(campaign, key, news, about, campaign.calendar.now)}
    return campaign.commit(news, changes, [Event(news, secret=True)])
