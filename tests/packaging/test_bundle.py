import runpy
from fnmatch import fnmatch
from pathlib import Path

import pytest

from gmscreen import paths
from gmscreen.drawing import fonts

CONTENTS = runpy.run_path(str(Path(__file__).parents[2] / "packaging/bundle/contents.py"))


def kept(places, links=None, source="site-packages/{}", kind="BINARY"):
    entries = [(place, source.format(place), kind) for place in places]
    trimmed = CONTENTS["trimmed"](
        entries, ["en", "es"], lambda file: (links or {}).get(Path(file).name, [])
    )
    return [Path(place).name for place, _, _ in trimmed]


def test_every_module_is_collected_whether_or_not_it_is_imported(tmp_path):
    for name in ("app/__init__.py", "app/panels/__init__.py", "app/panels/new.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert CONTENTS["modules_in"](tmp_path / "app") == ["app", "app.panels", "app.panels.new"]


@pytest.mark.parametrize("family", [fonts.SANS, fonts.SERIF])
@pytest.mark.parametrize("cut", ["Regular", "It", "Semibold", "Bold"])
def test_the_font_files_that_are_loaded_are_bundled(qapp, monkeypatch, family, cut):
    asked = []
    monkeypatch.setattr(
        fonts, "package_file", lambda *parts: asked.append(parts) or paths.package_file(*parts)
    )
    fonts.load.__wrapped__(family, cut)
    ((package, *parts),) = asked
    assert fnmatch("/".join(parts), CONTENTS["PACKAGE_FILES"][package])
    assert kept(["/".join((package, *parts))], kind="DATA")


def test_only_our_languages_of_qt_are_kept():
    names = ["qtbase_es.qm", "qtbase_de.qm", "qt_help_es.qm"]
    assert kept([f"PySide6/Qt/translations/{n}" for n in names], kind="DATA") == ["qtbase_es.qm"]


@pytest.mark.parametrize(
    ("library", "plugin", "link"),
    [
        ("Qt/lib/libQt6{}.so.6", "Qt/plugins/{}/libq{}.so", "libQt6{}.so.6"),
        ("Qt6{}.dll", "plugins/{}/q{}.dll", "Qt6{}.dll"),
        ("Qt/lib/Qt{0}.framework/Versions/A/Qt{0}", "Qt/plugins/{}/libq{}.dylib", "@rpath/Qt{}"),
    ],
)
def test_a_library_of_qt_goes_with_the_last_plugin_that_needs_it(library, plugin, link):
    svg, pdf = (f"PySide6/{plugin.format('imageformats', kind)}" for kind in ("svg", "pdf"))
    libraries = {name: f"PySide6/{library.format(name)}" for name in ("Svg", "Gui", "Pdf")}
    links = {
        Path(svg).name: [link.format("Svg")],
        Path(pdf).name: [link.format("Pdf"), link.format("Gui")],
        Path(libraries["Svg"]).name: [link.format("Gui")],
    }
    assert kept([svg, pdf, *libraries.values()], links) == [
        Path(place).name for place in (svg, libraries["Svg"], libraries["Gui"])
    ]


def test_linux_keeps_its_own_drivers_and_font_libraries(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    names = ["libxcb-cursor.so.0", "libsqlite3.so.0", "libstdc++.so.6", "libfontconfig.so.1"]
    assert kept(names, source="/usr/lib/{}") == names[:2]
