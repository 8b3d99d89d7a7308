"""The commands of a tourney: `tourney`, and the three contests with their words."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.campaign.characters import library
from gmscreen.campaign.commands import names
from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import houses
from gmscreen.campaign.tourneys import entrants, jousting, melee, shooting, tourneys
from gmscreen.model.records import TOURNEY
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney.joust import INJURY, WOUND, Lists
from gmscreen.rules.chronicle.tourney.lances import STANCES
from gmscreen.rules.chronicle.tourney.state import GAME, MOST_DRAGONS, Contest
from gmscreen.rules.dice import TypedDice, read_faces
from gmscreen.rules.fields import choose, whole_number
from gmscreen.rules.sheets import TIERS
from gmscreen.text import UserError, current_language, fold, msg, suggestion
from gmscreen.text.matching import spellings

_LEAVE, _PARTY, _HOUSE = ("leave", "deja"), ("party", "grupo"), ("house", "casa")
_STRANGER, _JOUSTERS = ("new", "nuevo", "nueva"), ("jousters", "justadores")
_FLAGS = {
    **dict.fromkeys(("cheat", "trampa"), ("cheats", True)),
    **dict.fromkeys(("fair", "limpio"), ("cheats", False)),
    **dict.fromkeys(("breath", "aliento"), ("breathes", True)),
    **dict.fromkeys(("nobreath", "sinaliento"), ("breathes", False)),
}


class _Order(NamedTuple):
    """A command about one contest of the tourney on the table. `text` is what follows its word."""

    campaign: Campaign
    dice: Dice
    tourney: Tourney
    contest: Contest
    text: str

    def entrant(self, typed: str) -> str:
        unknown = msg("Nobody in that contest is called “{name}”.", name=typed)
        knights = entrants.knights(self.campaign, self.tourney, self.contest)
        return names.find(typed, knights, unknown).id

    def lists(self) -> Lists:
        if lists := jousting.in_the_lists(self.campaign, self.tourney):
            return lists
        raise UserError(msg("Nobody is in the lists."))

    def side(self, typed: str) -> int:
        knights = self.lists().knights
        unknown = msg("Neither rider is called “{name}”.", name=typed)
        return knights.index(names.find(typed, knights, unknown))

    def bare(self) -> str:
        """The tourney's id, for a word that takes nothing more."""
        if self.text:
            raise UserError(msg("“{word}” is not understood here.", word=self.text))
        return self.tourney.id


def tourney(table: Table, text: str) -> Done:
    """Puts the tourney of that name on the table, making it if there is none, or leaves it."""
    campaign = table.campaign
    if fold(text) in _LEAVE:
        return scenes.leave(campaign)
    if not text:
        raise UserError(msg("Give the tourney's name, as in: tourney The Ford"))
    # The verb may be the name's own first word, as in "Tourney of the Ford".
    spellings = (text, f"tourney {text}", f"torneo {text}")
    prepared = tourneys.prepared(campaign)
    if found := [each for name in spellings for each in names.exactly_named(name, prepared)]:
        return scenes.put_on_table(campaign, (TOURNEY, found[0].id))
    return tourneys.add(campaign, tourneys.planned(campaign, text), to_table=True)


def play(contest: Contest, table: Table, text: str) -> Done:
    on_table = tourneys.in_play(table.campaign)
    text, faces = amounts.split_faces(text)
    word, _, rest = text.partition(" ")
    run = next((run for words, run in _WORDS[contest].items() if fold(word) in words), None)
    if run is None:
        problem = msg("Follow it with one of: {words}.", words=tuple(words_of(contest)))
        raise UserError(suggestion(problem, word, words_of(contest)))
    if faces and run not in (_ride, _settle, _shoot):
        raise UserError(msg("“{word}” is not understood here.", word=faces.strip()))
    dice = TypedDice(read_faces(faces.split(maxsplit=1)[1])) if faces else table.dice
    return run(_Order(table.campaign, dice, on_table, contest, rest))


def choices(campaign: Campaign, verb: str) -> list[str]:
    """What can follow one of these verbs."""
    if contest := next((each for each in _WORDS if each == verb), None):
        return words_of(contest)
    return [
        *(each.name for each in tourneys.prepared(campaign)),
        _LEAVE[current_language() == "es"],
    ]


def words_of(contest: Contest) -> list[str]:
    return [words[current_language() == "es"] for words in _WORDS[contest]]


def _enter(order: _Order) -> Done:
    """Names, `party`, `house NAME`, `jousters`, `new NAME`, or a number of strangers and a tier."""
    campaign, text = order.campaign, order.text
    where, (word, _, rest) = (campaign, order.tourney.id, order.contest), text.partition(" ")
    shelf = library.search(campaign, library.Filter(system=GAME))
    if whole := names.exactly_named(text, shelf):
        return entrants.enter(*where, [whole[0].id])
    if word.isdecimal():
        tier = choose(rest, TIERS, msg("Tier")) if rest else entrants.USUAL_TIER
        return entrants.make_up(*where, int(word), tier)
    if fold(word) in _STRANGER:
        return entrants.make_up(*where, 1, name=rest)
    if fold(text) in _JOUSTERS:
        return entrants.enter_jousters(*where)
    if fold(text) in _PARTY:
        return entrants.enter(*where, entrants.of_party(campaign))
    if fold(word) in _HOUSE:
        known = houses.houses(campaign)
        named = (h for h in known if rest and fold(h.name).endswith(f" {fold(rest)}"))
        unknown = msg("No house is called “{name}”.", name=rest)
        house = next(named, None) or names.find(rest, known, unknown)
        return entrants.enter(*where, entrants.of_house(campaign, house))
    typed = (name.strip() for name in text.split(","))
    found = (
        names.find(name, shelf, msg("No CHFJR character is called “{name}”.", name=name))
        for name in typed
    )
    return entrants.enter(*where, [each.id for each in found])


def _withdraw(order: _Order) -> Done:
    return entrants.withdraw(
        order.campaign, order.tourney.id, order.contest, order.entrant(order.text)
    )


def _mask(order: _Order) -> Done:
    key, rest = names.take(
        order.text.split(), order.entrant, lambda rest: not rest or fold(rest[0]) in ("as", "como")
    )
    if len(rest) == 1:
        raise UserError(msg("Something is missing after “{word}”.", word=rest[0]))
    return entrants.mask(order.campaign, order.tourney.id, key, " ".join(rest[1:]))


def _keep(order: _Order) -> Done:
    return entrants.keep(order.campaign, order.tourney.id, order.entrant(order.text))


def _prize(order: _Order) -> Done:
    prize = whole_number(order.text, msg("Prize"), 0, MOST_DRAGONS)
    prizes = order.tourney.prizes | {order.contest: prize}
    return tourneys.edit(order.campaign, order.tourney.id, prizes=prizes)


def _call(order: _Order) -> Done:
    key, ready = order.entrant(order.text), jousting.ready(order.tourney)
    match = next((n for n in ready if key in jousting.riders_of(order.tourney, n)), 0)
    return jousting.call(order.campaign, order.tourney.id, match)


def _ride(order: _Order) -> Done:
    """Each rider who changes tactics is named, and then the words for them follow."""
    tactics = [rider.tactic for rider in order.lists().riders]
    for clause in filter(None, (part.split() for part in order.text.split(","))):
        side, words = names.take(clause, order.side, lambda rest: all(map(_change, rest)))
        for word in words:
            tactics[side] = tactics[side].checked_copy(**_change(word))
    return jousting.ride(order.campaign, order.dice, order.tourney.id, tactics)


def _change(word: str) -> dict[str, object]:
    """What a word changes in a tactic, or nothing if it is no such word."""
    word = fold(word)
    if word in _FLAGS:
        return dict([_FLAGS[word]])
    if word in ("1", "2"):
        return {"amount": int(word)}
    if word[:1] in "+-" and word[1:].isdecimal():
        return {"modifier": whole_number(word, msg("GM's modifier"), -99, 99)}
    named = (key for key, rule in STANCES.items() if word in spellings(rule.label))
    return next(({"stance": key, "amount": 1} for key in named), {})


def _injury(order: _Order) -> Done:
    side, rest = names.take(
        order.text.split(), order.side, lambda rest: len(rest) < 2 and all(map(str.isdecimal, rest))
    )
    count = whole_number(rest[0] if rest else 1, msg("Injuries"), 1, 99)
    return jousting.absorb(order.campaign, order.tourney.id, side, INJURY, count)


def _wound(order: _Order) -> Done:
    return jousting.absorb(order.campaign, order.tourney.id, order.side(order.text), WOUND)


def _next(order: _Order) -> Done:
    word, _, amount = order.text.partition(" ")
    if fold(word) not in ("ransom", "rescate"):
        return jousting.conclude(order.campaign, order.bare())
    ransom = whole_number(amount, msg("Ransom"), 0, MOST_DRAGONS)
    return jousting.conclude(order.campaign, order.tourney.id, ransom)


def _winner(order: _Order) -> Done:
    campaign, key = order.campaign, order.tourney.id
    if order.contest == "joust":
        return jousting.conclude(campaign, key, winner=order.side(order.text))
    return shooting.name_winner(campaign, key, order.contest, order.entrant(order.text))


def _settle(order: _Order) -> Done:
    if order.contest == "archery":
        return shooting.shoot(order.campaign, order.dice, order.bare(), to_the_end=True)
    if fold(order.text) in ("this", "esta"):
        return jousting.settle(order.campaign, order.dice, order.tourney.id, only_this=True)
    return jousting.settle(order.campaign, order.dice, order.bare())


def _shoot(order: _Order) -> Done:
    return shooting.shoot(order.campaign, order.dice, order.bare())


def _pay(order: _Order) -> Done:
    key, debts = order.entrant(order.text), (r for r in order.tourney.results if r.owed)
    match = next((r.match for r in debts if jousting.loser_of(order.tourney, r) == key), 0)
    return jousting.pay(order.campaign, order.tourney.id, match)


_SHARED: dict[tuple[str, str], Callable[[_Order], Done]] = {
    ("enter", "inscribe"): _enter,
    ("withdraw", "retira"): _withdraw,
    ("alias", "apoda"): _mask,
    ("keep", "guarda"): _keep,
    ("prize", "premio"): _prize,
    ("winner", "gana"): _winner,
}
_WORDS: dict[Contest, dict[tuple[str, str], Callable[[_Order], Done]]] = {
    "joust": {
        ("pass", "carrera"): _ride,
        ("next", "siguiente"): _next,
        ("settle", "resuelve"): _settle,
        ("draw", "sorteo"): lambda order: jousting.make_draw(order.campaign, order.bare()),
        **_SHARED,
        ("injury", "leve"): _injury,
        ("wound", "grave"): _wound,
        ("call", "llama"): _call,
        ("pay", "paga"): _pay,
        ("reopen", "reabre"): lambda order: jousting.reopen(order.campaign, order.bare()),
    },
    "melee": {
        ("start", "empieza"): lambda order: melee.start(order.campaign, order.dice, order.bare()),
        **_SHARED,
    },
    "archery": {("shoot", "dispara"): _shoot, ("settle", "resuelve"): _settle, **_SHARED},
}
