"""Makes the manual's pictures from the demo campaign, into docs/images/."""

import math
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import pypdfium2
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gmscreen.__main__ import main
from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.exchange.importing import read_file
from gmscreen.drawing.shield import compose
from gmscreen.heraldry.known_arms import known_arms
from gmscreen.model.records import CHARACTER
from gmscreen.text import LANGUAGES, Language, set_language, tr
from gmscreen.ui.panels.battle.panel import BattlePanel
from gmscreen.ui.panels.board.panel import BoardPanel
from gmscreen.ui.panels.heraldry.panel import HeraldryPanel
from gmscreen.ui.panels.paste.panel import PastePanel
from gmscreen.ui.shell.application import open_window
from gmscreen.ui.shell.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
THEMES = {"en": "dark", "es": "light"}
TURNS_PLAYED = 14
FIRST_DOOR, IN_THE_OSSUARY = (6, 5), (6, 5)
GAP = 12
COMPOSED_ARMS = (
    "Azure, a lion rampant argent armed and langued gules crowned or holding a sword or."
)
BESTIARY = {
    "en": """Barrow hound
AC 6, HD 2+1, Attacks: bite (1d8), Save F2, Morale 8

Well lurker (2)
Armour Class: 5
Hit Dice: 3
Movement: 90 feet
Attacks: 2 claws and 1 bite
Damage: 1d4/1d4/1d6
Save: F3
Morale: 7 or 10
It waits under the water until someone lowers the bucket.

Grave robber
AC 7, HD 1, Attacks: spade (1d6), Save T1, Morale 6

Bell wight
AC 4, HD 4, Attacks: chain (1d10), Save C4, Morale 12
""",
    "es": """Sabueso del túmulo
CA 6, DG 2+1, Ataques: mordisco (1d8), Salvación G2, Moral 8

Acechador del pozo (2)
Clase de armadura: 5
Dados de golpe: 3
Movimiento: 90 pies
Ataques: 2 garras y 1 mordisco
Daño: 1d4/1d4/1d6
Salvación: G3
Moral: 7 o 10
Espera bajo el agua hasta que alguien baja el cubo.

Ladrón de tumbas
CA 7, DG 1, Ataques: pala (1d6), Salvación L1, Moral 6

Espectro campanero
CA 4, DG 4, Ataques: cadena (1d10), Salvación C4, Moral 12
""",
}


def shoot(window: Window, name: str) -> None:
    QTest.qWait(2500)  # for the thumbnails
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    image.save(str(IMAGES / f"{name}.png"))


def play_a_fight(window: Window) -> None:
    actions = window.session.actions
    for _ in range(TURNS_PLAYED):
        actions["next"].trigger()
        actions["act"].trigger()
    window.session.play(partial(run_command, line="condition Ser Oswin prone 2"))
    actions["next"].trigger()


def open_the_first_door(window: Window) -> None:
    window.session.actions["enter_dungeon"].trigger()
    board = window.desk.reveal("board")
    assert isinstance(board, BoardPanel)
    QTest.qWait(300)
    QTest.mouseClick(
        board.view, Qt.MouseButton.LeftButton, pos=board.view.rect_of(FIRST_DOOR).center()
    )
    board.prompt.buttons[0].click()
    QTest.qWait(300)
    board.view.hovered.emit(IN_THE_OSSUARY)


def fight_a_battle(window: Window) -> None:
    """Plays by the proposals until the armies have met, and an attack is on show."""
    panel = window.desk.reveal("battle")
    assert isinstance(panel, BattlePanel)
    page = panel.playing
    while page.fray.now.step != "over" and not (page.fray.now.round > 1 and page.plan.order.target):
        page.propose()
    window.session.say("")


def read_a_bestiary(window: Window, language: Language, folder: Path) -> None:
    path = folder / {"en": "Bestiary.txt", "es": "Bestiario.txt"}[language]
    path.write_text(BESTIARY[language], encoding="utf-8")
    paste = window.desk.reveal("paste")
    assert isinstance(paste, PastePanel)
    paste.take_document(path, read_file(path))
    paste.found.step(1)
    paste.form.go_to("derived:armour_class")


def tour(language: Language, campaign: Path) -> None:
    window = open_window(Preferences(theme=THEMES[language]), campaign, demo=True, seed=4)
    window.showNormal()
    window.resize(1366, 768)
    QTest.qWait(300)
    play_a_fight(window)
    shoot(window, f"table-{language}")
    open_the_first_door(window)
    shoot(window, f"board-{language}")
    fight_a_battle(window)
    shoot(window, f"battle-{language}")
    window.session.actions["leave_battle"].trigger()
    window.desk.switch_to("prepare")
    window.session.show_sheet(Subject(CHARACTER, library.party(window.session.campaign)[0].id))
    window.session.say("")
    shoot(window, f"prepare-{language}")
    read_a_bestiary(window, language, campaign.parent)
    shoot(window, f"reading-{language}")
    window.desk.reveal("army")
    shoot(window, f"army-{language}")
    window.desk.reveal("timeline")
    shoot(window, f"journal-{language}")
    build_arms(window, language)
    window.close()


def build_arms(window: Window, language: Language) -> None:
    window.desk.reveal("armorial")
    heraldry = window.desk.reveal("heraldry")
    assert isinstance(heraldry, HeraldryPanel)
    heraldry.steps.tabs.buttons["figures"].click()
    shoot(window, f"heraldry-{language}")
    window.session.actions["new_arms"].trigger()
    heraldry.blazon.boxes["en"].setPlainText(COMPOSED_ARMS)
    heraldry.steps.go_to(("groups", 0), "paint")
    heraldry.view.setFocus()
    shoot(window, f"heraldry-details-{language}")


def first_page(campaign: Path, *what: str) -> QImage:
    pdf = campaign.with_suffix(".pdf")
    main(["print", str(campaign), *what, "-o", str(pdf), "--paper", "a4"])
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        page = document[0].render(scale=1.1, rev_byteorder=True)
        size = page.width, page.height, page.stride
        return QImage(bytes(page.buffer), *size, QImage.Format.Format_RGB888).copy()


def printouts(language: Language, campaign: Path) -> None:
    house = ("--name", tr("House {name}", name="Valdeluz"))
    wanted = (("rosters", *house), ("houses", *house), ("board",))
    pages = [first_page(campaign, *each, "--lang", language) for each in wanted]
    step = pages[0].width() + GAP
    image = QImage(step * len(pages) + GAP, pages[0].height() + 2 * GAP, QImage.Format.Format_RGB32)
    image.fill(QColor("#cdc1a6"))
    with QPainter(image) as painter:
        for place, page in enumerate(pages):
            painter.drawImage(GAP + place * step, GAP, page)
    image.save(str(IMAGES / f"printed-{language}.png"))


def roll_of_arms(name: str, *, hatch: bool, columns: int = 12, side: int = 150) -> None:
    roll = list(known_arms().values())
    height = round(side * 1.15) + 2 * GAP
    rows = math.ceil(len(roll) / columns)
    image = QImage(columns * side + GAP, rows * height + GAP, QImage.Format.Format_RGB32)
    image.fill(QColor("white" if hatch else "#faf6ec"))
    with QPainter(image) as painter:
        for place, known in enumerate(roll):
            row, column = divmod(place, columns)
            cell = QRectF(GAP + column * side, GAP + row * height, side - GAP, height - GAP / 2)
            picture = compose(known.arms, hatch=hatch, grain=2 if hatch else 1)
            picture.paint(painter, cell.adjusted(0, 0, 0, -1.5 * GAP))
            painter.drawText(
                cell, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter, known.name.en
            )
    image.convertToFormat(QImage.Format.Format_Grayscale8 if hatch else image.format()).save(
        str(IMAGES / f"{name}.png")
    )


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication(["screenshots"])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GMSCREEN_HOME"] = scratch
        for each in LANGUAGES:
            set_language(each)
            demo = Path(scratch, tr("Demo campaign"))
            tour(each, demo)
            printouts(each, demo)
        roll_of_arms("shields", hatch=False)
        roll_of_arms("shields-hatched", hatch=True)
