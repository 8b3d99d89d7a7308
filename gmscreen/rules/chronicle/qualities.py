"""The catalogue of benefits and drawbacks, and how a sheet's lines name them in either language."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from gmscreen.rules.chronicle.abilities import abilities, ability_name, specialty_name
from gmscreen.rules.chronicle.effects import CharacterQuality, Subject, weapon_tag
from gmscreen.rules.chronicle.gear import weapon_table
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, fold, msg

_GRADES = {"1": "i", "2": "ii", "3": "iii"}
_NUMERALS = tuple(_GRADES.values())
_WORD = re.compile(r"[^\W_]+")
_IMPROVED = ("improved", "mejorada", "mejorado")
# What may come between a name and its subject, or between two subjects.
_LINK = re.compile(r"^(?:en|con|de|in|with|for|of)\s+(?:(?:el|la|los|las|the|a)\s+)?", re.I)
_AND = re.compile(r"\s*(?:[,;&]|\b(?:and|y|e)\b)\s*")
_MARK = re.compile(r"\s*(?:[(\[:,.=+−]|[-–—]\s|[–—])")
_LIMBS = {
    "leg": (Bilingual("leg", "pierna"), "legs piernas foot pie"),
    "arm": (Bilingual("arm", "brazo"), "arms brazos hand mano manco manca"),
}


class Taken(NamedTuple):
    """A quality on a sheet. `tag` is that of its subject, or "" if it has none that is known."""

    quality: CharacterQuality
    subject: Text = ""
    tag: str = ""

    @property
    def id(self) -> str:
        return f"{self.quality.id}:{self.tag}" if self.tag else self.quality.id

    @property
    def name(self) -> Text:
        if not self.subject:
            return self.quality.name
        return msg("{name} ({detail})", name=self.quality.name, detail=self.subject)


@cache
def character_qualities() -> dict[str, CharacterQuality]:
    return {
        key: CharacterQuality.model_validate(
            {"id": key, "name": name_of(row), "is_drawback": kind == "drawbacks"}
            | {field: value for field, value in row.items() if field not in ("en", "es")}
        )
        for kind, rows in game_table("chronicle/character_qualities.toml").items()
        for key, row in rows.items()
    }


def quality_named(text: str, own: tuple[CharacterQuality, ...] = ()) -> CharacterQuality | None:
    """The quality that a line of a sheet names, whatever its subject: "Expertise (Bows)"."""
    return next((taken.quality for taken in read_line(text, own)), None)


@lru_cache(maxsize=1024)
def read_line(text: str, own: tuple[CharacterQuality, ...] = ()) -> tuple[Taken, ...]:
    """What a line names: a quality for each of its subjects, then the grades that it includes.

    The rows of a campaign's `own` catalogue come before the game's.
    """
    by_letters = _by_letters(own)
    words = list(_WORD.finditer(text))
    for count in range(min(len(words), 10), 0, -1):
        letters, rest = _letters(text[: words[count - 1].end()]), text[words[count - 1].end() :]
        if quality := by_letters.get(letters) or by_letters.get(f"{letters}i"):
            quality, rest = _highest_grade(quality, rest, by_letters)
            subjects = _subjects(quality.subject, rest)
            # "Fast Talker" is not Fast, but "Expertise Bows" is Expertise.
            is_named = any(tag for _, tag in subjects)
            if is_named or not _WORD.search(rest) or _MARK.match(rest.lstrip(")]")):
                grades = list(_with_lower_grades(quality, own))
                return tuple(Taken(each, *s) for each in grades for s in subjects or [("", "")])
    return ()


def subject_choices(kind: Subject) -> dict[str, Bilingual]:
    """What a quality can be taken for, by tag. A field of knowledge is free text."""
    specialties = {
        f"{ability.id}:{key}": name
        # Persuasion's Charm comes last, and so is the one that the bare word means.
        for ability in sorted(abilities().values(), key=lambda each: each.id == "persuasion")
        for key, name in ability.specialties.items()
    }
    match kind:
        case "ability":
            return {key: ability_name(key) for key in abilities()}
        case "specialty":
            return specialties
        case "technique":
            return {tag: name for tag, name in specialties.items() if tag.startswith("persuasion")}
        case "weapon":
            names = (weapon.name for weapon in weapon_table().values())
            return {f"{weapon_tag(name.en)}|{weapon_tag(name.es)}": name for name in names}
        case "limb":
            return {key: name for key, (name, _) in _LIMBS.items()}
    return {}


def tag_name(tag: str) -> Text:
    """The name of an ability, or of the specialty in `ability:specialty`."""
    ability, _, specialty = tag.partition(":")
    return specialty_name(ability, specialty) if specialty else ability_name(ability)


def _highest_grade(
    quality: CharacterQuality, rest: str, by_letters: dict[str, CharacterQuality]
) -> tuple[CharacterQuality, str]:
    """Reads what may follow a name: "I-III", "I, II y III", "(II)" or "(improved)"."""
    stem = _letters(quality.name.en)
    graded = stem.endswith("i") and quality.name.en.split()[-1].lower() in _NUMERALS
    for word in _WORD.finditer(rest):
        said = _letters(word[0])
        if said in _IMPROVED and (better := by_letters.get(f"improved{stem}")):
            return better, rest[: word.start()] + rest[word.end() :]
        if not graded or said not in (*_NUMERALS, "y", "e", "and", "to", "a"):
            graded = False
        elif said in _NUMERALS:
            family = _letters(quality.name.en.rpartition(" ")[0])
            quality = by_letters.get(family + said, quality)
            return _highest_grade(quality, rest[word.end() :], by_letters)
    return quality, rest


def _with_lower_grades(
    quality: CharacterQuality, own: tuple[CharacterQuality, ...]
) -> Iterator[CharacterQuality]:
    rows = character_qualities() | {row.id: row for row in own}
    yield quality
    rows.pop(quality.id, None)
    while lower := rows.pop(quality.includes, None):
        yield (quality := lower)


def _subjects(kind: Subject, rest: str) -> list[tuple[Text, str]]:
    """The name and the tag of each subject in what follows a quality's name."""
    inner = re.search(r"[(\[]([^()\[\]]*\w[^()\[\]]*)", rest)
    said = _LINK.sub("", (inner[1] if inner else rest).strip(" \t:,.-–—()[]"))
    if not (kind and said):
        return []
    if kind == "field":
        return [(part, fold(part)) for part in _AND.split(said) if part]
    known = _known_subjects(kind)
    if whole := known.get(_singular(said)):
        return [whole]
    found: list[tuple[Text, str]] = []
    for part in filter(None, _AND.split(said)):
        words = _WORD.findall(part)
        # The longest run of words that is a subject: "Fighting - Long Blades +1D".
        runs = (
            " ".join(words[start : start + size])
            for size in range(min(len(words), 5), 0, -1)
            for start in range(len(words) - size + 1)
        )
        if subject := next(filter(None, (known.get(_singular(run)) for run in runs)), None):
            found.append(subject)
        elif kind == "weapon":
            found.append((part, weapon_tag(part)))
    return found or [(said, "")]


@cache
def _known_subjects(kind: Subject) -> dict[str, tuple[Text, str]]:
    others = game_table("stat_blocks/chronicle.toml")
    ways = others["ability" if kind == "ability" else "specialty"] if kind != "weapon" else {}
    ways = ways | {key: words.split() for key, (_, words) in _LIMBS.items()}
    choices = subject_choices(kind)
    if kind == "weapon":  # people also write "Weapon Mastery (Long Blades)"
        fought = ("fighting:", "marksmanship:")
        groups = subject_choices("specialty").items()
        choices = {tag: name for tag, name in groups if tag.startswith(fought)} | choices
    return {
        _singular(way): (name, tag)
        for tag, name in choices.items()
        for way in (name.en, name.es, *ways.get(tag.rpartition(":")[2], ()))
    }


@lru_cache(maxsize=64)
def _by_letters(own: tuple[CharacterQuality, ...]) -> dict[str, CharacterQuality]:
    rows = character_qualities() | {row.id: row for row in own}
    return {_letters(way): each for each in (*rows.values(), *own) for way in each.spellings}


def _letters(name: str) -> str:
    return "".join(_GRADES.get(word, word) for word in _WORD.findall(fold(name)))


def _singular(name: str) -> str:
    return "".join(word.removesuffix("s") for word in _WORD.findall(fold(name)))
