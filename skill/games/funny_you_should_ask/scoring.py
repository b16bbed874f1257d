"""From the subject's answer to the next card: moves, Switches, Ask Again and Finish."""

from collections.abc import Mapping

from skill.games.events import Chose, Event, GuestPredicted, Read
from skill.games.funny_you_should_ask import events
from skill.games.funny_you_should_ask.choosing import draw_card
from skill.games.funny_you_should_ask.state import FunnyState
from skill.games.play import Play
from skill.games.question import Option, SeatId
from skill.games.race import Reveal, without

# One four-option card from Finish.
NEAR_FINISH = 4


def score_card(play: Play[FunnyState]) -> None:
    state = play.state
    subject, options = state.subject, state.card.options
    chosen = {player: choice for player, choice in state.choices.items() if choice is not None}
    predicted = [player for player in state.predictors if player in chosen]
    right = tuple(player for player in predicted if chosen[player] == chosen[subject])

    for guest in (seat for seat in predicted if seat in play.company.guests):
        play.set(spoken=(*play.state.spoken, guest))
        play.tell(GuestPredicted(guest, Option(options, chosen[guest]), subject, state.card))
    reveal = Reveal(
        step=state.step,
        question=state.card.question,
        player=subject,
        answer=options[chosen[subject]],
        said={player: options[chosen[player]] for player in predicted},
        right=right,
    )
    play.set(reveal=reveal, then="next_subject")
    play.tell(events.SubjectAnswered(subject, Option(options, chosen[subject])))
    play.tell(Chose(subject, state.card, chosen[subject]))
    play.tell(*(Read(player, subject, player in right) for player in predicted))
    if right:
        moves = {**dict.fromkeys(right, len(options)), subject: len(right)}
        _land(play, moves, events.Scored(right, len(options), subject, len(right)))
    else:
        _land(play, {}, events.NobodyScored(subject))


def score_joke(play: Play[FunnyState], laughed: bool) -> None:
    reader, subject = play.state.reader, play.state.subject
    play.set(then="same_subject")
    if laughed:
        _land(play, {reader: 1}, events.Laughed(reader, subject))
    else:
        _land(play, {}, events.KeptStraightFace(subject))


def _land(play: Play[FunnyState], moves: Mapping[SeatId, int], why: Event) -> None:
    """Make a card's moves together. `moves` is in reveal order, which Switches then follow."""
    for player, spaces in moves.items():
        play.move(player, spaces)
    play.tell(why)
    state = play.state
    if winners := state.on(play.finish):
        play.win(winners)
        return
    if state.subject in moves and state.space_under(state.subject) == "ask_again":
        play.set(then="ask_again")
    play.set(switching=tuple(p for p in moves if state.space_under(p).startswith("switch")))
    is_lead_news = any(p in moves for p in state.on(state.front))
    settle_switches(play, tell_lead=is_lead_news)


def settle_switches(play: Play[FunnyState], tell_lead: bool = True, resuming: bool = False) -> None:
    """Settle each Switch in turn, stopping to ask the boss about a tie; then the next card."""
    while play.state.switching:
        player = play.state.switching[0]
        switch, partners = play.state.space_under(player), play.state.switch_partners(player)
        if not resuming:
            play.tell(events.LandedOnSwitch(player, switch))
        resuming = False
        if len(partners) > 1:
            play.set(phase="tie")
            return
        if partners:
            trade(play, player, partners[0])
        else:
            stayed = events.AlreadyFirst if switch == "switch_forward" else events.AlreadyLast
            play.tell(stayed(player))
            play.set(switching=play.state.switching[1:])
    if tell_lead:
        _tell_lead(play)
    _next_card(play)


def trade(play: Play[FunnyState], player: SeatId, other: SeatId) -> None:
    play.trade(player, other)
    lose_landing(play, player)
    lose_landing(play, other)


def lose_landing(play: Play[FunnyState], player: SeatId) -> None:
    """A player taken off the space that they landed on loses its Switch or its Ask Again."""
    play.set(switching=without(play.state.switching, player))
    if player == play.state.subject and play.state.then == "ask_again":
        play.set(then="next_subject")


def _tell_lead(play: Play[FunnyState]) -> None:
    front = play.state.front
    leaders = play.state.on(front)
    if len(leaders) == len(play.state.seats):
        play.tell(events.AllLevel(front))
    elif play.finish - front <= NEAR_FINISH:
        play.tell(events.NearedFinish(leaders, play.finish - front))
    else:
        play.tell(events.TookLead(leaders, front))


def _next_card(play: Play[FunnyState]) -> None:
    state = play.state
    if state.then == "ask_again":
        play.tell(events.AskedAgain(state.subject))
    play.tell(events.TableReacted())
    if state.then == "next_subject":
        play.set(reader=state.subject, subject=state.left_of(state.subject))
    draw_card(play, may_joke=state.card.deck != "just_kidding")
