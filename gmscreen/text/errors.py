from gmscreen.text.language import render
from gmscreen.text.messages import Message


class UserError(Exception):
    """A problem that the GM can put right. Whatever raises it has changed nothing."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return render(self.message)
