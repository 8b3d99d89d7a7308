"""Dated copies of a campaign, in the user's data folder."""

import hashlib
import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from gmscreen import atomic, paths
from gmscreen.storage import database
from gmscreen.storage.errors import DamagedError, explained
from gmscreen.storage.soundness import require_sound
from gmscreen.text import UserError

_STAMP = "%Y-%m-%d_%H-%M-%S.%f"
_SUFFIX = ".gmscreen"
_A_DAY = 24 * 60 * 60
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
    return paths.backups_folder() / f"{campaign.resolve().stem[:60]}-{place}"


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
        with suppress(UserError):
            verify(path)
            return path
    return None


def verify(path: Path) -> None:
    database.require_campaign(path)
    with closing(database.Database(path)) as file:
        require_sound(file)


def take(campaign: Path, now: datetime, source: Path | None = None) -> Path:
    """Safe on any thread. A copy that fails its check is dropped, so no good one is pushed out.

    `source` stands in for a campaign whose own file has failed.
    """
    folder = folder_of(campaign)
    path = folder / (now.strftime(_STAMP) + _SUFFIX)
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with atomic.replacing(path) as scratch:
        database.snapshot(source or campaign, scratch)
        try:
            verify(scratch)
        except DamagedError as error:
            raise DamagedError(campaign, error.detail) from error
    with explained(folder):
        backups = existing(campaign)
        for time in set(backups) - worth_keeping(backups) - {now}:
            backups[time].unlink(missing_ok=True)
        for unfinished in folder.glob(f"{atomic.SCRATCH_PREFIX}*"):
            if unfinished.stat().st_mtime < now.timestamp() - _A_DAY:
                unfinished.unlink(missing_ok=True)  # left by a program that was killed
    return path


def restore(backup: Path, campaign: Path, kept_as: str) -> Path | None:
    """The present file, if there is one, is only renamed: to `kept_as`, or that and a number."""
    from gmscreen.storage.lock import take_writer_lock  # slow to import

    verify(backup)
    lock, real = take_writer_lock(campaign), campaign.resolve()
    names = (f"{kept_as}{f' {n}' * (n > 1)}{_SUFFIX}" for n in count(1))
    kept = next(path for path in map(real.with_name, names) if not path.exists())
    try:
        with atomic.replacing(real) as scratch:
            database.snapshot(backup, scratch)
            for ending in ("", "-journal"):
                with suppress(FileNotFoundError):
                    Path(f"{real}{ending}").rename(f"{kept}{ending}")
    finally:
        lock.release()
    return kept if kept.exists() else None


def worth_keeping(times: Iterable[datetime]) -> set[datetime]:
    oldest_first = sorted(times)
    kept: set[datetime] = set()
    for number, period_of in _KEPT:
        newest_in_period = {period_of(time): time for time in oldest_first}
        kept.update(list(newest_in_period.values())[-number:])
    return kept
