"""Special attacks and defences in pasted blocks."""

import pytest

from gmscreen.readers.stat_blocks import read_stat_blocks, write_stat_block
from gmscreen.rules.registry import SYSTEMS


def read(lines, name="Alimaña"):
    (reading,) = read_stat_blocks(f"{name}\nCA: 5\nDG: 4\nMoral: 9\n{lines}")
    return reading.sheet


CLAWS = "Ataques: 2 garras, mordisco\nDaño: 1d3/1d3/1d6\n"


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("Ataques: 1 mordisco\nDaño: 1d6 + veneno", ["poison"]),
        ("Attacks: 1 bite (1d6 + poison)", ["poison"]),
        ("Attacks: 2 claws (1d3 + paralysis), 1 bite (1d3 + paralysis)", ["paralysis"] * 2),
        ("Ataques: 1 toque\nDaño: 1d6 + consunción de nivel", ["energy_drain"]),
        ("Attacks: 1 beak (1d6 + petrification)", ["petrification"]),
        (CLAWS + "Especial: veneno", ["", "poison"]),
        (
            CLAWS + "Especial: veneno (salva con +2 o muere en 1d4 asaltos)",
            ["", "slow_poison 1d4 2"],
        ),
        (CLAWS + "Special: poison (save or take 3d6 damage)", ["", "venom 3d6"]),
        (
            CLAWS + "Special: save vs. poison or be paralysed for 1d6 turns",
            ["long_paralysis 1d6"] * 2,
        ),
        (CLAWS + "Especial: sus garras causan parálisis", ["paralysis", ""]),
        (CLAWS + "Special: drains 2 levels", ["energy_drain 2"] * 2),
        (CLAWS + "Especial: chupa sangre", ["", "blood_drain"]),
        (CLAWS + "Special: disease, causes fear", ["fear", "disease"]),
        (CLAWS + "Especial: aliento de fuego 2 veces al día", ["", "", "breath 2 fire"]),
        (CLAWS + "Special: petrifying gaze", ["", "", "petrification"]),
        ("Attacks: 1 bite (2d6) or breath", ["", "breath"]),
        (CLAWS + "Especial: inmune al veneno, la parálisis y la enfermedad", ["", ""]),
        (CLAWS + "Special: +2 to saves against poison", ["", ""]),
        (CLAWS + "Treasure: a vial of poison", ["", ""]),
    ],
)
def test_special_attacks(lines, wanted):
    said = ((w.special, w.figure, w.save_bonus, w.harm) for w in read(lines).weapons)
    assert [" ".join(str(part) for part in parts if part) for parts in said] == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Especial: muerto viviente, regenera 3 pg por asalto", {"undead", "regeneration"}),
        ("Special: hunts the undead by night", set()),
        ("Special: only harmed by silver or magic weapons", {"silver_or_magic"}),
        ("Especial: solo le dañan las armas mágicas", {"magic_only"}),
        (
            "Special: immune to fire and sleep; half damage from edged weapons",
            {"immune_fire", "immune_sleep", "halves_edged"},
        ),
        ("Especial: inmune al frío, vulnerable al fuego", {"immune_cold"}),
        ("Inmunidades: veneno, ácido", {"immune_poison", "immune_acid"}),
    ],
)
def test_defences(line, wanted):
    assert set(read(CLAWS + line).traits) == wanted


def test_figures_and_names():
    sheet = read("Special: regenerates 1 hp a round; magic resistance 35%", "Swamp zombie")
    assert (sheet.traits, sheet.figures) == (("undead", "regeneration"), {"regeneration": 1})
    assert sheet.magic_resistance == 35
    assert read("", "Giant rat").traits == ()


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_bestiary_reads_back_as_written(language):
    for creature in SYSTEMS["marca"].npcs.bestiary()[:: 1 if language == "es" else 4]:
        text = write_stat_block("Ogre", creature.sheet, "Poison.", language)
        assert [reading.sheet for reading in read_stat_blocks(text)] == [creature.sheet]
