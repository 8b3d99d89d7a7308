"""What blazons have in common in both languages: the order in which things are named."""

from abc import ABC, abstractmethod
from itertools import takewhile
from typing import ClassVar

from gmscreen.heraldry.arms import Field, Group, Ordinary, Paint
from gmscreen.heraldry.blazon.lexicon import needs_quotes, number_word, words_of
from gmscreen.heraldry.figures import Figure, catalogue
from gmscreen.heraldry.normalising import plain
from gmscreen.heraldry.vocabulary import ordinaries
from gmscreen.text import Bilingual, Language, render

_MISSING = Figure(
    id="",
    en=("unknown figure", "unknown figures"),
    es=("figura desconocida", "figuras desconocidas"),
    gender="f",
    category="own",
    source="",
    proper="",
    also={},
)


class Writer(ABC):
    language: ClassVar[Language]
    over_all: ClassVar[str]
    quotes: ClassVar[str]

    def __init__(self, own_figures: tuple[Figure, ...]) -> None:
        self._own = {figure.id: figure for figure in own_figures}

    @abstractmethod
    def paint(self, paint: Paint) -> str: ...

    @abstractmethod
    def division(self, field: Field) -> str: ...

    @abstractmethod
    def tinctures(self, ids: tuple[str, ...]) -> str: ...

    @abstractmethod
    def label(self, numbers: tuple[int, ...]) -> str: ...

    @abstractmethod
    def semy(self, semy: Group) -> str: ...

    @abstractmethod
    def ordinary(self, ordinary: Ordinary, around: Group | None) -> str: ...

    @abstractmethod
    def group(self, group: Group) -> str: ...

    def field(self, field: Field, *, outermost: bool = False) -> str:
        borne = ", ".join(self._bearings(field))
        if field.paint is not None:
            ground = self.paint(field.paint)
        elif plain_tinctures := _plain_tinctures(field):
            ground = f"{self.division(field)} {self.tinctures(plain_tinctures)}"
        else:
            clauses = [
                f"{self.label(numbers)}, {self.field(part)}" for numbers, part in _numbered(field)
            ]
            if borne:
                clauses.append(f"{self.over_all}, {borne}")
            text = f"{self.division(field)}: {'; '.join(clauses)}"
            # Without brackets, nothing would show which division a later clause belongs to.
            return text if outermost else f"[{text}]"
        return f"{ground}, {borne}" if borne else ground

    def name(self, name: Bilingual) -> str:
        return render(name, self.language)

    def number(self, number: int) -> str:
        return number_word(number, self.language)

    def figure(self, group: Group) -> Figure:
        return catalogue().get(group.figure) or self._own.get(group.figure, _MISSING)

    def noun(self, group: Group, *, plural: bool, on_ordinary: bool = False) -> str:
        alone: dict[str, str] = words_of(self.language)["alone"]
        if group.figure in alone and not (plural or on_ordinary):
            return alone[group.figure]
        figure = self.figure(group)
        noun = (figure.es if self.language == "es" else figure.en)[plural]
        if group.figure in self._own and needs_quotes(noun, self.language):
            return f"{self.quotes[0]}{noun}{self.quotes[1]}"
        return noun

    def _bearings(self, field: Field) -> list[str]:
        """The ordinaries that figures go around, the figures, then such as a chief or bordure."""
        central = list(takewhile(lambda each: ordinaries()[each.kind].between, field.ordinaries))
        groups = list(field.groups)
        around = groups.pop(0) if central and groups and _surrounds(groups[0]) else None
        return [
            *([self.semy(field.semy)] if field.semy else []),
            *(self.ordinary(each, None) for each in central[:-1]),
            *(self.ordinary(each, around) for each in central[-1:]),
            *map(self.group, groups),
            *(self.ordinary(each, None) for each in field.ordinaries[len(central) :]),
        ]


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def listed(items: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def _surrounds(group: Group) -> bool:
    return group.count > 1 and not group.place


def _plain_tinctures(field: Field) -> tuple[str, ...]:
    """The tinctures of a division that needs nothing else said of its parts."""
    ids = tuple(part.paint.tinctures[0] if part.paint else "" for part in field.parts)
    if field.parts != tuple(map(plain, ids)):
        return ()
    if len(ids) == 4:
        return ids[:2] if field.parts == field.parts[::-1] else ()
    return ids


def _numbered(field: Field) -> list[tuple[tuple[int, ...], Field]]:
    parts = field.parts
    if field.division == "per_saltire":
        parts += parts[::-1]
    if len(parts) != 4:
        return [((number,), part) for number, part in enumerate(parts, 1)]
    numbers: dict[Field, tuple[int, ...]] = {}
    for number, part in enumerate(parts, 1):
        numbers[part] = (*numbers.get(part, ()), number)
    return [(shared, part) for part, shared in numbers.items()]
