"""Starts a game, passes actions to it, and clears it away."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import Any

from skill.cards.shelf import Shelf
from skill.games.actions import Action, Answer, Choose
from skill.games.events import Noted
from skill.games.game import Outcome
from skill.games.play import Room
from skill.games.question import Form, Question, SeatId
from skill.host.awards import awards
from skill.host.household import Value
from skill.host.own_decks import MissingCards
from skill.host.record import Record
from skill.host.turn import Turn
from skill.language.hearing.free_answers import guess_is_right, same_thought


def start_game(turn: Turn) -> None:
    party, rules = turn.party, turn.party.rules
    pieces = party.pieces_in(rules)
    turn.say("game_begins", number=len(rules.board_for(party.length, len(party.seats))) - 1)
    for player, piece in pieces.items():
        if player not in party.pieces.get(rules.key, {}):
            turn.say("piece_dealt", player=player, term=piece)
    turn.say("how_to_resume")

    seed = turn.household.seed if turn.world.seed is None else turn.world.seed
    game_seed = blake2b(f"{seed}/{party.games_begun}".encode(), digest_size=6).hexdigest()
    turn.change(
        stage="playing",
        clashes=(),
        games_begun=party.games_begun + 1,
        pieces={**party.pieces, rules.key: pieces},
        dealer=party.dealer.but(seed=game_seed, rolls=0, seen=_seen_in_decks_still_kept(turn)),
    )
    _take(turn, lambda room: rules.start(party.seats, party.roles, party.length, room))
    turn.change(under_way=False)


def apply(turn: Turn, action: Action) -> None:
    """Raises Refused."""
    party = turn.party
    _take(turn, lambda room: party.rules.apply(party.state, action, room))
    if turn.party.state and turn.party.state.winners:
        turn.said.extend(awards(turn.party.tally))


def action_for(value: Value, question: Question, phone: SeatId | None = None) -> Action:
    """A spoken answer and a tapped one become the same action."""
    if isinstance(value, dict):
        return Choose(value)
    if question.form is Form.OPTION and question.who:
        return Choose({question.who: int(value)}, aloud=phone is None)
    return Answer(value, phone)


def clear_board(turn: Turn) -> None:
    party = turn.party
    if party.state:
        turn.change(state=None, stage="game", record=party.whole_record, tally=Record())


def _take(turn: Turn, play: Callable[[Room], Outcome[Any]]) -> None:
    def room(shelf: Shelf) -> Room:
        return Room(
            turn.party.dealer,
            shelf,
            turn.phones,
            partial(guess_is_right, language=turn.language),
            partial(same_thought, language=turn.language),
        )

    try:
        outcome = play(room(turn.world.shelf(turn.household)))
    except MissingCards:
        turn.say("own_cards_missing")
        turn.change(dealer=turn.party.dealer.but(mixing_own=False))
        outcome = play(room(Shelf()))
    tally = turn.party.tally.noting(outcome.events, turn.party.names)
    turn.change(state=outcome.state, dealer=outcome.dealer, tally=tally, under_way=True)
    turn.said.extend(event for event in outcome.events if not isinstance(event, Noted))
    turn.asked_afresh = True


def _seen_in_decks_still_kept(turn: Turn) -> dict[str, str]:
    kept = tuple(f"{deck.number}/" for deck in turn.household.own_decks)
    seen = turn.party.dealer.seen
    return {pile: bits for pile, bits in seen.items() if "/" not in pile or pile.startswith(kept)}
