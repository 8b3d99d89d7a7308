"""Typing that the file would not take. It is still on screen, so a rescue takes it along."""

from collections.abc import Callable, Hashable

from gmscreen.model.records import Changes, Key
from gmscreen.rules.values import Value


class UnsavedTyping:
    def __init__(self) -> None:
        self._by_box: dict[Hashable, Changes] = {}

    def __bool__(self) -> bool:
        return bool(self._by_box)

    def keep(self, box: Hashable, changes: Changes) -> None:
        self._by_box[box] = changes

    def clear(self) -> None:
        self._by_box.clear()

    def together(self, saved: Callable[[Key], Value | None]) -> Changes:
        """Each edit was made to the saved record, so it brings only the fields that it changed."""
        merged: dict[Key, Value | None] = {}
        for changes in self._by_box.values():
            for key, value in changes.items():
                before, so_far = saved(key), merged.get(key)
                if value and before and so_far:
                    edited = {name: new for name, new in value if new != getattr(before, name)}
                    merged[key] = so_far.evolve(**edited)
                else:
                    merged[key] = value
        return merged
