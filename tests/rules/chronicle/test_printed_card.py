from gmscreen.rules.chronicle.printed_card import contents
from gmscreen.text import render
from tests.rules.chronicle.people import person


def test_wounds_are_ticked_on_a_card_and_leave_its_dice_alone():
    sheet = person("longsword", endurance=4)
    whole, hurt = contents(sheet), contents(sheet.with_mark("wounds", 2).with_mark("injuries", 1))
    assert hurt[:-1] == whole[:-1]
    ticked = {render(track[0]): track[2] for track in hurt[-1] if track[2]}
    assert ticked == {"Injuries": 1, "Wounds": 2}
