"""The report of a roll that changes nothing, worded alike in every game."""

from gmscreen.rules.dice import Verdict
from gmscreen.rules.events import Event, Working
from gmscreen.text import msg


def check_event(
    name: str,
    working: Working,
    difficulty: int | None = None,
    verdict: Verdict | None = None,
    combatant_id: str | None = None,
    *,
    or_less: bool = False,
) -> Event:
    about = (combatant_id,) if combatant_id else ()
    message = msg("{name}, {roll}: {total}", name=name, roll=working.label, total=working.total)
    if difficulty is None or verdict is None:
        return Event(message, (working,), about=about)
    if or_less:
        message = msg(
            "{what}, needing {target} or less: {result}",
            what=message,
            target=difficulty,
            result=verdict.label,
        )
    else:
        message = msg(
            "{what} against {difficulty}, {result}",
            what=message,
            difficulty=difficulty,
            result=verdict.label,
        )
    return Event(message, (working,), "good" if verdict.success else "plain", about)
