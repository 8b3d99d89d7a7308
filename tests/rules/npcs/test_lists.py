import re

import pytest

from gmscreen.rules.npcs import roles_in
from gmscreen.rules.npcs.lists import motives, quirks
from gmscreen.rules.npcs.naming import GENDERS, bastard_surname, given_names, realms, surnames
from gmscreen.rules.values import game_table
from gmscreen.text import Bilingual, fold


def test_the_twelve_roles_have_a_name_for_each_gender():
    names = {role.id: role.name for role in roles_in("marca")}
    assert " ".join(names) == (
        "guard knight archer bandit sellsword scholar noble priest merchant thief hunter peasant"
    )
    assert names["priest"].of("masculine") == Bilingual("Priest", "Sacerdote")
    assert names["priest"].of("feminine") == Bilingual("Priestess", "Sacerdotisa")


def test_the_name_lists_are_long_and_repeat_nothing():
    names = game_table("npcs/names.toml")
    assert min(len(names["masculine"]), len(names["feminine"])) >= 80
    assert len(names["patronymics"] + names["places"]) >= 100
    everything = [fold(name) for group in names.values() for name in group]
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("lines", [quirks, motives])
def test_quirks_and_motives_are_single_lines_in_both_languages(lines):
    texts = [text for line in lines() for text in (line.en, line.es)]
    assert len(set(texts)) == 2 * len(lines()) >= 120
    assert all(re.fullmatch(r".{20,90}\.", text) for text in texts)


def test_each_realm_has_plenty_of_names_of_its_own():
    assert set(realms()) == set(game_table("army/houses.toml")["realms"])
    for realm in realms():
        given = [name for gender in GENDERS for name in given_names(realm, gender)]
        assert len(set(given)) == len(given) >= 60
        assert len(set(surnames(realm))) >= 150
    assert len(set(map(bastard_surname, realms()))) == 10
