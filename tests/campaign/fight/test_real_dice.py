"""No operation rolls behind the back of the dice that its table was given."""

import random

import pytest

from gmscreen.campaign.battles import generals
from gmscreen.campaign.characters import party
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.fight import rolls
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.text import UserError
from tests.campaign.anything.moves import MOVES
from tests.campaign.anything.oracle import prepared
from tests.campaign.anything.picking import NotNowError, Picker
from tests.campaign.anything.test_every_operation import STARTS, start  # noqa: F401

# The first is given its dice apart; the others roll what was left to the app.
TAKE_NO_TABLE = {rolls.roll, party.roll_scores, generals.play_off_stage}
OFTEN = [Table.act, Table.next_turn, Delving.go, Delving.play_enemies, Delving.search] * 6


class Hands:
    """Real dice that never run out, and remember whom they were asked of."""

    def __init__(self):
        self.purposes, self._dice = [], RandomDice(random.Random(1))

    def roll(self, expression, purpose=FREE_ROLL):
        self.purposes.append(purpose)
        return self._dice.roll(expression)._replace(origin="faces")

    def waive_rest(self):
        pass


@pytest.mark.parametrize("name", STARTS[1:])
def test_every_logged_roll_is_asked_for_and_of_the_right_side(start, name):  # noqa: F811
    chance, asked = random.Random(name), 0
    moves = [*(move for move in MOVES if move not in TAKE_NO_TABLE), *OFTEN]
    with start(name).campaign as campaign:
        logged = []
        campaign.listeners.append(lambda update: logged.extend(update.logged))
        for move in moves * 2:
            picker, hands = Picker(campaign, chance.getrandbits(32)), Hands()
            picker.table.dice, place = hands, campaign.store.undo_step
            sides = {c.name: c.side for c in campaign.fight.in_order()}
            logged.clear()
            try:
                arguments, keywords = prepared(move, picker)
                move(*arguments, **keywords)
            except (NotNowError, UserError):
                continue
            thrown = [w.roll for each in logged for w in each.entry.event.working if w.roll]
            assert [roll for roll in thrown if roll.origin == "rolled"] == [], move
            # The GM rolls a jouster's chance to see a foul, as asking would give it away.
            for purpose in (each for each in hands.purposes if each.id != "notice" or each.side):
                # The GM rolls to see a joust's foul, as asking a player would give it away.
                side = "" if purpose.id == "notice" else sides.get(purpose.roller, purpose.side)
                assert purpose.side == side, (move, purpose)
            asked += len(hands.purposes)
            if move not in OFTEN and campaign.store.undo_step != place:
                campaign.jump_to(place.id)
    assert asked > 10
