"""A shot's distance and cover, which hold for the next at that target until either moves."""

from gmscreen.rules.chronicle.fight.defence import COVER
from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.fields import FieldValue

# The options of a request. With a colon and the target's id, each is a key of the shooter's memo.
DISTANCE, BEHIND = "distance", "cover"
_COVER_OF = {bonus: key for key, bonus in COVER.items()}


def as_last_time(shooter: Combatant, request: Request) -> Request:
    """The request with the distance and the cover that it leaves unsaid."""
    distance = shooter.memo.get(f"{DISTANCE}:{request.target}")
    cover = shooter.memo.get(f"{BEHIND}:{request.target}")
    if not (distance or cover):
        return request
    usual: dict[str, FieldValue] = {
        DISTANCE: distance or 0,
        BEHIND: _COVER_OF.get(cover or 0, "none"),
    }
    return request._replace(options={**usual, **request.options})


def noted(shooter: Combatant, request: Request) -> Combatant:
    request = as_last_time(shooter, request)
    said = {DISTANCE: request.number(DISTANCE), BEHIND: COVER.get(request.text(BEHIND), 0)}
    return shooter.remembering(**{f"{key}:{request.target}": n for key, n in said.items()})


def forgotten(fight: Fight, mover_id: str) -> Fight:
    """Without what was known of the shots by, and at, someone who moves."""
    for each in list(fight.combatants.values()):
        aim = "" if each.id == mover_id else mover_id
        stale = (f"{DISTANCE}:{aim}", f"{BEHIND}:{aim}")
        gone = [key for key in each.memo if (key in stale if aim else key.startswith(stale))]
        if gone:
            memo = {key: n for key, n in each.memo.items() if key not in gone}
            fight = fight.replacing(each.evolve(memo=memo))
    return fight
