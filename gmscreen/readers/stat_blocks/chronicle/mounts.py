"""A mount: its name, then whatever sets it apart from the table's. Also its owner's size."""

from gmscreen.readers.stat_blocks import gear
from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.game import Rule
from gmscreen.readers.stat_blocks.lexicon import Term
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.rules.chronicle.mounts import RANKS, Mount, mount_table

_FIGURES = {**dict.fromkeys(RANKS, "ability"), "movement": "derived", "price": "mount_detail"}
_FLAGS = ("war_trained", "ridden")
_MOST_STEPS = 24


def write_mount(mount: Mount, pen: Pen) -> str:
    is_listed = mount.evolve(ridden=False) in mount_table().values()
    shown = ("ridden",) if is_listed else _FLAGS
    details = [pen.label("mount_detail", flag) for flag in shown if getattr(mount, flag)]
    if not is_listed:
        details += [
            f"{pen.label(kind, id_)} {getattr(mount, id_)}" for id_, kind in _FIGURES.items()
        ]
    name = pen.gear(mount.evolve(ridden=False), mount_table().values())
    return f"{name} ({', '.join(details)})" if details else name


def _mount(cursor: Cursor, _: Term) -> list[Fact] | None:
    if not (cursor.take(":") and cursor.on_line):
        return None
    if cursor.word("none"):
        return []
    first = cursor.at
    named = gear.gear_name(cursor, {"mounts": mount_table()}, "mounts")
    if named is None:
        return None
    details = gear.details_of(cursor, _detail, _MOST_STEPS)
    cursor.use(first)
    return [Fact("mounts", (named.made(Mount, **details), cursor.said()))]


def _detail(cursor: Cursor, _: object, depth: int) -> dict[str, int]:
    """Only in brackets, as what follows them is the rider's."""
    before = cursor.at
    term = depth and cursor.term(*set(_FIGURES.values()), ids=(*_FIGURES, *_FLAGS))
    if term and term.id in _FLAGS:
        return {term.id: True}
    if term and (number := cursor.number()) is not None and 0 <= number <= 999_999:
        return {term.id: number}
    cursor.at = before
    return {}


def _size(cursor: Cursor, _: Term) -> list[Fact] | None:
    size = cursor.take(":") and cursor.term("sized")
    return [Fact("size:label", size.id)] if size else None


RULES: dict[str, Rule] = {"mount": _mount, "size": _size}
