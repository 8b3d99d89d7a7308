"""`intrigue`, `fight`, and the commands that set an intrigue up."""

from collections.abc import Sequence
from functools import partial

from gmscreen.campaign.commands import names
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import intrigues, scenes
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.chronicle.abilities import dispositions
from gmscreen.rules.chronicle.intrigue import endings, parts
from gmscreen.rules.chronicle.intrigue.dispositions import reputes
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.fields import Choice, Field, FieldValue, choose, whole_number
from gmscreen.text import UserError, fold, msg

TOWARDS = ("towards", "hacia", "toward", "to")
_UNSET = ("starting", "inicial")


def fight(table: Table) -> Done:
    return scenes.stage(table, FIGHT)


def intrigue(table: Table, text: str) -> Done:
    """It may go on with a kind, `goal 3`, and a side with its victory points."""
    terms: dict[str, FieldValue] = {}
    words = text.split()
    while words:
        word = words.pop(0)
        if fold(word) in parts.GOAL.words:
            terms = {
                parts.KIND.id: parts.COMPLEX,
                **terms,
                parts.GOAL.id: words.pop(0) if words else "",
            }
        elif words and words[0].isdigit():
            side = choose(word, parts.SIDE.choices[1:], parts.SIDE.label)
            terms[endings.POINTS + side] = words.pop(0)
        else:
            terms[parts.KIND.id] = word
    return scenes.stage(table, parts.INTRIGUE, terms)


def disposition(table: Table, text: str) -> Done:
    find, words = partial(names.combatant, fight=table.fight), text.split()
    if not any(fold(word) in TOWARDS for word in words[1:-2]):
        raise UserError(
            msg("Write it like this: {example}", example=msg("disposition Borros towards Alys 5"))
        )
    holder, rest = names.take(
        words[:-1], find, lambda rest: bool(rest[1:]) and fold(rest[0]) in TOWARDS
    )
    other, typed = find(" ".join(rest[1:])), words[-1]
    if fold(typed) in _UNSET:
        return intrigues.set_disposition(table, holder.id, other.id, None)
    if typed.lstrip("+-").isdigit():
        rating = whole_number(typed, msg("Disposition"), 1, len(dispositions()))
    else:
        rating = int(choose(typed, dispositions(), msg("Disposition")))
    return intrigues.set_disposition(table, holder.id, other.id, rating)


def objective(table: Table, text: str) -> Done:
    return _set_part(table, text, parts.OBJECTIVE)


def side(table: Table, text: str) -> Done:
    return _set_part(table, text, parts.SIDE)


def repute(table: Table, text: str) -> Done:
    """With a name alone, they are known as nothing in particular."""
    bearer, rest = names.take(text.split(), partial(names.combatant, fight=table.fight), _anything)
    choices = [Choice(each.id, each.name) for each in reputes().values()]
    typed = filter(None, map(str.strip, " ".join(rest).split(",")))
    return intrigues.set_repute(
        table, bearer.id, [choose(t, choices, msg("Known as")) for t in typed]
    )


def _set_part(table: Table, text: str, field: Field) -> Done:
    scenes.scene_named(table, parts.INTRIGUE)
    ids, rest = names.take(text.split(), partial(names.combatant_ids, fight=table.fight), bool)
    if not rest:
        raise UserError(msg("Something is missing after “{word}”.", word=text))
    return scenes.set_value(table, ids, field, " ".join(rest))


def _anything(rest: Sequence[str]) -> bool:
    return True
