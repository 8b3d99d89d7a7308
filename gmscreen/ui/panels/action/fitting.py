"""Where an action's options go, so that a short panel keeps its height for the odds."""

from itertools import pairwise

from PySide6.QtWidgets import QBoxLayout, QWidget

from gmscreen.ui.widgets.fields import FieldForm

_MOST_IN_THE_FOOT = 2


def place_options(
    options: FieldForm,
    form: QBoxLayout,
    foot: QBoxLayout,
    dice_mode: QWidget,
    before: QWidget,
    *,
    is_short: bool,
) -> None:
    """A few take the place of the dice's chooser, which the menu has too.

    They follow `before` in the order of Tab, though they are made anew for each action.
    """
    in_foot = is_short and 0 < len(options.editors) <= _MOST_IN_THE_FOOT
    if in_foot and foot.indexOf(options) < 0:
        foot.insertWidget(0, options)
    elif not in_foot and form.indexOf(options) < 0:
        form.insertWidget(form.count() - 1, options)
    dice_mode.setHidden(in_foot)
    for earlier, later in pairwise((before, *(each.widget for each in options.editors.values()))):
        QWidget.setTabOrder(earlier, later)
    options.setVisible(bool(options.editors))
    options.setMinimumWidth(_on_one_line(options) if in_foot else 0)


def _on_one_line(options: FieldForm) -> int:
    flow = options.layout()
    assert flow
    items = filter(None, map(flow.itemAt, range(flow.count())))
    return sum(field.sizeHint().width() + flow.spacing() for i in items if (field := i.widget()))
