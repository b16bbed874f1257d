"""Commands that only tell. None of them changes the party."""

from skill.cards.card import YES_NO
from skill.games.question import Form, Option
from skill.games.registry import GAMES
from skill.party import answers, awards, couple, teams
from skill.party.commands.asking import ask_which_person, live_game, remembered_in
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.questions import party_question
from skill.party.remarks import OptionsListed, Remark, Standing


def help_(exchange: Exchange, command: Command) -> Exchange:
    return answers.give_help(exchange).say("more_help")


def rules(exchange: Exchange, command: Command) -> Exchange:
    if topic := command.topic or exchange.party.game:
        return exchange.say(f"rules_{topic}")
    return exchange.tell(*(Remark(f"summary_{game}") for game in GAMES))


def repeat(exchange: Exchange, command: Command) -> Exchange:
    return tell_result(exchange).set_scene()


def options(exchange: Exchange, command: Command) -> Exchange:
    question = exchange.question if exchange.question.choices else party_question(exchange.party)
    choices = question.choices
    if question.form is Form.OPTION and choices != YES_NO:
        return exchange.tell(OptionsListed(tuple(Option(choices, i) for i in range(len(choices)))))
    if question.form is Form.PLAYER:
        return exchange.say("players_offered", players=choices)
    if question.form is Form.TERM:
        return exchange.say("terms_offered", terms=choices)
    return answers.give_help(exchange)


def scores(exchange: Exchange, command: Command | None = None) -> Exchange:
    state = exchange.party.state or live_game(exchange)
    for space in sorted(set(state.spaces.values()), reverse=True):
        key = {0: "standing_on_start", state.finish: "standing_on_finish"}.get(space, "standing")
        exchange = exchange.tell(Standing(key, players=state.on(space), number=space))
    if state.over:
        return tell_result(exchange)
    exchange = exchange.tell(Standing("finish_is", number=state.finish))
    if together := couple.score_in_common(exchange.party):
        exchange = exchange.tell(together)
    holder = exchange.party.rules.view(state, None).holder
    return exchange.tell(Standing("has_the_token", player=holder)) if holder else exchange


def tell_result(exchange: Exchange) -> Exchange:
    """How the game ended, if it has."""
    state = exchange.party.state
    if not (state and state.over):
        return exchange
    key = "result_winners" if state.winners else "result_no_winner"
    return exchange.say(key, players=state.winners)


def whose_turn(exchange: Exchange, command: Command) -> Exchange:
    view = exchange.party.rules.view(live_game(exchange), None)
    return exchange.say("whose_turn", player=view.turn)


def who_has_the_token(exchange: Exchange, command: Command) -> Exchange:
    holder = exchange.party.rules.view(live_game(exchange), None).holder
    return exchange.say("has_the_token" if holder else "nobody_has_the_token", player=holder)


def who_is_playing(exchange: Exchange, command: Command) -> Exchange:
    party = exchange.party
    if party.has_teams:
        return exchange.tell(*teams.summed_up(party))
    if not party.live:
        return exchange.say(
            "players_are" if party.seats else "no_players_yet", players=party.seat_ids
        )
    for seat, piece in party.pieces_in(party.rules).items():
        exchange = exchange.say("piece_dealt", player=seat, term=piece)
    boss = party.rules.view(party.state, None).boss
    return exchange.say("boss_is", player=boss) if boss else exchange


def who_knows_best(exchange: Exchange, command: Command) -> Exchange:
    if not (person := remembered_in(exchange, command)):
        return ask_which_person(exchange, command, "who_asks")
    return exchange.tell(awards.who_knows_best(person, exchange.party.whole_record))


def most_wins(exchange: Exchange, command: Command) -> Exchange:
    return exchange.tell(awards.who_has_won_most(exchange.party.whole_record))


def hold_on(exchange: Exchange, command: Command) -> Exchange:
    return exchange.say("holding_on")


COMMANDS = {
    "help": help_,
    "rules": rules,
    "repeat": repeat,
    "options": options,
    "scores": scores,
    "whose_turn": whose_turn,
    "who_has_the_token": who_has_the_token,
    "who_is_playing": who_is_playing,
    "who_knows_best": who_knows_best,
    "most_wins": most_wins,
    "hold_on": hold_on,
}
