"""What someone can cast now, and what pays for it: a slot, a counter, or a spell still at hand."""

from gmscreen.rules.combat import Combatant, Counter
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.marca.spells.catalogue import Spell, named, reverses_of, spells_of
from gmscreen.text import Text, msg


def left(caster: Combatant) -> dict[str, int]:
    """The castings left of each spell that they have, leaving aside any that is at hand.

    A counter that bears a spell's name decides for that spell.
    """
    sheet = sheet_of(caster)
    spells = spells_of(sheet)
    counts = {key: n for key, n in slots.ready(sheet).items() if key in spells}
    counts |= {key: max(counter.value, 0) for key, counter in _counters(caster).items()}
    calling = slots.calling_of(sheet)
    for key, count in list(counts.items()) if calling.list and not calling.book else ():
        for reverse in reverses_of(key):
            counts[reverse.id] = counts.get(reverse.id, 0) + count
    return counts


def is_at_hand(caster: Combatant, spell: Spell) -> bool:
    return spell.stays_at_hand and caster.has(spell.id)


def castable(caster: Combatant) -> list[Spell]:
    spells = spells_of(sheet_of(caster))
    held = (c.id for c in caster.conditions if c.id in spells and is_at_hand(caster, spells[c.id]))
    keys = (*held, *(key for key, count in left(caster).items() if count))
    return [spells[key] for key in dict.fromkeys(keys)]


def choices(caster: Combatant) -> tuple[Choice, ...]:
    """Those that can be cast, with how many are left, and then the spent ones."""
    counts, spells = left(caster), spells_of(sheet_of(caster))
    open_ones = sorted(castable(caster), key=lambda s: bool(s.reverses) and s.reverses in counts)
    used = [
        spells[key]
        for key in counts
        if spells[key] not in open_ones and spells[key].reverses not in counts
    ]
    return tuple(Choice(s.id, _label(caster, s, counts.get(s.id, 0))) for s in (*open_ones, *used))


def paying(caster: Combatant, spell: Spell) -> Combatant:
    """Empties a slot of that spell, or else of the one that it reverses, and counts it off."""
    sheet, counters = sheet_of(caster), _counters(caster)
    has_own = slots.ready(sheet).get(spell.id) or spell.id in counters
    key = spell.id if has_own or not spell.reverses else spell.reverses
    paid = caster.evolve(sheet=slots.spending(sheet, key))
    if (uses := counters.get(key)) and uses.value > 0:
        fewer = uses.evolve(value=uses.value - 1)
        return paid.evolve(counters=tuple(fewer if c is uses else c for c in caster.counters))
    return paid


def _counters(caster: Combatant) -> dict[str, Counter]:
    """A fighter's counter called "Light" or "Shield" is no spell, but "Cure light wounds" is."""
    sheet = sheet_of(caster)
    list_id = slots.calling_of(sheet).list
    found = ((named(c.name, list_id, sheet.prepared), c) for c in caster.counters)
    return {key: c for key, c in found if key and (list_id or " " in c.name.strip())}


def _label(caster: Combatant, spell: Spell, count: int) -> Text:
    if is_at_hand(caster, spell):
        return msg("{spell} (at hand)", spell=spell.name)
    if count == 1:
        return spell.name
    return (
        msg("{spell} ×{n}", spell=spell.name, n=count)
        if count
        else msg("{spell} (spent)", spell=spell.name)
    )
