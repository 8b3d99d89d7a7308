"""Arms and their blazon. The names in `__all__` are public; every module below is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from gmscreen.heraldry.arms import Arms

if TYPE_CHECKING:
    from gmscreen.heraldry.blazon.cursor import BlazonError
    from gmscreen.heraldry.blazon.reading import read_blazon
    from gmscreen.heraldry.blazon.writing import write_blazon
    from gmscreen.heraldry.generator.rolling import random_arms
    from gmscreen.heraldry.tincture_rule import tincture_warnings

__all__ = ["Arms", "BlazonError", "random_arms", "read_blazon", "tincture_warnings", "write_blazon"]

# Imported on first use, as opening a campaign needs only `Arms`.
_MODULES = {
    "BlazonError": "blazon.cursor",
    "read_blazon": "blazon.reading",
    "write_blazon": "blazon.writing",
    "random_arms": "generator.rolling",
    "tincture_warnings": "tincture_rule",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
