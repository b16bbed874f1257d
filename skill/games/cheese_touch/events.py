"""What happens in Cheese Touch."""

from skill.games.events import Event, Secret
from skill.games.question import SeatId, Seats, Term


class Opened(Event):
    youngest: SeatId
    oldest: SeatId


class Rolled(Event):
    player: SeatId
    number: int


class SteppedUp(Event):
    player: SeatId


class TurnMissed(Event):
    player: SeatId


class TableReacted(Event):
    pass


class LastChallengeDue(Event):
    player: SeatId


class Challenged(Event):
    player: SeatId
    challenge: Term


class Advanced(Event):
    player: SeatId
    spaces: int
    space: int


class ReachedFinish(Event):
    player: SeatId


class StuckOnFinish(Event):
    player: SeatId


class GotCheese(Event):
    player: SeatId


class KeptCheese(Event):
    player: SeatId


class CheeseGone(Event):
    player: SeatId


class CheeseLeft(Event):
    pass


class QuestionRead(Event):
    question: str


class OwnEarsCovered(Event):
    player: SeatId


class SentToPhones(Event):
    player: SeatId


# Who Said What?


class SlipsWritten(Event):
    player: SeatId


class SlipsTyped(Event):
    player: SeatId


class SlipsReadOut(Event):
    reader: SeatId
    player: SeatId


class SlipDictated(Event):
    is_private = True
    text: str


class EarsUncovered(Event):
    player: SeatId


class AnswersShuffled(Event):
    answers: tuple[str, ...]


class AuthorGuessed(Event):
    author: SeatId


class AuthorRevealed(Event):
    author: SeatId
    text: str


class Matched(Event):
    player: SeatId
    count: int


class MatchedNone(Event):
    player: SeatId


# Do It Like This


class AdverbWhispered(Event):
    player: SeatId
    secret: Secret


class ActionNamed(Event):
    player: SeatId
    actor: SeatId


class GuessedWrong(Event):
    guess: str
    tries_left: int


class ActorChanged(Event):
    actor: SeatId


class StillActing(Event):
    actor: SeatId
    tries_left: int


class GuessedAdverb(Event):
    guess: str
    adverb: str


class GuessedExactly(Event):
    adverb: str


class RanOutOfTries(Event):
    guess: str
    adverb: str


class GaveUp(Event):
    adverb: str


# Yes or No


class ThumbsSet(Event):
    player: SeatId


class ThumbGuessed(Event):
    player: SeatId
    guess: Term


class ThumbRight(Event):
    other: SeatId
    answer: Term


class ThumbWrong(Event):
    other: SeatId
    answer: Term


class GotThemAll(Event):
    player: SeatId


class MissedOne(Event):
    player: SeatId


# Great Minds Think Alike


class OtherEarsCovered(Event):
    player: SeatId


class QuestionWhispered(Event):
    player: SeatId
    secret: Secret


class SecretOffered(Event):
    pass


class SentToPhone(Event):
    player: SeatId


class PartnerPicked(Event):
    player: SeatId
    partner: SeatId


class ThoughtsWritten(Event):
    pair: Seats


class ThoughtShared(Event):
    player: SeatId
    text: str


class MindsMet(Event):
    pass


class MindsDiffered(Event):
    pass


# Randomness


class RandomnessDrawn(Event):
    player: SeatId
    sentence: str


class FellBack(Event):
    player: SeatId
    spaces: int
    space: int


class OthersAdvanced(Event):
    players: Seats
    spaces: int


class OthersFellBack(Event):
    players: Seats
    spaces: int


class TurnForfeited(Event):
    player: SeatId


class TurnGained(Event):
    player: SeatId


class NothingHappened(Event):
    player: SeatId


class NoCheeseToGive(Event):
    player: SeatId
