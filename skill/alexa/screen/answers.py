"""What can be touched: a card's lettered options, and any other question's buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from skill.alexa.screen import art
from skill.alexa.screen.marks import (
    READABLE,
    Marks,
    button,
    clearest,
    evened,
    first_legible,
    panel,
    smallest_text,
    text,
)
from skill.alexa.screen.pieces import MOST_COLUMNS, crowd, with_piece
from skill.alexa.screen.stage import Box
from skill.cards.card import LETTERS
from skill.games.question import SeatId
from skill.views.model import Button, TableView


def lettered(view: TableView, options: Sequence[str], is_asked: bool, box: Box) -> Marks:
    """Each with the pieces of those who predicted it, if there is room."""

    def draw(cell: Box, index: int, predictors: Sequence[SeatId] = ()) -> Marks:
        left, right = cell.inset(6, 2).cut_left(max(min(cell.height - 6, cell.width / 7, 48), 20))
        badge = Box.around(*left.centre, left.width)
        right, pieces = _with_room_for(predictors, view, right)
        marks = [
            panel(cell, art.OPTIONS[index]),
            panel(badge, art.INK, badge.width / 2),
            text(badge, LETTERS[index], max(badge.width * 0.7, READABLE)),
            text(right.inset(right.width / 36, 0), options[index], 34, art.INK),
            *pieces,
        ]
        return marks + ([button(cell, options[index], index=index)] if is_asked else [])

    def with_predictions(cell: Box, index: int) -> Marks:
        return draw(cell, index, [each.seat for each in view.players if each.prediction == index])

    plain = cells(box, len(options), draw, tallest=120)
    boxes = [Box(*mark["box"]) for mark in plain if mark.get("colour") in art.OPTIONS]
    fuller = evened([m for index, cell in enumerate(boxes) for m in with_predictions(cell, index)])
    return first_legible([fuller, plain])


def buttons(view: TableView, offered: Sequence[Button], box: Box) -> Marks:
    def draw(with_pieces: bool, cell: Box, index: int) -> Marks:
        each, body = offered[index], cell.inset(8, cell.height / 12)
        if each.seat and with_pieces:
            face = with_piece(body, view, each.seat, each.label, 32, art.INK)
        else:
            face = [text(body, each.label[:1].upper() + each.label[1:], 38, art.INK)]
        colour = art.CARD if each.seat else art.OPTIONS[index % len(art.OPTIONS)]
        return [panel(cell, colour), *face, button(cell, each.label, index=each.press)]

    fuller = cells(box, len(offered), partial(draw, True), tallest=110)
    if smallest_text(fuller) >= READABLE:
        return fuller
    return cells(box, len(offered), partial(draw, False), tallest=110)


def extras(offered: Sequence[Button], box: Box) -> Marks:
    """The other ways on, which are quieter than the answers."""

    def draw(cell: Box, index: int) -> Marks:
        each = offered[index]
        label = text(cell.inset(8, 1), each.label, 24, art.INK)
        return [panel(cell, art.MIST), label, button(cell, each.label, index=each.press)]

    row = Box.around(*box.centre, min(box.width, 300 * len(offered)), box.height)
    return cells(row, len(offered), draw, tallest=56)


def cells(box: Box, count: int, draw: Callable[[Box, int], Marks], tallest: float) -> Marks:
    def laid_out(columns: int) -> Marks:
        grid = box.grid(count, columns, tallest, gap=8 if box.width > 480 else 5)
        return [mark for index, cell in enumerate(grid) for mark in draw(cell, index)]

    # Of equally clear layouts the first wins, so the widest, with its taller buttons, goes first.
    widest = count if count <= MOST_COLUMNS + 2 else MOST_COLUMNS + 1
    return evened(clearest(map(laid_out, range(widest, 0, -1))))


def _with_room_for(seats: Sequence[SeatId], view: TableView, box: Box) -> tuple[Box, Marks]:
    """What is left of the box once these pieces stand at its end, or under a narrow one's text."""
    if not seats:
        return box, []
    if box.height > box.width / 3:
        rest, perch = box.inset(0, box.height / 16).rows([2, 1], gap=0)
    else:
        rest, perch = box.cut_right(min(len(seats) * min(box.height, 38), box.width / 3))
    return rest, crowd(perch, view, seats, 38)
