"""A house being changed within one undo step, with each change noted for its chronicle."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import accounts, annals, families, houses
from gmscreen.model import chronicling
from gmscreen.model.house import Entry, House, followed, months_due
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import ANNAL, HOUSE
from gmscreen.rules.chronicle.houses import actions, holdings, legality, points
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.dice import DiceSource, RandomDice
from gmscreen.rules.events import Event, Working
from gmscreen.rules.real_dice import DiceOfSide
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Message, Text, UserError, labelled, msg


def dice_of(campaign: Campaign, house: House, dice: Dice) -> DiceSource:
    """With real dice for the party, the players roll for their own house."""
    side = "party" if families.is_the_players(campaign, house) else "enemy"
    return DiceOfSide(dice or RandomDice(campaign.chance), side)


class Ledger:
    """A working copy of a house. It saves nothing until `commit`.

    Its entries are dated `at`, which for a house that is behind the calendar is its own month.
    """

    def __init__(
        self, campaign: Campaign, house_id: str, dice: Dice = None, books: Books | None = None
    ) -> None:
        self.campaign, self.house = campaign, houses.required(campaign, house_id)
        self.books = books or accounts.books_of(campaign, self.house)
        self.dice = dice_of(campaign, self.house, dice)
        self.at = campaign.calendar.now
        if self.house.turn.at is not None and months_due(campaign.calendar, self.house, self.at):
            self.at = self.house.turn.at
        self.records: dict[Key, Value | None] = {}
        self.entries: list[Entry] = []
        self.events: list[tuple[int, Event]] = []
        self.warnings: list[Message] = []

    @property
    def free(self) -> dict[str, int]:
        return holdings.free(self.house, self.books)

    @property
    def changes(self) -> Changes:
        annal = chronicling.adding(self.campaign, self.house.id, self.entries)
        return {**self.records, **annal, (HOUSE, self.house.id): self.house}

    def note(
        self,
        text: Text,
        house: House | None = None,
        working: Sequence[Working] = (),
        story: str = "",
        *,
        is_secret: bool = False,
    ) -> None:
        """Takes the house as it now is, and writes the change in its chronicle and the log.

        A line that `is_secret` is left out of handouts.
        """
        shift = points.difference(self.house, house or self.house)
        self.house = house or self.house
        entry = chronicling.entry(self.house, self.at, text, shift, working, story)
        self.entries.append(entry.evolve(is_secret=True) if is_secret else entry)
        told = msg("{what} · {note}", what=text, note=points.shift_text(shift)) if shift else text
        event = Event(labelled(self.house.name, told), tuple(working), secret=True)
        self.events.append((self.at, event))

    def take_back(self, text: Text) -> tuple[Bilingual, ...]:
        """Removes the chronicle's last line if it is that one, untold, and gives its working."""
        saved = [] if self.entries else annals.parts(self.campaign, self.house.id)[-1:]
        lines = list(saved[0].entries) if saved else self.entries
        same = chronicling.entry(self.house, self.at, text).text
        if not lines or (lines[-1].text, lines[-1].shift, lines[-1].story) != (same, {}, ""):
            return ()
        working = lines.pop().working
        if saved:
            self.records[ANNAL, saved[0].id] = saved[0].evolve(entries=tuple(lines))
        return working

    def pay(self, text: Text, shift: Mapping[str, int], working: Sequence[Working] = ()) -> None:
        """Notes a change whose losses are spent. Spending invested points is only a warning."""
        price = Counter({key: -amount for key, amount in shift.items() if amount < 0})
        short = legality.shortfalls(price, self.free)
        if any(amount > points.total(self.house, key) for key, amount in price.items()):
            raise UserError(short[0])
        self.warnings += short
        self.note(text, points.shifted(self.house, shift), working)

    def take_action(self, action: str) -> None:
        """Counts the month's action. A house that takes one is followed from then on."""
        self.house = followed(self.house, self.at)
        if rule := actions.objection(self.house, action):
            self.warnings.append(rule)
        self.house = actions.having_taken(self.house, action)

    def commit(self, label: Text, *others: "Ledger") -> Done:
        """Saves it, and any other houses that the same operation has changed, as one step."""
        ledgers = (self, *others)
        changes = {key: value for each in ledgers for key, value in each.changes.items()}
        events = [event for each in ledgers for _, event in each.events]
        done = self.campaign.commit(labelled(self.house.name, label), changes, events)
        warnings = (warning for each in ledgers for warning in each.warnings)
        return done._replace(warnings=(*done.warnings, *warnings))
