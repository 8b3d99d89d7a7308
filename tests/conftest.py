import gc
import os
import runpy
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gmscreen.text import set_language

runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "translations.py"))[
    "compile_catalogue"
]()
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # There the offscreen plugin looks for fonts in a folder that Qt no longer ships.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Every module is loaded by now and stays for good, so no collection need visit it."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture(autouse=True)
def own_home_in_english(tmp_path, monkeypatch):
    monkeypatch.setenv("GMSCREEN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Made first, or a test that only draws would start one that can show no widgets."""
