"""Setting the game out, and what each action does to it."""

from skill.games import actions
from skill.games.cheese_touch import events, randomness
from skill.games.cheese_touch.outcomes import DONE, check_for_winners, end_round, update_round
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.cheese_touch.turns import CHALLENGES, begin_challenge, play_on
from skill.games.events import CardThrownOut, NothingToThrowOut, Overruled, Refused
from skill.games.game import Roles
from skill.games.play import Play
from skill.games.question import SeatId, Seats, Term
from skill.games.race import Board, without


def set_out(seats: Seats, roles: Roles, board: Board) -> CheeseState:
    return CheeseState(
        game="cheese_touch",
        board=board,
        seats=seats,
        spaces=dict.fromkeys(seats, 0),
        cheese=roles["oldest"],
        next_up=roles["youngest"],
        round=Round(kind=Term("start"), player=roles["youngest"], phase=DONE),
    )


def begin(play: Play[CheeseState]) -> None:
    if play.state.cheese:
        play.tell(events.Opened(play.state.next_up, play.state.cheese))
    play_on(play)


def act(play: Play[CheeseState], action: actions.Action) -> None:
    match action:
        case actions.Answer() | actions.Shortcut():
            _answer(play, action)
        case actions.Proceed():
            _answer(play, actions.Answer(True))
        case actions.Skip():
            _skip(play)
        case actions.Overrule(player, spaces):
            play.tell(Overruled(player, play.move(player, spaces, "ruling")))
            check_for_winners(play)
            _recheck(play)
        case actions.Join(player):
            _join(play, player)
        case actions.Leave(player):
            _leave(play, player)
        case actions.Spill():
            play.spill()
    play_on(play)


def _answer(play: Play[CheeseState], action: actions.Answer | actions.Shortcut) -> None:
    round_ = play.state.round
    if challenge := CHALLENGES.get(round_.kind):
        challenge.act(play, action)
    elif isinstance(action, actions.Shortcut):
        surprise = list(CHALLENGES)[play.roll(len(CHALLENGES))]
        begin_challenge(play, round_.player, Term(surprise))
    elif round_.kind == "finish":
        begin_challenge(play, round_.player, Term(str(action.value)))
    else:
        randomness.aim(play, SeatId(str(action.value)))


def _skip(play: Play[CheeseState]) -> None:
    round_ = play.state.round
    if round_.card is None:
        raise Refused(NothingToThrowOut())
    play.tell(CardThrownOut())
    if round_.kind == "randomness":
        randomness.draw(play, round_.player)
    else:
        begin_challenge(play, round_.player, round_.kind)


def _recheck(play: Play[CheeseState]) -> None:
    """The board changed while a card waited to be aimed, so its targets may have too."""
    if play.state.round.kind == "randomness" and not play.state.over:
        randomness.obey(play)


def _join(play: Play[CheeseState], player: SeatId) -> None:
    # The new seat is the last, so it comes up before play wraps round to the first.
    if play.state.next_up == play.state.seats[0]:
        play.set(next_up=player)
    play.seat(player)


def _leave(play: Play[CheeseState], player: SeatId) -> None:
    before = play.state
    round_ = before.round
    play.set(
        due=tuple(due for due in before.due if due.player != player),
        missed_turns={p: turns for p, turns in before.missed_turns.items() if p != player},
    )
    if before.next_up == player:
        play.set(next_up=before.left_of(player))
    if before.cheese == player:
        play.set(cheese=None)
        play.tell(events.CheeseLeft())
    answers = {p: answer for p, answer in round_.answers.items() if p != player}
    update_round(play, others=without(round_.others, player), answers=answers)
    play.unseat(player)

    if player == round_.player:
        end_round(play)
    elif round_.kind not in CHALLENGES:
        _recheck(play)
    elif len(play.state.round.others) < 2:
        begin_challenge(play, round_.player, round_.kind)
    elif player in round_.others:
        CHALLENGES[round_.kind].lose(play, player, round_.others.index(player))
