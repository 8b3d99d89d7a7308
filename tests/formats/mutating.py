"""Exports as a hand or another program might leave them: well-formed, but with odd values."""

import json
import random
from contextlib import suppress

from gmscreen.model.bundle import Bundle
from gmscreen.text import UserError
from tests.formats.format_1 import EXPORT

HEADING = {"format": "gmscreen", "version": 1}
NUMBERS = (0, -1, 1, 2, 7, 250, -(2**31) + 1, 2**31 - 1)
WORDS = ("", " ", "zzz", "é", "1d6", "ryf", "a\nb", "{n}", "x" * 240)
OTHERS = (None, True, 1.5, float("inf"), "\ud800", [], {}, [[]], "zzz", 3)


def places(node):
    """Every container and key in it."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutate(part, ids, chance):
    node, key = chance.choice(list(places(part)))
    value, how = node[key], chance.randrange(12)
    if how == 0:
        del node[key]
    elif how == 1 and isinstance(node, list):
        node.append(value)
    elif how == 1:
        node[chance.choice(WORDS)] = node.pop(key)
    elif how == 2:
        node[key] = chance.choice(OTHERS)
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, int):
        node[key] = chance.choice(NUMBERS)
    elif isinstance(value, str | None):
        node[key] = chance.choice(ids if value in ids and how % 2 else WORDS)
    elif isinstance(value, list) and how == 3:
        value.clear()


def mutated_export(seed, attempts):
    """It has each of so many changes that the reader lets through. The rest it refuses clearly."""
    chance, data = random.Random(seed), json.loads(EXPORT.read_text(encoding="utf-8"))
    records = data["records"]
    ids = [key for rows in records.values() for key in rows]
    # Each is tried alone, which is quicker.
    parts = [{"records": {kind: records.pop(kind) for kind in ("tracker", "combatant")}}]
    parts += [{"records": {kind: {key: r}}} for kind in records for key, r in records[kind].items()]
    parts += [{"records": {}, "log": [entry]} for entry in data["log"]]
    weights = [len(list(places(part))) for part in parts]
    for number in chance.choices(range(len(parts)), weights, k=attempts):
        changed = json.loads(json.dumps(parts[number]))
        mutate(changed, ids, chance)
        with suppress(UserError):
            Bundle.from_json(json.dumps(HEADING | changed))
            parts[number] = changed
    whole = HEADING | {"records": {}, "log": []}
    for part in parts:
        whole["log"] += part.get("log", [])
        for kind, rows in part["records"].items():
            whole["records"].setdefault(kind, {}).update(rows)
    return json.dumps(whole)
