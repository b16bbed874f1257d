"""The shape that the four challenges share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skill.cards.card import Deck
from skill.games.actions import Answer, Shortcut
from skill.games.cheese_touch.state import CheeseState, Round
from skill.games.events import Event
from skill.games.game import View
from skill.games.play import Play
from skill.games.question import Form, Question, SeatId, Seats


@dataclass(frozen=True)
class Challenge:
    deck: Deck
    begin: Callable[[Play[CheeseState]], None]
    act: Callable[[Play[CheeseState], Answer | Shortcut], None]
    # Carries on without someone who has left the game, given their old place among `others`.
    lose: Callable[[Play[CheeseState], SeatId, int], None]
    question: Callable[[Round], Question]
    scene: Callable[[Round], list[Event]]
    view: Callable[[Round, SeatId | None], View]


def ask(round_: Round, what: str, form: Form, who: SeatId | None, **details: Any) -> Question:
    return Question(what, form, who, player=round_.player, **details)


def answered(round_: Round) -> Seats:
    return tuple(p for p in (round_.player, *round_.others) if p in round_.answers)
