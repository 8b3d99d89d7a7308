"""Forecasts of duels that are small enough to solve here, from the rules alone."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from gmscreen.rules.forecast.playing import Setup
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.rules.registry import SYSTEMS
from tests.rules.sampling import IS_LONG, is_likely
from tests.rules.table import Table

FIGHTS = 100_000 if IS_LONG else 1500


def solver(blow):
    """`blow(who, own, other)` gives the chance of each state of the other, None being down.

    The answer gives the chance that 0 wins, from both states and the turns of the first round.
    """

    def after(who, states, state):
        return (states[0], state) if who == 0 else (state, states[1])

    @cache
    def wins(states, opening, who):
        """After the `opening` turns they alternate, beginning with `who`."""
        if None in states:
            return float(states[1] is None)
        if opening:
            now = opening[0]
            results = blow(now, states[now], states[1 - now]).items()
            return sum(p * wins(after(now, states, s), opening[1:], who) for s, p in results)
        changed, unchanged = 0.0, 1.0
        for now in (who, 1 - who):
            results = dict(blow(now, states[now], states[1 - now]))
            same = results.pop(states[1 - now], 0)
            changed += unchanged * sum(
                p * wins(after(now, states, s), (), 1 - now) for s, p in results.items()
            )
            unchanged *= same
        return changed / (1 - unchanged)

    return wins


def assert_forecast(table, exact):
    forecast = Forecast(Setup(table.fight, table.system, table.rules), 3, FIGHTS).complete()
    assert 0.1 < exact < 0.9
    assert is_likely(forecast.winners["party"], FIGHTS, exact), (forecast.party_wins, exact)


def duel(game, party, enemy):
    table = Table(SYSTEMS[game])
    table.add("A", side="party", **party)
    table.add("B", **enemy)
    return table


THROWS = [sorted(throw) for throw in product(range(1, 11), repeat=3)]
RYF = (
    {"physique": 2, "attack": 8, "defence": 13, "damage": "1d6", "absorption": 1},
    {"physique": 2, "attack": 9, "defence": 14, "damage": "1d6", "absorption": 0},
)


def exploding(faces, top):
    return {n * top + f: faces[top] ** n * p for n in range(9) for f, p in faces.items() if f < top}


@cache
def target_die(position):
    return exploding({f: n / 1000 for f, n in Counter(t[position] for t in THROWS).items()}, 10)


@cache
def d6s(number):
    if not number:
        return {0: 1.0}
    totals = Counter()
    for (a, p), (b, q) in product(
        d6s(number - 1).items(), exploding(dict.fromkeys(range(1, 7), 1 / 6), 6).items()
    ):
        totals[min(a + b, 20)] += p * q
    return totals


@cache
def ryf_blow(who, own, other):
    """States are hit points. At Physique or fewer, the lowest die is used."""
    attacker, defender, results = RYF[who], RYF[1 - who], Counter()
    for die, p in target_die(0 if own <= attacker["physique"] else 1).items():
        margin = die + attacker["attack"] - defender["defence"]
        for damage, q in (d6s(1 + margin // 10) if margin >= 0 else {0: 1}).items():
            left = other - max(damage - defender["absorption"], 0)
            results[left if left > 0 else None] += p * q
    return results


@pytest.mark.parametrize(
    ("marks", "first_round"),
    [((None, None), (0, 1)), (("extra", None), (0, 0, 1)), ((None, "fumble"), (0,))],
)
def test_a_ryf_duel_with_its_stolen_and_lost_turns(marks, first_round):
    table = duel("ryf", *RYF)
    table.initiative("A", 20, marks[0])
    table.initiative("B", 10, marks[1])
    table.start()
    assert_forecast(table, solver(ryf_blow)((8, 8), first_round, 0))


def test_a_ryf_duel_that_has_not_started_rolls_its_own_initiative():
    """Both add the same, so only the dice count. A fumble goes last, and loses the first turn."""
    rolls = Counter()
    for _, middle, high in THROWS:
        for more, p in (target_die(1) if middle == 10 else {0: 1}).items():
            rolls[not (middle == 1 and high <= 5), middle + more] += p / 1000
    wins, exact = solver(ryf_blow), 0.0
    for (a, p), (b, q) in product(rolls.items(), repeat=2):
        turns = [own[0] + (own[1] > 10 >= other[1]) for own, other in ((a, b), (b, a))]
        firsts = (0,) if a > b else (1,) if b > a else (0, 1)
        for first in firsts:
            opening = (first,) * turns[first] + (1 - first,) * turns[1 - first]
            exact += p * q / len(firsts) * wins((8, 8), opening, first)
    table = duel("ryf", *RYF)
    table.initiative("A", 99, "extra")
    assert_forecast(table, exact)


def test_a_chronicle_duel_with_injuries_and_wounds():
    numbers = (
        {"health": 6, "attack": "3D", "defence": 8, "damage": 3, "protection": 1},
        {"health": 6, "attack": "3D", "defence": 9, "damage": 4, "protection": 0},
    )

    def struck(health, injuries, wounds, damage):
        """Endurance is 2: up to two injuries absorb 2 each, and a second wound would kill."""
        for more in range(3 - injuries):
            if (left := health - max(damage - 2 * more, 0)) > 0:
                return left, injuries + more, wounds
        return None if wounds else (health, injuries, 1)

    @cache
    def blow(who, own, other):
        results = Counter()
        for throw in product(range(1, 7), repeat=3):
            margin = sum(sorted(throw)[own[2] :]) - own[1] - numbers[1 - who]["defence"]
            degrees = max(min(margin // 5 + 1, 4), 0)
            damage = max(numbers[who]["damage"] * degrees - numbers[1 - who]["protection"], 0)
            results[struck(*other, damage)] += 1 / 216
        return results

    table = duel("chronicle", *numbers)
    table.initiative("A", 20)
    table.initiative("B", 10)
    table.start()
    assert_forecast(table, solver(blow)(((6, 0, 0), (6, 0, 0)), (), 0))


def test_a_marca_duel_with_several_attacks():
    sides, attacks, hits = (8, 4), (1, 2), (11 / 20, 8 / 20)

    def blow(who, own, other):
        results = {other: 1.0}
        for _ in range(attacks[who]):
            before, results = results, Counter()
            for health, p in before.items():
                results[health] += p * (1 - hits[who])
                for damage in range(1, sides[who] + 1):
                    left = health - damage if health and health > damage else None
                    results[left] += p * hits[who] / sides[who]
        return results

    table = duel(
        "marca",
        {"health": 7, "thac0": 17, "armour_class": 6, "damage": "1d8"},
        {"health": 9, "thac0": 19, "armour_class": 7, "damage": "1d4", "attacks": 2},
    )
    wins = solver(blow)
    assert_forecast(table, (wins((7, 9), (), 0) + wins((7, 9), (), 1)) / 2)
