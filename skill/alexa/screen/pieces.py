"""The players: their pieces, and their names beside them."""

from collections.abc import Mapping, Sequence

from skill.alexa.screen import art
from skill.alexa.screen.lettering import width_of
from skill.alexa.screen.marks import READABLE, Marks, clearest, evened, paged, panel, shape, text
from skill.alexa.screen.stage import Box
from skill.games.art import Look
from skill.games.question import SeatId
from skill.views.model import Player, TableView

MOST_COLUMNS = 4
_SMALLEST_WITH_INITIALS = 24


def piece(box: Box, view: TableView, seat: SeatId) -> Marks:
    """Its colour, its shape and the player's initial; and the game's token, if they hold it."""
    if not (player := view.player(seat)):
        return []
    # Set-up can seat more players than the chosen game has pieces for.
    look = (
        Look(art.MIST, art.DISC)
        if player.piece is None
        else art.PIECES[player.piece % len(art.PIECES)]
    )
    box = Box.around(*box.centre, min(box.width, box.height))
    marks = [shape(box, look.outline, look.colour, pen_width=7)]
    if box.width >= _SMALLEST_WITH_INITIALS:
        size, initials = max(box.width * 0.47, READABLE), _initials(player, view.players)
        has_room = width_of(initials) * size < box.width * 0.85
        marks.append(text(box, initials if has_room else initials[:1], size, art.INK))
    if view.token and view.holder == seat:
        corner = Box.around(box.x + box.width * 0.82, box.y + box.height * 0.18, box.width * 0.54)
        marks.append(shape(corner, view.token.outline, view.token.colour, pen_width=6))
    return marks


def name_of(view: TableView, seat: SeatId | None) -> str:
    return player.name if (player := view.player(seat)) else ""


def person_up(view: TableView, seat: SeatId | None) -> str:
    """In a team, the one whom its card is about."""
    return player.up if (player := view.player(seat)) else ""


def everyone(view: TableView, between: str, box: Box) -> Marks:
    """Each seat with all of its people."""
    people = [(p.seat, between.join(p.members) or p.name) for p in view.players]
    return paged(people, lambda some: roster(box, view, dict(some)))


def verdict(box: Box, is_right: bool) -> Marks:
    box = Box.around(*box.centre, min(box.width, box.height))
    colour, sign = (art.RIGHT, art.TICK) if is_right else (art.WRONG, art.CROSS)
    return [shape(box, art.DISC, colour), shape(box.inset(box.width / 8), sign, art.INK)]


def with_piece(
    box: Box,
    view: TableView,
    seat: SeatId,
    words: str,
    largest: float,
    colour: str = art.WHITE,
    centred: bool = False,
) -> Marks:
    side = min(box.height, box.width / 5, 52)
    if centred:
        needed = side + 10 + width_of(words) * min(largest, box.height)
        box = Box.around(*box.centre, min(needed, box.width), box.height)
    left, right = box.cut_left(side + 8)
    token = piece(Box.around(left.x + side / 2, left.centre[1], side), view, seat)
    return [*token, text(right, words, largest, colour, "left")]


def roster(
    box: Box,
    view: TableView,
    captions: Mapping[SeatId, str],
    ends: Mapping[SeatId, str | bool] | None = None,
) -> Marks:
    """A plate for each player in `captions`, ending in a number or a verdict if given one."""

    def plate(cell: Box, seat: SeatId) -> Marks:
        marks, body = [panel(cell, art.FELT, 12)], cell.inset(6, 2)
        if ends is not None:
            body, last = body.cut_right(min(body.height, 40, body.width / 2))
            end = ends.get(seat, "")
            marks += (
                verdict(last, end) if isinstance(end, bool) else [text(last, end, 32, art.GOLD)]
            )
        if not captions[seat]:
            return marks + piece(body, view, seat)
        return marks + with_piece(body, view, seat, captions[seat], 32)

    def laid_out(columns: int) -> Marks:
        cells = box.grid(len(captions), columns, tallest=72, gap=6)
        return [m for cell, seat in zip(cells, captions, strict=True) for m in plate(cell, seat)]

    widest = min(len(captions), MOST_COLUMNS)
    if not any(captions.values()):
        return laid_out(min(widest, 3)) if captions else []
    return evened(clearest(map(laid_out, range(1, widest + 1))))


def crowd(box: Box, view: TableView, seats: Sequence[SeatId], largest: float) -> Marks:
    places = huddle(box, seats, largest).items()
    return [mark for seat, place in places for mark in piece(place, view, seat)]


def huddle(box: Box, seats: Sequence[SeatId], largest: float) -> dict[SeatId, Box]:
    """Places for several pieces in one box, as big as they can be."""
    count = len(seats)

    def side(rows: int) -> float:
        return min(largest, box.height / rows, box.width / -(-count // rows))

    rows = max((1, 2, 3, 4), key=side)
    columns = -(-count // rows)
    area = Box.around(*box.centre, columns * side(rows), -(-count // columns) * side(rows))
    return dict(zip(seats, area.grid(count, columns, largest, gap=0), strict=True))


def _initials(player: Player, players: Sequence[Player]) -> str:
    """A team has its first person's, since every team's name may start alike."""
    name, *names = ((*each.members, each.name)[0] for each in (player, *players))
    first = name[:1].upper()
    if sum(other[:1].upper() == first for other in names) < 2:
        return first
    _, *more = name.split()
    return first + (more[-1][0] if more else name[1:2])
