# PyInstaller's recipe, for every platform. make.py runs it.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

HERE = Path(SPECPATH)
sys.path.insert(0, str(HERE))

import contents
from licence_texts import licence_texts

import gmscreen
from gmscreen.paths import package_file
from gmscreen.text import LANGUAGES

PACKAGE = Path(gmscreen.__file__).parent
ICONS = HERE.parent.parent / "build" / "icons"
ICON = {"win32": str(ICONS / "gmscreen.ico"), "darwin": str(ICONS / "gmscreen.icns")}.get(
    sys.platform
)

found = Analysis(
    [str(HERE / "frozen_main.py")],
    hiddenimports=contents.modules_in(PACKAGE),  # panels are imported by name
    excludes=contents.UNWANTED_MODULES,
    datas=[
        (str(PACKAGE.with_name("gmscreen_data")), "gmscreen_data"),
        *(
            (str(package_file(package, pattern)), str(Path(package, pattern).parent))
            for package, pattern in contents.PACKAGE_FILES.items()
        ),
    ],
)
files = contents.trimmed(
    [*found.binaries, *found.datas], LANGUAGES, lambda file: [name for name, _ in get_imports(file)]
)
texts = licence_texts(entry[1] for entry in files if contents.is_from_the_system(entry))
files += [(str(Path("licences", place)), str(text), "DATA") for place, text in texts.items()]

code = PYZ(found.pure)


def program(name, console):
    return EXE(
        code, found.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False
    )


programs = [program("gmscreen", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # There a program either has a console or has none: this is the one to double-click.
    programs.append(program("GM Screen", console=False))
folder = COLLECT(*programs, files, name="gmscreen", upx=False)

if sys.platform == "darwin":
    CAMPAIGN = "org.gmscreen.campaign"
    BUNDLE(
        folder,
        name="gmscreen.app",
        icon=ICON,
        bundle_identifier="org.gmscreen.gmscreen",
        version=gmscreen.__version__,
        info_plist={
            "CFBundleDisplayName": "GM Screen",
            "CFBundleLocalizations": list(LANGUAGES),
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "gmscreen campaign",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [CAMPAIGN],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": CAMPAIGN,
                    "UTTypeDescription": "gmscreen campaign",
                    "UTTypeConformsTo": ["public.data", "public.database"],
                    "UTTypeIconFile": "gmscreen.icns",
                    "UTTypeTagSpecification": {"public.filename-extension": ["gmscreen"]},
                }
            ],
        },
    )
