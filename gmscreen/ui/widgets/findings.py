"""A short list of warnings."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel

from gmscreen.text import Text, render, tr
from gmscreen.ui.widgets.plain import tooltip

_MOST_SHOWN, _MOST_IN_A_TOOLTIP, _LONGEST = 3, 25, 200


def show_findings(place: QLabel, findings: Sequence[Text]) -> None:
    """Puts the first few warnings in a label, so as not to crowd it. Its tooltip has more."""
    lines = [render(each) for each in findings[:_MOST_IN_A_TOOLTIP]]
    shown = [line if len(line) <= _LONGEST else f"…{line[-_LONGEST:]}" for line in lines]
    if (more := len(findings) - _MOST_SHOWN) > 1:
        shown[_MOST_SHOWN:] = [tr("Further warnings: {n}.", n=more)]
    place.setText("\n".join(shown))
    place.setToolTip(tooltip("\n".join(lines)))
    place.setVisible(bool(lines))
