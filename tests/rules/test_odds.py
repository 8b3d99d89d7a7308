"""Exact odds against the engine that resolves the same action, and against sums done by hand."""

import random
import re
from collections import Counter
from math import sqrt
from statistics import fmean, pstdev

import pytest

from gmscreen.rules.combat import Context, Request
from gmscreen.rules.dice import DiceError, RandomDice
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render
from tests.rules.chronicle.people import person
from tests.rules.marca.cast import hero, monster, weapon
from tests.rules.ryf.cast import fighter
from tests.rules.sampling import IS_LONG, STANDARD_ERRORS, is_likely
from tests.rules.table import Table

ONES_FAIL, TIES_FAIL = "ryf.one_always_fails", "chronicle.ties_fail"
SUCCESS = re.compile(
    r" hits |success| pins | knocks | disarms | unhorses | breaks free| runs |stands firm"
)
AMOUNT = re.compile(r"(?:takes|loses|recovers|runs|dodges: defence) (-?[0-9]+)")

KNIGHT = person("battleaxe", "shield", "mail", fighting=4, athletics=4, endurance=3, will=3)
SOLDIER = person("longsword", "hard_leather", fighting=3, agility=3, endurance=4)
BEAST = monster(
    "3",
    weapons=(weapon("Claw", "1d4-1", attacks=2, natural=True), weapon("Bite", "2d6", natural=True)),
)
HERO = hero(level=3, gear=("longsword", "leather"), strength=16)


def case(game, a, b, action="attack", *, rules=(), hurt=(0, 0), under=("", ""), arm="", **options):
    """A acts on B. Each of them has taken `hurt`, and is `under` a condition."""
    table = Table(SYSTEMS[game], rules)
    table.add("A", a, "enemy", initiative=20)
    table.add("B", b, "party", initiative=1)
    table.start()
    for name, amount, condition in zip("AB", hurt, under, strict=True):
        if amount:
            table.damage(name, amount)
        if condition:
            table.condition(name, condition)
    aimed = next(each for each in table.system.actions.actions() if each.id == action).target
    return table, Request("A", action, None if aimed == "none" else "B", arm, options)


def ryf(*action, a=None, b=None, **more):
    return case("ryf", a or fighter(), b or fighter(armour="mail"), *action, **more)


def chronicle(*action, a=KNIGHT, b=SOLDIER, **more):
    return case("chronicle", a, b, *action, **more)


def marca(*action, a=BEAST, b=HERO, **more):
    return case("marca", a, b, *action, **more)


def after(table_and_request, *earlier, **how):
    table_and_request[0].act(*earlier, force=True, **how)
    return table_and_request


ATTACKS = {
    "ryf": lambda: ryf(a=fighter(specialties=("melee_weapons",)), hurt=(0, 8)),
    "chronicle": lambda: chronicle(hurt=(0, 3)),
    "marca": lambda: marca("all_attacks", hurt=(0, 6)),
    "ryf charge, badly wounded": lambda: ryf("charge", hurt=(16, 14), flank=2),
    "ryf dodge, ones fail": lambda: ryf("reckless", rules=[ONES_FAIL], dodge=True, hurt=(0, 16)),
    "ryf shot": lambda: ryf(a=fighter("longbow"), under=("aiming", "prone"), cover=2, modifier=9),
    "ryf surprise": lambda: ryf("surprise", hurt=(0, 12)),
    "ryf on the unconscious": lambda: ryf(hurt=(0, 21)),
    "chronicle dodge, ties fail": lambda: chronicle("charge", rules=[TIES_FAIL], dodge=True),
    "chronicle two hands": lambda: chronicle(under=("aiming", "cautious"), two_hands=True, bonus=1),
    "chronicle vicious": lambda: chronicle(a=person("morningstar", fighting=5), hurt=(0, 8)),
    "chronicle wounded": lambda: after(chronicle("cautious"), "A", "wound"),
    "chronicle after a dodge": lambda: after(chronicle(), "B", "dodge", totals={"attack": 15}),
    "marca charge": lambda: marca("charge", a=HERO, b=BEAST, hurt=(0, 8), modifier=-4),
    "marca spared": lambda: marca(
        "all_attacks", rules=["marca.heroes_fall_unconscious"], hurt=(0, 11)
    ),
    "marca attacks left": lambda: after(marca("all_attacks"), "A", "attack", "B", faces=[1]),
    "marca only on a 20": lambda: marca(modifier=-30),
}
TESTS = {
    "ryf skill": lambda: ryf("skill", skill="stealth", difficulty=12, rules=[ONES_FAIL]),
    "ryf opposed": lambda: ryf("opposed", skill="stealth", against="notice", rules=[ONES_FAIL]),
    "ryf pin": lambda: ryf("pin", resist="agility"),
    "ryf knock down": lambda: ryf("knock_down", modifier=-3),
    "ryf disarm": lambda: ryf("disarm", under=("prone", "")),
    "ryf unhorse": lambda: ryf("unhorse", modifier=-2),
    "ryf break free": lambda: after(
        ryf("break_free"), "B", "pin", "A", totals={"attack": 30, "opposed": 1}
    ),
    "ryf run": lambda: ryf("run", rules=["ryf.halve_whole_run"], hurt=(16, 0)),
    "ryf rest": lambda: ryf("rest", hurt=(22, 0)),
    "ryf care": lambda: ryf("rest", hurt=(9, 0), healer="B", difficulty=13),
    "chronicle test": lambda: chronicle("test", ability="fighting", difficulty=12, penalty=1),
    "chronicle passive": lambda: chronicle("passive", rules=[TIES_FAIL]),
    "chronicle opposed": lambda: chronicle("opposed", ability="fighting"),
    "chronicle influence": lambda: chronicle("influence", disposition="1", modifier=6),
    "chronicle breath": lambda: chronicle("catch_breath", hurt=(3, 0)),
    "chronicle dodge": lambda: chronicle("dodge", bonus=1),
    "chronicle mend injuries": lambda: chronicle("mend_injuries", healer="B"),
    "chronicle mend a wound": lambda: chronicle("mend_wound"),
    "marca save": lambda: marca("save", against="breath", modifier=2),
    "marca morale": lambda: marca("morale", modifier=-1),
    "marca cure": lambda: marca("cure", hurt=(0, 5)),
    "marca be cured": lambda: marca("be_cured", hurt=(5, 0), healer="B"),
}


def odds_of(table, request):
    return table.system.odds.of(table.fight, request, table.rules)


def assert_agreement(table, request, trials):
    system, chance = table.system, random.Random(7)
    context = Context(system, RandomDice(chance), table.rules, chance)
    successes, amounts, states = 0, [], Counter()
    for _ in range(trials):
        fight, events, _ = system.actions.resolve(table.fight, request, context)
        said = " ".join(render(event.message) for event in events)
        successes += bool(SUCCESS.search(said))
        amounts.append(sum(map(int, AMOUNT.findall(said))))
        states[system.health.state(fight.combatants[request.target or "A"].sheet).id] += 1
    odds = odds_of(table, request)
    assert odds.success is None or is_likely(successes, trials, odds.success)
    if odds.mean:
        error = STANDARD_ERRORS * pstdev(amounts) / sqrt(trials)
        assert fmean(amounts) == pytest.approx(odds.mean.value, abs=error + 1e-9)
    if odds.states:
        exact = {state.id: share for state, share in odds.states}
        assert sum(exact.values()) == pytest.approx(1, abs=1e-9)
        assert all(
            is_likely(states[s.id], trials, exact.get(s.id, 0)) for s in system.health.states()
        )


@pytest.mark.parametrize("name", ATTACKS)
def test_the_odds_of_an_attack_agree_with_the_engine(name):
    assert_agreement(*ATTACKS[name](), 100_000 if IS_LONG else 2000 if name in SYSTEMS else 500)


@pytest.mark.parametrize("name", TESTS)
def test_the_odds_of_any_other_roll_agree_with_the_engine(name):
    assert_agreement(*TESTS[name](), 20_000 if IS_LONG else 400)


@pytest.mark.parametrize("name", ATTACKS)
def test_an_attack_that_is_not_narrated_does_the_same(name):
    table, request = ATTACKS[name]()

    def resolved(seed, narrates):
        chance = random.Random(seed)
        context = Context(table.system, RandomDice(chance), table.rules, chance, narrates)
        return table.system.actions.resolve(table.fight, request, context).fight, chance.random()

    assert all(resolved(seed, True) == resolved(seed, False) for seed in range(30))


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_an_action_has_odds_exactly_if_it_rolls_dice(system):
    class Watched(RandomDice):
        rolled = False

        def roll(self, *what):
            self.rolled = True
            return super().roll(*what)

    a, b = generate(system, "secondary", "priest", 2, random.Random(1))
    for action in system.actions.actions():
        table, request = case(system.id, a.sheet, b.sheet, action.id, hurt=(1, 1))
        dice = Watched(table.chance)
        system.actions.resolve(
            table.fight, request, Context(system, dice, table.rules, table.chance)
        )
        odds = odds_of(table, request)
        assert odds is not None if dice.rolled else odds is None or odds.success == 1, action.id


def quick(game, action="attack", rules=(), **numbers):
    sheet = SYSTEMS[game].sheets.quick(numbers)
    return odds_of(*case(game, sheet, sheet, action, rules=rules))


def test_margin_dice_are_counted_through_every_explosion():
    """It hits on 7 or more. A die of 17, 27… adds a d6, and an exploding d6 averages 4.2."""
    odds = quick("ryf", attack=8, defence=15, damage="2d6")
    hits, explodes = 44 / 125, 0.028
    assert odds.success == pytest.approx(hits, abs=1e-10)
    assert odds.mean.value == pytest.approx(4.2 * hits * (2 + explodes / (1 - explodes)), abs=1e-9)


def test_a_one_misses_under_the_house_rule_however_high_the_bonus():
    assert quick("ryf", attack=30, defence=12).success == pytest.approx(1)
    assert quick("ryf", rules=[ONES_FAIL], attack=30, defence=12).success == pytest.approx(0.972)


def test_degrees_multiply_the_damage_before_protection():
    """Of 2D's 36 throws against 6, 23 deal 4 − 3 and the 3 of 11 or 12 deal 8 − 3."""
    odds = quick("chronicle", attack="2D", defence=6, damage=4, protection=3, health=5)
    assert (odds.success, odds.mean.value) == pytest.approx((26 / 36, (23 + 3 * 5) / 36))
    states = {state.id: chance * 36 for state, chance in odds.states}
    assert states == pytest.approx({"healthy": 10, "hurt": 23, "defeated": 3})


def test_all_attacks_stop_when_the_target_falls():
    """Each of two attacks hits half the time, and any hit kills."""
    odds = quick(
        "marca", "all_attacks", thac0=19, armour_class=8, health=1, attacks=2, damage="1d4"
    )
    assert (odds.success, odds.mean.value) == pytest.approx((0.75, 0.75 * 2.5))


def test_a_test_tells_its_grades_from_worst_to_best():
    odds = odds_of(*chronicle("test", ability="cunning", difficulty=7))
    assert [(render(grade.label), round(chance * 36)) for grade, chance in odds.grades] == [
        ("critical failure", 1),
        ("failure", 14),
        ("success, 1 degree", 20),
        ("success, 2 degrees", 1),
    ]


def test_an_attack_that_cannot_hit_changes_nothing():
    odds = quick("chronicle", attack="1D", defence=30)
    assert (odds.success, odds.mean.value) == (0, 0)
    assert [(state.id, chance) for state, chance in odds.states] == [("healthy", 1)]


@pytest.mark.parametrize(
    ("game", "action", "numbers"),
    [
        ("ryf", "attack", {"damage": "900d100"}),
        ("ryf", "attack", {"attack": 9000}),
        ("chronicle", "attack", {"attack": "90D+90B"}),
        ("marca", "attack", {"damage": "900d1000"}),
        ("marca", "all_attacks", {"damage": "5d100", "attacks": 20, "health": 9999}),
    ],
)
def test_odds_too_large_to_work_out_are_refused_with_the_limit(game, action, numbers):
    with pytest.raises(DiceError, match="1 million steps, which is the limit"):
        quick(game, action, **numbers)


def test_what_a_sheet_remembers_follows_every_change_to_it():
    table, request = ryf()
    healthy = odds_of(table, request).success
    table.damage("A", 16)
    assert odds_of(table, request).success < healthy
    stronger = table["A"].sheet.overridden("melee", 40)
    table.fight = table.fight.replacing(table["A"].evolve(sheet=stronger))
    assert odds_of(table, request).success == pytest.approx(1)
    assert stronger == stronger.model_validate_json(stronger.model_dump_json())
