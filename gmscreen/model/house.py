from typing import Annotated

from pydantic import Field

from gmscreen.rules.values import Name, Value

MAX_RESOURCE = 9999


class House(Value):
    """`realm`, `waters` and the keys of `resources` are ids of the rules' tables.

    `shield`, `liege` and `members` are ids of records, which may be in the bin or gone.
    """

    id: str
    name: Name
    motto: str = ""
    realm: str = ""
    shield: str = ""
    resources: dict[str, Annotated[int, Field(ge=0, le=MAX_RESOURCE)]] = {}
    waters: tuple[str, ...] = ()
    liege: str = ""
    members: tuple[str, ...] = ()
    notes: str = ""
    in_bin: bool = False
