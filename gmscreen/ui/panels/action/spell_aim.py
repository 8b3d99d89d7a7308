"""Which spell the Action panel has in hand, and at whom."""

from collections.abc import Mapping, Sequence

from gmscreen.rules.combat import Request
from gmscreen.rules.combat.board_rules import ALONE, CAUGHT
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.text import msg
from gmscreen.ui.state.session import Session


class SpellAim:
    """Keeps what the GM has said of a casting, and lets the game propose the rest."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._wanted: Request | None = None
        self._chosen: tuple[str, ...] = ()
        self._turn = ""
        # The last answer, with its table and its question: one repaint asks for it many times.
        self._known: tuple[object, object, Request] | None = None

    def start(self, wanted: Request | None, turn: str = "") -> None:
        if wanted:
            wanted = wanted._replace(
                options={k: v for k, v in wanted.options.items() if k != CAUGHT}
            )
        self._wanted, self._chosen, self._turn = wanted, (), turn or self._turn

    def follow(self, selected: Sequence[str]) -> None:
        """One who is selected becomes the target, and several become all the targets."""
        if self._wanted and len(selected) == 1 and selected[0] != self._wanted.target:
            self._wanted = self._wanted._replace(target=selected[0], options={})
        self._chosen = tuple(selected) if len(selected) > 1 else ()

    def caster(self, actor_id: str, action_id: str) -> Request | None:
        """A casting by whoever has the turn or, between fights, is selected or in the party."""
        campaign, fight = self._session.campaign, self._session.campaign.fight
        party = (c for c in fight.in_order() if c.side == "party")
        acting = [fight.combatants[actor_id]] if actor_id in fight.combatants else []
        people = acting if fight.started else [*self._session.selected(), *acting, *party]
        for person in people:
            for action in campaign.system.actions.actions():
                if action.id == action_id and action.powers and action.powers(person):
                    return Request(person.id, action.id)
        if people:
            name = people[0].name
            no_items = msg("{name} has no potion or scroll at hand.", name=name)
            no_spells = msg("{name} has no spells prepared.", name=name)
            self._session.say(no_spells if action_id == "cast" else no_items, "warning")
        return None

    def settled(
        self, actor_id: str, action_id: str, spells: Sequence[Choice], turn: str
    ) -> tuple[str, str]:
        """The spell and its target: those that the GM has chosen this turn, or else the best."""
        from gmscreen.campaign.fight import aiming  # kept off the start

        campaign, wanted = self._session.campaign, self._wanted
        if not (
            wanted and wanted[:2] == (actor_id, action_id) and wanted.weapon and turn == self._turn
        ):
            first = Request(actor_id, action_id, None, spells[0].id if spells else "")
            best = aiming.best(campaign, actor_id)
            wanted = best if best and best.action == action_id else first
            self.start(wanted, turn)
        if wanted.target not in campaign.fight.combatants:
            self.start(
                wanted._replace(
                    target=aiming.completed(campaign, wanted._replace(target=None)).target
                )
            )
        assert self._wanted
        self._chosen = tuple(key for key in self._chosen if key in campaign.fight.combatants)
        return self._wanted.weapon, next(iter(self._chosen), self._wanted.target or "")

    def completed(self, request: Request, edits: Mapping[str, FieldValue]) -> Request:
        from gmscreen.campaign.fight import aiming  # kept off the start

        campaign = self._session.campaign
        if not {request.actor, request.target, *self._chosen} <= set(campaign.fight.combatants):
            return request
        options = {**(self._wanted.options if self._wanted else {}), ALONE: edits.get(ALONE, False)}
        asked = request._replace(options=options), self._chosen
        state = campaign.board or campaign.fight
        if not (self._known and self._known[0] is state and self._known[1] == asked):
            self._known = state, asked, aiming.completed(campaign, *asked)
        return self._known[2]

    def others(self, target_id: str) -> list[str]:
        """The living on the same side as the present target, for a key that goes through them."""
        fight = self._session.campaign.fight
        side = fight.combatants[target_id].side if target_id in fight.combatants else ""
        return [c.id for c in fight.in_order() if c.side == side and not c.sheet.harm.dead]

    def announce(self, request: Request | None) -> None:
        if request != self._session.aim:
            self._session.aim = request
            self._session.aim_changed.emit()
