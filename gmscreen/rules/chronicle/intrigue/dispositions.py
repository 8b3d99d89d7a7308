"""How one participant regards another: where that starts, what it modifies and how it moves."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.abilities import dispositions
from gmscreen.rules.chronicle.intrigue import memos
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE, exchange
from gmscreen.rules.chronicle.intrigue.techniques import TABLE
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Outcome
from gmscreen.rules.combat.combatant import Regard
from gmscreen.rules.events import Event, Modifier, total_of
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Message, fold, msg

AFFECTIONATE, FRIENDLY, AMIABLE, DISLIKE, UNFRIENDLY, MALICIOUS = 1, 2, 3, 5, 6, 7
BETTER, WORSE = -1, +1
_NO_REGARD = Regard()


class Repute(NamedTuple):
    id: str
    name: Bilingual
    steps: int
    words: tuple[str, ...]


@cache
def reputes() -> dict[str, Repute]:
    return {
        key: Repute(key, name_of(row), row["steps"], tuple(map(fold, row.get("words", ()))))
        for key, row in game_table(TABLE)["repute"].items()
    }


def figure(rating: int, column: str) -> int:
    """A rating's `persuasion` or `deception` modifier, or its `discount`."""
    return int(game_table(TABLE)["dispositions"][str(rating)][column])


def named(rating: int) -> Message:
    return msg("{name} ({detail})", name=dispositions()[rating - 1].label, detail=rating)


def clamped(rating: int) -> int:
    return min(max(rating, AFFECTIONATE), MALICIOUS)


def regard_of(holder: Combatant, other_id: str) -> Regard:
    return holder.regards.get(other_id, _NO_REGARD)


def rating(holder: Combatant, other: Combatant) -> int:
    """The one on record, or else the starting one."""
    return regard_of(holder, other.id).disposition or clamped(
        sheet_of(holder).disposition + total_of(starting_steps(holder, other))
    )


def starting_steps(holder: Combatant, other: Combatant) -> tuple[Modifier, ...]:
    """What moves an NPC's usual disposition. Players choose their own."""
    if holder.side == "party":
        return ()
    sheet, steps = sheet_of(other), regard_of(holder, other.id).steps
    known = sheet.remembered((Repute,), lambda: _reputation(sheet))
    house = msg("allied house") if steps < 0 else msg("enemy house")
    return (Modifier(house, steps), *known) if steps else known


def _reputation(sheet: ChronicleSheet) -> tuple[Modifier, ...]:
    lines = [fold(line) for line in (*sheet.qualities, *sheet.drawbacks)]
    known = (
        Modifier(each.name, each.steps)
        for each in reputes().values()
        if each.id in sheet.repute or any(line.startswith(each.words) for line in lines)
    )
    return (*known, *sheet.effects("disposition"))


def modifier(speaker: Combatant, target: Combatant, ability: str) -> tuple[Modifier, ...]:
    """What the speaker's own disposition adds to Persuasion or Deception, and what eases that."""
    own = rating(speaker, target)
    parts = [Modifier(dispositions()[own - 1].label, figure(own, ability))]
    for cause, change in sheet_of(speaker).effects("disposition_penalty"):
        if ability == "persuasion" and total_of(parts) < 0:
            parts.append(Modifier(cause, min(-change, -total_of(parts))))
    return tuple(parts)


def with_regard(holder: Combatant, other_id: str, **changes: object) -> Combatant:
    regard = regard_of(holder, other_id).evolve(**changes)
    regards = {**holder.regards, other_id: regard}
    return holder.evolve(regards={key: r for key, r in regards.items() if r != _NO_REGARD})


def set_to(
    fight: Fight, holder_id: str, other_id: str, new: int, fades_to: int | None = None
) -> Outcome:
    holder, other, new = fight.combatants[holder_id], fight.combatants[other_id], clamped(new)
    fades_to = clamped(fades_to) if fades_to is not None and clamped(fades_to) != new else None
    message = msg(
        "Disposition of {name} towards {other}: {disposition}",
        name=holder.name,
        other=other.name,
        disposition=named(new),
    )
    if fades_to:
        message = msg("{what} · {note}", what=message, note=fading(fades_to))
    holder = with_regard(holder, other_id, disposition=new, fades_to=fades_to)
    event = Event(message, about=(holder_id, other_id), secret=holder.side != "party")
    return Outcome(fight.replacing(holder), (event,))


def fading(fades_to: int) -> Message:
    return msg("a step a day, until it is {disposition}", disposition=named(fades_to))


def moved(fight: Fight, holder_id: str, other_id: str, steps: int) -> Outcome:
    """So many steps worse, or better if below 0. Whatever it is fading to moves as far."""
    holder = fight.combatants[holder_id]
    now, goal = rating(holder, fight.combatants[other_id]), regard_of(holder, other_id).fades_to
    return set_to(fight, holder_id, other_id, now + steps, goal and goal + steps)


def forced(fight: Fight, holder_id: str, other_id: str, step: int) -> Outcome:
    """A step that its holder can't undo at the start of the next exchange."""
    key = memos.FORCED[step] + other_id
    fight = fight.replacing(memos.noting(fight.combatants[holder_id], key, exchange(fight)))
    return moved(fight, holder_id, other_id, step)


def against_shift(fight: Fight, holder: Combatant, other: Combatant, steps: int) -> Message | None:
    """The rule against someone moving their own disposition, once they have chosen it."""
    now, names = fight.tracker.round, {"name": holder.name, "other": other.name}
    if fight.tracker.scene != INTRIGUE or now < 2 or not steps:
        return None
    if steps > 0 and memos.of(holder, memos.BEATEN_BY + other.id) >= now - 1:
        return msg(
            "{other} has just beaten the defence of {name}, who can't think worse of them.", **names
        )
    if memos.of(holder, memos.FORCED[BETTER if steps > 0 else WORSE] + other.id) >= now - 1:
        return msg("{name} can't undo the step that {other} has just forced.", **names)
    if abs(steps) > 1 or memos.of(holder, memos.SHIFTED + other.id) == now:
        return msg("A disposition shifts by one step an exchange.")
    return None


def chosen(fight: Fight, holder_id: str, other_id: str, new: int) -> Outcome:
    """Sets a disposition as its holder or the GM wishes, with a warning if a shift couldn't."""
    holder, other = fight.combatants[holder_id], fight.combatants[other_id]
    broken = against_shift(fight, holder, other, new - rating(holder, other))
    if new != rating(holder, other):
        fight = fight.replacing(memos.noting(holder, memos.SHIFTED + other_id, fight.tracker.round))
    return set_to(fight, holder_id, other_id, new)._replace(warnings=(broken,) if broken else ())
