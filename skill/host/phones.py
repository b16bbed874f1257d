"""Phones, as the party sees them: a room to join, seats, and private answers."""

import math
import secrets
from contextlib import suppress

from skill.games.question import Form, Question, SeatId
from skill.host import playing
from skill.host.history import Tap
from skill.host.household import Household, PhoneRoom, room_key
from skill.host.listening import MAX_ANSWER_LENGTH
from skill.host.party import Party
from skill.host.questions import in_this_game, question_id
from skill.host.turn import Turn
from skill.store.items import Conflict, Item, Store, StoreError

# No vowels, so a code never spells a word; and no two letters that rhyme when read out.
CODE_LETTERS = "BFHJLMQRWX"
CODE_LENGTH = 6
ROOM_SECONDS = 6 * 3600
ROOM_FORMAT = 1


def open_room(store: Store, household_key: str, now: float) -> PhoneRoom:
    """Claim an unused code, which leads to this household until it expires."""
    for _ in range(5):
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        room = PhoneRoom(code=code, expires=int(now) + ROOM_SECONDS)
        with suppress(Conflict):
            store.write(room.key, Item(household_key.encode(), ROOM_FORMAT, room.expires), None)
            return room
    raise StoreError("no room code is free")


def household_in_room(store: Store, code: str, now: float) -> str | None:
    found = store.read(room_key(code))
    return found.body.decode() if found and found.expires >= now else None


def open_room_of(household: Household, now: float) -> PhoneRoom | None:
    return household.room if household.room and household.room.expires >= now else None


def held(household: Household, now: float, seconds: float) -> Household:
    """Keep phones waiting for as long as Alexa's reply takes to give its result away."""
    room = household.room
    until = math.ceil(now + seconds) if seconds else 0
    return household.but(room=room.but(held_until=until)) if room else household


def seated(party: Party, room: PhoneRoom, player: SeatId, token_hash: str) -> PhoneRoom:
    """The room with a phone on this seat, and none on the seats of players who have left."""
    seats = {seat: room.seats[seat] for seat in party.seats if seat in room.seats}
    seated_on = {seat: card for seat, card in room.seated_on.items() if seat in seats}
    return room.but(
        seats={**seats, player: token_hash}, seated_on={**seated_on, player: _card_in_play(party)}
    )


def is_newly_seated(party: Party, room: PhoneRoom, player: SeatId) -> bool:
    """Anyone with the code can take a free seat, so a new phone learns no secret until the next
    card. Otherwise a guesser could borrow a seat for a look at the word."""
    return room.seated_on.get(player) == _card_in_play(party)


def _card_in_play(party: Party) -> str:
    return f"{party.games_begun}.{party.state.step}" if party.state else ""


def private_question(party: Party, player: SeatId) -> Question | None:
    if not party.live or player not in party.seats:
        return None
    question = party.rules.view(party.state, player).question
    return question and in_this_game(question, party)


def everyone_is_in(turn: Turn) -> bool:
    return bool(turn.party.live and turn.party.rules.all_in(turn.party.state, turn.phones))


def tap(turn: Turn, tapped: Tap) -> bool:
    """Take a phone's answer. False if its question is no longer open, or it is not an answer."""
    question = private_question(turn.party, tapped.player)
    if not question or question_id(question) != tapped.question_id:
        return False
    if not fits(tapped.value, question):
        return False
    playing.apply(turn, playing.action_for(tapped.value, question, phone=tapped.player))
    turn.keep("tap", tapped)
    return True


def fits(value: bool | int | str, question: Question) -> bool:
    match question.form:
        case Form.OPTION:
            return type(value) is int and 0 <= value < len(question.choices)
        case Form.YES_NO:
            return isinstance(value, bool)
        case Form.TEXT:
            return isinstance(value, str) and 0 < len(value.strip()) <= MAX_ANSWER_LENGTH
        case _:
            return value in question.choices
