"""What a fight does to any test that a combatant makes in it."""

from gmscreen.rules.chronicle import conditions
from gmscreen.rules.chronicle.conditions import ASSISTED, ENTANGLED, OFF_BALANCE, POISED
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt, situation
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight
from gmscreen.text import Text, msg

# The key of `Combatant.memo` with what a helper adds.
HELP = "help"


def in_circumstances(attempt: Attempt, maker: Combatant) -> Attempt:
    if not maker.conditions:
        return attempt
    return (
        attempt.with_bonus(msg("waiting"), conditions.POISED_BONUS_DICE * maker.has(POISED))
        .with_penalty(msg("off balance"), maker.has(OFF_BALANCE))
        .plus(msg("help"), maker.memo.get(HELP, 1) * maker.has(ASSISTED))
        .plus(msg("entangled"), conditions.ENTANGLED_RESULT * maker.has(ENTANGLED))
    )


def fight_attempt(
    fight: Fight, maker: Combatant, ability: str, specialty: str = "", label: Text = ""
) -> Attempt:
    attempt = ability_attempt(sheet_of(maker), ability, specialty, label, situation(fight, maker))
    return in_circumstances(attempt, maker)


def having_tested(maker: Combatant) -> Combatant:
    """Without what was good for one test."""
    return maker.without(POISED).without(ASSISTED) if maker.conditions else maker
