"""The Rules panel's tables for armies and houses."""

from functools import cache

from gmscreen.rules.chronicle.army import profile, tables
from gmscreen.rules.chronicle.army.costs import BANNER_COSTS, PRESETS, Costs, preset_name
from gmscreen.rules.features import HOUSES
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, listing, msg, signed


@cache
def army_tables() -> tuple[ReferenceTable, ...]:
    return tuple(
        each._replace(needs=HOUSES)
        for each in (_trainings(), _types(), _rules(), _realms(), _succession())
    )


def _trainings() -> ReferenceTable:
    """The table of trainings. Only the trained unit is worked out in the game's text."""
    costs = [Costs(preset=preset) for preset in PRESETS]
    rows = (
        ReferenceRow(
            (
                each.name,
                *(str(c.of(key)) for c in costs),
                str(each.discipline),
                str(each.experience),
            ),
            "stated" if key == "trained" else "public",
        )
        for key, each in tables.trainings().items()
    )
    columns: tuple[Text, ...] = (
        msg("Training"),
        *map(preset_name, PRESETS),
        msg("Discipline"),
        msg("XP"),
    )
    return ReferenceTable(msg("Army units: Power by training"), columns, tuple(rows))


def _types() -> ReferenceTable:
    rows = (
        ReferenceRow((each.name, signed(each.power), each.discipline_text, each.abilities_text))
        for each in tables.unit_types().values()
    )
    columns = (msg("Unit"), msg("Power"), msg("Discipline"), msg("Abilities"))
    return ReferenceTable(msg("Army units: types"), columns, tuple(rows))


def _rules() -> ReferenceTable:
    pay = tuple(each.mercenary_wealth for each in tables.trainings().values())
    public: tuple[Text, ...] = (
        msg("An order is a Warfare test against Discipline."),
        msg("Ranks start at 2, and each one more costs {n} XP.", n=profile.XP_PER_RANK),
        msg(
            "Movement is {foot} on foot and {mounted} mounted, less {n} for each point of Bulk.",
            foot=profile.PACE_ON_FOOT,
            mounted=profile.PACE_MOUNTED,
            n=profile.MOVEMENT_PER_BULK,
        ),
        msg(
            "A unit is {foot} on foot, {riders} riders, mounted or not, or {ships} ships.",
            foot=profile.FOOT_SOLDIERS,
            riders=profile.RIDERS,
            ships=profile.SHIPS,
        ),
        msg("A levy costs {n} Population.", n=profile.POPULATION_PER_LEVY),
        msg("Mercenaries cost Wealth by training: {list}.", list=pay),
        msg("An upgrade costs 1 Wealth."),
        msg("Banner houses cost Power: {list}, and so on.", list=(*BANNER_COSTS, BANNER_COSTS[-1])),
    )
    rows = (
        ReferenceRow((msg("Warships need lands with a coast, island, pond, lake or river."),)),
        ReferenceRow((msg("Mounted: it uses its mounts' Athletics and Endurance."),)),
        *(ReferenceRow((rule,), "public") for rule in public),
        ReferenceRow((msg("A mixed unit takes the best of its types' gear."),), "ruling"),
        ReferenceRow((msg("Warships have Movement {n}.", n=profile.PACE_OF_SHIPS),), "ruling"),
        ReferenceRow((msg("Dismounted: it counts as infantry."),), "ruling"),
    )
    return ReferenceTable(msg("Army units: rules"), (msg("Effect"),), rows)


def _realms() -> ReferenceTable:
    rows, first = [], 3
    for realm in tables.realms().values():
        faces = f"{first}–{realm.up_to}" if first < realm.up_to else str(first)
        changes = (
            msg("{name} {value}", name=tables.resources()[key], value=signed(modifier))
            for key, modifier in realm.modifiers.items()
            if modifier
        )
        rows.append(ReferenceRow((faces, realm.name, listing(*changes)), "public"))
        first = realm.up_to + 1
    return ReferenceTable(msg("Houses"), ("3d6", msg("Realm"), msg("Resources")), tuple(rows))


def _succession() -> ReferenceTable:
    realms = msg("Sons inherit before daughters, but in Dorne the eldest child does.")
    lines = msg("A child's whole line comes before the next child, and then the head's kin.")
    bastards = msg("A bastard has no claim, unless named heir. A named heir comes first.")
    weddings = msg("A wedding under 16, of close kin or with a living spouse is a warning.")
    rows = (
        ReferenceRow((realms,), "public"),
        ReferenceRow((lines,), "ruling"),
        ReferenceRow((bastards,), "ruling"),
        ReferenceRow((weddings,), "own"),
    )
    return ReferenceTable(msg("Succession"), (msg("Rule"),), rows)
