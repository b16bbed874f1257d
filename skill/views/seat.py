"""The one filter for what a single seat may see, on its phone."""

from skill.cards.card import YES_NO
from skill.games.question import Form, SeatId
from skill.language.language import Language
from skill.language.phrasing.voice import Voice
from skill.party.household import Household
from skill.party.phone_seats import is_newly_seated
from skill.party.phones import notes_to_match, private_question
from skill.party.remarks import Remark
from skill.views.asking import asking
from skill.views.model import SeatView


def seat_view(household: Household, seat: SeatId, language: Language) -> SeatView:
    party, room = household.party, household.room
    if not party.live:
        return SeatView(seat, "", None, None)
    question, seen = private_question(party, seat), party.rules.view(party.state, seat)
    asked = asking(question, party, language, [], prompt="phone") if question else None
    to_match = notes_to_match(party, question) if question else ()
    if room and is_newly_seated(party, room, seat):
        why = Voice(language, party, {}).caption(Remark("secret_withheld")) if seen.secret else ""
        return SeatView(seat, "", asked, None, to_match, why)
    is_a_thumb = question and question.form is Form.YES_NO and seen.answer in YES_NO
    given = YES_NO.index(seen.answer) if is_a_thumb else seen.answer
    return SeatView(seat, seen.secret, asked, given, to_match)
