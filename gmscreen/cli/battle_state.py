"""What `show` says of a battle, to the GM."""

from collections.abc import Iterator

from gmscreen.campaign.battles import battles
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.rules.chronicle.battle import command, ground, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.events import total_of
from gmscreen.text import Text, labelled, msg, nmsg, render


def described(campaign: Campaign, battle_id: str) -> tuple[dict[str, object], str]:
    fray = battles.fray_of(campaign, battle_id)
    now, field = fray.now, fray.battle.field
    data: dict[str, object] = {
        "name": fray.battle.name,
        "step": now.step,
        "round": now.round,
        "turn": command.whose_turn(fray),
        "winner": now.winner or None,
        "size": [field.width, field.height] if fray.has_map else None,
        "sides": [
            {
                "id": s.id,
                "name": s.name,
                "defends": s.defends,
                "orders": command.orders_left(fray, s.id),
            }
            for s in fray.sides.values()
        ],
        "units": [_unit(fray, piece) for piece in fray.pieces.values()],
        "characters": [_person(fray, person) for person in fray.people.values()],
        "works": [
            {"id": w.id, "kind": w.kind, "defence": fray.strength(w.id)} for w in field.works
        ],
    }
    return data, "\n".join(_lines(fray))


def _unit(fray: Fray, piece: Piece) -> dict[str, object]:
    now = piece.now
    return {
        "id": piece.id,
        "side": piece.side,
        "name": render(piece.profile.name),
        "health": piece.health,
        "max_health": piece.profile.health,
        "state": now.state,
        "gone": now.gone or None,
        "marks": now.marks,
        "defence": total_of(strikes.defence(fray, piece)),
        "discipline": max(total_of(command.discipline(fray, piece)), 0),
        "at": fray.where(piece),
        "facing": tables.FACINGS[now.facing].en,
        "formation": fray.formation(piece).id or None,
        "hidden": now.is_hidden,
        "standing": now.standing or None,
        "near": [other.id for other in fray.adjacent(piece)],
    }


def _person(fray: Fray, person: Person) -> dict[str, object]:
    return {
        "id": person.id,
        "side": person.side,
        "name": person.name,
        "role": person.role,
        "health": person.sheet.health_left,
        "fallen": person.now.has_fallen,
        "at": fray.where(person),
        "attached": person.now.attached or None,
    }


def _lines(fray: Fray) -> Iterator[str]:
    now, turn = fray.now, command.whose_turn(fray)
    heading: list[Text] = [msg("Battle round {n}", n=now.round)] if now.round else []
    heading.append(tables.STEPS[now.step])
    if winner := fray.sides.get(now.winner):
        heading.append(msg("{side} wins the battle", side=winner.name))
    yield render(labelled(fray.battle.name, tuple(heading)))
    for side in fray.sides.values():
        left = nmsg("{n} order left", "{n} orders left", command.orders_left(fray, side.id))
        marker, orders = ">" if side.id == turn else " ", f"  {render(left)}" if turn else ""
        yield f"{marker} {side.id} {side.name}{orders}"
        for person in (each for each in fray.people.values() if each.side == side.id):
            health = f"{person.sheet.health_left}/{person.sheet.value('health')}"
            yield _row(fray, person, person.name, health, [tables.ROLES[person.role]])
        for piece in fray.armies[side.id]:
            words = [tables.GONE.get(piece.now.gone) or tables.CONDITIONS[piece.condition]]
            words += [rule.name] if (rule := tables.ORDERS.get(piece.now.standing)) else []
            yield _row(
                fray, piece, piece.profile.name, f"{piece.health}/{piece.profile.health}", words
            )


def _row(fray: Fray, who: Piece | Person, name: Text, health: str, words: list[Text]) -> str:
    space = fray.where(who)
    cells = (
        f"{who.id:>6} {render(name)}",
        health,
        ground.key_of(space) if space else "",
        render(tuple(words)),
    )
    return "  ".join(filter(None, cells))
