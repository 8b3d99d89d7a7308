import pytest

from gmscreen.rules.chronicle.form import edit
from gmscreen.rules.chronicle.qualities import quality_named
from gmscreen.rules.chronicle.sheet import ChronicleSheet


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("DISPARO MORTIFERO", "Deadly Shot"),
        ("Erudición (venenos)", "Knowledge Focus"),
        ("Carismática: Seducir", "Charismatic"),
        ("armor mastery", "Armour Mastery"),
        ("Honor bound", "Honour-Bound"),
        ("Water Dancer", "Water Dancer I"),
        ("Danzarín del agua 2", "Water Dancer II"),
    ],
)
def test_a_quality_is_known_however_it_is_written(text, english):
    assert quality_named(text).name.en == english


def test_only_known_qualities_are_listed_and_each_once():
    sheet = ChronicleSheet(
        qualities=("Pericia (Arcos)", "Buen cocinero", "Expertise (Ride)", "Fast Talker"),
        drawbacks=("Mudo",),
        flaws={"will": 1},
    )
    assert [each.name.en for each in sheet.known_qualities()] == ["Expertise", "Mute", "Flaw"]


def test_drawbacks_are_kept_apart_from_benefits():
    sheet = edit(edit(ChronicleSheet(), "new_quality", "Lucky"), "new_quality", "Craven")
    sheet = edit(sheet, "new_drawback", "Snores")
    assert (sheet.qualities, sheet.drawbacks) == (("Lucky",), ("Craven", "Snores"))
    assert edit(sheet, "drawback:0", "").drawbacks == ("Snores",)
