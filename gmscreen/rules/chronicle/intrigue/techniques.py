"""The seven techniques, and which one a speaker uses unless told."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.abilities import specialty_name
from gmscreen.rules.chronicle.intrigue import memos
from gmscreen.rules.chronicle.intrigue.parts import DECEIT, INTRIGUE, exchange, objective_of
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.values import game_table
from gmscreen.text import Text

TABLE = "chronicle/influence.toml"
# The option of a request, and the key of `Combatant.part` that has the one last used.
TECHNIQUE = "technique"
DECEIVE = "deceive"


class Technique(NamedTuple):
    """`ability` gives its value, and `deception` is its specialty for a speaker who lies.

    With one that `may_act`, a liar can use Act instead.
    """

    id: str
    name: Text
    ability: str
    deception: str
    may_act: bool = False

    @property
    def tag(self) -> str:
        return f"technique:{self.id}"


@cache
def techniques() -> dict[str, Technique]:
    return {
        key: Technique(key, specialty_name("persuasion", key), **row)
        for key, row in game_table(TABLE)["techniques"].items()
    }


def best_technique(sheet: ChronicleSheet) -> Technique:
    def merit(technique: Technique) -> tuple[int, int, bool]:
        dice = sheet.bonus_dice("persuasion", technique.id)
        return dice, sheet.rank(technique.ability), technique.id == "convince"

    return max(techniques().values(), key=merit)


def imposed(fight: Fight, speaker: Combatant, ahead: int = 0) -> Technique | None:
    """The one that they were manipulated into, for this exchange or one so many `ahead`."""
    if memos.of(speaker, memos.MANIPULATED) != exchange(fight) + ahead:
        return None
    return at_place(memos.of(speaker, memos.IMPOSED_TECHNIQUE))


def place_of(technique_id: str) -> int:
    """The number by which a memo holds a technique."""
    return list(techniques()).index(technique_id) + 1


def at_place(place: int) -> Technique:
    return list(techniques().values())[(place - 1) % len(techniques())]


def present(fight: Fight, speaker: Combatant) -> Technique:
    """The one imposed on them, or else their last in an intrigue, or else their best."""
    last = speaker.part.get(TECHNIQUE, "") if fight.tracker.scene == INTRIGUE else ""
    return imposed(fight, speaker) or techniques().get(last) or best_technique(sheet_of(speaker))


def asked(fight: Fight, request: Request) -> Technique:
    named = techniques().get(request.text(TECHNIQUE))
    return named or present(fight, fight.combatants[request.actor])


def is_lie(fight: Fight, request: Request) -> bool:
    """Whether an Influence test is rolled with Deception."""
    speaker = fight.combatants[request.actor]
    by_objective = fight.tracker.scene == INTRIGUE and objective_of(speaker) == DECEIT
    return bool(request.options.get(DECEIVE, by_objective))


def is_immune(target: Combatant, technique: Technique) -> bool:
    return sheet_of(target).amount("immune", technique.tag) > 0
