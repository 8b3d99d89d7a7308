"""Makes the sheet."""

from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.gear import PLAIN_WEAPON
from gmscreen.readers.stat_blocks.ryf.arms import Arm
from gmscreen.rules.ryf.gear import Weapon
from gmscreen.rules.ryf.sheet import DEFAULT_ATTRIBUTE, RyfSheet
from gmscreen.rules.ryf.skills import attributes, standard_skills
from gmscreen.text import msg


def build(draft: Draft) -> RyfSheet:
    own_skills = dict(draft.pile("own_skill"))
    specialties = []
    for skill in dict.fromkeys(draft.pile("specialty")):
        if skill in standard_skills() or skill in own_skills:
            specialties.append(skill)
        else:
            draft.keep(skill)
    arms = _arms(draft)
    _note_attack_totals(draft, arms)
    sheet = RyfSheet(
        attributes=draft.of_kind("ability"),
        skills={key: points for key, points in draft.of_kind("skill").items() if points},
        own_skills=own_skills,
        specialties=tuple(specialties),
        weapons=tuple(arm.weapon for arm in arms),
        destiny_points=draft.get("count:destiny_points", 0),
        rough=bool(draft.pile("rough")),
    ).evolve(armour=draft.worn("armour"), shield=draft.worn("shield"))
    missing = tuple(name for key, name in attributes().items() if key not in sheet.attributes)
    if missing and not sheet.rough:
        draft.remark(
            msg("Not given, so taken as {value}: {names}.", value=DEFAULT_ATTRIBUTE, names=missing)
        )
    return draft.with_printed_values(sheet)


def _arms(draft: Draft) -> list[Arm]:
    """Damage on a line of its own goes to a weapon without any. A bare mention adds no copy."""
    stated = {arm.weapon.name for arm in draft.pile("weapon") if arm.stated}
    damages = draft.pile("damage")[::-1]
    arms = []
    for arm in draft.pile("weapon"):
        if not arm.stated and arm.weapon.name in stated and arm.attack is None:
            continue
        if damages and not arm.stated:
            arm = arm._replace(weapon=arm.weapon.evolve(damage=damages.pop()))
        arms.append(arm)
    plain = (Weapon(name=PLAIN_WEAPON, damage=damage) for damage in reversed(damages))
    return [*arms, *(Arm(weapon, None, True, "") for weapon in plain)]


def _note_attack_totals(draft: Draft, arms: list[Arm]) -> None:
    """The sheet has one total for melee and one for shots, whatever the weapon."""
    totals = [(arm.weapon.ranged, arm.attack, arm.text) for arm in arms if arm.attack is not None]
    if (total := draft.get("attack:total")) is not None:
        only_shoots = bool(arms) and all(arm.weapon.ranged for arm in arms)
        totals.insert(0, (only_shoots, total, str(total)))
    for ranged, total, text in totals:
        key = "derived:ranged" if ranged else "derived:melee"
        if draft.get(key) != total:
            draft.add([Fact(key, total)], text)
