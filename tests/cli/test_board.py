import json

import pytest

from gmscreen.__main__ import main

MAP = """\
#######
#A.+.g#
#Bh#?##
#######

A: Álvaro, hero, dex 8, facing east, polearm
B: Berta, hero, move 1, facing north
g: Goblin, enemy, intelligent
h: Rata, enemy, facing west
"""


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(figure, text=MAP, encoding="utf-8"):
        path = tmp_path / "cell.map"
        path.write_bytes(text.encode(encoding))
        status = main(["board", str(path), "--figure", figure, "--json"])
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, out, err)

    return ask


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_it_gives_the_reach_with_doors_opened_loudly_and_the_targets(ask, encoding):
    assert ask("alvaro", encoding=encoding) == {
        "movement": 4,
        "reach": [[2, 1, 1], [3, 1, 3], [4, 1, 4]],
        "melee": ["Rata"],
        "shots": ["Rata"],
    }


def test_melee_goes_by_the_facing_and_shots_do_not(ask):
    assert ask("Ber") == {"movement": 1, "reach": [], "melee": [], "shots": ["Rata"]}


def test_an_enemy_opens_no_door_and_strikes_heroes(ask):
    assert ask("g")["reach"] == [[4, 1, 1]]
    assert ask("Rata")["melee"] == ["Berta"]


def test_an_unknown_figure_or_a_bad_map_is_an_error_that_says_where(ask):
    status, out, err = ask("Gobiln")
    assert (status, out) == (2, "")
    assert "Did you mean Goblin?" in err
    status, _, err = ask("Goblin", MAP.replace("#Bh#?##", "#Bh#%##"))
    assert status == 2
    assert "cell.map" in err


def test_namesakes_are_numbered_so_that_each_can_be_asked_for(ask):
    text = "#####\n#gAg#\n#####\n\nA: Ana, hero, facing east\ng: Goblin, enemy\n"
    assert (ask("Ana", text)["melee"], ask("Goblin 1", text)["shots"]) == (["Goblin 2"], ["Ana"])
