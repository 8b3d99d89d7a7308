"""Fills a new campaign from resources/demo.toml, in the GM's language."""

import random
from typing import Any

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.demo.demo_battle import demo_battle
from gmscreen.campaign.demo.demo_dungeon import demo_dungeon
from gmscreen.campaign.demo.demo_houses import demo_houses
from gmscreen.campaign.demo.demo_night import demo_night
from gmscreen.campaign.demo.demo_pages import demo_pages
from gmscreen.campaign.demo.demo_relations import demo_relations
from gmscreen.campaign.demo.demo_tourney import demo_tourney
from gmscreen.campaign.dungeons.random_dungeons import creature
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.journal import pages
from gmscreen.model.character import Character, LedgerEntry
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, ENCOUNTER, PAGE, new_id
from gmscreen.rules.combat import AnySystem, Counter
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.npcs import Person, generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import msg, render


def fill_demo(campaign: Campaign) -> None:
    demo = game_table("demo.toml")
    note = pages.blank().evolve(text=_text(demo["note"]))
    changes: dict[Key, Value | None] = {(PAGE, note.id): note}
    prepared = []
    for fight in demo["fights"]:
        system = SYSTEMS[fight["game"]]
        party = [_hero(row, system) for row in fight.get("party", ())]
        enemies = [(_character(row, system), row) for row in fight["enemies"]]
        members = tuple(
            Member(character_id=enemy.id, count=row.get("count", 1), part=row.get("part", {}))
            for enemy, row in enemies
        )
        scene, notes = fight.get("scene", FIGHT), _text(fight["notes"])
        prepared.append(
            Encounter(id=new_id(), name=_text(fight), scene=scene, members=members, notes=notes)
        )
        changes |= {(CHARACTER, c.id): c for c in (*party, *(enemy for enemy, _ in enemies))}
        changes[ENCOUNTER, prepared[-1].id] = prepared[-1]
    changes |= demo_houses(
        {c.name: c for c in changes.values() if isinstance(c, Character)}, campaign.calendar
    )
    changes |= demo_dungeon([c for c in changes.values() if isinstance(c, Character)])
    changes |= demo_relations(changes)
    changes |= demo_pages(changes)
    changes |= demo_tourney(changes)
    changes |= demo_battle(changes)
    # One key makes one undo step of both, as the recap needs the records to link to.
    campaign.commit(label := msg("Demo campaign"), changes, merge_key=label)
    page, log = demo_night(campaign)
    campaign.commit(label, {(PAGE, page.id): page}, earlier=log, merge_key=label)
    encounters.start(Table(campaign), prepared[0], begin=False)


def _hero(row: dict[str, Any], system: AnySystem) -> Character:
    """In a game with levels, they have the experience of theirs, or that of the next."""
    character = _character(row, system)
    rules, sheet = system.levels, character.sheet
    earned = rules and rules.threshold(sheet, rules.level_of(sheet) + row.get("can_go_up", 0))
    ledger = (LedgerEntry(amount=earned, reason=msg("Awarded by the GM")),) if earned else ()
    return character.evolve(is_player=True, tier="", ledger=ledger)


def _text(row: dict[str, Any]) -> str:
    return render(name_of(row))


def _character(row: dict[str, Any], system: AnySystem) -> Character:
    if "creature" in row:
        return creature(system, row["creature"])
    (npc,) = generate(
        system, row["tier"], row["role"], 1, random.Random(row["en"]), (), Person(is_bastard=False)
    )
    counters = tuple(Counter(name=_text(c), value=c["value"]) for c in row.get("counters", ()))
    named = {"name": _text(row), "gender": row.get("gender", "masculine"), "counters": counters}
    changes = {
        field: {**getattr(npc.sheet, field), **value} if isinstance(value, dict) else value
        for field, value in row.get("sheet", {}).items()
    }
    for kind in system.sheets.gear_kinds() if "gear" in row else ():
        listed = {item.name.en: item for item in system.sheets.starting_gear(kind.slot)}
        changes[kind.slot] = [listed[name] for name in row["gear"] if name in listed]
    sheet = npc.sheet.checked_copy(**changes)
    if row.get("rides"):
        sheet = system.sheets.edit(sheet, "kit:ridden", True)
    return Character.generated(new_id(), npc).evolve(sheet=sheet, **named)
