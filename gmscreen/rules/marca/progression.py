"""THAC0 and saving throws, level by level."""

from functools import cache

from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Message, msg


@cache
def thac0_table(table_id: str) -> dict[int, int]:
    rows = game_table("marca/thac0.toml")[table_id]["up_to"]
    return {level: int(thac0) for thac0, level in rows.items()}


@cache
def save_names() -> dict[str, Bilingual]:
    return {key: name_of(row) for key, row in game_table("marca/saves.toml")["names"].items()}


@cache
def save_table(table_id: str) -> dict[int, dict[str, int]]:
    rows = game_table("marca/saves.toml")["tables"][table_id]
    return {int(level): dict(zip(save_names(), row, strict=True)) for level, row in rows.items()}


def is_own_save_table(table_id: str) -> bool:
    return table_id in game_table("marca/saves.toml")["own_tables"]


def save_label(save_id: str) -> Message:
    return msg("Save: {against}", against=save_names()[save_id])
