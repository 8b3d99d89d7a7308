import pytest

from gmscreen.readers.stat_blocks import read_stat_blocks

BLOCK = "Bog witch\nAC: 7\nHD: 3\nAttacks: 1 staff (1d4)\nMorale: 8\n"


@pytest.mark.parametrize(
    ("lines", "prepared"),
    [
        ("Spells: sleep, magic missile (2)", "sleep magic_missile magic_missile"),
        ("Conjuros: Dormir x2, telaraña y escudo.", "sleep sleep web shield"),
        ("Spells (2/1): 1st: shield, light; 2nd: web", "shield light web"),
        ("Conjuros memorizados:\nNivel 1: dormir, escudo\nNivel 2: abrir", "sleep shield knock"),
        ("Spells:\n- Shield\n- Magic Missile", "shield magic_missile"),
        ("Conjuros de nivel 1: dormir, escudo", "sleep shield"),
        ("Special: casts sleep and charm person once a day", "sleep charm_person"),
        ("Hechizos: purificar agua y comida, bendición", "purify_food_and_water bless"),
        ("Special: immune to sleep, charm person and other spells", ""),
        ("Immune to spells: sleep, charm person", ""),
        ("Descripción: lucha con lanza y escudo", ""),
        ("Equipment: shield, light crossbow", ""),
    ],
)
def test_a_casters_spells_are_recognised(lines, prepared):
    (reading,) = read_stat_blocks(BLOCK + lines, "marca")
    assert reading.sheet.prepared == tuple(prepared.split())
    assert not (prepared and reading.sheet.shield)


def test_the_level_of_a_monsters_magic_is_read():
    (reading,) = read_stat_blocks(BLOCK + "Spells (as a 5th level magic-user): fireball", "marca")
    assert (reading.sheet.prepared, reading.sheet.caster_level) == (("fireball",), 5)


def test_an_unknown_spell_is_pointed_out_and_kept():
    (reading,) = read_stat_blocks(BLOCK + "Spells: sleep, summon toads", "marca")
    assert reading.unread == ("Spells: sleep, summon toads",)
    assert len(reading.remarks) == 1
