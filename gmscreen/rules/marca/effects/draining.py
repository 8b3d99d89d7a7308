"""Energy drain, which takes levels away."""

from gmscreen.rules.combat import Context, Fight, Outcome
from gmscreen.rules.combat.health import with_sheet
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.text import nmsg


def drain(fight: Fight, victim_id: str, levels: int, context: Context) -> Outcome:
    victim = fight.combatants[victim_id]
    sheet = drained(sheet_of(victim), levels)
    message = nmsg(
        "{name} loses {n} level, and is left at level {level}",
        "{name} loses {n} levels, and is left at level {level}",
        levels,
        name=victim.name,
        level=0 if sheet.harm.dead else sheet.rank,
    )
    return with_sheet(fight, victim_id, sheet, message, context.system)


def drained(sheet: MarcaSheet, levels: int) -> MarcaSheet:
    """Wounds stay, but only the loss of the last level kills. A monster loses hit dice."""
    if levels >= sheet.rank:
        return sheet.harmed(damage=sheet.value("health"), dead=True)
    for _ in range(levels):
        sheet = _one_lower(sheet)
    return sheet.harmed(damage=min(sheet.harm.damage, sheet.value("health") - 1))


def _one_lower(sheet: MarcaSheet) -> MarcaSheet:
    rank = sheet.rank - 1
    lower = sheet.evolve(hit_rolls=sheet.hit_rolls[:rank], drained=sheet.drained + 1)
    if sheet.is_monster:
        lower = lower.evolve(hit_dice=sheet.hit_dice.evolve(number=rank))
    else:
        lower = lower.evolve(level=rank)
    if "health" not in sheet.overrides:
        return lower
    # A die that was never recorded counts as its average, rounded up.
    faces = sheet.hit_faces()[:rank] + [*sheet.hit_rolls[rank:], sheet.hit_pool.sides // 2 + 1][:1]
    gain = sheet.evolve(hit_rolls=tuple(faces)).by_formula("health") - lower.by_formula("health")
    return lower.overridden("health", max(sheet.value("health") - gain, 1))
