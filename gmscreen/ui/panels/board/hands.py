"""What the GM's clicks and commands do on the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.dungeons.play.playing import Delving, board_of
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.board import areas, doors, striking
from gmscreen.rules.board.dungeon import CLOSED_DOOR, Square
from gmscreen.rules.board.planning import Moves, Plan
from gmscreen.rules.board.squares import STEPS, ahead
from gmscreen.rules.combat import Request, RuleBreach, acting
from gmscreen.rules.combat.board_rules import AT, CAUGHT, Sought, caught_by
from gmscreen.text import msg
from gmscreen.ui.panels.board.outlook import Outlook
from gmscreen.ui.panels.board.prompt_bar import Offer, Prompt
from gmscreen.ui.state.session import Session

ANYWAY = msg("Do it anyway")


class Hands(QObject):
    """What the GM does on the board, to the figure in hand (`figure_id`). `asking` is a choice that
    waits about the move `pending`, and lapses when anything changes."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.figure_id = self.aimed_at = ""
        self.asking: Prompt | None = None
        self.pending: Plan | None = None
        self._outlook: Outlook | None = None
        session.aim_changed.connect(self._take_aim)

    @property
    def spell(self) -> Request | None:
        """The spell that the figure in hand is aiming, as the Action panel has it."""
        spell, board = self.session.aim, self.session.campaign.board
        is_theirs = spell and board and spell.actor == self.figure_id
        is_there = (
            spell and board and {spell.target, *caught_by(spell)} <= set(board.fight.combatants)
        )
        return spell if spell and is_theirs and is_there and areas.spread_of(board, spell) else None

    def spell_at(self, square: Square | None) -> Request | None:
        """That spell as a click on this square would aim it, or None if the click is a move."""
        spell, board = self.spell, self.session.campaign.board
        spread = areas.spread_of(board, spell) if spell else None
        if not (spell and board and square and spread and spread.reach != 0):
            return None
        options = {k: v for k, v in spell.options.items() if k not in (AT, CAUGHT)}
        if someone := board.occupants.get(square):
            return spell._replace(target=someone.id, options=options)
        if not acting.action_of(spell.action, board.system).powers:
            return None  # a breath is aimed at a figure
        at = {AT: "{},{}".format(*square)}
        return spell._replace(target=spell.actor, options=options | at) if spread.shape else None

    def drop_spell(self) -> None:
        if spell := self.spell:
            self.session.action_proposed.emit(Request(spell.actor, ""))

    def _take_aim(self) -> None:
        if (spell := self.session.aim) and self.session.campaign.board:
            self.figure_id = spell.actor
        self.changed.emit()

    @property
    def outlook(self) -> Outlook:
        board, quietly = board_of(self.session.campaign), self.session.drafts.opens_doors_quietly
        known = self._outlook
        figure = board.fight.combatants.get(self.figure_id)
        if not (
            known and known.board is board and known.figure is figure and known.quietly == quietly
        ):
            known = self._outlook = Outlook(board, self.figure_id, quietly=quietly)
        return known

    @property
    def done(self) -> Offer:
        return Offer(msg("Next turn"), self.session.actions["next"].trigger)

    def pick_up(self, combatant_id: str) -> None:
        self.figure_id, self.aimed_at = combatant_id, ""
        self.ask(None)

    def select(self, combatant_id: str) -> None:
        self.session.select([combatant_id])
        self.pick_up(combatant_id)

    def suggest(self) -> None:
        """Points the Action panel at someone whom the figure that has the turn can reach."""
        outlook = self.outlook
        if not (outlook.moves and outlook.token and outlook.is_acting) or (
            self.spell and not outlook.proposal
        ):
            return
        board = outlook.board
        reached = [board.occupants[square].id for square in outlook.melee]
        if "shot" in board.profile(self.figure_id).weapons:
            reached += [shot.target_id for shot in outlook.shots if not shot.obstacle]
        if outlook.proposal and outlook.proposal.attack:
            if not self.spell or self.spell[:4] != outlook.proposal.attack[:4]:
                self._propose(outlook.proposal.attack)
        elif reached:
            target_id = outlook.token.opponent if outlook.token.opponent in reached else reached[0]
            self._propose(striking.attack_on(board, self.figure_id, target_id)[0])

    def ask(self, prompt: Prompt | None, plan: Plan | None = None) -> None:
        self.asking, self.pending = prompt, plan
        self.changed.emit()

    def run(self, operation: Callable[[Delving], Done], *, force: bool = False) -> None:
        """Runs an operation on the board. If a rule refuses it, the GM sees it and may insist."""

        def attempt(table: Table) -> Done:
            try:
                return operation(Delving(table, force=force))
            except RuleBreach as breach:
                insist = Offer(ANYWAY, partial(self.run, operation, force=True))
                self.ask(Prompt(breach.message, (insist,), "warning"), self.pending)
                raise

        self.session.play(attempt)

    def click(self, square: Square) -> None:
        outlook = self.outlook
        other, foe = outlook.board.occupants.get(square), outlook.foe_at(square)
        if aimed := self.spell_at(square):
            self.session.action_proposed.emit(aimed)
        elif outlook.figure and not outlook.token and not other:
            self.place(square)
            self._take_the_next_to_place()
        elif foe and outlook.is_acting:
            self.aim(foe.id)
        elif other or (not outlook.token and (other := outlook.someone_at(square))):
            self.select(other.id)
        elif outlook.board.is_plain and outlook.board.at(square) == CLOSED_DOOR:
            self.run(lambda delving: delving.swing_door(square))
        elif outlook.moves:
            self._send(outlook.moves.plan(square))
        elif outlook.board.is_plain:
            self.place(square)

    def place(self, square: Square) -> None:
        if key := self._in_hand():
            self.run(lambda delving: delving.place(key, square))

    def aim(self, target_id: str) -> None:
        outlook, key = self.outlook, self.figure_id
        request, rule = striking.attack_on(outlook.board, key, target_id)
        self.session.panel_wanted.emit("action")
        self._propose(request._replace(weapon="") if rule else request)
        self.figure_id, self.aimed_at = key, target_id
        self.ask(Prompt(rule, (*self._ways_to(target_id), self.done), "warning") if rule else None)

    def turn(self, quarters: int) -> None:
        if (key := self._in_hand()) and (token := self.outlook.token):
            ways = list(STEPS)
            facing = ways[(ways.index(token.facing) + quarters) % len(ways)]
            self.run(lambda delving: delving.face(key, facing))

    def work_door(self, door: Square | None = None) -> None:
        """Opens or closes a door: by default the one in front of the figure, or any beside it."""
        outlook, key = self.outlook, self._in_hand()
        if not (key and outlook.token):
            return
        near, front = (
            doors.beside(outlook.board, key),
            ahead(outlook.token.at, outlook.token.facing),
        )
        chosen = door or (front if front in near else next(iter(near), None))
        if chosen is None:
            self.session.say(msg("There is no door beside them."), "warning")
        elif outlook.board.is_plain:
            self.run(lambda delving: delving.swing_door(chosen))
        elif outlook.board.at(chosen) == CLOSED_DOOR:
            self.click(chosen)
        else:
            self.run(lambda delving: delving.close_door(key, chosen))

    def search(self, sought: Sought) -> None:
        """Has the figure in hand search, or all who are selected if they are several heroes."""
        heroes = [c.id for c in self.session.selected() if c.side == "party"]
        seekers = heroes if len(heroes) > 1 else [self._in_hand()]
        if all(seekers):
            self.run(lambda delving: delving.search(seekers, sought))

    def gather(self) -> None:
        if key := self._in_hand():
            self.run(lambda delving: delving.gather(key))

    def lift(self) -> None:
        if key := self._in_hand():
            self.run(lambda delving: delving.lift([key]))

    def toggle_intelligent(self) -> None:
        if key := self._in_hand():
            self.run(lambda delving: delving.toggle_intelligent(key))

    def toggle_large(self) -> None:
        if key := self._in_hand():
            self.run(lambda delving: delving.toggle_large(key))

    def toggle_neutral(self) -> None:
        if self._in_hand() and (figure := self.outlook.figure):
            self.session.play(lambda table: table.set_neutral([figure.id], not figure.stands_aside))

    def play_enemies(self, *, all_in_a_row: bool) -> None:
        self.run(lambda delving: delving.play_enemies(all_in_a_row=all_in_a_row))

    def _propose(self, request: Request) -> None:
        if not areas.spread_of(self.outlook.board, request):  # a spell's targets have their rings
            self.session.select([request.target or ""])
        self.session.action_proposed.emit(request)

    def _ways_to(self, target_id: str) -> tuple[Offer, ...]:
        moves = self.outlook.moves
        if moves is None:
            return ()
        charge, walk = moves.charge(target_id), moves.approach(target_id)
        ways = (
            (msg("Charge"), charge),
            (msg("Close in and attack"), None if walk and walk.charge else walk),
        )
        return tuple(Offer(label, partial(self._go, plan)) for label, plan in ways if plan)

    def _take_the_next_to_place(self) -> None:
        """Picks up the next figure that has no square or, after the last, whoever has the turn."""
        board = self.outlook.board
        if self.figure_id in board.tokens:
            active = board.fight.active
            after = active.id if active else self.figure_id
            self.pick_up(next((c.id for c in board.unplaced), after))

    def _in_hand(self) -> str:
        if self.outlook.figure is None:
            self.session.say(msg("Click a token first."), "warning")
            return ""
        return self.figure_id

    def _send(self, plan: Plan) -> None:
        """Makes a move. A hero who is sent to a closed door is first asked how they open it."""
        outlook = self.outlook
        if plan.goal not in outlook.board.occupants and outlook.board.at(plan.goal) == CLOSED_DOOR:
            ways = [Moves(outlook.board, plan.combatant_id, quietly=q) for q in (True, False)]
            plans = [moves.plan(plan.goal) for moves in ways]
            if outlook.figure and outlook.figure.side == "party" and not plans[1].rule:
                labels = (
                    msg("Quietly (costs {cost})", cost=doors.opening_cost(True)),
                    msg("Loudly (costs {cost})", cost=doors.opening_cost(False)),
                )
                offers = (
                    Offer(t, partial(self._go, p)) for t, p in zip(labels, plans, strict=True)
                )
                question = (
                    msg("How is the door opened? Quietly, whoever is inside goes last this round.")
                    if outlook.board.fight.started
                    else msg("How is the door opened? Quietly, the party acts first.")
                )
                shown = plans[0] if outlook.quietly and not plans[0].rule else plans[1]
                self.ask(Prompt(question, tuple(offers), "strong"), shown)
                return
        self._go(plan)

    def _go(self, plan: Plan) -> None:
        outlook = self.outlook
        if plan.rule or not (outlook.moves and plan.route and plan.route.provoked):
            self._walk(plan)
            return
        short = outlook.moves.stopping(plan)
        stop = msg("Stop and fight") if short.foe else msg("Stop short")
        offers = (
            Offer(stop, partial(self._walk, short)),
            Offer(msg("Take the attack and go on"), partial(self._walk, plan)),
        )
        self.ask(Prompt(outlook.free_attacks(plan), offers, "warning"), plan)

    def _walk(self, plan: Plan) -> None:
        def walk(delving: Delving) -> Done:
            done = delving.go(plan)
            token = board_of(self.session.campaign).tokens.get(plan.combatant_id)
            if plan.foe and token and token.at == plan.goal and self.figure_id == plan.combatant_id:
                self.aim(plan.foe)
            return done

        self.pending = plan
        self.run(walk)
