"""Where new campaigns go, and the demo."""

from itertools import count
from pathlib import Path

from gmscreen import paths
from gmscreen.campaign.campaign import Campaign
from gmscreen.storage.errors import explained
from gmscreen.text import tr

SUFFIX = ".gmscreen"


def default_path(name: str) -> Path:
    folder = paths.campaigns_folder()
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{name}{SUFFIX}"


def unused_path(name: str) -> Path:
    candidates = (default_path(name if n == 1 else f"{name} {n}") for n in count(1))
    return next(path for path in candidates if not path.exists())


def demo_name() -> str:
    return tr("Demo campaign")


def open_demo(path: Path, seed: int | None = None) -> Campaign:
    """Makes the demo if the file is not there yet. One that was played in is kept as it is."""
    campaign = Campaign(path, create=True, seed=seed)
    if campaign.is_new:
        from gmscreen.campaign.demo import fill_demo  # brings in every generator

        fill_demo(campaign)
    return campaign
