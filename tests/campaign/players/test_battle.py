"""The players' view of a battle is the same whatever the secrets are."""

from random import Random

import pytest

from gmscreen.campaign.battles import battles, generals, play
from gmscreen.campaign.demo.opening import open_demo
from gmscreen.campaign.players import publishing
from gmscreen.campaign.players.battle import public_map
from gmscreen.campaign.players.building import players_view
from gmscreen.campaign.players.stage import Stage
from gmscreen.rules.chronicle.battle import command, ground, mustering
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.text import render


@pytest.fixture
def war(tmp_path):
    with open_demo(tmp_path / "demo.gmscreen", seed=1) as campaign:
        yield campaign, battles.prepared(campaign)[0].id


def enemies(fray):
    return [p for p in fray.pieces.values() if not fray.sides[p.side].is_players]


def with_other_secrets(fray, chance):
    """The hidden units are gone, and the other enemies have other names, numbers and orders."""
    hidden = [p.id for p in enemies(fray) if p.now.is_hidden]
    battle, counters = mustering.without(fray.battle, *hidden), dict(fray.state.counters)
    troops = []
    for troop in battle.troops:
        if not fray.sides[troop.side].is_players:
            now, number = counters.pop(troop.id), str(int(troop.id) + 100)
            ranks = {"endurance": chance.randint(5, 9), "fighting": chance.randint(1, 6)}
            unit = troop.unit.evolve(name="Secret", training="elite", ranks=ranks)
            troop = troop.evolve(id=number, unit=unit, gear=("wildfire",))
            counters[number] = now.evolve(
                damage=now.damage and chance.randint(1, 5),
                marks=chance.randrange(3),
                standing=chance.choice(("", "ready", "attack")),
                trigger="At dawn",
                has_acted=chance.random() < 0.5,
            )
        troops.append(troop)
    battle = battle.evolve(troops=tuple(troops), notes="An ambush")
    return Fray(battle, fray.state.evolve(counters=counters), fray.context, sheets(fray))


def sheets(fray):
    return {key: person.sheet for key, person in fray.people.items()}


def test_no_secret_changes_what_they_see_as_a_battle_is_played(war):
    (campaign, key), chance, looks = war, Random(1), 0
    while (fray := battles.fray_of(campaign, key)).now.step != "over" and looks < 50:
        assert public_map(campaign, with_other_secrets(fray, chance)) == public_map(campaign, fray)
        looks += 1
        if chance.random() < 0.25:
            unit = chance.choice(enemies(fray))
            play.adjust(campaign, key, unit.id, is_hidden=not unit.now.is_hidden)
        else:
            (generals.accept if command.whose_turn(fray) else play.advance)(campaign, None, key)
    assert looks > 10


def test_they_see_their_own_health_and_not_an_enemy_who_may_yet_hide(war):
    campaign, key = war
    fray = battles.fray_of(campaign, key)
    lurker, other = enemies(fray)[:2]
    field = ground.painted(fray.battle.field, [lurker.now.at], "dense_woods")
    battles.edit(campaign, key, field=ground.painted(field, [other.now.at], ""))
    play.advance(campaign, None, key)

    def seen():
        return {token.at: token for token in players_view(campaign, Stage()).war_map.tokens}

    assert lurker.now.at not in seen()
    assert (seen()[other.now.at].health, seen()[other.now.at].number) == (None, "")
    ours = next(p for p in fray.pieces.values() if fray.sides[p.side].is_players)
    assert seen()[ours.now.at].health == (3 * ours.stats.ranks["endurance"],) * 2
    play.advance(campaign, None, key)
    assert lurker.now.at in seen()


@pytest.mark.parametrize("whose", ["private", "party", "all"])
def test_rolls_are_published_as_the_setting_says_and_tell_no_enemy_name(war, whose):
    (campaign, key), stage, captions = war, Stage(), set()
    updates = []
    campaign.listeners.append(updates.append)
    while (fray := battles.fray_of(campaign, key)).now.round < 3 and fray.now.step != "over":
        (generals.accept if command.whose_turn(fray) else play.advance)(campaign, None, key)
        stage = publishing.follow(campaign, stage, updates[-1], whose)
        captions |= {roll.caption for roll in players_view(campaign, stage).rolls}
    ours, theirs = (
        {p.name for p in fray.people.values() if fray.sides[p.side].is_players == is_ours}
        for is_ours in (True, False)
    )
    assert bool(captions & ours) == (whose != "private")
    assert bool(captions & theirs) == (whose == "all")
    assert not captions & {render(piece.name) for piece in enemies(fray)}
