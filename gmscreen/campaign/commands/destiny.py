"""`destiny NAME USE`, after the roll or with none, and `story end`."""

import re
from random import Random
from typing import NamedTuple

from gmscreen.campaign.characters import destiny, library
from gmscreen.campaign.commands import names
from gmscreen.campaign.commands.acting import KEYWORDS
from gmscreen.campaign.commands.rewarding import END
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.fight.table import Table
from gmscreen.model import bearers
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, COMBATANT
from gmscreen.rules.dice import DiceSource, Expression, Purpose, RandomDice, Roll, read_faces
from gmscreen.rules.dice.sources import FREE_ROLL, roll_faces
from gmscreen.rules.fields import Choice, choose, whole_number
from gmscreen.text import Bilingual, UserError, fold, msg

_SPANISH = {
    **{"bonus": "bonificación", "turn": "convierte", "steady": "anula", "hinder": "estorba"},
    **{"all": "todos", "five": "cinco", "succeed": "éxito", "foil": "frustra", "glory": "gloria"},
    **{"cancel": "cancela", "escape": "escapa", "recover": "recupera", "action": "acción"},
    **{"armour": "armadura", "detail": "detalle", "twist": "giro", "influence": "influencia"},
}
_DICE = re.compile(rf"(.+) ({'|'.join((*KEYWORDS['dice'], 'total'))}) ([0-9,; -]+)", re.IGNORECASE)


class _Named(NamedTuple):
    key: Key
    name: str


def use(table: Table, text: str) -> Done:
    campaign = table.campaign
    typed = _DICE.fullmatch(text)
    everyone = _everyone(campaign)

    def find(name: str) -> _Named:
        unknown = msg("Nobody in the party or the library is called “{name}”.", name=name)
        return names.find(name, everyone, unknown)

    if not text:
        raise UserError(msg("Say who: a combatant's name is missing."))
    found, words = names.take((typed[1] if typed else text).split(), find, lambda _: True)
    uses = {each.id: each for each in reversed(destiny.uses(campaign, found.key))}
    wanted = fold(" ".join(words))
    wanted = next((key for key, word in _SPANISH.items() if fold(word) == wanted), wanted)
    if not wanted or not uses or (wanted in _SPANISH and wanted not in uses):
        if not uses:
            raise UserError(msg("{name} has nothing to spend now.", name=found.name))
        known = tuple(Bilingual(key, _SPANISH.get(key, key)) for key in reversed(uses))
        raise UserError(msg("{name} can now choose: {uses}.", name=found.name, uses=known))
    chosen = uses[choose(wanted, (Choice(u.id, u.label) for u in uses.values()), msg("Destiny"))]
    if typed:
        is_total = typed[2].lower() == "total"
        total = whole_number(typed[3], msg("Total"), -999, 999) if is_total else None
        others = table.dice or RandomDice(Random(campaign.chance.getrandbits(64)))
        first = _First(total, () if is_total else read_faces(typed[3]), others)
        return chosen.run(campaign, first)
    if chosen.needs_total:
        raise UserError(msg("That roll was typed as a total, so add the new one, as in: total 19"))
    return chosen.run(campaign, table.dice)


def story(table: Table, text: str) -> Done:
    if fold(text) not in END:
        raise UserError(msg("Type “story end” to return the spent destiny points."))
    return destiny.end_story(table.campaign)


def _everyone(campaign: Campaign) -> list[_Named]:
    """Those in play, and then those of the library whose names they don't have."""
    scene = campaign.scene
    riding = bearers.within(campaign, scene, campaign.get(*scene)) if scene else ()
    here = [_Named(key, each.name) for key, each in riding]
    taken = {fold(each.name) for each in here}
    seated = (c for c in campaign.fight.in_order() if fold(c.name) not in taken)
    here += [_Named((COMBATANT, each.id), each.name) for each in seated]
    taken = {fold(each.name) for each in here}
    away = (each for each in library.shelved(campaign) if fold(each.name) not in taken)
    return here + [_Named((CHARACTER, each.id), each.name) for each in away]


class _First:
    """What was typed is for the first dice that are needed. The `others` roll any that follow."""

    def __init__(self, total: int | None, faces: tuple[int, ...], others: DiceSource) -> None:
        self._total, self._faces, self._others = total, faces, others

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        total, faces, self._total, self._faces = self._total, self._faces, None, ()
        if total is not None:
            return Roll(total, origin="total")
        return roll_faces(expression, faces) if faces else self._others.roll(expression, purpose)

    def waive_rest(self) -> None:
        pass
