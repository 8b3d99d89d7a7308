"""A player character or an NPC in the library."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import PositiveInt

from gmscreen.rules.calendar.reckoning import Moment
from gmscreen.rules.combat import Combatant, Counter, Severity
from gmscreen.rules.combat.combatant import PublicName
from gmscreen.rules.links import Prose, Ref
from gmscreen.rules.mentions import plain
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS, AnySheet
from gmscreen.rules.values import Name, Value
from gmscreen.text import Bilingual, Gender, Text, fold, sort_key
from gmscreen.text.matching import spellings
from gmscreen.text.singulars import singular

if TYPE_CHECKING:
    from gmscreen.rules.npcs import Npc

_NOTES_SEARCHED = 500


class LedgerEntry(Value):
    """A change of experience: an award when positive, and a purchase when negative.

    In a game with levels, an award has the `night` that it counts towards, and their `level` then.
    """

    amount: int
    reason: Text
    night: str = ""
    level: int = 0


class Conduct(Value):
    """A warning or a reward for the player, kept until experience is next given out."""

    is_reward: bool
    reason: str = ""


class Character(Value):
    """Someone in the library. The players read their `public_name`, if they have one.

    `tier` and `role` are ids, or "". An NPC that stands for a group has the `count` of its copies,
    and `hit_points` for the first of them where each has its own. An NPC who `is_unique` keeps
    their wounds; it is None until the GM says, or gives them a house or a relation.
    """

    id: str
    name: Name
    sheet: AnySheet
    public_name: PublicName = ""
    is_player: bool = False
    is_unique: bool | None = None
    player: str = ""
    gender: Gender = "masculine"
    born: Moment | None = None
    tier: str = ""
    role: str = ""
    tags: tuple[str, ...] = ()
    quirk: str | Bilingual = ""
    motive: str | Bilingual = ""
    notes: Prose = ""
    public_notes: Prose = ""
    portrait: Annotated[str, Ref("portrait", "needed")] = ""
    count: PositiveInt = 1
    hit_points: tuple[PositiveInt, ...] = ()
    counters: tuple[Counter, ...] = ()
    ledger: tuple[LedgerEntry, ...] = ()
    conduct: tuple[Conduct, ...] = ()
    in_bin: bool = False

    @staticmethod
    def generated(character_id: str, npc: "Npc") -> "Character":
        parts = {name: part for name, part in npc if name != "person"}
        return Character(id=character_id, **parts)

    @staticmethod
    def copied(character_id: str, combatant: Combatant) -> "Character":
        shared = {name: getattr(combatant, name) for name in SHARED_WITH_COMBATANT}
        return Character(id=character_id, is_player=combatant.side == "party", **shared)

    @property
    def experience(self) -> int:
        """The experience that is left to spend."""
        return sum(entry.amount for entry in self.ledger)

    @property
    def keeps_wounds(self) -> bool:
        """Whether what befalls them at the table stays with them."""
        return self.is_player or bool(self.is_unique)

    @property
    def is_dead(self) -> bool:
        if not self.sheet.harm.is_bodily:
            return False
        return SYSTEMS[self.sheet.system].health.state(self.sheet).severity == Severity.DEAD

    @property
    def copies(self) -> int:
        return 1 if self.keeps_wounds else self.count

    @property
    def name_of_one(self) -> str:
        """One of the group "Orcs" is "Orc"."""
        return singular(self.name) if self.copies > 1 else self.name

    def hit_points_left(self, here: Iterable[Combatant]) -> Iterator[int]:
        """Those of `hit_points` that its copies `here` have not taken, in their order."""
        left = list(self.hit_points)
        maximums = [c.sheet.value("health") for c in here if c.character_id == self.id]
        for maximum in maximums:
            if maximum in left:
                left.remove(maximum)
        # A copy whose maximum the GM has changed still took one.
        return iter(left[max(len(maximums) + len(left) - len(self.hit_points), 0) :])

    def combatant(self, combatant_id: str, name: str, hit_points: int | None = None) -> Combatant:
        """A copy for the table, so that a fight never damages an NPC in the library.

        In a group whose members have their own `hit_points`, one with none follows its hit dice.
        A copy of a unique NPC has none of their wounds.
        """
        has_own = self.hit_points and not self.is_player
        is_double = self.is_unique and not self.is_player
        sheet = self.sheet.afresh() if is_double else self.sheet
        return Combatant(
            id=combatant_id,
            name=name,
            public_name=self.public_name,
            sheet=sheet.overridden("health", hit_points) if has_own else sheet,
            side="party" if self.is_player else "enemy",
            gender=self.gender,
            notes=self.notes,
            counters=self.counters,
            character_id=self.id,
        )

    def in_person(self, combatant_id: str, name: str) -> Combatant:
        """Someone who keeps their wounds, as they were left."""
        if self.is_player:
            return self.combatant(combatant_id, name)
        sheet = self.sheet
        if self.hit_points and "health" not in sheet.overrides:
            sheet = sheet.overridden("health", self.hit_points[0])
        return self.combatant(combatant_id, name).evolve(sheet=sheet, is_unique=True)

    def comes_in_person(self, count: int, here: Iterable[Combatant]) -> bool:
        """Whether this is a unique NPC who comes alone, and is not among those `here` yet."""
        is_wanted = bool(self.is_unique) and not self.is_player and count == 1
        return is_wanted and not any(c.is_unique and c.character_id == self.id for c in here)

    def summary(self) -> "Summary":
        from gmscreen.rules.npcs import roles  # kept off the start

        terms = [tier.label for tier in TIERS if tier.id == self.tier]
        terms += [form for role in roles() if role.id == self.role for form in role.name]
        notes = (plain(text)[:_NOTES_SEARCHED] for text in (self.notes, self.public_notes) if text)
        words = (self.name, self.public_name, self.player, *self.tags, *notes)
        search = " ".join([fold(" ".join(words)), *(s for term in terms for s in spellings(term))])
        return Summary(
            self.id,
            self.name,
            sort_key(self.name),
            search,
            self.sheet.system,
            self.tier,
            "\n".join(self.tags),
            self.is_player,
            self.in_bin,
            self.keeps_wounds,
            self.sheet.harm.is_bodily,
            self.is_dead,
        )


SHARED_WITH_COMBATANT = ("name", "public_name", "gender", "sheet", "counters", "notes")


class Summary(NamedTuple):
    """What lists search and sort by, so that they need not read every sheet."""

    id: str
    name: str
    sort_key: str
    search: str
    system: str
    tier: str
    tag_lines: str
    is_player: bool
    in_bin: bool
    keeps_wounds: bool
    is_hurt: bool
    is_dead: bool

    @property
    def key(self) -> str:
        return self.id

    @property
    def tags(self) -> list[str]:
        return self.tag_lines.splitlines()


class Portrait(Value):
    """A small PNG or JPEG in base 64. Its id is a digest, so copies of a character share it."""

    id: str
    image: str
