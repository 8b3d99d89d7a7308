"""Regeneration, and the rising of one who has fallen and was not burnt."""

from collections.abc import Iterator

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import heal, with_sheet
from gmscreen.rules.dice import Pool
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.marca import health
from gmscreen.rules.marca.effects import states, wards
from gmscreen.rules.marca.rolls import roll_with
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Text, msg

DELAY = 3
RISING_DICE = Pool(2, 6)
_RISES_IN = "rises_in_round"


def at_turn_start(fight: Fight, context: Context) -> Outcome:
    outcome = Outcome(fight)
    for fallen in filter(may_rise, fight.in_order()):
        outcome = outcome.then(_stirring(outcome.fight, fallen, context.rolled_by(fallen.side)))
    active, number = fight.active, fight.tracker.round
    if not (active and (gift := states.having(active, "regenerates"))) or active.sheet.harm.dead:
        return outcome
    amount = min(
        gift.number("regenerates"), active.sheet.harm.damage - active.memo.get(wards.BURNT, 0)
    )
    if amount <= 0 or number < active.memo.get(wards.FIRST_HURT, 1) + DELAY:
        return outcome
    working = Working(gift.label, None, (Modifier("", amount),))
    return outcome.then(heal(outcome.fight, active.id, amount, context, (working,)))


def may_rise(combatant: Combatant) -> bool:
    """Whether they fell in this fight, regenerate, and have not been burnt."""
    sheet, start = combatant.sheet, combatant.harm_at_start
    if not (sheet.harm.dead and states.having(combatant, "regenerates")) or (start and start.dead):
        return False
    return combatant.memo.get(wards.BURNT, 0) < sheet.value("health")


def offers(fight: Fight) -> Iterator[tuple[Text, Request]]:
    for fallen in filter(may_rise, fight.in_order()) if fight.started else ():
        foes = (c for c in fight.in_order() if c.side != fallen.side and sheet_of(c).hit_points > 0)
        if burner := next(foes, None):
            label = msg("Burn the remains of {name}", name=fallen.name)
            yield label, Request(burner.id, "burn", fallen.id)


def burn(fight: Fight, request: Request, context: Context) -> Outcome:
    fallen = fight.combatants[request.target or ""]
    burnt = fallen.remembering(**{wards.BURNT: fallen.sheet.value("health")})
    message = msg("{name} is burnt, and will not rise", name=fallen.name)
    return Outcome(fight.replacing(burnt), (Event(message, about=(fallen.id,)),))


def _stirring(fight: Fight, fallen: Combatant, context: Context) -> Outcome:
    number = fight.tracker.round
    if not (due := fallen.memo.get(_RISES_IN)):
        label = msg("Rounds until it rises")
        working = roll_with(fallen.name, label, RISING_DICE, (), context, purpose_id="duration")
        due = number + working.total
        message = msg("{name} will rise in round {n}, unless burnt", name=fallen.name, n=due)
        event = Event(message, (working,), about=(fallen.id,), secret=True)
        return Outcome(fight.replacing(fallen.remembering(**{_RISES_IN: due})), (event,))
    if number < due:
        return Outcome(fight)
    fight = fight.replacing(fallen.remembering(**{_RISES_IN: 0}))
    risen = health.with_health(sheet_of(fallen), 1)
    return with_sheet(
        fight, fallen.id, risen, msg("{name} rises again", name=fallen.name), context.system
    )
