"""Prepared fights, and who is in them."""

from typing import Annotated

from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.values import Name, Value


class Member(Value):
    character_id: Annotated[str, Ref("character")]
    count: int = 1
    hidden: bool = False
    part: dict[str, str] = {}


class Encounter(Value):
    """A fight prepared ahead. Its game is that of its members.

    All that game's player characters take part, but for those who are `absent`. It is played
    as a kind of `scene`, with that kind's `terms` and each member's `part` in it.
    """

    id: str
    name: Name
    scene: str = FIGHT
    terms: dict[str, int | str] = {}
    members: tuple[Member, ...] = ()
    absent: tuple[Annotated[str, Ref("character")], ...] = ()
    notes: Prose = ""
    in_bin: bool = False
