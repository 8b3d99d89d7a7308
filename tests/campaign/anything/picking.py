"""Picks at random among whatever the window would offer the GM at this moment."""

import random

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, HOUSE, RELATIVE, new_id
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS

NAMES = ("Ana", "ANA", "Guard", "Guard 2", "Ñuño", '<b>Tom & "Jerry"</b> =1+1', "{n}", "ß" * 80)
TEXTS = (*NAMES, "", " ", "two\nlines", "x" * 300, "🐉\u2028\t")


class NotNowError(Exception):
    """The window would have nothing to offer."""


class Picker:
    def __init__(self, campaign, seed):
        self.campaign, self.chance = campaign, random.Random(seed)
        self.table = Table(campaign)
        self.number = self.chance.randint

    def one(self, options):
        options = list(options)
        if not options:
            raise NotNowError
        return self.chance.choice(options)

    def some(self, options):
        options = list(options)
        return list(dict.fromkeys(self.one(options) for _ in range(self.number(1, 3))))

    def either(self, *options):
        return self.one(options)

    def flag(self):
        return self.either(False, True)

    def name(self):
        return self.one(NAMES)

    def text(self):
        return self.one(TEXTS)

    def amount(self):
        return self.either(0, 1, 3, 7, 20, 9999)

    def system(self):
        """Mostly the fight's."""
        return self.either(self.campaign.system, self.campaign.system, *SYSTEMS.values())

    def value(self, field):
        match field.kind:
            case "number":
                return self.either(field.minimum, field.maximum, field.value, field.value)
            case "flag":
                return self.flag()
            case "choice":
                return self.one(field.choices).id
            case "combatant":
                return self.either("", self.fighter().id)
            case "dice":
                return self.either("1d6", "2d8+1")
        return self.name()

    def values(self, fields):
        return {field.id: field.checked(self.value(field)) for field in fields if self.flag()}

    def record(self, kind):
        return self.one(value for _, value in sorted(self.campaign.all(kind).items()))

    def npc(self):
        tier = self.one(TIERS).id
        (made,) = generate(self.system(), tier, "guard", 1, self.chance)
        return Character.generated(new_id(), made).evolve(is_player=self.number(0, 3) == 0)

    def character_ids(self):
        return self.some(sorted(summary.id for summary in library.shelved(self.campaign)))

    def character(self):
        return self.campaign.get(CHARACTER, self.character_ids()[0])

    def fighter(self):
        return self.one(self.campaign.fight.in_order())

    def fighter_ids(self):
        return self.some(self.campaign.fight.tracker.order)

    def actor(self):
        return self.either(*[self.campaign.fight.active or self.fighter()] * 3, self.fighter())

    def subject(self):
        """With its person and their game."""
        if self.flag():
            subject = sheets.subject_of(self.campaign, self.fighter())
        else:
            subject = sheets.Subject(CHARACTER, self.character().id)
        person = subject.person(self.campaign)
        return subject, person, sheets.system_of(person)

    def encounter(self):
        return self.one(encounters.prepared(self.campaign))

    def house(self):
        return self.one(houses.houses(self.campaign))

    def house_without_kin(self):
        peopled = {each.house for each in self.campaign.all(RELATIVE).values()}
        return min(self.campaign.all(HOUSE).keys() - peopled, default=self.house().id)

    def kin(self):
        return self.record(RELATIVE).id

    def unit(self):
        return self.one(armies.units_of(self.campaign, self.house().id))

    def dungeon(self):
        return self.one(dungeons.prepared(self.campaign))

    def square(self, dungeon, symbols="."):
        rows = enumerate(dungeon.rows)
        return self.one((x, y) for y, row in rows for x, s in enumerate(row) if s in symbols)

    def board(self):
        return self.one(filter(None, [self.campaign.board]))

    def delving(self):
        return Delving(self.table, force=self.flag())

    def token_id(self):
        tokens, active = self.board().tokens, self.campaign.fight.active
        return active.id if active and active.id in tokens and self.flag() else self.one(tokens)
