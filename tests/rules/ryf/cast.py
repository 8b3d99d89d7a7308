"""Sheets with round numbers, so that the sums in a test can be checked by eye."""

from gmscreen.rules.ryf.gear import catalogue
from gmscreen.rules.ryf.sheet import RyfSheet
from tests.rules.table import Table

SKILLS = {
    "melee_weapons": 4,
    "brawn": 3,
    "ranged_weapons": 2,
    "agility": 1,
    "stealth": 4,
    "healing": 5,
    "reflexes": 2,
    "notice": 3,
}


def fighter(weapon="longsword", armour=None, shield=None, specialties=(), **skills):
    """20 hit points, Defence 12 and Initiative 9.

    Melee 9, ranged 8, Brawn 8, Agility 7, Stealth 10, Healing 9 and Notice 10.
    """
    carried = {"weapons": weapon, "armour": armour, "shield": shield}
    return RyfSheet(
        attributes={"physique": 5, "dexterity": 6, "intelligence": 4, "perception": 7},
        skills=SKILLS | skills,
        specialties=specialties,
        **{slot: (catalogue(slot)[key],) for slot, key in carried.items() if key},
    )


def pair(a=None, b=None, rules=()):
    """A of the party and the enemy B, before the fight."""
    table = Table(rules=rules)
    table.add("A", a or fighter(), "party", initiative=20)
    table.add("B", b or fighter(), initiative=10)
    return table


def duel(a=None, b=None, rules=()):
    """On A's first turn."""
    table = pair(a, b, rules)
    table.start()
    return table


def die(face):
    """A throw whose target die is `face` in any position."""
    return [face] * 3


def totals(table):
    """The totals of the rolls in the last outcome."""
    return [line.total for event in table.outcome.events for line in event.working if line.roll]
