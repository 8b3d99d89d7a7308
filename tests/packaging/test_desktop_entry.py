import configparser
import os
import subprocess
import sys
from pathlib import Path

import pytest

INSTALL = Path(__file__).parents[2] / "packaging" / "linux" / "install.sh"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


@pytest.fixture
def install(tmp_path):
    def run(*arguments):
        environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "share")}
        return subprocess.run(["sh", INSTALL, *arguments], env=environment, capture_output=True)

    return run


def program_in(folder):
    folder.mkdir()
    (folder / "gmscreen").touch(0o755)
    return folder / "gmscreen"


@pytest.mark.parametrize(
    ("folder", "command"),
    [
        ("plain", "{}/plain/gmscreen %f"),
        ("Mis juegos", '"{}/Mis juegos/gmscreen" %f'),
        ("R&D $1", r'"{}/R&D \\$1/gmscreen" %f'),
        ("100%", 'env "{}/100%%/gmscreen" %f'),
    ],
)
def test_the_entry_runs_the_program_wherever_it_is(install, tmp_path, folder, command):
    assert install(program_in(tmp_path / folder)).returncode == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "share/applications/gmscreen.desktop", encoding="utf-8")
    assert entry["Desktop Entry"]["Exec"] == command.format(tmp_path)
    kind = entry["Desktop Entry"]["MimeType"].rstrip(";")
    assert f'type="{kind}"' in (tmp_path / "share/mime/packages/gmscreen.xml").read_text("utf-8")


def test_removing_leaves_nothing_of_ours(install, tmp_path):
    install(program_in(tmp_path / "bin"))
    assert install("--remove").returncode == 0
    assert not list((tmp_path / "share").rglob("*gmscreen*"))


def test_a_wrong_path_is_named_and_installs_nothing(install, tmp_path):
    done = install(tmp_path / "nowhere")
    assert (done.returncode, b"nowhere was not found" in done.stderr) == (2, True)
    assert not list((tmp_path / "share").rglob("*gmscreen*"))
