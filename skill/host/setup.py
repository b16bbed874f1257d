"""From "Which game?" to the first card, and from the winner to the next game."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from skill.games.events import Refused
from skill.games.question import Question, SeatId, Term
from skill.host import playing, roster
from skill.host.household import Value
from skill.host.questions import missing_role
from skill.host.remarks import Remark
from skill.host.turn import Turn
from skill.language.hearing.names import hear_fix, lists_me
from skill.language.hearing.roles import hear_roles
from skill.language.hearing.utterance import Utterance


def answer(turn: Turn, question: Question, value: Value) -> None:
    turn.asked_afresh = True
    match question.what:
        case "game":
            choose_game(turn, Term(str(value)))
        case "nickname":
            _give_nickname(turn, str(value))
        case "same_players" | "everyone" if value:
            go_on(turn)
        case "same_players":
            roster.clear(turn)
            turn.change(stage="players")
        case "headcount" if value and question.term:
            choose_game(turn, question.term)
        case "everyone" | "headcount":
            turn.change(stage="players")
        case "players":
            _no_more_names(turn, certain=bool(value))
        case "again" if value:
            rematch(turn)
        case "again":
            turn.say("thanks_for_playing")
            turn.ending = "goodbye"
        case role:
            _give_roles(turn, {role: SeatId(str(value))})


def take_roles_in(turn: Turn, words: str) -> bool:
    """A role that is named goes to that player, whichever was asked for. Raises Refused."""
    seats = {name: seat for seat, name in turn.party.names.items()}
    said = hear_roles(Utterance(words, turn.language), list(seats))
    if said:
        _give_roles(turn, {role: seats[name] for role, name in said.items()})
    return bool(said)


def _give_roles(turn: Turn, said: dict[str, SeatId]) -> None:
    wanted = turn.party.rules.roles
    given = {role: player for role, player in said.items() if role in wanted}
    if not given:
        raise Refused(Remark("missed"))
    roles = {**turn.party.roles, **given}
    for player in given.values():
        if sum(roles.get(role) == player for role in wanted) > 1:
            turn.missed = True
            raise Refused(Remark("not_that_player", player=player))
    turn.change(roles=roles)
    if missing_role(turn.party):
        turn.say("role_noted", player=next(reversed(given.values())))
    go_on(turn)


def choose_game(turn: Turn, game: Term) -> None:
    playing.clear_board(turn)
    turn.change(game=game)
    turn.say("game_chosen", term=game)
    if turn.party.stage == "game":
        turn.change(stage="same_players")
    roster_changed(turn)


def rematch(turn: Turn) -> None:
    playing.clear_board(turn)
    go_on(turn)


def back_to_the_start(turn: Turn) -> None:
    playing.clear_board(turn)
    turn.change(stage="game", game=None, length="normal")


def take_names_in(turn: Turn, words: str) -> bool:
    """False if the words neither give names nor mend the list."""
    seats = {name: seat for seat, name in turn.party.names.items()}
    wrong, names = hear_fix(Utterance(words, turn.language), list(seats))
    if wrong and names:
        roster.rename(turn, seats[wrong], names[0])
    elif wrong:
        roster.unseat(turn, seats[wrong])
    elif names:
        if lists_me(Utterance(words, turn.language)):
            turn.say("who_is_me")
        take_names(turn, names)
    if wrong:
        roster_changed(turn)
    return bool(wrong or names)


def take_names(turn: Turn, names: Sequence[str], afresh: bool = False) -> None:
    """More names, or the whole list said again."""
    party = turn.party
    seated = party.names.values()
    known = {name for name in seated if any(roster.is_same_name(name, new) for new in names)}
    restated = len(names) > 1 and (2 * len(known) >= len(seated) or party.stage == "same_players")
    if restated or afresh:
        roster.clear(turn)
    roster.seat_all(turn, names)
    turn.change(stage="players")
    roster_changed(turn)


def fix_nearest_name(turn: Turn, name: str) -> None:
    """For "No, I said Sean" after a list: only the name most like it was misheard."""

    def likeness(seat: SeatId) -> tuple[bool, float]:
        seated = turn.party.names[seat]
        spelling = SequenceMatcher(None, seated.lower(), name.lower()).ratio()
        return seated == roster.name_like(name, turn), spelling

    roster.rename(turn, max(reversed(turn.party.seats), key=likeness), name)


def roster_changed(turn: Turn) -> None:
    """Ask whatever the roster now calls for."""
    party = turn.party
    turn.asked_afresh = True
    if party.clashes:
        clash = party.clashes[0]
        key = "clash_same" if roster.is_same_name(clash.name, clash.like) else "clash_alike"
        turn.say(key, text=clash.name, other_text=clash.like)
    elif party.stage in ("game", "playing"):
        return
    elif len(party.players) < roster.FEWEST_PLAYERS:
        if party.players:
            turn.say("need_more_players", players=party.seats, number=party.rules.fewest)
        turn.change(stage="players")
    elif party.stage == "players":
        turn.change(stage="everyone")
    elif party.stage in ("headcount", "roles"):
        go_on(turn)


def go_on(turn: Turn) -> None:
    party, rules = turn.party, turn.party.rules
    count = len(party.players)
    turn.asked_afresh = True
    if count < roster.FEWEST_PLAYERS:
        turn.change(stage="players")
        roster_changed(turn)
    elif not rules.fewest <= count <= rules.most:
        key, limit = ("too_few", rules.fewest) if count < rules.fewest else ("too_many", rules.most)
        turn.say(key, term=rules.key, number=limit, other_number=count)
        turn.change(stage="headcount")
    elif missing_role(party):
        turn.change(stage="roles")
    else:
        playing.start_game(turn)


def drop_clash(turn: Turn) -> None:
    """No nickname: a repeated name is left out, and one that only sounds alike is kept."""
    clash, *rest = turn.party.clashes
    if any(roster.is_same_name(clash.name, name) for name in turn.party.names.values()):
        rest = [later.but(seat=later.seat - 1) for later in rest]
    else:
        roster.seat(turn, clash.name, clash.seat)
    turn.change(clashes=tuple(rest))
    roster_changed(turn)


def _give_nickname(turn: Turn, nickname: str) -> None:
    clash, *rest = turn.party.clashes
    roster.check_distinct(nickname, turn)
    roster.seat(turn, nickname, clash.seat)
    turn.say("nicknamed", text=nickname)
    turn.change(clashes=tuple(rest))
    roster_changed(turn)


def _no_more_names(turn: Turn, certain: bool) -> None:
    """A yes ("that's everyone") or a no ("nobody") where names were asked for."""
    if not turn.party.players:
        turn.say("need_names")
    elif certain:
        go_on(turn)
    else:
        roster_changed(turn)
