"""What the board says to do next, when it has no question open."""

from functools import partial

from gmscreen.campaign.dungeons.play.playing import Delving, uncounted
from gmscreen.campaign.fight.table import objection
from gmscreen.rules.board import doors, searching, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR
from gmscreen.rules.combat import Request, helpless
from gmscreen.rules.combat.board_rules import AT, Sought
from gmscreen.rules.combat.health import can_act
from gmscreen.text import Text, msg
from gmscreen.ui.panels.board.hands import Hands
from gmscreen.ui.panels.board.outlook import spell_text
from gmscreen.ui.panels.board.prompt_bar import MOST_OFFERS, Offer, Prompt

_SEARCHES: dict[Sought, Text] = {"treasure": msg("Seek treasure"), "traps": msg("Seek traps")}


def next_prompt(hands: Hands) -> Prompt:
    outlook, actions = hands.outlook, hands.session.actions
    board, figure = outlook.board, outlook.figure
    enemies = [c for c in board.fight.in_order() if c.side == "enemy" and not c.is_neutral]
    if figure and not outlook.token and not board.is_gone(figure):
        return Prompt(msg("{name} is not on the board. Click a square for them.", name=figure.name))
    if board.is_plain:
        return Prompt(msg("Drag a token, or click it and then a square. A click opens a door."))
    fighting = [c for c in enemies if can_act(c, board.system) and not board.is_beaten(c)]
    if board.fight.started and enemies and not fighting and not hands.spell:
        return _victory(hands)
    if figure and outlook.is_acting and (rule := helpless.why_not(figure)):
        return Prompt(rule, (hands.done,), "strong")
    is_to_play = outlook.proposal and not turns.has_attacked(board, hands.figure_id)
    if outlook.proposal and not is_to_play and (choices := _open(hands)):
        return Prompt(
            choices[0].label, (choices[0]._replace(label=msg("Roll")), hands.done), "strong"
        )
    if (spell := hands.spell) and not _is_proposed(hands, spell):
        return _casting(hands, spell)
    if is_to_play:
        offers = (
            Offer(msg("Accept"), partial(hands.play_enemies, all_in_a_row=False)),
            Offer(msg("All in a row"), partial(hands.play_enemies, all_in_a_row=True)),
            *_open(hands)[:1],
        )
        real_dice = hands.session.uses_real_dice("enemy")
        return Prompt(outlook.proposed(real_dice=real_dice), offers, "strong")
    if not board.fight.started and not turns.is_exploring(board):
        start = Offer(msg("Start the fight"), actions["next"].trigger)
        return Prompt(msg("There are enemies on the board."), (start,), "strong")
    if figure is None:
        return Prompt(msg("Click a token to see where it can go, or drag it to put it anywhere."))
    if not board.fight.started and outlook.moves:
        text = msg("{name} explores. Click a square or a door.", name=figure.name)
        return Prompt(
            text,
            (*_open(hands), *_sharing(hands), *_searches(hands), *_door(hands), *_spells(hands))[
                :MOST_OFFERS
            ],
        )
    if rule := turns.cannot_turn(board, figure.id):
        return Prompt(rule, role="muted")
    prompt = _own_turn(hands, figure.name)
    prompt = prompt._replace(offers=(*prompt.offers[:1], *_open(hands)[:1], *prompt.offers[1:]))
    is_quiet = all(board.is_unseen(enemy.id) for enemy in fighting)
    return prompt._replace(offers=(*prompt.offers, _end(hands))) if is_quiet else prompt


def _is_proposed(hands: Hands, spell: Request) -> bool:
    proposed = hands.outlook.proposal.attack if hands.outlook.proposal else None
    return proposed is not None and proposed[:4] == spell[:4] and AT not in spell.options


def _casting(hands: Hands, spell: Request) -> Prompt:
    cancel = Offer(msg("Cancel"), hands.drop_spell)
    if broken := objection(hands.session.campaign, spell):
        return Prompt(broken.rule, (cancel,), "warning")
    cast = Offer(
        msg("Cast") if spell.action == "cast" else msg("Use"), hands.session.actions["act"].trigger
    )
    return Prompt(spell_text(hands.outlook.board, spell), (cast, cancel), "strong")


def _spells(hands: Hands) -> list[Offer]:
    board, figure = hands.outlook.board, hands.outlook.figure
    actions = (a for a in board.system.actions.actions() if a.powers and a.applies)
    open_ones = [a.id for a in actions if figure and a.applies and a.applies(board.fight, figure)]
    labels = {"cast": msg("Spell…"), "use": msg("Item…")}
    return [Offer(labels[key], hands.session.actions[key].trigger) for key in open_ones]


def _sharing(hands: Hands) -> list[Offer]:
    board, share = hands.outlook.board, hands.session.actions["share_treasure"]
    return (
        [Offer(msg("Share out…"), share.trigger)]
        if board.delve.unshared and not board.is_plain
        else []
    )


def _open(hands: Hands) -> list[Offer]:
    """The choices that the rules have left open, such as morale or turning undead."""
    board = hands.outlook.board
    choices = board.system.actions.follow_ups(board.fight)
    return [Offer(label, partial(hands.session.take_up, request)) for label, request in choices]


def _end(hands: Hands) -> Offer:
    return Offer(msg("End the fight and explore"), partial(hands.run, Delving.explore_on))


def _victory(hands: Hands) -> Prompt:
    if not uncounted(hands.session.campaign):
        return Prompt(msg("No enemy is left standing."), (_end(hands), *_open(hands)[:1]), "strong")
    count = Offer(msg("Count their experience"), hands.session.actions["count_beaten"].trigger)
    text = msg("Every enemy who is left has fled or surrendered.")
    return Prompt(text, (_end(hands), count, *_open(hands)[:1]), "strong")


def _own_turn(hands: Hands, name: str) -> Prompt:
    board, key, actions = hands.outlook.board, hands.figure_id, hands.session.actions
    left, done = turns.movement_left(board, key), hands.done
    if turns.has_attacked(board, key):
        text = msg("{name} has attacked. Movement left: {left}.", name=name, left=left)
        return Prompt(text, (done, *_door(hands)), "" if left else "strong")
    if target := board.fight.combatants.get(hands.aimed_at):
        text = msg("{name} attacks {target}", name=name, target=target.name)
        return Prompt(text, (Offer(msg("Roll the attack"), actions["act"].trigger), done), "strong")
    if not left:
        return Prompt(
            msg("{name} can move no further, but can attack.", name=name), (done, *_spells(hands))
        )
    text = msg(
        "{name} can move {left} and attack. Click a square or an enemy.", name=name, left=left
    )
    return Prompt(text, (done, *_door(hands), *_spells(hands)))


def _searches(hands: Hands) -> list[Offer]:
    board = hands.outlook.board
    return [
        Offer(label, partial(hands.search, sought))
        for sought, label in _SEARCHES.items()
        if not searching.cannot_search(board, hands.figure_id, sought)
    ]


def _door(hands: Hands) -> list[Offer]:
    board, key = hands.outlook.board, hands.figure_id
    near = doors.beside(board, key) if turns.movement_left(board, key) else []
    near = [door for door in near if not board.name_at(door)]
    return [
        Offer(
            msg("Open the door") if board.at(door) == CLOSED_DOOR else msg("Close the door"),
            partial(hands.work_door, door),
        )
        for door in near[:1]
    ]
