"""A strip of a house's resources: each total, how much of it is invested, and what it means."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gmscreen.model.house import House
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.houses import bands, holdings, points
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.text import Message, labelled, msg, render, signed, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import RIGHT, draw_text, fill_rounded
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import describe

_GAP = 14


def tied_text(total: int, invested: int) -> Message:
    free = signed(total - invested).removeprefix("+")
    return msg("{invested} invested, {free} free", invested=invested, free=free)


class Totals(QWidget):
    def __init__(self) -> None:
        super().__init__()
        # The total and the invested points of each resource.
        self.figures: dict[str, tuple[int, int]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(420), px(62))

    def show_house(self, house: House, books: Books) -> None:
        tied = holdings.invested(house, books)
        self.figures = {key: (points.total(house, key), tied[key]) for key in resources()}
        lines = (
            render(
                labelled(resources()[key], (total, bands.meaning(key, total), tied_text(total, n)))
            )
            for key, (total, n) in self.figures.items()
        )
        describe(self, msg("Resources"), "\n".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        each = (self.width() + px(_GAP)) // len(resources())
        with QPainter(self) as painter:
            for place, (key, figures) in enumerate(self.figures.items()):
                _paint(painter, QRect(place * each, 0, each - px(_GAP), px(20)), key, *figures)


def _paint(painter: QPainter, line: QRect, resource: str, total: int, invested: int) -> None:
    small, is_over = theme.font(12), invested > total
    width = draw_text(painter, line, str(total), font=theme.font(17, bold=True), align=RIGHT)
    name = render(resources()[resource])
    draw_text(painter, line.adjusted(0, 0, -width - px(4), 0), name, font=theme.font(bold=True))
    draw_text(
        painter, line.translated(0, px(16)), render(bands.meaning(resource, total)), "muted", small
    )
    bar = QRect(line.left(), px(37), line.width(), px(5))
    fill_rounded(painter, bar, "border")
    if invested:
        bar.setWidth(max(round(bar.width() * min(invested / max(total, 1), 1)), px(4)))
        fill_rounded(painter, bar, "danger" if is_over else "good")
    foot = line.translated(0, px(42))
    if is_over:
        foot.setLeft(icons.draw(painter, "alert", "danger", foot.left(), foot, 13) + px(2))
    text = render(tied_text(total, invested)) if invested else tr("nothing invested")
    if resource == "law":  # which buys no holding and no unit
        return
    draw_text(painter, foot, text, "danger" if is_over else "muted", small)
