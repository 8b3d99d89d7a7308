"""The Encounters panel, where fights are prepared and started."""

from functools import partial

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign, Done, Update
from gmscreen.campaign.encounters import encounters
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.records import CHARACTER, ENCOUNTER
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.combat.roster import clean_name
from gmscreen.text import msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.encounters.party import PartyTicks
from gmscreen.ui.panels.encounters.scene_form import SceneForm
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import dragging
from gmscreen.ui.widgets.inputs import AmountBox, LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.mentions import Mentions
from gmscreen.ui.widgets.names_list import NameRow, NamesList, character_row
from gmscreen.ui.widgets.notes_box import NotesBox
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, icon_button, label, tooltip, with_keys


class EncountersPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setAcceptDrops(True)
        self.list = NamesList(
            msg("Encounters"), msg("Drag NPCs here from the library to make an encounter.")
        )
        self.list.setMinimumHeight(px(108))
        self.new = button(msg("New encounter"), self.make_new, icon="plus")
        self.discard = icon_button("delete-outline", msg("Move to the bin"), self._discard)
        self.name = LineEdit(msg("Name"))
        self.members = NamesList(msg("Who is in it"), msg("Drag NPCs here from the library."))
        self.more = icon_button("plus", msg("One more"), partial(self._count, +1))
        self.fewer = icon_button("minus", msg("One less"), partial(self._count, -1))
        self.count = AmountBox(msg("How many"), "")
        self.hidden = icon_button("eye-off", msg("Hide or reveal"), self._toggle_hidden)
        self._member_tools = boxed(row(self.fewer, self.count, self.more, self.hidden, gap=4))
        self.scene = SceneForm(self._save)
        self.party = PartyTicks()
        self._party_heading = label(msg("Who of the party takes part"), "caption")
        self.notes = NotesBox(session)
        self.notes.setMaximumHeight(px(72))
        self.notes.setAcceptDrops(False)
        start = session.actions["start_encounter"]
        self.start = button(msg("Start the encounter"), start.trigger, "primary", "play")
        self.start.setToolTip(tooltip(with_keys(start)))
        self.details = boxed(
            column(
                self.name,
                self.scene.top,
                (self.members, 1),
                row(1, self._member_tools),
                self.scene.parts,
                self._party_heading,
                self.party,
                self.notes,
                self.start,
            )
        )
        self.mentions = Mentions(session, 2)
        top = row((self.new, 1), self.discard)
        self.lay_out(column(top, (self.list, 2), (self.details, 5), self.mentions))
        self.setFocusProxy(self.list)
        self.list.picked.connect(self._pick)
        self.list.activated.connect(start.trigger)
        self.members.picked.connect(self._pick_member)
        self.name.finished.connect(self._rename)
        self.count.finished.connect(self._type_count)
        self.party.ticked.connect(self._set_player)
        session.encounter_changed.connect(self.invalidate)

    def is_affected_by(self, update: Update) -> bool:
        return update.touches(ENCOUNTER, CHARACTER)

    def refresh(self) -> None:
        encounter = self.session.encounter
        self.list.show_rows(
            list(map(self._row, encounters.prepared(self.campaign))),
            [encounter.id] if encounter else [],
        )
        self.details.setVisible(encounter is not None)
        self.mentions.show_key((ENCOUNTER, encounter.id) if encounter else None)
        self.discard.setEnabled(encounter is not None)
        if encounter is None:
            return
        self.name.show_text(encounter.name)
        self.notes.show_prose(
            encounter.notes, encounter.id, partial(self._write_notes, encounter.id)
        )
        self.members.show_with_one_selected(
            [
                NameRow(
                    summary.id,
                    summary.name,
                    f"× {member.count}",
                    "eye-off" if member.hidden else character_row(summary).icon,
                )
                for member, summary in encounters.present(self.campaign, encounter)
            ]
        )
        self._show_member()
        system = encounters.system_of(self.campaign, encounter)
        self.start.setEnabled(system is not None)
        party = library.living_party(self.campaign, system) if system else []
        self.party.show_party(party, encounter.absent)
        self._party_heading.setVisible(bool(party))

    def make_new(self) -> None:
        encounter = encounters.blank(self.campaign)
        if self.session.run(lambda c: encounters.save(c, encounter)):
            self.session.plan(encounter.id)
            focus(self.name)
            self.name.selectAll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dragging.carried(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """Adds dropped characters to the encounter under the pointer, or else to the open one."""
        under = self.list.indexAt(self.list.viewport().mapFrom(self, event.position().toPoint()))
        if under.isValid() and self.list.geometry().contains(event.position().toPoint()):
            self.session.plan(self.list.rows_model.rows[under.row()].key)
        ids = [
            key for key in dragging.carried(event.mimeData()) if key in self.campaign.summaries()
        ]
        if ids:
            self.session.enlist([library.character(self.campaign, key) for key in ids])
            event.acceptProposedAction()

    def _row(self, encounter: Encounter) -> NameRow:
        system = encounters.system_of(self.campaign, encounter)
        count = sum(member.count for member, _ in encounters.present(self.campaign, encounter))
        note = f"{count} · {render(system.short_name)}" if system else ""
        is_a_fight = encounter.scene == FIGHT
        return NameRow(
            encounter.id, encounter.name, note, "sword-cross" if is_a_fight else "drama-masks"
        )

    def _pick(self) -> None:
        self.session.plan(self.list.key)

    def _pick_member(self) -> None:
        self._show_member()
        if self.members.key:
            self.session.look_at(Subject(CHARACTER, self.members.key))

    def _show_member(self) -> None:
        self.scene.show_encounter(self.campaign, self.session.encounter, self.members.key)
        self._member_tools.setEnabled(bool(self.members.key))
        self.count.show_text(str(self._member().count) if self.members.key else "")

    def _type_count(self, typed: str) -> None:
        encounter, key = self.session.encounter, self.members.key
        if encounter and key:
            self.session.play(lambda table: encounters.set_count(table, encounter, key, typed))
            self._show_member()

    def _member(self) -> Member:
        assert self.session.encounter
        return next(m for m in self.session.encounter.members if m.character_id == self.members.key)

    def _count(self, change: int) -> None:
        self._set_member(self._member().evolve(count=self._member().count + change))

    def _toggle_hidden(self) -> None:
        self._set_member(self._member().evolve(hidden=not self._member().hidden))

    def _set_member(self, member: Member) -> None:
        if encounter := self.session.encounter:
            self.session.run(
                lambda c: encounters.save(c, encounters.with_member(encounter, member))
            )

    def _save(self, encounter: Encounter) -> None:
        self.session.run(lambda c: encounters.save(c, encounter))

    def _set_player(self, character_id: str, takes_part: bool) -> None:
        if encounter := self.session.encounter:
            edited = encounters.with_player(encounter, character_id, takes_part)
            self.session.run(lambda c: encounters.save(c, edited))

    def _rename(self, name: str) -> None:
        def rename(campaign: Campaign) -> Done:
            assert self.session.encounter
            return encounters.save(campaign, self.session.encounter.evolve(name=clean_name(name)))

        if self.session.encounter and not self.session.run(rename):
            self.invalidate()

    def _write_notes(self, encounter_id: str, notes: str) -> None:
        if encounter := self.campaign.get(ENCOUNTER, encounter_id):
            self.session.run(lambda c: encounters.save(c, encounter.evolve(notes=notes), "notes"))

    def _discard(self) -> None:
        if encounter := self.session.encounter:
            self.session.run(lambda c: recycle_bin.discard(c, [(ENCOUNTER, encounter.id)]))
