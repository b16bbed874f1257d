"""Taking an answer to the party's own question."""

from collections.abc import Mapping

from skill.games import actions
from skill.games.events import Refused
from skill.games.question import Form, Question, SeatId
from skill.games.registry import GAMES
from skill.party import playing, setup
from skill.party.exchange import Exchange
from skill.party.moves import Command, Value
from skill.party.questions import party_question
from skill.party.remarks import Help, Misheard, Remark


def give(exchange: Exchange, value: Value) -> Exchange:
    exchange = exchange.close_aside()
    question = exchange.question
    _check_is_offered(question, value)
    if question.form is Form.READY and not value:
        return exchange.say("holding_on")
    if exchange.party.live:
        return act(exchange, playing.action_for(value, question))
    what = {
        "roles": "roles",
        "offer_teams": "teams",
        "headcount": "game",
        "playing": "new_game",
    }.get(exchange.party.stage)
    return setup.answer(exchange, question, value).keep("answer", what=what or question.what)


def act(exchange: Exchange, *steps: actions.Action) -> Exchange:
    """Answer the game with these actions, as one step of undo."""
    exchange = exchange.close_aside()
    what, seat = _summary(exchange.question, steps[-1])
    for action in steps:
        exchange = playing.apply(exchange, action)
    return exchange.keep("answer", what=what, seat=seat)


def _summary(question: Question, action: actions.Action) -> tuple[str, SeatId | None]:
    """What an undo calls it, and whose it was."""
    if isinstance(action, actions.Choose) and not (
        question.reveals and question.who in action.choices
    ):
        seat, *others = action.choices
        return "several" if others else "prediction", seat
    if isinstance(action, actions.Call):
        return "several", None
    if question.form is Form.READY:
        return "ready", None
    is_their_own = question.reveals or question.form is not Form.YES_NO
    is_an_answer = not isinstance(action, actions.Shortcut | actions.Proceed)
    return "answer" if question.who and is_their_own and is_an_answer else "verdict", question.who


def check(exchange: Exchange, value: Value | Command, text: str) -> Exchange:
    if isinstance(value, Command):
        return exchange.ask("check", command=value, text=f"“{text}”")
    _check_is_offered(party_question(exchange.party), value)
    return exchange.ask("check", value=value, text=text)


def give_thoughts(exchange: Exchange, given: Mapping[SeatId, str]) -> Exchange:
    # The one asked goes last, since only that answer can end the round.
    asked = party_question(exchange.party).who
    speakers = sorted(given, key=lambda seat: seat == asked)
    return act(exchange, *(actions.Answer(given[seat], speaker=seat) for seat in speakers))


def take_shortcut(exchange: Exchange, shortcut: actions.Shortcut) -> Exchange:
    if shortcut.name not in party_question(exchange.party).shortcuts:
        raise Refused(Remark("missed"))
    return act(exchange, shortcut)


def miss(exchange: Exchange) -> Exchange:
    """Being misunderstood costs nothing, and the second time in a row it brings help."""
    exchange = exchange.say("missed").but(missed=True)
    return give_help(exchange) if exchange.household.misses else exchange


def give_help(exchange: Exchange) -> Exchange:
    games = GAMES if exchange.question.what == "game" else ()
    return exchange.tell(*(Remark(f"needs_{game}") for game in games), Help())


def _check_is_offered(question: Question, value: Value) -> None:
    if question.form is Form.PLAYER and value not in question.choices:
        raise Misheard(Remark("not_that_player", player=SeatId(str(value))))
