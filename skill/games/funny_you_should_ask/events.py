"""What happens in Funny You Should Ask."""

from dataclasses import dataclass

from skill.games.events import Event, Option
from skill.games.question import SeatId, Seats, Term


@dataclass
class BossNamed(Event):
    boss: SeatId


@dataclass
class BossReplaced(Event):
    boss: SeatId


@dataclass
class CardRead(Event):
    reader: SeatId
    subject: SeatId
    question: str


@dataclass
class OptionsRead(Event):
    options: tuple[Option, ...]


@dataclass
class FingersHidden(Event):
    subject: SeatId


@dataclass
class ThumbsHidden(Event):
    subject: SeatId


@dataclass
class GuestChose(Event):
    subject: SeatId


@dataclass
class GuestPredicted(Event):
    player: SeatId
    option: Option


@dataclass
class PhonesTapped(Event):
    subject: SeatId


@dataclass
class Predicted(Event):
    """The player who was asked answered for themselves."""

    player: SeatId
    option: Option


@dataclass
class GroupPredicted(Event):
    players: Seats
    option: Option


@dataclass
class Passed(Event):
    players: Seats


@dataclass
class SubjectGoesLast(Event):
    subject: SeatId


@dataclass
class SubjectCannotPass(Event):
    subject: SeatId


@dataclass
class SubjectAnswered(Event):
    subject: SeatId
    option: Option


@dataclass
class Scored(Event):
    predictors: Seats
    spaces: int
    subject: SeatId
    subject_spaces: int


@dataclass
class NobodyScored(Event):
    subject: SeatId


@dataclass
class KiddingRevealed(Event):
    reader: SeatId
    subject: SeatId


@dataclass
class Laughed(Event):
    reader: SeatId
    subject: SeatId


@dataclass
class KeptStraightFace(Event):
    subject: SeatId


@dataclass
class LandedOnSwitch(Event):
    player: SeatId
    switch: Term


@dataclass
class AlreadyFirst(Event):
    player: SeatId


@dataclass
class AlreadyLast(Event):
    player: SeatId


@dataclass
class AskedAgain(Event):
    subject: SeatId


@dataclass
class TookLead(Event):
    leaders: Seats
    space: int


@dataclass
class NearedFinish(Event):
    leaders: Seats
    to_go: int


@dataclass
class AllLevel(Event):
    space: int


@dataclass
class TableReacted(Event):
    pass
