"""Someone of a house's family or household, who may be no more than a name."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from gmscreen.rules.calendar.reckoning import Moment
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.values import Name, Value
from gmscreen.text import Gender

LONGEST_TITLE, MAX_STATUS, MAX_STEWARDSHIP = 40, 10, 10
# Before a character's id, it is that of a member who becomes a relative at their first edit.
UNPLACED = "member-"
# What someone is to their house: of its blood, married into it from no known house, or in service.
Standing: TypeAlias = Literal["trueborn", "bastard", "wed", "household"]
_Other: TypeAlias = Annotated[str, Ref("relative")]


class Office(Value):
    """A post in a house. `title` is the id of a usual one, or the GM's own words."""

    house: Annotated[str, Ref("house")]
    title: Annotated[str, StringConstraints(max_length=LONGEST_TITLE, pattern=r"^[^\r\n]+$")]


class Relative(Value):
    """One person in the family trees. Who marries keeps their `house`, and is in both trees.

    With a `character`, the two share name, gender, birth and death, and the sheet takes the place
    of `status` and `stewardship`. One who `is_barred`, by vows or by disgrace, can't inherit.
    A `shield` is their own arms, such as those impaled at their wedding.
    The players never learn the `true_parent` or the `notes`, nor of one who `is_secret`.
    """

    id: str
    house: Annotated[str, Ref("house", "owner")]
    name: Name
    gender: Gender = "masculine"
    standing: Standing = "trueborn"
    born: Moment | None = None
    died: Moment | None = None
    parents: Annotated[tuple[_Other, ...], Field(max_length=2)] = ()
    spouses: tuple[_Other, ...] = ()
    offices: tuple[Office, ...] = ()
    is_barred: bool = False
    status: Annotated[int, Field(ge=1, le=MAX_STATUS)] = 2
    stewardship: Annotated[int, Field(ge=0, le=MAX_STEWARDSHIP)] = 0
    character: Annotated[str, Ref("character", "needed")] = ""
    shield: Annotated[str, Ref("shield")] = ""
    true_parent: _Other = ""
    is_secret: bool = False
    notes: Prose = ""
    in_bin: bool = False

    @property
    def is_dead(self) -> bool:
        return self.died is not None

    @property
    def is_of_the_blood(self) -> bool:
        return self.standing in ("trueborn", "bastard")

    def titles_in(self, house_id: str) -> tuple[str, ...]:
        return tuple(office.title for office in self.offices if office.house == house_id)
