"""The Library panel: finding and making characters, and acting on those selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core import files, recycle_bin
from gmscreen.campaign.exchange import exporting
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER
from gmscreen.rules import features
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.fields import Choice
from gmscreen.rules.preparation import Creature
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS, Sheet
from gmscreen.text import Text, labelled, msg, nmsg, render, tr
from gmscreen.ui.panels.library.bulk_edit import BulkEdit
from gmscreen.ui.panels.library.list import LibraryList
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.inputs import Chooser, SearchBox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import action_button, button, caption, icon_button, label

_ON_THE_SELECTION = ("enlist", "to_table", "duplicate", "bulk_edit", "export_selection", "discard")


class LibraryPanel(Panel):
    follows = (CHARACTER,)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        actions = session.actions
        self.list = LibraryList(session)
        self.list.addActions([actions[name] for name in _ON_THE_SELECTION])
        self.search = SearchBox(msg("Search the library"), self.list)
        self.game = Chooser(
            msg("Game"), (Choice("", msg("Game")), *session.campaign.scope.game_choices()), 4
        )
        tiers = (Choice("", msg("Tier")), Choice(library.PLAYERS, msg("Player characters")), *TIERS)
        self.tier = Chooser(msg("Tier"), tiers, 4)
        self.tag = Chooser(msg("Tag"), characters=4)
        self.new = button(msg("New"), None, icon="plus")
        self.new.setMenu(QMenu(self.new))
        self.new.menu().aboutToShow.connect(self._fill_new_menu)
        more = icon_button("dots-horizontal", msg("More"), None)
        more.setMenu(QMenu(more))
        more.menu().addActions([actions[name] for name in (*_ON_THE_SELECTION, "import", "bin")])
        generate = button(msg("Generate"), actions["panel:generator"].trigger, icon="dice-multiple")
        paste = button(msg("Paste"), actions["paste"].trigger, icon="content-paste")
        self.count = label(role="caption")
        self._tools = [
            action_button(actions["enlist"], "sword-cross"),
            action_button(actions["duplicate"], "content-duplicate"),
            action_button(actions["discard"], "delete-outline"),
        ]
        self.lay_out(
            column(
                row((self.new, 1), (generate, 1), (paste, 1), gap=4),
                self.search,
                row((self.game, 1), (self.tier, 1), (self.tag, 1), gap=4),
                (self.list, 1),
                row(self.count, 1, *self._tools, more, gap=4),
            )
        )
        self.game.setVisible(len(self.campaign.scope.games) > 1)
        self.setFocusProxy(self.search)
        for change in (
            self.search.textChanged,
            self.game.chosen,
            self.tier.chosen,
            self.tag.chosen,
        ):
            change.connect(self.invalidate)
        self.list.picked.connect(self._pick)
        self.list.clicked.connect(self._pick_again)
        self.list.activated.connect(actions["enlist"].trigger)
        session.subject_changed.connect(self._follow_subject)

    def refresh(self) -> None:
        self.tag.offer(
            (Choice("", msg("Tag")), *(Choice(t, t) for t in library.all_tags(self.campaign)))
        )
        wanted = library.Filter(
            self.search.text(), self.game.choice, self.tier.choice, self.tag.choice
        )
        found = library.search(self.campaign, wanted)
        hint = msg("Nobody is here yet. Generate NPCs, paste a stat block, or press New.")
        self.list.empty_text = msg("Nothing matches.") if any(wanted) else hint
        self.list.show_rows(found)
        self.count.setText(render(nmsg("{n} character", "{n} characters", len(found))))
        self._show_selection()

    def enlist(self) -> None:
        self.session.enlist(self._selected())

    def to_table(self) -> None:
        self.session.play(lambda table: table.add_groups(self._selected()))

    def duplicate(self) -> None:
        self._add(library.copies(self.campaign, self.session.shelf))

    def edit_selection(self) -> None:
        BulkEdit(self.session, self.session.shelf, self).show()

    def discard(self) -> None:
        keys = [(CHARACTER, key) for key in self.session.shelf]
        self.session.run(lambda c: recycle_bin.discard(c, keys))

    def export_selection(self) -> None:
        """Copies the selected characters into a campaign that the GM picks, or a new one."""
        proposed = self.campaign.path.resolve().with_name(tr("Characters") + files.SUFFIX)
        path = file_dialogs.ask_to_save(
            self, msg("Export to another campaign"), proposed, msg("Campaigns"), replaces=False
        )
        if path:
            bundle = exporting.selection(self.campaign, self.session.shelf)
            self.session.run(lambda _: exporting.to_campaign(bundle, path))

    def _selected(self) -> list[Character]:
        return [library.character(self.campaign, key) for key in self.session.shelf]

    def _pick(self, keys: tuple[str, ...]) -> None:
        self._show_selection()
        if len(keys) == 1:
            self.session.look_at(Subject(CHARACTER, keys[0]))
            self.session.panel_suggested.emit("sheet")

    def _pick_again(self) -> None:
        """The sheet may have gone on to somebody at the table, with this row still selected."""
        keys = self.list.selected_keys()
        if len(keys) == 1 and self.session.subject != Subject(CHARACTER, keys[0]):
            self._pick(keys)

    def _show_selection(self) -> None:
        self.session.shelve(self.list.selected_keys())
        for tool in self._tools:
            tool.setEnabled(bool(self.session.shelf))

    def _follow_subject(self) -> None:
        subject = self.session.subject
        if subject and subject.kind is CHARACTER and subject.id not in self.list.selected_keys():
            self.list.select([subject.id])
            self._show_selection()

    def _fill_new_menu(self) -> None:
        menu = self.new.menu()
        menu.clear()
        for system in (SYSTEMS[key] for key in self.campaign.scope.games):
            for is_player, kind in ((False, msg("NPC")), (True, msg("Player character"))):
                text = caption(labelled(system.short_name, kind))
                menu.addAction(text, partial(self.make_new, system, kind, is_player))
            if system.id in self.campaign.scope.games_with(features.AGES):
                menu.addAction(self.session.actions["by_age"])
            if creatures := system.npcs.bestiary():
                bestiary = menu.addMenu(caption(labelled(system.short_name, msg("Monster"))))
                for creature in creatures:
                    bestiary.addAction(
                        caption(creature.name), partial(self._breed, system, creature)
                    )
            menu.addSeparator()

    def make_new(self, system: AnySystem, name: Text, is_player: bool) -> None:
        self._add([library.blank(self.campaign, system, render(name), is_player=is_player)])
        self.session.naming_wanted.emit()

    def _breed(self, system: AnySystem, creature: Creature[Sheet]) -> None:
        name, sheet, gender = creature
        character = library.blank(self.campaign, system, render(name), is_player=False)
        self._add([character.evolve(sheet=sheet, gender=gender, tier=system.npcs.tier_of(sheet))])

    def _add(self, characters: Sequence[Character]) -> None:
        if self.session.run(lambda c: library.add(c, characters)):
            self.session.show_sheet(Subject(CHARACTER, characters[0].id))
