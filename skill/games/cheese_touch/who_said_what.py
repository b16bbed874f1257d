"""Who Said What? The others write an answer each, and the player matches answers to authors.

On paper the table does the reading and the counting. Once anyone types an answer, Alexa does
both, and those without a phone tell her theirs while the player's ears are covered.
"""

from skill.games.actions import Answer, Shortcut
from skill.games.cheese_touch import events
from skill.games.cheese_touch.challenge import Challenge, answered, ask
from skill.games.cheese_touch.outcomes import fail, reveal, succeed, update_round
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.events import Event, Read
from skill.games.game import View
from skill.games.play import Play
from skill.games.question import Form, Question, SeatId, Seats
from skill.games.race import without


def begin(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    typing = play.company.phones.intersection(round_.others)
    written = events.SlipsTyped if typing else events.SlipsWritten
    play.tell(written(round_.player), events.QuestionRead(round_.question))
    update_round(play, phase="writing")


def question(round_: Round) -> Question:
    match round_.phase:
        case "writing":
            return ask(round_, "slips", Form.READY, round_.others[0], awaits=round_.others)
        case "counting":
            return ask(round_, "matches", Form.COUNT, round_.player, number=len(round_.others))
        case "ears":
            return ask(round_, "ears", Form.READY, round_.others[0])
        case "dictating":
            return ask(round_, "slip", Form.TEXT, round_.other, reveals=True, is_private=True)
        case "tapping":
            return ask(round_, "phones", Form.READY, None, awaits=(round_.player,))
        case _:
            return _author_question(round_)


def _author_question(round_: Round) -> Question:
    slip = len(round_.guesses)
    unused = without(round_.others, *map(SeatId, round_.guesses))
    text = round_.answers[round_.shuffled[slip]]
    return ask(round_, "author", Form.PLAYER, round_.player, choices=unused, text=text)


def act(play: Play[CheeseState], action: Answer | Shortcut) -> None:
    round_ = play.state.round
    if not isinstance(action, Answer):
        return
    if action.phone == round_.player:
        update_round(play, guesses=(*_on_the_phone(round_).guesses, str(action.value)))
    elif action.phone:
        update_round(play, answers={**round_.answers, action.phone: str(action.value)})
    elif round_.phase == "writing" and not round_.answers:
        play.tell(events.SlipsReadOut(round_.others[0], round_.player))
        update_round(play, phase="counting")
    elif round_.phase == "counting":
        _score(play, int(action.value))
    elif round_.phase == "dictating" and round_.other:
        play.tell(events.SlipDictated(str(action.value)))
        update_round(play, answers={**round_.answers, round_.other: str(action.value)})
        _collect(play)
    elif round_.phase == "matching":
        play.tell(events.AuthorGuessed(SeatId(str(action.value))))
        update_round(play, guesses=(*round_.guesses, str(action.value)))
        _match_aloud(play)
    elif round_.phase == "tapping":
        _match_aloud(play)
    else:
        _collect(play)


def _collect(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    missing = without(round_.others, *round_.answers)
    if missing and round_.phase == "writing":
        play.tell(events.OwnEarsCovered(round_.player))
        update_round(play, phase="ears")
    elif missing:
        update_round(play, phase="dictating", other=missing[0])
    else:
        if round_.phase != "writing":
            play.tell(events.EarsUncovered(round_.player))
        _read_out(play, play.shuffled(round_.others))


def _read_out(play: Play[CheeseState], authors: Seats) -> None:
    round_ = play.state.round
    play.tell(events.AnswersShuffled(tuple(round_.answers[author] for author in authors)))
    phase = "tapping" if round_.player in play.company.phones else "matching"
    update_round(play, phase=phase, shuffled=authors, guesses=())


def _is_matched(round_: Round) -> bool:
    """The last answer needs no guess: only one author is left for it."""
    return len(round_.guesses) >= len(round_.shuffled) - 1


def _on_the_phone(round_: Round) -> Round:
    """Until the reveal, a phone that has matched every answer may begin again."""
    return round_.but(guesses=()) if _is_matched(round_) else round_


def _match_aloud(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    if not _is_matched(round_):
        update_round(play, phase="matching")
        return
    guessed = tuple(map(SeatId, round_.guesses))
    guessed += without(round_.others, *guessed)
    answers = round_.answers
    right = tuple(
        guess
        for guess, author in zip(guessed, round_.shuffled, strict=True)
        if play.company.is_same(answers[guess], answers[author]) or guess == author
    )
    play.tell(*(events.AuthorRevealed(author, answers[author]) for author in round_.shuffled))
    play.tell(*(Read(round_.player, author, author in right) for author in round_.others))
    _score(play, len(right), right)


def _score(play: Play[CheeseState], matches: int, right: Seats = ()) -> None:
    round_ = play.state.round
    reveal(play, answer=f"{matches} / {len(round_.others)}", said=round_.answers, right=right)
    if matches:
        play.tell(events.Matched(round_.player, matches))
        succeed(play, matches)
    else:
        play.tell(events.MatchedNone(round_.player))
        fail(play)


def lose(play: Play[CheeseState], gone: SeatId, place: int) -> None:
    round_ = play.state.round
    if round_.shuffled:
        _read_out(play, without(round_.shuffled, gone))
    elif round_.other == gone:
        _collect(play)


def scene(round_: Round) -> list[Event]:
    told: list[Event] = [events.QuestionRead(round_.question)]
    if round_.phase in ("ears", "dictating"):
        told.append(events.OwnEarsCovered(round_.player))
    if round_.shuffled:
        told.append(events.AnswersShuffled(tuple(round_.answers[p] for p in round_.shuffled)))
    return told


def view(round_: Round, viewer: SeatId | None) -> View:
    private = None
    if viewer in round_.others and round_.phase == "writing":
        private = ask(round_, "slip", Form.TEXT, viewer)
    elif viewer == round_.player and round_.phase == "tapping":
        private = _author_question(_on_the_phone(round_))
    matched = round_.phase == "tapping" and _is_matched(round_)
    return View(
        turn=round_.player,
        card=round_.question,
        notes=tuple(round_.answers[author] for author in round_.shuffled),
        locked_in=answered(round_) + ((round_.player,) if matched else ()),
        question=private,
        answer=round_.answers.get(viewer) if viewer else None,
    )


CHALLENGE = Challenge("who_said_what", begin, act, lose, question, scene, view)
