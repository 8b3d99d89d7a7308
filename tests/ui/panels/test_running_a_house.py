"""The House panel's History, Holdings and Months pages."""

from gmscreen.campaign.houses import annals, houses
from gmscreen.ui.desk.date_button import DateButton
from gmscreen.ui.panels.house.after_battle import AfterBattle
from gmscreen.ui.panels.house.catalogue import HoldingsCatalogue
from gmscreen.ui.panels.house.year import NpcYear
from tests.ui.panels.test_dice_in_boxes import answer, real_dice


def test_a_house_is_created_step_by_step_with_real_dice(demo):
    demo.menu("new_house")
    panel = demo.panel("house")
    demo.click(panel.step_by_step)
    page = panel.history
    real_dice(demo)
    for answers in (["1 2 2"], ["6 6 4 2 2 2 2"] * 7, ["6", "1"], ["5 5 4", "1", "2", "3"]):
        demo.click(page.go)
        for faces in answers:
            answer(demo, faces)
    demo.click(page.add_die)
    answer(demo, "4")
    demo.choose(page.dice[0].resource, "Law")
    demo.type("The ford", page.episodes[0].story)
    page.episodes[0].cells["power"].setValue(6)
    house = panel.open_house.house
    assert list(house.resources.values()) == [30, 36, 44, 18, 19, 25, 19]
    assert (house.history.episodes[0].event, house.history.episodes[0].story) == (
        "victory",
        "The ford",
    )
    demo.click(page.go)
    for kind in ("Hills", "Mine", "Port"):
        demo.choose(panel.holdings.picker.kind, kind)
        demo.click(panel.holdings.add)
    assert panel.holdings.totals.figures["wealth"] == (19, 20)
    assert "Port: Its domain needs one of these: Coast." in panel.holdings.warnings.text()
    demo.click(panel.holdings.tools[2])
    assert not panel.holdings.warnings.isVisible()


def test_a_month_takes_three_keys(demo):
    demo.panel("house")
    demo.menu("play_month")
    panel = demo.panel("house")
    before = panel.open_house.house
    demo.press("Space", "Space")
    assert panel.open_house.house.turn.omen is not None
    demo.press("Space")
    after, line = panel.open_house.house, annals.entries(demo.campaign, before.id)[-1]
    assert line.shift
    assert after.resources == {k: n + line.shift.get(k, 0) for k, n in before.resources.items()}
    assert panel.months.chronicle.chart.course[-1][1] == line.totals
    demo.type("Rain", panel.months.chronicle.story)
    assert annals.entries(demo.campaign, before.id)[-1].story == "Rain"


def test_the_year_the_catalogue_and_the_battle_from_their_dialogs(demo, qtbot):
    panel = demo.panel("house")
    demo.menu("npc_year")
    demo.click(demo.dialog(NpcYear).go)
    qtbot.waitUntil(lambda: demo.campaign.calendar.day == 360)
    demo.menu("holdings_catalogue")
    catalogue = demo.dialog(HoldingsCatalogue)
    catalogue.table.rows_model.edited.emit("tower", 2, "12")
    catalogue.accept()
    assert demo.campaign.settings.holdings["tower"].cost == 12
    rival = houses.houses(demo.campaign)[-1]
    demo.menu("after_battle")
    dialog = demo.dialog(AfterBattle)
    demo.choose(dialog.loser, rival.name)
    demo.click(dialog.go)
    assert (
        annals.entries(demo.campaign, rival.id)[-1].text.en
        == f"Defeat by {panel.open_house.house.name}"
    )


def test_enter_in_a_fortunes_story_applies_it_and_leaves_the_month_for_its_action(demo, qtbot):
    demo.panel("house")
    demo.menu("play_month")
    page, date = demo.panel("house").months, demo.window.findChild(DateButton)
    demo.press("Space")
    qtbot.waitUntil(lambda: "1 due" in date.text())
    demo.press("Space")
    now = demo.campaign.calendar.now
    demo.type("A ship", page.fortune.story)
    demo.press("Return")
    assert annals.entries(demo.campaign, page.open_house.house.id)[-1].story == "A ship"
    assert (demo.campaign.calendar.now, page.fortune.next) == (now, page.fortune.wait)
    qtbot.waitUntil(lambda: "due" not in date.text())


def test_a_players_die_shows_its_face_and_asks_for_its_resource(demo):
    demo.menu("new_house")
    panel = demo.panel("house")
    demo.click(panel.step_by_step)
    page = panel.history
    real_dice(demo)
    demo.click(page.add_die)
    answer(demo, "4")
    assert "4" in page.working.text()
    assert page.dice[0].resource.hasFocus()
    assert "no resource yet" in page.warnings.text()
    demo.press("W")
    assert panel.open_house.house.resources["wealth"] == 4


def test_the_catalogue_ticks_realms_and_requirements(demo):
    demo.panel("house")
    demo.menu("holdings_catalogue")
    catalogue = demo.dialog(HoldingsCatalogue)
    catalogue.table.select(["port"])
    catalogue.table.picked.emit(["port"])
    for ticks, name in ((catalogue.needs, "River"), (catalogue.realms, "Dorne")):
        next(each for each in ticks.menu.actions() if each.text() == name).trigger()
    port = demo.campaign.settings.holdings["port"]
    assert (port.needs, port.realms) == (("river", "coast"), ("dorne",))
