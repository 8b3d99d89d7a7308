"""The actions on offer, as the GM reads and types them."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from gmscreen.rules.calendar.units import DAY, NIGHT, WEEK
from gmscreen.rules.chronicle import conditions, kit
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.fight import hands, moves, ploys
from gmscreen.rules.chronicle.fight.strokes import AGAINST_CHARGE_DAMAGE, STYLES
from gmscreen.rules.chronicle.gear import weapon_table
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Action, Combatant, Fight
from gmscreen.text import Text, msg, pmsg

LESSER = msg("Lesser actions")
GREATER = msg("Greater actions")
FREE = msg("At any time")
AFTERMATH = msg("After a hit")
OUTSIDE = msg("Outside the fight")
# From this much protection, getting up is a greater action.
HEAVY_PROTECTION = 6

_Test: TypeAlias = Callable[[Fight, Combatant], bool]


def _action(
    words: str,
    label: Text,
    hint: Text,
    group: Text,
    how: Literal["", "foe", "ally", "armed", "strike"] = "",
    *,
    rare: bool = False,
    only: _Test | None = None,
) -> Action:
    """`words` are its id and then what is typed for it. One that is `armed` is at a foe."""
    action_id, *typed = words.split()
    return Action(
        *(action_id, label, hint, group, tuple(typed)),
        target="ally" if how == "ally" else "foe" if how else "none",
        uses_weapon=how in ("armed", "strike"),
        kind="strike" if how == "strike" else "other",
        is_rare=rare,
        applies=only,
    )


def _downtime(action_id: str, label: Text, hint: Text, minutes: int, *words: str) -> Action:
    return Action(
        *(action_id, label, hint, OUTSIDE, words),
        kind="downtime",
        minutes=minutes,
        applies=lambda fight, _: not fight.started,
    )


def _under(*wanted: str) -> _Test:
    return lambda _, actor: any(map(actor.has, wanted))


def _granted(action_id: str) -> _Test:
    def has_it(_: Fight, actor: Combatant) -> bool:
        sheet = sheet_of(actor)
        weapons = (*sheet.at_hand().values(), weapon_table()["fist"])
        return any(sheet.grants(action_id, *weapon_tags(weapon)) for weapon in weapons)

    return has_it


def _rides(_: Fight, actor: Combatant) -> bool:
    return bool(sheet_of(actor).riding)


def _could_ride(_: Fight, actor: Combatant) -> bool:
    return bool(sheet_of(actor).mount_health_left and not sheet_of(actor).riding)


def _faces_a_rider(fight: Fight, actor: Combatant) -> bool:
    return any(c.side != actor.side and sheet_of(c).riding for c in fight.combatants.values())


def _has_a_pair(_: Fight, actor: Combatant) -> bool:
    return any(hands.other_weapon(actor, place) for place in sheet_of(actor).at_hand())


def _has_a_grip(_: Fight, actor: Combatant) -> bool:
    return actor.has(conditions.HOLDING) and hands.tied(actor) is None


def _has_impaled(fight: Fight, actor: Combatant) -> bool:
    victim = hands.captive_of(fight, actor)
    return bool(victim and victim.has(conditions.IMPALED))


def _dice_and_damage(style: str) -> Text:
    return msg(
        "−{dice}D to the attack and +{n} base damage.",
        dice=-STYLES[style].dice,
        n=STYLES[style].damage,
    )


def _shots(style: str) -> Text:
    return msg(
        "{n} shots with a bow at −{dice}D, at one target or at adjacent ones.",
        n=STYLES[style].shots,
        dice=-STYLES[style].dice,
    )


ACTIONS = (
    _action(
        "attack normal normal",
        msg("Normal attack"),
        msg("Against combat defence. Damage is base damage × degrees − protection."),
        LESSER,
        "strike",
    ),
    _action(
        "cautious cautious cauto cauta",
        msg("Cautious attack"),
        msg(
            "−{dice}D to the attack, and +{n} defence until their next turn.",
            dice=-STYLES["cautious"].dice,
            n=conditions.CAUTIOUS_DEFENCE,
        ),
        LESSER,
        "strike",
    ),
    _action(
        "aim aim apunta",
        msg("Aim"),
        msg("+{n}B to their next attack, this turn or the next.", n=conditions.AIM_BONUS_DICE),
        LESSER,
    ),
    _action(
        "rise rise levanta stand",
        msg("Get up"),
        msg("A greater action with protection {n} or more.", n=HEAVY_PROTECTION),
        LESSER,
        only=_under(conditions.PRONE),
    ),
    _action(
        "reload reload recarga",
        msg("Reload"),
        msg("Lesser or greater, by the weapon. An attack includes it if the turn has room."),
        LESSER,
        only=_under(conditions.UNLOADED),
    ),
    _action(
        "pick_up pick-up recoge",
        msg("Pick up the weapon"),
        msg("They can attack and parry with it again."),
        LESSER,
        only=_under(conditions.DISARMED),
    ),
    _action(
        "break_free escape zafa break-free",
        msg("Break free"),
        msg(
            "Opposed Athletics. From a snare it is greater: Athletics or Agility against {n}.",
            n=ploys.UNTANGLE_DIFFICULTY,
        ),
        LESSER,
        only=_under(*conditions.HOLDS),
    ),
    _action(
        "pull_out pull-out extrae",
        msg("Pull the weapon out"),
        msg(
            "Athletics against {n} + protection. Each further degree deals base damage.",
            n=ploys.PULL_OUT_DIFFICULTY,
        ),
        LESSER,
        only=_has_impaled,
    ),
    _action(
        "mount mount monta",
        pmsg("action", "Mount"),
        msg("Control takes a lesser action a turn, or a greater unless war-trained and unhurt."),
        LESSER,
        only=_could_ride,
    ),
    _action(
        "dismount dismount descabalga",
        msg("Dismount"),
        msg("They go on fighting on foot."),
        LESSER,
        only=_rides,
    ),
    _action(
        "kick kick cocea",
        msg("Mount's kick"),
        msg("In place of the rider's attack: 2D, with the mount's Athletics as base damage."),
        LESSER,
        "foe",
        rare=True,
        only=_rides,
    ),
    _action(
        "move move mueve",
        pmsg("action", "Move"),
        msg("Up to their Movement. A rider uses the mount's, as part of controlling it."),
        LESSER,
        rare=True,
    ),
    _action(
        "knock_down knockdown derriba",
        msg("Knock down"),
        msg("Athletics against passive Agility. Fighting has +1D on the fallen."),
        LESSER,
        "foe",
        rare=True,
    ),
    _action(
        "manoeuvre manoeuvre maniobra maneuver",
        msg("Manoeuvre"),
        msg("Fighting against passive Fighting: the foe is moved 1 m, and has −1D for a round."),
        LESSER,
        "armed",
        rare=True,
    ),
    _action(
        "distract distract distrae",
        msg("Distract"),
        msg("Cunning against passive Will: the foe's defence loses Awareness until attacked."),
        LESSER,
        "foe",
        rare=True,
    ),
    _action(
        "assist assist ayuda",
        msg("Assist"),
        msg("An adjacent ally adds half the helper's rank to their next test."),
        LESSER,
        "ally",
        rare=True,
    ),
    _action("charge charge carga", msg("Charge"), _dice_and_damage("charge"), GREATER, "strike"),
    _action(
        "double_shot double doble",
        msg("Double shot"),
        _shots("double_shot"),
        GREATER,
        "strike",
        only=_granted("double_shot"),
    ),
    _action(
        "triple_shot triple triple",
        msg("Triple shot"),
        _shots("triple_shot"),
        GREATER,
        "strike",
        only=_granted("triple_shot"),
    ),
    _action(
        "fury fury furia",
        msg("Fury"),
        _dice_and_damage("fury"),
        GREATER,
        "strike",
        only=_granted("fury"),
    ),
    _action(
        "two_weapons two-weapons dos-armas",
        msg("Two weapons"),
        msg(
            "Adds the other weapon's Off-hand to base damage, and loses its Defensive for a round."
        ),
        GREATER,
        "strike",
        only=_has_a_pair,
    ),
    _action(
        "pin pin inmoviliza",
        msg("Pin"),
        msg("Opposed Athletics on a grabbed foe, who can then only try to break free."),
        GREATER,
        "foe",
        only=_has_a_grip,
    ),
    _action(
        "unhorse unhorse desmonta",
        pmsg("CHFJR", "Unhorse"),
        msg("With a pole-arm or a Grab weapon: Fighting against passive Animal Handling (Ride)."),
        GREATER,
        "armed",
        only=_faces_a_rider,
    ),
    _action(
        "catch_breath breathe aliento",
        msg("Catch breath"),
        msg(
            "Endurance against {difficulty}. Each degree restores {n} Health.",
            difficulty=moves.CATCH_BREATH_DIFFICULTY,
            n=moves.CATCH_BREATH_PER_DEGREE,
        ),
        GREATER,
    ),
    _action(
        "dodge dodge esquiva",
        msg("Dodge"),
        msg("An Agility test replaces their defence until their next turn."),
        GREATER,
    ),
    _action(
        "reckless reckless temerario temeraria",
        msg("Reckless attack"),
        msg(
            "+{dice}D to the attack, and −{n} defence until their next turn.",
            dice=STYLES["reckless"].dice,
            n=-conditions.RECKLESS_DEFENCE,
        ),
        GREATER,
        "strike",
        rare=True,
    ),
    _action(
        "divided divided dividido dividida",
        msg("Divided attack"),
        msg("Splits the dice between two or three targets, with at least 1D for each."),
        GREATER,
        "strike",
        rare=True,
    ),
    _action(
        "disarm disarm desarma",
        msg("Disarm"),
        msg(
            "Fighting against passive Fighting, by {n} degrees. "
            "A critical failure drops one's own.",
            n=ploys.DISARM_DEGREES,
        ),
        GREATER,
        "armed",
        rare=True,
    ),
    _action(
        "ready ready prepara",
        msg("Ready a counterattack"),
        msg("Holds an attack for a trigger, until their next turn."),
        GREATER,
        rare=True,
    ),
    _action(
        "wait wait espera pass",
        pmsg("action", "Pass"),
        msg("+{n}B to their next test, this turn or the next.", n=conditions.POISED_BONUS_DICE),
        GREATER,
        rare=True,
    ),
    _action(
        "yield yield rinde",
        pmsg("fight", "Yield"),
        msg("They stop fighting, and the foe to whom they yield decides their fate."),
        GREATER,
        "foe",
        rare=True,
    ),
    _action(
        "counter counter contraataque counterattack",
        msg("Counterattack"),
        msg(
            "The attack that they held back: +{n} base damage against a charge.",
            n=AGAINST_CHARGE_DAMAGE,
        ),
        FREE,
        "strike",
        only=_under(conditions.READY),
    ),
    _action(
        "ambush ambush embosca",
        msg("Ambush"),
        msg("Stealth against each foe's passive Awareness. Attacks have +1D on the surprised."),
        FREE,
        only=lambda fight, _: not fight.started,
    ),
    _action(
        "let_go let-go suelta",
        msg("Let go"),
        msg("Ends their hold. A weapon that is stuck stays where it is."),
        FREE,
        only=_under(conditions.HOLDING),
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
        is_rare=True,
    ),
    Action(
        "opposed",
        msg("Opposed roll"),
        msg("The higher roll wins, and a tie changes nothing."),
        FREE,
        ("opposed", "enfrentada"),
        "foe",
        is_rare=True,
    ),
    Action(
        "fatigue",
        msg("Take fatigue"),
        msg("One more lesser action this turn, for −1 to results until they rest."),
        FREE,
        ("fatigue", "fatiga"),
        is_rare=True,
    ),
    Action(
        "injury",
        msg("Take injuries"),
        msg("Each absorbs as much of the hit as their Endurance, for −1 to results."),
        AFTERMATH,
        ("injury", "lesión", "injuries", "lesiones"),
        is_involuntary=True,
        is_rare=True,
    ),
    Action(
        "wound",
        msg("Take a wound"),
        msg("Absorbs the whole hit, for −1D. As many wounds as their Endurance kill."),
        AFTERMATH,
        ("wound", "herida"),
        is_involuntary=True,
        is_rare=True,
    ),
    Action(
        "frustration",
        msg("Take frustration"),
        msg("Each point absorbs as much influence as their Will, for −1D to sway others."),
        AFTERMATH,
        ("frustration", "frustración"),
        is_involuntary=True,
        is_rare=True,
    ),
    Action(
        "fate",
        msg("Decide their fate"),
        msg("The victor kills, captures, knocks out or spares someone at 0 Health."),
        AFTERMATH,
        ("fate", "suerte"),
        "foe",
        is_rare=True,
    ),
    _action(
        "grab grab agarra",
        pmsg("action", "Grab"),
        msg("After a Grab weapon's hit that reaches passive Athletics (Strength)."),
        AFTERMATH,
        "foe",
        rare=True,
    ),
    _action(
        "stagger stagger aturde",
        msg("Stagger"),
        msg("After a Staggering hit of 2 degrees: gives one up to deny the next greater action."),
        AFTERMATH,
        "foe",
        rare=True,
    ),
    _action(
        "refit refit repara restock",
        msg("Restock and repair"),
        msg("Refills ammunition, and mends or replaces broken weapons and armour."),
        OUTSIDE,
        only=lambda fight, actor: not fight.started and kit.is_depleted(sheet_of(actor)),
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
