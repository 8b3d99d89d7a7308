"""Everyone's disposition towards everyone else: a row for who feels it, a column for whom."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QTableView

from gmscreen.campaign.commands.names import TITLES
from gmscreen.rules.chronicle.intrigue import dispositions
from gmscreen.rules.chronicle.intrigue.parts import SIDE, side_of
from gmscreen.rules.chronicle.sheet import INDIFFERENT, sheet_of
from gmscreen.rules.combat import Combatant, Fight
from gmscreen.text import Text, fold, msg, render, signed, sort_key
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import CENTRE, LEFT, draw_text, fill_rounded, shortened
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.plain import describe, tooltip
from gmscreen.ui.widgets.rows import ROOT, Index

_Role = Qt.ItemDataRole
_ROW_HEIGHT, _NAME_WIDTH, _NARROWEST, _WIDEST = 24, 100, 34, 90
# With more than a few people, the grid closes up, so that nine fit on a laptop.
_CLOSE_HEIGHT, _CLOSE_NAME, _CLOSE_WIDTH, _FEW = 21, 84, 28, 7
_STEPS = {"+": dispositions.WORSE, "-": dispositions.BETTER}


def explained(holder: Combatant, other: Combatant) -> list[Text]:
    """A disposition in words, then where it comes from and where it is going."""
    regard = dispositions.regard_of(holder, other.id)
    felt = dispositions.named(dispositions.rating(holder, other))
    lines: list[Text] = [
        msg(
            "{name} towards {other}: {disposition}",
            name=holder.name,
            other=other.name,
            disposition=felt,
        )
    ]
    if not regard.disposition:
        steps = (
            f" {signed(n)} {render(why)}" for why, n in dispositions.starting_steps(holder, other)
        )
        lines.append(msg("starting: {sum}", sum=f"{sheet_of(holder).disposition}{''.join(steps)}"))
    if regard.fades_to:
        lines.append(dispositions.fading(regard.fades_to))
    if regard.is_charmed:
        lines.append(msg("charmed: +1D for {name} in their next intrigue", name=other.name))
    return lines


def short_names(names: Sequence[str]) -> list[str]:
    """For each name, its first word that nobody shares and that is no title, or else its last."""
    words = [name.split() or [name] for name in names]
    uses = Counter(word for each in words for word in set(each))
    own = ([w for w in each if uses[w] == 1 and fold(w) not in TITLES] for each in words)
    return [
        f"{each[0][0]}{best}" if (best := (found or each[-1:])[0]).isdigit() and each[1:] else best
        for each, found in zip(words, own, strict=True)
    ]


class _Pairs(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.people: list[Combatant] = []
        self.short: list[str] = []
        self.active = ""

    def pair(self, index: Index) -> tuple[Combatant, Combatant] | None:
        is_a_pair = index.isValid() and index.row() != index.column()
        return (self.people[index.row()], self.people[index.column()]) if is_a_pair else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.people)

    def columnCount(self, parent: Index = ROOT) -> int:
        return self.rowCount(parent)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role in (_Role.DisplayRole, _Role.ToolTipRole) and section < len(self.people):
            name = self.people[section].name
            return name if role == _Role.DisplayRole else tooltip(name)
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.ToolTipRole, _Role.AccessibleTextRole) and (pair := self.pair(index)):
            text = "\n".join(map(render, explained(*pair)))
            return tooltip(text) if role == _Role.ToolTipRole else text
        return None


class _Names(QHeaderView):
    """Each name in its side's colour, and in bold while it is their turn."""

    def __init__(self, orientation: Qt.Orientation, pairs: _Pairs) -> None:
        super().__init__(orientation)
        self._pairs = pairs
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(self.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        person = self._pairs.people[logicalIndex]
        ink = person.side if side_of(person) == person.side else "accent"
        font = theme.font(12, bold=person.id == self._pairs.active)
        painter.fillRect(rect, theme.colour("panel"))
        if self.orientation() == Qt.Orientation.Vertical:
            draw_text(painter, rect, person.name, ink, font, LEFT)
            return
        text = self._pairs.short[logicalIndex]
        painter.setFont(font)
        while text[1:] and shortened(painter.fontMetrics(), text, rect.width() - px(3)) != text:
            text = text[:-1]
        draw_text(painter, rect, text, ink, font, CENTRE)


class _Cells(QStyledItemDelegate):
    """A number, on a ground that deepens away from indifference. One on record is in bold."""

    def __init__(self, pairs: _Pairs) -> None:
        super().__init__(pairs)
        self._pairs = pairs

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        area = option.rect.adjusted(1, 1, -1, -1)
        if pair := self._pairs.pair(index):
            holder, other = pair
            rating, regard = dispositions.rating(*pair), dispositions.regard_of(holder, other.id)
            away = rating - INDIFFERENT
            ground = "muted" if not away else "good" if away < 0 else "danger"
            fill_rounded(painter, area, ground, 0.07 + 0.11 * abs(away))
            is_set = bool(regard.disposition)
            ink = "text" if is_set or away else "muted"
            draw_text(painter, area, str(rating), ink, theme.font(14, bold=is_set), CENTRE)
            if regard.fades_to:
                icons.draw(painter, "timer-sand", "text", area.right() - px(11), area, 11)
            if regard.is_charmed:
                icons.draw(painter, "heart", "text", area.left() + px(1), area, 10)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(theme.colour("accent"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(area)


class DispositionGrid(QTableView):
    """`rated` gives the holder, the other and a rating, or 0 for the starting one."""

    rated = Signal(str, str, int)
    menu_wanted = Signal()
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pairs = _Pairs()
        self._pairs.setParent(self)
        self._shown: object = None
        self.setHorizontalHeader(_Names(Qt.Orientation.Horizontal, self._pairs))
        self.setVerticalHeader(_Names(Qt.Orientation.Vertical, self._pairs))
        self.setModel(self._pairs)
        self.setItemDelegate(_Cells(self._pairs))
        describe(self, msg("Dispositions"))
        self.horizontalHeader().setFixedHeight(px(20))
        self._fit()
        self.setShowGrid(False)
        self.setStyleSheet("QTableCornerButton::section { background: transparent; border: none }")
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setMinimumHeight(px(3 * _ROW_HEIGHT))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.menu_wanted)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def pair(self) -> tuple[Combatant, Combatant] | None:
        return self._pairs.pair(self.currentIndex())

    def show_fight(self, fight: Fight) -> None:
        """By side and name, so that a pair keeps its place whatever the order of play."""
        sides = [choice.id for choice in SIDE.choices]
        people = sorted(fight.in_order(), key=lambda c: (sides.index(side_of(c)), sort_key(c.name)))
        pairs, active = self._pairs, fight.active.id if fight.active else ""
        if [(c.id, c.name) for c in people] != [(c.id, c.name) for c in pairs.people]:
            pairs.beginResetModel()
            pairs.people, pairs.short = people, short_names([each.name for each in people])
            pairs.endResetModel()
            self._fit()
        sheets = zip(people, map(sheet_of, people), strict=True)
        shown = [
            (c.side, side_of(c), s.disposition, s.repute, s.qualities, s.drawbacks)
            for c, s in sheets
        ]
        if shown != self._shown:
            self.viewport().update()
        for row, (old, new) in enumerate(zip(pairs.people, people, strict=True)):
            if old.regards != new.regards:
                self.viewport().update(
                    0, self.rowViewportPosition(row), self.width(), self.rowHeight(row)
                )
        if shown != self._shown or active != pairs.active:
            self.horizontalHeader().viewport().update()
            self.verticalHeader().viewport().update()
        pairs.people, pairs.active, self._shown = people, active, shown

    def go_to(self, holder_id: str, other_id: str) -> None:
        ids = [each.id for each in self._pairs.people]
        if holder_id in ids and other_id in ids:
            self.setCurrentIndex(self._pairs.index(ids.index(holder_id), ids.index(other_id)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pair, typed = self.pair, event.text()
        if pair and typed and typed in "01234567":
            self.rated.emit(pair[0].id, pair[1].id, int(typed))
        elif pair and typed in _STEPS:
            rating = dispositions.clamped(dispositions.rating(*pair) + _STEPS[typed])
            self.rated.emit(pair[0].id, pair[1].id, rating)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.menu_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        count = len(self._pairs.people)
        height, name, narrowest = (
            (_ROW_HEIGHT, _NAME_WIDTH, _NARROWEST)
            if count <= _FEW
            else (_CLOSE_HEIGHT, _CLOSE_NAME, _CLOSE_WIDTH)
        )
        share = (self.width() - px(name + 14)) // max(count, 1)
        self.verticalHeader().setFixedWidth(px(name))
        self.verticalHeader().setDefaultSectionSize(px(height))
        self.horizontalHeader().setDefaultSectionSize(min(max(share, px(narrowest)), px(_WIDEST)))
