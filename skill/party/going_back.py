"""Undo, and taking the last answer back to give another."""

from collections.abc import Callable
from contextlib import suppress

from skill.games.events import Refused
from skill.party import history, phone_seats, phones, teams
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.remarks import Remark


def undo(exchange: Exchange, command: Command) -> Exchange:
    """Close a side question, or else take back the last thing that the table did."""
    aside = exchange.household.aside
    if aside and not aside.steps_since and (aside.command or aside.what == "check"):
        closed = exchange.close_aside()
        return closed.say("never_mind") if aside.command else closed
    if not (step := history.last_by_the_table(exchange.household.history)):
        raise Refused(Remark("nothing_to_undo"))
    earlier = _with_taps_kept(exchange, step, lambda earlier: earlier)
    earlier = phone_seats.given_back(earlier, step).update(**step.settings)
    if aside and aside.steps_since:
        earlier = earlier.update(aside=aside.but(steps_since=aside.steps_since - 1))
    if step.dictated:
        earlier = earlier.but(household=earlier.world.drop_card(earlier.household, step.dictated))
    # Someone whose arrival is undone is named while they still have a seat.
    if step.seat and step.seat not in earlier.party.seat_ids:
        earlier = earlier.but(told=exchange.say(f"undone.{step.what}", player=step.seat).told)
    else:
        earlier = earlier.say(f"undone.{step.what}", player=step.seat)
    if step.what == "teams" and earlier.party.has_teams:
        earlier = earlier.tell(*teams.changed(exchange.party, earlier.party))
    was, now = (
        each.live and each.rules.scene(each.live) for each in (exchange.party, earlier.party)
    )
    return phones.reopened(earlier if was == now else earlier.set_scene())


def redo(exchange: Exchange, answer_again: Callable[[Exchange], Exchange]) -> Exchange:
    if not (step := history.last_answer(exchange.household.history)):
        raise Refused(Remark("nothing_to_undo"))
    return _with_taps_kept(exchange, step, lambda earlier: answer_again(earlier.say("corrected")))


def _with_taps_kept(
    exchange: Exchange, step: history.Step, then: Callable[[Exchange], Exchange]
) -> Exchange:
    """Go back to before this step. Taps made since stand, if their question does."""
    party, steps, taps = history.taken_back(exchange.party, exchange.household.history, step)
    exchange = then(exchange.update(party=party, history=steps, aside=None).but(kept=party))
    for tap in taps:
        with suppress(Refused):
            exchange = phones.tap(exchange, tap)
    return exchange
