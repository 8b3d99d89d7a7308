from gmscreen.campaign.battles import battles, generals, play
from gmscreen.drawing.pages.paper import Paper
from gmscreen.rules.chronicle.army.unit import Unit
from tests.drawing.printouts.reading import text_of


def battle(shop, **settings):
    """The players' Lions face the Crows, whose scouts are hidden."""
    made = battles.planned(shop.campaign, "Ford").evolve(**settings)
    theirs = [Unit(id="", name="Elite Crows", training="elite"), Unit(id="", types=("scouts",))]
    made = battles.with_host(made, "Crows", theirs)
    made = battles.with_host(made, "Lions", [Unit(id="", name="Our Pikes")])
    made = battles.with_side_changed(made, "b", is_players=True)
    battles.add(shop.campaign, made)
    generals.deploy(shop.campaign, made.id)
    play.adjust(shop.campaign, made.id, "2", is_hidden=True)


def test_a_handout_has_no_hidden_unit_and_only_the_type_of_an_enemy(shop):
    battle(shop)
    for layout in ("armies", "counters", "plan"):
        whole, handed = (text_of(shop.print("battles", layout, handout=h)) for h in (False, True))
        assert all(word in whole for word in ("Our Pikes", "Elite Crows", "Scouts"))
        assert "Our Pikes" in handed
        assert not any(word in handed for word in ("Elite", "Scouts", "Commander of Crows"))


def test_all_the_orders_fit_one_page_in_spanish_on_either_paper(shop):
    battle(shop, advanced=True, facing=True, formations=True)
    for paper in (Paper("a4"), Paper("letter", True)):
        (page,) = shop.print("battles", "orders", paper=paper, language="es")
        assert all(word in page.body for word in ("Atacar", "Arrollar +3", "Cuña +3"))


def test_each_side_has_its_own_leaders_and_units(shop):
    battle(shop)
    text = text_of(shop.print("battles", "armies"))
    words = "Commander of Crows", "Elite Crows", "Commander of Lions", "Our Pikes"
    assert sorted(words, key=text.index) == list(words)
