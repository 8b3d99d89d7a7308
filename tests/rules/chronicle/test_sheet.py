import pytest
from pydantic import ValidationError

from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.text import Bilingual, UserError, render
from tests.rules.chronicle.people import GAME, button, derived, maester, person, rows, scout

edit = GAME.sheets.edit


def attacks(sheet):
    return [
        (row.dice, row.label.params["n"]) for row in rows(sheet) if row.check.startswith("attack:")
    ]


def test_the_maester_has_every_printed_value():
    assert derived(maester()) == {
        "health": 6,
        "combat_defence": 6,
        "guarded_defence": 6,
        "protection": 1,
        "intrigue_defence": 10,
        "composure": 9,
        "passive_awareness": 8,
        "movement": 4,
        "sprint": 15,
    }
    assert attacks(maester()) == [("2D", 2), ("2D", 1)]


def test_the_scout_has_every_printed_value():
    assert derived(scout()) == {
        "health": 9,
        "combat_defence": 9,
        "guarded_defence": 10,
        "protection": 3,
        "intrigue_defence": 7,
        "composure": 6,
        "passive_awareness": 12,
        "movement": 4,
        "sprint": 16,
    }
    assert attacks(scout()) == [("3D", 3), ("3D+1B", 2), ("5D+2B", 6)]
    assert {"Awareness 12", "Notice 13", "All others 8"} <= {render(r.label) for r in rows(scout())}


def test_there_are_nineteen_abilities_at_rank_two():
    ranks = [f.value for r in rows(person()) for f in r.fields if f.id.startswith("ability:")]
    assert ranks == [2] * 19


def test_each_language_has_its_own_rank():
    assert button(maester(), "language") == "3D"
    assert button(maester(), "language:high_valyrian") == "2D"
    assert edit(person(), "new_language", "alto VALYRIO").languages == {"high_valyrian": 1}
    assert edit(person(), "new_language", "Ibbenés").languages == {"Ibbenés": 1}


def test_a_flaw_is_a_penalty_die_on_its_own_ability():
    assert (button(scout(), "endurance"), button(scout(), "athletics")) == ("3D−1D", "4D")


def test_bulk_of_armour_and_weapons_slows_and_run_dice_speed():
    laden = person("full_plate", "tower_shield", specialties={"athletics": {"run": 3}})
    assert (derived(laden)["movement"], derived(laden)["sprint"]) == (4 + 1 - 2, 12 - 5)
    buried = person("full_plate", *["tower_shield"] * 5)
    assert (derived(buried)["movement"], derived(buried)["sprint"]) == (1, 1)


def test_an_override_feeds_the_values_built_on_it():
    sheet = scout().overridden("movement", 6).overridden("combat_defence", 5)
    assert (derived(sheet)["sprint"], derived(sheet)["guarded_defence"]) == (24, 6)
    assert sheet.overridden("passive_awareness", 20).passive("awareness", "notice") == 21


def test_formulas_show_their_numbers():
    formulas = {value.id: render(value.formula) for value in GAME.sheets.derived(scout())}
    assert formulas["combat_defence"] == "Agility 4 + Athletics 4 + Awareness 3 − Hard leather 2"
    assert formulas["health"] == "Endurance 3 × 3"


def test_a_weapon_can_hold_a_printed_test_and_damage():
    printed = Weapon(
        name=Bilingual.same("Hook"), test="3+1B", damage_ability="", damage=5, training=2
    )
    sheet = person(fighting=6, athletics=6).evolve(weapons=(printed, printed.evolve(test="4")))
    assert attacks(sheet) == [("3D+1B", 5), ("4D", 5)]
    assert attacks(sheet.with_mark("wounds", 1))[0] == ("3D+1B−1D", 5)


@pytest.mark.parametrize("test", ["2d6", "lots", "0"])
def test_a_printed_test_must_be_a_test(test):
    with pytest.raises(UserError):
        Weapon(name=Bilingual.same("Hook"), test=test)


def test_a_sheet_with_an_unknown_ability_is_refused():
    with pytest.raises(ValidationError):
        ChronicleSheet(flaws={"juggling": 1})


def test_the_same_specialty_name_is_kept_apart_under_each_ability():
    sheet = edit(person(), "new_specialty:craft", "animal_handling:charm")
    assert (sheet.passive("animal_handling", "charm"), sheet.passive("persuasion", "charm")) == (
        9,
        8,
    )


def test_the_gm_names_a_specialty_and_zero_removes_it():
    sheet = edit(person(), "own_specialty", "conocim: Heráldica")
    assert button(sheet, "knowledge:Heráldica") == "2D+1B"
    assert edit(sheet, "specialty:knowledge:Heráldica", 0) == person()


@pytest.mark.parametrize(
    "text", ["Heraldry", "Knowledge:", "Nope: x", "Idioma: x", "know: EDUCACION"]
)
def test_a_malformed_or_repeated_specialty_is_refused(text):
    with pytest.raises(UserError):
        edit(maester(), "own_specialty", text)


def test_qualities_are_added_changed_and_removed_as_text():
    sheet = edit(edit(person(), "new_quality", "Keen"), "new_quality", "Lucky")
    assert edit(sheet, "quality:1", "Unlucky").qualities == ("Keen", "Unlucky")
    assert edit(sheet, "quality:0", "").qualities == ("Lucky",)


def test_every_adder_choice_adds_a_row():
    for section in GAME.sheets.sections(person()):
        for adder in section.adders:
            for choice in adder.choices:
                assert len(rows(edit(person(), adder.id, choice.id))) > len(rows(person()))


def test_a_combatant_made_on_the_spot_has_the_typed_numbers():
    sheet = GAME.sheets.quick(
        {"health": 13, "defence": 11, "attack": "4+2B", "damage": 5, "protection": 3}
    )
    assert [value.value for value in GAME.sheets.at_a_glance(sheet)] == [13, 11, 3]
    assert (attacks(sheet), sheet.rank("endurance")) == ([("4D+2B", 5)], 4)


def test_the_catalogue_is_whole_and_its_names_tell_items_apart():
    for slot, count in (("weapons", 58), ("armour", 15)):
        names = [item.name for item in GAME.sheets.starting_gear(slot)]
        assert len({name.en for name in names}) == len({name.es for name in names}) == count


def test_every_figure_of_the_gear_can_be_edited():
    for kind in GAME.sheets.gear_kinds():
        stands_for = {"carrying": ("held", "stowed"), "shots": ("ammunition",)}
        edited = {key for field in kind.fields for key in stands_for.get(field.id, (field.id,))}
        assert edited == kind.gear_type.model_fields.keys() - {"name"}
