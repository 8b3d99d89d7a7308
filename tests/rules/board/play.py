"""A board drawn as a small text map. Capitals are heroes, and each figure's id is its letter."""

import random
from textwrap import dedent

from gmscreen.rules.board import doors, enemies, joining, revealing, searching, striking, walking
from gmscreen.rules.board.delve import Delve
from gmscreen.rules.board.dungeon import Dungeon, Figure, Remark
from gmscreen.rules.board.findings import own_table
from gmscreen.rules.board.outlining import sheet_for, token_for
from gmscreen.rules.board.planning import Moves
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.combat import Combatant, Context, Fight, Tracker, Turn, acting, rounds
from gmscreen.rules.combat.health import hit
from gmscreen.rules.dice import RandomDice, TypedDice
from gmscreen.rules.marca.settings import AVERAGE_HIT_POINTS
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render

MARCA = SYSTEMS["marca"]


def drawn(picture, notes=(), **traits):
    rows = dedent(picture).split()
    figures = [
        Figure(
            id=letter,
            name=letter,
            at=(x, y),
            side="party" if letter.isupper() else "enemy",
            **traits.get(letter, {}),
        )
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter.isalpha()
    ]
    return Dungeon(
        id="map",
        name="Map",
        rows=tuple("".join("." if c.isalpha() else c for c in row) for row in rows),
        figures=tuple(figures),
        remarks=tuple(Remark(at=at, text=text) for at, text in dict(notes).items()),
    )


class Play:
    """With enemies in sight the fight has started, and it is the turn of A."""

    def __init__(self, picture, sheets=(), notes=(), **traits):
        self.sheets, self.chance = dict(sheets), random.Random(1)
        dungeon = drawn(picture, notes, **traits)
        heroes = [figure for figure in dungeon.figures if figure.side == "party"]
        party = {c.id: c for c in self.recruit(heroes, None)}
        fight = Fight(Tracker(system="marca", order=tuple(party)), party)
        self.board = Board(dungeon, Delve(id="map", arrived=tuple(party)), fight, MARCA)
        self.run(revealing.look_around)
        if self.fight.started:
            self.turn_of("A")

    def recruit(self, figures, _board):
        recruits = []
        for figure in figures:
            sheet = self.sheets.get(figure.id) or sheet_for(figure, MARCA)
            recruit = Combatant(id=figure.id, name=figure.name, side=figure.side, sheet=sheet)
            recruit = recruit.evolve(is_neutral=figure.is_neutral)
            recruits.append(recruit.evolve(token=token_for(figure, recruit, MARCA)))
        return recruits

    def run(self, rule, faces=None):
        """Typed faces must be exactly those that the rules call for."""
        typed = TypedDice(faces or ())
        dice = RandomDice(self.chance) if faces is None else typed
        context = Context(MARCA, dice, frozenset({AVERAGE_HIT_POINTS}), self.chance)
        means = Means(
            {"party": context, "enemy": context},
            self.recruit,
            lambda sought: own_table(MARCA.board, sought),
        )
        board = self.board
        self.board = rule(Board(board.dungeon, board.delve, board.fight, MARCA), means)
        typed.finish()

    def with_everyone(self):
        """Those who are out of sight join the fight too."""
        self.run(lambda b, m: joining.arrive(b, list(b.waiting.values()), m)[0])
        if not self.fight.started:
            self.start()
        return self

    def chart(self):
        """The players' map, as large as the dungeon."""
        xs, ys = range(self.board.dungeon.width), range(self.board.dungeon.height)
        return [row.rstrip() for row in self.board.delve.chart.cut_to(xs, ys)]

    def turn_of(self, key):
        self.board = self.board.fighting(
            self.fight.tracking(active=Turn(key), spent=(), move=None, over=())
        )

    def start(self):
        self.run(lambda b, m: b.after(rounds.start(b.fight, m.contexts["party"])))
        self.turn_of("A")

    def next(self):
        self.run(lambda b, m: b.after(rounds.next_turn(b.fight, m.contexts["party"])))
        return self.fight.active.id

    def moves(self, key="A", quietly=False):
        return Moves(self.board, key, quietly=quietly)

    def go(self, goal, key="A", faces=None, quietly=False, force=False):
        self.follow(self.moves(key, quietly).plan(goal), faces, force)

    def follow(self, plan, faces=None, force=False):
        self.run(lambda board, means: walking.go(board, plan, means, force=force), faces)

    def refusal(self, goal, key="A"):
        rule = self.moves(key).plan(goal).rule
        return rule and render(rule, "en")

    def provoked(self, goal, key="A"):
        return [enemy for enemy, _ in self.moves(key).plan(goal).route.provoked]

    def close(self, door, key="A"):
        self.run(lambda board, _: doors.close(board, key, door))

    def attack(self, target, key="A", faces=(1,)):
        request, rule = striking.attack_on(self.board, key, target)
        assert rule is None

        def strike(board, means):
            board = striking.squared_up(board, request)
            return board.after(acting.perform(board.fight, request, means.contexts["party"]))

        self.run(strike, faces)

    def slay(self, key):
        self.run(lambda b, m: b.after(hit(b.fight, key, 999, m.contexts["party"])))

    def search(self, key, sought, faces=(6,), force=False):
        self.run(lambda b, m: searching.search(b, key, sought, m, force=force), faces)

    def proposal(self, key, faces=()):
        self.turn_of(key)
        return enemies.propose(self.board, key, TypedDice(faces))

    def at(self, key):
        return self.board.token(key).at

    def health(self, key):
        return self.fight.combatants[key].sheet.hit_points

    @property
    def fight(self):
        return self.board.fight

    @property
    def report(self):
        return "\n".join(line for event in self.board.events for line in event.lines("en"))

    @property
    def public(self):
        return [event.lines("en") for event in self.board.events if not event.secret]
