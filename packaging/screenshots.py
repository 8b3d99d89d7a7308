"""Takes the manual's screenshots from the demo campaign, into docs/images/."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gmscreen.campaign import library
from gmscreen.campaign.commands import run_command
from gmscreen.campaign.people import Subject
from gmscreen.campaign.preferences import Preferences
from gmscreen.model.records import CHARACTER
from gmscreen.text import LANGUAGES, Language, set_language
from gmscreen.ui.application import open_window
from gmscreen.ui.panels.heraldry.panel import HeraldryPanel
from gmscreen.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
THEMES = {"en": "dark", "es": "light"}
TURNS_PLAYED = 14


def shoot(window: Window, name: str) -> None:
    QTest.qWait(2500)  # for the thumbnails
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    image.save(str(IMAGES / f"{name}.png"))


def tour(language: Language, folder: Path) -> None:
    set_language(language)
    window = open_window(Preferences(theme=THEMES[language]), folder / language, demo=True, seed=4)
    window.showNormal()
    window.resize(1366, 768)
    QTest.qWait(300)
    actions = window.session.actions
    for _ in range(TURNS_PLAYED):
        actions["next"].trigger()
        actions["act"].trigger()
    window.session.run(partial(run_command, line="condition Ser Oswin prone 2"))
    actions["next"].trigger()
    actions["act"].trigger()
    shoot(window, f"table-{language}")
    window.desk.switch_to("prepare")
    window.session.show_sheet(Subject(CHARACTER, library.party(window.session.campaign)[0].id))
    window.session.say("")
    shoot(window, f"prepare-{language}")
    heraldry = window.desk.reveal("heraldry")
    assert isinstance(heraldry, HeraldryPanel)
    heraldry.steps.tabs.buttons["figures"].click()
    shoot(window, f"heraldry-{language}")
    window.close()


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["screenshots"])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GMSCREEN_HOME"] = scratch
        for each in LANGUAGES:
            tour(each, Path(scratch))
