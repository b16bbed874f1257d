"""Do It Like This. The others take turns to mime an adverb, and the player has five guesses."""

from skill.games.actions import Answer, Shortcut
from skill.games.cheese_touch import events
from skill.games.cheese_touch.challenge import Challenge, ask
from skill.games.cheese_touch.outcomes import fail, reveal, succeed, update_round
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.events import Event, Secret
from skill.games.game import View
from skill.games.play import Play
from skill.games.question import Form, Question, SeatId

TRIES = 5
SPACES = 3


def begin(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    update_round(play, other=round_.others[0])
    if play.company.phones.issuperset(round_.others):
        play.tell(events.SentToPhones(round_.player))
        _mime(play)
    else:
        _cover_ears(play)


def question(round_: Round) -> Question:
    if round_.phase == "ears":
        return ask(round_, "ears", Form.READY, round_.other, guards_a_secret=True)
    shortcuts = ("give_up", "whisper_again", *(("that_counts",) if round_.guesses else ()))
    return ask(round_, "word", Form.GUESS, round_.player, shortcuts=shortcuts, number=_left(round_))


def _left(round_: Round) -> int:
    return TRIES - len(round_.guesses)


def _actor(round_: Round) -> SeatId:
    return round_.other or round_.others[0]


def act(play: Play[CheeseState], action: Answer | Shortcut) -> None:
    round_ = play.state.round
    match action:
        case Shortcut("whisper_again"):
            _cover_ears(play)
        case Shortcut("give_up"):
            _end(play, events.GaveUp(round_.question), won=False)
        case Shortcut("that_counts"):
            _end(play, events.GuessedExactly(round_.question), won=True)
        case Answer() if round_.phase == "ears":
            play.tell(events.AdverbWhispered(round_.player, Secret(round_.question)))
            _mime(play)
        case Answer(guess):
            _judge(play, str(guess))


def _cover_ears(play: Play[CheeseState]) -> None:
    play.tell(events.OwnEarsCovered(play.state.round.player))
    update_round(play, phase="ears")


def _mime(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    if round_.guesses:
        play.tell(events.ActorChanged(_actor(round_)))
    else:
        play.tell(events.ActionNamed(round_.player, _actor(round_)))
    update_round(play, phase="guessing")


def _judge(play: Play[CheeseState], guess: str) -> None:
    round_ = play.state.round
    adverb = round_.question
    if guess == adverb:
        _end(play, events.GuessedExactly(adverb), won=True)
    elif round_.card and play.company.is_accepted(guess, (adverb, *round_.card.options)):
        _end(play, events.GuessedAdverb(guess, adverb), won=True)
    elif _left(round_) == 1:
        _end(play, events.RanOutOfTries(guess, adverb), won=False)
    else:
        play.tell(events.GuessedWrong(guess, _left(round_) - 1))
        actor = round_.others[(round_.others.index(_actor(round_)) + 1) % len(round_.others)]
        update_round(play, guesses=(*round_.guesses, guess), other=actor)
        _mime(play)


def _end(play: Play[CheeseState], event: Event, won: bool) -> None:
    round_ = play.state.round
    reveal(play, question="", answer=round_.question, right=(round_.player,) if won else ())
    play.tell(event)
    if won:
        succeed(play, SPACES)
    else:
        fail(play)


def lose(play: Play[CheeseState], gone: SeatId, place: int) -> None:
    round_ = play.state.round
    if round_.other == gone:
        actor = round_.others[place % len(round_.others)]
        update_round(play, other=actor)
        if round_.phase == "guessing":
            play.tell(events.ActorChanged(actor))


def scene(round_: Round) -> list[Event]:
    if round_.phase == "ears":
        return [events.OwnEarsCovered(round_.player)]
    return [events.StillActing(_actor(round_), _left(round_))]


def view(round_: Round, viewer: SeatId | None) -> View:
    secret = round_.question if viewer in round_.others else ""
    return View(turn=round_.player, notes=round_.guesses, secret=secret, to_guess=round_.card)


CHALLENGE = Challenge("adverbs", begin, act, lose, question, scene, view)
