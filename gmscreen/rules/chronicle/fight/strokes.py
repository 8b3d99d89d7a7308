"""An attack before its dice are rolled: each test, what it must reach and what it would deal."""

from collections.abc import Hashable
from math import ceil
from typing import NamedTuple

from gmscreen.rules.chronicle import conditions, kit
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt, wielded
from gmscreen.rules.chronicle.circumstances import HELP, having_tested, in_circumstances
from gmscreen.rules.chronicle.conditions import AIMING, PRONE, SURPRISED
from gmscreen.rules.chronicle.effects import Change
from gmscreen.rules.chronicle.fight import defence, hands, shooting
from gmscreen.rules.chronicle.fight.traits import Trait, traits_of
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.mounts import KICK_DICE, mount_table
from gmscreen.rules.chronicle.rolls import DESTINY, GLORY, Attempt, situation
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.dice import Expression
from gmscreen.rules.dice.verdict import MAX_DEGREES
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.text import Text, msg

RIDER_BONUS_DICE = 1
STILL_MOUNT_DAMAGE = AGAINST_CHARGE_DAMAGE = 2
# A note in `Tracker.spent`: the active combatant, or their mount, has moved.
MOVED = "moved"
# The options that name the targets after the first.
OTHER_TARGETS = ("second", "third")


class Style(NamedTuple):
    """A kind of attack: its test dice, its base damage and the condition that it leaves one in."""

    cause: Text = ""
    dice: int = 0
    damage: int = 0
    leaves: str = ""
    shots: int = 1


STYLES = {
    "attack": Style(),
    "cautious": Style(defence.CAUTION, -1, leaves=conditions.CAUTIOUS),
    "charge": Style(msg("charge"), -1, 2),
    "reckless": Style(msg("recklessness"), +1, leaves=conditions.RECKLESS),
    "two_weapons": Style(),
    "divided": Style(),
    "counter": Style(),
    "kick": Style(),
    "fury": Style(msg("Fury"), -2, 4),
    "double_shot": Style(msg("Double shot"), -1, shots=2),
    "triple_shot": Style(msg("Triple shot"), -2, shots=3),
}


class Stroke(NamedTuple):
    """The attacker's half of one roll: the weapon and how it is held, its test and base damage.

    `place` is None for a mount's kick. `paired` is the place of a second weapon that strikes too.
    Bonus dice may have been given up for an `extra_degree`, or for later `bleeding`.
    """

    place: int | None
    weapon: Weapon
    attempt: Attempt
    dice: Expression
    base: Working
    traits: tuple[Trait, ...] = ()
    grip: int = 0
    paired: int | None = None
    extra_degree: int = 0
    bleeding: int = 0

    def degrees(self, rolled: int) -> int:
        return min(rolled + self.extra_degree, MAX_DEGREES) if rolled else 0


class Blow(NamedTuple):
    """One roll of an attack, at a combatant or at the mount under them."""

    target: Combatant
    stroke: Stroke
    opposing: Working | Attempt
    protection: int
    at_mount: bool = False

    @property
    def pierced(self) -> int:
        return min(self.stroke.weapon.piercing, self.protection)

    def damage(self, degrees: int) -> int:
        through = self.stroke.base.total * degrees - self.protection + self.pierced
        return max(through, 0) if degrees else 0


def targets(fight: Fight, request: Request) -> list[Combatant]:
    """Whom each roll is at. Shots that name nobody else are at the first."""
    first = fight.combatants[request.target or ""]
    shots = STYLES[request.action].shots
    if shots == 1 and request.action != "divided":
        return [first]
    others = [fight.combatants.get(request.text(option)) for option in OTHER_TARGETS]
    if shots == 1:
        return [first, *filter(None, others)]
    return [first, *(other or first for other in others[: shots - 1])]


def blows(fight: Fight, request: Request) -> list[Blow]:
    """All the rolls of an attack. They fall at once, so none changes the next."""
    attacker, aimed_at, found = fight.combatants[request.actor], targets(fight, request), []
    request = shooting.as_last_time(attacker, request)
    for number, target in enumerate(aimed_at):
        theirs = sheet_of(target)
        stroke = stroke_of(fight, attacker, target, request, (number, len(aimed_at)))
        cover = _cover(request, stroke.weapon) if request.options else 0
        if is_at_mount(target, request):
            found.append(Blow(target, stroke, defence.of_mount(target, cover), 0, at_mount=True))
        else:
            opposing = defence.opposition(fight, target, request, cover)
            found.append(Blow(target, stroke, opposing, kit.protection(theirs)))
        attacker = having_tested(attacker)
    return found


def is_at_mount(target: Combatant, request: Request) -> bool:
    return request.flag("at_mount") and bool(sheet_of(target).riding)


def has_moved(fight: Fight, request: Request) -> bool:
    noted = MOVED in fight.tracker.spent and fight.active is fight.combatants[request.actor]
    return request.action == "charge" or bool(request.options.get("moved", noted))


def stroke_of(
    fight: Fight,
    attacker: Combatant,
    target: Combatant,
    request: Request,
    part: tuple[int, int] = (0, 1),
) -> Stroke:
    """`part` is which roll of the attack it is, from 0, and how many there are."""
    sheet, theirs = sheet_of(attacker), sheet_of(target)
    tags = (*situation(fight, attacker), *_standing(fight, attacker, target, request))
    key = (
        *(Stroke, request.action, request.weapon, tuple(request.options.items()), part, tags),
        (attacker.memo.get(HELP), hands.state(attacker)) if attacker.conditions else None,
        theirs.remembered((Stroke,), lambda: _as_target(theirs)),
        *sheet.harm.marks.items(),
        kit.damage(sheet),
    )
    if request.action == "kick":
        return _kick(sheet, request, tags)
    return sheet.remembered(key, lambda: _stroke(attacker, theirs, request, part, tags))


def own_bonus(sheet: ChronicleSheet, weapon: Weapon) -> int:
    """The bonus dice that there are to share out or to give up."""
    attempt = weapon_attempt(sheet, weapon)
    return max(min(total_of(attempt.bonus), attempt.test_dice), 0)


def share(sheet: ChronicleSheet, weapon: Weapon, request: Request, parts: int) -> tuple[int, int]:
    """The D and B for each further target of a divided attack. The first has the rest."""
    rank, bonus = weapon_attempt(sheet, weapon).test_dice, own_bonus(sheet, weapon)
    dice = request.number("share") or max(rank // parts, 1)
    most = min(bonus // max(parts - 1, 1), dice)
    return dice, min(request.number("share_bonus", bonus // parts), most)


def _as_target(theirs: ChronicleSheet) -> Hashable:
    """What the qualities of either of them can ask about the target."""
    shield = any(weapon.specialty == "shields" for weapon in theirs.at_hand().values())
    return shield, theirs.rank("status"), theirs.qualities, theirs.drawbacks, theirs.own_qualities


def _standing(fight: Fight, attacker: Combatant, target: Combatant, request: Request) -> list[str]:
    """The tags for where the two of them are."""
    tags = []
    if mount := sheet_of(attacker).riding:
        tags.append("mounted")
        tags += ["above"] if not sheet_of(target).riding else []
        tags += ["still"] if mount.war_trained and not has_moved(fight, request) else []
    if not (request.options and is_at_mount(target, request)):
        tags += ["helpless_foe"] if defence.is_helpless(target) else []
        tags += [f"{c.id}_foe" for c in target.conditions if c.id in (PRONE, SURPRISED)]
    return tags


def _cover(request: Request, weapon: Weapon) -> int:
    return defence.COVER.get(request.text("cover"), 0) if weapon.ranged else 0


def _stroke(
    attacker: Combatant,
    theirs: ChronicleSheet,
    request: Request,
    part: tuple[int, int],
    tags: tuple[str, ...],
) -> Stroke:
    sheet, style = sheet_of(attacker), STYLES.get(request.action, Style())
    place, weapon = wielded(sheet, request.weapon)
    flags = ("two_hands", "one_hand", "adjacent", "against_charge")
    tags += (request.action, *filter(request.flag, flags), "cover" * bool(_cover(request, weapon)))
    traits = traits_of(weapon, {*tags})
    attempt = weapon_attempt(sheet, weapon, tags, theirs)
    if part[0]:  # what has a price is good for one roll
        attempt = attempt._replace(offered=tuple(b for b in attempt.offered if not b.cost))
        request = request._replace(options={**request.options, DESTINY: "", GLORY: False})
    if request.action == "divided":
        attempt = _divided(attempt, sheet, weapon, request, part)
    attempt = _placed(attempt, weapon, traits, tags, request.number("distance"))
    attempt = attempt.with_bonus(msg("aim"), conditions.AIM_BONUS_DICE * attacker.has(AIMING))
    attempt = in_circumstances(attempt.with_dice(style.cause, style.dice), attacker)
    attempt = attempt.adjusted(request)

    spare, given_up = max(min(total_of(attempt.bonus), attempt.test_dice), 0), msg("given up")
    extra_degree = int(request.flag("for_degree") and spare > 0)
    bleeding = 0 if extra_degree else min(request.number("for_bleeding"), spare)
    if extra_degree or bleeding:
        kept = 0 if extra_degree else spare - bleeding
        attempt = attempt.with_bonus(given_up, kept - total_of(attempt.bonus))

    is_paired = request.action == "two_weapons" or request.flag("paired")
    paired = hands.other_weapon(attacker, place) if is_paired else None
    added = (
        *(Modifier(trait.name, trait.value) for trait in traits if trait.on == "damage"),
        Modifier(style.cause, style.damage),
        Modifier(paired[1].name, paired[1].off_hand) if paired else Modifier("", 0),
        Modifier(msg("against a charge"), AGAINST_CHARGE_DAMAGE * ("against_charge" in tags)),
        Modifier(msg("steady mount"), STILL_MOUNT_DAMAGE * ("still" in tags and not weapon.ranged)),
    )
    grip = (weapon.adaptable and "two_hands" in tags) - (weapon.two_handed and "one_hand" in tags)
    base = _base((*base_damage(sheet, weapon), *(each for each in added if each.value)), request)
    return Stroke(
        *(place, weapon, attempt, attempt.expression, base, traits),
        *(grip, paired[0] if paired else None, extra_degree, bleeding),
    )


def _placed(
    attempt: Attempt, weapon: Weapon, traits: tuple[Trait, ...], tags: tuple[str, ...], metres: int
) -> Attempt:
    """With the dice for the weapon's qualities, the range, and how the two of them stand."""
    for trait in traits:
        if trait.on in ("dice", "extra_bonus"):
            attempt = attempt.changed(Change(trait.on, trait.name, trait.value))
    if step := max((trait.value for trait in traits if trait.on == "range"), default=0):
        attempt = attempt.with_penalty(msg("range"), max(ceil(metres / step) - 1, 0))
    if not weapon.ranged:
        attempt = attempt.with_bonus(msg("from the saddle"), RIDER_BONUS_DICE * ("above" in tags))
        attempt = attempt.with_dice(msg("prone foe"), "prone_foe" in tags)
    attempt = attempt.with_dice(msg("surprise"), int("surprised_foe" in tags))
    return attempt.with_dice(msg("helpless foe"), "helpless_foe" in tags)


def _divided(
    attempt: Attempt, sheet: ChronicleSheet, weapon: Weapon, request: Request, part: tuple[int, int]
) -> Attempt:
    number, parts = part
    dice, bonus = share(sheet, weapon, request, parts)
    whole, pool = weapon_attempt(sheet, weapon), own_bonus(sheet, weapon)
    if not number:
        dice, bonus = max(whole.test_dice - dice * (parts - 1), 1), pool - bonus * (parts - 1)
    attempt = attempt._replace(rank=attempt.rank - whole.test_dice + dice)
    return attempt.with_bonus(msg("divided"), bonus - max(total_of(whole.bonus), 0))


def _kick(sheet: ChronicleSheet, request: Request, tags: tuple[str, ...]) -> Stroke:
    mount = sheet.mount or mount_table()["rounsey"]
    weapon = Weapon(name=mount.name, damage_ability="", damage=mount.athletics)
    afoot = tuple(tag for tag in tags if tag != "above")
    attempt = _placed(Attempt(mount.name, KICK_DICE), weapon, (), afoot, 0).adjusted(request)
    base = _base((Modifier(mount.name, mount.athletics),), request)
    return Stroke(None, weapon, attempt, attempt.expression, base)


def _base(parts: tuple[Modifier, ...], request: Request) -> Working:
    if change := max(request.number("damage_modifier"), -total_of(parts)):
        parts += (Modifier(msg("GM's modifier"), change),)
    return Working(msg("Base damage"), None, parts)
