"""An intrigue's actions, as the GM reads and types them."""

from typing import Literal

from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Action, Combatant, Fight
from gmscreen.text import Text, msg, pmsg

MAIN = msg("One an exchange")
FREE = msg("At any time")
AFTERMATH = msg("After an argument")
DESTINY = msg("With a destiny point")
WITHOUT = msg("With no intrigue")


def _has_destiny(fight: Fight, actor: Combatant) -> bool:
    return sheet_of(actor).destiny_left > 0


def _is_before_the_start(fight: Fight, actor: Combatant) -> bool:
    return not fight.started


def _action(
    action_id: str,
    label: Text,
    hint: Text,
    words: str,
    target: Literal["none", "foe", "ally"] = "foe",
    group: Text = MAIN,
) -> Action:
    is_rare = group in (AFTERMATH, DESTINY) or action_id in ("conclude", "shift")
    applies = (
        _has_destiny if group is DESTINY else _is_before_the_start if group is WITHOUT else None
    )
    names = tuple(words.split())
    return Action(action_id, label, hint, group, names, target, is_rare=is_rare, applies=applies)


ACTIONS = (
    _action(
        "influence",
        msg("Sway"),
        msg("Against intrigue defence. Composure lost is technique × degrees − disposition."),
        "influence influye sway",
    ),
    _action(
        "address",
        msg("Sway several"),
        msg("One technique, with the dice split between the targets."),
        "address arenga",
    ),
    _action(
        "assist",
        pmsg("intrigue", "Assist"),
        msg("Persuasion against 9. An ally adds half that rank to their next test."),
        "assist ayuda",
        "ally",
    ),
    _action(
        "consider",
        msg("Consider"),
        msg("+2B on one test in the next exchange."),
        "consider reflexiona",
        "none",
    ),
    _action(
        "fast_talk",
        msg("Fast Talk"),
        msg("2 degrees over passive Will take Cunning off their defence, now and next exchange."),
        "fast-talk embauca fast_talk fasttalk",
    ),
    _action(
        "manipulate",
        msg("Manipulate"),
        msg("Persuasion against passive Will picks their technique for the next exchange."),
        "manipulate manipula",
    ),
    _action(
        "mollify",
        msg("Mollify"),
        msg("Persuasion against 12 restores that rank in Composure, +1 for each further degree."),
        "mollify apacigua",
        "ally",
    ),
    _action(
        "read_target",
        msg("Read Target"),
        msg("Empathy against passive Deception shows what they feel and want, and gives +1D."),
        "read tantea read_target read-target",
    ),
    _action(
        "shield",
        msg("Shield of Reputation"),
        msg("Once: Reputation against passive Will improves their disposition a step."),
        "shield escuda reputation reputación shield_of_reputation shield-of-reputation",
    ),
    _action(
        "withdraw",
        pmsg("intrigue", "Withdraw"),
        msg("A test of Dedication is their defence until the next exchange ends."),
        "withdraw repliega",
        "none",
    ),
    _action(
        "quit",
        pmsg("intrigue", "Quit"),
        msg("They leave, and the GM sets the consequences."),
        "quit abandona",
        "none",
    ),
    _action(
        "draw_steel",
        msg("Switch to Combat"),
        msg("The intrigue ends for all, and the same people start a fight."),
        "steel acero combat combate switch_to_combat switch-to-combat",
        "none",
    ),
    _action(
        "shift",
        msg("Shift their disposition"),
        msg("A step towards the target, at the start of each exchange after the first."),
        "shift cambia",
        group=FREE,
    ),
    _action(
        "breeding",
        msg("Breeding"),
        msg("Once, before Status 4 or more: against their defence, for 1B or 2B on Persuasion."),
        "breeding etiqueta",
        group=FREE,
    ),
    _action(
        "yield",
        pmsg("intrigue", "Yield"),
        msg("On their turn they offer terms. If those are accepted, no technique has its result."),
        "yield cede",
        "none",
        FREE,
    ),
    _action(
        "conclude",
        msg("End the intrigue"),
        msg("Composure refills and frustration goes. Dispositions stay."),
        "conclude concluye",
        "none",
        FREE,
    )._replace(is_involuntary=True),
    _action(
        "frustration",
        msg("Take frustration"),
        msg("Each point absorbs as much influence as their Will, for −1D to sway others."),
        "frustration frustración",
        "none",
        AFTERMATH,
    )._replace(is_involuntary=True),
    _action(
        "turn",
        msg("Turn them against someone"),
        msg("After a defeat by Incite, the victor names the third party."),
        "turn enemista",
        group=AFTERMATH,
    ),
    _action(
        "destiny_shift",
        msg("Spend: move their disposition"),
        msg("The target's disposition towards them moves a step."),
        "nudge inclina",
        group=DESTINY,
    )._replace(price="spend"),
    _action(
        "destiny_win",
        msg("Burn: win outright"),
        msg("The target is defeated, with the technique's result."),
        "prevail prevalece",
        group=DESTINY,
    )._replace(price="burn"),
    _action(
        "destiny_outcome",
        msg("Burn: choose their own defeat"),
        msg("Someone just defeated says how it ends, and the technique has no result."),
        "outcome desenlace",
        "none",
        DESTINY,
    )._replace(is_involuntary=True, price="burn"),
    _action(
        "request",
        msg("Passing request"),
        msg("Persuasion against passive Will, a step a degree. Amiable grants a small favour."),
        "request pide",
        group=WITHOUT,
    ),
    _action(
        "pull_rank",
        msg("Prevail by Status"),
        msg("Someone with 3 more Status gets their way, if the GM agrees."),
        "command impone",
        group=WITHOUT,
    ),
)
BY_ID = {action.id: action for action in ACTIONS}
