"""The numbers of one pass, which its resolution and its odds both read."""

from typing import NamedTuple

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.abilities import full_name
from gmscreen.rules.chronicle.arms import base_damage
from gmscreen.rules.chronicle.degrees import times_degrees
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.gear import TRAINING, weapon_table
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.chronicle.tourney.state import Stance, Tactic
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.text import Text, msg, pmsg, signed

CHARGE_PENALTY_DICE, CHARGE_DAMAGE = 1, 2
# To keep the saddle, by the degrees of the hit.
SADDLE_DIFFICULTIES = {1: 9, 2: 12, 3: 15, 4: 18}
# Lost from that test for each pass already ridden. Ride gives both the number to hit and the test,
# so without it two good riders would hardly ever fall.
WEARINESS = 3
JOUST, RIDING = "joust", ("animal_handling", "ride")

_CHARGE = msg("charge")


class StanceRule(NamedTuple):
    """What each point of a stance adds to the lance, to the passive value and to the saddle."""

    label: Text
    lance: int = 0
    passive: int = 0
    saddle: int = 0


STANCES: dict[Stance, StanceRule] = {
    "plain": StanceRule(pmsg("stance", "Plain")),
    "aggressive": StanceRule(pmsg("stance", "Aggressive"), lance=1, passive=-1),
    "defensive": StanceRule(pmsg("stance", "Defensive"), lance=-1, passive=1),
    "high": StanceRule(pmsg("stance", "High"), lance=1, saddle=-1),
    "braced": StanceRule(pmsg("stance", "Braced"), lance=-1, saddle=1),
}
# Every stance at every strength, in the order of the keys 1 to 9.
EVERY_STANCE = (
    Tactic(),
    *(Tactic(stance=key, amount=n) for key in list(STANCES)[1:] for n in (1, 2)),
)


def stance_name(tactic: Tactic) -> Text:
    label = STANCES[tactic.stance].label
    if tactic.stance == "plain":
        return label
    return msg("{name} {value}", name=label, value=signed(tactic.amount))


def stance_effect(tactic: Tactic) -> Text:
    _, lance, passive, saddle = STANCES[tactic.stance]
    return msg(
        "{lance} to hit, {passive} to passive Ride, {saddle} to keep the saddle",
        lance=signed(lance * tactic.amount),
        passive=signed(passive * tactic.amount),
        saddle=signed(saddle * tactic.amount),
    )


class Lance(NamedTuple):
    """One knight's blow at the other: the test, what it must reach, and the test that it forces."""

    attempt: Attempt
    passive: Working
    saddle: Attempt
    base: Working
    protection: int
    cheats: bool

    def damage(self, degrees: int, *, fell: bool) -> Working:
        """What a hit costs the victim. Armour stops the lance, but not the ground."""
        base, times = self.base.total, degrees if self.cheats else 1
        parts = (
            times_degrees(base, times) if self.cheats else Modifier(pmsg("joust", "lance"), base),
            Modifier(msg("protection"), -min(self.protection, base * times)),
            Modifier(pmsg("joust", "fall"), base * fell),
        )
        return Working(msg("Damage"), None, parts)


def lance(
    own: ChronicleSheet, tactic: Tactic, foe: ChronicleSheet, theirs: Tactic, weariness: int
) -> Lance:
    """Every knight is handed the same tourney lance, whatever their sheet carries."""
    weapon = weapon_table()["tourney_lance"]
    held, tags = own.armed(weapon), (JOUST, *weapon_tags(weapon))
    attempt = (
        ability_attempt(own, weapon.ability, weapon.specialty, weapon.name, tags, foe)
        .with_bonus(TRAINING, -held.training)
        .with_penalty(_CHARGE, CHARGE_PENALTY_DICE)
        .plus(STANCES[tactic.stance].label, STANCES[tactic.stance].lance * tactic.amount)
        .plus(msg("GM's modifier"), tactic.modifier)
    )
    saddle = (
        ability_attempt(foe, *RIDING, msg("Keep the saddle"), (JOUST,))
        .plus(STANCES[theirs.stance].label, STANCES[theirs.stance].saddle * theirs.amount)
        .plus(pmsg("joust", "weariness"), -weariness)
    )
    parts = (*base_damage(own, weapon), Modifier(_CHARGE, CHARGE_DAMAGE))
    protection = max(kit.protection(foe) - held.piercing, 0)
    base = Working(msg("Base damage"), None, parts)
    return Lance(attempt, _passive(foe, theirs), saddle, base, protection, tactic.cheats)


def breath(sheet: ChronicleSheet) -> Attempt:
    return ability_attempt(sheet, "endurance", "", msg("Catch breath"), (JOUST,))


def _passive(sheet: ChronicleSheet, tactic: Tactic) -> Working:
    qualities = sheet.effects("passive", RIDING[0], ":".join(RIDING), JOUST)
    parts = (
        Modifier(full_name(*RIDING), sheet.passive(*RIDING, JOUST) - total_of(qualities)),
        *qualities,
        Modifier(STANCES[tactic.stance].label, STANCES[tactic.stance].passive * tactic.amount),
    )
    return Working(msg("Passive Ride"), None, parts)
