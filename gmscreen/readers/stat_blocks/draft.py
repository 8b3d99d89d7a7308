"""The facts of one block, gathered for its game to make a sheet from."""

from collections.abc import Iterable
from typing import Any, TypeVar

from gmscreen.readers.stat_blocks.facts import NAME, NOTE, REMARK, Fact
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Gear, Sheet
from gmscreen.text import Message, msg, nmsg

S = TypeVar("S", bound=Sheet)
_MOST_REMARKS = 50


class Draft:
    """A fact with a colon in its key can be given once, and the first stands. Others pile up."""

    def __init__(self) -> None:
        self.name = ""
        self.unread: list[str] = []
        self.facts: dict[str, Fact] = {}
        self._piles: dict[str, list[Any]] = {}
        self._remarks: list[Message] = []

    def add(self, facts: Iterable[Fact], text: str) -> None:
        for fact in facts:
            if fact.key == NOTE:
                self.keep(fact.value)
            elif fact.key == REMARK:
                self.remark(fact.value)
            elif fact.key == NAME and not self.name:
                self.name = fact.value
            elif fact.key == NAME:
                self.keep(text)
            elif ":" not in fact.key:
                self._piles.setdefault(fact.key, []).append(fact.value)
            elif fact.key not in self.facts:
                self.facts[fact.key] = fact
            else:
                self.remark(msg("“{text}” repeats a value, and the first stands.", text=text))
                if fact.value != self.facts[fact.key].value:
                    self.keep(text)

    def keep(self, text: str) -> None:
        if text and self.unread[-1:] != [text]:
            self.unread.append(text)

    def keep_stray(self, text: str) -> None:
        """It takes the place of a note that is only its own beginning, before a bracket."""
        if self.unread and text.startswith(f"{self.unread[-1]} ("):
            self.unread.pop()
        self.unread.append(text)

    def remark(self, message: Message) -> None:
        if self._remarks[-1:] != [message]:
            self._remarks.append(message)

    def remarks(self) -> tuple[Message, ...]:
        first, more = self._remarks[:_MOST_REMARKS], len(self._remarks) - _MOST_REMARKS
        if more > 0:
            first.append(nmsg("There is {n} more remark.", "There are {n} more remarks.", more))
        return tuple(first)

    def get(self, key: str, default: Any = None) -> Any:
        return self.facts[key].value if key in self.facts else default

    def of_kind(self, kind: str) -> dict[str, Any]:
        """The values by their ids."""
        facts = (fact for fact in self.facts.values() if fact.kind == kind)
        return {fact.key.partition(":")[2]: fact.value for fact in facts}

    def pile(self, key: str) -> list[Any]:
        return self._piles.get(key, [])

    def worn(self, slot: str) -> tuple[Gear, ...]:
        """The first of the armour or shields that the block names, as only one can be used."""
        items = self.pile(slot)
        for spare in items[1:]:
            if spare[0].name != items[0][0].name:
                self.keep(spare[1])
        return tuple(item for item, _ in items[:1])

    def with_printed_values(self, sheet: S) -> S:
        """Overrides each derived value that is printed otherwise than its formula gives it."""
        sheets = SYSTEMS[sheet.system].sheets
        derived = sheets.derived(sheet)
        # In order, and afresh after each change, as one formula may use another's value.
        for place in range(len(derived)):
            value = derived[place]
            printed = self.facts.get(f"derived:{value.id}")
            if printed and (printed.fixed or printed.value != value.by_formula):
                sheet = sheet.overridden(value.id, printed.value)
                derived = sheets.derived(sheet)
        return sheet
