"""Great Minds Think Alike. The player hears the question alone, then picks a partner to match."""

from skill.games.actions import Answer, Shortcut
from skill.games.cheese_touch import events
from skill.games.cheese_touch.challenge import Challenge, answered, ask
from skill.games.cheese_touch.outcomes import fail, reveal, succeed, update_round
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.events import Event, Secret
from skill.games.game import View
from skill.games.play import Play
from skill.games.question import Form, Question, SeatId, Seats
from skill.games.race import without

SPACES = 3
VERDICTS = ("we_matched", "no_match")


def begin(play: Play[CheeseState]) -> None:
    player = play.state.round.player
    if player in play.company.phones:
        play.tell(events.SentToPhone(player))
        update_round(play, phase="partner")
    else:
        _cover_ears(play)


def _pair(round_: Round) -> Seats:
    return (round_.player, round_.other) if round_.other else ()


def _yet_to_answer(round_: Round) -> Seats:
    return without(_pair(round_), *round_.answers)


def question(round_: Round) -> Question:
    player = round_.player
    match round_.phase:
        case "ears":
            return ask(round_, "all_ears", Form.READY, player, guards_a_secret=True)
        case "partner":
            again = ("whisper_again",)
            return ask(
                round_, "partner", Form.PLAYER, player, choices=round_.others, shortcuts=again
            )
        case "phones":
            return ask(round_, "phones", Form.READY, None, shortcuts=VERDICTS, awaits=_pair(round_))
        case "thought":
            who = _yet_to_answer(round_)[0]
            details = {"players": _pair(round_), "number": len(round_.answers), "reveals": True}
            return ask(round_, "thought", Form.TEXT, who, shortcuts=VERDICTS, **details)
        case _:
            return ask(round_, "same", Form.YES_NO, None, shortcuts=(*VERDICTS, "that_counts"))


def act(play: Play[CheeseState], action: Answer | Shortcut) -> None:
    round_ = play.state.round
    match action:
        case Shortcut("whisper_again"):
            _cover_ears(play)
        case Shortcut(name):
            _end(play, matched=name != "no_match")
        case Answer(text, phone) if phone:
            update_round(play, answers={**round_.answers, phone: str(text)})
        case Answer() if round_.phase == "ears":
            play.tell(events.QuestionWhispered(round_.player, Secret(round_.question)))
            update_round(play, phase="partner")
        case Answer(partner) if round_.phase == "partner":
            _pair_up(play, SeatId(str(partner)))
        case Answer() if round_.phase == "phones":
            _compare(play)
        case Answer(str(text)) if round_.phase == "thought":
            speaker = action.speaker or _yet_to_answer(round_)[0]
            play.tell(events.ThoughtShared(speaker, text))
            update_round(play, answers={**round_.answers, speaker: text})
            _compare(play, speaker)
        case Answer(same):
            _end(play, matched=bool(same))


def _cover_ears(play: Play[CheeseState]) -> None:
    play.tell(events.OtherEarsCovered(play.state.round.player))
    update_round(play, phase="ears")


def _pair_up(play: Play[CheeseState], partner: SeatId) -> None:
    round_ = play.state.round
    pair = (round_.player, partner)
    writing = without(pair, *play.company.phones)
    play.tell(events.PartnerPicked(*pair))
    update_round(play, other=partner, phase="thought" if writing == pair else "phones")
    play.tell(events.QuestionRead(round_.question))
    if writing:
        play.tell(events.ThoughtsWritten(writing))


def _compare(play: Play[CheeseState], speaker: SeatId | None = None) -> None:
    """A typed answer stays hidden until the other one is in."""
    round_ = play.state.round
    if _yet_to_answer(round_):
        update_round(play, phase="thought")
        return
    typed = (p for p in _pair(round_) if p in play.company.phones and p != speaker)
    play.tell(*(events.ThoughtShared(player, round_.answers[player]) for player in typed))
    if play.company.is_same(*(round_.answers[player] for player in _pair(round_))):
        _end(play, matched=True)
    else:
        update_round(play, phase="same")


def _end(play: Play[CheeseState], matched: bool) -> None:
    round_ = play.state.round
    reveal(play, said=round_.answers, right=_pair(round_) if matched else ())
    if matched:
        play.tell(events.MindsMet())
        succeed(play, SPACES, partner=round_.other)
    else:
        play.tell(events.MindsDiffered())
        fail(play)


def lose(play: Play[CheeseState], gone: SeatId, place: int) -> None:
    """The question is out once a partner is picked, so a new partner needs a new card."""
    if play.state.round.other == gone:
        card = play.draw("great_minds", play.state.round.player)
        update_round(play, card=card, other=None, answers={})
        begin(play)


def scene(round_: Round) -> list[Event]:
    if round_.phase == "ears":
        return [events.OtherEarsCovered(round_.player)]
    if round_.other is None:
        return [events.SecretOffered()]
    told = [events.PartnerPicked(round_.player, round_.other), events.QuestionRead(round_.question)]
    if round_.phase == "same":
        told += [events.ThoughtShared(p, round_.answers[p]) for p in _pair(round_)]
    return told


def view(round_: Round, viewer: SeatId | None) -> View:
    if round_.other is None:
        return View(turn=round_.player, secret=round_.question if viewer == round_.player else "")
    may_type = viewer in _pair(round_) and round_.phase == "phones"
    return View(
        turn=round_.player,
        card=round_.question,
        notes=tuple(round_.answers[p] for p in _pair(round_)) if round_.phase == "same" else (),
        locked_in=answered(round_),
        question=ask(round_, "thought", Form.TEXT, viewer) if may_type else None,
        answer=round_.answers.get(viewer) if viewer else None,
    )


CHALLENGE = Challenge("great_minds", begin, act, lose, question, scene, view)
