"""Asking the GM for a file."""

import re
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gmscreen.text import Text, render, tr

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')


def file_name(text: str) -> str:
    return _NOT_IN_A_FILE_NAME.sub(" ", text).strip(" .")[:100]


def ask_to_open(
    parent: QWidget, title: Text, kind: Text, patterns: str, folder: Path | None = None
) -> Path | None:
    filters = f"{render(kind)} ({patterns});;{tr('All files')} (*)"
    name, _ = QFileDialog.getOpenFileName(
        parent, render(title), str(folder or Path.home()), filters
    )
    return Path(name) if name else None


def ask_to_save(
    parent: QWidget, title: Text, proposed: str | Path, kind: Text, *, replaces: bool = True
) -> Path | None:
    """A name typed without a suffix gets that of `proposed`, before any question of replacing.

    A `proposed` string is only a name, whatever it holds.
    """
    if isinstance(proposed, str):
        stem, _, suffix = proposed.rpartition(".")
        proposed = Path.home() / f"{file_name(stem)}.{suffix}"
    dialog = QFileDialog(
        parent, render(title), str(proposed.parent), f"{render(kind)} (*{proposed.suffix})"
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposed.suffix)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    dialog.selectFile(proposed.name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def ask_for_folder(parent: QWidget, title: Text) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, render(title), str(Path.home()))
    return Path(name) if name else None
