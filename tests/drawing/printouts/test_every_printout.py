import errno
from pathlib import Path

import pytest

from gmscreen.campaign.journal import pages as journal
from gmscreen.drawing.printouts.catalogue import PRINTOUTS
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.board.dungeon import Dungeon, Figure, Remark
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle.state import Battle, Battlefield, Side, Troop
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.text import UserError, current_language
from tests.drawing.printouts.making import AWKWARD, house, npc, shield, unit
from tests.drawing.printouts.reading import has_colour, text_of

every_layout = pytest.mark.parametrize(
    ("what", "layout"), [(p.id, each.id) for p in PRINTOUTS.values() for each in p.layouts]
)
SECRET = "Treachery"
NO_NOTES = ("players", "tokens", "orders", "counters", "plan", "field")


def one_of_each(shop, name):
    arms = shield(name)
    member = npc(name=name, notes=SECRET, motive=SECRET, quirk=SECRET, tags=(SECRET,))
    home = house(name=name, shield=arms.id, members=(member.id,), notes=SECRET)
    shop.keep(
        arms,
        member,
        home,
        unit(name=name, notes=SECRET),
        journal.blank().evolve(title=name, text=SECRET, public="Hear ye"),
        Encounter(id="e", name=name, members=(Member(character_id=member.id),), notes=SECRET),
        Tourney(
            id="t",
            name=name,
            entrants=tuple(
                Entrant(id=key, name=name, sheet=ChronicleSheet(), arms=arms.arms) for key in "ab"
            ),
            draw=("a", "b"),
            notes=SECRET,
        ),
        Battle(
            id="b",
            name=name,
            sides=(Side(id="a", name=name, houses=(home.id,), is_players=True),),
            troops=(Troop(id="1", side="a", house=home.id, unit=Unit(id="", name=name)),),
            field=Battlefield(width=4, height=4, features=("fR",)),
            notes=SECRET,
        ),
        Dungeon(
            id="d",
            name=name,
            rows=("..",),
            figures=(Figure(id="f", name=name, at=(0, 0), side="party"),),
            remarks=(Remark(at=(1, 0), text=SECRET),),
            notes=SECRET,
        ),
    )


@every_layout
def test_names_stay_as_typed_and_only_a_handout_leaves_out_the_notes(shop, what, layout):
    one_of_each(shop, AWKWARD)
    pages = shop.print(what, layout)
    assert (AWKWARD in " ".join(page.text for page in pages)) == (layout != "orders")
    assert (SECRET in text_of(pages)) == (what != "shields" and layout not in NO_NOTES)
    assert has_colour(shop.path)
    keys = [each.key for each in PRINTOUTS[what].listed(shop.campaign)]
    pages = shop.print(what, layout, keys, handout=True, black_and_white=True, language="es")
    assert SECRET not in text_of(pages)
    assert not any(has_colour(shop.path, number) for number in range(len(pages)))
    assert not any(page.images for page in pages)
    assert current_language() == "en"


@every_layout
def test_the_longest_name_stays_inside_the_margins(shop, what, layout):
    one_of_each(shop, "W" * 125 + " Wide" * 25)
    for page in shop.print(what, layout):
        for line in page.lines:
            assert 14 < line.left < line.right < 196
            assert 8 < line.top < line.bottom < 290


@pytest.mark.parametrize("what", PRINTOUTS)
def test_nothing_to_print_is_a_message(shop, what):
    with pytest.raises(UserError, match="There is nothing to print: the campaign has no"):
        shop.print(what)
    assert not shop.path.exists()


def test_a_failed_or_abandoned_write_leaves_the_file_whole(shop, monkeypatch):
    shop.keep(shield("Ash"), shield("Elm"))
    shop.path.write_bytes(b"earlier")
    job = shop.job("shields")
    assert list(job.typeset()) == [1, 2]
    steps = job.document.save(shop.path)
    assert next(steps) == 1
    steps.close()

    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(UserError, match="the disk is full"):
        job.save_now(shop.path)
    assert shop.path.read_bytes() == b"earlier"
    assert not list(shop.path.parent.glob("*.part"))
