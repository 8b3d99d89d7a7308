"""The archery contest."""

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.tourneys.step import Step
from gmscreen.rules.chronicle.tourney import archery
from gmscreen.rules.chronicle.tourney.state import Contest
from gmscreen.rules.events import Event
from gmscreen.text import UserError, msg

# Settling stops here, for archers so poor that none of them can ever hit.
_MOST_ENDS_AT_ONCE = 60


def shoot(campaign: Campaign, dice: Dice, tourney_id: str, *, to_the_end: bool = False) -> Done:
    """One end, or as many as it takes. If all miss they all stay, and the butts come closer."""
    step = Step(campaign, dice, tourney_id, "archery")
    archers = [each for each in step.contenders() if each.id not in step.tourney.missed]
    if not step.tourney.has_begun("archery"):
        step.announce()
    for _ in range(_MOST_ENDS_AT_ONCE if to_the_end else 1):
        tourney = step.tourney
        missed, events = archery.shoot(archers, tourney.distance, step.context)
        step.events += events
        if len(missed) == len(archers):
            step.events.append(Event(msg("All miss, so all shoot again.")))
            step.tourney = tourney.evolve(
                ends=tourney.ends + 1, distance=max(tourney.distance - 1, 0)
            )
            continue
        out = dict.fromkeys(missed, archery.difficulty(tourney.distance))
        step.tourney = tourney.evolve(
            ends=tourney.ends + 1, distance=tourney.distance + 1, missed=tourney.missed | out
        )
        archers = [each for each in archers if each.id not in out]
        if len(archers) == 1:
            step.crown(archers[0].id)
            break
    return step.save(msg("Shoot at the butts"))


def name_winner(campaign: Campaign, tourney_id: str, contest: Contest, entrant_id: str) -> Done:
    """Ends the melee or the archery by the GM's word."""
    step = Step(campaign, None, tourney_id, contest)
    if contest == "joust" or all(each.id != entrant_id for each in step.contenders()):
        raise UserError(msg("They are not in that contest."))
    step.crown(entrant_id)
    return step.save(step.events[-1].message)
