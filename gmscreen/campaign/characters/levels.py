"""Levels, in a game that has them: what an award comes to, who can go up, and going up."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from gmscreen.campaign.characters import library
from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.character import Character, LedgerEntry
from gmscreen.rules.events import Event
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Message, Text, UserError, listing, msg, signed

# Play that goes on past midnight is still the same night.
_DAWN = timedelta(hours=6)


def next_threshold(character: Character) -> tuple[int, int] | None:
    """Their next level and its experience, if they have one."""
    rules = SYSTEMS[character.sheet.system].levels
    level = rules.level_of(character.sheet) + 1 if rules else 0
    needed = rules.threshold(character.sheet, level) if rules else None
    return None if needed is None else (level, needed)


def due(character: Character) -> int:
    """The level that they have the experience to go up to now, or 0."""
    level, needed = next_threshold(character) or (0, 0)
    return level if character.experience >= needed and not character.is_dead else 0


def progress(character: Character) -> Text:
    rules, coming = SYSTEMS[character.sheet.system].levels, next_threshold(character)
    if not (rules and rules.level_of(character.sheet)):
        return ""
    text = msg("The last level of the class")
    if coming:
        level, needed = coming
        left = max(needed - character.experience, 0)
        text = msg("Level {level} at {xp} XP: {left} to go", level=level, xp=needed, left=left)
        text = text if left else msg("Level {level} at {xp} XP: reached", level=level, xp=needed)
    score, percent = rules.bonus(character.sheet)
    return msg("{what} · {note}", what=text, note=_percent(score, percent)) if percent else text


def earned(campaign: Campaign, character: Character, amount: int, reason: Text) -> LedgerEntry:
    """An award with the prime score's bonus, and no more than a night allows."""
    rules, sheet = SYSTEMS[character.sheet.system].levels, character.sheet
    if amount <= 0 or not (rules and rules.level_of(sheet)):
        return LedgerEntry(amount=amount, reason=reason)
    score, percent = rules.bonus(sheet)
    total, night = amount * (100 + percent) // 100, _tonight(campaign)
    notes: list[Text] = [reason]
    if percent:
        notes.append(msg("{amount} with {bonus}", amount=amount, bonus=_percent(score, percent)))
    most = None if rules.UNCAPPED in campaign.house_rules else _most_in(character, night)
    if most is not None and (lost := min(character.experience + total - most, total)) > 0:
        total -= lost
        notes.append(msg("{amount} lost, at one level a night", amount=lost))
    why = listing(*notes) if notes[1:] else reason
    return LedgerEntry(amount=total, reason=why, night=night, level=rules.level_of(sheet))


def announced(characters: Iterable[object]) -> list[Event]:
    """One line for all who can go up. It is logged last, so that the footer shows it."""
    ready = [c for c in characters if isinstance(c, Character) and due(c)]
    lines = (msg("{name} can go up to level {level}", name=c.name, level=due(c)) for c in ready)
    return [Event(listing(*lines), tone="good", about=tuple(c.id for c in ready))] if ready else []


def coming(character: Character) -> list[Text]:
    rules = SYSTEMS[character.sheet.system].levels
    return rules.coming(character.sheet) if rules and next_threshold(character) else []


def go_up(campaign: Campaign, dice: Dice, character_id: str) -> Done:
    """The first event has the hit die, and the second all that changes."""
    character = library.character(campaign, character_id)
    system, name = SYSTEMS[character.sheet.system], character.name
    if not (system.levels and (level := due(character))):
        raise UserError(msg("{name} has not reached another level.", name=name))
    side = "party" if character.is_player else "enemy"
    dice = campaign.context(system, dice).rolled_by(side).dice
    sheet, working = system.levels.risen(character.sheet, name, dice)
    label = msg("{name} goes up to level {level}", name=name, level=level)
    told = (
        Event(label, working, "good"),
        Event(listing(*system.levels.changes(character.sheet, sheet))),
    )
    events = [e._replace(about=(character.id,), secret=not character.is_player) for e in told]
    return campaign.commit(label, library.changes_for([character.evolve(sheet=sheet)]), events)


def _percent(score: Text, percent: int) -> Message:
    return msg("{percent}% for {score}", percent=signed(percent), score=score)


def _tonight(campaign: Campaign) -> str:
    """Where nobody starts or ends the nights, each day's sitting counts as one."""
    night = story.nights(campaign)[-1]
    day = (night.began.time if night.began else datetime.now(UTC)).astimezone() - _DAWN
    return f"{night.number} {day:%Y-%m-%d}"


def _most_in(character: Character, night: str) -> int | None:
    """One short of the second level over that with which they began the night."""
    rules, sheet = SYSTEMS[character.sheet.system].levels, character.sheet
    assert rules
    tonight = [entry for entry in character.ledger if entry.night == night]
    at_first = character.experience - sum(entry.amount for entry in tonight)
    level = tonight[0].level if tonight else rules.level_of(sheet)
    while (needed := rules.threshold(sheet, level + 1)) is not None and needed <= at_first:
        level += 1
    second = rules.threshold(sheet, level + 2)
    return second and second - 1
