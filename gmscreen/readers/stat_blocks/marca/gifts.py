"""Special attacks and defences: found in a block's words, and written as lines of their own."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import GAME, Fact
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.rules.fields import Choice, choose
from gmscreen.rules.marca import gear, gifts_form
from gmscreen.rules.marca.effects.states import trait_rows
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Language, UserError, fold, render

_RESISTANCE = Choice("magic_resistance", gifts_form.MAGIC_RESISTANCE)
_OF_AN_ATTACK = ("special", "figure", "harm", "save_bonus", "magic", "silver", "ammunition")
_DICE = r"([1-9][0-9]?d[1-9][0-9]?(?:[+-][0-9]{1,2})?)"
# "vs." and "p. g." end no sentence.
_SENTENCE = re.compile(r"(?<!\bvs)(?<!\b\w)\.(?: |$)|;|\n")
_NUMBERS = {
    "one": 1,
    "un": 1,
    "two": 2,
    "dos": 2,
    "three": 3,
    "tres": 3,
    "once": 1,
    "una": 1,
    "twice": 2,
}


def with_gifts(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """A block that we wrote says all in its own lines. In others, the words stay in the notes."""
    sheet = sheet.evolve(weapons=tuple(map(_by_its_words, sheet.weapons)))
    is_ours = (GAME in draft.facts or draft.piled(GAME)) and "derived:save_spells" in draft.facts
    if not is_ours:
        sheet = _recognised(sheet, fold(draft.name), draft.unread)
    for text in draft.pile("traits"):
        sheet = with_traits(sheet, text)
    weapons = list(sheet.weapons)
    for place, values in draft.pile("attack_effect"):
        if place < len(weapons):
            weapons[place] = weapons[place].evolve(**values)
    return sheet.evolve(weapons=tuple(weapons))


def own_line(cursor: Cursor, term: Term) -> list[Fact] | None:
    """Reads what `lines` writes."""
    if not cursor.take(":") or not cursor.on_line:
        return None
    first = cursor.at
    while cursor.on_line:
        cursor.at += 1
    text = cursor.raw(first, cursor.at)
    with suppress(UserError, ValueError):
        if term.id == "traits":
            with_traits(MarcaSheet(), text)
        fact = Fact(term.id, text if term.id == "traits" else _attack_effect(text))
        cursor.use(first)
        return [fact]
    return None


def lines(sheet: MarcaSheet, pen: Pen) -> Iterator[str]:
    if text := traits_text(sheet, pen.language):
        yield f"{pen.label('gifts', 'traits')}: {text}"
    fields = {field.id: field for field in gear.kinds()[0].fields}
    for number, weapon in enumerate(sheet.weapons, 1):
        given = (fields[key]._replace(value=getattr(weapon, key)) for key in _OF_AN_ATTACK)
        is_misleading = bool(_by_its_words(weapon.evolve(special="")).special)
        said = (f for f in given if f.value or (is_misleading and f.id == "special"))
        if parts := [f"{pen.say(f.label)} = {pen.say(f.shown)}" for f in said]:
            yield f"{pen.label('gifts', 'attack_effect')}: {number}; {'; '.join(parts)}"


def traits_text(sheet: MarcaSheet, language: Language | None = None) -> str:
    names = dict((*gifts_form.trait_choices(), _RESISTANCE))
    figures = sheet.figures | {_RESISTANCE.id: sheet.magic_resistance}
    ids = (
        *(key for key in sheet.traits if key in names),
        *[_RESISTANCE.id] * bool(sheet.magic_resistance),
    )
    return ", ".join(
        f"{render(names[key], language)} {figures.get(key, '')}".strip() for key in ids
    )


def with_traits(sheet: MarcaSheet, typed: str) -> MarcaSheet:
    """With just these traits, such as "Undead, Regeneration 2, Magic resistance 25"."""
    sheet = sheet.evolve(traits=(), figures={}, magic_resistance=0)
    for part in filter(None, map(str.strip, typed.split(","))):
        found = re.fullmatch(r"(.*?) ?([0-9]{1,3})? ?%?", part, re.DOTALL)
        assert found
        key = choose(found[1], (*gifts_form.trait_choices(), _RESISTANCE), gifts_form.TRAITS)
        if key == _RESISTANCE.id:
            sheet = sheet.evolve(magic_resistance=min(int(found[2] or 0), 100))
        else:
            sheet = _with_trait(sheet, key, found[2])
    return sheet


def _attack_effect(text: str) -> tuple[int, dict[str, object]]:
    number, *parts = text.split(";")
    fields = {f.id: f for f in gear.kinds()[0].fields if f.id in _OF_AN_ATTACK}
    names = [Choice(key, field.label) for key, field in fields.items()]
    pairs = (
        (choose(name.strip(), names, text), value) for name, value in (p.split("=") for p in parts)
    )
    values = {key: fields[key].checked(value.strip()) for key, value in pairs}
    gear.UNARMED.checked_copy(**values)
    return max(int(number) - 1, 0), {key: values.get(key, f.value) for key, f in fields.items()}


def _with_trait(sheet: MarcaSheet, key: str, figure: str | None = None) -> MarcaSheet:
    sheet = sheet.evolve(traits=tuple(dict.fromkeys((*sheet.traits, key))))
    return (
        gifts_form.with_figure(sheet, key, int(figure))
        if figure and figure.isdecimal() and int(figure)
        else sheet
    )


@cache
def _signs(group: str) -> dict[str, re.Pattern[str]]:
    return {
        key: re.compile(sign)
        for key, sign in game_table("stat_blocks/marca_gifts.toml")[group].items()
    }


def _first(group: str, text: str) -> str:
    return next((key for key, sign in _signs(group).items() if sign.search(text)), "")


def _recognised(sheet: MarcaSheet, name: str, notes: Sequence[str]) -> MarcaSheet:
    for key, sign in _signs("names").items() if sheet.is_monster else ():
        sheet = _with_trait(sheet, key) if sign.search(name) else sheet
    sentences = (fold(part) for note in notes for part in _SENTENCE.split(note))
    for sentence in sentences:
        for key, sign in _signs("traits").items():
            if found := sign.search(sentence):
                figure = next(filter(None, found.groups()), None)
                if key == _RESISTANCE.id:
                    sheet = sheet.evolve(magic_resistance=min(int(figure or 0), 100))
                elif not (key == "magic_only" and "silver_or_magic" in sheet.traits):
                    sheet = _with_trait(sheet, key, figure)
        for stance, words in _stances(sentence):
            kinds = (
                f"{stance}_{key}" for key, sign in _signs("kinds").items() if sign.search(words)
            )
            for key in (key for key in kinds if key in trait_rows()):
                sheet = _with_trait(sheet, key)
            if not stance and sheet.is_monster:
                sheet = _armed(sheet, words)
    return sheet


def _stances(sentence: str) -> Iterator[tuple[str, str]]:
    """Its parts, each with what it says of the things that it lists. "" is that it has them."""
    marks = sorted(
        (found.start(), key)
        for key, sign in _signs("stances").items()
        for found in sign.finditer(sentence)
    )
    for (start, stance), (end, _) in zip(
        [(0, ""), *marks], [*marks, (len(sentence), "")], strict=True
    ):
        yield stance, sentence[start:end]


def _armed(sheet: MarcaSheet, words: str) -> MarcaSheet:
    """Gives a special in the notes to the attacks that they name, or else to the likely ones."""
    is_a_list = not re.search(r"\bsav|\bsalv|\bts\b|[(0-9]", words)
    for part in words.split(",") if is_a_list else [words]:
        special, weapons = _first("specials", part), list(sheet.weapons)
        if not special:
            continue
        named = [
            n
            for n, w in enumerate(weapons)
            if any(len(s) > 3 and s[:5] in part for s in fold(f"{w.name.en} {w.name.es}").split())
        ]
        if special == "breath" or (not named and _signs("parts")["gaze"].search(part)):
            named = [n for n, w in enumerate(weapons) if w.special == special]
            if not named:
                name = name_of(gear.special_rows()[special])
                weapons.append(Weapon(name=name, damage="", ranged=True, natural=True))
                named = [len(weapons) - 1]
        melee = [n for n, w in enumerate(weapons) if not (w.ranged or w.is_breath)]
        stings = [
            n
            for n in melee
            if special in ("poison", "blood_drain", "disease")
            and _signs("parts")["bite"].search(fold(weapons[n].name.en))
        ]
        bearers = [
            n
            for n, w in enumerate(weapons)
            if w.special.endswith(special) or (w.special, special) == ("venom", "poison")
        ]
        for place in named or bearers or stings[-1:] or melee:
            if not weapons[place].special or place in bearers:
                weapons[place] = _as_said(weapons[place], part)
        sheet = sheet.evolve(weapons=tuple(weapons))
    return sheet


def _by_its_words(weapon: Weapon) -> Weapon:
    """In "1d8 + 1d4 poison", the poison is only the second dice."""
    said = _as_said(weapon, fold(f"{weapon.name.en} {weapon.effect}"))
    return weapon if said.special == "poison" and gear.damage_of(weapon.damage).terms[1:] else said


def _as_said(weapon: Weapon, words: str) -> Weapon:
    """The weapon with the special that these words name, and any of its figures that they give."""
    special = _first("specials", words)
    if not special:
        return weapon
    changes: dict[str, object] = {}
    for key, sign in _signs("variants").items():
        base, _, variant = key.partition(":")
        if base == special and (found := sign.search(words)):
            figure = next(filter(None, found.groups()), "")
            figure = str(_NUMBERS.get(figure, figure))
            special = variant or base
            changes["figure"] = (
                "" if figure == gear.special_rows()[special].get("figure") else figure
            )
            break
    if weapon.special and not changes:
        special = weapon.special
    if bonus := _signs("parts")["save_bonus"].search(words):
        changes["save_bonus"] = int(next(filter(None, bonus.groups())))
    if special == "breath":
        kind, dice = _first("kinds", words), re.search(_DICE, words)
        changes["harm"] = kind if kind in dict(gear.HARMS) else weapon.harm
        changes["damage"] = weapon.damage or (dice[1] if dice else "")
    with suppress(UserError):
        return weapon.checked_copy(special=special, **changes)
    return weapon
