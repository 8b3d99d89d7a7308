"""Tests: from a sheet, or against a difficulty, a passive value or a rival.

A check's id is `ability` or `ability:specialty`; the sheet adds `initiative:` and `attack:N`.
"""

from gmscreen.rules.chronicle.abilities import (
    LANGUAGE,
    TABLE,
    abilities,
    ability_choices,
    full_name,
)
from gmscreen.rules.chronicle.arms import weapon_attempt
from gmscreen.rules.chronicle.circumstances import in_circumstances
from gmscreen.rules.chronicle.initiative import initiative_attempt
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt, situation
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, msg

USUAL_DIFFICULTY = 9
DEFAULT_CHECK = "awareness"
# Passive values are most often met by someone trying to go unnoticed.
DEFAULT_AGAINST_PASSIVE = "stealth:sneak"
DEFAULT_PASSIVE = "awareness:notice"


def checks(sheet: ChronicleSheet) -> tuple[Choice, ...]:
    """Every standard specialty is listed, so that one choice serves a whole party."""
    named = [*specialties_open_to(sheet), *((LANGUAGE, key) for key in sheet.languages)]
    narrower = (Choice(f"{ability}:{key}", full_name(ability, key)) for ability, key in named)
    return (*ability_choices(), *narrower)


def specialties_open_to(sheet: ChronicleSheet) -> list[tuple[str, str]]:
    """Each ability with its standard specialties, and with those that the GM has named."""
    return [
        (ability.id, key)
        for ability in abilities().values()
        for key in {**ability.specialties, **sheet.specialties.get(ability.id, {})}
    ]


def difficulties() -> tuple[tuple[int, Text], ...]:
    rows = game_table(TABLE)["difficulties"]
    return tuple((int(number), name_of(row)) for number, row in rows.items())


def example_roll() -> str:
    return "4D+2B vs 12"


def common_rolls() -> tuple[Choice, ...]:
    return tuple(Choice(dice, dice) for dice in ("2D", "3D", "3D+1B", "4D", "4D+2B", "5D"))


def attempt_of(
    sheet: ChronicleSheet,
    check: str,
    tags: tuple[str, ...] = (),
    target: ChronicleSheet | None = None,
) -> Attempt:
    kind, _, detail = check.partition(":")
    if kind == "initiative":
        return initiative_attempt(sheet)
    if kind == "attack":
        return weapon_attempt(sheet, sheet.weapons[int(detail)])
    return ability_attempt(sheet, kind, detail, tags=tags, target=target)


def roll_check(
    name: str, sheet: ChronicleSheet, check: str, difficulty: int | None, context: Context
) -> Event:
    attempt = attempt_of(sheet, check)
    test = attempt.roll(name, context)
    if difficulty is None:
        return check_event(name, test)
    return check_event(name, test, difficulty, attempt.verdict(test, difficulty, context))


def against_difficulty(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, attempt = fight.combatants[request.actor], own_attempt(fight, request, DEFAULT_CHECK)
    difficulty = request.number("difficulty", USUAL_DIFFICULTY)
    test = attempt.roll(actor.name, context)
    verdict = attempt.verdict(test, difficulty, context)
    return Outcome(fight, (check_event(actor.name, test, difficulty, verdict, actor.id),))


def against_passive(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    actor, rival = fight.combatants[request.actor], fight.combatants[request.target]
    ability, specialty = passive_asked(request)
    passive = passive_met(rival, request)
    attempt = own_attempt(fight, request, DEFAULT_AGAINST_PASSIVE)
    test = attempt.roll(actor.name, context)
    verdict = attempt.verdict(test, passive, context)
    event = check_event(actor.name, test, passive, verdict)
    note = msg(
        "passive value of {rival} in {ability}",
        rival=rival.name,
        ability=full_name(ability, specialty),
    )
    message = msg("{what} · {note}", what=event.message, note=note)
    return Outcome(fight, (event._replace(message=message, about=(actor.id, rival.id)),))


def against_rival(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    actor, rival = fight.combatants[request.actor], fight.combatants[request.target]
    attempt = own_attempt(fight, request, DEFAULT_CHECK)
    own = attempt.roll(actor.name, context)
    other = rival_attempt(rival, request).roll(rival.name, context, "opposed")
    tied = own.total == other.total and not (own.roll and own.roll.forced)
    result = attempt.verdict(own, other.total, context).label
    message = msg(
        "{name} against {rival}: {total} to {other}, {result}",
        name=actor.name,
        rival=rival.name,
        total=own.total,
        other=other.total,
        result=msg("a tie changes nothing") if tied else result,
    )
    working = tuple(
        test._replace(label=msg("{name}, {roll}", name=who.name, roll=test.label))
        for who, test in ((actor, own), (rival, other))
    )
    return Outcome(fight, (Event(message, working, about=(actor.id, rival.id)),))


def passive_asked(request: Request) -> tuple[str, str]:
    """The ability and the specialty."""
    ability, _, specialty = request.text("against", DEFAULT_PASSIVE).partition(":")
    return ability, specialty


def rival_attempt(rival: Combatant, request: Request) -> Attempt:
    check = request.text("against") or request.text("ability", DEFAULT_CHECK)
    return attempt_of(sheet_of(rival), check, _borne(rival))


def own_attempt(fight: Fight, request: Request, default: str) -> Attempt:
    actor, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    check, theirs = request.text("ability", default), sheet_of(target) if target else None
    attempt = attempt_of(sheet_of(actor), check, _situation(fight, actor), theirs)
    return in_circumstances(attempt, actor).adjusted(request)


def passive_met(rival: Combatant, request: Request) -> int:
    return sheet_of(rival).passive(*passive_asked(request), *_borne(rival))


def _borne(combatant: Combatant) -> tuple[str, ...]:
    return tuple(condition.id for condition in combatant.conditions)


def _situation(fight: Fight, combatant: Combatant) -> tuple[str, ...]:
    return situation(fight, combatant, fight.tracker.scene) if fight.started else ()
