"""Hears the name of anyone whom the household remembers, at the table or not."""

from typing import Any

from skill.language.hearing.names import hear_name
from skill.language.hearing.players import hear_player, sound_alike
from skill.language.hearing.result import Sure
from skill.language.hearing.words import normalise
from skill.language.understanding.situation import Situation
from skill.party.moves import Missed, Move
from skill.party.remarks import Remark


def someone_in(text: str, at: Situation) -> dict[str, Any] | Remark:
    """Fills a command's `about`. It stays empty for the guest, of whom nothing is kept."""
    guests = [at.names[seat] for seat in at.party.guests]
    known = [*at.party.known_names, *guests]
    said = at.utterance(text)
    heard = hear_player(said, known) if known else None
    if not isinstance(heard, Sure):
        if said.plain in at.language.shared["speaker"]["words"]:
            return Remark("say_your_name")
        name = hear_name(said)
        return Remark("nobody_called", text=name) if name else Remark("missed")
    return {} if heard.value in guests else {"about": heard.value}


def absent_person(text: str, at: Situation) -> str | None:
    """Someone remembered who is not here, and must not be taken for the nearest name that is."""
    absent = (name for name in at.party.known_names if at.seats and name not in at.everyone)
    name = next((name for name in absent if normalise(name) == normalise(text)), None)
    is_here = name and any(sound_alike(name, here, at.language) for here in at.everyone)
    return None if is_here else name


def asks_after_a_stranger(move: Move | None) -> bool:
    """That deserves its reply, rather than being passed over as talk."""
    return isinstance(move, Missed) and bool(move.reason and move.reason.line == "nobody_called")
