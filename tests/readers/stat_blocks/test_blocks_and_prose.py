"""Finding blocks and their names, and never taking a wrong number silently."""

import pytest

from gmscreen.readers.stat_blocks import read_stat_blocks
from gmscreen.text import UserError


def names_and_games(text, system=None):
    return [(reading.name, reading.sheet.system) for reading in read_stat_blocks(text, system)]


@pytest.mark.parametrize(
    "prose",
    [
        "Her brother has Fighting 5.",
        "She needs Status 4, Will 4 to enter the court.",
        "In a tourney, Fighting 6.",
        "His Health 12 was once a legend.",
        "Health 12 is what the songs give him.",
        "Mounted: Movement 8",
        "Mental Defence: 9",
        "Wealth 6",
        "Background: Endurance 5, before the fever",
        "He has held the bridge for years, and they say that once he had\nWarfare 5.",
        "A captain comes with every 20 of them (Warfare 4) on the road.",
    ],
)
def test_prose_is_never_a_value(prose):
    (plain,) = read_stat_blocks("Agility 3\nCunning 4")
    (reading,) = read_stat_blocks(f"Agility 3\n{prose}\nCunning 4")
    assert (reading.sheet, "\n".join(reading.unread)) == (plain.sheet, prose)


@pytest.mark.parametrize(
    ("line", "rank"),
    [
        ("Will 4.5", 2),
        ("Will 300", 2),
        ("Will 1.00E+01", 2),
        ("Will -3", 2),
        ("Will 3 or 4", 3),
        ("Will 3+1", 3),
    ],
)
def test_a_doubtful_number_is_reported_and_kept(line, rank):
    (reading,) = read_stat_blocks(f"Agility 3\nCunning 4\n{line}")
    assert (reading.sheet.rank("will"), reading.unread, len(reading.remarks)) == (rank, (line,), 1)


@pytest.mark.parametrize(
    "text", ["", "Buy 3 loaves and 2 cheeses.", "Morale is low, and his health 6 times worse."]
)
def test_text_with_no_stat_block_is_an_error(text):
    with pytest.raises(UserError, match="No stat block"):
        read_stat_blocks(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Mace Redfort\nWill 3, Status 4", "Mace Redfort"),
        ("Pike\nWill 3, Status 4", "Pike"),
        ("For Saturday\n\n## Odo\n\n*A steward*\n\nWill 3, Status 4", "Odo"),
        ("Odo\nSteward of the keep\nWill 3, Status 4", "Odo"),
        ("Odo\n\nHe has served for 30 years.\n\nWill 3, Status 4", "Odo"),
        ("Odo: Will 3, Status 4", "Odo"),
        ("Will 3, Status 4\nName: Odo", "Odo"),
        ("[b]Nombre:[/b] Odo  Edad: 50  Voluntad: 3  Estatus: 4", "Odo"),
        ('<b>Tom & "Jerry"</b> =1+1\nWill 3, Status 4', '<b>Tom & "Jerry"</b> =1+1'),
        ("He is a steward.\nWill 3, Status 4", ""),
    ],
)
def test_the_name_is_found(text, name):
    assert names_and_games(text) == [(name, "chronicle")]


@pytest.mark.parametrize(
    "text",
    [
        "Orc\nAC 6, HD 1\nOgre\nAC 5, HD 4",
        "Orc: AC 6, HD 1, ML 8. Ogre: AC 5, HD 4, ML 10.",
        "Name;HD;AC\nOrc;1;6\nOgre;4;5",
        "Name | AC | HD\n--- | --- | ---\nOrc | 6 | 1\nOgre | 5 | 4",
        "     Orc  Ogre\nAC   6    5\nHD   1    4",
    ],
)
def test_several_blocks_are_told_apart(text):
    found = [(r.name, r.sheet.natural_armour, r.sheet.rank) for r in read_stat_blocks(text)]
    assert found == [("Orc", 6, 1), ("Ogre", 5, 4)]


def test_blocks_with_no_value_in_common_are_told_apart_by_their_titles():
    text = "Clerk\nKnowledge 4, Cunning 3\n\nGuard\nFighting 4, Athletics 3"
    assert [name for name, _ in names_and_games(text)] == ["Clerk", "Guard"]


def test_one_repeated_value_does_not_start_a_block():
    (reading,) = read_stat_blocks("Físico 5\nDestreza 6\nFísico 7\nInteligencia 4")
    assert (reading.sheet.attribute("physique"), reading.unread) == (5, ("Físico 7",))


def test_games_may_be_mixed():
    text = (
        "Lobo\nCA 7, DG 2+2\n\nHerrera\nFísico 8, Destreza 5\n\n"
        "Paje\nAgilidad 3, Brío 3, Combate c/c 3\nSalud 6\nAtaque daga 3, daño 1"
    )
    assert names_and_games(text) == [("Lobo", "marca"), ("Herrera", "ryf"), ("Paje", "chronicle")]


def test_skills_that_two_games_share_do_not_change_the_game():
    text = "Físico 5 Destreza 7\n\nEn el monte\nAgilidad 3, Brío 2, Atletismo 2, Supervivencia 4"
    assert names_and_games(text) == [("", "ryf")]


def test_the_game_can_be_named():
    text = "Agilidad 3, Brío 4, Percepción 5"
    assert names_and_games(text) == [("", "chronicle")]
    assert names_and_games(text, "ryf") == [("", "ryf")]
    with pytest.raises(UserError, match="Marca del Este"):
        read_stat_blocks(text, "marca")
    with pytest.raises(UserError, match="chess"):
        read_stat_blocks(text, "chess")


@pytest.mark.parametrize(
    ("line", "mount"),
    [
        ("Possessions: a mule, mail, destrier and a lance", "Destrier"),
        ("Equipment: rope, horse", "Rounsey"),
        ("Possessions: warhorse, 3 gold dragons", "Courser"),
        ("Posesiones: espada larga, un caballo de guerra", "Courser"),
        ("Posesiones: palafrén gris", "Palfrey"),
        ("Mount: garron\nPossessions: destrier", "Garron"),
        ("Possessions: horse blanket, oats for a mule", None),
        ("Posesiones: caballo de madera", None),
    ],
)
def test_the_best_horse_among_the_belongings_is_the_mount(line, mount):
    (reading,) = read_stat_blocks(f"Agility 3\nCunning 4\n{line}")
    assert (reading.sheet.mount and reading.sheet.mount.name.en) == mount
    assert reading.sheet.belongings
    assert not reading.sheet.riding
