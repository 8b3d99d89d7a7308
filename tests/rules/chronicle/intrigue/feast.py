"""The people of the rules' worked examples, in an intrigue."""

from gmscreen.rules.chronicle.intrigue import dispositions
from gmscreen.rules.combat.acting import perform
from gmscreen.text import render
from tests.rules.chronicle.people import GAME, person
from tests.rules.table import Table

INTRIGUE = GAME.for_scene("intrigue")


def alys(**changes):
    """Defence 10, Composure 9."""
    specialties = {"persuasion": {"charm": 2}, "deception": {"bluff": 1}}
    ranks = {"persuasion": 4, "deception": 3, "cunning": 3, "awareness": 3, "status": 4, "will": 3}
    return person(specialties=specialties, **ranks).evolve(**changes)


def borros(**changes):
    """Defence 8, Composure 9."""
    return person(persuasion=3, cunning=2, awareness=3, status=3, will=3).evolve(**changes)


class Feast(Table):
    """Alys is Amiable towards Borros, who feels Dislike for her. They speak in the order given."""

    def __init__(self, hers=None, his=None, others=(), kind="standard", start=True, seed=1):
        super().__init__(INTRIGUE, seed=seed)
        self.fight = self.fight.tracking(scene="intrigue", terms={"kind": kind})
        everyone = [
            ("Alys", hers or alys(), "party"),
            ("Borros", his or borros(), "enemy"),
            *others,
        ]
        for place, (name, sheet, side) in enumerate(everyone):
            self.add(name, sheet, side, initiative=30 - place)
        self.feel("Alys", "Borros", 3)
        self.feel("Borros", "Alys", 5)
        if start:
            self.start()

    def feel(self, holder, other, rating):
        self.fight = dispositions.set_to(self.fight, holder, other, rating).fight

    def feels(self, holder, other):
        return dispositions.rating(self[holder], self[other])

    def play(self, name, **part):
        self.fight = self.fight.replacing(self[name].evolve(part={**self[name].part, **part}))

    def roll(self, actor, action, target, total, **options):
        self.act(actor, action, target, totals={"attack": total}, **options)

    def defeat(self, technique, **options):
        """Borros has one point of Composure left, and Alys takes it."""
        self.damage("Borros", self.health("Borros") - 1)
        self.roll("Alys", "influence", "Borros", 40, technique=technique, **options)

    def new_exchange(self):
        number = self.round
        while self.round == number:
            self.next()

    @property
    def offered(self):
        return [render(label) for label, *_ in INTRIGUE.actions.follow_ups(self.fight)]

    def click(self, label):
        self.run(perform, INTRIGUE.actions.follow_ups(self.fight)[self.offered.index(label)][1])
