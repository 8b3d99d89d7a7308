import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.model.records import COMBATANT
from gmscreen.readers.stat_blocks import read_stat_blocks
from gmscreen.rules.npcs import Part
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.dialogs.bin import Bin
from gmscreen.ui.panels.library.bulk_edit import BulkEdit
from gmscreen.ui.panels.sheet.gear import CatalogueEditor
from gmscreen.ui.widgets import dragging, file_dialogs
from tests.ui.screen import LEFT, PLAIN

CAPTAIN = """Teresa la Parda, capitana
Físico 6 Destreza 7 Inteligencia 4 Percepción 5
Armas cuerpo a cuerpo 4, Agilidad 2, Reflejos 2
Defensa 17
Teme a los perros desde hace 12 años."""


@pytest.fixture
def sheet(gm):
    """A blank RyF player character, open in Prepare."""
    gm.press("Ctrl+2")
    gm.panel("library").make_new(SYSTEMS["ryf"], "Hero", True)
    return gm.panel("sheet")


def editor(sheet, field_id):
    return next(
        card.editors[field_id] for card in sheet.abilities.sections if field_id in card.editors
    ).widget


def names(gm):
    return [name for (name,) in gm.cells(gm.panel("library").list)]


def test_from_nothing_to_a_fight_against_six_guards_and_a_pasted_captain(gm):
    gm.press("Ctrl+2", "Ctrl+G")
    generator = gm.panel("generator")
    gm.choose(generator.role, "Guard")
    gm.type("6\n", into=generator.count)
    gm.click(generator.keep.to_encounter)
    QGuiApplication.clipboard().setText(CAPTAIN)
    gm.press("Ctrl+Shift+V")
    paste = gm.panel("paste")
    assert paste.form.lines["derived:defence"].note.text() == "The formula gives 14."
    assert "perros" in paste.form.notes.text()
    gm.click(paste.keep.to_encounter)
    gm.press("F9")
    assert (gm.window.preferences.workspace, gm.panel("initiative").round.text()) == (
        "table",
        "Round 1",
    )
    rows = gm.cells(gm.panel("combatants").table)
    assert len({row[0] for row in rows}) == 7
    assert next(row[1:4] for row in rows if row[0].startswith("Teresa")) == [
        "24/24",
        "Healthy",
        "17",
    ]


def test_counts_take_dice(gm):
    gm.window.session.set_dice_mode("always")
    gm.press("Ctrl+2")
    generator, prepared = gm.panel("generator"), gm.panel("encounters")
    gm.type("1d4\n2\n", into=generator.count)
    assert len(generator.batch) == 2
    gm.click(generator.keep.to_encounter)
    gm.pick(prepared.members, names(gm)[0])
    gm.type("2d4\n3 4\n", into=prepared.count)
    assert prepared.count.text() == "7"
    assert sorted(m.count for m in gm.window.session.encounter.members) == [1, 7]
    gm.press("Ctrl+Z")
    assert prepared.count.text() == "1"
    gm.type("lots\n", into=prepared.count)
    assert "whole number" in gm.notice


def test_locked_parts_survive_another_roll(gm):
    generator = gm.panel("generator")
    gm.click(generator.go)
    before = generator.batch[0]
    gm.click(generator.locks[Part.NAME])
    gm.click(generator.again)
    assert generator.batch[0].name == before.name
    assert generator.batch[0].quirk != before.quirk
    gm.click(generator.keep.to_table)
    assert gm.order == [before.name]


def test_derived_values_follow_the_typing_and_can_be_overridden(gm, sheet):
    derived = sheet.abilities.derived
    gm.type("12", into=editor(sheet, "attribute:physique"))
    assert derived.boxes["health"].value() == 48
    gm.type("30", into=derived.boxes["health"])
    assert sheet.person.sheet.overrides == {"health": 30}
    gm.click(derived.resets["health"])
    assert derived.boxes["health"].value() == 48
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert derived.boxes["health"].value() == 20


def test_a_click_rolls_with_the_specialty_and_encumbrance_applied(gm, sheet):
    gm.type("4", into=editor(sheet, "skill:stealth"))
    editor(sheet, "specialty:stealth").click()
    gm.click(sheet.tabs.buttons["gear"])
    gm.choose(sheet.gear.adders["armour"], "Chain mail")
    gm.click(sheet.tabs.buttons["abilities"])
    gm.menu("real_dice:party")
    gm.type("15", into=sheet.difficulty)
    gm.click(
        next(card.rolls["stealth"] for card in sheet.abilities.sections if "stealth" in card.rolls)
    )
    gm.type("3 7 9\n")
    assert "Hero, Stealth: 16 against 15, success" in gm.notice  # 9 + 5 + 4 - 2


def test_gear_and_the_catalogue_are_edited(gm, sheet):
    gm.click(sheet.tabs.buttons["gear"])
    weapons = sheet.gear.lists["weapons"]
    weapons.add_blank()
    gm.type("Flail\n")
    gm.type("3d6+1\n", into=weapons.form.editors["damage"].widget)
    gm.type("4D\n", into=weapons.form.editors["damage"].widget)
    assert "ordinary dice" in gm.notice
    assert [(w.name.es, w.damage) for w in sheet.person.sheet.weapons] == [("Flail", "3d6+1")]
    catalogue = CatalogueEditor(gm.window.session, SYSTEMS["ryf"], weapons.kind, sheet)
    catalogue.show()
    gm.pick(catalogue.items.list, "Dagger")
    gm.click(catalogue.items.remove)
    assert sheet.gear.adders["weapons"].itemText(1).startswith("Short sword")


def test_experience_is_awarded_and_spent(gm, sheet):
    gm.click(sheet.tabs.buttons["experience"])
    page = sheet.experience
    gm.type("16", into=page.amount)
    gm.type("The ford\n", into=page.reason)
    gm.choose(
        page.purchase,
        "A destiny"
        if page.purchase.findText("A destiny", Qt.MatchFlag.MatchStartsWith) >= 0
        else "Destiny",
    )
    gm.click(page.buy)
    assert (page.balance.text(), sheet.person.sheet.destiny_points) == ("1 XP", 1)
    assert page.buy.text() == "Buy it anyway"


def test_name_portrait_tags_and_notes(gm, sheet, monkeypatch, tmp_path):
    picture = QImage(900, 600, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "face.png"))
    monkeypatch.setattr(file_dialogs, "ask_to_open", lambda *_: tmp_path / "face.png")
    sheet.portrait.menu().actions()[0].trigger()
    gm.type("Íñigo\n", into=sheet.name)
    gm.click(sheet.tabs.buttons["profile"])
    gm.type("norte, Norte, río\n", into=sheet.profile.tags)
    gm.type("Owes money", into=sheet.profile.notes)
    gm.click(sheet.copy)
    (copied,) = read_stat_blocks(QGuiApplication.clipboard().text())
    assert (copied.name, copied.sheet) == ("Íñigo", sheet.person.sheet)
    gm.reopen()
    (hero,) = library.party(gm.campaign)
    assert (hero.name, hero.tags, hero.notes) == ("Íñigo", ("norte", "río"), "Owes money")
    assert sheets.portrait_of(gm.campaign, hero)


def test_search_filters_bulk_edit_and_the_bin(demo):
    panel = demo.panel("library")
    demo.type("NUNO", into=panel.search)
    assert names(demo) == ["Nuño"]
    panel.search.clear()
    demo.choose(panel.game, "CHFJR")
    demo.choose(panel.tier, "Filler")
    assert names(demo) == ["Maester Odo", "Outlaw"]
    demo.type("outlaw", into=panel.search)
    demo.pick(panel.list, "Outlaw")
    demo.menu("duplicate")
    panel.list.selectAll()
    demo.menu("bulk_edit")
    demo.dialog(BulkEdit).add_tags.setText("wood")
    demo.click(demo.dialog(BulkEdit).apply)
    demo.choose(panel.tag, "wood")
    panel.search.clear()
    assert names(demo) == ["Outlaw", "Outlaw 2"]
    demo.menu("discard")
    demo.menu("bin")
    demo.click(demo.dialog(Bin).restore)
    assert names(demo) == ["Maester Odo", "Outlaw"]


def test_a_drop_adds_to_the_encounter(demo):
    panel = demo.panel("encounters")
    demo.pick(panel.list, "Toll")
    (guard,) = [s.id for s in library.shelved(demo.campaign) if s.name == "Guard"]
    data = dragging.carrying([guard])
    panel.dropEvent(
        QDropEvent(QPointF(panel.rect().bottomLeft()), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    )
    demo.pick(panel.members, "Guard")
    demo.click(panel.more)
    demo.click(panel.hidden)
    demo.click(panel.start)
    assert sum(combatant.hidden for combatant in demo.campaign.fight.in_order()) == 5


def test_a_sheet_opens_from_the_command_bar_without_leaving_the_table(demo):
    demo.press("Ctrl+K")
    demo.type("suero\n")
    assert demo.window.preferences.workspace == "table"
    assert demo.window.desk.workspace.docks["sheet"].widget().name.text() == "One-eyed Suero"


def test_the_party_is_created_together(gm):
    panel = gm.panel("party")
    gm.click(panel.tabs.buttons["marca"])
    wizard = panel.creations["marca"]
    first, second = wizard.seats[:2]
    for edit, text in ((first.player, "Ana"), (first.name, "Oria"), (second.name, "Lope")):
        gm.type(text, into=edit)
    gm.click(wizard.forward)
    gm.type("6 5 1 4", into=first.scores["strength"])
    gm.type("5", into=first.scores["wisdom"])
    gm.click(wizard.forward)
    assert "type it or roll it" in gm.notice
    gm.click(wizard.roll)
    gm.click(wizard.forward)
    gm.choose(first.class_, "(Cleric")
    assert "10" in first.objection.text()
    gm.choose(first.class_, "Fighter")
    gm.click(wizard.forward)
    lope, oria = library.party(gm.campaign)
    assert (lope.name, oria.player, oria.sheet.class_id, oria.sheet.scores["strength"]) == (
        "Lope",
        "Ana",
        "fighter",
        15,
    )
    gm.type("19.30\n", into=panel.night.start_time)
    gm.type("late", into=panel.night.reason)
    gm.click(panel.night.warn)
    assert gm.campaign.settings.start_time == "19:30"
    assert library.party(gm.campaign)[0].conduct[0].reason == "late"


def test_notes_are_jotted_and_searched(gm):
    for text in ("El barquero mintió", "Buy rope"):
        gm.press("Ctrl+J")
        gm.type(text)
    notes = gm.panel("notes")
    gm.type("mintio", into=notes.search)
    assert (gm.cells(notes.list), notes.text.toPlainText()) == (
        [["El barquero mintió"]],
        "El barquero mintió",
    )


def test_rules_are_searched_in_either_language_with_their_settings_beside_them(gm):
    rules = gm.panel("rules")
    gm.type("temerario", into=rules.search)
    assert "Reckless attack" in rules.page.toPlainText()
    assert "Catch breath" not in rules.page.toPlainText()
    gm.click(rules.show_house_rules)
    rules.switches["ryf.ties_succeed"].click()
    gm.command("roll 1o3d10+8 vs 15 dice 3,7,9")
    assert "success" in gm.notice


def test_a_file_is_imported_and_the_campaign_exported(gm, monkeypatch, tmp_path):
    (tmp_path / "captain.txt").write_text(CAPTAIN, encoding="utf-8")
    monkeypatch.setattr(file_dialogs, "ask_to_open", lambda *_: tmp_path / "captain.txt")
    monkeypatch.setattr(file_dialogs, "ask_to_save", lambda *_: tmp_path / "all.json")
    gm.menu("import")
    gm.wait_for_files()
    gm.click(gm.panel("paste").keep.to_library)
    gm.menu("export")
    assert "Teresa la Parda" in (tmp_path / "all.json").read_text(encoding="utf-8")


def test_the_wizard_undoes_its_own_typing_and_keeps_its_choices_through_a_new_theme(gm):
    gm.command("add A physique=5")

    def seat():
        panel = gm.panel("party")
        gm.click(panel.tabs.buttons["marca"])
        return panel.creations["marca"].seats[0]

    gm.type("Typo", seat().name)
    gm.press("Ctrl+Z")
    assert (seat().name.text(), len(gm.campaign.fight.combatants)) == ("", 1)
    seat().class_.show_choice("cleric")
    seat().class_.activated.emit(0)
    gm.menu("theme:dark")
    assert seat().class_.currentText() == "Cleric"


def test_the_library_shows_a_trade_and_a_click_on_its_selected_row_shows_the_sheet(demo):
    names, session = demo.panel("library").list, demo.window.session
    demo.pick(names, "Aldara")
    picked = session.subject
    session.look_at(Subject(COMBATANT, demo.campaign.fight.tracker.order[0]))
    demo.pick(names, "Aldara")
    assert picked == session.subject is not None
    model = names.model()
    outlaw = next(row for row in model.rows if row.name == "Outlaw")
    assert model.hint(outlaw, 0).splitlines()[1].startswith("Bandit · ")
