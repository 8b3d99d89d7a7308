"""The panel that generates NPCs."""

import json
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Done, Update
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character
from gmscreen.rules import features
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.fields import Choice
from gmscreen.rules.npcs import Npc, Part, Person, generate, reroll, roles, roles_in, years_old
from gmscreen.rules.npcs.generator import SET_IN_WESTEROS
from gmscreen.rules.npcs.naming import styles
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import TIERS
from gmscreen.text import Text, listing, msg, render
from gmscreen.ui.look import icons
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import AmountBox, Chooser, OptionalNumber
from gmscreen.ui.widgets.keep_bar import KeepBar
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, describe, icon_button, label

MOST_AT_ONCE = 99
_PART_NAMES = {
    Part.NAME: msg("Name"),
    Part.ABILITIES: msg("Abilities"),
    Part.GEAR: msg("Gear"),
    Part.QUIRK: msg("Quirk"),
    Part.MOTIVE: msg("Motive"),
}


class GeneratorPanel(Panel):
    """Generates a batch of NPCs. Nothing reaches the campaign until the GM keeps it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        drafts = session.drafts
        drafts.batch = drafts.batch or _read_batch(drafts.opened.batch)
        # Both workspaces have a generator, and they work on the same batch.
        self.batch, self._locked = drafts.batch
        self.game = Chooser(msg("Game"), session.campaign.scope.game_choices())
        self.game.show_choice(self.campaign.system.id)
        self.tier = Chooser(msg("Tier"), TIERS)
        self.role = Chooser(msg("Role"))
        self.realm = Chooser(msg("Names"))
        self.age = OptionalNumber(msg("Age"))
        describe(self.age, msg("Age"), msg("In years. Left empty, it suits the role."))
        self._aged = boxed(row(label(msg("Age"), "muted"), self.age))
        self._offer_for_the_game()
        self.count = AmountBox(msg("How many"))
        self.go = button(msg("Generate"), self.generate, "primary", "dice-multiple")
        self.list = NamesList(
            msg("Generated NPCs"), msg("Choose who you need, and press Generate.")
        )
        self.locks = {
            part: icon_button(
                "lock-open-variant-outline",
                msg("Lock: {part}", part=name),
                partial(self._toggle, part),
                "flat",
            )
            for part, name in _PART_NAMES.items()
        }
        self.parts = {
            part: label(role="strong" if part is Part.NAME else "", wrap=True) for part in Part
        }
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.setColumnStretch(2, 1)
        for number, (part, name) in enumerate(_PART_NAMES.items()):
            self.locks[part].setCheckable(True)
            for place, widget in enumerate(
                (self.locks[part], label(name, "muted"), self.parts[part])
            ):
                grid.addWidget(widget, number, place)
        self.again = button(msg("Roll the rest again"), self._roll_again, icon="refresh")
        self.drop = button(msg("Discard"), self._drop, icon="delete-outline")
        self.details = boxed(column(grid, row(self.again, self.drop, 1), 1))
        self.keep = KeepBar(session, self._characters)
        self.lay_out(
            column(
                row(self.game, self.tier, (self.role, 1), label("×"), self.count, self.go),
                row(label(msg("Names"), "muted"), self.realm, self._aged, 1),
                (row((self.list, 2), (scrolling(self.details), 3), gap=10), 1),
                self.keep,
            )
        )
        self.game.setVisible(self.game.count() > 1)
        self.setFocusProxy(self.role)
        self.game.chosen.connect(self._offer_for_the_game)
        self.list.picked.connect(self.invalidate)
        self.keep.kept.connect(self._forget)
        session.workspace_changed.connect(self.invalidate)

    def is_affected_by(self, update: Update) -> bool:
        if update.touches_fight and self.campaign.fight.combatants and not self.batch:
            self.game.show_choice(self.campaign.system.id)
            self._offer_for_the_game()
        return False

    def _offer_for_the_game(self) -> None:
        game = self.game.choice
        any_role = Choice("", msg("Any role"))
        self.role.offer((any_role, *(Choice(role.id, role.label) for role in roles_in(game))))
        usual = msg("Any realm") if game in SET_IN_WESTEROS else msg("Those of the game")
        self.realm.offer((Choice("", usual), *styles()))
        self._aged.setVisible(game in self.campaign.scope.games_with(features.AGES))

    def refresh(self) -> None:
        if (kept := _batch_as_json(self.batch, self._locked)) != self.session.drafts.opened.batch:
            self.session.drafts.opened.batch = kept
            self.session.draft_keeper.save_soon()
        self.list.show_with_one_selected(
            [NameRow(str(n), npc.name, _about(npc)) for n, npc in enumerate(self.batch)]
        )
        self.details.setVisible(bool(self.batch))
        self.keep.setEnabled(bool(self.batch))
        if not self.batch:
            return
        place = int(self.list.key)
        for part, text in _describe(self.batch[place]).items():
            self.parts[part].setText(render(text))
            is_locked = part in self._locked.get(self.batch[place].name, ())
            self.locks[part].setChecked(is_locked)
            self.locks[part].setIcon(
                icons.icon("lock", "accent")
                if is_locked
                else icons.icon("lock-open-variant-outline", "muted")
            )

    def generate(self) -> None:
        system, tier, role = SYSTEMS[self.game.choice], self.tier.choice, self.role.choice or None
        typed, batch = self.count.text(), self.batch
        age = None if self._aged.isHidden() else self.age.number()
        wanted = Person(age=age, realm=self.realm.choice)

        def make(table: Table) -> Done:
            campaign = table.campaign
            table, count = amounts.taken(table, typed, msg("How many"), 1, MOST_AT_ONCE)
            taken, label = library.names(campaign), msg("Generated NPCs")
            npcs = generate(system, tier, role, count, campaign.chance, taken, wanted)
            done = campaign.commit(label, {}, table.rolls) if table.rolls else Done(label)
            batch[:] = npcs
            return done

        self.session.play(make, self._generated)

    def _generated(self, _done: Done) -> None:
        self.count.mark_as_used()
        self._locked.clear()
        self.invalidate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.generate()
        else:
            super().keyPressEvent(event)

    def _toggle(self, part: Part) -> None:
        name = self.batch[int(self.list.key)].name
        self._locked[name] = self._locked.get(name, frozenset()) ^ {part}
        self.invalidate()

    def _roll_again(self) -> None:
        place = int(self.list.key)
        npc, taken = (
            self.batch[place],
            [*library.names(self.campaign), *(n.name for n in self.batch)],
        )
        locked = self._locked.pop(npc.name, frozenset())
        self.batch[place] = reroll(
            npc, SYSTEMS[npc.sheet.system], locked, self.campaign.chance, taken
        )
        self._locked[self.batch[place].name] = locked
        self.invalidate()

    def _drop(self) -> None:
        place = int(self.list.key)
        del self.batch[place]
        self.invalidate()

    def _characters(self) -> list[Character]:
        return [library.generated(self.campaign, npc) for npc in self.batch]

    def _forget(self) -> None:
        self.batch.clear()
        self.draw_again()


def _batch_as_json(batch: list[Npc], locked: dict[str, frozenset[Part]]) -> str:
    return json.dumps([[n.model_dump(mode="json"), sorted(locked.get(n.name, ()))] for n in batch])


def _read_batch(text: str) -> tuple[list[Npc], dict[str, frozenset[Part]]]:
    """Reads a saved batch. One that is damaged, or from another version, is dropped."""
    batch, locked = [], {}
    try:
        for data, parts in json.loads(text):
            sheet = SYSTEMS[data["sheet"]["system"]].sheet_type.model_validate(data["sheet"])
            batch.append(Npc.model_validate({**data, "sheet": sheet}))
            locked[batch[-1].name] = frozenset(map(Part, parts))
    except (LookupError, TypeError, ValueError):
        return [], {}
    return batch, locked


def _about(npc: Npc) -> str:
    role = next(role for role in roles() if role.id == npc.role)
    age = () if npc.person.age is None else (years_old(npc.person.age),)
    return render(listing(role.name.of(npc.gender), *age))


def _describe(npc: Npc) -> dict[Part, Text]:
    system: AnySystem = SYSTEMS[npc.sheet.system]
    glance = (f"{render(d.label)} {d.value}" for d in system.sheets.at_a_glance(npc.sheet))
    best = render(listing(*system.sheets.highlights(npc.sheet)))
    if card := system.card(npc.sheet):
        best = "\n".join(filter(None, (best, *(render(words) for _, words in card.qualities))))
    gear = (item.name for kind in system.sheets.gear_kinds() for item in npc.sheet.gear(kind.slot))
    return {
        Part.NAME: npc.name,
        Part.ABILITIES: f"{best}\n{', '.join(glance)}",
        Part.GEAR: listing(*gear),
        Part.QUIRK: npc.quirk,
        Part.MOTIVE: npc.motive,
    }
