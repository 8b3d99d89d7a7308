"""The guided creation of a CHFJR character, and the sheet that it ends in."""

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.model.records import CHARACTER
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render


def guide(gm):
    panel = gm.panel("party")
    gm.click(panel.tabs.buttons["chronicle"])
    return panel.by_age


def box(cards, field_id):
    return next(
        card.editors[field_id].widget for card in cards.sections if field_id in card.editors
    )


def roll(gm, cards, what, faces):
    gm.click(next(card.rolls[what] for card in cards.sections if what in card.rolls))
    assert gm.window.session.answer(faces) is None
    gm.settle()


def test_a_character_is_made_with_real_dice_across_a_restart(gm):
    gm.window.session.preferences.real_dice = "always"
    page = guide(gm)
    gm.type("Oria\n", box(page.cards, "name"))
    roll(gm, page.cards, "age", "1 2 2")
    gm.click(page.forward)
    gm.type("4", box(page.cards, "ability:status"))
    assert page.warnings.text() == "Abilities: 140 XP left to spend."

    gm.reopen()
    gm.window.session.preferences.real_dice = "always"
    page = guide(gm)
    assert page.steps.choice == "abilities"
    gm.click(page.steps.buttons["gear"])
    roll(gm, page.cards, "gold", "1 2 3 4")
    gm.choose(box(page.cards, "buy:mounts"), "Destrier")
    assert not library.party(gm.campaign)
    gm.click(page.forward)

    (oria,) = library.party(gm.campaign)
    sheet = oria.sheet
    assert (oria.name, sheets.age_of(gm.campaign, oria), sheet.rank("status")) == ("Oria", 16, 4)
    assert (sheet.mount.name.en, sheet.coin, sheet.destiny_points) == ("Destrier", 5, 5)
    assert page.draft.name == ""
    gm.menu("undo")
    assert not library.party(gm.campaign)


def test_a_discarded_draft_can_be_brought_back(gm):
    page = guide(gm)
    gm.type("Oria\n", box(page.cards, "name"))
    gm.click(page.discard)
    assert box(page.cards, "name").text() == ""
    gm.click(page.discard)
    assert box(page.cards, "name").text() == "Oria"


def test_generated_npcs_age_with_the_calendar_and_their_cards_keep_their_columns(gm):
    generator = gm.panel("generator")
    gm.choose(generator.game, render(SYSTEMS["chronicle"].short_name))
    gm.choose(generator.tier, "Main")
    gm.type("40", generator.age)
    gm.type("4\n", generator.count)
    made = generator._characters()
    gm.window.session.run(lambda campaign: library.add(campaign, made))
    gm.command(f"wait {gm.campaign.calendar.days_a_year} days")
    columns = set()
    for character in made:
        gm.window.session.look_at(Subject(CHARACTER, character.id))
        panel = gm.panel("sheet")
        assert sheets.age_of(gm.campaign, character) == 41
        columns.add(tuple(card.x() for card in panel.abilities.sections))
    assert len(columns) == 1
