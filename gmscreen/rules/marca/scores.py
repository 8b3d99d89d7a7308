"""The six scores, and the modifier that each gives."""

from collections.abc import Mapping
from functools import cache

from gmscreen.rules.marca.bands import look_up
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Message, listing

LOWEST_SCORE = 3
HIGHEST_SCORE = 18
DEFAULT_SCORE = 10


@cache
def score_names() -> dict[str, Bilingual]:
    return {key: name_of(row) for key, row in game_table("marca/scores.toml")["scores"].items()}


@cache
def modifier_table() -> dict[int, int]:
    return {row["up_to"]: row["value"] for row in game_table("marca/scores.toml")["modifiers"]}


def score_modifier(score: int) -> int:
    return look_up(modifier_table(), score)


def scores_text(scores: Mapping[str, int]) -> Message:
    """Such as "INT 12, DEX 13"."""
    rows = game_table("marca/scores.toml")["scores"]
    short = [(name_of(rows[key]["short"]), score) for key, score in scores.items()]
    return listing(*(Bilingual(f"{name.en} {n}", f"{name.es} {n}") for name, n in short))
