"""What the GM can do to a unit or a character besides giving orders, as a menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from PySide6.QtWidgets import QMenu

from gmscreen.campaign.battles import heroes, play
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.records import CHARACTER
from gmscreen.rules.chronicle.battle import deeds, tables
from gmscreen.rules.chronicle.battle.characters import DEEDS, Deed
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.text import Text, msg, pmsg
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.plain import caption

# An operation that is also told whether the GM insists.
Act: TypeAlias = Callable[[Campaign, Dice, bool], Done]
_MOST_MARKS = 5


class Hand:
    def __init__(self, session: Session, fray: Fray, run: Callable[[Act], object]) -> None:
        self._session, self._fray, self._run, self._key = session, fray, run, fray.battle.id

    def fill(self, menu: QMenu, who: Piece | Person) -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        menu.addAction(caption(who.name)).setEnabled(False)
        if isinstance(who, Piece):
            self._of_a_unit(menu, who)
        else:
            self._of_a_person(menu, who)
        if self._fray.where(who):
            self._add(
                menu,
                msg("Take off the field"),
                lambda c, *_: play.place(c, self._key, {who.id: None}),
            )

    def _add(self, menu: QMenu, text: Text, act: Act, is_on: bool | None = None) -> None:
        action = menu.addAction(caption(text), partial(self._run, act))
        action.setCheckable(is_on is not None)
        action.setChecked(bool(is_on))

    def _of_a_person(self, menu: QMenu, person: Person) -> None:
        if person.in_person:
            subject = Subject(CHARACTER, person.leader.character)
            menu.addAction(caption(msg("Sheet")), partial(self._session.show_sheet, subject))
        units = menu.addMenu(caption(DEEDS["attach"]))
        for piece in (each for each in self._fray.armies[person.side] if each.is_in_play):
            deed = Deed("attach", person.id, piece.id)
            self._add(units, piece.name, partial(self._act, deed), person.now.attached == piece.id)

    def _act(self, deed: Deed, campaign: Campaign, dice: Dice, force: bool) -> Done:
        return heroes.act(campaign, dice, self._key, deed._replace(force=force))

    def _of_a_unit(self, menu: QMenu, piece: Piece) -> None:
        fray, key, now = self._fray, self._key, piece.now

        def choices(
            name: Text, field: str, value: object, pairs: Iterable[tuple[object, Text]]
        ) -> None:
            inner = menu.addMenu(caption(name))
            for each, text in pairs:
                self._add(
                    inner, text, partial(self._adjust, piece.id, {field: each}), each == value
                )

        if not fray.has_map:
            self._near(menu.addMenu(caption(msg("Next to"))), piece)
            choices(
                pmsg("battle", "Land"),
                "land",
                now.land or "plains",
                ((k, t.name) for k, t in tables.LANDS.items()),
            )
            features = ((k, t.name) for k, t in tables.FEATURES.items())
            choices(msg("Terrain"), "feature", now.feature, [("", "–"), *features])
            works = ((w.id, deeds.work_name(fray, w.id)) for w in fray.battle.field.works)
            choices(msg("Fortification"), "work", now.work, [("", "–"), *works])
        if deeds.is_waiting(piece):
            self._add(
                menu, msg("Its trigger has come"), lambda c, d, _: play.signal(c, d, key, piece.id)
            )
        if now.is_hidden:
            self._add(menu, msg("Reveal it"), partial(self._adjust, piece.id, {"is_hidden": False}))
        else:
            self._add(
                menu, msg("Try to hide it"), lambda c, d, f: play.hide(c, d, key, piece.id, force=f)
            )
        if not now.dug_in:
            self._add(menu, msg("Dig in"), lambda c, *_: play.dig_in(c, key, piece.id))
        menu.addSeparator()
        choices(
            msg("Health"),
            "health",
            piece.health,
            ((n, str(n)) for n in range(piece.profile.health, -1, -1)),
        )
        choices(msg("State"), "state", now.state, tables.STATES.items())
        choices(
            pmsg("unit", "Marks"), "marks", now.marks, ((n, str(n)) for n in range(_MOST_MARKS + 1))
        )
        if fray.battle.facing and fray.has_map:
            choices(msg("Facing"), "facing", now.facing, enumerate(tables.FACINGS))
        if fray.battle.formations:
            choices(
                msg("Formation"),
                "formation",
                now.formation,
                ((k, f.name) for k, f in tables.FORMATIONS.items()),
            )

    def _adjust(
        self, unit: str, changes: dict[str, object], campaign: Campaign, *_: object
    ) -> Done:
        return play.adjust(campaign, self._key, unit, **changes)

    def _near(self, menu: QMenu, piece: Piece) -> None:
        near = set(piece.now.near)
        others = (p for p in self._fray.pieces.values() if p.is_in_play and p is not piece)
        for other in sorted(others, key=lambda p: p.side == piece.side):
            act = partial(self._set_near, piece.id, tuple(sorted(near ^ {other.id})))
            self._add(menu, other.name, act, other.id in near)

    def _set_near(self, unit: str, others: tuple[str, ...], campaign: Campaign, *_: object) -> Done:
        return play.set_near(campaign, self._key, unit, others)
