"""The steps of creating a house. Each is saved, and can be typed or rolled again."""

from collections.abc import Sequence

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import annals, houses
from gmscreen.campaign.stewardship.ledger import dice_of
from gmscreen.model.house import House
from gmscreen.model.records import HOUSE
from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.rules.chronicle.houses import creation, points
from gmscreen.rules.chronicle.houses.estate import Episode, History, PlayerDie
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.events import Event, Working
from gmscreen.rules.real_dice import DiceOfSide
from gmscreen.text import Text, UserError, labelled, msg

MOST_EPISODES, MOST_PLAYERS = 30, 14
_HISTORY = msg("Edit the history")


def next_step(house: House) -> str:
    """What the guide asks for next, or "" once the history is whole. Players' dice are optional."""
    history = creation.history_of(house)
    if house.realm not in realms():
        return "realm"
    if not any(history.scores.values()):
        return "resources"
    if not history.founding:
        return "founding"
    return "episode" if len(history.episodes) < history.length else ""


def roll_realm(campaign: Campaign, dice: Dice, house_id: str) -> Done:
    house = houses.required(campaign, house_id)
    realm, working = creation.roll_realm(dice_of(campaign, house, dice))
    return _save(campaign, _moved(house, realm), labelled(working.label, working.note), [working])


def set_realm(campaign: Campaign, house_id: str, realm: str) -> Done:
    """Resources that have been rolled take the new realm's modifiers."""
    return _save(campaign, _moved(houses.required(campaign, house_id), realm), _HISTORY)


def roll_resources(campaign: Campaign, dice: Dice, house_id: str, only: str = "") -> Done:
    """Rolls the first resources, or `only` one of them, and before that a realm if it has none.

    A banner house has its liege's realm, fewer dice, and no more Influence than its liege.
    """
    house = houses.required(campaign, house_id)
    source, liege = dice_of(campaign, house, dice), houses.liege_of(campaign, house)
    working = []
    if house.realm not in realms() and liege and liege.realm in realms():
        house = house.evolve(realm=liege.realm)
    elif house.realm not in realms():
        realm, rolled = creation.roll_realm(source)
        house, working = house.evolve(realm=realm), [rolled]
    count = creation.BANNER_DICE if liege else creation.RESOURCE_DICE
    history = creation.history_of(house)
    if only:
        points.name_of(only)
        rolls = [creation.roll_score(house.realm, only, source, count)]
        scores = history.scores | {only: rolls[0].total}
    else:
        scores, rolls = creation.roll_scores(house.realm, source, count)
    most = points.total(liege, "influence") if liege else None
    history = history.checked_copy(scores=scores, most_influence=most)
    if not only and not annals.has_begun(campaign, house.id):
        # Nothing has been played, so numbers that were typed over the last rolls go with them.
        house = house.evolve(resources=creation.starting_resources(history), history=history)
    return _save(campaign, creation.with_history(house, history), msg("Resources"), working + rolls)


def roll_player_die(campaign: Campaign, dice: Dice, house_id: str) -> Done:
    """Rolls one more player's die. They choose its resource afterwards."""
    house = houses.required(campaign, house_id)
    history = creation.history_of(house)
    if len(history.dice) >= MOST_PLAYERS:
        raise UserError(msg("No resource can take another player's die."))
    source = DiceOfSide(dice or RandomDice(campaign.chance), "party")
    rolled = points.roll(source, "1d6", msg("A player's die"), "player")
    die = PlayerDie(face=1).checked_copy(face=rolled.total)
    house = creation.with_history(house, history.evolve(dice=(*history.dice, die)))
    return _save(campaign, house, labelled(rolled.label, die.face), [rolled])


def roll_founding(campaign: Campaign, dice: Dice, house_id: str, founding: int = 0) -> Done:
    """Rolls the founding, unless it is given, and then how many events the history has."""
    house = houses.required(campaign, house_id)
    source, liege = dice_of(campaign, house, dice), houses.liege_of(campaign, house)
    working = []
    if founding not in creation.foundings() and liege and liege.history.founding:
        founding = creation.banner_founding(liege.history.founding)
    elif founding not in creation.foundings():
        founding, rolled = creation.roll_founding(source)
        working.append(rolled)
    length, rolled = creation.roll_length(founding, source)
    house = house.evolve(history=house.history.evolve(founding=founding, length=length))
    text = labelled(msg("Founding"), creation.foundings()[founding].name)
    return _save(campaign, house, text, [*working, rolled])


def roll_episode(
    campaign: Campaign, dice: Dice, house_id: str, place: int | None = None, event: str = ""
) -> Done:
    """Rolls the next historical event, or the one at a `place` again, which keeps its story.

    If the `event` is given, only its changes are rolled.
    """
    house = houses.required(campaign, house_id)
    history = creation.history_of(house)
    episodes = list(history.episodes)
    if event and event not in creation.events():
        raise UserError(msg("The table has no such event."))
    if place is None and len(episodes) >= MOST_EPISODES:
        raise UserError(msg("A history has up to {limit} events.", limit=MOST_EPISODES))
    source = dice_of(campaign, house, dice)
    episode, working = creation.roll_episode(source, campaign.chance, event)
    if place is None:
        episodes.append(episode)
    else:
        episodes[place] = episode.evolve(story=_episode(history, place).story)
    house = creation.with_history(house, history.evolve(episodes=tuple(episodes)))
    text = labelled(creation.event_name(episode.event), points.shift_text(episode.shift))
    return _save(campaign, house, text, working)


def edit_history(
    campaign: Campaign, house_id: str, /, typing_in: str = "", **changes: object
) -> Done:
    """Takes typed scores, dice, events or stories. The resources follow."""
    house = houses.required(campaign, house_id)
    is_only_words = changes.keys() <= {"founding", "length"}
    history = (house.history if is_only_words else creation.history_of(house)).checked_copy(
        **changes
    )
    house = (
        house.evolve(history=history) if is_only_words else creation.with_history(house, history)
    )
    done = _save(campaign, house, _HISTORY, merge_key=(house_id, typing_in) if typing_in else None)
    return done._replace(warnings=(*done.warnings, *creation.faults(history)))


def _episode(history: History, place: int) -> Episode:
    if place not in range(len(history.episodes)):
        raise UserError(msg("That event is no longer in the history."))
    return history.episodes[place]


def _moved(house: House, realm: str) -> House:
    old, new, scores = realms().get(house.realm), realms().get(realm), house.history.scores
    if old and new and scores:
        scores = {
            k: n + new.modifiers.get(k, 0) - old.modifiers.get(k, 0) for k, n in scores.items()
        }
        house = creation.with_history(house, house.history.evolve(scores=scores))
    return house.evolve(realm=realm)


def _save(
    campaign: Campaign,
    house: House,
    text: Text,
    working: Sequence[Working] = (),
    merge_key: object = None,
) -> Done:
    label = labelled(house.name, text)
    events = [Event(label, tuple(working), secret=True)] if working else []
    noted = annals.by_hand(campaign, houses.required(campaign, house.id), house)
    return campaign.commit(label, {**noted, (HOUSE, house.id): house}, events, merge_key=merge_key)
