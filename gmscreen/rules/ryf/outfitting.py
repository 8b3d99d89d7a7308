"""An NPC's weapons, armour and shield."""

import random
from collections.abc import Sequence
from math import ceil

from gmscreen.rules.ryf.gear import catalogue
from gmscreen.rules.ryf.recipes import RoleRecipe, TierRecipe, weapon_demands
from gmscreen.rules.ryf.sheet import RyfSheet
from gmscreen.rules.sheets import Gear


def outfitted(
    sheet: RyfSheet, tier: TierRecipe, role: RoleRecipe, chance: random.Random
) -> RyfSheet:
    """The weapon that they are better with comes first, so that it is the default."""

    def afforded(options: Sequence[str]) -> str:
        poorest, richest = (len(options) * share / 100 for share in tier.means)
        return chance.choice(options[int(poorest) : ceil(richest)])

    demands, physique = weapon_demands(), sheet.attribute("physique")
    wieldable = [key for key in role.melee if demands.least_physique.get(key, 0) <= physique]
    melee = afforded([key for key in wieldable if key or not sheet.points("melee_weapons")])
    shoots_by_trade = "ranged_weapons" in role.core
    can_shoot = shoots_by_trade or sheet.points("ranged_weapons") > 0
    ranged = afforded(role.ranged) if can_shoot else ""
    edge = sheet.value("ranged") - sheet.value("melee")
    shoots_first = can_shoot and (edge > 0 or (edge == 0 and shoots_by_trade))
    hands_full = shoots_first or melee in demands.two_handed
    return sheet.evolve(
        weapons=_items("weapons", *((ranged, melee) if shoots_first else (melee, ranged))),
        armour=_items("armour", afforded(role.armour)),
        shield=() if hands_full else _items("shield", afforded(role.shield)),
    )


def _items(slot: str, *keys: str) -> tuple[Gear, ...]:
    return tuple(catalogue(slot)[key] for key in keys if key)
