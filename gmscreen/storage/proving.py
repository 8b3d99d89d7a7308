"""Proves that a record reads back before it is written, as copies of values skip validation."""

import json

from gmscreen.model.kind import Kind, V
from gmscreen.rules.values import Value

# A shorter list is sooner read again.
_MANY = 8


def proved_json(kind: Kind[V], record: V, earlier: V | None) -> str:
    """Its JSON, or `ValueError`. Items that it shares with a proved `earlier` are not reread."""
    body = record.model_dump_json()
    shared = {
        name: places
        for name, items in (record if earlier else ())
        if (places := _shared_places(items, getattr(earlier, name)))
    }
    data = json.loads(record.model_dump_json(exclude=shared) if shared else body)
    for name, places in shared.items():
        fresh, items = iter(data[name]), enumerate(getattr(record, name))
        data[name] = [item if place in places else next(fresh) for place, item in items]
    kind.from_data(data)
    return body


def _shared_places(items: object, earlier: object) -> set[int]:
    if not (isinstance(items, tuple) and isinstance(earlier, tuple) and len(items) >= _MANY):
        return set()
    known = {id(item) for item in earlier if isinstance(item, Value)}
    return {place for place, item in enumerate(items) if id(item) in known}
