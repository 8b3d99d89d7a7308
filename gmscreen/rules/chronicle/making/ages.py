"""The ages of life, and what each gives and asks of a new character."""

from functools import cache

from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import Bilingual, Text, msg


class Age(Value):
    """A row of resources/chronicle/ages.toml, which explains the fields."""

    id: str
    name: Bilingual
    up_to: int
    years: tuple[int, int]
    ability_experience: int
    top_rank: int
    specialty_experience: int
    destiny: int
    benefits: int
    drawbacks: int = 0
    flaws: int = 0
    flaws_in: tuple[str, ...] = ()

    @property
    def label(self) -> Text:
        first, last = self.years
        years = f"{first}+" if self is ages()[-1] else f"{first}–{last}"
        return msg("{name} ({detail})", name=self.name, detail=years)


@cache
def ages() -> tuple[Age, ...]:
    return tuple(
        Age.model_validate({**row, "id": key, "name": name_of(row["name"])})
        for key, row in game_table("chronicle/ages.toml").items()
    )


def age_at(years: int) -> Age:
    return next((age for age in ages() if years <= age.years[1]), ages()[-1])


def age_rolled(total: int) -> Age:
    return next(age for age in ages() if total <= age.up_to)
