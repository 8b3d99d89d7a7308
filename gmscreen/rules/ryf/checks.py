"""Skill rolls: from a sheet, against a difficulty, or against a rival."""

from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Purpose
from gmscreen.rules.dice.verdict import TIES_SUCCEED
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.rules.fields import Choice
from gmscreen.rules.ryf.attack import weapon_attempt
from gmscreen.rules.ryf.gear import damage_dice
from gmscreen.rules.ryf.initiative import initiative_attempt
from gmscreen.rules.ryf.rolls import (
    GM_MODIFIER,
    Attempt,
    against_difficulty,
    opposed,
    skill_attempt,
)
from gmscreen.rules.ryf.sheet import RyfSheet, sheet_of
from gmscreen.rules.ryf.skills import Skill
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, msg

NORMAL_DIFFICULTY = 15
DEFAULT_SKILL = "notice"


def checks(sheet: RyfSheet) -> tuple[Choice, ...]:
    return tuple(Choice(skill.id, skill.name) for skill in sheet.all_skills().values())


def difficulties() -> tuple[tuple[int, Text], ...]:
    rows = game_table("ryf/skills.toml")["difficulties"]
    return tuple((int(number), name_of(row)) for number, row in rows.items())


def example_roll() -> str:
    return "1o3d10+8 vs 15"


def common_rolls() -> tuple[Choice, ...]:
    return (
        Choice("1o3d10 low", msg("Low")),
        Choice("1o3d10", "1o3d10"),
        Choice("1o3d10 high", msg("High")),
        *(Choice(f"{count}d6!", f"{count}d6!") for count in (1, 2, 3)),
    )


def attempt_of(sheet: RyfSheet, check: str) -> Attempt:
    """A skill's id, `initiative:` or `attack:N`. Another sheet's own skill is rolled untrained."""
    kind, colon, index = check.partition(":")
    if colon and kind == "initiative":
        return initiative_attempt(sheet)
    if colon and kind == "attack":
        weapon = sheet.weapons[int(index)]
        return weapon_attempt(sheet, weapon)._replace(label=weapon.name)
    return skill_attempt(
        sheet, sheet.all_skills().get(check) or Skill(check, check, "intelligence")
    )


def roll_check(
    name: str, sheet: RyfSheet, check: str, difficulty: int | None, context: Context
) -> Event:
    if check.startswith("damage:"):
        weapon = sheet.weapons[int(check.removeprefix("damage:"))]
        label = msg("{weapon}, damage", weapon=weapon.name)
        roll = context.dice.roll(damage_dice(weapon.damage), Purpose("damage", label))
        return check_event(name, Working(label, roll))
    attempt = attempt_of(sheet, check)
    if difficulty is None:
        return check_event(name, attempt.roll(name, "attack", context)[1])
    if check.startswith("attack:"):  # an attack need only equal the Defence
        context = context._replace(rules=context.rules | {TIES_SUCCEED})
    verdict, working = against_difficulty(name, attempt, difficulty, context)
    return check_event(name, working, difficulty, verdict)


def skill_roll(fight: Fight, request: Request, context: Context) -> Outcome:
    actor = fight.combatants[request.actor]
    difficulty = request.number("difficulty", NORMAL_DIFFICULTY)
    verdict, working = against_difficulty(
        actor.name, own_attempt(fight, request), difficulty, context
    )
    return Outcome(fight, (check_event(actor.name, working, difficulty, verdict, actor.id),))


def opposed_roll(fight: Fight, request: Request, context: Context) -> Outcome:
    assert request.target
    actor, rival = fight.combatants[request.actor], fight.combatants[request.target]
    other = rival_attempt(rival, request)
    verdict, working = opposed(
        (actor.name, own_attempt(fight, request)), (rival.name, other), context
    )
    message = msg(
        "{name} against {rival}: {total} to {other}, {result}",
        name=actor.name,
        rival=rival.name,
        total=working[0].total,
        other=working[1].total,
        result=verdict.label if verdict.margin or verdict.success else msg("a tie changes nothing"),
    )
    return Outcome(fight, (Event(message, working, about=(actor.id, rival.id)),))


def rival_attempt(rival: Combatant, request: Request) -> Attempt:
    skill = request.text("against") or request.text("skill", DEFAULT_SKILL)
    return attempt_of(sheet_of(rival), skill)


def own_attempt(fight: Fight, request: Request) -> Attempt:
    sheet = sheet_of(fight.combatants[request.actor])
    attempt = attempt_of(sheet, request.text("skill", DEFAULT_SKILL))
    return attempt.plus(Modifier(GM_MODIFIER, request.number("modifier")))
