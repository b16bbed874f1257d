"""The board: a track that runs clockwise round the edge of the screen, and the pieces on it."""

import math
from itertools import accumulate, combinations

from skill.alexa.screen import art
from skill.alexa.screen.marks import Marks, shape, text
from skill.alexa.screen.stage import Box, Stage
from skill.games.art import ENDS
from skill.games.question import SeatId
from skill.views.model import Art, TableView

Point = tuple[float, float]

_MARGIN = 5
_MOST_HOPS = 8


class Track:
    def __init__(self, stage: Stage, spaces: int) -> None:
        self.stage, self.width = stage, stage.track_width
        middle = stage.whole.inset(self.width / 2 + (2 if stage.is_round else _MARGIN))
        self.radius = middle.width / 2 if stage.is_round else self.width * 0.85
        # The corners' centres. On a round screen they are all one point.
        self.corners = middle.inset(self.radius)
        length = 2 * (self.corners.width + self.corners.height + math.pi * self.radius)
        # Start and Finish have room for a crowd, and a gap between them at the bottom.
        gap = self.width * 0.3
        ends = max(self.width * 3.4, (length - 2 * gap) / spaces)
        each = (length - 2 * gap - 2 * ends) / (spaces - 2)
        self.edges = list(accumulate([gap, ends, *[each] * (spaces - 2), ends]))

    def point(self, along: float, outwards: float = 0) -> Point:
        """`along` is the distance from the middle of the bottom edge."""
        box = self.corners
        x, y, heading = box.centre[0], box.y + box.height, math.pi
        for straight in (box.width / 2, box.height, box.width, box.height, box.width / 2):
            run = min(along, straight)
            x, y = x + run * math.cos(heading), y + run * math.sin(heading)
            turn = min(along - run, self.radius * math.pi / 2)
            heading += turn / self.radius
            along -= run + turn
        reach = self.radius + outwards
        return x + reach * math.sin(heading), y - reach * math.cos(heading)

    def middle(self, space: int) -> float:
        return (self.edges[space] + self.edges[space + 1]) / 2

    def outline(self, space: int) -> str:
        """A tile that points the way, on the grid of a shape as big as the stage."""
        start, end = self.edges[space] + 1.5, self.edges[space + 1] - 1.5
        steps = math.ceil((end - start) / (14 if self.stage.is_round else 9))
        half, tip = self.width / 2, self.width / 12
        stops = [start - tip + (end - start) * step / steps for step in range(steps + 1)]
        points = [
            *_without_straights([self.point(stop, half) for stop in stops]),
            self.point(end + tip),
            *_without_straights([self.point(stop, -half) for stop in reversed(stops)]),
            self.point(start + tip),
        ]
        wide, high = self.stage.width / 100, self.stage.height / 100
        return "M" + "L".join(f"{x / wide:.2f} {y / high:.2f}" for x, y in points) + "Z"


def tiles(track: Track, view: TableView) -> Marks:
    paths: dict[str, str] = {}
    for number, space in enumerate(view.board):
        paths[space.colour] = paths.get(space.colour, "") + track.outline(number)
    return [shape(track.stage.whole, path, colour) for colour, path in paths.items()]


def vacant(view: TableView) -> set[int]:
    return set(range(len(view.board))) - {player.space for player in view.players}


def faces(track: Track, view: TableView, spaces: set[int]) -> Marks:
    """Numbers, icons and labels: for vacant spaces, since they would peep out between pieces."""
    return [mark for number in sorted(spaces) for mark in _face(track, number, view.board[number])]


def places(track: Track, view: TableView) -> dict[SeatId, Box]:
    """Where each piece stands. A crowd shrinks to fit its space."""
    found: dict[SeatId, Box] = {}
    for space in {player.space for player in view.players}:
        seats = [player.seat for player in view.players if player.space == space]
        ways = (_in_lanes(track, space, len(seats), lanes) for lanes in (1, 2, 3))
        found |= zip(seats, max(ways, key=lambda boxes: boxes[0].width), strict=True)
    # On a bend, the inner lane is shorter.
    for one, other in combinations(found, 2):
        apart = math.dist(found[one].centre, found[other].centre)
        if (scale := 2 * apart / (found[one].width + found[other].width)) < 1:
            for seat in (one, other):
                found[seat] = Box.around(*found[seat].centre, found[seat].width * scale)
    return found


def hops(track: Track, start: int, end: int, place: Box) -> list[list[int]]:
    """Each stop on the way from one space to another, as an offset from the piece's place."""
    stride = math.ceil(abs(end - start) / _MOST_HOPS) * (1 if end > start else -1)
    stops = (track.point(track.middle(space)) for space in range(start, end, stride))
    return [*([round(x - place.centre[0]), round(y - place.centre[1])] for x, y in stops), [0, 0]]


def _in_lanes(track: Track, space: int, count: int, lanes: int) -> list[Box]:
    ranks, lane = math.ceil(count / lanes), track.width / lanes
    step = min((track.edges[space + 1] - track.edges[space]) / ranks, lane * 1.1)

    def centre(place: int) -> Point:
        rank, file = divmod(place, lanes)
        along = track.middle(space) + (rank - (ranks - 1) / 2) * step
        return track.point(along, (file - (lanes - 1) / 2) * lane)

    return [Box.around(*centre(place), min(lane, step)) for place in range(count)]


def _face(track: Track, number: int, space: Art) -> Marks:
    side, (x, y) = track.width, track.point(track.middle(number))
    icon = Box.around(x, y, side * 0.66)
    if not space.outline:
        return [text(Box.around(x, y, side), str(number), side * 0.46, art.MIST)]
    # Other labels would be too small here. The standings have a legend.
    if space.kind not in ENDS or track.stage.is_round:
        return [shape(icon, space.outline, art.INK)]
    left, right = Box.around(x, y, side * 3.05, side).cut_left(side * 0.8)
    icon = Box.around(*left.centre, icon.width)
    return [shape(icon, space.outline, art.INK), text(right, space.label, 26, art.INK, "left")]


def _without_straights(points: list[Point]) -> list[Point]:
    bends = (
        here
        for before, here, after in zip(points, points[1:], points[2:], strict=False)
        if min(abs(before[0] - after[0]), abs(before[1] - after[1])) > 0.01
    )
    return [points[0], *bends, points[-1]]
