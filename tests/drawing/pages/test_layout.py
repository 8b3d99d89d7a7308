import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import Box, backed, beside, stack
from gmscreen.drawing.pages.document import page_numbers
from gmscreen.drawing.pages.flow import Block, Chapter, paginate
from gmscreen.drawing.pages.lettering import label, text
from gmscreen.drawing.pages.style import PLAIN
from gmscreen.text import UserError

pytestmark = pytest.mark.usefixtures("qapp")


def line(name, height=10):
    return Box(10, height, words=name)


def names(pages):
    return [[leaf.words for _, _, leaf in page.body.leaves() if leaf.words] for page in pages]


def lines_of(box):
    return [leaf.words.text for _, _, leaf in box.leaves()]


def test_a_heading_goes_to_the_next_page_with_what_it_heads():
    blocks = Block(line("a", 80)), Block(line("heading"), leads=True), Block(line("b", 20))
    assert names(paginate(blocks, 10, 100)) == [["a"], ["heading", "b"]]


def test_a_chapter_with_nothing_in_it_and_a_spare_line_take_no_page():
    items = Chapter("x"), Chapter("y"), Block(line("a", 95)), Block(line("b"), spare=True)
    assert [page.chapter.title for page in paginate(items, 10, 100)] == ["y"]


columns = st.lists(st.lists(st.integers(1, 12), min_size=1, max_size=25), min_size=1, max_size=2)


@settings(max_examples=60)
@given(st.lists(st.tuples(columns, st.booleans(), st.booleans()), max_size=8))
def test_every_line_lands_once_inside_a_page_and_a_block_that_could_stay_whole_does(shapes):
    blocks = []
    for n, (heights, flows, leads) in enumerate(shapes):
        stacks = (
            stack(line((n, c, r), height) for r, height in enumerate(column))
            for c, column in enumerate(heights)
        )
        box = backed(beside(stacks), marks.frame())
        blocks.append(Block(box, 3, flows=flows, rim=2, leads=leads and box.height < 15))
    pages = list(paginate(blocks, 20, 100))
    placed = names(pages)
    assert all(placed)
    wanted = [leaf.words for block in blocks for _, _, leaf in block.box.leaves() if leaf.words]
    assert sorted(name for page in placed for name in page) == wanted
    for page in pages:
        assert all(y >= 0 and y + leaf.height <= 100.01 for _, y, leaf in page.body.leaves())
    for n, block in enumerate(blocks):
        is_led = n > 0 and blocks[n - 1].leads
        if block.box.height <= 100 and not (block.flows or block.leads or is_led):
            assert sum(any(name[0] == n for name in page) for page in placed) == 1


@settings(max_examples=60)
@given(st.text("ab W-ñ\n\t\r<&", max_size=120), st.integers(4, 60))
def test_wrapped_text_fits_and_loses_no_letter(words, width):
    box = text(words, PLAIN, width)
    assert all(leaf.width <= width + 0.01 for _, _, leaf in box.leaves())
    assert "".join("".join(lines_of(box)).split()) == "".join(words.split())


def test_line_ends_of_any_system_and_loose_accents_give_the_same_lines():
    assert lines_of(text("Pen\u0303a\r\ndos\rtres\x00", PLAIN, 50)) == ["Peña", "dos", "tres"]


def test_a_label_is_cut_short_only_if_it_must_be():
    assert lines_of(label("A long name", PLAIN, 50)) == ["A long name"]
    assert lines_of(short := label("A long name", PLAIN, 10))[0].endswith("…")
    assert short.width <= 10


def test_pages_are_chosen_as_people_type_them():
    assert page_numbers(" ", 3) == [0, 1, 2]
    assert page_numbers("1 – 3, 5;8-", 9) == [0, 1, 2, 4, 7, 8]
    for typed in ("0", "4", "3-2", "2-9", "two"):
        with pytest.raises(UserError, match="not among pages 1 to 3"):
            page_numbers(typed, 3)
