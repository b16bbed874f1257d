"""Keeps phones behind Alexa: how long they wait for a result, and when each caption is due."""

import math

from skill.language.phrasing.captions import captions_of, said_by
from skill.language.phrasing.script import LETTERS_A_SECOND, Script
from skill.party.household import Captions, Household, PhoneRoom
from skill.party.party import Party
from skill.party.questions import party_question

# A page that is closed in mid-sentence must not keep the phones waiting for ever.
LONGEST_HOLD_SECONDS = 60
# How much faster than its estimate a reply is really spoken.
LEAD = 1.25


def paced(
    room: PhoneRoom, script: Script, before: Party, after: Household, now: float, is_a_page: bool
) -> PhoneRoom:
    """The room, as a reply begins. A page says when it has caught up; an Echo's pace is guessed."""
    if not after.open_room(now):
        return room.but(captions=(), held_until=0)
    party, began = after.party, now
    wait = script.seconds_of_suspense(before, party) or _seconds_of_a_verdict(script, before, party)
    if wait and is_a_page:
        wait = LONGEST_HOLD_SECONDS
        untold = (line for line in script.lines if line.party.state is not party.state)
        began = now + wait - sum(part.seconds for line in untold for part in line.parts)
    # A side question may read a private answer back.
    is_private = after.aside and party_question(party).is_private
    return room.but(
        held_until=math.ceil(now + wait) if wait else 0,
        is_told_by_a_page=is_a_page,
        captions=(
            *_left_over(room, now, after.speech_rate),
            *(() if is_private else captions_of(script)),
        ),
        captions_from=math.ceil(began),
    )


def _seconds_of_a_verdict(script: Script, before: Party, after: Party) -> float:
    """A result that deals no new card, as when it ends in a tie."""
    was, now = before.state, after.state
    if not (was and now and now.reveal and now.reveal.step == now.step) or was.reveal == now.reveal:
        return 0
    return sum(part.seconds for line in script.lines if line.event for part in line.parts)


def _left_over(room: PhoneRoom, now: float, rate: int) -> Captions:
    """Captions trail the voice, so the end of a reply is often answered before it is shown."""
    seconds = 0 if room.held_until > now else now - room.captions_from
    tail = said_by(room.captions, seconds * LEAD, rate)[
        len(said_by(room.captions, seconds, rate)) :
    ]
    return ((-LONGEST_HOLD_SECONDS - len(tail) // LETTERS_A_SECOND - 2, tail),) if tail else ()
