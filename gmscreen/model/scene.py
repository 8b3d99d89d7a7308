"""Which scene with a record of its own has the table. The fight stays as it is, underneath."""

from typing import Annotated

from gmscreen.rules.links import Ref
from gmscreen.rules.values import Value


class OpenScene(Value):
    """It has a field for each kind of scene, named as the kind is, and only one is set.

    A scene that `waits` has lent the table to a fight, and comes back when that ends.
    """

    tourney: Annotated[str, Ref("tourney", "needed")] = ""
    battle: Annotated[str, Ref("battle", "needed")] = ""
    waits: bool = False
