"""`board`, which loads neither Qt nor SQLModel."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.cli.flags import Subcommand
from gmscreen.cli.output import report, warn
from gmscreen.text import Text, UserError, fold, labelled, msg, render, tr

if TYPE_CHECKING:
    from gmscreen.rules.board.dungeon import Dungeon, Figure


def register(subcommand: Subcommand) -> None:
    parser = subcommand("board", board, tr("Shows where a figure can go, and whom it can attack."))
    parser.add_argument("file", metavar="FILE", help=tr("a text map"))
    parser.add_argument(
        "--figure", metavar="NAME", required=True, help=tr("its name or its letter")
    )


def board(options: Namespace) -> None:
    # Imported here, as they bring in all three games and every other subcommand would wait.
    from gmscreen.rules.board import striking
    from gmscreen.rules.board.outlining import as_drawn
    from gmscreen.rules.board.reach import Routes
    from gmscreen.rules.registry import SYSTEMS

    dungeon = _read(options.file)
    position = as_drawn(dungeon, next(system for system in SYSTEMS.values() if system.board))
    key = _figure_named(dungeon, options.figure)
    movement = position.profile(key).movement
    costs = Routes(position, key, movement, heedless=True).costs()
    names = {figure.id: figure.name for figure in dungeon.figures}
    melee = [names[target] for target in striking.melee_targets(position, key)]
    shots = [names[shot.target_id] for shot in striking.shots(position, key) if not shot.obstacle]
    reach = [[x, y, costs[x, y]] for x, y in sorted(costs)]
    lines: tuple[Text, ...] = (
        names[key],
        labelled(msg("Movement"), movement),
        *_drawn(dungeon, key, costs),
        labelled(msg("Melee"), tuple(melee) or "—"),
        labelled(msg("Lines of fire"), tuple(shots) or "—"),
    )
    data = {"movement": movement, "reach": reach, "melee": melee, "shots": shots}
    report(options, data, "\n".join(map(render, lines)))


def _read(file: str) -> "Dungeon":
    from gmscreen.readers import decoding
    from gmscreen.readers.maps import read_map_and_warnings

    text = decoding.read_text(Path(file))
    try:
        dungeon, warnings = read_map_and_warnings(text)
    except UserError as error:
        raise UserError(labelled(file, error.message)) from error
    for warning in warnings:
        warn(warning)
    return dungeon.evolve(figures=tuple(_numbered(dungeon.figures)))


def _numbered(figures: Sequence["Figure"]) -> Iterator["Figure"]:
    """Those who share a name are numbered, as they are in a fight."""
    taken = Counter(fold(figure.name) for figure in figures)
    last: Counter[str] = Counter()
    for figure in figures:
        key = fold(figure.name)
        if taken[key] == 1:
            yield figure
            continue
        last[key] += 1
        while f"{key} {last[key]}" in taken:
            last[key] += 1
        yield figure.evolve(name=f"{figure.name} {last[key]}")


def _figure_named(dungeon: "Dungeon", typed: str) -> str:
    """By name, or else by its letter on the map."""
    from gmscreen.rules.fields import Choice, choose

    named = (figure.id for figure in dungeon.figures if fold(figure.name) == fold(typed))
    choices = (Choice(figure.id, figure.name) for figure in dungeon.figures)
    return next(named, "") or choose(typed, choices, "--figure")


def _drawn(dungeon: "Dungeon", key: str, costs: dict[tuple[int, int], int]) -> list[str]:
    """The map with each square's cost on it, `@` for the figure, and initials for the others."""
    marks = {square: str(cost) for square, cost in costs.items()}
    marks |= {f.at: "@" if f.id == key else f.name[0] for f in dungeon.figures}
    width = max(map(len, marks.values()))
    return [
        " ".join(marks.get((x, y), symbol).rjust(width) for x, symbol in enumerate(row))
        for y, row in enumerate(dungeon.rows)
    ]
