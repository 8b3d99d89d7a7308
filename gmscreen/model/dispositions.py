"""There is one disposition for each ordered pair, however many relations the two have."""

from gmscreen.model.kind import Changes, Records
from gmscreen.model.records import RELATION
from gmscreen.model.relation import Relation, feeling_of


def with_one_disposition(records: Records, changes: Changes) -> Changes:
    """A new relation takes its pair's dispositions. Any other gives its own to the pair's rest."""
    changed = [each for each in changes.values() if isinstance(each, Relation)]
    if not changed:
        return changes
    saved, agreed = records.all(RELATION), dict(changes)
    by_pair: dict[object, list[Relation]] = {}
    for each in saved.values():
        by_pair.setdefault(each.pair, []).append(each)
    for relation in changed:
        rest = [r for r in by_pair.get(relation.pair, ()) if (RELATION, r.id) not in changes]
        if relation.id not in saved and (standing := [r for r in rest if not r.in_bin]):
            relation = agreed[RELATION, relation.id] = _disposed_as(relation, standing[0])
        agreed |= {(RELATION, other.id): _disposed_as(other, relation) for other in rest}
    return agreed


def _disposed_as(relation: Relation, model: Relation) -> Relation:
    model = model.seen_from(relation.first.who)
    return relation.evolve(
        first=relation.first.evolve(**feeling_of(model.first)),
        second=relation.second.evolve(**feeling_of(model.second)),
    )
