"""A roster as CSV that a spreadsheet opens rightly, and that reads back the same."""

import csv
import io
from collections import Counter

from gmscreen.model.roster import Roster
from gmscreen.readers.unit_lists import cells, words
from gmscreen.rules.chronicle.army.profile import Profile
from gmscreen.rules.values import game_table
from gmscreen.text import render
from gmscreen.text.matching import spellings
from gmscreen.text.region import list_separator


def to_csv(roster: Roster) -> bytes:
    """Excel needs the BOM to take it for UTF-8, and the separator of its region."""
    units, cargo = [profile.unit for profile in roster.army.profiles], _cargo_names(roster)
    columns = [
        key
        for key in game_table(words.TABLE)["columns"]
        if key not in cells.FROM_BATTLES or any(getattr(unit, key) for unit in units)
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=list_separator())
    writer.writerow(render(cells.column_name(column)) for column in columns)
    for profile in roster.army.profiles:
        unit = profile.unit
        named = unit.evolve(
            carries=cargo.get(unit.carries, ""),
            commander=render(roster.names.get(unit.commander, "")),
        )
        known = _worked_out(profile)
        writer.writerow(
            cells.guarded(known[key] if key in known else cells.written_cell(key, named))
            for key in columns
        )
    return text.getvalue().encode("utf-8-sig")


def _worked_out(profile: Profile) -> dict[str, str]:
    return {
        "training": render(profile.training),
        "types": render(profile.types),
        "count": str(profile.unit.count),
        "power": str(profile.power.total),
        "discipline": str(profile.discipline.total),
    }


def _cargo_names(roster: Roster) -> dict[str, str]:
    """A name survives sorting the rows, so a place in the list is only for one that is shared."""
    profiles = roster.army.profiles
    bearers = Counter(name for profile in profiles for name in spellings(profile.name))
    return {
        profile.unit.id: render(profile.name)
        if all(bearers[name] == 1 and name[:1] != "#" for name in spellings(profile.name))
        else f"#{place}"
        for place, profile in enumerate(profiles, 1)
    }
