"""From the shop to level 2, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gmscreen.campaign.characters import library, loot, party
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import DUNGEON
from gmscreen.rules.board.dungeon import Dungeon, Remark
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.dialogs.levels import Levels
from gmscreen.ui.dialogs.loot.sharing import Sharing
from gmscreen.ui.dialogs.loot.shop import Shop


def test_a_party_shops_shares_a_find_and_goes_up_a_level(gm):
    campaign = gm.campaign
    recruits = [
        party.Recruit("", name, "feminine", {}, "fighter", "tank") for name in ("Ana", "Bea")
    ]
    dice = TypedDice((8, 1, 2, 3, 8, 1, 2, 3))
    party.create(campaign, dice, SYSTEMS["marca"], recruits, with_gold=True)
    gm.settle()
    gm.menu("shop")
    shop = gm.dialog(Shop)
    gm.choose(shop.customer, "Ana")
    gm.type("longsw", shop.search)
    QTest.keyClick(shop.search, Qt.Key.Key_Return)
    gm.settle()
    assert shop.purse.text() == "50 gp"
    shop.search.setText("flechas")
    assert shop.buy.isEnabled()
    shop.accept()

    note = Remark(at=(3, 1), text="31 gp and a potion of healing")
    vault = Dungeon(id="vault", name="Vault", rows=("#####", "#..$#", "#####"), remarks=(note,))
    campaign.commit(campaign.undo_label, {(DUNGEON, "vault"): vault})
    Table(campaign).add_groups(library.party(campaign))
    entering.lay_under(Table(campaign), vault)
    Delving(Table(campaign)).disclose((3, 1))
    gm.menu("share_treasure")
    sharing = gm.dialog(Sharing)
    gm.choose(sharing.takers[0], "Bea")
    gm.click(sharing.share)
    ana, bea = library.party(campaign)
    assert (ana.sheet.coin + bea.sheet.coin, bea.sheet.items[0].use) == (50 + 60 + 31, "potion")
    assert loot.unshared(campaign) == ""

    gm.activate()
    gm.command("Bea -5", "consume potion by Bea dice 3")
    bea = library.character(campaign, bea.id)
    assert (bea.sheet.hit_points, bea.sheet.items) == (6, ())

    gm.command("xp Ana 2000")
    assert "Ana can go up to level 2" in gm.notice
    gm.menu("levels")
    gm.click(gm.dialog(Levels).buttons[ana.id])
    assert library.character(campaign, ana.id).sheet.level == 2


def test_a_scroll_is_offered_to_someone_who_can_read_it(gm):
    classes = {"Ana": "fighter", "Bea": "cleric", "Cris": "magic_user"}
    recruits = [party.Recruit("", name, "feminine", {}, c, "tank") for name, c in classes.items()]
    party.create(gm.campaign, TypedDice((4, 4, 4)), SYSTEMS["marca"], recruits)
    gm.settle()
    gm.menu("share_treasure")
    sharing = gm.dialog(Sharing)
    sharing.text.setText("a scroll of sleep, a scroll of cure light wounds, a potion of healing")
    assert [each.currentText() for each in sharing.takers] == ["Cris", "Bea", "Ana"]
