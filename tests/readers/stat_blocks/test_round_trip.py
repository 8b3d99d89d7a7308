"""Any sheet copies out as text that reads in unchanged."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmscreen.readers.stat_blocks import read_stat_blocks, write_stat_block
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS
from gmscreen.text import LANGUAGES, Bilingual, UserError, render

each_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
each_language = pytest.mark.parametrize("language", LANGUAGES)

AWKWARD = (
    '<b>Tom & "Jerry"</b> =1+1',
    "Agility 5",
    "Físico 9, Destreza 2",
    "Guard 12",
    "7",
    "Dagger",
    "Garra",
    "Cuero",
    "Name: Other",
    "“El Tuerto” \\u201c",
    "**CA 3** [b]DG 9[/b]",
    "one, two; three.",
    "Flaw (Will)",
    "Notes:",
    "> 20 dragones de oro",
    "Heraldry",
    "Ñandú",
)
words = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=("Cs",)), max_size=12)
notes = st.lists(words, max_size=4).map("\n".join).filter(lambda text: "\r" not in text)
TYPED = {
    "damage": ("1d6", "2d6+2", "d8", "3d6!", "2d10+1d4", "4", ""),
    "hit_dice": ("½", "1-1", "2+1", "3-5", "12", "7d10"),
    "figure": ("", "2", "1d4+1"),
    "hit_rolls": ("1", "2, 1", ""),
}
FORMULAS = st.sampled_from(("", "3", "Ld6", "1d4+L/2", "min(L,5)d4"))
DICE = ("1d6", "2d6+2", "d8", "1d6 + 1d4 - 1", "3d6!", "4d6kh3")
TESTS = ("", "3", "4D+2B", "3 + 1b", "5D-1D+2")


def assert_reads_back(name, sheet, notes, language):
    text = write_stat_block(name, sheet, notes, language)
    found = [(each.name, each.sheet, "\n".join(each.unread)) for each in read_stat_blocks(text)]
    assert found == [(name, sheet.afresh(), notes)], text
    return text


OF_THE_SHOP = ("price", "weight")


def values_of(field):
    match field.kind:
        case "number":
            small = st.integers(max(field.minimum, -3), min(field.maximum, 12))
            return small | st.integers(field.minimum, field.maximum)
        case "flag":
            return st.booleans()
        case "choice":
            return st.sampled_from([choice.id for choice in field.choices] or [""])
        case "dice":
            return st.sampled_from(DICE)
    if field.id in ("test", "attack"):
        return st.sampled_from(TESTS[field.id == "attack" :])
    if field.id == "own_specialty":
        return words.map("Knowledge: {}".format)
    return st.sampled_from(TYPED[field.id]) if field.id in TYPED else words


@st.composite
def gear(draw, system, kind):
    item = draw(st.sampled_from(system.sheets.starting_gear(kind.slot)))
    # A stat block has no prices or weights.
    fields = [f for f in kind.fields if system.id != "marca" or f.id not in OF_THE_SHOP]
    changes = {
        f.id: draw(values_of(f)) for f in draw(st.lists(st.sampled_from(fields), max_size=3))
    }
    names = st.just(item.name) | words.map(Bilingual.same) | st.builds(Bilingual, words, words)
    if hasattr(item, "healing"):  # a spell's figures are formulas, and not any text
        changes |= {key: draw(FORMULAS) for key in changes.keys() & {"damage", "healing", "rounds"}}
    return item.evolve(name=draw(names), **changes)


@st.composite
def sheets(draw, system):
    rules = system.sheets
    quick = st.fixed_dictionaries({}, optional={f.id: values_of(f) for f in rules.quick_fields()})
    made = st.integers(0, 99).map(lambda n: generate(system, "main", None, 1, random.Random(n)))
    sheet = draw(st.just(rules.blank()) | quick.map(rules.quick) | made.map(lambda b: b[0].sheet))
    for _ in range(draw(st.integers(0, 8))):
        sections = rules.sections(sheet)
        rows = [field for section in sections for row in section.rows for field in row.fields]
        adders = [field for section in sections for field in section.adders]
        field = draw(st.sampled_from(rows) | st.sampled_from(adders or rows))
        with suppress(UserError):
            sheet = rules.edit(sheet, field.id, draw(values_of(field)))
    for kind in rules.gear_kinds():
        if draw(st.booleans()):
            items = draw(st.lists(gear(system, kind), max_size=1 if kind.only_one else 3))
            sheet = sheet.with_gear(kind.slot, tuple(items))
    for value in draw(st.lists(st.sampled_from(rules.derived(sheet)), max_size=3)):
        number = st.just(value.value) | st.integers(value.minimum, value.maximum)
        sheet = sheet.overridden(value.id, draw(number))
    return sheet


@each_system
@settings(max_examples=120)
@given(data=st.data())
def test_any_sheet_name_and_notes_read_back(system, data):
    language = data.draw(st.sampled_from(LANGUAGES))
    assert_reads_back(data.draw(words), data.draw(sheets(system)), data.draw(notes), language)


@each_system
@each_language
def test_ready_made_sheets_read_back_without_quotation_marks(system, language):
    batches = (generate(system, tier.id, None, 12, random.Random(1)) for tier in TIERS)
    cast = [(npc.name, npc.sheet) for batch in batches for npc in batch]
    cast += [(render(name, language), sheet) for name, sheet, _ in system.npcs.bestiary()]
    cast += [("Nobody", system.sheets.blank()), ("Thug", system.sheets.quick({}))]
    for name, sheet in cast:
        assert "“" not in assert_reads_back(name, sheet, "", language)


@each_system
@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_names_and_notes_read_back(system, text):
    assert_reads_back(text, system.sheets.blank().harmed(damage=2), f"{text}\n\n  {text}", "es")


@each_language
@pytest.mark.parametrize("named", [True, False])
def test_blocks_of_all_games_read_back_from_one_text(language, named):
    chance = random.Random(2)
    cast = [npc for system in SYSTEMS.values() for npc in generate(system, "main", None, 8, chance)]
    chance.shuffle(cast)
    wanted = [(npc.name * named, npc.sheet, chance.choice(("", "Health 3\nCA 2"))) for npc in cast]
    text = "\n\n".join(write_stat_block(*each, language) for each in wanted)
    assert [(r.name, r.sheet, "\n".join(r.unread)) for r in read_stat_blocks(text)] == wanted


@each_system
def test_the_inventory_is_copied_among_the_notes(system):
    rope = system.sheets.inventory().gear_type(name=Bilingual.same("Rope"), count=2)
    text = write_stat_block("Ana", system.sheets.blank().evolve(items=(rope,)), "Tall", "en")
    (reading,) = read_stat_blocks(text)
    assert (reading.name, reading.unread) == ("Ana", ("Tall\nInventory: Rope ×2",))
    assert "“" not in text
