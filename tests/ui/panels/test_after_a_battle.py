from gmscreen.campaign.battles import battles
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.records import BATTLE, BATTLE_STATE


def test_the_demos_battle_is_forecast_fought_off_stage_changed_and_approved(demo, qtbot):
    (battle,) = battles.prepared(demo.campaign)
    demo.window.session.open_record((BATTLE, battle.id))
    panel = demo.panel("battle")
    demo.click(panel.tabs.buttons["forecast"])
    qtbot.waitUntil(lambda: panel.forecast.headline.text().startswith("House Valdeluz wins"))
    assert len(demo.cells(panel.forecast.fates)) == len(battle.troops)
    demo.click(panel.forecast.off_stage)
    page = panel.aftermath
    assert page.isVisible()
    for key in ("1", "2"):
        demo.choose(page.fates[key], "Lost")
    captive, tick = next(iter(page.captives.items()))
    tick.click()
    ransoms = demo.campaign.get(BATTLE_STATE, battle.id).reckoning.ransoms
    assert ransoms[captive] == page.ransoms[captive].value() >= 3
    demo.click(page.approve)
    assert armies.units_of(demo.campaign, battle.sides[0].houses[0]) == []
    assert not page.approve.isVisible()


def test_the_army_panel_answers_again_when_power_is_spent(demo, qtbot):
    rival = houses.houses(demo.campaign)[-1]
    prospects = demo.panel("army").prospects
    assert prospects.enemy.choice == rival.id
    qtbot.waitUntil(lambda: prospects.chance.text() == "wins 100%")
    (pikes,) = armies.units_of(demo.campaign, rival.id)
    ranks = {"fighting": 9, "athletics": 9, "endurance": 9}
    demo.window.session.run(
        lambda c: armies.edit(c, pikes.id, training="elite", ranks=ranks, count=6)
    )
    assert prospects.chance.text() == "…"
    qtbot.waitUntil(lambda: prospects.chance.text() == "wins 0%")
