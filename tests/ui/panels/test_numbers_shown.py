from PySide6.QtCore import Qt

from gmscreen.rules.combat import Request
from gmscreen.rules.forecast.playing import Setup
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.ui.panels.combatants.table import DEFENCE


def defence_of_the_first(gm, role=Qt.ItemDataRole.DisplayRole):
    return gm.panel("combatants").table.model().index(0, DEFENCE).data(role)


def test_the_defence_column_is_the_number_to_hit_now(gm):
    gm.command("add A defence=12", "add B physique=5", "initiative A 20", "initiative B 9", "start")
    assert defence_of_the_first(gm) == "12"
    gm.command("attack B reckless total 1", "condition A prone")
    assert defence_of_the_first(gm) == "8↓"
    hint = defence_of_the_first(gm, Qt.ItemDataRole.ToolTipRole)
    assert "−2 reckless −2 prone = 8" in hint
    assert "10 against shots" in hint
    assert defence_of_the_first(gm, Qt.ItemDataRole.EditRole) == "12"
    gm.command("clear A prone", "next", "next")
    assert defence_of_the_first(gm) == "12"


def test_faces_typed_without_spaces_are_no_initiative(gm):
    gm.command("add A initiative=7")
    order = gm.panel("initiative")
    (combatant,) = gm.campaign.fight.in_order()
    for typed, total in (("379", None), ("=379", 379), ("12", 12), ("3 7 9", 14)):
        order.order.edit_total(0)
        gm.type(f"{typed}\n")
        initiative = gm.campaign.fight.combatants[combatant.id].initiative
        assert (initiative and initiative.total) == total
        gm.press("Esc")


def test_no_blow_of_the_first_fight_of_the_demo_is_a_foregone_conclusion(demo):
    fight, system = demo.campaign.fight, demo.campaign.system
    for actor in fight.in_order():
        for target in (c for c in fight.in_order() if c.side != actor.side):
            odds = system.odds.of(fight, Request(actor.id, "attack", target.id), frozenset())
            assert 0.1 < odds.success < 0.9
    forecast = Forecast(Setup(fight, system, frozenset()), 1, 100).complete()
    assert 0.65 < forecast.party_wins < 0.95


def test_an_alias_shows_beside_the_true_name_until_it_is_taken_away(gm):
    def tags():
        return gm.cells(gm.panel("combatants").table)[0][-1]

    gm.command("add Ser Jaime physique=5", "apoda ser como Un viejo encadenado")
    assert tags() == "“Un viejo encadenado”"
    gm.command("alias Ser Jaime")
    assert tags() == ""
