from gmscreen.rules.values import Value


class Settings(Value):
    """`house_rules` are the settings that are on. `favourites` are rolls, with their labels."""

    house_rules: tuple[str, ...] = ()
    favourites: tuple[str, ...] = ()
