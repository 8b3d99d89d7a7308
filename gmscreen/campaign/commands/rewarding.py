"""The commands of game nights and experience."""

import re

from gmscreen.campaign.characters import experience, levels, library
from gmscreen.campaign.commands import names
from gmscreen.campaign.commands.acting import offering_anyway, without_anyway
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.nights import awards, nights
from gmscreen.model.character import Summary
from gmscreen.model.kind import Key
from gmscreen.model.records import COMBATANT
from gmscreen.rules.combat import Combatant
from gmscreen.rules.dice.amounts import DICE_START
from gmscreen.rules.events import Event
from gmscreen.rules.preparation import EXPERIENCE
from gmscreen.rules.values import Value
from gmscreen.text import UserError, fold, msg

NIGHT = ("night", "noche")
START, END = ("start", "empieza"), ("end", "termina")
_MOST_EXPERIENCE = 9_999_999
_REWARDS = {
    **dict.fromkeys(("xp", "px"), EXPERIENCE),
    **dict.fromkeys(("glory", "gloria"), "glory"),
    **dict.fromkeys(("coin", "dragones", "monedas"), "coin"),
}
_REWARD = re.compile(rf"(?:^| )({'|'.join(_REWARDS)})(?: |$)", re.IGNORECASE)
_NAMES_AND_AMOUNT = (
    re.compile(rf"(.+?) (\+?{DICE_START}.*)", re.IGNORECASE),
    re.compile(r"(.+) (\S*[0-9])"),
)


def bare_step(line: str) -> str:
    """The English word of a line that only starts or ends the night, or else nothing."""
    words = fold(line).split()
    if len(words) != 2 or words[0] not in NIGHT:
        return ""
    return next((step[0] for step in (START, END) if words[1] in step), "")


def night(table: Table, text: str) -> Done:
    """`start`, or `end` and what each player gets in place of the proposals, as in `xp 3`."""
    text, force = without_anyway(text)
    word, _, rest = text.partition(" ")
    if fold(word) in START and not rest:
        return nights.start(table.campaign)
    unknown, *clauses = _REWARD.split(rest)
    if fold(word) not in END or unknown:
        raise UserError(
            msg("Type “night start”, “night end” or “night end xp 3 glory 1 coin 2d6”.")
        )
    offers = awards.offers(table.campaign, nights.to_end(table.campaign))
    typed: dict[tuple[str, str], str] = {}
    for name, amount in zip(clauses[::2], clauses[1::2], strict=True):
        reward = _REWARDS[fold(name)]
        games = (offer for offer in offers if any(each.id == reward for each in offer.rewards))
        keys = [player.key for offer in games for player in offer.players if player.took_part]
        if not amount:
            raise UserError(msg("Something is missing after “{word}”.", word=name))
        if not keys:
            raise UserError(msg("Nobody who played tonight can be given “{word}”.", word=name))
        typed |= {(key, reward): amount for key in keys}
    with offering_anyway():
        return nights.end(table, typed, force=force)


def xp(table: Table, text: str) -> Done:
    """One name or several, at the table or in the library. Dice are rolled once for them all.

    With `anyway`, the amount is exact, whatever the prime score and the night's limit.
    """
    campaign, (text, exactly) = table.campaign, without_anyway(text)
    found = next(filter(None, (each.fullmatch(text) for each in _NAMES_AND_AMOUNT)), None)
    everyone: list[names.Named] = [*campaign.fight.in_order(), *library.shelved(campaign)]
    if found is None or names.exactly_named(text, everyone):
        example = f"{text} 7".strip()
        raise UserError(msg("How much? Give a name and then the amount: “{text}”.", text=example))
    is_one = names.exactly_named(found[1], everyone)
    changes: dict[Key, Value | None] = {}
    wanted = [found[1]] if is_one else found[1].split(",")
    people = {each.id: each for each in (_earner(campaign, name.strip()) for name in wanted)}
    limits = (-_MOST_EXPERIENCE, _MOST_EXPERIENCE)
    table, amount = amounts.taken(table, found[2].removeprefix("+"), msg("Experience"), *limits)
    events: list[Event] = []
    for person in people.values():
        if isinstance(person, Summary):
            character = library.character(campaign, person.id)
        elif own := campaign.person_behind(person):
            character = own
        else:  # a hero who is only at the table joins the library, to have a ledger
            character, changes[COMBATANT, person.id] = library.kept(person)
        reason = msg("Awarded by the GM")
        credited, event = experience.credited(campaign, character, amount, reason, exactly=exactly)
        changes |= library.changes_for([credited])
        events.append(event)
    label = msg("Award experience") if events[1:] else events[0].message
    return campaign.commit(
        label, changes, [*table.rolls, *events, *levels.announced(changes.values())]
    )


def _earner(campaign: Campaign, name: str) -> Combatant | Summary:
    """One of the party, or anyone else in the library by their whole name."""
    shelved = library.shelved(campaign)
    here = [c for c in campaign.fight.in_order() if c.side == "party"]
    seated = {c.character_id for c in here}
    party: list[Combatant | Summary] = [
        *here,
        *(s for s in shelved if s.is_player and s.id not in seated),
    ]
    others = [] if names.exactly_named(name, party) else names.exactly_named(name, shelved)
    unknown = msg("Nobody in the party or the library is called “{name}”.", name=name)
    return names.find(name, others or party, unknown)
