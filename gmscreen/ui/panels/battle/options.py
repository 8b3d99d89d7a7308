"""The options of an order or a character's action, as fields of a form."""

from collections.abc import Iterable, Iterator

from gmscreen.rules.chronicle.battle import characters, command, legality, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.pieces import Piece
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.text import Text, msg, pmsg
from gmscreen.ui.panels.battle.plan import Plan

_ASPECTS = {
    "front": pmsg("battle", "Front"),
    "flank": pmsg("battle", "Flank"),
    "rear": pmsg("battle", "Rear"),
}
_NUMBERS = ("facing", "engine", "at_engine")
_TO_THE_ATTACK = "attack_modifier"


def fields(plan: Plan, *, with_rare: bool) -> list[Field]:
    if not plan.order.kind:
        return []
    own = _of_an_order(plan, plan.piece) if plan.piece else _of_a_deed(plan)
    found = [*own, *_of_the_test(plan)] if with_rare else own
    return [each for each in found if with_rare or not each.is_rare]


def changed(order: Order, key: str, value: FieldValue) -> Order:
    """The order with the value of one of its fields."""
    if key in _NUMBERS:
        return order._replace(**{key: int(value) if value else None})  # type: ignore[arg-type]
    if key == "others":
        return order._replace(others=(str(value),), shares=())
    if key == "shares":
        first, _, second = str(value).partition("+")
        return order._replace(shares=(int(first), int(second)) if value else ())
    if key == _TO_THE_ATTACK:
        return order._replace(modifier=int(value))
    if key in Order._fields and key != "modifier":
        return order._replace(**{key: value})  # type: ignore[arg-type]
    return order._replace(options={**(order.options or {}), key: value})


def _choice(key: str, name: Text, value: object, pairs: Iterable[tuple[object, Text]]) -> Field:
    choices = tuple(Choice(str(each), label) for each, label in pairs)
    return Field(key, name, "choice", "" if value is None else str(value), choices=choices)


def _of_a_deed(plan: Plan) -> Iterator[Field]:
    if plan.person and plan.order.kind == "attack":
        weapons = characters.weapons(plan.person)
        yield _choice(
            "trigger", msg("Weapon"), plan.order.trigger or next(iter(weapons)), weapons.items()
        )


def _of_an_order(plan: Plan, piece: Piece) -> Iterator[Field]:
    fray, order = plan.fray, plan.order
    rule, foe = tables.ORDERS[order.kind], fray.pieces.get(order.target)
    ways = list(enumerate(tables.FACINGS))
    if rule.aim == "formation":
        formations = ((key, each.name) for key, each in tables.FORMATIONS.items())
        yield _choice("formation", msg("Formation"), order.formation, formations)
    elif rule.aim == "facing":
        yield _choice("facing", msg("Facing"), order.facing, ways)
    elif rule.does == "move" and fray.battle.facing and fray.has_map:
        yield _choice("facing", msg("Facing"), order.facing, [("", msg("the way it goes")), *ways])
    elif rule.does == "ready":
        hint = msg("Leave it empty to act when an enemy comes within reach.")
        yield Field("trigger", pmsg("battle", "Trigger"), "text", order.trigger, hint=hint)
    elif rule.does == "fire":
        engines = ((n, engine.name) for n, engine in piece.engines.items())
        yield _choice("engine", msg("Engine"), strikes.engine_of(fray, piece, order), engines)
        if foe and foe.engines:
            theirs = [("", foe.name), *((n, engine.name) for n, engine in foe.engines.items())]
            yield _choice("at_engine", msg("Target"), order.at_engine, theirs)
    elif rule.does in ("pincer", "split") and foe:
        yield from _of_two(plan, piece, foe)
    yield from _of_any_order(plan, piece)


def _of_any_order(plan: Plan, piece: Piece) -> Iterator[Field]:
    fray, order = plan.fray, plan.order
    rule = tables.ORDERS[order.kind]
    if rule.aim == "foe" and fray.battle.facing and not fray.has_map:
        yield _choice("aspect", msg("Facing"), order.aspect, _ASPECTS.items())
    if rule.aim == "foe" and not rule.weapon and piece.stats.range:
        yield Field(
            "shoots", msg("Shoot, even if adjacent"), "flag", order.shoots, is_rare=fray.has_map
        )
    if len(leaders := command.leaders(fray, piece.side)) > 1:
        giver = command.giver(fray, order)
        people = ((p.id, f"{p.name} ({p.now.orders})") for p in leaders)
        yield _choice("giver", msg("Given by"), giver and giver.id, people)._replace(is_rare=True)
    if rule.aim == "foe":
        yield Field(
            _TO_THE_ATTACK, msg("To the attack"), "number", order.modifier, -20, 20, is_rare=True
        )
    if (
        rule.aim in ("foe", "space")
        and (giver := command.giver(fray, order))
        and giver.sheet.destiny_left
    ):
        name = msg("Destiny: ignore terrain")
        yield Field("ignores_terrain", name, "flag", order.ignores_terrain, is_rare=True)


def _of_two(plan: Plan, piece: Piece, foe: Piece) -> Iterator[Field]:
    """A Pincer's second unit or a Split Attack's second target, and how the dice are shared."""
    fray, order = plan.fray, legality.completed(plan.fray, plan.order)
    is_pincer = tables.ORDERS[order.kind].does == "pincer"
    pool = fray.armies[piece.side] if is_pincer else fray.foes(piece.side)
    others = [(p.id, p.name) for p in pool if p.is_in_play and p not in (piece, foe)]
    yield _choice("others", msg("Second unit"), "".join(order.others[:1]), others)
    attempt = (
        command.attempt(fray, order)
        if is_pincer
        else strikes.strike(fray, piece, foe, order).attempt
    )
    splits = [f"{n}+{attempt.rank - n}" for n in range(1, attempt.rank)]
    shared = "+".join(map(str, order.shares))
    yield _choice(
        "shares", msg("Dice"), shared, [("", msg("evenly")), *zip(splits, splits, strict=True)]
    )


def _of_the_test(plan: Plan) -> Iterator[Field]:
    """What the GM adds to a character's test, and the qualities, Glory and destiny on offer."""
    order = plan.order
    if order.kind == "fire" or (plan.person and order.kind not in ("attack", "organise", "rally")):
        return
    own = Field("modifier", msg("To the test"), "number", 0, -20, 20)
    for field in (own, *characters.boon_fields(plan.fray, plan.deed if plan.person else order)):
        yield field._replace(value=(order.options or {}).get(field.id, field.value))
