"""How a game describes its sheet and its tables to panels that serve every game."""

from typing import Literal, NamedTuple

from gmscreen.rules.events import Modifier
from gmscreen.rules.fields import Field
from gmscreen.rules.sheets.sheet import Gear, Sheet
from gmscreen.text import Bilingual, Language, Message, Text, msg, render

MOST_HIGHLIGHTS = 5
MOST_COIN = 999_999


class Derived(NamedTuple):
    """A value with a formula. `formula` has the numbers in it: "Physique 5 × 4"."""

    id: str
    label: Text
    value: int
    formula: Text
    by_formula: int
    overridden: bool
    minimum: int = -99
    maximum: int = 9999
    abbreviation: Text = ""
    in_play: bool = False


def derive(
    sheet: Sheet, derived_id: str, label: Text, by_formula: int, formula: Text, minimum: int = -99
) -> Derived:
    fixed = sheet.overrides.get(derived_id)
    value = by_formula if fixed is None else fixed
    return Derived(derived_id, label, value, formula, by_formula, fixed is not None, minimum)


def sum_text(*parts: Modifier) -> Text:
    """A formula such as "Dexterity 6 + Agility 3 + 5". A part may have no label."""

    def in_language(language: Language) -> str:
        terms = (
            f"{'−' if value < 0 else '+'} {render(label, language)} {abs(value)}"
            for label, value in parts
        )
        return " ".join(" ".join(terms).split()).removeprefix("+ ") or "0"

    return Bilingual(in_language("en"), in_language("es"))


class Row(NamedTuple):
    """One line of a sheet: a label, up to two inputs, and what clicking it rolls.

    `check` is an id for `roll_check`, and `dice` the few characters on its button, such as "+8".
    """

    label: Text
    fields: tuple[Field, ...] = ()
    check: str = ""
    dice: Text = ""
    style: Literal["plain", "title", "strong", "nested", "warning"] = "plain"


class Section(NamedTuple):
    """`adders` are choice or text fields: editing one adds a row, such as a specialty.

    It keeps `room` for so many rows, so that what is below stays where it is as rows come and go.
    """

    title: Text
    rows: tuple[Row, ...]
    adders: tuple[Field, ...] = ()
    room: int = 0


def purse(label: Text, coin: int) -> Section:
    """Where a sheet's `coin` is shown. `label` names the game's coin."""
    field = Field("coin", label, "number", coin, maximum=MOST_COIN)
    return Section(msg("Purse"), (Row(label, (field,)),))


class GearKind(NamedTuple):
    """`slot` is the sheet attribute with a tuple of these; each field's id is an attribute too."""

    slot: str
    label: Text
    gear_type: type[Gear]
    fields: tuple[Field, ...]
    only_one: bool = False


class Purchase(NamedTuple):
    """Something to spend experience on. `objection` names a rule that it would break."""

    id: str
    label: Text
    cost: int
    objection: Message | None = None


class ReferenceRow(NamedTuple):
    """`source`: stated in the game's text, our ruling, a public fan reference, or our own."""

    cells: tuple[Text, ...]
    source: Literal["stated", "ruling", "public", "own"] = "stated"


class ReferenceTable(NamedTuple):
    title: Text
    columns: tuple[Text, ...]
    rows: tuple[ReferenceRow, ...]
    # The feature without which a campaign does not show it.
    needs: str = ""
