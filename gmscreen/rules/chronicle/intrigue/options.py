"""The options that each action takes, with the values proposed for them."""

from gmscreen.rules.chronicle.abilities import dispositions as ratings
from gmscreen.rules.chronicle.intrigue import attempts, endings, memos, ploys, techniques
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE
from gmscreen.rules.chronicle.rolls import ADJUSTMENTS
from gmscreen.rules.combat import Fight, Request
from gmscreen.rules.fields import Choice, Field
from gmscreen.text import msg

_TECHNIQUE = Field(techniques.TECHNIQUE, msg("Technique"), "choice", words=("technique", "técnica"))
_DECEIVE = Field(
    techniques.DECEIVE, msg("With Deception"), "flag", False, words=("deceive", "engaña", "lie")
)
_ACTING = Field(
    "acting",
    msg("Intimidates with Act"),
    "flag",
    False,
    hint=msg("A liar who intimidates may roll Act instead of Bluff"),
    words=("acting", "actuando"),
    is_rare=True,
)
_PRICE = Field(
    "price",
    msg("Price"),
    "number",
    maximum=999_999,
    hint=msg("What is being bargained over, to work out the discount"),
    words=("price", "precio"),
    is_rare=True,
)
_BREEDING = Field(
    "breeding", msg("Breeding +B"), "number", words=("breeding-dice", "dados-etiqueta")
)
_DISPOSITION = Field(
    "disposition", msg("Disposition"), "choice", "", words=("disposition", "actitud")
)
_ALSO_WORDS = (("also", "también"), ("third", "tercero"), ("fourth", "cuarto"))
_ALSO = tuple(
    Field(key, msg("Target {n}", n=n), "combatant", "", words=words, is_rare=n > 3)
    for n, (key, words) in enumerate(zip(attempts.ALSO, _ALSO_WORDS, strict=True), 2)
)
_SPLIT = Field(
    "split",
    msg("Split"),
    "text",
    "",
    hint=msg("Each target's test and bonus dice, as in: 2+1, 2+1. Left empty, it is even."),
    words=("split", "reparto"),
    is_rare=True,
)
_WORSE = Field("worse", msg("For the worse"), "flag", False, words=("worse", "peor"))
_FIXED = {
    "frustration": (Field("count", msg("How many"), "number", 1, 1, words=("count", "cantidad")),),
    "shift": (_WORSE,),
    "destiny_shift": (_WORSE,),
    "turn": (Field("against", msg("Against"), "combatant", "", words=("against", "contra")),),
    "yield": (
        Field(
            "answer",
            msg("Answer"),
            "choice",
            endings.ACCEPTED,
            choices=(
                Choice(endings.ACCEPTED, msg("Accepted")),
                Choice(endings.REFUSED, msg("Refused")),
                Choice(endings.NO_COUNTER, msg("Counter-offer refused")),
            ),
            words=("answer", "respuesta"),
        ),
        Field("terms", msg("Terms"), "text", "", words=("terms", "condiciones")),
    ),
}


def parameters(fight: Fight, request: Request) -> tuple[Field, ...]:
    speaker, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    listed = tuple(Choice(each.id, each.name) for each in techniques.techniques().values())
    technique = _TECHNIQUE._replace(value=techniques.present(fight, speaker).id, choices=listed)
    test = attempts.TESTS.get(request.action)
    fields: list[Field] = []
    if request.action in attempts.INFLUENCING:
        usual = Choice("", msg("As on record"))
        is_aside = fight.tracker.scene != INTRIGUE
        fields += (
            technique,
            _DECEIVE._replace(value=techniques.is_lie(fight, request._replace(options={}))),
            *((*_ALSO, _SPLIT) if request.action == "address" else ()),
            _DISPOSITION._replace(choices=(usual, *ratings()), is_rare=not is_aside),
            _ACTING,
            _PRICE,
        )
    elif request.action == "destiny_win":
        return (technique, _PRICE)
    elif test is None:
        return _FIXED.get(request.action, ())
    if request.action == "manipulate":
        worst = ploys.worst_technique(target or speaker)
        fields.append(technique._replace(id="imposed", value=worst.id))
    if test and test.may_lie:
        fields.append(_DECEIVE)
    if test is None or test.ability == "persuasion":
        pool = memos.of(speaker, memos.BREEDING)
        fields.append(_BREEDING._replace(maximum=pool, is_rare=not pool))
    bonus, *others = ADJUSTMENTS
    return (*fields, bonus, *(each._replace(is_rare=True) for each in others))
