"""What a command needs to know, taken from its slots or else asked for."""

from collections.abc import Sequence
from typing import Any

from skill.games.events import Refused
from skill.games.question import SeatId, Term
from skill.games.race import Race
from skill.host.household import Aside
from skill.host.listening import hear_seat, hear_term
from skill.host.remarks import NotThat, Remark
from skill.host.turn import Turn
from skill.language.hearing.commands import Command
from skill.language.hearing.result import Maybe, Sure
from skill.language.hearing.utterance import Utterance

CONFIRMED = "confirmed"


class MustAsk(Exception):
    """The command goes on, with one more slot, once this aside has been answered."""

    def __init__(self, what: str, command: Command, fills: str, **details: Any) -> None:
        slots = dict(command.slots)
        self.aside = Aside(what=what, command=command.name, slots=slots, fills=fills, **details)


def confirm(what: str, command: Command, text: str = "") -> None:
    if CONFIRMED not in command.slots:
        raise MustAsk(what, command, CONFIRMED, text=text)


def player_in(command: Command, turn: Turn, asking: str = "which_player") -> SeatId:
    if not turn.party.players:
        raise NotThat(Remark("no_players_yet"))
    said = command.slots.get("player", "")
    if said in turn.language.shared["speaker"]["words"]:
        raise MustAsk("who_asks", command, "player")
    heard = (
        hear_seat(Utterance(said.removesuffix("'s"), turn.language), turn.party) if said else None
    )
    if isinstance(heard, Sure):
        return heard.value
    if isinstance(heard, Maybe) or not said:
        raise MustAsk(asking, command, "player")
    raise NotThat(Remark("no_such_player", text=said, players=turn.party.seats))


def term_in(slot: str, command: Command, turn: Turn, terms: Sequence[str]) -> Term | None:
    """None if the slot is empty."""
    if slot not in command.slots:
        return None
    if term := hear_term(command.slots[slot], terms, turn.language):
        return Term(term)
    raise NotThat(Remark(f"no_such_{slot}", terms=tuple(map(Term, terms))))


def live_game(turn: Turn) -> Race:
    if state := turn.party.live:
        return state
    raise Refused(Remark("no_game_going"))
