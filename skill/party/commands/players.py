"""Joining, leaving, renaming and changing pieces, at set-up or in mid-game."""

from skill.games.actions import Join, Leave
from skill.games.events import Refused
from skill.games.registry import GAMES
from skill.party import playing, roster, setup
from skill.party.commands.asking import ask_who, confirm
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.questions import party_question, question_id
from skill.party.remarks import Remark


def add(exchange: Exchange, command: Command) -> Exchange:
    if not command.names:
        return exchange.ask("new_player", command=command, fills="names")
    if not exchange.party.live:
        exchange = roster.seat_all(_between_games(exchange), command.names)
        if exchange.party.stage in ("game", "roles", "headcount") and not exchange.party.clashes:
            exchange = exchange.say("players_are", players=exchange.party.seat_ids)
        return setup.roster_changed(exchange)
    joined = exchange
    for name in command.names:
        roster.check_distinct(joined, name)
        joined = _join(joined, (name,))
    return _asking_on(joined, exchange)


def _join(exchange: Exchange, people: tuple[str, ...]) -> Exchange:
    rules = exchange.party.rules
    if len(exchange.party.seats) >= rules.most:
        raise Refused(Remark("table_full", term=rules.key, number=rules.most))
    exchange = roster.seat(exchange, people)
    seat, pieces = exchange.party.seat_ids[-1], exchange.party.pieces_in(rules)
    exchange = exchange.change(pieces={**exchange.party.pieces, rules.key: pieces})
    return playing.apply(exchange.say("joined", player=seat, term=pieces[seat]), Join(seat))


def remove(exchange: Exchange, command: Command) -> Exchange:
    party, seat = exchange.party, command.seat
    if seat is None:
        return ask_who(exchange, command)
    if party.live and len(party.seats) <= party.rules.fewest:
        if not command.confirmed:
            return confirm(exchange, command, "confirm_leave", party.speakers[seat])
        exchange = playing.clear_board(exchange).change(stage="headcount")
    left = exchange.say("left", player=seat)
    if left.party.live:
        return _asking_on(roster.unseat(playing.apply(left, Leave(seat)), seat), exchange)
    return setup.roster_changed(roster.unseat(_between_games(left), seat))


def _asking_on(after: Exchange, before: Exchange) -> Exchange:
    was, now = (question_id(party_question(each.party)) for each in (before, after))
    return after.but(asked_afresh=was != now)


def _between_games(exchange: Exchange) -> Exchange:
    """A change of players after the winner is the start of the next game's set-up."""
    if not exchange.party.state:
        return exchange
    return playing.clear_board(exchange).change(stage="everyone")


def rename(exchange: Exchange, command: Command) -> Exchange:
    if command.seat is None:
        return ask_who(exchange, command)
    old = exchange.party.speakers[command.seat]
    if not command.names:
        return exchange.ask("new_name", command=command, fills="names", text=old)
    return roster.rename(exchange, old, command.names[0])


def change_piece(exchange: Exchange, command: Command) -> Exchange:
    party, seat, piece = exchange.party, command.seat, command.piece
    if seat is None:
        return ask_who(exchange, command, "who_asks")
    if piece is None:
        return exchange.ask(
            "which_piece", command=command, fills="piece", choices=party.rules.pieces
        )
    game = next(game for game in (party.rules, *GAMES.values()) if piece in game.pieces)
    pieces = party.pieces_in(game)
    holder = next((other for other in pieces if pieces[other] == piece), seat)
    given_up = pieces.pop(seat, None)
    pieces.pop(holder, None)
    dealt = {seat: piece} | ({holder: given_up} if holder != seat and given_up else {})
    exchange = exchange.change(pieces={**party.pieces, game.key: {**pieces, **dealt}})
    return exchange.tell(*(Remark("piece_dealt", player=each, term=dealt[each]) for each in dealt))


COMMANDS = {
    "add_player": add,
    "remove_player": remove,
    "rename_player": rename,
    "change_piece": change_piece,
}
