import random
import sys

import pytest

from gmscreen.rules.combat import Context
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.forecast.crowd import Crowd
from gmscreen.rules.forecast.playing import Setup
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.rules.registry import SYSTEMS
from tests.rules.table import Table


def equal_sides(system, count, rules=(), seed=1):
    table = Table(system, rules, seed)
    for number in range(count):
        table.add(f"N{number}", side="party" if number % 2 else "enemy")
    return table


def lines_run_per_turn(table):
    """A measure of work that does not depend on the machine."""
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    forecast = Forecast(Setup(table.fight, table.system, table.rules, morale=True), 1, 1)
    before = sys.gettrace()
    sys.settrace(count)
    try:
        forecast.complete()
    finally:
        sys.settrace(before)
    return lines / forecast.turns


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_turn_takes_no_more_work_in_a_crowd(system):
    rules = [rule.id for rule in system.house_rules]
    few, many = (lines_run_per_turn(equal_sides(system, n, rules)) for n in (20, 200))
    assert many < 1.3 * few


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
@pytest.mark.parametrize("seed", range(10))
def test_a_crowd_takes_turns_and_ends_conditions_as_the_table_does(system, seed):
    chance = random.Random(seed)
    table = equal_sides(system, 8, [rule.id for rule in system.house_rules if seed % 2], seed)
    table.start()
    for number in range(6):
        table.condition(f"N{chance.randrange(8)}", f"mark {number}", chance.randint(1, 3))
        table.next(chance.randrange(3))
    table.add("Late")
    table.damage(f"N{chance.randrange(8)}", 999)
    own = random.Random()
    own.setstate(table.chance.getstate())
    crowd = Crowd(table.fight, Context(system, RandomDice(own), table.rules, own, narrates=False))
    for _, actor in zip(range(40), crowd.turns(), strict=False):
        assert (crowd.round, actor) == (table.round, table.active)
        assert crowd.combatants == table.fight.combatants
        table.next()


def party_wins(table):
    return Forecast(Setup(table.fight, table.system, table.rules), 1, 20).complete()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_sleeper_strikes_no_blow_and_whoever_has_surrendered_is_out(system):
    table = equal_sides(system, 2)
    # In La Marca the first hurt would wake them.
    table.condition("N0", "paralysed" if system.id == "marca" else "asleep")
    assert party_wins(table).party_wins == 1
    table.condition("N0", "surrendered")
    result = party_wins(table)
    assert (result.party_wins, result.mean_rounds, result.falls.total()) == (1, 0, 0)
