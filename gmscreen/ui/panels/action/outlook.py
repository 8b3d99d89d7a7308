"""The odds of the action on the form, and of the attacks that could be made in its place."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gmscreen.rules.combat import Action, AnySystem, Fight, Request, acting
from gmscreen.rules.combat.action_odds import Odds
from gmscreen.rules.dice import DiceError, HouseRules
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.text import Text, msg


class Option(NamedTuple):
    """An attack on offer. `note` is the rule that it would break, or why it has no odds."""

    odds: Odds | None
    note: Text = ""
    is_chosen: bool = False
    is_best: bool = False


class WeaponRow(NamedTuple):
    key: str
    name: Text
    options: tuple[Option, ...]


class Outlook:
    """Works out the odds of an actor's choices. `edits` are the options that the GM has changed,
    which go with any attack that takes them."""

    def __init__(
        self,
        fight: Fight,
        request: Request,
        edits: Mapping[str, FieldValue],
        system: AnySystem,
        rules: HouseRules,
    ) -> None:
        self._fight, self._request, self._edits = fight, request, edits
        self._system, self._rules = system, rules
        self.action = acting.action_of(request.action, system)
        self.subject = fight.combatants[request.target or request.actor]
        self._known: dict[tuple[str, str], tuple[Field, ...]] = {}
        self.chosen = Option(None)
        self.kinds: list[Action] = []
        self.rows: list[WeaponRow] = []
        # The option whose choices the `rows` are, when they are not weapons.
        self.compared = ""

    def work_out(self) -> Iterator[None]:
        request, system = self._request, self._system
        if self.action.target != "none" and not request.target:
            return
        self.chosen = self._option(request)
        if self.action.kind != "strike":
            yield from self._compare_choices()
            return
        actor = self._fight.combatants[request.actor]
        kinds = dict.fromkeys((*system.odds.strikes(actor), request.action))
        self.kinds = [acting.action_of(kind, system) for kind in kinds]
        for weapon in system.actions.weapons(actor):
            options = []
            for kind in kinds:
                yield
                other = request._replace(action=kind, weapon=weapon.id)
                options.append(self.chosen if other == request else self._option(other))
            self.rows.append(WeaponRow(weapon.id, weapon.label, tuple(options)))
        self._mark_the_best()

    def _fields(self, request: Request) -> tuple[Field, ...]:
        key = request.action, request.weapon
        if key not in self._known:
            self._known[key] = self._system.actions.parameters(self._fight, request)
        return self._known[key]

    def _compare_choices(self) -> Iterator[None]:
        wanted, request = self._system.scene.compared, self._request
        for field in self._fields(request) if self.chosen.odds else ():
            for choice in field.choices if field.id == wanted else ():
                yield
                is_chosen = choice.id == self._edits.get(wanted, field.value)
                option = self.chosen if is_chosen else self._option(request, {wanted: choice.id})
                self.rows.append(WeaponRow(choice.id, choice.label, (option,)))
        if self.rows:
            self.compared = wanted
            self._mark_the_best()

    def _option(self, request: Request, instead: Mapping[str, FieldValue] | None = None) -> Option:
        fields, edits = (
            self._fields(request),
            {**self._edits, **(instead or {})},
        )
        options = {field.id: edits.get(field.id, field.value) for field in fields}
        is_chosen = request == self._request and not instead
        request = request._replace(options={**request.options, **options})
        for field in fields:
            if field.kind == "number" and isinstance(options[field.id], str):
                note = msg("There are no odds until “{field}” is a number.", field=field.label)
                return Option(None, note, is_chosen)
        try:
            odds = self._system.odds.of(self._fight, request, self._rules)
        except DiceError as error:
            return Option(None, error.message, is_chosen)
        objection = acting.objection(self._fight, request, self._system)
        return Option(odds, objection.rule if objection and not objection.mild else "", is_chosen)

    def _mark_the_best(self) -> None:
        best = max(_worth(option) for row in self.rows for option in row.options)
        self.rows = [
            row._replace(
                options=tuple(o._replace(is_best=0 < best <= _worth(o)) for o in row.options)
            )
            for row in self.rows
        ]


def _worth(option: Option) -> float:
    if option.odds is None or option.note:
        return 0.0
    return option.odds.mean.value if option.odds.mean else option.odds.success or 0.0
