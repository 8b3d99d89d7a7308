import io
import json
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from gmscreen import paths, system_libraries
from gmscreen.__main__ import main
from gmscreen.cli import arguments

GMSCREEN = [sys.executable, "-m", "gmscreen"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run


@pytest.fixture
def campaign(tmp_path):
    return tmp_path / "game"


def test_roll_takes_faces_and_repeats_from_a_seed(run):
    assert run("roll", "1o3d10+8", "--faces", "3,7,9", "--json")[1]["total"] == 15
    assert run("--json", "roll", "-1d4", "+", "2", "--faces", "3")[1]["total"] == -1
    assert run("roll", "100d20", "--seed", "7") == run("--seed", "7", "roll", "100d20")


def test_odds(run):
    data = run("odds", "1o3d10+8", "--at-least", "15", "--json")[1]
    assert data["probability"] == pytest.approx(44 / 125, abs=1e-9)
    assert run("odds", "1d6!", "--json")[1]["mean"] == pytest.approx(4.2, abs=1e-9)
    assert "21,6 %" in run("odds", "1o3d10+8 vs 15", "--lang", "es")[1]


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("expression", ["1o3d1O", "1d0", "1d1!", "999999d6", "5d 6", ""])
def test_bad_dice_exit_with_a_message(run, command, expression):
    status, out, err = run(command, expression)
    assert (status, out) == (2, "")
    assert err.startswith("gmscreen: ")


def test_usage_errors_follow_the_language(run):
    status, _, err = run("roll", "--lang=es")
    assert status == 2
    assert "faltan estos argumentos" in err


def test_a_subcommand_with_a_hyphen_or_a_digit_is_not_taken_for_a_campaign(monkeypatch):
    parser = ArgumentParser()
    parser.set_defaults(run=print)
    monkeypatch.setattr(arguments, "_subcommands", lambda: {"new-house": parser, "d20": parser})
    assert [arguments.parse_arguments([word]).run for word in ("new-house", "d20")] == [print] * 2


def test_a_hyphen_for_a_space_is_a_slip_but_other_hyphens_name_a_campaign(run):
    status, _, err = run("npc-read")
    assert status == 2
    assert "Did you mean npc read" in err
    assert arguments.parse_arguments(["shield-wall"]).campaign.name == "shield-wall"


def test_roll_loads_neither_qt_nor_sqlmodel():
    script = "import sys, gmscreen.__main__ as m; m.main(['roll', '2d6']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"PySide6", "sqlmodel", "sqlalchemy", "pydantic", "icepool"} & set(loaded)


def test_do_prints_a_line_for_each_command_and_stops_at_the_first_bad_one(run, campaign):
    commands = ["add 2 Guard physique=5", "initiative Guard 2 40", "start", "Guard 1 -7"]
    status, out, err = run("do", campaign, *commands, "damage Nobody 1", "Guard 1 -1")
    assert (status, len(out.splitlines())) == (2, 4)
    assert "Command 5" in err
    guard = {"max_health": 20, "temporary_health": 0, "defence": 12, "conditions": []}
    assert run("show", campaign, "--json")[1] == {
        "scene": "fight",
        "day": 0,
        "round": 1,
        "active": "Guard 2",
        "combatants": [
            {"name": "Guard 2", "health": 20, "state": "healthy", **guard},
            {"name": "Guard 1", "health": 13, "state": "hurt", **guard},
        ],
    }
    assert run("check", campaign)[0] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_do_reads_standard_input_as_people_save_it(run, campaign, monkeypatch, encoding):
    script = "añade Íñigo físico=5\r\n\r\n# a comment\r\ndaña inigo 3".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script)))
    assert run("do", campaign)[0] == 0
    (shown,) = run("show", campaign, "--json")[1]["combatants"]
    assert (shown["name"], shown["health"]) == ("Íñigo", 17)


def test_each_run_that_writes_leaves_a_dated_backup(run, campaign):
    run("do", campaign, "add A physique=5")
    run("do", campaign, "A -5")
    backups = sorted(paths.backups_folder().glob("game-*/20*.gmscreen"))
    shown = (run("show", backup, "--json")[1] for backup in backups)
    assert [each["combatants"][0]["health"] for each in shown] == [20, 15]


@pytest.mark.parametrize("command", ["show", "check"])
def test_reading_a_missing_campaign_creates_nothing(run, campaign, command):
    assert run(command, campaign)[0] == 2
    assert not campaign.exists()


def test_what_was_printed_survives_a_kill(run, campaign):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GMSCREEN, "do", campaign], **pipes) as writer:
        for line in ("add A physique=5", "start", "next", "A -7"):
            print(line, file=writer.stdin, flush=True)
            assert writer.stdout.readline()
        status, _, err = run("do", campaign, "A -1")
        assert (status, "already open" in err) == (2, True)
        writer.kill()
    shown = run("show", campaign, "--json")[1]
    assert (shown["round"], shown["active"], shown["combatants"][0]["health"]) == (2, "A", 13)
    assert run("do", campaign, "undo")[0] == 0


def test_npc_new_lands_in_the_band_and_repeats_from_a_seed(run):
    arguments = (
        "npc",
        "new",
        "--system",
        "ryf",
        "--tier",
        "main",
        "--count",
        9,
        "--seed",
        3,
        "--json",
    )
    npcs = run(*arguments)[1]
    assert npcs == run(*arguments)[1]
    assert len({npc["name"] for npc in npcs}) == 9
    for npc in npcs:
        assert 16 <= sum(npc["skill_totals"].values()) / len(npc["skill_totals"]) <= 18
        assert npc["derived"]["health"] == 4 * npc["abilities"]["physique"]


@pytest.mark.parametrize("system", ["ryf", "chronicle", "marca"])
def test_generated_text_imports_once_and_exports(run, campaign, tmp_path, system):
    blocks, export, copy = tmp_path / "npcs.txt", tmp_path / "all.json", tmp_path / "copy"
    text = run("npc", "new", "--system", system, "--tier", "filler", "--count", 3)[1]
    blocks.write_text(text, encoding="utf-8")
    assert run("import", campaign, blocks, "--json")[1] == {"added": 3, "skipped": 0, "copied": []}
    assert run("import", campaign, blocks, "--json")[1] == {"added": 0, "skipped": 3, "copied": []}
    run("export", campaign, "-o", export)
    assert run("import", copy, export, "--json")[1] == {"added": 3, "skipped": 0, "copied": []}


def test_a_bad_import_creates_no_campaign(run, campaign, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear aunt, we are 3 days from home.")
    assert run("import", campaign, tmp_path / "letter.txt")[0] == 2
    assert not campaign.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
class TestBeforeQtStarts:
    @pytest.fixture(autouse=True)
    def no_display(self, monkeypatch):
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)

    def test_no_display_is_said_plainly(self, run):
        status, _, err = run()
        assert (status, "no display" in err) == (2, True)

    def test_missing_libraries_are_named_as_packages(self, run, monkeypatch):
        monkeypatch.setenv("DISPLAY", ":0")
        monkeypatch.setattr(system_libraries, "_loads", lambda name: "cursor" not in name)
        status, _, err = run()
        assert status == 2
        assert err.endswith("sudo apt install libxcb-cursor0\n")


@pytest.mark.parametrize(
    ("keys", "condition", "defence", "text"),
    [
        ("physique=5 defence=12", "prone", 12 - 2, "Defence 10↓"),
        ("health=9 defence=9", "cautious", 9 + 3, "Defence 12↑"),
        ("hd=2 ac=4", "fleeing", 4, "AC 4"),
    ],
)
def test_show_gives_the_number_to_hit_now_and_the_conditions(
    run, campaign, keys, condition, defence, text
):
    run("do", campaign, f"add A {keys}", f"condition A {condition} 2", "condition A Soaked through")
    (shown,) = run("show", campaign, "--json")[1]["combatants"]
    assert (shown["defence"], shown["conditions"]) == (defence, [condition, "Soaked through"])
    assert text in run("show", campaign)[1]
