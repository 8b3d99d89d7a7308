import pytest

from gmscreen.rules.combat import RuleBreach, rounds
from tests.rules.ryf.cast import die, duel, fighter, totals


def pinned():
    """B's turn, held by A."""
    table = duel(fighter(None))
    table.act("A", "pin", "B", die(9) + die(2))
    table.next()
    return table


@pytest.mark.parametrize(
    ("resist", "rival_die", "rival_total", "held"),
    [("brawn", 4, 12, True), ("brawn", 5, 13, False), ("agility", 7, 7 + 7 - 2, True)],
)
def test_a_pin_is_brawn_against_the_target_s_choice(resist, rival_die, rival_total, held):
    table = duel(fighter(None, armour="mail"), fighter(armour="mail"))
    table.act("A", "pin", "B", die(5) + die(rival_die), resist=resist)
    assert (totals(table), table["B"].has("pinned")) == ([13, rival_total], held)
    assert table.health("B") == 20


@pytest.mark.parametrize(("armour", "better"), [(None, "agility"), ("plate", "brawn")])
def test_the_target_s_better_skill_is_proposed(armour, better):
    table = duel(fighter(None), fighter(armour=armour, agility=4))
    assert table.proposed("A", "pin", "B")["resist"] == better


@pytest.mark.parametrize("action", ["attack", "run", "catch_breath", "drop_weapon", "lie_down"])
def test_someone_pinned_can_only_try_to_break_free(action):
    assert "break free" in pinned().objection("B", action, "A")


@pytest.mark.parametrize(("face", "held"), [(5, True), (6, False)])
def test_breaking_free_must_beat_the_holder(face, held):
    table = pinned()
    table.act("B", "break_free", faces=die(face) + die(5), using="brawn")
    assert table["B"].has("pinned") == held


def test_breaking_free_of_a_fallen_holder_takes_no_roll():
    table = pinned()
    table.damage("A", 20)
    table.act("B", "break_free")
    assert not table["B"].has("pinned")


@pytest.mark.parametrize(("face", "prone"), [(9, True), (8, False), (2, False)])
def test_a_knock_down_floors_only_a_target_who_loses(face, prone):
    table = duel(fighter(None, armour="mail"))
    table.act("A", "knock_down", "B", die(face) + die(5), using="agility", resist="brawn")
    assert totals(table) == [face + 7 - 2, 13]
    assert (table["B"].has("prone"), table["A"].has("prone")) == (prone, False)


@pytest.mark.parametrize(("face", "disarmed"), [(6, True), (5, False)])
def test_disarming_is_opposed_attack_rolls(face, disarmed):
    table = duel()
    table.act("A", "disarm", "B", die(face) + die(5))
    assert (totals(table), table["B"].has("disarmed")) == ([face + 9, 14], disarmed)
    assert table.health("B") == 20


def test_taking_aim_is_no_help_against_being_disarmed():
    table = duel(b=fighter("longbow"))
    table.next()
    table.act("B", "aim")
    table.next()
    table.act("A", "disarm", "B", die(5) + die(5))
    assert totals(table) == [14, 13]


def test_someone_disarmed_fights_unarmed_until_they_draw():
    table = duel()
    table.act("A", "drop_weapon")
    table.act("A", "attack", "B", [*die(5), 2])
    assert "no weapon in hand" in table.objection("A", "attack", "B", "weapon:0")
    table.next(2)
    table.act("A", "draw_weapon")
    table.act("A", "attack", "B", [*die(5), 2, 2])
    assert table.health("B") == 14


@pytest.mark.parametrize("weapon", ["spear", "halberd", "whip"])
@pytest.mark.parametrize(("face", "falls"), [(3, True), (2, False)])
def test_unhorsing_is_an_attack_that_does_no_damage(weapon, face, falls):
    table = duel(fighter(weapon))
    table.condition("B", "mounted")
    table.act("A", "unhorse", "B", die(face))
    assert (table["B"].has("prone"), table["B"].has("mounted")) == (falls, not falls)
    assert table.health("B") == 20


def test_the_mount_of_a_fallen_rider_is_out_for_this_fight_only():
    table = duel(fighter("spear"))
    table.condition("B", "mounted")
    table.act("A", "unhorse", "B", die(5))
    table.next(3)
    table.act("B", "stand_up")
    assert "out of the fight" in table.objection("B", "mounted", "A")
    table.run(rounds.end)
    assert not table["B"].conditions


def test_a_rider_cannot_be_knocked_down_bare_handed():
    table = duel(fighter(None))
    table.condition("B", "mounted")
    assert "polearm" in table.objection("A", "knock_down", "B")


@pytest.mark.parametrize(
    ("weapon", "action", "condition"),
    [(None, "pin", "pinned"), (None, "knock_down", "prone"), ("mace", "disarm", "disarmed")],
)
def test_the_unconscious_put_up_no_resistance(weapon, action, condition):
    table = duel(fighter(weapon))
    table.damage("B", 20)
    table.act("A", action, "B")
    assert (table["B"].has(condition), table.state("B")) == (True, "unconscious")


@pytest.mark.parametrize(
    ("weapon", "action", "reason"),
    [
        ("mace", "pin", "unarmed"),
        ("mace", "knock_down", "unarmed"),
        (None, "disarm", "melee weapon"),
        ("sling", "disarm", "melee weapon"),
        ("mace", "aim", "ranged weapon"),
        ("sling", "charge", "ranged weapon"),
        ("mace", "unhorse", "polearm"),
        ("spear", "unhorse", "not on a mount"),
        ("mace", "break_free", "Nobody is holding"),
        ("mace", "stand_up", "already standing"),
        (None, "drop_weapon", "no weapon"),
    ],
)
def test_an_action_that_is_not_allowed_says_why(weapon, action, reason):
    with pytest.raises(RuleBreach, match=reason):
        duel(fighter(weapon)).act("A", action, "B")


def test_the_gm_can_overrule_and_the_log_says_so():
    table = duel()
    table.act("A", "pin", "B", die(9) + die(2), force=True)
    assert table["B"].has("pinned")
    assert "overrules" in table.report
