"""Writes the sheet."""

import re
from collections.abc import Iterator

from gmscreen.readers.stat_blocks.marca import gifts, spells
from gmscreen.readers.stat_blocks.marca.worn import catalogue
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.readers.stat_blocks.quoting import quote
from gmscreen.readers.stat_blocks.tokens import tokenise
from gmscreen.rules.marca.gear import UNARMOURED, Weapon, both_ways, damage_of
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import SAVE_PREFIX, MarcaSheet

_TWO_NAMES = re.compile(r"[,/]| (?:o|u|or|y|e|and) ")


def lines(sheet: MarcaSheet, pen: Pen) -> Iterator[str]:
    """A sheet keeps a monster's values while it is a character's, and the reverse, so any that
    have been changed are written too."""
    blank = MarcaSheet()
    has_level = not sheet.is_monster or sheet.level != blank.level
    level = f", {pen.label('count', 'level')} {sheet.level}" if has_level else ""
    if not sheet.is_monster or has_level:
        yield f"{pen.label('class_label')}: {pen.label('class', sheet.class_id)}{level}"
    given = (key for key in score_names() if key in sheet.scores)
    yield ", ".join(f"{pen.label('ability', key)} {sheet.scores[key]}" for key in given)
    yield from _armour_class(sheet, pen)
    if sheet.is_monster or sheet.hit_dice != blank.hit_dice:
        dice = sheet.hit_dice
        yield pen.fixed(f"{pen.label('hit_dice')}: {dice}", -dice.bonus > dice.number > 0)
    is_average = sheet.is_monster and "health" not in sheet.overrides
    yield _derived(sheet, "health", pen) + f" ({pen.label('word', 'average')})" * is_average
    yield pen.listed("hit_rolls", "label", map(str, sheet.hit_rolls))
    yield _derived(sheet, "thac0", pen)
    yield from _movement(sheet, blank, pen)
    for weapon in sheet.weapons:
        yield f"{pen.label('attack')}: {_weapon(sheet, weapon, pen)}"
    yield from _worn(sheet, pen)
    yield from _saves(sheet, blank, pen)
    yield f"{pen.label('count', 'morale')}: {sheet.morale}"
    if sheet.specials:
        yield f"{pen.label('count', 'specials')}: {sheet.specials}"
    yield from (_derived(sheet, k, pen) for k in ("secret_doors", "traps") if k in sheet.overrides)
    yield _derived(sheet, "xp", pen)
    if sheet.coin:
        yield f"{pen.label('count', 'coin')}: {sheet.coin}"
    yield from (f"{pen.label('count', key)}: {n}" for key, n in sheet.coins.items() if n)
    if sheet.intelligent:
        yield pen.label("intelligent")
    yield from gifts.lines(sheet, pen)
    yield from spells.lines(sheet, pen)


def _derived(sheet: MarcaSheet, key: str, pen: Pen) -> str:
    return pen.fixed(f"{pen.label('derived', key)}: {sheet.value(key)}", key in sheet.overrides)


def _armour_class(sheet: MarcaSheet, pen: Pen) -> Iterator[str]:
    value, fixed = sheet.value("armour_class"), "armour_class" in sheet.overrides
    is_plain = sheet.is_monster and not (fixed or sheet.armour or sheet.shield)
    if sheet.natural_armour != UNARMOURED and not (is_plain and value < UNARMOURED):
        yield f"{pen.label('natural_armour')}: {sheet.natural_armour}"
    # Far outside the usual range, the pair would look as if it were the wrong way round.
    if fixed or -UNARMOURED <= value <= UNARMOURED + 3 or (is_plain and value < UNARMOURED):
        yield pen.fixed(f"{pen.label('armour_class', 'descending')}: {both_ways(value)}", fixed)


def _movement(sheet: MarcaSheet, blank: MarcaSheet, pen: Pen) -> Iterator[str]:
    label, fixed = pen.label("pace", "movement"), "movement" in sheet.overrides
    own = f"{sheet.pace} {pen.label('word', sheet.pace_unit)}"
    if sheet.is_monster and not fixed:
        yield f"{label}: {own}"
        return
    if (sheet.pace, sheet.pace_unit) != (blank.pace, blank.pace_unit):
        yield f"{pen.label('pace', 'own')}: {own}"
    yield pen.fixed(f"{label}: {sheet.value('movement')} {pen.label('word', 'squares')}", fixed)


def _damage(sheet: MarcaSheet, weapon: Weapon, pen: Pen) -> str:
    """A bonus would be read as including Strength, so where it does not, that is said."""
    dice = damage_of(weapon.damage)
    if not weapon.damage:
        return pen.label("word", "no_damage")
    if not dice.terms:
        return f"{pen.label('damage').lower()} {weapon.damage}"
    adds_strength = dice.modifier and not weapon.ranged and sheet.modifier("strength").value
    return pen.dice(weapon.damage) + f" + {pen.label('ability', 'strength')}" * bool(adds_strength)


def _weapon(sheet: MarcaSheet, weapon: Weapon, pen: Pen) -> str:
    details = [_damage(sheet, weapon, pen)]
    if weapon.effect:
        # Figures or signs in it would be read as more of the damage.
        is_plain = weapon.effect.replace(" ", "").isalpha()
        effect = pen.own(weapon.effect) if is_plain else quote(weapon.effect)
        details[0] += (" + " if weapon.damage else ", ") + effect
    if weapon.to_hit:
        details.append(f"{weapon.to_hit:+d} {pen.label('word', 'to_hit')}")
    details += [
        pen.label("trait", k) for k in ("ranged", "polearm", "natural") if getattr(weapon, k)
    ]
    listed = catalogue()["weapons"].values()
    if not weapon.natural and _sounds_natural(weapon, pen):
        details.append(pen.label("trait", "alone"))
    if weapon.save:
        details.append(f"{pen.label('saves')}: {pen.label('save', weapon.save)}".lower())
    if _TWO_NAMES.search(weapon.name.en):
        pen = pen._replace(quotes_gear=True)
    count = f"{weapon.attacks} × " if weapon.attacks > 1 else ""
    return f"{count}{pen.gear(weapon, listed)} ({', '.join(details)})"


def _sounds_natural(weapon: Weapon, pen: Pen) -> bool:
    words = tokenise(f"{weapon.name.en}. {weapon.name.es}")
    terms = (term for place in range(len(words)) for term, _ in pen.lexicon.matches(words, place))
    natural = {
        key for key, each in catalogue()["weapons"].items() if getattr(each, "natural", False)
    }
    return any(term.id == "body" or term.id in natural for term in terms)


def _worn(sheet: MarcaSheet, pen: Pen) -> Iterator[str]:
    for armour in sheet.armour:
        name = pen.gear(armour, catalogue()["armour"].values())
        short = pen.label("armour_class", "short")
        yield f"{pen.label('worn', 'armour')}: {name} ({short} {armour.armour_class})"
    for shield in sheet.shield:
        name = pen.gear(shield, catalogue()["shield"].values())
        yield f"{pen.label('worn', 'shield')}: {name} (+{shield.bonus})"


def _saves(sheet: MarcaSheet, blank: MarcaSheet, pen: Pen) -> Iterator[str]:
    if sheet.is_monster or (sheet.saves_as, sheet.save_level) != (blank.saves_as, None):
        model = f"{pen.label('class', sheet.saves_as)} {sheet.save_level or sheet.rank}"
        yield pen.fixed(f"{pen.label('saves', 'as')}: {model}", sheet.save_level == sheet.rank)
    keys = {save: SAVE_PREFIX + save for save in save_names()}
    saves = (
        pen.fixed(f"{pen.label('save', save)} {sheet.value(key)}", key in sheet.overrides)
        for save, key in keys.items()
    )
    yield pen.listed("saves", "label", saves)
