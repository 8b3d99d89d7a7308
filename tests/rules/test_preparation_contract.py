"""What the work between fights relies on, for every game in the registry."""

import random

import pytest

from gmscreen.rules.chronicle.army.reference import army_tables
from gmscreen.rules.npcs import Part, generate, reroll, roles_in
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS
from gmscreen.text import LANGUAGES, render

each_tier = pytest.mark.parametrize("tier", [tier.id for tier in TIERS])


@pytest.fixture(params=SYSTEMS.values(), ids=SYSTEMS)
def system(request):
    return request.param


def assert_reads_in_both_languages(*texts):
    for text in texts:
        for language in LANGUAGES:
            assert render(text, language)
            assert "{" not in render(text, language)


def assert_survives_json(system, sheet):
    assert system.sheet_type.model_validate_json(sheet.model_dump_json()) == sheet


def without_gear(system, sheet):
    for kind in system.sheets.gear_kinds():
        sheet = sheet.with_gear(kind.slot, ())
    return sheet


def gear(system, sheet):
    return [sheet.gear(kind.slot) for kind in system.sheets.gear_kinds()]


def test_every_purchase_has_a_price_and_changes_the_sheet(system):
    for sheet in (system.sheets.blank(), system.npcs.trained("main", "guard", random.Random(1))):
        purchases = system.advancement.purchases(sheet)
        assert len({purchase.id for purchase in purchases}) == len(purchases)
        for purchase in purchases:
            assert purchase.cost > 0
            assert_reads_in_both_languages(purchase.label, purchase.objection or "none")
            if purchase.objection is None:
                bought = system.advancement.buy(sheet, purchase.id)
                assert bought != sheet
                assert_survives_json(system, bought)


@pytest.mark.parametrize("players", [0, 1, 4])
def test_an_award_is_explained_and_never_smaller_for_a_harder_fight(system, players):
    rabble = [system.npcs.trained("filler", "bandit", random.Random(1)), system.sheets.quick({})]
    champion = system.npcs.trained("epic", "knight", random.Random(1))
    awards = [system.advancement.award(foes, players) for foes in ([], rabble, [*rabble, champion])]
    assert 0 <= awards[0].each <= awards[1].each <= awards[2].each
    assert_reads_in_both_languages(*(award.explanation for award in awards))


@each_tier
def test_npcs_of_every_role_are_whole_and_in_their_tier(system, tier):
    for npc in generate(system, tier, None, 10 * len(roles_in(system.id)), random.Random(1)):
        assert system.npcs.tier_of(npc.sheet) == tier
        assert system.health.state(npc.sheet).id == "healthy"
        assert_survives_json(system, npc.sheet)


@each_tier
def test_training_gives_no_gear_and_equipping_changes_nothing_else(system, tier):
    chance = random.Random(1)
    for role in roles_in(system.id):
        bare = system.npcs.trained(tier, role.id, chance)
        assert not any(gear(system, bare))
        equipped = system.npcs.equipped(bare, tier, role.id, chance)
        assert without_gear(system, equipped) == bare


def test_equipping_again_replaces_the_gear(system):
    bare = system.npcs.trained("main", "knight", random.Random(1))
    armed = system.npcs.equipped(bare, "main", "knight", random.Random(2))
    assert any(gear(system, armed))
    assert system.npcs.equipped(armed, "main", "knight", random.Random(2)) == armed


@each_tier
def test_few_in_a_batch_share_their_numbers(system, tier):
    for role in roles_in(system.id):
        batch = generate(system, tier, role.id, 20, random.Random(1))
        assert len({without_gear(system, npc.sheet).model_dump_json() for npc in batch}) >= 17


def test_a_seed_repeats_a_batch(system):
    first, again, other = (generate(system, "main", None, 12, random.Random(n)) for n in (1, 1, 2))
    assert first == again
    assert [npc.sheet for npc in first] != [npc.sheet for npc in other]


def test_abilities_and_gear_are_rolled_again_apart(system):
    chance = random.Random(1)
    (npc,) = generate(system, "secondary", "sellsword", 1, chance)
    retrained = reroll(npc, system, frozenset({Part.GEAR}), chance).sheet
    assert gear(system, retrained) == gear(system, npc.sheet)
    assert retrained != npc.sheet
    rearmed = reroll(npc, system, frozenset({Part.ABILITIES}), chance).sheet
    assert without_gear(system, rearmed) == without_gear(system, npc.sheet)


def test_any_sheet_has_a_tier(system):
    creatures = system.npcs.bestiary()
    assert_reads_in_both_languages(*(c.name for c in creatures))
    for sheet in (system.sheets.blank(), system.sheets.quick({}), *(c.sheet for c in creatures)):
        assert system.npcs.tier_of(sheet) in {tier.id for tier in TIERS}
        assert_survives_json(system, sheet)


def test_reference_tables_fit_a_narrow_panel_in_both_languages(system):
    tables = system.reference.tables()
    for language in LANGUAGES:
        assert len({render(table.title, language) for table in tables}) == len(tables) > 0
    for table in tables:
        assert table.rows
        assert 1 <= len(table.columns) <= 3 or table in army_tables()
        assert_reads_in_both_languages(table.title)
        for row in table.rows:
            assert len(row.cells) == len(table.columns)
            assert row.source in ("stated", "ruling", "public", "own")
            assert_reads_in_both_languages(row.cells[0], *filter(None, row.cells))
