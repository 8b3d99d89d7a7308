"""Finding who is meant: case and accents don't matter, and an unambiguous beginning is enough."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from gmscreen.rules.combat import Combatant, Fight
from gmscreen.text import Message, UserError, fold, msg, suggestion

_MOST_CANDIDATES_NAMED = 6
TITLES = ("ser", "lord", "lady", "maester", "maestre", "septon", "septa")


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
T = TypeVar("T")


class AmbiguousError(UserError):
    pass


def exactly_named(typed: str, among: Iterable[N]) -> list[N]:
    wanted = {fold(typed), fold(_unquoted(typed))}
    return [item for item in among if fold(item.name) in wanted]


def find(typed: str, among: Iterable[N], unknown: Message) -> N:
    """An exact match wins. A number must be whole, so `Guard 1` never means `Guard 12`."""
    among = list(among)
    if exact := exactly_named(typed, among):
        return next((item for item in exact if item.name == typed), exact[0])
    words = fold(_unquoted(typed)).split()
    begun = [item for item in among if words and _begins(fold(item.name).split(), words)]
    begun = begun or [item for item in among if words and _begins(_untitled(item.name), words)]
    if len(begun) == 1:
        return begun[0]
    if begun:
        names = [item.name for item in begun[:_MOST_CANDIDATES_NAMED]]
        more = ["…"] * (len(begun) > len(names))
        raise AmbiguousError(msg("“{text}” could be {names}.", text=typed, names=(*names, *more)))
    raise UserError(suggestion(unknown, typed, (item.name for item in among)))


def combatant(typed: str, fight: Fight) -> Combatant:
    if not typed:
        raise UserError(msg("Say who: a combatant's name is missing."))
    unknown = msg("Nobody at the table is called “{name}”.", name=typed)
    return find(typed, fight.in_order(), unknown)


def combatant_ids(typed: str, fight: Fight) -> list[str]:
    """One name, or several between commas."""
    try:
        return [combatant(typed, fight).id]
    except UserError:
        if "," not in typed:
            raise
    return list(dict.fromkeys(combatant(part.strip(), fight).id for part in typed.split(",")))


def take(
    words: Sequence[str], resolve: Callable[[str], T], may_follow: Callable[[Sequence[str]], bool]
) -> tuple[T, list[str]]:
    """Resolves the longest run of leading words that leaves an acceptable rest."""
    failure = None
    for length in range(len(words), 0, -1):
        if may_follow(words[length:]):
            try:
                return resolve(" ".join(words[:length])), list(words[length:])
            except UserError as error:
                failure = failure if isinstance(failure, AmbiguousError) else error
    if failure:
        raise failure
    return resolve(" ".join(words)), []


def _untitled(name: str) -> list[str]:
    """The words after a title, by which a Lady Elvira is also found."""
    first, *rest = fold(name).split() or [""]
    return rest if first in TITLES and rest and not rest[0].isdigit() else []


def _begins(name: list[str], typed: list[str]) -> bool:
    return len(typed) <= len(name) and all(
        whole == part or (whole.startswith(part) and not whole.isdigit())
        for whole, part in zip(name, typed, strict=False)
    )


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ('""', "''", "“”", "«»") else text
