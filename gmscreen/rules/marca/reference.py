"""The GM's screen, from the same data and constants as the rules."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT, UNCONSCIOUS
from gmscreen.rules.marca import attack, board_reference, gear, menu, monster_reference, party
from gmscreen.rules.marca.bands import labelled, range_text
from gmscreen.rules.marca.board_reference import Source
from gmscreen.rules.marca.board_reference import row as _row
from gmscreen.rules.marca.classes import (
    MONSTER,
    MONSTER_NAME,
    SEARCH_DIE,
    USUAL_SEARCH_CHANCE,
    all_classes,
    growth_of,
)
from gmscreen.rules.marca.effects import blows
from gmscreen.rules.marca.effects.states import condition_rules
from gmscreen.rules.marca.formulas import labels
from gmscreen.rules.marca.hit_dice import MONSTER_HIT_DIE, xp_table
from gmscreen.rules.marca.initiative import INITIATIVE, INITIATIVE_DIE
from gmscreen.rules.marca.loot import reference as loot_reference
from gmscreen.rules.marca.progression import is_own_save_table, save_names, save_table, thac0_table
from gmscreen.rules.marca.roles import tiers
from gmscreen.rules.marca.scores import LOWEST_SCORE, modifier_table, score_names, scores_text
from gmscreen.rules.marca.sheet import BASE_MOVEMENT, METRES_PER_SQUARE
from gmscreen.rules.marca.spells import reference as spell_reference
from gmscreen.rules.sheets import TIERS, ReferenceRow, ReferenceTable
from gmscreen.text import Text, listing, msg, pmsg, signed

_ACTION_SOURCES: dict[str, Source] = {
    "attack": "public",
    "all_attacks": "ruling",
    "charge": "own",
    "cure": "public",
    "free_attack": "stated",
    "save": "public",
    "morale": "public",
}
_CLASS, _LEVEL, _RULE, _EFFECT = msg("Class"), msg("Level"), msg("Rule"), msg("Effect")


@cache
def tables() -> tuple[ReferenceTable, ...]:
    return (
        _attack(),
        _actions(),
        _states(),
        _modifiers(),
        _scores(),
        _movement(),
        *board_reference.tables(),
        _searching(),
        *monster_reference.tables(),
        _thac0(),
        _saves(),
        _xp(),
        _classes(),
        _party(),
        _gear(),
        *loot_reference.tables(),
        *spell_reference.tables(),
        _tiers(),
    )


def _table(title: Text, columns: tuple[Text, ...], rows: Iterable[ReferenceRow]) -> ReferenceTable:
    return ReferenceTable(title, columns, tuple(rows))


def _attack() -> ReferenceTable:
    first = msg("{dice} each, highest first", dice=str(INITIATIVE_DIE))
    ascending = msg("{sum} − descending AC", sum=gear.DESCENDING_PLUS_ASCENDING)
    rows = (
        _row("public", INITIATIVE, first),
        _row("public", msg("To hit"), msg("d20 + modifier ≥ THAC0 − AC")),
        _row("public", msg("Natural {face}", face=blows.ALWAYS_HITS), msg("Always hits")),
        _row("public", msg("Natural {face}", face=blows.ALWAYS_MISSES), msg("Always misses")),
        _row("public", msg("Minimum damage"), str(attack.MINIMUM_DAMAGE)),
        _row("public", msg("No armour"), msg("AC {value}", value=gear.UNARMOURED)),
        _row("public", msg("Ascending AC"), ascending),
        _row("ruling", msg("Several attacks"), msg("One weapon's, or all the natural ones")),
        _row("own", gear.UNARMED.name, gear.UNARMED.damage),
    )
    return _table(msg("Attack"), (_RULE, _EFFECT), rows)


def _actions() -> ReferenceTable:
    rows = (
        _row(source, menu.BY_ID[key].label, menu.BY_ID[key].hint)
        for key, source in _ACTION_SOURCES.items()
    )
    return _table(msg("Actions"), (msg("Action"), _EFFECT), rows)


def _states() -> ReferenceTable:
    rows = (
        _row("own", HEALTHY.label.masculine, msg("All their hit points")),
        _row("own", HURT.label.masculine, msg("Some lost, with no penalty")),
        _row("own", DEAD.label.masculine, msg("At 0 hit points")),
        _row("own", UNCONSCIOUS.label.masculine, msg("House rule: a hero at 0, until healed")),
        *(_row("ruling", rule.label.masculine, rule.effect) for rule in condition_rules().values()),
    )
    return _table(msg("States"), (msg("State"), _EFFECT), rows)


def _modifiers() -> ReferenceTable:
    bands = labelled(modifier_table(), LOWEST_SCORE)
    rows = (_row("public", scores, signed(modifier)) for scores, modifier in bands)
    return _table(msg("Score modifiers"), (pmsg("ability", "Score"), msg("Modifier")), rows)


def _scores() -> ReferenceTable:
    names = score_names()
    rows = (
        _row("stated", msg("New character"), msg("4d6 for each score, dropping the lowest die")),
        _row("public", names["strength"], msg("Modifies melee attacks and their damage")),
        _row("public", names["dexterity"], msg("Modifies shots and armour class")),
        _row("public", names["constitution"], msg("Modifies each hit die, to no less than 1")),
        _row("public", names["wisdom"], msg("Modifies saves against spells")),
        _row("own", msg("Score check"), msg("d20 equal to or under the score")),
    )
    return _table(msg("Scores"), (_RULE, _EFFECT), rows)


def _movement() -> ReferenceTable:
    metres = msg("Divided by {n}, rounded down, at least 1", n=METRES_PER_SQUARE)
    rows = (
        _row("stated", msg("Character"), msg("{base} + Dexterity modifier", base=BASE_MOVEMENT)),
        _row(
            "own", MONSTER_NAME, msg("{base}, unless its sheet says otherwise", base=BASE_MOVEMENT)
        ),
        _row("own", msg("Given in metres"), metres),
    )
    return _table(labels()["movement"], (_RULE, msg("Squares")), rows)


def _searching() -> ReferenceTable:
    def on_the_die(search: str, who: Text, chance: int) -> ReferenceRow:
        odds = msg("{chance} in {sides}", chance=chance, sides=SEARCH_DIE)
        return _row("public", labels()[search], who, odds)

    rows = []
    for search in ("secret_doors", "traps"):
        rows.append(on_the_die(search, pmsg("class", "Any"), USUAL_SEARCH_CHANCE))
        chances = ((each.name, getattr(each, search)) for each in all_classes().values())
        rows += [on_the_die(search, name, n) for name, n in chances if n != USUAL_SEARCH_CHANCE]
    for each in all_classes().values():
        for level, percentage in labelled(dict(enumerate(each.trap_percentages, 1))):
            who = msg("{name}, level {level}", name=each.name, level=level)
            rows.append(_row("public", labels()["traps"], who, msg("{n}%", n=percentage)))
    return _table(msg("Searching"), (msg("Looking for"), _CLASS, msg("Chance")), rows)


def _sharing(kind: Literal["thac0", "saves"]) -> dict[str, Text]:
    """Each table's id, and the classes that use it."""
    classes = all_classes().values()
    return {
        table_id: listing(*(each.name for each in classes if getattr(each, kind) == table_id))
        for table_id in dict.fromkeys(getattr(each, kind) for each in classes)
    }


def _thac0() -> ReferenceTable:
    rows = [
        _row("public", who, levels, str(thac0))
        for table_id, who in {**_sharing("thac0"), MONSTER: MONSTER_NAME}.items()
        for levels, thac0 in labelled(thac0_table(table_id))
    ]
    rows.append(_row("public", MONSTER_NAME, msg("With a plus"), msg("As one die more")))
    return _table(labels()["thac0"], (_CLASS, msg("Level or HD"), labels()["thac0"]), rows)


def _saves() -> ReferenceTable:
    rows = []
    for table_id, who in _sharing("saves").items():
        source: Source = "own" if is_own_save_table(table_id) else "public"
        for levels, saves in labelled(save_table(table_id)):
            rows.append(_row(source, who, levels, " / ".join(map(str, saves.values()))))
    for each in all_classes().values():
        if each.save_bonus:
            bonus = msg("{bonus} on the roll", bonus=signed(each.save_bonus))
            rows.append(_row("public", each.name, "1+", bonus))
    title = msg("Saving throws: {names}", names=tuple(save_names().values()))
    return _table(title, (_CLASS, _LEVEL, msg("Saving throws")), rows)


def _xp() -> ReferenceTable:
    rows = (_row("public", row.label, str(row.xp), str(row.per_special)) for row in xp_table())
    columns = (msg("Hit dice"), labels()["xp"], msg("Per special"))
    return _table(msg("Experience for monsters"), columns, rows)


def _classes() -> ReferenceTable:
    rows = []
    for each in all_classes().values():
        growth: list[Text] = [
            f"d{each.hit_die}",
            msg("level 2 at {xp} XP", xp=round(1000 * growth_of(each.id)["xp"][0])),
        ]
        if each.max_level:
            growth.append(msg("up to level {level}", level=each.max_level))
        needs = scores_text(each.needs) if each.needs else "—"
        rows.append(_row("public", each.name, needs, listing(*growth)))
    rows.append(_row("public", MONSTER_NAME, "—", f"d{MONSTER_HIT_DIE}"))
    return _table(msg("Classes"), (_CLASS, msg("Requirements"), msg("Hit die and levels")), rows)


def _party() -> ReferenceTable:
    rows = (
        _row("stated", duty.plural, duty.quota, listing(*party.classes_for(duty)))
        for duty in party.DUTIES
    )
    return _table(msg("Make-up of the party"), (msg("Duty"), msg("How many"), _CLASS), rows)


def _gear() -> ReferenceTable:
    items = (item for kind in gear.kinds() for item in gear.catalogue(kind.slot).values())
    rows = (_row("public", item.name, gear.summary(item)) for item in items)
    return _table(msg("Weapons and armour"), (msg("Name"), _EFFECT), rows)


def _tiers() -> ReferenceTable:
    rows = (_row("own", tier.label, range_text(*tiers()[tier.id].levels)) for tier in TIERS)
    return _table(msg("NPC tiers"), (msg("Tier"), msg("Level or HD")), rows)
