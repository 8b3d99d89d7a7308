from gmscreen.campaign.houses import houses
from gmscreen.model.records import RELATIVE
from gmscreen.ui.panels.house.family.wedding import Wedding
from gmscreen.ui.panels.houses.region import Region


def test_a_family_is_built_with_the_keyboard(gm):
    gm.menu("new_house")
    gm.menu("add_head")
    gm.type("<b>Osric</b>\n")
    page = gm.panel("house").family
    gm.menu("add_child")
    gm.type("Alys\n")
    assert page.line.text() == "Succession, sons first: 1. Alys"
    gm.press_in(page.tree, "Left")
    assert page.details.name.text() == "<b>Osric</b>"
    gm.press_in(page.tree, "Right", "Del")
    assert page.line.text().endswith("nobody is in line")
    gm.menu("undo")
    assert page.line.text().endswith("1. Alys")


def test_a_wedding_a_death_and_the_succession(demo):
    ids = {each.name: key for key, each in demo.campaign.all(RELATIVE).items()}
    demo.window.session.open_record((RELATIVE, ids["Leonor Villacuervo"]))
    page = demo.panel("house").family
    demo.click(page.wed)
    dialog = demo.dialog(Wedding)
    assert dialog.spouse.currentText() == "Íñigo Peñafría · 23 years"
    demo.click(dialog.marry)
    assert demo.campaign.get(RELATIVE, ids["Íñigo Peñafría"]).spouses == (page.tree.key,)
    page.tree.pick(ids["Ramiro Villacuervo"])
    demo.click(page.dies)
    assert page.successor.currentText() == "Vermudo Villacuervo"
    demo.click(page.succeed)
    assert page.line.text() == "Succession, sons first: 1. Leonor Villacuervo"


def test_looking_at_everyone_makes_no_undo_step(demo):
    step = demo.campaign.undo_label
    demo.panel("house")
    demo.menu("show_family")
    tree = demo.panel("house").family.tree
    for key, _ in tree.spots:
        tree.pick(key)
    assert (len(tree.spots), demo.campaign.undo_label) == (16, step)


def test_a_region_is_one_undo_step(gm, qtbot):
    gm.menu("generate_region")
    gm.click(gm.dialog(Region).start)
    qtbot.waitUntil(lambda: len(houses.houses(gm.campaign)) == 9, timeout=30_000)
    gm.campaign.undo()
    assert houses.houses(gm.campaign) == []
