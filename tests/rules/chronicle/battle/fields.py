"""Small battles for tests, with the units of the worked examples and dice that are told."""

import random

from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import ground, mustering, orders, steps
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.state import Battle, Battlefield
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import RandomDice, Roll
from gmscreen.rules.registry import SYSTEMS

# Discipline 6, Health 9, Defence 5, armour 3, Fighting 2, damage 4 and Movement 40.
FOOT = Unit(id="", ranks={"endurance": 3, "athletics": 3})
# Discipline 3, Health 12, Defence 5, armour 5, Fighting 4, damage 6 and Movement 60.
HORSE = Unit(id="", types=("cavalry",), ranks={"fighting": 4, "animal_handling": 3})
# Discipline 9, Health 6, Defence 5, armour 2, Marksmanship 4 and damage 4 at long range.
BOWS = Unit(id="", types=("archers",), ranks={"marksmanship": 4})
SAPPERS = Unit(id="", types=("engineers",), ranks={"warfare": 4})
SHIPS = Unit(id="", types=("warships",))
OBEYS, MISSES = 40, 0


class Totals:
    """Gives these totals in turn, and keeps the dice that were asked for."""

    def __init__(self, *totals):
        self.left, self.asked = list(totals), []

    def roll(self, expression, purpose=None):
        self.asked.append(expression.notation())
        return Roll(self.left.pop(0), origin="total")


def field(ours, theirs, paint=None, works=(), kit=None, people=(), sheet=None, **settings):
    """Round 1's orders, ours first. Each unit comes with its space, and they count from "1".

    The commanders are "p1" and "p2", of Warfare 3 (Command 1B), and `people` follow them.
    """
    land = Battlefield(width=40, height=40, works=works)
    for terrain, spaces in (paint or {}).items():
        land = ground.painted(land, spaces, terrain)
    battle = Battle(id="b", name="Test", field=land, **settings)
    for side, army in (("a", ours), ("b", theirs)):
        battle = mustering.with_units(mustering.with_side(battle, side), side, [u for u, _ in army])
    sheets = sheet or mustering.plain_sheet(3, 1), mustering.plain_sheet(3, 1)
    leaders = tuple(p.evolve(sheet=s) for p, s in zip(battle.leaders, sheets, strict=True))
    troops = tuple(t.evolve(**(kit or {}).get(t.id, {})) for t in battle.troops)
    battle = battle.evolve(leaders=leaders, troops=troops)
    for side, role, own in people:
        battle = mustering.with_leader(battle, side, f"{role} {len(battle.leaders)}", role, own)
    chance = random.Random(1)
    fray = Fray(
        battle, None, Context(SYSTEMS["chronicle"], RandomDice(chance), frozenset(), chance)
    )
    for number, (_, space) in enumerate([*ours, *theirs], 1):
        if space:
            steps.place(fray, str(number), space, 1 if number <= len(ours) else 3)
    steps.advance(fray)
    return next_round(fray)


def rolling(fray, *totals):
    dice = Totals(*totals)
    fray.context = fray.context._replace(dice=dice)
    return dice


def until(fray, step):
    while fray.now.step not in (step, "over"):
        steps.advance(fray)
    return fray


def next_round(fray, *totals):
    """Ends the round on these totals, and goes on to the next one's engines or orders."""
    dice = rolling(fray, *totals, 20, 10)
    until(fray, "initiative")
    while fray.now.step in ("initiative", "first"):
        steps.advance(fray)
    assert fray.now.step == "over" or not dice.left
    return fray


def give(fray, kind, unit, target="", *, rolls, **more):
    """Gives an order that must use exactly those totals. It returns the dice of each."""
    dice = rolling(fray, *rolls)
    orders.give(fray, Order(kind, unit, target, **more))
    assert not dice.left
    return dice.asked
