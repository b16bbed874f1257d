"""The party's way in: a household and a move, to a new household and what there is to tell."""

from skill.games.actions import Call, Proceed, Shortcut
from skill.games.events import Refused
from skill.games.question import Form, Seats
from skill.party import (
    answers,
    asides,
    commands,
    going_back,
    moves,
    naming,
    phone_seats,
    phones,
    roster,
    setup,
)
from skill.party.commands.information import scores, tell_result
from skill.party.exchange import Exchange
from skill.party.household import Household
from skill.party.questions import MAX_ANSWER_LENGTH, offers, party_question, question_id
from skill.party.remarks import Misheard, Remark
from skill.party.world import World

SHORT_BREAK_SECONDS = 15 * 60


def respond(
    household: Household, world: World, move: moves.Move, answering: str | None, at: int
) -> Exchange:
    """`answering` is the ID of the question that the device last put, and `at` is its time."""
    start = Exchange(household, world, household.party)
    if isinstance(move, moves.Opened):
        done = _greet(start, at)
    elif not isinstance(move, moves.Command) and _is_stale(start, move, answering):
        done = start.say("moved_on").set_scene()
    else:
        start = start if household.last_spoke else start.say("welcome")
        try:
            done = _make(start, move)
        except Refused as refused:
            # After a refused correction, the next one is still for the last answer.
            missed = isinstance(refused, Misheard) and not isinstance(move, moves.Correction)
            done = start.tell(refused.reason).but(missed=missed)
    done = phone_seats.mention_claim(roster.mention_guests_name(done, household.party))
    if world.has_captions and done.question.guards_a_secret:
        done = done.say("screen_warning")
    return done.update(misses=min(household.misses + 1, 2) if done.missed else 0, last_spoke=at)


def respond_again(household: Household, world: World, was_doubted: bool) -> Exchange:
    """To a request that was applied already. Its reply may have been lost, so say where we are."""
    exchange = Exchange(household, world, household.party)
    return tell_result(exchange.say("saved_after_all") if was_doubted else exchange).set_scene()


def _is_stale(exchange: Exchange, move: moves.Move, answering: str | None) -> bool:
    if answering in (None, question_id(exchange.question)):
        return False
    # Words can answer the question beneath a side question. A button or a box has only one.
    is_spoken = not isinstance(move, moves.Press | moves.Typed)
    return not (is_spoken and answering == question_id(party_question(exchange.party)))


def _make(exchange: Exchange, move: moves.Move) -> Exchange:
    aside = exchange.household.aside
    match move:
        case moves.Command():
            return commands.run(exchange, move)
        case moves.SideAnswer(value) if aside:
            return asides.give(exchange, aside, value)
        case moves.Answer(value):
            return answers.give(exchange, value)
        case moves.Unsure(value, text):
            return answers.check(exchange, value, text)
        case moves.Names() if not exchange.party.state:
            return naming.take(exchange, move)
        case moves.NamesInDoubt():
            return naming.ask(exchange, move)
        case moves.Roles(given):
            return setup.give_roles(exchange.close_aside(), given).keep("answer", what="roles")
        case moves.Thoughts(given):
            return answers.give_thoughts(exchange, given)
        case moves.Callers(seats, lists_me, is_unfinished) if _may_be_called(exchange, seats):
            called = answers.act(exchange, Call(seats, is_unfinished or lists_me))
            return called.say("say_your_name") if lists_me else called
        case Shortcut(name) if aside and name in exchange.question.shortcuts:
            return asides.give(exchange, aside, True)
        case Shortcut():
            return answers.take_shortcut(exchange, move)
        case moves.Correction(instead):
            return going_back.redo(exchange, lambda earlier: _make(earlier, instead))
        case moves.Ready() | moves.Poll():
            return _go_on(exchange)
        case moves.Press(button) if 0 <= button < len(offered := offers(exchange.household)):
            return _make(exchange, offered[button])
        case moves.Typed(text) if exchange.question.form in (Form.GUESS, Form.TEXT, Form.NAME):
            if not 0 < len(text.strip()) <= MAX_ANSWER_LENGTH:
                raise Refused(Remark("answer_length", number=MAX_ANSWER_LENGTH))
            return _make(exchange, (moves.SideAnswer if aside else moves.Answer)(text.strip()))
        case moves.Noticed(reply):
            return exchange.tell(reply)
        case moves.Missed(reason) if reason:
            raise Misheard(reason)
    return answers.miss(exchange)


def _may_be_called(exchange: Exchange, seats: Seats) -> bool:
    question = party_question(exchange.party)
    return bool(question.calling) and set(seats) <= set(question.players)


def _greet(exchange: Exchange, at: int) -> Exchange:
    party, last_spoke = exchange.party, exchange.household.last_spoke
    exchange = exchange.say("welcome_back" if last_spoke else "welcome")
    after_a_break = at - last_spoke > SHORT_BREAK_SECONDS
    if after_a_break:
        exchange = exchange.close_aside()
    aside = exchange.household.aside
    if party.state and party.state.over:
        return tell_result(exchange) if aside else tell_result(exchange).ask("rematch")
    if party.state and after_a_break:
        return scores(exchange.say("recap", term=party.game)).ask("carry_on")
    return exchange.set_scene() if not aside or aside.what == "check" else exchange


def _go_on(exchange: Exchange) -> Exchange:
    """ "Ready" also cuts a waiting sound short, and then the question is simply asked."""
    question, aside = exchange.question, exchange.household.aside
    if aside and aside.what in ("carry_on", "rematch"):
        return asides.give(exchange, aside, True)
    if question.form is Form.READY or (question.form is Form.NAMES and question.choices):
        return answers.give(exchange, True)
    if phones.are_all_in(exchange.household, exchange.world.now):
        return answers.act(exchange, Proceed())
    return exchange
