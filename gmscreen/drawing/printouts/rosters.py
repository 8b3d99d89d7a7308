"""A roster as a file, with no campaign and no window. Importing this module does not load Qt."""

from pathlib import Path

from gmscreen.drawing.offscreen import start_drawing
from gmscreen.model.roster import Roster
from gmscreen.text import tr


def save_roster(roster: Roster, path: Path, paper: str | None) -> None:
    """`paper` is "a4" or "letter", or None for the locale's."""
    start_drawing()
    from gmscreen.drawing.pages.paper import Paper, usual_paper
    from gmscreen.drawing.printouts import armies
    from gmscreen.drawing.printouts.job import Job
    from gmscreen.drawing.printouts.press import Press, Setup

    press = Press(Setup(Paper(paper or usual_paper())), roster.figures)
    Job(press, armies.rosters(press, [roster]), roster.house.name, tr("GM Screen")).save_now(path)
