"""What the chosen figure can do, worked out once for each state of the board, and put in words."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gmscreen.rules.board import areas, enemies, striking, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, TRAP, TREASURE, Square
from gmscreen.rules.board.planning import Moves, Plan
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import Combatant, Request, acting, conditions, helpless
from gmscreen.rules.combat.board_rules import caught_by
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.combat.sightings import is_met, players_name
from gmscreen.text import Message, Text, labelled, msg, nmsg, pmsg, render

_HIDDEN = {
    SECRET_DOOR: msg("Secret door, not yet found"),
    TRAP: msg("Trap, not yet found"),
    TREASURE: msg("Treasure, not yet found"),
}
_FOUND = {
    SECRET_DOOR: msg("Secret door, found"),
    TRAP: msg("Trap, found"),
    TREASURE: msg("Treasure, found"),
}
_LAST_SEEN = {
    CLOSED_DOOR: msg("The players last saw it closed"),
    OPEN_DOOR: msg("The players last saw it open"),
}


class Preview(NamedTuple):
    """What pointing at a square shows."""

    text: str = ""
    is_warning: bool = False
    square: Square | None = None
    plan: Plan | None = None


def spell_text(board: Board, request: Request) -> Message:
    """Who casts what, and whom it takes."""
    caster, spread = board.fight.combatants[request.actor], areas.spread_of(board, request)
    spell, caught = spread.name if spread else "", caught_by(request)
    if request.action == "use" and caught in ([], [caster.id]):
        return labelled(caster.name, spell)
    if request.action == "use" or not acting.action_of(request.action, board.system).powers:
        others = tuple(board.fight.combatants[key].name for key in caught if key != caster.id)
        return msg("{name}, {roll}: {total}", name=caster.name, roll=spell, total=others)
    if not caught or caught == [caster.id]:
        return msg("{name} casts {spell}", name=caster.name, spell=spell)
    names = tuple(board.fight.combatants[key].name for key in caught)
    return msg("{name} casts {spell} on {target}", name=caster.name, spell=spell, target=names)


class Outlook:
    """`figure` may be nobody, or someone who is not on the board."""

    def __init__(self, board: Board, figure_id: str, *, quietly: bool) -> None:
        self.board, self.quietly = board, quietly
        self.figure = board.fight.combatants.get(figure_id)
        self.token = board.tokens.get(figure_id)
        figure = self.figure if self.token else None
        is_able = figure and can_act(figure, board.system) and not helpless.cause(figure)
        self.moves = (
            Moves(board, figure_id, quietly=quietly) if is_able and not board.is_plain else None
        )

    @property
    def is_acting(self) -> bool:
        return self.figure is not None and self.figure is self.board.fight.active

    @cached_property
    def melee(self) -> list[Square]:
        """The foes that it can strike from here, turning if it may."""
        if self.moves is None:
            return []
        board, key = self.board, self.moves.combatant_id
        arm, foes = striking.longest_arm(board, key), board.foes_of(key)
        around = (s for at in board.token(key).squares for s in striking.posts(board, at, arm))
        near = (s for s in dict.fromkeys(around) if s in foes)
        return [s for s in near if not striking.out_of_reach(board, key, foes[s].id, arm)]

    @cached_property
    def shots(self) -> list[striking.Shot]:
        """Shown for everyone, since anything can be thrown. But for one who has no bow,
        a blocked shot would be taken for a blocked charge."""
        if self.moves is None:
            return []
        shots = striking.shots(self.board, self.moves.combatant_id)
        if "shot" in self.board.profile(self.moves.combatant_id).weapons:
            return shots
        charged = {key for targets in self.moves.charges.values() for key in targets}
        return [shot for shot in shots if not (shot.obstacle and shot.target_id in charged)]

    @cached_property
    def proposal(self) -> enemies.Proposal | None:
        if not (self.moves and self.is_acting and self.figure and self.figure.side == "enemy"):
            return None
        dice = enemies.steady_dice(self.board, self.figure.id)
        return enemies.propose(self.board, self.figure.id, dice)

    def someone_at(self, square: Square) -> Combatant | None:
        """The living come before the dead."""
        lying = (key for key, token in self.board.tokens.items() if token.at == square)
        return self.board.occupants.get(square) or self.board.fight.combatants.get(next(lying, ""))

    def foe_at(self, square: Square) -> Combatant | None:
        other = self.board.occupants.get(square)
        return (
            other
            if other and self.moves and self.figure and other.side != self.figure.side
            else None
        )

    def preview(self, square: Square | None) -> Preview:
        if square is None:
            return Preview()
        facts, rule, plan = self._facts(square), None, None
        if self.moves and (foe := self.foe_at(square)):
            request, rule = striking.attack_on(self.board, self.moves.combatant_id, foe.id)
            weapons = self.board.system.actions.weapons(self.board.fight.combatants[request.actor])
            label = next(weapon.label for weapon in weapons if weapon.id == request.weapon)
            facts.insert(1, rule or msg("In reach: {weapon}", weapon=label))
        elif self.moves and square not in self.board.occupants:
            plan = self.moves.plan(square, thorough=False)
            rule = plan.rule
            if not facts or plan.route:
                facts = [*(self._walk(plan) if plan.route else []), *filter(None, [rule]), *facts]
        is_warning = bool(rule or (plan and plan.route and plan.route.provoked))
        return Preview(" · ".join(map(render, facts)), is_warning, square, plan)

    def notes_on(self, square: Square) -> list[str]:
        """The GM's own, or else what a table gave."""
        notes = [remark.text for remark in self.board.dungeon.remarks if remark.at == square]
        found = (render(find.what) for find in self.board.delve.finds if find.at == square)
        return notes or list(filter(None, found))

    def free_attacks(self, plan: Plan) -> Message:
        provoked = plan.route.provoked if plan.route else ()
        names = tuple(self.board.fight.combatants[key].name for key, _ in provoked)
        return nmsg(
            "Free attack from {names}", "Free attacks from {names}", len(names), names=names
        )

    def proposed(self, *, real_dice: bool) -> str:
        """With real dice the tie is not broken until the proposal is accepted."""
        proposal, everyone = self.proposal, self.board.fight.combatants
        assert proposal
        name, steps = everyone[proposal.enemy_id].name, len(proposal.route.squares) - 1
        if real_dice and proposal.tie:
            return render(msg("{name} has a choice of heroes: your die decides.", name=name))
        target = everyone[proposal.target_id].name if proposal.target_id else ""
        if proposal.attack and areas.spread_of(self.board, proposal.attack):
            plan = spell_text(self.board, proposal.attack)
            plan = msg("{what}, after moving {steps}", what=plan, steps=steps) if steps else plan
        elif proposal.attack and steps:
            plan = msg(
                "{name} moves {steps} and attacks {target}", name=name, steps=steps, target=target
            )
        elif proposal.attack:
            plan = msg("{name} attacks {target}", name=name, target=target)
        elif steps and target:
            plan = msg(
                "{name} moves {steps} towards {target}", name=name, steps=steps, target=target
            )
        elif steps:
            plan = nmsg("{name} moves {n} square", "{name} moves {n} squares", steps, name=name)
        else:
            plan = msg("{name} stays put", name=name)
        if doors := len(proposal.route.doors):
            plan = nmsg("{move}, opening a door", "{move}, opening {n} doors", doors, move=plan)
        reason = proposal.tie.message if proposal.tie else proposal.reason
        return f"{render(plan)}. {render(reason)}."

    def _walk(self, plan: Plan) -> list[Text]:
        assert plan.route
        parts: list[Text] = [msg("Movement: {cost}", cost=plan.cost)]
        if not turns.is_exploring(self.board):
            left = turns.movement_left(self.board, plan.combatant_id)
            parts = [msg("Movement: {cost} of {left}", cost=plan.cost, left=left)]
        count = len(plan.route.doors) + bool(plan.door)
        if count and plan.quietly:
            parts.append(nmsg("{n} door, opened quietly", "{n} doors, opened quietly", count))
        elif count:
            parts.append(nmsg("{n} door, opened loudly", "{n} doors, opened loudly", count))
        if plan.charge:
            name = self.board.fight.combatants[plan.foe].name
            instead = msg("Click to charge {name} instead", name=name)
            parts.append(instead if self.proposal else msg("Charges {name}", name=name))
        return parts + [self.free_attacks(plan)] * bool(plan.route.provoked)

    def _as_known(self, someone: Combatant) -> Iterator[Text]:
        if someone.stands_aside:
            yield pmsg("figure", "Neutral")
        system = self.board.system
        for condition in conditions.visible(someone, system):
            yield conditions.label_of(condition.id, someone, system)
        if self.board.is_unseen(someone.id):
            yield msg("out of sight")
        if is_met(someone) and players_name(someone) != someone.name:
            yield msg("“{name}” to the players", name=players_name(someone))

    def _facts(self, square: Square) -> list[Text]:
        board = self.board
        facts: list[Text] = []
        if someone := self.someone_at(square):
            gauge = board.system.health.gauges(someone.sheet)[0]
            state = board.system.health.state(someone.sheet).label.of(someone.gender)
            about = (f"{gauge.value}/{gauge.maximum}", state, *self._as_known(someone))
            facts.append(labelled(someone.name, about))
        elif square in board.lurking:
            facts.append(msg("{name} waits to be seen", name=board.lurking[square].name))
        if square in board.found:
            facts.append(_FOUND[board.dungeon.at(square)])
        elif board.at(square) in _HIDDEN:
            facts.append(_HIDDEN[board.at(square)])
        last_seen = board.delve.chart.at(square)
        if last_seen in _LAST_SEEN and board.at(square) in _LAST_SEEN.keys() - {last_seen}:
            facts.append(_LAST_SEEN[last_seen])
        return facts + [" ".join(note.split()) for note in self.notes_on(square)]
