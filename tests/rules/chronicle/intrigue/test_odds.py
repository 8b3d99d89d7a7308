import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from statistics import fmean, pstdev

import pytest

from gmscreen.rules.combat import Context, Request
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.forecast.playing import Setup
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.text import render
from tests.rules.chronicle.intrigue.feast import INTRIGUE, Feast, alys, borros
from tests.rules.chronicle.people import person
from tests.rules.sampling import IS_LONG, STANDARD_ERRORS, is_likely

AMOUNT = re.compile(r"Borros (?:loses|recovers) (\d+)")
TRIALS = 100_000 if IS_LONG else 300


def crowded():
    """Alys is helped, frustrated and marked, and has read Borros, who is dutiful and off guard."""
    hers = alys(qualities=("Compelling (Convince)",), drawbacks=("Marked",))
    his = borros(qualities=("Dutiful",), drawbacks=("Naive",))
    table = Feast(hers.with_mark("frustration", 2), his, [("Cat", person(persuasion=4), "party")])
    table.roll("Alys", "read_target", "Borros", 20)
    table.roll("Cat", "assist", "Alys", 20)
    table.feel("Alys", "Borros", 5)
    table.roll("Cat", "fast_talk", "Borros", 20)
    table.damage("Borros", 3)
    return table


CASES = {
    "charm": (Feast, "influence", {"technique": "charm"}),
    "qualities": (crowded, "influence", {"technique": "convince"}),
    "a lie": (crowded, "influence", {"technique": "bargain", "deceive": True, "modifier": -5}),
    "simple": (lambda: Feast(kind="simple"), "influence", {"penalty": 2}),
    "several": (lambda: Feast(others=[("Cat", person(), "enemy")]), "address", {"also": "Cat"}),
    "fast talk": (Feast, "fast_talk", {}),
    "mollify": (crowded, "mollify", {}),
    "read": (Feast, "read_target", {}),
}


@pytest.mark.parametrize("name", CASES)
def test_the_odds_agree_with_the_resolutions(name):
    make, action, options = CASES[name]
    table, chance = make(), random.Random(7)
    rules = frozenset([TIES_FAIL] * (name == "read"))
    request = Request("Alys", action, "Borros", options=options)
    context = Context(INTRIGUE, RandomDice(chance), rules, chance)
    successes, amounts, states = 0, [], Counter()
    for _ in range(TRIALS):
        fight, events, _ = INTRIGUE.actions.resolve(table.fight, request, context)
        sheet = fight.combatants["Borros"].sheet
        is_success = "success" in render(events[0].message)
        successes += len(events) > 1 if action == "fast_talk" else is_success
        amounts.append(
            sum(map(int, AMOUNT.findall(render(events[1].message) if events[1:] else "")))
        )
        states[INTRIGUE.health.state(sheet).id] += 1
    odds = INTRIGUE.odds.of(table.fight, request, rules)
    assert 0 < odds.success < 1
    assert is_likely(successes, TRIALS, odds.success)
    if odds.mean:
        error = STANDARD_ERRORS * pstdev(amounts) / sqrt(TRIALS)
        assert fmean(amounts) == pytest.approx(odds.mean.value, abs=error)
    for state, share in odds.states:
        assert is_likely(states[state.id], TRIALS, share)


def test_the_odds_of_a_technique_are_those_of_every_throw():
    """Convince is 4D+1 against 8, for 3 a degree less 5."""
    margins = [sum(faces) + 1 - 8 for faces in product(range(1, 7), repeat=4)]
    lost = [max(3 * min(margin // 5 + 1, 4) - 5, 0) for margin in margins if margin >= 0]
    request = Request("Alys", "influence", "Borros", options={"technique": "convince"})
    odds = INTRIGUE.odds.of(Feast().fight, request, frozenset())
    assert odds.success == pytest.approx(Fraction(len(lost), 6**4))
    assert odds.mean.value == pytest.approx(Fraction(sum(lost), 6**4))


def forecast(table, fights):
    return Forecast(Setup(table.fight, INTRIGUE, frozenset()), 1, fights).complete()


def test_a_simple_intrigue_is_forecast_as_one_test_each():
    """Two dice reach a defence of 8 in 15 throws of 36, and Alys goes first."""
    table = Feast(person(status=4), person(status=4), kind="simple")
    for pair in (("Alys", "Borros"), ("Borros", "Alys")):
        table.feel(*pair, 4)
    result, hits = forecast(table, 400), 15 / 36
    assert is_likely(result.winners["party"], 400, hits)
    assert is_likely(result.winners[None], 400, (1 - hits) ** 2)


def test_a_third_side_argues_with_both_of_the_others():
    table = Feast(others=[("Cat", person(persuasion=8, will=9, status=30), "enemy")])
    table.play("Cat", side="third")
    result = forecast(table, 20)
    assert (result.winners["enemy"], result.falls["Alys"], result.falls["Cat"]) == (20, 20, 0)
    assert result.falls["Borros"] > 0
