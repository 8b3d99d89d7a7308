"""Nothing that is out of the heroes' sight, unplaced or not yet met changes the players' view."""

import contextlib
import random
import re
from collections import Counter
from itertools import permutations

import pytest

from gmscreen.campaign.characters import destiny, library, sheets
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.journal import linking, pages
from gmscreen.campaign.players.building import players_view
from gmscreen.campaign.players.naming import set_public_name
from gmscreen.campaign.players.stage import Exhibit, Stage
from gmscreen.campaign.relations import relations
from gmscreen.drawing.printouts.boards import players_board
from gmscreen.drawing.printouts.handouts import Handouts
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, COMBATANT, HOUSE, PAGE, RELATION
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.rules.board.planning import Moves
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Request
from gmscreen.text import UserError, msg
from tests.campaign.players.test_players import Audience
from tests.rules.board.geometry import floor_of, visible_from


def cave(chance):
    """Winding tunnels, with doors and secrets in them, two heroes and some guards."""
    at, dug = (9, 6), {}
    while len(dug) < 70:
        dx, dy = chance.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        for _ in range(chance.randint(2, 5)):
            at = min(max(at[0] + dx, 1), 18), min(max(at[1] + dy, 1), 11)
            dug[at] = chance.choices(".+/?^$", (30, 2, 1, 0.3, 1, 1))[0]
    rows = tuple("".join(dug.get((x, y), "#") for x in range(20)) for y in range(13))
    floor = [square for square, symbol in dug.items() if symbol == "."]
    heroes = [Figure(id=n, name=n, at=s, side="party") for n, s in zip("AB", floor, strict=False)]
    guards = [Figure(id=str(s), name="Guard", at=s) for s in chance.sample(floor[8:], 6)]
    return Dungeon(id="cave", name="Cave", rows=rows, figures=(*heroes, *guards))


class Secrets:
    """Things that the GM may do where no hero can see. What they see is found by geometry."""

    def __init__(self, game, chance):
        self.game, self.pick = game, chance.choice
        self.board = board = game.campaign.board
        xs, ys = range(board.dungeon.width), range(board.dungeon.height)
        rows = ["".join(board.at((x, y)) for x in xs) for y in ys]
        everyone = list(board.fight.in_order())
        heroes = (c.token.at for c in everyone if c.side == "party")
        seen = set().union(*(visible_from(rows, square) for square in heroes))
        # A wall is seen as soon as any part of it is, so there the heroes' own map is asked too.
        near = {(x + dx, y + dy) for x, y in seen for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        far = ((x, y) for x in range(-2, 22) for y in range(-2, 15) if (x, y) not in near)
        self.dark = [
            s
            for s in far
            if not any(
                n in board.sight
                for n in edits.rectangle((s[0] - 1, s[1] - 1), (s[0] + 1, s[1] + 1))
            )
        ]
        self.dark_floor = [square for square in floor_of(rows) if square not in seen]
        enemies = (c for c in everyone if c.side == "enemy")
        self.unseen = [c for c in enemies if not c.token or c.token.at not in seen]
        self.seen = seen

    def redraw(self):
        edited = edits.paint(self.board.dungeon, [self.pick(self.dark)], self.pick("#.+/?^$"))
        dungeons.save(self.game.campaign, edited)

    def add_a_figure(self):
        figure = Figure(id="new", name="Guard", at=self.pick(self.dark_floor))
        dungeons.save(
            self.game.campaign, edits.Edited(edits.with_figure(self.board.dungeon, figure))
        )

    def add_unplaced(self):
        self.game.do("add 1d2 Guard hd=1")

    def bring_in(self):
        Delving(self.game.table).bring_in(self.pick(list(self.board.waiting)))

    def swing_a_door(self):
        doors = [square for square in self.dark if self.board.at(square) in "+/?"]
        Delving(self.game.table).swing_door(self.pick(doors))

    def move(self):
        Delving(self.game.table).place(self.pick(self.unseen).id, self.pick(self.dark_floor))

    def wound(self):
        self.game.table.damage([self.pick(self.unseen).id], self.pick((1, 99)))

    def wound_with_dice(self):
        self.game.do(f"damage {self.pick(self.unseen).name} 1d4")

    def bolster(self):
        self.game.do(f"temp {self.pick(self.unseen).name} 1d8")

    def remind(self):
        self.game.do(f"remind 1 min: {self.pick(self.unseen).name} wakes")

    def put_to_sleep(self):
        self.game.table.impose([self.pick(self.unseen).id], "asleep")

    def rename(self):
        self.game.table.rename(self.pick(self.unseen).id, "Captain")

    def disguise(self):
        set_public_name(self.game.campaign, Subject(COMBATANT, self.pick(self.unseen).id), "Monk")

    def relate(self):
        one, other = self.pick(list(permutations(self.game.campaign.summaries(), 2)))
        relation = relations.blank((CHARACTER, one), (CHARACTER, other)).evolve(note="A secret")
        relations.set_word(self.game.campaign, relation, self.pick(("liege", "spy")))
        relations.set_disposition(self.game.campaign, (CHARACTER, other), (CHARACTER, one), 7)

    def roll(self):
        self.game.table.act(Request(self.pick(self.unseen).id, "save", force=True))


DEEDS = [deed for name, deed in vars(Secrets).items() if not name.startswith("_")]


def play_on(game, chance):
    board = game.campaign.board
    mover = board.fight.active or game[chance.choice("AB")]
    if mover.side == "enemy":
        Delving(game.table).play_enemies(all_in_a_row=False)
        return
    goals = [*Moves(board, mover.id).reach, mover.token.at]
    Delving(game.table, force=True).go(Moves(board, mover.id).plan(chance.choice(goals)))
    if board.fight.started:
        game.do(chance.choice(("next", "next", "end")))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_done_out_of_sight_changes_the_window_or_the_printed_map(game, seed):
    chance, done = random.Random(seed), Counter()
    dungeons.add(game.campaign, dungeon := cave(chance))
    entering.enter(game.table, dungeon)
    library.keep_combatants(game.campaign, game.campaign.fight.tracker.order)
    audience = Audience(game, "all")
    for name in "AB":
        game.table.set_health(game[name].id, 900, 900)

    def shown():
        played = game.campaign.board.dungeon
        return audience.view, players_board(game.campaign, played, whole_floor=False)

    for _ in range(14):
        play_on(game, chance)
        secrets, before = Secrets(game, chance), shown()
        tokens = [c.token for c in game.campaign.fight.in_order()]
        assert len(before[0].board.pieces) == sum(token.at in secrets.seen for token in tokens)
        for deed in chance.sample(DEEDS, 6):
            step = game.campaign.history(1)[-1].id
            with contextlib.suppress(IndexError, UserError):
                deed(secrets)
                done[deed] += 1
            assert shown() == before, deed.__name__
            game.campaign.jump_to(step)
    assert len(done) > len(DEEDS) / 2


@pytest.mark.parametrize("seed", range(3))
def test_no_secret_reaches_the_players_through_a_public_part_or_its_links(game, seed):
    """Whatever is secret has “Zz” in it, and the public parts link to all of it."""
    chance, campaign = random.Random(seed), game.campaign
    masked = CHARACTER, game.shelve("Zz prince", public_name="Beggar", notes="Zz").id
    spy = CHARACTER, game.shelve("Zz spy", public_name="Monk", motive="Zz").id
    hero = CHARACTER, game.shelve("Aldonza", is_player=True, notes="Zz").id
    house, page, jotted = (HOUSE, "h"), (PAGE, "p"), (PAGE, "j")
    made = {
        house: House(id="h", name="Vado", notes="Zz", members=(masked[1], hero[1])),
        page: pages.blank().evolve(
            id="p", title="Zz plot", folder="Zz", tags=("Zz",), text="Zz", front_matter="Zz: Zz"
        ),
        jotted: pages.blank().evolve(id="j", text="Zz is the traitor"),
        (PAGE, "k"): pages.blank().evolve(id="k", title="The keep", text="Zz"),
        # A page about someone, as a vault has, is called by their true name.
        (PAGE, "n"): pages.blank().evolve(id="n", title="Zz prince", aliases=("Zz heir",)),
    }
    campaign.commit(msg("Edit"), made)
    links = [linking.link_to(campaign, key) for key in (masked, spy, house, jotted, (PAGE, "k"))]
    links += ["[[zz PRINCE#Zz]]", "[[note:p@Zz plot|a tale]]", "%% Zz %%", "[[Zz pri\n"]
    links += ["[[note:n@Zz prince]]", "[[Zz heir]]", "[[Zz/Zz prince]]", "[[Zz/The well]]"]
    links += ["![[Zz plot]]", "![[The keep]]", "![[gone.png|Zz]]", "![Zz](Zz.png)", "<!-- Zz -->"]
    links += ["\n[//]: # (Zz)\n"]
    shapes = (
        "{}",
        "**{}**",
        "# {}\n",
        "\n- {}\n",
        "\n\n| a |\n|-|\n| {} |\n\n",
        "![[picture:1@Zz]] {}",
    )

    def write():
        key = chance.choice((masked, hero, house, page))
        said = [chance.choice(shapes).format(link) for link in chance.sample(links, 12)]
        text = " ".join(["Hear ye.", *said, f"`{links[1]}`"])
        field = "public" if key == page else "public_notes"
        campaign.commit(msg("Edit"), {key: campaign.get(*key).evolve(**{field: text})})

    def relate():
        one, other = chance.sample((masked, house, hero), 2)
        relation = relations.blank(one, other).evolve(note="Zz")
        relations.set_word(campaign, relation, "Zz lover")

    deeds = (
        *[write] * 4,
        *[relate] * 2,
        lambda: recycle_bin.discard(campaign, [masked]) if chance.random() < 0.3 else None,
        lambda: pages.edit(campaign, campaign.get(PAGE, "k"), title="Zz lair"),
        lambda: (j := campaign.get(*jotted)) and pages.edit(campaign, j, title="Zz"),
        lambda: pages.write(campaign, campaign.get(*page), f"Zz {links[0]}"),
        lambda: campaign.get(*spy) and sheets.rename(campaign, Subject(*spy), "Zz killer"),
        lambda: campaign.get(*spy) and recycle_bin.erase(campaign, [spy]),
        lambda: campaign.get(*jotted) and recycle_bin.erase(campaign, [jotted]),
    )
    seen = ""
    for _ in range(20):
        chance.choice(deeds)()
        keys = [key for _, key in (masked, hero, house, page, jotted)]
        views = [players_view(campaign, Stage(exhibit=Exhibit("text", key))) for key in keys]
        handouts = Handouts(campaign, keys, reveal=chance.random() < 0.5)
        seen += repr([views, *handouts.pages(), *handouts.people(), *handouts.packs()])
        assert not re.findall(r"(?i)zz.{0,60}", seen)
    assert all(word in seen for word in ("Hear ye", "Beggar", "a tale", "The keep", "The well"))
    assert campaign.all(RELATION)


@pytest.mark.parametrize("scene", ["fight", "intrigue"])
def test_no_destiny_of_someone_hidden_nor_any_npc_s_points_reach_the_players(game, scene):
    gifted = ChronicleSheet(destiny_points=3, glory=1, qualities=("Lucky", "Pious", "Anointed"))
    for name in ("Alys", "Guard", "Zz spy"):
        who = Character(id=name, name=name, sheet=gifted, is_player=name == "Alys")
        game.table.add_characters([(who, 1)])
    game.do(scene, "hide Zz spy", "initiative Alys 9", "initiative Guard 5", "start")
    audience, campaign = Audience(game, "all"), game.campaign
    spy, guard = ((COMBATANT, game[name].id) for name in ("Zz spy", "Guard"))
    before, action = audience.view, "test" if scene == "fight" else "withdraw"
    game.table.act(Request(spy[1], action, force=True))
    step, tried = campaign.history(1)[-1].id, set()
    for who in (spy, guard):
        for use in destiny.uses(campaign, who):
            if who == spy or use.id in ("detail", "twist"):
                use.run(campaign, None)
                tried.add(use.id)
                assert audience.view == before, use.id
                campaign.jump_to(step)
    assert {"bonus", "five", "glory", "lucky", "pious", "anointed", "detail"} <= tried
    game.table.act(Request(game["Alys"].id, action, force=True))
    game.do("destiny Zz spy hinder")
    assert audience.rolls
    assert "Zz" not in repr(audience.view)
