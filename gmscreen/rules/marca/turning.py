"""Turning undead."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.action_odds import Mean, Odds
from gmscreen.rules.combat.board_rules import CAUGHT, caught_by
from gmscreen.rules.combat.chances import live
from gmscreen.rules.dice import Expression, Pool
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.marca.abilities import TURN_UNDEAD, all_abilities
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.powers import SELF, THE_FIGHT, Effect, Power
from gmscreen.rules.marca.rolls import GM_MODIFIER, roll_with
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.text import Text, UserError, labelled, listing, msg
from gmscreen.text.language import percent

DICE = Pool(2, 6)
MOST_HIT_DICE = 10
LEAST_DIFFERENCE = -2
# What `needed` gives when there is no roll to make.
TURNED, DESTROYED = 0, -1
# In the memo of one who has failed in this fight.
FAILED = "turning_failed"
NO_UNDEAD = msg("There are no undead in sight to turn.")
_ABILITY = all_abilities()[TURN_UNDEAD]
_HIT_DICE = msg("Hit dice affected")
_FLEES = Power(_ABILITY.name, (Effect("condition", "", "fleeing", THE_FIGHT),), range=SELF)
_CRUMBLES = _FLEES._replace(effects=(Effect("slay"),))


def needed(level: int, hit_dice: int) -> int | None:
    """What 2d6 must reach, `TURNED` or `DESTROYED`, or None if it can't be done."""
    place = level - min(hit_dice, MOST_HIT_DICE) - LEAST_DIFFERENCE
    if place < 0:
        return None
    return _ABILITY.chances[place] if place < len(_ABILITY.chances) else DESTROYED


def needed_text(need: int | None) -> Text:
    if need is None:
        return msg("can't be turned")
    return {TURNED: msg("turned, with no roll"), DESTROYED: msg("destroyed, with no roll")}.get(
        need, f"≥{need}"
    )


def undead(fight: Fight, request: Request) -> list[Combatant]:
    """Those who face the cleric and have yet to flee, weakest first."""
    cleric = fight.combatants[request.actor]
    ids = caught_by(request) if CAUGHT in request.options else fight.tracker.order
    foes = (c for c in map(fight.combatants.__getitem__, ids) if c.side != cleric.side)
    there = (c for c in foes if "undead" in sheet_of(c).traits and sheet_of(c).hit_points > 0)
    facing = (c for c in there if not (c.hidden or c.is_neutral or states.having(c, "no_attack")))
    return sorted(facing, key=lambda c: sheet_of(c).rank)


def turn(fight: Fight, request: Request, context: Context) -> Outcome:
    cleric, foes = fight.combatants[request.actor], undead(fight, request)
    if not foes and CAUGHT in request.options and not request.force:
        raise UserError(NO_UNDEAD)
    if not foes:  # the GM knows of undead that no sheet marks as such
        event = from_the_sheet(cleric.name, sheet_of(cleric), context)
        return Outcome(fight, (event._replace(about=(cleric.id,)),))
    needs, total = _needs(cleric, foes), 0
    message: Text = labelled(cleric.name, _ABILITY.name)
    shown: tuple[Working, ...] = ()
    if any(need and need > 0 for need in needs.values()):
        bonus = (Modifier(GM_MODIFIER, request.number("modifier")),)
        shown = (roll_with(cleric.name, _ABILITY.name, DICE, bonus, context),)
        total = shown[0].total
        message = msg("{name}, {roll}: {total}", name=cleric.name, roll=_ABILITY.name, total=total)
    told = msg("{what} ({why})", what=message, why=_table(needs))
    outcome = Outcome(fight, (Event(told, shown, about=(cleric.id,)),))
    if not (able := _overcome(foes, needs, total)):
        context.dice.waive_rest()
        failure = Event(msg("{name} turns none of them", name=cleric.name), about=(cleric.id,))
        failed = cleric.remembering(**{FAILED: 1}) if fight.started else cleric
        return outcome.then(Outcome(fight.replacing(failed), (failure,)))
    count = roll_with(cleric.name, _HIT_DICE, DICE, (), context, purpose_id="count")
    said = msg("{name}, {roll}: {total}", name=cleric.name, roll=_HIT_DICE, total=count.total)
    outcome = outcome.then(Outcome(fight, (Event(said, (count,), "good", (cleric.id,)),)))
    for foe in _affected(able, count.total):
        power = _CRUMBLES if needs[sheet_of(foe).rank] == DESTROYED else _FLEES
        use = applying.Use(power, cleric)
        outcome = outcome.then(applying.apply(outcome.fight, use, [foe.id], context))
    return outcome


def odds(fight: Fight, request: Request) -> Odds:
    foes = undead(fight, request)
    needs = _needs(fight.combatants[request.actor], foes)
    chances: dict[str, float] = dict.fromkeys((foe.id for foe in foes), 0.0)
    rolls, success = list(live(Expression((DICE,))).items()), 0.0
    for total, one in rolls:
        able = _overcome(foes, needs, total + request.number("modifier"))
        success += one * bool(able)
        for count, other in rolls:
            for foe in _affected(able, count):
                chances[foe.id] += one * other
    shares = [labelled(foe.name, percent(chances[foe.id])) for foe in foes[:12]]
    details = (_table(needs), listing(*shares)) if foes else (NO_UNDEAD,)
    return Odds(min(success, 1.0), Mean(msg("Mean turned"), sum(chances.values())), details=details)


def from_the_sheet(name: str, sheet: MarcaSheet, context: Context) -> Event:
    """The two rolls with no undead at the table, and the strongest that they would turn."""
    level, roll = _ABILITY.level_of(sheet), roll_with(name, _ABILITY.name, DICE, (), context)
    needs = ((n, needed(level, n)) for n in range(1, MOST_HIT_DICE + 1))
    reached = [n for n, need in needs if need is not None and roll.total >= need]
    message = msg("{name}, {roll}: {total}", name=name, roll=_ABILITY.name, total=roll.total)
    if not reached:
        return Event(msg("{what} · {note}", what=message, note=msg("turns none")), (roll,))
    count = roll_with(name, _HIT_DICE, DICE, (), context, purpose_id="count")
    note = msg("turns {n} HD of undead, each of up to {most} HD", n=count.total, most=reached[-1])
    return Event(msg("{what} · {note}", what=message, note=note), (roll, count), "good")


def _needs(cleric: Combatant, foes: Sequence[Combatant]) -> dict[int, int | None]:
    level = _ABILITY.level_of(sheet_of(cleric))
    return {rank: needed(level, rank) for rank in Counter(sheet_of(foe).rank for foe in foes)}


def _table(needs: dict[int, int | None]) -> Text:
    kinds = ((msg("{dice} HD", dice=str(rank)), need) for rank, need in needs.items())
    return listing(*(labelled(kind, needed_text(need)) for kind, need in kinds))


def _overcome(
    foes: Sequence[Combatant], needs: dict[int, int | None], total: int
) -> list[Combatant]:
    wanted = ((foe, needs[sheet_of(foe).rank]) for foe in foes)
    return [foe for foe, need in wanted if need is not None and (need <= 0 or total >= need)]


def _affected(able: Sequence[Combatant], hit_dice: int) -> list[Combatant]:
    """At least one, and leftover dice are lost."""
    chosen: list[Combatant] = []
    for foe in able:
        hit_dice -= min(sheet_of(foe).rank, MOST_HIT_DICE)
        if hit_dice >= 0 or not chosen:
            chosen.append(foe)
    return chosen
