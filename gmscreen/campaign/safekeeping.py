"""Backups and copies of a campaign, and saving it elsewhere when its file has failed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from gmscreen import atomic
from gmscreen.campaign import bin as recycle_bin
from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.trouble import DamagedError, backup_offered
from gmscreen.storage import backups, database, soundness
from gmscreen.text import Message, UserError, msg


def back_up(path: Path) -> Message | None:
    """Safe on any thread. Raises if the file is damaged; any other failure is only a warning."""
    try:
        with backup_offered(path):
            backups.take(path, datetime.now().astimezone())
    except DamagedError:
        raise
    except UserError as error:
        return msg("No backup was taken. {problem}", problem=error.message)
    return None


def back_up_on_closing(campaign: Campaign) -> None:
    """If the file has failed, the backup is made of what can be rescued."""
    if campaign.path.exists() and not campaign.unsaved_typing:
        with suppress(DamagedError):
            back_up(campaign.path)
            return
    with suppress(UserError, OSError), TemporaryDirectory() as folder:
        rescue(campaign, rescued := Path(folder, "rescued"))
        backups.take(campaign.path, datetime.now().astimezone(), rescued)


def save_copy(campaign: Campaign, path: Path) -> Done:
    with _taking_the_place_of(path):
        campaign.store.copy_to(path)
    return Done(msg("Saved as {path}", path=str(path)))


def rescue(campaign: Campaign, path: Path) -> Message | None:
    """Makes a sound campaign at `path`, with all that is on screen. Returns what it may lack."""
    warning = _copy_or_rebuild(campaign, path)
    if campaign.unsaved_typing:
        with Campaign(path) as rescued:
            typed = campaign.unsaved_typing.together(lambda key: rescued.get(*key))
            rescued.commit(msg("Rescue the campaign"), typed)
    return warning


def _copy_or_rebuild(campaign: Campaign, path: Path) -> Message | None:
    """If the file can't be copied any more, what is in memory goes on top of its last backup."""
    with _taking_the_place_of(path):
        try:
            with atomic.replacing(path) as scratch:
                campaign.store.copy_to(scratch)
                soundness.drop_altered_past(scratch)
                backups.verify(scratch)
        except UserError:
            backup = backups.latest_sound(campaign.path)
        else:
            return None
        if backup:
            with atomic.replacing(path) as scratch:
                database.snapshot(backup, scratch)
        else:
            database.create(path)
    with Campaign(path) as rescued:
        gone = {(kind, key): None for kind in campaign.kinds_in_memory for key in rescued.all(kind)}
        for kind, key in campaign.store.unreadable:
            if kind in recycle_bin.KINDS:  # it was not deleted, and the backup has it whole
                gone.pop((kind, key), None)
        rescued.put_back(msg("Rescue the campaign"), gone | campaign.in_memory())
    return msg(
        "The old file could not be read. This one has its last backup, if any, and what was on "
        "screen: check the library for recent changes."
    )


@contextmanager
def _taking_the_place_of(path: Path) -> Iterator[None]:
    """Whatever is at `path` may be replaced, unless it is a campaign in use."""
    from gmscreen.storage.lock import take_writer_lock  # slow to import

    lock = take_writer_lock(path)
    try:
        yield
        database.drop_stale_journal(path)
    finally:
        lock.release()
