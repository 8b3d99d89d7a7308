"""A tourney: who is entered, and how far each contest has gone."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, model_validator

from gmscreen.heraldry.arms import Arms
from gmscreen.rules.chronicle.tourney.state import (
    GAME,
    MOST_ENTRANTS,
    Contest,
    Dragons,
    Joust,
    Result,
)
from gmscreen.rules.combat.combatant import PublicName
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.sheets import AnySheet
from gmscreen.rules.values import Name, Value
from gmscreen.text import Gender, UserError, msg


class Entrant(Value):
    """Someone who competes. With an `alias`, they ride as a mystery knight.

    One who is there `in_person` plays with their character's own sheet. Anyone else is a copy, or
    was made up for the day, and plays with this `sheet`. `arms` are for those who have no house.
    """

    id: str
    name: Name
    sheet: AnySheet
    character: Annotated[str, Ref("character")] = ""
    in_person: bool = False
    gender: Gender = "masculine"
    alias: PublicName = ""
    arms: Arms | None = None
    contests: tuple[Contest, ...] = ()


class Tourney(Value):
    """A tourney. `contest` is the one being played, and `winners` has an entrant's id for each.

    `draw` has the first round's places from the top down, with "" for a bye. The archers have
    shot so many `ends`, the butts are `distance` steps from where they began, and `missed` has the
    difficulty at which each dropped out.
    """

    id: str
    name: Name
    host: Annotated[str, Ref("house")] = ""
    prizes: dict[Contest, Dragons] = {}
    entrants: Annotated[tuple[Entrant, ...], Field(max_length=MOST_ENTRANTS)] = ()
    contest: Contest = "joust"
    draw: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    joust: Joust | None = None
    melee_began: bool = False
    ends: NonNegativeInt = 0
    distance: NonNegativeInt = 0
    missed: dict[str, int] = {}
    winners: dict[Contest, str] = {}
    notes: Prose = ""
    in_bin: bool = False

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids, size = {each.id for each in self.entrants}, len(self.draw)
        if len(ids - {""}) < len(self.entrants):
            raise ValueError("each entrant needs an id of their own")
        if any(each.sheet.system != GAME for each in self.entrants):
            raise ValueError("an entrant is of another game")
        if not {*filter(None, self.draw), *self.winners.values()} <= ids:
            raise ValueError("someone who is not entered is in the draw, or has won")
        if size == 1 or size & (size - 1) or size > MOST_ENTRANTS:
            raise ValueError("the draw is not a whole bracket")
        places = self.places
        jousts: list[Result | Joust | None] = [*self.results, self.joust]
        for played in filter(None, jousts):
            pair = places[2 * played.match : 2 * played.match + 2]
            if not (0 < played.match < size and all(pair)):
                raise ValueError("a joust lacks its two riders")
            if isinstance(played, Result) and played.winner not in pair:
                raise ValueError("a joust was won by neither rider")
        return self

    @property
    def places(self) -> list[str]:
        """Who stands at each place of the bracket, or "".

        Place 1 is the champion's, and the winner of places 2n and 2n + 1 goes to place n, which
        is also the number of their match.
        """
        size, won = len(self.draw), {each.match: each.winner for each in self.results}
        places = [won.get(match, "") for match in range(size)] + list(self.draw)
        for match in range(size // 2, size):
            if not all(pair := places[2 * match : 2 * match + 2]):
                places[match] = "".join(pair)
        return places

    def entered(self, contest: Contest) -> list[Entrant]:
        return [each for each in self.entrants if contest in each.contests]

    def entrant(self, entrant_id: str) -> Entrant:
        if found := next((each for each in self.entrants if each.id == entrant_id), None):
            return found
        raise UserError(msg("They are not in that contest."))

    def has_begun(self, contest: Contest) -> bool:
        under_way = {"joust": self.draw, "melee": self.melee_began, "archery": self.ends}
        return bool(under_way[contest]) or contest in self.winners
