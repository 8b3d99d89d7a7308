"""Relations between characters and houses, and the words for them."""

from functools import cache
from typing import Annotated, NamedTuple, Self, TypeAlias

from pydantic import StringConstraints, model_validator

from gmscreen.rules.combat.combatant import Disposition
from gmscreen.rules.links import Ref
from gmscreen.rules.values import Value, game_table
from gmscreen.text import Bilingual, Gender, Text, msg

MAX_WORD_LENGTH = 60
# The id of one of `words()`, or the GM's own text, or "".
Word: TypeAlias = Annotated[
    str, StringConstraints(max_length=MAX_WORD_LENGTH, pattern=r"^[^\r\n]*$")
]
DISPOSITIONS = {
    1: msg("Affectionate"),
    2: msg("Friendly"),
    3: msg("Amiable"),
    4: msg("Indifferent"),
    5: msg("Dislike"),
    6: msg("Unfriendly"),
    7: msg("Malicious"),
}


# What an `End` has in common with the `Regard` of someone at the table.
FEELING = ("disposition", "fades_to", "is_charmed")


class End(Value):
    """One side of a relation: a character or a house.

    `word` is what it is to the other side, and `disposition` how it regards them, if that is known.
    `fades_to` and `is_charmed` are what an intrigue has left: see `Regard`.
    """

    character: Annotated[str, Ref("character", "owner")] = ""
    house: Annotated[str, Ref("house", "owner")] = ""
    word: Word = ""
    disposition: Disposition | None = None
    fades_to: Disposition | None = None
    is_charmed: bool = False

    @property
    def who(self) -> tuple[str, str]:
        """The name of its record's kind, and its id."""
        return ("house", self.house) if self.house else ("character", self.character)

    @model_validator(mode="after")
    def _is_one_record(self) -> Self:
        if bool(self.character) == bool(self.house):
            raise ValueError("either a character or a house")
        return self


def feeling_of(holder: Value) -> dict[str, object]:
    return {name: getattr(holder, name) for name in FEELING}


class Relation(Value):
    """What two characters or houses are to each other. Only the GM ever sees it.

    A pair may have several, as kin who are rivals do. All of those hold the same dispositions.
    """

    id: str
    first: End
    second: End
    note: str = ""
    in_bin: bool = False

    @property
    def pair(self) -> frozenset[tuple[str, str]]:
        return frozenset((self.first.who, self.second.who))

    @property
    def word(self) -> str:
        """What the second side is to the first. The GM's own word serves both, if it is alone."""
        return self.second.word or ("" if self.first.word in words() else self.first.word)

    def seen_from(self, who: tuple[str, str]) -> "Relation":
        """The same relation, with that side first."""
        return self if self.first.who == who else self.evolve(first=self.second, second=self.first)

    @model_validator(mode="after")
    def _has_two_sides(self) -> Self:
        if self.first.who == self.second.who:
            raise ValueError("two different sides")
        return self


class KnownWord(NamedTuple):
    """A usual word for a relation. `inverse` is the id of what the other side then is."""

    inverse: str
    masculine: Bilingual
    feminine: Bilingual


@cache
def words() -> dict[str, KnownWord]:
    def known(key: str, row: dict[str, str]) -> KnownWord:
        feminine = Bilingual(row.get("en_f", row["en"]), row.get("es_f", row["es"]))
        return KnownWord(row.get("inverse", key), Bilingual(row["en"], row["es"]), feminine)

    return {key: known(key, row) for key, row in game_table("relations.toml").items()}


def worded(word: str, gender: Gender = "masculine") -> Text:
    """A saved word as the GM reads it, of someone of that gender."""
    known = words().get(word)
    if known is None:
        return word
    return known.feminine if gender == "feminine" else known.masculine
