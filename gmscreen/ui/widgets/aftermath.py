"""A battle's aftermath, for the GM to roll, change and approve."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from gmscreen.campaign.battles import battles, settling, war_maps
from gmscreen.rules.chronicle.battle import aftermath, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Reckoning
from gmscreen.rules.chronicle.houses import points
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, UserError, labelled, msg, nmsg, pmsg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import Flow, boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

_GLORY, _CAPTIVE = msg("Glory"), msg("Ransom, in points of Wealth")
_ADVICE = msg("Nothing changes in the houses until you approve it.")


class AftermathPage(QWidget):
    """Its boxes are by the id of a unit, a leader or a roll, and save as soon as they change."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._campaign, self._battle_id = session, session.campaign, ""
        self._shape: object = None
        self.faces: dict[str, NumberBox] = {}
        self.fates: dict[str, Chooser] = {}
        self.glory: dict[str, NumberBox] = {}
        self.captives: dict[str, QCheckBox] = {}
        self.ransoms: dict[str, NumberBox] = {}
        self.totals: dict[str, NumberBox] = {}
        self.headline, self.advice = ShortLabel(role="title"), label(role="muted", wrap=True)
        self.domain = Chooser(msg("Domain taken"), characters=18)
        self.is_kept = QCheckBox(caption(msg("The victor keeps it")))
        self.stands = QCheckBox(caption(msg("Its stronghold still stands")))
        self.roll = button(msg("Roll for the survivors"), self.roll_all, icon="dice-multiple")
        self.approve = button(msg("Approve"), self.approve_all, "primary", "check")
        self._members, self._rolls, self._houses = column(gap=6), Flow(gap=12), column(gap=2)
        self._conquest = boxed(
            Flow(label(msg("Domain taken"), "muted"), self.domain, self.is_kept, self.stands)
        )
        self._page = boxed(
            column(self._members, self._conquest, boxed(self._rolls), self._houses, 1)
        )
        footer = row((self.advice, 1), self.roll, self.approve)
        self.setLayout(column(self.headline, (scrolling(self._page), 1), footer))
        self.domain.chosen.connect(lambda key: self._amend(**settling.conquest(key)))
        self.is_kept.clicked.connect(lambda on: self._amend(is_kept=on))
        self.stands.clicked.connect(lambda on: self._amend(stronghold_stands=on))
        self.setFocusProxy(self.roll)

    def roll_all(self) -> None:
        battle_id = self._battle_id
        self._session.roll(lambda c, dice: settling.roll(c, dice, battle_id))

    def approve_all(self) -> None:
        battle_id = self._battle_id
        self._session.roll(lambda c, dice: settling.approve(c, dice, battle_id))

    def show_battle(self, battle_id: str) -> None:
        self._battle_id = battle_id
        try:
            fray = battles.fray_of(self._campaign, battle_id)
        except UserError:
            return
        now = fray.now
        reckoning, is_open = now.reckoning, now.step == "over" and not now.is_settled
        self.headline.show_text(render(war_maps.news(fray)))
        advice = msg("This battle has already gone into the houses.") if now.is_settled else _ADVICE
        self.advice.setText(
            render(advice if now.step == "over" else msg("The battle is not over yet."))
        )
        self.roll.setText(
            caption(msg("Roll again") if reckoning else msg("Roll for the survivors"))
        )
        set_role(self.roll, "" if reckoning else "primary")
        self.roll.setVisible(is_open)
        self.approve.setVisible(is_open and reckoning is not None)
        self.setFocusProxy(self.approve if reckoning else self.roll)
        states = [(p.condition, p.now.marks, p.now.gone) for p in fray.pieces.values()]
        shape = fray.battle, states, now.winner, now.step, reckoning is None, now.is_settled
        if shape != self._shape:
            self._shape = shape
            self._lay_members_out(fray)
        if reckoning:
            self._show_members(fray, reckoning)
        self._show_houses(fray, reckoning if is_open else None)

    def _amend(self, **changes: object) -> None:
        battle_id = self._battle_id
        if not self._session.roll(lambda c, dice: settling.amend(c, dice, battle_id, **changes)):
            self.show_battle(battle_id)

    def _setter(self, field: str, key: str) -> Callable[[int | str], None]:
        return lambda value: self._amend(**{field: {key: int(value)}})

    def _number(self, name: Text, field: str, key: str) -> NumberBox:
        box = NumberBox(name, 0, 99)
        box.valueChanged.connect(self._setter(field, key))
        return box

    def _lay_members_out(self, fray: Fray) -> None:
        clear(self._members)
        for boxes in (self.faces, self.fates, self.glory, self.captives, self.ransoms):
            boxes.clear()
        veterans, is_rolled = aftermath.veterans(fray), fray.now.reckoning is not None
        captives = aftermath.may_be_captive(fray)
        for key, side in fray.sides.items() if fray.now.step == "over" else ():
            lines = [self._unit(p, is_rolled) for p in veterans if p.side == key]
            people = (p for p in fray.people.values() if p.side == key and is_rolled)
            lines += [
                self._leader(p, p in captives)
                for p in people
                if p.leader.character or p in captives
            ]
            grid = QGridLayout()
            grid.setVerticalSpacing(px(2))
            for place, (share, least) in enumerate(((1, 0), (0, 200), (0, 54), (0, 190))):
                grid.setColumnStretch(place, share)
                grid.setColumnMinimumWidth(place, px(least))
            for number, cells in enumerate(lines):
                for place, cell in enumerate(cells):
                    grid.addWidget(cell, number, place)
            table = boxed(column(label(side.name, "heading", wrap=True), grid, gap=2))
            self._members.addWidget(table)
            for box in (
                *table.findChildren(NumberBox),
                *table.findChildren(Chooser),
                *table.findChildren(QCheckBox),
            ):
                box.setEnabled(not fray.now.is_settled)

    def _unit(self, piece: Piece, is_rolled: bool) -> list[QWidget]:
        now, training = piece.now, piece.profile.unit.training
        state: list[Text] = [
            tables.GONE["merged"] if now.gone == "merged" else tables.CONDITIONS[piece.condition]
        ]
        state += [nmsg("{n} mark", "{n} marks", now.marks)] * bool(now.marks)
        name = msg("{name} ({detail})", name=piece.name, detail=piece.profile.training)
        cells: list[QWidget] = [ShortLabel(name), label(" · ".join(map(render, state)), "muted")]
        if not is_rolled:
            return cells
        levels = (*range(2, -aftermath.level_of(training) - 1, -1), aftermath.LOST)
        fates = (Choice(str(n), aftermath.fate_text(training, n)) for n in levels)
        self.fates[piece.id] = Chooser(labelled(piece.name, msg("Training")), fates, 14)
        self.fates[piece.id].chosen.connect(self._setter("ruled", piece.id))
        if now.gone != "merged":
            self.faces[piece.id] = self._number(labelled(piece.name, "1d6"), "faces", piece.id)
        return [*cells, self.faces.get(piece.id) or QLabel(), self.fates[piece.id]]

    def _leader(self, person: Person, may_be_captive: bool) -> list[QWidget]:
        key = person.id
        name = ShortLabel(
            msg("{name} ({detail})", name=person.name, detail=tables.ROLES[person.role])
        )
        cells: list[QWidget] = [name, QLabel(), QLabel()]
        if person.leader.character:
            self.glory[key] = self._number(labelled(person.name, _GLORY), "glory", key)
            cells[1:] = boxed(row(1, label(_GLORY, "muted"))), self.glory[key]
        if not may_be_captive:
            return cells
        self.captives[key] = QCheckBox(caption(pmsg("battle", "Ransom")))
        self.captives[key].clicked.connect(partial(self._capture, key, aftermath.ransom(person)))
        self.ransoms[key] = self._number(labelled(person.name, _CAPTIVE), "ransoms", key)
        return [*cells, boxed(row(self.captives[key], self.ransoms[key], 1))]

    def _capture(self, key: str, ransom: int, *_: object) -> None:
        self._amend(ransoms={key: ransom * self.captives[key].isChecked()})

    def _show_members(self, fray: Fray, reckoning: Reckoning) -> None:
        for key, box in self.faces.items():
            box.show_value(reckoning.faces.get(key, 1), aftermath.FACES[0], aftermath.FACES[-1])
        for key, chooser in self.fates.items():
            levels = aftermath.levels_of(fray.pieces[key], reckoning)
            chooser.show_choice(str(aftermath.LOST if levels is None else levels))
        for boxes, amounts in ((self.glory, reckoning.glory), (self.ransoms, reckoning.ransoms)):
            for key, box in boxes.items():
                box.show_value(amounts.get(key, 0), 0, 99)
        for key, tick in self.captives.items():
            tick.setChecked(bool(reckoning.ransoms.get(key)))
            self.ransoms[key].setVisible(tick.isChecked())

    def _show_houses(self, fray: Fray, reckoning: Reckoning | None) -> None:
        clear(self._houses)
        domains = settling.conquests(self._campaign, fray) if reckoning else []
        found = settling.preview(self._campaign, fray) if reckoning else settling.Settlement({}, [])
        self._conquest.setVisible(bool(domains))
        if [each.key for each in found.rolls] != list(self.totals):
            clear(self._rolls)
            self.totals = {r.key: self._number(r.label, "totals", r.key) for r in found.rolls}
            for each in found.rolls:
                name = msg("{name} ({detail})", name=each.label, detail=each.expression.notation())
                self._rolls.addWidget(
                    boxed(row(label(name, "muted"), self.totals[each.key], gap=4))
                )
        for each in found.rolls:
            self.totals[each.key].show_value(each.roll.total, 0, 99)
        if reckoning:
            self.domain.offer(
                (Choice("", msg("No domain")), *domains),
                f"{reckoning.conquered} {reckoning.domain}",
            )
            for tick, is_on in (
                (self.is_kept, reckoning.is_kept),
                (self.stands, reckoning.stronghold_stands),
            ):
                tick.setChecked(is_on)
                tick.setEnabled(bool(self.domain.choice))
        for ledger in found.ledgers.values():
            self._houses.addWidget(label(ledger.house.name, "heading", wrap=True))
            for entry in ledger.entries:
                shift = points.shift_text(entry.shift)
                told = (
                    msg("{what} · {note}", what=entry.text, note=shift)
                    if entry.shift
                    else entry.text
                )
                self._houses.addWidget(label(told, wrap=True))
            for warning in ledger.warnings:
                self._houses.addWidget(label(warning, "warning", wrap=True))
