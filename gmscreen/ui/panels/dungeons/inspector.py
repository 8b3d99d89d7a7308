"""Under the map: the selected figure or square, or else the dungeon's own notes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons.dungeons import as_played
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    FLOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    TRAP,
    TREASURE,
    WALL,
    Dungeon,
    Figure,
    Square,
)
from gmscreen.rules.fields import Choice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Text, msg, pmsg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, OptionalNumber
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.notes_box import NotesBox
from gmscreen.ui.widgets.plain import caption, describe, icon_button, label
from gmscreen.ui.widgets.text import ShortLabel, TextBox

_SIDES = (Choice("party", pmsg("figure", "Hero")), Choice("enemy", pmsg("figure", "Enemy")))
_FACINGS = (
    Choice("north", pmsg("facing", "North")),
    Choice("east", pmsg("facing", "East")),
    Choice("south", pmsg("facing", "South")),
    Choice("west", pmsg("facing", "West")),
)
_SQUARES = {
    WALL: pmsg("tool", "Wall"),
    FLOOR: pmsg("square", "Floor"),
    CLOSED_DOOR: pmsg("square", "Closed door"),
    OPEN_DOOR: pmsg("square", "Open door"),
    SECRET_DOOR: pmsg("tool", "Secret door"),
    TRAP: pmsg("tool", "Trap"),
    TREASURE: pmsg("tool", "Treasure"),
}
_PROMPTS = {
    TRAP: msg("What it does, such as “Darts: 1d6 damage”. If empty, the trap table decides."),
    TREASURE: msg("What is in it. If empty, the treasure table decides."),
}
_ANY_NOTE = msg("Your note on this square. The players never see it.")


class Inspector(QWidget):
    # A figure's field, and its new value. A number is still as it was typed.
    figure_edited = Signal(str, object)
    removal_wanted = Signal()
    # A dungeon's id, and its notes as they are to be saved.
    notes_edited = Signal(str, str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.heading = ShortLabel(role="heading")
        self.dungeon_name = LineEdit(msg("Name"))
        self.name = LineEdit(msg("Name"))
        self.public_name = LineEdit(msg("Public name"))
        self.side = Chooser(msg("Side"), _SIDES)
        self.facing = Chooser(pmsg("figure", "Facing"), _FACINGS)
        self.intelligent = self._flag("intelligent", pmsg("figure", "Intelligent"))
        self.long_reach = self._flag("has_long_reach", pmsg("figure", "Polearm"))
        self.large = self._flag("is_large", pmsg("figure", "Large"))
        self.neutral = self._flag("is_neutral", pmsg("figure", "Neutral"))
        self.dexterity = OptionalNumber(msg("Dexterity"))
        self.movement = OptionalNumber(msg("Movement"))
        self.sheet = ShortLabel(role="caption")
        self.remove = icon_button("close", msg("Remove the figure"), self.removal_wanted.emit)
        self.note = TextBox(msg("Notes"))
        self.notes = NotesBox(
            session, msg("Notes on the whole dungeon. Type [[ to link to anything.")
        )
        self.intelligent.setToolTip(tr("Opens and closes the doors that the heroes have opened."))
        for name, box in (("dexterity", self.dexterity), ("movement", self.movement)):
            describe(box, box.accessibleName(), msg("If empty, it comes from the sheet."))
            box.finished.connect(partial(self.figure_edited.emit, name))
        self.name.finished.connect(partial(self.figure_edited.emit, "name"))
        self.public_name.finished.connect(partial(self.figure_edited.emit, "public_name"))
        self.side.chosen.connect(partial(self.figure_edited.emit, "side"))
        self.facing.chosen.connect(partial(self.figure_edited.emit, "facing"))
        numbers = label(msg("Dexterity")), self.dexterity, label(msg("Movement")), self.movement
        self._figure = boxed(
            column(
                row(
                    (self.name, 1),
                    self.side,
                    self.neutral,
                    self.facing,
                    self.large,
                    (self.sheet, 1),
                    self.remove,
                ),
                row((self.public_name, 1), self.intelligent, self.long_reach, *numbers),
                gap=4,
            )
        )
        self.setLayout(
            column(
                self.heading,
                self.dungeon_name,
                self._figure,
                (self.note, 1),
                (self.notes, 1),
                gap=4,
            )
        )
        # Always as tall, so that a click never moves the map under the pointer.
        self.setFixedHeight(px(104))
        for text_box in (self.note, self.notes):
            text_box.setAcceptDrops(False)
            text_box.setMinimumHeight(px(28))

    def show_square(self, dungeon: Dungeon, square: Square | None, campaign: Campaign) -> None:
        """Shows a square and its figure or, with no square, the dungeon's name and notes."""
        figure = edits.figure_at(dungeon, square)
        self.dungeon_name.setVisible(square is None)
        self.heading.setVisible(square is not None and figure is None)
        self._figure.setVisible(figure is not None)
        self.note.setVisible(square is not None)
        self.notes.setVisible(square is None)
        if square is None:
            self.dungeon_name.show_text(dungeon.name)
            self.notes.show_prose(
                dungeon.notes, dungeon.id, partial(self.notes_edited.emit, dungeon.id)
            )
            return
        symbol = dungeon.at(square)
        self.heading.show_text(_SQUARES[symbol])
        self.note.show_text(edits.remark_at(dungeon, square))
        self.note.setPlaceholderText(render(_PROMPTS.get(symbol, _ANY_NOTE)))
        if figure:
            self._show_figure(figure, campaign)

    def _show_figure(self, figure: Figure, campaign: Campaign) -> None:
        """Fills in a figure's boxes. The map can give a polearm, but not take the sheet's away."""
        sheet = campaign.summaries().get(figure.character_id)
        own = as_played(
            campaign, figure.evolve(has_long_reach=False, movement=None, public_name="")
        )
        self.name.show_text(figure.name)
        self.public_name.show_text(figure.public_name)
        self.public_name.setPlaceholderText(own.public_name or tr("Public name"))
        self.side.show_choice(figure.side)
        self.facing.show_choice(figure.facing)
        self.large.setChecked(figure.is_large)
        self.neutral.setChecked(figure.is_neutral)
        self.neutral.setEnabled(figure.side == "enemy")
        self.intelligent.setChecked(figure.intelligent)
        self.intelligent.setEnabled(figure.side == "enemy")
        self.long_reach.setChecked(figure.has_long_reach or own.has_long_reach)
        self.long_reach.setEnabled(not own.has_long_reach)
        self.movement.setPlaceholderText("–" if own.movement is None else str(own.movement))
        for box, number in ((self.dexterity, figure.dexterity), (self.movement, figure.movement)):
            box.show_text("" if number is None else str(number))
        self.sheet.show_text(
            msg("Sheet: {name} ({game})", name=sheet.name, game=SYSTEMS[sheet.system].short_name)
            if sheet
            else msg("No sheet: drop a character on it.")
        )

    def _flag(self, field: str, name: Text) -> QCheckBox:
        box = QCheckBox(caption(name))
        box.clicked.connect(lambda: self.figure_edited.emit(field, box.isChecked()))
        return box
