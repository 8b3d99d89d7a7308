"""The menu commands of destiny points and qualities."""

from gmscreen.rules import features
from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Shell


def _end_story(shell: Shell) -> None:
    from gmscreen.campaign.characters.destiny import end_story  # kept off the start

    shell.session.run(end_story)


def _show_qualities(shell: Shell) -> None:
    from gmscreen.ui.dialogs.qualities import QualitiesDialog

    QualitiesDialog(shell.session, shell.desk).show()


IN_PLAY = (
    Command(
        "destiny",
        msg("Destiny, Glory and qualities on the last roll…"),
        lambda shell: shell.desk.footer.destiny().open(),
        "X Ctrl+Shift+E",
        needs=features.DESTINY,
    ),
    Command(
        "end_story", msg("End the story: spent destiny returns"), _end_story, needs=features.DESTINY
    ),
    Command("qualities", msg("Benefits and drawbacks…"), _show_qualities, needs=features.DESTINY),
)
