import pytest

from gmscreen.campaign.dungeons import dungeons
from gmscreen.model.records import COMBATANT
from gmscreen.readers.maps import read_map
from gmscreen.rules.combat import Request
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.text import Bilingual, msg
from tests.ui.panels.test_board import Players

HALL = """The hall
##############
#M.F.....a...#
#.........b..#
##############

M: Mage, hero, facing east
F: Fighter, hero, facing east
a: Orc 1, enemy, facing west
b: Orc 2, enemy, facing west
"""


@pytest.fixture
def play(gm):
    dungeons.add(gm.campaign, read_map(HALL))
    gm.command("enter the hall")
    return Players(gm)


def with_spells(play, name, *spells):
    sheet = MarcaSheet(class_id="magic_user", level=5, prepared=spells)
    play.campaign.commit(
        msg("Spells"), {(COMBATANT, play[name].id): play[name].evolve(sheet=sheet)}
    )
    play.screen.press("N")
    play.until(name)


def hurt(play):
    return {c.name for c in play.campaign.fight.in_order() if c.sheet.harm.damage}


def choose(play):
    play.screen.press("L")
    panel = play.screen.panel("action")
    panel.weapon.hidePopup()
    return panel


def test_the_best_spell_is_proposed_and_a_click_moves_its_area(play):
    with_spells(play, "Mage", "knock", "fireball")
    choose(play)
    assert play.prompt.startswith("Mage casts Fireball on Orc")
    assert play.hover((5, 1)) == "Caught: Fighter"
    play.click((12, 2))
    play.screen.press("A")
    assert (hurt(play), slots.all_spent(play["Mage"].sheet)) == ({"Orc 1", "Orc 2"}, 1)
    assert play.panel.hands.spell is None


def test_a_blocked_missile_is_refused_by_the_key(play):
    with_spells(play, "Mage", "magic_missile")
    choose(play)
    play.click((9, 1))
    play.screen.press("A")
    assert (play.prompt, hurt(play)) == ("Fighter blocks the shot.", set())


def test_an_enemys_spell_is_proposed_and_accepted(play):
    with_spells(play, "Orc 1", "magic_missile")
    play.screen.settle()
    assert play.prompt.startswith("Orc 1 casts Magic missile on Fighter")
    play.panel.prompt.take(0)
    assert hurt(play) == {"Fighter"}


def test_a_breath_shows_whom_it_catches_while_it_is_aimed(play):
    fire = Weapon(name=Bilingual("Fire", "Fuego"), damage="2d6", special="breath")
    mage = play["Mage"].evolve(sheet=MarcaSheet(weapons=(fire,)))
    play.campaign.commit(msg("Spells"), {(COMBATANT, mage.id): mage})
    play.screen.press("N")
    play.until("Mage")
    play.panel.session.action_proposed.emit(Request(mage.id, "breathe", play["Fighter"].id))
    play.screen.settle()
    assert (play.prompt, play.hover((3, 1))) == ("Mage, Fire: Fighter", "Caught: Fighter")
    play.screen.press("A")
    assert hurt(play) == {"Fighter"}
