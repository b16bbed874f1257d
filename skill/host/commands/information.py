"""Commands that only tell. None of them changes the party."""

from skill.cards.card import YES_NO
from skill.games.events import Option
from skill.games.question import Form, SeatId, Term
from skill.games.registry import GAMES
from skill.host import awards
from skill.host.commands.slots import live_game, player_in
from skill.host.listening import hear_term
from skill.host.questions import party_question
from skill.host.remarks import Help, OptionsListed
from skill.host.turn import Turn
from skill.language.hearing.commands import Command


def help_(turn: Turn, command: Command) -> None:
    turn.said.append(Help())
    turn.say("more_help")


def rules(turn: Turn, command: Command) -> None:
    party = turn.party
    topics = [*GAMES, *turn.language.terms["topics"]]
    if "topic" in command.slots:
        # "What is the fridge" is a question even so, and must not be tried as an answer.
        topic = hear_term(command.slots["topic"], topics, turn.language)
        turn.say(f"rules_{topic}" if topic else "no_such_topic")
    elif party.game is None:
        turn.say("rules_of_the_party")
    else:
        turn.say(f"rules_{party.game}")


def repeat(turn: Turn, command: Command) -> None:
    if turn.party.state and turn.party.state.over:
        tell_result(turn)
    turn.set_scene()


def options(turn: Turn, command: Command) -> None:
    question = turn.question if turn.question.choices else party_question(turn.party)
    choices = question.choices
    if question.form is Form.OPTION and choices != YES_NO:
        turn.said.append(OptionsListed(tuple(Option(choices, i) for i in range(len(choices)))))
    elif question.form is Form.PLAYER:
        turn.say("players_offered", players=tuple(map(SeatId, choices)))
    elif question.form is Form.TERM:
        turn.say("terms_offered", terms=tuple(map(Term, choices)))
    else:
        turn.said.append(Help())


def scores(turn: Turn, command: Command | None = None) -> None:
    state = turn.party.state or live_game(turn)
    finish = state.finish
    for space in sorted(set(state.spaces.values()), reverse=True):
        key = {0: "standing_on_start", finish: "standing_on_finish"}.get(space, "standing")
        turn.say(key, players=state.on(space), number=space)
    if state.over:
        tell_result(turn)
        return
    turn.say("finish_is", number=finish)
    if holder := turn.party.rules.view(state, None).cheese:
        turn.say("has_the_cheese", player=holder)


def tell_result(turn: Turn) -> None:
    if state := turn.party.state:
        turn.say("result_winners" if state.winners else "result_no_winner", players=state.winners)


def whose_turn(turn: Turn, command: Command) -> None:
    view = turn.party.rules.view(live_game(turn), None)
    turn.say("whose_turn", player=view.turn)


def who_has_the_cheese(turn: Turn, command: Command) -> None:
    holder = turn.party.rules.view(live_game(turn), None).cheese
    turn.say("has_the_cheese" if holder else "nobody_has_the_cheese", player=holder)


def who_is_playing(turn: Turn, command: Command) -> None:
    party = turn.party
    if not party.players:
        turn.say("no_players_yet")
    elif not party.live:
        turn.say("players_are", players=party.seats)
    else:
        for player, piece in party.pieces_in(party.rules).items():
            turn.say("piece_dealt", player=player, term=piece)
        if boss := party.rules.view(party.state, None).boss:
            turn.say("boss_is", player=boss)


def who_knows_best(turn: Turn, command: Command) -> None:
    subject = turn.party.names[player_in(command, turn, asking="who_asks")]
    turn.said.append(awards.who_knows_best(subject, turn.party.whole_record))


def most_wins(turn: Turn, command: Command) -> None:
    turn.said.append(awards.who_has_won_most(turn.party.whole_record))


def hold_on(turn: Turn, command: Command) -> None:
    turn.say("holding_on")
