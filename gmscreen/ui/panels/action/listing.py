"""The actions that the panel lists for someone."""

from itertools import groupby

from gmscreen.rules.combat import AnySystem, Combatant, Fight
from gmscreen.rules.fields import Choice
from gmscreen.text import msg
from gmscreen.ui.widgets.inputs import Chooser

MORE = Choice("more…", msg("More actions…"))


def listed(
    system: AnySystem, fight: Fight, actor: Combatant | None, chosen: str, *, with_rare: bool
) -> list[Choice]:
    """Those that apply, under their headings. `MORE` stands for the rare, but for one `chosen`."""
    everything, menu = system.actions.actions(), []
    open_ones = [a for a in everything if not a.applies or (actor and a.applies(fight, actor))]
    shown = [a for a in open_ones if with_rare or not a.is_rare or a.id == chosen]
    for group, actions in groupby(shown, lambda action: action.group):
        menu.append(Choice(Chooser.HEADING, group))
        menu += [Choice(action.id, action.label) for action in actions]
    return menu if len(shown) == len(open_ones) else [*menu, MORE]
