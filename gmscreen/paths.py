"""Where the bundled data and the user's folders are."""

import os
from importlib.util import find_spec
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
# A wheel and a bundle put the data beside the package; a checkout has it at its top level.
_BUNDLED = _ROOT / "gmscreen_data" if (_ROOT / "gmscreen_data").is_dir() else _ROOT


def resource(name: str) -> Path:
    return _BUNDLED / "resources" / name


def translation(language: str) -> Path:
    return _BUNDLED / "translations" / f"{language}.po"


def package_file(package: str, *parts: str) -> Path:
    """A data file of a dependency, found without the cost of importing it."""
    spec = find_spec(package)
    assert spec
    assert spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0], *parts)


def rpg_awesome(name: str) -> Path:
    """A file of the RPG Awesome font, which the build adds. A bare checkout has none."""
    if _BUNDLED != _ROOT:
        return _BUNDLED / "rpg_awesome" / name
    from importlib.metadata import distributions

    # An editable install leaves the code in the checkout and puts these files in site-packages.
    for installed in distributions(name="gmscreen"):
        return Path(str(installed.locate_file(f"gmscreen_data/rpg_awesome/{name}")))
    return _ROOT / "rpg_awesome" / name


def data_folder() -> Path:
    """Holds campaigns, backups and the error log. It may not exist yet."""
    import platformdirs

    return _home_override() or platformdirs.user_data_path("gmscreen", appauthor=False)


def config_folder() -> Path:
    import platformdirs

    return _home_override() or platformdirs.user_config_path("gmscreen", appauthor=False)


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


def backups_folder() -> Path:
    return data_folder() / "backups"


def _home_override() -> Path | None:
    home = os.environ.get("GMSCREEN_HOME")
    return Path(home) if home else None
