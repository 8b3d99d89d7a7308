"""One side of a battle as it is prepared: its houses, its leaders, and the units that march."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from gmscreen.campaign.battles import battles
from gmscreen.campaign.characters import library
from gmscreen.campaign.houses import armies, families, houses
from gmscreen.drawing.battle import paint_host
from gmscreen.model.war_map import Host, Token, WarMap
from gmscreen.rules.chronicle.army.profile import name_of_unit
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import mustering, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import GAME, Battle, Leader, Role, Troop
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg, nmsg, pmsg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.battle.forces import Force, Forces
from gmscreen.ui.panels.battle.page import BattlePage
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox
from gmscreen.ui.widgets.layouts import clear, column, row
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

_NAMELESS = "+"
_BANNERS = "*"
_KIN = "kin:"


class Crest(QWidget):
    def __init__(self, side: int = 30) -> None:
        super().__init__()
        self._host: Host | None = None
        self.setFixedSize(px(side), px(side))

    def show_host(self, host: Host | None) -> None:
        if host != self._host:
            self._host = host
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._host:
            with QPainter(self) as painter:
                paint_host(painter, self._host, QRectF(self.rect()))


class _LeaderRow(QWidget):
    """One who is no character of the library has a name, a Warfare and a Command to type."""

    def __init__(
        self, leader: Leader, change: Callable[[Callable[[Battle], Battle]], bool]
    ) -> None:
        super().__init__()
        self._id, self._change, self._status = leader.id, change, 0
        self.role = Chooser(
            pmsg("battle", "Role"), (Choice(*each) for each in tables.ROLES.items())
        )
        self.name = ShortLabel() if leader.character else LineEdit(msg("Name"))
        self.remove = icon_button("close", msg("Take them out of the battle"), self._remove, "flat")
        self.ranks: list[NumberBox] = []
        line = row(self.role, (self.name, 1), gap=4)
        if isinstance(self.name, LineEdit):
            self.name.finished.connect(lambda name: self._edit(lambda: {"name": clean_name(name)}))
            self.ranks = [
                NumberBox(msg("Warfare"), 1, 10, 3, 42),
                NumberBox(msg("Command"), 0, 10, 0, 42),
            ]
        for box in self.ranks:
            line.addWidget(label(box.accessibleName(), "muted"))
            line.addWidget(box)
            box.valueChanged.connect(self._set_ranks)
        line.addWidget(self.remove)
        self.setLayout(line)
        self.role.chosen.connect(
            lambda role: change(lambda b: mustering.with_role(b, self._id, role))
        )

    def show_leader(self, fray: Fray) -> None:
        person = fray.people[self._id]
        self.role.show_choice(person.leader.role)
        warfare, self._status = person.sheet.rank("warfare"), person.sheet.rank("status")
        command = person.sheet.specialties.get("warfare", {}).get("command", 0)
        for box, value in zip(self.ranks, (warfare, command), strict=False):
            box.show_value(value, box.minimum(), box.maximum())
        if isinstance(self.name, LineEdit):
            self.name.show_text(person.name)
        else:
            detail = f"{tr('Warfare')} {warfare}"
            self.name.show_text(msg("{name} ({detail})", name=person.name, detail=detail))

    def _set_ranks(self) -> None:
        sheet = mustering.plain_sheet(*(box.value() for box in self.ranks))
        sheet = sheet.evolve(abilities=sheet.abilities | {"status": self._status})
        self._edit(lambda: {"sheet": sheet})

    def _edit(self, changes: Callable[[], dict[str, object]]) -> None:
        def edited(battle: Battle) -> Battle:
            people = (p.evolve(**changes()) if p.id == self._id else p for p in battle.leaders)
            return battle.evolve(leaders=tuple(people))

        self._change(edited)

    def _remove(self) -> None:
        self._change(lambda battle: mustering.without(battle, self._id))


class SideCard(BattlePage):
    def __init__(self, session: Session, side: str) -> None:
        super().__init__(session)
        self._side = side
        self._lines: dict[str, tuple[Unit, int]] = {}
        self.crest, self.name = Crest(), LineEdit(msg("Name"))
        set_role(self.name, "title")
        self.flags = {
            "defends": QCheckBox(caption(msg("Defends"))),
            "is_players": QCheckBox(caption(msg("The players' side"))),
        }
        self.remove = icon_button(
            "close", msg("Take the side out of the battle"), self._remove, "flat"
        )
        self.ally = Chooser(msg("Add an ally…"), characters=10)
        self.leader = Chooser(msg("Add a leader or a hero…"), characters=10)
        self.leaders: dict[str, _LeaderRow] = {}
        self._leader_rows = column(gap=2)
        self.units, self.count = Forces(msg("Units")), ShortLabel(role="muted")
        self.units.empty_text = msg("No units. Add a house, or paste a list.")
        self.gear = button(msg("Engines and gear"), None, icon="cog")
        self._menu = QMenu(self.gear)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.gear.setMenu(self._menu)
        layout = column(
            row(self.crest, (self.name, 1), self.remove),
            row(*self.flags.values(), 1),
            self._leader_rows,
            row((self.leader, 1), (self.ally, 1)),
            (self.units, 1),
            row((self.count, 1), self.gear),
            gap=4,
        )
        layout.setContentsMargins(*[px(8)] * 4)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        set_role(self, "card")
        self.name.finished.connect(self._rename)
        for key, box in self.flags.items():
            box.clicked.connect(partial(self._set_flag, key))
        self.ally.chosen.connect(self._add_ally)
        self.leader.chosen.connect(self._add_leader)
        self.units.ticked.connect(self._toggle)
        self.units.picked.connect(self._enable)
        space = QShortcut(Qt.Key.Key_Space, self.units, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._toggle_selected)

    def show_battle(self, fray: Fray, war_map: WarMap) -> None:
        self.fray, side = fray, fray.sides[self._side]
        host = war_map.hosts[list(fray.sides).index(side.id)]
        self.crest.show_host(host)
        self.name.show_text(side.name)
        for key, box in self.flags.items():
            box.setChecked(getattr(side, key))
        people = [each for each in fray.battle.leaders if each.side == side.id]
        if [(p.id, not p.character) for p in people] != [
            (key, bool(each.ranks)) for key, each in self.leaders.items()
        ]:
            clear(self._leader_rows)
            self.leaders = {each.id: _LeaderRow(each, self.change) for each in people}
            for line in self.leaders.values():
                self._leader_rows.addWidget(line)
        for line in self.leaders.values():
            line.show_leader(fray)
        self._offer_people_and_houses()
        self.units.show_rows(self._rows(war_map, host))
        self.count.show_text(nmsg("{n} unit marches", "{n} units march", len(fray.armies[side.id])))
        self._enable()

    def _offer_people_and_houses(self) -> None:
        campaign, battle = self.campaign, self.fray.battle
        own = [houses.present(campaign, key) for key in self.fray.sides[self._side].houses]
        members = {key for house in own if house for key in house.members}
        here = {each.character for each in battle.leaders if each.in_person}
        found = library.search(campaign, library.Filter(system=GAME))
        able = (each for each in found if not each.is_dead and each.id not in here)
        people = (Choice(p.id, p.name) for p in sorted(able, key=lambda p: p.id not in members))
        first = (
            Choice("", msg("Add a leader or a hero…")),
            Choice(_NAMELESS, msg("Someone with no sheet")),
        )
        named = {each.name for each in battle.leaders}
        kin = (
            Choice(_KIN + each.id, each.name)
            for house in filter(None, own)
            for each in families.family_of(campaign, house).people
            if battles.can_lead(campaign, each) and each.name not in named
        )
        self.leader.offer((*first, *people, *kin), "")
        free = [
            h for h in houses.houses(campaign) if all(h.id not in s.houses for s in battle.sides)
        ]
        sworn = [Choice(_BANNERS, msg("All its banner houses"))] * bool(self._banners())
        self.ally.offer(
            (Choice("", msg("Add an ally…")), *sworn, *(Choice(h.id, h.name) for h in free)), ""
        )

    def _banners(self) -> list[str]:
        own, sides = self.fray.sides[self._side].houses, self.fray.sides.values()
        sworn = (each.id for each in houses.houses(self.campaign) if each.liege in own)
        return [key for key in sworn if all(key not in side.houses for side in sides)]

    def _rows(self, war_map: WarMap, host: Host) -> list[Force]:
        """A row for each unit of its houses' rosters, marching or not, and for each of no house."""
        fray, campaign = self.fray, self.campaign
        own = (key for key in fray.sides[self._side].houses if houses.present(campaign, key))
        lines = (line for key in own for line in armies.units_of(campaign, key))
        self._lines = {f"{u.id}:{n}": (u, n) for u in lines for n in range(u.count)}
        rows = {
            key: Force(
                key, Token("", name_of_unit(u), host.side, u.types[0]), msg("stays at home"), False
            )
            for key, (u, _) in self._lines.items()
        }
        for troop, token in zip(fray.battle.troops, war_map.tokens, strict=True):
            if troop.side == self._side:
                names = tables.ENGINES | tables.GEAR
                gear = tuple(names[k].name for k in (*troop.engines, *troop.gear) if k in names)
                rows[_key(troop)] = Force(_key(troop), token, render(gear) or token.status, True)
        return list(rows.values())

    @property
    def _troop(self) -> Troop | None:
        picked = self.units.selected_keys()[:1]
        return next((each for each in self.fray.battle.troops if _key(each) in picked), None)

    def _enable(self) -> None:
        self.gear.setEnabled(self._troop is not None)

    def _toggle_selected(self) -> None:
        for key in self.units.selected_keys():
            self._toggle(key)

    def _toggle(self, key: str) -> None:
        if troop := next((each for each in self.fray.battle.troops if _key(each) == key), None):
            self.change(lambda battle: mustering.without(battle, troop.id))
            return
        line, place = self._lines[key]

        def with_it(battle: Battle) -> Battle:
            whole = mustering.with_units(battle, self._side, [line]).troops
            (new,) = (each for each in whole if (each.line, each.place) == (line.id, place))
            number = whole[len(battle.troops)].id
            return battle.evolve(troops=(*battle.troops, new.evolve(id=number)))

        self.change(with_it)

    def _fill_menu(self) -> None:
        self._menu.clear()
        if (troop := self._troop) is None:
            return

        def entry(menu: QMenu, text: Text, engines: list[str], gear: list[str]) -> None:
            equip = partial(battles.with_equipment, troop_id=troop.id, engines=engines, gear=gear)
            menu.addAction(caption(text), lambda: self.change(equip))

        engines, gear = list(troop.engines), list(troop.gear)
        for key, engine in tables.ENGINES.items():
            entry(self._menu, _priced(engine.name, engine.wealth), [*engines, key], gear)
        self._menu.addSeparator()
        for key, each in tables.GEAR.items():
            if key not in gear:
                entry(
                    self._menu, _priced(each.name, each.wealth, each.lands), engines, [*gear, key]
                )
        self._menu.addSeparator()
        for place, key in enumerate(engines):
            if key in tables.ENGINES:
                text = labelled(msg("Remove"), tables.ENGINES[key].name)
                entry(self._menu, text, engines[:place] + engines[place + 1 :], gear)
        for key in (each for each in gear if each in tables.GEAR):
            text = labelled(msg("Remove"), tables.GEAR[key].name)
            entry(self._menu, text, engines, [each for each in gear if each != key])

    def _rename(self, name: str) -> None:
        self.change(lambda b: battles.with_side_changed(b, self._side, name=clean_name(name)))

    def _set_flag(self, key: str) -> None:
        is_on = self.flags[key].isChecked()
        self.change(lambda battle: battles.with_side_changed(battle, self._side, **{key: is_on}))

    def _remove(self) -> None:
        self.change(lambda battle: mustering.without(battle, self._side))

    def _add_ally(self, key: str) -> None:
        def with_allies(battle: Battle) -> Battle:
            for house in self._banners() if key == _BANNERS else [key]:
                battle = battles.with_house(self.campaign, battle, house, self._side)
            return battle

        if key:
            self.change(with_allies)

    def _add_leader(self, key: str) -> None:
        """The first character takes command, and those who follow come as heroes."""
        chief = self.fray.commander(self._side)
        if key == _NAMELESS:
            role: Role = "sub_commander" if chief else "commander"
            name, sheet = render(tables.ROLES[role]), mustering.plain_sheet()
            self.change(lambda b: mustering.with_leader(b, self._side, name, role, sheet))
        elif key.startswith(_KIN):
            role, key = "sub_commander" if chief else "commander", key.removeprefix(_KIN)
            self.change(lambda b: battles.with_relative(self.campaign, b, self._side, key, role))
        elif key:
            role = "hero" if chief and chief.leader.character else "commander"
            self.change(lambda b: battles.with_character(self.campaign, b, self._side, key, role))


def _key(troop: Troop) -> str:
    return f"{troop.line}:{troop.place}" if troop.line else troop.id


def _priced(name: Text, wealth: float, lands: int = 0) -> Text:
    cost = labelled(msg("Wealth"), "½" if wealth == 0.5 else f"{wealth:g}")
    cost = labelled(resources()["lands"], lands) if lands else cost
    return msg("{name} ({detail})", name=name, detail=cost)
