"""What a half-typed command could go on to say."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gmscreen.campaign.characters import library, party
from gmscreen.campaign.commands import acting, delving, intrigues, rewarding
from gmscreen.campaign.commands.verbs import Verb, verb_named, verbs_for
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.board.dungeon import OPEN_DOOR
from gmscreen.rules.board.position import Board
from gmscreen.rules.board.squares import DOORS, steps_between
from gmscreen.rules.combat import Action
from gmscreen.text import Text, current_language, fold, render

MAX_COMPLETIONS = 12


class Completion(NamedTuple):
    """`line` replaces all that was typed."""

    line: str
    hint: Text = ""


def completions(table: Table, typed: str) -> list[Completion]:
    word, space, rest = typed.lstrip().partition(" ")
    verb = verb_named(word)
    found = _after_verb(table, verb, word, rest) if verb and space else _first_words(table, typed)
    fresh = (
        completion for completion in found if fold(completion.line) != fold(typed) or not space
    )
    return list(islice(dict.fromkeys(fresh), MAX_COMPLETIONS))


def _own_word(words: Sequence[str]) -> str:
    return words[current_language() == "es"]


def _first_words(table: Table, typed: str) -> Iterator[Completion]:
    begun, verbs = fold(typed), verbs_for(table.campaign)
    own = [(_own_word(verb.words), verb) for verb in verbs]
    any_language = [(word, verb) for verb in verbs for word in verb.words[:2]]
    for words in (own, any_language):
        if found := [
            Completion(f"{w} ", verb.usage) for w, verb in words if fold(w).startswith(begun)
        ]:
            yield from found
            break
    yield from _continued("", typed, (c.name for c in table.fight.in_order()))


def _after_verb(table: Table, verb: Verb, word: str, rest: str) -> Iterator[Completion]:
    head = f"{word} "
    if verb.takes == "library":
        count, space, name = rest.partition(" ")
        if count.isdigit() and space:
            head, rest = f"{head}{count} ", name
        summaries = library.search(
            table.campaign, library.Filter(system=table.fight.tracker.system or "")
        )
        yield from _continued(head, rest, (summary.name for summary in summaries))
    elif verb.takes == "action":
        yield from _action(table, head, rest)
    elif verb.takes == "attack":
        yield from _name_then(table, head, rest, _clauses(table, acting.strikes(table)))
    elif verb.takes == "condition":
        rules = table.campaign.system.actions.conditions()
        own = (condition.id for c in table.fight.in_order() for condition in c.conditions)
        known = {rule.id: render(rule.label.masculine).lower() for rule in rules}
        yield from _name_then(
            table, head, rest, [*known.values(), *(c for c in own if c not in known)]
        )
    elif verb.takes == "disposition":
        others = (f"{_own_word(intrigues.TOWARDS)} {c.name}" for c in table.fight.in_order())
        yield from _name_then(table, head, rest, list(others))
    elif verb.takes == "spell":
        from gmscreen.campaign.commands import casting  # kept off the start

        yield from _continued(head, rest, casting.choices(table, rest))
    elif verb.takes == "name":
        yield from _name_then(table, head, rest, ())
    else:
        yield from _continued(head, rest, _choices(table.campaign, verb))


def _choices(campaign: Campaign, verb: Verb) -> Iterable[str]:
    """For a verb that takes one thing out of a list."""
    match verb.takes:
        case "skill" if party.members(campaign):
            return (render(check.label) for check in party.shared_checks(campaign))
        case "encounter":
            return (each.name for each in encounters.prepared(campaign))
        case "dungeon":
            return (each.name for each in dungeons.prepared(campaign))
        case "figure" if campaign.board:
            return (figure.name for figure in delving.placeable(campaign.board))
        case "door" if campaign.board:
            return _door_work(campaign.board)
        case "tourney":
            from gmscreen.campaign.commands import tourneying  # kept off the start

            return tourneying.choices(campaign, verb.words[0])
        case "battle":
            from gmscreen.campaign.commands import battling  # kept off the start

            return battling.choices(campaign, verb.words[0])
        case "night":
            return map(_own_word, (rewarding.START, rewarding.END))
    return ()


def _door_work(board: Board) -> Iterator[str]:
    """What can be done to each door, the nearest to a hero first."""
    heroes = [c.token.at for c in board.fight.in_order() if c.token and c.side == "party"]
    rows = enumerate(board.dungeon.rows)
    doors = [(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in DOORS]
    doors.sort(key=lambda door: min((steps_between(door, at) for at in heroes), default=0))
    for x, y in doors:
        for way in ("close",) if board.at((x, y)) == OPEN_DOOR else ("open", "quiet"):
            yield f"{x},{y} {_own_word(delving.DOOR_WORDS[way])}"


def _action(table: Table, head: str, rest: str) -> Iterator[Completion]:
    word, space, after = rest.partition(" ")
    for action in (a for a in table.campaign.system.actions.actions() if not a.powers):
        if not space and fold(_own_word(action.words)).startswith(fold(word)):
            yield Completion(f"{head}{_own_word(action.words)} ", action.label)
        elif space and fold(word) in map(fold, action.words):
            clauses = _clauses(table, [action])[1:]
            if action.target == "none":
                yield from _last_word(f"{head}{word} ", after, clauses)
            else:
                yield from _name_then(table, f"{head}{word} ", after, clauses)


def _clauses(table: Table, actions: Sequence[Action]) -> list[str]:
    named = (*(a.words for a in actions), *(f.words for f in acting.option_fields(table, actions)))
    words = [_own_word(words) for words in (*named, *acting.KEYWORDS.values())]
    if active := table.fight.active:
        weapons = table.campaign.system.actions.weapons(active)
        words += [f"{_own_word(acting.KEYWORDS['with'])} {render(w.label)}" for w in weapons]
    return words


def _name_then(table: Table, head: str, rest: str, clauses: Sequence[str]) -> Iterator[Completion]:
    everyone = [combatant.name for combatant in table.fight.in_order()]
    yield from _continued(head, rest, everyone)
    words = rest.split(" ")
    for length in range(len(words) - 1, 0, -1):
        name = " ".join(words[:length])
        if any(fold(other).startswith(fold(name)) for other in everyone):
            yield from _last_word(f"{head}{name} ", " ".join(words[length:]), clauses)
            break


def _last_word(head: str, rest: str, clauses: Sequence[str]) -> Iterator[Completion]:
    """A clause may be several words long, so try each tail of what follows the name."""
    words = rest.split(" ")
    for kept in range(len(words)):
        before = head + "".join(f"{word} " for word in words[:kept])
        if found := list(_continued(before, " ".join(words[kept:]), clauses)):
            yield from found
            return


def _continued(head: str, begun: str, options: Iterable[str]) -> Iterator[Completion]:
    wanted = fold(begun) + " " * (begun.endswith(" ") and bool(begun.strip()))
    return (Completion(f"{head}{option} ") for option in options if fold(option).startswith(wanted))
