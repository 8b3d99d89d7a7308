from gmscreen.campaign.tourneys import tourneys
from gmscreen.model.records import TOURNEY
from gmscreen.rules.chronicle.tourney.state import Tactic


def played(screen):
    return tourneys.prepared(screen.campaign)[0]


def layout(screen):
    return screen.window.desk.workspace.plan.id


def test_a_whole_tourney_is_played_with_keys_and_the_fight_is_still_there(demo):
    fight = demo.campaign.fight
    demo.window.session.open_record((TOURNEY, played(demo).id))
    demo.settle()
    demo.press("3", "9", "A")
    assert [rider.tactic for rider in played(demo).joust.riders] == [
        Tactic(stance="aggressive", amount=2),
        Tactic(stance="braced", amount=2),
    ]
    demo.reopen()
    assert (layout(demo), played(demo).joust.passes) == ("tourney", 1)
    room = demo.window.desk.room
    assert room.horizontalScrollBar().maximum() + room.verticalScrollBar().maximum() == 0
    demo.press("N", "R")
    while not played(demo).winners:
        lists = demo.panel("tourney").lists
        demo.click(lists.settle_this if lists.settle_this.isEnabled() else lists.go)
    assert len(played(demo).results) == 7
    assert demo.panel("tourney").news.text().startswith("Victory for")
    demo.menu("leave_scene")
    assert (layout(demo), demo.campaign.fight) == ("table", fight)
    demo.press("Ctrl+Z")
    assert layout(demo) == "tourney"


def test_strangers_are_entered_and_the_melee_borrows_the_table(gm):
    gm.menu("new_tourney")
    gm.type("The Ford\n")
    panel = gm.panel("tourney")
    gm.click(panel.tabs.buttons["melee"])
    gm.type("3", into=panel.entries.count)
    gm.click(panel.entries.make_up)
    gm.click(panel.go)
    assert (layout(gm), len(gm.order)) == ("table", 3)
    gm.menu("end")
    assert layout(gm) == "tourney"
    gm.click(panel.entrant.wins)
    assert (played(gm).name, list(played(gm).winners)) == ("The Ford", ["melee"])
