"""Adding people to a family or household, editing them, and giving them offices and sheets."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from gmscreen.campaign.characters import library, unique
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.families import charts, milestones
from gmscreen.campaign.houses import families, houses
from gmscreen.campaign.houses.new_families import Names
from gmscreen.model.character import Character
from gmscreen.model.family import HEAD, HEIR, OFFICES, Family
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, HOUSE, RELATIVE, new_id
from gmscreen.model.relative import Office, Relative, Standing
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.npcs import Person, generate, naming, roles_in
from gmscreen.rules.npcs.generator import OLDEST
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Gender, UserError, fold, msg
from gmscreen.text.matching import one_line, spellings

# What a new person is to the one whom they are added to. The last two need nobody.
Tie: TypeAlias = Literal["child", "newborn", "spouse", "parent", "head", "retainer"]
_GENERATION, _USUAL_AGE, _OLD_AGE = 24, 40, 75


def add(campaign: Campaign, house_id: str, key: str, tie: Tie, to: str = "") -> Done:
    """Adds someone under that key, with a name and an age that suit, for the GM to change."""
    family = families.family_of(campaign, houses.required(campaign, house_id))
    calendar, kin = campaign.calendar, family.kin
    gender, age = campaign.chance.choice(naming.GENDERS), _USUAL_AGE
    standing: Standing = "household" if tie == "retainer" else "trueborn"
    fields: dict[str, object] = {}
    changes: dict[Key, Value | None] = {}
    if tie not in ("head", "retainer"):
        other = families.person(campaign, to)
        theirs = _USUAL_AGE if other.born is None else calendar.age(other.born, calendar.now)
        fields["status"] = max(other.status - (HEAD in other.titles_in(house_id)), 1)
        if tie == "spouse":
            gender, age, standing = _other_than(other.gender), theirs, "wed"
            fields["spouses"], other = (other.id,), other.evolve(spouses=(*other.spouses, key))
        elif tie == "parent":
            known = kin.parents(other)
            if len(known) == 2:
                raise UserError(msg("{name} has two parents already.", name=other.name))
            gender, age = (
                _other_than(known[0].gender if known else "feminine"),
                theirs + _GENERATION,
            )
            standing = "wed" if known or other.standing == "wed" else "trueborn"
            if known and other.standing != "bastard":
                fields["spouses"] = (known[0].id,)
            other = _in_the_tree(other).evolve(parents=(*(each.id for each in known), key))
        else:
            fields["parents"] = (other.id, *(each.id for each in kin.spouses(other)[-1:]))
            ages = (charts.age_of(campaign, each) or 0 for each in kin.children(other))
            age = 0 if tie == "newborn" else max(min(ages, default=theirs - _GENERATION + 2) - 2, 0)
            other = other if kin.spouses(other) else _in_the_tree(other)
        changes[RELATIVE, other.id] = other
    elif tie == "head":
        fields["offices"] = (Office(house=house_id, title=HEAD),) * (not family.holder(HEAD))
        fields["status"] = families.highest_status(campaign, family.house)
    names = Names(family.house, (each.name for each in family.people), campaign.chance)
    born = calendar.birth(age, calendar.now)
    person = Relative(id=key, house=house_id, name=names.draw(gender, standing), born=born)
    died = calendar.birth(age - _OLD_AGE, calendar.now) if age > _OLD_AGE else None
    person = person.evolve(gender=gender, standing=standing, died=died, **fields)
    changes[RELATIVE, key] = person
    if tie == "newborn":
        parents = [families.person(campaign, each) for each in person.parents]
        news = msg("A child is born to {parents}", parents=tuple(each.name for each in parents))
        changes |= milestones.chronicled(campaign, house_id, news, [person, *parents], calendar.now)
    return campaign.commit(
        msg("Add {names} to {house}", names=person.name, house=family.house.name), changes
    )


def edit(campaign: Campaign, key: str, typing_in: str = "", **changes: object) -> Done:
    before = families.person(campaign, key)
    if "name" in changes:
        changes["name"] = clean_name(str(changes["name"]))
    person = before.checked_copy(**changes)
    if person.true_parent == key:
        raise UserError(msg("Nobody can be their own ancestor."))
    records: dict[Key, Value | None] = {(RELATIVE, key): person}
    merge_key = (key, typing_in) if typing_in else None
    return campaign.commit(msg("Edit {names}", names=person.name), records, merge_key=merge_key)


def set_age(campaign: Campaign, key: str, age: int | None) -> Done:
    """Their age today, or at their death. They keep their birthday."""
    person, calendar = families.person(campaign, key), campaign.calendar
    at = calendar.now if person.died is None else person.died
    if age is None or person.born is None or person.born > at:
        return edit(campaign, key, "age", born=None if age is None else calendar.birth(age, at))
    years_more = age - calendar.age(person.born, at)
    return edit(campaign, key, "age", born=calendar.birth(years_more, person.born))


def set_years_dead(campaign: Campaign, key: str, years: int | None) -> Done:
    """Dates a death of the past, which the chronicle does not tell. None makes them alive.

    The age that is shown stays as it was.
    """
    person, calendar = families.person(campaign, key), campaign.calendar
    died = None if years is None else calendar.birth(years, calendar.now)
    age = charts.age_of(campaign, person)
    born = None if age is None else calendar.birth(age, calendar.now if died is None else died)
    return edit(campaign, key, "died", died=died, born=born)


def set_parents(campaign: Campaign, key: str, parents: Iterable[str]) -> Done:
    """A retainer who is given a parent from the tree joins the family."""
    person, kin = families.person(campaign, key), families.kinship(campaign)
    found = [families.person(campaign, each) for each in dict.fromkeys(filter(None, parents))]
    if any(key == each.id or key in kin.ancestors(each) for each in found):
        raise UserError(msg("Nobody can be their own ancestor."))
    if any(each.standing != "household" for each in found):
        person = _in_the_tree(person)
    changes: dict[Key, Value | None] = {(RELATIVE, each.id): each for each in found}
    changes[RELATIVE, key] = person.checked_copy(parents=tuple(each.id for each in found))
    return campaign.commit(msg("Edit {names}", names=person.name), changes)


def set_offices(campaign: Campaign, key: str, house_id: str, typed: Iterable[str]) -> Done:
    """Gives someone these offices, by id or name. A usual one is taken from whoever had it."""
    family = families.family_of(campaign, houses.required(campaign, house_id))
    person = families.person(campaign, key)
    titles = list(dict.fromkeys(filter(None, map(_title_of, typed))))
    changes = milestones.without_offices(family, [each for each in titles if each in OFFICES])
    blank = Office(house=house_id, title=HEAD)
    offices = [each for each in person.offices if each.house != house_id]
    offices += (blank.checked_copy(title=title) for title in titles)
    person = _in_the_tree(person) if {HEAD, HEIR} & set(titles) else person
    changes[RELATIVE, key] = person.evolve(offices=tuple(offices))
    return campaign.commit(msg("Change the offices of {name}", name=person.name), changes)


def remove(campaign: Campaign, key: str) -> Done:
    """Puts them in the bin, from which they come back with all their ties. A sheet stays."""
    person = families.person(campaign, key)
    changes: dict[Key, Value | None] = {}
    if campaign.get(RELATIVE, key):
        changes[RELATIVE, key] = person.evolve(in_bin=True)
    if (house := campaign.get(HOUSE, person.house)) and person.character in house.members:
        rest = tuple(each for each in house.members if each != person.character)
        changes[HOUSE, house.id] = house.evolve(members=rest)
    return campaign.commit(msg("Take {name} out of the house", name=person.name), changes)


def give_sheet(campaign: Campaign, key: str) -> Done:
    """Generates a character of their age, Status and office, who joins their house's members."""
    person = families.person(campaign, key)
    if person.character:
        raise UserError(msg("{name} has a sheet already.", name=person.name))
    family = families.family_of(campaign, houses.required(campaign, person.house))
    age = charts.age_of(campaign, person)
    realm = family.house.realm if family.house.realm in naming.realms() else ""
    wanted = Person(person.gender, age and min(age, OLDEST), realm, person.status)
    role, games = _role_of(family, person), campaign.scope.games
    system = SYSTEMS[GAME if GAME in games else games[0]]
    tier = "main" if role in ("lord", "lady") and person.offices else "secondary"
    if role not in (each.id for each in roles_in(system.id)):
        role = "noble"
    (npc,) = generate(system, tier, role, 1, campaign.chance, wanted=wanted)
    sheet = npc.sheet.harmed(dead=person.is_dead)
    if person.stewardship and hasattr(sheet, "with_specialty"):
        sheet = sheet.with_specialty("status", "stewardship", person.stewardship)
    born = campaign.calendar.birth(npc.person.age or 0, campaign.calendar.now)
    person = person.evolve(born=born) if age is None and not person.is_dead else person
    character = Character.generated(new_id(), npc).evolve(
        name=person.name, gender=person.gender, born=person.born, sheet=sheet, is_unique=True
    )
    changes: dict[Key, Value | None] = {
        (CHARACTER, character.id): character,
        (RELATIVE, key): person.evolve(character=character.id),
        (HOUSE, person.house): family.house.evolve(members=(*family.house.members, character.id)),
    }
    return campaign.commit(msg("Make a sheet for {name}", name=person.name), changes)


def set_character(campaign: Campaign, key: str, character_id: str) -> Done:
    """Says which character of the library they are, whose name they take; or, with "", none."""
    person = families.person(campaign, key)
    changes: dict[Key, Value | None] = {}
    if character_id:
        character = library.character(campaign, character_id)
        everyone = families.kinship(campaign).people.values()
        if any(each.character == character_id and each.id != key for each in everyone):
            raise UserError(msg("{name} is in a family already.", name=character.name))
        changes |= unique.singled_out(campaign, [character_id])
        character = changes.get((CHARACTER, character_id)) or character  # type: ignore[assignment]
        born = person.born if character.born is None else character.born
        changes[CHARACTER, character_id] = character.evolve(born=born)
        died = (person.died or campaign.calendar.now) if character.is_dead else None
        person = person.evolve(name=character.name, gender=character.gender, born=born, died=died)
    changes[RELATIVE, key] = person.evolve(character=character_id)
    return campaign.commit(msg("Edit {names}", names=person.name), changes)


def _other_than(gender: Gender) -> Gender:
    return "masculine" if gender == "feminine" else "feminine"


def _in_the_tree(person: Relative) -> Relative:
    return person.evolve(standing="trueborn") if person.standing == "household" else person


def _title_of(typed: str) -> str:
    title = one_line(typed)
    for key, name in OFFICES.items():
        if fold(title) in (key, *spellings(name.masculine), *spellings(name.feminine)):
            return key
    return title


def _role_of(family: Family, person: Relative) -> str:
    titles = person.titles_in(family.house.id)
    if office := next((t for t in titles if t in OFFICES and t not in (HEAD, HEIR)), ""):
        return office
    if person.standing == "household":
        return "guard"
    if family.heir and family.heir.id == person.id:
        return "heir"
    if person.gender == "feminine":
        return "lady"
    return "lord" if HEAD in titles else "noble"
