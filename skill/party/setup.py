"""From "Which game?" to the first card, and from the winner to the next game."""

from collections.abc import Mapping

from skill.games.events import Refused
from skill.games.question import Question, SeatId, Term
from skill.party import playing, roster
from skill.party.exchange import Exchange
from skill.party.moves import Names, Value
from skill.party.questions import missing_role
from skill.party.remarks import Misheard, Remark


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
        case "everyone" | "headcount":
            return exchange.change(stage="players")
        case "players" if not exchange.party.seats:
            return exchange.say("need_names")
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


def take_names(exchange: Exchange, move: Names) -> Exchange:
    """More names, the whole list said again, or one of its names put right."""
    party, names = exchange.party, move.names
    if move.instead_of and names:
        return roster_changed(roster.rename(exchange, party.speakers[move.instead_of], names[0]))
    if move.instead_of:
        return roster_changed(roster.unseat(exchange, move.instead_of))
    is_same = exchange.world.likeness.is_same_name
    known = [name for name in party.people if any(is_same(name, new) for new in names)]
    is_mostly_known = 2 * len(known) >= len(party.people) or party.stage == "same_players"
    if move.afresh or (len(names) > 1 and is_mostly_known):
        exchange = roster.clear(exchange)
    if move.lists_me:
        exchange = exchange.say("who_is_me")
    return roster_changed(roster.seat_all(exchange, names).change(stage="players"))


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
            needed = party.rules.fewest
            exchange = exchange.say("need_more_players", players=party.seat_ids, number=needed)
        return exchange.change(stage="players")
    if party.stage == "players":
        return exchange.change(stage="everyone")
    return go_on(exchange) if party.stage in ("headcount", "roles") else exchange


def go_on(exchange: Exchange) -> Exchange:
    party, rules = exchange.party, exchange.party.rules
    count, exchange = len(party.seats), exchange.but(asked_afresh=True)
    if count < roster.FEWEST_SEATS:
        return roster_changed(exchange.change(stage="players"))
    if not rules.fewest <= count <= rules.most:
        key, limit = ("too_few", rules.fewest) if count < rules.fewest else ("too_many", rules.most)
        exchange = exchange.say(key, term=rules.key, number=limit, other_number=count)
        return exchange.change(stage="headcount")
    if missing_role(party):
        return exchange.change(stage="roles")
    return playing.start_game(exchange.change(former_seats=()))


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
