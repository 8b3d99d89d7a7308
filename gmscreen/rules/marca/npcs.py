"""NPCs by tier and role, and the ready-made monsters."""

import random
from collections.abc import Iterable
from functools import cache
from typing import Any

from gmscreen.rules.dice import RandomDice, parse
from gmscreen.rules.marca import gear
from gmscreen.rules.marca.bands import look_up
from gmscreen.rules.marca.classes import MONSTER, CharacterClass, all_classes
from gmscreen.rules.marca.effects.states import trait_rows
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.roles import Role, Tier, roles, tiers
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import FEARLESS, MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.preparation import Creature
from gmscreen.rules.sheets import Gear
from gmscreen.rules.values import game_table, name_of


def trained(tier: str, role: str, chance: random.Random) -> MarcaSheet:
    band, recipe = tiers()[tier], roles()[role]
    level = chance.randint(*band.levels)
    able = [all_classes()[key] for key in recipe.classes if all_classes()[key].reaches(level)]
    chosen = chance.choices(able, [recipe.classes[each.id] for each in able])[0]
    # The better of two rolls for the first die, so that few fall to any scratch.
    first = max(chance.randint(1, chosen.hit_die) for _ in range(2))
    sheet = MarcaSheet(
        class_id=chosen.id,
        level=level,
        scores=_scores(band, recipe, chosen, chance),
        hit_rolls=(first, *(chance.randint(1, chosen.hit_die) for _ in range(level - 1))),
        morale=min(recipe.morale + band.morale, FEARLESS),
    )
    # A chance of their own, so that the spells leave the rest of a seeded batch as it is.
    return slots.filled(sheet, random.Random(str((sheet.scores, sheet.hit_rolls))))


def equipped(sheet: MarcaSheet, tier: str, role: str, chance: random.Random) -> MarcaSheet:
    """The role's gear as far as the class can use it. Natural attacks are no gear, and stay."""
    recipe, own = roles()[role], sheet.character_class

    def usable(slot: str, ids: Iterable[str]) -> list[str]:
        return [key for key in ids if not key or own is None or own.may_use(slot, key)]

    def draw(slot: str, ids: Iterable[str]) -> str:
        """One of these or, if the class can use none, the first of its own kit."""
        from_kit = own.kit.get(slot, ())[:1] if own else ()
        return chance.choice(usable(slot, ids) or from_kit or [""])

    main = draw("weapons", recipe.weapons)
    sidearms = [key for key in usable("weapons", recipe.sidearms) if key != main]
    sidearm = chance.choice(sidearms or [""])
    wealth = list(tiers()).index(tier)
    armour = draw("armour", recipe.armour[wealth : wealth + 2] or [""])
    takes_a_shield = not gear.is_two_handed(main) and chance.random() < recipe.shield
    shield = draw("shield", gear.catalogue("shield")) if takes_a_shield else ""
    natural = tuple(weapon for weapon in sheet.weapons if weapon.natural)
    return sheet.evolve(
        weapons=_items("weapons", main, sidearm) + natural,
        armour=_items("armour", armour),
        shield=_items("shield", shield),
    )


def tier_of(sheet: MarcaSheet) -> str:
    return look_up({tier.levels[1]: key for key, tier in tiers().items()}, sheet.rank)


@cache
def bestiary() -> tuple[Creature[MarcaSheet], ...]:
    return tuple(
        Creature(name_of(row), _monster(row), row.get("gender", "masculine"))
        for row in game_table("marca/bestiary.toml").values()
    )


def _scores(
    band: Tier, recipe: Role, chosen: CharacterClass, chance: random.Random
) -> dict[str, int]:
    """The best rolls go to the role's priorities, and then to what the class needs."""
    dice, expression = RandomDice(chance), parse(band.score_dice)
    rolls = sorted((dice.roll(expression).total for _ in score_names()), reverse=True)
    rolls[0] = max(rolls[0], band.best_score)
    shuffled = chance.sample(list(score_names()), len(rolls))
    order = dict.fromkeys((*recipe.priorities, *chosen.needs, *shuffled))
    placed = dict(zip(order, rolls, strict=True))
    return {key: max(placed[key], chosen.needs.get(key, 0)) for key in score_names()}


def _items(slot: str, *ids: str) -> tuple[Gear, ...]:
    return tuple(gear.catalogue(slot)[key] for key in ids if key)


def _monster(row: dict[str, Any]) -> MarcaSheet:
    values = {key: value for key, value in row.items() if key not in ("en", "es", "gender")}
    values["hit_dice"] = HitDice.read(row["hit_dice"])
    values["weapons"] = [gear.from_row("weapons", weapon) for weapon in row["weapons"]]
    values["specials"] = sum(
        (
            *("special" in weapon for weapon in row["weapons"]),
            *("is_special" in trait_rows()[trait] for trait in row.get("traits", ())),
            *(key in row for key in ("prepared", "magic_resistance")),
        )
    )
    return MarcaSheet(class_id=MONSTER, **values)


def measures(sheet: MarcaSheet) -> dict[str, object]:
    return {"class": sheet.class_id, "level": sheet.rank}
