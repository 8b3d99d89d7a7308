"""The base of the House panel's pages and of their parts."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.house import House
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.fields import Choice
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.session import Session

P = ParamSpec("P")


def resource_choices() -> list[Choice]:
    return [Choice(*each) for each in resources().items()]


class HousePart(QWidget):
    """Runs operations on the open house. What they refuse is put back as it was."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.campaign = session, session.campaign
        self.open_house = OpenHouse.of(session)

    def show_house(self, house: House) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if house := self.open_house.house:
            self.show_house(house)

    def follow_up(self, done: Done) -> None:
        """What comes after an operation of this part's, which real dice may have delayed."""

    def run(
        self,
        operation: Callable[Concatenate[Campaign, str, P], Done],
        *args: P.args,
        **named: P.kwargs,
    ) -> bool:
        return self._attempt(lambda c, _, key: operation(c, key, *args, **named))

    def roll(
        self,
        operation: Callable[Concatenate[Campaign, Dice, str, P], Done],
        *args: P.args,
        **named: P.kwargs,
    ) -> bool:
        return self._attempt(lambda c, dice, key: operation(c, dice, key, *args, **named))

    def _attempt(self, operation: Callable[[Campaign, Dice, str], Done]) -> bool:
        if (house := self.open_house.house) is None:
            return False
        key = house.id
        is_done = self.session.roll(lambda c, dice: operation(c, dice, key), self.follow_up)
        if not is_done:
            self.refresh()
        return is_done
