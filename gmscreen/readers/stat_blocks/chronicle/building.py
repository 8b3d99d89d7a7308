"""Makes the sheet."""

from gmscreen.readers.stat_blocks.chronicle.arms import Attack
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.gear import PLAIN_ARMOUR
from gmscreen.rules.chronicle.abilities import abilities, ability_name
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt
from gmscreen.rules.chronicle.gear import Armour, Weapon
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, INDIFFERENT, ChronicleSheet
from gmscreen.rules.events import total_of
from gmscreen.text import render


def build(draft: Draft) -> ChronicleSheet:
    sheet = ChronicleSheet(
        abilities=_ranks(draft),
        specialties=_specialties(draft),
        languages={key: rank for key, rank in draft.of_kind("language").items() if rank},
        flaws=draft.of_kind("flaw"),
        qualities=tuple(draft.pile("quality")),
        belongings=", ".join(draft.pile("belongings")),
        destiny_points=draft.get("count:destiny_points", 0),
        glory=draft.get("count:glory", 0),
        coin=draft.get("count:coin", 0),
        disposition=draft.get("disposition:label", INDIFFERENT),
    )
    # Flaws are left out of the comparison, as printed attacks leave them out.
    flawless = sheet.evolve(flaws={})
    weapons = [_as_printed(flawless, attack) for attack in draft.pile("attack")]
    sheet = sheet.evolve(weapons=tuple(weapons or draft.pile("carried_weapons")))
    return draft.with_printed_values(sheet.evolve(armour=_armour(draft, sheet)))


def _ranks(draft: Draft) -> dict[str, int]:
    for rank in draft.pile("echo"):
        if draft.get("ability:awareness") != rank:
            draft.add(
                [Fact("ability:awareness", rank)], f"{render(ability_name('awareness'))} {rank}"
            )
    others = draft.get("count:others", DEFAULT_RANK)
    usual = {} if others == DEFAULT_RANK else dict.fromkeys(abilities(), others)
    return usual | draft.of_kind("ability")


def _specialties(draft: Draft) -> dict[str, dict[str, int]]:
    specialties: dict[str, dict[str, int]] = {}
    for key, dice in draft.of_kind("specialty").items():
        ability, _, specialty = key.partition(":")
        if dice:
            specialties.setdefault(ability, {})[specialty] = dice
    return specialties


def _as_printed(sheet: ChronicleSheet, attack: Attack) -> Weapon:
    """The test and the damage are fixed only where the sheet would give others."""
    weapon = attack.weapon
    printed = weapon.evolve(test=attack.test)
    if attack.test and (
        weapon_attempt(sheet, printed).expression != weapon_attempt(sheet, weapon).expression
    ):
        weapon = printed
    if attack.damage is not None and attack.damage != total_of(base_damage(sheet, weapon)):
        weapon = weapon.evolve(damage_ability="", damage=attack.damage)
    return weapon


def _armour(draft: Draft, sheet: ChronicleSheet) -> tuple[Armour, ...]:
    """Of the armour among the belongings, the one with the printed rating, or else the best."""
    rating = draft.get("derived:protection")
    carried = sorted(draft.pile("carried_armour"), key=lambda a: (a.rating != rating, -a.rating))
    worn: list[Armour] = [item for item in draft.worn("armour") if isinstance(item, Armour)]
    worn = worn or carried[:1]
    figures = {}
    if (penalty := draft.get("count:penalty")) is not None:
        figures["penalty"] = -abs(penalty)
    if (bulk := draft.get("count:bulk")) is not None and not (worn and bulk == worn[0].bulk):
        figures["bulk"] = max(bulk - sheet.bulk, 0)
    if not worn and not any(figures.values()):
        return ()
    armour = worn[0] if worn else Armour(name=PLAIN_ARMOUR, rating=rating or 0)
    return (armour.evolve(**figures),)
