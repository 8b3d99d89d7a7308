"""A save from the sheet counts what one on the board does."""

import pytest

from gmscreen.campaign.characters import library, party, sheets
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import CHARACTER, COMBATANT
from gmscreen.rules.combat import Condition
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.marca.sheet import SAVE_PREFIX
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg

BREATH = SAVE_PREFIX + "breath"


@pytest.fixture
def campaign(game):
    return game.campaign


def recruited(campaign, class_id):
    recruit = party.Recruit("", "Ana", "feminine", {}, class_id, "tank")
    party.create(campaign, TypedDice((8,)), SYSTEMS["marca"], [recruit])
    return library.party(campaign)[0]


def rolled_with_a_ten(campaign, hero):
    subject = sheets.Subject(CHARACTER, hero.id)
    done = sheets.roll_check(campaign, TypedDice((10,)), subject, BREATH, None)
    return done.events[0].working[0].total


def test_a_paladins_save_has_the_aura_as_well_as_the_class_bonus(campaign):
    assert rolled_with_a_ten(campaign, recruited(campaign, "paladin")) == 10 + 2 + 1


def test_a_condition_at_the_table_counts_from_the_sheet_and_in_secret(campaign):
    hero = recruited(campaign, "fighter")
    Table(campaign).add_groups([hero])
    here = next(campaign.fight.in_order()).under(Condition(id="protected"))
    campaign.commit(msg("Spells"), {(COMBATANT, here.id): here})
    assert rolled_with_a_ten(campaign, hero) == 11
    secret = party.secret_roll(campaign, TypedDice((10,)), BREATH, None)
    assert secret.events[1].working[0].total == 11
