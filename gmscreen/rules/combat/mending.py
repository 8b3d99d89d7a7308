"""Making a fight whole again when some of its records have been lost."""

from gmscreen.rules.combat.fight import Fight, Tracker


def mended(fight: Fight) -> Tracker:
    """A tracker for exactly the combatants who are there. A lost one's turn is simply over."""
    tracker, here = fight
    order = tuple(key for key in dict.fromkeys((*tracker.order, *here)) if key in here)
    return tracker.evolve(
        system=next((each.sheet.system for each in here.values()), None),
        order=order,
        round=tracker.round if order else 0,
        active=tracker.active if tracker.active and tracker.active.combatant in here else None,
        over=tuple(turn for turn in tracker.over if turn.combatant in here),
        engagements=tuple(pair for pair in tracker.engagements if here.keys() >= set(pair)),
    )
