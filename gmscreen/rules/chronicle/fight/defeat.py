"""The victor's choice of what becomes of the defeated."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.conditions import CAPTIVE, UNCONSCIOUS
from gmscreen.rules.chronicle.fight import offers
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.chronicle.tourney.state import IN_A_MELEE
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request, helpless
from gmscreen.rules.combat.health import DEAD, with_sheet
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg

DEATH, MERCY = "death", "mercy"
FATES = (
    Choice(DEATH, msg("Kill")),
    Choice(CAPTIVE, msg("Capture")),
    Choice(UNCONSCIOUS, msg("Knock out")),
    Choice(MERCY, msg("Spare")),
)
DEFAULT_FATE = CAPTIVE


def is_at_mercy(combatant: Combatant) -> bool:
    """Losing an argument is a defeat too, but it puts no life in the victor's hands."""
    sheet = sheet_of(combatant)
    if helpless.is_under(combatant, helpless.SURRENDERED):
        return health.state(sheet) is not DEAD
    return sheet.health_left == 0 and health.state(sheet) is health.DEFEATED


def is_barred(fate: str, victor: Combatant) -> bool:
    return fate == DEATH and IN_A_MELEE in victor.memo


def give_up(fight: Fight, request: Request, context: Context) -> Outcome:
    """Yielding puts them in the hands of the foe to whom they yield."""
    assert request.target
    loser, victor = fight.combatants[request.actor], fight.combatants[request.target]
    fight = fight.replacing(loser.under(Condition(id=helpless.SURRENDERED.id)))
    fight = offers.opened(fight, Offer(loser.id, victor.id, loser.sheet.harm.damage, 0))
    message = msg("{name} yields to {target}", name=loser.name, target=victor.name)
    return Outcome(fight, (Event(message, tone="grave", about=(loser.id, victor.id)),))


def choices(offer: Offer, fight: Fight) -> Iterator[tuple[Text, Request]]:
    victim, victor = fight.combatants[offer.victim], fight.combatants.get(offer.victor)
    if victor and is_at_mercy(victim):
        for fate in (each for each in FATES if not is_barred(each.id, victor)):
            label = labelled(fate.label, victim.name)
            yield label, Request(victor.id, "fate", victim.id, options={"fate": fate.id})


def decide(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    victor, victim = fight.combatants[request.actor], fight.combatants[request.target]
    fate = request.text("fate", DEFAULT_FATE)
    names = {"victor": victor.name, "target": victim.name}
    if fate == DEATH:
        sheet = sheet_of(victim)
        killed = sheet.harmed(damage=sheet.value("health"), dead=True)
        message = msg("{victor} kills {target}", **names)
        outcome = with_sheet(fight, victim.id, killed, message, context.system)
        about = (victor.id, victim.id)
        return outcome._replace(events=tuple(e._replace(about=about) for e in outcome.events))
    message = {
        CAPTIVE: msg("{victor} captures {target}", **names),
        UNCONSCIOUS: msg("{victor} knocks {target} out", **names),
        MERCY: msg("{victor} spares {target}", **names),
    }[fate]
    if fate != MERCY:
        fight = fight.replacing(victim.under(Condition(id=fate)))
    return Outcome(fight, (Event(message, about=(victor.id, victim.id)),))
