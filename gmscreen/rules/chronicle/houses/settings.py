"""A campaign's own holdings and rates. The start reads these, and no house."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from gmscreen.rules.values import Value

MAX_RESOURCE, LONGEST_NAME = 9999, 60
Points: TypeAlias = Annotated[int, Field(ge=0, le=MAX_RESOURCE)]
Title: TypeAlias = Annotated[str, StringConstraints(max_length=LONGEST_NAME, pattern=r"^[^\r\n]*$")]
Group: TypeAlias = Literal["stronghold", "heir", "terrain", "feature", "wealth", "power"]


class Amendment(Value):
    """The GM's version of a row of the catalogue of holdings, or a row of their own.

    What is None stays as the game has it.
    """

    group: Group
    name: Title = ""
    cost: Annotated[int, Field(ge=0, le=999)] = 0
    months: Annotated[int, Field(ge=0, le=500)] = 0
    fortune: Annotated[int, Field(ge=-99, le=99)] = 0
    dice: Annotated[int, Field(ge=0, le=50)] | None = None
    defence: Annotated[int, Field(ge=0, le=99)] | None = None
    units: Annotated[int, Field(ge=0, le=99)] | None = None
    influence: Points | None = None
    realms: tuple[str, ...] | None = None
    needs: tuple[str, ...] | None = None


class HouseSettings(Value):
    """What houses add to a campaign's settings. A rate is the price of a point of a resource."""

    holdings: dict[str, Amendment] = {}
    glory_rate: Annotated[int, Field(ge=1, le=99_999)] = 1
    coin_rate: Annotated[int, Field(ge=1, le=99_999)] = 200
