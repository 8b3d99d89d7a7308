"""What the GM has typed in a box, and not yet left."""

from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit


def finish_typing() -> None:
    """Buttons and shortcuts leave the focus in the box, so Qt would not take its text as done."""
    box = QApplication.focusWidget()
    if isinstance(box, QAbstractSpinBox):
        box.interpretText()
    elif isinstance(box, QLineEdit) and box.isModified():
        box.editingFinished.emit()
