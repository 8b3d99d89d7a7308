"""A joust, pass by pass. Its two knights are combatants, though they are in no fight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.rolls import ability_attempt
from gmscreen.rules.chronicle.settings import JOUSTS_BY_THE_BOOK
from gmscreen.rules.chronicle.sheet import INJURIES, WOUNDS, ChronicleSheet, sheet_of
from gmscreen.rules.chronicle.tourney import lances
from gmscreen.rules.chronicle.tourney.state import Ending, Joust, Rider, Tactic
from gmscreen.rules.combat import Combatant, Context, Fight, Tracker
from gmscreen.rules.combat.health import DEAD, taking, with_sheet
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event, Working
from gmscreen.rules.real_dice import NO_SIDE
from gmscreen.text import Message, UserError, msg

# After so many the judges draw lots, as some pairs could never strike each other.
MOST_PASSES = 10
BREATH_DIFFICULTY = 0
SIDES = (0, 1)
# What a knight can take in place of damage.
INJURY, WOUND = INJURIES, WOUNDS


class Decision(NamedTuple):
    """`side` is the winner's: 0 or 1."""

    side: int
    ending: Ending


def can_ride(sheet: ChronicleSheet) -> bool:
    return sheet.health_left > 0 and health.state(sheet) is not DEAD


def last_standing(able: Sequence[bool], fell: Sequence[bool]) -> int | None:
    """The side that a pass has made the winner. One who can't go on loses even in the saddle."""
    if able[0] != able[1]:
        return int(able[1])
    return int(fell[0]) if fell[0] != fell[1] else None


class Lists:
    """A joust being played. Its methods change it, and add to `events`."""

    def __init__(self, joust: Joust, knights: Sequence[Combatant], rules: HouseRules) -> None:
        self.is_by_the_book = JOUSTS_BY_THE_BOOK in rules
        self.match, self.passes, self._lot = joust.match, joust.passes, joust.lot
        self.riders, self.knights = list(joust.riders), list(knights)
        self.events: list[Event] = []

    @property
    def joust(self) -> Joust:
        riders = self.riders[0], self.riders[1]
        return Joust(match=self.match, passes=self.passes, lot=self._lot, riders=riders)

    @property
    def sheets(self) -> list[ChronicleSheet]:
        return list(map(sheet_of, self.knights))

    @property
    def decision(self) -> Decision | None:
        """Who has won, as things stand. An injury or a wound may still change it."""
        alive = [health.state(sheet) is not DEAD for sheet in self.sheets]
        able, fell = list(map(can_ride, self.sheets)), [rider.fell for rider in self.riders]
        side = int(alive[1]) if alive[0] != alive[1] else last_standing(able, fell)
        if side is not None and not self.passes:
            return Decision(side, "forfeit")
        if side is not None:
            return Decision(side, "unhorsed" if fell[1 - side] > fell[side] else "defeated")
        is_too_long = self.passes >= MOST_PASSES and not self.is_by_the_book
        if is_too_long or not (any(able) or (self.passes and any(alive))):
            return Decision(self._lot, "judged")
        return None

    def ride(self, tactics: Sequence[Tactic], context: Context) -> None:
        """One pass. Both lances land at once, so neither's harm hinders the other's tests."""
        if decision := self.decision:
            name = self.knights[decision.side].name
            raise UserError(msg("The joust is decided: {name} has won.", name=name))
        self.events.append(Event(self._title(), tone="heading"))
        if self.passes and not any(map(can_ride, self.sheets)):
            self.rest()
            self.events.append(Event(msg("Both are helped up, and ride again.")))
        for side in SIDES:
            rider = self.riders[side]
            start = rider.damage_at_start if self.passes else self.sheets[side].harm.damage
            self.riders[side] = Rider(
                tactic=tactics[side], damage_at_start=start, was_caught=rider.was_caught
            )
            if self.passes and tactics[side].breathes and self.sheets[side].harm.damage:
                self._catch_breath(side, context)
        blows = [self.lance(side, tactics) for side in SIDES]
        for side in SIDES:
            self._strike(side, blows[side], context)
        for side in SIDES:
            if degrees := self.riders[side].degrees:
                self._take(1 - side, blows[side], degrees, context)
        for side in SIDES:
            if tactics[side].cheats:
                self._watch(side, context)
        self.passes += 1
        if self.passes == MOST_PASSES:
            self._lot = context.chance.choice(SIDES)

    def lance(self, side: int, tactics: Sequence[Tactic]) -> lances.Lance:
        sheets = self.sheets
        weariness = 0 if self.is_by_the_book else lances.WEARINESS * self.passes
        return lances.lance(
            sheets[side], tactics[side], sheets[1 - side], tactics[1 - side], weariness
        )

    def remedies(self, side: int) -> Iterator[tuple[str, int, int]]:
        """Each mark that could absorb the last pass, how many, and the Health that it would leave.

        Of injuries, there are the fewest that keep the knight going.
        """
        rider, sheet = self.riders[side], self.sheets[side]
        had = sheet.value("health") - rider.before
        for mark in (INJURIES, WOUNDS) if self._can_absorb(side) else ():
            counts = range(1, _room(sheet, mark) + 1)
            options = ((mark, n, had - _unabsorbed(rider, sheet, mark, n)) for n in counts)
            if fewest := next((option for option in options if option[2] > 0), None):
                yield fewest

    def absorb(self, side: int, mark: str, count: int, context: Context) -> None:
        rider, sheet, name = self.riders[side], self.sheets[side], self.knights[side].name
        if not self._can_absorb(side):
            raise UserError(msg("{name} has no damage from this pass to absorb.", name=name))
        if count > _room(sheet, mark):
            raise UserError(msg("The Endurance of {name} won't bear so many.", name=name))
        blow = _unabsorbed(rider, sheet, mark, count)
        self._note(side, blow=blow)
        sheet = sheet.with_mark(mark, sheet.mark(mark) + count)
        told = health.taking_marks(name, mark, count)
        self._report(side, health.with_damage(sheet, rider.before + blow), told, context)

    def rest(self) -> None:
        """Health returns to what it was before the joust. Injuries and wounds stay."""
        for side, sheet in enumerate(self.sheets) if self.passes else ():
            if health.state(sheet) is not DEAD:
                damage = min(sheet.harm.damage, self.riders[side].damage_at_start)
                self.knights[side] = self.knights[side].evolve(sheet=sheet.harmed(damage=damage))

    def _title(self) -> Message:
        first, second = (knight.name for knight in self.knights)
        return msg(
            "{first} against {second}, pass {n}", first=first, second=second, n=self.passes + 1
        )

    def _catch_breath(self, side: int, context: Context) -> None:
        knight, sheet = self.knights[side], self.sheets[side]
        attempt = lances.breath(sheet)
        test = attempt.roll(knight.name, context.rolled_by(knight.side), "breath")
        degrees = attempt.verdict(test, BREATH_DIFFICULTY, context).degrees
        told = msg("{name} catches their breath", name=knight.name)
        self._report(side, health.healed(sheet, degrees), told, context, test)

    def _strike(self, side: int, blow: lances.Lance, context: Context) -> None:
        knight, foe = self.knights[side], self.knights[1 - side]
        test = blow.attempt.roll(knight.name, context.rolled_by(knight.side), "lance")
        verdict = blow.attempt.verdict(test, blow.passive.total, context)
        self._note(side, lance=test.roll, degrees=verdict.degrees)
        names = {"name": knight.name, "target": foe.name}
        if verdict.success:
            what = msg("{name} strikes {target}", **names)
        elif verdict.critical:
            what = msg("{name} misses {target}", **names)
        else:
            what = msg("{name} breaks a lance on the shield of {target}", **names)
        told = _judged(what, test, blow.passive.total, verdict.label)
        is_modified = any(each.value for each in blow.passive.modifiers[1:])
        self.events.append(
            Event(told, (test, blow.passive)[: 1 + is_modified], about=(knight.id, foe.id))
        )

    def _take(self, side: int, blow: lances.Lance, degrees: int, context: Context) -> None:
        knight, difficulty = self.knights[side], lances.SADDLE_DIFFICULTIES[degrees]
        test = blow.saddle.roll(knight.name, context.rolled_by(knight.side), "saddle")
        verdict = blow.saddle.verdict(test, difficulty, context)
        fell = not verdict.success
        what = msg("{name} keeps the saddle", name=knight.name)
        what = msg("{name} falls from the horse", name=knight.name) if fell else what
        told = _judged(what, test, difficulty, verdict.label)
        self.events.append(Event(told, (test,), about=(knight.id,)))
        damage, before = blow.damage(degrees, fell=fell), self.sheets[side].harm.damage
        sheet, amount = self.sheets[side].soaking(damage.total)
        self._note(side, saddle=test.roll, fell=fell, before=before, blow=amount)
        struck = health.with_damage(sheet, before + amount)
        self._report(side, struck, taking(knight, damage.total), context, blow.base, damage)

    def _watch(self, side: int, context: Context) -> None:
        """The rival's chance to see a foul. The GM rolls it, as asking would give it away."""
        cheat, rival = self.knights[side], self.knights[1 - side]
        attempt = ability_attempt(sheet_of(rival), "awareness", "notice", tags=(lances.JOUST,))
        test = attempt.roll(rival.name, context.rolled_by(NO_SIDE), "notice")
        passive = sheet_of(cheat).passive("deception", "cheat", lances.JOUST)
        verdict, names = attempt.verdict(test, passive, context), {"name": cheat.name}
        what = msg("The foul of {name} goes unseen", **names)
        if verdict.success:
            self._note(side, was_caught=True)
            what = msg("{name} is seen to cheat", **names)
        told = _judged(what, test, passive, verdict.label)
        self.events.append(Event(told, (test,), about=(rival.id, cheat.id), secret=True))

    def _can_absorb(self, side: int) -> bool:
        """Not once something else, such as typed damage, has changed what the pass left."""
        rider, sheet = self.riders[side], self.sheets[side]
        left = min(rider.before + rider.blow, sheet.value("health"))
        return rider.blow > 0 and sheet.harm.damage == left and health.state(sheet) is not DEAD

    def _note(self, side: int, **changes: object) -> None:
        self.riders[side] = self.riders[side].evolve(**changes)

    def _report(
        self, side: int, sheet: ChronicleSheet, told: Message, context: Context, *working: Working
    ) -> None:
        knight = self.knights[side]
        alone = Fight(Tracker(), {knight.id: knight})
        self.events += with_sheet(alone, knight.id, sheet, told, context.system, working).events
        self.knights[side] = knight.evolve(sheet=sheet)


def _judged(what: Message, test: Working, difficulty: int, result: Message) -> Message:
    return msg(
        "{what}: {total} against {difficulty} · {result}",
        what=what,
        total=test.total,
        difficulty=difficulty,
        result=result,
    )


def _room(sheet: ChronicleSheet, mark: str) -> int:
    """How many can be taken at once. One wound absorbs the whole pass."""
    room = health.room_for(sheet, mark)
    return min(room, 1) if mark == WOUNDS else room


def _unabsorbed(rider: Rider, sheet: ChronicleSheet, mark: str, count: int) -> int:
    return 0 if mark == WOUNDS else max(rider.blow - count * sheet.rank("endurance"), 0)
