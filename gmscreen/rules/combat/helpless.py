"""The conditions under which someone does nothing, in any game and however they were typed."""

import re
from functools import cache, lru_cache

from gmscreen.rules.combat.actions import Action, Objection
from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.system import ConditionRule
from gmscreen.text import Adjective, Message, fold, msg, pmsg
from gmscreen.text.matching import spellings

_EFFECT = msg("Neither acts nor makes free attacks")
ASLEEP = ConditionRule(
    "asleep",
    Adjective(pmsg("masculine", "Asleep"), pmsg("feminine", "Asleep")),
    _EFFECT,
    ("sleep", "sleeps", "sleeping", "duerme", "durmiendo", "dormir", "sueño"),
)
PARALYSED = ConditionRule(
    "paralysed",
    Adjective(pmsg("masculine", "Paralysed"), pmsg("feminine", "Paralysed")),
    _EFFECT,
    ("paralyzed", "paralysis", "parálisis"),
)
HELD = ConditionRule(
    "held",
    Adjective(pmsg("masculine", "Held"), pmsg("feminine", "Held")),
    _EFFECT,
    ("hold person", "retener persona", "inmovilizado", "inmovilizada", "sujeto", "sujeta"),
)
SURRENDERED = ConditionRule(
    "surrendered",
    Adjective(pmsg("masculine", "Surrendered"), pmsg("feminine", "Surrendered")),
    _EFFECT,
    ("surrender", "surrenders", "se rinde", "rendición"),
)
RULES = (ASLEEP, PARALYSED, HELD, SURRENDERED)
# Only a game with spells offers these, and they are known by their ids alone.
SPELLBOUND = (
    ConditionRule(
        "reeling", Adjective(pmsg("masculine", "Reeling"), pmsg("feminine", "Reeling")), _EFFECT
    ),
    ConditionRule(
        "entranced",
        Adjective(pmsg("masculine", "Entranced"), pmsg("feminine", "Entranced")),
        _EFFECT,
    ),
)

# These keep their own wording, and have the effect of the rule.
_AKIN = {
    ASLEEP.id: ("unconscious", "knocked out", "inconsciente", "noqueado", "noqueada"),
    PARALYSED.id: ("petrified", "petrificado", "petrificada"),
    HELD.id: ("tied up", "atado", "atada", "apresado", "apresada"),
}
# What may follow the word: "asleep (spell)", "held by the web", "dormido hasta el alba".
_DETAIL = re.compile(
    r" *[(,;.!].*| (?:by|for|until|in|to|por|hasta|durante|en|con|ante|[0-9]+)\b.*"
)
_DENIAL = re.compile(r"\b(?:i[mn]mun|resist|proof\b|not?\b(?! (?:sav|salv)))")


def cause(combatant: Combatant) -> ConditionRule | None:
    """What keeps them from acting, if anything does."""
    for condition in combatant.conditions:
        if rule := meant_by(condition.id):
            return rule
    return None


def is_under(combatant: Combatant, rule: ConditionRule) -> bool:
    return any(meant_by(condition.id) is rule for condition in combatant.conditions)


def why_not(combatant: Combatant) -> Message | None:
    rule = cause(combatant)
    if rule is None:
        return None
    condition = rule.label.of(combatant.gender)
    return msg("{name} can't act: {condition}.", name=combatant.name, condition=condition)


def objection(actor: Combatant, action: Action) -> Objection | None:
    """Why someone helpless can't take an action, if so. They still save, rest and are healed."""
    rule = None if action.is_involuntary or action.kind == "downtime" else why_not(actor)
    return Objection(rule) if rule else None


@lru_cache(maxsize=256)
def meant_by(typed: str) -> ConditionRule | None:
    if _DENIAL.search(fold(typed)):
        return None
    word = _DETAIL.sub("", fold(typed))
    return _by_word().get(word) or _by_word().get(word.removesuffix("s"))


@cache
def _by_word() -> dict[str, ConditionRule]:
    return {rule.id: rule for rule in SPELLBOUND} | {
        fold(word): rule
        for rule in RULES
        for word in (
            *spellings(rule.label.masculine),
            *spellings(rule.label.feminine),
            *rule.words,
            *_AKIN.get(rule.id, ()),
        )
    }
