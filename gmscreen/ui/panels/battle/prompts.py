"""What a battle asks of the GM now: whose turn it is, the button that goes on, and any offers."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gmscreen.campaign.battles import generals, play
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.rules.chronicle.battle import command, deeds, harm, orders, steps, tactics
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Step
from gmscreen.text import Text, labelled, msg, nmsg, pmsg
from gmscreen.ui.panels.battle.hand import Act

GO_ON: dict[Step, Text] = {
    "placement": msg("End the placement"),
    "terms": msg("Give battle"),
    "initiative": msg("Roll initiative"),
    "engines": pmsg("battle", "Pass"),
    "first": msg("On to the orders"),
    "orders": pmsg("battle", "Pass"),
    "second": msg("On to the standing orders"),
    "standing": msg("Play the standing orders"),
    "over": pmsg("battle", "Aftermath"),
}


class Chip(NamedTuple):
    label: Text
    act: Act


def turn(fray: Fray) -> tuple[str | None, Text, Text]:
    """The side that has the turn, if any, and two lines that say how things stand."""
    step = fray.now.step
    if side := command.whose_turn(fray):
        left = nmsg("{n} order left", "{n} orders left", command.orders_left(fray, side))
        if step == "engines":
            shots = command.volley(fray, side) - fray.commands[side].fired
            left = nmsg("it may fire {n} engine", "it may fire {n} engines", shots)
        giver = next((p for p in command.leaders(fray, side) if p.now.orders), None)
        who = msg("{what} · {note}", what=left, note=giver.name) if giver else left
        return side, fray.sides[side].name, who
    if step == "placement" and (waiting := steps.next_to_place(fray)):
        left = nmsg(
            "{n} to place: click a space", "{n} to place: click a space for each", len(waiting)
        )
        return waiting[0].side, fray.sides[waiting[0].side].name, left
    if step == "standing":
        count = sum(
            p.now.state == "routed" or orders.standing_order(fray, p) is not None
            for p in orders.waiting(fray)
        )
        return None, msg("Standing orders"), nmsg("{n} unit will act", "{n} units will act", count)
    if step == "over":
        winner = fray.now.winner
        return winner or None, msg("The battle is over."), ""
    return None, *_IDLE[step]


_IDLE: dict[Step, tuple[Text, Text]] = {
    "placement": (msg("All are in place"), msg("Right-click a unit to hide it or dig it in.")),
    "terms": (pmsg("battle", "Terms"), msg("Agreed terms avert the battle.")),
    "initiative": (msg("Initiative"), msg("Each commander tests Warfare (Strategy).")),
    "engines": (msg("Siege engines"), ""),
    "first": (msg("First character actions"), msg("Each has five combat rounds.")),
    "orders": (pmsg("battle", "Orders"), ""),
    "second": (msg("Second character actions"), msg("Each has five combat rounds.")),
}


def chips(fray: Fray) -> Iterator[Chip]:
    key, step = fray.battle.id, fray.now.step
    for person in fray.people.values():
        for mark, count, left in harm.remedies(person):
            taken = (
                nmsg("{n} injury", "{n} injuries", count) if mark == "injuries" else msg("a wound")
            )
            text = msg(
                "{name} takes {what} (Health {left})", name=person.name, what=taken, left=left
            )
            yield Chip(text, partial(_absorb, key, person.id, mark))
    for piece in fray.watchers.values():
        if piece.now.trigger and deeds.is_waiting(piece):
            yield Chip(labelled(piece.name, piece.now.trigger), partial(_signal, key, piece.id))
    if step == "placement" and fray.has_map and fray.pieces:
        yield Chip(msg("Deploy automatically"), lambda c, *_: generals.deploy(c, key))
    elif step == "terms":
        yield Chip(msg("Terms are agreed"), lambda c, *_: play.end(c, key, by_terms=True))
        for side in (each for each in fray.sides.values() if each.houses):
            yield Chip(
                msg("{side} attacks the envoy", side=side.name), partial(_envoy, key, side.id)
            )
    elif step in ("initiative", "orders"):
        yield from _lifting(fray)
    elif step == "standing":
        yield Chip(msg("Play only the next"), lambda c, dice, _: play.follow(c, dice, key))


def _lifting(fray: Fray) -> Iterator[Chip]:
    """Offers to end a siege in which the garrison can no longer be overcome."""
    sides = [key for key, army in fray.armies.items() if any(p.is_fighting for p in army)]
    for side, holder in (sides, sides[::-1]) if len(sides) == 2 else ():
        if tactics.is_hopeless(fray, side):
            text = msg("{side} can't take it: lift the siege", side=fray.sides[side].name)
            yield Chip(text, partial(_lift, fray.battle.id, holder))


def _lift(key: str, holder: str, campaign: Campaign, *_: object) -> Done:
    return play.end(campaign, key, holder)


def _absorb(key: str, leader: str, mark: str, campaign: Campaign, *_: object) -> Done:
    return play.absorb(campaign, key, leader, mark)


def _signal(key: str, unit: str, campaign: Campaign, dice: Dice, _: bool) -> Done:
    return play.signal(campaign, dice, key, unit)


def _envoy(key: str, side: str, campaign: Campaign, dice: Dice, _: bool) -> Done:
    return play.attack_envoy(campaign, dice, key, side)
