"""Joining, leaving, renaming and changing pieces, at set-up or in mid-game."""

from skill.games.actions import Join, Leave
from skill.games.events import Refused
from skill.games.question import Form
from skill.games.registry import GAMES
from skill.host import playing, roster, setup
from skill.host.commands.slots import MustAsk, confirm, player_in, term_in
from skill.host.party import Player
from skill.host.questions import party_question, question_id
from skill.host.remarks import NotThat, Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command
from skill.language.hearing.names import hear_name, hear_names
from skill.language.hearing.utterance import Utterance
from skill.language.hearing.words import normalise

PIECES = [piece for game in GAMES.values() for piece in game.pieces]


def add(turn: Turn, command: Command) -> None:
    if "new_name" not in command.slots:
        raise MustAsk("new_player", command, "new_name")
    said = command.slots["new_name"]
    names = (
        hear_names(Utterance(said, turn.language))
        if " and " in said
        else [_new_name(turn, command)]
    )
    if not names:
        raise NotThat(Remark("not_a_name"))
    if not turn.party.live:
        _between_games(turn)
        roster.seat_all(turn, names)
        if turn.party.stage in ("game", "roles", "headcount") and not turn.party.clashes:
            turn.say("players_are", players=turn.party.seats)
        setup.roster_changed(turn)
        return
    rules, asked = turn.party.rules, question_id(party_question(turn.party))
    for name in names:
        roster.check_distinct(name, turn)
        if len(turn.party.players) >= rules.most:
            raise Refused(Remark("table_full", term=rules.key, number=rules.most))
        player = roster.seat(turn, name)
        pieces = turn.party.pieces_in(rules)
        turn.change(pieces={**turn.party.pieces, rules.key: pieces})
        turn.say("joined", player=player, term=pieces[player])
        playing.apply(turn, Join(player))
    turn.asked_afresh = asked != question_id(party_question(turn.party))


def remove(turn: Turn, command: Command) -> None:
    player = player_in(command, turn)
    name = turn.party.names[player]
    if turn.party.live and len(turn.party.players) <= turn.party.rules.fewest:
        confirm("confirm_leave", command, text=name)
        playing.clear_board(turn)
        turn.change(stage="headcount")
    turn.say("left", text=name)
    if turn.party.live:
        asked = question_id(party_question(turn.party))
        playing.apply(turn, Leave(player))
        roster.unseat(turn, player)
        turn.asked_afresh = asked != question_id(party_question(turn.party))
    else:
        _between_games(turn)
        roster.unseat(turn, player)
        setup.roster_changed(turn)


def _between_games(turn: Turn) -> None:
    """A change of players after the winner is the start of the next game's set-up."""
    if turn.party.state:
        playing.clear_board(turn)
        turn.change(stage="everyone")


def rename(turn: Turn, command: Command) -> None:
    said = normalise(command.slots.get("new_name", ""))
    in_this_game = turn.language.phrases(turn.party.rules.pieces).values()
    if turn.party.live and any(said == normalise(phrases[0]) for phrases in in_this_game):
        slots = {"player": command.slots.get("player", ""), "piece": said}
        change_piece(turn, Command("change_piece", slots))
        return
    player = player_in(command, turn)
    if "new_name" not in command.slots:
        raise MustAsk("new_name", command, "new_name", text=turn.party.names[player])
    roster.rename(turn, player, _new_name(turn, command))


def one_person(turn: Turn, command: Command) -> None:
    """A double name was taken for two players."""
    name, players = _new_name(turn, command), turn.party.players
    for start in range(len(players)):
        for end in range(start + 2, len(players) + 1):
            joined = " ".join(player.name for player in players[start:end])
            if roster.is_same_name(joined, name) and not turn.party.state:
                roster.check_length(name)
                merged = Player(id=players[start].id, name=name)
                turn.change(players=(*players[:start], merged, *players[end:]), roles={})
                setup.roster_changed(turn)
                return
    raise NotThat(Remark("no_such_player", text=name, players=turn.party.seats))


def two_people(turn: Turn, command: Command) -> None:
    """Two players were taken for one double name."""
    said = [command.slots.get(slot, "") for slot in ("player", "other")]
    for seat, player in enumerate(turn.party.players):
        if roster.is_same_name(player.name, " ".join(said)) and turn.question.form is Form.NAMES:
            names = list(turn.party.names.values())
            names[seat : seat + 1] = (
                hear_name(Utterance(part, turn.language)) or part for part in said
            )
            setup.take_names(turn, names, afresh=True)
            return
    raise NotThat(Remark("no_such_player", text=" ".join(said), players=turn.party.seats))


def change_piece(turn: Turn, command: Command) -> None:
    party = turn.party
    piece = term_in("piece", command, turn, party.rules.pieces if party.game else PIECES)
    player = player_in(command, turn, asking="who_asks")
    if piece is None:
        raise MustAsk("which_piece", command, "piece", choices=party.rules.pieces)
    game = next(game for game in GAMES.values() if piece in game.pieces)
    pieces = party.pieces_in(game)
    holder = next((other for other in pieces if pieces[other] == piece), player)
    turn.say("piece_dealt", player=player, term=piece)
    given_up = pieces.pop(player, None)
    pieces.pop(holder, None)
    if holder != player and given_up:
        pieces[holder] = given_up
        turn.say("piece_dealt", player=holder, term=given_up)
    turn.change(pieces={**party.pieces, game.key: {**pieces, player: piece}})


def _new_name(turn: Turn, command: Command) -> str:
    if name := hear_name(Utterance(command.slots.get("new_name", ""), turn.language)):
        return name
    raise NotThat(Remark("not_a_name"))
