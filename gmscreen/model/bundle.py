"""Records outside a campaign file: the JSON export."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from gmscreen.model import upgrades
from gmscreen.model.character import Character
from gmscreen.model.kind import KINDS, Key, Kind, V
from gmscreen.model.log import LogEntry, Logged
from gmscreen.model.records import COMBATANT, ONLY, TRACKER
from gmscreen.rules.calendar.units import DAY, FARTHEST
from gmscreen.rules.combat import Combatant, Fight, Tracker
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Sheet
from gmscreen.rules.values import Value, first_fault
from gmscreen.text import UserError, fold, msg

FORMAT = "gmscreen"
MAX_BYTES = 500 * 1024 * 1024
# What a number box can hold.
_LARGEST, _MOST_DIGITS = 2**31 - 1, 11
_LONGEST_ECHO = 200
_FAULTS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, UserError)


class Bundle(NamedTuple):
    records: dict[Key, Value]
    log: Sequence[Logged] = ()
    # The day that its campaign had reached, which its people's ages are counted to.
    day: int | None = None

    def of(self, kind: Kind[V]) -> dict[str, V]:
        return {
            key: cast(V, value) for (other, key), value in self.records.items() if other is kind
        }

    @property
    def fight(self) -> Fight:
        return Fight(self.of(TRACKER).get(ONLY) or Tracker(), self.of(COMBATANT))

    def to_json(self) -> str:
        records = {
            name: {
                key: value.model_dump(mode="json") for key, value in sorted(self.of(kind).items())
            }
            for name, kind in KINDS.items()
        }
        log = [{**each.entry.model_dump(mode="json"), "undone": each.undone} for each in self.log]
        data = {"format": FORMAT, "version": upgrades.VERSION, "records": records, "log": log}
        return json.dumps(data | {"day": self.day}, ensure_ascii=False) + "\n"

    @staticmethod
    def from_json(text: str) -> "Bundle":
        data = _export_data(text)
        place = "records"
        try:
            upgrade = upgrades.Upgrade(int(data["version"]))
            stored = {
                (name, key): row
                for name, rows in data["records"].items()
                for key, row in rows.items()
            }
            for (name, key), row in stored.items():
                if not isinstance(row, dict):
                    place = f"records.{name}.{key}"
                    raise TypeError(row)
            records: dict[Key, Value] = {}
            for (name, key), row in upgrade.records(stored).items():
                place = f"records.{name}.{key}"
                value = records[KINDS[name], key] = KINDS[name].from_data(row)
                value.model_dump_json()  # fails on half a surrogate pair, which JSON allows
                if getattr(value, "id", ONLY) != key:
                    raise ValueError("id")
                if isinstance(value, Character | Combatant):
                    _require_small_values(value.sheet)
            log = []
            for number, row in enumerate(data.get("log", ())):
                place = f"log.{number}"
                given = {name: row[name] for name in LogEntry.model_fields if name in row}
                entry = LogEntry(**upgrade.log_entry(given))
                entry.model_dump_json()
                entry.search_text()
                rolls = (working.roll for working in entry.event.working if working.roll)
                if not all(throw.dice for roll in rolls for throw in roll.throws):
                    raise ValueError("dice")
                log.append(Logged(number, entry, bool(row.get("undone"))))
            place, day = "day", data.get("day")
            if day is not None and (type(day) is not int or abs(day) > FARTHEST // DAY):
                raise ValueError(day)
            bundle, place = Bundle(records, log, day), "records.tracker"
            names = {fold(combatant.name) for combatant in bundle.fight.combatants.values()}
            if not bundle.fight.is_consistent() or len(names) < len(bundle.fight.combatants):
                raise ValueError("order")
        except _FAULTS as error:
            raise UserError(
                msg(
                    "The export can't be read at {place} ({detail}).",
                    place=ascii(place[:_LONGEST_ECHO])[1:-1],
                    detail=first_fault(error)[:_LONGEST_ECHO],
                )
            ) from error
        return bundle


def _require_small_values(sheet: Sheet) -> None:
    """Numbers that each fit in a box may add up to one that does not."""
    system = SYSTEMS[sheet.system]
    values = [derived.value for derived in system.sheets.derived(sheet)]
    values += [gauge.value for gauge in system.health.gauges(sheet)]
    _small_integer(str(max(values, key=abs)))


def _small_integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS or abs(int(digits)) > _LARGEST:
        raise UserError(
            msg("{number} is too large: the limit is {limit}.", number=digits[:40], limit=_LARGEST)
        )
    return int(digits)


def _export_data(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text, parse_int=_small_integer)
    except json.JSONDecodeError as error:
        raise UserError(
            msg(
                "The JSON is broken at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except (RecursionError, ValueError):
        data = None
    if (
        not isinstance(data, dict)
        or data.get("format") != FORMAT
        or not isinstance(data.get("version"), int | float)
    ):
        raise UserError(msg("This JSON is not an export from gmscreen."))
    if data["version"] > upgrades.VERSION:
        raise UserError(
            msg("This export is from a newer version of gmscreen. Update it to import the file.")
        )
    return data
