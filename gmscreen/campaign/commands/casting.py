"""`cast SPELL [on A, B] [by NAME] [dice …]`, and `consume ITEM` with the same clauses."""

import re
from collections.abc import Iterator

from gmscreen.campaign.commands import acting, names
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import aiming
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.combat import Combatant, Request
from gmscreen.rules.combat.board_rules import AT
from gmscreen.rules.dice import DiceSource, Expression, Purpose, Roll, TypedDice, read_faces
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.fields import MODIFIER, Choice, choose
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.marca.spells import casting, slots, stock
from gmscreen.rules.marca.spells.catalogue import named, spells_of
from gmscreen.rules.marca.wares import usable
from gmscreen.text import UserError, current_language, fold, msg, render
from gmscreen.text.matching import spellings

ON = ("on", "sobre")
_WORDS = {
    "on": ON,
    "modifier": MODIFIER.words,
    **{key: acting.KEYWORDS[key] for key in ("by", "dice", "anyway")},
}
_CLAUSES = {fold(word): key for key, words in _WORDS.items() for word in words}
_SQUARE = re.compile(r"([0-9]{1,3}) ?, ?([0-9]{1,3})")


def cast(table: Table, text: str) -> Done:
    clauses = _clauses(table, text)
    if not clauses["spell"]:
        raise UserError(msg("Say which spell, as in: cast sleep on Goblin 1, Goblin 2"))
    caster = _caster(table, clauses)
    request = Request(caster.id, casting.ACTION, weapon=_spell(caster, clauses["spell"]))
    return _aimed(table, request, clauses)


def use(table: Table, text: str) -> Done:
    clauses, fight = _clauses(table, text), table.fight
    bearers = [c for c in fight.in_order() if _items(c)]
    user = names.combatant(clauses["by"], fight) if "by" in clauses else fight.active
    if user is None and len(bearers) != 1:
        raise UserError(msg("It is nobody's turn. Start the fight, or add “by NAME”."))
    user = user or bearers[0]
    if not (items := _items(user)):
        raise UserError(msg("{name} has no potion or scroll at hand.", name=user.name))
    if not clauses["spell"]:
        raise UserError(msg("Say which: {names}.", names=tuple(each.label for each in items)))
    request = Request(user.id, "use", weapon=choose(clauses["spell"], items, msg("Item")))
    return _aimed(table, request, clauses)


def _items(user: Combatant) -> list[Choice]:
    held = usable(user.sheet.items) if isinstance(user.sheet, MarcaSheet) else {}
    return [Choice(key, item.name) for key, item in held.items()]


def _aimed(table: Table, request: Request, clauses: dict[str, str]) -> Done:
    campaign = table.campaign
    if "modifier" in clauses:
        request = request._replace(options={"modifier": MODIFIER.checked(clauses["modifier"])})
    chosen: list[str] = []
    if square := _SQUARE.fullmatch(clauses.get("on", "")):
        request = _at(table, request, int(square[1]), int(square[2]))
    elif "on" in clauses:
        chosen = names.combatant_ids(clauses["on"], table.fight)
    request = aiming.completed(campaign, request, chosen)._replace(force="anyway" in clauses)
    faces = read_faces(clauses["dice"]) if "dice" in clauses else ()
    with acting.offering_anyway():
        return Table(campaign, _FacesFirst(faces, table.context.dice), table.rolls).act(request)


def choices(table: Table, typed: str) -> Iterator[str]:
    """Each spell at the table, the active caster's first, and then each with a target."""
    everyone = sorted(table.fight.in_order(), key=lambda each: each is not table.fight.active)
    casters = [c for c in everyone if isinstance(c.sheet, MarcaSheet)]
    spells = dict.fromkeys(render(s.name) for c in casters for s in stock.castable(c))
    yield from spells
    for spell in (name for name in spells if fold(typed).startswith(fold(name))):
        for words in (ON, acting.KEYWORDS["by"]):
            word = words[current_language() == "es"]
            yield from (f"{spell} {word} {each.name}" for each in everyone)


class _FacesFirst(TypedDice):
    """The typed faces go to the first rolls. Those left, such as the foes' saves, are rolled."""

    def __init__(self, faces: tuple[int, ...], rest: DiceSource) -> None:
        super().__init__(faces)
        self._rest = rest

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if self._faces:
            return super().roll(expression, purpose)
        return self._rest.roll(expression, purpose)


def _clauses(table: Table, text: str) -> dict[str, str]:
    """A word that belongs to a name at the table, as in "Will on the Hill", starts no clause."""
    clauses, key = {"spell": ""}, "spell"
    whole = [fold(each.name) for each in table.fight.in_order()]
    for word in text.split():
        so_far = fold(f"{clauses[key].rpartition(',')[2]} {word}")
        if fold(word) in _CLAUSES and not any(
            f"{name} ".startswith(f"{so_far} ") for name in whole
        ):
            key = _CLAUSES[fold(word)]
            if key in clauses:
                raise UserError(msg("“{word}” repeats or contradicts an earlier word.", word=word))
            clauses[key] = ""
        elif key == "anyway":
            raise UserError(msg("“{word}” is not understood here.", word=word))
        else:
            clauses[key] = f"{clauses[key]} {word}".strip()
    return clauses


def _caster(table: Table, clauses: dict[str, str]) -> Combatant:
    """The one named or whose turn it is. Between fights, the only one who has that spell."""
    fight = table.fight
    caster = names.combatant(clauses["by"], fight) if "by" in clauses else fight.active
    if caster is None:
        wanted, everyone = fold(clauses["spell"]), fight.in_order()
        able = [
            each
            for each in everyone
            if isinstance(each.sheet, MarcaSheet)
            if any(n.startswith(wanted) for s in stock.castable(each) for n in spellings(s.name))
        ]
        if len(able) != 1:
            raise UserError(msg("It is nobody's turn. Start the fight, or add “by NAME”."))
        caster = able[0]
    if not isinstance(caster.sheet, MarcaSheet):
        raise UserError(msg("{game} has no spells.", game=table.campaign.game.name))
    return caster


def _spell(caster: Combatant, typed: str) -> str:
    """A whole name comes first, then the beginning of one of their own, and then of any."""
    sheet = sheet_of(caster)
    spells, list_id = spells_of(sheet), slots.calling_of(sheet).list
    theirs = [Choice(each.id, spells[each.id].name) for each in stock.choices(caster)]
    theirs += [Choice(own.id, own.name) for own in sheet.own_spells]
    exact = (each.id for each in theirs if fold(typed) in spellings(each.label))
    if found := next(exact, "") or named(typed, list_id, (each.id for each in theirs)):
        return found
    if any(name.startswith(fold(typed)) for each in theirs for name in spellings(each.label)):
        return choose(typed, theirs, msg("Spell"))
    return choose(typed, (Choice(key, spell.name) for key, spell in spells.items()), msg("Spell"))


def _at(table: Table, request: Request, x: int, y: int) -> Request:
    board = table.campaign.board
    spread = board and not board.is_plain and board.rules.spread_of(table.fight, request)
    if not (board and request.actor in board.tokens and board.dungeon.contains((x, y))):
        raise UserError(msg("The caster and that square must both be on the board."))
    if someone := board.occupants.get((x, y)):
        return request._replace(target=someone.id)
    if not (spread and spread.shape):
        raise UserError(msg("Nobody is on that square, and the spell has no area."))
    return request._replace(target=request.actor, options={**request.options, AT: f"{x},{y}"})
