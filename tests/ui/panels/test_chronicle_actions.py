from PySide6.QtWidgets import QLabel, QPushButton

from gmscreen.campaign.characters import library
from gmscreen.model.character import Character
from gmscreen.readers.stat_blocks import read_stat_blocks
from gmscreen.rules.combat import Request

ARCHER = """Wyl
Agility 4, Athletics 3, Marksmanship 5 (Bows 3B)
Benefits: Double Shot
Attack: Small sword 2, damage 3
Attack: Longbow 5+2B, damage 6
"""


def listed(panel):
    return [panel.action.itemText(row) for row in range(panel.action.count())]


def test_a_pasted_archer_fires_his_double_shot_and_each_side_has_its_row(gm):
    (read,) = read_stat_blocks(ARCHER)
    library.add(gm.campaign, [Character(id="wyl", name="Wyl", sheet=read.sheet)])
    gm.command("add Wyl", "add Bor health=9 side=party", "initiative Wyl 99", "start")
    panel = gm.panel("action")
    assert {"Double shot", "More actions…"} <= set(listed(panel))
    assert not {"Disarm", "Dismount", "Fury", "Rest"} & set(listed(panel))
    gm.choose(panel.action, "Double shot")
    assert panel.weapon.currentText() == "Longbow"
    gm.click(panel.go)
    assert gm.campaign.fight.active.sheet.harm.wear == {"spent:Longbow": 2}

    gm.command("undo", "Bor -9")
    names = [each.text() for each in panel.offers.findChildren(QLabel) if each.isVisible()]
    chips = [each for each in panel.offers.findChildren(QPushButton) if each.isVisible()]
    assert (names, chips[-1].text().partition(") ")[2]) == (["Bor", "Wyl → Bor"], "Spare")

    gm.click(panel.rare)
    assert "Disarm" in listed(panel)
    assert not {"More actions…", "Dismount"} & set(listed(panel))


def test_no_blow_of_the_demos_ambush_is_certain(demo):
    demo.command("encounter Ambush")
    fight, odds = demo.campaign.fight, demo.campaign.system.odds
    chances = [
        odds.of(fight, Request(actor.id, "attack", target.id), frozenset()).success
        for actor in fight.in_order()
        for target in fight.in_order()
        if actor.side != target.side
    ]
    assert 0.5 < sum(chances) / len(chances) < 0.75
    assert max(chances) < 0.97
