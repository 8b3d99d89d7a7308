"""The number that an attack must reach."""

from gmscreen.rules.chronicle import conditions, health, kit
from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.circumstances import fight_attempt, having_tested
from gmscreen.rules.chronicle.conditions import (
    CAUTIOUS,
    DISTRACTED,
    DODGING,
    GRABBED,
    PINNED,
    RECKLESS,
)
from gmscreen.rules.chronicle.fight import hands
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Fight, Request, Severity, helpless
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.rules.fields import Choice
from gmscreen.text import msg

COVER = {"some": 5, "total": 10}
COVERS = (
    Choice("none", msg("No cover")),
    Choice("some", msg("Partial (+{n})", n=COVER["some"])),
    Choice("total", msg("Almost total (+{n})", n=COVER["total"])),
)
CAUTION, HELPLESS = msg("caution"), msg("helpless")
_DEFENCE, DODGE = msg("Defence"), msg("Dodge")
_DODGE_TOTAL = "dodge"  # a key of `Combatant.memo`


def is_helpless(target: Combatant) -> bool:
    is_down = health.state(sheet_of(target)).severity >= Severity.DOWN
    return is_down or bool(target.conditions and helpless.cause(target))


def defence(target: Combatant, round_number: int = 0) -> Working:
    """Their combat defence as things stand. The round matters to some qualities."""
    sheet, is_out = sheet_of(target), is_helpless(target)
    tags = ("fight", "round_1" * (round_number == 1), *[c.id for c in target.conditions])
    return sheet.remembered(
        (defence, is_out, tags, hands.state(target), kit.damage(sheet)),
        lambda: Working(_DEFENCE, None, _parts(target, tags, is_out)),
    )


def dodge_attempt(fight: Fight, dodger: Combatant) -> Attempt:
    return fight_attempt(fight, dodger, "agility", "dodge", DODGE)


def dodging(combatant: Combatant, total: int) -> Combatant:
    condition = Condition(id=DODGING, until="turn_start")
    return combatant.under(condition).remembering(**{_DODGE_TOTAL: total})


def opposition(
    fight: Fight, target: Combatant, request: Request, cover: int = 0
) -> Working | Attempt:
    """Their defence, the result of their Dodge action, or a dodge that is still to be rolled."""
    condition = target.condition(DODGING)
    against: Working | Attempt
    if not (condition or request.flag("dodge")) or is_helpless(target):
        against = defence(target, fight.tracker.round)
    elif condition and condition.until and _DODGE_TOTAL in target.memo:
        against = Working(DODGE, None, (Modifier("", target.memo[_DODGE_TOTAL]),))
    else:
        against = dodge_attempt(fight, having_tested(target))
    return _behind(cover, against)


def of_mount(target: Combatant, cover: int = 0) -> Working | Attempt:
    parts = (Modifier(_DEFENCE, sheet_of(target).mounts[0].defence),)
    return _behind(cover, Working(_DEFENCE, None, parts))


def _behind(cover: int, against: Working | Attempt) -> Working | Attempt:
    if not cover:
        return against
    return against._replace(modifiers=(*against.modifiers, Modifier(msg("cover"), cover)))


def _parts(target: Combatant, tags: tuple[str, ...], is_out: bool) -> tuple[Modifier, ...]:
    sheet = sheet_of(target)
    if (fixed := sheet.overrides.get("guarded_defence")) is not None:
        worn = sum(kit.lost(sheet, kit.WORN, weapon) for weapon in sheet.parrying().values())
        parts = [Modifier(_DEFENCE, fixed), Modifier(msg("Defensive lost"), -worn)]
    else:
        parts = [Modifier(_DEFENCE, sheet.value("combat_defence"))]
        parts += [Modifier(weapon.name, weapon.defensive) for weapon in hands.on_guard(target)]
    unaware = msg("{name} ({detail})", name=ability_name("awareness"), detail=msg("distracted"))
    parts += [
        *sheet.situational("combat_defence", *tags),
        Modifier(CAUTION, conditions.CAUTIOUS_DEFENCE * target.has(CAUTIOUS)),
        Modifier(msg("recklessness"), conditions.RECKLESS_DEFENCE * target.has(RECKLESS)),
        Modifier(HELPLESS, -sheet.standing_rank("agility") * is_out),
        Modifier(unaware, -sheet.standing_rank("awareness") * target.has(DISTRACTED)),
    ]
    if target.has(GRABBED) or target.has(PINNED):
        down_to_one = min(1 - total_of(parts), 0)
        parts.append(Modifier(msg("grabbed"), max(conditions.GRABBED_DEFENCE, down_to_one)))
    return (parts[0], *(part for part in parts[1:] if part.value))
