"""What the tracker and the panels rely on, for every game in the registry."""

import pytest

from gmscreen.rules.combat import Context, Request, Severity, roster, rounds
from gmscreen.rules.combat.acting import perform
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.dice import RandomDice, parse
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import LANGUAGES, fold, render
from tests.rules.table import Table


@pytest.fixture(params=SYSTEMS.values(), ids=SYSTEMS)
def system(request):
    return request.param


def armed(system):
    sheet = system.sheets.blank()
    for kind in system.sheets.gear_kinds():
        sheet = sheet.with_gear(kind.slot, system.sheets.starting_gear(kind.slot)[:1])
    return sheet


def duel(system, seed=1):
    table = Table(system, seed=seed)
    table.add("A", armed(system), "party", initiative=2)
    table.add("B", initiative=1)
    table.start()
    return table


def assert_reads_in_both_languages(events):
    for event in events:
        for language in LANGUAGES:
            assert not any("{" in line or not line for line in event.lines(language))


def assert_survives_json(system, sheet):
    assert system.sheet_type.model_validate_json(sheet.model_dump_json()) == sheet


def test_new_sheets_are_whole_and_survive_json(system):
    for sheet in (system.sheets.blank(), system.sheets.quick({}), armed(system)):
        assert sheet.system == system.id
        assert system.health.state(sheet).id == "healthy"
        gauge = system.health.gauges(sheet)[0]
        assert gauge.value == gauge.maximum == system.sheets.at_a_glance(sheet)[0].value > 0
        assert_survives_json(system, sheet)


def test_every_derived_value_can_be_overridden_and_given_back(system):
    sheet = armed(system)
    for before in system.sheets.derived(sheet):
        fixed = sheet.overridden(before.id, before.value + 3)
        after = next(d for d in system.sheets.derived(fixed) if d.id == before.id)
        assert (after.value, after.overridden) == (before.value + 3, True)
        assert after.by_formula == before.value
        assert fixed.overridden(before.id, None) == sheet


def test_every_number_on_the_sheet_can_be_edited(system):
    def numbers(sheet):
        rows = [row for section in system.sheets.sections(sheet) for row in section.rows]
        return {field.id: field for row in rows for field in row.fields if field.kind == "number"}

    sheet = armed(system)
    for field in numbers(sheet).values():
        wanted = field.value + 1 if field.value < field.maximum else field.value - 1
        edited = system.sheets.edit(sheet, field.id, wanted)
        assert numbers(edited)[field.id].value == wanted
        assert_survives_json(system, edited)


def test_everything_on_the_sheet_rolls(system):
    table, sheet = Table(system), armed(system)
    context = Context(system, RandomDice(table.chance), frozenset(), table.chance)
    rows = [row for section in system.sheets.sections(sheet) for row in section.rows]
    checks = {row.check for row in rows if row.check} | {c.id for c in system.checks.checks(sheet)}
    assert checks
    for check in sorted(checks):
        for difficulty in (None, 9):
            event = system.checks.roll_check("A", sheet, check, difficulty, context)
            assert any(line.roll for line in event.working)
            assert_reads_in_both_languages([event])


def test_gear_fields_are_attributes_of_the_gear(system):
    for kind in system.sheets.gear_kinds():
        for item in system.sheets.starting_gear(kind.slot):
            assert isinstance(item, kind.gear_type)
            assert render(system.sheets.gear_summary(item))
            for field in kind.fields:
                assert field.checked(getattr(item, field.id)) == getattr(item, field.id)


def test_damage_and_healing_move_the_health_gauge(system):
    table = duel(system)
    table.fight = table.fight.replacing(
        table["B"].evolve(sheet=table["B"].sheet.overridden("health", 40))
    )
    table.damage("B", 3)
    assert (table.health("B"), table.state("B")) == (37, "hurt")
    table.heal("B", 99)
    assert (table.health("B"), table.state("B")) == (40, "healthy")
    table.damage("B", 999)
    assert system.health.state(table["B"].sheet).severity >= Severity.DOWN
    raised = system.health.with_health(table["B"].sheet, 40)
    assert system.health.state(raised).id == "healthy"


def test_every_action_resolves_when_forced_with_its_proposed_options(system):
    for action in system.actions.actions():
        for weapon in system.actions.weapons(duel(system)["A"]):
            for seed in range(3):
                table = duel(system, seed)
                options = table.proposed("A", action.id, "B", weapon.id)
                table.run(perform, Request("A", action.id, "B", weapon.id, options, force=True))
                assert table.outcome.events or table.outcome.warnings
                assert_reads_in_both_languages(table.outcome.events)
                assert_survives_json(system, table["B"].sheet)


def test_the_form_can_be_drawn_before_a_target_is_chosen(system):
    table = duel(system)
    for action in system.actions.actions():
        assert isinstance(table.proposed("A", action.id), dict)
        assert table.objection("A", action.id) != ""


def test_typed_words_are_single_and_tell_actions_and_options_apart(system):
    table = duel(system)
    words = [word for a in system.actions.actions() for word in set(map(fold, a.words))]
    assert len(words) == len(set(words))
    for action in system.actions.actions():
        fields = system.actions.parameters(table.fight, Request("A", action.id, "B"))
        for named in (action, *fields, *system.sheets.quick_fields()):
            assert len(named.words) >= 2
            assert not any(" " in word for word in named.words)


def test_plain_attacks_fight_a_duel_to_its_end(system):
    table = duel(system)
    attack = next(action for action in system.actions.actions() if action.kind == "strike")
    for _ in range(500):
        actor = table.active
        target = "B" if actor == "A" else "A"
        assert table.objection(actor, attack.id, target) is None
        table.run(perform, Request(actor, attack.id, target))
        if not can_act(table[target], system):
            break
        table.next()
    assert not can_act(table[target], system)
    table.run(rounds.end)
    assert (table.round, table.active) == (0, None)


def test_rolled_initiative_gives_everyone_a_turn_in_round_two(system):
    table = Table(system)
    for name in "ABCDE":
        table.add(name)
    table.start()
    while table.round < 2:
        table.next()
    assert sorted([table.active, *table.next(4)]) == list("ABCDE")
    table.run(roster.leave, set("ABCDE"))
    assert table.fight.tracker.system is None


def test_house_rules_and_common_rolls_are_well_formed(system):
    assert all(rule.id.startswith(f"{system.id}.") for rule in system.house_rules)
    assert 0 < len([parse(roll.id) for roll in system.checks.common_rolls()]) <= 6
