"""Reads a treasure's text, in English or Spanish, as coins and goods."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import ROUND_DOWN, Decimal
from typing import NamedTuple, cast

from gmscreen.rules.dice import Expression, parse
from gmscreen.rules.marca import gear, money, wares
from gmscreen.rules.marca.gear import Armour, Goods, Shield, Weapon
from gmscreen.rules.marca.spells.catalogue import all_spells, named
from gmscreen.rules.marca.wares import POTION, SCROLL, VALUABLE, Item
from gmscreen.rules.sheets.items import figure_text
from gmscreen.rules.sheets.sheet import MOST_OF_AN_ITEM
from gmscreen.text import Bilingual, fold
from gmscreen.text.matching import spellings

_METALS = {
    "platinum": "platinum|platino",
    "gold": "gold|oro",
    "electrum": "electrum|electro",
    "silver": "silver|plata",
    "copper": "copper|cobre",
}
_SHORT = {
    short: key for key, coin in money.COINS.items() for short in (coin.short.en, coin.short.es)
}
_SHORT |= {"po": "gold", "pe": "electrum", "pc": "copper", "ppt": "platinum"}
_METAL = "|".join(_METALS.values())
_WORDS = {
    word: count
    for count, words in enumerate(
        ("a an one un una uno", "two dos", "three tres", "four cuatro", "five cinco", "six seis"), 1
    )
    for word in words.split()
}
_NUMBER = r"(?:[0-9]{1,3}(?:[.,\u00a0 ][0-9]{3}){1,2}(?![0-9])|[0-9]{1,9})"
# A metal alone is a coin only at the end: "3 gold rings" are not.
_UNIT = (
    rf"(?:(?:{'|'.join(_SHORT)})\b|m\.[opce]\b\.?|(?:monedas?|piezas?) de (?:{_METAL})\b"
    rf"|(?:{_METAL}) (?:pieces?|coins?)\b|(?:de )?(?:{_METAL})(?= *(?:$|[).]|each\b|cada\b)))"
)
_COINS = re.compile(rf"(?<![\w+])({_NUMBER}) ?({_UNIT})", re.IGNORECASE)
_DICE = r"\b([0-9]{1,3}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?)(?: ?[x×*] ?([0-9]{1,6}))?"
_TO_ROLL = re.compile(
    rf"(?:^|(?<=[;,] )|(?<= and )|(?<= y )){_DICE}(?= \w)|{_DICE}(?= ?{_UNIT})", re.IGNORECASE
)
_JOINT = re.compile(r"( *[;\n] *|(?<!\.[opce])\. +|, +| +(?:and|y|e) +)", re.IGNORECASE)
_COUNT = re.compile(rf"(?:([0-9]{{1,4}})|({'|'.join(_WORDS)})) +(?:[x×] +)?", re.IGNORECASE)
_WORTH = re.compile(
    r"[ ,]*(?:\(|\b(?:(?:each )?worth|valued at|(?:que )?valen?|valorad[oa]s? en"
    r"|(?:por |con un )?valor de|de|of)\b) *$",
    re.IGNORECASE,
)
_HOLDS = re.compile(r" *\b(?:with|holding|containing|con|contiene|hay)\b *$", re.IGNORECASE)
_BAG_OF = re.compile(r"\b(?:bag|purse|pouch|sack|chest|pile|bolsa|saco|cofre) (?:of|de) *$", re.I)
_FORMS = {
    POTION: re.compile(r"\b(?:potions?|draughts?|elixir\w*|pocion\w*|pocimas?|bebedizos?)\b"),
    SCROLL: re.compile(r"\b(?:scrolls?|pergaminos?)\b"),
}
_PLUS = re.compile(r",? *(?:con |with )?\+([1-5])\b.*")
_SPANISH = re.compile(r"\b(?:po|pc|y|de|con|una?)\b", re.IGNORECASE)
_LONGEST_NAME, _HEAD_WORDS, _MOST_ARMS = 120, 4, 10


class Hoard(NamedTuple):
    coins: dict[str, int]
    goods: list[Goods]

    @property
    def gold(self) -> int:
        """What its coins, gems and jewels are worth, in whole gold pieces."""
        gems = (each for each in self.goods if isinstance(each, Item) and each.use == VALUABLE)
        return (money.value_of(self.coins) + sum(map(wares.price_of, gems))) // money.GOLD


def has_dice(text: str) -> bool:
    return bool(_TO_ROLL.search(text))


def rolled(text: str, roll: Callable[[Expression], int]) -> str:
    """With a number in place of the dice that count coins or things."""

    def total(found: re.Match[str]) -> str:
        return str(max(roll(parse(found[1] or found[3])), 0) * int(found[2] or found[4] or 1))

    return _TO_ROLL.sub(total, text)


def read(text: str) -> Hoard:
    """Whatever is not understood is an item with those words for its name."""
    coins, goods = Counter[str](), list[Goods]()
    is_spanish = bool(_SPANISH.search(text))
    for clause in _clauses(text):
        sums = list(_COINS.finditer(clause))
        before = clause[: sums[0].start()] if sums else clause
        amounts = Counter[str]()
        for found in sums:
            amounts[_metal(found[2], is_spanish)] += int(re.sub(r"\D", "", found[1]))
        if sums and _WORTH.sub("", before) not in ("", before):
            is_each = bool(re.search(r"\b(?:each|cada|apiece|c/u)\b", clause, re.IGNORECASE))
            name = _WORTH.sub("", before)
            if not _BAG_OF.search(before):
                goods += _valued(name, money.value_of(amounts), is_each=is_each)
                continue
            before = ""
        coins += amounts
        if before.strip(" (") and not _HOLDS.search(before):
            goods += _goods(before)
    return Hoard(dict(coins), goods)


def spells_for(item: Item) -> list[str]:
    """The spells that a scroll may hold, if its name gives only their level."""
    is_open = item.use == SCROLL and not item.spell
    if not (
        is_open
        and re.search(r"first.level|1st.level|level 1\b|primer nivel|nivel 1\b", fold(item.name.en))
    ):
        return []
    return [
        k for k, s in all_spells().items() if s.level() == 1 and s.power.effects and not s.reverses
    ]


def _clauses(text: str) -> Iterator[str]:
    """One thing each. Words that begin no new thing describe the one before."""
    clause, *rest = _JOINT.split(text.strip().rstrip("."))
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        is_known = _form_of(part.partition(" ")[0]) or wares.id_exactly(_PLUS.sub("", part))
        is_new = joint.strip() in (";", ".", "") or _COUNT.match(part) or _COINS.match(part)
        if is_new or is_known or _COINS.search(clause):
            yield clause
            clause = part
        else:
            clause += joint + part
    yield clause


def _metal(unit: str, is_spanish: bool) -> str:
    """In Spanish, "pp" are silver pieces."""
    unit = unit.lower().replace(".", "")
    if unit == "pp" and is_spanish:
        return "silver"
    return _SHORT.get(unit) or next(k for k, m in _METALS.items() if re.search(rf"\b({m})\b", unit))


def _counted(words: str) -> tuple[int, str]:
    words = words.strip(" ,.(")
    found = _COUNT.match(words)
    count = (int(found[1]) if found[1] else _WORDS[found[2].lower()]) if found else 1
    name = " ".join(words[found.end() if found else 0 :].split())[:_LONGEST_NAME]
    return min(count, MOST_OF_AN_ITEM), name[:1].upper() + name[1:]


def _valued(words: str, value: int, *, is_each: bool) -> list[Goods]:
    """A potion or a magic sword is still that, whatever it would fetch."""
    count, name = _counted(words)
    each = Decimal(min(value, 10**10)) / money.GOLD / (1 if is_each else max(count, 1))
    price = figure_text(each.quantize(Decimal("0.0001"), ROUND_DOWN), 4)
    if _form_of(name) or _PLUS.search(name):
        return [each.evolve(price=price) for each in _goods(words)]
    return [Item(name=Bilingual.same(name), count=count, price=price, use=VALUABLE)]


def _goods(words: str) -> list[Goods]:
    count, name = _counted(words)
    if not (name and count):
        return []
    if (form := _form_of(name)) and not wares.id_exactly(name):
        return [Item(name=Bilingual.same(name), count=count, use=form, spell=_spell_in(name))]
    plus, plain = _PLUS.search(name), _PLUS.sub("", name)
    key = wares.id_exactly(plain) or wares.id_named(
        " ".join(plain.split(",")[0].split()[:_HEAD_WORDS])
    )
    if ware := wares.catalogue().get(key):
        is_plain = not plus and wares.id_exactly(plain.split(",")[0])
        return [ware.evolve(count=count, name=ware.name if is_plain else Bilingual.same(name))]
    arms = (gear.catalogue(kind.slot).get(key) for kind in gear.kinds())
    arm = next(filter(None, arms), None)
    # "Leather" and "plate" are armour only by themselves, not as boots or as a dish.
    if not isinstance(arm, Goods) or count > _MOST_ARMS or _is_a_material(key, plain):
        return [Item(name=Bilingual.same(name), count=count)]
    if not (wares.id_exactly(plain) and (count > 1 or fold(plain) in spellings(arm.name))):
        arm = arm.evolve(name=Bilingual.same(plain))
    if isinstance(arm, Weapon) and arm.name.en == arm.name.es:
        arm = arm.evolve(harm=gear.harm_of(cast(Weapon, gear.catalogue("weapons")[key])))
    return [_enchanted(arm, int(plus[1])) if plus else arm] * count


def _is_a_material(key: str, name: str) -> bool:
    is_armour = re.search(r"armou?r|armadura|mail", fold(name)) or wares.id_exactly(name)
    return key in ("leather", "plate") and not is_armour


def _enchanted(arm: Goods, plus: int) -> Goods:
    arm = arm.evolve(name=Bilingual(f"{arm.name.en} +{plus}", f"{arm.name.es} +{plus}"))
    if isinstance(arm, Weapon):
        return arm.evolve(to_hit=plus, damage=f"{arm.damage}+{plus}", magic=True)
    if isinstance(arm, Armour):
        return arm.evolve(armour_class=arm.armour_class - plus)
    assert isinstance(arm, Shield)
    return arm.evolve(bonus=arm.bonus + plus)


def _form_of(words: str) -> str:
    return next((form for form, pattern in _FORMS.items() if pattern.search(fold(words))), "")


def _spell_in(name: str) -> str:
    """The spell that the longest run of its words names, or else the one that it suggests."""
    words = re.findall(r"\w+", name)
    runs = (words[n : n + k] for k in range(6, 0, -1) for n in range(len(words) - k + 1))
    if found := next(filter(None, (named(" ".join(run)) for run in runs)), ""):
        return found
    hints = {r"\b(?:heal|cura)": "cure_light_wounds", r"\b(?:speed|velocidad)": "haste"}
    return next((spell for hint, spell in hints.items() if re.search(hint, fold(name))), "")
