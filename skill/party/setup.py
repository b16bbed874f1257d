"""From "Which game?" to the first card, and from the winner to the next game."""

from collections.abc import Mapping

from skill.games.events import Refused
from skill.games.question import Question, SeatId, Term
from skill.games.registry import GAMES
from skill.party import playing, roster, teams
from skill.party.exchange import Exchange
from skill.party.moves import Names, Value
from skill.party.questions import fits, game_that_fits, missing_role
from skill.party.remarks import Help, Misheard, Remark


def answer(exchange: Exchange, question: Question, value: Value) -> Exchange:
    exchange = exchange.but(asked_afresh=True)
    match question.what:
        case "game":
            return choose_game(exchange, Term(str(value)))
        case "nickname":
            return _give_nickname(exchange, str(value))
        case "same_players" | "everyone" if value:
            return go_on(exchange)
        case "same_players":
            return roster.clear(exchange).change(stage="players")
        case "headcount" if value and question.term:
            return choose_game(exchange, question.term)
        case "offer_teams" if value:
            return deal_teams(exchange, teams.usual_count(exchange.party))
        case "teams":
            return go_on(exchange) if value else exchange.tell(Help())
        case "everyone" | "headcount" | "offer_teams":
            return exchange.change(stage="players")
        case "players" if not exchange.party.seats:
            return exchange.say("need_names")
        case "players" if len(exchange.party.people) == 1:
            return start_alone(exchange)
        case "players":
            return go_on(exchange) if value else roster_changed(exchange)
        case "again" if value:
            return rematch(exchange)
        case "again":
            return exchange.say("thanks_for_playing").but(ending="goodbye")
    return give_roles(exchange, {question.what: SeatId(str(value))})


def give_roles(exchange: Exchange, said: Mapping[str, SeatId]) -> Exchange:
    wanted = exchange.party.rules.roles
    given = {role: seat for role, seat in said.items() if role in wanted}
    if not given:
        raise Refused(Remark("missed"))
    roles = {**exchange.party.roles, **given}
    for seat in given.values():
        if sum(roles.get(role) == seat for role in wanted) > 1 or seat in exchange.party.guests:
            raise Misheard(Remark("not_that_player", player=seat))
    exchange = exchange.change(roles=roles)
    if missing_role(exchange.party):
        exchange = exchange.say("role_noted", player=next(reversed(given.values())))
    return go_on(exchange)


def choose_game(exchange: Exchange, game: Term) -> Exchange:
    exchange = playing.clear_board(exchange).change(game=game).say("game_chosen", term=game)
    if exchange.party.stage == "game":
        exchange = exchange.change(stage="same_players")
    return roster_changed(exchange)


def rematch(exchange: Exchange) -> Exchange:
    return go_on(playing.clear_board(exchange))


def back_to_the_start(exchange: Exchange) -> Exchange:
    cleared = playing.clear_board(exchange)
    return cleared.change(stage="game", game=None, clashes=())


def between_games(exchange: Exchange) -> Exchange:
    """A change of players after the winner is the start of the next game's set-up."""
    is_over = exchange.party.state and exchange.party.state.over
    return playing.clear_board(exchange).change(stage="everyone") if is_over else exchange


def start_alone(exchange: Exchange) -> Exchange:
    """One person plays against the guest, at a game that the guest can play."""
    party = exchange.party
    if not (party.game and party.rules.takes_guests):
        game = next(rules.key for rules in GAMES.values() if rules.takes_guests)
        exchange = exchange.change(game=game).say("game_for_one", term=game)
    return go_on(exchange if party.guests else roster.seat(exchange, ()))


def deal_teams(exchange: Exchange, count: int) -> Exchange:
    exchange = teams.deal(exchange, count).but(asked_afresh=True)
    exchange = exchange.change(stage="teams" if exchange.party.game else "game")
    return exchange.tell(*teams.summed_up(exchange.party))


def take_names(exchange: Exchange, move: Names) -> Exchange:
    """More names, the whole list said again, or one of its names put right."""
    party, names = exchange.party, move.names
    if move.instead_of and names:
        return roster_changed(roster.rename(exchange, move.instead_of, names[0]))
    if move.instead_of:
        return roster_changed(teams.without_person(exchange, move.instead_of))
    is_same = exchange.world.likeness.is_same_name
    known = [name for name in party.people if any(is_same(name, new) for new in names)]
    is_mostly_known = 2 * len(known) >= len(party.people) or party.stage == "same_players"
    if move.afresh or (len(names) > 1 and is_mostly_known):
        exchange = roster.clear(exchange)
    if move.lists_me:
        exchange = exchange.say("who_is_me")
    return roster_changed(roster.seat_listed(exchange, names).change(stage="players"))


def roster_changed(exchange: Exchange) -> Exchange:
    """Ask whatever the roster now calls for."""
    party, exchange = exchange.party, exchange.but(asked_afresh=True)
    if party.clashes:
        clash = party.clashes[0]
        is_same = exchange.world.likeness.is_same_name(clash.name, clash.like)
        key = "clash_same" if is_same else "clash_alike"
        return exchange.say(key, text=clash.name, other_text=clash.like)
    if party.stage in ("game", "playing"):
        return exchange
    if len(party.seats) < roster.FEWEST_SEATS:
        if party.seats:
            key = "alone_so_far" if len(party.people) == 1 else "need_more_players"
            exchange = exchange.say(key, players=party.seat_ids, number=party.rules.fewest)
        return exchange.change(stage="players")
    if party.stage == "players":
        return exchange.change(stage="everyone")
    return go_on(exchange) if party.stage in ("headcount", "offer_teams", "roles") else exchange


def go_on(exchange: Exchange) -> Exchange:
    party, rules = exchange.party, exchange.party.rules
    count, exchange = len(party.seats), exchange.but(asked_afresh=True)
    if count < roster.FEWEST_SEATS:
        return roster_changed(exchange.change(stage="players"))
    if party.guests and not rules.takes_guests and count > rules.fewest:
        exchange = exchange.say("guest_sits_out", player=party.guests[0])
        return go_on(roster.unseat(exchange, party.guests[0]))
    if not fits(party, rules):
        return _too_few_or_too_many(exchange)
    candidates = [seat.id for seat in party.seats if seat.people]
    if len(candidates) == 1:
        exchange = exchange.change(roles=dict.fromkeys(rules.roles, candidates[0]))
    if missing_role(exchange.party):
        return exchange.change(stage="roles")
    return playing.start_game(exchange.change(former_seats=(), head_count=0))


def _too_few_or_too_many(exchange: Exchange) -> Exchange:
    party, rules = exchange.party, exchange.party.rules
    if party.has_teams and len(party.people) > rules.fewest:
        return deal_teams(exchange, teams.usual_count(party))
    if not game_that_fits(party):
        return exchange.change(stage="offer_teams")
    count = len(party.seats) - (0 if rules.takes_guests else len(party.guests))
    key, limit = ("too_few", rules.fewest) if count < rules.fewest else ("too_many", rules.most)
    exchange = exchange.say(key, term=rules.key, number=limit, other_number=count)
    return exchange.change(stage="headcount")


def drop_clash(exchange: Exchange) -> Exchange:
    """No nickname: a repeated name is left out, and one that only sounds alike is kept."""
    clash, *rest = exchange.party.clashes
    if any(exchange.world.likeness.is_same_name(clash.name, n) for n in exchange.party.people):
        rest = [later.but(seat=later.seat - 1) for later in rest]
    else:
        exchange = roster.seat(exchange, (clash.name,), clash.seat)
    return roster_changed(exchange.change(clashes=tuple(rest)))


def _give_nickname(exchange: Exchange, nickname: str) -> Exchange:
    clash, *rest = exchange.party.clashes
    roster.check_distinct(exchange, nickname)
    exchange = roster.seat(exchange, (nickname,), clash.seat).say("nicknamed", text=nickname)
    return roster_changed(exchange.change(clashes=tuple(rest)))
