"""Text that has no language yet. It is put into words when it is shown."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Gender: TypeAlias = Literal["masculine", "feminine"]


@dataclass(frozen=True, slots=True)
class Bilingual:
    """A name from a game table, which carries its own translation."""

    en: str
    es: str

    @staticmethod
    def same(text: str) -> "Bilingual":
        return Bilingual(text, text)


@dataclass(frozen=True, slots=True)
class Message:
    """A catalogue id and its parameters. A tuple parameter is shown as a list with commas."""

    template: str
    params: "dict[str, Parameter]" = field(default_factory=dict, hash=False)
    context: str = ""
    plural: str = ""


# A plain `str` is the user's own text, and is never translated.
Text: TypeAlias = str | Message | Bilingual
Parameter: TypeAlias = int | Text | tuple[int | Text, ...]


@dataclass(frozen=True, slots=True)
class Adjective:
    """A word that agrees with whoever it describes."""

    masculine: Text
    feminine: Text

    def of(self, gender: Gender) -> Text:
        return self.feminine if gender == "feminine" else self.masculine


def msg(template: str, /, **params: Parameter) -> Message:
    return Message(template, params)


def pmsg(context: str, template: str, /, **params: Parameter) -> Message:
    """A message whose English has more than one translation."""
    return Message(template, params, context)


def nmsg(singular: str, plural: str, n: int, /, **params: Parameter) -> Message:
    """A message whose form depends on the count, which templates call `{n}`."""
    return Message(singular, {"n": n, **params}, plural=plural)


def listing(*items: int | Text) -> Message:
    """The items with commas between."""
    return Message("{items}", {"items": items})


def labelled(label: Parameter, detail: Parameter) -> Message:
    return msg("{label}: {detail}", label=label, detail=detail)
