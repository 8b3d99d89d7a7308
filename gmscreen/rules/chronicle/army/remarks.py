"""A unit's special cases, in words for its card."""

from collections.abc import Iterator, Mapping

from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.army import keeps_command
from gmscreen.rules.chronicle.army.profile import Profile, is_mounted
from gmscreen.rules.chronicle.army.unit import Upgrade
from gmscreen.text import Message, Text, msg, pmsg

UPGRADE_NAMES: dict[Upgrade, Message] = {
    "armour": msg("Armour"),
    "fighting": pmsg("unit", "Fighting"),
    "missile": pmsg("unit", "Missiles"),
}


def remarks(profile: Profile, names: Mapping[str, Text]) -> Iterator[Message]:
    """A sentence for each special case. `names` are those of units and commanders, by id."""
    unit = profile.unit
    if unit.paid_as:
        paid = tables.training_name(unit.paid_as)
        yield msg("Battle changed its training. It costs what it did: {training}.", training=paid)
    if unit.extra_ranks:
        yield msg("Ranks won in battle, past elite: {ranks}.", ranks=unit.extra_ranks)
    if tables.GARRISON in unit.types:
        yield msg("Away from home.") if unit.away else msg("At home.")
    if is_mounted(unit):
        yield msg("Mounted: it uses its mounts' Athletics and Endurance.")
    elif tables.CAVALRY in unit.types:
        yield msg("Dismounted: it counts as infantry.")
    if tables.GUERRILLAS in unit.types and unit.terrain:
        yield msg("Terrain: {terrain}.", terrain=unit.terrain)
    if unit.carries in names:
        yield msg("On board: {name}.", name=names[unit.carries])
    if unit.commander in names and keeps_command(unit):
        yield msg("{name} goes with it, and can still give orders.", name=names[unit.commander])
    elif unit.commander in names:
        yield msg("{name} goes with it, and can't give orders.", name=names[unit.commander])
    if unit.upgrades:
        yield msg("Upgrades: {names}.", names=tuple(UPGRADE_NAMES[key] for key in unit.upgrades))
