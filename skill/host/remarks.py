"""What the host itself has to say, as opposed to what happens in a game."""

from typing import NewType

from skill.games.events import Event, Option
from skill.games.question import SeatId, Seats, Term

# Text that is read out letter by letter.
Spelled = NewType("Spelled", str)


class Remark(Event):
    """A line of the wording, with whichever facts it uses."""

    key: str
    player: SeatId | None = None
    players: Seats = ()
    names: tuple[str, ...] = ()
    text: str = ""
    other_text: str = ""
    number: int = 0
    other_number: int = 0
    term: Term | None = None
    terms: tuple[Term, ...] = ()

    @property
    def line(self) -> str:
        return self.key


class Help(Event):
    """Stands for the open question's own help."""


class OptionsListed(Event):
    options: tuple[Option, ...]


class RoomOpened(Event):
    code: Spelled


class NotThat(Exception):
    """The words had a command's shape but not its sense, so they may be an answer instead."""

    def __init__(self, complaint: Remark) -> None:
        self.complaint = complaint
