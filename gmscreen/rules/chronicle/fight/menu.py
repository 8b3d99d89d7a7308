"""The actions on offer, as the GM reads and types them."""

from gmscreen.rules.calendar.units import DAY, NIGHT, WEEK
from gmscreen.rules.chronicle import conditions
from gmscreen.rules.chronicle.fight import attack, moves
from gmscreen.rules.combat import Action
from gmscreen.text import Text, msg

LESSER = msg("Lesser actions")
GREATER = msg("Greater actions")
FREE = msg("At any time")
AFTERMATH = msg("After a hit")
OUTSIDE = msg("Outside the fight")


def _strike(action_id: str, label: Text, hint: Text, group: Text, *words: str) -> Action:
    return Action(action_id, label, hint, group, words, "foe", uses_weapon=True, kind="strike")


def _downtime(action_id: str, label: Text, hint: Text, minutes: int, *words: str) -> Action:
    return Action(action_id, label, hint, OUTSIDE, words, kind="downtime", minutes=minutes)


ACTIONS = (
    _strike(
        "attack",
        msg("Normal attack"),
        msg("Against combat defence. Damage is base damage × degrees − protection."),
        LESSER,
        "normal",
        "normal",
    ),
    _strike(
        "cautious",
        msg("Cautious attack"),
        msg(
            "−{dice}D to the attack, and +{n} defence until their next turn.",
            dice=attack.CAUTIOUS_PENALTY_DICE,
            n=conditions.CAUTIOUS_DEFENCE,
        ),
        LESSER,
        "cautious",
        "cauto",
        "cauta",
    ),
    Action(
        "aim",
        msg("Aim"),
        msg("+{n}B to their next attack, this turn or the next.", n=conditions.AIM_BONUS_DICE),
        LESSER,
        ("aim", "apunta"),
    ),
    _strike(
        "charge",
        msg("Charge"),
        msg(
            "−{dice}D to the attack and +{n} base damage.",
            dice=attack.CHARGE_PENALTY_DICE,
            n=attack.CHARGE_DAMAGE,
        ),
        GREATER,
        "charge",
        "carga",
    ),
    Action(
        "catch_breath",
        msg("Catch breath"),
        msg(
            "Endurance against {difficulty}. Each degree restores {n} Health.",
            difficulty=moves.CATCH_BREATH_DIFFICULTY,
            n=moves.CATCH_BREATH_PER_DEGREE,
        ),
        GREATER,
        ("breathe", "aliento"),
    ),
    Action(
        "dodge",
        msg("Dodge"),
        msg("An Agility test replaces their defence until their next turn."),
        GREATER,
        ("dodge", "esquiva"),
    ),
    Action(
        "influence",
        msg("Sway"),
        msg("Against intrigue defence. Composure lost is technique × degrees − disposition."),
        FREE,
        ("influence", "influye", "sway"),
        "foe",
    ),
    Action(
        "test",
        msg("Ability test"),
        msg("Roll the rank and any bonus dice, and add up as many of the best as the rank."),
        FREE,
        ("check", "prueba", "test"),
        is_involuntary=True,
    ),
    Action(
        "passive",
        msg("Against a passive value"),
        msg("The rival does not roll: their passive value is the difficulty."),
        FREE,
        ("passive", "pasivo"),
        "foe",
    ),
    Action(
        "opposed",
        msg("Opposed roll"),
        msg("The higher roll wins, and a tie changes nothing."),
        FREE,
        ("opposed", "enfrentada"),
        "foe",
    ),
    Action(
        "fatigue",
        msg("Take fatigue"),
        msg("One more lesser action this turn, for −1 to results until they rest."),
        FREE,
        ("fatigue", "fatiga"),
    ),
    Action(
        "injury",
        msg("Take injuries"),
        msg("Each absorbs as much of the hit as their Endurance, for −1 to results."),
        AFTERMATH,
        ("injury", "lesión", "injuries", "lesiones"),
        is_involuntary=True,
    ),
    Action(
        "wound",
        msg("Take a wound"),
        msg("Absorbs the whole hit, for −1D. As many wounds as their Endurance kill."),
        AFTERMATH,
        ("wound", "herida"),
        is_involuntary=True,
    ),
    Action(
        "frustration",
        msg("Take frustration"),
        msg("Each point absorbs as much influence as their Will, for −1D to sway others."),
        AFTERMATH,
        ("frustration", "frustración"),
        is_involuntary=True,
    ),
    Action(
        "fate",
        msg("Decide their fate"),
        msg("The victor kills, captures, knocks out or spares someone at 0 Health."),
        AFTERMATH,
        ("fate", "suerte"),
        "foe",
    ),
    _downtime(
        "rest",
        msg("Rest"),
        msg("A night's sleep refills Health and Composure, and clears fatigue and frustration."),
        NIGHT,
        "rest",
        "descansa",
    ),
    _downtime(
        "mend_injuries",
        msg("Mend injuries"),
        msg("A day, and a test of Endurance or of a healer's Healing. Each degree mends one."),
        DAY,
        "mend",
        "repone",
    ),
    _downtime(
        "mend_wound",
        msg("Mend a wound"),
        msg(
            "A week, and a test of Endurance or of a healer's Healing. "
            "It mends one; 3 degrees, two."
        ),
        WEEK,
        "convalesce",
        "convalece",
    ),
)
BY_ID = {action.id: action for action in ACTIONS}
