"""Saving throws in a fight. What a failed one does is for the GM to apply."""

from collections.abc import Iterator

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.rules.marca.effects import wards
from gmscreen.rules.marca.progression import save_label, save_names
from gmscreen.rules.marca.sheet import SAVE_PREFIX, sheet_of
from gmscreen.text import Text, msg

DEFAULT_SAVE = "death"
# A save that is owed waits in `Tracker.spent`, so that the offer lapses with the turn.
_OWED = "owed:"


def saving_throw(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    save_id = request.text("against") or proposed_save(fight, actor.id)
    trial = wards.trial(actor, SAVE_PREFIX + save_id).helped_by(request.number("modifier"))
    verdict, working = trial.roll(actor.name, context)
    spent = list(fight.tracker.spent)
    if (entry := _entry(actor.id, save_id)) in spent:
        spent.remove(entry)
        fight = fight.tracking(spent=tuple(spent))
    return Outcome(fight, (check_event(actor.name, working, trial.target, verdict, actor.id),))


def demand(fight: Fight, victim: Combatant, save_id: str) -> Outcome:
    if fight.started:
        fight = fight.tracking(spent=(*fight.tracker.spent, _entry(victim.id, save_id)))
    message = msg("{name} must save against {save}", name=victim.name, save=save_names()[save_id])
    return Outcome(fight, (Event(message, about=(victim.id,)),))


def proposed_save(fight: Fight, actor_id: str) -> str:
    return next((save for victim, save in _owed(fight) if victim.id == actor_id), DEFAULT_SAVE)


def offers(fight: Fight) -> Iterator[tuple[Text, Request]]:
    for victim, save_id in _owed(fight):
        label = msg("{name}, {roll}", name=victim.name, roll=save_label(save_id))
        yield label, Request(victim.id, "save", options={"against": save_id})


def _entry(victim_id: str, save_id: str) -> str:
    return f"{_OWED}{save_id}:{victim_id}"


def _owed(fight: Fight) -> Iterator[tuple[Combatant, str]]:
    for entry in dict.fromkeys(fight.tracker.spent):
        if entry.startswith(_OWED):
            _, save_id, victim_id = entry.split(":", 2)
            victim = fight.combatants.get(victim_id)
            if victim and sheet_of(victim).hit_points > 0:
                yield victim, save_id
