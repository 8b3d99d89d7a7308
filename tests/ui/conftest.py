import pytest

from gmscreen.ui import keeper
from tests.ui.screen import Screen


@pytest.fixture
def screen(qtbot, tmp_path, monkeypatch):
    # A test that wants a backup fires the timer itself.
    monkeypatch.setattr(keeper, "FIRST_DELAY_MILLISECONDS", 3_600_000)
    screen = Screen(qtbot, tmp_path / "test.gmscreen")
    yield screen
    screen.close()


@pytest.fixture
def gm(screen):
    """The window on an empty campaign."""
    screen.open()
    return screen


@pytest.fixture
def demo(screen):
    screen.open(demo=True)
    return screen
