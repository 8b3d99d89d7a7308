"""Choosing the kind of scene on the table, its terms, and each participant's part in it."""

from collections.abc import Collection, Mapping

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.combat import Fight, Outcome, rounds
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, labelled, msg


def scene_named(table: Table, scene_id: str) -> Scene:
    """With nobody at the table, it may be any game's."""
    games = [table.campaign.game] if table.fight.combatants else SYSTEMS.values()
    for game in games:
        if (scene := game.for_scene(scene_id).scene).id == scene_id:
            return scene
    raise UserError(msg("{game} has no such kind of scene.", game=table.campaign.game.name))


def stage(table: Table, scene_id: str, terms: Mapping[str, FieldValue] | None = None) -> Done:
    """Makes the table that kind of scene, ending any other, and sets some of its terms."""
    scene, outcome = scene_named(table, scene_id), Outcome(table.fight)
    if table.fight.tracker.scene != scene_id:
        outcome = rounds.turn_into(table.fight, scene_id, table.context)
    fight = outcome.fight
    for key, value in (terms or {}).items():
        field = term_of(scene, fight, key)
        fight = fight.tracking(terms={**fight.tracker.terms, key: field.checked(value)})
    label = labelled(msg("Scene"), scene.name)
    told = tuple(labelled(f.label, f.shown) for f in scene.terms(fight) if f.id in (terms or ()))
    event = Event(msg("{what} · {note}", what=label, note=told) if told else label, secret=True)
    return table.commit(label, outcome.then(Outcome(fight, (event,))))


def term_of(scene: Scene, fight: Fight, field_id: str) -> Field:
    for field in scene.terms(fight):
        if field.id == field_id:
            return field
    raise UserError(msg("“{word}” is not understood here.", word=field_id))


def set_value(table: Table, ids: Collection[str], field: Field, typed: FieldValue) -> Done:
    """Sets one of the scene's `columns` or `parts`."""
    value, chosen = field.checked(typed), [table.fight.combatants[key] for key in ids]
    fight = table.fight.replacing(*(table.scene.with_value(c, field.id, value) for c in chosen))
    names = names_label([combatant.name for combatant in chosen])
    what = labelled(
        field.hint if field.kind == "number" else field.label, field._replace(value=value).shown
    )
    event = Event(msg("{what} · {note}", what=names, note=what), about=tuple(ids), secret=True)
    return table.commit(msg("Edit {names}", names=names), Outcome(fight, (event,)))
