"""Hit dice, and the experience that they are worth."""

import re
from functools import cache
from typing import Annotated, NamedTuple

import pydantic

from gmscreen.rules.dice.notation import MINUS_SIGNS
from gmscreen.rules.values import Value, game_table
from gmscreen.text import UserError, msg

MONSTER_HIT_DIE = 8
MAX_HIT_DICE = 99

_HALF = re.compile(r"½|1 ?/ ?2|0[.,]5")
_WHOLE = re.compile(
    r"([1-9][0-9]?)(?:d(2|3|4|6|8|10|12|20))?(?: ?([+-]) ?([0-9]{1,2}))?", re.IGNORECASE
)


class HitDice(Value):
    """A `number` of 0 is half a die. A few monsters roll another `die` than the d8."""

    number: Annotated[int, pydantic.Field(ge=0, le=MAX_HIT_DICE)] = 1
    bonus: int = 0
    die: Annotated[int, pydantic.Field(ge=2, le=20)] = MONSTER_HIT_DIE

    @staticmethod
    def read(text: str) -> "HitDice":
        """Takes "3", "2+1", "1-1", "7d10+1", "½" or "1/2"."""
        text = " ".join(text.translate(MINUS_SIGNS).split())
        if _HALF.fullmatch(text):
            return HitDice(number=0)
        if found := _WHOLE.fullmatch(text):
            bonus = int(found[3] + found[4]) if found[3] else 0
            return HitDice(number=int(found[1]), bonus=bonus, die=int(found[2] or MONSTER_HIT_DIE))
        raise UserError(
            msg(
                "Hit dice are written as 3, 2+1 or ½, up to {limit}, not “{text}”.",
                limit=MAX_HIT_DICE,
                text=text[:40],
            )
        )

    def __str__(self) -> str:
        die = "" if self.die == MONSTER_HIT_DIE else f"d{self.die}"
        return f"{self.number or '½'}{die}{f'{self.bonus:+d}' if self.bonus else ''}"

    @property
    def sides(self) -> int:
        return self.die if self.number else MONSTER_HIT_DIE // 2

    @property
    def attack_rank(self) -> int:
        """For THAC0, hit dice with a plus count as the next number up."""
        return self.number + (self.bonus > 0)


class XpRow(NamedTuple):
    label: str
    dice: int
    xp: int
    per_special: int
    plus: bool = False


@cache
def xp_table() -> tuple[XpRow, ...]:
    return tuple(XpRow(**row) for row in game_table("marca/xp.toml")["rows"])


def xp_row(hit_dice: HitDice) -> XpRow:
    less_than_one = hit_dice.number == 1 and (hit_dice.bonus < 0 or hit_dice.die < MONSTER_HIT_DIE)
    place = (0 if less_than_one else hit_dice.number, hit_dice.bonus > 0)
    row = next(row for row in reversed(xp_table()) if (row.dice, row.plus) <= place)
    more = max(hit_dice.number - xp_table()[-1].dice, 0) * game_table("marca/xp.toml")["each_more"]
    return row._replace(xp=row.xp + more, per_special=row.per_special + more)
