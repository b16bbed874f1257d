"""Two Cups, a game that exists only to prove that a game is one folder and one line.

In turn, each player hears a question and bets on one of two cups. The right cup moves them two
spaces, or three from a Lucky space.
"""

from pathlib import Path

from skill.cards.card import Card
from skill.games import actions
from skill.games.art import Look
from skill.games.events import Event, Overruled
from skill.games.game import Game, View, board_from
from skill.games.question import Form, Question, SeatId, Term
from skill.games.race import Race, Reveal


class CupState(Race):
    player: SeatId
    card: Card | None = None
    tapped: int | None = None


class CupsSet(Event):
    player: SeatId
    question: str


class CupLifted(Event):
    answer: str


class CupWon(Event):
    player: SeatId


def set_out(seats, roles, board):
    spaces = dict.fromkeys(seats, 0)
    return CupState(game="two_cups", board=board, seats=seats, spaces=spaces, player=seats[0])


def deal(play):
    play.set(card=play.draw("cups", play.state.player), tapped=None)
    play.tell(*scene(play.state))


def act(play, action):
    match action:
        case actions.Choose(choices, aloud=False):
            play.set(tapped=choices[play.state.player])
        case actions.Choose(choices):
            lift(play, choices[play.state.player])
        case actions.Proceed():
            lift(play, play.state.tapped)
        case actions.Skip():
            deal(play)
        case actions.Overrule(player, spaces):
            play.tell(Overruled(player, play.move(player, spaces)))
        case actions.Join(player):
            play.seat(player)
        case actions.Leave(player):
            play.set(player=play.state.left_of(player))
            play.unseat(player)
        case actions.Spill():
            play.spill()


def lift(play, bet):
    state, cup = play.state, play.roll(2)
    player, answer = state.player, state.card.options[cup]
    right = (player,) if bet == cup else ()
    play.set(reveal=Reveal(step=state.step, question="", player=player, answer=answer, right=right))
    play.tell(CupLifted(answer))
    if right:
        play.move(player, 3 if state.space_under(player) == "lucky" else 2)
        play.tell(CupWon(player))
    if winners := play.state.on(play.finish):
        play.win(winners)
    else:
        play.set(player=state.left_of(player))
        deal(play)


def question(state):
    player, options = state.player, state.card.options
    facts = {"step": str(state.step), "player": player, "awaits": (player,)}
    return Question("bet", Form.OPTION, player, options, **facts)


def scene(state):
    return [CupsSet(state.player, state.card.question)]


def view(state, viewer):
    if state.card is None:
        return View(turn=state.player)
    return View(
        turn=state.player,
        card=state.card.question,
        options=state.card.options,
        locked_in=() if state.tapped is None else (state.player,),
        question=question(state) if viewer == state.player else None,
    )


GAME = Game(
    key=Term("two_cups"),
    folder=Path(__file__).parent,
    state_type=CupState,
    fewest=2,
    most=4,
    board_for=lambda length, players: board_from(".L..", {".": "plain", "L": "lucky"}),
    pieces=tuple(map(Term, ("spoon", "fork", "ladle", "whisk"))),
    art={"lucky": Look("#35d6cb", "M50 2L98 50L50 98L2 50Z", "L")},
    roles=(),
    set_out=set_out,
    begin=deal,
    act=act,
    question=question,
    scene=scene,
    view=view,
)
