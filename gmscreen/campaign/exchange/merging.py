"""Adds a bundle to a campaign as one step, with the hooks of the kinds that need any."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.exchange import chronology, delves, fights, house_rules, houses, scenes
from gmscreen.campaign.exchange.merger import Merger
from gmscreen.model.bundle import Bundle
from gmscreen.model.kind import Kind
from gmscreen.text import msg


class _Hook(NamedTuple):
    """Runs before and after the other records are added. It alone adds those of `kinds`."""

    before: Callable[[Merger], None] | None
    after: Callable[[Merger], None] | None
    kinds: tuple[Kind[Any], ...] = ()


_HOOKS = (
    _Hook(chronology.bring_to_our_date, None),
    _Hook(houses.mend, houses.keep_apart),
    _Hook(None, house_rules.merge, house_rules.KINDS),
    _Hook(fights.pin_the_party, fights.merge, fights.KINDS),
    _Hook(None, delves.merge, delves.KINDS),
    _Hook(None, scenes.merge, scenes.KINDS),
    _Hook(None, chronology.merge, chronology.KINDS),
)


def merge(campaign: Campaign, bundle: Bundle) -> Done:
    merger = Merger(campaign, bundle)
    for before in filter(None, (hook.before for hook in _HOOKS)):
        before(merger)
    merger.add_all(but={kind for hook in _HOOKS for kind in hook.kinds})
    for after in filter(None, (hook.after for hook in _HOOKS)):
        after(merger)
    label = msg(
        "Import: {added} added, {skipped} already there", added=merger.added, skipped=merger.skipped
    )
    done = campaign.commit(label, merger.changes, earlier=merger.log)
    if merger.copied:
        differ = msg("What differs came in as a copy: {names}.", names=", ".join(merger.copied))
        merger.warnings.insert(0, differ)
    return done._replace(warnings=tuple(merger.warnings), copied=tuple(merger.copied))
