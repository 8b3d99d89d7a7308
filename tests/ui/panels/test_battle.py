"""A battle prepared and fought in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gmscreen.campaign.battles import battles, play
from gmscreen.campaign.core.recycle_bin import discard
from gmscreen.model.records import BATTLE
from gmscreen.rules.chronicle.battle import command, ground, mustering, tables
from gmscreen.rules.chronicle.battle.state import Battle, Battlefield
from tests.rules.chronicle.battle.fields import FOOT, HORSE

LEFT = Qt.MouseButton.LeftButton


def fray(screen):
    return battles.fray_of(screen.campaign, battles.in_play(screen.campaign).id)


def page(screen):
    return screen.panel("battle").playing


def click(screen, view, space, to=None):
    QTest.mousePress(view, LEFT, pos=view.rect_of(space).center())
    if to:
        QTest.mouseMove(view, view.rect_of(to).center())
    QTest.mouseRelease(view, LEFT, pos=view.rect_of(to or space).center())
    screen.settle()


def chip(screen, text):
    screen.click(next(each for each in page(screen).chips if each.text() == text))


def start(screen, *, hero=False, **settings):
    """The worked examples' horse, the players', is to give its first order against two foot."""
    battle = Battle(id="ford", name="Ford", field=Battlefield(width=16, height=10), **settings)
    battle = battles.with_host(battles.with_host(battle, "Ash", [HORSE]), "Birch", [FOOT] * 2)
    battle = battles.with_side_changed(battle, "a", is_players=True)
    for side, warfare in (("a", (3, 1)), ("b", (1, 0))):
        sheet = mustering.plain_sheet(*warfare)
        battle = mustering.with_leader(battle, side, side.upper(), "commander", sheet)
    if hero:
        battle = mustering.with_leader(battle, "a", "Hero", "hero", mustering.plain_sheet())
    battles.add(screen.campaign, battle, to_table=True)
    if battle.has_map:
        places = {"1": (2, 4), "2": (8, 4), "3": (12, 8)}
        places |= {battle.leaders[-1].id: (7, 4)} if hero else {}
        play.place(screen.campaign, "ford", places)
    screen.settle()
    screen.press("N", "N")
    screen.window.session.set_dice_mode("always")
    screen.press("N")
    screen.type("6 6 6\n1\n")


def test_a_charge_takes_three_clicks_shows_its_odds_and_heeds_real_dice(gm):
    start(gm)
    playing = page(gm)
    assert (playing.heading.text(), playing.detail.text()) == ("Ash", "3 orders left · A")
    click(gm, playing.view, (2, 4))
    assert (3, 4) in playing.view.marks.walk
    click(gm, playing.view, (8, 4))
    obeys, hits, *results = playing.composer.outlook.lines
    # Three kept dice always reach Discipline 3. The best three of four are above 4 unless
    # they are 1,1,1 or 1,1,2, and a penalty die drops the lowest: 5 of 1,296 ways.
    assert (obeys.chance, hits.chance) == pytest.approx((1, 1 - 5 / 1296))
    assert sum(line.chance for line in results) == pytest.approx(1)
    gm.click(playing.composer.go)
    gm.type("4 3 2 1\n5 4 3 1\n")
    assert fray(gm).pieces["2"].condition == "disorganised"
    assert playing.heading.text() == "Birch"
    assert playing.plan.piece.side == "b"  # the proposal
    gm.reopen()
    gm.press("Ctrl+Z")
    assert (fray(gm).pieces["2"].condition, page(gm).heading.text()) == ("unhurt", "Ash")


def test_an_order_that_breaks_a_rule_needs_the_button(gm):
    start(gm)
    gm.window.session.set_dice_mode("never")
    gm.press("U", "1")
    composer = page(gm).composer
    gm.choose(composer.target, "Infantry 2")
    before = fray(gm).state
    gm.press("A")
    assert (fray(gm).state, composer.go.text()) == (before, "Do it anyway")
    gm.click(composer.go)
    assert command.orders_left(fray(gm), "a") == 2


def test_every_order_can_be_looked_at_with_its_options(gm):
    start(gm, advanced=True, facing=True, formations=True)
    gm.press("U")
    playing = page(gm)
    gm.click(playing.composer.rare)
    kinds = set()
    for _ in tables.ORDERS:
        playing.choose_next()
        if playing.plan.aim == "foe":
            playing.plan.aim_at("2")
        playing.aim_next()
        kinds.add(playing.plan.order.kind)
        assert playing.composer.outlook.lines or playing.composer.rule.text()
    assert kinds == set(tables.ORDERS)


def test_a_battle_with_no_map_is_fought_to_its_end_with_one_key(gm):
    start(gm, has_map=False)
    gm.window.session.set_dice_mode("never")
    playing = page(gm)
    gm.press("U")
    gm.pick(playing.roll_call, "Infantry 3 · 9/9")
    assert playing.plan.order[1:3] == ("1", "3")
    for _ in range(200):
        if fray(gm).now.step != "over":
            playing.propose()
    gm.press("N")
    assert gm.panel("battle").aftermath.isVisible()
    assert fray(gm).now.step == "over"


def test_a_hero_fights_ten_men_and_the_battle_comes_back(gm):
    start(gm, hero=True)
    gm.window.session.set_dice_mode("never")
    assert page(gm).plan.person.name == "Hero"
    gm.press("5", "A")
    assert (gm.window.desk.workspace.plan.id, len(gm.order)) == ("table", 11)
    gm.menu("end")
    assert gm.window.desk.workspace.plan.id == "battle"


def test_a_house_marches_on_a_pasted_host_over_a_painted_field(demo):
    discard(demo.campaign, [(BATTLE, each.id) for each in battles.prepared(demo.campaign)])
    rival = demo.panel("army").prospects.enemy.currentText()
    demo.click(demo.panel("army").march)
    panel = demo.panel("battle")
    own, enemy = (side.name for side in fray(demo).sides.values())
    assert (enemy, fray(demo).battle.name) == (rival, f"{own} against {enemy}")
    demo.click(panel.armies.cards["b"].remove)
    demo.click(panel.armies.paste)
    demo.type("2x veteran cavalry", into=panel.armies.text)
    demo.click(panel.armies.add)
    ours, marching = panel.armies.cards["a"], len(fray(demo).armies["a"])
    ours.units.setFocus()
    demo.press("Down", "Space")
    assert [len(army) for army in fray(demo).armies.values()] == [marching - 1, 2]
    demo.press("Space")
    assert len(fray(demo).armies["a"]) == marching
    demo.menu("battle_field")
    for brush, start_at, end in (("River", (3, 1), (3, 5)), ("Castle", (9, 9), (11, 9))):
        if brush == "Castle":
            panel.field.brushes.scrollToBottom()
        demo.pick(panel.field.brushes, brush)
        click(demo, panel.field.view, start_at, end)
    field = fray(demo).battle.field
    assert [ground.terrain_at(field, (3, y))[1] for y in (0, 1, 5, 6)] == ["", "river", "river", ""]
    assert [(w.kind, w.spaces) for w in field.works] == [("castle", ((9, 9), (10, 9), (11, 9)))]
    demo.click(panel.tabs.buttons["play"])
    first, view = panel.playing.plan.piece.id, panel.playing.view
    click(demo, view, (3, 2))
    assert fray(demo).pieces[first].now.at is None
    chip(demo, "Do it anyway")
    click(demo, view, (3, 2), (6, 2))
    assert fray(demo).pieces[first].now.at == (6, 2)
    demo.press("D")
    assert all(piece.now.at for piece in fray(demo).pieces.values())
    room = demo.window.desk.room
    assert room.horizontalScrollBar().maximum() + room.verticalScrollBar().maximum() == 0


def test_the_ticks_and_a_units_menu_change_the_battle(gm):
    start(gm, facing=True, formations=True)
    gm.window.session.set_dice_mode("never")
    panel = gm.panel("battle")
    gm.menu("battle_armies")
    gm.click(panel.armies.cards["b"].flags["is_players"])
    gm.menu("battle_field")
    for tick in (*panel.field.settings.values(), panel.field.works["tower"]):
        gm.click(tick)
    battle = fray(gm).battle
    assert (battle.has_map, battle.advanced, battle.facing) == (False, True, False)
    assert (battle.sides[1].is_players, battle.field.works[0].kind) == (True, "tower")
    panel.turn_to("play")
    panel.playing.pick("2")
    wanted = {"Next to": "Cavalry 1", "Land": "Hill", "Fortification": "Tower", "Health": "4"}
    for name, choice in wanted.items():
        panel.playing.show_menu()
        inner = next(a.menu() for a in panel.playing.menu.actions() if a.text() == name)
        next(each for each in inner.actions() if each.text() == choice).trigger()
        panel.playing.menu.close()
    foot = fray(gm).pieces["2"]
    assert (foot.now.near, foot.now.land, foot.now.work, foot.health) == (("1",), "hills", "w1", 4)


def test_the_row_that_is_already_picked_can_be_dragged_to_the_field(gm):
    battle = Battle(id="ford", name="Ford", field=Battlefield(width=16, height=10))
    battle = battles.with_host(battles.with_host(battle, "Ash", [HORSE]), "Birch", [FOOT])
    battles.add(gm.campaign, battle, to_table=True)
    gm.settle()
    rows, view = page(gm).forces, page(gm).view
    (picked,) = rows.selected_keys()
    QTest.mousePress(rows.viewport(), LEFT, pos=rows.visualRect(rows.currentIndex()).center())
    there = rows.viewport().mapFromGlobal(view.mapToGlobal(view.rect_of((3, 4)).center()))
    QTest.mouseRelease(rows.viewport(), LEFT, pos=there)
    gm.settle()
    assert fray(gm).pieces[picked].now.at == (3, 4)
