"""From the subject's answer to the next card: moves, Switches, Ask Again and Finish."""

from skill.games.events import Chose, Event, GuestPredicted, Read, Settled
from skill.games.funny_you_should_ask import events
from skill.games.funny_you_should_ask.choosing import draw_card
from skill.games.funny_you_should_ask.state import FunnyState
from skill.games.play import Play
from skill.games.question import Option, SeatId, Seats
from skill.games.race import Reveal, without

# One four-option card from Finish.
NEAR_FINISH = 4
# This many names are a list to be sat through.
MANY = 3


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
    sides = (tuple(p for p in predicted if chosen[p] == option) for option in range(len(options)))
    play.tell(Settled(subject, right, tuple(filter(None, sides)), len(right), len(predicted)))
    for player in right:
        play.move(player, len(options), "predicted", subject)
    play.move(subject, len(right), "was_predicted")
    _land(play, state, (*right, subject) if right else (), _score(state, right))


def _score(state: FunnyState, right: Seats) -> Event:
    if not right:
        return events.NobodyScored(state.subject)
    many = events.AllScored if right == state.predictors else events.ManyScored
    scored = many if len(right) >= MANY else events.Scored
    return scored(right, len(state.card.options), state.subject, len(right))


def score_joke(play: Play[FunnyState], laughed: bool) -> None:
    before = play.state
    reader, subject = before.reader, before.subject
    play.set(then="same_subject")
    if laughed:
        play.move(reader, 1, "laugh", subject)
        _land(play, before, (reader,), events.Laughed(reader, subject))
    else:
        _land(play, before, (), events.KeptStraightFace(subject))


def _land(play: Play[FunnyState], before: FunnyState, movers: Seats, why: Event) -> None:
    """A card's moves have been made together. `movers` is in reveal order, as Switches are."""
    play.tell(why)
    state = play.state
    if winners := state.on(play.finish):
        play.win(winners)
        return
    if state.subject in movers and state.space_under(state.subject) == "ask_again":
        play.set(then="ask_again")
    play.set(switching=tuple(p for p in movers if state.space_under(p).startswith("switch")))
    settle_switches(play, before)


def settle_switches(
    play: Play[FunnyState], before: FunnyState | None = None, resuming: bool = False
) -> None:
    """Settle each Switch in turn, stopping to ask the boss about a tie; then the next card."""
    start, first_told, landers = play.state, len(play.told), []
    while play.state.switching:
        player = play.state.switching[0]
        switch, partners = play.state.space_under(player), play.state.switch_partners(player)
        if len(partners) > 1:
            break
        if not resuming:
            play.tell(events.LandedOnSwitch(player, switch))
        resuming = False
        landers.append(player)
        if partners:
            trade(play, player, partners[0])
        else:
            stayed = events.AlreadyFirst if switch == "switch_forward" else events.AlreadyLast
            play.tell(stayed(player))
            play.set(switching=play.state.switching[1:])
    if is_a_chain := len(landers) > 1:
        play.take_back_telling(first_told)
        _tell_chain(play, tuple(landers), start)
    if play.state.switching:
        if not resuming:
            play.tell(events.LandedOnSwitch(player, switch))
        play.set(phase="tie")
        return
    if not (is_a_chain and start.spaces != play.state.spaces):
        _tell_lead(play, before)
    _next_card(play)


def _tell_chain(play: Play[FunnyState], landers: Seats, before: FunnyState) -> None:
    """Several Switches, told as where the pieces end up. Each moves as it is named."""
    after = play.state.spaces
    moved = [seat for seat in play.state.seats if after[seat] != before.spaces[seat]]
    play.set(spaces=before.spaces)
    play.tell(events.SwitchesChained(landers) if moved else events.SwitchesCancelled(landers))
    for space in sorted({after[seat] for seat in moved}, reverse=True):
        arrivals = tuple(seat for seat in moved if after[seat] == space)
        play.set(spaces={**play.state.spaces, **dict.fromkeys(arrivals, space)})
        play.tell(events.EndedUp(arrivals, space))


def trade(play: Play[FunnyState], player: SeatId, other: SeatId) -> None:
    play.trade(player, other, "switch")
    lose_landing(play, player)
    lose_landing(play, other)


def lose_landing(play: Play[FunnyState], player: SeatId) -> None:
    """A player taken off the space that they landed on loses its Switch or its Ask Again."""
    play.set(switching=without(play.state.switching, player))
    if player == play.state.subject and play.state.then == "ask_again":
        play.set(then="next_subject")


def _tell_lead(play: Play[FunnyState], before: FunnyState | None) -> None:
    """Only when it is news: the lead has changed hands, or has come nearer to a close Finish."""
    front = play.state.front
    leaders, is_near = play.state.on(front), play.finish - front <= NEAR_FINISH
    is_old_news = before and before.on(before.front) == leaders
    if before and is_old_news and not (is_near and front > before.front):
        return
    if len(leaders) == len(play.state.seats):
        play.tell(events.AllLevel(front))
    elif is_near:
        play.tell(events.NearedFinish(leaders, play.finish - front))
    elif len(leaders) < MANY:
        play.tell(events.TookLead(leaders, front))


def _next_card(play: Play[FunnyState]) -> None:
    state = play.state
    if state.then == "ask_again":
        play.tell(events.AskedAgain(state.subject))
    play.tell(events.TableReacted())
    if state.then == "next_subject":
        play.set(reader=state.subject, subject=state.left_of(state.subject))
    draw_card(play, may_joke=state.card.deck != "just_kidding")
