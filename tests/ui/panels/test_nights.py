import pytest
from PySide6.QtWidgets import QSpinBox

from gmscreen.campaign.calendar import editing
from gmscreen.campaign.characters import library
from gmscreen.campaign.journal import pages
from gmscreen.rules.mentions import mentions_in
from gmscreen.text import render
from gmscreen.ui.dialogs.night_end import NightEnd
from gmscreen.ui.widgets.link_cards import card_of


def experience(gm):
    return {each.name: each.experience for each in library.party(gm.campaign) if each.experience}


def test_a_note_jotted_in_play_tells_when_someone_was_met(demo, qtbot):
    demo.command("night start")
    demo.menu("workspace:table")
    demo.press("Ctrl+J")
    demo.type("[[One-eyed Suero]] begs")
    calendar = demo.campaign.calendar
    demo.command("wait 1 year", "One-eyed Suero")
    mentions, when = demo.panel("sheet").mentions, render(calendar.date_text(calendar.now))
    qtbot.waitUntil(lambda: f"One-eyed Suero begs ({when})" in mentions.text())


def test_two_nights_from_the_window(demo):
    before = experience(demo)
    demo.command("encounter Ambush", "night end")
    dialog = demo.dialog(NightEnd)
    assert next(iter(dialog.for_all)) in ("ryf experience", "chronicle experience")
    assert "ryf glory" not in dialog.for_all
    demo.type("9\n", into=dialog.for_all["ryf experience"])
    assert "5" in dialog.notice.text()
    assert experience(demo) == before
    dialog.for_all["ryf experience"].selectAll()
    demo.type("3\n", into=dialog.for_all["ryf experience"])
    demo.activate()
    assert (experience(demo)["Aldara"], experience(demo)["Ser Tello"]) == (3, 2)
    assert demo.panel("page").title.text() == "Game night 2"
    demo.command("remind 1 day: The fair", "wait 2 days")
    demo.menu("workspace:table")
    demo.reopen()
    demo.menu("start_night")
    assert demo.window.desk.tabs.choice == "journal"
    assert demo.window.desk.workspace.panel("page").title.text() == "Game night 2"
    assert demo.window.desk.workspace.panel("time").isVisible()
    timeline = demo.panel("timeline")
    assert not timeline.start.isEnabled()
    demo.pick(timeline.list, "Game night 1")
    assert demo.panel("page").title.text() == "Game night 1"


def test_ending_again_after_a_stray_roll_warns_and_enter_does_not_do_it(demo):
    demo.command("night end xp 3", "roll 1d6", "night end")
    dialog = demo.dialog(NightEnd)
    assert "Game night 2 ended at" in dialog.warning.text()
    demo.type("1\n", into=dialog.for_all["ryf experience"])
    assert (experience(demo)["Aldara"], dialog.end.text()) == (3, "Do it anyway")
    demo.click(dialog.end)
    assert experience(demo)["Aldara"] == 4


@pytest.mark.parametrize(("name", "coin"), [("Aldara", "Gold dragons"), ("Lope", "Gold pieces")])
def test_the_purse_is_edited_on_the_sheet(demo, name, coin):
    demo.command(name)
    sheet = demo.panel("sheet")
    (box,) = (each for each in sheet.findChildren(QSpinBox) if each.accessibleName() == coin)
    demo.type("125000\n", into=box)
    assert (sheet.person.name, sheet.person.sheet.coin) == (name, 125000)
    assert box.fontMetrics().horizontalAdvance(box.text()) < box.lineEdit().width() - 3


def test_a_card_tells_of_a_death_and_of_the_first_meeting(demo):
    def card(name):
        return card_of(demo.campaign, mentions_in(f"[[{name}]]")[0])

    assert "First met" not in card("One-eyed Suero")
    assert "Dead" not in card("Captain Urraca")
    demo.command("night start", "wait 2 days", "Captain -99", "encounter Ambush")
    assert "First met: 3 First Moon, year 1 (Game night 2)" in card("One-eyed Suero")
    assert "First met: 30 Twelfth Moon, year 0 (Game night 1)" in card("Captain Urraca")
    assert "Dead" in card("Captain Urraca")


def test_the_notes_list_gives_the_worlds_date_where_there_is_one(gm):
    gm.command("note Prepared", "night start", "wait 2 days", "note Learnt")
    rows = gm.panel("notes").list.rows_model
    written = f"{pages.search(gm.campaign, 'Prepared')[0].created:%Y-%m-%d}"
    assert {r.name: r.note for r in rows.rows} == {"Prepared": written, "Learnt": "3 First Moon"}
    gm.command("wait 1 year")
    assert "3 First Moon, year 1" in [row.note for row in rows.rows]


def test_a_pages_date_box_shows_a_long_date_whole(gm):
    typed = editing.Typed("Moon of the Long Harvest", "Day of the Smith", "28/1", 298, "AC")
    editing.save(gm.campaign, typed)
    box = gm.panel("page").date
    gm.type("today\n", into=box)
    assert box.text() == "Day of the Smith, 28 Moon of the Long Harvest, 298 AC"
    box.setCursorPosition(0)
    box.repaint()
    start = box.cursorRect().center().x()
    assert start + box.fontMetrics().horizontalAdvance(box.text()) < box.width() - 4
