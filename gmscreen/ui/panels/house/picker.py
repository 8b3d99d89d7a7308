"""Choosing a holding to invest in, with its price and the rules that it would break."""

from collections.abc import Mapping

from gmscreen.campaign.houses import accounts
from gmscreen.model.house import House
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses import actions, holdings, legality, points
from gmscreen.rules.chronicle.houses.catalogue import ARTISAN, CRAFTS, GROUPS, RECRUITS, Catalogue
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg, render
from gmscreen.ui.panels.house.page import HousePart
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import Item, column, row
from gmscreen.ui.widgets.text import ShortLabel


def domain_choices(house: House, catalogue: Catalogue) -> list[Choice]:
    domains = holdings.of_group(house, catalogue, "terrain")
    return [Choice(str(each.id), holdings.domain_name(house, each, catalogue)) for each in domains]


def _first_terrain(house: House, catalogue: Catalogue) -> str:
    """One that its realm has, so that the form does not open on a warning."""
    terrains = (each for each in catalogue.values() if each.group == "terrain")
    return next((t.id for t in terrains if house.realm in t.realms or not t.realms), "")


class HoldingPicker(HousePart):
    """Units and banner houses are on offer only `as_a_project`."""

    def __init__(self, session: Session, *buttons: Item, as_a_project: bool) -> None:
        super().__init__(session)
        self._is_a_project = as_a_project
        self.holding = Holding(id=0, kind="")
        self.kind = Chooser(msg("Holding"), characters=10)
        self.domain = Chooser(msg("Domain"), characters=7)
        self.option = Chooser(msg("Type"), characters=7)
        trainings = (Choice(key, each.name) for key, each in tables.trainings().items())
        self.training = Chooser(msg("Training"), trainings, 7)
        self.outlook, self.objections = ShortLabel(role="muted"), ShortLabel(role="warning")
        choosers = self.kind, self.domain, self.training, self.option
        self.setLayout(
            column(row(*((c, 1) for c in choosers), *buttons), self.outlook, self.objections, gap=2)
        )
        for chooser in choosers:
            chooser.chosen.connect(self.refresh)

    def show_house(self, house: House) -> None:
        books = accounts.books_of(self.campaign, house)
        first = None if self.kind.choice else _first_terrain(house, books.catalogue)
        self.kind.offer(self._kinds(books.catalogue), first)
        kind = books.catalogue[self.kind.choice]
        self.domain.offer(
            (*domain_choices(house, books.catalogue), Choice("0", msg("In no domain")))
        )
        self.domain.setEnabled(kind.stands_in_a_domain)
        self.domain.setVisible(kind.id != RECRUITS)
        self.training.setVisible(kind.id == RECRUITS)
        types = {key: each.name for key, each in tables.unit_types().items()}
        options: Mapping[str, Text] = (
            CRAFTS if kind.id == ARTISAN else types if kind.id == RECRUITS else {}
        )
        self.option.offer(Choice(*each) for each in options.items())
        self.option.setVisible(bool(options))
        domain = int(self.domain.choice) if kind.stands_in_a_domain else 0
        self.holding = new = Holding(
            id=holdings.next_id(house),
            kind=kind.id,
            domain=domain,
            option=self.option.choice,
            training=self.training.choice if kind.id == RECRUITS else "",
            replaces=holdings.enlarged_by(house, kind, domain, books.catalogue),
        )
        price = holdings.price(house, new, books)
        parts: list[Text] = [labelled(points.name_of(key), amount) for key, amount in price.items()]
        if old := holdings.find(house, new.replaces):
            parts.append(msg("in place of {name}", name=holdings.name(old, books.catalogue)))
        if self._is_a_project:
            parts.append(labelled(msg("Months"), actions.duration(house, new, books.catalogue)))
        self.outlook.show_text("  ·  ".join(filter(None, map(render, (*parts, kind.effect)))))
        self.objections.show_text(" ".join(map(render, legality.objections(house, new, books))))

    def _kinds(self, catalogue: Catalogue) -> list[Choice]:
        groups = dict(GROUPS) | ({"power": points.name_of("power")} if self._is_a_project else {})
        choices = []
        for group, title in groups.items():
            choices.append(Choice(Chooser.HEADING + group, title))
            for kind in catalogue.values():
                if kind.group == group:
                    priced = msg("{name} ({detail})", name=kind.name, detail=kind.cost)
                    choices.append(Choice(kind.id, kind.name if group == "power" else priced))
        return choices
