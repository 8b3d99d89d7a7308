from PySide6.QtGui import QGuiApplication

from gmscreen.campaign.characters import library
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.records import CHARACTER, UNIT
from gmscreen.readers.unit_lists import read_unit_list
from gmscreen.ui.dialogs.bin import Bin
from gmscreen.ui.panels.army.cost_table import CostTable
from gmscreen.ui.panels.army.pasting import Pasting
from gmscreen.ui.panels.house.investing import Investing
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.badges import Badges

MARKUP = '<b>Tom & "Jerry"</b> =1+1'


def spent(panel):
    return [(budget.spent, budget.available) for budget in panel.budgets.budgets]


def test_a_house_and_the_worked_example_from_an_empty_campaign(gm):
    gm.menu("new_house")
    gm.type(f"{MARKUP}\n")
    house = gm.panel("house")
    gm.type("11\n", house.resources.boxes["power"])
    gm.press("Ctrl+U")
    army = gm.panel("army")
    gm.type("Ford Guard\n")
    gm.click(army.card.types["archers"])
    assert army.card.power.text() == "5 + 4 + 3 = 12"
    assert army.card.discipline.text() == "6 + 0 + 3 = 9, Challenging"
    assert army.faults.text() == "A house can't spend more Power than it has: 12 of 11."
    gm.click(army.costs.buttons["published"])
    assert (spent(army)[0], army.faults.isVisible()) == ((10, 11), False)
    gm.reopen()
    assert gm.cells(gm.panel("houses").list) == [[MARKUP]]
    assert gm.cells(gm.panel("army").table) == [["1", "Ford Guard", "10", "9"]]


def test_looking_at_houses_and_units_makes_no_undo_step(demo):
    step = demo.campaign.undo_label
    for name in ("House Peñafría", "House Valdeluz"):
        demo.pick(demo.panel("houses").list, name)
        assert demo.panel("house").name.text() == demo.panel("heraldry").name.text() == name
    army = demo.panel("army")
    for _, name, *_ in demo.cells(army.table):
        demo.pick(army.table, name)
        assert army.card.name.text() == name
    assert demo.campaign.undo_label == step


def test_generated_houses_stand_in_a_tree(gm):
    gm.press("Ctrl+H", "Ctrl+Shift+H", "Ctrl+Shift+H")
    assert [row.depth for row in gm.panel("houses").list.rows_model.rows] == [0, 1, 2]
    assert gm.cells(gm.panel("army").table)
    gm.pick(gm.panel("houses").list, gm.cells(gm.panel("houses").list)[0][0])
    assert gm.panel("house").liege.count() == 1


def test_resources_are_rolled_with_real_dice_and_the_realms_modifiers(demo):
    demo.menu("real_dice:always")
    house = demo.panel("house")
    demo.menu("new_house")
    demo.choose(house.realm, "The Riverlands")
    demo.click(house.roll)
    for _ in range(7):
        demo.type("3 3 3 3 3 3 2\n")
    assert [box.value() for box in house.resources.boxes.values()] == [15, 15, 25, 20, 30, 20, 25]


def test_the_special_cases_appear_with_their_types(demo):
    army = demo.panel("army")
    card = army.card
    demo.pick(army.table, "Lances of the Dawn")
    demo.click(card.special_cases.editors["dismounted"].widget)
    assert card.discipline.text() == "6 + 0 = 6, Routine"
    for key in ("warships", "special", "guerrillas"):
        demo.click(card.types[key])
    demo.choose(card.special_cases.editors["carries"].widget, "Ford Guard")
    demo.type("Marshes\n", card.special_cases.editors["terrain"].widget)
    for place, ability in enumerate(("Will", "Healing", "Cunning")):
        demo.choose(card.special_cases.editors[f"special:{place}"].widget, ability)
    assert "Terrain: Marshes. On board: Ford Guard." in card.remarks.text()
    demo.type("3\n", card.ranks.boxes["will"])
    assert card.ranks.experience.text() == "−20 of 60 XP left"
    assert "Its training gives 60 XP, and its ranks cost 80." in army.faults.text()


def test_orders_abilities_and_health_from_the_card(demo):
    army = demo.panel("army")
    play = army.card.play
    demo.choose(play.commander, "Another")
    assert play.odds.text() == "3D against 9: 74.1%"
    demo.press("F7")
    assert play.result.text().startswith("Order to Ford Guard: The commander, Command (Warfare)")
    demo.type("30", army.card.ranks.difficulty)
    demo.click(army.card.ranks.rolls["fighting"])
    assert "against 30, critical failure" in play.result.text()
    demo.pick(army.table, "Sickles")
    demo.choose(play.which, "No. 2")
    demo.type("1\n", play.health)
    assert [play.which.itemText(n) for n in range(2)] == ["No. 1: 6", "No. 2: 1"]


def test_units_are_duplicated_moved_binned_and_restored(demo):
    army = demo.panel("army")
    demo.pick(army.table, "Beacon Watch")
    demo.press("Ctrl+Shift+D", "Alt+Up", "Alt+Up", "Alt+Up")
    assert [row[1][:4] for row in demo.cells(army.table)][1:5] == ["Lanc", "Beac", "Menc", "Beac"]
    demo.menu("discard_unit")
    assert army.card.name.text().startswith("Mencía")
    demo.menu("bin")
    demo.click(demo.dialog(Bin).restore)
    assert len(demo.cells(army.table)) == 6


def test_the_cost_table_is_edited_and_restored(demo):
    army = demo.panel("army")
    demo.menu("edit_costs")
    editor = demo.dialog(CostTable)
    editor.boxes["trained"].setValue(6)
    assert army.card.power.text() == "6 + 4 + 3 = 13"
    assert army.costs.buttons["example"].text() == "Worked example (edited)"
    demo.click(editor.restore)
    assert army.card.power.text() == "5 + 4 + 3 = 12"


def test_a_pasted_list_is_previewed_and_then_added(demo):
    QGuiApplication.clipboard().setText("Picas: trained infantry (7)\n2x green archres")
    demo.menu("paste_units")
    dialog = demo.dialog(Pasting)
    demo.qtbot.waitUntil(dialog.findings.isVisible)
    assert "Line 2" in dialog.findings.text()
    assert not dialog.add.isEnabled()
    dialog.text.setPlainText("Picas: trained infantry (7)\n2x green archers")
    demo.qtbot.waitUntil(dialog.add.isEnabled)
    assert demo.cells(dialog.preview) == [["1", "Picas", "9", "6"], ["2", "Archers", "12", "12"]]
    assert "fit the other cost table (Published)" in dialog.findings.text()
    assert dialog.total.text().endswith("Added to House Valdeluz: 99 of 80")
    demo.click(dialog.add)
    assert len(demo.cells(demo.panel("army").table)) == 7


def test_a_workbook_or_csv_is_opened_as_a_new_house(demo, tmp_path, monkeypatch):
    path = tmp_path / "Host.csv"
    monkeypatch.setattr(file_dialogs, "ask_to_save", lambda *_: path)
    monkeypatch.setattr(file_dialogs, "ask_to_open", lambda *_: path)
    army = demo.panel("army")
    before = demo.cells(army.table)
    demo.menu("export_units")
    assert read_unit_list(path.read_bytes()).units[2].commander == "Lady Mencía"
    demo.menu("paste_units")
    dialog = demo.dialog(Pasting)
    demo.click(dialog.browse)
    demo.qtbot.waitUntil(dialog.found.isEnabled)
    demo.click(dialog.found)
    assert (army.title.text(), demo.cells(army.table)) == ("Host", before)
    assert len(demo.campaign.all(UNIT)) == 9 + 5


def test_a_file_dropped_on_the_unit_list_is_previewed_and_a_bad_one_loses_no_text(gm, tmp_path):
    (tmp_path / "Host.rtf").write_text(r"{\rtf1 Pikes: trained infantry\par}", encoding="ascii")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    gm.menu("paste_units")
    dialog = gm.dialog(Pasting)
    dialog.text.setPlainText("2x green archers")
    gm.drop(tmp_path / "photo.png", on=dialog.text)
    gm.qtbot.waitUntil(lambda: "picture" in dialog.findings.text())
    assert dialog.text.toPlainText() == "2x green archers"
    gm.drop(tmp_path / "Host.rtf", on=dialog.text)
    gm.qtbot.waitUntil(dialog.found.isEnabled)
    gm.menu("theme:dark")
    dialog = gm.dialog(Pasting)
    gm.qtbot.waitUntil(dialog.found.isEnabled)
    assert ([row[1] for row in gm.cells(dialog.preview)], gm.campaign.all(UNIT)) == (["Pikes"], {})
    gm.click(dialog.found)
    assert gm.panel("army").title.text() == "Host"


def test_a_new_member_shows_the_houses_shield_in_the_tracker_library_and_log(demo, qtbot):
    demo.command("Nuño -1")
    views = [
        demo.panel("combatants").table,
        demo.panel("initiative").order,
        demo.panel("log").page,
        demo.panel("library").list,
    ]

    def pictures():
        for view in views:
            view.grab()  # asks for the shields, which follow
        qtbot.waitUntil(lambda: not Badges.of(demo.window.session)._wanted)
        return [view.grab().toImage() for view in views]

    before = pictures()
    members = demo.panel("house").members
    demo.type("nuno", members.search)
    demo.pick(members.library, "Nuño")
    demo.click(members.add)
    assert ["Nuño"] in demo.cells(members.list)
    assert all(new != old for new, old in zip(pictures(), before, strict=True))
    demo.press("Ctrl+Z")
    assert pictures()[:2] == before[:2]


def test_a_member_invests_their_coin(demo):
    house = houses.houses(demo.campaign)[-2]
    lady = demo.campaign.get(CHARACTER, armies.commanders(demo.campaign, house)[0].id)
    library.add(demo.campaign, [lady.evolve(sheet=lady.sheet.evolve(coin=450))])
    panel = demo.panel("house")
    demo.menu("invest")
    dialog = demo.dialog(Investing)
    demo.choose(dialog.purse, "Gold")
    demo.choose(dialog.resource, "Wealth")
    dialog.points.setValue(2)
    dialog.rate.setValue(200)
    demo.click(dialog.go)
    assert panel.resources.boxes["wealth"].value() == 31
    assert (dialog.price.text(), dialog.go.isEnabled()) == ("It takes 400, and there is 50.", False)


def test_heraldry_opens_on_the_arms_of_the_house_that_is_open(demo):
    assert demo.panel("heraldry").name.text() == "House Valdeluz"
    demo.pick(demo.panel("armorial").list, "House Robledal")
    demo.pick(demo.panel("houses").list, "House Valdeluz")
    assert demo.panel("heraldry").name.text() == "House Valdeluz"


def test_a_unit_of_every_type_shows_all_its_fields_whole(demo):
    demo.menu("language:es")
    card = demo.panel("army").card
    for key, chip in card.types.items():
        if key not in ("infantry", "archers"):
            demo.click(chip)
    demo.settle()
    form = card.special_cases
    assert form.height() >= form.heightForWidth(form.width())
    assert card.width() <= card.parentWidget().parentWidget().width()


def test_what_is_half_typed_is_saved_before_a_button_or_a_shortcut_acts(gm):
    gm.press("Ctrl+U")
    army = gm.panel("army")
    gm.type("Lances", army.card.name)
    gm.click(army.card.types["cavalry"])
    gm.type("5", army.card.count)
    gm.press("Ctrl+U")
    gm.type("Pikes", army.card.name)
    gm.reopen()
    units = armies.units_of(gm.campaign, houses.houses(gm.campaign)[0].id)
    assert [(u.name, u.count, u.types) for u in units] == [
        ("Lances", 5, ("infantry", "cavalry")),
        ("Pikes", 1, ("infantry",)),
    ]


def test_the_cost_table_shows_every_box_whole(demo):
    demo.menu("edit_costs")
    boxes = demo.dialog(CostTable).boxes.values()
    assert all(box.visibleRegion().boundingRect() == box.rect() for box in boxes)


def test_a_click_goes_to_the_row_that_was_seen_though_a_new_name_reorders_them(gm):
    for name in ("Alba", "Mendoza", "Zúñiga"):
        gm.menu("new_house")
        gm.type(f"{name}\n")
    tree = gm.panel("houses").list
    gm.pick(tree, "Alba")
    gm.choose(gm.panel("house").part, "An NPC house")  # the players' house would stay first
    gm.type("Osorio", gm.panel("house").name)
    gm.pick(tree, "Mendoza")
    assert gm.cells(tree) == [["Mendoza"], ["Osorio"], ["Zúñiga"]]
    assert gm.panel("house").name.text() == "Mendoza"


def test_enter_presses_the_button_that_has_the_focus(demo):
    army = demo.panel("army")
    lines = len(demo.cells(army.table))
    army.new.setFocus()
    demo.press("Return")
    assert len(demo.cells(army.table)) == lines + 1
