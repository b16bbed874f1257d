"""The five kinds of mark that document.json can draw, and ways of choosing between layouts."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from skill.alexa.screen.art import CARD, INK, OPTIONS, WHITE
from skill.alexa.screen.lettering import SMALLEST, inert, literal, size_to_fit
from skill.alexa.screen.stage import Box, Stage

Mark = dict[str, Any]
Marks = list[Mark]
Item = TypeVar("Item")
# A share of the height, and what to draw there.
Band = tuple[float, Callable[[Box], Marks]]

# A layout with smaller text than this gives way to a plainer one, if there is one.
LEGIBLE = 16
# Rather than go below this, a scene takes the track's room as well.
READABLE = 14
_RING = 5
_FINGERTIP = 48


def text(box: Box, words: str, largest: float, colour: str = WHITE, align: str = "center") -> Mark:
    size = max(size_to_fit(words, box.width, box.height, largest), SMALLEST - 1)
    return _mark("text", box, text=literal(words), size=size, colour=colour, align=align)


def panel(box: Box, colour: str, radius: float = 14) -> Mark:
    return _mark("panel", box, colour=colour, radius=round(radius))


def shape(box: Box, path: str, colour: str, pen_width: float = 0, pen: str = INK) -> Mark:
    """`path` is on a grid of 100 by 100, which is stretched over the box."""
    outline = {"pen": pen, "penWidth": pen_width} if pen_width else {}
    return _mark("shape", box, path=path, colour=colour, **outline)


def picture(box: Box, url: str) -> Mark:
    return _mark("picture", box, url=url)


def button(box: Box, label: str, **action: Any) -> Mark:
    """Goes over what it makes touchable, with room outside for a remote's focus ring."""
    name = f"button{action.get('index', '')}"
    return _mark("button", box.inset(-_RING), id=name, label=inert(label), **action)


def stacked(stage: Stage, bands: Sequence[Band], is_steady: bool = False) -> Marks:
    """If it `is_steady`, the bands' places do not depend on what is in them."""

    def with_margin(margin: float) -> Marks:
        boxes = stage.rows([share for share, _ in bands], margin)
        marks = [mark for (_, draw), box in zip(bands, boxes, strict=True) for mark in draw(box)]
        # Only the topmost thing under a finger is touched.
        return sorted(marks, key=lambda mark: mark["is"] == "button")

    return clearest(map(with_margin, stage.margins[-1:] if is_steady else stage.margins))


def paged(items: Sequence[Item], draw: Callable[[Sequence[Item]], Marks]) -> Marks:
    """On as few pages as leave the text legible. The document turns them."""

    def on_pages(count: int) -> Marks:
        size = math.ceil(len(items) / count)
        pages = [draw(items[first : first + size]) for first in range(0, len(items), size)]
        return [m | {"page": [at, len(pages)]} for at, page in enumerate(pages) for m in page]

    return first_legible(on_pages(count) for count in (1, 2, 4, 8) if count <= len(items))


def smallest_text(marks: Marks) -> float:
    """Of the text that is there to be read, as opposed to a piece's initial."""
    sizes = (mark["size"] for mark in marks if mark["is"] == "text" and len(mark["text"]) > 2)
    return float(min(sizes, default=100))


def clearest(layouts: Iterable[Marks]) -> Marks:
    """The first of those with the largest text, allowing for buttons that are hard to hit."""
    return max(layouts, key=lambda marks: smallest_text(marks) * _ease_of_touch(marks))


def first_legible(layouts: Iterable[Marks]) -> Marks:
    tried = []
    for layout in layouts:
        if smallest_text(layout) >= LEGIBLE:
            return layout
        tried.append(layout)
    return clearest(tried)


def evened(marks: Marks) -> Marks:
    """Things of one kind look best at one size."""
    size = smallest_text(marks)
    return [mark | {"size": size} if mark.get("size", 0) > size else mark for mark in marks]


def _ease_of_touch(marks: Marks) -> float:
    # By colour, since an option is laid out alike before and after it can be touched.
    panels = (
        mark for mark in marks if mark["is"] == "panel" and mark["colour"] in (*OPTIONS, CARD)
    )
    sides = (min(mark["box"][2:]) for mark in panels)
    return math.sqrt(min([*sides, _FINGERTIP]) / _FINGERTIP)


def _mark(kind: str, box: Box, **details: Any) -> Mark:
    return {"is": kind, "box": [round(length, 1) for length in box], **details}
