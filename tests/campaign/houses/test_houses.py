import pytest

from gmscreen.campaign.backups import restoring, saving
from gmscreen.campaign.characters import library
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.demo.opening import open_demo
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.exchange.importing import read_file
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.houses import armies, houses, new_houses, saved_shields
from gmscreen.campaign.stewardship import giving
from gmscreen.model.bundle import Bundle
from gmscreen.model.house import House, lineage
from gmscreen.model.records import CHARACTER, HOUSE, SHIELD, UNIT
from gmscreen.rules.chronicle.army import orders
from gmscreen.rules.dice import TypedDice
from gmscreen.text import UserError, render


@pytest.fixture
def demo(tmp_path):
    with open_demo(tmp_path / "demo", seed=1) as campaign:
        yield campaign


def house(campaign, name):
    return next(each for each in houses.houses(campaign) if each.name.endswith(name))


def unit(campaign, name):
    return next(each for each in campaign.all(UNIT).values() if each.name == name)


def person(campaign, name):
    return next(each.id for each in library.shelved(campaign) if each.name == name)


def test_the_demo_has_a_house_with_two_banner_houses_and_no_broken_rule(demo):
    tree = [(each.name, depth) for each, depth in lineage(houses.houses(demo))]
    assert tree[:3] == [("House Valdeluz", 0), ("House Peñafría", 1), ("House Robledal", 1)]
    army = armies.roster_of(demo, house(demo, "Valdeluz")).army
    assert (army.unit_power, army.banner_power) == (12 + 10 + 13 + 7 + 2 * 3, 30)
    assert [armies.roster_of(demo, each).army.faults for each in houses.houses(demo)] == [()] * 4


def test_a_house_cannot_be_sworn_to_its_own_banner_house_even_through_the_bin(demo):
    top, middle, low = (house(demo, name) for name in ("Valdeluz", "Peñafría", "Robledal"))
    houses.edit(demo, low.id, liege=middle.id)
    recycle_bin.discard(demo, [(HOUSE, middle.id)])
    with pytest.raises(UserError, match="can't be its liege"):
        houses.edit(demo, top.id, liege=low.id)


def test_an_imported_ring_of_lieges_loses_nobody():
    ring = [House(id=key, name=key, liege=liege) for key, liege in ("ab", "ba", "cc")]
    assert [each.id for each, _ in lineage(ring)] == ["a", "b", "c"]


def test_a_member_belongs_to_one_house_and_bears_its_arms(demo):
    tello, oaks = person(demo, "Ser Tello"), house(demo, "Robledal")
    houses.enrol(demo, oaks.id, [tello])
    assert tello not in house(demo, "Valdeluz").members
    assert houses.arms_by_character(demo)[tello] == demo.get(SHIELD, oaks.shield).arms
    recycle_bin.discard(demo, [(SHIELD, oaks.shield)])
    assert tello not in houses.arms_by_character(demo)


def test_a_house_and_its_arms_share_their_motto_and_name(demo):
    oaks = house(demo, "Robledal")
    houses.edit(demo, oaks.id, name="House Encinar", motto="Higher")
    shield = demo.get(SHIELD, oaks.shield)
    assert (shield.name, shield.arms.motto) == ("House Encinar", "Higher")
    saved_shields.save(demo, shield.evolve(arms=shield.arms.evolve(motto="Lower")), {})
    assert house(demo, "Encinar").motto == "Lower"


def test_a_generated_house_is_whole_and_one_undo_step(demo):
    before = exporting.everything(demo).records
    new_houses.generate(demo, "new", house(demo, "Peñafría"))
    roster = armies.roster_of(demo, demo.get(HOUSE, "new"))
    assert (roster.house.realm, len(roster.house.resources)) == ("riverlands", 7)
    assert roster.arms.motto == roster.house.motto != ""
    assert roster.army.profiles
    assert not roster.army.faults
    demo.undo()
    assert exporting.everything(demo).records == before


def test_glory_becomes_a_resource_at_the_gms_rate(demo):
    tello, lions = demo.get(CHARACTER, person(demo, "Ser Tello")), house(demo, "Valdeluz")
    library.add(demo, [tello.evolve(sheet=tello.sheet.evolve(glory=7))])
    giving.set_rate(demo, "glory", 2)
    giving.give(demo, lions.id, tello.id, "glory", "law", 6)
    assert demo.get(CHARACTER, tello.id).sheet.glory == 1
    assert house(demo, "Valdeluz").resources["law"] == lions.resources["law"] + 3
    with pytest.raises(UserError, match="it takes 2, and there is 1"):
        giving.give(demo, lions.id, tello.id, "glory", "law", 2)


def test_each_of_several_identical_units_has_its_own_health(demo):
    levies = unit(demo, "Sickles of Valdeluz")
    armies.set_health(demo, levies.id, 1, 2)
    assert armies.roster_of(demo, house(demo, "Valdeluz")).army.profiles[-1].health_left == (6, 2)
    armies.edit(demo, levies.id, count=1)
    armies.edit(demo, levies.id, count=2)
    assert not any(demo.get(UNIT, levies.id).damage)


@pytest.mark.parametrize(("faces", "result"), [((4, 5), "success, 1 degree"), ((4, 4), "failure")])
def test_an_order_is_a_test_against_discipline(demo, faces, result):
    key = unit(demo, "Ford Guard").id
    done = armies.give_order(demo, TypedDice(faces), key, orders.plain_order(2, 0))
    assert render(done.label).endswith(f"against 9, {result}")


def test_a_commander_attached_to_a_common_unit_is_overruled_in_the_log(demo):
    tello, guard = person(demo, "Ser Tello"), unit(demo, "Ford Guard")
    assert armies.objection(demo, guard.house, person(demo, "Lady Mencía")) is None
    armies.edit(demo, guard.id, commander=tello)
    done = armies.give_order(demo, None, guard.id, armies.order_of(demo, tello), tello)
    assert render(done.events[0].message).startswith("The GM overrules: Ser Tello is attached")


def test_a_house_comes_back_from_the_bin_with_its_army_and_is_erased_with_it(demo):
    key = HOUSE, house(demo, "Valdeluz").id
    recycle_bin.discard(demo, [key])
    recycle_bin.restore(demo, [key])
    assert len(armies.units_of(demo, key[1])) == 5
    recycle_bin.erase(demo, [key])
    assert len(demo.all(UNIT)) == 4


def test_a_changed_house_is_imported_as_a_copy_once_and_what_is_unchanged_is_not(demo, tmp_path):
    bundle, lions = exporting.everything(demo), house(demo, "Valdeluz")
    with Campaign(tmp_path / "other", create=True) as other:
        merge(other, bundle)
        assert exporting.everything(other).records == bundle.records
        houses.edit(other, lions.id, notes="changed")
        merge(other, bundle)
        copy = house(other, "Valdeluz (copy)")
        assert (len(houses.houses(other)), other.all(UNIT)) == (5, bundle.of(UNIT))
        assert (copy.members, houses.present(other, lions.id).members) == ((), lions.members)
        assert merge(other, bundle).label.params["added"] == 0


def test_an_imported_list_finds_its_commanders_by_name(demo, tmp_path):
    path = tmp_path / "Host.csv"
    path.write_text("name,training,types,commander\nA,green,scouts,ser tello\nB,green,scouts,Nadie")
    done = merge(demo, read_file(path)[0])
    assert done.label.params["added"] == 3
    assert [render(each)[:33] for each in done.warnings] == ["B: Nadie is not in the library, s"]
    assert unit(demo, "A").commander == person(demo, "Ser Tello")
    assert (unit(demo, "B").house, unit(demo, "B").notes) == (
        house(demo, "Host").id,
        "Commander: Nadie",
    )
    assert merge(demo, read_file(path)[0]).label.params["added"] == 0


def test_a_stat_block_named_like_a_unit_is_still_a_stat_block(tmp_path):
    path = tmp_path / "npc.txt"
    path.write_text("Veteran Mercenary\nAgility 3, Athletics 4, Fighting 4")
    assert len(read_file(path)[0].of(CHARACTER)) == 1


def test_a_restored_house_leaves_its_members_in_their_new_one(demo):
    lions, other = house(demo, "House Valdeluz"), house(demo, "House Robledal")
    saving.back_up(demo)
    houses.enrol(demo, other.id, lions.members[:1])
    (backup,) = restoring.backups_of(demo.path)
    wanted = [d for d in restoring.differences(demo, backup.path) if d.key[1] == lions.id]
    assert restoring.restore_records(demo, backup.path, wanted).warnings
    assert houses.present(demo, lions.id).members == lions.members[1:]


@pytest.mark.parametrize(("mounted", "on_foot"), [(12, 6), (5, 3), (1, 1), (0, 0)])
def test_dismounting_keeps_the_share_of_health(demo, mounted, on_foot):
    lances = unit(demo, "Lances of the Dawn")
    armies.set_health(demo, lances.id, 0, mounted)
    armies.edit(demo, lances.id, dismounted=True)
    army = armies.roster_of(demo, house(demo, "House Valdeluz")).army
    assert [p.health_left for p in army.profiles if p.unit.id == lances.id] == [(on_foot,)]


def test_one_ship_for_two_units_is_a_warning(demo):
    levies, lions = unit(demo, "Sickles of Valdeluz"), house(demo, "House Valdeluz")
    ship = levies.evolve(id="ship", types=("warships",), count=1, carries=levies.id)
    for count, is_short in ((1, True), (2, False)):
        faults = armies.roster_of(demo, lions, [ship.evolve(count=count)]).army.faults
        assert ("too_few_ships" in {fault.code for fault in faults}) is is_short


def test_a_house_whose_member_stayed_elsewhere_is_still_imported_only_once(demo):
    lions = house(demo, "House Valdeluz")
    wolves = Bundle({(HOUSE, "w"): lions.evolve(id="w", name="Wolves")})
    assert [merge(demo, wolves).label.params["added"] for _ in range(2)] == [1, 0]
