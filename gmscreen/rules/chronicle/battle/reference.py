"""The rules of battles as tables for the GM's screen."""

from collections.abc import Iterable

from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.battle import aftermath, tables
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, labelled, listing, msg, pmsg, signed

_OWN_ORDERS = ("batter", "pour", "scale")
_THEN: dict[str, Text] = {
    "nothing": "–",
    "attack": tables.ORDERS["attack"].name,
    "carry_on": msg("Carries on"),
    "wait": msg("Carries on"),
    "fall_back": msg("Falls back on the commander"),
}
_NO_ATTACKS, _NO_MOVE = msg("no attacks"), msg("can't move")


def battle_tables() -> tuple[ReferenceTable, ...]:
    effect, modifier = (msg("Name"), msg("Effect")), msg("Modifier")
    orders = (
        ReferenceRow(
            (_with_modifier(rule), rule.hint, _THEN[rule.then]),
            "own" if rule.id in _OWN_ORDERS else "public",
        )
        for rule in tables.ORDERS.values()
    )
    formations = (
        (f.name, signed(f.modifier), formation_effect(f)) for f in tables.FORMATIONS.values()
    )
    ground = [(t.name, terrain_effect(t)) for t in (tables.LANDS | tables.FEATURES).values()]
    ground += [(sky.name, _sky_effect(sky)) for sky in (tables.LIGHTS | tables.WEATHERS).values()]
    ground += [(work.name, work_effect(work)) for work in tables.WORKS.values()]
    siege = [(e.name, engine_effect(e), str(e.wealth)) for e in tables.ENGINES.values()]
    return (
        ReferenceTable(msg("Battles"), effect, _rules()),
        ReferenceTable(
            msg("Battles: orders"),
            (*effect, tables.STEPS["standing"]),
            tuple(orders),
        ),
        ReferenceTable(
            msg("Battles: formations"), (msg("Name"), modifier, msg("Effect")), _public(formations)
        ),
        ReferenceTable(msg("Battles: the field"), effect, _public(ground)),
        ReferenceTable(
            msg("Battles: engines and gear"),
            (*effect, msg("Cost")),
            _public([*siege, *((g.name, gear_effect(g), _cost(g)) for g in tables.GEAR.values())]),
        ),
        _survivors(),
        ReferenceTable(msg("Battles: afterwards"), effect, _afterwards()),
    )


def _with_modifier(rule: tables.OrderRule) -> Text:
    return msg("{name} ({detail})", name=rule.name, detail=signed(rule.modifier))


def _survivors() -> ReferenceTable:
    def cell(levels: int | None) -> Text:
        return pmsg("unit", "Lost") if levels is None else signed(levels) if levels else "0"

    def by_roll(condition: str) -> Text:
        results = enumerate(aftermath.SURVIVORS[condition])
        return listing(*(labelled(str(roll or "≤0"), cell(levels)) for roll, levels in results))

    rows = ((name, by_roll(key)) for key, name in tables.CONDITIONS.items())
    return ReferenceTable(msg("Battles: survivors"), (msg("State"), "1d6"), _public(rows))


def _afterwards() -> tuple[ReferenceRow, ...]:
    survivors, glory = msg("Survivors"), msg("Glory")
    forgets = msg(
        "A unit whose training falls loses its highest ranks, until its XP covers the rest"
    )
    public = (
        (
            survivors,
            msg("−1 for each mark after the first. The result is a free change of training"),
        ),
        (survivors, msg("Below green, the unit is lost with its Power")),
        (glory, msg("The victor gains 1, 2, 3 or 4 for up to 3, 6, 9 or more units defeated")),
        (glory, msg("1, 2 or 3 more if outnumbered 3:2, 2:1 or 3:1. The loser gains 1")),
        (pmsg("battle", "Ransom"), msg("1 Wealth for each rank of the captive's Status")),
    )
    paid = msg("Each house pays for those that its units took to the field, rounding up")
    rulings = (msg("Training"), forgets), (msg("Engines and gear"), paid)
    return (*_public(public), *(ReferenceRow(row, "ruling") for row in rulings))


def _public(rows: Iterable[tuple[Text, ...]]) -> tuple[ReferenceRow, ...]:
    return tuple(ReferenceRow(row, "public") for row in rows)


def _listed(*parts: tuple[object, Text]) -> Text:
    """The texts whose condition holds."""
    kept = [text for holds, text in parts if holds]
    return listing(*kept) if kept else "–"


def _pace(slow: int) -> tuple[object, Text]:
    return slow, f"{signed(-slow * METRES_A_SPACE)} m"


def _guards(row: tables.Formation | tables.Gear) -> tuple[tuple[object, Text], ...]:
    return (
        (row.melee, msg("{n} Defence in melee", n=signed(row.melee))),
        (row.shots, msg("{n} Defence against shots", n=signed(row.shots))),
        _pace(row.slow),
        (not row.attacks, _NO_ATTACKS),
    )


def formation_effect(row: tables.Formation) -> Text:
    return _listed(
        *_guards(row),
        (row.discipline, labelled(msg("Discipline"), signed(row.discipline))),
        (row.fighting, labelled(ability_name("fighting"), f"{signed(row.fighting)}D")),
        (row.charging, labelled(tables.ORDERS["charge"].name, f"{signed(row.charging)}D")),
        (row.against_mobs, msg("+{n}D against mobs", n=row.against_mobs)),
        (row.shelters, msg("+{n} to the unit behind", n=row.shelters)),
        (row.stops_charges, msg("chargers lose their bonus")),
        (not row.has_flanks, msg("no flank or rear")),
        (row.on_foot, msg("only on foot")),
        (not row.moves, _NO_MOVE),
    )


def terrain_effect(row: tables.Terrain) -> Text:
    return _listed(
        _pace(row.slow),
        (row.cover, msg("cover +{n}", n=row.cover)),
        (row.height, msg("+{n}B against lower ground", n=row.height)),
        (row.blocks or row.barrier, msg("blocks the way")),
        (row.bars_cavalry, msg("no cavalry")),
        (row.bars_engines, msg("no engines outside a fortification")),
        (row.is_road, msg("lets cavalry into mountains")),
        (row.is_water, msg("open to ships")),
    )


def _sky_effect(row: tables.Sky) -> Text:
    return _listed(
        *((n, labelled(ability_name(key), f"{signed(n)}D")) for key, n in row.dice.items()),
        *((n, labelled(ability_name(key), signed(n))) for key, n in row.result.items()),
        _pace(row.slow),
        (row.floods, msg("streams become rivers")),
        (row.light, tables.LIGHTS[row.light or "day"].name),
    )


def work_effect(row: tables.Fortification) -> Text:
    return msg("+{n} Defence; units held: {units}", n=row.defence, units=row.units)


def engine_effect(row: tables.Engine) -> Text:
    return _listed(
        (True, labelled(msg("Damage"), row.damage)),
        (row.pierces, msg("ignores armour")),
        (row.at_units, msg("{n}D against units", n=signed(row.at_units))),
        (True, f"{row.metres} m"),
        (True, labelled(msg("Armour"), row.armour)),
        (True, labelled(msg("Health"), row.health)),
    )


def gear_effect(row: tables.Gear) -> Text:
    return _listed(
        *_guards(row),
        (row.climbing, labelled(tables.ORDERS["scale"].name, f"+{row.climbing}D")),
        (row.battering, labelled(tables.ORDERS["batter"].name, f"+{row.battering}D")),
        (row.climbs, msg("climbs with no test")),
        (row.crawls, msg("moves 10 m")),
        (row.poured, labelled(msg("Damage"), row.poured)),
        (row.poured, msg("ignores armour")),
        (row.burns, msg("for each degree, and again for 2d6 rounds")),
    )


def _cost(row: tables.Gear) -> Text:
    return (
        labelled(resources()["lands"], row.lands)
        if row.lands
        else f"{row.wealth:g}".replace("0.5", "½")
    )


def _rules() -> tuple[ReferenceRow, ...]:
    steps, damage, field = tables.STEPS, msg("Damage"), pmsg("battle", "Field")
    public: tuple[tuple[Text, Text], ...] = (
        (
            pmsg("battle", "Round"),
            msg("Initiative, engines, characters, orders, characters again, standing orders"),
        ),
        (
            field,
            msg("A space is 10 m. A sprint is 4 × Movement; close range is 20 m, and long 200 m"),
        ),
        (
            steps["orders"],
            msg("The commander gives as many as their Warfare, and a sub-commander one"),
        ),
        (
            steps["orders"],
            msg(
                "Warfare (Command) against Discipline + its modifier + 3 for each "
                "earlier order that round"
            ),
        ),
        (
            steps["orders"],
            msg(
                "On a failure the unit keeps its standing order; on a critical one it "
                "does nothing more"
            ),
        ),
        (
            damage,
            msg(
                "Base × degrees − armour. At 0 Health it is disorganised, and gains a "
                "mark: −1D and +3 Discipline"
            ),
        ),
        (damage, msg("More damage routs it, and then destroys it")),
        (
            damage,
            msg("A blow of over twice its Health destroys it, as do marks equal to its Endurance"),
        ),
        (
            pmsg("battle", "Attach"),
            msg(
                "−3 Discipline and +1D to attack. The character takes 1, 2, 5 or 10 as "
                "the unit is hurt"
            ),
        ),
        (tables.ROLES["hero"], msg("A unit has +20 Defence against one person, and +2D to attack")),
        (tables.ROLES["hero"], msg("Each ten men defeated cost their unit 1 Health")),
        (
            tables.ROLES["commander"],
            msg(
                "If they fall, adjacent units test Will against 12 (9 for a hero) or "
                "worsen one state"
            ),
        ),
        (
            pmsg("battle", "Facing"),
            msg(
                "+1B on a flank, +1D on the rear; if surrounded, +1B, +1D and +2D. −1D "
                "to its own flank"
            ),
        ),
    )
    rulings: tuple[tuple[Text, Text], ...] = (
        (
            field,
            msg(
                "Spaces touch by their sides. The worst ground entered slows a move, "
                "and the best cover counts"
            ),
        ),
        (
            tables.STATES["routed"],
            msg("It accepts only Rally and Surrender, and sprints away each round"),
        ),
    )
    own = (
        msg("A wall or gate has 5 points, and is breached at 0"),
        msg("Sapping, rams and engines test against 12"),
    )
    return (
        *_public(public),
        *(ReferenceRow(row, "ruling") for row in rulings),
        *(ReferenceRow((tables.FEATURES["wall"].name, rule), "own") for rule in own),
    )
