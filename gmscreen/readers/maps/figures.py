"""A figure's line: `A: Aldara, hero, dex 13, facing east, polearm`."""

import re
from typing import Any

from gmscreen.rules.board.dungeon import MAX_DEXTERITY, MAX_MOVEMENT
from gmscreen.rules.combat.roster import MAX_NAME_LENGTH
from gmscreen.text import Message, UserError, fold, msg

_SIDES = {
    **dict.fromkeys(("hero", "heroine", "party", "heroe", "heroina", "grupo"), "party"),
    **dict.fromkeys(("enemy", "enemigo", "enemiga", "neutral"), "enemy"),
}
_FACINGS = {
    **dict.fromkeys(("north", "norte", "n"), "north"),
    **dict.fromkeys(("east", "este", "e"), "east"),
    **dict.fromkeys(("south", "sur", "s"), "south"),
    **dict.fromkeys(("west", "oeste", "w", "o"), "west"),
}
_MARKS = {
    "polearm": re.compile(r"(con )?(pole[ -]?arm|(arma (de )?)?asta|arma larga|arma enastada)"),
    "intelligent": re.compile(r"intelligent|inteligente"),
    "is_large": re.compile(r"large|big|grande|2 ?[x×] ?2"),
    "hidden": re.compile(r"hidden|ocult[oa]|escondid[oa]"),
}
_NUMBERS = {
    "dexterity": (re.compile(r"dexterity|destreza|dex|des"), 1, MAX_DEXTERITY),
    "movement": (re.compile(r"movement|movimiento|moves?|mueve|mov"), 0, MAX_MOVEMENT),
}
_FACING = re.compile(
    r"(?:facing|faces|mirando|mira|encarad[oa]|encaramiento|encara|orientad[oa]|orientacion"
    r"|cara|hacia|frente)\b[ :=]*(?:(?:hacia|al?|el|to|the) )*(.*)"
)
_KEY_AND_VALUE = re.compile(r"([a-z]+)[ .:=]*(.*)")
_SQUARES = re.compile(r" ?(squares?|casillas?)$")
_PUBLIC_NAME = re.compile(
    r'[,;\t] *(?:public name|nombre p[uú]blico)\b[ :=]*(?:["“«](.*)["”»]|([^,;\t]*))', re.IGNORECASE
)
_MOST_PARTS = 120
_SEPARATOR = re.compile(r"([,;\t])")


def names_a_side(text: str) -> bool:
    return any(_word(part) in _SIDES for part in _SEPARATOR.split(text, _MOST_PARTS)[2::2])


def read_figure(text: str, line: int) -> tuple[dict[str, Any], list[str]]:
    """The figure's fields, and the parts of the line that say nothing that is known."""
    public = _PUBLIC_NAME.search(text)
    if public:
        text = text[: public.start()] + text[public.end() :]
    pieces = _SEPARATOR.split(text, _MOST_PARTS)
    parts = pieces[::2]
    sides = [index for index, part in enumerate(parts) if index and _word(part) in _SIDES]
    if not sides:
        raise _fault(line, msg("after the figure's name, write “hero” or “enemy”."))
    # A name may hold commas, so it runs on to the first part that is understood.
    end = next(i for i in range(1, len(parts)) if i == sides[0] or _is_a_field(parts[i]))
    name = " ".join("".join(pieces[: 2 * end - 1]).split()).rstrip(",; ")
    if len(name) > 1 and name[0] + name[-1] in ('""', "“”", "«»"):
        name = name[1:-1].strip()
    public_name = " ".join((public[1] or public[2] or "").split()) if public else ""
    if not name or max(len(name), len(public_name)) > MAX_NAME_LENGTH:
        problem = msg("a figure needs a name of up to {limit} characters.", limit=MAX_NAME_LENGTH)
        raise _fault(line, problem)
    fields: dict[str, Any] = {"name": name, "public_name": public_name}
    if any(_word(parts[index]) == "neutral" for index in sides):
        fields["is_neutral"] = True
    unread = []
    for part in filter(_word, parts[end:]):
        field = _field(part, line)
        if field is None:
            unread.append(part.strip())
        elif fields.setdefault(*field) != field[1]:
            problem = msg("“{text}” contradicts what comes before it.", text=part.strip()[:60])
            raise _fault(line, problem)
    return fields, unread


def _is_a_field(part: str) -> bool:
    try:
        return _field(part, 0) is not None
    except UserError:
        return False


def _field(part: str, line: int) -> tuple[str, object] | None:
    word, typed = _word(part), part.strip()[:60]
    if word in _SIDES:
        return "side", _SIDES[word]
    for mark, pattern in _MARKS.items():
        if pattern.fullmatch(word):
            return mark, True
    if facing := _FACING.fullmatch(word):
        if facing[1] not in _FACINGS:
            raise _fault(line, msg("“{text}” must name north, east, south or west.", text=typed))
        return "facing", _FACINGS[facing[1]]
    if len(word) > 1 and word in _FACINGS:
        return "facing", _FACINGS[word]
    pair = _KEY_AND_VALUE.fullmatch(word)
    for field, (pattern, least, most) in _NUMBERS.items():
        if pair and pattern.fullmatch(pair[1]):
            digits = _SQUARES.sub("", pair[2])
            if not re.fullmatch("[0-9]{1,6}", digits) or not least <= int(digits) <= most:
                problem = msg(
                    "“{text}” needs a whole number from {least} to {most}.",
                    text=typed,
                    least=least,
                    most=most,
                )
                raise _fault(line, problem)
            return field, int(digits)
    return None


def _word(part: str) -> str:
    return fold(part).rstrip(". ")


def _fault(line: int, problem: Message) -> UserError:
    return UserError(msg("Line {line} of the map: {problem}", line=line, problem=problem))
