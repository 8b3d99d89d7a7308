"""Spells, their slots, and the conditions that they leave."""

import itertools
import random

import pytest

from gmscreen.drawing.printouts import sheet_lines
from gmscreen.rules.combat import Counter, Request, RuleBreach, rounds
from gmscreen.rules.combat.acting import perform
from gmscreen.rules.combat.board_rules import catching, caught_by
from gmscreen.rules.forecast.playing import Arena, Setup
from gmscreen.rules.marca.effects.states import condition_rules
from gmscreen.rules.marca.figures import dice_of
from gmscreen.rules.marca.own_spells import OwnSpell
from gmscreen.rules.marca.spells import choosing, slots, stock
from gmscreen.rules.marca.spells.catalogue import all_spells
from gmscreen.rules.marca.wares import Item
from gmscreen.text import Bilingual, UserError
from tests.rules.marca.cast import MARCA, duel, dummy, hero, monster, weapon
from tests.rules.table import Table


def caster(*spells, level=5, class_id="magic_user"):
    return hero(class_id, level).evolve(prepared=spells)


def request(spell, *targets, by="A"):
    return catching(Request(by, "cast", targets[0], spell), targets)


def cast(table, spell, *targets, faces=None, by="A"):
    table.run(perform, request(spell, *targets, by=by), faces=faces)


def odds(table, asked):
    return MARCA.odds.of(table.fight, asked, frozenset())


def crowd(sheet, rules=(), **others):
    table = Table(MARCA, rules)
    table.add("A", sheet, "party", initiative=6)
    for name, other in others.items():
        table.add(name, other, "party" if name.startswith("friend") else "enemy", initiative=1)
    table.start()
    return table


def bearers(table, condition):
    return {c.name for c in table.fight.in_order() if c.has(condition)}


def test_magic_missile_at_level_5_is_three_missiles():
    table = duel(caster("magic_missile"))
    cast(table, "magic_missile", "B", faces=[1, 4, 6])
    assert table.health("B") == 50 - 14


def test_missiles_are_shared_among_the_targets():
    table = crowd(caster("magic_missile"), b=dummy(), c=dummy())
    cast(table, "magic_missile", "b", "c", faces=[1, 4, 6])
    assert (table.health("b"), table.health("c")) == (50 - 7, 50 - 7)


def test_sleep_takes_the_weakest_first():
    goblins = {f"goblin{n}": monster("1") for n in range(4)}
    foes = {"ogre": monster("4+1"), "gnoll1": monster("2"), "gnoll2": monster("2"), **goblins}
    table = crowd(caster("sleep"), **foes)
    cast(table, "sleep", *foes, faces=[3, 4, 1, 1, 1, 1])
    assert bearers(table, "asleep") == {*goblins, "gnoll1"}
    assert table["gnoll1"].condition("asleep").ends_at == 40


def test_a_fireball_is_halved_by_a_save_and_lessened_by_resist_fire():
    fighter = hero().overridden("health", 30)
    table = crowd(caster("fireball"), saved=fighter, warded=fighter)
    table.condition("warded", "resists_fire")
    cast(table, "fireball", "saved", "warded", faces=[6, 5, 3, 2, 1, 16, 12])
    assert (table.health("saved"), table.health("warded")) == (30 - 8, 30 - 13)
    assert "+3 Resists fire" in table.report


@pytest.mark.parametrize("spell_id", all_spells())
def test_every_spell_is_cast_and_spends_its_slot(spell_id):
    spell = all_spells()[spell_id]
    plain = dummy(health=500).overridden("save_spells", 30)
    foes = {"man": plain, **{t: plain.evolve(traits=(t,)) for t in ("undead", "snake")}}
    friend = hero().overridden("health", 50).harmed(damage=40)
    table = crowd(caster(spell_id, level=9).overridden("thac0", -20), friend=friend, **foes)
    for effect in spell.power.effects:
        for lifted in effect.lifts[:1] * (effect.does == "lift"):
            table.condition("friend", lifted)
    if spell_id == "dispel_magic":
        table.condition("friend", "blind")
        bearer = table["friend"]
        table.fight = table.fight.replacing(bearer.under(bearer.conditions[-1].evolve(level=1)))
    before = dict(table.fight.combatants)
    asked = choosing.completed(table.fight, Request("A", "cast", None, spell_id))
    if spell.waits or spell_id == "dispel_magic":
        asked = request(spell_id, "man" if spell.waits else "friend")
    assert odds(table, asked).details
    table.run(perform, asked)
    assert slots.ready(table["A"].sheet) == {spell_id: 0}
    own = table["A"].conditions or table["A"].sheet.harm.temporary
    changed = own or any(table[k] != before[k] for k in before if k != "A")
    assert changed if spell.power.effects else spell.line.en in table.report
    assert {e.condition for e in spell.power.effects} <= {"", *condition_rules()}


@pytest.mark.parametrize(
    ("class_id", "level", "digits"),
    [
        ("cleric", 3, "21"),
        ("cleric", 25, "9886553"),
        ("magic_user", 7, "3221"),
        ("elf", 12, "33332"),
        ("paladin", 8, ""),
        ("paladin", 11, "21"),
        ("fighter", 9, ""),
    ],
)
def test_slots_by_class_and_level(class_id, level, digits):
    assert "".join(map(str, slots.slots_of(hero(class_id, level)).values())) == digits


def test_a_spent_spell_is_refused_until_a_rest():
    table = duel(caster("shield"))
    cast(table, "shield", "A")
    with pytest.raises(RuleBreach, match="no uses of Shield"):
        cast(table, "shield", "A")
    table.damage("A", 1)
    table.heal("A", 1)
    assert not stock.castable(table["A"])
    table.act("A", "study", force=True)
    assert stock.left(table["A"]) == {"shield": 1}


def test_only_a_cleric_reverses_as_they_cast():
    table = duel(caster("cure_light_wounds", class_id="cleric"))
    cast(table, "cause_light_wounds", "B", faces=[15, 7])
    assert (table.health("B"), stock.castable(table["A"])) == (43, [])
    assert "has not prepared" in duel(caster("light")).objection("A", "cast", "B", "gloom")


def test_a_counter_with_a_spells_name_pays_for_it():
    table = duel(caster())
    table.fight = table.fight.replacing(
        table["A"].evolve(counters=(Counter(name="Escudo", value=2),))
    )
    cast(table, "shield", "A")
    assert table["A"].counters == (Counter(name="Escudo", value=1),)


def test_changing_a_spent_slot_does_not_fill_it():
    sheet = slots.spending(caster("sleep").evolve(book=("sleep", "shield")), "sleep")
    assert slots.ready(MARCA.sheets.edit(sheet, "spell:slot:0", "shield")) == {"shield": 0}


def test_cure_light_wounds_ends_paralysis_instead_of_healing():
    table = crowd(caster("cure_light_wounds"), friend=dummy().harmed(damage=9), foe=dummy())
    table.condition("friend", "paralysed")
    cast(table, "cure_light_wounds", "friend", faces=[8])
    assert (table.health("friend"), table["friend"].conditions) == (41, ())


def test_a_healing_spell_proposes_the_friend_who_needs_it_most():
    hurt = {f"friend{n}": dummy().harmed(damage=n) for n in (2, 40)}
    table = crowd(caster("cure_light_wounds"), foe=dummy().harmed(damage=45), **hurt)
    asked = choosing.completed(table.fight, Request("A", "cast", None, "cure_light_wounds"))
    assert caught_by(asked) == ["friend40"]


def test_conditions_are_named_in_the_working_and_counted_in_the_odds():
    table = duel(hero(gear=["longsword"]), dummy(armour_class=5))
    for name, condition in (("A", "blessed"), ("B", "blind"), ("B", "shielded")):
        table.condition(name, condition)
    # THAC0 19 against AC 5 − 4 needs 18, and the roll has +1 +4.
    assert odds(table, Request("A", "attack", "B")).success == pytest.approx(8 / 20)
    assert MARCA.odds.guard(table["B"], frozenset()).value == 1
    table.act("A", "attack", "B", faces=[13, 4])
    assert table.health("B") == 45
    assert all(text in table.report for text in ("+1 Blessed", "+4 Blind", "−4 Magic shield"))


def test_any_roll_hits_a_sleeper_and_wakes_them():
    table = duel(hero(gear=["longsword"]), dummy(armour_class=-5))
    table.condition("B", "asleep")
    table.act("A", "attack", "B", faces=[1, 3])
    assert (table.health("B"), table["B"].conditions) == (47, ())


def test_haste_doubles_attacks_and_movement():
    table = duel(hero(gear=["longsword"]))
    table.condition("A", "hasted")
    table.act("A", "all_attacks", "B", faces=[15, 2, 15, 3])
    assert (table.health("B"), MARCA.board.profile(table["A"]).pace) == (45, 200)


def test_each_double_takes_one_attack():
    table = duel(caster("mirror_image"))
    cast(table, "mirror_image", "A", faces=[1])
    assert odds(table, Request("B", "attack", "A")).success == 0
    table.act("B", "attack", "A", force=True)
    assert (table["A"].sheet.harm.damage, table["A"].conditions) == (0, ())


def test_a_double_takes_a_spells_attack_but_not_a_spell_that_needs_no_roll():
    table = duel(caster("fire_meteors", "magic_missile"))
    table.condition("B", "mirrored")
    assert odds(table, request("magic_missile", "B")).success == 1
    assert odds(table, request("fire_meteors", "B")).mean.value == 0
    cast(table, "fire_meteors", "B")
    assert (table.health("B"), table["B"].conditions) == (50, ())


def test_one_double_takes_one_of_three_magic_stones():
    table = duel(caster("magic_stone", class_id="cleric"))
    plain = odds(table, request("magic_stone", "B")).mean.value
    table.condition("B", "mirrored")
    assert odds(table, request("magic_stone", "B")).mean.value == pytest.approx(plain * 2 / 3)
    cast(table, "magic_stone", "B", faces=[20, 3, 20, 4])
    assert (table.health("B"), table["B"].conditions) == (50 - 7, ())


@pytest.mark.parametrize(("faces", "left"), [([10], 50), ([11, 20, 1, 1, 1, 1, 2], 44)])
def test_a_spells_attack_needs_a_save_against_sanctuary(faces, left):
    table = duel(caster("fire_meteors").overridden("save_spells", 11))
    plain = odds(table, request("fire_meteors", "B")).mean.value
    table.condition("B", "sanctuary")
    assert odds(table, request("fire_meteors", "B")).mean.value == pytest.approx(plain / 2)
    cast(table, "fire_meteors", "B", faces=faces)
    assert table.health("B") == left


@pytest.mark.parametrize(("face", "dealt"), [(6, 5), (1, 1)])
def test_resist_fire_takes_one_off_the_die_of_burning_oil(face, dealt):
    table = duel(hero().evolve(items=(Item(name=Bilingual("Oil", "Aceite"), use="oil"),)))
    table.condition("B", "resists_fire")
    thrown = odds(table, Request("A", "attack", "B", "thrown:oil"))
    assert thrown.mean.value == pytest.approx(thrown.success * (1 + sum(range(1, 8))) / 8)
    table.act("A", "attack", "B", [20, face], weapon="thrown:oil")
    assert table.health("B") == 50 - dealt


@pytest.mark.parametrize(("class_id", "gain"), [("paladin", 0), ("fighter", 1)])
def test_protection_from_evil_adds_nothing_to_a_paladins_aura(class_id, gain):
    table = duel(hero(class_id))
    rolls = Request("A", "save"), Request("B", "attack", "A")
    saves, is_hit = (odds(table, each).success for each in rolls)
    table.condition("A", "protected")
    expected = [saves + gain / 20, is_hit - gain / 20]
    assert [odds(table, each).success for each in rolls] == pytest.approx(expected)


def test_acid_burns_for_one_more_round_every_three_levels():
    table = duel(caster("acid_arrow", level=3))
    cast(table, "acid_arrow", "B", faces=[1, 2])
    table.next(2)
    burnt = table.health("B")
    table.next(2)
    assert 50 - 3 - 8 <= burnt == table.health("B") <= 50 - 3 - 2


def test_meteors_go_five_a_round_and_take_one_slot():
    table = duel(caster("fire_meteors", "fire_meteors", level=7))
    cast(table, "fire_meteors", "B", faces=[2])
    cast(table, "fire_meteors", "B", faces=[19, 4, 4])
    assert (table.health("B"), table["A"].conditions) == (50 - 5 - 8, ())
    assert stock.left(table["A"]) == {"fire_meteors": 1}


def test_the_undead_do_not_sleep():
    table = crowd(caster("sleep"), bones=monster(traits=("undead",)))
    cast(table, "sleep", "bones", faces=[])
    assert "immune (Undead)" in table.report


def test_an_enemy_who_turns_invisible_is_hidden_until_they_attack():
    table = duel(caster("invisibility"), sides=("enemy", "party"))
    cast(table, "invisibility", "A")
    assert table["A"].hidden
    table.act("A", "attack", "B", faces=[2])
    assert not table["A"].hidden


def test_by_a_house_rule_a_hurt_caster_waits_for_the_next_round():
    table = duel(caster("shield"), rules=["marca.hurt_casters_fail"])
    table.damage("A", 1)
    assert "can't cast" in table.objection("A", "cast", "A", "shield")
    table.next(2)
    assert table.objection("A", "cast", "A", "shield") is None


def test_the_odds_of_a_fireball_match_every_roll():
    table = crowd(caster("fireball", level=2), b=hero().overridden("health", 6))
    table.condition("b", "resists_fire")
    dealt = []
    for one, two, save in itertools.product(range(1, 7), range(1, 7), range(1, 21)):
        damage = max(one - 1, 1) + max(two - 1, 1)
        dealt.append(damage // 2 if save + 3 >= 16 else damage)
    found = odds(table, request("fireball", "b"))
    assert found.mean.value == pytest.approx(sum(dealt) / len(dealt))
    assert found.states[-1][1] == pytest.approx(sum(n >= 6 for n in dealt) / len(dealt))


def test_the_odds_of_sleep_follow_its_hit_dice():
    table = crowd(caster("sleep"), b=monster("3"), c=monster("4"))
    reaching_7 = sum(a + b >= 7 for a in range(1, 9) for b in range(1, 9)) / 64
    assert odds(table, request("sleep", "c", "b")).success == pytest.approx(reaching_7)


def test_the_gms_own_spell_applies_its_figures_and_follows_its_name():
    own = OwnSpell(name=Bilingual.same("Zap"), damage="Ld4", save="half", range=10)
    sheet = caster("own:Zap", level=2).with_gear("own_spells", (own,))
    sheet = sheet.with_gear("own_spells", (own.evolve(name=Bilingual.same("Zip")),))
    table = duel(sheet)
    cast(table, "own:Zip", "B", faces=[4, 3, 20])
    assert table.health("B") == 47


@pytest.mark.parametrize(
    "formula", ["", "d", "L+", "1/0", "999d6", "2d1", "9**9**9", "x()", "min()"]
)
def test_a_bad_figure_is_refused(formula):
    with pytest.raises(UserError, match="not a number or dice"):
        dice_of(formula)


def test_generated_casters_fill_their_slots():
    for seed in range(8):
        sheet = MARCA.npcs.trained("secondary", "scholar", random.Random(seed))
        assert len(sheet.prepared) == sum(slots.slots_of(sheet).values()) > 0


def test_a_forecast_counts_a_casters_spells():
    def wins(*spells):
        table = Table(MARCA)
        table.add("A", caster(*spells).overridden("health", 12), "party")
        for n in range(4):
            table.add(f"orc{n}", health=5)
        arena, count = Arena(Setup(table.fight, MARCA, frozenset()), 1), 0
        for _ in range(30):
            steps = arena.play()
            with pytest.raises(StopIteration) as stop:
                [next(steps) for _ in range(10_000)]
            count += stop.value.value.winner == "party"
        return count

    assert wins() <= 2
    assert wins("fireball", "magic_missile") >= 20


def test_a_printed_sheet_lists_what_is_prepared_and_the_rest_of_the_book():
    sheet = caster("web", "sleep", "sleep").evolve(book=("sleep", "web", "knock"))
    printed = {g.title: [line.label for line in g.lines] for g in sheet_lines.lists(MARCA, sheet)}
    assert printed == {
        "Spells of level 1": ["Sleep ×2"],
        "Spells of level 2": ["Web"],
        "Spell book": ["Knock (level 2)"],
    }


def test_the_hit_points_of_aid_go_when_it_runs_out_or_the_fight_ends():
    for end in (lambda t: t.next(2 * 4), lambda t: t.run(rounds.end)):
        table = duel(caster("aid", class_id="cleric", level=3))
        cast(table, "aid", "A", faces=[6])
        table.next(2)
        assert table["A"].sheet.harm.temporary == 6
        end(table)
        assert not table["A"].has("aided")
        assert table["A"].sheet.harm.temporary == 0


def test_a_brief_blindness_does_not_cure_a_lasting_one():
    table = duel(caster("light"))
    table.condition("B", "blind")
    cast(table, "light", "B", faces=[1])
    table.next(2 * 13)
    assert table["B"].has("blind")


def test_magic_resistance_holds_against_a_prayer():
    table = duel(caster("prayer", class_id="cleric"), dummy().evolve(magic_resistance=40))
    cast(table, "prayer", "A", "B", faces=[40])
    assert (bearers(table, "prayer_for"), bearers(table, "prayer_against")) == ({"A"}, set())


def test_the_entangled_have_no_hand_free_to_cast():
    table = duel(caster("sleep"))
    table.condition("A", "webbed")
    assert "Entangled" in table.objection("A", "cast", "B", "sleep")


def test_weak_undead_overlook_one_who_is_hidden_from_them_and_strong_ones_save():
    undead = {name: monster(dice, traits=("undead",)) for name, dice in (("b", "4"), ("c", "5"))}
    table = crowd(caster("hide_from_undead", class_id="cleric"), **undead, orc=monster("5"))
    cast(table, "hide_from_undead", "A", faces=[])
    assert "Hidden from undead" in table.objection("b", "free_attack", "A")
    seen = {key: not MARCA.board.overlooks(table[key], table["A"]) for key in ("b", "c", "orc")}
    assert seen == {"b": False, "c": True, "orc": True}
    wight, orc = (odds(table, Request(key, "free_attack", "A")).success for key in ("c", "orc"))
    assert wight == pytest.approx(orc * 7 / 20)  # it saves on 14


def test_a_caster_aims_at_nobody_who_is_hiding_neutral_or_gone():
    table = crowd(caster("magic_missile"), b=dummy(), c=dummy(), d=dummy())
    table.condition("b", "hiding")
    table.condition("c", "escaped")
    table.fight = table.fight.replacing(table["d"].evolve(is_neutral=True))
    assert choosing.best(table.fight, "A") is None


def test_a_spell_at_hand_keeps_the_level_of_its_scroll():
    table = duel(caster(class_id="cleric", level=1))
    table.act("A", "cast", "B", [1] * 7 + [1], weapon="call_lightning", free=5)
    table.next(2)
    cast(table, "call_lightning", "B", faces=[1] * 7 + [1])
    assert table.health("B") == 50 - 2 * 7


def test_the_odds_of_a_breath_with_dice_count_resist_fire():
    breath = weapon("Flame", "2d4", special="breath", harm="fire")
    table = duel(monster("3", weapons=(breath,)), hero().overridden("health", 30))
    table.condition("B", "resists_fire")
    totals = [max(a - 1, 1) + max(b - 1, 1) for a, b in itertools.product(range(1, 5), repeat=2)]
    saves = 9 / 20  # 15, at +3
    mean = sum(saves * (n // 2) + (1 - saves) * n for n in totals) / 16
    assert odds(table, Request("A", "breathe", "B")).mean.value == pytest.approx(mean)
