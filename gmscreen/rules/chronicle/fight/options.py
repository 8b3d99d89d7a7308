"""The options that each action takes, with the values proposed for them."""

from gmscreen.rules.chronicle import checks, recovery
from gmscreen.rules.chronicle.abilities import ability_choices
from gmscreen.rules.chronicle.arms import wielded
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.fight import (
    arguing,
    defeat,
    defence,
    hands,
    menu,
    moves,
    ploys,
    shooting,
    strokes,
)
from gmscreen.rules.chronicle.rolls import ADJUSTMENTS
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Fight, Request
from gmscreen.rules.combat.periods import ACTIVITIES
from gmscreen.rules.fields import Choice, Field
from gmscreen.text import Text, msg

# With this many options of its own, an attack has no room on the line for the GM's dice.
_MOST_BESIDE_THE_DICE = 3
_TWO_HANDS = Field(
    "two_hands",
    msg("In two hands"),
    "flag",
    False,
    hint=msg("+{n} base damage, and no hand for a shield", n=1),
    words=("two-handed", "dos-manos", "twohanded", "dosmanos"),
)
_DODGE = Field(
    "dodge", msg("Target dodges"), "flag", False, words=("dodge", "esquiva"), is_rare=True
)
_DAMAGE = Field(
    "damage_modifier", msg("Base damage ±"), "number", 0, -99, words=("base", "base"), is_rare=True
)
_DISTANCE = Field(
    "distance",
    msg("Distance (m)"),
    "number",
    maximum=999,
    hint=msg("−1D for each 10 m begun after the first, or each 100 m at Long range"),
    words=("distance", "distancia", "range"),
)
_COVER = Field(
    "cover", msg("Cover"), "choice", "none", choices=defence.COVERS, words=("cover", "cobertura")
)
_SECOND = Field("second", msg("Second target"), "combatant", "", words=("second", "segundo"))
_THIRD = Field("third", msg("Third target"), "combatant", "", words=("third", "tercero"))
_SHARE = Field(
    "share",
    msg("Their D"),
    "number",
    0,
    hint=msg("Test dice for each target after the first. 0 shares them evenly."),
    words=("share", "reparto"),
)
_SHARE_BONUS = Field(
    "share_bonus",
    msg("Their B"),
    "number",
    hint=msg("Bonus dice for each target after the first"),
    words=("share-bonus", "reparto-bonificación"),
)
_FOR_BLEEDING = Field(
    "for_bleeding",
    msg("B given up to bleed"),
    "number",
    hint=msg("Each is 1 damage as the target's next turn starts, past armour"),
    words=("bleed", "sangra"),
)
_ACTIVITY = Field(
    "activity",
    msg("Activity"),
    "choice",
    "resting",
    choices=tuple(Choice(*each) for each in ACTIVITIES.items()),
    words=("activity", "actividad"),
)
_DIFFICULTY = Field(
    "difficulty",
    msg("Difficulty"),
    "number",
    checks.USUAL_DIFFICULTY,
    words=("difficulty", "dificultad", "vs"),
)
_ABILITY = Field("ability", msg("Ability"), "choice", words=("ability", "habilidad", "skill"))
_AGAINST = Field("against", msg("Against"), "choice", words=("against", "contra"))
_COUNT = Field("count", msg("How many"), "number", 1, 1, words=("count", "cantidad"))
_FATE = Field(
    "fate",
    msg("Outcome"),
    "choice",
    defeat.DEFAULT_FATE,
    choices=defeat.FATES,
    words=("outcome", "desenlace"),
)
_HEALER = Field("healer", msg("Healer"), "combatant", "", words=("healer", "sanador", "sanadora"))
_FIXED = {
    **dict.fromkeys(("catch_breath", "dodge", "ambush", *ploys.IDS), ADJUSTMENTS),
    "kick": (*ADJUSTMENTS, _DAMAGE),
    "assist": (_ABILITY._replace(value=moves.USUAL_HELP, choices=ability_choices()),),
    "wound": (_COUNT,),
    "injury": (_COUNT,),
    "fate": (_FATE,),
    **dict.fromkeys(
        recovery.MENDING,
        (
            _ACTIVITY,
            _HEALER._replace(hint=msg("Gives 4 hours a day, and rolls Healing in their place")),
            _DIFFICULTY._replace(value=0, hint=msg("0 leaves it to the activity"), is_rare=True),
        ),
    ),
}


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    own = sheet_of(fight.combatants[request.actor])
    target = fight.combatants.get(request.target or "")
    theirs = sheet_of(target) if target else ChronicleSheet()
    fields: tuple[Field, ...]
    match request.action:
        case kind if menu.BY_ID[kind].kind == "strike":
            own_ones = _of_a_strike(fight, request, theirs)
            is_full = sum(not field.is_rare for field in own_ones) >= _MOST_BESIDE_THE_DICE
            dice = (field._replace(is_rare=field.is_rare or is_full) for field in ADJUSTMENTS)
            return (*own_ones, *dice, _DAMAGE, _DODGE)
        case kind if kind in arguing.ACTIONS:
            return arguing.parameters(fight, request)
        case "test":
            fields = (_check(_ABILITY, own, checks.DEFAULT_CHECK), _DIFFICULTY)
        case "passive":
            fields = (
                _check(_ABILITY, own, checks.DEFAULT_AGAINST_PASSIVE),
                _check(_AGAINST, theirs, checks.DEFAULT_PASSIVE),
            )
        case "opposed":
            choices = (Choice("", msg("The same ability")), *checks.checks(theirs))
            fields = (
                _check(_ABILITY, own, checks.DEFAULT_CHECK),
                _AGAINST._replace(value="", choices=choices),
            )
        case _:
            return _FIXED.get(request.action, ())
    return (*fields, *ADJUSTMENTS)


def _of_a_strike(fight: Fight, request: Request, theirs: ChronicleSheet) -> list[Field]:
    """Those that apply to this attack, or all that it could have if the request is forced."""
    actor, kind = fight.combatants[request.actor], request.action
    sheet = sheet_of(actor)
    place, weapon = wielded(sheet, request.weapon)
    shots, is_divided = strokes.STYLES[kind].shots, kind == "divided"
    bonus = strokes.own_bonus(sheet, weapon) if is_divided or sheet.qualities else 0
    is_steady = bool(sheet.riding and sheet.riding.war_trained)
    moved = _flag("moved", msg("The mount moved"), "moved", "movida")._replace(
        value=strokes.has_moved(fight, request._replace(options={})),
        hint=msg(
            "A war-trained mount that stands still gives +{n} base damage",
            n=strokes.STILL_MOUNT_DAMAGE,
        ),
    )
    tags, last = weapon_tags(weapon), shooting.as_last_time(actor, request._replace(options={}))
    candidates = (
        (_SECOND, is_divided or shots > 1),
        (_THIRD._replace(is_rare=is_divided), is_divided or shots > len(strokes.OTHER_TARGETS)),
        (_SHARE, is_divided),
        (_SHARE_BONUS._replace(value=bonus // 2), is_divided and bonus),
        (
            _flag("paired", msg("Two weapons"), "paired", "emparejada"),
            is_divided and hands.other_weapon(actor, place),
        ),
        (
            _flag("against_charge", msg("Against a charge"), "braced", "afianzada")._replace(
                value=weapon.set_for_charge
            ),
            kind == "counter",
        ),
        (_TWO_HANDS, weapon.adaptable),
        (
            _flag("one_hand", msg("In one hand"), "one-handed", "una-mano")._replace(is_rare=True),
            weapon.two_handed and not weapon.ranged,
        ),
        (_flag("adjacent", msg("Adjacent foe"), "adjacent", "adyacente"), weapon.reach),
        (_DISTANCE._replace(value=last.number(shooting.DISTANCE)), weapon.ranged),
        (_COVER._replace(value=last.text(shooting.BEHIND, "none")), weapon.ranged),
        (moved, is_steady and not weapon.ranged and kind != "charge"),
        (_flag("at_mount", msg("At the mount"), "horse", "montura"), theirs.riding),
        (
            _flag("for_degree", msg("All B for a degree"), "degree", "grado"),
            bonus and sheet.grants("bonus_for_degree", *tags),
        ),
        (
            _FOR_BLEEDING._replace(maximum=bonus),
            bonus and sheet.grants("bonus_for_bleeding", *tags),
        ),
    )
    return [field for field, applies in candidates if applies or request.force]


def _flag(option: str, label: Text, *words: str) -> Field:
    return Field(option, label, "flag", False, words=words)


def _check(field: Field, sheet: ChronicleSheet, proposed: str) -> Field:
    return field._replace(value=proposed, choices=checks.checks(sheet))
