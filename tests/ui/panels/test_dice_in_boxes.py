"""Dice typed where the window takes an amount or a count."""

import pytest

from gmscreen.campaign.characters import library
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.records import CHARACTER
from gmscreen.ui.dialogs.aftermath import Aftermath
from gmscreen.ui.panels.combatants.table import HEALTH
from gmscreen.ui.panels.house.investing import Investing
from tests.ui.panels.paste import looking


def real_dice(gm):
    gm.window.session.set_dice_mode("always")


def answer(gm, faces):
    assert gm.window.session.question, gm.notice
    assert gm.window.session.answer(faces) is None
    gm.settle()


@pytest.fixture
def duel(gm):
    gm.command("add Aldara physique=5 side=party", "add Guard physique=5")
    real_dice(gm)
    return gm


def test_a_resource_is_rolled_or_changed_and_undone(gm):
    gm.menu("new_house")
    real_dice(gm)
    box = gm.panel("house").resources.boxes["law"]
    for typed, faces, law in (("2d6+10", "3 4", 17), ("-1d6", "5", 12), ("-3d6", "6 6 6", 0)):
        gm.type(f"{typed}\n", box)
        answer(gm, faces)
        assert (box.text(), houses.houses(gm.campaign)[0].resources["law"]) == (str(law), law)
    gm.menu("undo")
    assert box.text() == "12"
    gm.type("2d6+\n", box)
    assert "2d6+" in gm.notice
    assert box.text() == "12"


def test_a_units_count_and_health(gm):
    gm.menu("new_house")
    gm.press("Ctrl+U")
    real_dice(gm)
    card = gm.panel("army").card
    full = card.play.health.value()
    gm.type("1d4\n", card.count)
    answer(gm, "3")
    gm.type("-1d4\n", card.play.health)
    answer(gm, "2")
    assert (card.count.value(), card.play.health.value()) == (3, full - 2)


def test_points_to_invest(demo):
    house = houses.houses(demo.campaign)[-2]
    lady = demo.campaign.get(CHARACTER, armies.commanders(demo.campaign, house)[0].id)
    library.add(demo.campaign, [lady.evolve(sheet=lady.sheet.evolve(coin=900))])
    demo.panel("house")
    demo.menu("invest")
    real_dice(demo)
    dialog = demo.dialog(Investing)
    demo.choose(dialog.purse, "Gold")
    demo.type("1d6", dialog.points)
    demo.click(dialog.go)
    answer(demo, "4")
    assert demo.campaign.get(CHARACTER, lady.id).sheet.coin == 100


def test_health_in_its_cell_and_on_the_sheet(duel):
    table = duel.panel("combatants").table
    key = table.rows_model.rows[1].key
    for typed, faces, shown in (("3d8/3d8", "8 8 8", "24/24"), ("-1d6", "4", "20/24")):
        table.rows_model.edited.emit(key, HEALTH, typed)
        answer(duel, faces)
        assert duel.row("Guard")[0] == shown
    duel.pick(table, "Guard")
    duel.type("2d6\n", duel.panel("sheet").health)
    answer(duel, "1 2")
    assert duel.row("Guard")[0] == "3/24"


def test_an_actions_option_is_rolled_when_it_is_performed(duel):
    panel = duel.panel("action")
    box = panel.options.editors["modifier"].widget
    duel.type("1d4\n", box)
    assert (box.text(), duel.window.session.question) == ("1d4", None)
    duel.click(panel.go)
    answer(duel, "3")
    answer(duel, "2 2 2")
    answer(duel, "1 1")
    assert "14 against" in duel.notice  # 2 on the die, an attack of 9, and the 3


def test_days_after_a_fight(duel):
    duel.window.session.set_dice_mode("never")
    duel.command("start")
    duel.press("Ctrl+E")
    real_dice(duel)
    aftermath = duel.dialog(Aftermath)
    duel.type("1d4", aftermath.forms["hunger"].editors["days"].widget)
    duel.click(aftermath.downtime["hunger"])
    assert duel.window.session.question.needed.expression.notation() == "1d4"


def test_experience_after_a_fight(gm):
    gm.command("add Aldara ac=5 side=party", "add Orc ac=6", "start")
    gm.press("Ctrl+E")
    real_dice(gm)
    aftermath = gm.dialog(Aftermath)
    gm.type("1d6x10", aftermath.each)
    gm.type("1d4", next(iter(aftermath.bonuses.values())))
    gm.click(aftermath.award)
    answer(gm, "5")
    answer(gm, "2")
    aldara = next(c for c in gm.campaign.fight.in_order() if c.side == "party")
    assert gm.campaign.person_behind(aldara).experience == 52
    assert not aftermath.award.isEnabled()


ORCS = "Orcos (2): CA 6, DG 1, Moral 8"


def test_the_count_of_a_pasted_group_is_rolled_once_and_logged(gm):
    panel = looking.paste(gm, ORCS)
    real_dice(gm)
    looking.correct(gm, "count", "2d4")
    assert not gm.window.session.question
    gm.press("Return")
    answer(gm, "1 4")
    assert looking.shown(gm, "count") == "5"
    assert len(gm.campaign.log("How many")) == 1
    gm.click(panel.keep.to_library)
    assert looking.saved(gm)["Orcos"].count == 5
    gm.type("1d6\n", gm.panel("sheet").group.count)
    answer(gm, "3")
    assert looking.saved(gm)["Orcos"].count == 3


def test_saving_rolls_a_count_that_is_still_dice_and_its_copies_are_singular(gm):
    panel = looking.paste(gm, ORCS)
    looking.correct(gm, "count", "1d1+2")
    panel.keep.to_table.click()
    names = sorted(each.name for each in gm.campaign.fight.in_order())
    assert names == ["Orco 1", "Orco 2", "Orco 3"]


def test_a_count_that_dice_could_take_too_high_is_refused(gm):
    panel = looking.paste(gm, ORCS)
    looking.correct(gm, "count", "99d100")
    gm.click(panel.keep.to_library)
    assert ("goes up to" in gm.notice, looking.saved(gm)) == (True, {})
