"""Which games and features a campaign is for, and so what the window shows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gmscreen.rules.features import OPTIONAL
from gmscreen.rules.fields import Choice
from gmscreen.rules.registry import GAMES
from gmscreen.text import Message

# All that a GM can choose, in the order in which it is shown and saved.
CHOICES = (*(Choice(key, game.NAME) for key, game in GAMES.items()), *OPTIONAL)


@dataclass(frozen=True)
class Scope:
    """Some ids of `CHOICES`, and `offered`: those, and the features that the games bring."""

    chosen: tuple[str, ...]
    offered: frozenset[str]

    @classmethod
    def of(cls, ids: Iterable[str]) -> Self:
        """Ids that are no choice are left out."""
        wanted = set(ids)
        chosen = tuple(choice.id for choice in CHOICES if choice.id in wanted)
        brought = (GAMES[key].OFFERS for key in chosen if key in GAMES)
        return cls(chosen, frozenset(chosen).union(*brought))

    @property
    def games(self) -> tuple[str, ...]:
        """The first is the default."""
        return tuple(key for key in self.chosen if key in GAMES)

    def games_with(self, feature: str) -> tuple[str, ...]:
        return tuple(key for key in self.games if feature in GAMES[key].OFFERS)

    def has(self, need: str) -> bool:
        """Whether it has a game or a feature. What needs nothing gives ""."""
        return not need or need in self.offered

    def with_(self, needs: Iterable[str]) -> Self:
        lacking = [need for need in needs if not self.has(need)]
        return self.of((*self.chosen, *lacking)) if lacking else self

    def game_choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(key, GAMES[key].SHORT_NAME) for key in self.games)

    def fitted(self, hint: Message) -> Message:
        """The hint with these games' rolls, if it gives some as `example_rolls`."""
        if "example_rolls" not in hint.params:
            return hint
        rolls = tuple(GAMES[key].EXAMPLE_ROLL for key in self.games)
        return replace(hint, params={**hint.params, "example_rolls": rolls})


EVERYTHING = Scope.of(choice.id for choice in CHOICES)
