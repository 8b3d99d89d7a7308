"""What a CHFJR evening needs to see at a glance, on a laptop."""

import pytest

from gmscreen.campaign.characters import library
from gmscreen.model.character import Character
from gmscreen.rules.chronicle import cards
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.look.tags import Tag, fitted
from gmscreen.ui.panels.action.result import Result
from gmscreen.ui.panels.sheet.abilities import Abilities
from gmscreen.ui.widgets.panel import is_in_sight
from tests.rules.chronicle.test_more_actions import SWORD, riding
from tests.rules.chronicle.tourney.test_joust import knight

SURPRISED = Tag("Taken wholly by surprise · 2 rd", "warning")
WOUNDS, HORSE = (
    Tag("Wounds 2/4", "danger", "water", "2"),
    Tag("Courser 9/12", "party", "horse", "9"),
)


def test_tags_lose_their_words_before_their_numbers(gm):
    tags = (SURPRISED, WOUNDS, HORSE)
    assert [each.text for each in fitted(tags, 600)] == [each.text for each in tags]
    wounds, horse, surprised = fitted(tags, 170)
    assert (wounds.icon, wounds.text, horse.text) == ("water", "2", "9")
    assert surprised.text.startswith("Tak")
    assert surprised.text.endswith("… · 2 rd")
    assert [each.text for each in fitted(tags, 100)] == ["2", "9"]


@pytest.mark.parametrize(("count", "is_whole"), [(2, True), (4, True), (12, False)])
def test_a_long_result_keeps_its_last_line_in_sight(gm, count, is_whole):
    result, text = Result(), "\n".join(f"Blow {n}" for n in range(count))
    result.resize(300, 76)
    result.show_text(text)
    shown = result.fitted()[1]
    assert (shown == text, shown.endswith(f"Blow {count - 1}")) == (is_whole, True)


def test_a_sheets_sections_stay_where_they_are_as_it_grows(gm):
    page, places = Abilities(), []
    gm.qtbot.addWidget(page)
    grown = {
        "athletics": {"strength": 1, "run": 1},
        "persuasion": {"charm": 2, "taunt": 1},
        "will": {"courage": 1},
    }
    for sheet in (knight(), knight(specialties=grown, languages={"Valyrian": 2})):
        page.show_sheet(SYSTEMS["chronicle"].sheets.derived(sheet), cards.sections(sheet))
        page.show()
        gm.qtbot.wait(1)
        places.append([area.topLeft() for _, area in page.columns.places(715)][:9])
    assert places[0] == places[1]


def test_the_command_bar_opens_the_creation_by_age(gm):
    library.add(gm.campaign, [Character(id="a", name="Aldara", sheet=knight())])
    gm.command("Create a character by age")
    gm.qtbot.waitUntil(lambda: is_in_sight(gm.panel("party").by_age))


def test_a_knight_who_unhorses_by_hand_goes_back_to_the_sword(gm):
    people = [
        Character(id="a", name="Aldara", sheet=SWORD, is_player=True),
        Character(id="b", name="Bors", sheet=riding(SWORD)),
    ]
    library.add(gm.campaign, people)
    gm.command("add Aldara", "add Bors", "initiative Aldara 20", "initiative Bors 10", "start")
    action = gm.panel("action")
    sword = action.weapon.choice
    gm.choose(action.action, "Unhorse")
    assert action.weapon.choice != sword
    gm.command("next", "next")
    assert (action.actor.currentText(), action.weapon.choice) == ("Aldara", sword)
