"""The page on which a battle's field is painted or generated, and its conditions are set."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox

from gmscreen.campaign.battles import battles, generals, landscaping
from gmscreen.campaign.houses import houses
from gmscreen.drawing.battle import paint_field
from gmscreen.model.war_map import Landscape, WarMap
from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import MOST_SPACES, Battle, Battlefield, Space
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, pmsg, render
from gmscreen.ui.look.painting import draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.battle.field_view import FieldView
from gmscreen.ui.panels.battle.page import BattlePage
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import Flow, boxed, column, row
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded
from gmscreen.ui.widgets.tabs import Tabs

_SETTINGS = {
    "has_map": msg("With a map"),
    "advanced": msg("Advanced orders"),
    "facing": msg("Facing"),
    "formations": msg("Formations"),
}


class _Brush(NamedTuple):
    key: str


class _Brushes(RowsModel[_Brush]):
    def text(self, row: _Brush, column: int) -> str:
        return render(landscaping.BRUSHES[row.key])

    def paint(self, painter: QPainter, cell: QRect, row: _Brush, column: int) -> None:
        """Each has a sample of what it paints."""
        area, side = padded(cell), cell.height() - px(2)
        sample = landscaping.painted(
            Battlefield(width=5, height=3), [(x, 1) for x in range(5)], row.key
        )
        painter.save()
        painter.translate(area.left() - 2 * side, area.top() + px(1) - side)
        painter.scale(side, side)
        paint_field(painter, Landscape(sample), QRect(2, 1, 1, 1))
        painter.restore()
        draw_text(painter, area.adjusted(side + px(8), 0, 0, 0), self.text(row, column))


class LandscapingPage(BattlePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = FieldView(shows_strokes=True)
        self.brushes = RowsView(_Brushes([""]), msg("Terrain"), [0], 28)
        self.brushes.show_rows([_Brush(key) for key in landscaping.BRUSHES], ["light_woods"])
        self.widths = Tabs((Choice(str(n), f"{n}×{n}") for n in (1, 3, 5)), "chip")
        self.sizes = {
            "width": NumberBox(msg("Width"), 2, MOST_SPACES, 30),
            "height": NumberBox(msg("Height"), 2, MOST_SPACES, 30),
        }
        self.choosers = {
            "light": Chooser(
                pmsg("battle", "Light"), (Choice(*e[:2]) for e in tables.LIGHTS.values())
            ),
            "weather": Chooser(msg("Weather"), (Choice(*e[:2]) for e in tables.WEATHERS.values())),
            "land": Chooser(msg("Whose land it is"), characters=14),
        }
        self.settings = {key: QCheckBox(caption(name)) for key, name in _SETTINGS.items()}
        self.works = {key: QCheckBox(caption(each.name)) for key, each in tables.WORKS.items()}
        self.domain = Chooser(msg("Domain"), characters=14)
        self.siege = QCheckBox(caption(msg("With its stronghold")))
        self.siege.setChecked(True)
        self.generate = button(msg("Generate the field"), self.generate_field, icon="dice-multiple")
        size = row(
            label(msg("Spaces"), "muted"), self.sizes["width"], label("×"), self.sizes["height"], 1
        )
        tools = boxed(
            column(
                self.domain, self.siege, self.generate, size, (self.brushes, 1), row(self.widths, 1)
            )
        )
        tools.setFixedWidth(px(220))
        self._map = boxed(row((self.view, 1), tools, gap=8))
        hint = label(msg("With no map, you say who is next to whom, and on what ground."), "muted")
        self._no_map = boxed(
            column(hint, label(msg("Fortifications"), "heading"), row(*self.works.values(), 1), 1)
        )
        top = boxed(Flow(*self.choosers.values(), *self.settings.values(), gap=10))
        self.setLayout(column(top, (self._map, 1), (self._no_map, 1)))
        self.setFocusProxy(self.view)
        self.view.stroked.connect(self._paint)
        self.widths.chosen.connect(lambda width: setattr(self.view, "brush", int(width)))
        for key, chooser in self.choosers.items():
            chooser.chosen.connect(partial(self._set, key))
        for key, tick in self.settings.items():
            tick.clicked.connect(partial(self._tick, key))
        for key, tick in self.works.items():
            tick.clicked.connect(partial(self._set_work, key))
        for key, box in self.sizes.items():
            box.valueChanged.connect(partial(self._resize, key))

    def show_battle(self, fray: Fray, war_map: WarMap) -> None:
        self.fray, battle = fray, fray.battle
        self._map.setVisible(battle.has_map)
        self._no_map.setVisible(not battle.has_map)
        self.view.show_map(war_map)
        lands = (
            Choice(h.id, msg("Lands of {name}", name=h.name)) for h in houses.houses(self.campaign)
        )
        self.choosers["land"].offer((Choice("", msg("Nobody's land")), *lands), battle.land)
        for key, chooser in self.choosers.items():
            chooser.show_choice(getattr(battle, key))
        for key, tick in self.settings.items():
            tick.setChecked(getattr(battle, key))
        for key, tick in self.works.items():
            tick.setChecked(any(work.kind == key for work in battle.field.works))
        for key, box in self.sizes.items():
            box.show_value(getattr(battle.field, key), 2, MOST_SPACES)
        is_held = bool(self.choosers["land"].choice)
        self.domain.offer(generals.grounds(self.campaign, battle.land) if is_held else ())
        self.domain.setVisible(self.domain.count() > 0)
        self.siege.setVisible(is_held)

    def generate_field(self) -> None:
        key, land, domain = self.fray.battle.id, self.choosers["land"].choice, self.domain.choice
        wanted, is_siege = int(domain or 0), self.siege.isChecked()
        self.session.run(lambda c: generals.generate_field(c, key, land, wanted, is_siege=is_siege))

    def _set(self, key: str, value: object) -> None:
        self.change(lambda battle: battle.checked_copy(**{key: value}))

    def _tick(self, key: str) -> None:
        self._set(key, self.settings[key].isChecked())

    def _resize(self, key: str, spaces: int) -> None:
        battle = self.fray.battle
        field = battle.field.checked_copy(**{key: spaces})
        self.session.run(lambda c: battles.edit(c, battle.id, key, field=field))

    def _set_work(self, kind: str) -> None:
        is_there = self.works[kind].isChecked()

        def changed(battle: Battle) -> Battle:
            field = battle.field
            others = field.evolve(works=tuple(each for each in field.works if each.kind != kind))
            return battle.evolve(field=landscaping.with_work(field, kind) if is_there else others)

        self.change(changed)

    def _paint(self, spaces: list[Space]) -> None:
        key, brush = self.fray.battle.id, "".join(self.brushes.selected_keys()[:1])
        self.session.run(lambda c: landscaping.paint(c, key, spaces, brush or landscaping.ERASER))
