"""What the game is waiting for, and what each viewer may know meanwhile."""

from dataclasses import replace

from skill.cards.card import YES_NO
from skill.games.events import Event
from skill.games.funny_you_should_ask import events
from skill.games.funny_you_should_ask.state import FunnyState
from skill.games.game import View
from skill.games.question import Form, Option, Question, SeatId, Term


def question(state: FunnyState) -> Question:
    step = str(state.step)
    match state.phase:
        case "laughed":
            return Question("laughed", Form.YES_NO, state.subject, step=step)
        case "tie":
            player = state.switching[0]
            tied = state.switch_partners(player)
            return Question("tie", Form.PLAYER, state.boss, tied, step=step, player=player)
        case "phones":
            return Question("phones", Form.READY, step=step, awaits=state.seats)
        case "choosing":
            asked = _choice_for(state.asked or state.subject, state)
            if state.called is None:
                return asked
            calling = Option(state.card.options, state.called)
            return replace(asked, calling=calling, awaiting_a_call=state.uncalled, awaits=())


def _choice_for(player: SeatId, state: FunnyState) -> Question:
    is_subject = player == state.subject
    return Question(
        "answer" if is_subject else "prediction",
        Form.OPTION,
        player,
        state.card.options,
        step=str(state.step),
        reveals=is_subject,
        awaits=(player,),
        player=state.subject,
        players=state.predictors,
        spoken={speaker: state.choices[speaker] for speaker in state.spoken},
    )


def card_read(state: FunnyState) -> list[Event]:
    options = state.card.options
    read: list[Event] = [events.CardRead(state.reader, state.subject, state.card.question)]
    if options != YES_NO:
        read.append(events.OptionsRead(tuple(Option(options, i) for i in range(len(options)))))
    return read


def scene(state: FunnyState) -> list[Event]:
    if state.phase == "tie":
        player = state.switching[0]
        return [events.LandedOnSwitch(player, state.space_under(player))]
    joke = [events.KiddingRevealed(state.reader, state.subject)] if state.phase == "laughed" else []
    return [*card_read(state), *joke]


def may_tap(state: FunnyState, player: SeatId) -> bool:
    # Phones take taps on a Just Kidding card too, or they would give the joke away.
    return state.phase != "tie" and player not in state.spoken


def view(state: FunnyState, viewer: SeatId | None) -> View:
    heard = {player: state.choices[player] for player in state.spoken}
    return View(
        turn=state.subject,
        boss=state.boss,
        stamp=Term("just_kidding") if state.phase == "laughed" else None,
        card=state.card.question,
        options=state.card.options,
        predictions={player: choice for player, choice in heard.items() if choice is not None},
        locked_in=tuple(player for player in state.seats if player in state.choices),
        question=_choice_for(viewer, state) if viewer and may_tap(state, viewer) else None,
        answer=state.choices.get(viewer) if viewer else None,
    )
