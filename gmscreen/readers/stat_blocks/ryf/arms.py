"""Attacks, weapons, armour and shields."""

from functools import cache
from typing import Any, NamedTuple

from gmscreen.readers.stat_blocks import gear
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.gear import PLAIN_WEAPON, Catalogue, Named
from gmscreen.readers.stat_blocks.lexicon import Term, common_words
from gmscreen.readers.stat_blocks.numbers import Limits, labelled_number
from gmscreen.readers.stat_blocks.tokens import LINE
from gmscreen.rules.ryf import gear as rules
from gmscreen.rules.ryf.gear import Armour, Shield, Weapon
from gmscreen.rules.sheets import Gear

_WORN: dict[str, tuple[type[Gear], str]] = {
    "armour": (Armour, "absorption"),
    "shield": (Shield, "defence"),
}
_ATTACK = Limits(-99, 9999, range(-5, 41))
_MOST_DETAILS = 20


class Arm(NamedTuple):
    """`attack` is the total printed beside a weapon, and `stated` whether its damage is."""

    weapon: Weapon
    attack: int | None
    stated: bool
    text: str


@cache
def catalogue() -> Catalogue:
    listed = {kind.slot: rules.catalogue(kind.slot) for kind in rules.KINDS}
    extras = {"plain": Weapon(name=PLAIN_WEAPON), "unarmed": rules.UNARMED}
    return listed | {"weapons": listed["weapons"] | extras}


def item(cursor: Cursor) -> list[Fact] | None:
    """Gear with no label before it, which must be in the catalogue or come with its figures."""
    first = cursor.at
    for slot in _WORN:
        if (facts := _worn(cursor, slot, labelled=False)) is not None:
            return facts
        cursor.at = first
    return _weapon(cursor)


def _weapon(cursor: Cursor) -> list[Fact] | None:
    first = cursor.at
    named = gear.gear_name(cursor, catalogue(), "weapons", common_words("and"))
    if named is None or gear.is_other_term(cursor, first, "weapons"):
        return None
    details = gear.weapon_details(cursor, _weapon_detail, _MOST_DETAILS)
    stated = "damage" in details
    if not stated and (not named.listed or named.name == PLAIN_WEAPON):
        return None
    attack = details.pop("attack", None)
    weapon = named.made(Weapon, **details)
    assert isinstance(weapon, Weapon)
    return [Fact("weapon", Arm(weapon, attack, stated, cursor.said()))]


def _weapon_detail(cursor: Cursor, known: dict[str, Any], depth: int) -> dict[str, Any]:
    if not cursor.on_line:
        return {}
    if not cursor.label_at(cursor.at) and (trait := cursor.term("trait")):
        return {trait.id: True}
    after_a_comma = cursor.peek(-1).key in (",", ";") and not depth
    label = cursor.term("damage", "attack")
    if label:
        cursor.take(":", "=")
    if "damage" not in known and (dice := gear.damage_notation(cursor, rules.damage_dice)):
        if not cursor.label_at(cursor.at) and cursor.on_line:
            cursor.term("damage")
        return {"damage": dice}
    if "attack" in known or (label and label.kind == "damage") or (after_a_comma and not label):
        return {}
    attack = cursor.number()
    if attack is None or not _ATTACK.low <= attack <= _ATTACK.high:
        return {}
    if not label and cursor.next.kind == "word" and cursor.on_line:
        return {"attack": attack} if cursor.label_at(cursor.at) or cursor.term("attack") else {}
    return {"attack": attack}


def _worn(cursor: Cursor, slot: str, *, labelled: bool) -> list[Fact] | None:
    """Figures count as the item's only in brackets. Outside them they are the wearer's totals."""
    kind, main = _WORN[slot]
    named = gear.gear_name(cursor, catalogue(), slot, common_words("and"))
    if named is None or not (labelled or named.like):
        return None
    figures = _worn_figures(cursor, main)
    if not figures and not named.like:
        return None
    return [Fact(slot, (named.made(kind, **figures), cursor.said()))]


def _worn_figures(cursor: Cursor, main: str) -> dict[str, int]:
    before = cursor.at
    inside = cursor.bracket()
    if inside is None:
        alone = cursor.on_line and (value := cursor.number()) is not None
        if alone and (
            cursor.next.kind != "word" or not cursor.on_line or cursor.label_at(cursor.at)
        ):
            return {main: value} if value is not None else {}
        cursor.at = before
        return {}
    figures: dict[str, int] = {}
    for unnamed in (main, "encumbrance"):
        term = inside.term("derived")
        inside.take(":", ".")
        value = inside.number()
        term = term or (None if inside.label_at(inside.at) else inside.term("derived"))
        if value is not None:
            figures[term.id if term else unnamed] = value
        inside.take(",", "/", ";")
    if inside.done and figures.keys() <= {main, "encumbrance"}:
        return figures
    cursor.at = before
    return {}


def _worn_label(cursor: Cursor, term: Term) -> list[Fact] | None:
    after_label = cursor.at
    if term.id == "armour" and (
        facts := labelled_number(cursor, "derived:absorption", Limits(0, 99))
    ):
        return facts
    cursor.at = after_label
    if cursor.take(":") and cursor.next.gap <= LINE:
        if cursor.word("none"):
            return []
        after_label = cursor.at
        if (facts := _worn(cursor, term.id, labelled=True)) is not None:
            return facts
        cursor.at = after_label
        if term.id == "shield" and (size := cursor.term("size")):
            return [Fact("shield", (catalogue()["shield"][size.id], cursor.said()))]
    cursor.at = after_label
    kind, main = _WORN[term.id]
    figures = _worn_figures(cursor, main)
    named = Named(cursor.lexicon.labels[term])
    return [Fact(term.id, (named.made(kind, **figures), cursor.said()))] if figures else None


def _attack(cursor: Cursor, _: Term) -> list[Fact] | None:
    after_label = cursor.at
    if (facts := labelled_number(cursor, "attack:total", _ATTACK)) is not None:
        return facts
    cursor.at = after_label
    cursor.take(":")
    return _weapon(cursor) if cursor.next.gap <= LINE else None


def _damage(cursor: Cursor, _: Term) -> list[Fact] | None:
    cursor.to_value()
    dice = gear.damage_notation(cursor, rules.damage_dice) if cursor.next.gap <= LINE else None
    return [Fact("damage", dice)] if dice else None


RULES: dict[str, Rule] = {
    "attack": _attack,
    "damage": _damage,
    "worn": _worn_label,
    "equipment": lambda cursor, _: gear.equipment(cursor, item),
}
