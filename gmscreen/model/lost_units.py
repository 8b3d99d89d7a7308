"""A destroyed unit takes its Power with it when it leaves the roster."""

from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import HOUSE, ONLY, SETTINGS, UNIT, Settings
from gmscreen.rules.chronicle.army.unit import Unit


def with_power_lost(records: Records, changes: Changes) -> Changes:
    """Binning one, or lowering its line's count, refunds nothing. Restoring it is the reverse."""
    found = dict(changes)
    for (kind, key), new in changes.items():
        old = records.get(UNIT, key) if kind is UNIT else None
        if not (old and old.damage and isinstance(new, Unit)) or (HOUSE, old.house) in changes:
            continue
        house = found.get((HOUSE, old.house)) or records.get(HOUSE, old.house)
        resources = getattr(house, "resources", {})
        if house and "power" in resources and (lost := _power_leaving(records, old, new)):
            power = max(resources["power"] - lost, 0)
            found[HOUSE, old.house] = house.evolve(resources=resources | {"power": power})
    return found if len(found) > len(changes) else changes


def _power_leaving(records: Records, old: Unit, new: Unit) -> int:
    from gmscreen.rules.chronicle.army.profile import profile  # brings in half its game

    worked = profile(old, (records.all(SETTINGS).get(ONLY) or Settings()).unit_costs)
    if old.in_bin != new.in_bin:
        return worked.power.total * worked.health_left.count(0) * (1 if new.in_bin else -1)
    return 0 if old.in_bin else worked.power.total * worked.health_left[new.count :].count(0)
