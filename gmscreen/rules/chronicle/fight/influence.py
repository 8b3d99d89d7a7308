"""An exchange of words: a test against intrigue defence that wears down Composure."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.abilities import ability_name, specialty_name
from gmscreen.rules.chronicle.fight import offers
from gmscreen.rules.chronicle.fight.attack import times_degrees
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import LOST_COMPOSURE, ChronicleSheet, sheet_of
from gmscreen.rules.combat import Context, Fight, Outcome, Request
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.values import game_table
from gmscreen.text import Message, Text, msg


class Technique(NamedTuple):
    """`ability` gives its force, and `deception` is its specialty for a speaker who lies."""

    id: str
    name: Text
    ability: str
    deception: str


@cache
def techniques() -> dict[str, Technique]:
    return {
        key: Technique(key, specialty_name("persuasion", key), row["ability"], row["deception"])
        for key, row in game_table("chronicle/influence.toml")["techniques"].items()
    }


def best_technique(sheet: ChronicleSheet) -> str:
    def merit(technique: Technique) -> tuple[int, int, bool]:
        dice = sheet.bonus_dice("persuasion", technique.id)
        return dice, sheet.rank(technique.ability), technique.id == "convince"

    return max(techniques().values(), key=merit).id


def argument(speaker: ChronicleSheet, request: Request) -> tuple[Technique, Attempt]:
    technique = techniques()[request.text("technique") or best_technique(speaker)]
    if request.flag("deceive"):
        attempt = ability_attempt(speaker, "deception", technique.deception)
    else:
        attempt = ability_attempt(speaker, "persuasion", technique.id)
    return technique, attempt.adjusted(request)


def force(
    own: ChronicleSheet,
    theirs: ChronicleSheet,
    technique: Technique,
    degrees: int,
    request: Request,
) -> Working:
    """The Composure that a success takes, which may be below 0."""
    parts = (
        times_degrees(own.rank(technique.ability), degrees),
        Modifier(msg("disposition"), -request.number("disposition", theirs.disposition)),
    )
    return Working(msg("Influence"), None, parts, ability_name(technique.ability))


def influence(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target]
    own, theirs = sheet_of(speaker), sheet_of(target)
    technique, attempt = argument(own, request)
    test = attempt.roll(speaker.name, context)
    defence = theirs.value("intrigue_defence")
    verdict = attempt.verdict(test, defence, context)
    message = msg(
        "{name} tries to sway {target} ({technique}): {total} against {defence}, {result}",
        name=speaker.name,
        target=target.name,
        technique=technique.name,
        total=test.total,
        defence=defence,
        result=verdict.label,
    )
    spoken = Outcome(fight, (Event(message, (test,), about=(speaker.id, target.id)),))
    if not verdict.success:
        return spoken
    working = force(own, theirs, technique, verdict.degrees, request)
    amount = max(working.total, 0)
    offer = Offer(target.id, speaker.id, theirs.mark(LOST_COMPOSURE), amount, verbal=True)
    if not health.is_outargued(theirs):
        fight = offers.opened(fight, offer)
    message = msg("{name} loses {amount} Composure", name=target.name, amount=amount)
    return spoken.then(with_composure(fight, target.id, offer.applied(theirs), message, (working,)))


def with_composure(
    fight: Fight,
    combatant_id: str,
    sheet: ChronicleSheet,
    what_happened: Message,
    working: tuple[Working, ...] = (),
) -> Outcome:
    """Gives a combatant a new sheet, and reports the Composure that it leaves."""
    combatant = fight.combatants[combatant_id]
    beaten = health.is_outargued(sheet)
    message = msg(
        "{what} (Composure {left}/{maximum})",
        what=what_happened,
        left=sheet.composure_left,
        maximum=sheet.value("composure"),
    )
    if beaten:
        defeated = health.DEFEATED.label.of(combatant.gender)
        message = msg("{what} · {note}", what=message, note=defeated)
    event = Event(message, working, "grave" if beaten else "harm", (combatant_id,))
    return Outcome(fight.replacing(combatant.evolve(sheet=sheet)), (event,))
