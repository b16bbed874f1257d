"""What happens in Funny You Should Ask."""

from skill.games.events import Event
from skill.games.question import Option, SeatId, Seats, Term


class BossNamed(Event):
    boss: SeatId


class BossReplaced(Event):
    boss: SeatId


class CardRead(Event):
    reader: SeatId
    subject: SeatId
    question: str


class OptionsRead(Event):
    options: tuple[Option, ...]


class FingersHidden(Event):
    subject: SeatId


class ThumbsHidden(Event):
    subject: SeatId


class GuestChoosesAlone(Event):
    guest: SeatId


class GuestChose(Event):
    subject: SeatId


class PhonesTapped(Event):
    subject: SeatId


class Predicted(Event):
    """The player who was asked answered for themselves."""

    player: SeatId
    option: Option


class GroupPredicted(Event):
    players: Seats
    option: Option


class Passed(Event):
    players: Seats


class SubjectGoesLast(Event):
    subject: SeatId


class SubjectCannotPass(Event):
    subject: SeatId


class SubjectAnswered(Event):
    subject: SeatId
    option: Option


class Scored(Event):
    predictors: Seats
    spaces: int
    subject: SeatId
    subject_spaces: int


class AllScored(Scored):
    pass


class ManyScored(Scored):
    pass


class NobodyScored(Event):
    subject: SeatId


class KiddingRevealed(Event):
    reader: SeatId
    subject: SeatId


class Laughed(Event):
    reader: SeatId
    subject: SeatId


class KeptStraightFace(Event):
    subject: SeatId


class LandedOnSwitch(Event):
    player: SeatId
    switch: Term


class AlreadyFirst(Event):
    player: SeatId


class AlreadyLast(Event):
    player: SeatId


class SwitchesChained(Event):
    players: Seats


class EndedUp(Event):
    players: Seats
    space: int


class SwitchesCancelled(Event):
    players: Seats


class AskedAgain(Event):
    subject: SeatId


class TookLead(Event):
    gives_way = True
    leaders: Seats
    space: int


class NearedFinish(Event):
    gives_way = True
    leaders: Seats
    to_go: int


class AllLevel(Event):
    space: int


class TableReacted(Event):
    pass
