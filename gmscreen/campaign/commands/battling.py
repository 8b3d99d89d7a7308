"""The commands of a battle: `battle`, `order`, and `war` with its words."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from gmscreen.campaign.battles import battles, generals, heroes, play, settling
from gmscreen.campaign.characters import library
from gmscreen.campaign.commands import names
from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import houses
from gmscreen.model.records import BATTLE
from gmscreen.readers.unit_lists import read_unit_list
from gmscreen.rules.chronicle.battle import (
    aftermath,
    characters,
    ground,
    mustering,
    strikes,
    tables,
)
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.state import (
    GAME,
    MOST_ENGINES,
    MOST_SPACES,
    Battle,
    Role,
    Space,
    Work,
)
from gmscreen.rules.chronicle.sheet import INJURIES, WOUNDS
from gmscreen.rules.dice import TypedDice, read_faces
from gmscreen.rules.fields import choose, whole_number
from gmscreen.text import Message, Text, UserError, current_language, fold, msg, render, suggestion
from gmscreen.text.matching import spellings

T = TypeVar("T")
_LEAVE, _FORCE, _OFF = ("leave", "deja"), ("anyway", "igualmente"), ("off", "no")
_SETTINGS = {
    "advanced": ("advanced", "avanzadas"),
    "facing": ("facing", "encaramiento"),
    "formations": ("formations", "formaciones"),
    "has_map": ("map", "mapa"),
}
_FACINGS = {str(n): name for n, name in enumerate(tables.FACINGS)}


def _named(rows: Mapping[Any, Any]) -> dict[str, Text]:
    return {key: getattr(row, "name", row) for key, row in rows.items()}


class Line:
    """A command about the battle on the table. Each method takes what it reads off its `words`."""

    def __init__(self, table: Table, text: str) -> None:
        self.campaign: Campaign = table.campaign
        self.battle = battles.in_play(table.campaign)
        self.id = self.battle.id
        text, faces = amounts.split_faces(f" {text}")
        self.dice: Dice = TypedDice(read_faces(faces.split(maxsplit=1)[1])) if faces else table.dice
        self.words = text.split()

    def flag(self, *spelt: str) -> bool:
        found = next((word for word in self.words if fold(word) in spelt), None)
        if found:
            self.words.remove(found)
        return bool(found)

    def after(self, *spelt: str) -> list[str]:
        """All that follows a word, if it is there."""
        place = next((n for n, word in enumerate(self.words) if fold(word) in spelt), None)
        if place is None:
            return []
        self.words, (word, *rest) = self.words[:place], self.words[place:]
        if not rest:
            raise UserError(msg("Something is missing after “{word}”.", word=word))
        return rest

    def option(self, *spelt: str) -> str:
        """The one word that follows another."""
        first, *rest = self.after(*spelt) or [""]
        self.words += rest
        return first

    def maybe(self, rows: Mapping[Any, Any]) -> str | None:
        """The row that the next words name, in either language or by its id."""
        for length in range(min(len(self.words), 3), 0, -1):
            typed = fold(" ".join(self.words[:length])).rstrip(",")
            for key, name in _named(rows).items():
                if typed in spellings(name) or (typed == key and not key.isdecimal()):
                    self.words = self.words[length:]
                    return key
        return None

    def row(self, rows: Mapping[Any, Any]) -> str:
        if (found := self.maybe(rows)) is None:
            known = [render(name).lower() for name in _named(rows).values()]
            problem = msg("Follow it with one of: {words}.", words=tuple(known))
            raise UserError(suggestion(problem, " ".join(self.words[:1]), known))
        return found

    def spaces(self) -> list[Space]:
        found = [space for word in self.words if (space := ground.space_of(word))]
        self.words = [word for word in self.words if not ground.space_of(word)]
        return found

    def area(self) -> list[Space]:
        """One space, or the rectangle between two corners."""
        corners, field = self.spaces(), self.battle.field
        if len(corners) not in (1, 2):
            raise UserError(msg("Give a space, or two corners, as in: 3,4 6,8"))
        xs, ys = (sorted(each) for each in zip(*corners, strict=True))
        if xs[-1] >= field.width or ys[-1] >= field.height:
            raise UserError(msg("That space is not on the field."))
        return [(x, y) for y in range(ys[0], ys[-1] + 1) for x in range(xs[0], xs[-1] + 1)]

    def ids(self) -> list[str]:
        """Every unit, character and work that is named by its id."""
        battle = self.battle
        known = {
            each.id for kind in (battle.troops, battle.leaders, battle.field.works) for each in kind
        }
        found = [fold(word) for word in self.words if fold(word) in known]
        self.words = [word for word in self.words if fold(word) not in known]
        return found

    def unit(self) -> str:
        if not self.words or all(troop.id != self.words[0] for troop in self.battle.troops):
            raise UserError(msg("Name a unit by the number on its counter, which “show” lists."))
        return self.words.pop(0)

    def leader(self) -> str:
        return self._by_id_or_name(
            {each.id: each.name for each in self.battle.leaders},
            msg("That character is not in the battle."),
        )

    def side(self) -> str:
        return self._by_id_or_name(
            {each.id: each.name for each in self.battle.sides},
            msg("That side is not in the battle."),
        )

    def _by_id_or_name(self, known: dict[str, str], unknown: Message) -> str:
        if self.words and fold(self.words[0]) in known:
            return fold(self.words.pop(0))
        among = [_Member(*each) for each in known.items()]
        found, self.words = names.take(
            self.words, lambda typed: names.find(typed, among, unknown), lambda _: True
        )
        return found.id

    def rest(self) -> str:
        text, self.words = " ".join(self.words), []
        return text

    def last(self, read: T) -> T:
        """What was read, once it is sure that nothing is left over."""
        if self.words:
            raise UserError(msg("“{word}” is not understood here.", word=self.words[0]))
        return read

    def save(self, battle: Battle) -> Done:
        return battles.replace(self.campaign, self.last(battle))


class _Member(NamedTuple):
    id: str
    name: str


def battle(table: Table, text: str) -> Done:
    """Puts the battle of that name on the table, making it if there is none, or leaves it."""
    campaign = table.campaign
    if fold(text) in _LEAVE:
        return scenes.leave(campaign)
    if not text:
        raise UserError(msg("Give the battle's name, as in: battle The Ford"))
    if found := names.exactly_named(text, battles.prepared(campaign)):
        return scenes.put_on_table(campaign, (BATTLE, found[0].id))
    return battles.add(campaign, battles.planned(campaign, text), to_table=True)


def order(table: Table, text: str) -> Done:
    line = Line(table, text)
    force, trigger = line.flag(*_FORCE), " ".join(line.after("when", "cuando"))
    unit, kind = line.unit(), line.row(tables.ORDERS)
    given = Order(kind, unit, trigger=trigger, force=force, giver=fold(line.option("by", "por")))
    given = given._replace(
        shoots=line.flag("shoot", "dispara"), ignores_terrain=line.flag("destiny", "destino")
    )
    given = given._replace(
        engine=_engine(line.option("engine", "maquina")),
        at_engine=_engine(line.option("wreck", "destroza")),
    )
    for word in [
        each for each in line.words if re.fullmatch(r"[-+][0-9]{1,2}|[0-9](/[0-9])+", each)
    ]:
        line.words.remove(word)
        shares = tuple(map(int, word.split("/")))
        given = given._replace(shares=shares) if "/" in word else given._replace(modifier=int(word))
    (target, *others), spaces = line.ids() or [""], line.spaces()
    formation, facing = line.maybe(tables.FORMATIONS), line.maybe(_FACINGS)
    aspect = line.maybe(strikes.ASPECTS)
    given = given._replace(target=target, others=tuple(others), to=spaces[-1] if spaces else None)
    given = given._replace(
        formation=formation or "", facing=int(facing) if facing else None, aspect=aspect or "front"
    )
    return play.give(line.campaign, line.dice, line.id, line.last(given))


def _engine(number: str) -> int | None:
    return whole_number(number, msg("Siege engines"), 1, MOST_ENGINES) - 1 if number else None


def war(table: Table, text: str) -> Done:
    word, _, rest = text.partition(" ")
    run = next((run for words, run in WORDS.items() if fold(word) in map(fold, words)), None)
    if run is None:
        known = choices(table.campaign, "war")
        raise UserError(
            suggestion(msg("Follow it with one of: {words}.", words=tuple(known)), word, known)
        )
    return run(Line(table, rest))


def choices(campaign: Campaign, verb: str) -> list[str]:
    """What can follow one of these verbs."""
    place = current_language() == "es"
    if verb == "war":
        return [words[place] for words in WORDS]
    return (
        [*(each.name for each in battles.prepared(campaign)), _LEAVE[place]]
        if verb == "battle"
        else []
    )


def _house(line: Line) -> Done:
    banners, ally = line.flag("banners", "banderizas"), line.after("with", "con")
    typed, known, line.words = line.rest(), houses.houses(line.campaign), ally
    named = (h for h in known if typed and fold(h.name).endswith(f" {fold(typed)}"))
    house = next(named, None) or names.find(
        typed, known, msg("No house is called “{name}”.", name=typed)
    )
    side = line.side() if ally else ""
    return line.save(
        battles.with_house(line.campaign, line.battle, house.id, side, banners=banners)
    )


def _host(line: Line) -> Done:
    name, _, listed = line.rest().partition(":")
    read = read_unit_list(listed.replace(";", "\n"))
    if not read.units or read.unread:
        raise UserError(
            msg("Name the host and its units, as in: Outlaws: 3 green infantry; trained archers")
        )
    known = next(
        (each.id for each in line.battle.sides if fold(name) in (each.id, fold(each.name))), ""
    )
    return line.save(battles.with_host(line.battle, name, read.units, known))


def _leader(role: Role) -> Callable[[Line], Done]:
    def run(line: Line) -> Done:
        side, typed = line.side(), line.rest()
        if typed.isdecimal():
            sheet = mustering.plain_sheet(whole_number(typed, msg("Warfare"), 1, 10))
            name = render(
                msg(
                    "{name} ({detail})",
                    name=tables.ROLES[role],
                    detail=battles.side_of(line.battle, side).name[:200],
                )
            )
            return line.save(mustering.with_leader(line.battle, side, name, role, sheet))
        shelf = library.search(line.campaign, library.Filter(system=GAME))
        found = names.find(typed, shelf, msg("No CHFJR character is called “{name}”.", name=typed))
        return line.save(battles.with_character(line.campaign, line.battle, side, found.id, role))

    return run


def _remove(line: Line) -> Done:
    going, field = line.ids() or [line.side()], line.battle.field
    field = field.evolve(works=tuple(work for work in field.works if work.id not in going))
    return line.save(mustering.without(line.battle, *going).evolve(field=field))


def _defender(line: Line) -> Done:
    side, sides = line.side(), line.battle.sides
    return line.save(line.battle.evolve(sides=tuple(s.evolve(defends=s.id == side) for s in sides)))


def _set(line: Line) -> Done:
    battle = line.battle
    if size := re.fullmatch(r"([0-9]+)[x×]([0-9]+)", "".join(line.words).lower()):
        width, height = (whole_number(each, msg("Size"), 2, MOST_SPACES) for each in size.groups())
        line.rest()
        return line.save(battle.evolve(field=battle.field.evolve(width=width, height=height)))
    for setting, spelt in _SETTINGS.items():
        if line.flag(*spelt):
            return line.save(battle.evolve(**{setting: not line.flag(*_OFF)}))
    sky = line.row(tables.LIGHTS | tables.WEATHERS)
    return line.save(battle.evolve(**{"light" if sky in tables.LIGHTS else "weather": sky}))


def _paint(line: Line) -> Done:
    battle, field = line.battle, line.battle.field
    if line.flag("nothing", "nada"):
        return line.save(battle.evolve(field=ground.painted(field, line.area(), "")))
    kind = line.row(tables.LANDS | tables.FEATURES | tables.WORKS)
    if kind not in tables.WORKS:
        return line.save(battle.evolve(field=ground.painted(field, line.area(), kind)))
    taken = {work.id for work in field.works}
    key = next(f"w{n}" for n in range(1, len(taken) + 2) if f"w{n}" not in taken)
    work = Work(id=key, kind=kind, spaces=tuple(line.area() if battle.has_map else ()))
    return line.save(battle.evolve(field=field.evolve(works=(*field.works, work))))


def _equip(line: Line) -> Done:
    unit, items = line.unit(), []
    while line.words:
        items.append(line.row(tables.ENGINES | tables.GEAR))
    engines, gear = (
        [key for key in items if key in rows] for rows in (tables.ENGINES, tables.GEAR)
    )
    return line.save(battles.with_equipment(line.battle, unit, engines, gear))


def _place(line: Line) -> Done:
    force, spaces = line.flag(*_FORCE), line.spaces()
    who = line.ids() or [line.leader()]
    facing = line.last(line.maybe(_FACINGS))
    if len(spaces) != len(who):
        raise UserError(msg("Give a space for each, as in: 1 3,4 2 5,4"))
    placed = dict(zip(who, spaces, strict=True))
    return play.place(line.campaign, line.id, placed, int(facing) if facing else None, force=force)


def _adjust(line: Line) -> Done:
    unit, changes = line.unit(), dict[str, object]()
    for field, spelt in (("health", ("health", "salud")), ("marks", ("marks", "marcas"))):
        if number := line.option(*spelt):
            changes[field] = whole_number(number, spelt[current_language() == "es"], 0, 99)
    for is_hidden, spelt in ((True, ("hidden", "oculta")), (False, ("found", "descubierta"))):
        changes |= {"is_hidden": is_hidden} if line.flag(*spelt) else {}
    if works := [key for key in line.ids() if key.startswith("w")]:
        changes["work"] = works[-1]
    rows: dict[str, Mapping[Any, Any]] = {
        "state": tables.STATES,
        "formation": tables.FORMATIONS,
        "land": tables.LANDS,
        "feature": tables.FEATURES,
    }
    while found := next(({k: key} for k in rows if (key := line.maybe(rows[k]))), None):
        changes |= found
    return play.adjust(line.campaign, line.id, unit, **line.last(changes))


def _act(line: Line) -> Done:
    force, leader, kind = line.flag(*_FORCE), line.leader(), line.row(characters.DEEDS)
    deed = characters.Deed(kind, leader, "".join(line.ids()[:1]), next(iter(line.spaces()), None))
    return heroes.act(line.campaign, line.dice, line.id, line.last(deed._replace(force=force)))


def _hide(line: Line) -> Done:
    force = line.flag(*_FORCE)
    return play.hide(line.campaign, line.dice, line.id, line.last(line.unit()), force=force)


def _generate(line: Line) -> Done:
    is_siege, land = not line.flag("open", "campal"), line.battle.land
    if not houses.present(line.campaign, land):
        return generals.generate_field(line.campaign, line.last(line.id))
    domains, typed = generals.grounds(line.campaign, land), line.rest()
    domain = int(choose(typed, domains, msg("Domain"))) if typed else 0
    return generals.generate_field(line.campaign, line.id, land, domain, is_siege=is_siege)


def _fate(line: Line) -> Done:
    unit, is_lost = line.unit(), line.flag("lost", "perdida")
    levels = aftermath.LOST if is_lost else whole_number(line.rest(), msg("Training"), -3, 3)
    return settling.amend(line.campaign, line.dice, line.last(line.id), ruled={unit: levels})


def _award(field: str) -> Callable[[Line], Done]:
    def run(line: Line) -> Done:
        leader = line.leader()
        amount = {leader: whole_number(line.rest(), msg("Amount"), 0, 99)}
        return settling.amend(line.campaign, line.dice, line.id, **{field: amount})

    return run


def _conquer(line: Line) -> Done:
    is_kept, stands = not line.flag("abandon", "abandona"), not line.flag("raze", "arrasa")
    domains = settling.conquests(line.campaign, battles.fray_of(line.campaign, line.id))
    key = "" if line.flag("nothing", "nada") else choose(line.rest(), domains, msg("Domain"))
    taken = settling.conquest(key) | {"is_kept": is_kept, "stronghold_stands": stands}
    return settling.amend(line.campaign, line.dice, line.last(line.id), **taken)


WORDS: dict[tuple[str, str], Callable[[Line], Done]] = {
    ("next", "siguiente"): lambda it: play.advance(it.campaign, it.dice, it.last(it.id)),
    ("pass", "pasa"): lambda it: play.pass_turn(it.campaign, it.last(it.id)),
    ("follow", "sigue"): lambda it: play.follow(it.campaign, it.dice, it.last(it.id)),
    ("act", "acción"): _act,
    ("signal", "señal"): lambda it: play.signal(
        it.campaign, it.dice, it.id, it.unit(), "".join(it.last(it.ids())[:1])
    ),
    ("injury", "leve"): lambda it: play.absorb(it.campaign, it.id, it.last(it.leader()), INJURIES),
    ("wound", "grave"): lambda it: play.absorb(it.campaign, it.id, it.last(it.leader()), WOUNDS),
    ("unit", "unidad"): _adjust,
    ("near", "junto"): lambda it: play.set_near(
        it.campaign, it.id, it.unit(), tuple(it.last(it.ids()))
    ),
    ("house", "casa"): _house,
    ("host", "hueste"): _host,
    ("commander", "comandante"): _leader("commander"),
    ("sub", "lugarteniente"): _leader("sub_commander"),
    ("hero", "héroe"): _leader("hero"),
    ("remove", "quita"): _remove,
    ("defender", "defensor"): _defender,
    ("set", "ajusta"): _set,
    ("paint", "pinta"): _paint,
    ("equip", "equipa"): _equip,
    ("place", "coloca"): _place,
    ("hide", "oculta"): _hide,
    ("dig", "atrinchera"): lambda it: play.dig_in(it.campaign, it.id, it.last(it.unit())),
    ("envoy", "emisario"): lambda it: play.attack_envoy(
        it.campaign, it.dice, it.id, it.last(it.side())
    ),
    ("terms", "pacto"): lambda it: play.end(it.campaign, it.last(it.id), by_terms=True),
    ("end", "termina"): lambda it: play.end(
        it.campaign, it.id, it.last(it.side() if it.words else "")
    ),
    ("generate", "genera"): _generate,
    ("deploy", "despliega"): lambda it: generals.deploy(
        it.campaign, it.id, it.last(it.side() if it.words else "")
    ),
    ("auto", "auto"): lambda it: generals.accept(it.campaign, it.dice, it.last(it.id)),
    ("offstage", "resuelve"): lambda it: generals.play_off_stage(it.campaign, it.last(it.id)),
    ("survivors", "supervivientes"): lambda it: settling.roll(it.campaign, it.dice, it.last(it.id)),
    ("fate", "suerte"): _fate,
    ("glory", "gloria"): _award("glory"),
    ("ransom", "rescate"): _award("ransoms"),
    ("conquer", "conquista"): _conquer,
    ("settle", "aplica"): lambda it: settling.approve(it.campaign, it.dice, it.last(it.id)),
    ("restart", "reinicia"): lambda it: play.restart(it.campaign, it.last(it.id)),
}
VERBS = {"battle": battle, "war": war, "order": order}
