"""The marks of the log, read as game nights and their scenes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.kind import KINDS, Kind
from gmscreen.model.log import LogEntry, Logged
from gmscreen.model.records import ENCOUNTER
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.events import Mark


@dataclass
class Scene:
    """An encounter, a stay in a dungeon, or whatever else came to the table on one day.

    `encounter` may also be a tourney or a battle: its mark says which kind of record it is.
    `met` and `fallen` are by combatant. `is_over` once its fight ends or its dungeon is left.
    """

    moment: int
    encounter: Mark | None = None
    place: Mark | None = None
    has_fight: bool = False
    is_intrigue: bool = False
    is_over: bool = False
    met: dict[str, Mark] = field(default_factory=dict)
    fallen: dict[str, Mark] = field(default_factory=dict)
    found: list[Mark] = field(default_factory=list)
    outcomes: list[Mark] = field(default_factory=list)
    won: list[Mark] = field(default_factory=list)

    @property
    def kind(self) -> Kind[Any]:
        """The kind of record that its `encounter` is."""
        return KINDS.get(self.encounter.what if self.encounter else "", ENCOUNTER)

    @property
    def is_empty(self) -> bool:
        has_news = self.has_fight or self.met or self.fallen or self.found
        return not (self.encounter or self.place or has_news)


@dataclass
class Night:
    """A game night. One that nobody began has all that was played since the last one ended.

    `page` is the id of its recap, and `party` holds those who took part, by character.
    """

    number: int
    began: LogEntry | None = None
    ended: LogEntry | None = None
    page: str = ""
    scenes: list[Scene] = field(default_factory=list)
    party: dict[str, Mark] = field(default_factory=dict)

    @property
    def played(self) -> list[Scene]:
        return [scene for scene in self.scenes if not scene.is_empty]

    def first_moment(self, otherwise: int) -> int:
        if self.began:
            return self.began.moment
        return min((scene.moment for scene in self.played), default=otherwise)


# The nights of each open campaign, after the entries that they were read from.
_KNOWN: WeakKeyDictionary[Campaign, tuple[object, list[Night]]] = WeakKeyDictionary()


def nights(campaign: Campaign) -> list[Night]:
    """Every night that has ended and, last, the one to end next. They must not be changed."""
    marked, known = campaign.marked(), _KNOWN.get(campaign)
    if known is None or known[0] is not marked:
        known = _KNOWN[campaign] = marked, read(e for e in marked.values() if not e.undone)
    return known[1]


def read(log: Iterable[Logged]) -> list[Night]:
    reader = _Reader()
    # By the real time, as an import adds entries that may be older than the campaign's own.
    for logged in sorted(log, key=_real_order):
        for mark in logged.entry.event.marks:
            reader.read(mark, logged.entry)
    return reader.nights


def _real_order(logged: Logged) -> tuple[float, int]:
    return logged.entry.time.timestamp(), logged.number


class _Reader:
    def __init__(self) -> None:
        self.nights = [Night(1)]
        # The latest scene, which may be an earlier night's, and the dungeon that the party is in.
        self._scene: Scene | None = None
        self._dungeon: Mark | None = None
        # Who has fallen in the present fight, in case it is reset.
        self._lost: list[tuple[Scene, str]] = []

    def read(self, mark: Mark, entry: LogEntry) -> None:
        night = self.nights[-1]
        if mark.what == "night_began":
            self.nights[-1] = Night(night.number, began=entry)
        elif mark.what == "night_ended":
            night.ended, night.page = entry, mark.id
            self.nights.append(Night(night.number + 1))
        elif mark.what == "outcome":
            self._present(entry.moment).outcomes.append(mark)
        elif mark.what in ("tourney", "battle"):
            self._resume(mark, entry.moment)
        elif mark.what == "won":
            self._present(entry.moment).won.append(mark)
        elif mark.who:
            self._read_of_someone(mark, entry.moment)
        else:
            self._read_of_the_scene(mark, entry.moment)

    def _read_of_the_scene(self, mark: Mark, moment: int) -> None:
        match mark.what:
            case "encounter":
                self._open(Scene(moment, encounter=mark, place=self._dungeon))
                self._lost = []
            case "entered":
                self._dungeon = mark
                self._open(Scene(moment, place=mark))
            case "backdrop":
                self._present(moment).place = mark
            case "left":
                self._dungeon = None
                if self._scene and self._scene.encounter and not self._scene.met:
                    self._scene.place = None  # the encounter is what took the party out of it
                elif self._scene and self._scene.place and self._scene.place.what == "entered":
                    self._scene.is_over = True
            case "fight":
                scene = self._present(moment)
                scene.has_fight, scene.is_intrigue = True, mark.id == "intrigue"
                self._lost = []
            case "over" if self._scene and (self._scene.encounter or not self._dungeon):
                self._scene.is_over = True
            case "reset":
                for scene, who in self._lost:
                    scene.fallen.pop(who, None)
            case "found":
                self._present(moment).found.append(mark)

    def _read_of_someone(self, mark: Mark, moment: int) -> None:
        night = self.nights[-1]
        if mark.what == "joined":
            night.party[mark.id or mark.who] = mark
        if mark.what in ("joined", "unmet") and self._scene:
            known = self._scene.met.get(mark.who)
            if known and (mark.what == "unmet" or not known.id):
                del self._scene.met[mark.who]
        elif mark.what == "met":
            self._present(moment).met[mark.who] = mark
        elif mark.what == "rose":
            for scene in night.scenes:
                for who, fallen in list(scene.fallen.items()):
                    if who == mark.who or (mark.who == mark.id == fallen.id):
                        scene.fallen[who] = fallen._replace(what="fell")
        elif mark.what in ("fell", "died"):
            last = night.scenes[-1] if night.scenes else None
            lay_there = last and mark.who in last.fallen and last.moment // DAY == moment // DAY
            scene = last if last and lay_there else self._present(moment)
            scene.fallen[mark.who] = mark
            self._lost.append((scene, mark.who))

    def _resume(self, mark: Mark, moment: int) -> None:
        """Goes back to that record's scene of the day, whatever has been played in between."""
        today = (s for s in self.nights[-1].scenes if s.moment // DAY == moment // DAY)
        scene = next((s for s in today if s.encounter and s.encounter.id == mark.id), None)
        self._scene = scene or self._open(Scene(moment, encounter=mark))
        self._scene.is_over = False

    def _present(self, moment: int) -> Scene:
        """The scene that is being played. One that an earlier night left on the table goes on."""
        scene, scenes = self._scene, self.nights[-1].scenes
        if scene is None or scene.is_over:
            return self._open(Scene(moment, place=self._dungeon))
        if scene.moment // DAY != moment // DAY:
            waiting = scene.encounter if not scene.has_fight else None
            return self._open(Scene(moment, waiting, self._dungeon))
        if not scenes or scenes[-1] is not scene:
            met = {} if self._dungeon else dict(scene.met)
            return self._open(
                replace(scene, moment=moment, met=met, fallen={}, found=[], won=[], outcomes=[])
            )
        return scene

    def _open(self, scene: Scene) -> Scene:
        self._scene = scene
        self.nights[-1].scenes.append(scene)
        return scene
