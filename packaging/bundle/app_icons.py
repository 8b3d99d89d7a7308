"""The icon as each platform wants it, with every size drawn afresh from the SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gmscreen import paths

_SIZES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIZES = (32, 64, 128, 256, 512, 1024)
# The Dock's icons leave a margin, and one that fills its square looks too large among them.
_MAC_MARGIN = 0.09


def write_icons(folder: Path) -> None:
    pictures = [_drawn(size) for size in _SIZES]
    for size, picture in zip(_SIZES, pictures, strict=True):
        apps = folder / "hicolor" / f"{size}x{size}" / "apps"
        apps.mkdir(parents=True, exist_ok=True)
        picture.save(apps / "gmscreen.png")
    sizes = [picture.size for picture in pictures]
    pictures[-1].save(folder / "gmscreen.ico", sizes=sizes, append_images=pictures[:-1])
    for_mac = [_drawn(size, _MAC_MARGIN) for size in _MAC_SIZES]
    for_mac[-1].save(folder / "gmscreen.icns", append_images=for_mac[:-1])


def _drawn(size: int, margin: float = 0) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    gap = size * margin
    area = image.rect().toRectF().adjusted(gap, gap, -gap, -gap)
    with QPainter(image) as painter:
        QSvgRenderer(str(paths.resource("icon.svg"))).render(painter, area)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
