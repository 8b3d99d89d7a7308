"""Destiny and qualities in the window."""

from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.ui.dialogs.qualities import QualitiesDialog


def seated(gm):
    sheet = ChronicleSheet(qualities=("Good cook",), destiny_points=1)
    alys = Character(id="alys", name="Alys", sheet=sheet, is_player=True)
    gm.window.session.play(lambda table: Table.add_characters(table, [(alys, 1)]))
    gm.settle()
    return gm.window.desk.footer.destiny()


def test_one_click_adds_a_real_die_to_the_roll(gm):
    bar = seated(gm)
    gm.command("act check by Alys vs 9 dice 5 1")
    assert bar.recalled.text() == "Good cook"
    gm.window.session.set_dice_mode("party")
    gm.click(next(chip for chip in bar.chips if chip.text() == "+1B"))
    gm.window.session.answer("6")
    gm.settle()
    assert "11 against 9, success" in gm.notice
    assert not bar.chips


def test_a_quality_of_the_gms_own_is_made_and_given(gm):
    seated(gm)
    gm.window.session.look_at(Subject(CHARACTER, "alys"))
    gm.menu("qualities")
    dialog = gm.dialog(QualitiesDialog)
    gm.click(dialog.new)
    gm.click(dialog.more)
    gm.choose(dialog.effects[0].editors["on"].widget, "Health")
    gm.click(dialog.give)
    assert gm.campaign.get(CHARACTER, "alys").sheet.value("health") == 7
