"""The kind of scene that an encounter is, its terms, and the chosen member's part in it."""

from collections.abc import Callable

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.encounters import encounters
from gmscreen.model.encounter import Encounter, Member
from gmscreen.rules.combat import Fight, Tracker
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.text import msg
from gmscreen.ui.widgets.fields import FieldForm

_SCENE = Field("scene", msg("Scene"), "choice")


class SceneForm:
    """Both its forms are hidden for a game that only has fights."""

    def __init__(self, save: Callable[[Encounter], None]) -> None:
        self._save = save
        self._encounter: Encounter | None = None
        self._member: Member | None = None
        self.top, self.parts = FieldForm(saves=True), FieldForm(saves=True)
        self.top.edited.connect(self._set_term)
        self.parts.edited.connect(self._set_part)

    def show_encounter(
        self, campaign: Campaign, encounter: Encounter | None, member_id: str
    ) -> None:
        game = encounters.system_of(campaign, encounter) if encounter else None
        self._encounter, fields, parts = encounter, [], []
        if encounter and game and game.other_scenes:
            scene = encounters.scene_of(campaign, encounter)
            kinds = (Choice(game.scene.id, game.scene.name), *game.other_scenes)
            fields.append(_SCENE._replace(value=scene.id, choices=kinds))
            fields += scene.terms(Fight(Tracker(terms=encounter.terms), {}))
            member = self._member = next(
                (m for m in encounter.members if m.character_id == member_id), None
            )
            parts += [
                f._replace(value=member.part.get(f.id, f.value)) for f in scene.parts if member
            ]
        for form, shown in ((self.top, fields), (self.parts, parts)):
            form.show_fields(shown)
            form.setVisible(bool(shown))

    def _set_term(self, key: str, value: FieldValue) -> None:
        if encounter := self._encounter:
            change = (
                {key: value} if key == _SCENE.id else {"terms": {**encounter.terms, key: value}}
            )
            self._save(encounter.evolve(**change))

    def _set_part(self, key: str, value: FieldValue) -> None:
        if self._encounter and self._member:
            member = self._member.evolve(part={**self._member.part, key: str(value)})
            self._save(encounters.with_member(self._encounter, member))
