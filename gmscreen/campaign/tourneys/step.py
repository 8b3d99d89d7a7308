"""One undo step of a tourney's play, which any contest builds up and then saves."""

from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.tourneys import entrants
from gmscreen.campaign.tourneys.tourneys import required
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, TOURNEY
from gmscreen.rules.chronicle.tourney import prizes
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES, GAME, Contest
from gmscreen.rules.combat import Combatant
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.events import Event, Happening, Mark
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Message, UserError, labelled, msg


class Step:
    """It holds the tourney and its knights as they become. Saving it puts it on the table."""

    def __init__(self, campaign: Campaign, dice: Dice, tourney_id: str, contest: Contest) -> None:
        self.campaign, self.contest, self._dice = campaign, contest, dice
        self.tourney = required(campaign, tourney_id).evolve(contest=contest)
        self.context = campaign.context(SYSTEMS[GAME], dice)
        self.events: list[Event] = []
        self._changed: dict[str, Combatant] = {}

    def knight(self, entrant_id: str) -> Combatant:
        changed = self._changed.get(entrant_id)
        return changed or entrants.knight(self.campaign, self.tourney.entrant(entrant_id))

    def change(self, *knights: Combatant) -> None:
        self._changed |= {knight.id: knight for knight in knights}

    def contenders(self) -> list[Combatant]:
        """Those who are entered in a contest that can be played."""
        if winner := self.tourney.winners.get(self.contest):
            raise UserError(
                msg("That contest is over: {name} won it.", name=self.knight(winner).name)
            )
        entered = [self.knight(each.id) for each in self.tourney.entered(self.contest)]
        if len(entered) < 2:
            raise UserError(msg("A contest needs at least two entrants."))
        return entered

    def announce(self) -> None:
        """Heads the log with the contest, which makes it a scene of the night's story."""
        title = labelled(self.tourney.name, CONTEST_NAMES[self.contest])
        self.events.append(Event(title, tone="heading", marks=self.marks()))

    def marks(self, *playing: str) -> tuple[Mark, ...]:
        """The tourney's mark, and those of the entrants who have just played."""
        marks = [Mark("tourney", self.tourney.name, self.tourney.id)]
        knights = list(map(self.knight, playing))
        if any(knight.side == "party" for knight in knights):
            for knight in knights:
                entrant = self.tourney.entrant(knight.id)
                what: Happening = "joined" if knight.side == "party" else "met"
                marks.append(Mark(what, knight.name, entrant.character, knight.id))
        return tuple(marks)

    def crown(self, entrant_id: str) -> None:
        """Ends the contest. Its winner gains Glory and the prize."""
        knight, prize = self.knight(entrant_id), self.tourney.prizes.get(self.contest, 0)
        self.change(prizes.rewarded(knight, prize, prizes.GLORY))
        self.tourney = self.tourney.evolve(
            winners={**self.tourney.winners, self.contest: entrant_id}
        )
        contest = CONTEST_NAMES[self.contest]
        told = msg("{name} wins: +{glory} Glory", name=knight.name, glory=prizes.GLORY)
        if prize:
            told = msg("{what} · {note}", what=told, note=prizes.dragons(prize))
        won = Mark("won", knight.name, self.tourney.entrant(entrant_id).character, entrant_id)
        marks = (*self.marks(entrant_id), won._replace(game=self.contest))
        self.events.append(
            Event(labelled(contest, told), tone="good", about=(entrant_id,), marks=marks)
        )

    def changes(self, *, waits: bool = False) -> dict[Key, Value | None]:
        changes: dict[Key, Value | None] = {}
        everyone = []
        for entrant in self.tourney.entrants:
            knight = self._changed.get(entrant.id)
            person = entrants.person_behind(self.campaign, entrant) if knight else None
            if knight and person:
                changes[CHARACTER, person.id] = person.evolve(sheet=knight.sheet)
            everyone.append(
                entrant.evolve(sheet=knight.sheet) if knight and not person else entrant
            )
        key = TOURNEY, self.tourney.id
        changes[key] = self.tourney.evolve(entrants=tuple(everyone))
        return changes | dict(scenes.opening(key, waits=waits))

    def save(self, label: Message) -> Done:
        if isinstance(self._dice, TypedDice):
            self._dice.finish()
        # A fight that follows is no part of the tourney's scene in the story.
        events = [e._replace(marks=(*e.marks, Mark("over"))) if e.marks else e for e in self.events]
        return self.campaign.commit(label, self.changes(), events, always_a_step=True)
