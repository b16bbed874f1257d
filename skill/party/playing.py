"""Starts a game, passes actions to it, and clears it away."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import Any

from skill.cards.shelf import MissingCards
from skill.games.actions import Action, Answer, Choose, Skip
from skill.games.events import Noted, Refused
from skill.games.game import Outcome
from skill.games.play import Company
from skill.games.question import Form, Question, SeatId
from skill.party import couple, guest, teams
from skill.party.awards import awards
from skill.party.exchange import Exchange, Told
from skill.party.memory import looking_back
from skill.party.memory.reacting import reacted
from skill.party.memory.story import Story
from skill.party.moves import Value
from skill.party.party import Party
from skill.party.record import Record
from skill.party.remarks import Remark, Standing


def start_game(exchange: Exchange) -> Exchange:
    party, rules = exchange.party, exchange.party.rules
    pieces, had = party.pieces_in(rules), party.pieces.get(rules.key, {})
    seed = exchange.household.seed if exchange.world.seed is None else exchange.world.seed
    game_seed = blake2b(f"{seed}/{party.games_begun}".encode(), digest_size=6).hexdigest()
    board = rules.board_for(party.length, len(party.seats))
    exchange = exchange.change(
        stage="playing",
        clashes=(),
        state=rules.set_out(party.seat_ids, party.roles, board),
        games_begun=party.games_begun + 1,
        pieces={**party.pieces, rules.key: pieces},
        dealer=party.dealer.but(seed=game_seed, rolls=0, seen=_seen_in_decks_still_kept(exchange)),
    ).tell(
        Standing("game_begins", number=len(board) - 1),
        *(Standing("piece_dealt", player=s, term=pieces[s]) for s in pieces if s not in had),
        *(Remark("guest_character", player=seat) for seat in party.guests),
        *([Remark("how_teams_play")] if party.has_teams else []),
        Remark("how_to_resume"),
    )
    exchange = _chat(exchange, looking_back.history)
    start = partial(rules.start, party.seat_ids, party.roles, party.length)
    return _play(exchange, start).change(under_way=False)


def apply(exchange: Exchange, action: Action) -> Exchange:
    """Raises Refused."""
    party = exchange.party
    exchange = _play(exchange, partial(party.rules.apply, party.state, action))
    state = exchange.party.state
    if not (state and state.winners):
        return exchange
    return _chat(exchange.tell(*closing(exchange.party)), looking_back.portrait)


def keeping_the_card_personal(exchange: Exchange, before: Party) -> Exchange:
    """A card is about one person. If they have just left their team, it is thrown out."""
    party = exchange.party
    if not (party.live and before.live and party.live.step == before.live.step):
        return exchange
    turn = party.rules.view(party.live, None).turn
    if turn and party.speakers.get(turn) != before.speakers.get(turn):
        with suppress(Refused):  # There is no card just now.
            return apply(exchange, Skip())
    return exchange


def _chat(exchange: Exchange, find: Callable[[Party], Remark | None]) -> Exchange:
    remark = find(exchange.party) if exchange.household.is_chatty else None
    return exchange.tell(remark) if remark else exchange


def closing(party: Party) -> list[Remark]:
    """What follows the winner."""
    together = couple.score_in_common(party)
    return [together] if together else awards(party.tally)


def action_for(value: Value, question: Question, phone: SeatId | None = None) -> Action:
    """A spoken answer and a tapped one become the same action."""
    if isinstance(value, dict):
        return Choose(value)
    if question.form is Form.OPTION and question.who:
        return Choose({question.who: int(value)}, aloud=phone is None)
    return Answer(value, phone)


def clear_board(exchange: Exchange) -> Exchange:
    party = exchange.party
    if not party.state:
        return exchange
    record = couple.with_best_game(party.whole_record, party)
    exchange = exchange.change(past=looking_back.past_after(party), story=Story())
    return exchange.change(state=None, stage="game", record=record, tally=Record())


def _play(exchange: Exchange, rule: Callable[[Company], Outcome[Any]]) -> Exchange:
    party, world = exchange.party, exchange.world
    people = {seat.id: seat.in_turn for seat in party.seats if seat.people}
    company = Company(
        party.dealer,
        world.shelf(exchange.household),
        exchange.phones,
        dict.fromkeys(party.guests, guest.Guest(party)),
        {seat: people.get(seat) or (world.guest_name(party),) for seat in party.seat_ids},
        is_accepted=world.likeness.is_accepted,
        is_same=world.likeness.is_same_answer,
    )
    try:
        outcome = rule(company)
    except MissingCards:
        exchange = exchange.say("own_cards_missing")
        return _play(exchange.change(dealer=party.dealer.but(mixing_own=False)), rule)
    # The guest's reason for a prediction is a reveal's one remark.
    is_chatty = exchange.household.is_chatty
    has_reason = is_chatty and any(guest.reasons_for(event, party) for event in outcome.events)
    party, telling = reacted(party, outcome, is_chatty and not has_reason)
    tally = party.tally.noting(outcome.events, people)
    after = party.but(state=outcome.state, dealer=outcome.dealer, tally=tally, under_way=True)
    after = teams.with_next_up(party, after)
    told: list[Told] = []
    for event, state in telling:
        if not isinstance(event, Noted):
            then = (
                after
                if state is outcome.state
                else teams.with_next_up(party, party.but(state=state))
            )
            reasons = guest.reasons_for(event, party) if has_reason else ()
            told += (Told(each, then) for each in (event, *reasons))
    household = exchange.household.but(party=after)
    return exchange.but(household=household, told=(*exchange.told, *told), asked_afresh=True)


def _seen_in_decks_still_kept(exchange: Exchange) -> dict[str, str]:
    kept = tuple(f"{deck.number}/" for deck in exchange.household.own_decks)
    seen = exchange.party.dealer.seen
    return {pile: bits for pile, bits in seen.items() if "/" not in pile or pile.startswith(kept)}
