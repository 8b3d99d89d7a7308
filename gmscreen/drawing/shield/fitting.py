"""Finds the largest size at which figures fit their room, and spaces them evenly in it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from gmscreen.drawing.shield.formations import Formation
from gmscreen.drawing.shield.geometry import Polygon
from gmscreen.drawing.shield.room import Room
from gmscreen.drawing.shield.silhouette import Silhouette

# Only these sizes are tried, so that formations can share what a room knows about each.
_SIZES = [6 * 1.035**step for step in range(160)]
_GAP = 0.06


class Fit(NamedTuple):
    """With no room at all, it has no centres."""

    size: float = 0
    centres: Polygon = ()


class Squad(NamedTuple):
    """The figures that go in one room, in whichever of the formations suits it."""

    room: Room
    formations: Sequence[Formation]


def in_formation(figure: Silhouette, squads: Sequence[Squad], limit: float, ease: float) -> Fit:
    """All at one size, which is `ease` times the greatest, and no more than `limit`."""
    chosen = [_best(figure, squad) for squad in squads]
    greatest = min(size for size, _ in chosen)
    if not greatest:
        return Fit()
    size = min(greatest * ease, limit)
    centres: list[complex] = []
    for squad, (proven, formation) in zip(squads, chosen, strict=True):
        # Rounding to cells can, rarely, shut out a size smaller than one that fits.
        fits = _positions(squad.room, figure, size, formation, _pitch(figure, size, formation))
        centres += _spaced(squad.room, figure, size if fits else proven, formation)
    return Fit(size, tuple(centres))


def at_stations(figure: Silhouette, room: Room, stations: Polygon, leeway: float) -> Fit:
    """Each within `leeway` of its station."""
    grid = room.grid
    leeway = max(leeway, grid.cell * 0.75)
    windows = [grid.around(station, leeway, leeway) for station in stations]
    apart = min(
        (
            max(
                (abs(gap.real) - 2 * leeway) / figure.width,
                (abs(gap.imag) - 2 * leeway) / figure.height,
            )
            for gap in (first - second for first, second in combinations(stations, 2))
        ),
        default=_SIZES[-1],
    )
    size = _largest(
        lambda size: size <= apart and all(room.positions(figure, size) & w for w in windows)
    )
    if not size:
        return Fit()
    pairs = zip(stations, windows, strict=True)
    return Fit(size, tuple(grid.nearest(room.positions(figure, size) & w, at) for at, w in pairs))


def scattered(figure: Silhouette, room: Room, count: int, least: float) -> Fit:
    """Wherever they will go, for a room too broken for any order. No smaller than `least`."""

    def centres(size: float) -> Polygon:
        free = room.positions(figure, size)
        found: list[complex] = []
        pitch = complex(figure.width + _GAP, figure.height + _GAP) * size
        while free and len(found) < count:
            found.append(room.grid.nearest(free & -free, 0))
            free &= ~room.grid.around(found[-1], pitch.real, pitch.imag)
        return tuple(found)

    size = _largest(lambda size: len(centres(size)) == count, least)
    return Fit(size, centres(size)) if size else Fit()


def _largest(fits: Callable[[float], bool], least: float = 0) -> float:
    """0 if not even `least` fits."""
    first = bisect_left(_SIZES, least)
    if first == len(_SIZES) or (least and not fits(_SIZES[first])):
        return 0
    too_large = bisect_left(_SIZES, True, first + bool(least), key=lambda size: not fits(size))
    return _SIZES[too_large - 1] if too_large else 0


def _best(figure: Silhouette, squad: Squad) -> tuple[float, Formation]:
    score, best = 0.0, (0.0, squad.formations[0])
    for formation in squad.formations:

        def fits(size: float, formation: Formation = formation) -> bool:
            pitch = _pitch(figure, size, formation)
            return bool(_positions(squad.room, figure, size, formation, pitch))

        if size := _largest(fits, score / formation.merit * 1.001):
            score, best = size * formation.merit, (size, formation)
    return best


def _pitch(figure: Silhouette, size: float, formation: Formation) -> complex:
    """The closest that neighbours may stand, across and down."""
    if slant := formation.slant:
        upright = min(figure.width / abs(slant.real), figure.height / abs(slant.imag))
        return complex((figure.length or upright) + _GAP, 0) * size
    return complex(figure.width + _GAP, figure.height + _GAP) * size


def _offsets(formation: Formation, pitch: complex) -> list[complex]:
    turn = formation.slant or 1
    return [complex(p.real * pitch.real, p.imag * pitch.imag) * turn for p in formation.places]


def _positions(
    room: Room, figure: Silhouette, size: float, formation: Formation, pitch: complex
) -> int:
    if not room.positions(figure, size):
        return 0
    return room.positions_of_all(figure, size, _offsets(formation, pitch))


def _spaced(room: Room, figure: Silhouette, size: float, formation: Formation) -> list[complex]:
    """Spread until the gaps between figures are about those around them."""
    pitch = _pitch(figure, size, formation)
    for axis in (1, 1j):
        along = [(place / axis).real for place in formation.places]
        if not (gaps := max(along) - min(along)):
            continue
        low, high = 0.0, max(room.grid.columns, room.grid.rows) * room.grid.cell / gaps
        for _ in range(7):
            extra = (low + high) / 2
            fits = _positions(room, figure, size, formation, pitch + axis * extra)
            low, high = (extra, high) if fits else (low, extra)
        even = pitch + axis * low * (gaps + 0.5) / (gaps + 2)
        pitch = even if _positions(room, figure, size, formation, even) else pitch
    middle = room.grid.nearest(_positions(room, figure, size, formation, pitch), room.centre)
    return [middle + offset for offset in _offsets(formation, pitch)]
