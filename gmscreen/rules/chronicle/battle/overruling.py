"""The GM's own hand on a unit in play, outside the rules."""

from collections.abc import Container

from gmscreen.rules.chronicle.battle import deeds, harm, legality, orders, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.text import UserError, labelled, msg

_CHOICES: dict[str, Container[object]] = {
    "state": tables.STATES,
    "formation": tables.FORMATIONS,
    "land": tables.LANDS,
    "feature": tables.FEATURES,
}


def adjust(fray: Fray, unit: str, **changes: object) -> None:
    """Sets a unit's `health`, or any field of its `Counter` but its space. It sets nothing off."""
    piece, full = fray.piece(unit), fray.piece(unit).profile.health
    for key, known in _CHOICES.items():
        if changes.get(key) and changes[key] not in known:
            raise UserError(msg("“{word}” is not understood here.", word=str(changes[key])))
    if isinstance(left := changes.pop("health", None), int):
        changes["damage"] = full - max(min(left, full), 0)
        if left > 0 or piece.now.state == "organised":
            changes.setdefault("state", "organised" if left > 0 else "disorganised")
    if state := changes.get("state"):
        is_whole = state == "organised"
        changes.setdefault("damage", piece.now.damage % full if is_whole else full)
        changes.setdefault("gone", "")
        if piece.now.state == "organised" and not is_whole:
            changes.setdefault("marks", piece.now.marks + 1)
    piece.now = piece.now.checked_copy(**changes)
    if not piece.is_in_play:
        harm.remove(fray, piece, piece.now.gone)
    if state:
        told = msg(
            "{what} · {note}", what=tables.STATES[piece.now.state], note=f"{piece.health}/{full}"
        )
        fray.say(labelled(piece.name, told))


def signal(fray: Fray, unit: str, target: str = "") -> None:
    """The trigger that a Ready unit was given has come."""
    piece, foe = fray.piece(unit), fray.piece(target) if target else None
    if not deeds.is_waiting(piece):
        raise UserError(msg("{name} is not waiting for a trigger.", name=piece.name))
    foe = foe or fray.nearest_foe(piece)
    if not piece.now.to and not (foe and _can_hit(fray, piece, foe)):
        raise UserError(msg("{name} has no enemy in reach.", name=piece.name))
    deeds.spring(fray, piece, foe)
    orders.judge_the_day(fray)


def _can_hit(fray: Fray, piece: Piece, foe: Piece) -> bool:
    return legality.is_possible(fray, Order("attack", piece.id, foe.id))
