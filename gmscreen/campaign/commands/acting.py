"""`attack TARGET …` and `act ACTION …`, in the words that the fight's game supplies."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from gmscreen.campaign.commands import names
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import MAX_AMOUNT, Table
from gmscreen.rules.combat import Action, Request, RuleBreach
from gmscreen.rules.dice import DiceSource, Expression, Purpose, Roll, TypedDice, read_faces
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.fields import Field, FieldValue, choose
from gmscreen.text import Text, UserError, fold, msg, suggestion

# English first, then Spanish.
KEYWORDS = {
    "with": ("with", "con"),
    "by": ("by", "por"),
    "dice": ("dice", "dados"),
    "total": ("total", "total"),
    "damage": ("damage", "daño"),
    "anyway": ("anyway", "igualmente"),
}
_KEYWORD_IDS = {fold(word): key for key, words in KEYWORDS.items() for word in words}


@contextmanager
def offering_anyway() -> Iterator[None]:
    """Adds to a rule's refusal how to overrule it."""
    try:
        yield
    except RuleBreach as breach:
        message = msg("{rule} To overrule that, add “anyway”.", rule=breach.message)
        raise RuleBreach(message) from None


def without_anyway(text: str) -> tuple[str, bool]:
    """The text less a last word “anyway”, and whether it had one."""
    rest, _, last = text.rpartition(" ")
    return (rest, True) if fold(last) in KEYWORDS["anyway"] else (text, False)


def strikes(table: Table) -> list[Action]:
    return [a for a in table.campaign.system.actions.actions() if a.kind == "strike"]


def option_fields(table: Table, actions: Sequence[Action]) -> list[Field]:
    """Every option that these actions can have, whoever acts and with whatever weapon."""
    rules, fight = table.campaign.system.actions, table.fight
    actors = {
        weapon.label: (c.id, weapon.id) for c in fight.in_order() for weapon in rules.weapons(c)
    }
    once_each = {
        field.words: field
        for action in actions
        for actor, weapon in actors.values()
        for field in rules.parameters(fight, Request(actor, action.id, None, weapon, force=True))
    }
    return list(once_each.values())


def attack(table: Table, text: str) -> Done:
    if not strikes(table):
        raise UserError(msg("There are no attacks in this scene. Type “fight” to make it one."))
    return _Sentence(table, strikes(table), text.split()).run()


def act(table: Table, text: str) -> Done:
    word, *rest = text.split() or [""]
    actions = {fold(w): a for a in table.campaign.system.actions.actions() for w in a.words}
    if fold(word) not in actions:
        game = table.campaign.game
        for scene_id in (game.scene.id, *(other.id for other in game.other_scenes)):
            rules = game.for_scene(scene_id)
            if any(fold(word) in map(fold, action.words) for action in rules.actions.actions()):
                raise UserError(
                    msg(
                        "“{word}” is for another kind of scene: {scene}.",
                        word=word,
                        scene=rules.scene.name,
                    )
                )
        problem = msg("“{word}” is not an action of this game.", word=word)
        raise UserError(suggestion(problem, word, (w for a in actions.values() for w in a.words)))
    if actions[fold(word)].powers:
        raise UserError(msg("Say which spell, as in: cast sleep on Goblin 1, Goblin 2"))
    return _Sentence(table, [actions[fold(word)]], rest).run()


class _Sentence:
    """Reads a target and clauses in any order. The first of `actions` is the default."""

    def __init__(self, table: Table, actions: Sequence[Action], words: list[str]) -> None:
        self._table = table
        self._action = actions[0]
        self._styles = {fold(word): action for action in actions for word in action.words}
        self._fields = {fold(w): f for f in option_fields(table, actions) for w in f.words}
        self._clauses: dict[str, str] = {}
        self._options: dict[str, str] = {}
        self._target = None
        if self._action.target != "none":
            self._target, words = self._take_combatant(words)
        while words:
            words = self._clause(words[0], words[1:])

    def run(self) -> Done:
        request, dice = self._request(), self._dice()
        with offering_anyway():
            done = Table(self._table.campaign, dice, self._table.rolls).act(request)
        if "damage" in dice.unused_totals:
            warning = msg("No damage is rolled here, so the typed damage was not used.")
            return done._replace(warnings=(*done.warnings, warning))
        return done

    def _is_clause(self, words: Sequence[str]) -> bool:
        word = fold(words[0]) if words else None
        return not words or word in _KEYWORD_IDS or word in self._styles or word in self._fields

    def _take_combatant(self, words: list[str]) -> tuple[str, list[str]]:
        find = partial(names.combatant, fight=self._table.fight)
        try:
            found, rest = names.take(words, find, self._is_clause)
        except UserError:
            # A misspelt clause after a good name is the likelier mistake, and is reported next.
            found, rest = names.take(words, find, lambda rest: not rest or not rest[0].isdigit())
        return found.id, rest

    def _clause(self, word: str, rest: list[str]) -> list[str]:
        folded = fold(word)
        if folded in self._styles:
            self._note(self._clauses, "style", word, word)
            self._action = self._styles[folded]
            return rest
        field = self._fields.get(folded)
        key = field.id if field else _KEYWORD_IDS.get(folded)
        if key is None:
            problem = msg("“{word}” is not understood here.", word=word)
            raise UserError(
                suggestion(problem, word, (*_KEYWORD_IDS, *self._styles, *self._fields))
            )
        if key == "anyway" or (field and field.kind == "flag"):
            value = "yes"
        elif key == "by" or (field and field.kind == "combatant"):
            value, rest = self._take_combatant(rest)
        else:
            value, rest = self._take_value(word, rest, numeric=_is_numeric(key, field))
        self._note(self._options if field else self._clauses, key, value, word)
        return rest

    def _take_value(self, word: str, rest: list[str], *, numeric: bool) -> tuple[str, list[str]]:
        if not rest:
            raise UserError(msg("Something is missing after “{word}”.", word=word))
        length = 1
        while length < len(rest) and (
            re.fullmatch(r"[0-9,;]+", rest[length])
            if numeric
            else not self._is_clause(rest[length:])
        ):
            length += 1
        return " ".join(rest[:length]), rest[length:]

    def _note(self, notes: dict[str, str], key: str, value: str, word: str) -> None:
        if key in notes:
            raise UserError(msg("“{word}” repeats or contradicts an earlier word.", word=word))
        notes[key] = value

    def _request(self) -> Request:
        fight, rules = self._table.fight, self._table.campaign.system.actions
        actor = fight.combatants.get(self._clauses.get("by", "")) or fight.active
        if actor is None:
            raise UserError(msg("It is nobody's turn. Start the fight, or add “by NAME”."))
        weapon = ""
        if "with" in self._clauses:
            weapon = choose(self._clauses["with"], rules.weapons(actor), msg("Weapon"))
        request = Request(actor.id, self._action.id, self._target, weapon)
        fields = {field.id: field for field in rules.parameters(fight, request)}
        options: dict[str, FieldValue] = {}
        for key, typed in self._options.items():
            if key not in fields:
                label = next(field.label for field in self._fields.values() if field.id == key)
                raise UserError(
                    msg("{field} does not apply to this action and weapon.", field=label)
                )
            field = fields[key]
            if field.kind == "number":
                options[key] = self._number(typed, field.label, field.minimum, field.maximum)
            else:
                options[key] = field.checked(typed)
        return request._replace(options=options, force="anyway" in self._clauses)

    def _number(self, typed: str, label: Text, minimum: int, maximum: int) -> int:
        self._table, number = amounts.taken(self._table, typed, label, minimum, maximum)
        return number

    def _dice(self) -> TypedDice:
        others = self._table.context.dice
        totals = {}
        if "total" in self._clauses:
            totals["attack"] = self._number(self._clauses["total"], msg("Total"), -999, MAX_AMOUNT)
            others = _NoDamageRoll(others)
        if "damage" in self._clauses:
            totals["damage"] = self._number(self._clauses["damage"], msg("Damage"), 0, MAX_AMOUNT)
        faces = read_faces(self._clauses["dice"]) if "dice" in self._clauses else ()
        return TypedDice(faces, totals, others)


def _is_numeric(key: str, field: Field | None) -> bool:
    return field.kind == "number" if field else key != "with"


class _NoDamageRoll:
    """Whoever types the attack's total is using real dice, so the damage is theirs to give too."""

    def __init__(self, others: DiceSource) -> None:
        self._others = others

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        if purpose.id == "damage":
            raise UserError(
                msg("That total hits, so give the damage too, as in: total 17 damage 9")
            )
        return self._others.roll(expression, purpose)

    def waive_rest(self) -> None:
        pass
