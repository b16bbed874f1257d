"""Forgetting one person, whether or not they are at the table."""

import re

from skill.games.actions import Skip
from skill.games.events import Refused
from skill.party import playing
from skill.party.commands import players
from skill.party.exchange import Exchange
from skill.party.moves import Command
from skill.party.party import Party
from skill.party.remarks import Remark


def forget_person(exchange: Exchange, command: Command) -> Exchange:
    party, name = exchange.party, command.about
    if not name:
        raise Refused(Remark("known_not_kept"))
    if not command.confirmed:
        return exchange.ask(_warning(party, name), command=command, fills="confirmed", text=name)
    exchange = exchange.say("person_forgotten", text=name)
    if name in party.people:
        leaving = Command(name="remove_player", person=name, confirmed=True)
        exchange = players.remove(exchange, leaving)
    forgotten = _without(_off_the_card(exchange, name), name)
    # Any step of undo might bring the name back, so none is kept.
    return forgotten.update(history=()).but(kept=forgotten.party)


def _warning(party: Party, name: str) -> str:
    if not (party.live and name in party.people):
        return "confirm_forget_person"
    is_needed = party.seat_of(name).people == (name,) and len(party.seats) <= party.rules.fewest
    return "confirm_forget_last_player" if is_needed else "confirm_forget_player"


def _off_the_card(exchange: Exchange, name: str) -> Exchange:
    """The card in play may have been dealt with their name on it."""
    if not exchange.party.state:
        return exchange
    state = exchange.party.state.but(reveal=None)
    exchange = exchange.change(state=state)
    if not _mentions(name, state.model_dump_json()):
        return exchange
    if state.over:
        return playing.clear_board(exchange)
    try:
        return playing.apply(exchange, Skip())
    except Refused:
        raise Refused(Remark("forget_after_this", text=name)) from None


def _without(exchange: Exchange, name: str) -> Exchange:
    party = exchange.party
    past, story = party.past, party.story
    sayings = {n: said for n, said in past.sayings.items() if not _mentions(name, *said)}
    highlights = {
        kind: each
        for kind, each in story.highlights.items()
        if not _mentions(name, each.person, each.question, each.answer)
    }
    return exchange.change(
        record=party.record.without(name),
        tally=party.tally.without(name),
        past=past.but(sayings=sayings).keeping({*past.form, *sayings} - {name}),
        story=story.but(answers={}, highlights=highlights),
        former_seats=tuple(seat for seat in party.former_seats if name not in seat.people),
        clashes=tuple(clash for clash in party.clashes if name not in (clash.name, clash.like)),
    )


def _mentions(name: str, *texts: str) -> bool:
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for text in texts)


COMMANDS = {"forget_person": forget_person}
