"""The table of combatants."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent

from gmscreen.rules.calendar.units import length_text
from gmscreen.rules.combat import (
    AnySystem,
    Combatant,
    Condition,
    Fight,
    Severity,
    Tracker,
    conditions,
)
from gmscreen.rules.combat.action_odds import Guard
from gmscreen.rules.combat.system import Gauge
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.fields import Field
from gmscreen.rules.mentions import plain
from gmscreen.rules.sheets import Derived
from gmscreen.text import Text, msg, pmsg, render, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import (
    RIGHT,
    SEVERITY_LOOK,
    SIDE_ICONS,
    draw_text,
    fill_rounded,
)
from gmscreen.ui.look.tags import Tag, draw_tags
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.badges import Badges
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

# The scene's figures follow from `DEFENCE` on, and the tags are last.
NAME, HEALTH, STATE, DEFENCE = range(4)
# The widths of the first three. A tight state is its icon alone.
_ROOMY, _TIGHT = (130, 104, 112), (110, 84, 28)
_WIDEST_NAME, _NARROWEST_TAGS = 250, 120
# Rows close up when there are more than a few, so that nine fit on a laptop.
_ROW_HEIGHT, _CLOSE_HEIGHT, _FEW = 28, 24, 7
_GAUGE_ICONS = {
    "injuries": "bandage",
    "wounds": "water",
    "fatigue": "run",
    "frustration": "emoticon-angry-outline",
    "composure": "drama-masks",
    "mount": "chess-knight",
}


class CombatantRow(NamedTuple):
    key: str
    combatant: Combatant
    health: int
    glance: tuple[Derived, ...]
    columns: tuple[Field, ...]
    guard: Guard
    state: str
    severity: Severity
    tags: tuple[Tag, ...]
    is_active: bool

    def figure(self, column: int) -> Derived | Field | None:
        """What a column holds, if it is one of the scene's."""
        figures: tuple[Derived | Field, ...] = (*self.glance[1:], *self.columns)
        return figures[column - DEFENCE] if 0 <= column - DEFENCE < len(figures) else None


def condition_text(
    condition: Condition, bearer: Combatant, tracker: Tracker, system: AnySystem, now: int
) -> str:
    name = render(conditions.label_of(condition.id, bearer, system))
    if condition.ends_at is not None:
        return f"{name} · {render(length_text(condition.ends_at - now))}"
    left = conditions.rounds_left(condition, tracker)
    return name if left is None else tr("{condition} · {n} rd", condition=name, n=left)


def combatant_row(
    combatant: Combatant, fight: Fight, system: AnySystem, rules: HouseRules, now: int
) -> CombatantRow:
    tracker, scene = fight.tracker, system.scene
    health, *others = system.health.gauges(combatant.sheet)
    state = system.health.state(combatant.sheet)
    temporary = combatant.sheet.harm.temporary
    tags = [Tag(tr("+{n} temp.", n=temporary), "party")] if temporary and scene.is_bodily else []
    tags += [Tag(render(pmsg("figure", "Neutral")), "muted")] * combatant.stands_aside
    tags += [
        Tag(condition_text(c, combatant, tracker, system, now), "warning")
        for c in combatant.conditions
    ]
    tags += [Tag(render(tag), "accent") for tag in scene.tags(fight, combatant)]
    tags += map(_gauge_tag, others)
    tags += [Tag(f"{counter.name} {counter.value}", "party") for counter in combatant.counters]
    if known_as := _known_as(combatant):
        tags.append(Tag(tr("“{text}”", text=known_as), "muted"))
    return CombatantRow(
        combatant.id,
        combatant,
        health.value,
        scene.glance(system.sheets, combatant.sheet),
        scene.columns(combatant),
        scene.guard(system.odds, fight, combatant, rules),
        render(state.label.of(combatant.gender)),
        state.severity,
        tuple(tags),
        tracker.active is not None and tracker.active.combatant == combatant.id,
    )


def _gauge_tag(gauge: Gauge) -> Tag:
    text = f"{render(gauge.label)} {gauge.value}/{gauge.maximum}"
    ink = "party" if gauge.kind == "mount" else "danger"
    return Tag(text, ink, _GAUGE_ICONS.get(gauge.kind, ""), str(gauge.value))


def lengths(row: CombatantRow) -> tuple[object, ...]:
    """All that the widths of a row's columns depend on."""
    numbers = (row.health, row.guard.text(row.glance[1]), *(each.value for each in row.glance))
    fields = (len(str(each.value)) if not each.choices else each.value for each in row.columns)
    return (row.combatant.name, *(len(str(each)) for each in numbers), *fields)


def _known_as(combatant: Combatant) -> str:
    """What the players call them, where that is not their name."""
    name = combatant.sighting.name if combatant.sighting else combatant.public_name
    return "" if name == combatant.name else name


def headers(system: AnySystem) -> tuple[Text, ...]:
    scene, blank = system.scene, system.sheets.blank()
    return (
        msg("Name"),
        scene.gauge,
        msg("State"),
        *(each.abbreviation or each.label for each in scene.glance(system.sheets, blank)[1:]),
        *(
            each.label
            for each in scene.columns(Combatant.model_construct(id="", name="", sheet=blank))
        ),
        msg("Conditions"),
    )


class CombatantsModel(RowsModel[CombatantRow]):
    def __init__(self, system: AnySystem, badges: Badges) -> None:
        super().__init__(headers(system))
        self._badges = badges

    def text(self, row: CombatantRow, column: int) -> str:
        if column < DEFENCE:
            return (row.combatant.name, f"{row.health}/{row.glance[0].value}", row.state)[column]
        figure = row.figure(column)
        return _figure(row, figure) if figure else ", ".join(tag.text for tag in row.tags)

    def editable_text(self, row: CombatantRow, column: int) -> str | None:
        """Editing a number changes the sheet's, to which the conditions then apply."""
        if isinstance(figure := row.figure(column), Derived):
            return str(figure.value)
        return self.text(row, column) if figure or column < STATE else None

    def hint(self, row: CombatantRow, column: int) -> str:
        if column == NAME:
            side = tr("Party") if row.combatant.side == "party" else tr("Enemy")
            known_as = _known_as(row.combatant)
            seen = tr("The players read “{name}”", name=known_as) if known_as else ""
            lines = (f"{row.combatant.name} · {side}", seen, plain(row.combatant.notes))
            return "\n".join(filter(None, lines))
        if isinstance(figure := row.figure(column), Derived):
            return _explained(row, figure)
        if figure:
            return render(figure.hint)
        if column == HEALTH:
            return tr("Double-click to set it: 12, or 12/24 for a new maximum too.")
        return self.text(row, column)

    def paint(self, painter: QPainter, cell: QRect, row: CombatantRow, column: int) -> None:
        area = padded(cell)
        ink = "muted" if row.severity >= Severity.DOWN else "text"
        icon, state_ink = SEVERITY_LOOK[row.severity]
        if column == NAME:
            _paint_name(painter, cell, row, ink, self._badges)
        elif column == HEALTH:
            text = self.text(row, column)
            width = max(draw_text(painter, area, text, ink, theme.font(bold=True), RIGHT), px(42))
            bar = QRect(area.left(), area.center().y() - px(3), area.width() - width - px(4), px(9))
            fill_rounded(painter, bar, "border")
            if row.health > 0:
                share = min(row.health / max(row.glance[0].value, 1), 1)
                bar.setWidth(max(round(bar.width() * share), px(4)))
                fill_rounded(painter, bar, state_ink)
        elif column == STATE:
            area.setLeft(icons.draw(painter, icon, state_ink, area.left(), area) + px(5))
            draw_text(painter, area, row.state, state_ink)
        elif (figure := row.figure(column)) is None:
            draw_tags(painter, area, row.tags)
        elif isinstance(figure, Field):
            draw_text(painter, area, _figure(row, figure), ink if figure.value else "muted")
        else:
            text = self.text(row, column)
            is_changed = text != self.editable_text(row, column) and row.guard.is_rolled_against
            draw_text(painter, area, text, "warning" if is_changed else ink)


def _figure(row: CombatantRow, figure: Derived | Field) -> str:
    if isinstance(figure, Field):
        return render(figure.shown)
    return row.guard.text(figure) if figure.id == row.guard.derived_id else str(figure.value)


def _explained(row: CombatantRow, derived: Derived) -> str:
    """The sheet's formula, after whatever makes the number another for now."""
    how = tr("set by the GM") if derived.overridden else render(derived.formula)
    lines, guard = [f"{render(derived.label)}: {how}"], row.guard
    if derived.id == guard.derived_id:
        if guard.is_rolled_against and guard.value != derived.value:
            lines.insert(0, tr("Now: {sum}", sum=guard.working.sum_text()))
        if guard.note:
            lines.append(render(guard.note))
    return "\n".join(lines)


def _paint_name(
    painter: QPainter, cell: QRect, row: CombatantRow, ink: str, badges: Badges
) -> None:
    combatant, area = row.combatant, padded(cell)
    if row.is_active:
        painter.fillRect(
            cell.left(), cell.top() + 2, px(3), cell.height() - 4, theme.colour("accent")
        )
    side_icon = SIDE_ICONS[combatant.side]
    area.setLeft(icons.draw(painter, side_icon, combatant.side, area.left(), area) + px(6))
    badges.draw(painter, combatant.id, area)
    for icon, shown in (("note-text-outline", combatant.notes), ("eye-off", combatant.hidden)):
        if shown:
            icons.draw(painter, icon, "muted", area.right() - px(14), area, 14)
            area.setRight(area.right() - px(17))
    draw_text(painter, area, combatant.name, ink, theme.font(15, bold=row.is_active))


class CombatantsTable(RowsView[CombatantRow]):
    """`number_begun` hands on a digit or a sign, so that damage can be typed straight away."""

    number_begun = Signal(str)

    def __init__(self, system: AnySystem, badges: Badges) -> None:
        super().__init__(CombatantsModel(system, badges), msg("Combatants"), _ROOMY, _ROW_HEIGHT)
        self.horizontalHeader().setStretchLastSection(True)
        badges.changed.connect(self.redraw)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def fit_columns(self) -> None:
        """No figure is ever cut short. Names come next, and then the headings and the states."""
        model, room = self.rows_model, self.viewport().width()
        height = _ROW_HEIGHT if len(model.rows) <= _FEW else _CLOSE_HEIGHT
        self.verticalHeader().setDefaultSectionSize(px(height))
        plain, bold = QFontMetrics(theme.font()), QFontMetrics(theme.font(15, bold=True))
        names = sorted((row.combatant.name for row in model.rows), key=len)[-3:]
        wanted = min(max(map(bold.horizontalAdvance, names), default=0) + px(56), px(_WIDEST_NAME))

        def widest(column: int, metrics: QFontMetrics) -> int:
            texts = {model.text(row, column) for row in model.rows}
            return max(map(metrics.horizontalAdvance, texts), default=0) + px(12)

        columns = range(DEFENCE, len(model.headers) - 1)
        figures = [
            max(widest(column, plain), px(40 if column == DEFENCE else 28)) for column in columns
        ]
        left = room - sum(figures) - px(_NARROWEST_TAGS)
        is_roomy = left - px(sum(_ROOMY[1:])) >= min(wanted, px(150))
        least, health, state = map(px, _ROOMY if is_roomy else _TIGHT)
        health = max(health, widest(HEALTH, bold) + px(24))
        spare = left - health - state - min(wanted, px(170))
        for place, column in enumerate(columns):
            title = QFontMetrics(theme.font(12)).horizontalAdvance(render(model.headers[column]))
            if 0 < (lacking := title + px(16) - figures[place]) <= spare:
                figures[place] += lacking
                spare -= lacking
        name = max(least, min(wanted, room - sum(figures) - health - state - px(_NARROWEST_TAGS)))
        for column, width in enumerate((name, health, state, *figures)):
            self.horizontalHeader().resizeSection(column, width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and event.text() in "0123456789+-":
            self.number_begun.emit(event.text())
        else:
            super().keyPressEvent(event)
