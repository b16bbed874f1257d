"""Setting the game out, and what each action does to it."""

from skill.cards.card import Card
from skill.games import actions
from skill.games.events import CardThrownOut, NothingToThrowOut, Overruled, Refused
from skill.games.funny_you_should_ask import choosing, events, scoring
from skill.games.funny_you_should_ask.state import FunnyState
from skill.games.game import Roles
from skill.games.play import Play
from skill.games.question import SeatId, Seats
from skill.games.race import Board, without


def set_out(seats: Seats, roles: Roles, board: Board) -> FunnyState:
    boss = roles["shortest"]
    return FunnyState(
        game="funny_you_should_ask",
        board=board,
        seats=seats,
        spaces=dict.fromkeys(seats, 0),
        boss=boss,
        reader=boss,
        subject=seats[(seats.index(boss) + 1) % len(seats)],
        card=Card(deck="questions", question=""),
    )


def begin(play: Play[FunnyState]) -> None:
    play.tell(events.BossNamed(play.state.boss))
    choosing.draw_card(play, may_joke=False)


def act(play: Play[FunnyState], action: actions.Action) -> None:
    match action:
        case actions.Choose():
            choosing.choose(play, action)
            if action.aloud:
                _go_on(play)
        case actions.Call(seats, is_unfinished):
            choosing.call(play, seats, is_unfinished)
            _go_on(play)
        case actions.Answer(value):
            _answer(play, value)
        case actions.Proceed():
            _go_on(play)
        case actions.Skip():
            if play.state.phase == "tie":
                raise Refused(NothingToThrowOut())
            play.tell(CardThrownOut())
            choosing.draw_card(play, may_joke=False)
        case actions.Overrule(player, spaces):
            _overrule(play, player, spaces)
        case actions.Join(player):
            play.seat(player)
            choosing.let_guests_choose(play)
            if play.state.called is not None:
                choosing.ask_next(play)
            _recheck_tie(play)
        case actions.Leave(player):
            _leave(play, player)
        case actions.Spill():
            play.spill()


def _go_on(play: Play[FunnyState]) -> None:
    state = play.state
    if state.asked == state.subject:
        # Someone who sat down after the predictions were heard sits this card out.
        play.set(choices={**dict.fromkeys(state.predictors), **state.choices})
        late = (player for player in state.predictors if player not in state.choices)
        play.set(spoken=(*late, *state.spoken))
    if not choosing.ask_next(play):
        scoring.score_card(play)


def _answer(play: Play[FunnyState], value: str | int | bool) -> None:
    match play.state.phase:
        case "laughed":
            scoring.score_joke(play, laughed=bool(value))
        case "tie":
            scoring.trade(play, play.state.switching[0], SeatId(str(value)))
            scoring.settle_switches(play)
        case "phones":
            play.set(awaiting_phones=False)
            _go_on(play)


def _overrule(play: Play[FunnyState], player: SeatId, spaces: int) -> None:
    space = play.move(player, spaces, "ruling")
    play.tell(Overruled(player, space))
    if space == play.finish:
        play.win((player,))
    else:
        _recheck_tie(play, displaced=player)


def _recheck_tie(play: Play[FunnyState], displaced: SeatId | None = None) -> None:
    """The places changed while the boss was deciding a tie, so it may be a tie no longer."""
    if play.state.phase != "tie":
        return
    same_switch = displaced != play.state.switching[0]
    if displaced:
        scoring.lose_landing(play, displaced)
    scoring.settle_switches(play, resuming=same_switch)


def _leave(play: Play[FunnyState], player: SeatId) -> None:
    before = play.state
    heir = before.left_of(player)
    play.unseat(player)
    play.set(
        choices={p: choice for p, choice in before.choices.items() if p != player},
        spoken=without(before.spoken, player),
    )
    if player == before.boss:
        play.set(boss=without(before.others(player), *play.company.guests)[0])
        play.tell(events.BossReplaced(play.state.boss))
    if player == before.subject:
        play.set(subject=heir, then="same_subject")
    if player in (before.reader, before.subject):
        play.set(reader=play.state.right_of(play.state.subject))

    if before.phase == "tie":
        _recheck_tie(play, displaced=player)
    elif player == before.subject:
        choosing.draw_card(play, may_joke=False)
    elif player == before.asked or player in before.uncalled:
        _go_on(play)
