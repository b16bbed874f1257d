"""Yes or No. The others answer in secret, and the player must guess every one of them."""

from skill.games.actions import Answer, Shortcut
from skill.games.cheese_touch import events
from skill.games.cheese_touch.challenge import Challenge, answered, ask
from skill.games.cheese_touch.outcomes import fail, reveal, succeed, update_round
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.events import Event, Read
from skill.games.game import View
from skill.games.play import Play
from skill.games.question import Form, Question, SeatId, Seats, Term

SHORTCUTS = ("all_right", "missed_one")
# "That's right" tells of the guess, so after a guess of no it means no.
VERDICTS = ("guessed_right", "guessed_wrong")


def begin(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    play.tell(events.QuestionRead(round_.question))
    if not play.company.phones.issuperset(round_.others):
        play.tell(events.ThumbsSet(round_.player))
    tapping = play.company.phones.intersection(round_.others)
    update_round(play, phase="phones" if tapping else "guess", other=round_.others[0])


def question(round_: Round) -> Question:
    if round_.phase == "phones":
        return ask(round_, "phones", Form.READY, None, awaits=round_.others)
    if round_.phase == "guess":
        return ask(round_, "guess", Form.YES_NO, round_.other, shortcuts=SHORTCUTS)
    shortcuts = SHORTCUTS + VERDICTS
    return ask(round_, "reveal", Form.YES_NO, round_.other, shortcuts=shortcuts, reveals=True)


def _word(value: object) -> Term:
    return Term("yes" if value else "no")


def _guessed(round_: Round) -> Seats:
    """Who has been guessed right so far."""
    return round_.others[: round_.others.index(round_.other)] if round_.other else ()


def act(play: Play[CheeseState], action: Answer | Shortcut) -> None:
    round_ = play.state.round
    other = round_.other or round_.others[0]
    match action:
        case Shortcut("all_right"):
            rest = round_.others[len(_guessed(round_)) :]
            play.tell(*(Read(round_.player, player, right=True) for player in rest))
            _win(play)
        case Shortcut("missed_one"):
            _show(play, _guessed(round_))
            play.tell(events.MissedOne(round_.player))
            fail(play)
        case Shortcut(verdict):
            guessed_yes = round_.guesses == (_word(True),)
            _check(play, other, _word(guessed_yes == (verdict == "guessed_right")))
        case Answer(value, phone) if phone:
            update_round(play, answers={**round_.answers, phone: _word(value)})
        case Answer() if round_.phase == "phones":
            update_round(play, phase="guess")
        case Answer(value) if round_.phase == "guess":
            play.tell(events.ThumbGuessed(round_.player, _word(value)))
            update_round(play, phase="reveal", guesses=(_word(value),))
            if other in round_.answers:
                _check(play, other, Term(round_.answers[other]))
        case Answer(value):
            _check(play, other, _word(value))


def _check(play: Play[CheeseState], other: SeatId, answer: Term) -> None:
    round_ = play.state.round
    right = round_.guesses == (answer,)
    update_round(play, answers={**round_.answers, other: answer})
    play.tell(Read(round_.player, other, right))
    if right:
        play.tell(events.ThumbRight(other, answer))
        _guess_from(play, len(_guessed(round_)) + 1)
    else:
        _show(play, _guessed(round_), other)
        play.tell(events.ThumbWrong(other, answer))
        fail(play)


def _guess_from(play: Play[CheeseState], position: int) -> None:
    others = play.state.round.others
    if position < len(others):
        update_round(play, phase="guess", other=others[position], guesses=())
    else:
        _win(play)


def _win(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    _show(play, round_.others)
    play.tell(events.GotThemAll(round_.player))
    succeed(play, len(round_.others))


def _show(play: Play[CheeseState], right: Seats, *wrong: SeatId) -> None:
    round_ = play.state.round
    said = {p: round_.answers[p] for p in (*right, *wrong) if p in round_.answers}
    reveal(play, answer=f"{len(right)} / {len(round_.others)}", said=said, right=right)


def lose(play: Play[CheeseState], gone: SeatId, place: int) -> None:
    round_ = play.state.round
    if round_.other != gone:
        return
    if round_.phase == "phones":
        update_round(play, other=round_.others[0])
    else:
        _guess_from(play, place)


def scene(round_: Round) -> list[Event]:
    told: list[Event] = [events.QuestionRead(round_.question)]
    if round_.phase == "reveal":
        told.append(events.ThumbGuessed(round_.player, Term(round_.guesses[0])))
    return told


def view(round_: Round, viewer: SeatId | None) -> View:
    may_tap = viewer in round_.others and round_.phase == "phones"
    return View(
        turn=round_.player,
        card=round_.question,
        locked_in=answered(round_),
        question=ask(round_, "reveal", Form.YES_NO, viewer) if may_tap else None,
        answer=round_.answers.get(viewer) if viewer else None,
    )


CHALLENGE = Challenge("yes_or_no", begin, act, lose, question, scene, view)
