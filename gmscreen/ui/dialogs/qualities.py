"""The catalogue of benefits and drawbacks: where they are read, given to a sheet and edited."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters import destiny, qualities
from gmscreen.model.records import new_id
from gmscreen.rules.chronicle.effects import EVERY_DIE, ON_TESTS, CharacterQuality, Effect
from gmscreen.rules.chronicle.qualities import character_qualities
from gmscreen.rules.chronicle.quality_words import (
    abilities_and_specialties,
    is_flag,
    needs_text,
    situations,
    summary,
    unmet,
    when_text,
    words,
)
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.text import Bilingual, UserError, fold, msg, render, sort_key, tr
from gmscreen.text.matching import matches
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.fields import FieldForm
from gmscreen.ui.widgets.inputs import LineEdit, focus
from gmscreen.ui.widgets.layouts import boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, set_role


class QualitiesDialog(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Benefits and drawbacks"), parent)
        self._session = session
        self._rows: dict[str, CharacterQuality] = {}
        self.search = LineEdit(msg("Search"))
        self.list = NamesList(msg("Benefits and drawbacks"), msg("None yet"))
        self.summary, self.needs = label(wrap=True), label(wrap=True)
        self.name, self.note = LineEdit(msg("Name")), LineEdit(msg("Note, to be recalled"))
        self.form = FieldForm(saves=True)
        self.effects: list[FieldForm] = []
        self._effects = column(gap=4)
        self.more = button(msg("Add an effect"), self._add_effect, icon="plus")
        self.discard = button("", self._discard)
        self.give = button("", self._give, "primary")
        self.notice = label(role="muted", wrap=True)
        self.editor = boxed(
            column(
                self.name,
                self.summary,
                self.needs,
                self.form,
                self.note,
                self._effects,
                row(self.more, 1, self.discard),
                1,
            )
        )
        self.new = button(msg("New quality"), self._add, icon="plus")
        sides = row((column(self.search, (self.list, 1)), 1), (scrolling(self.editor), 2), gap=10)
        foot = row(self.new, (self.notice, 1), button(msg("Close"), self.accept), self.give)
        self.lay_out(column((sides, 1), foot), 940, 560)
        self.search.textChanged.connect(self._refresh)
        self.search.returnPressed.connect(self._give)
        self.list.picked.connect(self._show_row)
        self.name.finished.connect(partial(self._edit, "name"))
        self.note.finished.connect(partial(self._edit, "note"))
        self.form.edited.connect(self._edit)
        session.updated.connect(self._refresh)
        session.subject_changed.connect(self._show_row)
        session.notice.connect(self._tell)
        self._refresh()
        focus(self.search)

    def _refresh(self) -> None:
        self._rows = qualities.catalogue(self._session.campaign)
        found = [
            each
            for each in self._rows.values()
            if matches(self.search.text(), fold(" ".join(each.spellings)))
        ]
        found.sort(key=lambda each: (each.is_drawback, sort_key(render(each.name))))
        kinds = ("", tr("Drawback"))
        self.list.show_rows([NameRow(q.id, render(q.name), kinds[q.is_drawback]) for q in found])
        if found and not self.list.key:
            self.list.select([found[0].id])
        self._show_row()

    def _show_row(self) -> None:
        quality, subject = self._rows.get(self.list.key), self._session.subject
        sheet = destiny.sheet_at(self._session.campaign, subject)
        self.editor.setVisible(quality is not None)
        self.give.setEnabled(bool(quality and sheet))
        whose = getattr(subject and sheet and subject.person(self._session.campaign), "name", "")
        text = msg("Give to {name}", name=whose[:30]) if whose else msg("Give to the open sheet")
        self.give.setText(caption(text))
        if quality is None:
            return
        self.name.show_text(render(quality.name))
        self.note.show_text(render(quality.note))
        self.summary.setText(render(summary(quality)))
        needs = msg("Needs {what}", what=needs_text(quality.needs))
        self.needs.setText(render(needs) if quality.needs else "")
        self.needs.setVisible(bool(quality.needs))
        set_role(self.needs, "warning" if sheet and unmet(sheet, quality) else "muted")
        self.form.show_fields(_fields(quality))
        game = character_qualities().get(quality.id)
        self.discard.setText(caption(msg("Back to the game's") if game else msg("Remove")))
        self.discard.setEnabled(game != quality)
        if len(self.effects) != len(quality.effects):
            clear(self._effects)
            self.effects = [FieldForm(saves=True) for _ in quality.effects]
            for place, form in enumerate(self.effects):
                form.edited.connect(partial(self._edit_effect, place))
                remove = icon_button("delete-outline", msg("Remove"), partial(self._drop, place))
                self._effects.addWidget(boxed(row((form, 1), remove), "card", 5))
        for form, effect in zip(self.effects, quality.effects, strict=True):
            form.show_fields(_effect_fields(effect))

    def _tell(self, text: str, role: str) -> None:
        self.notice.setText(text)
        set_role(self.notice, role)

    def _give(self) -> None:
        quality, subject = self._rows.get(self.list.key), self._session.subject
        if quality and subject:
            self._session.run(lambda c: qualities.give(c, subject, quality))

    def _add(self) -> None:
        taken = {render(each.name) for each in self._rows.values()}
        names = (f"{tr('New quality')} {n}" for n in range(1, len(taken) + 2))
        name = Bilingual.same(next(each for each in names if each not in taken))
        quality = CharacterQuality(id=new_id(), name=name)
        self.search.clear()
        if self._session.run(lambda c: qualities.save(c, quality)):
            self.list.select([quality.id])
            self._show_row()
            focus(self.name)
            self.name.selectAll()

    def _discard(self) -> None:
        key = self.list.key
        self._session.run(lambda c: qualities.discard(c, key))

    def _edit(self, key: str, value: FieldValue) -> None:
        if key == "note":
            self._save(note_en=value, note_es=value)
        elif key == "name":
            try:
                self._save(name=Bilingual.same(clean_name(str(value))))
            except UserError as error:
                self._session.say(error.message, "danger")
        elif key.startswith("need"):
            values = {name: editor.value for name, editor in self.form.editors.items()}
            places = range(sum(name.startswith("need:") for name in values))
            pairs = ((values[f"need:{n}"], values.get(f"needed:{n}", 1)) for n in places)
            self._save(needs={what: least for what, least in pairs if what})
        else:
            self._save(**{key: value})

    def _add_effect(self) -> None:
        self._save(effects=(*self._rows[self.list.key].effects, Effect(on="result")))

    def _drop(self, place: int) -> None:
        effects = self._rows[self.list.key].effects
        self._save(effects=effects[:place] + effects[place + 1 :])

    def _edit_effect(self, place: int, *_: object) -> None:
        values = {key: editor.value for key, editor in self.effects[place].editors.items()}
        when = [values.pop(key) for key in list(values) if key.startswith("when")]
        effects = list(self._rows[self.list.key].effects)
        edited = effects[place].evolve(when=tuple(filter(None, when)), **values)
        # Its other parts may mean nothing for another kind of change.
        effects[place] = edited if edited.on == effects[place].on else Effect(on=edited.on)
        self._save(effects=tuple(effects))

    def _save(self, **changes: object) -> None:
        if quality := self._rows.get(self.list.key):
            self._session.run(lambda c: qualities.save(c, quality.checked_copy(**changes)))


def _choices(*first: Choice, **named: object) -> tuple[Choice, ...]:
    return (*first, *map(Choice._make, named.items()))


def _fields(quality: CharacterQuality) -> list[Field]:
    none = Choice("", "—")
    subjects = _choices(none, **words("subject"))
    fields = [
        Field("is_drawback", msg("Drawback"), "flag", quality.is_drawback),
        Field("subject", msg("Taken for"), "choice", quality.subject, choices=subjects),
    ]
    named = {key: row.name for key, row in character_qualities().items()}
    needs = _choices(none, **abilities_and_specialties(), **named)
    for place, (what, least) in enumerate([*quality.needs.items(), ("", 1)]):
        fields.append(Field(f"need:{place}", msg("Needs"), "choice", what, choices=needs))
        fields += [Field(f"needed:{place}", "≥", "number", least, 1)] if what else []
    return fields


def _effect_fields(effect: Effect) -> list[Field]:
    """Only those that mean something for what it changes."""
    none, ranks = Choice("", "—"), abilities_and_specialties()
    fields = [Field("on", msg("Changes"), "choice", effect.on, choices=_choices(**words("on")))]
    if not is_flag(effect.on):
        fields += [
            Field("value", msg("By"), "number", effect.value, -EVERY_DIE, EVERY_DIE),
            Field("per", "×", "choice", effect.per, choices=_choices(none, **ranks)),
        ]
    tags = _choices(none, **{need: when_text(need) for need in effect.when} | situations(effect.on))
    for place, need in enumerate((*effect.when, "")):
        fields.append(Field(f"when:{place}", msg("Only"), "choice", need, choices=tags))
    if effect.on in ON_TESTS:
        uses = _choices(**words("use"))
        fields.append(Field("use", msg("Applies"), "choice", effect.use, choices=uses))
    return fields
