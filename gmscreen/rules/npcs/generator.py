"""Makes batches of NPCs, and rolls parts of one again."""

import json
import random
from collections.abc import Callable, Container, Iterable, Sequence
from enum import StrEnum
from functools import partial

from pydantic import SerializeAsAny

from gmscreen.rules.combat.system import AnySystem
from gmscreen.rules.fields import Choice, choose, whole_number
from gmscreen.rules.npcs.dealing import dealt
from gmscreen.rules.npcs.lists import Role, motives, quirks, roles_in
from gmscreen.rules.npcs.naming import CASTILIAN, GENDERS, Namer, bastard_surname, realms, styles
from gmscreen.rules.preparation import LifelikeNpcRules, Person
from gmscreen.rules.sheets import TIERS, Sheet
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Gender, Message, fold, msg, nmsg
from gmscreen.text.matching import spellings

MAX_BATCH = 5000
OLDEST = 120
SET_IN_WESTEROS = ("chronicle", "ryf")
_HIGHEST_STATUS = 10
_ANYONE = Person()
# Few, because a game may have only so many different sheets for a tier and role.
_TRIES_FOR_A_NEW_SHEET = 5


class Part(StrEnum):
    """A part of an NPC that can be locked against a new roll. The gender goes with the name."""

    NAME = "name"
    ABILITIES = "abilities"
    GEAR = "gear"
    QUIRK = "quirk"
    MOTIVE = "motive"


class Npc(Value):
    """A generated character, not yet in the library. `role` and `tier` are ids."""

    name: str
    gender: Gender
    role: str
    tier: str
    sheet: SerializeAsAny[Sheet]
    quirk: Bilingual
    motive: Bilingual
    person: Person = _ANYONE


def generate(
    system: AnySystem,
    tier: str,
    role: str | None,
    count: int,
    chance: random.Random,
    taken_names: Iterable[str] = (),
    wanted: Person = _ANYONE,
    surname: str = "",
) -> list[Npc]:
    """A batch of NPCs. Tier and role are ids or names in either language; None mixes roles.

    They all have `surname`, if it is given, but for any bastard.
    """
    count = whole_number(count, msg("The number of NPCs"), 1, MAX_BATCH)
    tier = choose(tier, TIERS, msg("Tier"))
    wanted = _checked(wanted)
    offered = roles_in(system.id)
    if role is not None:
        offered = (_role_named(role, offered),)
    elif wanted.gender:
        offered = tuple(each for each in offered if each.gender in (None, wanted.gender))
    role_deck, namer = dealt(offered, chance), Namer(taken_names, chance)
    realm_deck = dealt(_realms_of(system, wanted), chance)
    quirk_deck, motive_deck = dealt(quirks(), chance), dealt(motives(), chance)
    rules, seen, batch = _Rules(system, chance), set[str](), []
    for _ in range(count):
        calling = next(role_deck)
        person = wanted._replace(gender=wanted.gender or calling.gender, realm=next(realm_deck))
        person = rules.cast(tier, calling.id, person)
        gender = person.gender or chance.choice(GENDERS)
        sheet, numbers = _unlike(seen, partial(rules.trained, tier, calling.id, person))
        seen.add(numbers)
        sheet = rules.equipped(sheet, tier, calling.id, person)
        batch.append(
            Npc(
                name=_name(namer, person, gender, surname),
                gender=gender,
                role=calling.id,
                tier=tier if wanted.age is None else system.npcs.tier_of(sheet),
                sheet=sheet,
                quirk=next(quirk_deck),
                motive=next(motive_deck),
                person=person,
            )
        )
    return batch


def reroll(
    npc: Npc,
    system: AnySystem,
    locked: frozenset[Part],
    chance: random.Random,
    taken_names: Iterable[str] = (),
) -> Npc:
    """Rolls again the parts that are not locked. Each changes, if the game has another."""
    rules = _Rules(system, chance)
    if Part.NAME not in locked:
        gender = npc.person.gender or chance.choice(GENDERS)
        name = _name(Namer((*taken_names, npc.name), chance), npc.person, gender)
        npc = npc.evolve(name=name, gender=gender)
    if Part.ABILITIES not in locked:
        npc = _with_other_sheet(npc, partial(_retrained, npc, system, rules))
    if Part.GEAR not in locked:
        equip = partial(rules.equipped, npc.sheet, npc.tier, npc.role, npc.person)
        npc = _with_other_sheet(npc, equip)
    if Part.QUIRK not in locked:
        npc = npc.evolve(quirk=_another(npc.quirk, quirks(), chance))
    if Part.MOTIVE not in locked:
        npc = npc.evolve(motive=_another(npc.motive, motives(), chance))
    return npc


def years_old(age: int) -> Message:
    return nmsg("{n} year old", "{n} years old", age)


class _Rules:
    """A game's rules for NPCs, which are told who someone is only if that matters to them."""

    def __init__(self, system: AnySystem, chance: random.Random) -> None:
        self._plain, self._chance = system.npcs, chance
        self._lifelike = system.npcs if isinstance(system.npcs, LifelikeNpcRules) else None

    def cast(self, tier: str, role: str, wanted: Person) -> Person:
        return self._lifelike.cast(tier, role, wanted, self._chance) if self._lifelike else wanted

    def trained(self, tier: str, role: str, person: Person) -> Sheet:
        sheet: Sheet = (
            self._lifelike.trained(tier, role, self._chance, person)
            if self._lifelike
            else self._plain.trained(tier, role, self._chance)
        )
        return sheet

    def equipped(self, bare: Sheet, tier: str, role: str, person: Person) -> Sheet:
        sheet: Sheet = (
            self._lifelike.equipped(bare, tier, role, self._chance, person)
            if self._lifelike
            else self._plain.equipped(bare, tier, role, self._chance)
        )
        return sheet


def _checked(wanted: Person) -> Person:
    if wanted.age is not None:
        whole_number(wanted.age, msg("Age"), 0, OLDEST)
    if wanted.status is not None:
        whole_number(wanted.status, msg("Status"), 0, _HIGHEST_STATUS)
    return wanted._replace(realm=wanted.realm and choose(wanted.realm, styles(), msg("Realm")))


def _realms_of(system: AnySystem, wanted: Person) -> tuple[str, ...]:
    if wanted.realm:
        return (wanted.realm,)
    return realms() if system.id in SET_IN_WESTEROS else (CASTILIAN,)


def _name(namer: Namer, person: Person, gender: Gender, surname: str = "") -> str:
    realm = person.realm or CASTILIAN
    return namer.draw(realm, gender, bastard_surname(realm) if person.is_bastard else surname)


def _role_named(typed: str, offered: Sequence[Role]) -> Role:
    choices = (Choice(role.id, form) for role in offered for form in role.name)
    chosen = choose(typed, choices, msg("Role"))
    role = next(role for role in offered if role.id == chosen)
    # "Septa" or "heredera" asks for a woman.
    masculine, feminine = map(spellings, role.name)
    is_hers = fold(typed) in feminine and fold(typed) not in masculine
    return role._replace(gender="feminine") if is_hers else role


def _retrained(npc: Npc, system: AnySystem, rules: _Rules) -> Sheet:
    sheet = rules.trained(npc.tier, npc.role, npc.person)
    for kind in system.sheets.gear_kinds():
        sheet = sheet.with_gear(kind.slot, npc.sheet.gear(kind.slot))
    return sheet


def _with_other_sheet(npc: Npc, make: Callable[[], Sheet]) -> Npc:
    sheet, _ = _unlike({_fingerprint(npc.sheet)}, make)
    return npc.evolve(sheet=sheet)


def _unlike(seen: Container[str], make: Callable[[], Sheet]) -> tuple[Sheet, str]:
    """A sheet and its fingerprint, which is a new one unless every try repeats."""
    for _ in range(_TRIES_FOR_A_NEW_SHEET):
        sheet = make()
        if (fingerprint := _fingerprint(sheet)) not in seen:
            break
    return sheet, fingerprint


def _fingerprint(sheet: Sheet) -> str:
    return json.dumps(sheet.model_dump(mode="json"), sort_keys=True)


def _another(current: Bilingual, lines: Sequence[Bilingual], chance: random.Random) -> Bilingual:
    return chance.choice([line for line in lines if line != current])
