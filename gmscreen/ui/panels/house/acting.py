"""The month's action: a choice of five, each with its small form."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox

from gmscreen.campaign.houses import accounts, armies
from gmscreen.campaign.stewardship import house_actions, months
from gmscreen.model.house import House, followed
from gmscreen.model.records import TOURNEY, UNIT
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.profile import name_of_unit
from gmscreen.rules.chronicle.houses import actions, holdings, points
from gmscreen.rules.chronicle.tourney.state import CONTESTS, Contest
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg, nmsg, render
from gmscreen.ui.panels.house.page import HousePart
from gmscreen.ui.panels.house.picker import HoldingPicker
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, caption, label, set_role
from gmscreen.ui.widgets.text import ShortLabel


def _named(keys: Iterable[str]) -> list[Choice]:
    return [Choice(key, points.name_of(key)) for key in keys]


class _Exchange(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.given = Chooser(msg("Resource given up"), _named(actions.exchanges()))
        self.given.show_choice(tables.WEALTH)
        self.gained = Chooser(msg("Resource gained"), characters=8)
        self.points = NumberBox(msg("Points gained"), 1, 999, 1)
        self.go = button(msg("Exchange"), self._go)
        self.outlook = ShortLabel(role="muted")
        inputs = row(self.given, label("→"), self.points, self.gained, 1, self.go)
        self.setLayout(column(inputs, self.outlook, gap=2))
        for change in (self.given.chosen, self.gained.chosen, self.points.valueChanged):
            change.connect(self.refresh)

    def show_house(self, house: House) -> None:
        house, given = followed(house, self.campaign.calendar.now), self.given.choice
        self.gained.offer(_named(actions.exchanges()[given]))
        shift = actions.exchange(house, given, self.gained.choice, self.points.value())
        free = holdings.free(house, accounts.books_of(self.campaign, house))[given]
        rate = f"{actions.rate(house, given, self.gained.choice)}:1"
        pace = msg("{rate}, rushed", rate=rate) if actions.is_rushed(house) else rate
        text = msg(
            "{change}, at {rate}. Free: {free}.",
            change=points.shift_text(shift),
            rate=pace,
            free=max(free, 0),
        )
        self.outlook.show_text(text)
        set_role(self.outlook, "warning" if -shift[given] > free else "muted")

    def _go(self) -> None:
        self.points.interpretText()
        self.run(house_actions.exchange, self.given.choice, self.gained.choice, self.points.value())


class _Retraining(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.unit, self.type = (
            Chooser(msg("Unit"), characters=10),
            Chooser(msg("Type"), characters=10),
        )
        self.go = button(msg("Change"), self._go)
        self.outlook = ShortLabel(role="muted")
        inputs = row((self.unit, 1), label("→"), (self.type, 1), self.go)
        self.setLayout(column(inputs, self.outlook, gap=2))
        for chooser in (self.unit, self.type):
            chooser.chosen.connect(self.refresh)

    def show_house(self, house: House) -> None:
        self.unit.offer(
            Choice(u.id, name_of_unit(u)) for u in armies.units_of(self.campaign, house.id)
        )
        unit = self.campaign.get(UNIT, self.unit.choice)
        others = (key for key in tables.unit_types() if unit and key not in unit.types)
        self.type.offer(Choice(key, tables.type_name(key)) for key in others)
        self.go.setEnabled(unit is not None)
        text: Text = msg("The house has no units.")
        if unit:
            extra = house_actions.extra_cost(
                unit, self.type.choice, self.campaign.settings.unit_costs
            )["power"]
            text = msg("It takes {n} more Power.", n=extra)
            text = msg("It is cheaper, and {n} Power is lost.", n=-extra) if extra < 0 else text
        self.outlook.show_text(text)

    def _go(self) -> None:
        self.session.run(
            partial(house_actions.retrain, unit_id=self.unit.choice, unit_type=self.type.choice)
        )


class _Project(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.go = button(
            msg("Begin"), lambda: self.roll(house_actions.begin_project, self.picker.holding)
        )
        self.picker = HoldingPicker(session, self.go, as_a_project=True)
        self.setLayout(column(self.picker))

    def show_house(self, house: House) -> None:
        self.picker.show_house(house)


class _War(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.go = button(msg("Go to war"), partial(self.run, house_actions.wage_war))
        self.march = button(msg("March to battle"), session.actions["march"].trigger)
        self.after = button(msg("After a battle…"), session.actions["after_battle"].trigger)
        advice = ShortLabel(
            msg("It covers all the month's battles. Defending takes no action."), "muted"
        )
        self.setLayout(column(row(self.go, self.march, self.after, 1), advice, gap=2))

    def show_house(self, house: House) -> None:
        taken = followed(house, self.campaign.calendar.now).turn.actions
        self.go.setEnabled(actions.WAR not in taken)


class _Tournament(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        sizes = (Choice(key, each.name) for key, each in actions.tournaments().items())
        self.scale = Chooser(msg("Size"), sizes)
        self.contests = {cast(Contest, c.id): QCheckBox(caption(c.label)) for c in CONTESTS}
        self.contests["joust"].setChecked(True)
        self.go = button(msg("Host it"), self._go)
        self.outlook = ShortLabel(role="muted")
        self.setLayout(
            column(row(self.scale, *self.contests.values(), 1, self.go), self.outlook, gap=2)
        )
        for change in (self.scale.chosen, *(box.clicked for box in self.contests.values())):
            change.connect(self.refresh)

    def show_house(self, house: House) -> None:
        size = actions.tournaments()[self.scale.choice]
        cost = size.wealth + len(self._chosen)
        free = holdings.free(house, accounts.books_of(self.campaign, house))["wealth"]
        text = msg(
            "Wealth −{cost} (free: {free}), Influence +{dice}, {rounds} rounds of jousting.",
            cost=cost,
            dice=f"1d6+{size.influence}".removesuffix("+0"),
            rounds=size.rounds,
            free=max(free, 0),
        )
        self.outlook.show_text(text)
        set_role(self.outlook, "warning" if cost > free else "muted")

    @property
    def _chosen(self) -> list[Contest]:
        return [key for key, box in self.contests.items() if box.isChecked()]

    def _go(self) -> None:
        self.roll(house_actions.host_tournament, self.scale.choice, self._chosen)


class ActionCard(HousePart):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.exchange, self.retraining = _Exchange(session), _Retraining(session)
        self.project, self.war = _Project(session), _War(session)
        self.tournament = _Tournament(session)
        self._forms: dict[str, HousePart] = {
            actions.EXCHANGE: self.exchange,
            actions.RETRAIN: self.retraining,
            actions.PROJECT: self.project,
            actions.WAR: self.war,
            actions.TOURNAMENT: self.tournament,
        }
        self.action = Chooser(msg("Action"), (Choice(*each) for each in actions.NAMES.items()))
        self.taken, self.projects = ShortLabel(role="muted"), label(role="muted", wrap=True)
        self.to_tourney = button(msg("Open its tourney"), self._open_tourney, "flat")
        self.title = ShortLabel(role="heading")
        top, foot = row((self.title, 1), self.action), row((self.taken, 1), self.to_tourney)
        self.setLayout(column(top, *self._forms.values(), foot, self.projects, gap=4))
        self.action.chosen.connect(self.refresh)

    def show_house(self, house: House) -> None:
        for key, form in self._forms.items():
            form.setVisible(key == self.action.choice)
        self._forms[self.action.choice].show_house(house)
        calendar = self.campaign.calendar
        acting = followed(house, calendar.now)
        # A house that is behind the calendar acts in the month of its last fortune.
        month = months.month_text(calendar, acting.turn.at or 0)
        self.title.show_text(msg("Action of {month}", month=month))
        names = tuple(actions.NAMES.get(each, each) for each in dict.fromkeys(acting.turn.actions))
        self.taken.show_text(labelled(msg("Taken this month"), names) if names else "")
        set_role(
            self.taken, "warning" if actions.objection(acting, self.action.choice) else "muted"
        )
        self.to_tourney.setVisible(self.action.choice == actions.TOURNAMENT and bool(self._tourney))
        catalogue = accounts.catalogue_of(self.campaign)
        projects = tuple(
            msg(
                "{name} ({detail})",
                name=holdings.name(h, catalogue),
                detail=nmsg("{n} month to go", "{n} months to go", h.months),
            )
            for h in house.holdings
            if h.months
        )
        self.projects.setText(render(labelled(msg("Projects"), projects)))
        self.projects.setVisible(bool(projects))

    @property
    def _tourney(self) -> str:
        """The id of the last tourney that the house has hosted."""
        house = self.open_house.house
        hosted = [
            t.id
            for t in self.campaign.all(TOURNEY).values()
            if house and t.host == house.id and not t.in_bin
        ]
        return hosted[-1] if hosted else ""

    def _open_tourney(self) -> None:
        self.session.open_record((TOURNEY, self._tourney))
