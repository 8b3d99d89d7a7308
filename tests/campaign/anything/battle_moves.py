"""The operations of battles, with arguments that suit the campaign as it is."""

from gmscreen.campaign.battles import battles, generals, heroes, landscaping, play, settling
from gmscreen.model.records import BATTLE
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import characters, ground, harm, mustering, tables
from gmscreen.rules.chronicle.battle.fray import Order

HOST = [Unit(id="", types=(kind,), training="elite") for kind in ("infantry", "cavalry", "archers")]


def in_mid_battle(campaign):
    """Orders are being given, a unit is Ready, and a hero can absorb a blow."""
    battle = battles.with_host(battles.with_host(battles.planned(campaign), "A", HOST), "B", HOST)
    battle = mustering.with_leader(battle, "a", "Hero", "hero", mustering.plain_sheet())
    battles.add(campaign, battle, to_table=True)
    places = {troop.id: (n % 3, n // 3) for n, troop in enumerate(battle.troops)}
    play.place(campaign, battle.id, places | {"p3": (0, 0)})
    while (fray := battles.fray_of(campaign, battle.id)).now.step != "orders":
        play.advance(campaign, None, battle.id)
    for piece in fray.pieces.values():
        piece.set(standing="ready", trigger="horn")
    harm.wound(fray, fray.people["p3"], 2)
    fray.people["p3"].set(gave_orders=True)  # so that the standing orders come next
    play.save(campaign, None, fray, tables.STEPS["orders"])


def at_the_standing_orders(campaign):
    fray = battles.fray_of(campaign, battles.on_table(campaign).id)
    fray.set(step="standing")
    play.save(campaign, None, fray, tables.STEPS["standing"])


def _battle(g):
    return battles.on_table(g.campaign) or g.record(BATTLE)


def _at(g):
    return g.campaign, _battle(g).id


def _rolled(g):
    return g.campaign, g.table.dice, _battle(g).id


def _unit(g):
    return g.one(_battle(g).troops).id


def _space(g):
    return g.number(0, 4), g.number(0, 4)


def _order(g):
    rule, target = g.one(tables.ORDERS.values()), _unit(g)
    to = _space(g) if rule.aim in ("space", "work") else None
    order = Order(rule.id, _unit(g), target * (rule.aim in ("foe", "friend")), to, force=True)
    return order._replace(formation=g.one(tables.FORMATIONS), facing=g.number(0, 3))


def _deed(g):
    leader = g.one(_battle(g).leaders).id
    return characters.Deed(g.one(characters.DEEDS), leader, _unit(g), _space(g), force=True)


def _prepared(g):
    battle = _battle(g)
    return g.either(
        lambda: battle.evolve(
            field=ground.painted(battle.field, [_space(g)], g.one(tables.FEATURES))
        ),
        lambda: battles.with_house(g.campaign, battle, g.house().id, banners=g.flag()),
        lambda: battles.with_character(
            g.campaign, battle, g.one(battle.sides).id, g.character().id, g.one(tables.ROLES)
        ),
        lambda: battles.with_equipment(
            battle, _unit(g), [g.one(tables.ENGINES)], [g.one(tables.GEAR)]
        ),
        lambda: mustering.without(
            battle, g.one([*battle.troops, *battle.leaders, *battle.sides]).id
        ),
        lambda: battle.evolve(has_map=g.flag(), facing=g.flag(), formations=g.flag()),
    )()


def _amendment(g):
    leader = g.one(_battle(g).leaders).id
    domains = settling.conquests(g.campaign, battles.fray_of(*_at(g)))
    return g.either(
        {"ruled": {_unit(g): g.number(-4, 2)}, "faces": {_unit(g): g.number(1, 6)}},
        {"glory": {leader: g.number(0, 3)}, "ransoms": {leader: g.number(0, 9)}},
        settling.conquest(g.one(["", *(each.id for each in domains)])),
    )


def moves(call):
    return {
        battles.add: lambda g: call(
            g.campaign, battles.planned(g.campaign, "", [g.house().id]), to_table=g.flag()
        ),
        battles.edit: lambda g: call(*_at(g), name=g.text(), light=g.one(tables.LIGHTS)),
        battles.replace: lambda g: (g.campaign, _prepared(g)),
        landscaping.paint: lambda g: (*_at(g), [_space(g)], g.one(tables.LANDS | tables.WORKS)),
        play.place: lambda g: (*_at(g), {_unit(g): _space(g)}),
        play.give: lambda g: (*_rolled(g), _order(g)),
        play.absorb: lambda g: (*_at(g), g.one(_battle(g).leaders).id, "injuries"),
        play.signal: lambda g: (*_rolled(g), _unit(g)),
        play.pass_turn: _at,
        play.advance: _rolled,
        play.follow: _rolled,
        play.hide: lambda g: call(*_rolled(g), _unit(g), force=True),
        play.dig_in: lambda g: (*_at(g), _unit(g)),
        play.set_near: lambda g: (*_at(g), _unit(g), (_unit(g),)),
        play.attack_envoy: lambda g: (*_rolled(g), g.one(_battle(g).sides).id),
        play.adjust: lambda g: call(*_at(g), _unit(g), state=g.one(tables.STATES)),
        heroes.act: lambda g: (*_rolled(g), _deed(g)),
        generals.accept: _rolled,
        generals.deploy: _at,
        generals.generate_field: lambda g: (*_at(g), g.either("", g.house().id)),
        generals.play_off_stage: _at,
        settling.roll: _rolled,
        settling.amend: lambda g: call(*_rolled(g), **_amendment(g)),
        settling.approve: _rolled,
        play.end: lambda g: (*_at(g), g.one(_battle(g).sides).id),
        play.restart: _at,
    }
