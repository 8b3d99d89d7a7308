"""What every game's character sheet has: harm, gear and derived values."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import BeforeValidator, Field, NonNegativeInt, SerializeAsAny, ValidationInfo

from gmscreen.rules.fields import Choice
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, msg

T = TypeVar("T")
_MOST_REMEMBERED = 256
MOST_OF_AN_ITEM = 9999

TIERS = (
    Choice("filler", msg("Filler")),
    Choice("secondary", msg("Secondary")),
    Choice("main", msg("Main")),
    Choice("epic", msg("Epic")),
)


class Harm(Value):
    """What a fight has done. Health is kept as damage taken, so that it follows its maximum.

    `marks` holds whatever else a game counts against a character, such as injuries. `temporary`
    hit points are lost before any others, and are never healed. `wear` is what gear has lost, such
    as arrows, which is no hurt and which no healing gives back.
    """

    damage: NonNegativeInt = 0
    dead: bool = False
    marks: dict[str, int] = {}
    temporary: NonNegativeInt = 0
    wear: dict[str, int] = {}

    @property
    def is_bodily(self) -> bool:
        return bool(self.damage or self.dead or self.marks or self.temporary)


class Gear(Value):
    """A weapon, armour or shield. Sheets hold copies, so catalogue edits leave them alone."""

    name: Bilingual


class Item(Gear):
    """A line of an inventory. With a `count` of 0, it has run out."""

    count: Annotated[int, Field(ge=0, le=MOST_OF_AN_ITEM)] = 1
    note: Annotated[str, Field(max_length=200)] = ""

    @property
    def stays_when_out(self) -> bool:
        return False


class Sheet(Value):
    """The base of each game's sheet. `overrides` are the derived values that the GM has fixed."""

    # A slot, unlike a field, is not saved, compared or copied.
    __slots__ = ("_known",)
    if TYPE_CHECKING:
        _known: dict[Hashable, Any]

    system: str
    harm: Harm = Harm()
    overrides: dict[str, int] = {}
    items: tuple[Item, ...] = ()

    def by_formula(self, derived_id: str) -> int:
        """A derived value as the rules give it, whatever the harm. Each game supplies its own."""
        raise KeyError(derived_id)

    def value(self, derived_id: str) -> int:
        try:
            known: int = self._known[derived_id]
        except (AttributeError, KeyError):
            fixed = self.overrides.get(derived_id)
            known = self.by_formula(derived_id) if fixed is None else fixed
            self._memory()[derived_id] = known
        return known

    def remembered(self, key: tuple[Hashable, ...], work_out: Callable[[], T]) -> T:
        """What `work_out` gives, kept for as long as the sheet changes only in its harm.

        `key` must hold all else that the answer depends on, and that includes any harm.
        """
        try:
            answer: T = self._known[key]
        except (AttributeError, KeyError):
            known = self._memory()
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            answer = known[key] = work_out()
        return answer

    def harmed(self, **changes: object) -> Self:
        sheet = self.evolve(harm=self.harm.evolve(**changes))
        object.__setattr__(sheet, "_known", self._memory())
        return sheet

    def afresh(self) -> Self:
        """The sheet without all that play has taken from it for a time."""
        return self.evolve(harm=Harm())

    def soaking(self, amount: int) -> tuple[Self, int]:
        """The sheet once its temporary hit points have taken their part, and the damage left."""
        if soaked := min(amount, self.harm.temporary):
            return self.harmed(temporary=self.harm.temporary - soaked), amount - soaked
        return self, amount

    def overridden(self, derived_id: str, value: int | None) -> Self:
        """Fixes a derived value, or gives it back to its formula when `value` is None."""
        others = {key: fixed for key, fixed in self.overrides.items() if key != derived_id}
        return self.evolve(overrides=others if value is None else {**others, derived_id: value})

    def gear(self, slot: str) -> tuple[Gear, ...]:
        items: tuple[Gear, ...] = getattr(self, slot)
        return items

    def with_gear(self, slot: str, items: tuple[Gear, ...]) -> Self:
        return self.evolve(**{slot: items})

    def without(self, slot: str, place: int) -> Self:
        held = self.gear(slot)
        return self.with_gear(slot, (*held[:place], *held[place + 1 :]))

    def using_up(self, place: int) -> Self:
        """With one fewer on that line of the inventory."""
        item = self.items[place].evolve(count=max(self.items[place].count - 1, 0))
        left = (item,) if item.count or item.stays_when_out else ()
        return self.evolve(items=(*self.items[:place], *left, *self.items[place + 1 :]))

    def _memory(self) -> dict[Hashable, Any]:
        try:
            return self._known
        except AttributeError:
            object.__setattr__(self, "_known", {})
            return self._known


def _of_its_game(data: Any, info: ValidationInfo) -> Any:
    """Validates a sheet as its own game's type. The validation's context is the games, by id."""
    if not isinstance(data, dict):
        return data
    if (game := str(data.get("system"))) not in (info.context or ()):
        raise ValueError(f"system: {game!r}")
    return info.context[game].sheet_type.model_validate(data)  # type: ignore[index]


AnySheet: TypeAlias = Annotated[SerializeAsAny[Sheet], BeforeValidator(_of_its_game)]
