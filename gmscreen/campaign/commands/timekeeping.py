"""`wait`, `travel`, `resolve` and `remind`."""

import re
from functools import partial

from gmscreen.campaign.calendar import due, house_months, recoveries, reminders, waiting
from gmscreen.campaign.calendar.offer import Answer
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.passing import PassageOfTime
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.calendar import reading
from gmscreen.rules.combat.periods import ACTIVITIES, Activity
from gmscreen.rules.dice import TypedDice, read_faces
from gmscreen.rules.fields import Choice, choose
from gmscreen.text import UserError, fold, msg
from gmscreen.text.matching import spellings

RESOLVE = ("resolve", "resuelve", "resolver")
_THEN = re.compile(rf",? (?:(?:and|y) )?(?:{'|'.join(RESOLVE)})(?: |$)", re.IGNORECASE)
_HUNGRY = re.compile(r"\b(?:hungry|without food|hambre|sin comer|sin comida)\b", re.IGNORECASE)
_HEALER = re.compile(r"(?:healer|sanadora?) (.+)", re.IGNORECASE)


def wait(table: Table, text: str, activity: Activity = "resting") -> Done:
    """`wait 3 days [travelling] [resolve …]`"""
    text, *clauses = _THEN.split(text, maxsplit=1)
    rest, _, last = text.rpartition(" ")
    for each, label in ACTIVITIES.items():
        if fold(last) in spellings(label):
            text, activity = rest.rstrip(","), each
    if not clauses:
        return _with_what_is_due(table, waiting.wait(table, text, activity))
    table, words = with_faces(table, clauses[0])
    return waiting.wait(table, text, activity, partial(_answer, words))


def travel(table: Table, text: str) -> Done:
    return wait(table, text, "travelling")


def resolve(table: Table, text: str) -> Done:
    """`resolve [nothing] [hungry] [healer NAME] [dice …]`"""
    table, words = with_faces(table, text)
    return waiting.resolve(table, _answer(words, PassageOfTime(table.campaign, table.fight)))


def remind(table: Table, text: str) -> Done:
    when, colon, what = text.partition(": ")
    if not colon:
        raise UserError(msg("Give the time and the text, as in: remind 3 days: The ship sails"))
    calendar = table.campaign.calendar
    return reminders.add(table.campaign, what, reading.ahead(when, calendar, calendar.now))


def _with_what_is_due(table: Table, done: Done) -> Done:
    """Tells of the rolls on offer. A reminder has already been told of."""
    passage = PassageOfTime(table.campaign, table.fight)
    found = (*recoveries.find(passage, ""), *house_months.find(passage, ""))
    titles = tuple(each.title for each in found if each.is_proposed)
    if not titles:
        return done
    offer = msg("Due: {what}. Type “resolve” to play it.", what=titles)
    return done._replace(warnings=(*done.warnings, offer))


def with_faces(table: Table, text: str) -> tuple[Table, str]:
    words, faces = amounts.split_faces(f" {text}")
    if faces:
        table = Table(table.campaign, TypedDice(read_faces(faces.split(maxsplit=1)[1])))
    return table, words.strip()


def _answer(words: str, passage: PassageOfTime) -> Answer:
    if fold(words) in ("nothing", "nada"):
        return Answer(())
    words, is_hungry = _HUNGRY.subn("", words)
    healer = ""
    if named := _HEALER.fullmatch(words := words.strip()):
        party = (Choice(k, c.name) for k, c in passage.patients.items() if c.side == "party")
        healer = choose(named[1], party, msg("Healer"))
        if healer not in dict(recoveries.healers(passage)):
            name = passage.patients[healer].name
            raise UserError(msg("{name} can't give any care that is due.", name=name))
    elif words:
        raise UserError(msg("“{word}” is not understood here.", word=words))
    found = due.found_in(passage)
    if is_hungry and not any(each.is_hardship for each in found):
        raise UserError(msg("No day of hunger is due, or this game has no rule for it."))
    chosen = (each for each in found if each.is_proposed or (is_hungry and each.is_hardship))
    return Answer({each.key for each in chosen}, healer)
