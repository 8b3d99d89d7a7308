"""What a combatant can be asked to do."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Fight
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.text import Message, Text, UserError


class Action(NamedTuple):
    """`words` name it in typed commands, English first, then Spanish, then any synonyms.

    A `strike` is a kind of attack, chosen by its word in the `attack` command; the first one that
    a game lists is the plain attack. A `downtime` action is offered when a fight ends, and an
    `ability` on the board's menu of whoever has it. One
    that `is_involuntary`, such as a saving throw, is open even to someone who is asleep.
    It moves the calendar by its `minutes`, for each of its `days` if it has that option.

    The Action panel lists it for those to whom it `applies`, and behind "more" if it `is_rare`.
    One with `powers`, such as spells, takes one of those in place of a weapon.
    One with a `price`, such as a destiny point, is cancelled by a rival who pays the same.
    """

    id: str
    label: Text
    hint: Text
    group: Text
    words: tuple[str, ...]
    target: Literal["none", "foe", "ally", "anyone"] = "none"
    uses_weapon: bool = False
    kind: Literal["strike", "downtime", "ability", "other"] = "other"
    is_involuntary: bool = False
    minutes: int = 0
    is_rare: bool = False
    applies: Callable[[Fight, Combatant], bool] | None = None
    powers: Callable[[Combatant], tuple[Choice, ...]] | None = None
    price: str = ""


class Request(NamedTuple):
    """`weapon` is an id from the game's `weapons`, or "" for the default."""

    actor: str
    action: str
    target: str | None = None
    weapon: str = ""
    options: Mapping[str, FieldValue] = MappingProxyType({})
    force: bool = False

    def number(self, option: str, default: int = 0) -> int:
        return int(self.options.get(option, default))

    def flag(self, option: str) -> bool:
        return bool(self.options.get(option))

    def text(self, option: str, default: str = "") -> str:
        return str(self.options.get(option, default))


class Objection(NamedTuple):
    """A rule that an action would break. The GM can always do it anyway.

    A `mild` one is only about whose turn it is or what the turn has left: a typed command goes
    ahead with a warning.
    """

    rule: Message
    mild: bool = False


class RuleBreach(UserError):
    """Refused by a rule of the game, and possible with `force`."""
