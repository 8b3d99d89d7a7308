"""Dated copies of a campaign, in the user's data folder."""

import hashlib
import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from gmscreen import paths
from gmscreen.storage.errors import explained
from gmscreen.storage.store import Store
from gmscreen.text import UserError

_STAMP = "%Y-%m-%d_%H-%M-%S.%f"
_SUFFIX = ".gmscreen"
# How many of the latest moments, days, weeks and months keep their newest backup.
_KEPT: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (10, lambda time: time),
    (14, lambda time: time.date()),
    (8, lambda time: time.isocalendar()[:2]),
    (24, lambda time: (time.year, time.month)),
)


def folder_of(campaign: Path) -> Path:
    """Two campaigns with one name, in different places, don't share a folder."""
    place = hashlib.sha256(os.fsencode(os.path.realpath(campaign))).hexdigest()[:8]
    return paths.backups_folder() / f"{campaign.stem[:60]}-{place}"


def existing(campaign: Path) -> dict[datetime, Path]:
    """Oldest first."""
    found = {}
    for path in sorted(folder_of(campaign).glob(f"*{_SUFFIX}")):
        try:
            found[datetime.strptime(path.stem, _STAMP).astimezone()] = path
        except ValueError:
            continue  # not one of ours
    return found


def latest_sound(campaign: Path) -> Path | None:
    for path in reversed(existing(campaign).values()):
        with suppress(UserError), closing(Store(path, write=False)) as store:
            store.verify()
            return path
    return None


def take(store: Store, now: datetime) -> Path:
    folder = folder_of(store.path)
    path = folder / (now.strftime(_STAMP) + _SUFFIX)
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        store.copy_to(path)
        backups = existing(store.path)
        for time in set(backups) - worth_keeping(backups):
            backups[time].unlink()
    return path


def worth_keeping(times: Iterable[datetime]) -> set[datetime]:
    oldest_first = sorted(times)
    kept: set[datetime] = set()
    for count, period_of in _KEPT:
        newest_in_period = {period_of(time): time for time in oldest_first}
        kept.update(list(newest_in_period.values())[-count:])
    return kept
