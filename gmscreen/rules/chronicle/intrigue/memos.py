"""What an intrigue remembers about a participant until it ends, as keys of `Combatant.memo`.

A key that ends in a colon takes another participant's id.
"""

from gmscreen.rules.combat import Combatant

# Each holds the exchange in which it applies, or the last one that it lasts for.
CONSIDERED = "considered"
FAST_TALKED = "fast_talked"
WITHDRAWN = "withdrawn"
MANIPULATED = "manipulated"
# Each holds the exchange in which it happened.
BEATEN_BY = "beaten_by:"
SHIFTED = "shifted:"
FORCED = {-1: "forced_better:", +1: "forced_worse:"}
# Amounts. A technique is its place in the table, counted from 1.
AID = "aid"
BREEDING = "breeding"
WITHDRAWN_DEFENCE = "withdrawn_defence"
IMPOSED_TECHNIQUE = "imposed_technique"
DEFEATED_BY = "defeated_by:"
# Flags.
HAS_READ = "has_read:"
JUST_CHARMED_BY = "just_charmed_by:"
REFUSED_BY = "refused_by:"
HAS_SHIELDED = "has_shielded"
HAS_TRIED_BREEDING = "has_tried_breeding"
CANNOT_YIELD = "cannot_yield"


def of(combatant: Combatant, key: str) -> int:
    return combatant.memo.get(key, 0)


def noting(combatant: Combatant, key: str, value: int = 1) -> Combatant:
    """A value of 0 forgets it."""
    if value == of(combatant, key):
        return combatant
    rest = {other: n for other, n in combatant.memo.items() if other != key}
    return combatant.evolve(memo=rest | {key: value} if value else rest)
