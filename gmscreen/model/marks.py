"""What a step adds to the campaign's story, whichever operation makes it."""

from collections.abc import Iterator
from typing import cast

from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import CHARACTER, COMBATANT, DELVE, DUNGEON, ONLY, TRACKER
from gmscreen.rules.board.delve import Delve
from gmscreen.rules.board.dungeon import SECRET_DOOR, TRAP, TREASURE
from gmscreen.rules.combat import Combatant, Severity, Tracker
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.events import Happening, Mark
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import labelled, msg

_FINDS = {TREASURE: msg("Treasure"), TRAP: msg("Trap"), SECRET_DOOR: msg("Secret door")}


def marks_of(records: Records, changes: Changes, *, is_play: bool) -> tuple[Mark, ...]:
    """The marks of changes that are about to be saved. Outside play, only health leaves any."""
    seated = records.all(COMBATANT)
    changed = {key: new for (kind, key), new in changes.items() if kind is COMBATANT}
    everyone = [cast(Combatant, each) for each in {**seated, **changed}.values() if each]
    pairs = [(seated.get(c.id), c) for c in everyone if c.id in changed]
    marks: list[Mark] = []
    before = records.all(TRACKER).get(ONLY) or Tracker()
    after = cast(Tracker, changes.get((TRACKER, ONLY)) or before)
    if is_play:
        begins = after.round > 0 and (not before.round or before.scene != after.scene)
        marks += _in_dungeons(records, changes)
        marks += [Mark("fight", id="" if after.scene == FIGHT else after.scene)] * begins
        marks += (_of("joined", c) for c in everyone if begins and c.side == "party")
        marks += (_of(what, new) for old, new in pairs if (what := _meeting(old, new)))
    befell = [(what, new) for old, new in pairs if old and (what := _fate(old, new))]
    if after.scene != FIGHT:  # it tells its own outcome when it ends
        befell = [(what, who) for what, who in befell if what != "fell"]
    worth = _worth(everyone) if befell else 0
    marks += (_of(what, c)._replace(game=c.sheet.system, worth=worth) for what, c in befell)
    marks += _away(records, changes, but={c.character_id for _, c in befell})
    return tuple(marks)


def _of(what: Happening, combatant: Combatant) -> Mark:
    return Mark(what, combatant.name, combatant.character_id or "", combatant.id)


def _meeting(old: Combatant | None, new: Combatant) -> Happening | None:
    if new.side == "party":
        return None if old and old.side == "party" else "joined"
    was_known = bool(old and old.sighting)
    if new.sighting:
        return None if was_known else "met"
    return "unmet" if was_known and new.hidden else None


def _severity(person: Combatant | Character) -> Severity:
    return SYSTEMS[person.sheet.system].health.state(person.sheet).severity


def _fate(old: Combatant | Character, new: Combatant | Character) -> Happening | None:
    if old.sheet.harm == new.sheet.harm:
        return None
    before, after = _severity(old), _severity(new)
    if (before == Severity.DEAD) != (after == Severity.DEAD):
        return "died" if after == Severity.DEAD else "rose"
    return "fell" if before < Severity.DOWN <= after else None


def _worth(everyone: list[Combatant]) -> int:
    """The experience that the fight has earned so far, unless its game tallies the slain."""
    system = SYSTEMS[everyone[0].sheet.system]
    if system.board:
        return 0
    beaten = [c.sheet for c in everyone if c.side == "enemy" and _severity(c) >= Severity.DOWN]
    players = sum(c.side == "party" for c in everyone)
    return system.advancement.award(beaten, max(players, 1)).each if beaten else 0


def _away(records: Records, changes: Changes, but: set[str | None]) -> Iterator[Mark]:
    """Deaths away from the table. Of thousands changed at once, the unhurt are not read again."""
    for (kind, key), new in changes.items():
        if kind is CHARACTER and isinstance(new, Character) and key not in but:
            old = (len(changes) == 1 or new.sheet.harm.is_bodily) and records.get(CHARACTER, key)
            if old and (what := _fate(old, new)) in ("died", "rose"):
                yield Mark(what, new.name, key, key)


def _in_dungeons(records: Records, changes: Changes) -> Iterator[Mark]:
    delves = [new for (kind, _), new in changes.items() if kind is DELVE and isinstance(new, Delve)]
    for new in sorted(delves, key=lambda delve: delve.is_on_table):
        old = records.get(DELVE, new.id)
        if new.state != (old.state if old else "left") and (
            dungeon := records.get(DUNGEON, new.id)
        ):
            yield Mark(new.state, dungeon.name, new.id)
        for find in new.finds[len(old.finds) if old else 0 :]:
            if label := _FINDS.get(find.symbol):
                yield Mark("found", labelled(label, find.what) if find.what else label)
