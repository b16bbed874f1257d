"""The one filter for what a single seat may see, on its phone."""

from skill.cards.card import YES_NO
from skill.games.question import Form, SeatId
from skill.language.language import Language
from skill.party.household import Household
from skill.party.phones import is_newly_seated, private_question
from skill.views.asking import asking
from skill.views.model import SeatView


def seat_view(household: Household, seat: SeatId, language: Language) -> SeatView:
    party, room = household.party, household.room
    question = private_question(party, seat)
    asked = asking(question, party, language, [], prompt="phone") if question else None
    if not party.live or (room and is_newly_seated(party, room, seat)):
        return SeatView(seat, "", asked, None)
    seen = party.rules.view(party.state, seat)
    is_a_thumb = question and question.form is Form.YES_NO and seen.answer in YES_NO
    return SeatView(
        seat, seen.secret, asked, YES_NO.index(seen.answer) if is_a_thumb else seen.answer
    )
