"""Initiative and the order of play. Nothing here changes whose turn it is."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate

from gmscreen.rules.combat.combatant import Combatant, Initiative
from gmscreen.rules.combat.fight import Fight, Outcome
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.combat.system import AnySystem, Context
from gmscreen.rules.events import Event
from gmscreen.text import msg


def unrolled(fight: Fight, system: AnySystem) -> list[str]:
    """The living who have no initiative yet."""
    return [c.id for c in fight.in_order() if c.initiative is None and not is_dead(c, system)]


def roll_initiative(
    fight: Fight, ids: Iterable[str], context: Context, *, together: bool = False
) -> Outcome:
    """A roll for each, or one for them all `together`. Those who share an initiative still do."""
    everyone = [fight.combatants[key] for key in ids]
    rolled, events = [], []
    for group in [everyone] if together and everyone else _groups(everyone):
        leader = group[0]
        initiative, event = context.system.turns.roll_initiative(
            leader, context.rolled_by(leader.side)
        )
        rolled += _given(group, initiative, context)
        events.append(event)
        if len(group) > 1:
            events.append(_typed_or_shared(group, initiative.total))
    return Outcome(_placed(fight, rolled, context.system), tuple(events))


def type_initiative(
    fight: Fight, ids: Sequence[str], total: int, mark: str | None, context: Context
) -> Outcome:
    """Several share it."""
    group, turns = [fight.combatants[key] for key in ids], context.system.turns
    initiative = turns.typed_initiative(group[0], total, mark)
    event = _typed_or_shared(group, total)
    for field in turns.initiative_marks():
        if field.id == mark:
            event = event._replace(
                message=msg("{what} · {note}", what=event.message, note=field.label)
            )
    return Outcome(_placed(fight, _given(group, initiative, context), context.system), (event,))


def _typed_or_shared(group: Sequence[Combatant], total: int) -> Event:
    names = tuple(combatant.name for combatant in group)
    message = msg("Initiative of {name}: {total} (typed total)", name=names[0], total=total)
    if len(group) > 1:
        message = msg("{names} share initiative {total}", names=names, total=total)
    return Event(message, about=tuple(combatant.id for combatant in group))


def _groups(combatants: Iterable[Combatant]) -> Iterable[list[Combatant]]:
    groups: dict[int | str, list[Combatant]] = {}
    for combatant in combatants:
        had = combatant.initiative
        groups.setdefault(had.draw if had and had.is_shared else combatant.id, []).append(combatant)
    return groups.values()


def move(fight: Fight, combatant_id: str, before_id: str | None) -> Outcome:
    """Puts a combatant just before another, or last. Their initiative stays as it is."""
    if combatant_id == before_id:
        return Outcome(fight)
    order = [other for other in fight.tracker.order if other != combatant_id]
    order.insert(order.index(before_id) if before_id else len(order), combatant_id)
    if tuple(order) == fight.tracker.order:
        return Outcome(fight)
    message = msg(
        "{name} moves to place {place} in the order",
        name=fight.combatants[combatant_id].name,
        place=order.index(combatant_id) + 1,
    )
    return Outcome(fight.tracking(order=tuple(order)), (Event(message, about=(combatant_id,)),))


def surprise(fight: Fight, ids: Collection[str]) -> Fight:
    """Puts these after everyone else until the end of this round, or of the first."""
    late = {*fight.tracker.surprised, *ids}
    order = tuple(sorted(fight.tracker.order, key=late.__contains__))
    return fight.tracking(order=order, surprised=tuple(key for key in order if key in late))


def after_surprise(fight: Fight, system: AnySystem) -> Fight:
    """Those who were surprised take the places that their initiative gives them."""
    late = fight.tracker.surprised
    if not late:
        return fight
    order = [key for key in fight.tracker.order if key not in late]
    ranks = _ranks(fight, system)
    for key in filter(fight.combatants.__contains__, late):
        _slot_in(order, key, ranks)
    return fight.tracking(order=tuple(order), surprised=())


def _given(group: Sequence[Combatant], initiative: Initiative, context: Context) -> list[Combatant]:
    """A group has its first member's tiebreak and one draw, so that nobody comes between them."""
    had, is_shared = group[0].initiative, len(group) > 1
    draw = had.draw if had and not (had.is_shared or is_shared) else context.chance.getrandbits(30)
    initiative = initiative.evolve(draw=draw, is_shared=is_shared)
    return [combatant.evolve(initiative=initiative) for combatant in group]


def by_initiative(fight: Fight, system: AnySystem) -> Fight:
    """Everyone in the order that their initiative gives, with the surprised last."""
    ranks, late = _ranks(fight, system), set(fight.tracker.surprised)
    order = sorted(fight.tracker.order, key=lambda key: (key not in late, ranks[key]), reverse=True)
    fight = fight.tracking(order=tuple(order))
    return surprise(fight, ()) if late else fight


def _placed(fight: Fight, combatants: Sequence[Combatant], system: AnySystem) -> Fight:
    """Slots each one in, leaving the others, dragged or not, in their order."""
    if not combatants:
        return fight
    if len(combatants) > 1 and by_initiative(fight, system).tracker.order == fight.tracker.order:
        # Nobody has been dragged, so one sort places them all.
        return by_initiative(fight.replacing(*combatants), system)
    order, ranks, late = list(fight.tracker.order), _ranks(fight, system), fight.tracker.surprised
    for combatant in combatants:
        order.remove(combatant.id)
        ranks[combatant.id] = _rank(combatant, system)
        _slot_in(order, combatant.id, ranks)
        if late:
            order.sort(key=late.__contains__)
    fight = fight.replacing(*combatants).tracking(order=tuple(order))
    return surprise(fight, ()) if late else fight


def _ranks(fight: Fight, system: AnySystem) -> dict[str, tuple[int, ...]]:
    return {key: _rank(combatant, system) for key, combatant in fight.combatants.items()}


def _slot_in(order: list[str], combatant_id: str, ranks: Mapping[str, tuple[int, ...]]) -> None:
    rank = ranks[combatant_id]
    order.insert(_best_place([ranks[other] < rank for other in order]), combatant_id)


def _best_place(outranked: list[bool]) -> int:
    """The place with the fewest on the wrong side of it, as a dragged order is not sorted.

    Of equally good places the most central wins, so whoever was dragged to an end stays there.
    """
    if outranked == sorted(outranked):
        return outranked.count(False)
    misplaced = list(accumulate((1 if lower else -1 for lower in outranked), initial=0))
    return min(range(len(misplaced)), key=lambda i: (misplaced[i], abs(2 * i - len(outranked))))


def _rank(combatant: Combatant, system: AnySystem) -> tuple[int, ...]:
    initiative = combatant.initiative
    if initiative is None:
        return (0,)
    band = 1 if system.turns.acts_last(initiative) else 2 + initiative.is_first
    return (band, initiative.total, *initiative.tiebreak, initiative.draw)
