"""The options that each action takes, with the values proposed for them."""

from gmscreen.rules.chronicle import checks, recovery
from gmscreen.rules.chronicle.abilities import dispositions
from gmscreen.rules.chronicle.arms import wielded
from gmscreen.rules.chronicle.fight import attack, defeat, influence
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Fight, Request
from gmscreen.rules.fields import MODIFIER, Choice, Field
from gmscreen.text import msg

_ADJUSTMENTS = (
    Field(
        "bonus", msg("Bonus +B"), "number", hint=msg("Bonus dice"), words=("bonus", "bonificación")
    ),
    Field(
        "penalty",
        msg("Penalty −D"),
        "number",
        hint=msg("Penalty dice"),
        words=("penalty", "penalización"),
    ),
    MODIFIER,
)
_TWO_HANDS = Field(
    "two_hands",
    msg("In two hands"),
    "flag",
    False,
    hint=msg("+{n} base damage, and no hand for a shield", n=attack.TWO_HANDS_DAMAGE),
    words=("two-handed", "dos-manos", "twohanded", "dosmanos"),
)
_DODGE = Field("dodge", msg("Target dodges"), "flag", False, words=("dodge", "esquiva"))
_DIFFICULTY = Field(
    "difficulty",
    msg("Difficulty"),
    "number",
    checks.USUAL_DIFFICULTY,
    words=("difficulty", "dificultad", "vs"),
)
_ABILITY = Field("ability", msg("Ability"), "choice", words=("ability", "habilidad", "skill"))
_AGAINST = Field("against", msg("Against"), "choice", words=("against", "contra"))
_TECHNIQUE = Field("technique", msg("Technique"), "choice", words=("technique", "técnica"))
_DISPOSITION = Field("disposition", msg("Disposition"), "choice", words=("disposition", "actitud"))
_DECEIVE = Field("deceive", msg("With Deception"), "flag", False, words=("deceive", "engaña"))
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
    "catch_breath": _ADJUSTMENTS,
    "dodge": _ADJUSTMENTS,
    "injury": (_COUNT,),
    "frustration": (_COUNT,),
    "fate": (_FATE,),
    **{
        action: (_HEALER, _DIFFICULTY._replace(value=difficulty))
        for action, (_, difficulty) in recovery.MENDING.items()
    },
}


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    own = sheet_of(fight.combatants[request.actor])
    target = fight.combatants.get(request.target or "")
    theirs = sheet_of(target) if target else ChronicleSheet()
    fields: tuple[Field, ...]
    match request.action:
        case "attack" | "cautious" | "charge":
            adaptable = wielded(own, request.weapon)[1].adaptable
            fields = (_TWO_HANDS, _DODGE) if adaptable else (_DODGE,)
        case "influence":
            techniques = tuple(Choice(t.id, t.name) for t in influence.techniques().values())
            fields = (
                _TECHNIQUE._replace(value=influence.best_technique(own), choices=techniques),
                _DISPOSITION._replace(value=str(theirs.disposition), choices=dispositions()),
                _DECEIVE,
            )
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
    return (*fields, *_ADJUSTMENTS)


def _check(field: Field, sheet: ChronicleSheet, proposed: str) -> Field:
    return field._replace(value=proposed, choices=checks.checks(sheet))
