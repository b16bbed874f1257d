"""This game so far. It is part of the party, so undo puts it right."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skill.games.events import Event, Moved
from skill.games.frozen import Frozen
from skill.games.question import SeatId, Seats

MOMENTS_KEPT = 24
# Every turn pays for what is kept, so a longer answer lasts only until the next reveal.
LONGEST_ANSWER_KEPT = 45


class Moment(NamedTuple):
    """A card or a challenge that has been settled. The first fields are `events.Settled`'s."""

    player: SeatId
    won: Seats = ()
    sides: tuple[Seats, ...] = ()
    hits: int = 0
    guesses: int = 0
    is_a_challenge: bool = False
    # Afterwards: who was alone in front, who alone and far behind, and who a card from winning.
    leader: SeatId | None = None
    straggler: SeatId | None = None
    close: Seats = ()
    # Who was handed the game's token.
    token: SeatId | None = None
    # The kind of remark that was made, if any was.
    remark: str = ""

    @property
    def contenders(self) -> Seats:
        """Those who could have won."""
        return (self.player,) if self.is_a_challenge else sum(self.sides, ())


class Move(NamedTuple):
    why: str
    spaces: int
    other: SeatId | None


class Highlight(NamedTuple):
    seats: Seats
    number: int
    # Whose card it was, and what it said if that is short enough to retell.
    person: str
    question: str = ""
    answer: str = ""


class Story(Frozen):
    # By the step of their card. As a mapping, each costs undo one key and not a whole list.
    moments: dict[int, Moment] = {}
    # kind of remark -> how often it has been made
    made: dict[str, int] = {}
    # seat -> what its latest turn of moving was made of
    moves: dict[SeatId, tuple[Move, ...]] = {}
    # name -> their answer to the latest card that was about them
    answers: dict[str, str] = {}
    # The best moment of each kind, for the recap.
    highlights: dict[str, Highlight] = {}

    @property
    def in_order(self) -> list[Moment]:
        return [self.moments[step] for step in sorted(self.moments)]

    def with_moment(self, step: int, moment: Moment) -> "Story":
        moments = sorted({**self.moments, step: moment}.items())[-MOMENTS_KEPT:]
        made = {moment.remark: self.made.get(moment.remark, 0) + 1} if moment.remark else {}
        return self.but(moments=dict(moments), made={**self.made, **made})

    def with_moves(self, events: Iterable[Event]) -> "Story":
        moves: dict[SeatId, tuple[Move, ...]] = {}
        for event in events:
            if isinstance(event, Moved) and event.spaces:
                move = Move(event.why, event.spaces, event.other)
                moves[event.player] = (*moves.get(event.player, ()), move)
        return self.but(moves={**self.moves, **moves}) if moves else self

    def with_answer(self, name: str, answer: str) -> "Story":
        kept = {other: said for other, said in self.answers.items() if other != name}
        return self.but(
            answers=kept | {name: answer} if len(answer) <= LONGEST_ANSWER_KEPT else kept
        )

    def with_highlights(self, found: Mapping[str, Highlight]) -> "Story":
        """One gives way to a greater of its kind, or to one that comes with its card."""

        def merit(highlight: Highlight) -> tuple[bool, int]:
            return bool(highlight.question), highlight.number

        kept = self.highlights
        better = {
            k: new for k, new in found.items() if k not in kept or merit(new) > merit(kept[k])
        }
        return self.but(highlights={**kept, **better})

    def renaming(self, old: str, new: str) -> "Story":
        return self.but(
            answers={new if name == old else name: said for name, said in self.answers.items()},
            highlights={
                kind: each._replace(person=new) if each.person == old else each
                for kind, each in self.highlights.items()
            },
        )
