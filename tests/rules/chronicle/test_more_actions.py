"""The further actions, the weapons' qualities, ammunition and mounts."""

import random
from collections import Counter
from math import sqrt
from statistics import fmean, pstdev

import pytest

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.mounts import mount_table
from gmscreen.rules.combat import Context, Request, RuleBreach, rounds
from gmscreen.rules.dice import RandomDice
from tests.rules.chronicle.people import GAME, attack, click, duel, offered, person, scout
from tests.rules.sampling import IS_LONG, STANDARD_ERRORS, is_likely
from tests.rules.table import Table


def dummy(*gear, **abilities):
    """Combat defence 6 before armour, and Health 60."""
    return person(*gear, endurance=20, **abilities)


def gifted(sheet, *qualities):
    return sheet.evolve(qualities=qualities)


def riding(sheet, mount="courser"):
    return sheet.evolve(mounts=(mount_table()[mount].evolve(ridden=True),))


def lost(table, name="Bor"):
    return table[name].sheet.harm.damage


def defence(table, name="Bor"):
    return GAME.odds.guard(table[name], table.rules, table.round).value


def dice(table, action="attack", **options):
    """The test of Ana's action, which leaves the table as it was."""
    before = table.fight
    table.act("Ana", action, "Bor", totals={"attack": -9}, force=True, **options)
    table.fight = before
    working = next(event.working for event in table.outcome.events if event.working)
    return working[0].text().split(" · ")[1].split()[0]


def with_third(table, sheet=None):
    table.add("Cid", sheet or dummy(), initiative=1)
    return table


def test_the_scout_fires_his_double_shot():
    """Worked example 2."""
    foe = dummy("hard_leather", agility=4, athletics=4, awareness=3)
    table = duel(gifted(scout(), "Disparo doble"), foe)
    faces = [6, 5, 4, 4, 3, 2, 1, 3, 3, 2, 2, 1, 1, 1]
    table.act("Ana", "double_shot", "Bor", faces=faces, weapon="weapon:2")
    assert "19 against Defence 9" in table.report
    assert "10 against Defence 9" in table.report
    assert lost(table) == 16 + 4
    assert kit.shots_left(table["Ana"].sheet, scout().weapons[2]) == 12 - 2


def test_a_wound_absorbs_one_of_two_shots():
    table = duel(gifted(person("hunting_bow", agility=5), "Double Shot"), person(endurance=4))
    table.act("Ana", "double_shot", "Bor", totals={"attack": 11, "attack_2": 6})
    assert table.state("Bor") == "defeated"
    assert "Bor: 2 wounds (Health 12)" in offered(table)
    click(table, "Bor: a wound (Health 7)")
    click(table, "Bor: 1 injury (Health 11)")


def test_each_of_two_targets_has_their_own_choices():
    table = with_third(duel(gifted(person("hunting_bow"), "Double Shot"), person()), person())
    table.act("Ana", "double_shot", "Bor", totals={"attack": 6, "attack_2": 6}, second="Cid")
    click(table, "Bor: a wound (Health 6)")
    click(table, "Cid: 1 injury (Health 6)")


def test_granted_attacks_need_the_benefit_and_the_weapon():
    assert "not open" in duel(scout(), dummy()).objection("Ana", "double_shot", "Bor", "weapon:2")
    table = duel(gifted(scout(), "Double Shot"), dummy())
    assert "that weapon" in table.objection("Ana", "double_shot", "Bor", "weapon:0")


ARCHER = person("longbow", "javelin", marksmanship=4, specialties={"marksmanship": {"bows": 1}})
LANCER = person("tourney_lance", "greatsword", fighting=4, specialties={"fighting": {"spears": 1}})
SWORD = person("longsword", "dagger", fighting=4, specialties={"fighting": {"long_blades": 2}})


@pytest.mark.parametrize(
    ("sheet", "action", "options", "test"),
    [
        (ARCHER, "attack", {"distance": 100}, "4D"),
        (ARCHER, "attack", {"distance": 101}, "4D−1D"),
        (ARCHER, "attack", {"distance": 21, "weapon": "weapon:1"}, "4D−2D"),
        (riding(ARCHER), "attack", {}, "4D−2D"),
        (gifted(ARCHER, "Accurate"), "attack", {"cover": "some"}, "5D"),
        (gifted(ARCHER, "Triple Shot"), "attack", {}, "4D"),
        (LANCER, "attack", {}, "4D−2D"),
        (riding(LANCER), "charge", {}, "4D+1B−1D"),
        (riding(LANCER), "attack", {"adjacent": True}, "4D+1B−1D"),
        (LANCER, "attack", {"weapon": "weapon:1", "one_hand": True}, "4D−2D"),
        (gifted(person("flail", fighting=5), "Weapon Savant"), "attack", {}, "5D"),
        (SWORD, "reckless", {}, "5D+2B"),
        (gifted(SWORD, "Fury"), "fury", {}, "4D+2B−2D"),
        (SWORD, "attack", {"for_degree": True}, "4D"),
        (SWORD.evolve(drawbacks=("Craven",)), "attack", {}, "4D+2B−1D"),
    ],
)
def test_the_dice_of_an_attack(sheet, action, options, test):
    assert dice(duel(sheet, dummy()), action, **options) == test


@pytest.mark.parametrize(
    ("sheet", "action", "options", "damage"),
    [
        (SWORD, "two_weapons", {}, 3 + 1),
        (SWORD, "attack", {"damage_modifier": -2}, 3 - 2),
        (SWORD, "attack", {"for_degree": True}, 3 * 2),
        (gifted(SWORD, "Fury"), "fury", {}, 3 + 4),
        (gifted(SWORD, "Improved Weapon Mastery (Longsword)"), "attack", {}, 3 + 2),
        (riding(SWORD), "attack", {}, 3 + 2),
        (riding(SWORD), "attack", {"moved": True}, 3),
        (riding(SWORD), "charge", {}, 3 + 2),
        (riding(SWORD, "palfrey"), "attack", {}, 3),
        (riding(SWORD, "destrier"), "kick", {}, 5),
    ],
)
def test_the_damage_of_one_degree(sheet, action, options, damage):
    table = duel(sheet, dummy())
    attack(table, 6, action, **options)
    assert lost(table) == damage


@pytest.mark.parametrize(
    ("condition", "guard", "melee", "shot"),
    [
        ("prone", 9, "3D", "2D"),
        ("surprised", 9, "3D", "3D"),
        ("asleep", 9 - 4, "3D", "3D"),
        ("distracted", 9 - 3, "2D", "2D"),
        ("grabbed", 9 - 5, "2D", "2D"),
    ],
)
def test_a_foes_condition(condition, guard, melee, shot):
    table = duel(person("mace", "hunting_bow"), dummy(agility=4, awareness=3))
    table.condition("Bor", condition)
    assert (defence(table), dice(table), dice(table, weapon="weapon:1")) == (guard, melee, shot)


def test_size_cover_and_the_first_round_change_defence():
    assert defence(duel(person(), dummy().evolve(size="small"))) == 8
    assert defence(duel(person(), dummy().evolve(size="large"))) == 4
    table = duel(ARCHER, gifted(dummy(), "Sinister"))
    attack(table, 1, cover="total")
    assert "against Defence 18" in table.report
    table.next(2)
    assert defence(table) == 6


@pytest.mark.parametrize(("action", "guard"), [("two_weapons", 7 - 1), ("reckless", 7 - 5)])
def test_an_attack_lowers_its_makers_guard_for_a_round(action, guard):
    table = duel(SWORD, dummy())
    attack(table, 1, action)
    table.next()
    assert defence(table, "Ana") == guard
    table.next()
    assert defence(table, "Ana") == 7


def test_a_divided_attack_splits_the_dice_and_a_fast_weapon_adds_one_past_the_limit():
    spear = person("spear", "maul", fighting=3, specialties={"fighting": {"spears": 3}})
    table = with_third(duel(spear, dummy()))
    assert "second one" in table.objection("Ana", "divided", "Bor")
    with pytest.raises(RuleBreach, match="Slow"):
        table.act("Ana", "divided", "Bor", weapon="weapon:1", second="Cid")
    with pytest.raises(RuleBreach, match="1D"):
        table.act("Ana", "divided", "Bor", second="Cid", share=3)
    table.act("Ana", "divided", "Bor", faces=[1, 1, 1, 5, 6, 1, 1, 6], second="Cid", share=1)
    assert (lost(table), lost(table, "Cid")) == (2 * 2, 2)


def test_a_pike_only_counterattacks_and_meets_a_charge_with_two_more():
    table = duel(person("pike"), dummy())
    assert "Set for charge" in table.objection("Ana", "attack", "Bor")
    table.act("Ana", "ready")
    table.next()
    attack(table, 6, "counter", against_charge=True)
    assert (lost(table), table.outcome.warnings) == (4 + 2, ())
    assert "not open" in table.objection("Ana", "counter", "Bor")


@pytest.mark.parametrize(("armour", "is_greater"), [("mail", False), ("scale", True)])
def test_the_fallen_get_up_more_slowly_in_heavy_armour(armour, is_greater):
    table = duel(person(), dummy(armour))
    attack(table, 8, "knock_down")
    table.next()
    table.act("Bor", "rise")
    assert not table["Bor"].has("prone")
    assert bool(table.objection("Bor", "attack", "Ana")) == is_greater


@pytest.mark.parametrize(("total", "loser"), [(13, "Bor"), (12, ""), (4, ""), (3, "Ana")])
def test_disarming_takes_two_degrees_and_can_backfire(total, loser):
    table = duel(person("mace"), dummy("mace"))
    table.act("Ana", "disarm", "Bor", totals={"attack": total, "distance": 4})
    assert [name for name in ("Ana", "Bor") if table[name].has("disarmed")] == [loser] * bool(loser)
    if loser == "Bor":
        table.next()
        assert "has lost" in table.objection("Bor", "attack", "Ana")
        table.act("Bor", "pick_up")
        assert table.objection("Bor", "attack", "Ana") is None


def test_help_waiting_and_a_lost_footing_change_the_next_test():
    table = with_third(duel(person("mace"), dummy()), person(fighting=5))
    table.act("Ana", "wait")
    table.act("Cid", "assist", "Ana")
    attack(table, 8, "manoeuvre", actor="Bor")
    table.act("Ana", "attack", "Bor", faces=[1, 2, 3, 4])
    assert "6 against Defence 6" in table.report
    assert dice(table) == "2D−1D"


def test_distraction_lasts_until_they_are_attacked():
    table = duel(person(), dummy())
    attack(table, 8, "distract")
    attack(table, 4)
    assert (lost(table), defence(table)) == (1, 6)


def test_a_grab_leads_to_a_pin_and_an_escape():
    table = duel(person(), dummy("mace"))
    attack(table, 7)
    assert "Grab: Bor" not in offered(table)
    attack(table, 8)
    click(table, "Grab: Bor")
    assert defence(table) == 1
    assert "only brawl" in table.objection("Bor", "attack", "Ana")
    table.act("Ana", "pin", "Bor", totals={"attack": 8, "opposed": 7})
    assert "only try to break free" in table.objection("Bor", "attack", "Ana", "unarmed")
    table.act("Bor", "break_free", totals={"attack": 7, "opposed": 7})
    assert table["Bor"].has("pinned")
    table.act("Bor", "break_free", totals={"attack": 8, "opposed": 7})
    assert table["Ana"].conditions == table["Bor"].conditions == ()


def test_a_whip_entangles_and_is_tied_up():
    table = duel(person("whip"), dummy())
    attack(table, 6)
    assert "tied up" in table.objection("Ana", "attack", "Bor")
    table.act("Bor", "test", faces=[6, 6], ability="will")
    assert ": 7 against" in table.report
    table.act("Bor", "break_free", faces=[4, 5])
    assert table["Ana"].conditions == table["Bor"].conditions == ()


def test_impaling_holds_the_foe_or_loses_the_weapon():
    table = duel(person("boar_spear"), dummy("padded"))
    before = table.fight
    table.act("Ana", "attack", "Bor", totals={"attack": 16, "impale": 8})
    assert table["Ana"].has("disarmed")
    table.fight = before
    table.act("Ana", "attack", "Bor", totals={"attack": 16, "impale": 9})
    assert "can't move" in table.objection("Bor", "charge", "Ana")
    table.act("Ana", "pull_out", totals={"attack": 3 + 1 + 5})
    assert (lost(table), table["Bor"].conditions) == (3 * 3 - 1 + 3, ())


def test_shattering_breaks_the_shield_and_then_wears_the_armour_until_they_are_mended():
    table = duel(person("warhammer"), dummy("mace", "shield", "hard_leather"))
    attack(table, 10)
    assert defence(table) == 6
    attack(table, 11)
    assert (defence(table), kit.protection(table["Bor"].sheet)) == (4, 3)
    attack(table, 9)
    assert (lost(table), kit.protection(table["Bor"].sheet)) == (1 + 1, 1)
    table.run(rounds.end)
    table.act("Bor", "refit")
    assert table["Bor"].sheet == dummy("mace", "shield", "hard_leather")


def test_a_fragile_weapon_breaks_at_two_degrees():
    table = duel(person("peasant_tool"), dummy())
    attack(table, 10)
    attack(table, 11)
    assert lost(table) == 4 + 8
    assert [each.id for each in GAME.actions.weapons(table["Ana"])] == ["unarmed"]


def test_staggering_gives_up_a_degree_to_deny_a_greater_action():
    table = duel(person("maul"), dummy())
    attack(table, 11)
    click(table, "Stagger (−3 damage): Bor")
    table.next()
    assert (lost(table), table.objection("Bor", "attack", "Ana")) == (3, None)
    assert "staggered" in table.objection("Bor", "dodge")
    table.next(2)
    assert table.objection("Bor", "dodge") is None


def test_an_axe_fighters_cut_bleeds_past_armour_in_the_victims_turn():
    axe = person("battleaxe", specialties={"fighting": {"axes": 2}})
    table = duel(gifted(axe, "Axe Fighter I"), dummy("mail"))
    table.act("Ana", "attack", "Bor", faces=[2, 2], for_bleeding=2)
    assert lost(table) == 0
    table.next(3)
    assert lost(table) == 2


@pytest.mark.parametrize(
    ("weapon", "qualities", "second_turn"),
    [
        ("light_crossbow", (), "full"),
        ("light_crossbow", ("Deft Hands",), "room"),
        ("heavy_crossbow", (), "refused"),
        ("heavy_crossbow", ("Deft Hands",), "full"),
    ],
)
def test_a_crossbow_is_reloaded_between_shots(weapon, qualities, second_turn):
    table = duel(gifted(person(weapon), *qualities), dummy())
    attack(table, 1)
    table.next(2)
    if second_turn == "refused":
        assert "reload first" in table.objection("Ana", "attack", "Bor")
        table.act("Ana", "reload")
    else:
        attack(table, 1)
    assert not table.outcome.warnings
    assert (table.objection("Ana", "aim") is None) == (second_turn == "room")


def test_ammunition_runs_out_and_stays_spent_after_the_fight():
    table = duel(person("javelin"), dummy())
    for _ in range(3):
        attack(table, 1)
    table.run(rounds.end)
    assert "too few shots" in table.objection("Ana", "attack", "Bor")
    sheet = GAME.sheets.edit(table["Ana"].sheet, "kit:left:Javelin", 2)
    assert kit.shots_left(sheet, sheet.weapons[0]) == 2


def test_drawing_a_weapon_takes_time_once_the_sheet_says_what_is_in_hand():
    sheet = person("mace", "longsword", "shield")
    sheet = sheet.evolve(weapons=tuple(w.evolve(held=n == 1) for n, w in enumerate(sheet.weapons)))
    table = duel(sheet, dummy())
    assert defence(table, "Ana") == 6
    attack(table, 1, weapon="weapon:0")
    assert "one greater action" in table.objection("Ana", "aim")


def test_the_mounts_have_the_tables_defence_and_health():
    figures = [(m.defence, m.health) for m in mount_table().values()]
    assert figures == [(9, 15), (8, 12), (8, 12), (7, 9), (7, 9), (6, 12), (6, 12)]


def test_control_takes_a_lesser_action_of_a_fit_war_horse_and_the_turn_of_any_other():
    table = duel(riding(SWORD), dummy())
    assert table.objection("Ana", "charge", "Bor") is None
    assert "Controlling" in table.objection("Ana", "reckless", "Bor")
    attack(table, 6, actor="Bor", at_mount=True, modifier=2)
    assert table.objection("Ana", "attack", "Bor") is None
    attack(table, 8, actor="Bor", at_mount=True)
    assert "Controlling" in table.objection("Ana", "attack", "Bor")
    assert "Controlling" in duel(riding(SWORD, "mule"), dummy()).objection("Ana", "attack", "Bor")


def test_a_killed_mount_throws_its_rider_and_stays_dead():
    table = duel(person("longsword"), riding(dummy("mail")))
    attack(table, 13, at_mount=True)
    assert (table["Bor"].sheet.mount_health_left, lost(table)) == (12 - 6, 0)
    attack(table, 13, at_mount=True)
    assert table["Bor"].has("prone")
    table.run(rounds.end)
    assert (table["Bor"].sheet.riding, table["Bor"].conditions) == (None, ())


def test_a_pole_arm_unhorses():
    table = duel(person("mace", "halberd"), riding(dummy(animal_handling=3)))
    assert "that weapon" in table.objection("Ana", "unhorse", "Bor")
    attack(table, 12, "unhorse", weapon="weapon:1")
    assert (table["Bor"].sheet.riding, table["Bor"].has("prone")) == (None, True)


def test_an_ambush_surprises_the_unwary_for_the_first_round():
    table = Table(GAME)
    table.add("Ana", person(), "party", initiative=3)
    table.add("Bor", person(), initiative=2)
    table.add("Cid", person(awareness=3), initiative=1)
    table.act("Ana", "ambush", totals={"attack": 11})
    table.start()
    table.next(2)
    assert [c.id for c in table.fight.in_order() if c.has("surprised")] == ["Bor"]
    table.next()
    assert not table["Bor"].conditions


def test_whoever_yields_is_in_the_victors_hands():
    table = duel(person(), person())
    table.act("Ana", "yield", "Bor")
    click(table, "Capture: Ana")
    assert "can't act" in table.objection("Ana", "attack", "Bor")


@pytest.mark.parametrize(("activity", "wounds"), [("travelling", 3), ("resting", 1)])
def test_a_wound_mends_or_worsens_by_activity(activity, wounds):
    """Worked example 5."""
    table = Table(GAME)
    table.add("Ana", person(endurance=4).with_mark("wounds", 2))
    table.act("Ana", "mend_wound", faces=[6, 4, 2, 1], activity=activity)
    assert table["Ana"].sheet.mark("wounds") == wounds


FOE = person("mace", "shield", "hard_leather", agility=4, athletics=3, endurance=5)
BOWMAN = gifted(scout(), "Double Shot", "Triple Shot", "Deadly Shot", "Accurate")
SHOT = {"weapon": "weapon:2"}
ROLLED = {
    "double shot": (BOWMAN, FOE, "double_shot", {**SHOT, "cover": "total", "distance": 150}),
    "triple shot": (BOWMAN, FOE, "triple_shot", {**SHOT, "second": "Cid", "dodge": True}),
    "divided": (scout(), FOE, "divided", {"second": "Cid", "paired": True}),
    "for a degree": (gifted(SWORD, "Long Blade Fighter I"), FOE, "reckless", {"for_degree": True}),
    "fury": (gifted(SWORD, "Fury"), gifted(FOE, "Sinister"), "fury", {"damage_modifier": 1}),
    "lance": (riding(LANCER), FOE, "charge", {}),
    "at the mount": (SWORD, riding(FOE, "mule"), "two_weapons", {"at_mount": True, "penalty": 3}),
    "disarm": (SWORD, FOE, "disarm", {}),
    "unhorse": (SWORD, riding(FOE), "unhorse", {"weapon": "unarmed", "penalty": 1}),
    "pin": (SWORD, FOE, "pin", {}),
}


@pytest.mark.parametrize("name", ROLLED)
def test_the_odds_agree_with_the_engine(name):
    ana, bor, action, options = ROLLED[name]
    table, options = with_third(duel(ana, bor), FOE), dict(options)
    request = Request("Ana", action, "Bor", options.pop("weapon", ""), options)
    chance, trials = random.Random(3), 100_000 if IS_LONG else 300
    context = Context(GAME, RandomDice(chance), table.rules, chance)
    successes, amounts, states = 0, [], Counter()
    for _ in range(trials):
        fight, events, _ = GAME.actions.resolve(table.fight, request, context)
        dealt = [each.working[-1].total for each in events if each.kind == "health"]
        victim = fight.combatants["Bor"]
        successes += bool(dealt or victim.conditions)
        amounts.append(sum(max(amount, 0) for amount in dealt))
        states[GAME.health.state(victim.sheet).id] += 1
    odds = GAME.odds.of(table.fight, request, table.rules)
    assert 0.01 < odds.success < 0.999
    assert is_likely(successes, trials, odds.success)
    error = STANDARD_ERRORS * pstdev(amounts) / sqrt(trials)
    assert fmean(amounts) == pytest.approx(odds.mean.value if odds.mean else 0, abs=error + 1e-9)
    for state, share in () if "at_mount" in options else odds.states:
        assert is_likely(states[state.id], trials, share)


def turns_of(sheet, count):
    """What the forecast has Ana do in each of her turns."""
    table, done = duel(sheet, person(endurance=99)), []
    for _ in range(count):
        blow = Request("Ana", "attack", "Bor")
        context = Context(GAME, RandomDice(table.chance), table.rules, table.chance, False)
        table.fight = GAME.tactics.play_turn(table.fight, blow, context)
        done.append(table["Ana"])
        table.next(2)
    return done


def test_the_forecast_reloads_runs_out_of_shots_and_rides():
    arbalist = turns_of(person("heavy_crossbow"), 4)
    assert [kit.shots_left(a.sheet, a.sheet.weapons[0]) for a in arbalist] == [11, 11, 10, 10]
    thrower = turns_of(person("knife", "javelin", athletics=4), 4)
    assert [ana.memo["held"] for ana in thrower] == [1, 1, 1, 0]
    (archer,) = turns_of(gifted(scout(), "Double Shot"), 1)
    assert kit.shots_left(archer.sheet, scout().weapons[2]) == 10
    lancer = person("mace", "war_lance", specialties={"fighting": {"spears": 1}})
    assert [turns_of(each, 1)[0].memo["held"] for each in (lancer, riding(lancer))] == [0, 1]
    (muleteer,) = turns_of(riding(SWORD, "mule"), 1)
    assert muleteer.sheet.riding is None


@pytest.mark.parametrize("mover", ["Ana", "Bor"])
def test_distance_and_cover_hold_for_a_target_until_either_moves(mover):
    table = with_third(duel(ARCHER, dummy()))
    plain = dice(table)
    attack(table, 1, cover="total", distance=250)
    table.next(3)
    assert (dice(table), dice(table, distance=0)) == (plain + "−2D", plain)
    assert "against Defence 16" in table.report
    table.act("Ana", "attack", "Cid", totals={"attack": 1}, force=True)
    assert "against Defence 6" in table.report
    table.act(mover, "move", force=True)
    assert dice(table) == plain
    assert "against Defence 6" in table.report


def test_spent_arrows_are_no_hurt_and_rest_gives_none_back():
    table = duel(ARCHER, dummy())
    attack(table, 1)
    sheet = GAME.health.after_fight(GAME.health.healed(table["Ana"].sheet, 99))
    assert (sheet.harm.is_bodily, kit.shots_left(sheet, sheet.weapons[0])) == (False, 11)


def test_a_divided_attack_splits_the_die_of_an_expertise_too():
    table = with_third(duel(gifted(person("spear", fighting=3), "Expertise (Spears)"), dummy()))
    table.act("Ana", "divided", "Bor", faces=[1] * 6, second="Cid")
    assert [e.working[0].note.params["name"] for e in table.outcome.events] == ["2D+1B"] * 2


def test_riders_mount_freely_before_the_fight():
    table = Table(GAME)
    table.add("Ana", riding(SWORD), "party")
    table.act("Ana", "dismount")
    assert table["Ana"].sheet.riding is None
    table.act("Ana", "mount")
    assert table["Ana"].sheet.riding


def test_surprise_is_named_in_the_working_with_its_die():
    table = duel(SWORD, dummy())
    table.condition("Bor", "surprised")
    attack(table, 13)
    assert any(
        "surprise +1D" in line for event in table.outcome.events for line in event.lines("en")
    )
