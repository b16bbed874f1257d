"""Questions about what has happened. They are answered from what the table has already heard."""

from skill.cards.card import YES_NO
from skill.games.events import Event
from skill.games.question import Option, SeatId, Term
from skill.party.awards import ENOUGH_TRIES
from skill.party.commands.asking import (
    ask_which_person,
    ask_who,
    live_game,
    person_in,
    remembered_in,
)
from skill.party.exchange import Exchange
from skill.party.memory.looking_back import runners_up
from skill.party.moves import Command
from skill.party.party import Party
from skill.party.remarks import PredictionRecalled, Remark, Standing


def who_came_second(exchange: Exchange, command: Command) -> Exchange:
    party, state = exchange.party, exchange.party.state
    if state and state.winners:
        second = runners_up(state)
        if not second:
            return exchange.say("second_nobody")
        return exchange.tell(
            Standing("second_came", players=second, number=state.spaces[second[0]])
        )
    told = []
    if party.past.runners_up and not (state and state.over):
        told.append(Remark("second_last_game", names=party.past.runners_up))
    if state and (second := runners_up(state)):
        key = "second_was" if state.over else "second_is"
        told.append(Standing(key, players=second, number=state.spaces[second[0]]))
    return exchange.tell(*told or [Remark("second_nobody")])


def why_moved(exchange: Exchange, command: Command) -> Exchange:
    party, seat = exchange.party, command.seat
    state = party.state or live_game(exchange)
    if seat is None:
        return ask_who(exchange, command)
    if seat not in party.story.moves:
        return exchange.say("has_not_moved", player=seat)
    for why, spaces, other in party.story.moves[seat]:
        is_known = other is None or other in party.seat_ids
        key, others = f"why.{why}" if is_known else "why", (other,) if other and is_known else ()
        exchange = exchange.say(key, player=seat, players=others, number=abs(spaces))
    space = state.spaces[seat]
    return exchange.tell(Standing("now_on" if space else "now_on_start", seat, number=space))


def what_was_said(exchange: Exchange, command: Command) -> Exchange:
    party, seat = exchange.party, command.seat
    state = party.state or live_game(exchange)
    if seat is None:
        return ask_who(exchange, command)
    seen = party.rules.view(state, None)
    if party.live and seat in seen.predictions:
        return exchange.tell(PredictionRecalled(seat, Option(seen.options, seen.predictions[seat])))
    name = person_in(exchange, command) or ""
    told = _said_before(party, seat, name)
    if party.live and seat in seen.locked_in:
        told.append(Remark("said_in_secret", seat))
    return exchange.tell(*told or [Remark("said_nothing", seat)])


def _said_before(party: Party, seat: SeatId, name: str) -> list[Event]:
    """What they said at the last reveal, and their answer to their own last card."""
    reveal, told = party.state.reveal if party.state else None, []
    moment = party.story.moments.get(reveal.step) if reveal else None
    if reveal and seat in reveal.said:
        is_a_prediction = moment and not moment.is_a_challenge
        key = "said_predicted" if is_a_prediction else "said_by_seat"
        told.append(_quoting(key, reveal.said[seat], seat, name))
    if name in party.story.answers:
        told.append(_quoting("said_own", party.story.answers[name], seat, name))
    elif reveal and moment and seat == reveal.player and not moment.is_a_challenge:
        told.append(_quoting("said_by_seat", reveal.answer, seat, name))
    return told


def _quoting(key: str, answer: str, seat: SeatId, name: str) -> Event:
    """A yes or a no is kept as a term, to be put into the language."""
    if answer in YES_NO:
        return Remark(f"{key}.term", seat, text=name, term=Term(answer))
    return Remark(key, seat, text=name, other_text=answer.rstrip(".!?"))


def how_far_to_go(exchange: Exchange, command: Command) -> Exchange:
    """For the leaders, unless it is asked of one player."""
    state = live_game(exchange)
    if command.of_speaker and not command.seat:
        return ask_who(exchange, command)
    seats = (command.seat,) if command.seat else state.on(state.front)
    to_go = state.finish - state.spaces[seats[0]]
    if len(seats) == len(state.seats):
        exchange = exchange.tell(Standing("to_go_level", number=to_go))
    else:
        key = "to_go_none" if not to_go else "to_go" if command.seat else "to_go_leaders"
        exchange = exchange.tell(Standing(key, players=seats, number=to_go))
    holder = exchange.party.rules.view(state, None).holder
    exchange = exchange.say("must_lose_the_token", player=holder) if holder in seats else exchange
    is_obvious = to_go in (0, state.finish)
    return exchange if is_obvious else exchange.tell(Standing("finish_is", number=state.finish))


def how_well_known(exchange: Exchange, command: Command) -> Exchange:
    """`about` is the one who is known, and the command's player the one who knows them."""
    party = exchange.party
    if not command.about or command.seat in party.guests:
        return exchange.say("known_not_kept")
    if not (knower := remembered_in(exchange, command)):
        return ask_which_person(exchange, command)
    if knower == command.about:
        return exchange.say("known_oneself", text=knower)
    right, tried = party.whole_record.reads.get(knower, {}).get(command.about, (0, 0))
    key = "known_not_yet" if not tried else "known_so_far" if tried < ENOUGH_TRIES else "known"
    if key == "known" and not tried <= 3 * right < 2 * tried:
        key = "known_well" if 2 * right > tried else "known_hardly"
    facts = {"number": right, "other_number": tried}
    return exchange.say(key, text=knower, other_text=command.about, **facts)


COMMANDS = {
    "who_came_second": who_came_second,
    "why_moved": why_moved,
    "what_was_said": what_was_said,
    "how_far_to_go": how_far_to_go,
    "how_well_known": how_well_known,
    "how_well_i_know": how_well_known,
}
