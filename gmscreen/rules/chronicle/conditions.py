"""The conditions that CHFJR's rules put on a combatant."""

from gmscreen.rules.chronicle.effects import EMBOLDENED, UNHINDERED
from gmscreen.rules.combat import Combatant, Condition, ConditionRule
from gmscreen.text import Adjective, Message, Text, msg, pmsg

AIMING = "aiming"
CAUTIOUS = "cautious"
DODGING = "dodging"
GUARD_DOWN = "guard_down"
CAPTIVE = "captive"
UNCONSCIOUS = "unconscious"
RECKLESS = "reckless"
READY = "ready"
POISED = "poised"
ASSISTED = "assisted"
PRONE = "prone"
SURPRISED = "surprised"
DISTRACTED = "distracted"
OFF_BALANCE = "off_balance"
STAGGERED = "staggered"
DISARMED = "disarmed"
UNLOADED = "unloaded"
BLEEDING = "bleeding"
GRABBED = "grabbed"
PINNED = "pinned"
IMPALED = "impaled"
ENTANGLED = "entangled"
HOLDING = "holding"
# The conditions of someone whom another holds.
HOLDS = (GRABBED, PINNED, IMPALED, ENTANGLED)

AIM_BONUS_DICE = 1
POISED_BONUS_DICE = 2
CAUTIOUS_DEFENCE = 3
RECKLESS_DEFENCE = GRABBED_DEFENCE = ENTANGLED_RESULT = -5


def for_the_fight(bearer: Combatant, condition_id: str) -> Combatant:
    """With a condition that has no duration, but that ends with the fight as its source does."""
    return bearer.under(Condition(id=condition_id, source=bearer.id))


def _either(condition_id: str, label: Message, effect: Text, *words: str) -> ConditionRule:
    return ConditionRule(condition_id, Adjective(label, label), effect, words)


RULES = (
    _either(AIMING, msg("Aiming"), msg("+{n}B to their next attack", n=AIM_BONUS_DICE)),
    ConditionRule(
        CAUTIOUS,
        Adjective(pmsg("masculine", "Cautious"), pmsg("feminine", "Cautious")),
        msg("+{n} defence until their next turn starts", n=CAUTIOUS_DEFENCE),
    ),
    _either(DODGING, msg("Dodging"), msg("An Agility test replaces their defence")),
    _either(
        GUARD_DOWN,
        msg("Guard down"),
        msg("The Defensive weapon that attacked adds nothing to their defence"),
    ),
    ConditionRule(
        RECKLESS,
        Adjective(pmsg("masculine", "Reckless"), pmsg("feminine", "Reckless")),
        msg("−{n} defence until their next turn starts", n=-RECKLESS_DEFENCE),
    ),
    _either(READY, msg("On the watch"), msg("Can counterattack until their next turn starts")),
    _either(POISED, msg("Waiting"), msg("+{n}B to their next test", n=POISED_BONUS_DICE)),
    _either(ASSISTED, msg("With help"), msg("Half the helper's rank is added to their next test")),
    ConditionRule(
        PRONE,
        Adjective(pmsg("masculine", "Prone"), pmsg("feminine", "Prone")),
        msg("Fighting has +1D against them"),
        ("fallen", "derribado", "derribada"),
    ),
    ConditionRule(
        SURPRISED,
        Adjective(pmsg("masculine", "Surprised"), pmsg("feminine", "Surprised")),
        msg("Attacks have +1D against them"),
        ("surprise", "sorpresa"),
    ),
    ConditionRule(
        DISTRACTED,
        Adjective(pmsg("masculine", "Distracted"), pmsg("feminine", "Distracted")),
        msg("Their defence loses Awareness until they are attacked"),
    ),
    _either(OFF_BALANCE, msg("Off balance"), msg("−1D to their tests")),
    ConditionRule(
        STAGGERED,
        Adjective(pmsg("masculine", "Staggered"), pmsg("feminine", "Staggered")),
        msg("No greater action in their next turn"),
    ),
    ConditionRule(
        DISARMED,
        Adjective(pmsg("masculine", "Disarmed"), pmsg("feminine", "Disarmed")),
        msg("The weapon that they held is out of reach until they pick it up"),
    ),
    _either(UNLOADED, msg("Must reload"), msg("Their crossbow has been shot")),
    _either(BLEEDING, msg("Bleeding"), msg("Takes damage, past armour, as their next turn starts")),
    ConditionRule(
        GRABBED,
        Adjective(pmsg("masculine", "Grabbed"), pmsg("feminine", "Grabbed")),
        msg(
            "−{n} defence, no moving, and only brawling or short blades",
            n=-GRABBED_DEFENCE,
        ),
    ),
    ConditionRule(
        PINNED,
        Adjective(pmsg("masculine", "Pinned"), pmsg("feminine", "Pinned")),
        msg("As if grabbed, and can only try to break free"),
    ),
    ConditionRule(
        IMPALED,
        Adjective(pmsg("masculine", "Impaled"), pmsg("feminine", "Impaled")),
        msg("Can't move until the weapon is pulled out"),
    ),
    ConditionRule(
        ENTANGLED,
        Adjective(pmsg("masculine", "Entangled"), pmsg("feminine", "Entangled")),
        msg("Movement 1 and −{n} to their tests, until they break free", n=-ENTANGLED_RESULT),
    ),
    _either(HOLDING, msg("Holding a foe"), msg("A weapon that impales or entangles is tied up")),
    ConditionRule(
        CAPTIVE,
        Adjective(pmsg("masculine", "Captive"), pmsg("feminine", "Captive")),
        msg("In the victor's hands"),
    ),
    _either(UNCONSCIOUS, msg("Unconscious"), msg("Can't act until they rest")),
)
# Those that a quality or a destiny point sets, in any kind of scene.
OF_QUALITIES = (
    ConditionRule(
        "anointed",
        Adjective(pmsg("masculine", "Anointed"), pmsg("feminine", "Anointed")),
        msg("With that benefit, +5 to both defences and to passive values"),
    ),
    ConditionRule(
        "acrobatic_defence",
        Adjective(msg("Tumbling"), msg("Tumbling")),
        msg("With Acrobatic Defence, twice their Acrobatics dice to defence"),
    ),
    ConditionRule(
        "cohort",
        Adjective(pmsg("masculine", "Escorted"), pmsg("feminine", "Escorted")),
        msg("With a Cohort, +2 defence"),
    ),
    ConditionRule(
        EMBOLDENED,
        Adjective(pmsg("masculine", "Emboldened"), pmsg("feminine", "Emboldened")),
        msg("If Craven, +1B in place of −1D"),
    ),
    ConditionRule(
        UNHINDERED,
        Adjective(msg("Unhindered"), msg("Unhindered")),
        msg("Their armour takes nothing from their defence"),
    ),
)
