"""Gets the search ready in idle moments, so that its first key need not wait for it."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer

from gmscreen.campaign.core.index import Index
from gmscreen.model.kind import linkable_kinds
from gmscreen.ui.state.session import Session

_DELAY_MILLISECONDS = 200


def _gathering(index: Index) -> Iterator[object]:
    for kind in linkable_kinds():  # which loads their types, so it waits for the first step
        yield from index.gather_words(kind)


class SearchWarmer(QTimer):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._steps = _gathering(session.campaign.index)
        self.timeout.connect(self._step)
        self.start(_DELAY_MILLISECONDS)

    @staticmethod
    def begin(session: Session) -> None:
        """Call it when the GM may be about to search. It works once."""
        if not session.findChild(SearchWarmer):
            SearchWarmer(session)

    def _step(self) -> None:
        self.setInterval(1)
        if next(self._steps, self) is self:
            self.stop()
