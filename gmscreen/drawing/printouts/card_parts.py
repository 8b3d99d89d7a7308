"""The parts of a laid-out card: attacks and abilities in columns, and boxes to tick."""

from functools import partial

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import (
    MIDDLE,
    Box,
    backed,
    beside,
    padded,
    share,
    stack,
    within,
    wrapped,
)
from gmscreen.drawing.pages.cards import entry, figures, tick_boxes, track
from gmscreen.drawing.pages.lettering import label, mixed, text
from gmscreen.drawing.pages.prose import in_columns
from gmscreen.drawing.pages.style import CAPTION, LEAD_IN, PLAIN, STRONG
from gmscreen.rules.sheets.card import Ability, Attack, CardContents
from gmscreen.text import listing, msg

_TEST, _DAMAGE, _GAP, _NARROWEST_COLUMN = 16, 11, 4, 38
# Four to a page leaves no room for the boxes that are seldom ticked.
_WIDEST_SMALL_CARD = 120


def body(card: CardContents, width: float) -> list[Box]:
    return [
        figures(card.figures, width),
        _attacks(card, width),
        _abilities(card, width),
        stack((entry(name, words, width) for name, words in card.qualities + card.goods), 0.2),
    ]


def tracks(card: CardContents, width: float) -> Box:
    """Boxes for all that a scene uses up, with what is already gone crossed out."""
    each = (
        track(name, partial(tick_boxes, boxes, gone), width)
        for name, boxes, gone, minor in card.tracks
        if gone or not minor or width > _WIDEST_SMALL_CARD
    )
    return wrapped(each, width, 3, 0.8)


def _attacks(card: CardContents, width: float) -> Box:
    room = width - _TEST - _DAMAGE

    def line(*cells: Box) -> Box:
        return backed(padded(beside(cells), 0, 0.15), marks.level(1))

    def attack(each: Attack) -> Box:
        return line(
            mixed(((each.name, STRONG), (" ", CAPTION), (each.traits, CAPTION)), room),
            text(each.test, STRONG, _TEST, MIDDLE),
            text(str(each.damage), STRONG, _DAMAGE, MIDDLE),
        )

    head = line(
        text(card.initiative, LEAD_IN, room),
        text(msg("Attack"), CAPTION, _TEST, MIDDLE),
        within(label(msg("Damage"), CAPTION), _DAMAGE),
    )
    return stack((head, *map(attack, card.attacks)))


def _abilities(card: CardContents, width: float) -> Box:
    count = max(int((width + _GAP) // (_NARROWEST_COLUMN + _GAP)), 1)

    def line(each: Ability) -> Box:
        dice = label(each.test, STRONG)
        words = ((each.name, PLAIN), (" ", CAPTION), (listing(*each.specialties), CAPTION))
        return beside((mixed(words, share(width, count, _GAP) - dice.width - 1), dice), 1)

    return in_columns(list(map(line, card.abilities)), count, _GAP, 0)
