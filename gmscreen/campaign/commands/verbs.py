"""The table of verbs, and the choice of which one a line means."""

import re
import unicodedata
from collections.abc import Callable
from typing import Literal, NamedTuple

from gmscreen.campaign.commands import (
    acting,
    adding,
    delving,
    destiny,
    handlers,
    intrigues,
    kinfolk,
    managing,
    names,
    rewarding,
    timekeeping,
)
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.fight.table import Table
from gmscreen.rules import features
from gmscreen.rules.chronicle.tourney.state import GAME, Contest
from gmscreen.rules.dice import DiceError, parse
from gmscreen.rules.dice.amounts import DICE_START
from gmscreen.rules.dice.notation import MINUS_SIGNS
from gmscreen.rules.features import DUNGEONS, HOUSES, INTRIGUES
from gmscreen.rules.scope import EVERYTHING
from gmscreen.text import Message, UserError, fold, msg, suggestion

MAX_LENGTH = 1000
_SHORTHAND = re.compile(r"(.+) ([+-]) ?([0-9]+)")
_DICE_SHORTHAND = re.compile(rf"(.+?) ([+-]) ?({DICE_START}.*)", re.IGNORECASE)
_DICE_LIKE = re.compile(r"[-+( `]*([0-9]|d[0-9%]|\[\[|[/!][a-z])", re.IGNORECASE)


class Verb(NamedTuple):
    """`words` are English, then Spanish, then synonyms. `takes` says what to complete after it.

    A game's `EXAMPLES` may replace the `usage`. It is offered only where there is what it `needs`.
    """

    words: tuple[str, ...]
    usage: Message
    run: Callable[[Table, str], Done]
    takes: Literal[
        "nothing",
        "name",
        "library",
        "condition",
        "attack",
        "action",
        "skill",
        "encounter",
        "dungeon",
        "figure",
        "door",
        "night",
        "disposition",
        "tourney",
        "battle",
        "spell",
        "text",
    ] = "name"
    needs: str = ""


def _bare(words: tuple[str, ...], usage: Message, operation: Callable[[Table], Done]) -> Verb:
    def run(table: Table, text: str) -> Done:
        if text:
            raise UserError(msg("“{word}” is not understood here.", word=text))
        return operation(table)

    return Verb(words, usage, run, "nothing")


def _tourney(table: Table, text: str) -> Done:
    from gmscreen.campaign.commands import tourneying  # kept off the start

    return tourneying.tourney(table, text)


def _contest(contest: Contest, word: str, usage: Message) -> Verb:
    def run(table: Table, text: str) -> Done:
        from gmscreen.campaign.commands import tourneying  # kept off the start

        return tourneying.play(contest, table, text)

    return Verb((contest, word), usage, run, "tourney", GAME)


def _of_battles(words: tuple[str, ...], usage: Message) -> Verb:
    def run(table: Table, text: str) -> Done:
        from gmscreen.campaign.commands import battling  # kept off the start

        return table.campaign.taping(lambda *_: battling.VERBS[words[0]](table, text), table.dice)

    return Verb(words, usage, run, "battle", features.HOUSES)


def _cast(table: Table, text: str) -> Done:
    from gmscreen.campaign.commands import casting  # kept off the start

    return casting.cast(table, text)


def _use(table: Table, text: str) -> Done:
    from gmscreen.campaign.commands import casting  # kept off the start

    return casting.use(table, text)


VERBS = (
    Verb(("add", "añade", "añadir"), msg("add 3 Guard"), adding.add, "library"),
    Verb(
        ("attack", "ataca", "atacar"),
        msg("attack Guard 1"),
        acting.attack,
        "attack",
    ),
    Verb(("act", "acción"), msg("act charge Guard 1"), acting.act, "action"),
    Verb(
        ("cast", "lanza", "lanzar"),
        msg("cast sleep on Goblin 1, Goblin 2"),
        _cast,
        "spell",
        "marca",
    ),
    Verb(("consume", "consumir"), msg("consume healing potion on Aldara"), _use, "text", "marca"),
    Verb(
        ("damage", "daña", "daño", "dañar"), msg("damage Guard 1 7, or Guard 1 -7"), handlers.damage
    ),
    Verb(("heal", "cura", "curar"), msg("heal Aldara 3, or Aldara +3"), handlers.heal),
    Verb(
        ("temp", "temporales", "temporary", "temporal"),
        msg("temp Aldara 1d8, for temporary hit points"),
        handlers.temporary,
    ),
    Verb(
        ("initiative", "iniciativa"),
        msg("initiative Aldara 17"),
        handlers.initiative,
    ),
    Verb(("condition", "estado"), msg("condition Aldara prone 2"), handlers.condition, "condition"),
    Verb(("clear", "limpia"), msg("clear Aldara prone"), handlers.clear, "condition"),
    Verb(("counter", "contador"), msg("counter Aldara arrows 12, or arrows -1"), handlers.counter),
    Verb(("hide", "oculta"), msg("hide Guard 1"), handlers.hide),
    Verb(("reveal", "revela"), msg("reveal Guard 1"), handlers.reveal),
    Verb(("neutral", "neutral"), msg("neutral Guard 1"), handlers.neutral),
    Verb(("alias", "apoda"), msg("alias Guard 1 as A hooded man"), handlers.alias),
    Verb(("remove", "quita"), msg("remove Guard 1, Guard 2"), handlers.remove),
    Verb(("roll", "tira"), msg("roll 2d6 vs 7 # climb"), handlers.roll, "text"),
    Verb(
        ("secret", "secreta", "secreto"), msg("Secret roll for the party"), handlers.secret, "skill"
    ),
    Verb(
        ("encounter", "encuentro"),
        msg("encounter Toll at the ford"),
        handlers.encounter,
        "encounter",
    ),
    Verb(("enter", "entra", "entrar"), msg("enter The crypt"), delving.enter, "dungeon", DUNGEONS),
    Verb(
        ("place", "coloca", "colocar"), msg("place Aldara 3,4"), delving.place, "figure", DUNGEONS
    ),
    Verb(("door", "puerta"), msg("door 3,4 open, quiet or close"), delving.door, "door", DUNGEONS),
    Verb(
        ("tourney", "torneo"), msg("tourney The Ford, or tourney leave"), _tourney, "tourney", GAME
    ),
    _contest("joust", "justa", msg("joust enter party, joust draw, joust pass")),
    _contest("melee", "melé", msg("melee enter 6, melee start")),
    _contest("archery", "tiro", msg("archery enter 6, archery shoot")),
    _of_battles(("battle", "batalla"), msg("battle The Ford, or battle leave")),
    _of_battles(("war", "guerra"), msg("war next, war pass, war place 1 3,4")),
    _of_battles(("order", "orden", "ordena"), msg("order 3 charge 7")),
    Verb(("note", "nota"), msg("note The ferryman lied"), handlers.note, "text"),
    Verb(
        ("destiny", "destino", "use", "usa"),
        msg("destiny Aldara bonus"),
        destiny.use,
        needs="chronicle",
    ),
    Verb(
        ("story", "historia"),
        msg("story end, to return spent destiny points"),
        destiny.story,
        "text",
        "chronicle",
    ),
    Verb(("xp", "px"), msg("xp Aldara 3"), rewarding.xp),
    Verb(rewarding.NIGHT, msg("night start, or night end"), rewarding.night, "night"),
    Verb(
        ("wait", "espera", "esperar"),
        msg("wait 3 days, or wait until dawn"),
        timekeeping.wait,
        "text",
    ),
    Verb(("travel", "viaja", "viajar"), msg("travel 2 weeks"), timekeeping.travel, "text"),
    Verb(
        timekeeping.RESOLVE,
        msg("resolve, or resolve healer Aldara, for what is due"),
        timekeeping.resolve,
        "text",
    ),
    Verb(
        ("marry", "desposa", "casar"),
        msg("marry Alys, Donnel, impaled"),
        kinfolk.marry,
        "text",
        HOUSES,
    ),
    Verb(
        ("dies", "muere"), msg("dies Alys, for someone in a family"), kinfolk.dies, "text", HOUSES
    ),
    Verb(
        ("succeed", "hereda"),
        msg("succeed Alys, as head of the house"),
        kinfolk.succeed,
        "text",
        HOUSES,
    ),
    Verb(
        ("month", "mes"),
        msg("month Valdeluz, month Valdeluz: Law, or month Valdeluz: +1 Law"),
        managing.month,
        "text",
        HOUSES,
    ),
    Verb(("year", "año"), msg("year, for all the NPC houses"), managing.year, "nothing", HOUSES),
    Verb(("remind", "recuerda"), msg("remind 3 days: The ship sails"), timekeeping.remind, "text"),
    Verb(
        ("intrigue", "intriga"),
        msg("intrigue, or intrigue complex goal 3"),
        intrigues.intrigue,
        "text",
        INTRIGUES,
    ),
    _bare(("fight", "combate"), msg("Make the scene a fight"), intrigues.fight)._replace(
        needs=INTRIGUES
    ),
    Verb(
        ("disposition", "actitud"),
        msg("disposition Borros towards Alys 5"),
        intrigues.disposition,
        "disposition",
        INTRIGUES,
    ),
    Verb(
        ("objective", "objetivo"),
        msg("objective Borros deceit"),
        intrigues.objective,
        needs=INTRIGUES,
    ),
    Verb(("side", "bando"), msg("side Borros third"), intrigues.side, needs=INTRIGUES),
    Verb(
        ("repute", "fama"), msg("repute Borros cruel, bastard"), intrigues.repute, needs=INTRIGUES
    ),
    _bare(("start", "empieza"), msg("Start the fight"), Table.start),
    _bare(("next", "siguiente"), msg("Next turn"), Table.next_turn),
    _bare(("end", "termina"), msg("End the fight"), Table.end),
    _bare(("reset", "reinicia"), msg("Reset the fight"), Table.reset),
    _bare(("undo", "deshaz", "deshacer"), msg("Undo"), lambda table: table.campaign.undo()),
    _bare(("redo", "rehaz", "rehacer"), msg("Redo"), lambda table: table.campaign.redo()),
)
_BY_WORD = {fold(word): verb for verb in VERBS for word in verb.words}


def verbs_for(campaign: Campaign | None) -> list[Verb]:
    """The verbs to offer, with examples from the campaign's game."""
    scope, examples = (campaign.scope, campaign.examples) if campaign else (EVERYTHING, {})
    offered = (verb for verb in VERBS if scope.has(verb.needs))
    return [verb._replace(usage=examples.get(verb.words[0], verb.usage)) for verb in offered]


def verb_named(word: str) -> Verb | None:
    return _BY_WORD.get(fold(word))


def could_be_a_command(line: str) -> bool:
    word, _, rest = line.strip().partition(" ")
    verb = verb_named(word)
    if verb:
        return not rest or verb.takes != "nothing"
    line = line.strip().translate(MINUS_SIGNS)
    return bool(
        _DICE_LIKE.match(line) or _SHORTHAND.fullmatch(line) or _DICE_SHORTHAND.fullmatch(line)
    )


def run_command(table: Table, line: str) -> Done:
    if len(line) > MAX_LENGTH:
        raise UserError(msg("A command can have at most {limit} characters.", limit=MAX_LENGTH))
    line = " ".join(line.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise UserError(msg("The command holds a character that is not text."))
    word, _, rest = line.partition(" ")
    verb = verb_named(word)
    shorthand = _shorthand(table, line)
    name = line[: shorthand.end(1)] if shorthand else ""
    # Someone may be called Cura or D6: a whole name wins over a verb and over dice.
    is_someone = bool(names.exactly_named(name, table.fight.in_order()))
    if verb and not is_someone:
        return verb.run(table, rest)
    if shorthand and (is_someone or not _DICE_LIKE.match(line) or _names_someone(table, name)):
        change = handlers.damage_as_typed if shorthand[2] == "-" else handlers.heal_as_typed
        return change(table, names.combatant_ids(name, table.fight), shorthand[3])
    if _DICE_LIKE.match(line.translate(MINUS_SIGNS)):
        return handlers.roll(table, line)
    problem = msg("“{word}” is not a command.", word=word)
    known = (each for verb in verbs_for(table.campaign) for each in verb.words[:2])
    raise UserError(suggestion(problem, word, known))


def _shorthand(table: Table, line: str) -> re.Match[str] | None:
    """`NAME -7` or `NAME +2d6 + 1`. The dice win over the closing number, unless part of a name."""
    number, dice = (p.fullmatch(line.translate(MINUS_SIGNS)) for p in (_SHORTHAND, _DICE_SHORTHAND))
    if number and names.exactly_named(line[: number.end(1)], table.fight.in_order()):
        return number
    return dice or number


def _names_someone(table: Table, text: str) -> bool:
    """For text that begins like dice, such as "3 Fingers"."""
    try:
        parse(text)
    except DiceError:
        return " " in text and any(
            fold(c.name).startswith(fold(text)) for c in table.fight.in_order()
        )
    return False
