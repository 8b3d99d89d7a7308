"""How much an import may hold. A file's size is limited in `gmscreen.readers.decoding`."""

from gmscreen.text import UserError, msg

MAX_FIGURES = 5_000
MAX_SEGMENTS = 10_000
MAX_ELEMENTS = 5_000
MAX_NESTING = 64
# Aliases and `use` let a small icon set describe far more than its size suggests.
MAX_SEGMENTS_IN_SET = 1_000_000


def check_figure_count(count: int) -> None:
    if count > MAX_FIGURES:
        raise UserError(
            msg(
                "There are {count} figures, and the limit for one import is {limit}.",
                count=count,
                limit=MAX_FIGURES,
            )
        )


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise UserError(
            msg(
                "The drawing contains itself, or is nested more than {limit} levels deep.",
                limit=MAX_NESTING,
            )
        )


class Budget:
    """What one figure has used so far, counting each copy that a `use` makes."""

    def __init__(self) -> None:
        self.elements = 0
        self.segments = 0

    def spend(self, *, elements: int = 0, segments: int = 0) -> None:
        self.elements += elements
        self.segments += segments
        if self.elements > MAX_ELEMENTS or self.segments > MAX_SEGMENTS:
            raise UserError(
                msg(
                    "The drawing is too intricate: the limit is {elements} elements"
                    " and {segments} segments.",
                    elements=MAX_ELEMENTS,
                    segments=MAX_SEGMENTS,
                )
            )
