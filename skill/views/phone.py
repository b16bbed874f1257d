"""What a phone is sent. Fields are picked one by one, so that nothing new reaches it by accident.

A phone may run ahead of Alexa, so it never gets the card's stamp, the question asked aloud, or
whether the table may move on: any of them could give a trick card away.
"""

from dataclasses import dataclass
from typing import NamedTuple

from skill.games.question import SeatId, Seats
from skill.language.language import Language
from skill.party.household import Household
from skill.views.model import Art, SeatView, TableView
from skill.views.seat import seat_view
from skill.views.table import view_at


class Sitter(NamedTuple):
    seat: SeatId
    name: str
    piece: int | None
    has_phone: bool


class Card(NamedTuple):
    text: str
    activity: Art | None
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


@dataclass
class PhoneView:
    locale: str
    me: SeatId | None
    players: tuple[Sitter, ...]
    # Both are None without a seat, and while Alexa has yet to say what has happened.
    scene: Scene | None = None
    own: SeatView | None = None


def phone_view(
    household: Household, me: SeatId | None, language: Language, now: float
) -> PhoneView:
    table, room = view_at(household.party, household, language, now), household.room
    players = tuple(Sitter(p.seat, p.name, p.piece, p.has_phone) for p in table.players)
    if not me or (room and room.held_until > now):
        return PhoneView(language.locale, me, players)
    return PhoneView(
        language.locale, me, players, _scene(table), seat_view(household, me, language)
    )


def _scene(table: TableView) -> Scene:
    card = table.card
    return Scene(
        title=table.title,
        turn=table.turn,
        card=Card(card.text, card.activity, card.notes) if card else None,
        spaces={player.seat: player.space for player in table.players},
        locked_in=tuple(player.seat for player in table.players if player.is_locked_in),
        token=table.token,
        holder=table.holder,
        winners=table.winners,
        ending=table.ending,
        awards=table.awards,
    )
