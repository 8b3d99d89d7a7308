import random
from contextlib import ExitStack
from itertools import combinations

import pytest

from gmscreen.campaign.battles import battles, play
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.families import milestones
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import annals
from gmscreen.campaign.journal import pages as journal
from gmscreen.campaign.relations import relations
from gmscreen.drawing.printouts.catalogue import PRINTOUTS
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.records import HOUSE
from gmscreen.model.relation import End, Relation
from gmscreen.model.relative import Office, Relative
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.board.dungeon import Dungeon, Figure, Remark
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses.estate import Episode, History, Holding
from gmscreen.rules.combat import Counter
from gmscreen.rules.npcs import roles
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError
from tests.drawing.printouts.making import Shop, house, npc, shield, unit
from tests.drawing.printouts.reading import picture, text_of

RYF = SYSTEMS["ryf"].sheets
HOODED = "A hooded man"


def fill_families(shop, chance, word):
    """Known lords and children, secret kin, true parents, and what a rival keeps to itself."""
    for key in ("ford", "vale"):
        head = Office(house=key, title="head")
        lord = Relative(id=key, house=key, name=f"Lord {key}", offices=(head,), notes=word())
        child = Relative(id=f"{key}1", house=key, name="Wil", parents=(key,), born=0)
        hidden = child.evolve(id=f"{key}2", name=word(), born=-chance.randint(1, 10**7))
        hidden = (
            hidden.evolve(is_secret=True)
            if chance.random() < 0.5
            else hidden.evolve(character="heir")
        )
        shop.keep(lord, child.evolve(true_parent=chance.choice(["", "ford", "vale"])), hidden)
        milestones.marry(shop.campaign, hidden.id, key)
        home = shop.campaign.get(HOUSE, key)
        held = [Holding(id=1, kind="hills"), Holding(id=2, kind="first_heir", name=hidden.name)]
        episode = Episode(event="victory")
        if key == "vale":
            held.append(Holding(id=3, kind=chance.choice(["mine", "maester"]), domain=1))
            held.append(Holding(id=4, kind=chance.choice(["tower", "hall"]), domain=1, months=9))
            episode = episode.evolve(shift={"power": chance.randint(1, 6)}, story=word())
            shop.keep(Relative(id="spy", house=key, name=word(), standing="household"))
            shop.keep(*annals.written(shop.campaign, home, word()).values())
        shop.keep(
            home.evolve(holdings=tuple(held), history=History(founding=2, episodes=(episode,)))
        )


def fill_a_battle(shop, chance, word):
    """The enemy's names and training differ, and so does a hidden unit."""
    training = chance.choice(["trained", "veteran", "elite"])
    hidden = Unit(id="", name=word(), types=(chance.choice(["scouts", "archers"]),))
    made = battles.planned(shop.campaign, "Ford").evolve(notes=word())
    made = battles.with_host(made, "Crows", [Unit(id="", name=word(), training=training), hidden])
    made = battles.with_host(made, "Lions", [Unit(id="", name="Our Pikes")])
    battles.add(shop.campaign, battles.with_side_changed(made, "b", is_players=True))
    play.place(shop.campaign, made.id, {"1": (0, 0), "2": (2, chance.randint(1, 5)), "3": (9, 0)})
    play.adjust(shop.campaign, made.id, "2", is_hidden=True)


def fill_with_secrets(shop, seed):
    """What the players know is the same for every seed, and all the rest differs."""
    chance = random.Random(seed)

    def word():
        return "".join(chance.choices("bcdfglmnprstaeiou", k=chance.randint(6, 14))).title()

    def linked():
        return f"{word()} [[character:heir@{word()}]] [[{word()}]]"

    def some(things):
        return [each for each in things if chance.random() < 0.5]

    def someone(key, **known):
        secrets = {name: word() for name in ("name", "notes", "quirk", "motive")}
        secrets |= {
            "sheet": RYF.quick({"physique": chance.randint(2, 9), "attack": chance.randint(5, 15)}),
            "tags": (word(),),
            "role": chance.choice(roles()).id,
            "counters": (Counter(name=word(), value=1),),
        }
        return npc(tier=chance.choice(["filler", "epic"]), id=key, **secrets | known)

    own = {"sheet": RYF.quick({"physique": 6}), "role": "", "counters": ()}
    shop.keep(
        someone("hero", name="Aldara", is_player=True, **own),
        someone("steward", name="Nuño"),
        someone("guard", name="Guard"),
        someone("captain", public_name="Guard"),
        someone("heir", public_name=HOODED),
        *(lurkers := [someone(f"lurker{n}") for n in range(chance.randint(1, 3))]),
        ours := shield("House Ford"),
        theirs := shield("House Vale", "Azure, a bend argent"),
    )
    family = {"ford": ["hero", "steward"], "vale": [each.id for each in some(lurkers)]}
    family[chance.choice(list(family))].append("heir")
    resources = {key: chance.randint(1, 70) for key in tables.resources()}
    members = [Member(character_id="guard", count=2), Member(character_id="captain")]
    for each in lurkers:
        members.insert(chance.randint(0, len(members)), Member(character_id=each.id, hidden=True))
    shop.keep(
        house(shield=ours.id, members=tuple(family["ford"]), resources={"power": 40}, notes=word()),
        journal.blank().evolve(
            id="tale", title=word(), text=word(), public="[[character:heir@X]] came"
        ),
        unit(name="Ford Guard", commander="heir", notes=linked()),
        house(
            id="vale",
            name="House Vale",
            shield=theirs.id,
            liege="ford",
            members=tuple(family["vale"]),
            resources=resources,
            notes=word(),
        ),
        *(unit(n, house="vale", name=word()) for n in range(seed % 3)),
        Encounter(id="toll", name=word(), members=tuple(members), notes=linked()),
        Dungeon(
            id="crypt",
            name=word(),
            rows=("..?" + "." * chance.randint(1, 9),),
            figures=(
                Figure(id="a", name="Aldara", at=(0, 0), side="party", character_id="hero"),
                Figure(id="b", name=word(), at=(3, 0), character_id=lurkers[0].id),
            ),
            remarks=(Remark(at=(1, 0), text=word()),),
            notes=linked(),
        ),
    )
    fill_families(shop, chance, word)
    knights = tuple(
        Entrant(
            id=f"knight{n}",
            name=word() if n else "Ser Ramiro",
            alias="The Heron" * bool(n),
            sheet=SYSTEMS["chronicle"].sheets.blank().with_rank("fighting", chance.randint(2, 6)),
            contests=("joust",),
        )
        for n in range(2)
    )
    draw = tuple(each.id for each in knights)
    fill_a_battle(shop, chance, word)
    shop.keep(Tourney(id="lists", name="The lists", entrants=knights, draw=draw, notes=linked()))
    sides = [End(character=key) for key in ("hero", "steward", "guard", "heir")]
    for one, other in some(combinations([*sides, End(house="ford"), End(house="vale")], 2)):
        first, second = (
            s.evolve(word=word(), disposition=chance.randint(1, 7)) for s in (one, other)
        )
        relations.save(shop.campaign, Relation(id=word(), first=first, second=second, note=word()))
    ambush = [f"add {word()} physique=4" for _ in range(seed % 3)]
    for line in (*ambush, f"add 2 Thug physique={chance.randint(3, 9)} defence={10 + seed}"):
        run_command(Table(shop.campaign), line)
    everyone = shop.campaign.fight.in_order()
    shop.keep(*(c.evolve(hidden=not c.name.startswith("Thug"), notes=word()) for c in everyone))


@pytest.fixture(scope="module")
def worlds(qapp, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv("GMSCREEN_HOME", str(tmp_path_factory.mktemp("home")))
        shops = []
        for seed in range(4):
            folder = tmp_path_factory.mktemp("world")
            campaign = stack.enter_context(Campaign(folder / "Saga.gmscreen", create=True, seed=1))
            shops.append(Shop(campaign, folder / "out.pdf"))
            fill_with_secrets(shops[-1], seed)
        yield shops


def as_printed(shop, *what, **setup):
    pages = shop.print(*what, **setup)
    return [(page.text, picture(shop.path, n, per_mm=1)) for n, page in enumerate(pages)]


@pytest.mark.parametrize(
    ("what", "layout", "keys"),
    [
        *((p.id, each.id, None) for p in PRINTOUTS.values() for each in p.layouts),
        ("rosters", None, ["vale"]),
        ("encounters", None, ["toll"]),
    ],
)
def test_changing_a_secret_changes_no_handout(worlds, what, layout, keys):
    first, *others = (as_printed(shop, what, layout, keys, handout=True) for shop in worlds)
    assert [each == first for each in others] == [True] * len(others)
    if what != "shields" and layout not in ("players", "orders", "field"):
        assert as_printed(worlds[0], what, layout, keys) != as_printed(
            worlds[1], what, layout, keys
        )


@pytest.mark.parametrize(
    ("what", "key"),
    [("rosters", "ford"), ("houses", "ford"), ("encounters", "toll"), ("board", "crypt")],
)
def test_the_gm_reads_the_links_in_notes_as_today_s_names(shop, what, key):
    notes = "Ask [[character:heir@Old name]] of [[the well]]"
    shop.keep(
        npc(id="heir", name="Lope"),
        house(),
        unit(notes=notes),
        Encounter(id="toll", name="Toll", members=(Member(character_id="heir"),), notes=notes),
        Dungeon(id="crypt", name="Crypt", rows=("..",), notes=notes),
    )
    assert "Ask Lope of the well" in text_of(shop.print(what, None, [key]))


def test_the_players_get_what_is_theirs_whole(worlds):
    text = text_of(worlds[0].print("houses", None, ["ford"], handout=True))
    for known in ("40 Power", "Ford Guard", "24 Hit points", "Nuño", f"{HOODED} goes with it"):
        assert known in text
    assert text.count("Nuño") == 1


def test_of_another_house_they_get_what_everyone_knows(shop):
    arms, spy = shield(), npc(name="Spy")
    values = {"motto": "Hold", "realm": "north", "resources": {"law": 37}, "members": (spy.id,)}
    shop.keep(arms, spy, house(shield=arms.id, **values), unit(name="Night Blades"))
    front = shop.print("houses", handout=True)[0].body
    assert front == "House Ford “Hold” Gules, a chief or. The North"
    assert "not common knowledge" in text_of(shop.print("rosters", handout=True))
    more = text_of(shop.print("houses", handout=True, reveal=True))
    assert [each in more for each in ("37 Law", "Night Blades", "Spy")] == [True] * 3


def test_namesakes_are_numbered_with_no_gap_and_share_a_card(worlds):
    text = text_of(worlds[1].print("encounters", None, ["toll"], handout=True))
    assert text.endswith("10 Aldara Guard 1 Guard 2 Guard 3 Character cards Guard")


@pytest.mark.parametrize("what", ["npcs", "encounters"])
def test_revealing_gives_the_numbers_and_still_no_notes_nor_true_name(shop, what):
    sheet = RYF.quick({"physique": 7})
    shop.keep(heir := npc(name="Prince", public_name=HOODED, notes="Exiled", sheet=sheet))
    shop.keep(Encounter(id="e", name="Plot", members=(Member(character_id=heir.id),)))
    text = text_of(
        shop.print(what, None, [heir.id if what == "npcs" else "e"], handout=True, reveal=True)
    )
    assert HOODED in text
    assert "28 Hit points" in text
    assert [word for word in ("Prince", "Exiled", "Plot", "Main") if word in text] == []


@pytest.mark.parametrize("field", ["public_name", "name"])
def test_a_name_given_at_the_table_covers_the_library_s_card_too(shop, field):
    shop.keep(npc(name="Prince"))
    run_command(Table(shop.campaign), "add Prince")
    shop.keep(*(each.evolve(**{field: HOODED}) for each in shop.campaign.fight.in_order()))
    assert text_of(shop.print("npcs", handout=True)) == HOODED
    assert "Prince" not in text_of(shop.print("encounters", handout=True))


@pytest.mark.parametrize("hidden", [True, False])
def test_whoever_lies_in_wait_is_printed_only_when_asked_for(shop, hidden):
    shop.keep(spy := npc(name="Spy"))
    shop.keep(Encounter(id="e", name="Toll", members=(Member(character_id=spy.id, hidden=hidden),)))
    with pytest.raises(UserError):
        shop.print("npcs", handout=True)
    assert text_of(shop.print("npcs", None, [spy.id], handout=True)) == "Spy"


def test_of_several_encounters_to_come_none_is_printed_unasked(shop):
    shop.keep(spy := npc(name="Spy"))
    for key in "ab":
        shop.keep(Encounter(id=key, name=key, members=(Member(character_id=spy.id),)))
    with pytest.raises(UserError, match="Tick"):
        shop.print("encounters", handout=True)


def test_a_figure_that_plays_with_a_namesakes_sheet_hides_and_masks_them(shop):
    shop.keep(zarek := npc(name="Zarek"))
    figure = Figure(id="z", name="Zarek", at=(0, 0), public_name=HOODED)
    shop.keep(Dungeon(id="d", name="Pit", rows=("..",), figures=(figure,)))
    with pytest.raises(UserError, match="Tick"):
        shop.print("npcs", handout=True)
    assert text_of(shop.print("npcs", None, [zarek.id], handout=True)) == HOODED


def test_a_mask_that_is_given_at_the_table_outlasts_the_fight(shop):
    shop.keep(prince := npc(name="Prince"))
    for line in ("add Prince", f"alias Prince as {HOODED}", "remove Prince"):
        run_command(Table(shop.campaign), line)
    assert text_of(shop.print("npcs", None, [prince.id], handout=True)) == HOODED


def test_once_someone_has_been_met_the_rest_of_the_library_is_left_out(shop):
    shop.keep(npc(name="Guard"), npc(name="Traitor"))
    run_command(Table(shop.campaign), "add Guard")
    assert text_of(shop.print("npcs", handout=True)) == "Guard"


def test_while_nobody_has_been_met_the_handout_has_only_the_party(shop):
    shop.keep(npc(name="Lich"), npc(name="Aldara", is_player=True))
    run_command(Table(shop.campaign), "add Rescuer physique=5 side=party")
    shop.keep(*(each.evolve(hidden=True) for each in shop.campaign.fight.in_order()))
    text = text_of(shop.print("npcs", handout=True))
    assert [name in text for name in ("Aldara", "Lich", "Rescuer")] == [True, False, False]
