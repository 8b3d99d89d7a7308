from gmscreen.heraldry.arms import Arms
from gmscreen.model.character import Name
from gmscreen.rules.values import Value


class Shield(Value):
    """Arms that the GM has kept, under the name of whoever bears them."""

    id: str
    name: Name
    arms: Arms = Arms()
    in_bin: bool = False
