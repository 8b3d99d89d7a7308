"""The History page: a house's creation, one step after another, in a table of what each did."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.houses import houses
from gmscreen.campaign.stewardship import founding
from gmscreen.model.house import House
from gmscreen.rules.chronicle.army.tables import realms, resources
from gmscreen.rules.chronicle.houses import bands, creation
from gmscreen.rules.chronicle.houses.estate import Episode, History, PlayerDie
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, labelled, msg, pmsg, render, signed, tr
from gmscreen.text.messages import Parameter
from gmscreen.ui.look import icons
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.house.page import HousePart, resource_choices
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import Chooser, LineEdit, NumberBox, focus
from gmscreen.ui.widgets.layouts import Flow, Item, boxed, column, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, describe, icon_button, label, set_role

_TITLE, _CELL, _LIMIT = 160, 66, 999
_PLAYERS_DIE = msg("A player's die")
_UNGIVEN = msg("A player's die has no resource yet.")
_ADVICE = {
    "realm": msg("Where does the house lie? Choose its realm, or roll it."),
    "resources": msg("Each resource is {dice} and the realm's modifier. Roll them, or type them."),
    "founding": msg(
        "Each player may now roll a die and give it to a resource. Then comes the founding."
    ),
    "episode": msg(
        "Roll the events one at a time, and tell each. The first is how the house began."
    ),
    "": msg("The history is whole. The head's Status can be up to {status}."),
}


def _line(title: QWidget, cells: list[QWidget], *rest: Item) -> QLayout:
    title.setFixedWidth(px(_TITLE))
    for cell in cells:
        cell.setFixedWidth(px(_CELL))
    return row(title, *cells, *rest, gap=4)


class _Change(NumberBox):
    """A gain or a loss, with its sign. Nothing is shown faintly."""

    def __init__(self, name: Text) -> None:
        super().__init__(name, -_LIMIT, _LIMIT)
        self.setAlignment(CENTRE)

    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"


class _EpisodeRow(QWidget):
    edited = Signal(str, object)

    def __init__(self, roll: Callable[[str], object], remove: Callable[[], object]) -> None:
        super().__init__()
        self._episode = Episode(event="")
        names = (Choice(key, each.name) for key, each in creation.events().items())
        self.kind = Chooser(msg("Historical event"), names, 8)
        self.cells = {key: _Change(name) for key, name in resources().items()}
        self.story = LineEdit(msg("What happened"))
        self.again = icon_button("dice-multiple", msg("Roll this event again"), lambda: roll(""))
        self.remove = icon_button("close", msg("Remove this event"), remove)
        self.setLayout(
            _line(self.kind, [*self.cells.values()], self.again, (self.story, 1), self.remove)
        )
        self.kind.chosen.connect(roll)
        self.story.textEdited.connect(
            lambda text: self.edited.emit("story", self._episode.evolve(story=text))
        )
        for key, cell in self.cells.items():
            cell.valueChanged.connect(partial(self._set, key))

    def show_episode(self, episode: Episode) -> None:
        self._episode = episode
        self.kind.show_choice(episode.event)
        for key, cell in self.cells.items():
            cell.show_value(amount := episode.shift.get(key, 0), -_LIMIT, _LIMIT)
            set_role(cell, "gain" if amount > 0 else "loss" if amount else "nil")
        self.story.show_text(episode.story)
        known = creation.events().get(episode.event)
        self.story.setPlaceholderText(render(known.question) if known else "")

    def _set(self, resource: str, amount: int) -> None:
        shift = {k: n for k, n in (self._episode.shift | {resource: amount}).items() if n}
        self.edited.emit(resource, self._episode.evolve(shift=shift))


class _DieRow(QWidget):
    """A player's die: its face, and the resource that they give it to."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.face = NumberBox(msg("A player's die"), 1, 6, 1, 40)
        self.resource = Chooser(msg("Resource"), (Choice("", msg("Choose…")), *resource_choices()))
        self.remove = icon_button("close", msg("Remove this die"), lambda: self.edited.emit(None))
        self.setLayout(row(self.face, self.resource, self.remove, gap=2))
        self.face.valueChanged.connect(self._announce)
        self.resource.chosen.connect(self._announce)

    def show_die(self, die: PlayerDie) -> None:
        self.face.show_value(die.face, 1, 6)
        self.resource.show_choice(die.resource)

    def _announce(self) -> None:
        self.edited.emit(PlayerDie(face=self.face.value(), resource=self.resource.choice))


class HistoryPage(HousePart):
    # The history is whole, and the GM goes on to the holdings.
    completed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._history, self._step = History(), ""
        self.advice, self.warnings = label(wrap=True), label(role="warning", wrap=True)
        self.working = label(role="muted", wrap=True)
        self._house_id = ""
        self.go = button("", self.take_step, "primary", "dice-multiple")
        self.go.setMinimumWidth(px(210))
        choices = (Choice(key, realm.name) for key, realm in realms().items())
        self.realm = Chooser(msg("Realm"), (Choice("", pmsg("realm", "None yet")), *choices), 19)
        choices = (Choice(str(key), each.name) for key, each in creation.foundings().items())
        self.founding = Chooser(msg("Founding"), (Choice("0", msg("Choose…")), *choices), 8)
        self.length = NumberBox(msg("Historical events"), 0, founding.MOST_EPISODES)
        self.heads = {
            k: button(name, partial(self.roll, founding.roll_resources, k), "column")
            for k, name in resources().items()
        }
        self.scores = {key: NumberBox(name, -_LIMIT, _LIMIT) for key, name in resources().items()}
        self.given = {key: label() for key in resources()}
        self.totals = {key: label(role="title") for key in resources()}
        self.dice: list[_DieRow] = []
        self.episodes: list[_EpisodeRow] = []
        self.add_die = button(
            msg("A player's die"), partial(self.roll, founding.roll_player_die), icon="plus"
        )
        self.add_episode = button(
            msg("Another event"), partial(self.roll, founding.roll_episode), icon="plus"
        )
        self._dice, self._episodes = Flow(gap=12), column(gap=4)
        self._lay_out()
        self.realm.chosen.connect(lambda realm: self.run(founding.set_realm, realm))
        self.founding.chosen.connect(self._choose_founding)
        self.length.valueChanged.connect(lambda n: self._edit("length", length=n))
        for key, box in self.scores.items():
            box.valueChanged.connect(partial(self._set_score, key))
            describe(self.heads[key], labelled(msg("Roll again"), resources()[key]))

    def show_house(self, house: House) -> None:
        history = self._history = creation.history_of(house)
        if house.id != self._house_id:
            self._house_id = house.id
            self.working.clear()
        self._show_step(house)
        self.realm.show_choice(house.realm)
        self.founding.show_choice(str(history.founding))
        self.length.show_value(history.length, 0, founding.MOST_EPISODES)
        for key, total in creation.running_totals(history).items():
            self.scores[key].show_value(history.scores.get(key, 0), -_LIMIT, _LIMIT)
            given = sum(die.face for die in history.dice if die.resource == key)
            self.given[key].setText(signed(given) if given else "")
            start = creation.starting_resources(history)[key]
            self.totals[key].setText(signed(total if self._step else start).removeprefix("+"))
        idle = [_UNGIVEN] if any(not die.resource for die in history.dice) else []
        self.warnings.setText(" ".join(map(render, (*idle, *creation.faults(history)))))
        self._make_rows(len(history.dice), len(history.episodes))
        for die_row, die in zip(self.dice, history.dice, strict=False):
            die_row.show_die(die)
        for episode_row, episode in zip(self.episodes, history.episodes, strict=False):
            episode_row.show_episode(episode)

    def follow_up(self, done: Done) -> None:
        """Shows the dice that were thrown. A player's die is then given to a resource."""
        rolls = [each for event in done.events for each in event.working]
        self.working.setText("\n".join(each.text() for each in rolls))
        dice = self._history.dice
        if rolls and dice and not dice[-1].resource and rolls[0].label == _PLAYERS_DIE:
            focus(self.dice[len(dice) - 1].resource)

    def take_step(self) -> None:
        match self._step:
            case "realm":
                self.roll(founding.roll_realm)
            case "resources":
                self.roll(founding.roll_resources)
            case "founding":
                self.roll(founding.roll_founding)
            case "episode":
                self.roll(founding.roll_episode)
            case _:
                self.completed.emit()

    def _lay_out(self) -> None:
        def again(name: Text, pressed: Callable[[], object]) -> QWidget:
            return icon_button("dice-multiple", name, pressed)

        for key, box in self.scores.items():
            for each in (self.given[key], self.totals[key]):
                each.setAlignment(CENTRE)
            box.setAlignment(CENTRE)
        choices = row(
            *(label(msg("Realm"), "muted"), self.realm),
            again(msg("Roll the realm"), partial(self.roll, founding.roll_realm)),
            *(label(msg("Founding"), "muted"), self.founding),
            again(msg("Roll the founding"), partial(self.roll, founding.roll_founding)),
            *(label(msg("Historical events"), "muted"), self.length, 1),
        )
        roll_all = again(msg("Roll the resources"), partial(self.roll, founding.roll_resources))
        dice = _line(self.add_die, [*self.given.values()], (boxed(self._dice), 1))
        for cell in (self.add_die, *self.given.values()):
            cell.setMinimumHeight(self.add_die.sizeHint().height())
            dice.setAlignment(cell, Qt.AlignmentFlag.AlignTop)  # they stay put as dice are added
        table = column(
            _line(label(), [*self.heads.values()], 1),
            _line(label(msg("First rolls"), "strong"), [*self.scores.values()], roll_all, 1),
            dice,
            self._episodes,
            _line(self.add_episode, [], 1),
            _line(
                label(msg("At the start"), "strong"), [*self.totals.values()], (self.warnings, 1)
            ),
            self.working,
            1,
            gap=4,
        )
        guide = boxed(row(self.go, (self.advice, 1), gap=12), "card", 8)
        self.setLayout(column(guide, choices, (scrolling(boxed(table)), 1), gap=8))

    def _show_step(self, house: House) -> None:
        self._step, history = founding.next_step(house), house.history
        is_banner = houses.liege_of(self.campaign, house) is not None
        influence = creation.starting_resources(self._history)["influence"]
        facts: dict[str, Parameter] = {
            "dice": f"{creation.BANNER_DICE if is_banner else creation.RESOURCE_DICE}d6",
            "status": bands.maximum_status(influence, self.campaign.house_rules),
        }
        self.advice.setText(render(replace(_ADVICE[self._step], params=facts)))
        titles = {
            "realm": tr("Roll the realm"),
            "resources": tr("Roll the resources"),
            "founding": tr("Roll the founding"),
            "episode": tr(
                "Roll event {n} of {count}", n=len(history.episodes) + 1, count=history.length
            ),
            "": tr("Go on to the holdings"),
        }
        self.go.setText(caption(titles[self._step]))
        self.go.setIcon(icons.icon("dice-multiple" if self._step else "arrow-right", "on_accent"))

    def _make_rows(self, dice: int, episodes: int) -> None:
        for place in range(len(self.dice), dice):
            self.dice.append(die := _DieRow())
            self._dice.addWidget(die)
            die.edited.connect(partial(self._set_die, place))
        for place in range(len(self.episodes), episodes):
            roll = partial(self.roll, founding.roll_episode, place)
            self.episodes.append(
                new := _EpisodeRow(roll, partial(self._set_episode, place, "", None))
            )
            self._episodes.addWidget(new)
            new.edited.connect(partial(self._set_episode, place))
        for rows, count in ((self.dice, dice), (self.episodes, episodes)):
            for place, each in enumerate(rows):
                each.setVisible(place < count)

    def _edit(self, typing_in: str, **changes: object) -> None:
        self.run(founding.edit_history, typing_in, **changes)

    def _choose_founding(self, choice: str) -> None:
        if int(choice) and not self._history.length:
            self.roll(founding.roll_founding, int(choice))
        else:
            self._edit("", founding=int(choice))

    def _set_score(self, resource: str, score: int) -> None:
        self._edit(resource, scores=self._history.scores | {resource: score})

    def _set_die(self, place: int, die: PlayerDie | None) -> None:
        dice = self._history.dice
        self._edit("", dice=(*dice[:place], *filter(None, [die]), *dice[place + 1 :]))

    def _set_episode(self, place: int, typing_in: str, episode: Episode | None) -> None:
        old = self._history.episodes
        episodes = (*old[:place], *filter(None, [episode]), *old[place + 1 :])
        self._edit(typing_in and f"{place} {typing_in}", episodes=episodes)
