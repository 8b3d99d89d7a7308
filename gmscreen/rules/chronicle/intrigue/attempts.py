"""The test that each action calls for, and the number that it must reach.

Resolution, odds and the forecast all read these.
"""

import re
from functools import reduce
from typing import Final, NamedTuple

from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.intrigue import dispositions, memos, techniques
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE, exchange, side_of
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt, situation
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.text import UserError, msg, pmsg

ASSIST_DIFFICULTY, MOLLIFY_DIFFICULTY = 9, 12
CONSIDER_BONUS_DICE = 2
READ_DICE = CHARM_DICE = 1
INFLUENCING = ("influence", "address")
# The options that name the further targets of `address`.
ALSO = ("also", "third", "fourth")
_SWAYING = ("persuasion", "deception")
_DEFENCE: Final = "intrigue_defence"
_SHARE = re.compile(r"([0-9]{1,2})d?(?:\+([0-9]{1,2})b?)?", re.IGNORECASE)


class Test(NamedTuple):
    """It is `against` a difficulty, the target's passive value in an ability, or their defence."""

    ability: str
    specialty: str = ""
    against: int | str = 0
    may_lie: bool = False


TESTS = {
    "assist": Test("persuasion", against=ASSIST_DIFFICULTY),
    "fast_talk": Test("persuasion", against="will", may_lie=True),
    "manipulate": Test("persuasion", against="will", may_lie=True),
    "mollify": Test("persuasion", against=MOLLIFY_DIFFICULTY, may_lie=True),
    "read_target": Test("awareness", "empathy", "deception"),
    "shield": Test("status", "reputation", "will"),
    "withdraw": Test("will", "dedication"),
    "breeding": Test("status", "breeding", _DEFENCE),
    "request": Test("persuasion", against="will", may_lie=True),
}


def defence(fight: Fight, target: Combatant, *, is_lie: bool = False) -> Working:
    sheet, label, now = sheet_of(target), LABELS[_DEFENCE], exchange(fight)
    if memos.of(target, memos.WITHDRAWN) >= now:
        withdrawn = Modifier(
            pmsg("intrigue", "Withdraw"), memos.of(target, memos.WITHDRAWN_DEFENCE)
        )
        return Working(label, None, (withdrawn,))
    tags = (*situation(fight, target, INTRIGUE), *["deceived"] * is_lie)
    parts = [Modifier(label, sheet.value(_DEFENCE)), *sheet.situational(_DEFENCE, *tags)]
    if memos.of(target, memos.FAST_TALKED) >= now:
        parts.append(Modifier(msg("Fast Talk"), -sheet.standing_rank("cunning")))
    return Working(label, None, tuple(parts))


def difficulty(fight: Fight, request: Request) -> Working:
    against = _DEFENCE if request.action in INFLUENCING else TESTS[request.action].against
    if isinstance(against, int):
        return Working(msg("Difficulty"), None, (Modifier(msg("Difficulty"), against),))
    target = fight.combatants[request.target or ""]
    if against == _DEFENCE:
        is_lie = request.action in INFLUENCING and techniques.is_lie(fight, request)
        return defence(fight, target, is_lie=is_lie)
    label = msg("Passive {ability}", ability=ability_name(against))
    passive = sheet_of(target).passive(against, "", *situation(fight, target, INTRIGUE))
    return Working(label, None, (Modifier(label, passive),))


def attempt(fight: Fight, request: Request) -> Attempt:
    speaker = fight.combatants[request.actor]
    target = fight.combatants.get(request.target or "") if request.action != "assist" else None
    ability, specialty, tag = _rolled(fight, request)
    tags = (*situation(fight, speaker, "" if request.action == "request" else INTRIGUE), tag)
    made = ability_attempt(
        sheet_of(speaker), ability, specialty, "", tags, sheet_of(target) if target else None
    )
    if memos.of(speaker, memos.CONSIDERED) == exchange(fight):
        made = made.with_bonus(msg("Consider"), CONSIDER_BONUS_DICE)
    made = made.with_bonus(msg("Breeding"), _breeding_spent(fight, request))
    if target and ability in _SWAYING:
        parts = dispositions.modifier(speaker, target, ability)
        made = reduce(lambda so_far, part: so_far.plus(*part), parts, made)
        if memos.of(speaker, memos.HAS_READ + target.id):
            made = made.with_dice(msg("Read Target"), READ_DICE)
        if is_charmed(target, speaker):
            made = made.with_dice(techniques.techniques()["charm"].name, CHARM_DICE)
    if _is_opposed(fight, request):
        made = made.plus(pmsg("intrigue", "Assist"), memos.of(speaker, memos.AID))
    return made.adjusted(request)


def is_charmed(target: Combatant, speaker: Combatant) -> bool:
    """Whether the speaker charmed them in an earlier intrigue."""
    return dispositions.regard_of(target, speaker.id).is_charmed and not memos.of(
        target, memos.JUST_CHARMED_BY + speaker.id
    )


def is_telling(speaker: Combatant, target: Combatant) -> bool:
    """Whether the dice of a test would tell the players an NPC's disposition, or that they lie."""
    is_read = target.side == "party" and memos.of(target, memos.HAS_READ + speaker.id)
    return speaker.side != "party" and not is_read


def used_up(fight: Fight, request: Request) -> Fight:
    """Takes away the help, the reflection and the Breeding dice that a test has used."""
    speaker = before = fight.combatants[request.actor]
    if not speaker.memo:
        return fight
    if memos.of(speaker, memos.CONSIDERED) == exchange(fight):
        speaker = memos.noting(speaker, memos.CONSIDERED, 0)
    if _is_opposed(fight, request):
        speaker = memos.noting(speaker, memos.AID, 0)
    left = memos.of(speaker, memos.BREEDING) - _breeding_spent(fight, request)
    speaker = memos.noting(speaker, memos.BREEDING, left)
    return fight if speaker is before else fight.replacing(speaker)


def arguments(fight: Fight, request: Request) -> list[tuple[Request, Attempt]]:
    """An Influence test for each target. Several share the speaker's dice."""
    others = [request.text(option) for option in ALSO] if request.action == "address" else []
    named = dict.fromkeys(key for key in (request.target, *others) if key and key != request.actor)
    each = [request._replace(target=key) for key in named]
    if len(each) < 2:
        return [(request, attempt(fight, request))]
    whole = attempt(fight, request._replace(target=None))
    dice = whole.test_dice
    bonus = max(total_of(whole.bonus), 0)
    shares = _shares(request.text("split"), dice, min(bonus, dice), len(each))
    divided = []
    for part, (own_dice, own_bonus) in zip(each, shares, strict=True):
        made = attempt(fight, part).with_bonus(msg("divided"), own_bonus - bonus)
        divided.append((part, made._replace(rank=made.rank - dice + own_dice)))
    return divided


def _shares(typed: str, dice: int, bonus: int, count: int) -> list[tuple[int, int]]:
    """Each target's test dice and bonus dice: as typed, or else evenly."""
    if dice < count:
        raise UserError(msg("Each target takes a test die, and there are only {n}.", n=dice))
    if not typed:
        return [((dice + n) // count, (bonus + n) // count) for n in reversed(range(count))]
    read = [_SHARE.fullmatch(part) for part in re.findall(r"[^\s,;]+", typed)]
    shares = [(int(each[1]), int(each[2] or 0)) for each in read if each and int(each[1])]
    totals = sum(d for d, _ in shares), sum(b for _, b in shares)
    if not len(read) == len(shares) == count or totals[0] != dice or totals[1] > bonus:
        raise UserError(
            msg(
                "Split {dice}D+{bonus}B among {n} targets, as in: 2+1, 2+1",
                dice=dice,
                bonus=bonus,
                n=count,
            )
        )
    return shares


def _rolled(fight: Fight, request: Request) -> tuple[str, str, str]:
    """The ability and the specialty, and the tag by which qualities know the test."""
    if request.action not in INFLUENCING:
        test = TESTS[request.action]
        is_lie = test.may_lie and request.flag(techniques.DECEIVE)
        return "deception" if is_lie else test.ability, test.specialty, request.action
    technique = techniques.asked(fight, request)
    if not techniques.is_lie(fight, request):
        return "persuasion", technique.id, technique.tag
    acts = technique.may_act and request.flag("acting")
    return "deception", "act" if acts else technique.deception, technique.tag


def _breeding_spent(fight: Fight, request: Request) -> int:
    wanted = request.number("breeding")
    if not wanted or _rolled(fight, request)[0] != "persuasion":
        return 0
    return min(wanted, memos.of(fight.combatants[request.actor], memos.BREEDING))


def _is_opposed(fight: Fight, request: Request) -> bool:
    target = fight.combatants.get(request.target or "")
    return target is not None and side_of(target) != side_of(fight.combatants[request.actor])
