"""Characters and fights for the CHFJR tests."""

from gmscreen.rules.chronicle.gear import armour_table, weapon_table
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat.acting import perform
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render
from tests.rules.table import Table

GAME = SYSTEMS["chronicle"]


def person(*gear, specialties=None, flaws=None, **abilities):
    return ChronicleSheet(
        abilities=abilities,
        specialties=specialties or {},
        flaws=flaws or {},
        weapons=tuple(weapon_table()[key] for key in gear if key not in armour_table()),
        armour=tuple(armour_table()[key] for key in gear if key in armour_table()),
    )


def maester():
    return person(
        *("quarterstaff", "dagger", "robes"),
        specialties={"knowledge": {"education": 2}, "persuasion": {"convince": 1}},
        flaws={"marksmanship": 1},
        knowledge=4,
        healing=3,
        status=4,
        language=3,
        cunning=4,
        persuasion=3,
        animal_handling=3,
        will=3,
    ).with_language("high_valyrian", 2)


def scout():
    return person(
        *("small_sword", "dagger", "longbow", "hard_leather"),
        specialties={
            "agility": {"quickness": 1},
            "athletics": {"run": 1},
            "fighting": {"short_blades": 1},
            "awareness": {"notice": 1},
            "marksmanship": {"bows": 3},
        },
        flaws={"endurance": 1},
        agility=4,
        athletics=4,
        fighting=3,
        endurance=3,
        stealth=4,
        awareness=3,
        marksmanship=5,
        survival=3,
        animal_handling=3,
    )


def duel(ana, bor, rules=()):
    """It is Ana's turn, and Bor's comes next."""
    table = Table(GAME, rules)
    table.add("Ana", ana, "party", initiative=20)
    table.add("Bor", bor, initiative=10)
    table.start()
    return table


def attack(table, total, action="attack", actor="Ana", **options):
    target = "Bor" if actor == "Ana" else "Ana"
    table.act(actor, action, target, totals={"attack": total}, **options)


def offered(table):
    return [render(label) for label, _ in GAME.actions.follow_ups(table.fight)]


def click(table, label):
    table.run(perform, GAME.actions.follow_ups(table.fight)[offered(table).index(label)][1])
    assert not table.outcome.warnings


def rows(sheet):
    return [row for section in GAME.sheets.sections(sheet) for row in section.rows]


def button(sheet, check):
    return next(row.dice for row in rows(sheet) if row.check == check)


def derived(sheet):
    return {value.id: value.value for value in GAME.sheets.derived(sheet)}
