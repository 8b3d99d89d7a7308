"""The changes that follow from any change, whichever operation makes it."""

from collections.abc import Callable

from gmscreen.model.dispositions import with_one_disposition
from gmscreen.model.drained import with_experience_drained
from gmscreen.model.in_laws import with_in_laws_kept
from gmscreen.model.kind import Changes, Records, target_of
from gmscreen.model.lost_units import with_power_lost
from gmscreen.model.records import DELVE, DUNGEON, ONLY, SCENE, TRACKER
from gmscreen.model.regards import with_regards_at_table, with_regards_on_record
from gmscreen.model.same_person import with_shared_changes
from gmscreen.model.same_relative import (
    with_characters_alike,
    with_deaths_chronicled,
    with_relatives_alike,
)
from gmscreen.model.tally import with_tally
from gmscreen.rules.combat import Tracker
from gmscreen.rules.links import Link, without_links
from gmscreen.text import UserError, msg


def with_follow_ups(records: Records, changes: Changes) -> Changes:
    for follow_up in _FOLLOW_UPS:
        changes = follow_up(records, changes)
    return changes


def _without_what_the_erased_own(records: Records, changes: Changes) -> Changes:
    erased = {key for key, value in changes.items() if value is None}
    while erased := set(records.backlinks(erased, "owner")) - changes.keys():
        changes = {**changes, **dict.fromkeys(erased)}
    return changes


def _without_needing_the_erased(records: Records, changes: Changes) -> Changes:
    """Clears the links that may not dangle. Loose ones stay, in case their targets come back."""
    erased = {key for key, value in changes.items() if value is None}

    def is_broken(link: Link) -> bool:
        return link.ref.strength == "needed" and target_of(link) in erased

    needy = {key: records.get(*key) for key in records.backlinks(erased, "needed")}
    if not needy:
        return changes
    return {key: new and without_links(new, is_broken) for key, new in {**needy, **changes}.items()}


def _sparing_the_map_on_the_table(records: Records, changes: Changes) -> Changes:
    """Refuses to erase the dungeon in play. Play can go on in one that is only in the bin."""
    for key, delve in records.all(DELVE).items():
        is_erased = delve.is_on_table and changes.get((DUNGEON, key), delve) is None
        if is_erased and (dungeon := records.get(DUNGEON, key)):
            raise UserError(msg("{name} is on the table. Leave it first.", name=dungeon.name))
    return changes


def _with_the_fight_in_front(records: Records, changes: Changes) -> Changes:
    """Play in the fight takes the table back from any other scene. One that waits then returns."""
    new, scene = changes.get((TRACKER, ONLY)), records.all(SCENE).get(ONLY)
    if not (scene and isinstance(new, Tracker)) or (SCENE, ONLY) in changes:
        return changes
    if not scene.waits:
        return {**changes, (SCENE, ONLY): None}
    old = records.all(TRACKER).get(ONLY)
    is_over = old and old.round and not new.round
    return {**changes, (SCENE, ONLY): scene.evolve(waits=False)} if is_over else changes


_FOLLOW_UPS: tuple[Callable[[Records, Changes], Changes], ...] = (
    with_characters_alike,
    with_shared_changes,
    with_experience_drained,
    with_relatives_alike,
    with_regards_on_record,
    with_deaths_chronicled,
    with_one_disposition,
    with_power_lost,
    _sparing_the_map_on_the_table,
    _with_the_fight_in_front,
    with_in_laws_kept,
    _without_what_the_erased_own,
    _without_needing_the_erased,
    with_regards_at_table,
    with_tally,
)
