"""What a destiny point does when it changes no test: an extra action, a life saved, a detail."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gmscreen.rules.chronicle import destiny, health
from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.conditions import CAPTIVE, UNCONSCIOUS
from gmscreen.rules.chronicle.effects import UNHINDERED, Cost
from gmscreen.rules.chronicle.fight import offers
from gmscreen.rules.chronicle.sheet import INJURIES, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Fight
from gmscreen.rules.combat.health import DEAD
from gmscreen.text import Text, labelled, msg

_OWN_DEFEATS = {
    CAPTIVE: msg("be captured"),
    UNCONSCIOUS: msg("be left for dead"),
    "": msg("be let go"),
}


class Deed(NamedTuple):
    """`done` gives the fight after it. One that `is_urgent` answers the blow just taken."""

    id: str
    label: Text
    cost: Cost
    done: Callable[[Fight, Combatant], Fight] = Fight.replacing
    is_urgent: bool = False


def open_to(fight: Fight, who: Combatant) -> Iterator[Deed]:
    sheet = sheet_of(who)
    if not sheet.destiny_left:
        return
    is_dead = health.state(sheet) is DEAD
    if is_dead:
        yield Deed("escape", msg("Escape death"), "burn", partial(_defeated, UNCONSCIOUS), True)
    elif sheet.harm.damage or sheet.mark(INJURIES):
        label = msg("Clear damage and injuries")
        yield Deed("recover", label, "burn", _recovered, not sheet.health_left)
    if fight.started and not sheet.health_left and (not is_dead or sheet.harm.dead):
        for fate, what in _OWN_DEFEATS.items():
            label = labelled(msg("Choose their defeat"), what)
            yield Deed(f"defeat-{fate or 'free'}", label, "burn", partial(_defeated, fate))
    if is_dead:
        return
    if fight.active is who and fight.tracker.scene == "fight":
        yield Deed("action", msg("An extra lesser action"), "spend", _with_extra_action)
    if fight.started and sheet.armour_penalty and not who.has(UNHINDERED):
        yield Deed("armour", msg("Ignore the armour penalty for a round"), "spend", _unhindered)
    yield Deed("detail", msg("Add a small detail to the story"), "spend")
    yield Deed("twist", msg("Add a large detail to the story"), "burn")
    for place, line in enumerate(sheet.drawbacks):
        rest = sheet.drawbacks[:place] + sheet.drawbacks[place + 1 :]
        yield _riddance(f"drawback-{place + 1}", line, drawbacks=rest)
    for ability, dice in sheet.flaws.items():
        flaws = sheet.with_flaw(ability, dice - 1).flaws
        label = msg("Flaw: {ability}", ability=ability_name(ability))
        yield _riddance(f"flaw-{ability}", label, flaws=flaws)


def do(fight: Fight, who: Combatant, deed: Deed) -> Fight:
    return deed.done(fight, paying(who, deed.cost))


def paying(who: Combatant, cost: Cost) -> Combatant:
    return who.evolve(sheet=destiny.paid(sheet_of(who), cost, name=who.name))


def _riddance(deed_id: str, what: Text, **changes: object) -> Deed:
    def done(fight: Fight, who: Combatant) -> Fight:
        return fight.replacing(who.evolve(sheet=who.sheet.evolve(**changes)))

    return Deed(deed_id, labelled(msg("Lose a drawback"), what), "burn", done)


def _defeated(fate: str, fight: Fight, who: Combatant) -> Fight:
    """Alive at 0 Health, with the victor's choice taken away."""
    who = who.evolve(sheet=health.with_health(sheet_of(who), 0))
    who = who.without(CAPTIVE).without(UNCONSCIOUS)
    return offers.closed(fight.replacing(who.under(Condition(id=fate)) if fate else who))


def _recovered(fight: Fight, who: Combatant) -> Fight:
    sheet = sheet_of(who).with_mark(INJURIES, 0).harmed(damage=0)
    return offers.closed(fight.replacing(who.evolve(sheet=sheet)))


def _with_extra_action(fight: Fight, who: Combatant) -> Fight:
    return fight.replacing(who).tracking(spent=(*fight.tracker.spent, "push"))


def _unhindered(fight: Fight, who: Combatant) -> Fight:
    return fight.replacing(who.under(Condition(id=UNHINDERED, until="turn_start")))
