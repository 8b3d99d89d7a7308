"""Sheets and fights that the tests share."""

import random

from gmscreen.rules.combat import Context
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.marca.gear import Weapon, catalogue
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Bilingual
from tests.rules.table import Table

MARCA = SYSTEMS["marca"]


def hero(class_id="fighter", level=1, gear=(), **scores):
    worn = {
        slot: tuple(catalogue(slot)[key] for key in gear if key in catalogue(slot))
        for slot in ("weapons", "armour", "shield")
    }
    return MarcaSheet(class_id=class_id, level=level, scores=scores, **worn)


def monster(hit_dice="1", **values):
    return MarcaSheet(class_id="monster", hit_dice=HitDice.read(hit_dice), **values)


def weapon(name, damage, **traits):
    return Weapon(name=Bilingual.same(name), damage=damage, **traits)


def dummy(armour_class=9, health=50):
    return monster(natural_armour=armour_class).overridden("health", health)


def duel(first, second=None, rules=(), sides=("party", "enemy")):
    """It is the turn of A."""
    table = Table(MARCA, rules)
    table.add("A", first, sides[0], initiative=6)
    table.add("B", second or dummy(), sides[1], initiative=1)
    table.start()
    return table


def derived(sheet):
    return {value.id: value for value in MARCA.sheets.derived(sheet)}


def value(sheet, derived_id):
    return derived(sheet)[derived_id].value


def check(sheet, check_id, *faces, difficulty=None):
    dice = TypedDice(faces)
    context = Context(MARCA, dice, frozenset(), random.Random(0))
    event = MARCA.checks.roll_check("A", sheet, check_id, difficulty, context)
    dice.finish()
    return event
