import random
from collections import Counter
from itertools import combinations, count, product
from types import SimpleNamespace

import pytest

from gmscreen.rules.npcs import Part, Person, generate, reroll, roles_in
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Sheet
from gmscreen.rules.values import game_table
from gmscreen.text import UserError, fold

RYF = SYSTEMS["ryf"]
NAMES = game_table("npcs/names.toml")


def game_with(sheet_numbers):
    """A game whose sheets are nothing but the next of these numbers."""
    npcs = SimpleNamespace(
        trained=lambda *_: Sheet(system="test", overrides={"n": next(sheet_numbers)}),
        equipped=lambda sheet, *_: sheet,
    )
    return SimpleNamespace(id="test", npcs=npcs)


def batch(size, role=None, system=RYF, tier="secondary", taken=()):
    return generate(system, tier, role, size, random.Random(1), taken, Person(realm="castilian"))


def parts(npc):
    sheet = npc.sheet
    return {
        "name": npc.name,
        "abilities": (sheet.attributes, sheet.skills, sheet.specialties),
        "gear": (sheet.weapons, sheet.armour, sheet.shield),
        "quirk": npc.quirk,
        "motive": npc.motive,
    }


def test_a_batch_has_the_tier_and_role_asked_for():
    assert [(npc.tier, npc.role) for npc in batch(3, "archer")] == [("secondary", "archer")] * 3


def test_a_tier_and_a_role_can_be_named_in_spanish():
    (npc,) = batch(1, "LADRONA", tier="epico")
    assert (npc.tier, npc.role) == ("epic", "thief")


def test_no_role_means_an_even_mix():
    assert Counter(npc.role for npc in batch(24)) == {role.id: 2 for role in roles_in("ryf")}


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"size": 0}, "from 1 to 5000"),
        ({"size": 5001}, "from 1 to 5000"),
        ({"size": 1, "tier": "heroic"}, "heroic"),
        ({"size": 1, "role": "archor"}, "Did you mean Archer"),
    ],
)
def test_a_bad_request_names_its_cause(wrong, cause):
    with pytest.raises(UserError, match=cause):
        batch(**wrong)


def test_a_small_batch_repeats_no_given_name_byname_quirk_or_motive():
    traits = [(*npc.name.split(" ", 1), npc.quirk, npc.motive) for npc in batch(60)]
    assert [len(set(column)) for column in zip(*traits, strict=True)] == [60] * 4


def test_the_given_name_agrees_with_the_gender():
    npcs = batch(40)
    assert {npc.gender for npc in npcs} == {"masculine", "feminine"}
    assert all(npc.name.split()[0] in NAMES[npc.gender] for npc in npcs)


def test_the_largest_batch_shares_no_name_and_takes_none_in_any_spelling():
    game = game_with(count())
    taken = [fold(npc.name).upper() for npc in batch(5000, system=game)]
    names = [npc.name for npc in batch(5000, system=game, taken=iter(taken))]
    assert len(set(map(fold, names + taken))) == 10_000


def test_names_grow_longer_once_all_the_short_ones_are_taken():
    pairs = product(NAMES["masculine"] + NAMES["feminine"], NAMES["patronymics"] + NAMES["places"])
    taken = set(map(" ".join, pairs))
    assert len({npc.name for npc in batch(50, taken=taken)} - taken) == 50


def test_a_repeated_sheet_is_drawn_again():
    npcs = batch(3, system=game_with(iter([1, 1, 1, 2, 1, 2, 3])))
    assert [npc.sheet.overrides["n"] for npc in npcs] == [1, 2, 3]


def test_a_game_with_one_sheet_still_fills_a_batch():
    assert len(batch(5, system=game_with(iter([1] * 100)))) == 5


@pytest.mark.parametrize(
    "locked", [locked for size in range(6) for locked in combinations(Part, size)], ids="+".join
)
def test_locked_parts_stay_and_the_rest_change(locked):
    (npc,) = batch(1, "sellsword")
    again = reroll(npc, RYF, frozenset(locked), random.Random(1))
    assert {part for part in Part if parts(again)[part] == parts(npc)[part]} == set(locked)
    assert (again.tier, again.role) == (npc.tier, npc.role)
    assert again.name.split()[0] in NAMES[again.gender]


def test_a_new_name_is_not_a_taken_one():
    (npc,) = batch(1)
    first = reroll(npc, RYF, frozenset(), random.Random(2)).name
    assert reroll(npc, RYF, frozenset(), random.Random(2), [first]).name != first


@pytest.mark.parametrize(
    ("game", "is_castilian"), [("marca", True), ("chronicle", False), ("ryf", False)]
)
def test_names_are_from_the_games_own_world(game, is_castilian):
    npcs = generate(SYSTEMS[game], "filler", None, 20, random.Random(1))
    castilian = NAMES["patronymics"] + NAMES["places"]
    assert {npc.name.split(" ", 1)[1] in castilian for npc in npcs} == {is_castilian}


def test_a_bastard_has_the_surname_of_the_realm_and_not_of_the_house():
    def surname(is_bastard):
        wanted = Person(realm="el norte", is_bastard=is_bastard)
        chance, game = random.Random(1), SYSTEMS["chronicle"]
        return generate(game, "main", "heir", 1, chance, (), wanted, "Elkwold")[0].name.split()[1]

    assert (surname(False), surname(True)) == ("Elkwold", "Rime")
