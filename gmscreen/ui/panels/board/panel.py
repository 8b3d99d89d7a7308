"""The Board panel, where a dungeon is played."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMenu, QSizePolicy, QStackedWidget

from gmscreen.campaign.core.campaign import Update
from gmscreen.campaign.dungeons.play.gm_view import gms_diagram
from gmscreen.drawing.board import paint_token, square_rect
from gmscreen.model.records import CHARACTER, HOUSE, SHIELD
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.position import Board
from gmscreen.text import msg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.board import marks, spell_marks
from gmscreen.ui.panels.board.hands import Hands
from gmscreen.ui.panels.board.legend import Legend
from gmscreen.ui.panels.board.lobby import Lobby
from gmscreen.ui.panels.board.outlook import Preview
from gmscreen.ui.panels.board.prompt_bar import MOST_OFFERS, PromptBar
from gmscreen.ui.panels.board.prompts import next_prompt
from gmscreen.ui.panels.board.square_menu import abilities_at, commands_for
from gmscreen.ui.panels.board.trimmings import Tally, Toolbar, Tray
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.board_view import BoardView
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.panel import Panel, is_in_sight
from gmscreen.ui.widgets.plain import caption, set_role, tooltip
from gmscreen.ui.widgets.text import ShortLabel

# Pixels to a square. A map that would fit only below the first opens at the second.
_LEAST_TO_PLAY, _COMFORTABLE = 18, 30


class _Carried(NamedTuple):
    """A token that is being dragged. `key` is "" for a figure that still waits on the map."""

    key: str
    start: Square
    now: Square


class BoardPanel(Panel):
    """The dungeon in play. A click plays by the rules, and a drag does not."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._turn: object = None
        self._dock: QDockWidget | None = None
        self._dungeon_id = ""
        self._followed: object = None
        self._rows: tuple[str, ...] = ()
        self._seen: frozenset[str] = frozenset()
        self._carried: _Carried | None = None
        self.preview = Preview()
        self._spell: spell_marks.Shown | None = None
        self.hands = Hands(session, self)
        self.lobby, self.view, self.prompt = Lobby(session), BoardView(), PromptBar()
        self.toolbar, self.tray, self.tally = Toolbar(session), Tray(self.hands), Tally(session)
        self.legend = Legend(self.view.look)
        self.position = ShortLabel(role="caption")
        self.position.setFixedWidth(px(48))
        # Or the row would keep no room for it, and lay what follows over it.
        self.position.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.hint = ShortLabel(role="muted")
        self.view.setAccessibleName(tr("Board"))
        self.view.underlay, self.view.overlay = self._paint_under, self._paint_over
        board = row((self.view, 1), self.toolbar, gap=4)
        below = row((self.hint, 1), self.position, self.legend, self.tally)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.lobby)
        self._pages.addWidget(boxed(column(self.tray, (board, 1), below, self.prompt, gap=2)))
        layout = column(self._pages)
        self.lay_out(layout)
        layout.setContentsMargins(px(8), px(4), px(4), 0)
        self.view.hovered.connect(self._point_at)
        self.view.pressed.connect(self._press)
        self.view.dragged.connect(self._carry)
        self.view.released.connect(self._drop)
        self.view.clicked.connect(self.hands.click)
        self.view.double_clicked.connect(self._click_again)
        self.view.activated.connect(self.hands.click)
        self.view.menu_wanted.connect(self._show_menu)
        self.view.cancelled.connect(self._let_go)
        self.hands.changed.connect(self._show_choices)
        session.selection_changed.connect(self._follow_selection)
        session.dice_mode_changed.connect(self.invalidate)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._claim_stray_keys)

    def hear(self, update: Update) -> None:
        if update.touches_board:
            self.hands.asking = self.hands.pending = None
            self.hands.aimed_at = ""
        super().hear(update)

    def is_affected_by(self, update: Update) -> bool:
        return update.touches_board or update.touches(CHARACTER, HOUSE, SHIELD)

    def refresh(self) -> None:
        board = self.campaign.board
        had_focus = self.view.hasFocus() or self.lobby.isAncestorOf(self.focusWidget() or self)
        self._pages.setCurrentIndex(int(board is not None))
        self.setFocusProxy(self.view if board else self.lobby)
        if board is None:
            self._dungeon_id = ""
            self.lobby.refresh()
            return
        is_reshaped, self._rows = board.dungeon.rows != self._rows, board.dungeon.rows
        self.view.set_diagram(gms_diagram(self.campaign, board))
        self._follow_the_turn(board)
        fresh, self._seen = board.seen - self._seen, board.seen
        if board.dungeon.id != self._dungeon_id:
            fresh = frozenset()
            self._dungeon_id = board.dungeon.id
            self.view.fit()
            QTimer.singleShot(0, self, self._frame)
            if had_focus:
                self.view.setFocus()
        self.tally.refresh()
        self._show_choices()
        if not is_reshaped and (met := [board.tokens[k].at for k in fresh if k in board.tokens]):
            self._show_all(met)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if isinstance(dock := self.parent(), QDockWidget) and dock is not self._dock:
            self._dock = dock
            dock.visibilityChanged.connect(self._claim_stray_keys)
        self._claim_stray_keys()
        if self.campaign.board is None:
            self.lobby.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = event.key() - Qt.Key.Key_1
        if self.campaign.board and 0 <= place < MOST_OFFERS:
            self.prompt.take(place)
        elif event.key() == Qt.Key.Key_Escape:
            self.session.cancel_question()
        else:
            super().keyPressEvent(event)

    def keep(self) -> str | None:
        """The figure in hand."""
        return self.hands.figure_id or None

    def restore(self, kept: str) -> None:
        if self.campaign.board and kept in self.campaign.fight.combatants:
            self.hands.pick_up(kept)

    def next_figure(self) -> None:
        """Picks up the next figure on the board, in the order of play."""
        keys = [c.id for c in self.hands.outlook.board.occupants.values()]
        if keys:
            now = keys.index(self.hands.figure_id) if self.hands.figure_id in keys else -1
            self.hands.pick_up(keys[(now + 1) % len(keys)])
            self.view.setFocus()

    @property
    def square(self) -> Square:
        """The square that the menu's commands act on."""
        return self.view.cursor_square or (0, 0)

    def _follow_the_turn(self, board: Board) -> None:
        fight, hands = board.fight, self.hands
        turn = (fight.tracker.round, fight.tracker.active)
        if fight.active and turn != self._turn:
            hands.figure_id, self._followed = fight.active.id, None
        elif hands.figure_id not in fight.combatants:
            heroes = (c.id for c in board.standing.values() if c.side == "party")
            hands.figure_id = next(heroes, "")
        self._turn = turn

    def _follow_selection(self) -> None:
        """Picks up whoever is selected, except a foe in a fight, who is selected to be aimed at."""
        selected, active = self.session.selected(), self.campaign.fight.active
        if self.campaign.board and len(selected) == 1 and not self.hands.spell:
            if active is None or selected[0].side == active.side:
                self.hands.pick_up(selected[0].id)
            elif self.hands.aimed_at not in ("", selected[0].id):
                self.hands.pick_up(self.hands.figure_id)

    def _frame(self) -> None:
        """Unless the GM's own zoom has been put back meanwhile."""
        if not self.view.is_fitted:
            return
        self.view.fit()
        token = self.hands.outlook.token if self.campaign.board else None
        if token and self.view.scale < px(_LEAST_TO_PLAY):
            self.view.scale = px(_COMFORTABLE)
            self.view.centre_on(token.at)

    def _show_all(self, squares: list[Square]) -> None:
        """Brings into view as many of the newly seen as fit with the figure in hand."""
        xs, ys = zip(*squares, strict=True)
        token = self.hands.outlook.token
        corners = [(max(xs) + 1, max(ys) + 1), (min(xs) - 1, min(ys) - 1)]
        for square in (*corners, *([token.at] if token else [])):
            self.view.bring_into_view(square)

    def _show_choices(self) -> None:
        if self.campaign.board is None:
            return
        hands = self.hands
        token = hands.outlook.token
        if token and (hands.figure_id, token.at) != self._followed:
            self._followed = (hands.figure_id, token.at)
            self.view.move_cursor(token.at)
            # Once the Action panel has heard of the turn too.
            QTimer.singleShot(0, self, self._suggest)
        self.prompt.show_prompt(hands.asking or next_prompt(hands))
        self.toolbar.refresh()
        self.tray.refresh()
        self._point_at(self.view.hovered_square)

    def _suggest(self) -> None:
        if self.campaign.board and not self.hands.aimed_at:
            self.hands.suggest()

    def _point_at(self, square: Square | None) -> None:
        board = self.campaign.board
        if board is None:
            return
        outlook, pending = self.hands.outlook, self.hands.pending
        self.preview = outlook.preview(square)
        aimed = self.hands.spell_at(square)
        self._spell = spell_marks.shown(board, aimed or self.hands.spell)
        if aimed and self._spell:
            self.preview = Preview(render(self._spell.text), bool(self._spell.rule), square)
        self.hint.show_text(self.preview.text or board.dungeon.name)
        self.position.show_text("{},{}".format(*square) if square else "")
        self.legend.setVisible(not self.preview.text)
        set_role(self.hint, "warning" if self.preview.is_warning else "muted")
        self.view.setToolTip(tooltip("\n".join(outlook.notes_on(square) if square else ())))
        if pending and self.hands.asking:
            self.preview = self.preview._replace(plan=pending)
        self.view.update()

    def _press(self, square: Square) -> None:
        outlook = self.hands.outlook
        if outlook.someone_at(square) is None and square not in outlook.board.waiting:
            self.view.pan_instead()

    def _carry(self, start: Square, square: Square) -> None:
        carried = self.hands.outlook.someone_at(start)
        if carried or start in self.hands.outlook.board.waiting:
            self._carried = _Carried(carried.id if carried else "", start, square)
            self.preview = Preview()
            self.hint.show_text(msg("A dragged token goes anywhere, and no rule applies."))

    def _drop(self, start: Square, square: Square) -> None:
        carried, self._carried = self._carried, None
        if carried is None or square == start:
            return
        if not carried.key:
            self.hands.run(lambda delving: delving.bring_in(start, square))
            return
        if self.campaign.fight.active is None:
            self.hands.pick_up(carried.key)
        self.hands.run(lambda delving: delving.place(carried.key, square))

    def _click_again(self, square: Square) -> None:
        """Selects a figure on a second click, as the first click on a foe only aims at it."""
        if someone := self.hands.outlook.board.occupants.get(square):
            self.hands.select(someone.id)

    def _let_go(self) -> None:
        active, self._carried = self.campaign.fight.active, None
        self.hands.drop_spell()
        self.hands.pick_up(active.id if active else self.hands.figure_id)

    def _claim_stray_keys(self) -> None:
        """Takes back the keys that the window hands to its main list, even behind this tab."""
        QTimer.singleShot(0, self, self._take_the_keys_if_astray)

    def _take_the_keys_if_astray(self) -> None:
        holder = QApplication.focusWidget()
        if holder and not is_in_sight(holder) and is_in_sight(self):
            self.setFocus()

    def _show_menu(self, square: Square, place: QPoint) -> None:
        if someone := self.hands.outlook.someone_at(square):
            self.hands.select(someone.id)
        self.view.move_cursor(square)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for ability, request in abilities_at(self.hands.outlook, square):
            menu.addAction(caption(ability.label), partial(self.session.take_up, request))
        menu.addSeparator()
        menu.addActions([self.session.actions[c] for c in commands_for(self.hands.outlook, square)])
        menu.popup(place)

    def _paint_under(self, painter: QPainter) -> None:
        if self.campaign.board and self._spell:
            spell_marks.paint_ground(painter, self._spell)
            marks.paint_route(painter, self.hands.outlook, self.preview, self.view.look)
        elif self.campaign.board:
            marks.paint_ground(painter, self.hands.outlook, self.preview, self.view.look)

    def _paint_over(self, painter: QPainter) -> None:
        if self.campaign.board and self._spell:
            spell_marks.paint_marks(painter, self._spell)
        elif self.campaign.board:
            marks.paint_marks(painter, self.hands.outlook, self.preview, self.view.look)
        for piece in self.view.diagram.pieces if self._carried else ():
            if self._carried and (piece.key, piece.at) == self._carried[:2]:
                paint_token(painter, piece, self.view.look, square_rect(self._carried.now))
