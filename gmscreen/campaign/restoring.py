"""Going back to a backup: the whole campaign, or single records."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from gmscreen.campaign import armorial, houses
from gmscreen.campaign import bin as recycle_bin
from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.delving import recalling
from gmscreen.campaign.table import names_label
from gmscreen.model import records, upgrades
from gmscreen.model.records import Key, Kind
from gmscreen.rules.values import Value
from gmscreen.storage import backups, database
from gmscreen.storage.contents import Contents, contents_of
from gmscreen.text import Message, Text, UserError, msg, render, sort_key, tr

COUNTED = tuple(
    kind.name for kind in (records.CHARACTER, records.HOUSE, records.DUNGEON, records.COMBATANT)
)
# These make sense only together, so they are offered as one, under this key.
THE_TABLE: Key = (records.TRACKER, records.ONLY)
_AT_THE_TABLE: tuple[Kind[Any], ...] = (records.TRACKER, records.COMBATANT, records.SLAIN)
_UNNAMED: dict[Kind[Any], Message] = {
    records.SETTINGS: msg("House rules, favourite rolls and unit costs"),
    records.CATALOGUE: msg("An edited catalogue of gear"),
    records.FIND_TABLE: msg("An edited table of treasure or traps"),
}


class Backup(NamedTuple):
    """`contents` is None for one that can't be read."""

    path: Path
    time: datetime
    contents: Contents | None

    @property
    def key(self) -> str:
        return self.path.name


class Difference(NamedTuple):
    """A record that a backup has, and that the campaign lacks or has otherwise."""

    key: Key
    name: Text
    is_missing: bool


def backups_of(campaign: Path) -> list[Backup]:
    """Newest first."""
    found = reversed(backups.existing(campaign).items())
    return [Backup(path, time, _glance(path)) for time, path in found]


def restore_whole(backup: Backup, campaign: Path) -> Message:
    """The campaign must be closed."""
    name = tr("{name} (before restoring)", name=campaign.stem[:150])
    kept = backups.restore(backup.path, campaign, name)
    if kept is None:
        return msg("The backup has been restored.")
    return msg("The backup has been restored. The file that it replaced is {path}.", path=str(kept))


def differences(campaign: Campaign, backup: Path) -> list[Difference]:
    found = []
    with _opened(backup) as earlier:
        is_other_play = earlier.delve != campaign.delve
        if is_other_play or any(earlier.all(kind) != campaign.all(kind) for kind in _AT_THE_TABLE):
            found.append(Difference(THE_TABLE, msg("The fight on the table"), False))
        for dungeon in recalling.played_otherwise(campaign, earlier):
            play = msg("The play in {name}", name=dungeon.name)
            is_gone = dungeon.id not in campaign.all(records.DELVE)
            found.append(Difference((records.DELVE, dungeon.id), play, is_gone))
        for kind in (*recycle_bin.KINDS, *_UNNAMED):
            now = campaign.store.bodies(kind)
            for key, body in earlier.store.bodies(kind).items():
                is_lost = key not in now or (kind, key) in campaign.store.unreadable
                if (is_lost or now[key] != body) and (record := earlier.get(kind, key)):
                    name = _UNNAMED.get(kind) or recycle_bin.name_of(record)
                    found.append(Difference((kind, key), name, is_lost))
    return sorted(found, key=lambda each: (not each.is_missing, sort_key(render(each.name))))


def restore_records(campaign: Campaign, backup: Path, wanted: Sequence[Difference]) -> Done:
    """One undo step. Each brings along whatever it needs that the campaign lacks."""
    changes: dict[Key, Value | None] = {}
    is_whole_table = any(each.key == THE_TABLE for each in wanted)
    with _opened(backup) as earlier:
        for key, _, _ in wanted:
            changes |= (
                _the_table(campaign, earlier) if key == THE_TABLE else {key: earlier.get(*key)}
            )
        waiting = list(changes)
        while waiting:
            for key in _needs(earlier, waiting.pop()):
                if key not in changes and not campaign.get(*key) and (record := earlier.get(*key)):
                    changes[key] = record
                    waiting.append(key)
        changes = recalling.with_play(campaign, earlier, changes, with_the_table=is_whole_table)
    label = msg("Restore {names}", names=names_label([render(each.name) for each in wanted]))
    kept_apart, warnings = houses.without_taken_members(campaign, changes)
    save = campaign.put_back if is_whole_table else campaign.commit
    return save(label, changes | kept_apart)._replace(warnings=tuple(warnings))


def _the_table(campaign: Campaign, earlier: Campaign) -> dict[Key, Value | None]:
    """Player characters take back the wounds that they had, and keep all else as it is now."""
    changes: dict[Key, Value | None] = {
        k: None for k in campaign.store.unreadable if k[0] in _AT_THE_TABLE
    }
    for kind in _AT_THE_TABLE:
        changes |= {(kind, key): None for key in campaign.all(kind)}
        changes |= {(kind, key): value for key, value in earlier.all(kind).items()}
    for combatant in earlier.fight.in_order():
        if then := earlier.player_behind(combatant):
            now = campaign.player_behind(combatant) or then
            sheet = now.sheet if now.sheet.system == then.sheet.system else then.sheet
            shared = {"sheet": sheet.evolve(harm=then.sheet.harm), "counters": then.counters}
            changes[records.CHARACTER, now.id] = now.evolve(**shared)
            changes[records.COMBATANT, combatant.id] = combatant.evolve(notes=now.notes, **shared)
    return changes


def _needs(earlier: Campaign, key: Key) -> Iterator[Key]:
    kind, record = key[0], earlier.get(*key)
    if record is None:
        return
    if kind is records.CHARACTER:
        yield records.PORTRAIT, record.portrait
    elif kind is records.SHIELD:
        yield from ((records.FIGURE, each) for each in armorial.own_figures_of(record.arms))
    elif kind is records.ENCOUNTER:
        yield from ((records.CHARACTER, member.character_id) for member in record.members)
    elif kind is records.HOUSE:
        yield records.SHIELD, record.shield
        units = earlier.all(records.UNIT).values()
        yield from ((records.UNIT, unit.id) for unit in units if unit.house == record.id)
    elif kind is records.UNIT:
        yield records.HOUSE, record.house


def _glance(path: Path) -> Contents | None:
    try:
        database.require_campaign(path)
        return contents_of(path, COUNTED)
    except UserError:
        return None


@contextmanager
def _opened(backup: Path) -> Iterator[Campaign]:
    """Opening migrates, so one of an older format is read from a copy."""
    with TemporaryDirectory() as folder:
        path = backup
        if database.require_campaign(backup) < upgrades.VERSION:
            database.snapshot(backup, path := Path(folder, "copy"))
            from gmscreen.storage.migrations import migrate

            migrate(path)
        with Campaign(path, write=False) as campaign:
            yield campaign
