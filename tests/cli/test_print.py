import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gmscreen.__main__ import main
from gmscreen.campaign.core.campaign import Campaign
from tests.drawing.printouts.making import house, keep, npc, shield
from tests.drawing.printouts.reading import LETTER, has_colour, read, text_of


@pytest.fixture
def saga(tmp_path):
    with Campaign(tmp_path / "saga.pdf", create=True) as campaign:
        keep(campaign, shield("Peña"), shield("Vado"), npc(name="Guard", notes="A traitor"))
        keep(campaign, npc(name="Aldara", is_player=True, role=""))
    return campaign.path


@pytest.fixture
def run(capsys, qapp, saga, tmp_path):
    def run(*arguments):
        status = main(["print", str(saga), "-o", str(tmp_path / "out.pdf"), *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def test_it_prints_with_no_display(saga, tmp_path):
    output = tmp_path / "out.pdf"
    command = [sys.executable, "-m", "gmscreen", "print", saga, "shields", "-o", output, "--json"]
    plain = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    done = subprocess.run(command, env=plain, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == {"output": str(output), "pages": 2}


def test_a_letter_that_our_fonts_lack_is_taken_from_the_systems(saga, tmp_path):
    output = tmp_path / "out.pdf"
    with Campaign(saga) as campaign:
        keep(campaign, shield("Star ★"))
    command = [sys.executable, "-m", "gmscreen", "print", saga, "shields", "-o", output]
    plain = {k: v for k, v in os.environ.items() if not k.startswith("QT_")}
    subprocess.run(command, env=plain, capture_output=True, check=True)
    assert "Star ★" in text_of(read(output))


@pytest.mark.parametrize(("flags", "is_whole"), [((), True), (("--parts", "usual"), False)])
def test_a_house_pack_is_whole_unless_parts_are_chosen(run, saga, tmp_path, flags, is_whole):
    with Campaign(saga) as campaign:
        keep(campaign, arms := shield("Ford"), house(shield=arms.id))
    assert run("houses", *flags)[0] == 0
    printed = " ".join(page.text for page in read(tmp_path / "out.pdf"))
    assert [each in printed for each in ("Shields to cut out", "Table tents")] == [is_whole] * 2


def test_flags_choose_the_records_the_paper_and_the_ink(run, tmp_path):
    flags = "--name", "pena", "--size", 30, "--paper", "Letter", "--landscape", "--hatch"
    assert run("shields", *flags, "--lang", "es")[0] == 0
    (page,) = read(tmp_path / "out.pdf")
    assert page.size == pytest.approx(LETTER[::-1], abs=0.2)
    assert "Escudos recortables, 30 mm" in page.text
    assert set(page.body.split()) == {"Peña"}
    assert not has_colour(tmp_path / "out.pdf")


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ([], ["Guard", "traitor"]),
        (["--handout"], ["Aldara"]),
        (["--handout", "--name", "Guard"], ["Guard"]),
    ],
)
def test_a_handout_has_a_stranger_only_by_name_and_never_the_notes(run, tmp_path, options, printed):
    run("npcs", "--layout", "sheets", *options)
    text = text_of(read(tmp_path / "out.pdf"))
    assert [word for word in ("Guard", "Aldara", "traitor") if word in text] == printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rosters"], "no houses"),
        (["board"], "no dungeons"),
        (["shields", "--name", "Vadp"], "Vado"),
        (["shields", "--layout", "cards"], "pages, roll, cutouts, tents"),
        (["shields", "--size", "3"], "from 10 to 250"),
        (["shields", "-o", "out.png"], "end the name in .pdf"),
    ],
)
def test_bad_input_is_named_and_leaves_the_file_whole(run, tmp_path, arguments, cause):
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    status, _, problem = run(*arguments)
    assert status == 2
    assert cause in problem
    assert (tmp_path / "out.pdf").read_bytes() == b"earlier"


@pytest.mark.parametrize(
    "line",
    [
        "print SAGA shields -o saga.pdf",
        "print SAGA shields -o other.pdf",
        "army units.txt -o other.pdf",
        "army units.txt -o other.csv",
        "shield Vert -o other.pdf",
        "shield Vert -o other.png",
        "shield Vert -o other.svg",
    ],
)
def test_no_page_picture_or_list_replaces_a_campaign(qapp, capsys, monkeypatch, saga, line):
    monkeypatch.chdir(saga.parent)
    Path("units.txt").write_text("Guard: trained infantry")
    *arguments, output = line.replace("SAGA", saga.name).split()
    Campaign(Path(output), create=True).close()
    before = Path(output).read_bytes()
    assert main([*arguments, output]) == 2
    assert "it is a campaign" in capsys.readouterr().err
    assert Path(output).read_bytes() == before
