"""Joining, leaving, renaming and changing pieces, at set-up or in mid-game."""

from skill.games.actions import Join, Leave
from skill.games.events import Refused
from skill.games.registry import GAMES
from skill.party import playing, roster, setup, teams
from skill.party.commands.asking import ask_which_person, ask_who, confirm, person_in
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.questions import party_question, question_id
from skill.party.remarks import Remark


def add(exchange: Exchange, command: Command) -> Exchange:
    if not command.names:
        return exchange.ask("new_player", command=command, fills="names")
    exchange = setup.between_games(exchange)
    if not (exchange.party.live or teams.takes_latecomers(exchange.party)):
        exchange = roster.seat_all(exchange, command.names)
        if exchange.party.stage in ("game", "roles", "headcount") and not exchange.party.clashes:
            exchange = exchange.say("players_are", players=exchange.party.seat_ids)
        return setup.roster_changed(exchange)
    for name in command.names:
        roster.check_newcomer(exchange, name)
        if teams.takes_latecomers(exchange.party):
            exchange = teams.join(exchange, name, teams.smallest(exchange.party))
        else:
            exchange = join(exchange, (name,))
    return exchange


def join(before: Exchange, people: tuple[str, ...]) -> Exchange:
    """A new seat in mid-game. With no people, it is the guest's."""
    exchange, rules = before, before.party.rules
    if len(exchange.party.seats) >= rules.most:
        raise Refused(Remark("table_full", term=rules.key, number=rules.most))
    exchange = roster.seat(exchange, people)
    seat, pieces = exchange.party.seat_ids[-1], exchange.party.pieces_in(rules)
    exchange = exchange.change(pieces={**exchange.party.pieces, rules.key: pieces})
    exchange = exchange.say("joined", player=seat, term=pieces[seat])
    exchange = exchange if people else exchange.say("guest_character", player=seat)
    return _asking_on(playing.apply(exchange, Join(seat)), before)


def remove(exchange: Exchange, command: Command) -> Exchange:
    party, person = exchange.party, person_in(exchange, command)
    seat = party.seat_of(person).id if person else command.seat
    if seat is None or not (person or seat in party.guests):
        return ask_which_person(exchange, command)
    if person and len(party.seat(seat).people) > 1:
        left = teams.without_person(setup.between_games(exchange), person)
        left = teams.told_if_renamed(left.say("left_team", text=person), party.seat(seat))
        return playing.keeping_the_card_personal(left, party)
    if party.live and len(party.seats) <= party.rules.fewest:
        if not command.confirmed:
            return confirm(exchange, command.but(seat=seat), "confirm_leave")
        exchange = playing.clear_board(exchange).change(stage="headcount")
    left = exchange.say("left", player=seat)
    if left.party.live:
        return _asking_on(roster.unseat(playing.apply(left, Leave(seat)), seat), exchange)
    return setup.roster_changed(roster.unseat(setup.between_games(left), seat))


def _asking_on(after: Exchange, before: Exchange) -> Exchange:
    was, now = (question_id(party_question(each.party)) for each in (before, after))
    return after.but(asked_afresh=was != now)


def rename(exchange: Exchange, command: Command) -> Exchange:
    if not (old := person_in(exchange, command)):
        return ask_which_person(exchange, command)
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
