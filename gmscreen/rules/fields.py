"""Inputs that a game describes, so that forms and commands can serve games they don't know."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from gmscreen.rules.dice import parse
from gmscreen.rules.dice.amounts import amount_dice, has_dice
from gmscreen.rules.dice.notation import MINUS_SIGNS
from gmscreen.text import Text, UserError, fold, labelled, msg, render, suggestion
from gmscreen.text.matching import spellings

FieldValue: TypeAlias = int | bool | str

_YES = ("yes", "si", "true", "1")
_NO = ("no", "false", "0")


class Choice(NamedTuple):
    id: str
    label: Text


class Field(NamedTuple):
    """One input. `value` is its current or proposed value.

    A `combatant` field holds a combatant's id, or "" for nobody. `words` are its names in typed
    commands, English first, then Spanish, then any synonyms. An `amount` is a number or dice.
    A form shows one that `is_rare` only when asked to.
    """

    id: str
    label: Text
    kind: Literal["number", "flag", "choice", "text", "dice", "amount", "combatant"]
    value: FieldValue = 0
    minimum: int = 0
    maximum: int = 99
    choices: tuple[Choice, ...] = ()
    hint: Text = ""
    words: tuple[str, ...] = ()
    is_rare: bool = False

    @property
    def shown(self) -> Text:
        """The value as the GM reads it."""
        return next((each.label for each in self.choices if each.id == self.value), str(self.value))

    def checked(self, value: FieldValue) -> FieldValue:
        """The value, which may still be text as typed, in this field's own type."""
        match self.kind:
            case "amount" if has_dice(str(value)):
                return amount_dice(str(value), self.label, self.minimum, self.maximum).notation()
            case "amount" if not str(value).strip():
                return self.value
            case "number" | "amount":
                return whole_number(value, self.label, self.minimum, self.maximum)
            case "flag":
                return self._flag(value)
            case "choice":
                return choose(str(value), self.choices, self.label)
            case "dice":
                return parse(str(value)).notation()
            case _:
                return str(value).strip()

    def _flag(self, value: FieldValue) -> bool:
        if (word := fold(str(value))) not in _YES + _NO:
            raise UserError(msg("{field} is yes or no, not “{text}”.", field=self.label, text=word))
        return word in _YES


MODIFIER = Field("modifier", msg("Modifier"), "number", 0, -99, words=("modifier", "modificador"))


def titled(field: Field) -> tuple[Choice, ...]:
    """Its choices, each with the field's name, for a list that has no label beside it."""
    return tuple(Choice(each.id, labelled(field.label, each.label)) for each in field.choices)


def whole_number(value: FieldValue, label: Text, minimum: int, maximum: int) -> int:
    text = str(value).translate(MINUS_SIGNS).strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", text) or not minimum <= int(text) <= maximum:
        raise UserError(
            msg(
                "{field} must be a whole number from {low} to {high}, not “{text}”.",
                field=label,
                low=minimum,
                high=maximum,
                text=text[:40],
            )
        )
    return int(text)


def choose(typed: str, choices: Iterable[Choice], what: Text) -> str:
    """The id of the choice that is named in either language, whole or by its beginning."""
    choices = tuple(choices)
    if any(choice.id == typed for choice in choices):
        return typed
    wanted = fold(typed)
    names = [(choice, (fold(choice.id), *spellings(choice.label))) for choice in choices]
    if exact := [choice for choice, known in names if wanted in known]:
        return exact[0].id
    begun = [c for c, known in names if wanted and any(n.startswith(wanted) for n in known)]
    labels = tuple(dict.fromkeys(choice.label for choice in begun))
    if len(labels) == 1:
        return begun[0].id
    if labels:
        raise UserError(msg("“{text}” could be {names}.", text=typed, names=labels))
    problem = msg("{field}: “{text}” is not one of the choices.", field=what, text=typed)
    raise UserError(suggestion(problem, typed, (render(choice.label) for choice in choices)))
