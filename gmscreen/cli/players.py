"""`show --players`."""

from collections.abc import Iterator

from gmscreen.campaign.players.view import Fighter, PlayersView, PublicRoll
from gmscreen.cli import tourney
from gmscreen.model.diagram import Diagram
from gmscreen.model.passages import as_text
from gmscreen.model.war_map import WarMap
from gmscreen.rules.events import Working
from gmscreen.text import labelled, render, tr


def as_data(view: PlayersView) -> dict[str, object]:
    data: dict[str, object] = {
        "round": view.round,
        "active": view.active,
        "combatants": list(map(_fighter, view.fighters)),
        "rolls": list(map(_roll, view.rolls)),
        "board": _board(view.board) if view.board else None,
    }
    if view.standings:
        data["tourney"] = tourney.as_data(view.standings)
    if view.war_map:
        data["battle"] = _battle(view.war_map)
    if view.card:
        values = list(map(render, view.card.lines))
        text = {"text": as_text(view.card.passages)} if view.card.passages else {}
        data["shown"] = {"name": view.card.title, "values": values, **text}
    return data | ({"blank": True} if view.is_blank else {})


def as_lines(view: PlayersView) -> Iterator[str]:
    if view.is_blank:
        yield tr("The players' screen is blank.")
        return
    if view.standings:
        yield from tourney.as_lines(view.standings)
    elif war_map := view.war_map:
        yield render(labelled(war_map.title, war_map.news))
        for host in war_map.hosts:
            yield host.name
            for token in (each for each in war_map.tokens if each.side == host.side):
                name = f"{render(token.name)} {token.number}".rstrip()
                yield f"  {name}  {render(token.status)}  {token.at or ''}".rstrip()
    elif view.round:
        yield render(view.heading)
    else:
        yield tr("The fight has not started.")
    for fighter in view.fighters:
        piece, health = fighter.piece, fighter.health
        numbers = "{}/{}  ".format(*health) if health else ""
        status = render((fighter.status, *fighter.known))
        yield f"{'>' if piece.is_active else ' '} {piece.name}  {numbers}{status}"
    for caption, label, roll in view.rolls:
        line = Working(label, roll).text()
        yield render(labelled(caption, line)) if caption else line
    if view.board:
        yield from view.board.rows
        yield from (f"{piece.at} {piece.name}" for piece in view.board.pieces)
    if view.card:
        yield from map(render, (view.card.title, *view.card.lines))
        yield from as_text(view.card.passages).splitlines()


def _battle(war_map: WarMap) -> dict[str, object]:
    sides = {host.side: host.name for host in war_map.hosts}
    units = [
        {
            "name": render(token.name),
            "side": sides[token.side],
            "state": token.condition,
            **dict(zip(("x", "y"), token.at or (), strict=False)),
            **dict(zip(("health", "max_health"), token.health or (), strict=False)),
        }
        for token in war_map.tokens
    ]
    return {"name": war_map.title, "news": render(war_map.news), "units": units}


def _fighter(fighter: Fighter) -> dict[str, object]:
    numbers = zip(("health", "max_health"), fighter.health or (), strict=False)
    known = {"known": list(map(render, fighter.known))} if fighter.known else {}
    return {"name": fighter.piece.name, **dict(numbers), "state": fighter.state_id, **known}


def _roll(public: PublicRoll) -> dict[str, object]:
    return {
        "caption": render(public.caption),
        "label": render(public.label),
        "faces": public.roll.faces,
        "total": public.roll.total,
    }


def _board(diagram: Diagram) -> dict[str, object]:
    figures = [
        {"name": piece.name, "x": piece.at[0], "y": piece.at[1], "facing": piece.facing}
        | ({"large": True} if piece.is_large else {})
        for piece in diagram.pieces
    ]
    return {"rows": diagram.rows, "figures": figures}
