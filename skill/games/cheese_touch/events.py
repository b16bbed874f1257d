"""What happens in Cheese Touch."""

from dataclasses import dataclass

from skill.games.events import Event, Secret
from skill.games.question import SeatId, Seats, Term


@dataclass
class Opened(Event):
    youngest: SeatId
    oldest: SeatId


@dataclass
class Rolled(Event):
    player: SeatId
    number: int


@dataclass
class SteppedUp(Event):
    player: SeatId


@dataclass
class TurnMissed(Event):
    player: SeatId


@dataclass
class TableReacted(Event):
    pass


@dataclass
class LastChallengeDue(Event):
    player: SeatId


@dataclass
class Challenged(Event):
    player: SeatId
    challenge: Term


@dataclass
class Advanced(Event):
    player: SeatId
    spaces: int
    space: int


@dataclass
class ReachedFinish(Event):
    player: SeatId


@dataclass
class StuckOnFinish(Event):
    player: SeatId


@dataclass
class GotCheese(Event):
    player: SeatId


@dataclass
class KeptCheese(Event):
    player: SeatId


@dataclass
class CheeseGone(Event):
    player: SeatId


@dataclass
class CheeseLeft(Event):
    pass


@dataclass
class QuestionRead(Event):
    question: str


@dataclass
class OwnEarsCovered(Event):
    player: SeatId


@dataclass
class SentToPhones(Event):
    player: SeatId


# Who Said What?


@dataclass
class SlipsWritten(Event):
    player: SeatId


@dataclass
class SlipsTyped(Event):
    player: SeatId


@dataclass
class SlipsReadOut(Event):
    reader: SeatId
    player: SeatId


@dataclass
class SlipDictated(Event):
    is_private = True
    text: str


@dataclass
class EarsUncovered(Event):
    player: SeatId


@dataclass
class AnswersShuffled(Event):
    answers: tuple[str, ...]


@dataclass
class AuthorGuessed(Event):
    author: SeatId


@dataclass
class AuthorRevealed(Event):
    author: SeatId
    text: str


@dataclass
class Matched(Event):
    player: SeatId
    count: int


@dataclass
class MatchedNone(Event):
    player: SeatId


# Do It Like This


@dataclass
class AdverbWhispered(Event):
    player: SeatId
    secret: Secret


@dataclass
class ActionNamed(Event):
    player: SeatId
    actor: SeatId


@dataclass
class GuessedWrong(Event):
    guess: str
    tries_left: int


@dataclass
class ActorChanged(Event):
    actor: SeatId


@dataclass
class StillActing(Event):
    actor: SeatId
    tries_left: int


@dataclass
class GuessedAdverb(Event):
    guess: str
    adverb: str


@dataclass
class GuessedExactly(Event):
    adverb: str


@dataclass
class RanOutOfTries(Event):
    guess: str
    adverb: str


@dataclass
class GaveUp(Event):
    adverb: str


# Yes or No


@dataclass
class ThumbsSet(Event):
    player: SeatId


@dataclass
class ThumbGuessed(Event):
    player: SeatId
    guess: Term


@dataclass
class ThumbRight(Event):
    other: SeatId
    answer: Term


@dataclass
class ThumbWrong(Event):
    other: SeatId
    answer: Term


@dataclass
class GotThemAll(Event):
    player: SeatId


@dataclass
class MissedOne(Event):
    player: SeatId


# Great Minds Think Alike


@dataclass
class OtherEarsCovered(Event):
    player: SeatId


@dataclass
class QuestionWhispered(Event):
    player: SeatId
    secret: Secret


@dataclass
class SecretOffered(Event):
    pass


@dataclass
class SentToPhone(Event):
    player: SeatId


@dataclass
class PartnerPicked(Event):
    player: SeatId
    partner: SeatId


@dataclass
class ThoughtsWritten(Event):
    pair: Seats


@dataclass
class ThoughtShared(Event):
    player: SeatId
    text: str


@dataclass
class MindsMet(Event):
    pass


@dataclass
class MindsDiffered(Event):
    pass


# Randomness


@dataclass
class RandomnessDrawn(Event):
    player: SeatId
    sentence: str


@dataclass
class FellBack(Event):
    player: SeatId
    spaces: int
    space: int


@dataclass
class OthersAdvanced(Event):
    players: Seats
    spaces: int


@dataclass
class OthersFellBack(Event):
    players: Seats
    spaces: int


@dataclass
class TurnForfeited(Event):
    player: SeatId


@dataclass
class TurnGained(Event):
    player: SeatId


@dataclass
class NothingHappened(Event):
    player: SeatId


@dataclass
class NoCheeseToGive(Event):
    player: SeatId
