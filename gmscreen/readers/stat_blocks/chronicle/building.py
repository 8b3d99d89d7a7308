"""Makes the sheet from a block's facts, and says what in them needs a look."""

from gmscreen.readers.stat_blocks.chronicle.arms import Attack
from gmscreen.readers.stat_blocks.chronicle.defence import settle_defence
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.gear import PLAIN_ARMOUR
from gmscreen.rules.chronicle.abilities import abilities, ability_name, specialty_name
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt
from gmscreen.rules.chronicle.counted_gear import plain_armour, plain_weapon
from gmscreen.rules.chronicle.gear import Armour, Weapon
from gmscreen.rules.chronicle.mounts import Mount
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, INDIFFERENT, ChronicleSheet
from gmscreen.rules.events import total_of
from gmscreen.text import msg, render


def build(draft: Draft) -> ChronicleSheet:
    sheet = ChronicleSheet(
        abilities=_ranks(draft),
        specialties=_specialties(draft),
        languages={key: rank for key, rank in draft.of_kind("language").items() if rank},
        flaws=draft.of_kind("flaw"),
        qualities=_texts(draft, "quality"),
        drawbacks=_texts(draft, "drawback"),
        mounts=draft.worn("mounts") or _owned_mount(draft),
        size=draft.get("size:label", "medium"),
        belongings=", ".join(draft.pile("belongings")),
        destiny_points=draft.get("count:destiny_points", 0),
        glory=draft.get("count:glory", 0),
        coin=draft.get("count:coin", 0),
        disposition=draft.get("disposition:label", INDIFFERENT),
        repute=draft.get("repute:label", ()),
    )
    _check_bonus_dice(draft, sheet)
    # Flaws and drawbacks are left out of the comparison, as printed attacks leave them out.
    sheet = sheet.evolve(weapons=_weapons(draft, sheet.evolve(flaws={}, drawbacks=())))
    sheet = sheet.evolve(armour=_armour(draft, sheet))
    settle_defence(draft, sheet)
    return draft.with_printed_values(sheet)


def _ranks(draft: Draft) -> dict[str, int]:
    for echo in draft.piled("echo"):
        if draft.get("ability:awareness") != echo.value:
            text = f"{render(ability_name('awareness'))} {echo.value}"
            draft.add([echo._replace(key="ability:awareness")], text)
    others = draft.get("count:others", DEFAULT_RANK)
    usual = {} if others == DEFAULT_RANK else dict.fromkeys(abilities(), others)
    for key in abilities().keys() - draft.of_kind("ability") if draft.get("count:others") else ():
        draft.credit(f"ability:{key}", draft.facts["count:others"])
    return usual | draft.of_kind("ability")


def _specialties(draft: Draft) -> dict[str, dict[str, int]]:
    specialties: dict[str, dict[str, int]] = {}
    for key, dice in draft.of_kind("specialty").items():
        ability, _, specialty = key.partition(":")
        if dice:
            specialties.setdefault(ability, {})[specialty] = dice
    return specialties


def _check_bonus_dice(draft: Draft, sheet: ChronicleSheet) -> None:
    """The rules allow no more than the rank, so more are a sign that something was misread."""
    for ability, known in sheet.specialties.items():
        for key in (key for key, dice in known.items() if dice > sheet.rank(ability)):
            message = msg(
                "{specialty} has more bonus dice than {ability} has ranks. Check it.",
                specialty=specialty_name(ability, key),
                ability=ability_name(ability),
            )
            draft.remark(message, draft.facts[f"specialty:{ability}:{key}"].span)


def _texts(draft: Draft, kind: str) -> tuple[str, ...]:
    for place, fact in enumerate(draft.piled(kind)):
        draft.credit(f"field:{kind}:{place}", fact)
    return tuple(draft.pile(kind))


def _weapons(draft: Draft, sheet: ChronicleSheet) -> tuple[Weapon, ...]:
    """The attacks, or with none the weapons among the belongings. A shield there always counts."""
    attacks = draft.piled("attack")
    described = {fact.value.like for fact in attacks if not fact.value.is_only_named} - {None}
    attacks = [f for f in attacks if not (f.value.is_only_named and f.value.like in described)]
    has_shield = any(fact.value.weapon.specialty == "shields" for fact in attacks)
    are_all_belongings = all(_is_among_belongings(draft, fact) for fact in attacks)
    for fact in draft.piled("carried_weapons"):
        is_shield = fact.value.weapon.specialty == "shields" and not has_shield
        if (are_all_belongings or is_shield) and fact.value.like not in described:
            attacks.append(fact)
    for place, fact in enumerate(attacks):
        draft.credit(f"gear:weapons:{place}", fact)
        if fact.value.like and not fact.value.gives_damage and fact.value.lone is None:
            draft.assume(f"gear:weapons:{place}")
    return tuple(_as_printed(draft, sheet, fact) for fact in attacks)


def _owned_mount(draft: Draft) -> tuple[Mount, ...]:
    """The best of those among the belongings."""
    best = sorted(draft.piled("carried_mounts"), key=lambda fact: -fact.value.price)[:1]
    draft.credit("gear:mounts:0", *best)
    return tuple(fact.value for fact in best)


def _is_among_belongings(draft: Draft, fact: Fact) -> bool:
    spans = (each.span for each in draft.piled("belongings") if each.span)
    return any(fact.span and start <= fact.span.start < end for start, end in spans)


def _as_printed(draft: Draft, sheet: ChronicleSheet, fact: Fact) -> Weapon:
    """The test and the damage are fixed only where the sheet would give others."""
    attack = _with_lone_number(draft, sheet, fact)
    weapon = attack.weapon if attack.damage is None else plain_weapon(sheet, attack.weapon)
    printed = weapon.evolve(test=attack.test)
    if attack.test and (
        weapon_attempt(sheet, printed).expression != weapon_attempt(sheet, weapon).expression
    ):
        weapon = printed
    if attack.damage is not None and attack.damage != total_of(base_damage(sheet, weapon)):
        weapon = weapon.evolve(damage_ability="", damage=attack.damage)
    if not (attack.like or attack.gives_damage):
        message = msg(
            "“{text}” has no damage, and is not in the table of weapons.", text=attack.text
        )
        draft.remark(message, fact.span)
    return weapon


def _with_lone_number(draft: Draft, sheet: ChronicleSheet, fact: Fact) -> Attack:
    """The 5 of "Longsword 5" is whichever of its damage and its test the sheet makes 5."""
    attack: Attack = fact.value
    weapon, number = attack.weapon, attack.lone
    if number is None or number == total_of(base_damage(sheet, weapon)):
        return attack
    if number == sheet.rank(weapon.ability):
        return attack
    message = msg(
        "In “{text}”, {value} was read as the damage. Check it.", text=attack.text, value=number
    )
    draft.remark(message, fact.span)
    return attack._replace(damage=number, gives_damage=True)


def _armour(draft: Draft, sheet: ChronicleSheet) -> tuple[Armour, ...]:
    """What is worn, with any figures that the block gives apart from its name."""
    armour = _worn(draft)
    printed = draft.facts.get("derived:protection")
    figures = {}
    if (penalty := draft.get("count:penalty")) is not None:
        figures["penalty"] = -abs(penalty)
    # A bulk that isn't the armour's own includes the weapons'.
    if (bulk := draft.get("count:bulk")) is not None and not (armour and bulk == armour.bulk):
        figures["bulk"] = max(bulk - sheet.bulk, 0)
    if armour is None and printed is None:
        for fact in draft.piled("unknown_armour"):
            message = msg(
                "“{text}” is not in the table of armour, and has no figures.", text=fact.value
            )
            draft.remark(message, fact.span)
    if armour is None and not any(figures.values()):
        return ()
    if printed and not printed.fixed:
        # It counts any mastery, unless it is just what the armour gives.
        is_bare = armour and armour.rating == printed.value
        gain = 0 if is_bare else sheet.amount("protection", "armoured")
        figures["rating"] = printed.value - gain if printed.value > gain else printed.value
    if printed is None and not any(draft.pile("armour_figures")):
        draft.assume("gear:armour:0")
    keys = ("derived:protection", "count:penalty", "count:bulk")
    draft.credit("gear:armour:0", *(draft.facts[key] for key in keys if key in draft.facts))
    worn = (armour or Armour(name=PLAIN_ARMOUR)).evolve(**figures)
    plain = worn if any(draft.pile("armour_figures")) else plain_armour(sheet, worn)
    return (plain.evolve(rating=worn.rating),)


def _worn(draft: Draft) -> Armour | None:
    """Of the armour among the belongings, the one with the printed rating, or else the best."""
    for worn in draft.worn("armour"):
        assert isinstance(worn, Armour)
        return worn
    rating = draft.get("derived:protection")
    carried = draft.piled("carried_armour")
    best = min(carried, key=lambda f: (f.value.rating != rating, -f.value.rating), default=None)
    if best is None or rating == 0:
        return None
    draft.credit("gear:armour:0", best)
    armour: Armour = best.value
    return armour
