"""After a battle: the survivors' rolls, Glory and ransoms."""

from collections.abc import Iterable
from functools import cache
from math import ceil

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.army import profile
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.tables import training_name, trainings
from gmscreen.rules.chronicle.army.unit import MAX_RANK, Unit
from gmscreen.rules.chronicle.battle import tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Reckoning, Troop
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK
from gmscreen.rules.combat.health import DEAD
from gmscreen.rules.dice import Purpose, parse
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.text import Text, labelled, msg, nmsg, pmsg, render

FACES = range(1, 7)
# A change of training that loses any unit.
LOST = -9
LOSERS_GLORY = 1
_SURVIVORS = msg("Survivors")
# The change of training by a unit's last condition, for a roll of 0 or less, then 1 to 6.
# None loses the unit.
SURVIVORS: dict[str, tuple[int | None, ...]] = {
    "unhurt": (-2, -1, 0, 0, 0, 1, 2),
    "damaged": (-3, -2, -1, 0, 0, 0, 1),
    "disorganised": (None, -3, -2, -1, 0, 0, 0),
    "routed": (None, None, -3, -2, -1, 0, 0),
    "destroyed": (None, None, None, -3, -2, -1, 0),
}


def level_of(training: str) -> int:
    """From 0 for green. A training that the tables no longer have counts as that."""
    return list(trainings()).index(training) if training in trainings() else 0


def change(training: str, condition: str, marks: int, face: int) -> int | None:
    """The levels of training that a die wins or loses, or None if the unit is lost."""
    levels = SURVIVORS[condition][max(face - max(marks - 1, 0), 0)]
    return None if levels is None or level_of(training) + levels < 0 else levels


@cache
def _chance_of_loss(training: str, condition: str, marks: int) -> float:
    return sum(change(training, condition, marks, face) is None for face in FACES) / len(FACES)


def chance_of_loss(piece: Piece) -> float:
    if piece.now.gone == "merged":
        return 1.0
    return _chance_of_loss(piece.profile.unit.training, piece.condition, piece.now.marks)


def took_part(fray: Fray, piece: Piece) -> bool:
    """Whether it was on the field of a battle that was fought."""
    is_there = not (fray.has_map and piece.is_in_play) or fray.where(piece) is not None
    return is_there and fray.now.round > 0


def veterans(fray: Fray) -> list[Piece]:
    return [piece for piece in fray.pieces.values() if took_part(fray, piece)]


def levels_of(piece: Piece, reckoning: Reckoning) -> int | None:
    """What becomes of a unit: the GM's ruling, or else what its die says. None loses it."""
    training = piece.profile.unit.training
    if (ruled := reckoning.ruled.get(piece.id)) is not None:
        return None if level_of(training) + ruled < 0 else ruled
    if piece.now.gone == "merged":
        return None
    face = reckoning.faces.get(piece.id)
    return change(training, piece.condition, piece.now.marks, face) if face else 0


def fate_text(training: str, levels: int | None) -> Text:
    if levels is None or level_of(training) + levels < 0:
        return pmsg("unit", "Lost")
    ladder, level = list(trainings()), level_of(training) + levels
    name = training_name(ladder[min(level, len(ladder) - 1)])
    if (extra := level - len(ladder) + 1) > 0:
        return nmsg("{training}, +{n} rank", "{training}, +{n} ranks", extra, training=name)
    if not levels:
        return pmsg("unit", "Unchanged")
    return (
        msg("Rises to {training}", training=name)
        if levels > 0
        else msg("Falls to {training}", training=name)
    )


def retrained(unit: Unit, levels: int) -> Unit:
    """A unit after a change of training, at its old price.

    It forgets its highest ranks until its XP covers the rest. The XP that it gains is the GM's to
    spend, but a rank past elite goes to its main attack.
    """
    if not levels:
        return unit
    ladder, level = list(trainings()), level_of(unit.training) + levels
    training, paid = ladder[min(level, len(ladder) - 1)], unit.paid_as or unit.training
    new = unit.evolve(training=training, paid_as="" if paid == training else paid)
    keys = profile.key_abilities(unit) or ("fighting",)
    main = next((key for key in ("marksmanship", "fighting") if key in keys), keys[0])
    for _ in range(level - len(ladder) + 1):
        new = profile.with_rank(new, main, min(profile.own_rank(new, main) + 1, MAX_RANK))
        new = new.evolve(extra_ranks=min(new.extra_ranks + 1, 99))
    while levels < 0 and profile.profile(new, Costs()).experience_left < 0:
        highest = max(new.ranks, key=lambda key: (new.ranks[key], key != main))
        new = profile.with_rank(new, highest, max(new.ranks[highest] - 1, DEFAULT_RANK))
    return new


def cost_of_equipment(troops: Iterable[Troop]) -> dict[str, int]:
    """The Wealth and Lands that their engines and gear cost. Half a point is rounded up."""
    wealth, lands = 0.0, 0
    for troop in troops:
        gear = [tables.GEAR[key] for key in troop.gear if key in tables.GEAR]
        wealth += sum(tables.ENGINES[key].wealth for key in troop.engines if key in tables.ENGINES)
        wealth += sum(each.wealth for each in gear)
        lands += sum(each.lands for each in gear)
    return {"wealth": ceil(wealth), "lands": lands}


def victors_glory(defeated: int, own_units: int, enemy_units: int) -> int:
    for_units = min((max(defeated, 1) + 2) // 3, 4)
    odds = ((3, 2), (2, 1), (3, 1))
    return for_units + sum(enemy_units * few >= own_units * many for many, few in odds)


def _chief(fray: Fray, side: str) -> Person | None:
    """Who led a side at the end, or else who began in command of it."""
    first = (p for p in fray.people.values() if p.side == side and p.leader.role == "commander")
    return fray.commander(side) or next(first, None)


def _glory(fray: Fray) -> dict[str, int]:
    winner, everyone = fray.now.winner, veterans(fray)
    enemies = [piece for piece in everyone if piece.side != winner]
    defeated = sum(not piece.is_fighting for piece in enemies)
    won = victors_glory(defeated, len(everyone) - len(enemies), len(enemies))
    chiefs = (_chief(fray, side) for side in fray.sides if winner and everyone)
    alive = (each for each in chiefs if each and health.state(each.sheet) is not DEAD)
    return {each.id: won if each.side == winner else LOSERS_GLORY for each in alive}


def ransom(person: Person) -> int:
    return person.sheet.rank("status")


def may_be_captive(fray: Fray) -> list[Person]:
    """The living characters of the sides that lost."""
    beaten = (p for p in fray.people.values() if fray.now.winner not in ("", p.side))
    return [person for person in beaten if health.state(person.sheet) is not DEAD]


def reckon(fray: Fray) -> Reckoning:
    """Rolls for each unit. Those who fell, or whose army surrendered, are taken to be captives."""
    faces = {}
    for piece in (each for each in veterans(fray) if each.now.gone != "merged"):
        dice, marks = fray.context.rolled_by(piece.stats.holder).dice, max(piece.now.marks - 1, 0)
        roll = dice.roll(
            parse(f"1d6-{marks}" if marks else "1d6"),
            Purpose("amount", _SURVIVORS, render(piece.name)),
        )
        faces[piece.id] = min(max(roll.total + marks, FACES[0]), FACES[-1])
        levels = change(
            piece.profile.unit.training, piece.condition, piece.now.marks, faces[piece.id]
        )
        name = msg("{name} ({detail})", name=piece.name, detail=tables.CONDITIONS[piece.condition])
        working = Working(_SURVIVORS, roll, (Modifier(msg("marks"), -marks),) * bool(marks))
        told = labelled(name, fate_text(piece.profile.unit.training, levels))
        fray.events.append(Event(told, (working,), secret=True))
    yielded = {piece.side for piece in fray.pieces.values() if piece.now.gone == "surrendered"}
    captives = (p for p in may_be_captive(fray) if p.now.has_fallen or p.side in yielded)
    return Reckoning(faces=faces, glory=_glory(fray), ransoms={p.id: ransom(p) for p in captives})


def rest(fray: Fray) -> None:
    """The characters recover their Health, as after a fight."""
    for person in fray.people.values():
        if person.sheet.harm.damage:
            person.sheet = health.after_fight(person.sheet)
