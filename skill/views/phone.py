"""What a phone is sent. Fields are picked one by one, so that nothing new reaches it by accident.

A phone may run ahead of Alexa, so it never gets the card's stamp, the question asked aloud, or
whether the table may move on: any of them could give a trick card away.
"""

from dataclasses import dataclass
from typing import NamedTuple

from skill.games.question import SeatId, Seats
from skill.language.language import Language
from skill.language.phrasing.captions import said_by
from skill.party.household import Household, PhoneRoom
from skill.party.phone_seats import open_claim, seat_held
from skill.views.model import Art, SeatView, TableView
from skill.views.seat import seat_view
from skill.views.table import view_at

# Seconds between a phone's looks.
BESIDE_A_PAGE = 1
WITH_CAPTIONS = 1
IN_THE_LOBBY = 2
BESIDE_AN_ECHO = 4
LONGEST_REST = 8


class Sitter(NamedTuple):
    seat: SeatId
    name: str
    members: tuple[str, ...]
    up: str
    piece: int | None
    has_phone: bool


class Card(NamedTuple):
    text: str
    activity: Art | None
    options: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass
class Scene:
    title: str
    turn: SeatId | None
    card: Card | None
    spaces: dict[SeatId, int]
    locked_in: Seats
    token: Art | None
    holder: SeatId | None
    winners: Seats
    ending: str
    awards: tuple[str, ...]


class Afar(NamedTuple):
    """The rest of what the room can see and hear, for a phone that is not in it."""

    board: tuple[Art, ...]
    caption: str


@dataclass
class PhoneView:
    locale: str
    players: tuple[Sitter, ...]
    me: SeatId | None
    # The seat that it has asked for, until the table agrees or refuses.
    claimed: SeatId | None
    # Seconds until it should look again.
    next_look: float
    # Both are None while Alexa has yet to say what has happened.
    scene: Scene | None
    own: SeatView | None
    afar: Afar | None
    # Lets it stay in the room without the code, and so once the room is locked.
    ticket: str = ""


def phone_view(
    household: Household, token_hash: str, is_afar: bool, language: Language, now: float
) -> PhoneView:
    """For a household whose room is open. A phone with no seat sees the game only from afar."""
    room = household.room
    assert room
    table = view_at(household.party, household, language, now)
    me, claim = seat_held(household, token_hash, now), open_claim(household, now)
    is_held = room.held_until > now
    return PhoneView(
        locale=language.locale,
        players=tuple(
            Sitter(p.seat, p.name, p.members, p.up, p.piece, p.has_phone) for p in table.players
        ),
        me=me,
        claimed=claim.seat if claim and claim.token_hash == token_hash else None,
        next_look=WITH_CAPTIONS if is_afar else _next_look(room, now) if me else IN_THE_LOBBY,
        scene=_scene(table) if (me or is_afar) and not is_held else None,
        own=seat_view(household, me, language) if me and not is_held else None,
        afar=Afar(table.board, _caption(room, now, household.speech_rate)) if is_afar else None,
    )


def _caption(room: PhoneRoom, now: float, rate: int) -> str:
    """A page may take any time over a result, so its captions wait until it has caught up."""
    is_unknown = room.is_told_by_a_page and room.held_until > now
    return said_by(room.captions, 0 if is_unknown else now - room.captions_from, rate)


def _next_look(room: PhoneRoom, now: float) -> float:
    """Beside an Echo every look is paid for. But a new card follows a result that takes longer
    to tell than a phone rests, so the phone learns of the wait in time to wake at its end."""
    if room.is_told_by_a_page:
        return BESIDE_A_PAGE
    return min(room.held_until - now, LONGEST_REST) if room.held_until > now else BESIDE_AN_ECHO


def _scene(table: TableView) -> Scene:
    card = table.card
    return Scene(
        title=table.title,
        turn=table.turn,
        card=Card(card.text, card.activity, card.options, card.notes) if card else None,
        spaces={player.seat: player.space for player in table.players},
        locked_in=tuple(player.seat for player in table.players if player.is_locked_in),
        token=table.token,
        holder=table.holder,
        winners=table.winners,
        ending=table.ending,
        awards=table.awards,
    )
