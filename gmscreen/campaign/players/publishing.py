"""Making rolls public. A log sentence can tell an enemy's health, so only the dice go out."""

from collections.abc import Container, Iterator, Sequence
from typing import cast

from gmscreen.campaign.core.campaign import Campaign, Update
from gmscreen.campaign.fight.sightings import seen_in
from gmscreen.campaign.players.battle import rollers
from gmscreen.campaign.players.stage import Published, Stage
from gmscreen.campaign.players.tourney import competitors
from gmscreen.campaign.players.view import PublicRoll
from gmscreen.model.log import Logged
from gmscreen.text import Message, Text, UserError, msg

PARTY, ALL = "party", "all"
# More than are shown, so that an undo brings the earlier ones back.
_MOST_KEPT = 8
_ENTRIES_TO_READ = 60


def publish_latest(campaign: Campaign, stage: Stage) -> Stage:
    """The latest roll; of an attack, with its damage."""
    entries = [logged for logged in campaign.log(limit=_ENTRIES_TO_READ) if not logged.undone]
    deeds = list(_deeds(entries))
    if not deeds:
        raise UserError(msg("There is no recent roll to show."))
    if not _is_open(deeds[-1], _in_the_open(campaign)):
        raise UserError(msg("The latest roll is secret, or concerns someone who is hidden."))
    return _with(stage, list(_rolls(deeds[-1])))


def follow(campaign: Campaign, stage: Stage, update: Update, whose: str) -> Stage:
    """Keeps up with undo and redo, and publishes the new rolls of the party or of all."""
    published = (
        p._replace(undone=update.restruck.get(p.number, p.undone)) for p in stage.published
    )
    stage = stage.evolve(published=tuple(published))
    if whose not in (PARTY, ALL):
        return stage
    seen = seen_in(campaign.fight, campaign.board)
    heroes = (c for c in campaign.fight.in_order() if c.side == "party" and c.id in seen)
    party = {key for hero in heroes for key in (hero.id, hero.character_id) if key}
    party |= competitors(campaign, only_party=True).keys()
    party |= rollers(campaign, only_party=True).keys()
    shown = {*seen, *party, *competitors(campaign), *rollers(campaign)}
    for deed in _deeds([logged for logged in update.logged if not logged.undone]):
        first = deed[0].entry.event
        if first.about:
            is_wanted = whose == ALL or first.about[0] in party
        else:
            is_wanted = whose == ALL and first.kind == "free_roll"
        if is_wanted and _is_open(deed, shown):
            stage = _with(stage, list(_rolls(deed)))
    return stage


def _deeds(entries: Sequence[Logged]) -> Iterator[list[Logged]]:
    """Groups the log into deeds with dice. Damage names its victim, but belongs to who struck."""
    deed: list[Logged] = []
    for logged in entries:
        if deed and not _follows_from(deed[0], logged):
            if _has_dice(deed):
                yield deed
            deed = []
        deed.append(logged)
    if _has_dice(deed):
        yield deed


def _follows_from(first: Logged, later: Logged) -> bool:
    cause, event = first.entry.event, later.entry.event
    is_effect = event.tone in ("harm", "grave") or event.kind == "health"
    return (
        # A whole imported log is one step.
        (first.step, first.entry.time) == (later.step, later.entry.time)
        and len(cause.about) > 1
        and len(event.about) == 1
        and event.about[0] in cause.about
        and (is_effect or not _has_dice([later]))
    )


def _has_dice(deed: Sequence[Logged]) -> bool:
    return any(working.roll for logged in deed for working in logged.entry.event.working)


def _in_the_open(campaign: Campaign) -> set[str]:
    """The ids of those whose rolls may be shown. A roll from the library is its character's."""
    seen = seen_in(campaign.fight, campaign.board)
    unseen = {c.character_id for c in campaign.fight.in_order() if c.id not in seen}
    return {
        *seen,
        *competitors(campaign),
        *rollers(campaign),
        *(campaign.summaries().keys() - unseen),
    }


def _is_open(deed: Sequence[Logged], shown: Container[str]) -> bool:
    first = deed[0].entry.event
    return not first.secret and all(key in shown for key in first.about)


def _rolls(deed: Sequence[Logged]) -> Iterator[Published]:
    """A deed's rolls, with no names in them: the view gives those that the players read."""
    first = deed[0].entry.event
    caption: Text = first.message if first.kind == "free_roll" else ""
    for logged in deed:
        event = logged.entry.event
        rollers = iter(event.about)
        for label, roll, *_ in () if event.secret else event.working:
            what, roller = label, ""
            if isinstance(label, Message) and "name" in label.params:
                what, roller = cast(Text, label.params.get("roll", "")), next(rollers, "")
            if roll:
                public = PublicRoll(caption, what, roll)
                yield Published(logged.number, first.about, public, roller=roller)


def _with(stage: Stage, fresh: Sequence[Published]) -> Stage:
    numbers = {each.number for each in fresh}
    earlier = (each for each in stage.published if each.number not in numbers)
    return stage.evolve(published=(*earlier, *fresh)[-_MOST_KEPT:])
